package dev.weir.redact;

import dev.weir.text.CluedPattern;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the values of a statement's parameters, where the statement ties those to columns, as
 * Entity Framework does in {@code [Parameters=[@p0='x']] UPDATE t SET [Ssn] = @p0}.
 */
final class BoundParameters {
  static final Pattern NAME = Pattern.compile("@\\w{1,64}+|\\$\\d{1,4}+|\\?|%s");

  /** Stands for a parameter where any of them may be meant. */
  static final String ANY = "*";

  private static final Pattern BINDING =
      Pattern.compile("\\b(\\w{1,64}+)[]\"`]?\\)? (?:=|I?LIKE|i?like) (" + NAME + ")");

  private static final Pattern VALUE = Pattern.compile("(" + NAME + ")(?:=| = )'");

  /** A value with no name, as Rails writes it after a statement. */
  private static final List<CluedPattern> UNNAMED_VALUE =
      List.of(new CluedPattern("[nil, \"", "\\[nil, \"((?:[^\"\\\\]|\\\\.){1,2000}+)\"]"));

  /**
   * Where TypeORM, Knex, SQLAlchemy and datasource-proxy start the list of a statement's values.
   */
  private static final Pattern BARE_LIST =
      Pattern.compile("(?:[Pp]aram(?:eter)?s|PARAMETERS|bindings): ?(?=[\\[(])");

  private static final List<String> CLUES =
      List.of("arameters", "arams:", "PARAMETERS", "bindings", "[nil, ");

  private static final Set<String> LIST_NAMES = Set.of("params", "parameters", "bindings", "binds");

  private BoundParameters() {}

  /**
   * Whether the field has the parameters of a statement beside it, and one of them is for a wanted
   * column. Entity Framework writes '?' for each value unless it is told to show them.
   */
  static boolean areIn(String name, Fields fields, Predicate<String> isWanted) {
    if (!LIST_NAMES.contains(name) && !isListOfPostgres(name, fields)) {
      return false;
    }
    Value list = fields.get(name);
    // Prisma writes the list as JSON within a string.
    Value read = list instanceof Text text ? Documents.jsonIn(text) : list;
    Items items = read instanceof Items array ? array : Items.of();
    return !list.toString().contains("='?'")
        && fields.names().stream()
            .filter(other -> fields.get(other) instanceof Text)
            .flatMap(other -> wantedIn(fields.get(other).toString(), isWanted).stream())
            .anyMatch(parameter -> SecretValues.isSecret(valueOf(parameter, items, list)));
  }

  /** The item for a parameter such as $2, or else the whole list. */
  private static Value valueOf(String parameter, Items items, Value list) {
    int index = parameter.startsWith("$") ? Integer.parseInt(parameter.substring(1)) - 1 : -1;
    return index >= 0 && index < items.size() ? items.get(index) : list;
  }

  private static boolean isListOfPostgres(String name, Fields fields) {
    return (name.equals("detail") || name.equals("context"))
        && fields.get(name) instanceof Text text
        && text.value().contains("arameters: $1 = ");
  }

  private static void findLists(String text, Finder.Ranges found) {
    Matcher list = BARE_LIST.matcher(text);
    for (int at = 0; list.find(at); ) {
      at = ValueEnds.ofBracketed(text, list.end());
      if (SecretValues.isSecret(text.substring(list.end(), at))) {
        found.add(list.end(), at);
      }
    }
  }

  private static Set<String> wantedIn(String statement, Predicate<String> isWanted) {
    Set<String> wanted = InsertedValues.parametersFor(statement, isWanted);
    BINDING
        .matcher(statement)
        .results()
        .filter(binding -> isWanted.test(binding.group(1)))
        .forEach(binding -> wanted.add(binding.group(2)));
    return wanted;
  }

  /** Finds the values of the wanted columns, where one text has both them and the statement. */
  static void find(String text, Predicate<String> isWanted, Finder.Ranges found) {
    if (CLUES.stream().noneMatch(text::contains)) {
      return;
    }
    Set<String> wanted = wantedIn(text, isWanted);
    if (wanted.isEmpty()) {
      return;
    }
    SecretValues.findInGroups(UNNAMED_VALUE, text, found);
    findLists(text, found);
    Matcher value = VALUE.matcher(text);
    for (int at = 0; value.find(at); ) {
      at = ValueEnds.ofQuoted(text, value.end() - 1, 0);
      if ((wanted.contains(value.group(1)) || wanted.contains(ANY))
          && SecretValues.isSecret(text.substring(value.end(), at))) {
        found.add(value.end(), at);
      }
    }
  }
}
