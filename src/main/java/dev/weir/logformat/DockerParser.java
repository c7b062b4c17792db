package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Roles;
import dev.weir.json.JsonScanner;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/**
 * Docker's json-file logs. A {@code log} that does not end in a line feed goes on in the next
 * entry.
 */
final class DockerParser implements Parser {
  static final LogFormat FORMAT =
      new LogFormat(
          "docker",
          (timestamps, guessing) ->
              new DockerParser(new RecordParser(new AutoParser(timestamps)::parseOwnLine, true)),
          Framing.WRAPPED,
          Roles.COMMON);

  private final JsonScanner scanner = new JsonScanner();
  private final Parser json = new JsonParser();
  private final RecordParser inner;

  DockerParser(RecordParser inner) {
    this.inner = inner;
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    Fields entry = scanner.object(text, from);
    if (entry == null) {
      return brokenOrNull(text, from);
    }
    if (!(entry.get("log") instanceof Text log)) {
      return null;
    }
    String line = log.value();
    int lineEnd = lengthOfLineEnd(line);
    byte[] own = line.substring(0, line.length() - lineEnd).getBytes(UTF_8);
    Parsed parsed = lineEnd == 0 ? Parsed.unparsed(Parsed.Kind.PIECE, own, 0) : inner.parse(own);
    parsed.wrapper =
        new Parsed.Wrapper(
            null,
            entry.get("stream") instanceof Text stream ? stream.value() : "stdout",
            entry.get("time") instanceof Text time ? time.value() : null);
    if (entry.has("attrs")) {
      parsed.fields.putAside("attrs", entry.get("attrs"));
    }
    return parsed;
  }

  private static int lengthOfLineEnd(String line) {
    if (line.endsWith("\r\n")) {
      return 2;
    }
    return line.endsWith("\n") ? 1 : 0;
  }

  private @Nullable Parsed brokenOrNull(byte[] text, int from) {
    Parsed parsed = json.parse(text, from);
    return parsed == null || parsed.kind == Parsed.Kind.SEVERAL ? null : parsed;
  }
}
