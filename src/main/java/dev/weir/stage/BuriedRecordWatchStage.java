package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.logformat.BuriedRecords;
import dev.weir.logformat.Parsed;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stands ahead of an expression that a check depends on. A line with a {@linkplain BuriedRecords
 * buried record} counts as skipped if the expression would give another answer for that record.
 */
public record BuriedRecordWatchStage(Script script) implements EventWatch {
  private static final TroubleKind BURIED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " of plain text ended in a record with a field that a check goes by "
                  + t.where()
                  + "; look at it, and if it does not matter, drop it with -v",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  public static List<BuriedRecordWatchStage> before(Traits stage) {
    return SecondRun.scriptsOf(stage).stream().map(BuriedRecordWatchStage::new).toList();
  }

  /** The lines that take a shortcut have all parsed. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble buried = context.reports().of(BURIED);
    SecondRun run = new SecondRun(script, context);
    return event -> {
      Parsed record =
          event.isPlainText() && event.isAsRead() ? BuriedRecords.in(event.line()) : null;
      if (record != null) {
        Fields both = event.fields().copy();
        both.putAllAside(record.fields);
        if (run.differs(event, both)) {
          buried.add(event);
        }
      }
    };
  }
}
