package dev.weir.pattern;

import java.util.Arrays;

/** A set of ASCII words, in which part of a text is looked up in any letter case without a copy. */
final class WordSet {
  private static final int LOWER_CASE_BIT = 0x20;

  private final String[] table;

  /** Makes the set of the words that blanks separate in this text. */
  WordSet(String words) {
    String[] all = words.replace('\n', ' ').strip().split(" ", -1);
    table = new String[Integer.highestOneBit(all.length) * 16];
    Arrays.fill(table, "");
    for (String word : all) {
      table[slotOf(word, 0, word.length())] = word;
    }
  }

  boolean contains(String word) {
    return contains(word, 0, word.length());
  }

  boolean contains(String text, int start, int end) {
    return start < end && !table[slotOf(text, start, end)].isEmpty();
  }

  /** Returns the slot that holds the word, or the empty one where it belongs. */
  private int slotOf(String text, int start, int end) {
    int length = end - start;
    int hash = length;
    hash = hash * 31 + (text.charAt(start) | LOWER_CASE_BIT);
    hash = hash * 31 + (text.charAt(start + length / 2) | LOWER_CASE_BIT);
    hash = hash * 31 + (text.charAt(end - 1) | LOWER_CASE_BIT);
    for (int slot = hash; ; slot++) {
      slot &= table.length - 1;
      String word = table[slot];
      if (word.isEmpty()
          || (word.length() == length && word.regionMatches(true, 0, text, start, length))) {
        return slot;
      }
    }
  }
}
