package dev.weir.stage;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.Aggregate;
import dev.weir.aggregate.Store;
import dev.weir.aggregate.Turn;
import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Nothing;
import dev.weir.event.Num;
import dev.weir.event.Value;
import dev.weir.function.BadCall;
import dev.weir.function.Call;
import dev.weir.script.AggregateList;
import dev.weir.script.Program;
import dev.weir.script.Script;
import dev.weir.script.ScriptError;
import dev.weir.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a list of aggregates: takes a sample of each event, and reads results from accumulators. */
public final class Aggregator {
  /** The values that one event gives, ready for any number of groups. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Sample(Value[] values, Turn turn) {
    public void addTo(Accumulator[] accumulators) {
      for (int i = 0; i < values.length; i++) {
        if (values[i] != MISSING) {
          accumulators[i].add(values[i], turn);
        }
      }
    }
  }

  private static final Value ONE = new Num(1);

  /** A script whose errors cost one value, and fail the run. */
  private final class Expression {
    private final Program program;
    private final Trouble errors;

    Expression(Script script, String noun) {
      program = scripting.interpreter().load(script);
      errors = scripting.reports().strictError(Scripting.threw(script, noun, ""));
    }

    Value of(Event event, Located where) {
      try {
        return program.run(new Call(scripting.effects(), Aggregator::refuseEmit, event, null));
      } catch (ScriptError e) {
        Scripting.count(errors, where, e);
        return MISSING;
      }
    }
  }

  private record Feed(Store store, @Nullable Expression argument, Trouble unfit) {}

  private final AggregateList list;
  private final Scripting scripting;
  private final Feed[] feeds;
  private final @Nullable Expression[] formulas;
  private final Trouble[] estimates;
  private final boolean readsTime;
  private long sequence;

  public Aggregator(AggregateList list, Scripting scripting) {
    this.list = list;
    this.scripting = scripting;
    this.readsTime = list.readsTime();
    feeds = list.inputs().stream().map(this::feed).toArray(Feed[]::new);
    estimates =
        list.inputs().stream()
            .map(
                input ->
                    scripting
                        .reports()
                        .warning(
                            t ->
                                estimateNotice(input.use(), input.store())
                                    + " in "
                                    + Words.count(t.count(), "row")
                                    + " "
                                    + t.where()))
            .toArray(Trouble[]::new);
    formulas =
        list.results().stream()
            .map(
                result -> result.formula() == null ? null : new Expression(result.formula(), "row"))
            .toArray(Expression[]::new);
  }

  /** Says that a result has outgrown exact answers. */
  public static String estimateNotice(String what, Store store) {
    return what
        + " is an estimate, within "
        + (store == Store.DISTINCT ? "1%" : "0.1%")
        + ", for over 1,000,000 values";
  }

  public List<String> names() {
    return list.names();
  }

  public Accumulator[] open() {
    Accumulator[] accumulators = new Accumulator[feeds.length];
    for (int i = 0; i < feeds.length; i++) {
      accumulators[i] = feeds[i].store.open();
    }
    return accumulators;
  }

  public Sample sample(Event event) {
    Value[] values = new Value[feeds.length];
    for (int i = 0; i < feeds.length; i++) {
      Feed feed = feeds[i];
      Value admitted =
          feed.argument == null
              ? ONE
              : feed.store.diet().admit(feed.argument.of(event, event), event);
      if (admitted == null) {
        feed.unfit.add(event);
      }
      values[i] = admitted == null ? MISSING : admitted;
    }
    return new Sample(values, new Turn(sequence++, readsTime ? event.time() : null));
  }

  /** Puts each result in the event's fields, as {@code null} if it has none. */
  public void putResults(Accumulator[] accumulators, double seconds, Event into) {
    for (int i = 0; i < accumulators.length; i++) {
      if (accumulators[i].isEstimate()) {
        estimates[i].add(into);
      }
    }
    Fields known = new Fields();
    for (int i = 0; i < formulas.length; i++) {
      AggregateList.Result result = list.results().get(i);
      Expression formula = formulas[i];
      Value value = MISSING;
      for (AggregateList.Term term : result.terms()) {
        value =
            term.aggregate()
                .reader()
                .read(accumulators[term.input()], new Aggregate.Ask(term.constant(), seconds));
        if (formula != null) {
          known.put(term.field(), value);
        }
      }
      value = formula == null ? value : formula.of(into.derive(known), into);
      // 0 / 0 has no value either.
      boolean none =
          value.isAbsent() || (value instanceof Num number && !Double.isFinite(number.value()));
      known.put(result.name(), none ? MISSING : value);
      into.fields().put(result.name(), none ? Nothing.NO_RESULT : value);
    }
  }

  private Feed feed(AggregateList.Input input) {
    Trouble unfit =
        scripting
            .reports()
            .warning(
                t ->
                    Words.countWas(t.count(), "value")
                        + " not a number and skipped by "
                        + input.use()
                        + " "
                        + t.where());
    return new Feed(
        input.store(),
        input.argument() == null ? null : new Expression(input.argument(), "event"),
        unfit);
  }

  private static void refuseEmit(Fields fields) {
    throw new BadCall("emit() cannot be used in an aggregate");
  }
}
