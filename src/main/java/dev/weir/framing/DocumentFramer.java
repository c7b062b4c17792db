package dev.weir.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.RecordParser;
import dev.weir.text.Bytes;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads pretty-printed JSON, objects or an array of them, if the file's first line is only a
 * bracket. Text between or in place of objects is passed on as lines.
 */
public final class DocumentFramer extends Framer {
  private static final byte[] LINE_FEED = {'\n'};

  private final Framer next;
  private final ReadSettings settings;
  private boolean decided;
  private boolean active;
  private @Nullable RecordParser json;

  /** The first line of the object that is being read, or null between objects. */
  private @Nullable Parsed first;

  private @Nullable JsonBatcher text;
  private int depth;
  private int lastToken;

  public DocumentFramer(ReadSettings settings, Framer next) {
    this.settings = settings;
    this.next = next;
  }

  @Override
  void accept(Parsed line) {
    if (!decided && line.kind != Parsed.Kind.BLANK && !isPreamble(line.own)) {
      decided = true;
      active = opensDocument(line.own);
    }
    if (!active) {
      next.accept(line);
      return;
    }
    if (first != null && !continuesObject(first, line)) {
      finish();
    }
    if (first != null) {
      text().add(line, LINE_FEED, 0, 1);
    }
    for (int at = 0; at < line.own.length; ) {
      at = first == null ? readBetweenObjects(line, at) : readWithinObject(line, at);
    }
    if (line.kind == Parsed.Kind.TOO_LONG) {
      skipTooLong(line);
    }
  }

  @Override
  void pause() {
    next.pause();
  }

  @Override
  void end() {
    if (first != null) {
      finish();
    }
    next.end();
  }

  @Override
  boolean takesBatches() {
    return first == null;
  }

  /** Whether the line is a comment or a Markdown fence, which may stand above a document. */
  static boolean isPreamble(byte[] line) {
    return Bytes.startsWith(line, 0, "//")
        || Bytes.startsWith(line, 0, "# ")
        || Bytes.startsWith(line, 0, "```");
  }

  /** Whether the line is only a bracket, or the opening of an envelope's array. */
  public static boolean opensDocument(byte[] line) {
    // An array may also have its first object on the line of its bracket.
    if (Bytes.startsWith(line, 0, "[{") && Bytes.startsWith(line, line.length - 2, "},")) {
      return true;
    }
    String start = line.length < 100 ? new String(line, UTF_8).replace(" ", "").strip() : "";
    int array = start.lastIndexOf("\":[");
    return List.of("{", "[", "[{").contains(start)
        || (start.startsWith("{\"")
            && array > 2
            && (start.endsWith("[") || start.endsWith("[{"))
            && Envelope.leadsToRecords("/" + start.substring(2, array)));
  }

  private void skipTooLong(Parsed line) {
    if (first == null) {
      next.accept(line);
    } else {
      text().giveUp();
    }
  }

  /**
   * Whether the line can belong to the open object. One that was cut off must not swallow the
   * records after it.
   */
  private boolean continuesObject(Parsed firstLine, Parsed line) {
    if (Bytes.skipBlanks(line.own, 0) > Bytes.skipBlanks(firstLine.own, 0)) {
      return true;
    }
    int start = Bytes.peek(line.own, Bytes.skipBlanks(line.own, 0));
    boolean valueIsDue = lastToken == ':' || lastToken == '[' || (lastToken == ',' && depth > 1);
    return "\0\"}],:".indexOf(start) >= 0 || valueIsDue || line.kind == Parsed.Kind.TOO_LONG;
  }

  private int readBetweenObjects(Parsed line, int from) {
    byte[] own = line.own;
    int at = from;
    while (at < own.length && (Bytes.isBlank(own[at]) || "[],".indexOf(own[at]) >= 0)) {
      at++;
    }
    if (Bytes.peek(own, at) == '{') {
      first = line;
      if (json == null) {
        json = LogFormats.JSON.newParser(null);
      }
      text = new JsonBatcher(line, settings, json, next);
      depth = 0;
      return at;
    }
    if (at < own.length) {
      byte[] rest = Arrays.copyOfRange(own, from, own.length);
      Parsed stray;
      if (own[at] == '"') {
        // A name outside any object is what is left of a broken one.
        stray = Parsed.unparsed(Parsed.Kind.BROKEN_JSON, rest, 0);
      } else {
        stray = from == 0 ? line : settings.newParser().parse(rest);
      }
      next.accept(stray.placedAt(line, from == 0 ? line.text : rest));
    }
    return own.length;
  }

  private int readWithinObject(Parsed line, int from) {
    byte[] own = line.own;
    int at = from;
    do {
      int c = own[at];
      switch (c) {
        case '{', '[' -> depth++;
        case '}', ']' -> depth--;
        case '"' -> at = Bytes.closingQuote(own, at, own.length);
        default -> {}
      }
      if (!Bytes.isBlank(c)) {
        lastToken = c;
      }
      at = Math.min(at + 1, own.length);
    } while (at < own.length && depth > 0);
    text().add(line, own, from, at);
    if (depth == 0) {
      finish();
    }
    return at;
  }

  private JsonBatcher text() {
    return Objects.requireNonNull(text);
  }

  private void finish() {
    first = null;
    next.accept(text().rest().rewritten());
  }
}
