package dev.weir.json;

import dev.weir.text.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * All the literal text of one JSON line, nested names and quotes included, with gaps for its
 * values. Where a log keeps to one layout, only those gaps need scanning.
 */
final class LineTemplate {
  private static final int LONGEST_STEP = 2 * Long.BYTES;

  /**
   * Some literal text, and the gap after it. One field's value may end within it, and one start.
   */
  private static final class Step {
    long firstWord;
    long firstMask;
    long secondWord;
    long secondMask;
    int length;
    boolean followsString;
    boolean precedesString;
    boolean precedesOther;

    /** Which of the line's ranges are found here, and how far from the step's start. */
    int endIndex;

    int endOffset;
    int startIndex;
    int startOffset;
    @Nullable Step next;

    void setText(byte[] text, int from, int to) {
      length = to - from;
      firstWord = Bytes.word(text, from);
      firstMask = Bytes.mask(length);
      secondWord = Bytes.word(text, from + Long.BYTES);
      secondMask = Bytes.mask(length - Long.BYTES);
    }

    boolean standsAt(byte[] text, int at) {
      return (((Bytes.word(text, at) ^ firstWord) & firstMask)
              | ((Bytes.word(text, at + Long.BYTES) ^ secondWord) & secondMask))
          == 0;
    }

    /** Where the next literal text starts, in a line that has been checked. */
    int endOfGap(byte[] text, int from) {
      if (precedesString) {
        return LineValues.endOfString(text, from - 1) - 1;
      }
      return precedesOther ? new LineValues().endOfOther(text, from, 1) : from;
    }
  }

  final int fields;

  /** Whether its nested objects have blanks between their tokens. */
  final boolean isSpaced;

  private final Step first = new Step();

  /**
   * Makes the template of a line that has been checked.
   *
   * @param ranges where the line's values start and end, from index {@code firstRange} on
   */
  LineTemplate(
      byte[] text, int from, int to, int fields, boolean isSpaced, int[] ranges, int firstRange) {
    this.fields = fields;
    this.isSpaced = isSpaced;
    int count = 2 * fields;
    int range = 0;
    int gap = nextGap(text, from, to);
    Step step = first;
    for (int start = from; ; step = step.next) {
      int end = Math.min(gap, start + LONGEST_STEP);
      step.setText(text, start, end);
      step.endIndex = count;
      step.startIndex = count;
      if (range % 2 == 1 && ranges[firstRange + range] <= end) {
        step.endIndex = range;
        step.endOffset = ranges[firstRange + range++] - start;
      }
      if (range % 2 == 0 && range < count && ranges[firstRange + range] <= end) {
        step.startIndex = range;
        step.startOffset = ranges[firstRange + range++] - start;
      }
      if (end == to) {
        return;
      }
      step.precedesString = end == gap && text[gap - 1] == '"';
      step.precedesOther = end == gap && !step.precedesString;
      start = step.endOfGap(text, end);
      if (end == gap) {
        gap = nextGap(text, step.precedesString ? start + 1 : start, to);
      }
      step.next = new Step();
      step.next.followsString = step.precedesString;
    }
  }

  /**
   * Notes where the values of a line stand, and gives the start of the next; or gives -1. It may
   * write one place past the line's ranges.
   */
  int match(byte[] text, int from, LineValues values, int[] ranges, int firstRange) {
    int at = from;
    for (Step step = first; step != null; step = step.next) {
      if (!step.standsAt(text, at)) {
        // The scan of a string stops at an escape or a character that is not ASCII, too.
        at =
            step.followsString && text[at] != '"'
                ? LineValues.endOfUnusualString(text, at) - 1
                : -1;
        if (at < 0 || !step.standsAt(text, at)) {
          return -1;
        }
      }
      ranges[firstRange + step.endIndex] = at + step.endOffset;
      ranges[firstRange + step.startIndex] = at + step.startOffset;
      at += step.length;
      if (step.precedesString) {
        at = LineValues.nextSpecial(text, at);
      } else if (step.precedesOther) {
        at = values.endOfOther(text, at, 1);
        if (at < 0) {
          return -1;
        }
      }
    }
    return at;
  }

  /** Where the next value starts, after its opening quote; or {@code to}. Objects are entered. */
  private static int nextGap(byte[] text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (text[at] == '"') {
        int colon = Bytes.skipBlanks(text, LineValues.endOfString(text, at));
        int value = Bytes.skipBlanks(text, colon + 1);
        boolean hasMembers = text[value] == '{' && text[Bytes.skipBlanks(text, value + 1)] == '"';
        if (!hasMembers) {
          return text[value] == '"' ? value + 1 : value;
        }
        at = value;
      }
    }
    return to;
  }
}
