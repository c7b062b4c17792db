package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.redact.EventMasker;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.Leftovers;
import dev.weir.script.runtime.LineTest;
import dev.weir.value.LineIndex;
import dev.weir.value.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Notes the sensitive values that a selection removes, for hiding in other events. It may stand
 * before the filters, since an event that they keep may repeat a value of one that they drop.
 */
public final class RememberStage implements StageSpec {
  private final Selection selection;
  private final boolean notesSecrets;
  private final List<String> names;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private final Function<Shape, int[]> slots = this::slotsIn;

  /**
   * @param notesSecrets whether it also notes what {@code --redact secret} would mask
   */
  public RememberStage(Selection selection, boolean notesSecrets) {
    this.selection = selection;
    this.notesSecrets = notesSecrets;
    this.names = selection.excluded().stream().map(KeyPattern::toString).toList();
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  /**
   * Lets a line stay on the fast path if its removed fields hold nothing sensitive. Without that,
   * every filter before a {@code -K} would have to make an event of each line.
   */
  @Override
  public @Nullable Shortcut shortcut(StageContext context) {
    if (notesSecrets
        || selection.excludesSensitiveName()
        || names.stream().anyMatch(name -> name.contains("*"))) {
      return null;
    }

    return new Shortcut((run, line) -> passes(run.lines(), line), Shortcut.NOTHING);
  }

  private LineTest.Answer passes(LineIndex lines, int line) {
    Shape shape = lines.shape(line);
    for (int slot : shape.memoized(slots)) {
      if (Leftovers.mayHoldSensitiveValue(shape.name(slot), lines.value(line, slot))) {
        return LineTest.Answer.UNKNOWN;
      }
    }
    return LineTest.Answer.YES;
  }

  /**
   * The slots of the fields that the removed paths start with, and of the flat names below them.
   */
  private int[] slotsIn(Shape shape) {
    return IntStream.range(0, shape.size())
        .filter(
            slot ->
                names.stream()
                    .anyMatch(path -> firstName(path).equals(firstName(shape.originalName(slot)))))
        .toArray();
  }

  private static String firstName(String path) {
    return path.split("\\.", -1)[0];
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    EventMasker masker = context.settings().maskers().get();
    Leftovers memory = context.settings().selection().leftovers();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        selection.exclude(event, context.inOrder(), name -> {});
        if (notesSecrets) {
          // The masked event is not needed, only the secrets that the masker finds in it.
          masker.maskCopies(event, List.of());
          memory.rememberSecrets(masker, context.inOrder());
        }
        next.accept(event);
      }
    };
  }
}
