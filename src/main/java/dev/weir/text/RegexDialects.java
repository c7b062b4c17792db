package dev.weir.text;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the syntax of other tools that JavaScript accepts in a regex, with another meaning. */
public final class RegexDialects {
  private record Slip(Pattern form, String advice) {
    Slip(String form, String advice) {
      this(Pattern.compile(form), advice);
    }
  }

  /** Compiled only for a regex with a backslash or a bracket, so other runs start sooner. */
  private static final class Slips {
    static final List<Slip> ALL =
        List.of(
            new Slip(
                "\\[:(?:alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|word|xdigit):]",
                "JavaScript has no classes such as [:digit:]; write \\d, \\w, \\s or [A-Za-z]"),
            new Slip("\\\\[AZz]", "in JavaScript, \\A and \\Z are only letters; write ^ and $"),
            new Slip(
                "(?:(?<!\\\\)[]).]|\\\\[dsw])\\\\\\{\\d++,?\\d*+\\\\}",
                "in JavaScript, \\{ is only a brace; write a count as {3}"));
  }

  private RegexDialects() {}

  /**
   * Whether it may be right, but also looks like grep's or sed's, like a literal with its slashes
   * or quotes, or like one whose backslashes a shell has taken.
   */
  public static boolean mayBeForeign(String regex) {
    return Pattern.compile("^[rs]?([/\"']).*\\1[gi]*$|\\\\[(|+<]|(?<![\\\\a-z])[dws][{+]")
        .matcher(regex)
        .find();
  }

  /** What is wrong with the regex and how to mend it, or null. */
  public static @Nullable String slipIn(String regex) {
    if (!regex.contains("\\") && !regex.contains("[:")) {
      return null;
    }
    // A backslash that is itself escaped starts no escape.
    String escapes = regex.replace("\\\\", "_");
    return Slips.ALL.stream()
        .filter(slip -> slip.form.matcher(escapes).find())
        .map(Slip::advice)
        .findFirst()
        .orElse(null);
  }
}
