package dev.weir.event;

import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The usual kinds of text that a log has where a number is expected, the most telling first. A
 * message names the kind, since a run with checks shows no values.
 */
public enum NoNumber {
  NOT_FINITE(
      "(?i)[-+]?(?:nan|inf|infinity)", "is NaN or infinite", "find out why it was logged so"),
  PLACEHOLDER(
      "(?i)-++|\\?|n/?a|null|none|nil|<nil>|undefined|unknown|\\\\N",
      "is a placeholder such as - or N/A",
      "if that is fine, leave such events out with a filter"),
  LIST(
      "[\\d.-]++(?:(?:, | : )[\\d.-]++)++",
      "is a list of numbers, as a proxy writes for several tries",
      "take it apart with String(%s).split(/, | : /)"),
  WITH_COMMA(
      "-?[\\d.]++(?:,[\\d.]++)++",
      "has a comma",
      "if that groups thousands, write Number(String(%s).replaceAll(\",\", \"\"))"),
  DURATION(
      "-?(?:[\\d.]++ ?(?:[nµum]?s|secs?|seconds?|min|minutes?|m|h|hours?|d) ?)++|\\d++(?::\\d\\d){1,2}(?:\\.\\d++)?",
      "is a duration",
      "parse_duration(%s) gives its milliseconds"),
  WITH_UNIT(
      "-?\\d++(?:\\.\\d++)? ?[\\p{L}%/]{1,6}",
      "has a unit", "if that is always the same, write parseFloat(%s)"),
  TIME(
      "(?:\\d{4}-\\d\\d-\\d\\d|\\d\\d?[./-]\\w{1,3}[./-]\\d{4}|\\w{3} .*\\d:\\d\\d).*",
      "is a time", "read it with to_datetime(%s); the difference of two is in milliseconds"),
  VERSION(
      "v?\\d++(?:\\.\\d++){2,}+",
      "is a version, which JavaScript orders as text",
      "compare the parts of %s.split(\".\") as numbers"),
  QUOTED(
      "-?\\d++(?:\\.\\d++)?",
      "is text, which JavaScript orders and adds as text",
      "write Number(%s)");

  private final Pattern form;
  private final String description;
  private final String remedy;

  NoNumber(String form, String description, String remedy) {
    this.form = Pattern.compile(form);
    this.description = description;
    this.remedy = remedy;
  }

  public static @Nullable NoNumber kindOf(Value value) {
    return value instanceof Text text
        ? Arrays.stream(values()).filter(kind -> kind.fits(text.value())).findFirst().orElse(null)
        : null;
  }

  public boolean fits(String text) {
    return form.matcher(text.strip()).matches();
  }

  /**
   * Says what such a value is, and how to read it.
   *
   * @param subject starts the sentence
   * @param expression gives the value in a script
   */
  public String advice(String subject, String expression) {
    return subject + " " + description + "; " + remedy.replace("%s", expression);
  }
}
