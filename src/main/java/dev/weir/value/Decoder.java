package dev.weir.value;

/** Reads a value from the text that it was found in. */
public interface Decoder {
  Value decode(byte[] text, int from, int to);

  /** Like {@link #decode}, for formats in which a value's type depends on its field. */
  default Value decodeField(int slot, byte[] text, int from, int to) {
    return decode(text, from, to);
  }

  /** Whether digits with no quotes are surely a number in this slot. */
  default boolean readsNumbers(int slot) {
    return false;
  }
}
