package dev.weir.span;

import java.util.List;

/** Receives spans as they close, in order of their end. */
interface SpanSink {
  /** The groups are in order of key. */
  void closed(Span span, List<Group> groups);

  /**
   * Takes some of the groups of a span that has too many to be given at once.
   *
   * @param events how many events survived in the whole span
   */
  default void closedInPart(Span span, List<Group> groups, long events) {
    closed(span, groups);
  }
}
