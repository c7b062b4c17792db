package dev.weir.function;

import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.diagnostic.Located;
import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.event.Value;
import org.jspecify.annotations.Nullable;

/** What a script can do to the run. {@code event} is null outside stages. */
public interface Effects {
  void print(String line);

  void eprint(String line);

  void track(@Nullable Event event, Tracker tracker, String name, Value value);

  /** Records one call of {@code assert()}, named by its source. */
  void check(String source, boolean holds, Located where, String message);

  /** How times are read outside a stage. */
  Origin origin();

  void exit(int status);

  Metrics totals();
}
