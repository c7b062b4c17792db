package dev.weir.parse;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Fields;
import dev.weir.event.Numbers;
import dev.weir.event.Shape;
import dev.weir.event.Value;
import dev.weir.text.Bytes;
import dev.weir.text.TextPattern;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The named groups of a pattern. */
final class RegexParser implements Parser {
  private final TextPattern pattern;
  private final Shape shape;

  RegexParser(TextPattern pattern) {
    this.pattern = pattern;
    this.shape =
        Shape.of(
            pattern.groupNames().stream()
                .filter(name -> !name.isEmpty())
                .distinct()
                .toArray(String[]::new));
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    String[] groups;
    try {
      groups = pattern.groupsIn(Bytes.decode(text, from, text.length));
    } catch (TextPattern.TooComplex reportedAsUnparsed) {
      return null;
    }
    if (groups == null) {
      return null;
    }
    Value[] values = new Value[shape.size()];
    Arrays.fill(values, MISSING);
    for (int i = 0; i < groups.length; i++) {
      int slot = shape.slotOf(pattern.groupNames().get(i));
      if (slot >= 0 && groups[i] != null) {
        values[slot] = Numbers.infer(groups[i]);
      }
    }
    return new Parsed(Parsed.Kind.FIELDS, new Fields(shape, values));
  }
}
