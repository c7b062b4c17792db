package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.Script;
import java.util.List;
import java.util.Set;

/**
 * Shows each event to stages that remember values, as {@code --parse}, {@code --unnest} and the
 * scripts that add fields will later make it. Those work on a copy here, with no other effect,
 * since a filter or a time range may drop the event before they see it.
 *
 * @param stages the ones that reshape, and then the ones that remember
 */
public record ReshapedStage(List<StageSpec> stages) implements StageSpec {
  @Override
  public Traits traits() {
    List<Script> scripts =
        stages.stream().flatMap(stage -> stage.traits().scripts().stream()).toList();
    return new Traits(Set.of(), scripts, FieldTraits.NONE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    StageContext muted = context.muted();
    EventSink first = event -> {};
    for (int i = stages.size() - 1; i >= 0; i--) {
      first = stages.get(i).open(muted, first);
    }
    EventSink reshaping = first;
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        reshaping.accept(event.with(event.text(), event.form(), event.fields().copy()));
        next.accept(event);
      }
    };
  }
}
