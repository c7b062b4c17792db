package dev.weir.redact;

import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the field that has a value with the field that has its name, as in {@code {"name": "token",
 * "value": "x"}}. Lists of headers and of variables are often written so.
 */
final class Labels {
  /** What validators and audit trails call the field that an entry is about. */
  private static final Set<String> SUBJECTS =
      Set.copyOf(
          Words.in(
              "field fieldname column columnname param path property propertyname loc setting attribute variable header option parameter displayname propertypath"));

  /** What they call the value that it had or was given. */
  private static final Set<String> SUBJECT_VALUES =
      Set.copyOf(Words.in("rejectedvalue invalidvalue attemptedvalue oldvalue newvalue"));

  private static final Set<String> SIDES_OF_CHANGE =
      Set.copyOf(Words.in("from to old new before after"));

  /** A shape remembers a result under the function that made it, so this is one object. */
  private static final Function<Shape, Map<String, List<String>>> BY_STEM = Labels::byStem;

  private Labels() {}

  /** The fields of the object that may hold the name of this one's value. */
  static List<String> of(String field, Fields object) {
    if (isSideOfChange(field)) {
      return List.of("field", "Field");
    }
    String stem = stemOfValue(field);
    return stem == null
        ? List.of()
        : object.shape().memoized(BY_STEM).getOrDefault(stem, List.of());
  }

  /** A validator may give a field's whole path, as a list. */
  static Value lastOf(Value label) {
    return label instanceof Items path ? path.get(path.size() - 1) : label;
  }

  private static Map<String, List<String>> byStem(Shape shape) {
    Map<String, List<String>> labels = new HashMap<>();
    Set<@Nullable String> ofValues = new HashSet<>();
    shape.names().forEach(name -> ofValues.add(stemOfValue(name)));
    for (String name : shape.names()) {
      String stem = name.equals("type") ? "" : stemOfLabel(name);
      if (stem != null) {
        for (String served : ofValues.contains(stem) ? List.of(stem) : stemsServedBy(stem)) {
          labels.computeIfAbsent(served, unused -> new ArrayList<>()).add(name);
        }
      }
    }
    return labels;
  }

  /**
   * An {@code OptionName} names the {@code OptionValue} beside it, and also a plain {@code Value}.
   */
  static List<String> stemsServedBy(String stemOfLabel) {
    return isSubject(stemOfLabel) ? List.of(stemOfLabel, "") : List.of(stemOfLabel);
  }

  /**
   * For the field with the name of a pair, such as {@code name} or {@code ParameterKey}, gives what
   * it shares with the field that has the value. Gives null for any other field.
   */
  static @Nullable String stemOfLabel(String field) {
    // XML that was turned into JSON has @Name beside #text.
    if (isSubject(field) || field.equals("@Name")) {
      return "";
    }
    String stem = stemBefore(field, "name");
    return stem == null ? stemBefore(field, "key") : stem;
  }

  /** As {@link #stemOfLabel}, for {@code value} or {@code ParameterValue}. */
  static @Nullable String stemOfValue(String field) {
    String stem = stemBefore(field, "value");
    return field.equals("input")
            || field.equals("#text")
            || (stem != null && isAmong(SUBJECT_VALUES, field))
        ? ""
        : stem;
  }

  /** Whether a number in this field may measure what the label names, as beside a {@code path}. */
  static boolean mayMeasure(String field, String label) {
    return (isSubject(label) || label.equals("type")) && !isSideOfChange(field);
  }

  private static boolean isSideOfChange(String field) {
    return SIDES_OF_CHANGE.contains(field.toLowerCase(Locale.ROOT));
  }

  private static boolean isSubject(String field) {
    return isAmong(SUBJECTS, field);
  }

  private static boolean isAmong(Set<String> names, String field) {
    return names.contains(field.replace("_", "").replace(" ", "").toLowerCase(Locale.ROOT));
  }

  private static @Nullable String stemBefore(String field, String word) {
    int start = field.length() - word.length();
    return field.regionMatches(true, start, word, 0, word.length())
        ? field.substring(0, start)
        : null;
  }
}
