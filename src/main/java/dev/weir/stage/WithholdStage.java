package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Form;
import dev.weir.text.Words;
import java.util.function.Function;

/** Drops broken JSON ahead of anything that may redact, since no field of it can be removed. */
public final class WithholdStage extends Stage {
  private final Trouble withheld;

  /**
   * @param fails whether events are being written, so that one is now missing from the output
   */
  public WithholdStage(Reports reports, boolean fails, EventSink next) {
    super(next);
    Function<Trouble, String> wording =
        t ->
            Words.countWas(t.count(), "line")
                + " broken JSON, which cannot be redacted, and so dropped "
                + t.where()
                + "; it shows without --exec and -K";
    this.withheld = fails ? reports.strictError(wording) : reports.strictWarning(wording);
  }

  @Override
  public void accept(Event event) {
    if (event.form() == Form.BROKEN_JSON) {
      withheld.add(event);
      return;
    }
    // Nor can a value that a repeated name hides, so that line is not written back as it came.
    if (event.fields().hidesValues()) {
      event.replaceFields(event.fields());
    }
    next.accept(event);
  }
}
