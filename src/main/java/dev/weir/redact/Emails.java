package dev.weir.redact;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds email addresses. */
final class Emails {
  /**
   * These end the names of systemd units, of scripts in a trace, and of images such as {@code
   * icon@2x.png}.
   */
  private static final Set<String> NOT_DOMAINS =
      Set.of(
          "service", "socket", "timer", "slice", "png", "jpg", "jpeg", "gif", "svg", "webp", "js",
          "bundle");

  /** As in {@code react@18.3.0-canary.abc}. */
  private static final Pattern VERSION =
      Pattern.compile("v?\\d{1,4}\\.\\d{1,4}\\.\\d{1,4}[.-]\\p{Alpha}");

  /** As in {@code bounce+ada=example.com}, where what follows the = is a domain. */
  private static final Pattern BOUNCE =
      Pattern.compile("(?<![^=])[\\w.-]++\\+[\\w.+-]++=[\\w-]++\\.[\\w.-]++$");

  private static final String AZURE_GUEST = "#EXT#";

  /**
   * What follows these in Postfix's log or a mail's header looks like an address, but is the id by
   * which a mail is traced.
   */
  private static final List<String> MESSAGE_IDS = List.of("message-id=<", "Message-ID: <");

  private static final int LONGEST_NAME = 128;

  private Emails() {}

  private static boolean followsMessageId(String text, int at) {
    return MESSAGE_IDS.stream().anyMatch(name -> text.startsWith(name, at - name.length()));
  }

  static void find(String text, Finder.Ranges found) {
    for (int sign = text.indexOf('@'); sign >= 0; sign = text.indexOf('@', sign + 1)) {
      int nameEnd =
          text.startsWith(AZURE_GUEST, sign - AZURE_GUEST.length())
              ? sign - AZURE_GUEST.length()
              : sign;
      int start =
          Chars.skipBack(text, nameEnd, 0, c -> isLetterOrDigit(c) || Chars.isOneOf(c, "._%+-'"));
      // A mailbox with a blank in its name stands in quotes.
      int quote = Chars.skipBack(text, sign - 1, sign - LONGEST_NAME, c -> c != '"' && c != '@');
      if (Chars.at(text, sign - 1) == '"' && quote < sign - 1 && Chars.at(text, quote - 1) == '"') {
        start = quote - 1;
      }
      // A bounce address holds another, with = for its @. Elsewhere = follows a field's name.
      int outer =
          Chars.skipBack(
              text,
              start,
              start - LONGEST_NAME,
              c -> isLetterOrDigit(c) || Chars.isOneOf(c, "._+-="));
      Matcher bounce = BOUNCE.matcher(text).region(outer, nameEnd);
      if (Chars.at(text, outer - 1) == '<') {
        start = outer;
      } else if (outer < start && bounce.find()) {
        start = Math.min(start, bounce.start());
      }
      start = Chars.skip(text, start, c -> c == '\'' || c == '.');
      boolean isPackage = VERSION.matcher(text).region(sign + 1, text.length()).lookingAt();
      int end = start < sign && !isPackage ? endOfDomain(text, sign + 1) : -1;
      // This is the remote of a Git repository, as in git@github.com:a/b.git.
      boolean isRemote = text.startsWith("git@", start) && Chars.isOneOf(Chars.at(text, end), ":/");
      // SSH names its ciphers so, as in aes256-gcm@openssh.com.
      boolean isCipher =
          (text.startsWith("@openssh.com", sign) || text.startsWith("@libssh.org", sign))
              && text.substring(start, sign).contains("-");
      boolean isMessageId = followsMessageId(text, start);
      if (end >= 0 && !isRemote && !isCipher && !isMessageId) {
        found.add(start, end);
      }
    }
  }

  /** The end of the last label that could be a top-level domain, or -1. */
  private static int endOfDomain(String text, int from) {
    int lastStart = -1;
    int lastEnd = -1;
    for (int label = from; isLetterOrDigit(Chars.at(text, label)); ) {
      int end = Chars.skip(text, label, c -> isLetterOrDigit(c) || c == '-');
      if (label > from && Chars.skip(text, label, Character::isLetter) >= label + 2) {
        lastStart = label;
        lastEnd = end;
      }
      if (Chars.at(text, end) != '.') {
        break;
      }
      label = end + 1;
    }
    return lastEnd < 0 || NOT_DOMAINS.contains(text.substring(lastStart, lastEnd)) ? -1 : lastEnd;
  }

  /** An accent may be a character of its own. */
  private static boolean isLetterOrDigit(int c) {
    return Character.isLetterOrDigit(c) || Character.getType(c) == Character.NON_SPACING_MARK;
  }
}
