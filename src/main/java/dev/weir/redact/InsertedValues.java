package dev.weir.redact;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the values that a statement of SQL gives to certain columns, in each of its rows. */
final class InsertedValues {
  private static final Pattern COLUMNS =
      Pattern.compile(
          "\\(([\\w\"`\\[\\], \\n]{1,4000}+)\\)\\s{0,9}+(?:OUTPUT [\\w.\\[\\], ]{1,400}?\\s{1,9}+)?(?i:values|select \\* from unnest)\\s{0,9}+(?=\\()");

  /** The start of an UPDATE's choice between values, as Django writes it for several rows. */
  private static final Pattern CHOICE = Pattern.compile("(\\w{1,64}+)[\"`]? = \\(?CASE WHEN ");

  private static final Pattern BRANCH = Pattern.compile(" (?:THEN|ELSE) '((?:[^']|'')*+)'| END\\b");

  /** Keywords, parameters and calls. Laravel writes the values themselves with no quotes either. */
  private static final Pattern NO_VALUE =
      Pattern.compile("(?i)default|current_\\w++|[$:@]\\w++|\\w++\\(.*\\)|.*::\\w++");

  /** The letter that gives a string's kind, as in {@code N'a'}, with the sign before it. */
  private static final Pattern PREFIX = Pattern.compile("[(, ][NEbx]");

  /** Entity Framework's MERGE inserts the columns of a table that it has made of the parameters. */
  private static final String MERGED_COLUMN = "i.[";

  /** With --patterns, one wildcard may stand for all of a row's values. */
  private static final String WILDCARD = "<*>";

  /** Where a value stands, within its quotes if it has any. */
  private record Cell(int from, int to, boolean isQuoted) {
    String in(String text) {
      return text.substring(from, to);
    }
  }

  private record Columns(List<Boolean> wanted, List<Integer> labels) {}

  private InsertedValues() {}

  static void findSecrets(String text, Finder.Ranges found) {
    find(text, SecretNames::isSecret, found);
  }

  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    if (text.contains("CASE WHEN ")) {
      findInChoices(text, isWanted, found);
    }
    findInRows(text, isWanted, new HashSet<>(0), found);
    BoundParameters.find(text, isWanted, found);
  }

  /** The parameters, such as $1, that an INSERT gives to the wanted columns. */
  static Set<String> parametersFor(String text, Predicate<String> isWanted) {
    Set<String> parameters = new HashSet<>();
    findInRows(text, isWanted, parameters, (from, to) -> {});
    return parameters;
  }

  /**
   * @param parameters gets those that stand in a wanted value's place
   */
  private static void findInRows(
      String text, Predicate<String> isWanted, Set<String> parameters, Finder.Ranges found) {
    if (!text.contains("VALUES") && !text.contains("values") && !text.contains("UNNEST")) {
      return;
    }
    Matcher columns = COLUMNS.matcher(text);
    for (int at = 0; columns.find(at); ) {
      List<String> names =
          Stream.of(columns.group(1).split(",", -1))
              .map(name -> name.replaceAll("\\W", ""))
              .toList();
      Columns wanted = new Columns(names.stream().map(isWanted::test).toList(), labelsOf(names));
      for (at = columns.end(); Chars.at(text, at) == '('; ) {
        List<Cell> row = new ArrayList<>();
        at =
            Chars.skip(
                text,
                readRow(text, at, names.size(), row),
                c -> c == ',' || Character.isWhitespace(c));
        addWanted(text, row, wanted, isWanted, parameters, found);
      }
    }
  }

  private static void findInChoices(String text, Predicate<String> isWanted, Finder.Ranges found) {
    Matcher choice = CHOICE.matcher(text);
    Matcher branch = BRANCH.matcher(text);
    for (int at = 0; choice.find(at); ) {
      at = choice.end();
      boolean isOpen = true;
      while (isOpen) {
        if (!branch.find(at)) {
          return;
        }
        at = branch.end();
        isOpen = branch.start(1) >= 0;
        if (isOpen && isWanted.test(choice.group(1))) {
          found.add(branch.start(1), branch.end(1));
        }
      }
    }
  }

  /**
   * For each column, the one that has the name of its value, as meta_key has for meta_value; or -1.
   */
  private static List<Integer> labelsOf(List<String> names) {
    Map<String, Integer> byStem = new HashMap<>();
    for (int i = 0; i < names.size(); i++) {
      String stem = Labels.stemOfLabel(names.get(i));
      if (stem != null) {
        byStem.put(stem, i);
      }
    }
    return names.stream().map(name -> byStem.getOrDefault(Labels.stemOfValue(name), -1)).toList();
  }

  private static void addWanted(
      String text,
      List<Cell> row,
      Columns columns,
      Predicate<String> isWanted,
      Set<String> parameters,
      Finder.Ranges found) {
    // A value with a comma and no quotes shifts the later ones, so any of them may be the wanted
    // one.
    int spare = Math.max(0, row.size() - columns.wanted.size());
    for (int i = 0; i < Math.min(row.size(), columns.wanted.size()); i++) {
      int label = columns.labels.get(i);
      if (columns.wanted.get(i)
          || (label >= 0 && label < row.size() && isWanted.test(row.get(label).in(text)))) {
        Cell value = new Cell(row.get(i).from, row.get(i + spare).to, row.get(i).isQuoted);
        if (!value.isQuoted && value.in(text).startsWith(MERGED_COLUMN)) {
          parameters.add(BoundParameters.ANY);
        } else if (!value.isQuoted && BoundParameters.NAME.matcher(value.in(text)).matches()) {
          parameters.add(value.in(text));
        } else if (SecretValues.isSecret(value.in(text))
            && (value.isQuoted || !NO_VALUE.matcher(value.in(text)).matches())) {
          found.add(value.from, value.to);
        }
      }
    }
  }

  /** Gives the index after the row's closing bracket. */
  private static int readRow(String text, int open, int columns, List<Cell> row) {
    int depth = 1;
    int start = open + 1;
    Cell quoted = null;
    int at = start;
    for (; at < text.length() && depth > 0; at++) {
      char c = text.charAt(at);
      // The apostrophe of O'Brien opens no string, but that of N'a' does.
      if ((c == '\'' || c == '"')
          && (!Character.isLetter(text.charAt(at - 1))
              || PREFIX.matcher(text).region(at - 2, at).matches())) {
        Cell string = new Cell(at + 1, ValueEnds.ofQuoted(text, at, 0), true);
        quoted = quoted == null ? string : quoted;
        at = string.to;
      }
      // Before the last column, a lone bracket is part of a value that has no quotes.
      boolean isLast =
          row.size() + 1 >= columns || text.startsWith(WILDCARD, at - WILDCARD.length());
      boolean closes = c == ')' && (depth > 1 || isLast || quoted != null);
      depth += c == '(' ? 1 : closes ? -1 : 0;
      if (depth == 0 || (c == ',' && depth == 1)) {
        row.add(
            quoted == null
                ? new Cell(Chars.skip(text, start, Character::isWhitespace), at, false)
                : quoted);
        quoted = null;
        start = at + 1;
      }
    }
    // A log may cut a long statement short.
    if (depth > 0 && start < text.length()) {
      row.add(quoted == null ? new Cell(start, text.length(), false) : quoted);
    }
    return Math.min(at, text.length());
  }
}
