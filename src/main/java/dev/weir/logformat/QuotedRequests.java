package dev.weir.logformat;

import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a request and its status within a message, as servers that use a logger write them. */
final class QuotedRequests {
  private static final Pattern REQUEST =
      Pattern.compile("\"([A-Z]{3,7}+) ([^\\s\"]++) (HTTP/\\d(?:\\.\\d)?+)\" ([1-5]\\d\\d)\\b");

  private QuotedRequests() {}

  /** The fields under the names that an access log gives them, or null. */
  static @Nullable Fields in(String message) {
    Matcher request = message.contains(" HTTP/") ? REQUEST.matcher(message) : null;
    if (request == null || !request.find()) {
      return null;
    }
    Fields fields = new Fields();
    fields.put("method", new Text(request.group(1)));
    fields.put("path", new Text(request.group(2)));
    fields.put("protocol", new Text(request.group(3)));
    fields.put("status", new Num(Integer.parseInt(request.group(4))));
    return fields;
  }
}
