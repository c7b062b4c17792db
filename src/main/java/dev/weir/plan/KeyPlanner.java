package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.script.syntax.Syntax;
import dev.weir.value.FieldPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads {@code --by}, {@code --patterns} and {@code --pivot}, which give the keys in that order.
 */
final class KeyPlanner {
  private static final String NAMED = "(?s)\\s*[\\p{L}\\p{N}_.$@-]+\\s*=[^=>].*";

  private KeyPlanner() {}

  static List<KeyPart> plan(Options options, Globals globals) {
    List<KeyPart> keys =
        new ArrayList<>(options.read(Flags.BY, option -> parse(option, globals), List.of()));
    if (options.has(Flags.PATTERNS)) {
      keys.add(KeyPart.PATTERN);
    }
    Option pivot = options.last(Flags.PIVOT);
    if (pivot != null) {
      List<KeyPart> given = parse(pivot, globals);
      if (given.size() > 1) {
        throw pivot.bad("give one field, and any others to --by");
      }
      // A key that is given to both is meant for the columns.
      KeyPart column = given.get(0);
      for (KeyPart key : List.copyOf(keys)) {
        if (key.name().equals(column.name()) && !key.isPattern()) {
          keys.remove(key);
          column = pivot.value().matches(NAMED) ? column : key;
        }
      }
      keys.add(column);
    }
    Set<String> names = new HashSet<>();
    for (KeyPart key : keys) {
      if (!names.add(key.name())) {
        throw new UsageError(
            "two keys are named "
                + key.name()
                + "; give one another name, as in other="
                + key.name());
      }
    }
    return keys;
  }

  private static List<KeyPart> parse(Option option, Globals globals) {
    List<KeyPart> keys = new ArrayList<>();
    Set<String> fields = new HashSet<>();
    for (String rest = option.value() + ","; !rest.isEmpty(); ) {
      int end = rest.matches(NAMED) ? endOfExpression(rest) : rest.indexOf(',');
      String item = rest.substring(0, end).strip();
      if (item.isEmpty()) {
        throw option.bad("give names with commas between them");
      }
      if (rest.matches(NAMED)) {
        keys.add(named(item, option, globals));
      } else if (fields.add(item)) {
        keys.add(KeyPart.of(new FieldPath(item)));
      }
      rest = rest.substring(end + 1);
    }
    return keys;
  }

  /** An expression may have commas of its own, so it ends at the first where it is whole. */
  private static int endOfExpression(String text) {
    int start = text.indexOf('=') + 1;
    for (int comma = text.indexOf(',');
        comma < text.length() - 1;
        comma = text.indexOf(',', comma + 1)) {
      try {
        Syntax.parse(text.substring(start, comma), true);
        return comma;
      } catch (Syntax.Invalid unfinished) {
        // The comma is within the expression.
      }
    }
    return text.length() - 1;
  }

  private static KeyPart named(String item, Option option, Globals globals) {
    String name = item.substring(0, item.indexOf('=')).strip();
    ScriptText text =
        new ScriptText(option.flag().toString(), item.substring(item.indexOf('=') + 1).strip());
    List<Node> statements = text.parse(true).body().children();
    if (statements.size() != 1 || statements.get(0).kind() != Node.Kind.STATEMENT) {
      throw text.error("one expression is needed, as in slow=ms > 100", 0);
    }
    Script script =
        new Script(Purpose.VALUE, text, statements.get(0).child(0), globals).requireNoFlow();
    FieldPath field = script.asField();
    return field == null || field.text().endsWith(".length") || field.text().equals("line")
        ? new KeyPart(name, null, script)
        : new KeyPart(name, field, null);
  }
}
