package dev.weir.script.syntax;

/** What a script is for, which decides the names that it can see. */
public enum Purpose {
  /** {@code --begin} and {@code --include}, whose declarations every script sees. */
  SETUP("--begin"),
  FILTER("a filter or check"),
  EXEC("exec stage"),
  /** An expression in a list of aggregates. */
  VALUE("an aggregate"),
  HOOK("--span-close"),
  END("--end");

  private final String place;

  Purpose(String place) {
    this.place = place;
  }

  public boolean hasEvent() {
    return this == FILTER || this == EXEC || this == VALUE;
  }

  public boolean givesValue() {
    return this == FILTER || this == VALUE;
  }

  @Override
  public String toString() {
    return place;
  }
}
