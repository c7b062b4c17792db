package dev.weir.stage;

import dev.weir.check.Checks;
import dev.weir.diagnostic.CodePath;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Damage;
import dev.weir.redact.EventMasker;
import dev.weir.script.Scripting;
import dev.weir.text.TextPattern;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a running stage works with. A worker has one of its own for each block.
 *
 * @param inOrder runs a task on the run's own thread, in the order of the events
 */
public record StageContext(
    Scripting scripting,
    StopRequest stop,
    Checks checks,
    InputCounts counts,
    FieldWatch fields,
    Executor inOrder,
    Settings settings) {
  /** What decides the span of an event. */
  public enum SpanKind {
    BY_COUNT,
    BY_TIME,
    /** Its key as well. */
    BY_KEY
  }

  /**
   * What holds for all the stages of a run.
   *
   * @param mayRemoveFields whether some stage or option may remove secrets
   * @param remembersValues whether a value that is removed from one event is hidden in others
   * @param withheld the damage for which a record is dropped before any stage sees it
   * @param unwanted the patterns of the lines that {@code -v} drops before anything is done with
   *     them
   * @param needsDropped whether a result depends on the events that stages drop
   * @param spansSearchText whether a line of plain text can make a difference to a span
   * @param maskers gives what masks records for {@code --redact}
   * @param selection the fields that {@code -k} and {@code -K} let out
   * @param sortBytes about how much a sort may hold before it spills
   * @param helpers offers a task to the workers, if there are any
   */
  public record Settings(
      boolean mayRemoveFields,
      boolean remembersValues,
      Set<Damage> withheld,
      List<TextPattern> unwanted,
      boolean needsDropped,
      boolean hasChecks,
      boolean spansSearchText,
      SpanKind spans,
      Supplier<EventMasker> maskers,
      Selection selection,
      Path temporaryFolder,
      long sortBytes,
      Consumer<CodePath> paths,
      Executor helpers) {}

  public Reports reports() {
    return scripting.reports();
  }

  /** Adds what was counted in the context of a later block. */
  public void merge(StageContext block) {
    reports().merge(block.reports());
    scripting.effects().totals().merge(block.scripting.effects().totals());
    counts.merge(block.counts);
    fields.merge(block.fields);
  }

  /** A context of which nothing is heard but the tasks for the run's own thread. */
  StageContext muted() {
    return new StageContext(
        new Scripting(scripting.interpreter(), scripting.effects().muted(), Reports.silent()),
        new StopRequest(),
        Checks.silent(),
        new InputCounts(),
        new FieldWatch(List.of()),
        inOrder,
        settings);
  }

  public StageContext watching(FieldWatch otherFields) {
    return new StageContext(scripting, stop, checks, counts, otherFields, inOrder, settings);
  }
}
