package dev.weir.logformat;

import static dev.weir.value.Nothing.NULL;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.logformat.definition.Escapes;
import dev.weir.text.Bytes;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The common and combined access logs of Apache and nginx, with an optional virtual host in front
 * and extra columns at the end.
 */
final class AccessParser implements Parser {
  static final LogFormat FORMAT =
      new LogFormat(
              "combined",
              (timestamps, guessing) -> new AccessParser(timestamps),
              first -> first >= ' ' && first != '{',
              Framing.LINES,
              Roles.COMMON
                  .withOwn("timestamp", "", "")
                  .withImpliedLevel("status", AccessParser::levelOf))
          .indexedBy(parser -> new AccessLines());

  /** A request that got no response may have the status 000. */
  private static Level levelOf(Value status) {
    return status.isTruthy() ? Level.ofStatus(status) : Level.WARN;
  }

  static final FixedFields FIELDS =
      new FixedFields(
          "ip user timestamp method path protocol request status# bytes# referer user_agent ident vhost",
          AccessParser::unescape);
  static final int IP = 0;
  static final int USER = 1;
  static final int TIMESTAMP = 2;
  static final int METHOD = 3;
  static final int PATH = 4;
  static final int PROTOCOL = 5;
  static final int REQUEST = 6;
  static final int STATUS = 7;
  static final int BYTES = 8;
  static final int REFERER = 9;
  static final int USER_AGENT = 10;
  static final int IDENT = 11;
  static final int VHOST = 12;
  private static final byte[] PROTOCOL_START = " HTTP/".getBytes(UTF_8);
  private static final int LONGEST_HEAD = 2000;
  private static final int SHORTEST_HEAD = " - - ".length();

  private final TimestampCache timestamps;

  private AccessParser(TimestampCache timestamps) {
    this.timestamps = timestamps;
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    Parsed whole = parseOne(text, from);
    List<Parsed> requests =
        whole != null && whole.fields.has("extra") ? betweenTabs(text, from) : List.of();
    return requests.size() > 1 ? Parsed.several(requests, text, from) : whole;
  }

  /** The AWS CLI prints a list of lines with tabs between. Empty unless each piece is a request. */
  private List<Parsed> betweenTabs(byte[] text, int from) {
    List<Parsed> requests = new ArrayList<>(0);
    if (Bytes.find(text, from, text.length, '\t') == text.length) {
      return requests;
    }
    for (int start = from; start < text.length; ) {
      byte[] piece = Arrays.copyOfRange(text, start, Bytes.find(text, start, text.length, '\t'));
      Parsed request = parseOne(piece, 0);
      if (request == null || request.found() == null) {
        return List.of();
      }
      request.text = piece;
      requests.add(request.of(piece, 0));
      start += piece.length + 1;
    }
    return requests;
  }

  private @Nullable Parsed parseOne(byte[] text, int from) {
    // After a date, a time of day would pass for a client's address.
    Timestamp opening = timestamps.at(text, from);
    if (opening != null && opening.hasDate()) {
      return null;
    }
    int limit = Math.min(text.length, from + LONGEST_HEAD);
    // Try each bracket, because an IPv6 address or a user's name may come in brackets before the
    // time does.
    for (int open = Bytes.find(text, from, limit, '[');
        open < limit;
        open = Bytes.find(text, open + 1, limit, '[')) {
      boolean mayBeTime =
          open >= from + SHORTEST_HEAD
              && text[open - 1] == ' '
              && Bytes.isDigit(Bytes.peek(text, open + 1));
      Timestamp timestamp = mayBeTime ? TimestampScanner.scan(text, open + 1) : null;
      if (timestamp != null && Bytes.startsWith(text, timestamp.end(), "] \"")) {
        // Gunicorn leaves the address empty for a client on a socket file.
        boolean isIndented = Bytes.isBlank(text[from]) && !Bytes.startsWith(text, from, " - - [");
        return isIndented ? null : parse(text, from, open, timestamp.end());
      }
    }
    return null;
  }

  private static @Nullable Parsed parse(byte[] text, int from, int open, int close) {
    int[] ranges = FIELDS.newRanges();
    int requestEnd = endOfRequest(text, close + 2);
    int status = requestEnd + 2;
    int statusEnd = endOfWord(text, status);
    int bytesEnd = endOfWord(text, statusEnd + 1);
    List<Value> proxies = new ArrayList<>(0);
    if (!client(text, from, open - 1, ranges, proxies)) {
      return null;
    }
    if (!Bytes.startsWith(text, requestEnd, "\" ")
        || !isCount(text, status, statusEnd)
        || !isCount(text, statusEnd + 1, bytesEnd)) {
      boolean isCut =
          status >= text.length
              || (statusEnd + 1 >= text.length && isCount(text, status, statusEnd));
      return isCut ? Parsed.unparsed(Parsed.Kind.CUT, text, from) : null;
    }
    FixedFields.set(ranges, TIMESTAMP, open + 1, close);
    request(text, close + 3, requestEnd, ranges);
    FixedFields.setUnlessDash(ranges, STATUS, text, status, statusEnd);
    FixedFields.setUnlessDash(ranges, BYTES, text, statusEnd + 1, bytesEnd);
    int at = bytesEnd;
    for (int slot = REFERER; slot <= USER_AGENT && Bytes.startsWith(text, at, " \""); slot++) {
      int end = Bytes.closingQuote(text, at + 1, text.length);
      FixedFields.setUnlessDash(ranges, slot, text, at + 2, end);
      at = end + 1;
    }
    Parsed parsed = new Parsed(Parsed.Kind.FIELDS, FORMAT, FIELDS.over(text, ranges));
    if (!proxies.isEmpty()) {
      parsed.fields.put("proxies", new Items(proxies));
    }
    extraColumns(text, at, parsed.fields);
    // The level normally comes from the status. A status of "-" means that no response was sent.
    parsed.level = Level.WARN;
    return parsed;
  }

  /**
   * Some servers do not escape a quote within the request, so the status shows which one ends it.
   */
  private static int endOfRequest(byte[] text, int quote) {
    int first = Bytes.closingQuote(text, quote, text.length);
    if (Bytes.startsWith(text, first, "\" ")
        && isCount(text, first + 2, endOfWord(text, first + 2))) {
      return first;
    }
    int protocol = Bytes.indexOf(text, Math.min(first, text.length), text.length, PROTOCOL_START);
    return protocol < 0 ? first : Bytes.find(text, protocol, text.length, '"');
  }

  /** {@code [vhost or proxy] client[, proxy…] ident user}. */
  private static boolean client(byte[] text, int from, int to, int[] ranges, List<Value> proxies) {
    AccessColumn first = AccessColumn.at(text, from, to);
    AccessColumn second = first.next(to);
    boolean hasFront = second.end() < to && isClient(second, first, to);
    AccessColumn ident = hasFront ? second.next(to) : second;
    if (ident.end() >= to) {
      return false;
    }
    // With nothing forwarded, the address in front is the client's own.
    boolean frontIsClient = !hasFront || (second.isEmpty() && first.isAddress());
    AccessColumn client = frontIsClient ? first : second;
    if (client.firstEnd() > client.from()) {
      FixedFields.setUnlessDash(ranges, IP, text, client.from(), client.firstEnd());
    }
    addMembers(client, client.firstEnd() + 1, proxies);
    if (!frontIsClient && first.isAddress() && second.isForwarded()) {
      addMembers(first, first.from(), proxies);
    } else if (!frontIsClient) {
      FixedFields.setUnlessDash(ranges, VHOST, text, first.from(), first.to());
    }
    FixedFields.setUnlessDash(ranges, IDENT, text, ident.from(), ident.to());
    FixedFields.setUnlessDash(ranges, USER, text, ident.end() + 1, to);
    // Require a dash or a host, to reject other logs whose lines merely end like this one.
    return text[ident.from()] == '-'
        || client.isAddress()
        || (client.isHostName() && ident.next(to).end() == to);
  }

  /** Whether the second column is the client, and not the ident. */
  private static boolean isClient(AccessColumn second, AccessColumn first, int to) {
    if (second.isAddress()) {
      return true;
    }
    AccessColumn third = second.next(to);
    return third.end() < to
        && third.isEmpty()
        && (second.isHostName() || first.isHostName() || first.isAddress());
  }

  private static void addMembers(AccessColumn list, int from, List<Value> members) {
    for (int at = from; at < list.to(); ) {
      int comma = Bytes.find(list.text(), at, list.to(), ',');
      members.add(new Text(Bytes.decode(list.text(), at, comma).strip()));
      at = comma + 1;
    }
  }

  /** What is not {@code METHOD path [HTTP/x]}, such as TLS sent to a plain port, is kept whole. */
  private static void request(byte[] text, int from, int to, int[] ranges) {
    int methodEnd = from;
    while (methodEnd < to
        && ((text[methodEnd] >= 'A' && text[methodEnd] <= 'Z') || text[methodEnd] == '-')) {
      methodEnd++;
    }
    if (methodEnd == from || methodEnd + 1 >= to || text[methodEnd] != ' ') {
      if (to > from) {
        FixedFields.setUnlessDash(ranges, REQUEST, text, from, to);
      }
      return;
    }
    int lastSpace = to - 1;
    while (text[lastSpace] != ' ') {
      lastSpace--;
    }
    boolean hasProtocol = lastSpace > methodEnd && isProtocol(text, lastSpace + 1, to);
    FixedFields.set(ranges, METHOD, from, methodEnd);
    FixedFields.set(ranges, PATH, methodEnd + 1, hasProtocol ? lastSpace : to);
    if (hasProtocol) {
      FixedFields.set(ranges, PROTOCOL, lastSpace + 1, to);
    }
  }

  /** Whether the text is a name and a version, as in {@code RTSP/1.0}. */
  private static boolean isProtocol(byte[] text, int from, int to) {
    int slash = Bytes.skipLetters(text, from);
    int point = Bytes.skipDigits(text, slash + 1);
    int end = Bytes.peek(text, point) == '.' ? Bytes.skipDigits(text, point + 1) : point;
    return Bytes.startsWith(text, from, "HTTP/")
        || (slash > from && text[slash] == '/' && point > slash + 1 && end == to);
  }

  private static void extraColumns(byte[] text, int from, Fields fields) {
    List<Value> extra = new ArrayList<>(0);
    for (int at = Bytes.skipBlanks(text, from); at < text.length; ) {
      int value =
          LogfmtParser.startsWithPair(text, at) ? Bytes.find(text, at, text.length, '=') + 1 : at;
      int end =
          value == at
              ? Math.max(LogfmtParser.endOfValue(text, at), at + 1)
              : LogfmtParser.endOfPair(text, value);
      Value column = LogfmtParser.value(text, value, end);
      boolean absent = column instanceof Text dash && dash.value().equals("-");
      if (value == at) {
        extra.add(absent ? NULL : column);
      } else if (!absent) {
        fields.putAside(Bytes.decode(text, at, value - 1), column);
      }
      at = Bytes.skipBlanks(text, end);
    }
    if (!extra.isEmpty()) {
      fields.putAside("extra", new Items(extra));
    }
  }

  private static Value unescape(byte[] text, int from, int to) {
    return new Text(Escapes.backslashes(text, from, to, "\"\\x"));
  }

  private static boolean isCount(byte[] text, int from, int to) {
    return to > from
        && (Bytes.skipDigits(text, from) == to || (to == from + 1 && text[from] == '-'));
  }

  private static int endOfWord(byte[] text, int from) {
    return from >= text.length ? text.length : Bytes.find(text, from, text.length, ' ');
  }
}
