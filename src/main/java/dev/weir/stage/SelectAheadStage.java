package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Selected;
import dev.weir.redact.EventMasker;

/**
 * Lets the workers apply {@code -k}, {@code -K} and {@code --redact} in a run that must write its
 * events in order, on one thread. No stage after it may change an event.
 *
 * @param remembers whether it also does the job of a {@link RememberStage}
 */
public record SelectAheadStage(boolean remembers) implements StageSpec {
  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Selection selection = context.settings().selection();
    EventMasker masker = context.settings().maskers().get();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        Selected selected = selection.select(event, remembers ? context.inOrder() : null, masker);
        Event rest = selected.rest();
        if (!event.equals(rest)) {
          // The fields that were cut away may have held secrets too.
          rememberSecrets();
        }
        if (rest != null) {
          Event masked = masker.maskAlone(rest, !rest.equals(event));
          rememberSecrets();
          selected = selected.with(selection.leftovers().wordsOf(rest), masked);
        }
        event.setSelected(selected);
        next.accept(event);
      }

      @Override
      public Demand demand() {
        return next.demand();
      }

      private void rememberSecrets() {
        if (context.settings().remembersValues()) {
          selection.leftovers().rememberSecrets(masker, context.inOrder());
        }
      }
    };
  }
}
