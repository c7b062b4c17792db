package dev.weir.exec;

import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import dev.weir.value.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the fields that a gate needs in one event: one by whose value it picks events, and one that
 * it then compares as a number. Some logs put a request's URL and its time on separate lines.
 */
final class FieldPairs {
  /**
   * Fastify never logs these beside {@code req}, so they form a pair even if a script allows for
   * their absence.
   */
  private static final Set<String> OF_RESPONSE = Set.of("res", "responseTime");

  private FieldPairs() {}

  /** The pairs of top-level names for the last of these stages, the picking field first. */
  static Set<List<String>> of(List<Traits> stages) {
    Set<String> picking = new LinkedHashSet<>();
    for (Traits earlier : stages.subList(0, stages.size() - 1)) {
      if (earlier.hasAny(Trait.EDITS_FIELDS, Trait.MAKES_EVENTS)) {
        picking.clear();
      } else if (earlier.has(Trait.FILTERS)) {
        earlier.scripts().forEach(filter -> picking.addAll(pickedBy(filter.result(), filter)));
      }
    }
    Set<List<String>> pairs = new LinkedHashSet<>();
    for (Script script : stages.get(stages.size() - 1).scripts()) {
      Set<String> names = new LinkedHashSet<>(picking);
      names.addAll(pickedBy(script.result(), script));
      for (FieldUse use : script.fieldUses(true).all()) {
        if (use.kind() == FieldUse.Kind.NUMBER && use.alternatives().isEmpty()) {
          names.forEach(name -> pairs.add(List.of(name, use.path().get(0))));
        }
      }
      for (List<String> path : script.fieldUses(true).ordered()) {
        if (names.contains("req") && OF_RESPONSE.contains(path.get(0))) {
          pairs.add(List.of("req", path.get(0)));
        }
      }
    }
    pairs.removeIf(pair -> pair.contains("meta") || pair.get(0).equals(pair.get(1)));
    return pairs;
  }

  /** The fields that must equal some text for the test to be true. */
  private static List<String> pickedBy(@Nullable Node test, Script script) {
    if (test == null) {
      return List.of();
    }
    if (test.is(Node.Kind.BINARY, "&&")) {
      return test.children().stream().flatMap(part -> pickedBy(part, script).stream()).toList();
    }
    boolean isEquality = test.is(Node.Kind.BINARY, "==") || test.is(Node.Kind.BINARY, "===");
    List<String> path =
        isEquality
                && test.child(1).kind() == Node.Kind.LITERAL
                && test.child(1).literal() instanceof Text
            ? script.analysis().pathOf(test.child(0))
            : null;
    return path == null ? List.of() : List.of(path.get(0));
  }
}
