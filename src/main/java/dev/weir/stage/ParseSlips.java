package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.logformat.JoinedLines;
import dev.weir.logformat.LogFormats;
import dev.weir.text.TextPattern;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices where a format that was given to {@code --parse} misses or misreads the very text that a
 * check is about. The slowest request is often the only one whose time has a comma or a larger
 * unit.
 */
final class ParseSlips {
  static final TroubleKind MORE_MATCHES =
      slip(
          "record",
          "had several lines that fit --parse, which reads only the first",
          "to read each line, give --multiline off");

  static final TroubleKind IN_PLAIN_TEXT =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " would fit --parse, but had no field "
                  + t.detail()
                  + " "
                  + t.where()
                  + "; parse meta.message, which plain text has too",
          TroubleKind.Consequence.SKIPS);

  static final TroubleKind REPEATED_NAMES =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " had the same name on several lines, so --parse made an array of it "
                  + t.where()
                  + "; to read each line, give --multiline off and parse meta.message",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  static final TroubleKind TAKEN_AS_LEVEL =
      slip(
          "record",
          "would fit --parse with the word before its message, which was read as its level",
          "parse line in place of message");

  static final TroubleKind MATCHES_AGAIN =
      slip(
          "line",
          "fit --parse more than once, and only the first match is read",
          "make the regex say which is meant, or read all with matchAll in a script");

  static final TroubleKind ODD_NUMBER =
      slip(
          "record",
          "would fit --parse but for a comma, point, sign or exponent in a number, or a NaN, None or - in its place",
          "take the whole word, as in (?<x>\\S+), and remove or replace any commas");

  static final TroubleKind OTHER_UNIT =
      slip(
          "record",
          "would fit --parse but for another unit",
          "take the whole amount with its units, as in (?<x>\\S+) or (?<x>\\d.*?) if it has blanks, and read a time with parse_duration(x)");

  private static final TroubleKind MORE_WORDS =
      slip(
          "record",
          "did not fit --parse only because of a blank or a sign where the regex has \\w+ or the like, or letters where it has \\d+",
          "write .+? there, or drop such records with -v");

  private static final TroubleKind CAPITAL =
      slip(
          "record",
          "did not fit --parse only because of a capital letter",
          "start the regex with (?i), or drop such records with -v");

  private static final TroubleKind SINGULAR =
      slip(
          "record",
          "did not fit --parse only because of a singular, as in \"1 error\"",
          "allow for it, as in errors?");

  private static final TroubleKind MORE_COUNTS =
      slip(
          "record",
          "did not fit --parse only because of one more count in a list",
          "allow for it with .*?");

  private static final TroubleKind EXTRA =
      slip(
          "record",
          "did not fit --parse only because of one more word, blank or remark in brackets",
          "allow for it with .*?, or drop such records with -v");

  private static final Pattern BLANKS = Pattern.compile("\\s++");

  /** A word after a number, a remark in brackets, or a second blank. */
  private static final Pattern EXTRA_WORD =
      Pattern.compile("(?<=\\d) [a-z]++(?= )| \\([^()]{1,60}+\\)|(?<= ) ++");

  /** A summary often lists a count only if it is over zero. */
  private static final Pattern COUNT_IN_LIST =
      Pattern.compile(
          "(?<![\\w.,])\\d++(?: [a-z]++){1,2}, |, \\d++ [a-z]++|,? [A-Za-z]++(?:: ++|=)\\d++(?![\\w.])");

  /** As in "1 error" and "1 failed test". */
  private static final List<Pattern> ONE_OF_SOMETHING =
      List.of(
          Pattern.compile("(?<![\\w.,])1 [a-z]++"),
          Pattern.compile("(?<![\\w.,])1 [a-z]++ [a-z]++"));

  /**
   * What is no literal text in a regex: a class, an escape or a group's name. Its first group
   * matches a repeated class of letters, such as {@code \w+} or {@code [a-z ]+}, or of digits.
   */
  private static final Pattern SYNTAX =
      Pattern.compile(
          "((?:\\\\[wSd]|\\[(?!\\^)(?=[^]]*(?:\\\\w|a-z|A-Z))(?:\\\\.|[^]\\\\])*+])\\+(?![+?]))|\\[(?:\\\\.|[^]\\\\])*+]|\\\\.|\\(\\?<\\w++>");

  /** Such as 2,431 or 1.5, but not a part of an address or a version. */
  private static final Pattern NUMBER_WITH_SIGNS =
      Pattern.compile("(?<![\\d.,])\\d++(?:(?:,\\d{3})++(?:\\.\\d++)?|\\.\\d++)(?![.,]\\d)");

  /** Such as -12, 1e-05, nan and Infinity. */
  private static final Pattern UNUSUAL_NUMBER =
      Pattern.compile(
          "(?<![\\w.-])(?:-?\\d++(?:\\.\\d++)?[eE][-+]\\d++|-\\d++(?:\\.\\d++)?|[-+]?(?:nan|NaN|inf|Inf|Infinity|None|null|undefined)\\b)");

  /** What an access log has for a missing number, after another number. */
  private static final Pattern LONE_DASH = Pattern.compile("(?<=\\d )-(?= |$)");

  private static final Pattern WITH_EXPONENT =
      Pattern.compile("(?<![\\w.])(\\d(?:\\.\\d++)?)[eE][-+]\\d++");

  /** Such as 4.2s, 1m30s, 12:41 min or 3 GB. */
  private static final Pattern AMOUNT =
      Pattern.compile(
          "(?<![\\w.,])(?:\\d++[hms](?=\\d))*+\\d++(?:[.,:]\\d++)*+( ?)(?:[nµum]?s|secs?|seconds?|m|mins?|minutes?|h|[kKMGT]i?B)\\b");

  /** Such as 7m12s40ms or PT7M12S. Its group is the number with the largest unit. */
  private static final Pattern COMPOUND_TIME =
      Pattern.compile(
          "(?<![\\w.])(?:PT)?(\\d++)[dhmsHM](?: ?\\d++(?:\\.\\d++)?(?:ms|[hmsMS]))++\\b");

  /** As {@link #COMPOUND_TIME}, for "1 hours 3 minutes and 7 seconds". */
  private static final Pattern TIME_IN_WORDS =
      Pattern.compile(
          "(?<![\\w.])([1-9]\\d*+) (?:day|hour|minute)s?(?:,? (?:and )?\\d++(?:\\.\\d++)? (?:hour|minute|second)s?){1,3}+\\b");

  /** As {@link #COMPOUND_TIME}, for 02:01.204s. */
  private static final Pattern CLOCK_TIME =
      Pattern.compile(
          "(?<![\\w.:])(?!0++(?::00)?:\\d\\d[.s])(\\d++)(?::[0-5]\\d){1,2}+(?:\\.\\d++)?s\\b");

  private static final List<String> UNITS =
      List.of(
          "ns", "µs", "us", "ms", "s", "sec", "seconds", "min", "KB", "kB", "KiB", "MB", "MiB",
          "GB", "GiB");

  private static final int MOST_NUMBERS = 20;
  private static final int SHORTEST_CLUE = 3;

  private final Function<String, @Nullable Fields> parser;

  private final Predicate<String> fitsWithMoreWords;

  /** The regex, if it has a word. One such as {@code (\d+)ms} would match many other things too. */
  private final @Nullable TextPattern worded;

  /** Whether the regex has a number and several words, and so is for one message alone. */
  private final boolean isSentence;

  /** An amount in each unit that the format spells out, as a replacement for {@link #AMOUNT}. */
  private final List<String> amounts;

  /** Text that a near miss must have, which spares most lines the trying. */
  private final String clue;

  /** The clue in its other usual letter cases. */
  private final List<String> otherClues;

  /** The regex in any letter case, if it has a clue. */
  private final @Nullable TextPattern anyCase;

  /**
   * @param format as the user wrote it
   * @param parser gives null for text that does not fit
   * @param fitsWithMoreWords tries the regex that {@link #withRoomForWords} gives
   */
  ParseSlips(
      String format,
      Function<String, @Nullable Fields> parser,
      Predicate<String> fitsWithMoreWords) {
    List<String> words = List.of(literalsOf(format).split("\\P{L}+", -1));
    // The first word is the format's kind, and the clue leaves out what may be the s of a plural.
    this.clue =
        format.startsWith(LogFormats.REGEX)
                && Stream.of("|", "(?i", ")?", ")*", "(?!", "(?<!").noneMatch(format::contains)
            ? words.stream()
                .skip(1)
                .filter(word -> word.length() > SHORTEST_CLUE && !UNITS.contains(word))
                .findFirst()
                .map(word -> word.substring(0, word.length() - 1))
                .orElse("")
            : "";
    boolean hasWord =
        words.stream()
            .skip(1)
            .anyMatch(word -> word.length() >= SHORTEST_CLUE && !UNITS.contains(word));
    this.worded =
        format.startsWith(LogFormats.REGEX) && hasWord
            ? TextPattern.acrossLines(format.substring(LogFormats.REGEX.length()))
            : null;
    this.isSentence =
        !clue.isEmpty()
            && format.contains("\\d")
            && words.stream().skip(1).filter(word -> word.length() > 1).count() > 1;
    this.otherClues =
        clue.isEmpty()
            ? List.of()
            : List.of(
                withOtherInitial(clue),
                clue.toLowerCase(Locale.ROOT),
                clue.toUpperCase(Locale.ROOT));
    this.anyCase =
        clue.isEmpty()
            ? null
            : TextPattern.byLineIgnoringCase(format.substring(LogFormats.REGEX.length()));
    this.amounts =
        UNITS.stream()
            .filter(words::contains)
            .flatMap(unit -> Stream.of("1$1" + unit, "1.0$1" + unit))
            .toList();
    this.parser = parser;
    this.fitsWithMoreWords = fitsWithMoreWords;
  }

  private static TroubleKind slip(String noun, String what, String advice) {
    return new TroubleKind(
        t -> Words.count(t.count(), noun) + " " + what + " " + t.where() + "; " + advice,
        TroubleKind.Consequence.SKIPS);
  }

  /**
   * The regex with room for any text where it asks for words, as a status such as "Internal Server
   * Error" needs, and for any word where it asks for an id of digits. That is done only after a
   * literal word and before another or a number, and for a regex that reads a number, since any
   * other would then fit lines that are about something else. A regex with no words that reads
   * several numbers, as from a table, gets room for signs.
   */
  static String withRoomForWords(String regex) {
    List<MatchResult> words =
        Pattern.compile("\\p{L}{2}").matcher(literalsOf(regex)).results().toList();
    boolean isOfTable = words.isEmpty();
    if (regex.split("\\\\d", -1).length - 1 < (isOfTable ? 2 : 1)) {
      return regex;
    }
    int first = isOfTable ? -1 : words.get(0).start();
    int lastNumber = regex.lastIndexOf("\\d");
    int last =
        isOfTable ? regex.length() : Math.max(words.get(words.size() - 1).start(), lastNumber);
    return SYNTAX
        .matcher(regex)
        .replaceAll(
            syntax -> {
              String part = syntax.group();
              if (syntax.group(1) == null || syntax.start() <= first || syntax.start() >= last) {
                return Matcher.quoteReplacement(part);
              }
              if (part.equals("\\d+")) {
                boolean mayBeId = !isOfTable && syntax.start() < lastNumber;
                return Matcher.quoteReplacement(mayBeId ? "[\\w:-]{1,80}" : part);
              }
              return Matcher.quoteReplacement(isOfTable ? "\\S{1,80}" : ".{1,80}?");
            });
  }

  private static String literalsOf(String regex) {
    return SYNTAX.matcher(regex).replaceAll(syntax -> " ".repeat(syntax.group().length()));
  }

  boolean fitsTwice(String text) {
    return JoinedLines.outsideTraces(text).stream().filter(this::fits).limit(2).count() == 2;
  }

  /** Whether the regex fits again later in the line, with other values. */
  boolean matchesAgain(String line, Fields found) {
    if (worded == null) {
      return false;
    }
    List<Integer> ends = new ArrayList<>();
    worded.forEachMatch(line, (from, to) -> ends.add(to));
    String rest = ends.isEmpty() ? "" : line.substring(ends.get(0));
    if (ends.size() < 2) {
      return !clue.isEmpty() && rest.contains(clue) && !fits(rest) && fitsWithPlainNumbers(rest);
    }
    Fields later = parser.apply(rest);
    return later != null && !later.equals(found);
  }

  /** For text that does not fit, gives the small thing that keeps it from fitting, or null. */
  @Nullable TroubleKind nearMiss(String text) {
    if (!text.contains(clue)) {
      return otherClues.stream().anyMatch(text::contains) && fitsInAnyCase(text) ? CAPITAL : null;
    }
    if (!clue.isEmpty()
        && (text.contains("  ") || text.indexOf('\n') >= 0)
        && fits(BLANKS.matcher(text).replaceAll(" "))) {
      return EXTRA;
    }
    if (fitsWithPlainDigits(text)) {
      return ODD_NUMBER;
    }
    if (fitsWith(AMOUNT, amounts, text) || fitsWith(COMPOUND_TIME, List.of("PT1S"), text)) {
      return OTHER_UNIT;
    }
    if (text.contains("1 ")
        && ONE_OF_SOMETHING.stream().anyMatch(one -> fitsWith(one, List.of("$0s"), text))) {
      return SINGULAR;
    }
    if ((text.contains(", ") || text.contains("=")) && fitsWithoutOne(COUNT_IN_LIST, text)) {
      return MORE_COUNTS;
    }
    if (fitsWithMoreWords.test(text)) {
      return MORE_WORDS;
    }
    return isSentence && fitsWithoutOne(EXTRA_WORD, text) ? EXTRA : null;
  }

  private boolean fitsInAnyCase(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return anyCase != null && anyCase.isFoundIn(bytes, 0, bytes.length);
  }

  private boolean fitsWithoutOne(Pattern part, String text) {
    return part.matcher(text)
        .results()
        .limit(MOST_NUMBERS)
        .anyMatch(one -> fits(text.substring(0, one.start()) + text.substring(one.end())));
  }

  private static String withOtherInitial(String word) {
    char initial = word.charAt(0);
    return (Character.isUpperCase(initial)
            ? Character.toLowerCase(initial)
            : Character.toUpperCase(initial))
        + word.substring(1);
  }

  private boolean fitsWithPlainNumbers(String text) {
    return fitsWithPlainDigits(text) || fitsWith(AMOUNT, amounts, text);
  }

  private boolean fitsWithPlainDigits(String text) {
    return fitsWith(NUMBER_WITH_SIGNS, List.of("1"), text)
        || fitsWith(UNUSUAL_NUMBER, List.of("1", "1.0"), text)
        || fitsWith(LONE_DASH, List.of("1"), text);
  }

  /** Whether the text fits once each match is replaced in one of these ways. */
  private boolean fitsWith(Pattern part, List<String> replacements, String text) {
    Matcher matches = part.matcher(text);
    return !replacements.isEmpty()
        && matches.find()
        && replacements.stream().map(matches::replaceAll).anyMatch(this::fits);
  }

  /** Whether a field has only the 1 or the 204 of 1,204, the 5 of 1200.5, or the 3.2 of 3.2e+04. */
  boolean cutsNumber(String text, Fields found) {
    return cutsExponent(text, found)
        || NUMBER_WITH_SIGNS
            .matcher(text)
            .results()
            .limit(MOST_NUMBERS)
            .anyMatch(number -> isCut(number, text, found));
  }

  /** Whether a field has a later part of a time such as 7m12s, and none has the first. */
  boolean cutsTime(String text, Fields found) {
    return cutsTime(COMPOUND_TIME.matcher(text), text, found)
        || cutsTime(CLOCK_TIME.matcher(text), text, found)
        || cutsTime(TIME_IN_WORDS.matcher(text), text, found);
  }

  private boolean cutsTime(Matcher time, String text, Fields found) {
    if (!time.find()) {
      return false;
    }
    String before = text.substring(0, time.start(1));
    String later = text.substring(time.end(1), time.end());
    String after = text.substring(time.end());
    return found.equals(parser.apply(before + "1" + time.group(1) + later + after))
        && !found.equals(
            parser.apply(before + time.group(1) + later.replaceAll("\\d++", "1$0") + after));
  }

  private boolean cutsExponent(String text, Fields found) {
    if (!text.contains("e+")
        && !text.contains("e-")
        && !text.contains("E+")
        && !text.contains("E-")) {
      return false;
    }
    String without = WITH_EXPONENT.matcher(text).replaceAll("$1");
    String other = WITH_EXPONENT.matcher(text).replaceAll("77");
    return !without.equals(text)
        && found.equals(parser.apply(without))
        && !found.equals(parser.apply(other));
  }

  private boolean isCut(MatchResult number, String text, Fields found) {
    String whole = number.group();
    List<String> pieces = List.of(whole.split("[,.]", -1));
    // Reading 81 from 81.5 changes little and is mostly meant, so that piece is not wrong.
    List<String> wrong = whole.contains(",") ? pieces : pieces.subList(1, pieces.size());
    String digits = String.join("", pieces);
    String afterComma = whole.substring(whole.lastIndexOf(',') + 1);
    for (String name : found.names()) {
      if (whole.contains(",")
          && whole.contains(".")
          && afterComma.equals(found.get(name).toString())) {
        return true;
      }
      if (wrong.contains(found.get(name).toString())) {
        Fields plain =
            parser.apply(text.substring(0, number.start()) + digits + text.substring(number.end()));
        if (plain != null && plain.get(name).toString().equals(digits)) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean fits(String text) {
    return parser.apply(text) != null;
  }
}
