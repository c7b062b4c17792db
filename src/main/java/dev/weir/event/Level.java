package dev.weir.event;

import dev.weir.text.ColourCodes;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How serious an event is, whatever its log calls that. */
public enum Level {
  TRACE(
      "trace trace1 trace2 trace3 trace4 trace5 trace6 trace7 trace8 trc trce finest finer verbose vrb silly t v d2 d3 d4 d5"),
  DEBUG("debug dbg dbug debu fine config debug1 debug2 debug3 debug4 debug5 d d1"),
  INFO("info inf information informational notice note log success system http i n"),
  WARN("warn warning wrn w"),
  ERROR("error err erro eror severe fail exception e"),
  FATAL("fatal ftl fata crit critical crt alert emerg emergency panic dpanic pani pnc f c");

  /** What {@link #parseList} takes. */
  public static final String LIST_ADVICE =
      "takes trace, debug, info, warn, error and fatal, with commas between; warn+ is that level or worse";

  private static final Map<String, Level> BY_SPELLING = new HashMap<>();
  private static final String OTLP_PREFIX = "SEVERITY_NUMBER_";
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

  /** The level that an HTTP status implies. */
  public static Level ofStatus(Value status) {
    Value number = Numbers.numeric(status);
    double code = number == null ? 0 : Numbers.toDouble(number);
    if (code >= 500) {
      return ERROR;
    }
    // HAProxy writes -1 for a request that got no response.
    return code >= 400 || code < 0 ? WARN : INFO;
  }

  public static Set<String> spellings() {
    return Collections.unmodifiableSet(BY_SPELLING.keySet());
  }

  /** The levels of a list such as {@code debug,error+}, or null if it names something else. */
  public static @Nullable Set<Level> parseList(String list) {
    Set<Level> levels = EnumSet.noneOf(Level.class);
    for (String each : list.split(",", -1)) {
      String item = each.strip();
      boolean orWorse = item.endsWith("+");
      Level level = named(orWorse ? item.substring(0, item.length() - 1) : item);
      if (level == null) {
        return null;
      }
      levels.addAll(EnumSet.range(level, orWorse ? FATAL : level));
    }
    return levels;
  }

  /** The level that a value names in words, or null. */
  public static @Nullable Level spelledBy(Value value) {
    if (value instanceof Fields nested) {
      return nested.get("name") instanceof Text name ? named(name.value()) : null;
    }
    if (value instanceof Items repeated) {
      return worstOf(repeated);
    }
    if (!(value instanceof Text text)) {
      return null;
    }
    String whole = text.value();
    String word = whole.startsWith(OTLP_PREFIX) ? whole.substring(OTLP_PREFIX.length()) : whole;
    Level level = named(word);
    if (level != null) {
      return level;
    }
    // winston colours the word itself, even in JSON.
    if (word.startsWith("\u001b[") && word.length() <= 2 * LONGEST_SPELLING) {
      return named(ColourCodes.without(word));
    }
    // Go's slog writes the levels in between as INFO+2.
    int sign = Math.max(word.indexOf('+'), word.indexOf('-'));
    if (sign > 0 && Numbers.numeric(new Text(word.substring(sign))) != null) {
      return named(word.substring(0, sign));
    }
    // OpenTelemetry writes them as INFO2.
    int last = word.length() - 1;
    return last >= 4 && "234".indexOf(word.charAt(last)) >= 0
        ? named(word.substring(0, last))
        : null;
  }

  /** A logger may write the key twice, when a caller passes a level of its own. */
  private static @Nullable Level worstOf(Items words) {
    Level worst = null;
    for (Value word : words) {
      Level level = word instanceof Text ? spelledBy(word) : null;
      if (level != null && (worst == null || level.compareTo(worst) > 0)) {
        worst = level;
      }
    }
    return worst;
  }

  @Override
  public String toString() {
    return label;
  }

  /** As {@link #named}, but also for pino's numbers, which mean no other level anywhere. */
  public static @Nullable Level namedOrNumbered(String word) {
    return word.matches("[1-6]0") ? values()[word.charAt(0) - '1'] : named(word);
  }

  public static boolean isErrorOrWorse(@Nullable Level level) {
    return level != null && level.compareTo(ERROR) >= 0;
  }
}
