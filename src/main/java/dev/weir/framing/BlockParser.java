package dev.weir.framing;

import dev.weir.event.LineRun;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.logformat.RecordParser;
import dev.weir.source.Block;
import dev.weir.text.Bytes;
import dev.weir.value.LineIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Parses the lines of blocks, each on its own. This needs no order, so any thread may have one.
 * Runs of ordinary lines are only indexed.
 */
public final class BlockParser {
  private final ReadSettings settings;
  private final RecordParser parser;
  private final RunFinder.@Nullable Times times;
  private final Map<LogFormat, @Nullable RunFinder> finders = new HashMap<>();
  private @Nullable Header header;
  private @Nullable RunFinder rowFinder;

  /**
   * The format of the last line of text that had fields. The next block is likely to have it too.
   */
  private @Nullable LogFormat lastFormat;

  /**
   * Makes a parser for one thread.
   *
   * @param times null to parse every line, and index none
   */
  public BlockParser(ReadSettings settings, RunFinder.@Nullable Times times) {
    this.settings = settings;
    this.parser = settings.newParser();
    this.times = times;
  }

  /**
   * Gives the block's lines, some of which have a run of others after them.
   *
   * @param arrival when the block was read, in epoch milliseconds
   * @param assembler the one that the file has so far, or null
   */
  public List<Parsed> parse(Block block, long arrival, @Nullable Assembler assembler) {
    List<Parsed> parsed = new ArrayList<>();
    RunFinder finder =
        times != null && block.canBeIndexed() ? finderFor(block, assembler, times) : null;
    int done = 0;
    for (LineRun run : finder == null ? List.<LineRun>of() : finder.find(block)) {
      int start = run.lines().start(run.from());
      int end = run.lines().start(run.to());
      parse(block, done, start, arrival, parsed);
      parsed.get(parsed.size() - 1).followers =
          new Parsed.Followers(run, () -> parse(block, start, end, arrival, new ArrayList<>()));
      done = end;
    }
    return parse(block, done, block.length(), arrival, parsed);
  }

  private List<Parsed> parse(Block block, int from, int to, long arrival, List<Parsed> into) {
    block.split(
        from,
        to,
        (text, mended, endedInCrLf) -> {
          Parsed line = parseLine(text, block.endsMidLine());
          line.text = text == null ? Bytes.NONE : text;
          line.arrival = arrival;
          line.mended = mended;
          line.endedInCrLf = endedInCrLf;
          if (line.kind == Parsed.Kind.FIELDS && line.format != lastFormat) {
            lastFormat = line.format;
          }
          into.add(line);
        });
    return into;
  }

  private Parsed parseLine(byte @Nullable [] text, boolean isPart) {
    if (text == null) {
      return Parsed.unparsed(Parsed.Kind.TOO_LONG, Bytes.NONE, 0);
    }
    return isPart ? Parsed.unparsed(Parsed.Kind.PART, text, 0) : parser.parse(text);
  }

  private @Nullable RunFinder finderFor(
      Block block, @Nullable Assembler assembler, RunFinder.Times reading) {
    if (settings.readsJsonLinesPlainly() && block.mayHoldJsonLines()) {
      return finderOf(LogFormats.JSON, reading);
    }
    Header found = assembler == null ? null : assembler.header();
    if (found != header) {
      header = found;
      rowFinder =
          found != null && TableLines.suits(found)
              ? new RunFinder(new TableLines(found), settings.format().roles(), reading)
              : null;
    }
    if (found != null) {
      return rowFinder;
    }
    return lastFormat != null && lastFormat != LogFormats.JSON && settings.readsTextPlainly()
        ? finderOf(lastFormat, reading)
        : null;
  }

  private @Nullable RunFinder finderOf(LogFormat format, RunFinder.Times reading) {
    if (!finders.containsKey(format)) {
      LineIndex index = format.newIndex(parser);
      finders.put(format, index == null ? null : new RunFinder(index, format.roles(), reading));
    }
    return finders.get(format);
  }
}
