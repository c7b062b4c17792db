package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds IPv4 and IPv6 addresses, and leaves alone the versions, times and code that look like them.
 */
final class IpAddresses {
  private static final int V6_GROUPS = 8;

  /** A time and a level may come before a message, within this many characters. */
  private static final int LONGEST_OPENING = 120;

  /** An address with a word before it and a port after it is still shorter than this. */
  private static final int LONGEST_V6 = 60;

  /** What follows the version in the name of a package or a release. */
  private static final List<String> AFTER_VERSIONS =
      List.of(
          ".jar",
          ".war",
          ".pom",
          ".dll",
          ".exe",
          ".msi",
          ".nupkg",
          ".gem",
          ".js",
          ".css",
          ") lib",
          ".Final",
          ".RELEASE",
          "-SNAPSHOT",
          "-microsoft");

  /** Two more labels, unless they are the endings of a file such as {@code 24-11-15-10.tar.gz}. */
  private static final Pattern DOMAIN =
      Pattern.compile("\\.(?!(?:tar|log|sql|json|csv|txt)\\.)[a-z][\\w-]{0,62}\\.[a-z]");

  /** What follows an app's version in its user agent. */
  private static final Pattern PLATFORM =
      Pattern.compile(" (?:CFNetwork/|\\((?:iPhone|iPad|iOS|Android|Linux|Windows|Macintosh))");

  private static final Pattern ADDRESS_NAME =
      Pattern.compile(
          "(?i)ip|addr|host|src|dst|source|dest|client|peer|remote|server|for$|^\\w{1,3}$");

  private IpAddresses() {}

  /** Whether the text starts as an address does. This is much quicker than a search. */
  static boolean startsOne(String text) {
    int colon = Chars.skip(text, 0, HexFormat::isHexDigit);
    return endOfV4(text, 0, '.') >= 0
        || (Chars.at(text, colon) == ':' && text.indexOf(':', colon + 1) > 0);
  }

  static void findV4(String text, Finder.Ranges found) {
    int start = Chars.skip(text, 0, c -> !Bytes.isDigit(c));
    while (start < text.length()) {
      int end = endOfV4(text, start, '.');
      int endOfNumbers = endOfDottedNumbers(text, start);
      if (end >= 0
          && (end == endOfNumbers || isDottedPort(text, end, endOfNumbers))
          && !text.startsWith("0.0.0.0", start)
          && !isVersion(text, start, end)) {
        found.add(start, end);
      } else if (Chars.at(text, endOfNumbers) == '-') {
        findInHostName(text, start, found);
      }
      start = Chars.skip(text, endOfNumbers, c -> !Bytes.isDigit(c));
    }
  }

  /** As in {@code ec2-203-0-113-9.compute.example.com} and {@code ip-10-0-3-7}. */
  private static void findInHostName(String text, int start, Finder.Ranges found) {
    int end = endOfV4(text, start, '-');
    if (end >= 0
        && (text.startsWith("ip-", start - "ip-".length())
            || DOMAIN.matcher(text).region(end, text.length()).lookingAt())) {
      found.add(start, end);
    }
  }

  static void findV6(String text, Finder.Ranges found) {
    for (int colon = text.indexOf(':'); colon >= 0; ) {
      int start = Chars.skipBack(text, colon, 0, HexFormat::isHexDigit);
      int end = Chars.skip(text, colon, c -> c == ':' || HexFormat.isHexDigit(c));
      // Times such as 10:00:01 are common, and too short for an address that has no "::".
      boolean isLongEnough =
          end - start >= 2 * (V6_GROUPS - 2) || text.substring(start, end).contains("::");
      if (end - start <= LONGEST_V6 && end > colon + 1 && isLongEnough) {
        findV6Within(text, start, end, found);
      }
      colon = text.indexOf(':', end);
    }
  }

  /** The end of the four numbers that start here, or -1 if they are no address. */
  private static int endOfV4(String text, int start, char separator) {
    int end = start - 1;
    for (int part = 0; part < 4; part++) {
      int from = end + 1;
      end = Chars.skip(text, from, Bytes::isDigit);
      boolean isByte =
          end > from && end - from <= 3 && Integer.parseInt(text, from, end, 10) <= 255;
      if (!isByte || (part < 3 && Chars.at(text, end) != separator)) {
        return -1;
      }
    }
    return end;
  }

  private static int endOfDottedNumbers(String text, int start) {
    int end = Chars.skip(text, start, Bytes::isDigit);
    while (Chars.at(text, end) == '.' && Bytes.isDigit(Chars.at(text, end + 1))) {
      end = Chars.skip(text, end + 1, Bytes::isDigit);
    }
    return end;
  }

  /** tcpdump and BSD's netstat write a port as a fifth number. */
  private static boolean isDottedPort(String text, int dot, int end) {
    return end - dot > 2 && Chars.skip(text, dot + 1, Bytes::isDigit) == end;
  }

  /** Whether four numbers under this name are a version. */
  static boolean isVersionName(String name) {
    return SecretNames.endsInWord(name, "version")
        || SecretNames.endsInWord(name, "build")
        || SecretNames.endsInWord(name, "firmware");
  }

  /** Such as {@code v1.2.3.4}, {@code Version=4.0.0.0}, a package's or a browser's. */
  private static boolean isVersion(String text, int start, int end) {
    for (String ending : AFTER_VERSIONS) {
      if (text.startsWith(ending, end) && !Bytes.isLetter(Chars.at(text, end + ending.length()))) {
        return true;
      }
    }
    // A package's folder, as in gems/rack-2.2.8.1/lib.
    int folder = Chars.skipBack(text, start, 0, Chars::isWordPart);
    if (Chars.at(text, start - 1) == '-' && text.startsWith("gems/", folder - "gems/".length())) {
      return true;
    }
    if (isInPipOutput(text, start)
        || (Chars.at(text, start - 1) == '-' && text.startsWith("/lib/", end))) {
      return true;
    }
    // Logback ends a frame with [name.jar:version].
    if (text.startsWith(".jar:", start - ".jar:".length())
        || text.startsWith("classes/:", start - "classes/:".length())) {
      return true;
    }
    int nameEnd = Chars.skipBack(text, start, 0, c -> Chars.isOneOf(c, " =:\"'\\"));
    String name = text.substring(Chars.skipBack(text, nameEnd, 0, Bytes::isLetter), nameEnd);
    if (isVersionName(name)
        || name.equalsIgnoreCase("oid")
        || name.equals("ver")
        || text.startsWith("ersion number", nameEnd - "ersion number".length())
        || text.startsWith("?v=", start - "?v=".length())) {
      return true;
    }
    char before = Chars.at(text, start - 1);
    boolean afterWord = Bytes.isLetter(Chars.at(text, start - 2));
    return afterWord
        ? before == '/'
            && (text.startsWith(".0.0", end - 4)
                || PLATFORM.matcher(text).region(end, text.length()).lookingAt())
        : before == 'v' || before == 'V';
  }

  /**
   * As in {@code opencv-python==4.9.0.80}, but not in a filter such as {@code ip.src==192.0.2.1}.
   */
  private static boolean isInPipOutput(String text, int start) {
    if (Chars.at(text, start - 1) == '-') {
      return text.substring(0, Math.min(start, LONGEST_OPENING))
          .contains("Successfully installed ");
    }
    int name = Chars.skipBack(text, start - 2, start - LONGEST_V6, Chars::isWordPart);
    return text.startsWith("==", start - 2)
        && name < start - 2
        && !ADDRESS_NAME.matcher(text).region(name, start - 2).find();
  }

  /** A run of hex digits and colons may take in the edges of the words on either side. */
  private static void findV6Within(String text, int runStart, int runEnd, Finder.Ranges found) {
    int start = runStart;
    int firstColon = text.indexOf(':', start);
    if (Chars.isAlphanumeric(Chars.at(text, start - 1)) || firstColon - start > 4) {
      start = firstColon + 1;
    } else if (firstColon == start && !text.startsWith("::", start)) {
      start++;
    }
    int lastColon = text.lastIndexOf(':', runEnd - 1);
    int end = Math.max(runEnd, endOfV4(text, lastColon + 1, '.'));
    boolean endsInV4 = end > runEnd;
    boolean lastGroupIsForeign =
        Bytes.isLetter(Chars.at(text, end)) || end - lastColon > 5 || end == lastColon + 1;
    boolean endsInGap = end == lastColon + 1 && Chars.at(text, lastColon - 1) == ':';
    if (!endsInV4 && lastGroupIsForeign && !(endsInGap && !Bytes.isLetter(Chars.at(text, end)))) {
      end = lastColon;
    }
    if (start < end
        && isV6(
            endsInV4 ? text.substring(start, lastColon + 1) + "0:0" : text.substring(start, end))) {
      found.add(start, end);
    }
  }

  private static boolean isV6(String address) {
    String[] halves = address.split("::", -1);
    int groups = 0;
    boolean allPairs = true;
    for (String half : halves) {
      for (String group : half.isEmpty() ? new String[0] : half.split(":", -1)) {
        if (group.isEmpty() || group.length() > 4) {
          return false;
        }
        groups++;
        allPairs &= group.length() == 2;
      }
    }
    if (halves.length == 1) {
      // A ninth group is a port. Pairs of digits are a hardware address or a fingerprint.
      return (groups == V6_GROUPS || groups == V6_GROUPS + 1) && !allPairs;
    }
    // With no digit, it is more likely code, such as Face::add.
    return halves.length == 2 && groups <= V6_GROUPS && address.chars().anyMatch(Bytes::isDigit);
  }
}
