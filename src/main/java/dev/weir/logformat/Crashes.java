package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * Recognises what the runtimes of Go, Rust, Java, Node, Python, Ruby, PHP, Erlang and .NET write
 * when a program fails.
 */
public final class Crashes {
  /** What the first line of a trace says about whose it is. */
  public enum Start {
    /** The runtime itself writes it, so it belongs to no record before it. */
    RUNTIME(Level.FATAL),
    /** An exception with its package in front, as Java's loggers write one after their message. */
    QUALIFIED_EXCEPTION(Level.ERROR),
    /** A trace that a logger or the runtime may have written. */
    OTHER(Level.ERROR);

    public final Level level;

    Start(Level level) {
      this.level = level;
    }
  }

  private static final String[] RUNTIME_STARTS = {
    "panic: ",
    "fatal error: ",
    "fatal runtime error: ",
    "Exception in thread ",
    "Unhandled exception",
    "Unhandled Exception",
    "Fatal Python error: ",
    "Kernel pid terminated ",
    "Crash dump is being written to: ",
    "eheap_alloc: Cannot ",
    "Stack overflow.",
    "Out of memory.",
    "Process terminated.",
    "Fatal error. ",
    "Terminating due to java.lang.",
    "Aborting due to java.lang.",
    "# A fatal error has been detected",
    "# There is insufficient memory",
    "<--- Last few GCs",
    "PHP Fatal error: ",
    "PHP Parse error: ",
    "Fatal error: ",
    "Parse error: ",
    "Segmentation fault",
    "SIGSEGV: ",
    "SIGABRT: ",
    "SIGBUS: ",
    "SIGILL: ",
    "SIGFPE: ",
    "runtime: goroutine stack exceeds"
  };
  private static final String[] OTHER_STARTS = {
    "Traceback (most recent call last)",
    "Exception ignored in",
    "Uncaught ",
    "  + Exception Group Traceback",
    "  File \""
  };

  /** These always mean a failure, so they do not join an info line as other exceptions do. */
  private static final String[] EXHAUSTIONS = {
    "java.lang.OutOfMemoryError", "java.lang.StackOverflowError"
  };

  /** The unindented lines that only a trace has. */
  private static final String[] FURTHER_STARTS = {
    "Caused by: ",
    "goroutine ",
    "created by ",
    "[signal ",
    "PC=0x",
    "runtime stack:",
    "runtime: ",
    "exit status ",
    "stack backtrace:",
    "note: run with `RUST_BACKTRACE",
    "note: Some details are omitted",
    "fatal runtime error: ",
    "Node.js v",
    "Emitted 'error' event",
    "During handling of the above exception",
    "The above exception was the direct cause",
    "Current thread 0x",
    "---",
    "<--- JS stacktrace",
    "FATAL ERROR: ",
    "Repeat ",
    "Stack trace:",
    "..."
  };

  private static final String[] LAST_STARTS = {"exit status ", "note: ", "Node.js v", "}"};
  private static final String[] SCRIPT_ENDINGS = {
    ".js:", ".mjs:", ".cjs:", ".ts:", "[eval]:", "[stdin]:"
  };
  private static final int LONGEST_NAME = 200;

  private Crashes() {}

  /** What kind of trace the line starts, or null. */
  public static @Nullable Start startedBy(byte[] text, int from) {
    if (isRubyError(text, from)) {
      return Start.OTHER;
    }
    // Ruby's interpreter reports its own crash after a place in the code.
    if (Bytes.startsWith(
        text, Math.max(from, Bytes.find(text, from, text.length, ' ') - 1), ": [BUG] ")) {
      return Start.RUNTIME;
    }
    int first = Bytes.peek(text, from);
    if (Bytes.isDigit(first)
        || (first >= 'a' && first <= 'z' && PlainWords.opensWithProse(text, from))) {
      return null;
    }
    if (startsWithAny(text, from, RUNTIME_STARTS) || isRustPanic(text, from)) {
      return Start.RUNTIME;
    }
    int end = endOfName(text, from);
    if (namesException(text, from, end)) {
      boolean mayBeLogged =
          Bytes.find(text, from, end, '.') < end && !startsWithAny(text, from, EXHAUSTIONS);
      return mayBeLogged ? Start.QUALIFIED_EXCEPTION : Start.OTHER;
    }
    return startsWithAny(text, from, OTHER_STARTS) || isNodeLocation(text, from)
        ? Start.OTHER
        : null;
  }

  /** {@code goroutine 34 [running]:}, which Go's HTTP server writes after a handler's panic. */
  public static boolean startsGoTrace(byte[] text, int from) {
    return Bytes.startsWith(text, from, "goroutine ")
        && endsWith(text, from, text.length, "[running]:");
  }

  /** {@code app.rb:3:in 'run': undefined method (NoMethodError)} */
  static boolean isRubyError(byte[] text, int from) {
    if (!endsWith(text, from, text.length, ")")) {
      return false;
    }
    int blank = Bytes.find(text, from, text.length, ' ');
    return endsWith(text, from, blank, ":in")
        && Bytes.isDigit(Bytes.peek(text, blank - ":in".length() - 1));
  }

  /** Whether an unindented line can only be part of a trace. */
  public static boolean isFurtherLine(byte[] text, int from) {
    return startsWithAny(text, from, FURTHER_STARTS)
        || isGoCall(text, from)
        || (text.length == from + 1 && text[from] == '}');
  }

  /** Whether a trace has no more to say after this line. */
  public static boolean isLastLine(byte[] text, int from) {
    return startsWithAny(text, from, LAST_STARTS);
  }

  /** Whether an indented line names a place in the code. */
  public static boolean isFrame(byte[] text, int from) {
    int start = Bytes.skipBlanks(text, from);
    return Bytes.startsWith(text, start, "at ")
        || Bytes.startsWith(text, start, "File \"")
        || Bytes.startsWith(text, start, "---> ")
        || Bytes.peek(text, start) == '^'
        || Bytes.startsWith(text, from, "\t/");
  }

  /** A frame of Java or .NET, such as {@code at a.B.c(}, which nothing but a trace has. */
  public static boolean isMethodFrame(byte[] text, int from) {
    int start = Bytes.skipBlanks(text, from);
    if (start == from || !Bytes.startsWith(text, start, "at ")) {
      return false;
    }
    int open = Bytes.find(text, start, text.length, '(');
    int name = start + "at ".length();
    return open < text.length
        && Bytes.find(text, name, open, ' ') == open
        && Bytes.find(text, name, open, '.') < open;
  }

  /** Python ends a trace with the exception's name, which can be any, and perhaps its message. */
  public static boolean isNameAndMessage(byte[] text, int from) {
    int end = endOfName(text, from);
    return end > from && (end == text.length || text[end] == ':');
  }

  /** {@code thread 'main' panicked at src/main.rs:2:5:} */
  private static boolean isRustPanic(byte[] text, int from) {
    if (!Bytes.startsWith(text, from, "thread '")) {
      return false;
    }
    String opening = Bytes.decode(text, from, Math.min(text.length, from + LONGEST_NAME));
    return opening.contains(" panicked at") || opening.contains(" has overflowed its stack");
  }

  /** Node starts with the file and line at which an uncaught error was thrown. */
  public static boolean isNodeLocation(byte[] text, int from) {
    int number = text.length;
    while (number > from && Bytes.isDigit(text[number - 1])) {
      number--;
    }
    if (number == text.length
        || number == from
        || text[number - 1] != ':'
        || Bytes.find(text, from, number, ' ') < number) {
      return false;
    }
    for (String ending : SCRIPT_ENDINGS) {
      if (number - ending.length() >= from
          && Bytes.startsWith(text, number - ending.length(), ending)) {
        return true;
      }
    }
    return Bytes.startsWith(text, from, "node:");
  }

  /** {@code main.(*Server).run(0xc000010000)} */
  private static boolean isGoCall(byte[] text, int from) {
    int open = Bytes.find(text, from, text.length, '(');
    return open < text.length
        && text[text.length - 1] == ')'
        && Bytes.find(text, from, open, ' ') == open
        && (Bytes.find(text, from, open, '.') < open || Bytes.startsWith(text, from, "panic("));
  }

  private static boolean namesException(byte[] text, int from, int end) {
    boolean hasCode = Bytes.startsWith(text, end, " [") || Bytes.startsWith(text, end, " (0x");
    boolean isWhole = end == text.length && end - from > "Exception".length();
    return (Bytes.peek(text, end) == ':'
            || isWhole
            || (hasCode && end - from > "Error".length())
            || Bytes.startsWith(text, end, " [ERR_"))
        && (endsWith(text, from, end, "Exception")
            || endsWith(text, from, end, "Error")
            || endsWith(text, from, end, "Throwable"));
  }

  private static int endOfName(byte[] text, int from) {
    int limit = Math.min(text.length, from + LONGEST_NAME);
    int end = from;
    while (end < limit
        && (Bytes.isLetter(text[end])
            || Bytes.isDigit(text[end])
            || "._$".indexOf(text[end]) >= 0
            || isInRubyName(text, end))) {
      end++;
    }
    return end;
  }

  /** Ruby parts the names of modules with two colons, as in ActiveRecord::StatementInvalid. */
  private static boolean isInRubyName(byte[] text, int at) {
    return Bytes.startsWith(text, at, "::") || (at > 0 && Bytes.startsWith(text, at - 1, "::"));
  }

  private static boolean endsWith(byte[] text, int from, int to, String ending) {
    return to - ending.length() >= from && Bytes.startsWith(text, to - ending.length(), ending);
  }

  private static boolean startsWithAny(byte[] text, int from, String[] starts) {
    int first = Bytes.peek(text, from);
    for (String start : starts) {
      if (start.charAt(0) == first && Bytes.startsWith(text, from, start)) {
        return true;
      }
    }
    return false;
  }
}
