package dev.weir.framing;

import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.text.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * Implements {@code --tail} for input that cannot be read from its end. It holds the events that
 * end within the last lines read so far.
 */
public final class TailBuffer {
  /** An event, with the trouble that came just before it. */
  private record Held(List<BatchItem> items, Event event, long lastLine) {}

  private final long lines;
  private final Queue<Held> held = new ArrayDeque<>();
  private final List<Event> passedOver = new ArrayList<>();
  private List<BatchItem> next = new ArrayList<>(1);

  public TailBuffer(long lines) {
    this.lines = lines;
  }

  public void add(BatchItem item) {
    next.add(item);
    if (item instanceof BatchItem.Kept kept) {
      byte[] text = kept.event().text();
      long firstLine = kept.event().lineRead();
      held.add(new Held(next, kept.event(), firstLine + Bytes.count(text, 0, text.length, '\n')));
      next = new ArrayList<>(1);
      dropOlderThan(firstLine);
    }
  }

  /** The items of the tail, given the number of the input's last line. */
  public List<BatchItem> release(long lastLine) {
    dropOlderThan(lastLine);
    List<BatchItem> items = new ArrayList<>();
    held.forEach(each -> items.addAll(each.items));
    items.addAll(next);
    return items;
  }

  /** The events that have turned out not to be in the tail since the last call. */
  public List<Event> takePassedOver() {
    List<Event> events = List.copyOf(passedOver);
    passedOver.clear();
    return events;
  }

  private void dropOlderThan(long lastLine) {
    while (!held.isEmpty() && held.element().lastLine <= lastLine - lines) {
      passedOver.add(held.remove().event);
    }
  }
}
