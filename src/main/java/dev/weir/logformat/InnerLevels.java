package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds the level of a record that stands whole within another's text. Any thread may ask. */
final class InnerLevels {
  private static final ThreadLocal<RecordParser> ANY =
      ThreadLocal.withInitial(() -> LogFormats.UNWRAPPED.newParser(null));
  private static final ThreadLocal<RecordParser> JSON =
      ThreadLocal.withInitial(() -> LogFormats.JSON.newParser(null));

  private InnerLevels() {}

  static @Nullable Level ofLine(String line) {
    return ANY.get().parse(line.stripTrailing().getBytes(UTF_8)).impliedLevel();
  }

  static @Nullable Level ofJson(byte[] text, int from) {
    return JSON.get().parse(Arrays.copyOfRange(text, from, text.length)).impliedLevel();
  }
}
