package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.diagnostic.UsageError;
import dev.weir.redact.SensitiveNames;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Selection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses the keys and aggregates that would copy a sensitive field of {@code -K} into a row under
 * another name. An aggregate of the field alone is not among them, since its result is masked.
 */
final class RowCopies {
  private static final Set<String> KEEPING_OPERATORS = Set.of("??", "||", "+");
  private static final Set<String> KEEPING_METHODS =
      Set.of("toLowerCase", "toUpperCase", "trim", "toString");

  private RowCopies() {}

  static void refuse(List<KeyPart> keys, @Nullable AggregateList aggregates, Selection removal) {
    for (KeyPart key : keys) {
      if (key.field() != null) {
        refuse(key.name(), Stream.of(key.field().text()), removal);
      } else if (key.script() != null) {
        refuse(key.name(), shownBy(key.script().body(), key.script()), removal);
      }
    }
    if (aggregates == null) {
      return;
    }
    for (AggregateList.Result result : aggregates.results()) {
      for (AggregateList.Term term : result.terms()) {
        Script argument = aggregates.inputs().get(term.input()).argument();
        if (argument != null && term.aggregate().showsText() && argument.asField() == null) {
          refuse(result.name(), shownBy(argument.body(), argument), removal);
        }
      }
    }
  }

  private static void refuse(String column, Stream<String> shown, Selection removal) {
    String field =
        shown
            .filter(SensitiveNames::includes)
            .filter(removal::removesFromRows)
            .findFirst()
            .orElse(null);
    if (field != null && !removal.removesFromRows(column)) {
      throw new UsageError(
          "%s would show %s, which -K removes; name the field alone, or hide its value with pseudonym(…)"
              .formatted(column, field));
    }
  }

  /** The fields whose whole value the expression may give, but for its letter case and blanks. */
  private static Stream<String> shownBy(Node node, Script script) {
    List<String> path = script.analysis().pathOf(node);
    if (path != null) {
      return Stream.of(String.join(".", path));
    }
    List<Node> parts =
        switch (node.kind()) {
          case TEMPLATE, ARRAY -> node.children();
          case BINARY -> KEEPING_OPERATORS.contains(node.text()) ? node.children() : List.of();
          case CONDITIONAL -> node.children().subList(1, node.children().size());
          case CALL -> keptByCall(node);
          default -> List.of();
        };
    return parts.stream().flatMap(part -> shownBy(part, script));
  }

  private static List<Node> keptByCall(Node call) {
    if (KEEPING_METHODS.contains(String.valueOf(call.child(0).property()))) {
      return List.of(call.child(0).child(0));
    }
    return call.isCallOf("String") ? call.arguments() : List.of();
  }
}
