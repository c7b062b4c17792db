package dev.weir.stage;

import dev.weir.event.EventCodec;
import dev.weir.event.Items;
import dev.weir.event.Value;
import dev.weir.scratch.ScratchFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;

/** A sorted run of events on disk. */
final class SpillFile implements Iterator<SortStage.Entry> {
  private final ScratchFile file;
  private final EventCodec codec;
  private final DataInputStream in;
  private long left;

  SpillFile(Iterator<SortStage.Entry> entries, EventCodec codec, Path folder) {
    this.codec = codec;
    this.file = new ScratchFile(folder);
    try {
      for (; entries.hasNext(); left++) {
        SortStage.Entry entry = entries.next();
        codec.writeValue(Items.of(entry.keys()), file.out());
        codec.write(entry.event(), file.out());
      }
      in = file.rewind();
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  @Override
  public boolean hasNext() {
    return left > 0;
  }

  @Override
  public SortStage.Entry next() {
    try {
      left--;
      Items keys = (Items) codec.readValue(in);
      Value[] values = new Value[keys.size()];
      Arrays.setAll(values, keys::get);
      return new SortStage.Entry(values, codec.read(in));
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  void close() {
    file.close();
  }
}
