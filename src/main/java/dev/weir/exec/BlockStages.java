package dev.weir.exec;

import dev.weir.aggregate.Metrics;
import dev.weir.diagnostic.CodePath;
import dev.weir.diagnostic.Failure;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.framing.ParseAudit;
import dev.weir.logformat.LogFormat;
import dev.weir.plan.Plan;
import dev.weir.plan.PlannedStage;
import dev.weir.script.Interpreter;
import dev.weir.source.Chunk;
import dev.weir.stage.Fold;
import dev.weir.stage.StageContext;
import dev.weir.text.TextPattern;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes the events of one block after another through the stages that need no order. */
final class BlockStages {
  private record Unfinished(List<BatchItem> items, @Nullable Fold fold) {}

  private final List<PlannedStage> previews;
  private final List<PlannedStage> stages;
  private final Fold.@Nullable Factory folds;
  private final StageContexts contexts;
  private final StageContext main;
  private final boolean keepsDropped;
  private volatile @Nullable Thread rescuable;
  private volatile @Nullable Unfinished unfinished;

  BlockStages(
      Plan plan,
      List<PlannedStage> previews,
      List<PlannedStage> stages,
      Fold.@Nullable Factory folds,
      StageContexts contexts,
      StageContext main) {
    this.previews = previews;
    this.stages = stages;
    this.folds = folds;
    this.contexts = contexts;
    this.main = main;
    this.keepsDropped = plan.hasSpans() || plan.needsDropped();
  }

  /**
   * Any thread may call it.
   *
   * @param passedOver events that go through no stage, and only have their values remembered
   * @param interpreter gives that thread's own
   */
  Batch run(
      Chunk chunk,
      List<BatchItem> read,
      List<Event> passedOver,
      LogFormat format,
      long blockNumber,
      Supplier<Interpreter> interpreter) {
    List<Runnable> previewed = preview(passedOver, read, interpreter);
    if (stages.isEmpty() || read.isEmpty()) {
      return new Batch(chunk, withEvents(read), previewed, null);
    }
    List<BatchItem> items = new ArrayList<>();
    StageContext context =
        contexts.apart(
            interpreter.get(), items::add, Metrics.forBlock(blockNumber), main.fields().fork());
    ParseAudit audit =
        new ParseAudit(
            format,
            context.settings().withheld(),
            context.settings().unwanted(),
            context.reports());
    Fold fold = folds == null ? null : folds.open(context, blockNumber);
    EventSink first = StageContexts.open(stages, context, fold == null ? collector(items) : fold);
    if (Thread.currentThread() == rescuable) {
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
            feeder = new RunFeeder(stages, context, first, fold, keepsDropped);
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
    return new Batch(chunk, items, previewed, new Batch.Staged(context, audit, failure));
  }

  boolean hasPreviews() {
    return !previews.isEmpty();
  }

  /** Gives the tasks that remember the block's values. */
  private List<Runnable> preview(
      List<Event> passedOver, List<BatchItem> read, Supplier<Interpreter> interpreter) {
    List<Runnable> tasks = new ArrayList<>();
    if (!hasPreviews()) {
      return tasks;
    }
    StageContext context = contexts.forPreview(interpreter.get(), tasks::add);
    EventSink first = StageContexts.open(previews, context, event -> {});
    passedOver.forEach(first::accept);
    for (BatchItem item : withEvents(read)) {
      if (item instanceof BatchItem.Kept kept) {
        first.accept(kept.event());
      }
    }
    return tasks;
  }

  /** Runs a task on this thread in such a way that {@link #takeUnfinished} can see its block. */
  void runRescuably(Runnable task) {
    rescuable = Thread.currentThread();
    task.run();
    rescuable = null;
    unfinished = null;
  }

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

  /**
   * Turns each LineRun into events, because it is valid only while its block is being worked on.
   */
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

  private EventSink collector(List<BatchItem> items) {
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
}
