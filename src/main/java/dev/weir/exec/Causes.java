package dev.weir.exec;

import dev.weir.event.ErrorFields;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what went wrong in an error. Loggers put that in a field or a trace, under a message such
 * as "request failed" that every kind of error shares.
 */
final class Causes {

  /**
   * An exception's line in a trace. The group leaves out its package, which a pattern would mask.
   */
  private static final Pattern EXCEPTION =
      Pattern.compile("(?m)^(?:Caused by: )?(?:[\\w.$]{1,200}\\.)?([A-Z][\\w$]*(?:: .*)?)$");

  /** Rails writes {@code NoMethodError (…):} on a line of its own, after the request's tags. */
  private static final Pattern RAILS_EXCEPTION =
      Pattern.compile("\\n(?:\\[[^\\]\\n]*+] ++)*+(?:\\w++::)*+([A-Z]\\w*+ \\(.*\\)):(?:\\n|$)");

  private static final Pattern HTTP_STATUS =
      Pattern.compile(
          "(?:[Ss]tatus(?:[ _]?[Cc]ode)?|HTTP|returned|responded with)[ :=]{1,2}([45])\\d\\d(?![\\w.]\\w| (?:rows|items|results|records|bytes))");

  private static final List<String> TYPES = List.of("exc_type", "type", "name", "class");

  private Causes() {}

  /**
   * The first line of the message with its cause, or the message if it has none.
   *
   * @param mask hides what must not be shown of a field's text
   */
  static String addTo(String message, Fields fields, UnaryOperator<String> mask) {
    String cause = causeIn(message);
    for (FieldPath path : ErrorFields.ALL) {
      if (path.in(fields) instanceof Text text && !text.value().isBlank()) {
        cause = causeIn(mask.apply(text.value()));
        break;
      }
      String type = typeIn(path.in(fields));
      cause = type.isEmpty() ? cause : mask.apply(type);
    }
    String first = message.lines().findFirst().orElse("").strip();
    if (first.contains(cause)) {
      return withStatusClass(first, message);
    }
    String both = first.isEmpty() ? cause : first + ": " + cause;
    return withStatusClass(both, both);
  }

  /** The class of an exception that is logged as an object, or as a list of them; or empty. */
  private static String typeIn(Value exception) {
    Value first = exception instanceof Items chain ? chain.get(0) : exception;
    return first instanceof Fields object
        ? TYPES.stream()
            .map(object::get)
            .filter(Text.class::isInstance)
            .findFirst()
            .map(Value::toString)
            .orElse("")
        : "";
  }

  /** A pattern masks the numbers, but a 500 is another kind of error than a 404. */
  private static String withStatusClass(String line, String otherwise) {
    Matcher status = HTTP_STATUS.matcher(line);
    if (!status.find()) {
      return otherwise;
    }
    return line + (status.group(1).equals("4") ? " (client error)" : " (server error)");
  }

  /** The last exception that a trace names, or else the first line. */
  private static String causeIn(String text) {
    Matcher rails = RAILS_EXCEPTION.matcher(text);
    String cause = rails.find() ? rails.group(1) : firstLine(text);
    if (text.contains("\n ") || text.contains("\n\t")) {
      for (Matcher line = EXCEPTION.matcher(text); line.find(); ) {
        cause = line.group(1);
      }
    }
    return cause;
  }

  private static String firstLine(String text) {
    return text.strip().lines().findFirst().orElse("");
  }
}
