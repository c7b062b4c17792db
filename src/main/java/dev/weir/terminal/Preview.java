package dev.weir.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Tick;
import dev.weir.output.FormatSettings;
import dev.weir.output.Formatter;
import dev.weir.output.Output;
import dev.weir.output.OutputFormat;
import dev.weir.stage.Stage;
import dev.weir.text.Words;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Shows the unfinished rows on the terminal while input is still arriving. It does not affect the
 * final output.
 */
public final class Preview extends Stage {
  private static final long EVERY_MILLIS = 250;
  private static final int USUAL_HEIGHT = 24;

  private final OutputFormat format;
  private final Consumer<Formatter> rows;
  private final FormatSettings settings;
  private final Console console;
  private final int height;
  private final boolean newestLast;
  private long due = Long.MIN_VALUE;
  private final LongSupplier progress;
  private long progressShown = -1;

  /**
   * @param rows writes the rows of the open spans
   * @param progress rises whenever input is taken
   */
  public Preview(
      OutputFormat format,
      FormatSettings settings,
      Consumer<Formatter> rows,
      LongSupplier progress,
      Console console,
      int height,
      EventSink next) {
    super(next);
    this.format = format;
    this.rows = rows;
    this.progress = progress;
    // If rows come in order of time and not all fit, the last ones matter most.
    this.newestLast = settings.spanStarts() != null;
    this.settings = settings;
    this.console = console;
    this.height = Math.max(4, (height > 0 ? height : USUAL_HEIGHT) - 2);
  }

  @Override
  public void accept(Event event) {
    next.accept(event);
  }

  @Override
  public void tick(Tick tick) {
    next.tick(tick);
    // Redraw even without new events, because a tick can close a span, and writing its rows erases
    // the preview.
    if (tick.now() >= due
        && (progress.getAsLong() != progressShown || tick.live() || !console.hasPreview())) {
      // A tick that comes while input is being passed on may see only a part of it.
      progressShown = tick.waited() > 0 ? progress.getAsLong() : -1;
      console.showPreview(draw());
      // Wait longer after a slow redraw, so that drawing takes at most a tenth of the time.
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
    Formatter formatter = format.open(settings.writingTo(output, Reports.silent()));
    rows.accept(formatter);
    output.flush();
    int header = format == OutputFormat.TABLE ? 1 : formatter.headingLines();
    return fit(text.toString(UTF_8).lines().toList(), Math.min(header, height - 2));
  }

  private List<String> fit(List<String> all, int header) {
    if (all.isEmpty()) {
      return all;
    }
    int hidden = Math.max(0, all.size() - (height - 1));
    List<String> lines = new ArrayList<>(all.subList(0, header));
    lines.addAll(
        newestLast
            ? all.subList(header + hidden, all.size())
            : all.subList(header, all.size() - hidden));
    lines.add(
        settings
            .palette()
            .quiet(
                hidden == 0
                    ? "… so far"
                    : "… so far, and "
                        + Words.count(hidden, newestLast ? "earlier row" : "more row")));
    return lines;
  }
}
