package dev.weir.diagnostic;

import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;

/** One kind of trouble: how often it came up, and where first. */
public final class Trouble {
  private final Function<Trouble, String> wording;
  private final Consumer<Trouble> onFirst;
  private final BooleanSupplier counts;
  private long count;
  private String firstPlace = "";
  private String firstDetail = "";
  private String lastSaid = "";

  Trouble(Function<Trouble, String> wording, BooleanSupplier counts, Consumer<Trouble> onFirst) {
    this.wording = wording;
    this.counts = counts;
    this.onFirst = onFirst;
  }

  public void add(Located where) {
    add(where, "");
  }

  /** Counts one more. The detail of the first is kept for the report. */
  public void add(Located where, String detail) {
    add(1, where, detail);
  }

  public void add(long times, Located where, String detail) {
    if (!counts.getAsBoolean()) {
      return;
    }
    boolean first = count == 0;
    count += times;
    if (first) {
      firstPlace = where.place();
      firstDetail = detail;
      onFirst.accept(this);
    }
  }

  public long count() {
    return count;
  }

  /** {@code (first: app.log:17)}, or just the place if there was only one. */
  public String where() {
    return (count == 1 ? "(" : "(first: ") + firstPlace + ")";
  }

  public String detail() {
    return firstDetail;
  }

  String message() {
    return wording.apply(this);
  }

  /** Says the report, unless it would repeat what was last said. */
  void report(Consumer<String> say) {
    String message = count == 0 ? "" : message();
    if (!message.equals(lastSaid)) {
      lastSaid = message;
      say.accept(message);
    }
  }
}
