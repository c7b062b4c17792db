package dev.weir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Like a {@link StringBuilder}, but for UTF-8 bytes. */
public final class ByteBuilder {
  private byte[] bytes;
  private int length;

  public ByteBuilder() {
    this(128);
  }

  public ByteBuilder(int capacity) {
    bytes = new byte[capacity];
  }

  public ByteBuilder add(char ascii) {
    reserve(1);
    bytes[length++] = (byte) ascii;
    return this;
  }

  public ByteBuilder add(String text) {
    return add(text.getBytes(UTF_8));
  }

  public ByteBuilder add(byte[] more) {
    return add(more, 0, more.length);
  }

  public ByteBuilder add(byte[] more, int from, int to) {
    reserve(to - from);
    System.arraycopy(more, from, bytes, length, to - from);
    length += to - from;
    return this;
  }

  public ByteBuilder add(ByteBuilder more, int from, int to) {
    return add(more.bytes, from, to);
  }

  /**
   * Adds the start of the text, up to a character that is not printable ASCII or that JSON escapes.
   * Gives how many it added.
   */
  public int addPlainStart(String text) {
    reserve(text.length());
    int count = 0;
    for (; count < text.length(); count++) {
      char c = text.charAt(count);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        break;
      }
      bytes[length + count] = (byte) c;
    }
    length += count;
    return count;
  }

  public ByteBuilder add(ByteBuilder more) {
    return add(more.bytes, 0, more.length);
  }

  /**
   * Adds a number, seven bits to a byte. A negative one takes ten bytes. {@link ByteReader} reads
   * it.
   */
  public ByteBuilder addCount(long count) {
    reserve(10);
    long rest = count;
    for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
    return this;
  }

  public ByteBuilder addFlag(boolean flag) {
    return add(flag ? (char) 1 : (char) 0);
  }

  /** Adds the bytes after their count. */
  public ByteBuilder addCounted(byte[] more) {
    return addCount(more.length).add(more);
  }

  /** Reads a stretch of what has been added, until it is truncated. */
  public ByteReader read(int from, int to) {
    return new ByteReader(bytes, from, to);
  }

  public byte byteAt(int index) {
    return bytes[index];
  }

  public int length() {
    return length;
  }

  public void truncate(int newLength) {
    length = newLength;
  }

  public byte[] toBytes() {
    return Arrays.copyOf(bytes, length);
  }

  public void writeTo(OutputStream out) throws IOException {
    out.write(bytes, 0, length);
  }

  /** The text from byte {@code from} on. */
  public String textFrom(int from) {
    return Bytes.decode(bytes, from, length);
  }

  @Override
  public String toString() {
    return textFrom(0);
  }

  private void reserve(int more) {
    if (more > bytes.length - length) {
      long wanted = Math.max((long) length + more, bytes.length * 3L / 2);
      bytes = Arrays.copyOf(bytes, (int) Math.min(wanted, Integer.MAX_VALUE));
    }
  }
}
