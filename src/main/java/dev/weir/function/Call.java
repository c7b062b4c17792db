package dev.weir.function;

import dev.weir.event.Event;
import dev.weir.event.Fields;
import dev.weir.event.Value;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a script: what it works on, and how it ended. */
public final class Call {
  /** Unwinds a script that has called {@code skip} or {@code exit}. */
  @SuppressWarnings("OverrideThrowableToString") // The usual one names a Java class.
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
  private boolean skipped;
  private boolean exited;

  /**
   * @param emitted takes what the script emits
   */
  public Call(
      Effects effects, Consumer<Fields> emitted, @Nullable Event event, @Nullable ClosedSpan span) {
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

  void emit(Fields fields) {
    emitted.accept(fields);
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
