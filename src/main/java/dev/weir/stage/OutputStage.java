package dev.weir.stage;

import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.event.Selected;
import dev.weir.event.Tick;
import dev.weir.output.FormatSettings;
import dev.weir.output.Formatter;
import dev.weir.output.Output;
import dev.weir.output.OutputFormat;
import dev.weir.redact.KeyWatch;
import dev.weir.redact.Redactor;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.text.Fingerprints;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The last stage: selects fields, counts records for {@code --take}, and masks and writes them. */
public final class OutputStage implements EventSink {
  /** How records are formatted apart from the others, where each is written alone and unmasked. */
  public record Apart(OutputFormat format, FormatSettings settings) {}

  /** Formats one block's records on any thread. */
  final class BlockWriter {
    private final Output part;
    private final Formatter own;
    private final KeyWatch keys = redactor.keys().fork();
    private final BiConsumer<Event, String> noteHidden = keys::noteHidden;

    private BlockWriter(Apart how) {
      this.part = how.settings.output().forBlock();
      this.own = how.format.open(how.settings.writingTo(part, Reports.silent()));
    }

    /** Gives false if {@code -k} leaves nothing of the event. */
    boolean write(Event event) {
      Event selected = selection.apply(event, noteHidden);
      if (selected == null) {
        return false;
      }
      keys.observe(event, selected);
      if (!quiet) {
        own.write(selected);
      }
      return true;
    }

    /** Moves what has been written to {@code out}, for {@link #acceptFormatted}. */
    void moveTo(ByteBuilder out) {
      part.moveTo(out);
    }
  }

  private final Selection selection;
  private final Redactor redactor;
  private final long most;
  private final Formatter formatter;
  private final @Nullable Apart apart;
  private final boolean quiet;
  private final StopRequest stop;
  private long count;
  private long liveSince = Long.MAX_VALUE;

  public OutputStage(
      Selection selection,
      Redactor redactor,
      long most,
      Formatter formatter,
      @Nullable Apart apart,
      boolean quiet,
      StopRequest stop) {
    this.selection = selection;
    this.redactor = redactor;
    this.most = most;
    this.formatter = formatter;
    this.apart = apart;
    this.quiet = quiet;
    this.stop = stop;
    if (most == 0) {
      stop.declareEnough();
    }
  }

  @Override
  public void accept(Event event) {
    if (count >= most) {
      return;
    }
    Selected ahead = event.selected();
    Selected selected = ahead == null ? selection.select(event, null, redactor.masker()) : ahead;
    if (selected.hiddenIn() != null) {
      redactor.keys().noteHidden(event, selected.hiddenIn());
    }
    if (selected.rest() != null) {
      write(event, selected.rest(), selected);
      countOne();
    }
  }

  private void write(Event event, Event rest, Selected selected) {
    Event shown = quiet ? rest : hideKnown(rest, selected.words());
    if (rest.equals(event) && !shown.equals(rest)) {
      // Hiding may take away what shows another value to be a secret, as cutting fields may.
      shown = hideKnown(redactor.masker().maskBeforeCutting(event), null);
    }
    shown = selection.leftovers().hideInBlock(shown);
    redactor.keys().observe(event, shown);
    if (!quiet) {
      Event alone = shown.equals(rest) ? selected.masked() : null;
      List<String> others = selection.leftovers().secretsKnownIn(shown, selected.words());
      formatter.write(redactor.masker().mask(shown, !shown.equals(event), alone, others));
    }
  }

  private Event hideKnown(Event event, @Nullable Fingerprints words) {
    KeyWatch keys = redactor.keys();
    return selection
        .leftovers()
        .hideKnown(
            event, words, name -> keys.noteHidden(event, name), name -> keys.noteKept(event, name));
  }

  /** Takes one record that a {@link BlockWriter} has formatted. */
  void acceptFormatted(ByteReader lines) {
    if (count < most) {
      Objects.requireNonNull(apart).settings.output().append(lines);
      countOne();
    }
  }

  private void countOne() {
    if (++count == most) {
      stop.declareEnough();
    }
  }

  /** A writer for one block, or null if records must be formatted in order. */
  @Nullable BlockWriter blockWriter() {
    return apart == null || redactor.keys().isActive() ? null : new BlockWriter(apart);
  }

  @Override
  public void tick(Tick tick) {
    liveSince = tick.live() ? Math.min(liveSince, tick.now()) : Long.MAX_VALUE;
    // A busy live stream may never pause, and its rows must not wait for ever.
    if (tick.isPaused() || (tick.live() && Tick.isPause(tick.now() - liveSince))) {
      formatter.release();
    }
  }

  /** The formatter stays open, for what {@code --end} emits. */
  @Override
  public void end() {
    formatter.release();
  }

  @Override
  public Demand demand() {
    return most == Long.MAX_VALUE
        ? Demand.ALL
        : new Demand(most, event -> selection.apply(event) != null);
  }

  /** What lets workers format records, or null. There must be no {@code --take}. */
  public Fold.@Nullable Factory folds() {
    Apart how = apart;
    return how == null
        ? null
        : (block, number) -> fold(new BlockWriter(how), how.settings.output());
  }

  private Fold fold(BlockWriter writer, Output whole) {
    return new Fold() {
      private long written;

      @Override
      public void accept(Event event) {
        if (writer.write(event)) {
          written++;
        }
      }

      @Override
      public int acceptLines(LineRun run, int[] lines, int from, int to) {
        int end = quiet && selection.kept().isEmpty() && !writer.keys.isActive() ? to : from;
        written += end - from;
        return end;
      }

      @Override
      public void merge() {
        count += written;
        whole.append(writer.part);
        redactor.keys().merge(writer.keys);
      }
    };
  }

  public long count() {
    return count;
  }
}
