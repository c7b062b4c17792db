package dev.weir.text;

import java.util.Arrays;

/** Numbers drawn in block characters. */
public final class Bars {
  private static final String EIGHTHS = "▏▎▍▌▋▊▉";
  private static final String HEIGHTS = "▁▂▃▄▅▆▇█";

  private Bars() {}

  /** A bar that fills so much of {@code width} columns. Any share above zero shows. */
  public static String bar(double share, int width) {
    int eighths = share > 0 ? (int) Math.max(1, Math.round(Math.min(share, 1) * width * 8)) : 0;
    return "█".repeat(eighths / 8)
        + (eighths % 8 == 0 ? "" : EIGHTHS.substring(eighths % 8 - 1, eighths % 8));
  }

  /** The same bar, with spaces up to {@code width}. */
  public static String paddedBar(double share, int width) {
    String bar = bar(share, width);
    return bar + " ".repeat(width - bar.length());
  }

  /** A character per value, from the least to the greatest; a space for NaN. */
  public static String sparkline(double[] values) {
    double least = Arrays.stream(values).filter(Double::isFinite).min().orElse(0);
    double range = Arrays.stream(values).filter(Double::isFinite).max().orElse(0) - least;
    StringBuilder line = new StringBuilder();
    for (double value : values) {
      line.append(
          Double.isFinite(value)
              ? HEIGHTS.charAt(range == 0 ? 0 : (int) Math.round((value - least) / range * 7))
              : ' ');
    }
    return line.toString();
  }
}
