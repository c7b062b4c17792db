package dev.weir.plan;

import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.compare.Comparison;
import dev.weir.event.Meta;
import dev.weir.redact.RowContents;
import dev.weir.script.syntax.Script;
import dev.weir.stage.HideCopiesStage;
import dev.weir.stage.HideCopiesStage.Also;
import dev.weir.value.FieldPath;
import dev.weir.value.Percent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of the events' text a command's rows show, through their keys and aggregates. */
record RowTexts(List<KeyPart> keys, @Nullable GroupPlan grouping) {
  /** A column of the rows, and an expression whose text it may hold. */
  record Shown(String column, Script script) {}

  static RowTexts of(Plan plan) {
    return new RowTexts(plan.keys(), plan.grouping());
  }

  private @Nullable AggregateList aggregates() {
    return grouping == null ? null : grouping.aggregates();
  }

  /** The arguments of the aggregates whose results may hold a value's text. */
  List<Shown> inResults() {
    List<Shown> shown = new ArrayList<>();
    AggregateList aggregates = aggregates();
    if (aggregates == null) {
      return shown;
    }
    for (AggregateList.Result result : aggregates.results()) {
      for (AggregateList.Term term : result.terms()) {
        Script argument = aggregates.inputs().get(term.input()).argument();
        if (argument != null && term.aggregate().showsText()) {
          shown.add(new Shown(result.name(), argument));
        }
      }
    }
    return shown;
  }

  private List<Script> scripts() {
    return Stream.concat(
            keys.stream().map(KeyPart::script).filter(Objects::nonNull),
            inResults().stream().map(Shown::script))
        .toList();
  }

  /** For each result that repeats a field, that field's path. */
  Map<String, List<String>> copied() {
    Map<String, List<String>> paths = new LinkedHashMap<>();
    for (Shown shown : inResults()) {
      List<String> path = shown.script.analysis().pathOf(shown.script.body());
      if (path != null) {
        paths.put(shown.column, path);
      }
    }
    return paths;
  }

  /** The results that stand in columns that are named after a key's values. */
  List<String> pivoted() {
    AggregateList aggregates = aggregates();
    return aggregates != null && grouping != null && grouping.pivots()
        ? aggregates.names()
        : List.of();
  }

  /** Whether a key or a result is an event's whole input text. */
  boolean showsInput() {
    return keys.stream().anyMatch(key -> new FieldPath("meta.line").equals(key.field()))
        || scripts().stream()
            .anyMatch(script -> List.of("line", "meta.line").contains(script.text().strip()));
  }

  boolean copiesMessage() {
    return keys.stream()
            .anyMatch(key -> key.field() != null && key.field().text().equals(Meta.MESSAGE))
        || scripts().stream().anyMatch(script -> script.footprint().reaches("meta", "message"));
  }

  /** What hides copies in the text that the rows or a hook show, or null if they show none. */
  @Nullable HideCopiesStage hiding() {
    Set<String> shown = new TreeSet<>();
    for (KeyPart key : keys) {
      if (key.field() != null) {
        shown.add(key.field().text());
        shown.add(key.field().text().split("\\.", -1)[0]);
      }
    }
    scripts().forEach(script -> script.fieldsRead().forEach(path -> shown.add(path.get(0))));
    boolean showsMessage = copiesMessage() || keys.contains(KeyPart.PATTERN);
    // A comparison with no keys goes by every field, and its pattern ends in the error's cause,
    // which may come from any of several.
    if (grouping == null
        ? keys.isEmpty() || keys.contains(KeyPart.PATTERN)
        : grouping.hookReaches("events")) {
      return new HideCopiesStage(shown, Also.ALL);
    }
    return shown.isEmpty() && !showsMessage
        ? null
        : new HideCopiesStage(shown, showsMessage ? Also.MESSAGE : Also.NOTHING);
  }

  RowContents contents() {
    Map<String, String> copied = new HashMap<>();
    for (KeyPart key : keys) {
      if (key.field() != null) {
        copied.put(key.name(), key.field().text());
      }
    }
    AggregateList aggregates = aggregates();
    if (aggregates == null) {
      return RowContents.of(Set.copyOf(Comparison.RESULTS), copied, List.of());
    }
    copied().forEach((name, path) -> copied.put(name, String.join(".", path)));
    Set<String> computed = new HashSet<>(aggregates.computedNames());
    if (!aggregates.names().contains(Percent.NAME) && !copied.containsKey(Percent.NAME)) {
      computed.add(Percent.NAME);
    }
    return RowContents.of(computed, copied, pivoted());
  }
}
