package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.script.runtime.LineTest;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Slot;
import dev.weir.value.Value;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Stands ahead of aggregates such as {@code count(status >= 500) / count()} that a check depends
 * on. Events with no status count in the divisor alone, so the run fails if there are many of them.
 */
public final class DilutedShareWatchStage implements EventWatch {
  /** A few lines from the program's start change little, but one event in this many does. */
  private static final int MANY = 4;

  private static final Pattern SUCCESS = Pattern.compile("(?i)ok|success|succeeded|2\\d\\d");

  private final FieldPath field;

  /** The workers and the run's own thread all add to these. */
  private final LongAdder having = new LongAdder();

  private final LongAdder lacking = new LongAdder();

  private volatile boolean isOutcome;

  /**
   * @param isOutcome whether every attempt is known to have the field. One such as {@code
   *     error_code} may stand only on failures, so otherwise it must be seen to tell of a success.
   */
  public DilutedShareWatchStage(List<String> path, boolean isOutcome) {
    this.isOutcome = isOutcome;
    this.field = new FieldPath(String.join(".", path));
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    Slot slot = new Slot(field.text());
    return new Shortcut(
        (run, line) ->
            !isOutcome || Double.isNaN(run.lines().number(line, slot.in(run.lines().shape(line))))
                ? LineTest.Answer.UNKNOWN
                : LineTest.Answer.YES,
        (lines, times) -> having.add(lines));
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    return event -> {
      Value value = event.get(field);
      (value == MISSING ? lacking : having).increment();
      if (!isOutcome && SUCCESS.matcher(value.toString()).matches()) {
        isOutcome = true;
      }
    };
  }

  /** The stage for the rows that gives the verdict, once all events have been counted. */
  public WatchStage verdict() {
    return WatchStage.atEnd(
        checks -> {
          long all = having.sum() + lacking.sum();
          if (isOutcome && having.sum() > 0 && lacking.sum() * MANY > all) {
            checks.failUnsound(
                "%s of %s have no %s, and so make the share smaller; divide by count(%3$s), or if that is meant, by count(true)"
                    .formatted(
                        Words.number(lacking.sum()), Words.count(all, "event"), field.text()));
          }
        });
  }
}
