package dev.weir.spill;

import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.text.Bytes;
import dev.weir.value.PrefixSort;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A stable sort of records, which are held as bytes. It moves sorted runs to temporary files when
 * it holds too much.
 *
 * @param <K> what a record sorts by
 */
public final class ExternalSorter<K> implements AutoCloseable {
  /**
   * How much is kept.
   *
   * @param wanted how many records, from the first, will be asked for
   * @param bytes about how much to hold in memory
   */
  public record Limits(long wanted, long bytes, Path folder) {}

  /** The order of the records. */
  public interface Order<K> extends PrefixSort.Order<K> {
    /** Reads the key that a record starts with. */
    K read(ByteReader record);
  }

  private static final int MOST_RUNS = 64;
  private static final int PAGE_BYTES = 1 << 20;
  private static final int BYTES_PER_RECORD = 48;
  private static final int GATHERED = 32;

  private final Order<K> order;
  private final Limits limits;
  private final Runnable onSpill;
  private final PrefixSort held = new PrefixSort();

  /**
   * The bytes of the records that are held. Pages are reused, which spares the garbage collector.
   */
  private final List<ByteBuilder> pages = new ArrayList<>(List.of(new ByteBuilder()));

  private int page;

  /** For each record that is held, its page, start and end. */
  private int[] places = new int[48];

  private long heldBytes;

  @SuppressWarnings("unused") // Storing the sum keeps the compiler from leaving out the reads.
  private int prefetched;

  /** The runs at index n have been merged n times. Each list is in the order of writing. */
  private final List<List<SpillFile>> runs = new ArrayList<>();

  /** A record that does not sort before this key cannot be among those wanted. */
  private volatile @Nullable K cutoff;

  private final Queue<ByteBuilder> spareBuffers = new ConcurrentLinkedQueue<>();

  public ExternalSorter(Order<K> order, Limits limits, Runnable onSpill) {
    this.order = order;
    this.limits = limits;
    this.onSpill = onSpill;
  }

  /**
   * False if enough records are known to come before this key, so that it need not be added. Any
   * thread may ask.
   */
  public boolean mayBeWanted(K key) {
    K last = cutoff;
    return last == null || order.compare(key, last) < 0;
  }

  /** An empty batch, for any thread. */
  public RecordBatch<K> newBatch() {
    return new RecordBatch<>(
        order, Objects.requireNonNullElseGet(spareBuffers.poll(), ByteBuilder::new));
  }

  /** Adds the records of a batch, which must not be used again. */
  public void addAll(RecordBatch<K> batch) {
    for (int i = 0; i < batch.size; i++) {
      endRecord(startRecord().add(batch.bytes, i == 0 ? 0 : batch.ends[i - 1], batch.ends[i]));
      held.add(batch.prefixes[i], batch.fitsPrefix.get(i));
      makeRoom();
    }
    batch.bytes.truncate(0);
    spareBuffers.add(batch.bytes);
  }

  /**
   * Adds a record.
   *
   * @param writer writes the record, its key first
   */
  public void add(K key, Consumer<ByteBuilder> writer) {
    ByteBuilder bytes = startRecord();
    writer.accept(bytes);
    endRecord(bytes);
    held.add(key, order);
    makeRoom();
  }

  private void makeRoom() {
    if (held.size() / 2 > limits.wanted) {
      keepWanted();
    }
    if (heldBytes > limits.bytes) {
      addRun(0, takeHeld());
      onSpill.run();
    }
  }

  /** All the records, in order. Nothing may be added after this. */
  public Iterator<ByteReader> sorted() {
    List<Iterator<ByteReader>> sources = new ArrayList<>();
    for (int level = runs.size() - 1; level >= 0; level--) {
      runs.get(level).forEach(run -> sources.add(run.read()));
    }
    sources.add(takeHeld());
    return merged(sources);
  }

  @Override
  public void close() {
    runs.forEach(level -> level.forEach(SpillFile::close));
    pages.clear();
  }

  /** Gives the page for the bytes of the record that is added to {@link #held} next. */
  private ByteBuilder startRecord() {
    if (heldBytes == 0) {
      page = 0;
      // A page that has grown for one huge record is not kept.
      pages.replaceAll(used -> used.length() > 2 * PAGE_BYTES ? new ByteBuilder() : used);
      pages.get(0).truncate(0);
    } else if (pages.get(page).length() >= PAGE_BYTES) {
      if (++page == pages.size()) {
        pages.add(new ByteBuilder(PAGE_BYTES + PAGE_BYTES / 64));
      }
      pages.get(page).truncate(0);
    }
    int at = 3 * held.size();
    if (at == places.length) {
      places = Arrays.copyOf(places, 2 * at);
    }
    ByteBuilder bytes = pages.get(page);
    places[at] = page;
    places[at + 1] = bytes.length();
    return bytes;
  }

  private void endRecord(ByteBuilder bytes) {
    int at = 3 * held.size();
    places[at + 2] = bytes.length();
    heldBytes += BYTES_PER_RECORD + places[at + 2] - places[at + 1];
  }

  /** The records in order. They are valid until the next is held. */
  private Iterator<ByteReader> takeHeld() {
    heldBytes = 0;
    int[] sorted = held.sort(this::keysOf, order);
    return new Iterator<>() {
      private ByteReader ahead = new ByteReader(Bytes.NONE, 0, 0);
      private int taken;

      @Override
      public boolean hasNext() {
        return taken < sorted.length;
      }

      @Override
      public ByteReader next() {
        if (ahead.isAtEnd()) {
          ahead = gather(sorted, taken);
        }
        taken++;
        return ahead.readPart();
      }
    };
  }

  /** Copies the next few records. */
  private ByteReader gather(int[] sorted, int from) {
    int to = Math.min(from + GATHERED, sorted.length);
    ByteBuilder copies = new ByteBuilder(prefetch(sorted, from, to) + 2 * GATHERED + 16);
    for (int i = from; i < to; i++) {
      ByteReader record = record(sorted[i]);
      record.copyRestTo(copies.addCount(record.remaining()));
    }
    return copies.read(0, copies.length());
  }

  /**
   * Brings some records into the processor's cache, and gives their total length. In loops this
   * small, their waits for memory overlap.
   */
  private int prefetch(int[] indexes, int from, int to) {
    int bytes = 0;
    for (int i = from; i < to; i++) {
      bytes += places[3 * indexes[i] + 2] - places[3 * indexes[i] + 1];
    }
    int sum = 0;
    for (int i = from; i < to; i++) {
      int at = 3 * indexes[i];
      ByteBuilder text = pages.get(places[at]);
      sum += text.byteAt(places[at + 1]) + text.byteAt(places[at + 2] - 1);
    }
    prefetched = sum;
    return bytes;
  }

  private void keysOf(int[] indexes, int from, int to, Consumer<K> action) {
    for (int i = from; i < to; i++) {
      if ((i - from) % GATHERED == 0) {
        prefetch(indexes, i, Math.min(i + GATHERED, to));
      }
      action.accept(order.read(record(indexes[i])));
    }
  }

  private ByteReader record(int index) {
    return pages.get(places[3 * index]).read(places[3 * index + 1], places[3 * index + 2]);
  }

  private void keepWanted() {
    ByteBuilder wanted = new ByteBuilder();
    Iterator<ByteReader> sorted = takeHeld();
    for (long i = 0; i < limits.wanted; i++) {
      ByteReader record = sorted.next();
      record.copyRestTo(wanted.addCount(record.remaining()));
    }
    K last = null;
    for (ByteReader copies = wanted.read(0, wanted.length()); !copies.isAtEnd(); ) {
      ByteReader record = copies.readPart();
      K key = order.read(record.rest());
      ByteBuilder bytes = startRecord();
      record.copyRestTo(bytes);
      endRecord(bytes);
      held.add(key, order);
      last = key;
    }
    cutoff = last;
  }

  /** Merges runs as they pile up, so that few files are open however large the input. */
  private void addRun(int level, Iterator<ByteReader> records) {
    if (level == runs.size()) {
      runs.add(new ArrayList<>());
    }
    List<SpillFile> peers = runs.get(level);
    SpillFile run = new SpillFile(limits.folder);
    peers.add(run);
    records.forEachRemaining(run::add);
    run.finish();
    if (peers.size() == MOST_RUNS) {
      addRun(level + 1, merged(peers.stream().map(SpillFile::read).toList()));
      peers.forEach(SpillFile::close);
      peers.clear();
    }
  }

  private Iterator<ByteReader> merged(List<Iterator<ByteReader>> sources) {
    return sources.size() == 1
        ? sources.get(0)
        : new MergedIterator<>(sources, record -> order.read(record.rest()), order);
  }
}
