package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import dev.weir.value.Bool;
import dev.weir.value.Items;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * How a format writes its values.
 *
 * @param absent the texts that stand for no value
 * @param escapes the characters that may follow a backslash
 * @param keepsPoint whether {@code 2.000} keeps its spelling, since a duration's unit depends on it
 */
record ValueSyntax(List<String> absent, String escapes, boolean keepsPoint) {
  ValueSyntax {
    absent = absent.stream().map(Bytes::asChars).toList();
  }

  boolean isAbsent(FieldType type, byte[] text, int from, int to) {
    for (String mark : absent) {
      if (mark.length() == to - from && Bytes.startsWith(text, from, mark)) {
        return true;
      }
    }
    return (type == FieldType.NUMBER || type == FieldType.TIMER)
        && to > from
        && text[from] == '-'
        && (type == FieldType.TIMER || to == from + 1);
  }

  Value decode(FieldType type, byte[] text, int from, int to) {
    return switch (type) {
      case ANY, VALUES -> inferred(text, from, to);
      case NUMBER, TIMER -> number(text, from, to);
      case BOOLEAN -> truth(text, from, to);
      case LIST -> list(text, from, to);
      case PERCENT_ENCODED -> new Text(Escapes.percents(text, from, to));
      case PLUS_ENCODED -> new Text(Bytes.decode(text, from, to).replace('+', ' '));
      default -> text(text, from, to);
    };
  }

  private Text text(byte[] text, int from, int to) {
    return new Text(Escapes.backslashes(text, from, to, escapes));
  }

  private Value inferred(byte[] text, int from, int to) {
    return Bytes.find(text, from, to, '\\') < to
        ? text(text, from, to)
        : Numbers.infer(text, from, to);
  }

  /** Unlike a guess, this takes {@code +5} and {@code 007} for numbers. */
  private Value number(byte[] text, int from, int to) {
    Value guess = Numbers.infer(text, from, to);
    Value number = Numbers.numeric(guess);

    return number == null || (keepsPoint && guess.isNumber()) ? guess : Numbers.unspelled(number);
  }

  private Value truth(byte[] text, int from, int to) {
    return switch (Bytes.decode(text, from, to)) {
      case "T", "true", "True", "TRUE", "yes", "Yes", "1" -> Bool.TRUE;
      case "F", "false", "False", "FALSE", "no", "No", "0" -> Bool.FALSE;
      default -> text(text, from, to);
    };
  }

  private Value list(byte[] text, int from, int to) {
    List<Value> items = new ArrayList<>();
    for (int at = from; at < to; ) {
      int comma = Bytes.find(text, at, to, ',');
      items.add(text(text, Math.min(Bytes.skipBlanks(text, at), comma), comma));
      at = comma + 1;
    }
    return new Items(items);
  }
}
