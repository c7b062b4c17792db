package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.Accumulator;
import dev.weir.aggregate.EventOrder;
import dev.weir.aggregate.InputType;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.LineRun;
import dev.weir.event.TimeFinder;
import dev.weir.script.Scripting;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.time.Iso;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Shape;
import dev.weir.value.Slot;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes from events, or from raw lines, the values that accumulators are given. For one thread. */
public final class Sampler {
  /** The values that one event gives, ready for any number of groups. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Sample(Value[] values, EventOrder order) {
    public void addTo(Accumulator[] accumulators) {
      for (int i = 0; i < values.length; i++) {
        if (values[i] != MISSING) {
          accumulators[i].add(values[i], order);
        }
      }
    }
  }

  /** What feeds one accumulator. Every sampler of a run shares it, so that their reports add up. */
  record Feed(
      AggregateList.Input input,
      @Nullable FieldPath field,
      @Nullable NestedField nested,
      @Nullable TroubleKind errors,
      TroubleKind notANumber,
      boolean countsCondition) {
    static Feed of(AggregateList.Input input) {
      Script argument = input.argument();
      return new Feed(
          input,
          argument == null ? null : argument.asField(),
          argument == null ? null : NestedField.of(argument),
          argument == null ? null : Scripting.errorsOf(argument, "event", ""),
          InputType.newNotANumber(),
          argument != null
              && input.type().input() == InputType.PRESENT
              && isGuardedTest(argument.inlined()));
    }

    /** {@code n && n > 5} gives 0 where {@code n} is 0, which as a value would be counted. */
    private static boolean isGuardedTest(Script argument) {
      Node body = argument.body();
      return body.is(Node.Kind.BINARY, "&&") && argument.analysis().pathOf(body.child(1)) == null;
    }
  }

  private static final TroubleKind NO_TIME =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a value but no timestamp, and so no part in earliest or latest "
                  + t.where()
                  + "; to go by the order of the input, use first or last",
          TroubleKind.Consequence.SKIPS);

  private static final Value ONE = new Num(1);

  private final Feed[] columns;
  private final Scripting scripting;
  private final boolean readsTime;
  private final @Nullable Expression[] arguments;

  /** Where each argument stands in a line, if it is just a field. */
  private final @Nullable Slot[] slots;

  /**
   * Whether a column takes the same value as the one before it, as in {@code avg(ms), median(ms)}.
   */
  private final boolean[] repeatsPrevious;

  private final Value[] lineValues;

  private long sequence;

  Sampler(Feed[] columns, boolean readsTime, Scripting scripting, long firstSequence) {
    this.columns = columns;
    this.readsTime = readsTime;
    this.scripting = scripting;
    this.sequence = firstSequence;
    this.arguments = new Expression[columns.length];
    this.slots = new Slot[columns.length];
    this.repeatsPrevious = new boolean[columns.length];
    this.lineValues = new Value[columns.length];

    for (int i = 0; i < columns.length; i++) {
      Script argument = columns[i].input.argument();
      TroubleKind errors = columns[i].errors;
      if (argument != null && errors != null) {
        arguments[i] = Expression.ofArgument(argument, errors, scripting);
        String field = scripting.interpreter().plainField(argument);
        slots[i] = field == null ? null : new Slot(field);
        InputType type = columns[i].input.type().input();

        repeatsPrevious[i] =
            i > 0
                && field != null
                && Objects.equals(columns[i].field, columns[i - 1].field)
                && type == columns[i - 1].input.type().input();
      }
    }
  }

  public Sample sample(Event event) {
    Value[] values = new Value[columns.length];
    for (int i = 0; i < columns.length; i++) {
      Expression argument = arguments[i];
      NestedField nested = columns[i].nested;
      if (argument == null) {
        values[i] = ONE;
      } else {
        Value computed = nested == null ? argument.of(event, event) : nested.in(event.fields());
        values[i] = admitted(computed, columns[i], event);
      }
    }
    Instant time = readsTime ? event.time() : null;
    if (readsTime && time == null && needsTime(values)) {
      scripting.reports().of(NO_TIME).add(event);
    }
    return new Sample(values, new EventOrder(sequence++, time));
  }

  private boolean needsTime(Value[] values) {
    return IntStream.range(0, values.length)
        .anyMatch(i -> values[i] != MISSING && columns[i].input.type().picksByTime());
  }

  /**
   * A quicker way to take raw lines, or null unless every argument is a field read as a bare
   * number.
   */
  public @Nullable NumberColumns numberColumns() {
    @Nullable String[] names = new String[columns.length];
    for (int i = 0; i < columns.length; i++) {
      Script argument = columns[i].input.argument();
      if (argument != null) {
        names[i] = scripting.interpreter().plainField(argument);
        if (names[i] == null || !columns[i].input.type().takesBareNumbers()) {
          return null;
        }
      }
    }
    return new NumberColumns(names);
  }

  /** The sample of a line, which is valid until the next call; or null if that takes an event. */
  public @Nullable Sample sample(LineRun run, int line) {
    if (readsTime && !run.hasTimes()) {
      return null;
    }
    for (int i = 0; i < columns.length; i++) {
      Value value;
      if (arguments[i] == null) {
        value = ONE;
      } else {
        value = repeatsPrevious[i] ? lineValues[i - 1] : admitted(run, line, i);
      }
      if (value == null) {
        return null;
      }
      lineValues[i] = value;
    }
    return new Sample(
        lineValues, new EventOrder(sequence++, readsTime ? Iso.instant(run.nanos(line)) : null));
  }

  private @Nullable Value admitted(LineRun run, int line, int column) {
    Slot slot = slots[column];
    if (slot == null) {
      return null;
    }
    Shape shape = run.lines().shape(line);
    Value field = run.lines().value(line, slot.in(shape));
    InputType type = columns[column].input.type().input();
    Value value =
        type == InputType.ANY
            ? withSpelling(Numbers.unspelled(field), field)
            : Numbers.unspelled(field);
    if (type == InputType.NUMBER
        && value instanceof Num number
        && Double.isFinite(number.value())) {
      return value;
    }
    TimeFinder times = run.origin().settings().times();
    boolean mayBeTime =
        type == InputType.NUMBER_OR_TIME
            && (value instanceof Text
                || Objects.equals(columns[column].field, times.firstCandidate(shape, run.roles())));
    if (mayBeTime || value.isContainer()) {
      return null;
    }
    InputType.Admission admission = type.admit(value, times, null);
    if (admission instanceof InputType.Accepted accepted) {
      return accepted.value();
    }
    return admission instanceof InputType.Skipped ? MISSING : null;
  }

  /** What the event gives to an accumulator, or {@code MISSING}. */
  private Value admitted(Value computed, Feed column, Event event) {
    if (column.countsCondition && !computed.isTruthy()) {
      return MISSING;
    }
    InputType type = column.input.type().input();
    Value value =
        type == InputType.ANY && column.field != null
            ? withSpelling(computed, event.get(column.field))
            : computed;
    InputType.Admission admission =
        type == InputType.NUMBER_OR_TIME && isTimeField(column.field, event)
            ? InputType.ownTime(Objects.requireNonNull(event.time()), value)
            : type.admit(value, scripting.effects().times(), event);
    if (admission instanceof InputType.Rejected rejected) {
      rejected.report(value, event, column.notANumber, column.input.use(), scripting.reports());
    }
    return admission instanceof InputType.Accepted accepted ? accepted.value() : MISSING;
  }

  /** Scripts see 1.10 as 1.1, so a guessed number is taken from the field itself. */
  private static Value withSpelling(Value computed, Value field) {
    return field instanceof Num number && number.guessed() && Numbers.equalByValue(number, computed)
        ? number
        : computed;
  }

  /** Whether the event's time comes from this field alone. */
  private static boolean isTimeField(@Nullable FieldPath field, Event event) {
    FieldPath timeField =
        field == null || event.settledTime().dateField() != null ? null : event.timeField();
    return field != null && timeField != null && timeField.text().equals(field.text());
  }
}
