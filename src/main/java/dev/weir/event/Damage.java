package dev.weir.event;

/** Why an event's text may hold values that should have been fields, out of a redaction's reach. */
public enum Damage {
  NONE,
  /** It is broken JSON, or a further line of some. */
  BROKEN_JSON,
  /** It is a row of a table that could not be split into one cell for each column. */
  BROKEN_ROW,
  /** It starts as a record of a text format does, and breaks off. */
  CUT_LINE,
  /** It does not fit the text format that was named. */
  UNFIT_LINE
}
