package dev.weir.script;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.DateTime;
import dev.weir.event.Fields;
import dev.weir.event.Items;
import dev.weir.event.Num;
import dev.weir.event.Text;
import dev.weir.event.Value;
import java.util.Set;

/** Reading properties, for the subset. */
final class Members {
  private static final Set<String> INHERITED =
      Set.of(
          "constructor",
          "hasOwnProperty",
          "isPrototypeOf",
          "propertyIsEnumerable",
          "toLocaleString",
          "toString",
          "valueOf",
          "get_path",
          "keys");

  private Members() {}

  /** Whether an object that lacks this property may have it from its prototype. */
  static boolean isInherited(String name) {
    return name.startsWith("__") || INHERITED.contains(name);
  }

  static String name(Value key) {
    if (!(key instanceof Text text)) {
      throw new Doubt();
    }
    return text.value();
  }

  /** The base is not {@code undefined} or {@code null}. */
  static Value get(Value base, String name) {
    if (base instanceof Fields fields) {
      Value value = fields.get(name);
      if (value == MISSING && isInherited(name)) {
        throw new Doubt();
      }
      return Coercions.seen(value);
    }
    if (name.equals("length") && !(base instanceof DateTime)) {
      return base instanceof Text text
          ? new Num(text.value().length())
          : base instanceof Items items ? new Num(items.size()) : MISSING;
    }
    throw new Doubt();
  }

  static Value get(Value base, Value key) {
    if (!(key instanceof Num number
        && number.isExactInteger()
        && number.value() >= 0
        && number.value() < Integer.MAX_VALUE)) {
      return get(base, name(key));
    }
    int index = (int) number.value();
    if (base instanceof Text text) {
      return index < text.value().length()
          ? new Text(text.value().substring(index, index + 1))
          : MISSING;
    }
    if (base instanceof Items items) {
      return Coercions.seen(items.get(index));
    }
    throw new Doubt();
  }
}
