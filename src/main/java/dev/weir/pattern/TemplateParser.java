package dev.weir.pattern;

import dev.weir.pattern.Word.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Splits masked messages into words and gaps, and gives equal words one object. */
final class TemplateParser {
  /** A longer quotation is a sentence, whose words are compared one by one. */
  private static final int MAX_QUOTED_WORDS = 5;

  private final Map<String, Word> plainWords = new HashMap<>();
  private final Map<String, Word> fixedWords = new HashMap<>();
  private final List<Word> words = new ArrayList<>();
  private final List<String> gaps = new ArrayList<>();
  private final int maxWords;
  private String text = "";
  private boolean hasObject;

  /** The words before this index are known to start no list. */
  private int noListBefore;

  /** Makes a parser that takes all after this many words of a message as one more word. */
  TemplateParser(int maxWords) {
    this.maxWords = maxWords;
  }

  int distinctWords() {
    return plainWords.size() + fixedWords.size();
  }

  Template parse(String message) {
    // With a blank at each end, the first and last gaps are like the others.
    text = " " + message.replace(MaskedText.WILDCARD, String.valueOf(Gaps.WILDCARD)) + " ";
    hasObject = text.indexOf('{') >= 0;
    words.clear();
    gaps.clear();
    noListBefore = 0;
    int gapStart = 0;
    int routeStart = -1;
    for (int at = 1; at < text.length(); ) {
      int end = at == routeStart ? routeEnd(at) : wordEnd(at);
      if (end == at) {
        at++;
        continue;
      }
      if (words.size() == maxWords) {
        end = text.length() - 1;
        words.add(plain(text.substring(at, end)));
      } else if (Routes.isMethod(text, at, end)) {
        routeStart = Routes.pathStart(text, end, text.length());
        words.add(fixed(text.substring(at, end)));
      } else if (at == routeStart || isKey(end)) {
        words.add(fixed(text.substring(at, end)));
      } else {
        end = valueEnd(at, end);
        words.add(plain(text.substring(at, end)));
      }
      gaps.add(gap(gapStart, at));
      gapStart = end;
      at = end;
    }
    gaps.add(gap(gapStart, text.length()));
    return new Template(message, words.toArray(new Word[0]), gaps.toArray(new String[0]));
  }

  Word fixed(String word) {
    return fixedWords.computeIfAbsent(word, key -> new Word(key, distinctWords(), Kind.FIXED));
  }

  private Word plain(String text) {
    Word word = plainWords.get(text);
    if (word == null) {
      word = new Word(text, distinctWords(), kindOf(text));
      plainWords.put(text, word);
    }
    return word;
  }

  private static Kind kindOf(String word) {
    if (Vocabulary.tellsOfFailure(word) || Vocabulary.MEANINGFUL.contains(word)) {
      return Kind.FIXED;
    }
    // In other scripts one word may be a whole sentence, and its failures are not known here.
    if (word.charAt(0) >= Characters.FIRST_SYMBOL) {
      return Kind.VERB;
    }
    return Vocabulary.looksLikeVerb(word) ? Kind.VERB : Kind.NAME;
  }

  private String gap(int start, int end) {
    return end == start + 1 && text.charAt(start) == ' ' ? " " : text.substring(start, end);
  }

  private int routeEnd(int start) {
    int end = start;
    while (" \"'?#;,".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  /** Returns the end of the word that starts here, or the start if none does. */
  private int wordEnd(int start) {
    int end = start;
    while (isLetter(end) || (end > start && isJoint(end) && isLetter(end + 1))) {
      end++;
    }
    return end;
  }

  private boolean isLetter(int at) {
    char c = text.charAt(at);
    return c >= 128 || c == '_' || Characters.is(c, Characters.ALPHANUMERIC);
  }

  private boolean isJoint(int at) {
    char c = text.charAt(at);
    return c == '\'' || !Characters.is(c, Characters.ENDS_WORD);
  }

  private boolean isKey(int end) {
    return text.charAt(end) == '='
        || (hasObject && isQuote(text.charAt(end)) && text.charAt(end + 1) == ':');
  }

  /** Extends a word to the end of the short quotation or the list that it starts. */
  private int valueEnd(int start, int wordEnd) {
    int end = wordEnd;
    if (isQuote(text.charAt(start - 1))) {
      end = quotationEnd(text.charAt(start - 1), end);
    }
    if (start >= noListBefore) {
      end = listEnd(end);
    }
    // The other words of a value that tells of failure must still be free to vary.
    boolean isWhole = end == wordEnd || !Vocabulary.tellsOfFailure(text.substring(start, end));
    return isWhole ? end : wordEnd;
  }

  private int quotationEnd(char quote, int firstEnd) {
    int end = firstEnd;
    for (int count = 1; count < MAX_QUOTED_WORDS && text.charAt(end) == ' '; count++) {
      if (end + 1 == text.length() || !isLetter(end + 1)) {
        break;
      }
      end = wordEnd(end + 1);
    }
    return text.charAt(end) == quote ? end : firstEnd;
  }

  private int listEnd(int firstEnd) {
    int end = firstEnd;
    int items = 1;
    for (int next = nextItem(end); next > end; next = nextItem(end)) {
      int itemEnd = text.charAt(next) == Gaps.WILDCARD ? next + 1 : wordEnd(next);
      if (itemEnd == next || isKey(itemEnd) || text.charAt(itemEnd) == ':') {
        break;
      }
      end = itemEnd;
      items++;
    }
    noListBefore = end;
    boolean isClosed = end + 1 == text.length() || ")]}\"'".indexOf(text.charAt(end)) >= 0;
    return items > 2 || isClosed ? end : firstEnd;
  }

  /** Returns where the item after a comma starts, or the same index if no comma follows. */
  private int nextItem(int end) {
    int at = isQuote(text.charAt(end)) ? end + 1 : end;
    if (text.charAt(at) != ',') {
      return end;
    }
    at++;
    while (at + 1 < text.length() && (text.charAt(at) == ' ' || isQuote(text.charAt(at)))) {
      at++;
    }
    return at;
  }

  private static boolean isQuote(char c) {
    return c == '"' || c == '\'' || c == '`';
  }
}
