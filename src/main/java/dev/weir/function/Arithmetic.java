package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.Quantiles;
import dev.weir.text.Bars;
import dev.weir.text.Words;
import dev.weir.time.Durations;
import dev.weir.value.BigInt;
import dev.weir.value.Decimals;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.RoundingMode;
import java.util.Arrays;

/** The functions on numbers. */
final class Arithmetic {
  private Arithmetic() {}

  /** Rounds the printed digits rather than the binary value, so that 1.005 rounds up to 1.01. */
  static Value round(Arguments arguments) {
    int digits = arguments.has(1) ? arguments.whole(1, -308, 308) : 0;
    Value number = Numbers.numeric(arguments.get(0));
    if (number instanceof BigInt big) {
      return Numbers.of(Decimals.of(big).setScale(digits, RoundingMode.HALF_UP).toBigInteger());
    }
    if (!(number instanceof Num x) || !Double.isFinite(x.value())) {
      return number == null ? MISSING : number;
    }
    return new Num(Decimals.of(x).setScale(digits, RoundingMode.HALF_UP).doubleValue());
  }

  static Value percentile(Arguments arguments) {
    double percent = arguments.number(1);
    if (percent < 0 || percent > 100) {
      throw arguments.bad("needs a number from 0 to 100 as argument 2");
    }
    Quantiles quantiles = new Quantiles();
    Arrays.stream(arguments.numbers(0)).filter(Double::isFinite).forEach(quantiles::addNumber);
    return quantiles.percentile(percent);
  }

  static Value humanBytes(Arguments arguments) {
    return Double.isFinite(arguments.numberOrNaN(0))
        ? new Text(Words.bytes(arguments.numberOrNaN(0)))
        : MISSING;
  }

  /** Longer durations are rounded to coarser units. */
  static Value humanDuration(Arguments arguments) {
    double millis = Math.abs(arguments.numberOrNaN(0));
    if (Double.isNaN(millis) || millis > (double) Num.MOST_EXACT) {
      return MISSING;
    }
    String text;
    if (millis > 0 && millis < 1) {
      text = Words.tenths(millis * 1000) + "µs";
    } else if (millis < 59_950) {
      text = millis < 999.95 ? Words.tenths(millis) + "ms" : Words.tenths(millis / 1000) + "s";
    } else {
      long unit = millis < Durations.DAY ? Durations.SECOND : Durations.MINUTE;
      text = Durations.format(Math.round(millis / (double) unit) * unit);
    }
    return new Text((arguments.numberOrNaN(0) < 0 ? "-" : "") + text);
  }

  static Value bar(Arguments arguments) {
    int width = arguments.has(2) ? arguments.whole(2, 1, 1000) : 20;
    return new Text(
        Bars.paddedBar(
            arguments.numberOrNaN(0) / (arguments.has(1) ? arguments.number(1) : 1), width));
  }

  static Value sparkline(Arguments arguments) {
    return new Text(Bars.sparkline(arguments.numbers(0)));
  }
}
