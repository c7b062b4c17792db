package dev.weir.framing;

import dev.weir.event.LineRun;
import dev.weir.event.Roles;
import dev.weir.event.TimeFinder;
import dev.weir.logformat.LogFormats;
import dev.weir.source.Block;
import dev.weir.text.Bytes;
import dev.weir.time.Iso;
import dev.weir.time.RecentMinute;
import dev.weir.value.FieldPath;
import dev.weir.value.LineIndex;
import dev.weir.value.LineKinds;
import dev.weir.value.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Finds the runs of ordinary lines in a block, and reads their times. For one thread. */
public final class RunFinder {
  /** A run's first and last lines take the plain path, so a short one would gain nothing. */
  private static final int SHORTEST_RUN = 4;

  /** After a few tries in vain, more and more lines are passed over, up to this many. */
  private static final int MOST_PASSED_OVER = 64;

  private static final int TRIES_BEFORE_PASSING = 32;
  private static final int NO_TIME = -1;
  private static final int UNUSUAL = -2;

  /**
   * How times are found.
   *
   * @param settles whether the run reads times at all
   */
  public record Times(TimeFinder finder, boolean settles) {}

  private final LineIndex index;
  private final Roles roles;
  private final Times times;
  private final RecentMinute minute;
  private final LineKinds.Slots timeSlots;
  private long[] nanos = new long[1024];

  private int triesInVain;

  RunFinder(LineIndex index, Roles roles, Times times) {
    this.index = index;
    this.roles = roles;
    this.timeSlots = index.kinds.slots(this::timeSlot);
    this.times = times;
    this.minute = new RecentMinute(times.finder.parser());
  }

  /**
   * The runs, in order. Each leaves out an ordinary line at both ends, so that the framers and the
   * file's history see those, and miss nothing.
   */
  List<LineRun> find(Block block) {
    List<int[]> bounds = new ArrayList<>();
    int limit = index.reset(block.bytes(), block.length());
    for (int at = 0; at < limit; ) {
      int first = index.count();
      int last = indexRun(at, limit);
      if (last - first + 1 >= SHORTEST_RUN) {
        bounds.add(new int[] {first + 1, last});
        triesInVain = 0;
      } else {
        triesInVain = Math.min(triesInVain + 1, TRIES_BEFORE_PASSING + MOST_PASSED_OVER);
      }
      at = last >= first ? index.end(last) : at;
      for (int lines = Math.max(triesInVain - TRIES_BEFORE_PASSING, 1); lines > 0; lines--) {
        at = Bytes.find(block.bytes(), Math.min(at, limit), limit, '\n') + 1;
      }
    }
    List<LineRun> runs = new ArrayList<>(bounds.size());
    for (int[] run : bounds) {
      runs.add(new LineRun(index, nanos, run[0], run[1], roles, times.settles));
    }
    return runs;
  }

  /** Indexes lines for as long as they are ordinary, and gives the index of the last of those. */
  private int indexRun(int from, int limit) {
    int first = index.count();
    int line = first;
    for (int at = from; at < limit; line++) {
      at = index.add(at, limit);
      if (at < 0
          || !readTime(line)
          || (nanos[line] == Iso.UNREAD) != (nanos[first] == Iso.UNREAD)) {
        break;
      }
    }
    return line - 1;
  }

  /** Gives false if the line needs the plain path. */
  private boolean readTime(int line) {
    if (line >= nanos.length) {
      nanos = Arrays.copyOf(nanos, 2 * line);
    }
    int slot = timeSlots.of(index.kind(line));
    if (slot < 0) {
      nanos[line] = Iso.UNREAD;
      return slot == NO_TIME;
    }
    int from = index.valueStart(line, slot);
    int quotes = index.bytes()[from] == '"' ? 1 : 0;
    nanos[line] = minute.parse(index.bytes(), from + quotes, index.valueEnd(line, slot) - quotes);
    return nanos[line] >= 0;
  }

  private int timeSlot(Shape shape) {
    if (index.isJson()
        && (!LogFormats.isPlainJson(shape) || !Envelope.candidates(shape).isEmpty())) {
      return UNUSUAL;
    }
    FieldPath field = times.settles ? times.finder.firstCandidate(shape, roles) : null;
    if (field == null) {
      return index.timeSlot() < 0 ? NO_TIME : index.timeSlot();
    }
    int slot = shape.slotOf(field.text());
    return slot >= 0 && (index.timeSlot() < 0 || slot == index.timeSlot()) ? slot : UNUSUAL;
  }
}
