package dev.weir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds a fixed text in UTF-8, without decoding it. */
public final class LiteralSearch {
  /** The bit by which a small ASCII letter differs from its capital. */
  private static final int CASE_BIT = 0x20;

  private final byte[] wanted;
  private final boolean ignoresCase;

  private LiteralSearch(String text, boolean ignoresCase) {
    this.wanted = (ignoresCase ? text.toLowerCase(Locale.ROOT) : text).getBytes(UTF_8);
    this.ignoresCase = ignoresCase && !text.isEmpty();
  }

  /** The search that does the same as a regular expression, or null if there is none. */
  static @Nullable LiteralSearch of(String regex, boolean ignoresCase) {
    for (int at = 0; at < regex.length(); at++) {
      char c = regex.charAt(at);
      if ("\\^$.|?*+()[]{}".indexOf(c) >= 0 || (ignoresCase && c > 0x7f)) {
        return null;
      }
    }
    return new LiteralSearch(regex, ignoresCase);
  }

  /** The length of a match, in bytes. */
  public int length() {
    return wanted.length;
  }

  /** Where the first match starts, or -1. */
  public int indexIn(byte[] text, int from, int to) {
    if (!ignoresCase) {
      return Bytes.indexOf(text, from, to, wanted);
    }
    int lastOffset = wanted.length - 1;
    int at = from;
    while (at + lastOffset < to) {
      if (at + lastOffset + Long.BYTES <= to && !mayStartInWord(text, at, lastOffset)) {
        at += Long.BYTES;
        continue;
      }
      for (int end = Math.min(at + Long.BYTES, to - lastOffset); at < end; at++) {
        if (startsAt(text, at)) {
          return at;
        }
      }
    }
    return -1;
  }

  /** Tests eight places at once, by the first and the last byte of a match. */
  private boolean mayStartInWord(byte[] text, int at, int lastOffset) {
    long caseBits = CASE_BIT * Bytes.ONES;
    long firsts = Bytes.matches(Bytes.word(text, at) | caseBits, wanted[0] | CASE_BIT);
    long lasts =
        Bytes.matches(Bytes.word(text, at + lastOffset) | caseBits, wanted[lastOffset] | CASE_BIT);
    return (firsts & lasts) != 0;
  }

  private boolean startsAt(byte[] text, int at) {
    for (int i = 0; i < wanted.length; i++) {
      int found = text[at + i];
      if ((Bytes.isLetter(found) ? found | CASE_BIT : found) != wanted[i]) {
        return false;
      }
    }
    return true;
  }
}
