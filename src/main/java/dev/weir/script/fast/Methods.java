package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.function.Arguments;
import dev.weir.function.BadCall;
import dev.weir.function.TimeMethod;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** The methods of strings, arrays, numbers and times that the Java evaluator supports. */
final class Methods {
  /** A method, given its receiver and arguments. */
  interface Method {
    Value call(Value self, Value[] arguments, Attempt attempt);
  }

  private static final int MOST_FIXED_DIGITS = 20;

  private Methods() {}

  /** Throws Deoptimize if the method is not supported with this number of arguments. */
  static Method named(String name, int count, ZoneId zone) {
    return switch (name + "/" + count) {
      case "includes/1" ->
          (self, args, attempt) ->
              Bool.of(
                  self instanceof Items items
                      ? indexOf(items, args[0]) >= 0
                      : text(self).contains(Coercions.toText(args[0])));
      case "indexOf/1" ->
          (self, args, attempt) ->
              new Num(
                  self instanceof Items items
                      ? indexOf(items, args[0])
                      : text(self).indexOf(Coercions.toText(args[0])));
      case "lastIndexOf/1" ->
          (self, args, attempt) -> new Num(text(self).lastIndexOf(Coercions.toText(args[0])));
      case "startsWith/1" ->
          (self, args, attempt) -> Bool.of(text(self).startsWith(Coercions.toText(args[0])));
      case "endsWith/1" ->
          (self, args, attempt) -> Bool.of(text(self).endsWith(Coercions.toText(args[0])));
      case "toLowerCase/0" ->
          (self, args, attempt) -> new Text(ascii(self).toLowerCase(Locale.ROOT));
      case "toUpperCase/0" ->
          (self, args, attempt) -> new Text(ascii(self).toUpperCase(Locale.ROOT));
      case "trim/0" -> (self, args, attempt) -> new Text(ascii(self).strip());
      case "slice/1", "slice/2" -> (self, args, attempt) -> slice(text(self), args);
      case "substring/1", "substring/2" -> (self, args, attempt) -> substring(text(self), args);
      case "at/1" -> (self, args, attempt) -> at(self, Coercions.toIndex(args[0]));
      case "split/1" -> (self, args, attempt) -> split(text(self), text(args[0]), attempt);
      case "join/0" -> (self, args, attempt) -> join(self, ",");
      case "join/1" -> (self, args, attempt) -> join(self, text(args[0]));
      case "replace/2" ->
          (self, args, attempt) -> replace(text(self), text(args[0]), text(args[1]), false);
      case "replaceAll/2" ->
          (self, args, attempt) -> replace(text(self), text(args[0]), text(args[1]), true);
      case "toFixed/1" -> (self, args, attempt) -> toFixed(self, Coercions.toIndex(args[0]));
      case "to_string/0", "toString/0" -> (self, args, attempt) -> new Text(Coercions.toText(self));
      default -> timeMethod(name, zone);
    };
  }

  private static Method timeMethod(String name, ZoneId zone) {
    TimeMethod method =
        Arrays.stream(TimeMethod.values())
            .filter(each -> each.toString().equals(name))
            .findAny()
            .orElseThrow(Deoptimize::new);
    return (self, args, attempt) -> {
      try {
        if (self instanceof DateTime time) {
          return method.apply(time, new Arguments(name, args, zone));
        }
      } catch (BadCall explainedByGraal) {
        throw new Deoptimize();
      }
      throw new Deoptimize();
    };
  }

  private static String text(Value value) {
    return Members.name(value);
  }

  private static String ascii(Value value) {
    if (!Coercions.isPlainAscii(text(value))) {
      throw new Deoptimize();
    }
    return text(value);
  }

  /**
   * Serves both {@code includes} and {@code indexOf}, so it deoptimizes on NaN and holes, where
   * they differ.
   */
  private static int indexOf(Items items, Value wanted) {
    if (wanted instanceof Num number && Double.isNaN(number.value())) {
      throw new Deoptimize();
    }
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i) == MISSING) {
        throw new Deoptimize();
      }
      if (Operators.strictlyEqual(Coercions.seen(items.get(i)), wanted)) {
        return i;
      }
    }
    return -1;
  }

  private static Value slice(String text, Value[] args) {
    int from = fromEitherEnd(Coercions.toIndex(args[0]), text.length());
    int to =
        args.length < 2 || args[1] == MISSING
            ? text.length()
            : fromEitherEnd(Coercions.toIndex(args[1]), text.length());
    return new Text(text.substring(from, Math.max(from, to)));
  }

  private static int fromEitherEnd(int index, int length) {
    return index < 0 ? Math.max(0, length + index) : Math.min(index, length);
  }

  private static Value substring(String text, Value[] args) {
    int from = Math.max(0, Math.min(Coercions.toIndex(args[0]), text.length()));
    int to =
        args.length < 2 || args[1] == MISSING
            ? text.length()
            : Math.max(0, Math.min(Coercions.toIndex(args[1]), text.length()));
    return new Text(text.substring(Math.min(from, to), Math.max(from, to)));
  }

  private static Value at(Value self, int index) {
    int length = self instanceof Items items ? items.size() : text(self).length();
    int place = index < 0 ? length + index : index;
    return place < 0 || place >= length ? MISSING : Members.get(self, new Num(place));
  }

  private static Value split(String text, String separator, Attempt attempt) {
    if (separator.isEmpty()) {
      throw new Deoptimize();
    }
    List<Value> parts = new ArrayList<>();
    int from = 0;
    for (int at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, from)) {
      parts.add(new Text(text.substring(from, at)));
      from = at + separator.length();
    }
    parts.add(new Text(text.substring(from)));
    attempt.hasMadeContainer = true;
    return new Items(parts);
  }

  /** One of the parts that {@code split} would give. */
  static Value part(String text, String separator, int index) {
    int from = 0;
    for (int part = 0; part < index; part++) {
      int at = text.indexOf(separator, from);
      if (at < 0) {
        return MISSING;
      }
      from = at + separator.length();
    }
    int end = text.indexOf(separator, from);
    return new Text(text.substring(from, end < 0 ? text.length() : end));
  }

  private static Value join(Value self, String separator) {
    if (!(self instanceof Items items)) {
      throw new Deoptimize();
    }
    StringJoiner joined = new StringJoiner(separator);
    items.forEach(
        item -> joined.add(item.isAbsent() ? "" : Coercions.toText(Coercions.seen(item))));
    return new Text(joined.toString());
  }

  private static Value replace(String text, String old, String fresh, boolean everywhere) {
    if (old.isEmpty() || fresh.indexOf('$') >= 0) {
      throw new Deoptimize();
    }
    int at = text.indexOf(old);
    if (at < 0) {
      return new Text(text);
    }
    if (everywhere) {
      return new Text(text.replace(old, fresh));
    }
    return new Text(text.substring(0, at) + fresh + text.substring(at + old.length()));
  }

  private static Value toFixed(Value self, int digits) {
    if (!(self instanceof Num number && Math.abs(number.value()) < 1e21)
        || digits < 0
        || digits > MOST_FIXED_DIGITS) {
      throw new Deoptimize();
    }
    return new Text(
        (number.value() < 0 ? "-" : "")
            + new BigDecimal(Math.abs(number.value()))
                .setScale(digits, RoundingMode.HALF_UP)
                .toPlainString());
  }
}
