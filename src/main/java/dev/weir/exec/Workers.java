package dev.weir.exec;

import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.framing.BlockParser;
import dev.weir.framing.ReadSettings;
import dev.weir.framing.RunFinder;
import dev.weir.logformat.LogFormat;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.plan.StageLayout;
import dev.weir.script.Interpreter;
import dev.weir.script.syntax.Script;
import dev.weir.source.Chunk;
import dev.weir.stage.Fold;
import dev.weir.stage.StageContext;
import dev.weir.system.Threads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The one pool of threads, and what each of them keeps for its work on blocks. */
final class Workers implements AutoCloseable {
  private static final int BLOCKS_BEFORE_GRAAL = 8;

  private final Plan plan;
  private final BlockStages stages;
  private final List<Script> scripts = new ArrayList<>();
  private final boolean needsGraal;
  private final StageContexts contexts;
  private final StageContext main;
  private final @Nullable ExecutorService pool;
  private final ThreadLocal<Map<LogFormat, BlockParser>> parsers =
      ThreadLocal.withInitial(HashMap::new);
  private final ThreadLocal<Interpreter> interpreters =
      ThreadLocal.withInitial(this::newInterpreter);
  private final Queue<Interpreter> opened = new ConcurrentLinkedQueue<>();
  private final AtomicLong blocks = new AtomicLong();

  /**
   * Make this on the run's own thread. Throws a UsageError if GraalJS refuses a script.
   *
   * @param folds what gathers the events that leave those stages, or null to pass them on one by
   *     one
   */
  Workers(
      Plan plan,
      StageLayout layout,
      Fold.@Nullable Factory folds,
      StageContexts contexts,
      StageContext main) {
    this.plan = plan;
    List<PlannedStage> stages = layout.events().subList(0, layout.onWorkers());
    this.stages = new BlockStages(plan, layout.previews(), stages, folds, contexts, main);
    this.contexts = contexts;
    this.main = main;
    Interpreter own = main.scripting().interpreter();
    interpreters.set(own);
    stages.forEach(stage -> scripts.addAll(stage.traits().scripts()));
    layout.previews().forEach(preview -> scripts.addAll(preview.traits().scripts()));
    scripts.forEach(own::load);
    needsGraal = own.hasStartedGraal();
    if (folds != null) {
      scripts.addAll(plan.afterStages().scripts());
    }
    // The run's own thread works on blocks too, whenever it would otherwise wait for one.
    int count = plan.input().threads() - 1;
    pool =
        count == 0
            ? null
            : Executors.newFixedThreadPool(count, work -> Threads.make("worker", work));
    if (pool != null) {
      contexts.setHelpers(pool);
    }
  }

  /** How many blocks may be under way. More would only give the garbage collector more to copy. */
  int backlog() {
    return 2 * plan.input().threads();
  }

  /** Whoever needs the result first runs the task, so it is done even with no workers. */
  void offer(FutureTask<Batch> task) {
    // A short input is done before a second thread would have started a GraalJS of its own.
    if (pool != null && (!needsGraal || blocks.get() > BLOCKS_BEFORE_GRAAL)) {
      pool.execute(task);
    }
  }

  /**
   * Runs the task whose result is needed next, on the run's own thread, unless a worker has begun
   * it.
   */
  void runNext(FutureTask<Batch> task) {
    stages.runRescuably(task);
  }

  /** What {@link #runNext} has made so far, which would be lost if its script never ended. */
  List<BatchItem> takeUnfinished() {
    return stages.takeUnfinished();
  }

  boolean hasPreviews() {
    return stages.hasPreviews();
  }

  long nextBlockNumber() {
    return blocks.getAndIncrement();
  }

  /** This thread's parser. */
  BlockParser parser(ReadSettings settings) {
    boolean indexes = plan.input().tail() < 0 && plan.input().fastPaths();
    return parsers
        .get()
        .computeIfAbsent(
            settings.format(),
            format ->
                new BlockParser(
                    settings,
                    indexes
                        ? new RunFinder.Times(plan.input().events().times(), plan.settlesTime())
                        : null));
  }

  /** Takes the events of a block through the stages that need no order. */
  Batch runStages(
      Chunk chunk,
      List<BatchItem> read,
      List<Event> passedOver,
      LogFormat format,
      long blockNumber) {
    return stages.run(chunk, read, passedOver, format, blockNumber, interpreters::get);
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
    opened.forEach(Interpreter::close);
  }

  private Interpreter newInterpreter() {
    Interpreter interpreter = main.scripting().interpreter().sibling();
    opened.add(interpreter);
    if (scripts.stream().anyMatch(script -> script.footprint().usesSharedCode())) {
      contexts.declareShared(interpreter);
    }
    return interpreter;
  }
}
