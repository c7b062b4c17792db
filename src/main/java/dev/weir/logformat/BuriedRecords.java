package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.value.Fields;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the fields that stand in a line which was read as text. Any thread may ask. */
public final class BuriedRecords {
  private static final Pattern START =
      Pattern.compile("\\{\"|\\b(?:level|lvl|ts|time)=\\S++ \\w++=");

  private static final ThreadLocal<RecordParser> LOGFMT =
      ThreadLocal.withInitial(() -> LogFormats.LOGFMT.newParser(null));

  private static final ThreadLocal<RecordParser> SENTENCE =
      ThreadLocal.withInitial(() -> LogFormats.IN_FIELD.newParser(null));

  private BuriedRecords() {}

  /**
   * What {@code --parse} would find in the first line of a logger's message or below it, or null.
   */
  public static @Nullable Fields inMessage(String message) {
    Fields below = IndentedFields.in(message);
    if (!below.isEmpty()) {
      return below;
    }
    String line = message.lines().findFirst().orElse("");
    return mayHoldOne(line) || LambdaLines.isReport(line)
        ? SENTENCE.get().parse(line.getBytes(UTF_8)).found()
        : null;
  }

  /** The fields of one of Lambda's reports, if the message is one; or null. */
  public static @Nullable Fields reportIn(String message) {
    return LambdaLines.isReport(message) ? inMessage(message) : null;
  }

  /** The method, path and status of a request that the first line of a message quotes, or null. */
  public static @Nullable Fields requestIn(String message) {
    int lineEnd = message.indexOf('\n');
    return QuotedRequests.in(lineEnd < 0 ? message : message.substring(0, lineEnd));
  }

  private static boolean mayHoldOne(String line) {
    return line.indexOf('}') >= 0 || line.indexOf('=') >= 0;
  }

  /**
   * The JSON or logfmt record that a logger wrote behind a line of progress which was not ended, or
   * null.
   */
  public static @Nullable Parsed in(String line) {
    if (!mayHoldOne(line)) {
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
