package dev.weir.exec;

import dev.weir.aggregate.Metrics;
import dev.weir.diagnostic.CodePath;
import dev.weir.diagnostic.Failure;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.framing.BlockParser;
import dev.weir.framing.ParseAudit;
import dev.weir.framing.ReadSettings;
import dev.weir.framing.RunFinder;
import dev.weir.function.Call;
import dev.weir.function.Effects;
import dev.weir.logformat.LogFormat;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.script.Interpreter;
import dev.weir.script.syntax.Script;
import dev.weir.source.Chunk;
import dev.weir.stage.Fold;
import dev.weir.stage.StageContext;
import dev.weir.system.Threads;
import dev.weir.text.TextPattern;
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

  private record Unfinished(List<BatchItem> items, @Nullable Fold fold) {}

  private volatile @Nullable Thread runsNext;
  private volatile @Nullable Unfinished unfinished;
  private final Plan plan;
  private final List<PlannedStage> stages;
  private final Fold.@Nullable Factory folds;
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
   * @param stages those that run on blocks
   * @param folds what gathers the events that leave those stages, or null to pass them on one by
   *     one
   */
  Workers(
      Plan plan,
      List<PlannedStage> stages,
      Fold.@Nullable Factory folds,
      StageContexts contexts,
      StageContext main) {
    this.plan = plan;
    this.stages = stages;
    this.folds = folds;
    this.contexts = contexts;
    this.main = main;
    Interpreter own = main.scripting().interpreter();
    interpreters.set(own);
    stages.forEach(stage -> stage.traits().scripts().forEach(own::load));
    needsGraal = own.hasStartedGraal();
    // The run's own thread works on blocks too, whenever it would otherwise wait for one.
    int count = plan.input().threads() - 1;
    pool =
        count == 0
            ? null
            : Executors.newFixedThreadPool(count, work -> Threads.make("worker", work));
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
    runsNext = Thread.currentThread();
    task.run();
    runsNext = null;
    unfinished = null;
  }

  /** What {@link #runNext} has made so far, which would be lost if its script never ended. */
  List<BatchItem> takeUnfinished() {
    Unfinished block = unfinished;
    if (block == null) {
      return List.of();
    }
    if (block.fold != null) {
      block.items.add(new BatchItem.Folded(block.fold::merge));
    }
    return block.items;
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
                        ? new RunFinder.Times(
                            plan.input().events().times(), plan.settlesTime())
                        : null));
  }

  /** Takes the events of a block through the stages that need no order. */
  Batch runStages(Chunk chunk, List<BatchItem> read, LogFormat format, long blockNumber) {
    if (stages.isEmpty() || read.isEmpty()) {
      return new Batch(chunk, withEvents(read), null);
    }
    List<BatchItem> items = new ArrayList<>();
    StageContext context =
        contexts.apart(
            interpreters.get(), items::add, Metrics.forBlock(blockNumber), main.fields().fork());
    ParseAudit audit = new ParseAudit(format, context.settings().withheld(), context.reports());
    Fold fold = folds == null ? null : folds.open(context, blockNumber);
    EventSink first = StageContexts.open(stages, context, fold == null ? collector(items) : fold);
    if (Thread.currentThread() == runsNext) {
      unfinished = new Unfinished(items, fold);
    }
    RunFeeder feeder = null;
    Throwable failure = null;
    try {
      for (BatchItem item : read) {
        if (item instanceof BatchItem.Kept kept) {
          audit.count(kept.event());
          first.accept(kept.event());
        } else if (item instanceof LineRun run) {
          took(CodePath.LINES_INDEXED);
          if (feeder == null) {
            feeder = new RunFeeder(stages, context, first, fold, keepsDropped());
          }
          audit.countParsed(run.to() - run.from());
          feeder.feed(run);
        } else {
          items.add(item);
        }
      }
    } catch (Failure | TextPattern.TooComplex | StackOverflowError e) {
      failure = e;
    }
    if (feeder != null && feeder.finish()) {
      took(CodePath.LINES_WITHOUT_EVENTS);
    }
    if (fold != null) {
      fold.end();
      items.add(new BatchItem.Folded(fold::merge));
      took(CodePath.BLOCK_FOLDED);
    }
    took(CodePath.STAGES_ON_WORKER);
    return new Batch(chunk, items, new Batch.Staged(context, audit, failure));
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
    opened.forEach(Interpreter::close);
  }

  /** A run must not outlive its block, so the ordered thread gets events. */
  private List<BatchItem> withEvents(List<BatchItem> read) {
    List<BatchItem> items = new ArrayList<>(read.size());
    for (BatchItem item : read) {
      if (item instanceof LineRun run) {
        took(CodePath.LINES_INDEXED);
        for (int line = run.from(); line < run.to(); line++) {
          items.add(new BatchItem.Kept(run.event(line)));
        }
      } else {
        items.add(item);
      }
    }
    return items;
  }

  private void took(CodePath path) {
    main.settings().paths().accept(path);
  }

  private boolean keepsDropped() {
    return plan.hasSpans() || plan.needsDropped();
  }

  private EventSink collector(List<BatchItem> items) {
    boolean keepsDropped = keepsDropped();
    return new EventSink() {
      @Override
      public void accept(Event event) {
        items.add(new BatchItem.Kept(event));
      }

      @Override
      public void dropped(Event event) {
        if (keepsDropped) {
          items.add(new BatchItem.Dropped(event));
        }
      }
    };
  }

  private boolean usesSharedCode() {
    List<Script> scripts =
        new ArrayList<>(folds == null ? List.of() : plan.afterStages().scripts());
    stages.forEach(stage -> scripts.addAll(stage.traits().scripts()));
    return scripts.stream().anyMatch(script -> script.footprint().usesSharedCode());
  }

  private Interpreter newInterpreter() {
    Interpreter interpreter = main.scripting().interpreter().sibling();
    opened.add(interpreter);
    if (usesSharedCode()) {
      // The shared code runs again only for what it declares. What it does has been done once.
      Effects muted = contexts.muted(interpreter).scripting().effects();
      for (Script script : plan.scripts().globals().setup()) {
        interpreter.load(script).run(new Call(muted, emitted -> {}, null, null));
      }
    }
    return interpreter;
  }
}
