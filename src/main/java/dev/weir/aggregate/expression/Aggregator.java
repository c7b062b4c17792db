package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.Aggregate;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.script.Scripting;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Nothing;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a list of aggregates: takes a sample of each event, and reads results from accumulators. */
public final class Aggregator {
  private final AggregateList list;
  private final Sampler.Feed[] columns;
  private final Sampler sampler;
  private final @Nullable Expression[] formulas;
  private final boolean hasFormulas;
  private final boolean readsTime;
  private final Trouble[] estimates;

  public Aggregator(AggregateList list, Scripting scripting) {
    this.list = list;
    this.readsTime = list.readsTime();
    this.hasFormulas = !list.formulas().isEmpty();
    columns = list.inputs().stream().map(Sampler.Feed::of).toArray(Sampler.Feed[]::new);
    sampler = new Sampler(columns, readsTime, scripting, 0);
    estimates =
        list.inputs().stream()
            .map(
                input ->
                    scripting
                        .reports()
                        .trouble(
                            t ->
                                input.type().estimateNotice(input.use())
                                    + " in "
                                    + Words.count(t.count(), "row")
                                    + " "
                                    + t.where()))
            .toArray(Trouble[]::new);
    formulas =
        list.results().stream()
            .map(
                result ->
                    result.formula() == null
                        ? null
                        : new Expression(
                            result.formula(),
                            Scripting.errorsOf(result.formula(), "row", ""),
                            scripting))
            .toArray(Expression[]::new);
  }

  public List<String> names() {
    return list.names();
  }

  public Accumulator[] open() {
    Accumulator[] accumulators = new Accumulator[columns.length];
    for (int i = 0; i < columns.length; i++) {
      accumulators[i] = columns[i].input().type().open();
    }
    return accumulators;
  }

  public Sampler.Sample sample(Event event) {
    return sampler.sample(event);
  }

  /** A sampler for one block, on any thread. Its events come after those of lower block numbers. */
  public Sampler samplerFor(Scripting block, long blockNumber) {
    return new Sampler(columns, readsTime, block, blockNumber << Integer.SIZE);
  }

  /** The results of a group with no events. A formula has none. */
  public Fields emptyResults() {
    Fields results = new Fields();
    Accumulator[] empty = open();
    for (AggregateList.Result result : list.results()) {
      Value value = result.formula() == null ? read(result.terms().get(0), empty, 1) : MISSING;
      results.put(result.name(), value.isAbsent() ? Nothing.NO_RESULT : value);
    }
    return results;
  }

  private static Value read(AggregateList.Term term, Accumulator[] accumulators, double seconds) {
    return term.aggregate()
        .reader()
        .read(accumulators[term.input()], new Aggregate.Parameters(term.constant(), seconds));
  }

  /** Puts each result in the event's fields, as {@code null} if it has none. */
  public void putResults(Accumulator[] accumulators, double seconds, Event into) {
    for (int i = 0; i < accumulators.length; i++) {
      if (accumulators[i].isEstimate()) {
        estimates[i].add(into);
      }
    }
    Fields known = hasFormulas ? new Fields() : null;
    for (int i = 0; i < formulas.length; i++) {
      AggregateList.Result result = list.results().get(i);
      Expression formula = formulas[i];
      Value value = MISSING;
      for (AggregateList.Term term : result.terms()) {
        value = read(term, accumulators, seconds);
        if (formula != null && known != null) {
          known.put(term.field(), value);
        }
      }
      if (formula != null && known != null) {
        value = formula.of(into.with(known), into);
      }
      // NaN and infinity, as from a division by zero, also count as no result.
      boolean none =
          value.isAbsent() || (value instanceof Num number && !Double.isFinite(number.value()));
      if (known != null) {
        known.put(result.name(), none ? MISSING : value);
      }
      into.fields().put(result.name(), none ? Nothing.NO_RESULT : value);
    }
  }
}
