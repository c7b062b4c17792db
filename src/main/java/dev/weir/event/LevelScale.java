package dev.weir.event;

import static dev.weir.event.Level.DEBUG;
import static dev.weir.event.Level.ERROR;
import static dev.weir.event.Level.FATAL;
import static dev.weir.event.Level.INFO;
import static dev.weir.event.Level.TRACE;
import static dev.weir.event.Level.WARN;

import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Value;
import org.jspecify.annotations.Nullable;

/** What a level means when a log writes it as a number. */
public enum LevelScale {
  /** The scales of syslog, pino and Monolog, which do not overlap. */
  USUAL(FATAL, FATAL, FATAL, ERROR, WARN, INFO, INFO, DEBUG),
  /** As in syslog, but the level that the message implies outranks {@code info}. */
  JOURNAL(FATAL, FATAL, FATAL, ERROR, WARN, INFO, INFO, DEBUG),
  WINDOWS(INFO, FATAL, ERROR, WARN, INFO, TRACE),
  NEXTCLOUD(DEBUG, INFO, WARN, ERROR, FATAL),
  ESLINT(INFO, WARN, ERROR),
  /** How verbose a message is, in Go's logr and in Kubernetes. */
  LOGR(INFO, DEBUG, DEBUG, DEBUG, DEBUG, TRACE, TRACE, TRACE, TRACE, TRACE),
  PYTHON,
  OPEN_TELEMETRY;

  private static final Level[] LEVELS = Level.values();

  @SuppressWarnings("ImmutableEnumChecker") // Never written to.
  private final Level[] fromZero;

  LevelScale(Level... fromZero) {
    this.fromZero = fromZero;
  }

  /** The level that a field's value stands for, as a word or as a number; or null. */
  @Nullable Level levelOf(FieldPath field, Value value) {
    Level spelled = Level.spelledBy(value);
    if (spelled != null) {
      return spelled;
    }
    return Numbers.numeric(value) instanceof Num number
            && number.isExactInteger()
            && number.value() >= 0
            && number.value() < 1000
        ? forField(field.text()).numbered((int) number.value())
        : null;
  }

  /** Some names tell their scale in any log. */
  private LevelScale forField(String name) {
    if (endsWith(name, "levelno") || endsWith(name, "level_number")) {
      return PYTHON;
    }
    return endsWith(name, "number") ? OPEN_TELEMETRY : this;
  }

  private static boolean endsWith(String name, String ending) {
    return name.regionMatches(true, name.length() - ending.length(), ending, 0, ending.length());
  }

  private @Nullable Level numbered(int number) {
    if (number < fromZero.length) {
      return fromZero[number];
    }
    if (this == OPEN_TELEMETRY) {
      return number >= 1 && number <= 24 ? LEVELS[(number - 1) / 4] : null;
    }
    if (this == PYTHON) {
      return number == 0 ? null : LEVELS[Math.min(number / 10, 5)];
    }
    if (number < 100) {
      return number >= 10 && number < 70 ? LEVELS[number / 10 - 1] : null; // pino, bunyan
    }
    // Monolog. Google Cloud's numbers differ, and it always writes the name.
    return number % 50 == 0 && number <= 600 ? LEVELS[Math.min(number / 100, 5)] : null;
  }
}
