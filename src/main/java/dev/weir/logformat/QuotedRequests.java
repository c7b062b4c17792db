package dev.weir.logformat;

import dev.weir.text.CluedPattern;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a request and its status within a message, as servers that use a logger write them. */
final class QuotedRequests {
  private static final String METHOD = "(?<method>[A-Z]{3,7}+)";
  private static final String PATH = "(?<path>[^\\s\"]++)";
  private static final String STATUS = "(?<status>[1-5]\\d\\d)\\b";

  private static final List<CluedPattern> FORMS =
      List.of(
          new CluedPattern(
              " HTTP/", "\"" + METHOD + " " + PATH + " HTTP/\\d(?:\\.\\d)?+\" " + STATUS),
          // Go's chi.
          new CluedPattern(
              "\" from ",
              "\"" + METHOD + " " + PATH + " HTTP/[\\d.]{1,3}+\" from \\S++ - " + STATUS),
          // uWSGI.
          new CluedPattern(
              " => generated ",
              "(?<![A-Z])"
                  + METHOD
                  + " "
                  + PATH
                  + " => generated \\d++ bytes in \\d++ msecs \\(HTTP/[\\d.]{1,3}+ "
                  + STATUS),
          // httpx, Serilog and ASP.NET Core.
          new CluedPattern(
              "HTTP Request: ",
              "HTTP Request: " + METHOD + " " + PATH + " \"HTTP/[\\d.]{1,3}+ " + STATUS),
          new CluedPattern(
              " responded ", "HTTP \"?" + METHOD + "\"? \"?" + PATH + "\"? responded " + STATUS),
          new CluedPattern(
              "Request finished ",
              "Request finished HTTP/[\\d.]{1,3}+ " + METHOD + " " + PATH + " - " + STATUS));

  /**
   * As in {@code GET /a 200 12ms}, which morgan and Next.js write, but not in {@code GET /a 512
   * bytes}. A match starts at the path.
   */
  private static final Pattern BARE =
      Pattern.compile(
          "(?<=(?<!\\w)(?<method>GET|POST|PUT|PATCH|DELETE|HEAD) )(?<path>[^\\s\"]{1,2000}+)\"? (?:- )?"
              + STATUS
              + "(?:$| (?![mµ]?s\\b|[kKM]?B\\b|[a-z]{2,20}s\\b))");

  /** How Rails and Phoenix end a request. Phoenix gives a short time in µs. */
  private static final Pattern COMPLETED =
      Pattern.compile(
          "\\b(?:Completed|Sent|Chunked) ([1-5]\\d\\d) (?:[A-Z][A-Za-z -]{1,40} )?in (\\d{1,9}+)(ms|µs)");

  private static final Pattern CURL = Pattern.compile("< HTTP/[\\d.]{1,3}+ " + STATUS);

  private QuotedRequests() {}

  /** The fields under the names that an access log gives them, or null. */
  static @Nullable Fields in(String message) {
    Fields fields = new Fields();
    int blank = message.indexOf(" /");
    Matcher bare = blank < 0 ? null : BARE.matcher(message).useTransparentBounds(true);
    if (bare != null && bare.region(blank + 1, message.length()).lookingAt()) {
      put(bare, fields);
    }
    CluedPattern.forEachMatch(FORMS, message, request -> put(request, fields));
    Matcher completed = message.contains(" in ") ? COMPLETED.matcher(message) : null;
    if (completed != null && completed.find()) {
      fields.put("status", new Num(Integer.parseInt(completed.group(1))));
      double time = Integer.parseInt(completed.group(2));
      fields.put("ms", new Num(completed.group(3).equals("ms") ? time : time / 1000));
    }
    Matcher response = message.startsWith("< HTTP/") ? CURL.matcher(message) : null;
    if (response != null && response.lookingAt()) {
      fields.put("status", new Num(Integer.parseInt(response.group("status"))));
    }
    return fields.isEmpty() ? null : fields;
  }

  private static void put(Matcher request, Fields fields) {
    fields.put("method", new Text(request.group("method")));
    fields.put("path", new Text(request.group("path")));
    fields.put("status", new Num(Integer.parseInt(request.group("status"))));
  }
}
