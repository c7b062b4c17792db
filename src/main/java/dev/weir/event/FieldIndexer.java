package dev.weir.event;

import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Collects where a line's names and values stand, and makes lazy {@link Fields} of them. For one
 * thread.
 */
public final class FieldIndexer {
  private static final int CACHED_SHAPES = 256;
  private static final int MOST_CACHED_NAME_BYTES = 8192;

  /** A shape, and the text of its names end to end. {@code slots} is set if a name repeats. */
  private static final class Layout {
    final byte[] names;
    final int[] nameEnds;
    final Shape shape;
    final int @Nullable [] slots;

    Layout(byte[] names, int[] nameEnds, Shape shape, int @Nullable [] slots) {
      this.names = names;
      this.nameEnds = nameEnds;
      this.shape = shape;
      this.slots = slots;
    }
  }

  private final Decoder nameDecoder;
  private final @Nullable Layout[] cache = new Layout[CACHED_SHAPES];
  private Layout last = new Layout(Bytes.NONE, new int[0], Shape.EMPTY, null);
  private int[] nameRanges = new int[64];
  private int[] valueRanges = new int[64];
  private int count;

  public FieldIndexer(Decoder nameDecoder) {
    this.nameDecoder = nameDecoder;
  }

  public void clear() {
    count = 0;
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

  /**
   * The fields added so far. A name that repeats stands where it first did, with its last value.
   */
  public Fields lastValueWins(byte[] text, Decoder decoder) {
    if (!fits(last, text)) {
      last = lookUp(text);
    }
    int[] slots = last.slots;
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
    values.forEach(
        (slot, all) ->
            fields.put(fields.name(slot), all.size() == 1 ? all.get(0) : new Items(all)));
    return fields.asRead();
  }

  private boolean fits(Layout layout, byte[] text) {
    if (layout.nameEnds.length != count) {
      return false;
    }
    byte[] names = layout.names;
    int expected = 0;
    for (int i = 0; i < count; i++) {
      int at = nameRanges[2 * i];
      int end = layout.nameEnds[i];
      if (nameRanges[2 * i + 1] - at != end - expected) {
        return false;
      }
      while (expected < end) {
        if (names[expected++] != text[at++]) {
          return false;
        }
      }
    }
    return true;
  }

  private Layout lookUp(byte[] text) {
    int hash = 0;
    for (int i = 0; i < count; i++) {
      for (int at = nameRanges[2 * i]; at < nameRanges[2 * i + 1]; at++) {
        hash = 31 * hash + text[at];
      }
    }
    int place = (hash ^ hash >>> 16) & (CACHED_SHAPES - 1);
    Layout layout = cache[place];
    if (layout == null || !fits(layout, text)) {
      layout = build(text);
      cache[place] = layout.names.length <= MOST_CACHED_NAME_BYTES ? layout : null;
    }
    return layout;
  }

  private Layout build(byte[] text) {
    ByteBuilder names = new ByteBuilder();
    int[] nameEnds = new int[count];
    int[] slots = new int[count];
    Map<String, Integer> slotByName = new LinkedHashMap<>();
    for (int i = 0; i < count; i++) {
      nameEnds[i] = names.add(text, nameRanges[2 * i], nameRanges[2 * i + 1]).length();
      String name = nameDecoder.decode(text, nameRanges[2 * i], nameRanges[2 * i + 1]).toString();
      slots[i] =
          Objects.requireNonNullElse(
              slotByName.putIfAbsent(name, slotByName.size()), slotByName.size() - 1);
    }
    Shape shape = Shape.of(slotByName.keySet().toArray(new String[0]));
    return new Layout(names.toBytes(), nameEnds, shape, shape.size() == count ? null : slots);
  }
}
