package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the level of a record that stands whole within another's text. Any thread may ask. */
final class InnerLevels {
  private static final ThreadLocal<RecordParser> ANY =
      ThreadLocal.withInitial(() -> LogFormats.UNWRAPPED.newParser(null));
  static final ThreadLocal<RecordParser> JSON =
      ThreadLocal.withInitial(() -> LogFormats.JSON.newParser(null));

  /** Records within records are followed one step, so that no line can make the search deep. */
  private static final ThreadLocal<Boolean> IS_INSIDE = ThreadLocal.withInitial(() -> false);

  private InnerLevels() {}

  /**
   * The level that a message states, if it is worse than {@code info}; or null. Docker and systemd
   * send on as {@code info} all that a program prints.
   */
  static @Nullable Level ifWorseThanInfo(Value message) {
    if (message instanceof Text text && text.value().contains(": Failed with result '")) {
      // systemd itself calls a failed unit only a warning.
      return Level.ERROR;
    }
    Level own = message instanceof Text text ? ofLine(text.value()) : null;
    return own != null && own.compareTo(Level.INFO) > 0 ? own : null;
  }

  static @Nullable Level ofLine(String line) {
    if (IS_INSIDE.get()) {
      return null;
    }
    IS_INSIDE.set(true);
    try {
      byte[] text = line.stripTrailing().getBytes(UTF_8);
      Level stated = ANY.get().parse(text).impliedLevel();
      Crashes.Start crash =
          stated == null && !line.startsWith(" ") ? Crashes.startedBy(text, 0) : null;
      return crash == null ? stated : crash.level;
    } finally {
      IS_INSIDE.set(false);
    }
  }

  static @Nullable Level ofJson(byte[] text, int from) {
    return JSON.get().parse(Arrays.copyOfRange(text, from, text.length)).impliedLevel();
  }
}
