package dev.weir.aggregate.expression;

import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import org.jspecify.annotations.Nullable;

/**
 * One of the values that events are grouped by. With neither a field nor a script, it is the
 * pattern of the message.
 *
 * @param name what rows call it
 */
public record KeyPart(String name, @Nullable FieldPath field, @Nullable Script script) {
  public static final KeyPart PATTERN = new KeyPart("pattern", null, null);

  public static KeyPart of(FieldPath field) {
    return new KeyPart(field.text(), field, null);
  }

  public boolean isPattern() {
    return field == null && script == null;
  }
}
