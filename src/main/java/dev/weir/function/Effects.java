package dev.weir.function;

import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.diagnostic.Located;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.TimeFinder;
import dev.weir.value.Value;
import org.jspecify.annotations.Nullable;

/** What a script can do to the run. */
public interface Effects {
  /** The value as it may be printed. */
  Value shown(Value value);

  void print(String line);

  void eprint(String line);

  /**
   * Records one call of a {@code track_*} function.
   *
   * @param event null outside stages
   */
  void track(@Nullable Event event, Located where, Tracker tracker, String name, Value value);

  /** Records one call of {@code assert()}, named by its source. */
  void check(String source, boolean holds, Located where, String message);

  void report(BatchItem.Notice notice);

  /**
   * A script has needed a number and got text that is none, so what it made of that means nothing.
   *
   * @param script names the script in the report
   */
  void noteNoNumber(Located where, String script);

  /** Whether what a script emits must wait until the script has finished. */
  boolean holdsEmitted();

  TimeFinder times();

  void exit(int status);

  Metrics totals();

  /** Effects that nothing in the run hears of. */
  Effects muted();
}
