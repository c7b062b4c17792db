package dev.weir.pipeline;

import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.diagnostic.Located;
import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.event.Value;
import dev.weir.function.Effects;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Writes down what a worker's scripts do, for the run's own thread to do in its turn. */
final class Recorder implements Effects, Executor {
  private final Effects real;
  private List<Runnable> steps = new ArrayList<>();

  Recorder(Effects real) {
    this.real = real;
  }

  /** The steps since the last call. */
  List<Runnable> take() {
    List<Runnable> taken = steps;
    steps = new ArrayList<>(4);
    return taken;
  }

  @Override
  public void execute(Runnable step) {
    steps.add(step);
  }

  @Override
  public void print(String line) {
    execute(() -> real.print(line));
  }

  @Override
  public void eprint(String line) {
    execute(() -> real.eprint(line));
  }

  @Override
  public void track(@Nullable Event event, Tracker tracker, String name, Value value) {
    Value asItWas = value.copy();
    execute(() -> real.track(event, tracker, name, asItWas));
  }

  @Override
  public void check(String source, boolean holds, Located where, String message) {
    execute(() -> real.check(source, holds, where, message));
  }

  @Override
  public Origin origin() {
    return real.origin();
  }

  @Override
  public void exit(int status) {
    execute(() -> real.exit(status));
  }

  @Override
  public Metrics totals() {
    return Metrics.totals();
  }
}
