package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.redact.EventMasker;
import dev.weir.redact.Leftovers;

/**
 * Notes the sensitive values that a selection removes, for hiding in other events. It may stand
 * before the filters, since an event that they keep may repeat a value of one that they drop.
 *
 * @param notesSecrets whether it also notes what {@code --redact secret} would mask
 */
public record RememberStage(Selection selection, boolean notesSecrets) implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of();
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
          masker.maskCopies(event);
          memory.rememberSecrets(masker, context.inOrder());
        }
        next.accept(event);
      }
    };
  }
}
