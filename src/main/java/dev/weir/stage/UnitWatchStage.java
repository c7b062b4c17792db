package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.script.syntax.FieldUse;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a script that a check depends on, and that drops a field's unit. It fails the run
 * if the field comes in several units, since 2s would then count as less than 900ms.
 */
public final class UnitWatchStage implements StageSpec {
  private static final Pattern AMOUNT =
      Pattern.compile("\\s*[-+]?[\\d.]+ ?(\\p{L}{1,3})(?:\\d[\\d.\\p{L}]*)?\\s*");

  private final List<String> path;

  public UnitWatchStage(List<String> path) {
    this.path = path;
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private @Nullable String firstUnit;
      private boolean hasFailed;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(path, event.fields())) {
          Matcher amount = AMOUNT.matcher(value instanceof Text text ? text.value() : "");
          if (!hasFailed && amount.matches()) {
            compare(amount.group(1), event);
          }
        }
        next.accept(event);
      }

      private void compare(String unit, Event event) {
        if (firstUnit == null) {
          firstUnit = unit;
        }
        hasFailed = !unit.equalsIgnoreCase(firstUnit);
        if (hasFailed) {
          context
              .checks()
              .failUnsound(
                  FieldUse.spell(path)
                      + " came in more than one unit ("
                      + event.place()
                      + "), which parseInt and parseFloat drop; convert it, as parse_duration(x) does for times");
        }
      }
    };
  }
}
