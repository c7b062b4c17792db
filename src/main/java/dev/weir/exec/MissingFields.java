package dev.weir.exec;

import dev.weir.check.Checks;
import dev.weir.diagnostic.Reports;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.FieldUses;
import dev.weir.span.RowMaker;
import dev.weir.stage.FieldWatch;
import dev.weir.stage.Trait;
import dev.weir.stage.Traits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Points out the fields that a command relies on and no record had. If a check depends on one, the
 * check judged nothing, and the run fails.
 */
final class MissingFields {
  private final String noun;
  private final List<FieldUse> uses = new ArrayList<>();
  private final List<Integer> positions = new ArrayList<>();
  private final Set<String> unnested = new HashSet<>();
  private final List<List<String>> pairs;
  private final int checked;
  private final boolean parses;
  private final List<String> columns;
  final FieldWatch watch;

  /**
   * @param readers all that read the records, in order
   * @param checked how many of them, from the first, a check depends on
   * @param parses whether the command has a --parse, which may have been meant to give a field
   * @param columns those of the rows that are made later, which a stage may have been meant to see
   */
  private MissingFields(
      String noun,
      List<Traits> readers,
      int checked,
      boolean parses,
      List<String> columns,
      Set<List<String>> mayBeAbsent) {
    this.parses = parses;
    this.columns = columns;
    this.noun = noun;
    this.checked = checked;
    Set<List<String>> assigned = new HashSet<>(mayBeAbsent);
    readers.forEach(traits -> assigned.addAll(traits.fields().assigned()));
    readers.forEach(traits -> traits.fields().lifted().forEach(path -> unnested.add(path.text())));
    for (int i = 0; i < readers.size(); i++) {
      boolean computedLater =
          readers.subList(i + 1, readers.size()).stream().anyMatch(MissingFields::computes);
      for (FieldUse use : readers.get(i).fields().uses()) {
        boolean isOptional =
            (use.kind() == FieldUse.Kind.WHOLE_FILTER && !computedLater)
                || ((use.kind() == FieldUse.Kind.NUMBER || use.kind() == FieldUse.Kind.OPTIONAL)
                    && (i >= checked || use.isMeta()));
        if (!isOptional && FieldUses.depthAmong(use.path(), assigned) == 0) {
          uses.add(use);
          positions.add(i);
        }
      }
    }
    Set<List<String>> pairs = new LinkedHashSet<>();
    for (int i = 1; i <= checked; i++) {
      pairs.addAll(FieldPairs.of(readers.subList(0, i)));
    }
    // Each pair is watched in both orders, to learn whether each of its fields came at all.
    List<FieldUse> watched = new ArrayList<>(uses);
    for (List<String> pair : pairs) {
      watched.add(FieldUse.of(pair, FieldUse.Kind.TOGETHER));
      watched.add(FieldUse.of(List.of(pair.get(1), pair.get(0)), FieldUse.Kind.TOGETHER));
    }
    this.pairs = List.copyOf(pairs);
    watch = new FieldWatch(watched);
  }

  static MissingFields ofEvents(Plan plan) {
    boolean parses = PlannedStage.any(plan.stages(), Trait.PARSES_TEXT);
    return new MissingFields(
        "event", plan.eventTraits(), plan.eventReadersChecked(), parses, plan.results(), Set.of());
  }

  static MissingFields ofRows(Plan plan) {
    List<Traits> readers = new ArrayList<>();
    plan.rowStages().forEach(stage -> readers.add(stage.traits()));
    if (plan.writesRows() && !plan.writesEvents()) {
      readers.add(Traits.of().showing(plan.output().selection().kept()));
    }
    return new MissingFields(
        "row", readers, plan.rowStagesChecked(), false, List.of(), Set.of(List.of(RowMaker.LATE)));
  }

  void report(Reports reports, Checks checks) {
    reportPairs(checks);
    Set<List<String>> told = new HashSet<>();
    // The fields of an array's items cannot be there if the array never was.
    int lastToTell = Integer.MAX_VALUE;
    for (int i = 0; i < uses.size() && positions.get(i) <= lastToTell; i++) {
      FieldUse use = uses.get(i);
      String hint = watch.hint(i);
      boolean decidesCheck = positions.get(i) < checked && use.kind() != FieldUse.Kind.SHOWN;
      // A stage that filters kept every event from has compared nothing.
      boolean wasUsed = watch.hadParent(i) && (!decidesCheck || watch.wasReached(positions.get(i)));
      boolean matters =
          switch (use.kind()) {
            case GUARDED, OPTIONAL, REMOVED -> false;
            case INCIDENTAL -> wasUsed && decidesCheck;
            default -> wasUsed;
          };
      if (watch.isMissing(i) && (matters || hint != null) && told.add(use.path())) {
        if (decidesCheck && use.kind() == FieldUse.Kind.OPTIONAL) {
          checks.failUnsound(describe(use, hint));
        } else if (decidesCheck && hint == null && unnested.contains(use.toString())) {
          // A clean report may have no array of findings at all.
          checks.failForNothingToJudge(describe(use, null));
          lastToTell = positions.get(i);
        } else if (decidesCheck) {
          // An array never has such a field, so making it optional would only turn the check off.
          boolean isHopeless = hint != null && hint.contains("--unnest");
          checks.failUnsound(
              describe(use, hint)
                  + (isHopeless ? "" : (hint == null ? "; " : " Or, ") + howToAllow(use, hint)));
        } else {
          reports.say(describe(use, hint));
        }
      }
    }
  }

  private void reportPairs(Checks checks) {
    int index = uses.size();
    for (List<String> pair : pairs) {
      if (watch.isMissing(index) && watch.hadParent(index) && watch.hadParent(index + 1)) {
        checks.failUnsound(
            "no %1$s has both \"%2$s\" and \"%3$s\", so the test of %3$s could never apply; join their lines by an id, with --by and --agg"
                .formatted(noun, pair.get(0), pair.get(1)));
      }
      index += 2;
    }
  }

  private String describe(FieldUse use, @Nullable String hint) {
    if (use.isMeta()) {
      return "no " + noun + " has a " + (use.path().get(1).equals("ts") ? "timestamp" : "level");
    }
    if (use.kind() == FieldUse.Kind.NUMBER) {
      return use + " was null or empty each time";
    }
    String absent = "no " + noun + " has \"" + use + "\"";
    if (hint != null) {
      return absent + "; " + hint;
    }
    if (use.kind() == FieldUse.Kind.OPTION && use.toString().matches(".*(\\w\\(|[<>=]).*")) {
      return absent + "; to group by an expression, name it, as in --by 'name=" + use + "'";
    }
    boolean looksLikeText =
        use.kind() == FieldUse.Kind.COMPUTED && use.toString().matches("[A-Z]{3,}");
    return looksLikeText ? absent + "; if it is meant as text, put it in quotes" : absent;
  }

  private String howToAllow(FieldUse use, @Nullable String hint) {
    if (use.isMeta()) {
      return "if it has one under another name, give --"
          + use.path().get(1)
          + "-field; otherwise allow for its absence, as in "
          + use
          + " && …";
    }
    if (columns.contains(use.toString())) {
      return "the rows have that, so write the check after the option that makes them";
    }
    if (use.toString().equals("@l")) {
      return "Serilog leaves it out of a healthy log, so write is_level(\"error+\")";
    }
    List<String> path = new ArrayList<>(use.path());
    int item = path.lastIndexOf(FieldUse.ANY_ITEM);
    if (item >= 0) {
      path.subList(0, item).clear();
      path.set(0, "item");
    }
    boolean isOneKey = hint != null && hint.contains("e[\"" + use + "\"]");
    String field =
        !isOneKey && path.stream().allMatch(name -> name.matches("[A-Za-z_]\\w*"))
            ? String.join("?.", path)
            : "e[\"" + use + "\"]";
    return switch (use.kind()) {
      case NUMBER -> "if that is fine, say so, as in (" + field + " ?? 0)";
      case OPTION, SHOWN ->
          "name another in the option (plain text is in the field \"line\"), or leave it out";
      default ->
          (parses ? "--parse never found it, so first see that it does on a bad log; " : "")
              + "if it may be absent, say so, as in "
              + field
              + " != null && … (in --assert, "
              + field
              + " == null || …)";
    };
  }

  private static boolean computes(Traits traits) {
    return traits.fields().uses().stream().anyMatch(use -> use.kind() == FieldUse.Kind.COMPUTED);
  }
}
