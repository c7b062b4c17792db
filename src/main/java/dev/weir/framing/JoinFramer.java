package dev.weir.framing;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.HoldQueue;
import dev.weir.event.Tick;
import dev.weir.logformat.Parsed;
import dev.weir.source.Block;
import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins lines into records by a rule, per container and stream. Records leave in the order they
 * began.
 */
final class JoinFramer extends Framer {
  /** An unfinished record is passed on once this many from other containers wait behind it. */
  private static final int MOST_WAITING = 10_000;

  private static final int MOST_UNDECIDED = 10_000;

  private static final class Pending {
    final Parsed first;
    final JoinRule.@Nullable Open open;
    int joinedLines;
    long lastArrival;
    @Nullable RecordBuffer text;
    @Nullable RecordBuffer further;

    /** These belong to the record only if another of its lines follows. */
    List<Parsed> undecided = List.of();

    Pending(Parsed first, JoinRule.@Nullable Open open) {
      this.first = first;
      this.open = open;
      this.lastArrival = first.arrival;
    }

    void hold(Parsed line) {
      if (undecided.isEmpty()) {
        undecided = new ArrayList<>();
      }
      undecided.add(line);
    }

    void add(Parsed line) {
      joinedLines++;
      if (text == null || further == null) {
        text = new RecordBuffer().add(first.text);
        further = new RecordBuffer();
      }
      text.addLine(line.text, 0);
      further.addLine(line.own, line.body);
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
  private final HoldQueue<String, Pending> waiting = new HoldQueue<>();
  private final BiConsumer<TroubleKind, Parsed> notices;
  private long waitingBytes;
  private @Nullable Parsed firstLine;

  /**
   * @param stream whether the input is live, so that a pause between lines ends a record
   */
  JoinFramer(JoinRule rule, boolean stream, BiConsumer<TroubleKind, Parsed> notices, Framer next) {
    this.notices = notices;
    this.rule = rule;
    this.stream = stream;
    this.next = next;
  }

  @Override
  void accept(Parsed line) {
    Pending record = waiting.isEmpty() ? null : waiting.openGroup(line.wrapper.channel());
    if (line.kind == Parsed.Kind.BLANK) {
      if (record != null && record.undecided.size() < MOST_UNDECIDED) {
        record.hold(line);
      }
      return;
    }
    if (record == null || record.open == null || line.kind == Parsed.Kind.TOO_LONG) {
      begin(line);
      return;
    }
    switch (record.open.judge(line)) {
      case JOINS -> {
        record.undecided.forEach(record::add);
        record.undecided = List.of();
        record.add(line);
      }
      case MAY_JOIN -> record.hold(line);
      case STARTS_ANOTHER -> begin(line);
    }
  }

  @Override
  void pause() {
    passOn(oldest -> true);
  }

  @Override
  void end() {
    pause();
    TroubleKind finding = rule.finding();
    if (finding != null && firstLine != null) {
      notices.accept(finding, firstLine);
    }
  }

  /** Passes on the record that this line began, if no other waits. The next line starts another. */
  void finishLine(long number) {
    if (waiting.size() == 1) {
      passOn(only -> only.first.number == number);
    }
  }

  /** Counts records of one line, similar to {@code like}, that took the fast path. */
  void passOver(Parsed like, int records) {
    rule.passOver(like, records);
  }

  private void begin(Parsed line) {
    if (firstLine == null) {
      firstLine = line;
    }
    JoinRule.Open open = line.kind == Parsed.Kind.TOO_LONG ? null : rule.start(line);
    if (open == null && waiting.isEmpty()) {
      next.accept(line);
      return;
    }
    if (open != null) {
      waiting.addOpen(line.wrapper.channel(), new Pending(line, open));
    } else {
      waiting.close(line.wrapper.channel());
      waiting.addClosed(new Pending(line, null));
    }
    waitingBytes += line.text.length;
    passOn(oldest -> isOverdue(oldest, line.arrival));
  }

  private boolean isOverdue(Pending oldest, long now) {
    return waiting.size() > MOST_WAITING
        || (waiting.size() > 1 && waitingBytes > Block.MOST_RECORD_BYTES)
        || (stream && Tick.isPause(now - oldest.lastArrival));
  }

  private void passOn(Predicate<Pending> overdue) {
    for (Pending record = waiting.poll(overdue); record != null; record = waiting.poll(overdue)) {
      pass(record);
    }
  }

  private void pass(Pending record) {
    waitingBytes -= record.first.text.length;
    if (record.open == null) {
      next.accept(record.first);
    } else if (record.text == null || record.further == null) {
      next.accept(record.open.join(Bytes.NONE));
    } else if (record.text.isTooLong()) {
      next.accept(RecordBuffer.tooLong(record.first));
    } else {
      Parsed whole = record.open.join(record.further.toBytes());
      whole.joinedLines = record.joinedLines;
      next.accept(whole.placedAt(record.first, record.text.toBytes()));
    }
    for (Parsed line : record.undecided) {
      if (line.kind != Parsed.Kind.BLANK) {
        next.accept(line);
      }
    }
  }
}
