package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.NoNumber;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Spelling;
import dev.weir.value.Fields;
import dev.weir.value.Nothing;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Refuses the comparisons that no row of a {@code --lookup} table could meet. */
final class LookupRules {
  private final Script script;
  private final Globals globals;

  LookupRules(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
  }

  /** The rows of the table, if the node picks one of them and they are objects; otherwise none. */
  private List<Fields> rowsAt(Node node) {
    Fields table = node.kind() == Kind.INDEX ? globals.tableOf(node.child(0)) : null;
    List<Fields> rows = new ArrayList<>();
    if (table != null) {
      table.forEach(
          (key, value) -> {
            if (value instanceof Fields row) {
              rows.add(row);
            }
          });
    }
    return table != null && rows.size() == table.names().size() ? rows : List.of();
  }

  /** Throws a UsageError. */
  void check(Node node) {
    if (node.isComparison()) {
      checkSide(node, node.child(0), node.child(1));
      checkSide(node, node.child(1), node.child(0));
    }
  }

  private void checkSide(Node comparison, Node side, Node other) {
    boolean isStrict = comparison.text().length() == "===".length();
    if (side.kind() == Kind.INDEX
        && script.isLookup(side.child(0))
        && isStrict
        && other.literal() == Nothing.NULL) {
      throw script.error("a key that the table lacks gives undefined; write == null", side);
    }
    if (other.isNothing()) {
      return;
    }
    List<Fields> whole = rowsAt(side);
    if (!whole.isEmpty() && (comparison.isOrdering() || other.kind() == Kind.LITERAL)) {
      throw script.error(
          "this is a whole row; name one of its columns: "
              + String.join(", ", whole.get(0).names()),
          side);
    }
    String column = side.property();
    List<Fields> rows = column == null ? List.of() : rowsAt(side.child(0));
    if (column != null && !rows.isEmpty()) {
      checkColumn(rows, column, side, comparison.isOrdering() ? MISSING : globals.valueOf(other));
      if (comparison.isOrdering()) {
        rows.forEach(row -> checkLimit(row, column, side));
      }
    }
  }

  private void checkLimit(Fields row, String column, Node side) {
    NoNumber kind = NoNumber.kindOf(row.get(column));
    if (kind == NoNumber.WITH_COMMA || kind == NoNumber.WITH_UNIT || kind == NoNumber.DURATION) {
      throw script.error(
          kind.advice("the table's " + row.get(column), script.sourceOf(side)), side);
    }
  }

  private void checkColumn(List<Fields> rows, String column, Node side, Value constant) {
    List<String> names = List.copyOf(rows.get(0).names());
    String suggestion = Spelling.suggestion(column, names);
    // A file of JSON may just have no row with that member today.
    boolean isTable = rows.stream().allMatch(row -> row.names().size() == names.size());
    if (isTable && rows.stream().noneMatch(row -> row.has(column))) {
      throw script.error(
          "the table has no "
              + column
              + (suggestion.isEmpty() ? ", only " + String.join(", ", names) : suggestion),
          side);
    }
    LiteralTest test = new LiteralTest(List.of(column), constant, LiteralTest.Kind.LOOSE);
    List<Value> values = rows.stream().map(row -> row.get(column)).toList();
    if (!constant.isAbsent()
        && values.stream().noneMatch(test::matches)
        && values.stream()
            .anyMatch(
                value ->
                    test.isAnsweredBy(value)
                        || value.toString().equalsIgnoreCase(constant.toString()))) {
      throw script.error(
          "the table has that value only in another spelling; write it as the table does", side);
    }
  }
}
