package dev.weir.framing;

import dev.weir.event.Damage;
import dev.weir.logformat.Framing;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.text.Bytes;
import java.util.HashMap;
import java.util.Map;

/** Tells which records of a file are damaged. It must be given them in order. */
final class DamageFinder {
  /** How far a broken JSON record has got. */
  private static final class OpenRecord {
    private int depth;
    private boolean inString;

    OpenRecord(int depth) {
      this.depth = depth;
    }

    /** Reads a further line, and gives whether the record is still open after it. */
    boolean read(byte[] text, int from) {
      for (int at = from; at < text.length; at++) {
        int c = text[at];
        if (c == '\\') {
          at++;
        } else if (c == '"') {
          inString = !inString;
        } else if (!inString && (c == '{' || c == '[')) {
          depth++;
        } else if (!inString && (c == '}' || c == ']')) {
          depth--;
        }
      }
      return depth > 0;
    }
  }

  private final Damage ofUnparsed;
  private final boolean mayHoldJson;
  private final Map<String, OpenRecord> openByChannel = new HashMap<>();
  private boolean first = true;

  DamageFinder(LogFormat format) {
    Framing framing = format.framing();
    // Plain text is usual among lines that name their own fields, and has none to redact.
    boolean namesOwnFields =
        format == LogFormats.AUTO || format == LogFormats.JSON || format == LogFormats.LOGFMT;
    this.mayHoldJson = namesOwnFields || framing == Framing.WRAPPED;
    if (framing.isTable()) {
      ofUnparsed = Damage.BROKEN_ROW;
    } else {
      ofUnparsed = namesOwnFields ? Damage.NONE : Damage.UNFIT_LINE;
    }
  }

  Damage of(Parsed record) {
    boolean isJson = mayHoldJson && isPartOfBrokenJson(record);
    first = false;
    if (isJson) {
      return Damage.BROKEN_JSON;
    }
    if (record.kind == Parsed.Kind.CUT || record.hidesPairs) {
      return Damage.CUT_LINE;
    }
    if (record.overflows) {
      return Damage.BROKEN_ROW;
    }
    // Plain text that a container runtime has wrapped does fit, as the runtime's line.
    return record.kind.form.isUnparsed() && record.wrapper.stream() == null
        ? ofUnparsed
        : Damage.NONE;
  }

  private boolean isPartOfBrokenJson(Parsed record) {
    OpenRecord open =
        openByChannel.isEmpty() ? null : openByChannel.remove(record.wrapper.channel());
    if (record.format == LogFormats.JSON) {
      return false;
    }
    byte[] text = record.own;
    int start = Bytes.skipBlanks(text, record.body);
    boolean startsObject =
        Bytes.peek(text, start) == '{' && isMember(text, Bytes.skipBlanks(text, start + 1));
    if (record.kind == Parsed.Kind.BROKEN_JSON || startsObject) {
      // A bracket further left starts a new record; an indented one is inside the open record.
      if (open == null || (start == record.body && Bytes.peek(text, start) != '"')) {
        open = new OpenRecord(Bytes.peek(text, start) == '"' ? 1 : 0);
      }
    } else if (open == null || isRecordOfItsOwn(record)) {
      if (!isMember(text, start)) {
        return isEndOfObject(text, start);
      }
      open = new OpenRecord(1);
    }
    if (open.read(text, start)) {
      openByChannel.put(record.wrapper.channel(), open);
    }
    return true;
  }

  /** A line that was cut off never closes, and must not take the rest of a text log with it. */
  private static boolean isRecordOfItsOwn(Parsed record) {
    return record.kind == Parsed.Kind.FIELDS
        && record.format != LogFormats.LOGFMT
        && !hasQuoteBefore(':', record.own, record.body)
        && !hasQuoteBefore(',', record.own, record.body);
  }

  /** Whether {@code "name":} stands here, or a string with only a comma after it. */
  private static boolean isMember(byte[] text, int start) {
    if (Bytes.peek(text, start) != '"') {
      return false;
    }
    int close = Bytes.closingQuote(text, start, text.length);
    int next = Bytes.skipBlanks(text, Math.min(close + 1, text.length));
    int sign = Bytes.peek(text, next);
    return sign == ':' || (sign == ',' && Bytes.skipBlanks(text, next + 1) == text.length);
  }

  /** Whether the line closes an object that it did not open, as the head of a cut file does. */
  private boolean isEndOfObject(byte[] text, int start) {
    int last = text.length - 1;
    while (last > start
        && (Bytes.isBlank(text[last]) || Bytes.peek(text, last) == ',' || text[last] == ']')) {
      last--;
    }
    return Bytes.peek(text, last) == '}'
        && Bytes.count(text, start, text.length, '}') > Bytes.count(text, start, text.length, '{')
        && (first ? Bytes.contains(text, '"') : hasQuoteBefore(':', text, start));
  }

  private static boolean hasQuoteBefore(char sign, byte[] text, int from) {
    int quote = Bytes.find(text, from, text.length, '"');
    while (quote < text.length && Bytes.peek(text, quote + 1) != sign) {
      quote = Bytes.find(text, quote + 1, text.length, '"');
    }
    return quote < text.length;
  }
}
