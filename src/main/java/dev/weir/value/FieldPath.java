package dev.weir.value;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.Bytes;

/** {@code a.b}: the field of that name if there is one, else {@code b} inside {@code a}. */
public record FieldPath(String text) {
  private static final String META = "meta.";

  public Value in(Value container) {
    return find(container, text);
  }

  public boolean isMeta() {
    return text.startsWith(META);
  }

  /** The {@code ts} of {@code meta.ts}. */
  public String metaName() {
    return text.substring(META.length());
  }

  /**
   * Removes the field that {@link #in} would find. Nested objects on the way are replaced by
   * copies.
   */
  public void removeFrom(Fields fields) {
    change(fields, text, MISSING);
  }

  /** Replaces the field that {@link #in} would find, or else adds one of this name. */
  public void set(Fields fields, Value value) {
    if (in(fields) == MISSING) {
      fields.put(text, value);
    } else {
      change(fields, text, value);
    }
  }

  private static Value find(Value container, String path) {
    Value value = member(container, path);
    if (value != MISSING) {
      return value;
    }
    for (int dot = path.indexOf('.');
        dot >= 0 && value == MISSING;
        dot = path.indexOf('.', dot + 1)) {
      Value inner = member(container, path.substring(0, dot));
      if (inner != MISSING) {
        value = find(inner, path.substring(dot + 1));
      }
    }
    return value;
  }

  private static void change(Value container, String path, Value value) {
    if (member(container, path) != MISSING) {
      replace(container, path, value);
      return;
    }
    for (int dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
      Value inner = member(container, path.substring(0, dot));
      if (find(inner, path.substring(dot + 1)) != MISSING) {
        Value copy = inner.copy();
        change(copy, path.substring(dot + 1), value);
        replace(container, path.substring(0, dot), copy);
        return;
      }
    }
  }

  private static Value member(Value container, String name) {
    if (container instanceof Fields fields) {
      return fields.get(name);
    }
    return container instanceof Items items ? items.get(index(name)) : MISSING;
  }

  private static void replace(Value container, String name, Value value) {
    if (container instanceof Fields fields) {
      fields.put(name, value);
    } else if (container instanceof Items items) {
      items.set(index(name), value);
    }
  }

  private static int index(String name) {
    boolean digits = !name.isEmpty() && name.length() < 10 && name.chars().allMatch(Bytes::isDigit);
    return digits ? Integer.parseInt(name) : -1;
  }

  // A record's own equals takes 10 ms to set up, which is a tenth of a short run.
  @Override
  public boolean equals(Object other) {
    return other instanceof FieldPath that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
