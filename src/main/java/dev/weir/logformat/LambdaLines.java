package dev.weir.logformat;

import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds Lambda's own line behind the time and the stream's name that {@code aws logs tail} adds.
 */
final class LambdaLines {
  /** As in {@code 2025/03/04/[$LATEST]3f9c…}, where a function's name may precede the version. */
  static final String STREAM = "\\d{4}/\\d\\d/\\d\\d/[\\w-]{0,64}+\\[[$\\w]{1,16}+]\\p{XDigit}{32}";

  private static final Pattern STREAM_NAME = Pattern.compile(STREAM);
  private static final int LONGEST_STREAM = 130;
  private static final List<String> REPORTS = List.of("REPORT RequestId: ", "INIT_REPORT ");

  private LambdaLines() {}

  static boolean isReport(String text) {
    return REPORTS.stream().anyMatch(text::startsWith);
  }

  /**
   * The record that stands behind this time, or null.
   *
   * @param definitions reads the line once the opening is off
   */
  static @Nullable Parsed behind(Timestamp time, byte[] text, int from, Parser definitions) {
    int start = time.end() + 1;
    String stream = null;
    if (Bytes.peek(text, start + "2025".length()) == '/') {
      int end = Bytes.findBlank(text, start, Math.min(text.length, start + LONGEST_STREAM));
      stream = Bytes.decode(text, start, end);
      if (!STREAM_NAME.matcher(stream).matches()) {
        return null;
      }
      start = end + 1;
    } else if (!startsReport(text, start)) {
      return null;
    }
    Parsed record = start < text.length ? definitions.parse(text, start) : null;
    if (record == null || record.match == null || !record.match.standsAlone()) {
      return null;
    }
    record.wrapper = new Parsed.Wrapper(stream, null, Bytes.decode(text, from, time.end()));
    return record;
  }

  private static boolean startsReport(byte[] text, int start) {
    for (String report : REPORTS) {
      if (Bytes.startsWith(text, start, report)) {
        return true;
      }
    }
    return false;
  }
}
