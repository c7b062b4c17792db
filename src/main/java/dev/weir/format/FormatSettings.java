package dev.weir.format;

import dev.weir.diagnostic.Reports;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/**
 * What formatters need to know besides the records.
 *
 * @param columns the columns that {@code -k} fixed, or none
 * @param width the terminal's width in columns, or zero if there is no limit
 * @param verbatim whether CSV cells that look like formulas are left alone
 */
public record FormatSettings(
    Output output,
    Reports reports,
    Clock clock,
    Path temporaryFolder,
    Palette palette,
    int width,
    List<String> columns,
    boolean verbatim,
    String metricPrefix) {}
