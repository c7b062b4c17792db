package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.logformat.JoinedLines;
import dev.weir.text.TextPattern;
import dev.weir.text.Words;
import java.util.function.Consumer;

/**
 * Stands ahead of a {@code -g} whose matches are counted for a check. Lines that have joined one
 * record count as one, which makes the count too low.
 */
public record JoinedMatchWatchStage(TextPattern pattern) implements EventWatch {
  private static final TroubleKind JOINED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " had several lines that match -g, which count as one "
                  + t.where()
                  + "; to count each line, give --multiline off",
          TroubleKind.Consequence.SKIPS);

  /** A line that takes a shortcut is a record by itself. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble joined = context.reports().of(JOINED);
    return event -> {
      if (event.joinedLines() > 0 && matchingLaterLines(event.line()) > 1) {
        joined.add(event);
      }
    };
  }

  /** Leaves out the first line, since one further line that repeats an error is no second error. */
  private long matchingLaterLines(String record) {
    return JoinedLines.outsideTraces(record).stream()
        .skip(1)
        .map(line -> line.getBytes(UTF_8))
        .filter(line -> pattern.isFoundIn(line, 0, line.length))
        .count();
  }
}
