package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.event.LineRun;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.script.runtime.LineTest;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** {@code -l} and {@code -L}. */
public final class LevelStage implements StageSpec {
  public static final Flag LEVELS =
      new Flag(
          Flag.Section.TIME,
          "-l --levels",
          "LEVELS",
          "Keep these levels, as in error,warn; warn+ is that level or worse.");
  private static final Flag EXCLUDE_LEVELS =
      new Flag(Flag.Section.TIME, "-L --exclude-levels", "LEVELS", "Drop these levels.");

  static final StageType TYPE =
      new StageType(List.of(LEVELS, EXCLUDE_LEVELS), List.of(), LevelStage::new);

  private static final TroubleKind NO_LEVEL =
      new TroubleKind(
          t ->
              t.eventsLacking("level", "-l")
                  + "; name the field with --level-field, or search the text with -g",
          TroubleKind.Consequence.FAILS_IF_ALWAYS);

  private final Set<Level> listed;
  private final boolean excludes;

  private LevelStage(Option option, PlanContext plan) {
    Set<Level> levels = Level.parseList(option.value());
    if (levels == null) {
      throw option.bad(
          "choose from trace, debug, info, warn, error and fatal; warn+ is that level or worse");
    }
    listed = levels;
    excludes = option.flag() == EXCLUDE_LEVELS;
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.FILTERS, Trait.SELECTS_BY_LEVEL)
        .with(
            FieldTraits.seeking(excludes ? EnumSet.complementOf(EnumSet.copyOf(listed)) : listed));
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(
        this::keeps,
        (lines, times) -> context.reports().of(NO_LEVEL).addTried(excludes ? 0 : lines));
  }

  private LineTest.Answer keeps(LineRun run, int line) {
    Level level = run.namedLevel(line);
    return level == null
        ? LineTest.Answer.UNKNOWN
        : LineTest.Answer.of(listed.contains(level) != excludes);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble noLevel = context.reports().of(NO_LEVEL);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Level level = event.level();
        if (!excludes) {
          noLevel.tryOne();
          if (level == null) {
            noLevel.add(event);
          }
        }
        keepIf(listed.contains(level) != excludes, event);
      }
    };
  }
}
