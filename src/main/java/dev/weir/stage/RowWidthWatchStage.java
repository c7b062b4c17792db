package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Damage;
import dev.weir.event.Event;
import dev.weir.script.syntax.FieldUse;
import dev.weir.text.Words;
import java.util.List;
import java.util.function.Consumer;

/**
 * Stands first in a run with checks. A comma that was not quoted moves the cells after it into the
 * wrong columns, so a row with too many counts as skipped. So does one that ends too soon.
 *
 * @param needed the fields that the checks depend on, and whose absence is not allowed for
 */
public record RowWidthWatchStage(List<String> needed) implements EventWatch {
  private static final TroubleKind WIDE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "row")
                  + " had more cells than the header "
                  + t.where()
                  + ", so its values may stand in the wrong columns",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind SHORT =
      new TroubleKind(
          t ->
              "%1$s ended before the column %3$s %2$s; if it may be left out, say so, as in %3$s != null && …"
                  .formatted(Words.count(t.count(), "row"), t.where(), t.detail()),
          TroubleKind.Consequence.SKIPS);

  /** The watch for the stages that a check depends on. */
  public static RowWidthWatchStage before(List<Traits> stages) {
    List<FieldUse> uses = stages.stream().flatMap(each -> each.fields().uses().stream()).toList();
    List<String> optional =
        uses.stream()
            .filter(use -> use.isGuarded() || use.kind() == FieldUse.Kind.WHOLE_FILTER)
            .map(FieldUse::toString)
            .toList();
    return new RowWidthWatchStage(
        uses.stream()
            .filter(use -> use.kind() == FieldUse.Kind.COMPUTED)
            .map(FieldUse::toString)
            .filter(name -> !optional.contains(name))
            .distinct()
            .toList());
  }

  /** No line that takes a shortcut is of another width than its header. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble wide = context.reports().of(WIDE);
    Trouble tooShort = context.reports().of(SHORT);
    return event -> {
      if (event.damage() == Damage.BROKEN_ROW && !event.form().isUnparsed()) {
        wide.add(event);
      } else if ("csv".equals(event.format()) || "tsv".equals(event.format())) {
        for (String name : needed) {
          if (event.fields().shape().has(name) && event.fields().get(name) == MISSING) {
            tooShort.add(event, name);
            break;
          }
        }
      }
    };
  }
}
