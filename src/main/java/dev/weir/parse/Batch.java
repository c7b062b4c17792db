package dev.weir.parse;

import dev.weir.input.Lines;
import org.jspecify.annotations.Nullable;

/** Lines with what each parsed as on its own. Making one is the work that threads share. */
public final class Batch {
  final Lines lines;
  final @Nullable Parsed[] parsed;
  final long arrival;

  /**
   * @param arrival when the lines were read, in epoch milliseconds
   */
  public Batch(Lines lines, RecordParser parser, long arrival) {
    this.lines = lines;
    this.arrival = arrival;
    this.parsed = new Parsed[lines.texts().size()];
    for (int i = 0; i < parsed.length; i++) {
      byte[] text = lines.texts().get(i);
      parsed[i] = text == null ? null : parser.parse(text);
    }
  }

  public int size() {
    return parsed.length;
  }
}
