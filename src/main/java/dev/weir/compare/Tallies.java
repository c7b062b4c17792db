package dev.weir.compare;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.script.Scripting;
import java.util.List;

/** What a comparison counts. It is for the ordered thread, but its parts are for any. */
interface Tallies {
  /** Gathers the events of one block. */
  interface Part {
    void add(Event event, boolean isOwn);

    /** Is called on the ordered thread, in the order of the blocks. */
    void merge();
  }

  /** The fields in which a row says what changed. */
  List<String> names();

  Part newPart(Scripting scripting);

  /**
   * What differs, in any order.
   *
   * @param events how many there were on each side
   */
  List<Change> changes(Counts events, Expectation expected, Reports reports);
}
