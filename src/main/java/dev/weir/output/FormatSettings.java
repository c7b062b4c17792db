package dev.weir.output;

import dev.weir.diagnostic.Reports;
import dev.weir.time.Grid;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What formatters need to know besides the records.
 *
 * @param columns the columns that {@code -k} fixed, or none
 * @param width the terminal's width in columns, or zero if there is no limit
 * @param verbatim whether CSV cells that look like formulas are left alone
 * @param spanStarts where clock-aligned spans start, if rows come in their order
 */
public record FormatSettings(
    Output output,
    Reports reports,
    Clock clock,
    Path temporaryFolder,
    Palette palette,
    Display display,
    int width,
    List<String> columns,
    boolean verbatim,
    String metricPrefix,
    @Nullable Grid spanStarts) {
  public FormatSettings writingTo(Output otherOutput, Reports otherReports) {
    return new FormatSettings(
        otherOutput,
        otherReports,
        clock,
        temporaryFolder,
        palette,
        display,
        width,
        columns,
        verbatim,
        metricPrefix,
        spanStarts);
  }
}
