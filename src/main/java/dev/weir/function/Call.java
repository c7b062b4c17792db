package dev.weir.function;

import dev.weir.diagnostic.Located;
import dev.weir.event.Event;
import dev.weir.event.TimeTroubles;
import dev.weir.time.TimeProblem;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a script: what it works on, and how it ended. */
public final class Call {
  /** Unwinds a script that has called {@code skip} or {@code exit}. */
  @SuppressWarnings("OverrideThrowableToString") // The default would show a Java class name.
  public static final class Ended extends RuntimeException {
    private Ended() {
      super(null, null, false, false);
    }

    /** What a script that catches it sees. */
    @Override
    public String toString() {
      return "the end of the script";
    }
  }

  private final Effects effects;
  private final Consumer<Fields> emitted;
  private final @Nullable Event event;
  private final @Nullable ClosedSpan span;
  private final String label;
  private @Nullable Set<Value> unreadTimes;
  private @Nullable HeldOutput held;
  private boolean skipped;
  private boolean exited;

  /**
   * @param emitted takes what the script emits
   * @param label names the script in messages
   */
  public Call(
      Effects effects,
      Consumer<Fields> emitted,
      @Nullable Event event,
      @Nullable ClosedSpan span,
      String label) {
    this.label = label;
    this.effects = effects;
    this.emitted = emitted;
    this.event = event;
    this.span = span;
  }

  public Effects effects() {
    return effects;
  }

  public @Nullable Event event() {
    return event;
  }

  public @Nullable ClosedSpan span() {
    return span;
  }

  public boolean hasSkipped() {
    return skipped;
  }

  public boolean hasExited() {
    return exited;
  }

  /**
   * Passes on an emitted record: at once or, in a run that redacts, when the script has finished.
   */
  public void passOn(Runnable emission) {
    if (!effects.holdsEmitted()) {
      emission.run();
      return;
    }
    if (held == null) {
      held = new HeldOutput();
    }
    held.addEmitted(emission);
  }

  /** Call this when the script has ended, to pass on what was held. */
  public void finish(boolean threw) {
    if (held != null) {
      held.release(threw);
    }
  }

  /** Where the script is running, for use in messages. */
  Located place() {
    if (event != null) {
      return event;
    }
    return () -> span == null ? label : "span " + span.summary().get("id");
  }

  /** Reports that the script used text or a missing value as a number, or numbers as text. */
  public void noteNoNumber() {
    effects.noteNoNumber(place(), label);
  }

  /** Reports each value only once, because a deoptimized call runs a second time on GraalJS. */
  void reportUnreadTime(@Nullable TimeProblem problem, Value value) {
    // A script may try a pattern just to see whether it fits.
    if (problem == null || problem == TimeProblem.UNFIT_FOR_PATTERN) {
      return;
    }
    if (unreadTimes == null) {
      unreadTimes = new HashSet<>();
    }
    if (unreadTimes.add(value)) {
      effects.report(TimeTroubles.notice(problem, value, place()));
    }
  }

  void emit(Fields fields) {
    if (event == null) {
      passOn(() -> emitted.accept(fields));
    } else {
      // A stage calls passOn itself, since the new event takes the time and level of this moment.
      emitted.accept(fields);
    }
  }

  /** Writes a printed line, after all that was emitted before it. */
  void print(Runnable write) {
    if (held == null) {
      write.run();
    } else {
      held.addPrinted(write);
    }
  }

  Value skip() {
    if (event == null) {
      throw new BadCall("skip() drops an event, and there is none here; use return");
    }
    skipped = true;
    throw new Ended();
  }

  Value exit(int status) {
    exited = true;
    effects.exit(status);
    throw new Ended();
  }
}
