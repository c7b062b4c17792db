package dev.weir.aggregate.expression;

import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the shares of all events, such as {@code count(status >= 500) / count()}. */
public final class Shares {
  /** What feeds each count, by the names that a formula or a stage on the rows has for it. */
  private final Map<String, AggregateList.Input> counts = new HashMap<>();

  private final Set<List<String>> fields = new LinkedHashSet<>();

  private final Set<List<String>> matched = new LinkedHashSet<>();
  private final Set<List<String>> counted = new LinkedHashSet<>();

  private Shares(AggregateList list, List<Script> onRows) {
    for (AggregateList.Result result : list.results()) {
      for (AggregateList.Term term : result.terms()) {
        if (term.aggregate().name().equals("count")) {
          counts.put(
              result.formula() == null ? result.name() : term.field(),
              list.inputs().get(term.input()));
        }
      }
    }
    Stream.concat(list.formulas().stream(), onRows.stream())
        .forEach(script -> script.body().walk(this::visit));
  }

  /** The fields that the tests of such shares compare with a limit. */
  public static Set<List<String>> comparedFields(AggregateList list, List<Script> onRows) {
    return new Shares(list, onRows).fields;
  }

  /** The fields that the tests of such shares compare with constants for equality. */
  public static Set<List<String>> matchedFields(AggregateList list, List<Script> onRows) {
    return new Shares(list, onRows).matched;
  }

  /** The fields that such shares count by themselves, as {@code count(ok) / count()} does. */
  public static Set<List<String>> countedFields(AggregateList list, List<Script> onRows) {
    return new Shares(list, onRows).counted;
  }

  private void visit(Node node) {
    AggregateList.Input divisor = node.is(Node.Kind.BINARY, "/") ? countAt(node.child(1)) : null;
    if (divisor != null && divisor.argument() == null) {
      node.child(0).walk(this::notePart);
    }
  }

  private void notePart(Node node) {
    AggregateList.Input part = countAt(node);
    Script test = part == null ? null : part.argument();
    if (test != null && comparesOneField(test)) {
      fields.addAll(test.fieldUses(true).ordered());
    } else if (test != null && test.fieldsRead().stream().distinct().count() == 1) {
      test.fieldUses(true).literalTests().stream()
          .filter(each -> each.kind() != LiteralTest.Kind.TRUTH)
          .forEach(each -> matched.add(each.path()));
    }
    List<String> path = test == null ? null : test.analysis().pathOf(test.body());
    if (path != null) {
      counted.add(path);
    }
  }

  /** A test of the field's presence may come first, as in {@code res && res.status >= 500}. */
  private static boolean comparesOneField(Script test) {
    Node body = test.body();
    return body.is(Node.Kind.BINARY, "&&")
        ? body.child(1).isOrdering()
            && test.fieldsRead().stream().map(path -> path.get(0)).distinct().count() == 1
        : body.isOrdering();
  }

  private AggregateList.@Nullable Input countAt(Node node) {
    return node.kind() == Node.Kind.FREE ? counts.get(node.text()) : null;
  }
}
