package dev.weir.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the positions of a line's names and values, and makes lazy {@link Fields} of them. It is
 * not thread-safe.
 */
public final class FieldIndexer {
  private static final int CACHED_SHAPES = 256;
  private static final int MOST_CACHED_NAME_BYTES = 8192;

  private final Decoder nameDecoder;
  private final @Nullable NameLayout[] cache = new NameLayout[CACHED_SHAPES];
  private NameLayout last = NameLayout.EMPTY;
  private int[] nameRanges = new int[64];
  private int[] valueRanges = new int[64];
  private int count;

  /** How many names, from the first, are known to be those of the last line. */
  private int confirmed;

  public FieldIndexer(Decoder nameDecoder) {
    this.nameDecoder = nameDecoder;
  }

  public void clear() {
    count = 0;
    confirmed = 0;
  }

  /**
   * Checks whether the next name is the one that the previous line had here, which is usual and
   * quicker than scanning it. If so, gives the name's end, and the caller must then {@link #add}
   * the field. Otherwise gives -1.
   */
  public int skipExpectedName(byte[] text, int from) {
    int end = confirmed == count ? last.endOfName(count, text, from) : -1;
    if (end >= 0) {
      confirmed++;
    }
    return end;
  }

  public void add(int nameFrom, int nameTo, int valueFrom, int valueTo) {
    int at = 2 * count++;
    if (at == nameRanges.length) {
      nameRanges = Arrays.copyOf(nameRanges, 2 * at);
      valueRanges = Arrays.copyOf(valueRanges, 2 * at);
    }
    nameRanges[at] = nameFrom;
    nameRanges[at + 1] = nameTo;
    valueRanges[at] = valueFrom;
    valueRanges[at + 1] = valueTo;
  }

  public int count() {
    return count;
  }

  /** The fields added so far. A repeated name keeps its first position and its last value. */
  public Fields lastValueWins(byte[] text, Decoder decoder) {
    int[] slots = layoutIn(text).slots;
    if (slots == null) {
      return new Fields(last.shape, text, Arrays.copyOf(valueRanges, 2 * count), decoder);
    }
    int[] ranges = new int[2 * last.shape.size()];
    for (int i = 0; i < count; i++) {
      System.arraycopy(valueRanges, 2 * i, ranges, 2 * slots[i], 2);
    }
    return new Fields(last.shape, text, ranges, decoder);
  }

  /** The fields added so far. A name that repeats gets an array of its values. */
  public Fields repeatsAsArrays(byte[] text, Decoder decoder) {
    Fields fields = lastValueWins(text, decoder);
    int[] slots = last.slots;
    if (slots == null) {
      return fields;
    }
    Map<Integer, List<Value>> values = new HashMap<>();
    for (int i = 0; i < count; i++) {
      values
          .computeIfAbsent(slots[i], slot -> new ArrayList<>())
          .add(decoder.decode(text, valueRanges[2 * i], valueRanges[2 * i + 1]));
    }
    values.forEach((slot, all) -> fields.put(fields.name(slot), Items.unlessSingle(all)));
    Fields whole = new Fields();
    fields.forEach(whole::put);
    return whole.asRead();
  }

  /** The first value under a name, among the fields added so far. */
  public Value firstValue(String name, byte[] text, Decoder decoder) {
    int[] slots = layoutIn(text).slots;
    int slot = last.shape.slotOf(name);
    for (int i = 0; i < count; i++) {
      if ((slots == null ? i : slots[i]) == slot) {
        return decoder.decode(text, valueRanges[2 * i], valueRanges[2 * i + 1]);
      }
    }
    return Nothing.MISSING;
  }

  /** The shape of the names added so far, or null if one of them repeats. */
  public @Nullable Shape shapeWithoutRepeats(byte[] text) {
    return layoutIn(text).slots == null ? last.shape : null;
  }

  private NameLayout layoutIn(byte[] text) {
    if (!fits(last, confirmed, text)) {
      last = lookUp(text);
    }
    return last;
  }

  private boolean fits(NameLayout layout, int known, byte[] text) {
    boolean fits = layout.names.length == count;
    for (int i = known; i < count && fits; i++) {
      fits = layout.endOfName(i, text, nameRanges[2 * i]) == nameRanges[2 * i + 1];
    }
    return fits;
  }

  private NameLayout lookUp(byte[] text) {
    int hash = 0;
    int bytes = 0;
    for (int i = 0; i < count; i++) {
      for (int at = nameRanges[2 * i]; at < nameRanges[2 * i + 1]; at++, bytes++) {
        hash = 31 * hash + text[at];
      }
    }
    int place = (hash ^ hash >>> 16) & (CACHED_SHAPES - 1);
    NameLayout layout = cache[place];
    if (layout == null || !fits(layout, 0, text)) {
      byte[][] names = new byte[count][];
      for (int i = 0; i < count; i++) {
        names[i] = Arrays.copyOfRange(text, nameRanges[2 * i], nameRanges[2 * i + 1]);
      }
      layout = new NameLayout(names, nameDecoder);
      cache[place] = bytes <= MOST_CACHED_NAME_BYTES ? layout : null;
    }
    return layout;
  }
}
