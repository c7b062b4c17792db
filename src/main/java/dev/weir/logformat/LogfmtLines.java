package dev.weir.logformat;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.value.FieldIndexer;
import dev.weir.value.LineIndex;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Indexes lines that hold nothing but two or more pairs, each with a plain name of its own. What it
 * declines is left to {@link LogfmtParser}.
 */
final class LogfmtLines extends LineIndex {
  private static final int MOST_KINDS = 4096;
  private static final ByteSet NAME_MARKS = ByteSet.of("_.-@/");

  /**
   * A name is kept with its {@code =}, so that it cannot be taken for the start of a longer one.
   */
  private final FieldIndexer names =
      new FieldIndexer((text, from, to) -> new Text(Bytes.decode(text, from, to - 1)));

  private final Map<Shape, Integer> kindsByShape = new HashMap<>();
  private @Nullable Shape lastShape;
  private int lastKind;

  @Override
  public int add(int from, int limit) {
    byte[] text = bytes;
    names.clear();
    int at = from;
    for (int field = 0; field < MOST_FIELDS; field++) {
      int value = names.skipExpectedName(text, at);
      if (value < 0) {
        value = field == 0 && RefiningParser.mayBeAudit(text, at) ? -1 : afterName(text, at);
      }
      int end = value < 0 ? -1 : endOfValue(text, value);
      if (end < 0 || (field == 0 && text[end - 1] == ',')) {
        return -1;
      }
      names.add(at, value, value, end);
      set(field, value, end);
      for (at = end; text[at] == ' '; ) {
        at++;
      }
      if (text[at] < ' ') {
        return field == 0 ? -1 : finishLine(from, at);
      }
    }
    return -1;
  }

  @Override
  public int reset(byte[] block, int length) {
    if (kindsByShape.size() > MOST_KINDS) {
      kindsByShape.clear();
      kinds.clear();
      lastShape = null;
    }
    return super.reset(block, length);
  }

  @Override
  public boolean namesOwnFields() {
    return true;
  }

  private int finishLine(int from, int end) {
    int next = afterLineEnd(end);
    Shape shape = next < 0 || mayEndObject(from, end) ? null : names.shapeWithoutRepeats(bytes);
    return shape == null ? -1 : finish(from, next, kindOf(shape), shape.size());
  }

  private int kindOf(Shape shape) {
    if (shape != lastShape) {
      lastKind =
          kindsByShape.computeIfAbsent(shape, added -> kinds.add(added, LogfmtParser.VALUES));
      lastShape = shape;
    }
    return lastKind;
  }

  private static int afterName(byte[] text, int from) {
    if (!Bytes.isLetter(text[from]) && text[from] != '_' && text[from] != '@') {
      return -1;
    }
    int at = from + 1;
    while (Bytes.isLetter(text[at]) || Bytes.isDigit(text[at]) || NAME_MARKS.has(text[at])) {
      at++;
    }
    return text[at] == '=' ? at + 1 : -1;
  }

  private static int endOfValue(byte[] text, int from) {
    if (text[from] != '"') {
      return text[from] == '\'' || LogfmtParser.startsJson(text, from)
          ? -1
          : Bytes.findInLine(text, from, ' ');
    }
    int close = from;
    do {
      close = Bytes.findInLine(text, close + 1, '"');
      if (close < 0 || text[close] != '"') {
        return -1;
      }
    } while (Bytes.isEscaped(text, from, close));
    return (text[close + 1] & 0xff) <= ' ' ? close + 1 : -1;
  }
}
