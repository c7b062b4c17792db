package dev.weir.span;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Placement;
import dev.weir.value.DateTime;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/**
 * A span that has closed, without its events.
 *
 * @param id empty for the whole input
 * @param late whether it holds events that came after it first closed
 * @param partial whether the log is known to cover only a part of it
 */
record Span(
    String id, @Nullable DateTime start, @Nullable DateTime end, boolean late, boolean partial) {
  Span(String id, @Nullable DateTime start, @Nullable DateTime end, boolean late) {
    this(id, start, end, late, false);
  }

  Span asPartial() {
    return new Span(id, start, end, late, true);
  }

  /** How a message names it. */
  String label() {
    return partial ? id + ", which the log covers only in part," : id;
  }

  Span asLate() {
    return new Span(id, start, end, true);
  }

  Placement placement(Placement.Status status) {
    return new Placement(
        status, new Text(id), start == null ? MISSING : start, end == null ? MISSING : end);
  }
}
