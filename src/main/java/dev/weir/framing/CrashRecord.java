package dev.weir.framing;

import dev.weir.framing.JoinRule.Verdict;
import dev.weir.logformat.Crashes;
import dev.weir.logformat.Parsed;
import dev.weir.text.Bytes;

/**
 * A crash or stack trace that is being read. It takes the lines that read like more of the same.
 */
final class CrashRecord implements JoinRule.Open {
  /**
   * An exception's message may have this many lines, if frames follow to show that they were its.
   */
  private static final int MOST_MESSAGE_LINES = 50;

  private static final String PYTHON = "Traceback (";

  /** What the last line that joined makes likely next. */
  private enum Next {
    /** Any text, as after Rust's {@code panicked at src/main.rs:2:5:}. */
    MESSAGE,
    /** The line of source that Node quotes, which may look like anything. */
    SOURCE,
    /** The first line of another trace, as after Node's excerpt or Python's "During handling…". */
    TRACE,
    /** Python's frames, and then the exception. */
    PYTHON_EXCEPTION,
    /** More of the message, and then frames. */
    FRAMES,
    /** Only what is plainly part of a trace. */
    END
  }

  private final Parsed first;
  private final Crashes.Start start;
  private Next next;
  private int undecided;

  CrashRecord(Parsed first, Crashes.Start start) {
    this.first = first;
    this.start = start;
    this.next = after(first);
  }

  @Override
  public Verdict judge(Parsed line) {
    if (next == Next.SOURCE && !line.fields.has("timestamp")) {
      next = Next.TRACE;
      return Verdict.JOINS;
    }
    if (belongs(line)) {
      if (!line.isIndented()) {
        next = after(line);
      } else if (next == Next.FRAMES && Crashes.isFrame(line.own, line.body)) {
        next = Next.END;
      }
      undecided = 0;
      return Verdict.JOINS;
    }
    boolean isText =
        line.isIndented()
            || (TraceRule.isPlain(line)
                && line.level == null
                && TraceRule.crashStartedBy(line) == null);
    return isText && next != Next.END && ++undecided <= MOST_MESSAGE_LINES
        ? Verdict.MAY_JOIN
        : Verdict.STARTS_ANOTHER;
  }

  @Override
  public Parsed join(byte[] further) {
    return TraceRule.withLongerMessage(first.asCrash(start.level), further);
  }

  private boolean belongs(Parsed line) {
    if (line.isIndented()) {
      return undecided == 0 || Crashes.isFrame(line.own, line.body);
    }
    if (!TraceRule.isPlain(line)) {
      // Node's report of a full heap has a line that reads like a record.
      return Bytes.startsWith(first.own, first.body, "<---")
          && Crashes.isFurtherLine(line.own, line.body);
    }
    Crashes.Start another = TraceRule.crashStartedBy(line);
    if (another == Crashes.Start.RUNTIME) {
      // Go explains a stack overflow first, and then says that it is fatal.
      return Bytes.startsWith(first.own, first.body, "runtime: ") && next != Next.END;
    }
    return switch (next) {
          case MESSAGE -> true;
          case TRACE -> another != null;
          case PYTHON_EXCEPTION -> Crashes.isNameAndMessage(line.own, line.body);
          case SOURCE, FRAMES, END -> false;
        }
        || Crashes.isFurtherLine(line.own, line.body);
  }

  /** What follows an unindented line. */
  private static Next after(Parsed line) {
    byte[] text = line.own;
    if (Crashes.isMethodFrame(text, line.body)) {
      return Next.END;
    }
    // Python shows a syntax error as a frame with no heading.
    if (Bytes.startsWith(text, line.body, PYTHON) || line.isIndented()) {
      return Next.PYTHON_EXCEPTION;
    }
    boolean leadsOn = text[text.length - 1] == ':';
    if (Bytes.startsWith(text, line.body, "thread '")) {
      return leadsOn ? Next.MESSAGE : Next.FRAMES;
    }
    if (Crashes.isNodeLocation(text, line.body)) {
      return Next.SOURCE;
    }
    boolean announcesTrace =
        Bytes.startsWith(text, line.body, "Exception ignored")
            || (leadsOn && !Crashes.isNameAndMessage(text, line.body));
    if (announcesTrace) {
      return Next.TRACE;
    }
    return Crashes.isLastLine(text, line.body) ? Next.END : Next.FRAMES;
  }
}
