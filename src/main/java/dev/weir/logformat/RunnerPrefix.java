package dev.weir.logformat;

import dev.weir.text.Bytes;
import java.util.regex.Pattern;

/**
 * The label that a tool puts before each line of a program that it runs. It is too common a shape
 * to take off, so it serves only to find the level of what follows.
 */
final class RunnerPrefix {
  private static final int LONGEST = 80;

  /** Kubernetes leaves the vowels out of the random ending of a pod's name. */
  private static final Pattern POD =
      Pattern.compile("[a-z][a-z\\d-]*-[a-z\\d]{5,10}-[b-z\\d&&[^eiou]]{5}");

  /**
   * Turborepo writes {@code api:test:}, and {@code aws logs tail} a stream such as {@code
   * ecs/api/0a1b2c}.
   */
  private static final Pattern TASK_OR_STREAM =
      Pattern.compile(
          "[@a-z][a-z\\d/_-]*+(?::[a-z][a-z\\d_-]*+)++:|[a-z][\\w-]*+/[\\w-]++/\\p{XDigit}{6,}+|"
              + LambdaLines.STREAM);

  private RunnerPrefix() {}

  /** Where the program's own text starts, which is {@code from} if there is no label. */
  static int end(byte[] text, int from) {
    int word = Bytes.findBlank(text, from, Math.min(text.length, from + LONGEST));
    int dots = endOfDots(text, from, word);
    if (dots > from) {
      return dots;
    }
    if (word == from || Bytes.peek(text, word) != ' ') {
      return from;
    }
    int next = Bytes.skipBlanks(text, word);
    int last;
    if (text[from] == '#') {
      last = endOfSeconds(text, next);
    } else if (text[from] == '(' && Bytes.startsWith(text, next, "pid=")) {
      // Ray writes "(train pid=7) ".
      last = Bytes.find(text, next, Math.min(text.length, next + LONGEST), ')') + 1;
    } else if (Bytes.peek(text, next) == '|') {
      // pm2 and foreman write "web.1  | ".
      last = next + 1;
    } else if (isPod(text, from, word)) {
      // stern writes the pod's name and then the container's.
      last = Bytes.findBlank(text, next, Math.min(text.length, next + LONGEST));
    } else {
      last = isLabel(text, from, word) || isTaskOrStream(text, from, word) ? word : -1;
    }
    return last >= 0 && Bytes.peek(text, last) == ' ' && last + 1 < text.length ? last + 1 : from;
  }

  /** A test runner writes a dot for each test with no line break, after the file's name if any. */
  private static int endOfDots(byte[] text, int from, int blank) {
    int start = blank - from > 3 && Bytes.startsWith(text, blank - 3, ".py .") ? blank + 1 : from;
    int end = start;
    while (Bytes.peek(text, end) == '.') {
      end++;
    }
    return end > start && Bytes.isLetter(Bytes.peek(text, end)) ? end : from;
  }

  /** BuildKit writes the step and its seconds: {@code #7 2.101}. Gives -1 if there are none. */
  private static int endOfSeconds(byte[] text, int from) {
    int point = Bytes.skipDigits(text, from);
    return point > from && Bytes.peek(text, point) == '.' ? Bytes.skipDigits(text, point + 1) : -1;
  }

  private static boolean isPod(byte[] text, int from, int to) {
    return to - from > "a-12345-12345".length()
        && text[to - "-12345".length()] == '-'
        && POD.matcher(Bytes.decode(text, from, to)).matches();
  }

  private static boolean isTaskOrStream(byte[] text, int from, int to) {
    boolean mayBeOne =
        text[to - 1] == ':'
            ? Bytes.find(text, from, to, ':') < to - 1
            : Bytes.find(text, from, to, '/') < to;
    return mayBeOne && TASK_OR_STREAM.matcher(Bytes.decode(text, from, to)).matches();
  }

  /** concurrently writes {@code [api]}, Heroku {@code app[web.1]:} and PyTorch {@code [rank0]:}. */
  private static boolean isLabel(byte[] text, int from, int to) {
    return (text[from] == '[' && text[to - 1] == ']')
        || (to - from > 2 && Bytes.startsWith(text, to - 2, "]:"));
  }
}
