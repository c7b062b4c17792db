package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;

/** Finds a card's security code in a sentence, as people write it into a ticket: "CVV is 737". */
final class CardCodes {
  private static final List<CluedPattern> FORMS = List.of(after("cv"), after("CV"));

  private CardCodes() {}

  private static CluedPattern after(String start) {
    return new CluedPattern(
        start,
        "\\b" + start + "(?i:[vc]2?(?: code)?(?: is| was)?) (?<code>\\d{3,4})(?![\\w%]|[.,]\\d)");
  }

  static void find(String text, Finder.Ranges found) {
    CluedPattern.forEachMatch(FORMS, text, code -> found.add(code.start("code"), code.end("code")));
  }
}
