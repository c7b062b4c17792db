package dev.weir.event;

/** Reads a value from the text that it was found in. */
public interface Decoder {
  Value decode(byte[] text, int from, int to);
}
