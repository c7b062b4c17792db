package dev.weir.event;

/** What an event was read as. */
public enum Form {
  /** Its text is one JSON object and nothing else, so it can be written back as it came. */
  JSON_LINE,
  /** Any other text that parsed. */
  PARSED,
  /** Text that fits no format. */
  LINE,
  /** Text that starts as JSON does and is not. */
  BROKEN_JSON,
  /** Made by a script or an aggregate, so its fields are not what its text says. */
  MADE;

  public boolean isUnparsed() {
    return this == LINE || this == BROKEN_JSON;
  }
}
