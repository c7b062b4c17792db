package dev.weir.stage;

import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Ends a redaction whose input starts with plain text that is evidently the header of a table with
 * a column to hide. Tables are not recognised by their content, so its rows would be written whole.
 */
public record UnreadTableStage(Predicate<String> isHidden) implements EventWatch {
  /** A title and an empty line may stand above the header. */
  private static final int LAST_LINE = 3;

  private static final int LONGEST_HEADER = 4000;

  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    return event -> {
      if (event.lineRead() <= LAST_LINE
          && event.isPlainText()
          && event.text().length <= LONGEST_HEADER) {
        // A cell must start with a letter, so a sentence, with its blank after each comma, is no
        // header.
        List<String> cells = List.of(event.line().replace("\"", "").split("[,;\t]", -1));
        if (cells.size() > 1
            && cells.stream()
                .allMatch(cell -> cell.matches("(?:\\p{L}[\\p{L}\\d_ .()/#%-]{0,40})?"))
            && cells.stream().anyMatch(isHidden)) {
          throw new Failure(
              "%s looks like the header of a table with a column to hide, but is read as plain text; give -f %s, or -f line if it is no table"
                  .formatted(event.place(), event.line().contains("\t") ? "tsv" : "csv"));
        }
      }
    };
  }
}
