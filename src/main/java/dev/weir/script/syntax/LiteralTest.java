package dev.weir.script.syntax;

import dev.weir.text.Spelling;
import dev.weir.value.Bool;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A comparison of a field with a constant for equality. */
public record LiteralTest(List<String> path, Value literal, Kind kind) {
  /** How the script compares. */
  public enum Kind {
    LOOSE,
    /** The types must be the same too. */
    STRICT,
    /** It only asks whether the field is true. */
    TRUTH
  }

  /** A shorter word turns up in any text. */
  private static final int SHORTEST_WORD = 3;

  private static final Pattern LIST_SEPARATOR = Pattern.compile(", ?| : ");
  private static final Pattern FAILURE = Pattern.compile("(?i)fail(?:ed|ure)?");
  private static final Pattern BAD_END =
      Pattern.compile(
          "(?i)(?:(?!not|expected|allowed)[a-z]++[_-])?(?:fail(?:ed|ure)?|killed)(?:[_-][a-z]++)?|error(?:ed)?|timed?[ _-]?out|crashed|broken|aborted");
  private static final Pattern THOUSANDS = Pattern.compile("\\d{1,2}(?:,\\d{3})++(?:\\.\\d+)?");

  private static final Map<String, Bool> ANSWERS =
      Map.of(
          "yes",
          Bool.TRUE,
          "y",
          Bool.TRUE,
          "on",
          Bool.TRUE,
          "t",
          Bool.TRUE,
          "no",
          Bool.FALSE,
          "n",
          Bool.FALSE,
          "off",
          Bool.FALSE,
          "f",
          Bool.FALSE);

  /** Whether the literal is a boolean, and the value a word such as "no" that means it. */
  public boolean isAnsweredBy(Value value) {
    return literal instanceof Bool && literal.equals(asAnswer(value));
  }

  /** Whether the literal is a boolean, and the value shows that the field holds other things. */
  public boolean showsFreeText(Value value) {
    return literal instanceof Bool
        && value instanceof Text
        && value.isTruthy()
        && asAnswer(value) == null;
  }

  private static @Nullable Bool asAnswer(Value value) {
    return value instanceof Text word && word.value().length() <= "yes".length()
        ? ANSWERS.get(word.value().toLowerCase(Locale.ROOT))
        : null;
  }

  /** Whether JavaScript counts the value as equal. */
  public boolean matches(Value value) {
    if (value.getClass() == literal.getClass()) {
      return Numbers.unspelled(value).equals(literal);
    }
    if (kind != Kind.LOOSE
        || (value instanceof Bool && literal instanceof Text)
        || (value instanceof Text && literal instanceof Bool)) {
      return false;
    }
    return isSameNumber(value);
  }

  /**
   * Whether the value is the literal in another letter case or with blanks around it, and too long
   * to mean another thing.
   */
  public boolean isInAnotherCase(Value value) {
    return literal instanceof Text own
        && value instanceof Text text
        && own.value().length() >= SHORTEST_WORD
        && !own.equals(text)
        && own.value().equalsIgnoreCase(text.value().strip());
  }

  /** Whether the value is the literal but for its letter case or its type. */
  public boolean resembles(Value value) {
    if (value instanceof Items items
        && !(literal instanceof Bool)
        && (kind == Kind.STRICT || items.size() > 1)) {
      for (Value item : items) {
        if (!item.isContainer() && matches(item)) {
          return true;
        }
      }
    }
    if (value.isContainer() || value.isAbsent()) {
      return false;
    }
    if (isListedIn(value)) {
      return true;
    }
    if (kind == Kind.STRICT && literal instanceof Bool && value instanceof Num number) {
      return number.value() == (literal.isTruthy() ? 1 : 0);
    }
    return value.toString().strip().equalsIgnoreCase(literal.toString())
        || isNameInAnotherForm(value)
        || isPathWithMore(value)
        || hasFurtherLines(value)
        || hasRemark(value)
        || isOtherFailure(value)
        || (literal.isNumber()
            && value instanceof Text text
            && text.value().startsWith(literal + " "))
        || (value.getClass() != literal.getClass() && isSameNumber(value));
  }

  /**
   * A proxy lists the status of each of its tries, as in "502, 200", or its flags, as in "UF,URX".
   */
  public boolean isListedIn(Value value) {
    String own = literal.toString();
    if (!(value instanceof Text text)
        || own.isEmpty()
        || literal instanceof Bool
        || !text.value().contains(own)
        || THOUSANDS.matcher(text.value()).matches()) {
      return false;
    }
    List<String> items = List.of(LIST_SEPARATOR.split(text.value(), -1));
    return items.size() > 1
        && items.contains(own)
        && items.stream().noneMatch(item -> item.contains(" "));
  }

  /**
   * As {@code change_summary} for {@code change-summary}, or Compose's {@code api-1} and {@code
   * shop-api-1}, Traefik's {@code api@docker} and kubectl's {@code pod/api-0/app} for {@code api}.
   */
  private boolean isNameInAnotherForm(Value value) {
    if (!(literal instanceof Text own && value instanceof Text text)
        || own.value().length() < SHORTEST_WORD
        || !Character.isLetter(own.value().charAt(0))) {
      return false;
    }
    if (path.equals(List.of("source")) && isPartOfContainer(own.value(), text.value())) {
      return true;
    }
    if (!text.value().regionMatches(true, 0, own.value(), 0, 1)) {
      return false;
    }
    return Spelling.areSameButForStyle(
            own.value().replace(' ', '_'), text.value().replace(' ', '_'))
        || (text.value().startsWith(own.value())
            && text.value().substring(own.value().length()).matches("-\\d{1,2}|@[a-z]++"));
  }

  private static boolean isPartOfContainer(String name, String source) {
    return source.startsWith("pod/")
        ? source.startsWith(name + "-", "pod/".length())
            || source.startsWith(name + "/")
            || (source + "/").contains("/" + name + "/")
        : source.endsWith("-" + name + "-1");
  }

  /** Whether the literal is text that stands as a whole word in the line, in any letter case. */
  public boolean isWordIn(String line) {
    String word = literal instanceof Text own ? own.value() : "";
    for (int at = 0; word.length() >= SHORTEST_WORD && at + word.length() <= line.length(); at++) {
      if (line.regionMatches(true, at, word, 0, word.length())
          && !isInWord(line, at - 1)
          && !isInWord(line, at + word.length())) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInWord(String line, int at) {
    return at >= 0 && at < line.length() && Character.isLetterOrDigit(line.charAt(at));
  }

  /** Whether the literal is one that web servers write for a value that they lack. */
  public boolean isPlaceholder() {
    return List.of("-", "-1").contains(literal.toString());
  }

  /** Whether the literal is a word such as "failed", and the value another for a bad end. */
  public boolean isOtherFailure(Value value) {
    return literal instanceof Text own
        && value instanceof Text text
        && !own.value().equalsIgnoreCase(text.value())
        && (own.value().equalsIgnoreCase("error")
            ? FAILURE.matcher(text.value()).matches()
            : FAILURE.matcher(own.value()).matches() && isBadEnd(text.value()));
  }

  /** Whether it is a word such as "failed", "aborted" or "timedOut". */
  public static boolean isBadEnd(String word) {
    return BAD_END.matcher(word).matches();
  }

  /**
   * As {@code failed (timeout)} and {@code failed: timeout} have. After several words, a blank is
   * enough, which is how winston adds an error's own message.
   */
  public boolean hasRemark(Value value) {
    return literal instanceof Text own
        && own.value().length() >= SHORTEST_WORD
        && value instanceof Text text
        && (text.value().startsWith(own.value() + (own.value().contains(" ") ? " " : " ("))
            || (text.value().startsWith(own.value() + ": ")
                && !text.value().startsWith(own.value() + ": 0")));
  }

  /** Whether the value is the literal with further lines joined to it. */
  public boolean hasFurtherLines(Value value) {
    return literal instanceof Text own
        && value instanceof Text text
        && text.value().startsWith("\n", own.value().length())
        && text.value().startsWith(own.value());
  }

  public boolean isOfUrlPath() {
    return literal instanceof Text path && path.value().startsWith("/");
  }

  /** The session that a servlet adds after a semicolon counts as a query too. */
  public boolean isPathWithQuery(Value value) {
    return isOfUrlPath()
        && value instanceof Text text
        && (text.value().startsWith(literal + "?") || text.value().startsWith(literal + ";"));
  }

  /** A request for {@code /cart} may be logged as {@code /cart/} or {@code /cart?id=1}. */
  public boolean isPathWithMore(Value value) {
    return isPathWithQuery(value) || (isOfUrlPath() && value.toString().equals(literal + "/"));
  }

  private boolean isSameNumber(Value value) {
    Value one = Numbers.numeric(value);
    Value other = Numbers.numeric(literal);
    return one != null && other != null && Numbers.toDouble(one) == Numbers.toDouble(other);
  }
}
