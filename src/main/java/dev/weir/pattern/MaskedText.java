package dev.weir.pattern;

import java.util.Arrays;

/** Builds a masked message, in which a run of blanks is one blank and a list is one wildcard. */
final class MaskedText {
  static final String WILDCARD = "<*>";

  private static final String SEPARATORS = " ,;:|-+";
  private static final String OPENERS = "([{<\"'";
  private static final String CLOSERS = ")]}>\"'";

  // An array takes a word in one copy, where a StringBuilder takes it a character at a time.
  private char[] text;
  private int length;
  private int wildcardEnd = -1;

  MaskedText(int capacity) {
    text = new char[capacity];
  }

  int length() {
    return length;
  }

  void append(String source, int start, int end) {
    makeRoom(end - start);
    source.getChars(start, end, text, length);
    length += end - start;
  }

  void append(char c) {
    makeRoom(1);
    text[length++] = c;
  }

  void appendBlank() {
    if (length > 0 && text[length - 1] != ' ') {
      append(' ');
    }
  }

  void appendWildcard() {
    if (wildcardEnd >= 0 && separatesItems(text, wildcardEnd, length)) {
      length = wildcardEnd;
    } else {
      append(WILDCARD, 0, WILDCARD.length());
      wildcardEnd = length;
    }
  }

  boolean endsWithWildcardAndBlank() {
    return wildcardEnd > 0 && wildcardEnd == length - 1 && text[wildcardEnd] == ' ';
  }

  boolean endsWithObjectAndComma() {
    int end = trimmedLength();
    return end >= 2 && text[end - 2] == '}' && text[end - 1] == ',';
  }

  private int trimmedLength() {
    return length > 0 && text[length - 1] == ' ' ? length - 1 : length;
  }

  private void makeRoom(int count) {
    if (length + count > text.length) {
      text = Arrays.copyOf(text, 2 * (length + count));
    }
  }

  /** Tells whether this part of the text only separates items, as {@code ), (} does. */
  static boolean separatesItems(char[] text, int start, int end) {
    while (end - start > 2 && isPair(text[end - 1], text[start])) {
      start++;
      end--;
    }
    for (int i = start; i < end; i++) {
      if (SEPARATORS.indexOf(text[i]) < 0) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPair(char opener, char closer) {
    int index = OPENERS.indexOf(opener);
    return index >= 0 && CLOSERS.charAt(index) == closer;
  }

  @Override
  public String toString() {
    return new String(text, 0, trimmedLength());
  }
}
