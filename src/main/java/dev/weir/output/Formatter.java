package dev.weir.output;

import dev.weir.event.Event;

/** Writes records in one format. */
public interface Formatter {
  void write(Event record);

  /** Writes a record that did not pass through {@code -k}: one from a hook, or the metrics. */
  default void writeAside(Event record) {
    write(record);
  }

  /** The records that follow are of another kind, and get a header of their own. */
  default void startSection() {}

  /** Events were left out between the last record and the next. */
  default void markGap() {}

  /** Writes any records that were waiting for later ones; more may follow. */
  default void release() {}

  /** How many of the lines written so far stand above the records and explain them. */
  default int headingLines() {
    return 0;
  }

  /** No more records will come. */
  default void end() {
    release();
  }
}
