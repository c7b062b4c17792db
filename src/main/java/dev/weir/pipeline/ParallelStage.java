package dev.weir.pipeline;

import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import dev.weir.function.BadCall;
import dev.weir.function.Call;
import dev.weir.script.Interpreter;
import dev.weir.script.Script;
import dev.weir.stage.Control;
import dev.weir.stage.Scripting;
import dev.weir.stage.Stage;
import dev.weir.stage.StageMaker;
import dev.weir.text.TextPattern;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/**
 * {@code --parallel}: runs copies of some stages on workers, each with a GraalJS of its own. What
 * they print, track, report and pass on is recorded, and done here in the order of the events.
 */
final class ParallelStage extends Stage implements AutoCloseable {
  private static final int BATCH_EVENTS = 256;
  private static final int BATCH_BYTES = 1 << 20;

  private record Copy(Recorder recorder, EventSink stages) {}

  private final Scripting scripting;
  private final Supplier<Interpreter> interpreters;
  private final List<Script> setup;
  private final StageMaker stages;

  /** The copy on this thread, which checks the scripts at the start and hears of the end. */
  private final EventSink own;

  private final int threads;
  private final ExecutorService pool;
  private final ThreadLocal<Copy> copies = ThreadLocal.withInitial(this::newCopy);
  private final Queue<Interpreter> opened = new ConcurrentLinkedQueue<>();
  private final Queue<Future<List<List<Runnable>>>> running = new ArrayDeque<>();
  private List<Event> batch = new ArrayList<>();
  private long batchBytes;
  private boolean replaying;

  ParallelStage(StageMaker stages, Plan plan, Scripting scripting, EventSink next) {
    super(next);
    this.stages = stages;
    this.scripting = scripting;
    this.interpreters = scripting.interpreter()::sibling;
    this.setup = plan.scripts().globals().setup();
    this.own = stages.make(scripting, next);
    this.threads = plan.input().threads();
    this.pool = Executors.newFixedThreadPool(threads, work -> Threads.make("scripts", work));
    // Trouble with a later line counts only once the events before it are known not to end the run.
    scripting.reports().beforeEachTrouble(() -> replaying || catchUp());
  }

  @Override
  public void accept(Event event) {
    batch.add(event);
    batchBytes += event.text().length;
    if (batch.size() == BATCH_EVENTS || batchBytes > BATCH_BYTES) {
      submit();
    }
    while (running.size() > 2 * threads) {
      replay();
    }
  }

  @Override
  public void tick(Tick tick) {
    catchUp();
    own.tick(tick);
  }

  @Override
  public void end() {
    catchUp();
    replaying = true;
    own.end();
  }

  @Override
  public void close() {
    pool.shutdownNow();
    opened.forEach(Interpreter::close);
  }

  /** Finishes the events taken so far, and gives whether the run wants more. */
  private boolean catchUp() {
    submit();
    while (!running.isEmpty()) {
      replay();
    }
    return !scripting.control().isOver();
  }

  private void submit() {
    List<Event> events = batch;
    if (!events.isEmpty()) {
      running.add(pool.submit(() -> work(events)));
      batch = new ArrayList<>();
      batchBytes = 0;
    }
  }

  private void replay() {
    Future<List<List<Runnable>>> oldest = running.remove();
    List<List<Runnable>> events = scripting.control().isOver() ? List.of() : Threads.result(oldest);
    replaying = true;
    try {
      for (int i = 0; i < events.size() && !scripting.control().isOver(); i++) {
        events.get(i).forEach(Runnable::run);
      }
    } catch (BadCall e) {
      throw new Failure(Objects.toString(e.getMessage()));
    }
    replaying = false;
  }

  private List<List<Runnable>> work(List<Event> events) {
    Copy copy = copies.get();
    List<List<Runnable>> steps = new ArrayList<>(events.size());
    try {
      for (Event event : events) {
        copy.stages.accept(event);
        steps.add(copy.recorder.take());
      }
    } catch (Failure | TextPattern.TooComplex e) {
      copy.recorder.execute(
          () -> {
            throw e;
          });
      steps.add(copy.recorder.take());
    }
    return steps;
  }

  private Copy newCopy() {
    Recorder recorder = new Recorder(scripting.effects());
    Interpreter interpreter = interpreters.get();
    opened.add(interpreter);
    // Only for what it declares: what it does has been done once already.
    setup.forEach(
        script -> interpreter.load(script).run(new Call(recorder, emitted -> {}, null, null)));
    recorder.take();
    Scripting recording =
        new Scripting(interpreter, recorder, scripting.reports(), new Control(), recorder);
    return new Copy(
        recorder,
        stages.make(recording, EventSink.of(event -> recorder.execute(() -> next.accept(event)))));
  }
}
