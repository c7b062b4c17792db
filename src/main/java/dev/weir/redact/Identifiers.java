package dev.weir.redact;

import java.util.regex.Pattern;

/** Recognises an id or a proper name under a name that weir does not know to be sensitive. */
final class Identifiers {
  /** One word that has letters and digits, or many digits. */
  private static final Pattern CODE =
      Pattern.compile("(?=[\\w-]{0,63}\\d)(?:(?=[\\w-]{0,63}[A-Za-z])[\\w-]{5,64}|[\\d-]{6,64})");

  /** A date, or an amount with its unit. */
  private static final Pattern QUANTITY =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d++(?:[a-z]{1,3}|[KMGT]i?B)");

  private static final Pattern PROPER_NAME =
      Pattern.compile("\\p{Lu}[\\p{L}'’-]{1,30}+(?: [\\p{L}'’-]{2,30}+){1,3}+");

  private Identifiers() {}

  static boolean isOne(String name, String value) {
    return SensitiveNames.mayHoldIdentifier(name)
        && (isProperName(value)
            || (CODE.matcher(value).matches() && !QUANTITY.matcher(value).matches()));
  }

  static boolean isProperName(String value) {
    return SensitiveValues.isPersonName("name", value)
        && PROPER_NAME.matcher(value).matches()
        && !EverydayWords.makeUp(value);
  }
}
