package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Looks into a message of several lines for what the program did not log with its first line, and
 * that only came next.
 */
public final class JoinedLines {
  /** A program that logs a trace on purpose says so in the line above it. */
  private static final Pattern ANNOUNCES_TRACE =
      Pattern.compile(
          "(?i)error|exception|fail|retr[yi]|ignor|(?:n't|not|unable to) \\w|time[d ]*out|refused|reject"
              + "|denied|invalid|problem|skip|fall(?:ing)? ?back|handled|caught|recover|lost|stack|trace|:\\s*$");

  /** The first frame of a Python traceback that no code has caught. */
  private static final Pattern OUTERMOST_FRAME =
      Pattern.compile("  File .*, in (?:<module>|_run_module_as_main)");

  /** It starts with dashes, as the lines between the parts of a trace do. */
  private static final Pattern GO_TEST_RESULT = Pattern.compile("--- [A-Z]++: ");

  private JoinedLines() {}

  /** The lines that are neither indented nor part of a trace that has begun. */
  public static List<String> outsideTraces(String message) {
    return message
        .lines()
        .filter(JoinedLines::isUnindented)
        .filter(
            line ->
                !Crashes.isFurtherLine(line.getBytes(UTF_8), 0)
                    || GO_TEST_RESULT.matcher(line).lookingAt())
        .toList();
  }

  /**
   * The message from the first of its later lines that starts a failure of its own, or null.
   *
   * @param level that of the whole record
   */
  public static @Nullable String failureIn(String message, Level level) {
    List<String> lines = message.lines().toList();
    boolean expectsTrace =
        level.compareTo(Level.WARN) >= 0
            || (!lines.isEmpty() && ANNOUNCES_TRACE.matcher(lines.get(0)).find());
    boolean isInTrace = false;
    for (int i = 1; i < lines.size(); i++) {
      byte[] line = lines.get(i).getBytes(UTF_8);
      if (!isUnindented(lines.get(i))) {
        if (!isInTrace && !expectsTrace && !lines.get(i).isBlank() && isError(line)) {
          return String.join("\n", lines.subList(i, lines.size()));
        }
        continue;
      }
      boolean startsTrace = Crashes.startedBy(line, 0) != null;
      // An error's own message may go on in sentences that read like errors.
      boolean mayBeProse =
          !isInTrace && level.compareTo(Level.ERROR) < 0 && !lines.get(0).endsWith(":");
      boolean isFailure =
          startsTrace
              ? (isInTrace
                  ? isSecondTrace(lines, i, level)
                  : !expectsTrace || isUncaught(lines, i) || isLastWords(lines, i))
              : !Crashes.isFurtherLine(line, 0)
                  && (isError(line) || (mayBeProse && ProseErrors.isOne(lines.get(i))));
      if (isFailure) {
        return String.join("\n", lines.subList(i, lines.size()));
      }
      isInTrace |= startsTrace;
    }
    return null;
  }

  private static boolean isUnindented(String line) {
    return !line.isEmpty() && !Bytes.isBlank(line.charAt(0));
  }

  /** Whether an unrelated Java trace follows an error's own. A -v for the first would drop both. */
  private static boolean isSecondTrace(List<String> lines, int start, Level level) {
    String above = lines.get(lines.get(start - 1).isEmpty() ? start - 2 : start - 1);
    return level.compareTo(Level.ERROR) >= 0
        && (above.startsWith("\tat ") || above.startsWith("\t... "))
        && !lines.get(start).startsWith("Caused by");
  }

  private static boolean isUncaught(List<String> lines, int start) {
    return lines.get(start).contains("OutOfMemoryError")
        || isUnderAsyncioNotice(lines, start)
        || (Crashes.isRubyError(lines.get(start).getBytes(UTF_8), 0)
            && lines.get(lines.size() - 1).endsWith("<main>'"))
        || Crashes.isNodeLocation(lines.get(start).getBytes(UTF_8), 0)
        || lines.get(lines.size() - 1).startsWith("Node.js v")
        || (start + 1 < lines.size() && OUTERMOST_FRAME.matcher(lines.get(start + 1)).matches());
  }

  /** With no logger set up, asyncio prints its notice bare, and then a line about the task. */
  private static boolean isUnderAsyncioNotice(List<String> lines, int start) {
    return lines.subList(Math.max(1, start - 2), start).stream()
        .anyMatch(line -> line.endsWith(" exception was never retrieved"));
  }

  /** Many tools end with "Error: …". An error that was logged on purpose has frames below it. */
  private static boolean isLastWords(List<String> lines, int start) {
    return lines.get(start).startsWith("Error: ")
        && !lines.get(0).endsWith(":")
        && (start + 1 == lines.size()
            || lines.get(start + 1).isEmpty()
            || isUnindented(lines.get(start + 1)));
  }

  private static boolean isError(byte[] line) {
    Level level = LevelWords.ofPlainLine(line, 0);
    return level != null && level.compareTo(Level.ERROR) >= 0;
  }
}
