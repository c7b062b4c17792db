package dev.weir.output;

import dev.weir.event.Level;

/**
 * Styles from the terminal's own sixteen colours, which its theme keeps legible on dark or light.
 */
public enum Palette {
  PLAIN,
  COLOURED;

  /** What a piece of text is. */
  enum Style {
    NONE(""),
    QUIET("2"),
    STRONG("1"),
    NAME("36"),
    NUMBER("35"),
    FILE("34"),
    GOOD("32"),
    YELLOW("33"),
    RED("31"),
    MATCH("0;7;33"),
    NOTABLE("1;33"),
    BAD("1;31"),
    WORST("1;7;31");

    private final String code;

    Style(String code) {
      this.code = code.isEmpty() ? "" : "\033[" + code + "m";
    }

    static Style of(Level level) {
      return switch (level) {
        case TRACE, DEBUG -> QUIET;
        case INFO -> GOOD;
        case WARN -> NOTABLE;
        case ERROR -> BAD;
        case FATAL -> WORST;
      };
    }
  }

  String paint(Style style, String text) {
    return start(style).isEmpty() || text.isEmpty() ? text : start(style) + text + end(style);
  }

  String start(Style style) {
    return this == PLAIN ? "" : style.code;
  }

  String end(Style style) {
    return start(style).isEmpty() ? "" : "\033[0m";
  }

  public String quiet(String text) {
    return paint(Style.QUIET, text);
  }
}
