package dev.weir.framing;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.logformat.Parsed;
import org.jspecify.annotations.Nullable;

/**
 * Decides which lines continue the record before them, and joins them. An instance serves one file.
 */
interface JoinRule {
  /** What a line is to the record before it. */
  enum Verdict {
    JOINS,
    /** It joins if a later line does, and is a record of its own otherwise. */
    MAY_JOIN,
    STARTS_ANOTHER
  }

  /** A record that later lines may join. */
  interface Open {
    /** Judges the next line that is not blank. */
    Verdict judge(Parsed line);

    /**
     * The finished record.
     *
     * @param further the program's own text of the lines after the first, each after a line feed
     */
    Parsed join(byte[] further);
  }

  /** The record that a line starts, or null if no line can join it. */
  @Nullable Open start(Parsed line);

  /** Counts records of one line, similar to {@code like}, that took the fast path. */
  default void passOver(Parsed like, int records) {}

  /** What to report about the rule once the file has ended, or null. */
  default @Nullable TroubleKind finding() {
    return null;
  }
}
