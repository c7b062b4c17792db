package dev.weir.parse;

import dev.weir.input.Block;
import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * The lines of a block, with what each parsed as on its own. Making one is the work that threads
 * share.
 */
public final class Batch {
  final List<Parsed> lines = new ArrayList<>();

  /**
   * @param arrival when the block was read, in epoch milliseconds
   */
  public Batch(Block block, RecordParser parser, long arrival) {
    block.split(
        (text, mended, endedInCrLf) -> {
          Parsed line =
              text == null
                  ? Parsed.unparsed(Parsed.Kind.TOO_LONG, Bytes.NONE, 0)
                  : parser.parse(text);
          line.text = text == null ? Bytes.NONE : text;
          line.arrival = arrival;
          line.mended = mended;
          line.endedInCrLf = endedInCrLf;
          lines.add(line);
        });
  }

  public int size() {
    return lines.size();
  }
}
