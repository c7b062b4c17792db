package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Key;
import dev.weir.value.FieldPath;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code --take} with {@code --per}. It stands after every other stage. */
public final class FirstPerKeyStage implements StageSpec {
  private final List<FieldPath> fields;
  private final long most;

  public FirstPerKeyStage(List<FieldPath> fields, long most) {
    this.fields = fields;
    this.most = most;
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE, Trait.FILTERS).reading(fields);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Map<Key, Long> counts = new HashMap<>();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        keepIf(counts.merge(Key.of(fields, event), 1L, Long::sum) <= most, event);
      }
    };
  }
}
