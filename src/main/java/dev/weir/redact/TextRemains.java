package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a removal by name leaves within the text of the fields that stay. */
final class TextRemains {
  /** A shorter value turns up in other text by chance. */
  private static final int SHORTEST = 4;

  /** More of one record's values are not searched for, which keeps the time linear. */
  private static final int MOST_SOUGHT = 20;

  private final TextMasker masker;

  /**
   * @param masker what it masks does not remain
   */
  TextRemains(TextMasker masker) {
    this.masker = masker;
  }

  /**
   * The field whose text has {@code name=…}, {@code <name>…} or {@code "name":…}, or null.
   *
   * @param harmless what a script has put in place of the values
   */
  @Nullable String holderOfPair(String name, Fields written, List<String> harmless) {
    return holder(written, text -> hasPair(text, name, harmless));
  }

  /**
   * The field whose text repeats a sensitive value that the pattern removes, or null.
   *
   * @param isNamedAgain whether the text may have the field's name, after which any value counts
   */
  @SuppressWarnings("ReferenceEquality") // Another object holds the fields as they were read.
  @Nullable String holderOfCopy(
      KeyPattern pattern, Fields before, Event record, Fields written, boolean isNamedAgain) {
    Map<String, String> nameByValue = new HashMap<>();
    pattern.forEachMatch(before, (name, value) -> gather(name, value, nameByValue));
    // The search decodes every value, so most records are ruled out by their text. An event that a
    // script has made cannot be, since its fields need not come from that text.
    boolean isNew = before == record.fields() && record.form() == Form.MADE;
    Mentions line = new Mentions(record, before);
    nameByValue
        .entrySet()
        .removeIf(
            entry ->
                !(isNamedAgain
                    || SensitiveNames.includes(entry.getValue())
                    || SensitiveValues.mayLookSensitive(entry.getKey())));
    nameByValue.keySet().removeIf(value -> !isNew && !line.mayHaveTwice(value));
    nameByValue.keySet().removeIf(value -> isRenamed(value, record.fields(), written));
    for (Map.Entry<String, String> removed : nameByValue.entrySet()) {
      String value = removed.getKey();
      String name = removed.getValue();
      Repeats repeats = Repeats.of(value);
      // Words such as a level or a service's name are repeated in messages all the time.
      String holder =
          holder(
              written,
              text ->
                  repeats.areIn(text)
                      && (isSensitive(name, value) || hasPair(text, name, List.of())));

      if (holder != null) {
        return holder;
      }
    }
    return null;
  }

  /** The column of an access log that has the addresses which a proxy passed on, or null. */
  @Nullable String holderOfForwarded(Fields written) {
    TextMasker addresses = new TextMasker(List.of(Sensitive.IP));
    for (String name : List.of("extra", "proxies")) {
      if (holds(written.get(name), text -> !addresses.hitsIn(text).isEmpty())) {
        return name;
      }
    }
    return null;
  }

  /** The field whose text has a value of the kind that {@code --redact} calls so, or null. */
  @Nullable String holderOfKind(String kindName, Fields written) {
    TextMasker kind =
        new TextMasker(
            Sensitive.NAMED.stream().filter(each -> each.toString().equals(kindName)).toList());
    // A URL's password and host look like an email address.
    TextMasker secrets =
        kindName.equals("email") ? new TextMasker(List.of(Sensitive.SECRET)) : TextMasker.NONE;
    return kind.isActive()
        ? holder(written, text -> !kind.hitsIn(secrets.mask(text)).isEmpty())
        : null;
  }

  private static boolean isSensitive(String name, String value) {
    return SensitiveNames.mayHideIfErased(name)
        && (SensitiveNames.includes(name) || SensitiveValues.looksSensitive(name, value))
        && SecretValues.isSecret(value)
        && !Removed.isCommon(value)
        && !SensitiveValues.isState(name, value);
  }

  private static boolean hasPair(String text, String name, List<String> harmless) {
    for (int at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + name.length())) {
      int nameEnd = at + name.length();
      int sign =
          text.startsWith(" = ", nameEnd)
              ? nameEnd + 1
              : Chars.skip(text, nameEnd, c -> Chars.isOneOf(c, "\"'\\"));
      boolean isElement =
          Chars.at(text, sign) == '>'
              && Chars.isOneOf(Chars.at(text, at - 1), "<:")
              && text.startsWith("</", Chars.skip(text, sign + 1, c -> c != '<' && c != '>'));
      boolean isPair =
          isElement
              || Chars.at(text, sign) == '='
              || (Chars.at(text, sign) == ':'
                  && (sign > nameEnd || isValueAfterColon(text, sign, name)));
      int start = Chars.skip(text, sign + 1, c -> Chars.isOneOf(c, "> \"'\\"));
      char first = Chars.at(text, start);
      if (isPair
          && !Chars.isWordPart(Chars.at(text, at - 1))
          && first > ' '
          && !Chars.isOneOf(first, "<*")
          && Stream.of("true", "false", "null").noneMatch(word -> text.startsWith(word, start))
          && harmless.stream().noneMatch(value -> text.startsWith(value, start))) {
        return true;
      }
    }
    return false;
  }

  /** After a name with no quotes, a colon may also go on with a sentence. */
  private static boolean isValueAfterColon(String text, int colon, String name) {
    int start = Chars.skip(text, colon + 1, Bytes::isBlank);
    return Chars.isOneOf(Chars.at(text, start), "\"'")
        || (SensitiveNames.includes(name)
            && !Prose.continuesAt(text, start, Chars.skip(text, start, Chars::isWordPart), name));
  }

  private static void gather(String name, Value value, Map<String, String> nameByValue) {
    if (value instanceof Fields fields) {
      fields.forEach((inner, part) -> gather(inner, part, nameByValue));
    } else if (value instanceof Items items) {
      items.forEach(item -> gather(name, item, nameByValue));
    } else if ((value instanceof Text || value.isNumber())
        && value.toString().length() >= SHORTEST
        && nameByValue.size() < MOST_SOUGHT) {
      nameByValue.put(value.toString(), name);
    }
  }

  /** A value that a script has put under another name is not meant to be gone. */
  private static boolean isRenamed(String value, Fields edited, Fields written) {
    return written.names().stream()
        .anyMatch(name -> edited.isAssigned(name) && written.get(name).toString().equals(value));
  }

  private @Nullable String holder(Fields fields, Predicate<String> test) {
    for (String name : fields.names()) {
      if (!masker.masksAllUnder(name) && holds(fields.get(name), test)) {
        return fields.get(name) instanceof Fields inner ? name + "." + holder(inner, test) : name;
      }
    }
    return null;
  }

  private boolean holds(Value value, Predicate<String> test) {
    if (value instanceof Fields fields) {
      return holder(fields, test) != null;
    }
    if (value instanceof Items items) {
      return IntStream.range(0, items.size()).anyMatch(index -> holds(items.get(index), test));
    }
    return value instanceof Text text
        && test.test(text.value())
        && test.test(masker.mask(text.value()));
  }
}
