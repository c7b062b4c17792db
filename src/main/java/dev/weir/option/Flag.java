package dev.weir.option;

import java.util.List;

/** An option's definition. The parser, the help and the reference are all made from these. */
public final class Flag {
  /** A heading in the help. */
  public enum Section {
    INPUT("Input"),
    TIME("Time and level"),
    STAGES("Stages, which run in the order written"),
    SCRIPTS("Scripts"),
    SPANS("Spans and rows"),
    MERGING("Merging, with --merge-start"),
    OUTPUT("Output"),
    CHECKS("Checks, with --assert, --forbid, --expect or assert()"),
    ALIASES("Aliases"),
    RUN("General");

    public final String title;

    Section(String title) {
      this.title = title;
    }
  }

  public final Section section;

  /** What its value is called; empty if it takes none. */
  public final String parameter;

  public final String help;

  /** The values that it may have; empty if it takes any. */
  public final List<String> choices;

  private final String spellings;

  /**
   * @param spellings its names, separated by spaces, with the longest last
   */
  public Flag(Section section, String spellings, String parameter, String help) {
    this(section, spellings, parameter, help, List.of());
  }

  public Flag(
      Section section, String spellings, String parameter, String help, List<String> choices) {
    this.section = section;
    this.spellings = spellings;
    this.parameter = parameter;
    this.help = help;
    this.choices = choices;
  }

  public List<String> names() {
    return List.of(spellings.split(" ", -1));
  }

  boolean isNamed(String name) {
    return spellings.contains(name) && names().contains(name);
  }

  public boolean takesValue() {
    return !parameter.isEmpty();
  }

  /** Such as {@code -k, --keys FIELDS}. */
  public String synopsis() {
    return String.join(", ", names()) + (takesValue() ? " " + parameter : "");
  }

  /** Its longest name. */
  @Override
  public String toString() {
    return spellings.substring(spellings.lastIndexOf(' ') + 1);
  }
}
