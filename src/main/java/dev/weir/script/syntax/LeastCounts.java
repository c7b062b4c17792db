package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Num;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds a hook's assertions that every window has some events, or some of a kind. */
public final class LeastCounts {
  private final Script hook;
  private final Predicate<String> isCounter;

  private LeastCounts(Script hook, Predicate<String> isCounter) {
    this.hook = hook;
    this.isCounter = isCounter;
  }

  /**
   * The text of the first {@code assert()} that always runs and that an empty window would fail, or
   * null.
   *
   * @param isCounter tells the metrics that add up
   */
  public static @Nullable String firstIn(Script hook, Predicate<String> isCounter) {
    LeastCounts counts = new LeastCounts(hook, isCounter);
    return hook.body().children().stream()
        .takeWhile(
            statement ->
                statement.kind() != Kind.IF
                    || !statement.contains(node -> node.kind() == Kind.RETURN))
        .filter(statement -> statement.kind() == Kind.STATEMENT)
        .map(statement -> statement.child(0))
        .filter(
            call ->
                call.isCallOf("assert")
                    && !call.arguments().isEmpty()
                    && counts.needsEvents(call.child(1)))
        .map(hook::sourceOf)
        .findFirst()
        .orElse(null);
  }

  private boolean needsEvents(Node test) {
    if (test.is(Kind.BINARY, "&&")) {
      return test.children().stream().anyMatch(this::needsEvents);
    }
    if (test.isOrdering() && test.text().startsWith(">")) {
      return test.child(1).literal() instanceof Num least
          && (least.value() > 0 || test.text().equals(">"))
          && isCount(test.child(0));
    }
    return isCount(test)
        || (test.kind() == Kind.CALL
            && test.child(0).is(Kind.MEMBER, "some")
            && areEvents(test.child(0).child(0)));
  }

  private boolean isCount(Node given) {
    Node node = valueOf(given);
    if (node.kind() == Kind.BINARY && List.of("/", "*", "??", "||").contains(node.text())) {
      return node.child(1).literal() instanceof Num number
          && (number.value() == 0 || node.text().length() == 1)
          && isCount(node.child(0));
    }
    return isOfSpan(node, "size")
        || (node.is(Kind.MEMBER, "length") && areEvents(node.child(0)))
        || (node.kind() == Kind.MEMBER
            && isOfSpan(node.child(0), "metrics")
            && isCounter.test(node.text()));
  }

  private boolean areEvents(Node given) {
    Node node = valueOf(given);
    return isOfSpan(node, "events")
        || (node.kind() == Kind.CALL
            && node.child(0).is(Kind.MEMBER, "filter")
            && areEvents(node.child(0).child(0)));
  }

  /** What a constant that is declared above the node stands for; otherwise the node. */
  private Node valueOf(Node node) {
    return node.kind() != Kind.LOCAL
        ? node
        : hook.body()
            .declarationsOf(node.text())
            .filter(
                declaration ->
                    declaration.has(Node.Flag.CONSTANT) && declaration.end() <= node.start())
            .flatMap(declaration -> declaration.children().stream())
            .findFirst()
            .orElse(node);
  }

  private static boolean isOfSpan(Node node, String property) {
    return node.is(Kind.MEMBER, property) && node.child(0).is(Kind.FREE, "span");
  }
}
