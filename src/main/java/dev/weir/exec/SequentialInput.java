package dev.weir.exec;

import dev.weir.event.BatchItem;
import dev.weir.source.Source;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one source after another. */
final class SequentialInput implements Input {
  /** How many of the following files are looked into for values to hide in the current one. */
  private static final int FILES_AHEAD = 20;

  private final Sources sources;
  private final Set<Source> previewed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Source> waiting;
  private @Nullable SourceEvents current;
  private int opened;
  private boolean stopped;

  SequentialInput(Sources sources) {
    this.sources = sources;
    this.waiting = new ArrayDeque<>(sources.takeFound());
  }

  @Override
  public @Nullable BatchItem poll() {
    while (!isFinished()) {
      if (current == null) {
        Source source = waiting.remove();
        previewed.remove(source);
        waiting.stream().limit(FILES_AHEAD).filter(previewed::add).forEach(sources::preview);
        current = sources.open(source, opened++);
      }
      BatchItem item = current.poll();
      if (item != null || !current.isFinished()) {
        return item;
      }
      List<Source> parts = current.parts();
      for (int i = parts.size() - 1; i >= 0; i--) {
        waiting.push(parts.get(i));
      }
      sources.retire(current);
      current = null;
    }
    return null;
  }

  @Override
  public void idle(long now) {
    if (current != null) {
      current.idle(now);
    }
  }

  @Override
  public boolean isFinished() {
    return current == null && (stopped || waiting.isEmpty());
  }

  @Override
  public void stop() {
    stopped = true;
  }
}
