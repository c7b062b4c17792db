package dev.weir.redact;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual ways to write a date of birth, which each system of a company does in its own. */
final class DateSpellings {
  /** A database gives such a date as a time. */
  private static final Pattern DATE =
      Pattern.compile("(\\d{1,4})[./-](\\d\\d?)[./-](\\d{1,4})(?:[T ]00:00.*)?");

  private static final List<DateTimeFormatter> FORMS =
      Stream.of(
              "uuuu-MM-dd",
              "uuuu/MM/dd",
              "uuuu, M, d",
              "dd/MM/uuuu",
              "dd.MM.uuuu",
              "dd-MM-uuuu",
              "MM/dd/uuuu",
              "M/d/uuuu",
              "M/d/uu",
              "d/M/uuuu",
              "d/M/uu",
              "d.M.uuuu",
              "d MMM uuuu",
              "d MMMM uuuu",
              "MMM dd uuuu",
              "dd-MMM-uuuu",
              "dd-MMM-uu",
              "dd/MM/uu",
              "MM/dd/uu",
              "MMM d, uuuu",
              "MMMM d, uuuu")
          .map(form -> DateTimeFormatter.ofPattern(form, Locale.ENGLISH))
          .toList();

  private DateSpellings() {}

  /** Empty if the text is no date. Where day and month may be in either order, it gives both. */
  static List<String> of(String text) {
    Matcher date = DATE.matcher(text);
    List<String> spellings = new ArrayList<>();
    if (!date.matches()) {
      return spellings;
    }
    if (date.group(1).length() == 4) {
      add(date.group(1), date.group(2), date.group(3), spellings);
    } else if (date.group(3).length() == 4) {
      add(date.group(3), date.group(2), date.group(1), spellings);
      add(date.group(3), date.group(1), date.group(2), spellings);
    }
    return spellings;
  }

  private static void add(String year, String month, String day, List<String> spellings) {
    try {
      LocalDate date =
          LocalDate.of(Integer.parseInt(year), Integer.parseInt(month), Integer.parseInt(day));
      FORMS.forEach(form -> spellings.add(form.format(date)));
    } catch (DateTimeException noSuchDay) {
      // The other order of day and month may still be a date.
    }
  }
}
