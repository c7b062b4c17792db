package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.json.JsonScanner;
import dev.weir.script.syntax.Script;
import dev.weir.text.Bytes;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of an expression that a check depends on. A logger may write its JSON behind a line
 * of progress that was not ended, which makes the whole line plain text. It counts as skipped if
 * the expression would give another answer for that JSON.
 */
public record BuriedRecordWatchStage(Script script) implements StageSpec {
  private static final TroubleKind BURIED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " of plain text ended in JSON with a field that a check goes by "
                  + t.where()
                  + "; look at it, and if it is no record, drop it with -v",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  public static List<BuriedRecordWatchStage> before(Traits stage) {
    return SecondRun.scriptsOf(stage).stream().map(BuriedRecordWatchStage::new).toList();
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  /** The lines that take a shortcut have all parsed. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble buried = context.reports().of(BURIED);
    SecondRun run = new SecondRun(script, context);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Fields record = event.isPlainText() && event.isAsRead() ? recordAtEnd(event.text()) : null;
        if (record != null) {
          Fields both = event.fields().copy();
          both.putAllAside(record);
          if (run.differs(event, both)) {
            buried.add(event);
          }
        }
        next.accept(event);
      }
    };
  }

  private static @Nullable Fields recordAtEnd(byte[] line) {
    int start =
        Bytes.peek(line, line.length - 1) == '}'
            ? Bytes.find(line, 0, line.length, '{')
            : line.length;
    return start < line.length
            && new JsonScanner().value(Arrays.copyOfRange(line, start, line.length))
                instanceof Fields fields
        ? fields
        : null;
  }
}
