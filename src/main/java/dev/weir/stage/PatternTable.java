package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;

/**
 * Lays the rows of {@code --patterns} out for a terminal. The pattern comes last, where it has
 * room, and times and an example show only if there is still more.
 */
public final class PatternTable extends Stage {
  private static final int WIDTH_FOR_TIMES = 150;
  private static final int WIDTH_FOR_EXAMPLE = 190;

  private final List<String> last =
      new ArrayList<>(List.of("trend", "first", "last", "pattern", "example"));
  private final List<String> hidden = new ArrayList<>();

  public PatternTable(int width, EventSink next) {
    super(next);
    hidden.addAll(width < WIDTH_FOR_TIMES ? List.of("first", "last") : List.of());
    hidden.addAll(width < WIDTH_FOR_EXAMPLE ? List.of("example") : List.of());
  }

  @Override
  public void accept(Event row) {
    Fields fields = new Fields();
    row.fields().forEach((name, value) -> fields.put(name, last.contains(name) ? MISSING : value));
    for (String name : last) {
      fields.put(name, hidden.contains(name) ? MISSING : row.fields().get(name));
    }
    next.accept(row.with(fields));
  }

  @Override
  public Demand demand() {
    return next.demand();
  }
}
