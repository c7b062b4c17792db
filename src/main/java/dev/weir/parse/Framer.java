package dev.weir.parse;

/** Takes the lines of one file in order, and passes on records. */
abstract class Framer {
  abstract void accept(Parsed line);

  /** Goes on with lines that it has put back; false if it has none. */
  boolean resume() {
    return false;
  }

  /** The input has paused, so a record that only might go on is complete. */
  void pause() {}

  /** No more lines will come. May be followed by calls of {@link #resume}. */
  void end() {}
}
