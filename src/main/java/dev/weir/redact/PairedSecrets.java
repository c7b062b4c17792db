package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Finds the secrets in text that another value names: {@code {"name": "token", "value": "x"}},
 * {@code ["--password", "x"]} and {@code ('Authorization', 'x')}.
 */
final class PairedSecrets {
  private static final int LONGEST_NAME = 200;

  /**
   * The pairs of .NET and Erlang, and the reports of a bad value by Joi, Mongoose and pydantic. The
   * groups are the name and the value.
   */
  private static final List<CluedPattern> OTHER_FORMS =
      List.of(
          new CluedPattern(
              ", ", "\\[([\\w-]{1,64}+), (?=[^\\]\\s]{0,200}[\\d=])([^\\]\\s,\"']{6,4000}+)]"),
          new CluedPattern("<<\"", "\\b([\\w-]{1,64})(?:\">>)?(?:, ?| => )<<\"([^\"]*+)"),
          new CluedPattern("\" with value \"", "\"([\\w.]{1,200}+)\" with value \"([^\"\\n]*+)"),
          new CluedPattern("ath `", "[Pp]ath `([\\w.]{1,200}+)`(?: \\(| with value )`([^`\\n]*+)"),
          new CluedPattern(
              "input_value='",
              "\\n([\\w.]{1,200}+)\\n [^\\n]{0,500}?input_value='([^\\n]{1,500}?)', input_type"));

  /** What an object has shown so far. Its name and its value may come in either order. */
  private static final class Pair {
    String label = "";
    int value = -1;
  }

  private final String text;
  private final Predicate<String> isWanted;
  private final Finder.Ranges found;
  private final Deque<Map<String, Pair>> outer = new ArrayDeque<>(0);

  /** The innermost object's pairs, by the stem of their fields' names. */
  private Map<String, Pair> pairs = new HashMap<>();

  /** The end of the latest value in quotes, within which a brace is only a character. */
  private int quotedUntil;

  private int readUntil;

  private PairedSecrets(String text, Predicate<String> isWanted, Finder.Ranges found) {
    this.text = text;
    this.isWanted = isWanted;
    this.found = found;
  }

  static void find(String text, Finder.Ranges found) {
    find(text, SecretNames::isSecretPath, found);
  }

  /** Finds the values of other names than those of secrets. */
  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    CluedPattern.forEachMatch(
        OTHER_FORMS,
        text,
        pair -> {
          if (isWanted.test(pair.group(1)) && SecretValues.isSecret(pair.group(2))) {
            found.add(pair.start(2), pair.end(2));
          }
        });
    PairedSecrets reader = new PairedSecrets(text, isWanted, found);
    for (int at = 0; at < text.length(); at = Math.max(at + 1, reader.readUntil)) {
      switch (text.charAt(at)) {
        case '=', ':' -> reader.readMember(at);
        case ',' -> reader.readItems(at);
        case '{', '}' -> reader.readBrace(at);
        default -> {}
      }
    }
  }

  private void readBrace(int at) {
    if (at < quotedUntil) {
      return;
    }
    if (text.charAt(at) == '{') {
      outer.push(pairs);
      pairs = new HashMap<>();
    } else {
      pairs = outer.isEmpty() ? new HashMap<>() : outer.pop();
    }
  }

  private void readMember(int sign) {
    int fieldEnd = Chars.skipBack(text, sign, 0, PairedSecrets::isPadding);
    String field =
        text.substring(
            Chars.skipBack(text, fieldEnd, fieldEnd - LONGEST_NAME, Chars::isWordPart), fieldEnd);
    int start = Chars.skip(text, sign + 1, c -> c <= ' ' || c == '>');
    // In name=password type=string, the type must not replace the name.
    String labelStem =
        field.equals("type") && pairOf("").label.isEmpty() && isWanted.test(labelAt(start))
            ? ""
            : Labels.stemOfLabel(field);
    String valueStem = labelStem == null ? Labels.stemOfValue(field) : null;
    int fieldStart = fieldEnd - field.length();
    if (labelStem != null) {
      for (String stem : Labels.stemsServedBy(labelStem)) {
        pairOf(stem).label = labelAt(start);
        readIfComplete(stem, fieldStart);
      }
    } else if (valueStem != null) {
      pairOf(valueStem).value = start;
      int quote = Chars.skip(text, start, c -> c == '\\');
      if (sign >= quotedUntil && isQuote(quote)) {
        quotedUntil = ValueEnds.ofQuoted(text, quote, quote - start);
      }
      readIfComplete(valueStem, fieldStart);
    }
  }

  private String labelAt(int start) {
    int label = Chars.skip(text, lastItemOr(start), PairedSecrets::isPadding);
    return text.substring(label, Chars.skip(text, label, PairedSecrets::isLabelPart));
  }

  /** A validator may give a field's whole path, as in {@code ('body', 'password')}. */
  private int lastItemOr(int start) {
    if (!Chars.isOneOf(Chars.at(text, start), "([")) {
      return start;
    }
    int close = Chars.skip(text, start + 1, c -> isLabelPart(c) || isPadding(c) || c == ',');
    int end = Chars.skipBack(text, close, start + 1, c -> isPadding(c) || c == ',');
    return Chars.skipBack(text, end, start + 1, PairedSecrets::isLabelPart);
  }

  private Pair pairOf(String stem) {
    return pairs.computeIfAbsent(stem, unused -> new Pair());
  }

  private void readIfComplete(String stem, int fieldStart) {
    Pair pair = pairOf(stem);
    if (pair.value < 0 || pair.label.isEmpty()) {
      return;
    }
    if (isWanted.test(pair.label)) {
      if (pair.value < readUntil) {
        // A value around one that was read already is not read again, to keep the time linear.
        found.add(pair.value, fieldStart);
      } else {
        readUntil = NamedSecrets.findValue(text, pair.value, pair.label, found);
      }
    }
    pairs.remove(stem);
  }

  private void readItems(int comma) {
    if (!isQuote(comma - 1)) {
      readBarePair(comma);
      return;
    }
    int itemEnd = Chars.skipBack(text, comma - 1, 0, c -> c == '\\');
    int itemStart = startOfName(itemEnd);
    String item = text.substring(itemStart, itemEnd);
    // Python writes b before the quote of a byte string.
    int start = Chars.skip(text, comma + 1, c -> c <= ' ' || c == 'b');
    int quote = Chars.skip(text, start, c -> c == '\\');
    if (!isQuote(itemStart - 1)
        || !isQuote(quote)
        || text.startsWith("--", quote + 1)
        || !isWanted.test(item)) {
      return;
    }
    readUntil = ValueEnds.ofQuoted(text, quote, quote - start);
    int before = Chars.skipBack(text, itemStart, 0, c -> isPadding(c) || c == 'b');
    int after = Chars.skip(text, readUntil, PairedSecrets::isPadding);
    boolean isPair =
        Chars.isOneOf(Chars.at(text, before - 1), "[(") && Chars.at(text, after) != ',';
    int beforePair = Chars.skipBack(text, Math.max(0, before - 1), 0, c -> c <= ' ');
    // PHP's define('NAME', 'x') is as sure a pair as one in a list.
    boolean isInList =
        Chars.isOneOf(Chars.at(text, beforePair - 1), "[(,")
            || text.startsWith("define", beforePair - "define".length());
    if (SecretNames.labelsNextItem(item, text.substring(quote + 1, readUntil), isPair, isInList)) {
      NamedSecrets.findValue(text, start, item, found);
    }
  }

  /** Scala writes a setting as {@code (db.password,x)}. A call has a name before its bracket. */
  private void readBarePair(int comma) {
    int start = Chars.at(text, comma + 1) > ' ' ? startOfName(comma) : comma;
    if (Chars.at(text, start - 1) == '('
        && !Chars.isWordPart(Chars.at(text, start - 2))
        && text.substring(start, comma).contains(".")
        && isWanted.test(text.substring(start, comma))) {
      readUntil = Chars.skip(text, comma, c -> c != ')' && c > ' ');
      if (SecretValues.isSecret(text.substring(comma + 1, readUntil))) {
        found.add(comma + 1, readUntil);
      }
    }
  }

  private int startOfName(int end) {
    return Chars.skipBack(text, end, end - LONGEST_NAME, c -> Chars.isWordPart(c) || c == '.');
  }

  private boolean isQuote(int at) {
    return Chars.isOneOf(Chars.at(text, at), "\"'");
  }

  private static boolean isLabelPart(int c) {
    return Chars.isWordPart(c) || c == '.' || c == '/';
  }

  private static boolean isPadding(int c) {
    return c <= ' ' || Chars.isOneOf(c, "\"'\\");
  }
}
