package dev.weir.stage;

import dev.weir.event.Level;
import dev.weir.script.syntax.Conversion;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.FieldUses;
import dev.weir.value.FieldPath;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What a stage does with fields by name.
 *
 * @param assigned the fields that it gives a value, and which so need not be in the input
 * @param watches the stages that stand ahead of it if a check depends on it
 * @param lifted the paths of the objects whose fields it moves to the top level
 * @param floors the fields of which it demands a least value, as {@code --assert 'x > 5'} does
 * @param levels the levels that it asks for
 */
public record FieldTraits(
    List<FieldUse> uses,
    List<List<String>> assigned,
    List<StageSpec> watches,
    List<FieldPath> lifted,
    List<List<String>> floors,
    List<Level> levels) {
  static final FieldTraits NONE = using(List.of());

  static FieldTraits assigning(List<List<String>> paths) {
    return new FieldTraits(List.of(), paths, List.of(), List.of(), List.of(), List.of());
  }

  static FieldTraits lifting(FieldPath path) {
    return new FieldTraits(List.of(), List.of(), List.of(), List.of(path), List.of(), List.of());
  }

  static FieldTraits seeking(Set<Level> levels) {
    return new FieldTraits(
        List.of(), List.of(), List.of(), List.of(), List.of(), List.copyOf(levels));
  }

  /**
   * @param isCheck whether the script is a check. Only a check's comparisons are watched for a NaN,
   *     because a watch needs one thread, and would slow down the most usual filters and
   *     aggregates.
   * @param isExpectation whether one match is all that it needs
   */
  static FieldTraits of(FieldUses script, boolean isCheck, boolean isExpectation) {
    List<StageSpec> watches = new ArrayList<>();
    script.conversions().stream()
        .filter(conversion -> isCheck || conversion.kind() != Conversion.Kind.ORDER)
        .forEach(conversion -> watches.add(new ConversionWatchStage(conversion)));
    if (!script.literalTests().isEmpty()) {
      watches.add(new LiteralWatchStage(script.literalTests(), isExpectation));
    }
    script.lookups().forEach(lookup -> watches.add(new LookupWatchStage(lookup)));
    if (!script.searches().isEmpty()) {
      watches.add(new SearchWatchStage(script.searches(), isExpectation));
    }
    watches.addAll(WildcardWatchStage.before(script));
    return new FieldTraits(
        script.all(),
        List.copyOf(script.edits().assigned()),
        watches,
        List.of(),
        List.of(),
        List.copyOf(script.levels()));
  }

  static FieldTraits withFloors(Set<List<String>> paths) {
    return new FieldTraits(
        List.of(), List.of(), List.of(), List.of(), List.copyOf(paths), List.of());
  }

  static FieldTraits watchedBy(StageSpec watch) {
    return watchedBy(List.of(watch));
  }

  static FieldTraits watchedBy(List<StageSpec> watches) {
    return new FieldTraits(List.of(), List.of(), watches, List.of(), List.of(), List.of());
  }

  static FieldTraits using(List<FieldUse> uses) {
    return new FieldTraits(uses, List.of(), List.of(), List.of(), List.of(), List.of());
  }

  FieldTraits plus(FieldTraits more) {
    return new FieldTraits(
        join(uses, more.uses),
        join(assigned, more.assigned),
        join(watches, more.watches),
        join(lifted, more.lifted),
        join(floors, more.floors),
        join(levels, more.levels));
  }

  private static <T> List<T> join(List<T> first, List<T> second) {
    List<T> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }
}
