package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.json.JsonWriter;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.text.ByteBuilder;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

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

  private static final TroubleKind FAILED_PARENT =
      new TroubleKind(
          t ->
              "--unnest dropped "
                  + Words.count(t.count(), "event")
                  + " that had failed and had no items "
                  + t.where()
                  + "; check such events before --unnest",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind NESTED_ITEMS =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had more such items within another array, which --unnest "
                  + t.detail()
                  + " does not reach "
                  + t.where()
                  + "; walk them in an --exec, and emit() each",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind NO_ARRAY =
      new TroubleKind(
          t ->
              "%1$s had an object or JSON text in %3$s, which --unnest does not open %2$s; first make it an array, as in e.%3$s = Object.values(%3$s) for a table of items by name, or [%3$s].flat() for a lone item"
                  .formatted(Words.count(t.count(), "event"), t.where(), t.detail()),
          TroubleKind.Consequence.SKIPS);

  private static final List<String> OUTCOME_NAMES =
      Words.in("status state outcome result conclusion phase status.phase");
  private static final List<String> FAILURES = Words.in("fail failed failure error");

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
    Trouble failedParents = context.reports().of(FAILED_PARENT);
    boolean isChecked = context.settings().hasChecks();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Value value = path.in(event.fields());
        if (!(value instanceof Items items)) {
          if (isChecked && holdsItems(value)) {
            context.reports().of(NO_ARRAY).add(event, path.text());
          } else if (isChecked && !event.item().isEmpty() && value.isAbsent() && hasFailed(event)) {
            // An item of the array before has been judged by nothing but its own items.
            failedParents.add(event);
          }
          next.accept(event);
          return;
        }
        if (isChecked && items.size() == 0 && hasFailed(event)) {
          failedParents.add(event);
        }

        String array = (event.item().isEmpty() ? "" : event.item() + ".") + path.text();
        // The array is taken out once, so that it is not copied for each of its items.
        Fields others = event.fields().shallowCopy();
        path.set(others, Items.of());
        if (isChecked && hasNestedItems(others)) {
          context.reports().of(NESTED_ITEMS).add(event, path.text());
        }
        for (int i = 0; i < items.size() && !context.stop().hasEnough(); i++) {
          Event child = eventOf(items.get(i), others.copy(), event);
          child.setItem(array + "[" + i + "]");
          next.accept(child);
        }
        if (event.tracked() != null) {
          next.dropped(event);
        }
      }
    };
  }

  /** A converter from XML gives a lone item without its array, and some logs hold JSON as text. */
  private static boolean holdsItems(Value value) {
    return (value instanceof Fields object && !object.isEmpty())
        || (value instanceof Text text && text.value().startsWith("[{"));
  }

  /** A test suite that could not even be loaded has no tests that would tell of it. */
  private static boolean hasFailed(Event event) {
    Level level = event.level();
    return (level != null && level.compareTo(Level.ERROR) >= 0)
        || OUTCOME_NAMES.stream()
            .anyMatch(
                name ->
                    FAILURES.contains(
                        event.get(new FieldPath(name)).toString().toLowerCase(Locale.ROOT)));
  }

  /** A suite may hold further suites, each with tests of its own. */
  private boolean hasNestedItems(Fields parent) {
    for (int slot = 0; slot < parent.slots(); slot++) {
      for (Value item : parent.value(slot) instanceof Items items ? items : Items.of()) {
        if (item instanceof Fields inner
            && ((path.in(inner) instanceof Items own && own.size() > 0) || hasNestedItems(inner))) {
          return true;
        }
      }
    }
    return false;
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
