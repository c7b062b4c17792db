package dev.weir.diagnostic;

import dev.weir.text.Words;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** How often one kind of trouble came up, and where first. */
public final class Trouble {
  final TroubleKind kind;
  private final boolean hidesValues;
  private final Consumer<Trouble> onFirst;
  private long count;
  private long tried;

  private String firstPlace = "";
  private long firstPosition;
  private String firstDetail = "";
  private String firstAdvice = "";
  private String lastSaid = "";

  Trouble(TroubleKind kind, boolean hidesValues, Consumer<Trouble> onFirst) {
    this.kind = kind;
    this.hidesValues = hidesValues;
    this.onFirst = onFirst;
  }

  /** Counts an event that this trouble could have happened to. */
  public void tryOne() {
    tried++;
  }

  public void addTried(long events) {
    tried += events;
  }

  public void add(Located where) {
    add(where, "");
  }

  /** Counts one more. The detail of the first is kept for the report. */
  public void add(Located where, String detail) {
    add(1, where, detail);
  }

  /** As {@link #add(Located, String)}; the advice is asked for only if this is the first. */
  public void add(Located where, String detail, Supplier<String> advice) {
    if (count == 0) {
      firstAdvice = advice.get();
    }
    add(where, detail);
  }

  public void add(long times, Located where, String detail) {
    if (count == 0) {
      addFirst(times, where.place(), where.position(), detail);
    } else {
      count += times;
    }
  }

  /** The detail in quotes, for one that is text from the log. */
  public String quotedValue() {
    return hidesValues ? "its text" : "\"" + firstDetail + "\"";
  }

  public long count() {
    return count;
  }

  /** Whether it happened to every event that {@link #tryOne} counted. */
  public boolean isAlways() {
    return count > 0 && count == tried;
  }

  /** {@code (first: app.log:17)}, or just the place if there was only one. */
  public String where() {
    return (count == 1 ? "(" : "(first: ") + firstPlace + ")";
  }

  /** Words the report that an option dropped events for lacking what it goes by. */
  public String eventsLacking(String what, String option) {
    return Words.count(count, "event")
        + (isAlways() ? ", the whole input," : "")
        + " had no "
        + what
        + " and "
        + (count == 1 ? "was" : "were")
        + " dropped by "
        + option
        + " "
        + where();
  }

  public String detail() {
    return firstDetail;
  }

  public String advice() {
    return firstAdvice;
  }

  long firstPosition() {
    return firstPosition;
  }

  /** Adds the counts from a later part of the input. */
  void merge(Trouble later) {
    tried += later.tried;

    if (count == 0 && later.count > 0) {
      firstAdvice = later.firstAdvice;
      addFirst(later.count, later.firstPlace, later.firstPosition, later.firstDetail);
    } else {
      count += later.count;
    }
  }

  /** Says the report, unless it would repeat what was last said. */
  void report(Consumer<String> say) {
    String message = kind.describe(this);
    if (!message.equals(lastSaid)) {
      lastSaid = message;
      say.accept(message);
    }
  }

  private void addFirst(long times, String place, long position, String detail) {
    count = times;
    firstPlace = place;
    firstPosition = position;
    firstDetail = detail;
    onFirst.accept(this);
  }
}
