package dev.weir.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.logformat.Framing;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.RecordParser;
import dev.weir.logformat.definition.Definition;
import dev.weir.text.Bytes;
import dev.weir.time.Strftime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the lines of a file become records.
 *
 * @param timeFormat a spelling that a line of text may start with, besides the usual ones
 * @param added the user's own formats, which {@code auto} tries first
 */
public record ReadSettings(
    LogFormat format, Multiline multiline, @Nullable Strftime timeFormat, List<LogFormat> added) {
  public ReadSettings(LogFormat format, Multiline multiline, @Nullable Strftime timeFormat) {
    this(format, multiline, timeFormat, List.of());
  }

  /** The same settings, with the format that the file's name calls for. */
  public ReadSettings forFile(@Nullable String filename) {
    return new ReadSettings(LogFormats.forFile(format, filename), multiline, timeFormat, added);
  }

  public RecordParser newParser() {
    return format.newParser(timeFormat, added);
  }

  /** Whether a line that is one JSON object is always a record of its own. */
  boolean readsJsonLinesPlainly() {
    return (format == LogFormats.AUTO || format == LogFormats.JSON)
        && added.isEmpty()
        && (multiline == Multiline.DEFAULT || multiline == Multiline.OFF);
  }

  /** Whether a line of text in a general format always starts a record of that format. */
  boolean readsTextPlainly() {
    return format.framing() != Framing.WRAPPED
        && added.isEmpty()
        && timeFormat == null
        && (multiline == Multiline.DEFAULT || multiline == Multiline.OFF);
  }

  /** A parser for what a program wrote, without a container runtime's wrapper. */
  RecordParser newInnerParser() {
    return (format.framing().standsAlone() ? format : LogFormats.UNWRAPPED)
        .newParser(timeFormat, added);
  }

  /** Whether a file with these first bytes can be read starting from any later line. */
  public boolean canStartAnywhere(byte[] firstBytes) {
    String start = new String(firstBytes, UTF_8).replace("\ufeff", "").strip();
    byte[] firstLine =
        start
            .lines()
            .map(line -> line.getBytes(UTF_8))
            .filter(line -> line.length > 0 && !DocumentFramer.isPreamble(line))
            .findFirst()
            .orElse(Bytes.NONE);
    return !format.framing().isTable()
        && !DocumentFramer.opensDocument(firstLine)
        && !opensHeader(start.lines().findFirst().orElse("").getBytes(UTF_8));
  }

  private boolean opensHeader(byte[] line) {
    Definition.Match match = newParser().parse(line).candidateOrSelf().match;
    return match != null
        && match.part() != Definition.Part.RECORD
        && match.definition().hasHeader();
  }
}
