package dev.weir.text;

import java.util.Arrays;

/** Numbers drawn in block characters. */
public final class Bars {
  private static final String EIGHTHS = "▏▎▍▌▋▊▉";
  public static final String HEIGHTS = "▁▂▃▄▅▆▇█";

  private Bars() {}

  /** A bar that fills {@code share} of {@code width} columns. Any share above zero is visible. */
  public static String bar(double share, int width) {
    int eighths = share > 0 ? (int) Math.max(1, Math.round(Math.min(share, 1) * width * 8)) : 0;
    String full = "█".repeat(eighths / 8);
    int rest = eighths % 8;
    return rest == 0 ? full : full + EIGHTHS.charAt(rest - 1);
  }

  /** The same bar, with spaces up to {@code width}. */
  public static String paddedBar(double share, int width) {
    String bar = bar(share, width);
    return bar + " ".repeat(width - bar.length());
  }

  /** One character per value, scaled between the least and the greatest. NaN is a space. */
  public static String sparkline(double[] values) {
    double least = Arrays.stream(values).filter(Double::isFinite).min().orElse(0);
    double range = Arrays.stream(values).filter(Double::isFinite).max().orElse(0) - least;
    StringBuilder line = new StringBuilder();
    for (double value : values) {
      if (Double.isFinite(value)) {
        int height = range == 0 ? 0 : (int) Math.round((value - least) / range * 7);
        line.append(HEIGHTS.charAt(height));
      } else {
        line.append(' ');
      }
    }
    return line.toString();
  }
}
