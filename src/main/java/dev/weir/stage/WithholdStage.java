package dev.weir.stage;

import static dev.weir.diagnostic.TroubleKind.Consequence.FAILS;
import static dev.weir.diagnostic.TroubleKind.Consequence.SKIPS;
import static dev.weir.diagnostic.TroubleKind.Consequence.STOPS_IF_STRICT;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Damage;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.text.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Drops damaged records ahead of anything that may redact, since they have no fields to remove. */
public final class WithholdStage implements StageSpec {
  private final Map<Damage, TroubleKind> withheld = new EnumMap<>(Damage.class);

  /**
   * @param fails whether events are being written, so that one is now missing from the output
   */
  public WithholdStage(Set<Damage> kinds, boolean fails) {
    for (Damage damage : kinds) {
      Function<Trouble, String> wording = trouble -> describe(damage, trouble);
      withheld.put(
          damage,
          fails
              ? new TroubleKind(wording, STOPS_IF_STRICT, SKIPS, FAILS)
              : new TroubleKind(wording, STOPS_IF_STRICT, SKIPS));
    }
  }

  @Override
  public Traits traits() {
    return Traits.of();
  }

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        TroubleKind trouble = withheld.get(event.damage());
        if (trouble != null) {
          context.reports().of(trouble).add(event);
          return;
        }
        // A value that a repeated name hides cannot be removed either, so the line is rewritten.
        if (event.fields().hidesValues()) {
          event.replaceFields(event.fields());
        }
        next.accept(event);
      }
    };
  }

  private static String describe(Damage damage, Trouble trouble) {
    String what =
        switch (damage) {
          case BROKEN_ROW -> "not a whole row of the table or longer than its header";
          case CUT_LINE -> "cut short";
          case UNFIT_LINE -> "not in the format that was named";
          default -> "broken JSON";
        };
    return Words.countWas(trouble.count(), "line")
        + " "
        + what
        + " and cannot be redacted, so the output leaves "
        + (trouble.count() == 1 ? "it" : "them")
        + " out "
        + trouble.where()
        + "; to see such lines, run with no --exec"
        + (damage == Damage.BROKEN_ROW ? ", -K or --redact" : " or -K");
  }
}
