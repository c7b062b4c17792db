package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import java.util.HexFormat;
import java.util.List;

/** Splits the values of web logs that hold several fields, under the names of {@code combined}. */
final class WebValues {
  /** Takes a part of a value, by its place among {@link #partsOf}. */
  interface Parts {
    void set(int part, int from, int to);
  }

  private static final int WHOLE = 0;
  private static final int SECOND = 1;
  private static final int URL_PATH = 2;
  private static final int METHOD = 0;
  private static final int PATH = 1;
  private static final int PROTOCOL = 2;
  private static final int VHOST = 3;
  private static final int URL = 4;
  private static final int REQUEST = 5;

  private static final int V6_COLONS = 7;

  private WebValues() {}

  /** The fields that a capture gives. */
  static List<Capture> partsOf(Capture field) {
    return switch (field.type) {
      case ENDPOINT -> List.of(text(field.name), Capture.of(portName(field.name), "number"));
      case CLIENTS -> List.of(text(field.name), Capture.of("proxies", "list"));
      case URL -> List.of(text(field.name), text("vhost"), text("path"));
      case REQUEST ->
          List.of(
              text("method"),
              text("path"),
              text("protocol"),
              text("vhost"),
              text("url"),
              text(field.name));
      default -> List.of(field);
    };
  }

  static void split(FieldType type, byte[] text, int from, int to, Parts parts) {
    switch (type) {
      case ENDPOINT -> endpoint(text, from, to, parts);
      case CLIENTS -> {
        int comma = Bytes.find(text, from, to, ',');
        parts.set(WHOLE, from, comma);
        if (comma < to) {
          parts.set(SECOND, comma + 1, to);
        }
      }
      case URL -> {
        parts.set(WHOLE, from, to);
        target(text, from, to, parts, SECOND, URL_PATH);
      }
      case REQUEST -> request(text, from, to, parts);
      default -> parts.set(WHOLE, from, to);
    }
  }

  /** The end of an IP address with or without a port, or of a dash; else -1. */
  static int endOfAddress(byte[] text, int from) {
    if (Bytes.peek(text, from) == '-') {
      return from + 1;
    }
    if (Bytes.startsWith(text, from, "unix:")) {
      return Bytes.skipDigits(text, from + "unix:".length());
    }
    boolean bracketed = Bytes.peek(text, from) == '[';
    int separators = 0;
    boolean isShortened = false;
    int at = bracketed ? from + 1 : from;
    for (; at < text.length; at++) {
      if (text[at] == '.' || text[at] == ':') {
        separators++;
        isShortened |= Bytes.startsWith(text, at, "::");
      } else if (!HexFormat.isHexDigit(text[at])) {
        break;
      }
    }
    // A last dot or colon belongs to the sentence, unless it is part of "::".
    if (!bracketed
        && at > from + 1
        && (text[at - 1] == '.' || (text[at - 1] == ':' && text[at - 2] != ':'))) {
      at--;
      separators--;
    }
    if ((separators < 3 && !isShortened) || (bracketed && Bytes.peek(text, at) != ']')) {
      return -1;
    }
    if (!bracketed) {
      return at;
    }
    return Bytes.peek(text, at + 1) == ':' ? Bytes.skipDigits(text, at + 2) : at + 1;
  }

  private static void endpoint(byte[] text, int from, int to, Parts parts) {
    boolean isBareV6 =
        text[from] != '['
            && Bytes.count(text, from, to, ':') == V6_COLONS
            && !Bytes.decode(text, from, to).contains("::");
    int end = isBareV6 ? to : startOfPort(text, from, to);
    int brackets = end > from + 1 && text[from] == '[' ? 1 : 0;
    parts.set(WHOLE, from + brackets, end - brackets);
    if (end < to) {
      parts.set(SECOND, end + 1, to);
    }
  }

  /** The colon before a port, or {@code to}. */
  private static int startOfPort(byte[] text, int from, int to) {
    int at = to;
    while (at > from && Bytes.isDigit(text[at - 1])) {
      at--;
    }
    return at < to && at > from + 1 && text[at - 1] == ':' && text[at - 2] != ':' ? at - 1 : to;
  }

  /** What is not {@code METHOD target [PROTOCOL/1]} is kept whole. */
  private static void request(byte[] text, int from, int limit, Parts parts) {
    int to = limit;
    while (to > from && text[to - 1] == ' ') {
      to--;
    }
    int method = from;
    while (method < to && ((text[method] >= 'A' && text[method] <= 'Z') || text[method] == '-')) {
      method++;
    }
    if (method == from || method == to || text[method] != ' ') {
      parts.set(REQUEST, from, to);
      return;
    }
    int last = to;
    while (text[last - 1] != ' ') {
      last--;
    }
    int slash = Bytes.skipLetters(text, last);
    boolean isProtocol = (slash > last && Bytes.peek(text, slash) == '/') || text[last] == '-';
    int end = last > method + 1 && isProtocol ? last - 1 : to;
    parts.set(METHOD, from, method);
    if (end < to) {
      parts.set(PROTOCOL, last, to);
    }
    if (target(text, method + 1, end, parts, VHOST, PATH)) {
      parts.set(URL, method + 1, end);
    }
  }

  /** Sets the path and, for a whole URL, the host. Gives whether it is a whole URL. */
  private static boolean target(byte[] text, int from, int to, Parts parts, int host, int path) {
    int scheme = Bytes.skipLetters(text, from);
    if (scheme + 3 > to || !Bytes.startsWith(text, scheme, "://")) {
      parts.set(path, from, to);
      return false;
    }
    int slash = Bytes.find(text, scheme + 3, Bytes.find(text, scheme + 3, to, '?'), '/');
    // AWS writes a dash for the path of a request that it could not read.
    int hostEnd = slash == to && text[to - 1] == '-' ? to - 1 : slash;
    parts.set(host, scheme + 3, startOfPort(text, scheme + 3, hostEnd));
    if (slash < to) {
      parts.set(path, slash, to);
    }
    return true;
  }

  private static Capture text(String name) {
    return Capture.of(name, "text");
  }

  private static String portName(String address) {
    return address.equals("ip") ? "port" : address + "_port";
  }
}
