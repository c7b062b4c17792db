package dev.weir.pattern;

import static dev.weir.pattern.Characters.ALPHANUMERIC;
import static dev.weir.pattern.Characters.AT_SIGN;
import static dev.weir.pattern.Characters.BLANK;
import static dev.weir.pattern.Characters.DELIMITER;
import static dev.weir.pattern.Characters.DIGIT;
import static dev.weir.pattern.Characters.DOT;
import static dev.weir.pattern.Characters.ENDS_WORD;
import static dev.weir.pattern.Characters.HEX_LETTER;
import static dev.weir.pattern.Characters.LETTER;
import static dev.weir.pattern.Characters.LINE_END;
import static dev.weir.pattern.Characters.OTHER_LETTER;
import static dev.weir.pattern.Characters.SLASH;

/** Replaces what plainly varies in a message, such as numbers, ids and paths, by wildcards. */
public final class Masking {
  /** The rest of a longer line is one wildcard. */
  private static final int MAX_READ = 4000;

  /** Once the result is this long, only words that tell of failure are added to it. */
  private static final int MAX_KEPT = 400;

  static final int MIN_HEX_ID = 8;
  private static final int MIN_HEX_ADDRESS = 7;
  private static final int MAX_HEX_ADDRESS = 39;

  private final String message;
  private final int limit;
  private final MaskedText masked;

  private Masking(String message) {
    this.message = message;
    limit = Math.min(message.length(), MAX_READ);
    masked = new MaskedText(Math.min(limit, MAX_KEPT) + 16);
  }

  /** Returns the message's first line with {@code <*>} for what plainly varies. */
  public static String mask(String message) {
    return new Masking(message).maskLine();
  }

  private String maskLine() {
    int at = 0;
    while (at < limit && masked.length() < MAX_KEPT) {
      char c = message.charAt(at);
      int kind = Characters.classOf(c);
      if (kind == LINE_END) {
        return masked.toString();
      } else if (kind == BLANK) {
        masked.appendBlank();
        at++;
      } else if (c == '{' && masked.endsWithObjectAndComma()) {
        at = maskOtherObjects(at);
      } else if (kind == DELIMITER || (kind == DOT && !startsRelativePath(at))) {
        masked.append(c);
        at++;
      } else {
        at = maskWord(at);
      }
    }
    if (at < message.length() && Character.isLowSurrogate(message.charAt(at))) {
      masked.append(message.charAt(at++));
    }
    if (at < message.length()) {
      maskRest(at);
    }
    return masked.toString();
  }

  private void maskRest(int start) {
    int end = start;
    while (!is(end, LINE_END)) {
      end++;
    }
    maskAroundFailures(start, end);
    if (end >= limit && end < message.length()) {
      masked.appendWildcard();
    }
  }

  /** Masks a list's objects after the first, so that its length makes no difference. */
  private int maskOtherObjects(int start) {
    int end = start;
    for (int depth = 0; !is(end, LINE_END); end++) {
      if (charAt(end) == '{') {
        depth++;
      } else if (charAt(end) == '}') {
        depth--;
      } else if (depth <= 0 && charAt(end) != ',' && charAt(end) != ' ') {
        break;
      }
    }
    while (is(end - 1, BLANK)) {
      end--;
    }
    maskAroundFailures(start, end);
    return end;
  }

  /** Masks the word that starts here, and returns its end. */
  private int maskWord(int start) {
    int end = start;
    int classes = 0;
    for (; end < limit; end++) {
      int kind = Characters.classOf(message.charAt(end));
      if ((kind & ENDS_WORD) != 0 || (kind == DOT && end > start && startsEllipsis(end))) {
        break;
      }
      classes |= kind;
    }
    if (charAt(end) == ':') {
      int addressEnd = addressEnd(start, end);
      if (addressEnd > end) {
        masked.appendWildcard();
        return addressEnd;
      }
    }
    while (end > start + 1 && message.charAt(end - 1) == '.') {
      end--;
    }
    boolean isNumber = (classes & (DIGIT | OTHER_LETTER)) == DIGIT;
    if (isNumber || ((classes & SLASH) != 0 && isPath(start, end))) {
      masked.appendWildcard();
    } else if (varies(start, end, classes)) {
      maskAroundFailures(start, end);
    } else {
      masked.append(message, start, end);
      if (Routes.isMethod(message, start, end)) {
        return Routes.mask(message, end, limit, masked);
      }
    }
    return end;
  }

  private boolean varies(int start, int end, int classes) {
    if ((classes & DIGIT) != 0) {
      return true;
    }
    if ((classes & (DOT | SLASH | AT_SIGN)) != 0 && isCompoundName(start, end, classes)) {
      return true;
    }
    if (classes == HEX_LETTER && end - start >= MIN_HEX_ID) {
      return true;
    }
    boolean afterNumber = masked.endsWithWildcardAndBlank() && charAt(end) != '=';
    if (afterNumber && Vocabulary.UNITS.contains(message, start, end)) {
      return true;
    }
    return isDayOrMonth(start, end) && (afterNumber || dateGoesOn(end));
  }

  /** Tells whether the word is a host name, a mail address, a relative path or the like. */
  private boolean isCompoundName(int start, int end, int classes) {
    int joints = 0;
    for (int i = start + 1; i < end - 1; i++) {
      if (is(i, DOT | SLASH | AT_SIGN) && is(i + 1, ALPHANUMERIC)) {
        joints++;
      }
    }
    boolean hasPort = (classes & DOT) != 0 && charAt(end) == ':' && is(end + 1, DIGIT);
    return joints >= (hasPort ? 1 : 2);
  }

  private boolean isPath(int start, int end) {
    return end - start > 1 && (is(start, SLASH | DOT) || charAt(start) == '~');
  }

  private boolean startsEllipsis(int at) {
    return message.startsWith("...", at) && !is(at - 1, SLASH);
  }

  private boolean startsRelativePath(int at) {
    return is(at + 1, SLASH) || (charAt(at + 1) == '.' && is(at + 2, SLASH));
  }

  /** Returns the end of the URL, Windows path, IPv6 or MAC address here, or else the colon. */
  private int addressEnd(int start, int colon) {
    boolean isUrl = message.startsWith("://", colon);
    if (isUrl || (colon == start + 1 && is(colon + 1, SLASH))) {
      return Routes.urlEnd(message, colon, limit);
    }
    int end = start;
    int colons = 0;
    while (end - start < MAX_HEX_ADDRESS && (is(end, HEX_LETTER | DIGIT) || charAt(end) == ':')) {
      if (charAt(end++) == ':') {
        colons++;
      }
    }
    boolean isWhole = is(end, ENDS_WORD) && charAt(end - 1) != ':';
    return isWhole && colons >= 2 && end - start >= MIN_HEX_ADDRESS ? end : colon;
  }

  private boolean isDayOrMonth(int start, int end) {
    return Vocabulary.isUpper(charAt(start))
        && Vocabulary.DAYS_AND_MONTHS.contains(message, start, end);
  }

  private boolean dateGoesOn(int from) {
    int next = charAt(from) == ',' ? from + 1 : from;
    while (is(next, BLANK)) {
      next++;
    }
    return is(next, DIGIT) || isDayOrMonth(next, Vocabulary.partEnd(message, next, limit));
  }

  /** Masks text that varies, but keeps any part of it that tells of failure. */
  private void maskAroundFailures(int start, int end) {
    int written = start;
    for (int at = start; at < end && masked.length() < 2 * MAX_KEPT; ) {
      int partEnd = Vocabulary.partEnd(message, at, end);
      if (partEnd > at + 1 && isFailure(at, partEnd)) {
        // The whole of a name such as SocketTimeoutException is worth showing.
        while (at > written && is(at - 1, LETTER)) {
          at--;
        }
        while (partEnd < end && is(partEnd, LETTER)) {
          partEnd++;
        }
        if (at > written && isSeparator(at - 1)) {
          at--;
        }
        if (partEnd < end && isSeparator(partEnd)) {
          partEnd++;
        }
        if (at > written) {
          masked.appendWildcard();
        }
        masked.append(message, at, partEnd);
        written = partEnd;
      }
      at = Math.max(partEnd, at + 1);
    }
    if (written < end) {
      masked.appendWildcard();
    }
  }

  private boolean isFailure(int start, int end) {
    // Random ids often hold a short word by chance, so a short one counts only when it stands
    // alone.
    if (end - start <= 3 && !(start > 0 && is(start - 1, BLANK) && is(end, ENDS_WORD))) {
      return false;
    }
    return Vocabulary.FAILURES.contains(message, start, end)
        || (is(end, ENDS_WORD) && Vocabulary.isNegation(message, start, end));
  }

  private boolean isSeparator(int at) {
    return " .-_/".indexOf(message.charAt(at)) >= 0;
  }

  private boolean is(int at, int classes) {
    return Characters.is(charAt(at), classes);
  }

  /** Returns the character here, where a line end stands for all that is not read. */
  private char charAt(int at) {
    return at < limit ? message.charAt(at) : '\n';
  }
}
