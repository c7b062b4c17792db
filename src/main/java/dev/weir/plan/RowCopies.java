package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.diagnostic.UsageError;
import dev.weir.event.FieldNames;
import dev.weir.event.Meta;
import dev.weir.logformat.LogFormats;
import dev.weir.option.Options;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.SensitiveNames;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.stage.Selection;
import dev.weir.value.Bool;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses the rows that would show a field of {@code -K} where it cannot be reached. */
final class RowCopies {
  private static final Set<String> KEEPING_OPERATORS = Set.of("??", "||", "+");
  private static final Set<String> KEEPING_METHODS =
      Set.of("toLowerCase", "toUpperCase", "trim", "toString");

  private RowCopies() {}

  static void refuse(RowTexts rows, List<KeyPattern> excluded, Options options) {
    Selection removal = Selection.excluding(excluded);
    if (!rows.pivoted().isEmpty()) {
      refuseRemovedPivot(rows.keys().get(rows.keys().size() - 1), removal);
    }
    for (KeyPart key : rows.keys()) {
      if (key.field() != null) {
        refuse(key.name(), Stream.of(key.field().text()), removal);
      } else if (key.script() != null) {
        refuse(key.name(), shownBy(key.script().body(), key.script()), removal);
      }
    }
    for (RowTexts.Shown shown : rows.inResults()) {
      // The result of an aggregate of the field alone is masked.
      if (shown.script().asField() == null) {
        refuse(shown.column(), shownBy(shown.script().body(), shown.script()), removal);
      }
    }
    boolean showsLine =
        rows.copied().containsValue(List.of("meta", "line"))
            || rows.keys().stream().anyMatch(key -> new FieldPath("meta.line").equals(key.field()));
    if (showsLine && removal.excludesSensitiveName()) {
      throw new UsageError(
          "meta.line in --by or --agg is incompatible with -K, since the line still has what -K removes; name a field instead, or use --redact");
    }
    if (rows.copiesMessage()) {
      refuseRemovedMessage(options, excluded);
    }
  }

  /** A pivot's values become the names of columns, where {@code -K} cannot reach them. */
  private static void refuseRemovedPivot(KeyPart pivot, Selection removal) {
    if (removal.removesFromRows(pivot.name())
        || (pivot.field() != null && removal.removesFromRows(pivot.field().text()))) {
      throw new UsageError(
          "--pivot "
              + pivot.name()
              + " is incompatible with -K, since the columns would show what -K removes; leave out one of them");
    }
  }

  /** A row does not know which field its message came from, so {@code -K} cannot reach it there. */
  private static void refuseRemovedMessage(Options options, List<KeyPattern> excluded) {
    Fields messages = new Fields();
    for (String name : LogFormats.messageNames()) {
      if (!name.equals(Meta.MESSAGE)) {
        messages.put(FieldNames.fold(name), Bool.TRUE);
        // Removing the object that holds the message removes the message too.
        messages.put(FieldNames.fold(name.split("\\.", -1)[0]), Bool.TRUE);
      }
    }
    for (KeyPattern pattern : excluded) {
      Fields rest = new KeyPattern(FieldNames.fold(pattern.toString())).removeFrom(messages);
      // A format of the user's own may give its message any name.
      if (options.has(Flags.ADD_FORMAT) || !rest.names().equals(messages.names())) {
        throw new UsageError(
            "meta.message in --by, --pivot or --agg is incompatible with -K "
                + pattern
                + ", since the rows could show what -K removes; name the message's field instead, or use --redact");
      }
    }
  }

  private static void refuse(String column, Stream<String> shown, Selection removal) {
    String field =
        shown
            .filter(name -> SensitiveNames.includes(name) || SensitiveNames.mayHoldIdentifier(name))
            .filter(removal::removesFromRows)
            .findFirst()
            .orElse(null);
    if (field != null && !removal.removesFromRows(column)) {
      throw new UsageError(
          "%s would show %s, which -K removes; write just %2$s, with no other name or formula, or hide its value with pseudonym(…)"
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
