package dev.weir.diagnostic;

/** The ways of doing a job that give the same result, so that tests can see which one was taken. */
public enum CodePath {
  /** The Java evaluator finished a call of a script. */
  SCRIPT_IN_JAVA,
  /** The Java evaluator gave a call up to GraalJS. */
  SCRIPT_DEOPTIMIZED,
  /** A sort wrote a run of events to disk. */
  SORT_SPILLED,
  /** Events of keys that had few were held as bytes, and not in groups. */
  KEYS_SET_ASIDE,
  /** A block went through stages before the ordered part of the pipeline. */
  STAGES_ON_WORKER,
  /** A run of lines was only indexed, and went round the parser and the framers. */
  LINES_INDEXED,
  /** Some lines of a block were dropped or counted with no event being made of them. */
  LINES_WITHOUT_EVENTS,
  /** A worker aggregated, described or formatted the events of a block. */
  BLOCK_FOLDED
}
