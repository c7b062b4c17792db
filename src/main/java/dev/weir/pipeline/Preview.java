package dev.weir.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import dev.weir.format.FormatSettings;
import dev.weir.format.Formatter;
import dev.weir.format.Output;
import dev.weir.format.OutputFormat;
import dev.weir.stage.Control;
import dev.weir.stage.OutputStage;
import dev.weir.stage.Scripting;
import dev.weir.stage.Stage;
import dev.weir.text.Words;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/**
 * Redraws the rows so far on the terminal while they wait on a stream. It leaves no trace in the
 * run.
 */
final class Preview extends Stage {
  /** Sends the rows of the open spans through fresh copies of the later stages. */
  interface Rows {
    void send(Scripting muted, EventSink output);
  }

  private static final long EVERY_MILLIS = 250;
  private static final int USUAL_HEIGHT = 24;

  private final OutputPlan plan;
  private final Rows rows;
  private final Scripting scripting;
  private final FormatSettings settings;
  private final Console console;
  private final int height;
  private final boolean newestLast;
  private long due = Long.MIN_VALUE;
  private boolean stale;

  /**
   * @param newestLast whether it is the last rows that matter most, if not all fit
   */
  Preview(
      OutputPlan plan,
      Rows rows,
      boolean newestLast,
      Scripting scripting,
      FormatSettings settings,
      Console console,
      int height,
      EventSink next) {
    super(next);
    this.plan = plan;
    this.rows = rows;
    this.newestLast = newestLast;
    this.scripting = scripting;
    this.settings = settings;
    this.console = console;
    this.height = Math.max(4, (height > 0 ? height : USUAL_HEIGHT) - 2);
  }

  @Override
  public void accept(Event event) {
    stale = true;
    next.accept(event);
  }

  @Override
  public void tick(Tick tick) {
    next.tick(tick);
    // Time can close a span, and what that writes wipes the preview away.
    if (tick.now() >= due && (stale || tick.live() || !console.hasPreview())) {
      stale = false;
      console.showPreview(fit(draw()));
      // With very many groups, drawing takes no more than a tenth of the time.
      due = tick.now() + Math.max(EVERY_MILLIS, 10 * (settings.clock().millis() - tick.now()));
    }
  }

  @Override
  public void end() {
    console.eraseOverlays();
    next.end();
  }

  private List<String> draw() {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Output output = new Output(text, true);
    Reports unheard = new Reports(message -> {}, false);
    Control control = new Control();
    Formatter formatter = plan.format().open(settings.writingTo(output, unheard));
    rows.send(
        new Scripting(
            scripting.interpreter(),
            new Recorder(scripting.effects()),
            unheard,
            control,
            step -> {}),
        new OutputStage(plan.selection(), plan.take(), formatter, false, control));
    output.flush();
    return text.toString(UTF_8).lines().toList();
  }

  private List<String> fit(List<String> all) {
    if (all.isEmpty()) {
      return all;
    }
    int header = plan.format() == OutputFormat.TABLE ? 1 : 0;
    int hidden = Math.max(0, all.size() - (height - 1));
    List<String> lines = new ArrayList<>(all.subList(0, header));
    lines.addAll(
        newestLast
            ? all.subList(header + hidden, all.size())
            : all.subList(header, all.size() - hidden));
    lines.add(
        plan.palette()
            .quiet(
                hidden == 0
                    ? "… so far"
                    : "… so far, and "
                        + Words.count(hidden, newestLast ? "earlier row" : "more row")));
    return lines;
  }
}
