package dev.weir.framing;

import dev.weir.framing.JoinRule.Verdict;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.text.Bytes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * JSON that a program has pretty-printed among its other lines. The lines become one record only
 * once the closing bracket shows them to be valid, and stay lines otherwise.
 */
final class PrintedJson implements JoinRule.Open {
  /** The lines are held in memory until the bracket closes, so their size is bounded. */
  private static final int MOST_BYTES = 4 << 20;

  private final Parsed first;
  private final RecordBuffer text = new RecordBuffer();
  private @Nullable Parsed whole;

  PrintedJson(Parsed first) {
    this.first = first;
    text.add(first.own, first.body, first.own.length);
  }

  static boolean isStartedBy(Parsed line) {
    return line.kind.form.isUnparsed() && isOnly("{[", line);
  }

  @Override
  public Verdict judge(Parsed line) {
    boolean closes = isOnly("}]", line);
    if (whole != null || text.length() > MOST_BYTES || !(closes || line.isIndented())) {
      return Verdict.STARTS_ANOTHER;
    }
    text.addLine(line.own, line.body);
    if (!closes) {
      // A crash may be printed in the midst of anything, and must not be held as mere text.
      return TraceRule.crashStartedBy(line) == null ? Verdict.MAY_JOIN : Verdict.STARTS_ANOTHER;
    }
    Parsed parsed = LogFormats.JSON.newParser(null).parse(text.toBytes());
    if (parsed.format != LogFormats.JSON && parsed.elements.isEmpty()) {
      return Verdict.STARTS_ANOTHER;
    }
    whole = parsed.rewritten();
    whole.wrapper = first.wrapper;
    parsed.elements.forEach(Parsed::rewritten);
    return Verdict.JOINS;
  }

  @Override
  public Parsed join(byte[] further) {
    return Objects.requireNonNullElse(whole, first);
  }

  private static boolean isOnly(String brackets, Parsed line) {
    return brackets.indexOf(Bytes.peek(line.own, line.body)) >= 0
        && Bytes.skipBlanks(line.own, line.body + 1) == line.own.length;
  }
}
