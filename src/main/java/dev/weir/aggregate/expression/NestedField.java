package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An argument such as {@code user.id} or {@code items[0].size}, which is read as {@code --by} reads
 * it. So it is missing where {@code user} is, and it finds a field with a dot in its name.
 *
 * @param owner the path without its last step
 * @param step the name or position that the path ends with
 */
record NestedField(FieldPath path, FieldPath owner, Value step) {
  /** Null if the script is anything else. */
  static @Nullable NestedField of(Script script) {
    Node node = script.body();
    String owner = node.isAccess() ? pathOf(node.child(0), script) : null;
    Value step = stepOf(node);
    return owner == null || step == MISSING
        ? null
        : new NestedField(new FieldPath(owner + "." + step), new FieldPath(owner), step);
  }

  Value in(Fields fields) {
    Value value = path.in(fields);
    if (value != MISSING) {
      return Numbers.unspelled(value);
    }
    // JavaScript gives text and arrays a length, and text its characters.
    Value whole = owner.in(fields);
    boolean isLength = step.toString().equals("length");
    if (isLength && whole instanceof Items items) {
      return new Num(items.size());
    }
    if (isLength && whole instanceof Text text) {
      return new Num(text.value().length());
    }
    return whole instanceof Text text
            && step instanceof Num at
            && at.value() < text.value().length()
        ? new Text(String.valueOf(text.value().charAt((int) at.value())))
        : MISSING;
  }

  private static @Nullable String pathOf(Node node, Script script) {
    List<String> names = script.analysis().pathOf(node);
    if (names != null) {
      // The name line may stand for the input text, which is no field.
      return names.isEmpty() || names.get(0).equals("line") ? null : String.join(".", names);
    }
    String owner = stepOf(node) == MISSING ? null : pathOf(node.child(0), script);
    return owner == null ? null : owner + "." + stepOf(node);
  }

  private static Value stepOf(Node node) {
    String property = node.property();
    if (property != null) {
      return new Text(property);
    }
    return node.kind() == Node.Kind.INDEX
            && node.child(1).literal() instanceof Num position
            && position.isExactInteger()
        ? position
        : MISSING;
  }
}
