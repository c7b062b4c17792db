package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;

/** Finds a card's or a one-time code in a sentence, as in "CVV is 737" and "Your OTP is 482915". */
final class CodesInSentences {
  private static final List<CluedPattern> FORMS =
      List.of(
          after("cv", "cv[vc]2?(?: code)?", "{3,4}"),
          after("CV", "cv[vc]2?(?: code)?", "{3,4}"),
          after("OTP", "otp(?: code)?", "{4,8}"),
          after("PIN", "pin(?: code)?", "{4,8}"),
          after("asscode", "passcode", "{4,8}"),
          new CluedPattern(
              " is your ",
              "(?<![\\w.,])(?<code>\\d{4,8}+) is your (?:[\\w-]{1,20}+ ){0,3}?(?i:code|otp|pin|passcode|password)\\b"),
          after(
              "our ",
              "your (?:(?!error|exit|status|zip|post|product|area)\\w{1,20}+ )?code(?: is|(?=:))",
              "{4,8}"),
          after(
              " code",
              "(?:verification|security|confirmation|login|one-time|access|door|gate|lock ?box|key ?box|key ?safe) code",
              "{4,8}"));

  private CodesInSentences() {}

  private static CluedPattern after(String clue, String name, String length) {
    return new CluedPattern(
        clue, "\\b(?i:" + name + "(?: is| was)?):? (?<code>\\d" + length + ")(?![\\w%-]|[.,]\\d)");
  }

  static void find(String text, Finder.Ranges found) {
    CluedPattern.forEachMatch(FORMS, text, code -> found.add(code.start("code"), code.end("code")));
  }
}
