package dev.weir.plan;

import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.definition.Definition;
import dev.weir.logformat.definition.HeaderColumns;
import dev.weir.output.Display;
import dev.weir.output.OutputFormat;
import dev.weir.output.Palette;
import dev.weir.redact.KeyWatch;
import dev.weir.redact.TextMasker;
import dev.weir.stage.ContextLines;
import dev.weir.stage.Selection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is written, and how.
 *
 * @param format the format of records, which is never {@code none}
 * @param quiet whether events and rows are hidden, leaving what scripts emit and the metrics
 * @param counts whether their number is written in their place
 * @param masker masks what {@code --redact} names
 * @param hiddenByScripts the fields that scripts hide, whose remains are pointed out
 * @param width that of the terminal that is written to, or else zero
 * @param take how many records complete the output
 */
public record OutputPlan(
    OutputFormat format,
    boolean quiet,
    boolean counts,
    Selection selection,
    TextMasker masker,
    List<List<String>> hiddenByScripts,
    long take,
    Palette palette,
    Display display,
    int width,
    boolean verbatim,
    String metricPrefix,
    boolean metrics,
    boolean stats,
    boolean describe,
    ContextLines.@Nullable Reach context) {
  public KeyWatch newKeyWatch() {
    return new KeyWatch(
        selection.excluded(),
        hiddenByScripts,
        masker,
        selection.leftovers().isActive(),
        OutputPlan::fieldOfColumn);
  }

  private static String fieldOfColumn(String format, String column) {
    LogFormat named = column.matches("query|.*[-(].*") ? LogFormats.named(format) : null;
    Definition definition = named == null ? null : named.definition();
    return definition == null ? column : HeaderColumns.fieldOf(definition, column);
  }

  /** Whether {@code -K} or {@code --redact} acts on the records. */
  public boolean redacts() {
    return !selection.excluded().isEmpty() || masker.isActive();
  }
}
