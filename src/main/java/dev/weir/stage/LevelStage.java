package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import java.util.Set;

/** {@code -l} and {@code -L}. */
public final class LevelStage extends Stage {
  /**
   * The levels that pass.
   *
   * @param keepsUnknown whether an event with no level passes
   */
  public record Levels(Set<Level> wanted, boolean keepsUnknown) {}

  private final Levels levels;
  private final Lacking lacking;

  public LevelStage(Levels levels, Reports reports, EventSink next) {
    super(next);
    this.levels = levels;
    this.lacking =
        new Lacking(
            reports,
            "level",
            "-l",
            "name the field with --level-field, or search the text with -g");
  }

  @Override
  public void accept(Event event) {
    Level level = event.level();
    lacking.note(event, level != null || levels.keepsUnknown);
    if (level == null ? levels.keepsUnknown : levels.wanted.contains(level)) {
      next.accept(event);
    }
  }

  @Override
  public void end() {
    lacking.end();
    next.end();
  }
}
