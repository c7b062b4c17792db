package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** JSON behind a few words, as tools that merge the logs of many sources write it. */
final class JsonAfterPrefix implements Parser {
  private static final int MOST_WORDS = 3;

  /** It marks JSON in a syslog message, and names no source. */
  private static final String CEE = "@cee:";

  private final TimestampCache timestamps;
  private final Parser json;

  JsonAfterPrefix(TimestampCache timestamps) {
    this.timestamps = timestamps;
    this.json = LogFormats.JSON.newGuessingParser(timestamps);
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    if (!endsWithBrace(text, from)
        || Bytes.isBlank(text[from])
        // Kotlin's serializer quotes its input within a stack trace.
        || Bytes.startsWith(text, from, "JSON input: ")
        || Crashes.startedBy(text, from) != null) {
      return null;
    }
    StringJoiner source = new StringJoiner(" ");
    String time = null;
    int at = from;
    for (int words = 0; Bytes.peek(text, at) != '{'; words++) {
      Timestamp timestamp = time == null ? timestamps.at(text, at) : null;
      int end =
          Bytes.startsWith(text, at, CEE)
              ? at + CEE.length()
              : endOfWord(text, timestamp == null ? at : timestamp.end());
      if (words == MOST_WORDS || end == text.length || holdsLevel(text, at, end)) {
        return null;
      }
      if (timestamp != null) {
        time = Bytes.decode(text, at, timestamp.end());
      } else if (!Bytes.startsWith(text, at, CEE)) {
        source.add(Bytes.decode(text, at, end));
      }
      at = Bytes.skipBlanks(text, end);
    }
    Parsed parsed = json.parse(text, at);
    if (parsed == null || parsed.found() == null || parsed.fields.slots() == 0) {
      return null;
    }
    parsed.wrapper =
        new Parsed.Wrapper(
            source.length() == 0 ? null : unbracketed(source.toString()), null, time);
    return parsed.of(text, at);
  }

  /** A record may follow the dots or percentage of some progress display with no blank between. */
  private static int endOfWord(byte[] text, int from) {
    int end = Bytes.findBlank(text, from, text.length);
    int brace = Bytes.find(text, from, end, '{');
    return brace > from && (text[brace - 1] == '.' || text[brace - 1] == '%') ? brace : end;
  }

  private static boolean endsWithBrace(byte[] text, int from) {
    int end = text.length;
    while (end > from && Bytes.isBlank(text[end - 1])) {
      end--;
    }
    return end > from && text[end - 1] == '}';
  }

  /** A pod may be called error-pages, so only a word with no more than marks around it counts. */
  private static boolean holdsLevel(byte[] text, int from, int to) {
    LevelFinder.Found level = LevelFinder.find(text, from, to);
    return (level != null && level.isCertain()) || LevelWords.strong(text, from, to) != null;
  }

  private static String unbracketed(String source) {
    boolean isBracketed = source.startsWith("[") && source.indexOf(']') == source.length() - 1;
    return isBracketed ? source.substring(1, source.length() - 1) : source;
  }
}
