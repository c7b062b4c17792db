package dev.weir.stage;

import static dev.weir.event.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.FieldPath;
import dev.weir.event.Fields;
import dev.weir.event.Shape;
import dev.weir.event.Value;
import dev.weir.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Notices a field that is read and never there, while one with a close name is. */
public final class FieldWatch {
  /** Names in a record beyond this many are not compared, which keeps the watch cheap. */
  private static final int MOST_COMPARED = 500;

  private static final class Wanted {
    final List<String> path;
    @Nullable String missing;
    @Nullable String close;
    @Nullable Shape lastCompared;
    int lastSize;

    Wanted(List<String> path) {
      this.path = path;
    }
  }

  private final List<Wanted> unseen = new ArrayList<>();
  private volatile boolean watching = true;

  /** Watches a field that a script reads, given as the names that lead to it. */
  public void watch(List<String> path) {
    unseen.add(new Wanted(path));
  }

  public void watch(FieldPath path) {
    if (!path.isMeta()) {
      watch(List.of(path.text().split("\\.", -1)));
    }
  }

  /** A stage that shows this watch each event that passes. */
  public EventSink before(EventSink following) {
    return new Stage(following) {
      @Override
      public void accept(Event event) {
        if (watching) {
          observe(event.fields());
        }
        next.accept(event);
      }
    };
  }

  private synchronized void observe(Fields fields) {
    for (int i = unseen.size() - 1; i >= 0; i--) {
      if (isIn(unseen.get(i), fields)) {
        unseen.remove(i);
      }
    }
    watching = !unseen.isEmpty();
  }

  /** Each field that never came, in quotes, with what may have been meant. */
  public synchronized List<String> findings() {
    List<String> findings = new ArrayList<>();
    for (Wanted wanted : unseen) {
      if (wanted.close != null) {
        findings.add("\"" + wanted.missing + "\"; did you mean \"" + wanted.close + "\"?");
      } else if (wanted.lastCompared != null
          && wanted.path.size() == 1
          && wanted.path.get(0).matches("[A-Z]{3,}")) {
        findings.add("\"" + wanted.path.get(0) + "\"; if it is meant as text, put it in quotes");
      }
    }
    return findings;
  }

  private static boolean isIn(Wanted wanted, Fields event) {
    Value value = event;
    int depth = 0;
    for (; depth < wanted.path.size() && value instanceof Fields fields; depth++) {
      value = fields.get(wanted.path.get(depth));
      if (value == MISSING) {
        compare(wanted, depth, fields);
        return wanted.path.size() > 1
            && new FieldPath(String.join(".", wanted.path)).in(event) != MISSING;
      }
    }
    return true;
  }

  private static void compare(Wanted wanted, int depth, Fields fields) {
    if (wanted.close != null
        || (fields.shape() == wanted.lastCompared && fields.slots() == wanted.lastSize)
        || fields.slots() > MOST_COMPARED) {
      return;
    }
    wanted.lastCompared = fields.shape();
    wanted.lastSize = fields.slots();
    String close = Spelling.closest(wanted.path.get(depth), fields.names());
    if (close != null) {
      String parent =
          wanted.path.subList(0, depth).stream()
              .map(name -> name + ".")
              .collect(Collectors.joining());
      wanted.missing = parent + wanted.path.get(depth);
      wanted.close = parent + close;
    }
  }
}
