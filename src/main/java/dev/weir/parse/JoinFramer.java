package dev.weir.parse;

import dev.weir.event.Tick;
import dev.weir.input.Block;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Joins lines into records by a rule, per container and stream. Records leave in the order they
 * began.
 */
final class JoinFramer extends Framer {
  /** A record from one container stops holding up the others' once this many wait behind it. */
  private static final int MOST_WAITING = 10_000;

  private static final int MOST_BLANK_LINES = 10_000;

  private static final class Pending {
    final Parsed first;
    boolean open;
    long lastArrival;
    @Nullable Gathering text;
    @Nullable Gathering further;

    /** These belong to the record only if another of its lines follows. */
    List<Parsed> blanks = List.of();

    Pending(Parsed first, boolean open) {
      this.first = first;
      this.open = open;
      this.lastArrival = first.arrival;
    }

    void add(Parsed line) {
      text = (text == null ? new Gathering().add(first.text) : text).addLine(line.text, 0);
      further = (further == null ? new Gathering() : further).addLine(line.own, line.body);
      lastArrival = line.arrival;
      if (line.kind == Parsed.Kind.TOO_LONG || text.isTooLong()) {
        text.giveUp();
        further.giveUp();
      }
    }
  }

  private final JoinRule rule;
  private final boolean stream;
  private final Framer next;
  private final Map<String, Pending> open = new HashMap<>();
  private final Queue<Pending> waiting = new ArrayDeque<>();
  private long waitingBytes;

  /**
   * @param stream whether the time between lines means anything
   */
  JoinFramer(JoinRule rule, boolean stream, Framer next) {
    this.rule = rule;
    this.stream = stream;
    this.next = next;
  }

  @Override
  void accept(Parsed line) {
    Pending record = waiting.isEmpty() ? null : open.get(line.wrapper.channel());
    if (line.kind == Parsed.Kind.BLANK) {
      holdBlank(record, line);
    } else if (record != null
        && line.kind != Parsed.Kind.TOO_LONG
        && rule.continues(record.first, line)) {
      record.blanks.forEach(record::add);
      record.blanks = List.of();
      record.add(line);
    } else {
      begin(record, line);
    }
  }

  @Override
  void pause() {
    while (!waiting.isEmpty()) {
      passOldest();
    }
  }

  @Override
  void end() {
    pause();
  }

  private static void holdBlank(@Nullable Pending record, Parsed blank) {
    if (record != null && record.blanks.size() < MOST_BLANK_LINES) {
      record.blanks = record.blanks.isEmpty() ? new ArrayList<>() : record.blanks;
      record.blanks.add(blank);
    }
  }

  private void begin(@Nullable Pending previous, Parsed line) {
    boolean starts = line.kind != Parsed.Kind.TOO_LONG && rule.starts(line);
    if (!starts && waiting.isEmpty()) {
      next.accept(line);
      return;
    }
    if (previous != null) {
      close(previous);
    }
    Pending record = new Pending(line, starts);
    waiting.add(record);
    waitingBytes += line.text.length;
    if (starts) {
      open.put(line.wrapper.channel(), record);
    }
    while (!waiting.isEmpty() && isDue(waiting.element(), line.arrival)) {
      passOldest();
    }
  }

  private boolean isDue(Pending oldest, long now) {
    return !oldest.open
        || waiting.size() > MOST_WAITING
        || (waiting.size() > 1 && waitingBytes > Block.MOST_RECORD_BYTES)
        || (stream && Tick.isPause(now - oldest.lastArrival));
  }

  private void close(Pending record) {
    if (record.open) {
      record.open = false;
      open.remove(record.first.wrapper.channel());
    }
  }

  private void passOldest() {
    Pending record = waiting.remove();
    waitingBytes -= record.first.text.length;
    close(record);
    if (record.text == null || record.further == null) {
      next.accept(record.first);
    } else {
      next.accept(
          record.text.isTooLong()
              ? Gathering.tooLong(record.first)
              : rule.join(record.first, record.further.toBytes())
                  .placedAt(record.first, record.text.toBytes()));
    }
  }
}
