package dev.weir.function;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Numbers;
import dev.weir.event.Value;
import dev.weir.json.JsonWriter;
import java.time.ZoneId;

/** The arguments of one call of a function, read as the types that it needs. */
public final class Arguments {
  private final String function;
  private final Value[] values;
  private final ZoneId zone;

  /**
   * @param zone the zone that times print in
   */
  public Arguments(String function, Value[] values, ZoneId zone) {
    this.function = function;
    this.values = values;
    this.zone = zone;
  }

  ZoneId zone() {
    return zone;
  }

  int count() {
    return values.length;
  }

  Value get(int index) {
    return index < values.length ? values[index] : MISSING;
  }

  boolean has(int index) {
    return !get(index).isAbsent();
  }

  /** Any value as text. */
  String text(int index) {
    return JsonWriter.display(get(index));
  }

  double number(int index) {
    Value number = Numbers.numeric(get(index));
    if (number == null) {
      throw bad("needs a number as argument " + (index + 1));
    }
    return Numbers.toDouble(number);
  }

  int whole(int index, int least, int most) {
    double number = number(index);
    if (number != Math.rint(number) || number < least || number > most) {
      throw bad(
          "needs a whole number from " + least + " to " + most + " as argument " + (index + 1));
    }
    return (int) number;
  }

  BadCall bad(String problem) {
    return new BadCall(function + "() " + problem);
  }
}
