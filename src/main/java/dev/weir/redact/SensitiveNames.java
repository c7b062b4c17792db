package dev.weir.redact;

import java.util.List;

/** Tells the names of fields that people remove for privacy, and not just to tidy up. */
public final class SensitiveNames {
  private static final List<String> PERSONAL =
      List.of("email", "mail", "ip", "addr", "address", "ssn", "card", "iban", "phone");

  private SensitiveNames() {}

  public static boolean includes(String name) {
    return SecretNames.isSecretPath(name)
        || PERSONAL.stream().anyMatch(word -> SecretNames.endsInWord(name, word));
  }
}
