package dev.weir.source;

import dev.weir.text.Bytes;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.compress.archivers.tar.TarUtils;

/** What a stream holds, judged by its first bytes. */
enum Kind {
  TEXT,
  ZIP,
  TAR,

  /** Something that may hold a log, in a form that weir cannot read. */
  OPAQUE,
  BINARY;

  static final int TAR_HEADER_BYTES = 512;
  private static final int TAR_MAGIC_OFFSET = 257;

  /** 7z, RAR, LZ4, compress, lzip, lzop, Snappy, Parquet, a systemd journal and an evtx file. */
  private static final List<String> OPAQUE_STARTS =
      List.of(
          "7z\u00bc\u00af",
          "Rar!\u001a",
          "\u0004\"M\u0018",
          "\u001f\u009d",
          "LZIP\u0001",
          "\u0089LZO",
          "\u00ff\u0006\0\0sNaPpY",
          "PAR1\u0015",
          "LPKSHHRH",
          "ElfFile\0");

  /** Files that can start with enough text to pass for a log. */
  private static final List<String> BINARY_STARTS =
      List.of("\u007fELF", "%PDF-", "SQLite format 3\0", "\u0089PNG", "\u00ff\u00d8\u00ff");

  /** Up to this many control characters or invalid bytes may be strays. */
  private static final int FEW = 8;

  static Kind of(byte[] head, Charset encoding) {
    if (startsWith(head, "PK\3\4") || startsWith(head, "PK\5\6")) {
      return ZIP;
    }
    if (isTar(head)) {
      return TAR;
    }
    if (startsWithAny(head, OPAQUE_STARTS) || Compression.of(head) != null) {
      return OPAQUE;
    }
    return !startsWithAny(head, BINARY_STARTS)
            && isText(new String(head, Encodings.of(head, encoding)))
        ? TEXT
        : BINARY;
  }

  /** Whether these bytes settle the kind. Text is settled by its first line. */
  static boolean isSettledBy(byte[] head, Charset encoding) {
    if (head.length >= TAR_HEADER_BYTES) {
      return true;
    }
    Kind kind = of(head, encoding);
    return kind == TEXT ? Bytes.contains(head, '\n') : kind != BINARY;
  }

  /**
   * @param start a character for each byte
   */
  static boolean startsWith(byte[] head, String start) {
    int at = 0;
    while (at < Math.min(start.length(), head.length) && (head[at] & 0xff) == start.charAt(at)) {
      at++;
    }
    return at == start.length();
  }

  private static boolean startsWithAny(byte[] head, List<String> starts) {
    for (String start : starts) {
      if (startsWith(head, start)) {
        return true;
      }
    }
    return false;
  }

  /** The oldest tar format has no signature, but every one has a checksum in its header. */
  private static boolean isTar(byte[] head) {
    if (!Bytes.contains(head, 0)) {
      return false;
    }
    byte[] header = Arrays.copyOf(head, TAR_HEADER_BYTES);
    if (Bytes.startsWith(header, TAR_MAGIC_OFFSET, "ustar")) {
      return true;
    }
    try {
      return head.length >= TAR_HEADER_BYTES && TarUtils.verifyCheckSum(header);
    } catch (IllegalArgumentException noChecksum) {
      return false;
    }
  }

  /**
   * Goes by control characters. Invalid bytes alone prove nothing, as text in another encoding is
   * full of them, and nor do one or two kinds of control character, which some logs use as
   * separators. A run of NULs counts as one character, and as none at the start of a line.
   */
  private static boolean isText(String sample) {
    int length = 0;
    int controls = 0;
    int controlsSeen = 0;
    int invalid = 0;
    char previous = '\n';
    for (int i = 0; i < sample.length(); i++) {
      char c = sample.charAt(i);
      if (c == 0 && (previous == 0 || previous == '\n')) {
        continue;
      }
      if (c < ' ' && (c < '\7' || c > '\r') && c != '\033') {
        controls++;
        controlsSeen |= 1 << c;
      }
      invalid += c == 0xfffd ? 1 : 0;
      length++;
      previous = c;
    }
    boolean mostlyControls = controls > 2 && 3 * controls > length;
    boolean manyControls =
        controls > FEW && 20 * controls > length && Integer.bitCount(controlsSeen) > 2;
    boolean noise = 100 * controls > length && invalid > FEW && 5 * invalid > length;
    boolean scrap =
        controls > 1
            && length < TAR_HEADER_BYTES
            && sample.contains("\0")
            && !sample.contains("\n");
    return !(mostlyControls || manyControls || noise || scrap);
  }
}
