package dev.weir.spill;

import dev.weir.text.ByteBuilder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/** Records that any thread has encoded, on their way to an {@link ExternalSorter}. */
public final class RecordBatch<K> {
  final ByteBuilder bytes;
  final BitSet fitsPrefix = new BitSet();
  long[] prefixes = new long[64];
  int[] ends = new int[64];
  int size;
  private final ExternalSorter.Order<K> order;

  RecordBatch(ExternalSorter.Order<K> order, ByteBuilder bytes) {
    this.order = order;
    this.bytes = bytes;
  }

  /**
   * Adds a record.
   *
   * @param writer writes the record, its key first
   */
  public void add(K key, Consumer<ByteBuilder> writer) {
    if (size == ends.length) {
      prefixes = Arrays.copyOf(prefixes, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
    }
    writer.accept(bytes);
    prefixes[size] = order.prefix(key, 0);
    fitsPrefix.set(size, order.hasOnePrefix(key));
    ends[size++] = bytes.length();
  }

  public int size() {
    return size;
  }
}
