package dev.weir.event;

import dev.weir.time.Iso;
import dev.weir.time.TimeRange;
import dev.weir.value.FieldPath;
import dev.weir.value.LineIndex;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lines in a row that are each one record, and that need no framing and no history. They are still
 * in their block, so that a stage can judge a line with no event being made of it. It is valid only
 * until its thread takes the next block.
 */
public final class LineRun implements BatchItem {
  private final LineIndex lines;
  private final long[] nanos;
  private final int from;
  private final int to;
  private final Roles roles;
  private final boolean settlesTime;
  private @Nullable Event before;
  private @Nullable Level levelOfFormat;

  /**
   * @param nanos the time of each line, which is not before 1970, or {@link Iso#UNREAD} for one
   *     that has none
   * @param settlesTime whether the run reads times at all
   */
  public LineRun(
      LineIndex lines, long[] nanos, int from, int to, Roles roles, boolean settlesTime) {
    this.lines = lines;
    this.nanos = nanos;
    this.from = from;
    this.to = to;
    this.roles = roles;
    this.settlesTime = settlesTime;
  }

  /** Whether an event was read in the way that these lines were indexed. */
  public boolean isLike(Event event) {
    return lines.isJson()
        ? event.form() == Form.JSON_LINE
        : event.damage() == Damage.NONE
            && (lines.namesOwnFields() || event.fields().shape() == lines.shape(from));
  }

  /** Places the run in its file, right after an event of one line. */
  public void follow(Event event) {
    before = event;
    levelOfFormat = event.rememberedLevel();
  }

  public LineIndex lines() {
    return lines;
  }

  /** The index of its first line in {@link #lines}. */
  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public Roles roles() {
    return roles;
  }

  public boolean hasTimes() {
    return settlesTime && nanos[from] != Iso.UNREAD;
  }

  public long nanos(int line) {
    return nanos[line];
  }

  public long millis(int line) {
    return nanos[line] / 1_000_000;
  }

  /** The range of its lines' times, which they must have. */
  public TimeRange times() {
    long least = Long.MAX_VALUE;
    long most = 0;
    for (int line = from; line < to; line++) {
      least = Math.min(least, nanos[line]);
      most = Math.max(most, nanos[line]);
    }
    TimeRange range = new TimeRange();
    range.add(least / 1_000_000);
    range.add(most / 1_000_000);
    return range;
  }

  /** The level that a line names in a word, or null if it takes an event to tell. */
  public @Nullable Level namedLevel(int line) {
    Shape shape = lines.shape(line);
    FieldPath named = origin().settings().levelField();
    FieldPath field = named == null ? roles.firstLevelCandidate(shape) : named;
    return field != null && lines.value(line, shape.slotOf(field.text())) instanceof Text word
        ? Level.named(word.value())
        : null;
  }

  public Origin origin() {
    return Objects.requireNonNull(before).origin();
  }

  public long arrival() {
    return Objects.requireNonNull(before).arrival();
  }

  public Event event(int line) {
    Event first = Objects.requireNonNull(before);
    byte[] text = lines.copyText(line);
    Event event =
        new Event(
            first.origin(),
            first.lineRead() + 1 + line - from,
            text,
            first.form(),
            roles,
            lines.fields(line, text));
    event.setFormat(first.format());
    event.setArrival(first.arrival());
    event.setTextKind(first.textKind(), 0);
    event.setRememberedLevel(levelOfFormat, null);
    if (hasTimes()) {
      event.settleExactly(
          first.origin().settings().times().firstCandidate(lines.shape(line), roles),
          Iso.instant(nanos[line]));
    } else if (settlesTime) {
      event.settleExactly(null, Instant.EPOCH);
    }
    return event;
  }
}
