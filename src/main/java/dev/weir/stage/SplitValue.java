package dev.weir.stage;

import dev.weir.value.Items;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * How one value came in two forms, which keys and {@code distinct} count apart.
 *
 * @param forms completes "it came both …"
 * @param joining an expression that gives both the same form, with %1$s for the field
 */
record SplitValue(String forms, String joining) {
  /** What the forms of one value have in common. */
  static String plain(Value value) {
    String text = withoutRepeats(value).toString().strip();
    // pandas writes whole numbers so, in a column that has an empty cell.
    return value.isNumber() && text.endsWith(".0")
        ? text.substring(0, text.length() - ".0".length())
        : text;
  }

  /** For two values that are the same in their {@link #plain} form; null if they are not split. */
  static @Nullable SplitValue of(Value one, Value other) {
    if (one.isContainer() != other.isContainer()) {
      return withoutRepeats(one).isContainer() || withoutRepeats(other).isContainer()
          ? null
          : new SplitValue("alone and in an array, as a repeated key gives", "[%1$s].flat()[0]");
    }
    if (one.isNumber() && other.isNumber()) {
      return one.equals(other) ? null : new SplitValue("with and without .0", "Number(%1$s)");
    }
    if (one instanceof Text && other instanceof Text) {
      return one.equals(other)
          ? null
          : new SplitValue("with and without blanks around it", "%1$s?.trim()");
    }
    return (one instanceof Text || other instanceof Text) && Numbers.numeric(one) != null
        ? new SplitValue("as a number and as text", "%1$s?.toString()")
        : null;
  }

  private static Value withoutRepeats(Value value) {
    if (!(value instanceof Items items) || items.size() == 0) {
      return value;
    }
    for (Value item : items) {
      if (!item.equals(items.get(0))) {
        return value;
      }
    }
    return items.get(0);
  }
}
