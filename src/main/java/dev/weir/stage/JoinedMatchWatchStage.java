package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.logformat.JoinedLines;
import dev.weir.text.TextPattern;
import dev.weir.text.Words;

/**
 * Stands ahead of a {@code -g} whose matches are counted for a check. Lines that have joined one
 * record count as one, which makes the count too low.
 */
public record JoinedMatchWatchStage(TextPattern pattern) implements StageSpec {
  private static final TroubleKind JOINED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " had several lines that match -g, which count as one "
                  + t.where()
                  + "; to count each line, give --multiline off",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  @Override
  public Traits traits() {
    return Traits.of();
  }

  /** A line that takes a shortcut is a record by itself. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble joined = context.reports().of(JOINED);
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (event.joinedLines() > 0 && matchingLaterLines(event.line()) > 1) {
          joined.add(event);
        }
        next.accept(event);
      }
    };
  }

  /** The line after an error often repeats its words, so the first line is not counted. */
  private long matchingLaterLines(String record) {
    return JoinedLines.outsideTraces(record).stream()
        .skip(1)
        .map(line -> line.getBytes(UTF_8))
        .filter(line -> pattern.isFoundIn(line, 0, line.length))
        .count();
  }
}
