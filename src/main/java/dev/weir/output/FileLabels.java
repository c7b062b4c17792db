package dev.weir.output;

import dev.weir.event.Event;
import dev.weir.event.Origin;
import dev.weir.text.ControlCharacters;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says which file an event is from, if there are several. */
final class FileLabels {
  private static final String STANDARD_INPUT = "stdin";

  /** One long name must not push the lines of every other file to the right. */
  private static final int WIDEST_PADDING = 24;

  private final Display display;
  private final Palette palette;
  private final int width;
  private @Nullable Origin lastOrigin;
  private String lastLabel = "";

  FileLabels(Display display, Palette palette) {
    this.display = display;
    this.palette = palette;
    int widest = 0;
    if (display.inputs().size() > 1) {
      for (int i = 0; i < display.inputs().size() && widest < WIDEST_PADDING; i++) {
        String input = display.inputs().get(i);
        widest = Math.max(widest, Columns.width(input.equals("-") ? STANDARD_INPUT : input));
      }
    }
    this.width = Math.min(widest, WIDEST_PADDING);
  }

  /** What stands before the event, which may be nothing. */
  String of(Event event) {
    if (event.lineRead() == 0) {
      return "";
    }
    if (event.origin() != lastOrigin) {
      lastOrigin = event.origin();
      lastLabel = label(event.origin().filename());
    }
    return lastLabel;
  }

  private String label(@Nullable String filename) {
    // A file that the command does not name is from a folder, a glob or an archive.
    if (display.inputs().size() <= 1 && (filename == null || display.inputs().contains(filename))) {
      return "";
    }
    String name =
        ControlCharacters.escape(
            display.masker().mask(Objects.requireNonNullElse(filename, STANDARD_INPUT)));
    return palette.paint(Palette.Style.FILE, name + ":") + Columns.padding(name, width) + " ";
  }
}
