package dev.weir.pattern;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A pattern in the making: its words, the gaps around them, and the messages that it covers. */
final class Template {
  private Word[] words;

  /** Gap i is before word i, and the last one is after the last word. */
  private String[] gaps;

  private final List<String> messages = new ArrayList<>(1);

  /** The words that became wildcards, in any of the messages. */
  private final List<Word> names = new ArrayList<>();

  private int wordsMasked;

  Template(String message, Word[] words, String[] gaps) {
    this.words = words;
    this.gaps = gaps;
    messages.add(message);
  }

  int size() {
    return words.length;
  }

  Word word(int index) {
    return words[index];
  }

  List<Word> words() {
    return Arrays.asList(words);
  }

  String gapBefore(int index) {
    return gaps[index];
  }

  List<String> messages() {
    return messages;
  }

  List<Word> names() {
    return names;
  }

  boolean hasMaskedWords() {
    return wordsMasked > 0;
  }

  /**
   * Returns how many more words may be masked. About half of the original words stay, and at least
   * two if there are three or more.
   */
  int spareWords() {
    return Math.min(Math.max(1, words.length - 2), (words.length - wordsMasked + 1) / 2);
  }

  /** Takes in a template that has the same words. */
  void absorb(Template other) {
    for (int i = 0; i < gaps.length; i++) {
      gaps[i] = Gaps.covering(gaps[i], other.gaps[i]);
    }
    messages.addAll(other.messages);
    names.addAll(other.names);
    wordsMasked = Math.max(wordsMasked, other.wordsMasked);
  }

  void replace(int index, Word word) {
    words[index] = word;
  }

  /** Turns the words at these positions into wildcards. */
  void mask(BitSet positions) {
    Word[] keptWords = new Word[words.length - positions.cardinality()];
    String[] keptGaps = new String[keptWords.length + 1];
    int kept = 0;
    keptGaps[0] = gaps[0];
    for (int i = 0; i < words.length; i++) {
      if (positions.get(i)) {
        names.add(words[i]);
        keptGaps[kept] = Gaps.aroundWildcard(keptGaps[kept], gaps[i + 1]);
      } else {
        keptWords[kept++] = words[i];
        keptGaps[kept] = gaps[i + 1];
      }
    }
    wordsMasked += words.length - kept;
    words = keptWords;
    gaps = keptGaps;
  }

  /** Returns the pattern as it is shown, without the blank that the parser put at each end. */
  String text() {
    StringBuilder text = new StringBuilder(gaps[0]);
    for (int i = 0; i < words.length; i++) {
      text.append(words[i].text()).append(gaps[i + 1]);
    }
    // A route can end with a wildcard, and the gap after it can start with another.
    String wildcard = String.valueOf(Gaps.WILDCARD);
    return text.substring(1, Math.max(1, text.length() - 1))
        .replace(wildcard + wildcard, wildcard)
        .replace(wildcard, MaskedText.WILDCARD);
  }
}
