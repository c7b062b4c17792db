package dev.weir.logformat;

import dev.weir.text.Bytes;

/**
 * The label that a tool puts before each line of a program that it runs. It is too common a shape
 * to take off, so it serves only to find the level of what follows.
 */
final class RunnerPrefix {
  private static final int LONGEST = 60;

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
    } else {
      last = isLabel(text, from, word) ? word : -1;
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

  /** concurrently writes {@code [api]}, Heroku {@code app[web.1]:} and PyTorch {@code [rank0]:}. */
  private static boolean isLabel(byte[] text, int from, int to) {
    return (text[from] == '[' && text[to - 1] == ']')
        || (to - from > 2 && Bytes.startsWith(text, to - 2, "]:"));
  }
}
