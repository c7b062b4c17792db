package dev.weir.event;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.json.JsonWriter;
import dev.weir.text.Words;
import dev.weir.time.TimeProblem;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The reports on times that could not be read. */
public final class TimeTroubles {
  private static final int LONGEST_SHOWN = 60;
  private static final int MOST_NAMED = 3;
  private static final Map<TimeProblem, TroubleKind> KINDS = new EnumMap<>(TimeProblem.class);

  static {
    for (TimeProblem problem : TimeProblem.values()) {
      KINDS.put(problem, new TroubleKind(trouble -> describe(problem, trouble)));
    }
  }

  private TimeTroubles() {}

  /** The report that {@code value} calls for. */
  public static BatchItem.Notice notice(TimeProblem problem, Value value, Located where) {
    return new BatchItem.Notice(
        Objects.requireNonNull(KINDS.get(problem)),
        where,
        Words.abridge(JsonWriter.display(value), LONGEST_SHOWN));
  }

  /** What to do about an event that has no time. It names the fields that look like one. */
  public static String adviceFor(Event event) {
    List<String> names = new ArrayList<>();
    addTimeLike("", event.fields(), event.origin().settings().times(), names);
    return names.isEmpty()
        ? "name the field with --ts-field"
        : "name the field with --ts-field (" + String.join(" or ", names) + " may be it)";
  }

  private static void addTimeLike(
      String outer, Fields fields, TimeFinder times, List<String> names) {
    fields.forEach(
        (name, value) -> {
          if (names.size() < MOST_NAMED && times.timeOf(value, null).instant() != null) {
            names.add("\"" + outer + name + "\"");
          } else if (value instanceof Fields inner) {
            addTimeLike(outer + name + ".", inner, times, names);
          }
        });
  }

  /** Patterns that fit the date, with its own separators and its own length of year. */
  private static String patternsFor(String value) {
    Matcher date = Pattern.compile("\\d\\d?([/.-])\\d\\d?\\1(\\d{4}|\\d\\d)(.*)").matcher(value);
    if (!date.matches()) {
      return "'%d/%m/%Y %H:%M:%S'";
    }
    String clock =
        date.group(3)
            .replaceFirst("\\d\\d?:\\d\\d(.*?)[AP]M", "%I:%M$1%p")
            .replaceFirst("\\d\\d?:\\d\\d", "%H:%M")
            .replaceFirst("(?<=%M):\\d\\d", ":%S")
            .replaceFirst("(?<=%S[.,])\\d+", "%f")
            .replaceFirst("[+-]\\d\\d:?\\d\\d|Z$", "%z")
            .replaceFirst(" [A-Z]{3,4}$", " %Z");
    List<String> orders =
        date.group(2).length() == 2
            ? List.of("%y/%m/%d", "%d/%m/%y", "%m/%d/%y")
            : List.of("%d/%m/%Y", "%m/%d/%Y");
    return orders.stream()
        .map(order -> "'" + order.replace("/", date.group(1)) + clock + "'")
        .collect(Collectors.joining(" or "));
  }

  private static String describe(TimeProblem problem, Trouble trouble) {
    String example = " " + trouble.where() + ": " + trouble.quotedValue();
    long count = trouble.count();
    return switch (problem) {
      case AMBIGUOUS_ORDER ->
          Words.countWas(count, "date")
              + " ambiguous and not read"
              + example
              + " leaves the order of day, month and year open; give it with --ts-format, such as "
              + patternsFor(trouble.detail());
      case CONFLICTING_ORDER ->
          Words.count(count, "date")
              + " had day and month in the other order than earlier ones in the file"
              + example
              + ", so dates that fit both orders may be misread; give the right one with --ts-format";
      case AMBIGUOUS_ZONE ->
          Words.count(count, "time")
              + " had an ambiguous zone and could not be read"
              + example
              + "; name the zone with --input-tz, such as America/Chicago for CST";
      case UNFIT_FOR_PATTERN -> Words.count(count, "time") + " did not fit --ts-format" + example;
      case NO_YEAR ->
          Words.count(count, "date")
              + " had no year and could not be read"
              + example
              + "; give it with --input-year";
    };
  }
}
