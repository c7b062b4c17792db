package dev.weir.script.runtime;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Advice for the errors that scripts often throw. It never quotes a value. */
final class Hints {
  /**
   * @param message a regex that is found in the error's message
   * @param code text that the script must hold as well
   */
  private record Hint(String message, String code, String advice) {}

  private static final List<Hint> ALL =
      List.of(
          new Hint(
              "\\bcontains is not (a function|defined)",
              "contains",
              "text and arrays have includes(), as in message.includes(\"timeout\")"),
          new Hint(
              "\\blen is not (a function|defined)",
              "len",
              "text and arrays have .length, with no parentheses"),
          new Hint(
              "\\bprocess is not defined|property 'env' of",
              "process.env",
              "scripts cannot read the environment; pass a value with --var NAME=\"$NAME\""),
          new Hint(
              "Cannot read property",
              "",
              "a field is missing or misspelled (--describe lists them); where it may be absent, write a?.b"),
          new Hint(
              "^TypeError: Invalid URL",
              "URL",
              "a path needs a base, as in new URL(path, \"http://host\"); URL.parse() gives null instead of throwing"),
          new Hint(
              "atob\\(\\) needs", "atob", "decode_base64() reads URL-safe base64 too, as in a JWT"),
          new Hint("btoa\\(\\) needs", "btoa", "encode_base64() takes any text"));

  private Hints() {}

  static Optional<String> find(String message, String code) {
    return ALL.stream()
        .filter(
            hint ->
                code.contains(hint.code) && Pattern.compile(hint.message).matcher(message).find())
        .map(Hint::advice)
        .findFirst();
  }
}
