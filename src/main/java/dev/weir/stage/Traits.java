package dev.weir.stage;

import dev.weir.aggregate.AccumulatorType;
import dev.weir.aggregate.InputType;
import dev.weir.aggregate.expression.AggregateList;
import dev.weir.aggregate.expression.KeyPart;
import dev.weir.event.Meta;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Footprint;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What a stage says about itself.
 *
 * @param scripts the scripts that it runs on each event
 */
public record Traits(Set<Trait> all, List<Script> scripts, FieldTraits fields) {
  public static Traits of(Trait... traits) {
    return new Traits(Set.of(), List.of(), FieldTraits.NONE).with(traits);
  }

  public boolean has(Trait trait) {
    return all.contains(trait);
  }

  public boolean hasAny(Trait... traits) {
    return !Collections.disjoint(all, List.of(traits));
  }

  public Traits with(Trait... traits) {
    Set<Trait> more = EnumSet.noneOf(Trait.class);
    more.addAll(all);
    more.addAll(List.of(traits));
    return new Traits(more, scripts, fields);
  }

  Traits with(FieldTraits more) {
    return new Traits(all, scripts, fields.plus(more));
  }

  /** These traits, for a stage that demands a least value of these fields. */
  public Traits withFloors(Set<List<String>> paths) {
    return with(FieldTraits.withFloors(paths));
  }

  public Traits withIf(boolean condition, Trait trait) {
    return condition ? with(trait) : this;
  }

  /** These traits, for a stage that goes by these fields. */
  public Traits reading(List<FieldPath> named) {
    return naming(named, FieldUse.Kind.OPTION);
  }

  /** These traits, for a stage that only writes these fields out. */
  public Traits showing(List<FieldPath> named) {
    return naming(named, FieldUse.Kind.SHOWN);
  }

  private Traits naming(List<FieldPath> named, FieldUse.Kind kind) {
    Traits traits = this;
    for (FieldPath path : named) {
      FieldUse use = FieldUse.of(List.of(path.text().split("\\.", -1)), kind);
      boolean isWatched = !path.isMeta() || (use.isMeta() && kind == FieldUse.Kind.OPTION);
      traits =
          traits
              .with(FieldTraits.using(isWatched ? List.of(use) : List.of()))
              .withIf(path.text().equals("meta.ts"), Trait.READS_TIME)
              .withIf(path.text().startsWith("meta.span_"), Trait.READS_SPAN);
    }
    return traits;
  }

  /** These traits and those that follow from running a script on each event. */
  public Traits running(Script script, PlanContext context) {
    return running(script, script.purpose() == Purpose.FILTER, context);
  }

  public Traits running(Script script, boolean isTest, PlanContext context) {
    Footprint footprint = script.footprint();
    List<Script> more = new ArrayList<>(scripts);
    more.add(script);
    boolean readsSpan = false;
    for (String name : Meta.NAMES) {
      readsSpan |= name.startsWith("span_") && footprint.reaches("meta", name);
    }
    return new Traits(
            all,
            more,
            fields.plus(
                FieldTraits.of(script.fieldUses(isTest), has(Trait.CHECKS), has(Trait.EXPECTS))))
        .withIf(footprint.mayKeepState(), Trait.KEEPS_STATE)
        .withIf(footprint.makesEvents(), Trait.MAKES_EVENTS)
        .withIf(footprint.mayAssign(context.timeNames()), Trait.SETS_TIME)
        .withIf(footprint.mayAssign(context.levelNames()), Trait.SETS_LEVEL)
        .withIf(footprint.reaches("meta", "ts"), Trait.READS_TIME)
        .withIf(footprint.parsesTimes(), Trait.PARSES_TIMES)
        .withIf(readsSpan, Trait.READS_SPAN)
        .withIf(footprint.readsText(), Trait.SEARCHES_TEXT)
        .withIf(footprint.prints(), Trait.PRINTS)
        .withIf(footprint.tracks(), Trait.TRACKS)
        .withIf(footprint.calls("assert"), Trait.CHECKS)
        .withIf(footprint.calls("exit"), Trait.EXITS);
  }

  /** These traits and the fields that a hook reads in its span's events. */
  public Traits closedBy(Script hook) {
    List<Script> more = new ArrayList<>(scripts);
    more.addAll(hook.conditions().all());
    return new Traits(
        all,
        more,
        fields.plus(
            FieldTraits.of(hook.fieldUses(false), hook.footprint().calls("assert"), false)));
  }

  /** These traits and those that follow from grouping events by these keys. */
  public Traits keyedBy(List<KeyPart> keys, PlanContext context) {
    Traits traits = this;
    for (KeyPart key : keys) {
      traits = key.field() == null ? traits : traits.reading(List.of(key.field()));
      traits = key.script() == null ? traits : traits.running(key.script(), context);
    }
    return traits;
  }

  /** These traits and those that follow from feeding each event to a list of aggregates. */
  public Traits aggregating(AggregateList aggregates, PlanContext context) {
    Traits traits =
        withIf(aggregates.readsTime(), Trait.READS_TIME)
            .withIf(aggregates.comparesTimes(), Trait.PARSES_TIMES);
    for (AggregateList.Input input : aggregates.inputs()) {
      Script argument = input.argument();
      if (argument == null) {
        continue;
      }
      traits = traits.running(argument, input.type() == AccumulatorType.COUNT, context);
      if (input.type() == AccumulatorType.COUNT) {
        traits = traits.withFloors(argument.fieldUses(true).limits().comparedSoThatZeroGives(true));
      }
      List<String> path = argument.analysis().pathOf(argument.body());
      if (input.type().input() == InputType.NUMBER_OR_TIME
          && argument.summary().equals("meta.ts")) {
        traits = traits.with(FieldTraits.watchedBy(new UntimedWatchStage()));
      }
      if (path != null && input.type() == AccumulatorType.INCREASE) {
        // A filter that drops a counter's first reading of 0 would hide how much it then grew.
        traits = traits.withFloors(Set.of(path));
      }
      if (path != null && input.type() == AccumulatorType.DISTINCT) {
        traits = traits.with(FieldTraits.watchedBy(new DistinctWatchStage(path)));
      }
      boolean needsNumbers =
          input.type().input() == InputType.NUMBER
              || input.type().input() == InputType.NUMBER_OR_TIME;
      if (path != null && needsNumbers && !argument.body().has(Node.Flag.IN_OPTIONAL_CHAIN)) {
        traits = traits.with(FieldTraits.using(List.of(FieldUse.of(path, FieldUse.Kind.NUMBER))));
      }
    }
    return traits;
  }
}
