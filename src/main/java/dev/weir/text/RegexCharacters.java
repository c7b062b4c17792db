package dev.weir.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Walks through a JavaScript regular expression, and reads the parts that match one character. */
final class RegexCharacters {
  private static final Pattern CLASS_ESCAPE = Pattern.compile("\\\\(?:[dDwWsS]|[pP]\\{[^}]*})");
  private static final Pattern SURROGATES =
      Pattern.compile("\\\\u([dD][89abAB]\\p{XDigit}{2})\\\\u([dD][c-fC-F]\\p{XDigit}{2})");
  private static final Pattern HEXADECIMAL =
      Pattern.compile("x\\p{XDigit}{2}|u\\p{XDigit}{4}|u\\{(?:10|\\p{XDigit})?\\p{XDigit}{1,4}}");
  private static final Pattern OCTAL = Pattern.compile("[0-3][0-7]{0,2}|[4-7][0-7]?");

  private final String source;
  private int at;

  RegexCharacters(String source) {
    this.source = source;
  }

  boolean hasMore() {
    return at < source.length();
  }

  boolean take(String token) {
    boolean found = source.startsWith(token, at);
    at += found ? token.length() : 0;
    return found;
  }

  @Nullable Matcher peek(Pattern token) {
    Matcher matcher = token.matcher(source).region(at, source.length());
    return matcher.lookingAt() ? matcher : null;
  }

  @Nullable Matcher take(Pattern token) {
    Matcher found = peek(token);
    at = found == null ? at : found.end();
    return found;
  }

  PatternSyntaxException error(String description) {
    return new PatternSyntaxException(description, source, at);
  }

  /** Translates the next character, escape or class in brackets. */
  String translateNext(boolean ignoresCase) {
    CharacterSet set = new CharacterSet();
    if (take("[")) {
      boolean negated = take("^");
      while (!take("]")) {
        addMember(set);
      }
      return set.spell(negated, ignoresCase);
    }
    if (take("\\S")) {
      // This is the same as the long list of all other characters, and quicker to test.
      set.add("\\s");
      return set.spell(true, false);
    }
    if (!addClassEscape(set)) {
      int character = character(false);
      set.add(character, character);
    }
    return set.spell(false, ignoresCase);
  }

  /** A dash makes a range only between two characters. Beside a class such as \s, it is itself. */
  private void addMember(CharacterSet set) {
    if (addClassEscape(set)) {
      if (takeRangeDash()) {
        set.add('-', '-');
        if (!addClassEscape(set)) {
          int character = character(true);
          set.add(character, character);
        }
      }
      return;
    }
    int first = character(true);
    int last = first;
    if (takeRangeDash()) {
      if (addClassEscape(set)) {
        set.add('-', '-');
      } else {
        last = character(true);
      }
    }
    if (last < first) {
      throw error("a range in a character class runs backwards");
    }
    set.add(first, last);
  }

  private boolean takeRangeDash() {
    return !source.startsWith("-]", at) && take("-");
  }

  private boolean addClassEscape(CharacterSet set) {
    Matcher escape = take(CLASS_ESCAPE);
    if (escape != null) {
      set.add(escape.group());
    }
    return escape != null;
  }

  private int character(boolean inClass) {
    if (!hasMore()) {
      throw error("unclosed character class");
    }
    Matcher pair = take(SURROGATES);
    if (pair != null) {
      return Character.toCodePoint(
          (char) Integer.parseInt(pair.group(1), 16), (char) Integer.parseInt(pair.group(2), 16));
    }
    int character = next();
    return character == '\\' ? escaped(inClass) : character;
  }

  private int escaped(boolean inClass) {
    if (!hasMore()) {
      throw error("it ends in a backslash");
    }
    Matcher code = take(HEXADECIMAL);
    if (code != null) {
      return Integer.parseInt(code.group().replaceAll("[xu{}]", ""), 16);
    }
    code = take(OCTAL);
    if (code != null) {
      return Integer.parseInt(code.group(), 8);
    }
    if (source.startsWith("c", at)) {
      char name = at + 1 < source.length() ? source.charAt(at + 1) : ' ';
      if (!Bytes.isLetter(name) && !(inClass && (Bytes.isDigit(name) || name == '_'))) {
        return '\\';
      }
      at += 2;
      return name % 32;
    }
    // An escape that JavaScript does not know stands for the character itself.
    int character = next();
    int control = "btnvfr".indexOf(character);
    return control < 0 ? character : '\b' + control;
  }

  private int next() {
    int character = source.codePointAt(at);
    at += Character.charCount(character);
    return character;
  }
}
