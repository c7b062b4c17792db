package dev.weir.script.syntax;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The places where a script reads a field as text, or compares it with text such as "1.10". Where
 * weir only guessed that the field is a number, it stands there as the log wrote it.
 */
public final class TextReads {
  private static final Pattern DECIMAL = Pattern.compile("\\d++\\.\\d++");

  private final Map<Node, FieldPath> fields = new HashMap<>();
  private final Globals globals;

  TextReads(Script script, Globals globals) {
    this.globals = globals;
    script
        .body()
        .walk(
            node -> {
              Node operand = textOperandOf(node);
              FieldPath field = operand == null ? null : script.fieldOf(operand);
              if (field != null) {
                fields.put(operand, field);
              }
            });
  }

  /** The field that the node reads as text, or null. */
  public @Nullable FieldPath fieldAt(Node node) {
    return fields.get(node);
  }

  /** The text of a field's value if it is a guessed number, or else null. */
  public static @Nullable Text asWritten(Value value, @Nullable Event event) {
    // Only an unusual spelling is kept with the number, so for any other the event must tell.
    return value instanceof Num number
            && (number.guessed()
                || (event != null && event.form() == Form.PARSED && !"json".equals(event.format())))
        ? new Text(number.toString())
        : null;
  }

  private @Nullable Node textOperandOf(Node node) {
    if (node.is(Node.Kind.BINARY, "==") || node.is(Node.Kind.BINARY, "!=")) {
      if (isDecimalText(node.child(0))) {
        return node.child(1);
      }
      return isDecimalText(node.child(1)) ? node.child(0) : null;
    }
    if (node.kind() != Node.Kind.CALL || node.arguments().isEmpty()) {
      return null;
    }
    Node callee = node.child(0);
    boolean isTest =
        callee.is(Node.Kind.MEMBER, "test") && callee.child(0).kind() == Node.Kind.REGEX;
    return isTest || node.isCallOf("String") || node.isCallOf("match_regex") ? node.child(1) : null;
  }

  private boolean isDecimalText(Node node) {
    return globals.valueOf(node) instanceof Text text && DECIMAL.matcher(text.value()).matches();
  }
}
