package dev.weir.pipeline;

import dev.weir.event.Event;
import dev.weir.parse.Assembler;
import dev.weir.text.Bytes;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * {@code --tail} where the end cannot be sought: holds the events that reach into the last lines
 * read so far.
 */
final class TailBuffer {
  private record Held(Event event, long lastLine) {}

  private final long lines;
  private final Queue<Held> held = new ArrayDeque<>();
  private boolean releasing;
  private boolean released;

  TailBuffer(long lines) {
    this.lines = lines;
  }

  /** The lines read so far were the last ones. */
  void release() {
    releasing = true;
  }

  @Nullable Event poll(Assembler assembler) {
    if (!released) {
      for (Event event = assembler.poll(); event != null; event = assembler.poll()) {
        held.add(
            new Held(
                event,
                event.lineNumber() + Bytes.count(event.text(), 0, event.text().length, '\n')));
        dropOlderThan(event.lineNumber());
      }
      if (!releasing) {
        return null;
      }
      dropOlderThan(assembler.linesRead());
      released = true;
    }
    return held.isEmpty() ? assembler.poll() : held.remove().event;
  }

  private void dropOlderThan(long lastLine) {
    while (!held.isEmpty() && held.element().lastLine <= lastLine - lines) {
      held.remove();
    }
  }
}
