package dev.weir.span;

import dev.weir.aggregate.expression.NumberColumns;
import dev.weir.aggregate.expression.Sampler;
import dev.weir.event.LineRun;
import dev.weir.value.Column;
import dev.weir.value.FieldPath;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The part of a {@link SpanFold} that takes raw lines, with no events made of them. */
final class LineFolder {
  /** Stands for the part of a line that was set aside, as one of a rare key. */
  private static final int SET_ASIDE = -1;

  private final SpanFold fold;
  private final Sampler sampler;
  private final RawKeys keys;
  private final @Nullable NumberColumns numbers;

  /** For each chosen line, the number of its part. */
  private final int[] partOf = new int[Column.MOST_LINES];

  /** For each chosen line, its time. */
  private final long[] times = new long[Column.MOST_LINES];

  /** The chosen lines, part by part. */
  private final int[] members = new int[Column.MOST_LINES];

  /** The parts that the chosen lines belong to, each once. */
  private final int[] touched = new int[Column.MOST_LINES];

  /** By the number of a part, how many of the chosen lines it has, and then where they go. */
  private int[] places = new int[64];

  /** By the number of a part, the latest time among those lines. */
  private long[] latest = new long[places.length];

  private int touchedCount;
  private int reach = Column.MOST_LINES;

  LineFolder(SpanFold fold, Sampler sampler, List<FieldPath> by) {
    this.fold = fold;
    this.sampler = sampler;
    this.keys = new RawKeys(by);
    this.numbers = sampler.numberColumns();
  }

  /** As {@link Fold#acceptLines}. */
  int accept(LineRun run, int[] lines, int from, int to) {
    int end =
        numbers == null ? from : numbers.read(run.lines(), lines, from, Math.min(to, from + reach));
    // After a line that is not plain, few are read ahead, since the next may be such a line too.
    reach =
        end - from < reach ? Math.max(2 * (end - from), 1) : Math.min(2 * reach, Column.MOST_LINES);
    if (numbers == null || end == from) {
      return acceptOne(run, lines, from) ? from + 1 : from;
    }
    keys.read(run.lines(), lines, from, end);
    countByPart(run, lines, from, end);
    addByPart(numbers, from, end);
    return end;
  }

  private boolean acceptOne(LineRun run, int[] lines, int member) {
    Sampler.Sample sample = sampler.sample(run, lines[member]);
    if (sample == null) {
      return false;
    }
    keys.read(run.lines(), lines, member, member + 1);
    long millis = run.hasTimes() ? run.millis(lines[member]) : 0;
    int part = partOf(run, lines[member], member, millis);
    if (part != SET_ASIDE) {
      fold.part(part).countSurvivors(1, millis);
      sample.addTo(fold.part(part).group.accumulators);
    }
    return true;
  }

  private void countByPart(LineRun run, int[] lines, int from, int to) {
    boolean hasTimes = run.hasTimes();
    for (int member = from; member < to; member++) {
      times[member] = hasTimes ? run.millis(lines[member]) : 0;
    }
    // Known keys are looked up in a small loop of their own, which is quicker than one that may
    // also have to make a part.
    for (int member = from; member < to; ) {
      long pane = fold.paneStart(times[member]);
      int paneEnd = endOfPane(member, to, pane, fold.paneEnd(times[member]));
      while (member < paneEnd) {
        member = keys.getAll(run.lines().bytes(), member, paneEnd, pane, partOf);
        if (member < paneEnd) {
          partOf[member] = findPart(run, lines[member], member, times[member]);
          member++;
        }
      }
    }
    countMembers(from, to);
  }

  private int endOfPane(int from, int to, long start, long end) {
    int member = from + 1;
    while (member < to && times[member] >= start && times[member] < end) {
      member++;
    }
    return member;
  }

  private void countMembers(int from, int to) {
    touchedCount = 0;
    for (int member = from; member < to; member++) {
      int part = partOf[member];
      if (part == SET_ASIDE) {
        continue;
      }
      if (places[part]++ == 0) {
        touched[touchedCount++] = part;
        latest[part] = times[member];
      }
      latest[part] = Math.max(latest[part], times[member]);
    }
  }

  /** A counting sort, so that each accumulator gets all its numbers in one call. */
  private void addByPart(NumberColumns columns, int from, int to) {
    int start = 0;
    for (int i = 0; i < touchedCount; i++) {
      int size = places[touched[i]];
      places[touched[i]] = start;
      start += size;
    }
    for (int member = from; member < to; member++) {
      if (partOf[member] != SET_ASIDE) {
        members[places[partOf[member]]++] = member;
      }
    }
    start = 0;
    for (int i = 0; i < touchedCount; i++) {
      int end = places[touched[i]];
      SpanFold.Part part = fold.part(touched[i]);
      part.countSurvivors(end - start, latest[touched[i]]);
      columns.addTo(part.group.accumulators, members, start, end);
      places[touched[i]] = 0;
      start = end;
    }
  }

  private int partOf(LineRun run, int line, int member, long millis) {
    long pane = fold.paneStart(millis);
    int number = keys.get(run.lines().bytes(), member, pane);
    return number == RawKeys.UNKNOWN ? findPart(run, line, member, millis) : number;
  }

  private int findPart(LineRun run, int line, int member, long millis) {
    SpanFold.Part part = fold.findPart(keys.decode(run.lines(), line), run, line, millis);
    if (part == null) {
      return SET_ASIDE;
    }
    keys.put(member, fold.paneStart(millis), part.number);
    if (part.number >= places.length) {
      places = Arrays.copyOf(places, 2 * part.number);
      latest = Arrays.copyOf(latest, places.length);
    }
    return part.number;
  }
}
