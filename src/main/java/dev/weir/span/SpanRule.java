package dev.weir.span;

import dev.weir.time.Period;

/** How events are divided into spans. */
public sealed interface SpanRule {
  /** Whether an event needs a time to have a span. */
  default boolean isTimed() {
    return this instanceof Aligned || this instanceof Idle;
  }

  /** Whether an event can be in several spans. */
  default boolean overlaps() {
    return this instanceof Aligned rule
        && (rule.slide.millis() != rule.length.millis()
            || rule.slide.months() != rule.length.months());
  }

  /** One span of the whole input. */
  record Whole() implements SpanRule {}

  /** Spans of {@code size} surviving events each. */
  record Counted(long size) implements SpanRule {}

  /**
   * Spans of a fixed length that are aligned to the clock.
   *
   * @param slide how far apart they start, which is their length unless they overlap
   */
  record Aligned(Period length, Period slide) implements SpanRule {}

  /** Sessions: events no more than {@code gap} milliseconds apart. */
  record Idle(long gap) implements SpanRule {}
}
