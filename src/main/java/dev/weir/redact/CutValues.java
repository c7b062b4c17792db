package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.event.Level;
import dev.weir.json.JsonWriter;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Locale;

/**
 * Removes the further words of a value that {@code -K} or a script removed or overwrote. Logfmt
 * reads {@code user=Ada Lovelace} as two fields, and only the text shows that the second is not
 * JSON's {@code true}.
 */
public final class CutValues {

  private CutValues() {}

  /**
   * Takes those words out of {@code rest}.
   *
   * @param all the event's fields before some were removed
   */
  public static void removeRemains(Event event, Fields all, Fields rest) {
    if (event.form() == Form.JSON_LINE || !mayHaveRemains(all, rest)) {
      return;
    }
    Fields kept = rest.shallowCopy();
    // The removed field that the next word may belong to, and the first and latest word of its
    // value.
    String owner = null;
    String first = "";
    String previous = "";
    String[] words = event.line().split("\\s+", -1);
    for (int at = 0; at < words.length; at++) {
      String word = words[at];
      int sign = word.indexOf('=');
      String name = sign < 0 ? word : word.substring(0, sign);
      String value = word.substring(sign + 1);
      if (owner != null
          && (sign < 0
              ? continues(owner, first, word, isAlone(words, at))
              : goesOn(owner, previous, new Text(value)))) {
        // The same name may also stand elsewhere, with a value of its own.
        if (sign >= 0 || BareWords.isBare(rest.get(name))) {
          rest.remove(name);
        }
      } else {
        boolean isUnquoted = sign > 0 && !Chars.isOneOf(Chars.at(value, 0), "\"'");
        boolean isCut = isUnquoted && all.has(name) && isGone(all.get(name), kept.get(name));
        owner = isCut && !isRenamed(name, all, kept) ? name : null;
        first = value;
      }
      previous = value;
    }
  }

  /**
   * After a sensitive name, as in {@code address=4 Elm St}, every word is part of the value, unless
   * that is evidently whole. Otherwise a lone word may be a flag, as in {@code env=prod cached}, or
   * the level.
   *
   * @param value what stands right after the name's sign
   */
  private static boolean continues(String name, String value, String word, boolean isAlone) {
    boolean isProperName =
        Character.isUpperCase(Chars.at(value, 0)) && Character.isUpperCase(Chars.at(word, 0));
    boolean isCode =
        value.equals(value.toUpperCase(Locale.ROOT)) && !word.equals(word.toUpperCase(Locale.ROOT));
    boolean mayBeSurname = isAlone && value.chars().noneMatch(Bytes::isDigit);
    boolean mayBeName = (isProperName && !isCode) || SensitiveValues.isNameParticle(word);
    if (Character.isLetter(Chars.at(word, 0)) && !mayBeName && isWhole(name, value, mayBeSurname)) {
      return false;
    }
    boolean startsText =
        value.chars().noneMatch(c -> Bytes.isDigit(c) || c == '/') && !word.contains("_");
    boolean isFlag =
        Character.isLetter(Chars.at(word, 0)) && !(startsText && (isProperName || !isAlone));
    boolean isLevel = word.equals(word.toUpperCase(Locale.ROOT)) && Level.named(word) != null;
    return SensitiveNames.includes(name)
        || SecretNames.endsInWord(name, "name")
        || !(isFlag || isLevel);
  }

  /**
   * Whether the words after the value are a message, as in {@code user=bo logged in}. After an
   * account with no digit, a lone word may be a surname.
   */
  private static boolean isWhole(String name, String value, boolean mayBeSurname) {
    return switch (SensitiveNames.kindOf(name)) {
      // A password may have blanks in it, but a token has none.
      case SECRET -> SecretNames.endsIn(name, "token") && value.chars().anyMatch(Bytes::isDigit);
      case TECHNICAL -> !SecretNames.endsInWord(name, "name");
      case ORDINARY, PERSONAL ->
          SecretNames.endsInWord(name, "id")
              || SensitiveValues.isKnownKind(value)
              || (!mayBeSurname
                  && (SensitiveNames.namesAccount(name)
                      || SecretNames.endsInWord(name, "session")));
    };
  }

  private static boolean isAlone(String[] words, int at) {
    return words[at - 1].contains("=") && (at + 1 == words.length || words[at + 1].contains("="));
  }

  /** The words stay with a value that has only moved to another name, unless that is sensitive. */
  private static boolean isRenamed(String name, Fields all, Fields rest) {
    return !SensitiveNames.includes(name)
        && rest.names().stream()
            .anyMatch(other -> !all.has(other) && rest.get(other).equals(all.get(name)));
  }

  /** Whether what reads as the next pair is more of a cookie or of credentials. */
  static boolean goesOn(String name, String value, Value next) {
    if (value.endsWith(";")) {
      return SecretNames.isCookie(name);
    }
    boolean isParameter = value.endsWith(",") && SecretNames.endsIn(name, "authorization");
    return isParameter
        || (SecretValues.isScheme(value)
            && (SecretNames.isSecret(name) || SecretNames.isAuth(name))
            && next instanceof Text text
            && (text.value().isEmpty() || text.value().equals("=") || text.value().endsWith(",")));
  }

  /** Text that has been overwritten is gone too, unless the new value still shows it. */
  private static boolean isGone(Value before, Value after) {
    return after == MISSING
        || (before instanceof Text old
            && !JsonWriter.display(after)
                .toLowerCase(Locale.ROOT)
                .contains(old.value().toLowerCase(Locale.ROOT)));
  }

  private static boolean mayBeGone(Fields all, int slot, Fields rest) {
    return !rest.has(all.name(slot)) || rest.isAssigned(all.name(slot));
  }

  /** Spares most lines the search of their text. */
  private static boolean mayHaveRemains(Fields all, Fields rest) {
    for (int slot = 0; slot < all.slots(); slot++) {
      if (all.isPresent(slot) && mayBeGone(all, slot, rest)) {
        Value value = all.value(slot);
        Value next = slot + 1 < all.slots() ? all.value(slot + 1) : value;
        if (value instanceof Items
            || BareWords.isBare(next)
            || (value instanceof Text text && goesOn(all.name(slot), text.value(), next))) {
          return true;
        }
      }
    }
    return false;
  }
}
