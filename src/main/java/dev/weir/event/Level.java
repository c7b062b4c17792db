package dev.weir.event;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How serious an event is, whatever its log calls that. */
public enum Level {
  TRACE("trace trc trce finest finer verbose vrb silly t v d2 d3 d4 d5"),
  DEBUG("debug dbg dbug debu fine config debug1 debug2 debug3 debug4 debug5 d d1"),
  INFO("info inf information informational notice note log success system http i n"),
  WARN("warn warning wrn w"),
  ERROR("error err erro eror severe fail exception e"),
  FATAL("fatal ftl fata crit critical crt alert emerg emergency panic dpanic pani f c");

  private static final Map<String, Level> BY_SPELLING = new HashMap<>();
  private static final Level[] BY_SYSLOG_SEVERITY = {
    FATAL, FATAL, FATAL, ERROR, WARN, INFO, INFO, DEBUG
  };
  private static final int LONGEST_SPELLING = 20;

  static {
    for (Level level : values()) {
      for (String spelling : level.spellings.split(" ", -1)) {
        BY_SPELLING.put(spelling, level);
        BY_SPELLING.put(spelling.toUpperCase(Locale.ROOT), level);
      }
    }
  }

  private final String spellings;
  private final String label = name().toLowerCase(Locale.ROOT);

  Level(String spellings) {
    this.spellings = spellings;
  }

  /** The level that a word names, in any letter case, or null. */
  public static @Nullable Level named(String word) {
    Level level = BY_SPELLING.get(word);
    return level != null || word.length() > LONGEST_SPELLING
        ? level
        : BY_SPELLING.get(word.strip().toLowerCase(Locale.ROOT));
  }

  /** The level that a field's value stands for, or null. */
  static @Nullable Level of(FieldPath field, Value value) {
    if (value instanceof Fields nested) {
      return nested.get("name") instanceof Text name ? named(name.value()) : null;
    }
    if (value instanceof Text text) {
      Level level = named(text.value());
      // Go's slog writes the levels in between as INFO+2.
      int step =
          level == null ? Math.max(text.value().indexOf('+'), text.value().indexOf('-')) : -1;
      if (step > 0 && Numbers.numeric(new Text(text.value().substring(step))) != null) {
        return named(text.value().substring(0, step));
      }
      // OpenTelemetry writes them as INFO2.
      if (level == null
          && text.value().length() > 4
          && "234".indexOf(text.value().charAt(text.value().length() - 1)) >= 0) {
        return named(text.value().substring(0, text.value().length() - 1));
      }
      if (level != null) {
        return level;
      }
    }
    return Numbers.numeric(value) instanceof Num number
            && number.isExactInteger()
            && number.value() >= 0
            && number.value() < 1000
        ? numbered(field.text(), (int) number.value())
        : null;
  }

  private static @Nullable Level numbered(String field, int number) {
    if (field.regionMatches(true, field.length() - 6, "number", 0, 6)) {
      return number >= 1 && number <= 24 ? values()[(number - 1) / 4] : null; // OpenTelemetry
    }
    if (number < BY_SYSLOG_SEVERITY.length) {
      return BY_SYSLOG_SEVERITY[number];
    }
    if (number < 100) {
      return number >= 10 && number < 70 ? values()[number / 10 - 1] : null; // pino, bunyan
    }
    if (number % 50 != 0) {
      return null;
    }
    // Monolog. Google Cloud's numbers differ, and it always writes the name.
    return number <= 600 ? values()[Math.min(number / 100, 5)] : null;
  }

  @Override
  public String toString() {
    return label;
  }
}
