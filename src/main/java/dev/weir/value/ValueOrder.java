package dev.weir.value;

import java.math.BigDecimal;

/** One order over all values: numbers, times, text, booleans, arrays, objects, then none. */
public final class ValueOrder {

  private ValueOrder() {}

  public static int compare(Value a, Value b) {
    if (a instanceof Text x && b instanceof Text y) {
      return x.value().compareTo(y.value());
    }
    if (a instanceof Num x && b instanceof Num y) {
      return x.compare(y);
    }
    if (rank(a) != rank(b)) {
      return Integer.compare(rank(a), rank(b));
    }
    if (a instanceof DateTime x && b instanceof DateTime y) {
      return x.instant().compareTo(y.instant());
    }
    if (a instanceof Bool x && b instanceof Bool y) {
      return x.compareTo(y);
    }
    if (a instanceof Items x && b instanceof Items y) {
      return compareItems(x, y);
    }
    if (a instanceof Fields x && b instanceof Fields y) {
      return compareItems(pairs(x), pairs(y));
    }
    return a.isAbsent() ? 0 : compareWithBigInt(a, b);
  }

  private static int compareWithBigInt(Value a, Value b) {
    if (a instanceof BigInt x && b instanceof BigInt y) {
      return x.value().compareTo(y.value());
    }
    if (a instanceof Num x && b instanceof BigInt y) {
      int order =
          Double.isFinite(x.value())
              ? new BigDecimal(x.value()).compareTo(new BigDecimal(y.value()))
              : Double.compare(x.value(), 0);
      return order == 0 ? -1 : order;
    }
    return -compareWithBigInt(b, a);
  }

  private static int compareItems(Items a, Items b) {
    int order = 0;
    for (int i = 0; i < Math.min(a.size(), b.size()) && order == 0; i++) {
      order = compare(a.get(i), b.get(i));
    }
    return order == 0 ? Integer.compare(a.size(), b.size()) : order;
  }

  private static Items pairs(Fields fields) {
    Items pairs = Items.of();
    fields.sorted().forEach((name, value) -> pairs.add(Items.of(new Text(name), value)));
    return pairs;
  }

  static int rank(Value value) {
    if (value.isNumber()) {
      return 0;
    }
    if (value instanceof DateTime) {
      return 1;
    }
    if (value instanceof Text) {
      return 2;
    }
    if (value instanceof Bool) {
      return 3;
    }
    if (value instanceof Items) {
      return 4;
    }
    return value instanceof Fields ? 5 : 6;
  }
}
