package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.json.JsonWriter;
import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rules out, from the bytes of an event's line, that its fields repeat a value or mention a name.
 * That is so for most events, and is much quicker to tell than decoding and searching each field.
 */
final class Mentions {
  /** In other formats of text, two fields may come from the same piece of the line. */
  private static final Set<String> DISJOINT = Set.of("logfmt", "combined", "csv", "tsv");

  private static final List<byte[]> ELLIPSES =
      List.of("...".getBytes(UTF_8), "…".getBytes(UTF_8), "\\u2026".getBytes(UTF_8));
  private static final int LOWER_CASE_BIT = 0x20;
  private static final int LONGEST_WORD = 32;

  /** For more values than this, one search of the fields is quicker than one of the line each. */
  private static final int MOST_SEARCHES = 20;

  private final Event event;
  private final boolean isFromLine;

  /** The event's line, and after it the fields that stages have changed. */
  private final byte[] line;

  private int searches;
  private @Nullable Boolean hasEllipsis;

  /**
   * @param fields the event's fields before anything was removed
   */
  Mentions(Event event, Fields fields) {
    this.event = event;
    this.isFromLine = event.form() != Form.MADE;
    this.line = isFromLine && fields.isChanged() ? withChanges(event.text(), fields) : event.text();
  }

  private static byte[] withChanges(byte[] text, Fields fields) {
    Fields changed = new Fields();
    for (int slot = 0; slot < fields.slots(); slot++) {
      if (!fields.isAsInText(slot)) {
        changed.put(fields.name(slot), fields.value(slot));
      }
    }
    ByteBuilder both = new ByteBuilder(2 * text.length).add(text);
    JsonWriter.write(changed, both);
    return both.toBytes();
  }

  /**
   * Escapes change a value's punctuation, so only its longest run of letters, digits and dots is
   * sought.
   */
  boolean mayRepeat(String value) {
    String format = event.format();
    boolean isDisjoint =
        event.form() == Form.JSON_LINE || (format != null && DISJOINT.contains(format));
    if (!isDisjoint || !isFromLine) {
      return true;
    }
    if (++searches > MOST_SEARCHES) {
      return true;
    }
    return mayHaveTwice(value);
  }

  /** As {@link #mayRepeat}, but it goes by the line alone, whatever its format. */
  boolean mayHaveTwice(String value) {
    // A preview has only the start of a long value.
    if (value.length() > Repeats.SHORTEST_START && hasEllipsis()) {
      return true;
    }
    String word = longestWord(value);
    int first = word.isEmpty() ? -1 : indexOf(word, 0);
    return first < 0 || indexOf(word, first + 1) >= 0;
  }

  private boolean hasEllipsis() {
    if (hasEllipsis == null) {
      hasEllipsis =
          ELLIPSES.stream().anyMatch(mark -> Bytes.indexOf(line, 0, line.length, mark) >= 0);
    }
    return hasEllipsis;
  }

  /** Whether it may be a line of the system's log, which names accounts in its own ways. */
  boolean mayBeFromSystem() {
    return "syslog".equals(event.format())
        || event.fields().has("SYSLOG_IDENTIFIER")
        || mayMention(" port ");
  }

  /** Whether the name may stand within the text of a value. */
  boolean mayMention(String name) {
    if (!isFromLine) {
      return true;
    }
    for (int at = indexOf(name, 0); at >= 0; at = indexOf(name, at + 1)) {
      int end = at + name.length();
      boolean endsKey = end + 1 < line.length && line[end] == '"' && line[end + 1] == ':';
      if (!endsKey || event.form() != Form.JSON_LINE) {
        return true;
      }
    }
    return false;
  }

  /** Ignores letter case. It also confuses some signs, which costs only a needless search. */
  private int indexOf(String word, int from) {
    int initial = word.charAt(0) | LOWER_CASE_BIT;
    int end = line.length - word.length() + 1;
    for (int at = find(line, from, end, initial); at < end; at = find(line, at + 1, end, initial)) {
      if (standsAt(line, at, word)) {
        return at;
      }
    }
    return -1;
  }

  private static int find(byte[] line, int from, int end, int lowerCase) {
    if (from < end && Bytes.isDigit(lowerCase)) {
      return Bytes.find(line, from, end, lowerCase);
    }
    int at = from;
    while (at < end && (line[at] | LOWER_CASE_BIT) != lowerCase) {
      at++;
    }
    return at;
  }

  private static boolean standsAt(byte[] line, int at, String word) {
    int same = 1;
    while (same < word.length() && isSame(line[at + same], word.charAt(same))) {
      same++;
    }
    return same == word.length();
  }

  /** A host's name has dashes for the dots of its address. */
  private static boolean isSame(byte inLine, char inWord) {
    return (inLine | LOWER_CASE_BIT) == (inWord | LOWER_CASE_BIT)
        || (inLine == '-' && inWord == '.');
  }

  private static String longestWord(String value) {
    int from = 0;
    int to = 0;
    for (int start = 0, end = 0; start < value.length(); start = ++end) {
      while (Chars.isAlphanumeric(Chars.at(value, end)) || Chars.at(value, end) == '.') {
        end++;
      }
      if (end - start > to - from) {
        from = start;
        to = end;
      }
    }
    return value.substring(from, Math.min(to, from + LONGEST_WORD));
  }
}
