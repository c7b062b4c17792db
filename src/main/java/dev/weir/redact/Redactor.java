package dev.weir.redact;

/** What the last step before the output needs in order to redact: it is for one thread. */
public record Redactor(KeyWatch keys, EventMasker masker) {
  /** For records that were made from redacted events. */
  public static Redactor none() {
    return new Redactor(KeyWatch.none(), new EventMasker(TextMasker.NONE, false, RowContents.NONE));
  }
}
