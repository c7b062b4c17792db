package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the record that a logger wrote behind a line of progress which was not ended, so that the
 * whole reads as plain text. Any thread may ask.
 */
public final class BuriedRecords {
  private static final Pattern START =
      Pattern.compile("\\{\"|\\b(?:level|lvl|ts|time)=\\S++ \\w++=");

  private static final ThreadLocal<RecordParser> LOGFMT =
      ThreadLocal.withInitial(() -> LogFormats.LOGFMT.newParser(null));

  private BuriedRecords() {}

  /** The JSON or logfmt record that ends the line, or null. */
  public static @Nullable Parsed in(String line) {
    if (!line.endsWith("}") && line.indexOf('=') < 0) {
      return null;
    }
    Matcher start = START.matcher(line);
    if (!start.find()) {
      return null;
    }
    RecordParser parser = line.charAt(start.start()) == '{' ? InnerLevels.JSON.get() : LOGFMT.get();
    Parsed record = parser.parse(line.substring(start.start()).getBytes(UTF_8));
    return record.found() == null ? null : record;
  }
}
