package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.json.JsonWriter;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.text.ByteBuilder;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;

/** {@code --unnest}. */
final class UnnestStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "--unnest",
              "PATH",
              "Make an event of each item of an array, with its parent's other fields."),
          UnnestStage::new);

  private final FieldPath path;

  private UnnestStage(Option option, PlanContext plan) {
    if (option.value().isEmpty()) {
      throw option.bad("name the field that holds the array");
    }
    path = new FieldPath(option.value());
  }

  @Override
  public Traits traits() {
    return Traits.of(
            Trait.EDITS_FIELDS,
            Trait.MAKES_EVENTS,
            Trait.MOVES_MESSAGES,
            Trait.SETS_TIME,
            Trait.SETS_LEVEL)
        .reading(List.of(path))
        .with(FieldTraits.lifting(path));
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (!(path.in(event.fields()) instanceof Items items)) {
          next.accept(event);
          return;
        }
        // The array is taken out once, so that it is not copied for each of its items.
        Fields others = event.fields().shallowCopy();
        path.set(others, Items.of());
        for (int i = 0; i < items.size() && !context.stop().hasEnough(); i++) {
          next.accept(eventOf(items.get(i), others.copy(), event));
        }
        if (event.tracked() != null) {
          next.dropped(event);
        }
      }
    };
  }

  private Event eventOf(Value item, Fields others, Event parent) {
    Fields own = item instanceof Fields object ? object : new Fields();
    path.set(others, item instanceof Fields ? MISSING : item);
    Fields fields = merge(others, own);
    ByteBuilder text = new ByteBuilder();
    JsonWriter.write(fields, text);
    Event child = parent.emitItem(text.toBytes(), fields, own);
    child.takeOverTracked(parent);
    return child;
  }

  /** The parent's fields and then the item's. A name that both have goes to the item. */
  private static Fields merge(Fields parent, Fields item) {
    Fields merged = new Fields();
    Fields displaced = new Fields();
    parent.forEach((name, value) -> (item.has(name) ? displaced : merged).put(name, value));
    merged.inheritTwins(parent);
    merged.putAllAside(item);
    merged.putAllAside(displaced);
    // No field may count as set by a stage, or the parent's "level" would outrank the item's.
    Value[] values = new Value[merged.slots()];
    Arrays.setAll(values, merged::value);
    return new Fields(merged.shape(), values);
  }
}
