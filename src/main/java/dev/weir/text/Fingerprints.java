package dev.weir.text;

import java.util.Arrays;
import java.util.function.LongPredicate;

/**
 * Hashes of the letters and digits of words in a row, in any letter case. They are the same however
 * the words are joined, so all the usual spellings of a value have one fingerprint.
 */
public final class Fingerprints {
  /** Later words make no difference, which keeps a search linear. */
  public static final int MOST_WORDS = 16;

  private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;

  /**
   * For each word, its hash and then what it multiplies the hash of the words before it by. Two
   * zeros end a text.
   */
  private long[] words;

  private int size;

  /**
   * @param expected about how many words will be added
   */
  public Fingerprints(int expected) {
    words = new long[2 * expected];
  }

  /** Those of the text's first word, its first two words, and so on to the whole. */
  public static long[] ofBeginnings(String text) {
    Fingerprints one = new Fingerprints(8);
    one.add(text);
    long[] hashes = new long[Math.min(MOST_WORDS, one.size / 2 - 1)];
    long hash = 0;
    for (int word = 0; word < hashes.length; word++) {
      hash = hash * one.words[2 * word + 1] + one.words[2 * word];
      hashes[word] = hash;
    }
    return hashes;
  }

  public void add(String text) {
    for (int at = 0; at < text.length(); ) {
      long hash = 0;
      long factor = 1;
      // In a script with no letter case, such as Chinese, each character counts as a word.
      int end = Words.endOfWord(text, at);
      end =
          end == at && text.charAt(at) > '~' && Character.isLetter(text.charAt(at)) ? at + 1 : end;
      if (end == at) {
        at++;
        continue;
      }
      for (; at < end; at++) {
        char c = text.charAt(at);
        // Zeros at the start, such as those that are dialled before a number, leave the hash at 0.
        hash = (hash + (c <= '~' ? c | ' ' : Character.toLowerCase(c)) - '0') * MULTIPLIER;
        factor *= MULTIPLIER;
      }
      append(hash, factor);
    }
    append(0, 0);
  }

  private void append(long hash, long factor) {
    words = size < words.length ? words : Arrays.copyOf(words, 2 * size);
    words[size++] = hash;
    words[size++] = factor;
  }

  /**
   * From each word on, gives the fingerprints of ever more words, for as long as {@code goesOn} is
   * true of them.
   */
  public void search(LongPredicate goesOn) {
    for (int start = 0; start < size; start += 2) {
      long hash = 0;
      for (int at = start; words[at + 1] != 0 && at < start + 2 * MOST_WORDS; at += 2) {
        hash = hash * words[at + 1] + words[at];
        if (!goesOn.test(hash)) {
          break;
        }
      }
    }
  }
}
