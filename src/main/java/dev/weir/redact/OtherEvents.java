package dev.weir.redact;

import dev.weir.redact.Removed.Reach;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides where a value is hidden in the events that it was not removed from. Among thousands of
 * values, some would equal any short number or ordinary word by chance.
 */
final class OtherEvents {
  private static final int FEWEST_LETTERS = 3;
  private static final int SHORTEST_MAILBOX = 5;
  private static final int SHORTEST_WORD = 6;
  private static final int SHORTEST_SECRET = 7;
  private static final int SHORTEST_OF_COMPANY = 9;

  /** A number with fewer digits is not hidden at all. */
  private static final int FEWEST_DIGITS = 3;

  /** A number with fewer digits is hidden only after a word such as "customer". */
  private static final int FEWEST_DIGITS_IN_TEXT = 7;

  /** A number with fewer digits is left where it is all of a field, such as a size. */
  private static final int FEWEST_DIGITS_ALONE = 9;

  private static final Set<String> OWN_MACHINE = Set.of("127.0.0.1", "0.0.0.0", "::1");

  /** A sort code or a date may have only six digits, but its groups tell it from other numbers. */
  private static final Pattern THREE_GROUPS =
      Pattern.compile("(?=(?:\\D*+\\d){6})\\d++(?:[ ,./-]++\\d++){2}");

  private OtherEvents() {}

  /** The value with the reach that it has there, or null if it has none. */
  static @Nullable Removed narrow(Removed given) {
    // One event's sender is another's recipient, and that field was not named.
    Removed value = given.reach() == Reach.SENSITIVE_FIELDS ? given.reaching(Reach.FIELDS) : given;
    String text = value.text();
    int letters = 0;
    int digits = 0;
    for (int at = 0; at < text.length(); at++) {
      letters += Character.isLetter(text.charAt(at)) ? 1 : 0;
      digits += Character.isDigit(text.charAt(at)) ? 1 : 0;
    }
    if (value.isWordOfName()) {
      // Many companies have a short ordinary word first, such as Standard or Express.
      int fewest = SensitiveNames.namesCompany(value.name()) ? SHORTEST_OF_COMPANY : 1;
      return letters < fewest ? null : value.reaching(Reach.GREETED);
    }
    if (value.reach() == Reach.ANNOUNCED && letters > 0) {
      boolean isMailbox = value.whole().startsWith(text + "@") && letters >= SHORTEST_MAILBOX;
      return isMailbox && !EverydayWords.makeUp(text) ? value.reaching(Reach.TEXT) : null;
    }
    if (letters > 0) {
      boolean isName = letters < text.length() || mayBeOneWord(value);
      boolean isTelling = digits > 0 || (isName && !EverydayWords.makeUp(text));
      return isTelling && letters + digits >= FEWEST_LETTERS ? value : null;
    }
    if (IpAddresses.startsOne(text)) {
      return OWN_MACHINE.contains(text) ? null : value;
    }
    if (Identifiers.isCoordinate(value.lastName(), text)) {
      return value.reaching(Reach.TEXT);
    }
    if (digits < FEWEST_DIGITS_IN_TEXT && !THREE_GROUPS.matcher(text).matches()) {
      return digits < FEWEST_DIGITS ? null : value.reaching(Reach.ANNOUNCED);
    }
    return digits >= FEWEST_DIGITS_ALONE
            || (digits < text.length() && SensitiveNames.holdsBirthDate(value.name()))
        ? value
        : value.reaching(Reach.TEXT);
  }

  /** One word from within an object is mostly a state, a country or a plan, which many share. */
  private static boolean mayBeOneWord(Removed value) {
    boolean isOfOwnField =
        value.text().length() >= SHORTEST_WORD
            && !value.name().contains(".")
            && SensitiveNames.mayHoldIdentifier(value.name())
            && !SensitiveNames.includes(value.name());
    return value.reach() == Reach.EVERYWHERE
        || SensitiveNames.namesSomeone(value.name())
        || isOfOwnField;
  }

  /**
   * As {@link #narrow}, for what {@code --redact} took for a secret. That is sometimes a word of a
   * sentence or of code.
   */
  static @Nullable Removed ofSecret(String text) {
    boolean isTelling =
        text.length() >= SHORTEST_SECRET
            && text.chars().anyMatch(Character::isLetter)
            && text.chars().anyMatch(Character::isDigit);
    return isTelling ? new Removed(text, Sensitive.SECRET.mask, Reach.EVERYWHERE) : null;
  }
}
