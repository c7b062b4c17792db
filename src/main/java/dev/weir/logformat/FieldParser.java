package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one field's text as {@code auto}. Such text is often a sentence with pairs or a request in
 * it, or JSON at its end, and its other words are no fields. It is not thread-safe.
 */
final class FieldParser implements Parser {
  /** Each try at JSON may read the rest of the text, so their number is bounded. */
  private static final int MOST_BRACES = 8;

  /** The colons are those around a span of Rust's tracing, as in {@code request{id=3}:db{…}:}. */
  private static final Pattern PAIRS_IN_BRACKETS =
      Pattern.compile(
          "(?<![^ :])([\\w$.]{0,100}+)[({\\[](\\w{1,64}+=[^(){}\\[\\]]{0,2000}+)[)}\\]](?![^ ,.:])");

  private static final Pattern COMMA_BEFORE_PAIR = Pattern.compile(", (?=\\w{1,64}+=)");

  private static final Pattern AMOUNT =
      Pattern.compile("(?<![^ ])[A-Za-z_]\\w{1,64}+=\\d[\\w.]{0,30}(?<!\\.)(?=[,;.]? )");

  private final Parser auto;
  private final Parser json;
  private final LogfmtParser pairs = new LogfmtParser(false);

  FieldParser(TimestampCache timestamps) {
    this.auto = new AutoParser(timestamps);
    this.json = LogFormats.JSON.newGuessingParser(timestamps);
  }

  @Override
  public @Nullable Parsed parse(byte[] text, int from) {
    boolean hasLines = Bytes.find(text, from, text.length, '\n') < text.length;
    Fields below = hasLines ? IndentedFields.in(Bytes.decode(text, from, text.length)) : null;
    return below == null || below.isEmpty()
        ? parseOpened(withoutBracketsOfPairs(text, from), from)
        : new Parsed(Parsed.Kind.FIELDS, LogFormats.JSON, below);
  }

  /** Rewrites each list such as {@code Pool(idle=8, waiting=0)} as plain pairs. */
  private static byte[] withoutBracketsOfPairs(byte[] text, int from) {
    // What follows a quote may be within a value.
    int limit = Bytes.find(text, from, text.length, '"');
    if (Bytes.find(text, from, limit, '=') == limit) {
      return text;
    }
    String all = new String(text, ISO_8859_1);
    String opened =
        PAIRS_IN_BRACKETS
            .matcher(all.substring(from, limit))
            .replaceAll(
                list ->
                    Matcher.quoteReplacement(list.group(1) + " " + asLogfmt(list.group(2)) + " "));
    return (all.substring(0, from) + opened + all.substring(limit)).getBytes(ISO_8859_1);
  }

  /** Where commas part the pairs, as in what Java's toString writes, a value may have blanks. */
  private static String asLogfmt(String list) {
    String[] items = COMMA_BEFORE_PAIR.split(list, -1);
    return items.length == 1
        ? list
        : Stream.of(items).map(FieldParser::quotedIfNeeded).collect(Collectors.joining(" "));
  }

  private static String quotedIfNeeded(String pair) {
    String[] parts = pair.split("=", 2);
    return parts[1].contains(" ") && !parts[1].startsWith("'") && !parts[1].contains("=")
        ? parts[0] + "=\"" + parts[1].replace("\\", "\\\\") + "\""
        : pair;
  }

  private @Nullable Parsed parseOpened(byte[] text, int from) {
    Parsed whole = auto.parse(text, from);
    if (whole != null && whole.format == LogFormats.LOGFMT) {
      return pairs.withoutBareWords(
          whole.own.length == 0 ? text : whole.own, whole.own.length == 0 ? from : whole.body);
    }
    if (whole == null || !whole.isText()) {
      return whole;
    }
    String sentence = Bytes.decode(text, from, text.length);
    Parsed ending = objectsAtEnd(sentence.stripTrailing());
    if (ending == null) {
      ending = pairs.withoutBareWords(text, LogfmtParser.startOfPairs(text, from));
    }
    ending = withRequest(ending == null ? loneAmount(sentence) : ending, sentence);
    if (ending == null || whole.found() == null) {
      return ending == null ? whole : ending;
    }
    whole.fields.putAllAside(ending.fields);
    return whole;
  }

  /** One pair amid other words may be prose, as x=1 is, but not if a word names an amount. */
  private @Nullable Parsed loneAmount(String sentence) {
    Matcher pair = sentence.indexOf('=') < 0 ? null : AMOUNT.matcher(sentence);
    return pair != null && pair.find()
        ? pairs.withoutBareWords(pair.group().getBytes(UTF_8), 0)
        : null;
  }

  private static @Nullable Parsed withRequest(@Nullable Parsed found, String text) {
    Fields request = QuotedRequests.in(text);
    if (request == null) {
      return found;
    }
    if (found == null) {
      return new Parsed(Parsed.Kind.FIELDS, AccessParser.FORMAT, request);
    }
    found.fields.putAllAside(request);
    return found;
  }

  /**
   * Monolog ends a line with two objects, and writes [] for an empty one. Python ends it with a
   * dictionary.
   */
  private @Nullable Parsed objectsAtEnd(String line) {
    if (line.endsWith("} []")) {
      return jsonAtEnd(line.substring(0, line.length() - " []".length()));
    }
    Parsed last = line.endsWith("}") ? jsonAtEnd(line) : null;
    int dictionary = last == null && line.endsWith("}") ? line.indexOf("{'") : -1;
    if (dictionary >= 0 && !line.startsWith("=", dictionary - 1)) {
      Parsed parsed =
          json.parse(PythonLiterals.asJson(line.substring(dictionary)).getBytes(UTF_8), 0);
      return parsed == null || parsed.found() == null ? null : parsed;
    }
    int gap = last == null ? -1 : line.lastIndexOf("} {\"");
    Parsed first = gap < 0 ? null : jsonAtEnd(line.substring(0, gap + 1));
    if (first == null || last == null) {
      return last;
    }
    first.fields.putAllAside(last.fields);
    return first;
  }

  private @Nullable Parsed jsonAtEnd(String line) {
    byte[] text = line.getBytes(UTF_8);
    int brace = Bytes.find(text, 0, text.length, '{');
    for (int tries = 0; tries < MOST_BRACES && brace < text.length; tries++) {
      // A brace after a key is that key's value.
      Parsed parsed = brace > 0 && text[brace - 1] == '=' ? null : json.parse(text, brace);
      if (parsed != null && parsed.found() != null) {
        return parsed;
      }
      brace = Bytes.find(text, brace + 1, text.length, '{');
    }
    return null;
  }
}
