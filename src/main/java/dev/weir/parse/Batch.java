package dev.weir.parse;

import dev.weir.input.Lines;
import dev.weir.text.Bytes;

/** Lines with what each parsed as on its own. Making one is the work that threads share. */
public final class Batch {
  final Parsed[] lines;

  /**
   * @param arrival when the lines were read, in epoch milliseconds
   */
  public Batch(Lines read, RecordParser parser, long arrival) {
    lines = new Parsed[read.texts().size()];
    for (int i = 0; i < lines.length; i++) {
      byte[] text = read.texts().get(i);
      Parsed line =
          text == null ? Parsed.unparsed(Parsed.Kind.TOO_LONG, Bytes.NONE, 0) : parser.parse(text);
      line.text = text == null ? Bytes.NONE : text;
      line.number = read.firstNumber() + i;
      line.arrival = arrival;
      line.mended = read.mended().get(i);
      line.endedInCrLf = read.endedInCrLf().get(i);
      lines[i] = line;
    }
  }

  public int size() {
    return lines.length;
  }
}
