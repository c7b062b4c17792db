package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.value.FieldPath;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a private key, a secret list or a mail server's login, whose lines come one by one.
 * Alone, a key's line cannot be told from any other base64.
 */
public final class KeyLines {
  private static final int SHORTEST_FULL_LINE = 40;

  /** A key that was cut short is given up after this many lines that are no part of it. */
  private static final int PATIENCE = 100;

  private static final Pattern ANSWER =
      Pattern.compile("(?<![A-Za-z\\d+/])([A-Za-z\\d+/]{4,}+)=*+(?:\\\\r\\\\n)?[\"']?\\s*+$");

  private final ListLines lists = new ListLines(SecretNames::isSecret);
  private int linesLeft;
  private boolean followsPrompt;

  /** Where the key's part of the last line started, if that was a full line; or -1. */
  private int column = -1;

  /** Takes the next event, and gives whether those before it show it to hold a secret. */
  @SuppressWarnings("ReferenceEquality") // Another masker knows of a part to mask.
  public boolean isSecret(Event event) {
    return maskerFor(event, TextMasker.NONE) != TextMasker.NONE;
  }

  /** Takes the next event, and gives the masker that knows its part of the key, if it has one. */
  TextMasker maskerFor(Event event, TextMasker usual) {
    FieldPath message = event.messageField();
    return maskerFor(message == null ? event.line() : message.in(event.fields()).toString(), usual);
  }

  TextMasker maskerFor(String line, TextMasker usual) {
    String part = followsPrompt ? answerIn(line) : linesLeft > 0 ? partIn(line.strip()) : "";
    followsPrompt = line.contains(CommandPasswords.SMTP_PROMPT) && line.indexOf('\n') < 0;
    if (PrivateKeys.isLeftOpen(line)) {
      linesLeft = PATIENCE;
    } else if (linesLeft > 0) {
      linesLeft = line.contains(PrivateKeys.END) ? 0 : part.isEmpty() ? linesLeft - 1 : PATIENCE;
    }
    String item = lists.secretIn(line);
    if (part.isEmpty()) {
      return item.isEmpty()
          ? usual
          : usual.and(new Sensitive("secret", (text, found) -> findItem(item, text, found)));
    }
    return usual.and(new Sensitive("secret", (text, found) -> findPart(part, text, found)));
  }

  /** A mail client may write its own signs around the base64, as in {@code send: b'…\r\n'}. */
  private static String answerIn(String line) {
    Matcher answer = ANSWER.matcher(line);
    return answer.find() ? answer.group(1) : "";
  }

  /** Only the last line of a key is short, so a short word counts only after a full line. */
  private String partIn(String line) {
    int start = Chars.skipBack(line, line.length(), 0, Chars::isBase64);
    boolean isFull = line.length() - start >= SHORTEST_FULL_LINE;
    boolean isLast = column >= 0 && (start == 0 || start == column || line.endsWith("="));
    column = isFull ? start : -1;
    // Without its padding the part is also found as a name, which logfmt makes of "abc=".
    int end = Chars.skipBack(line, line.length(), start, c -> c == '=');
    return isFull || isLast ? line.substring(start, end) : "";
  }

  private static void findItem(String item, String text, Finder.Ranges found) {
    int start = text.lastIndexOf(item);
    if (start >= 0) {
      found.add(start, start + item.length());
    }
  }

  private static void findPart(String part, String text, Finder.Ranges found) {
    for (int start = 0; start < text.length(); ) {
      int end = Chars.skip(text, start, Chars::isBase64);
      if (end - start >= part.length() && text.startsWith(part, start)) {
        found.add(start, end);
      }
      start = end + 1;
    }
  }
}
