package dev.weir.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.logformat.Framing;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.Parsed;
import dev.weir.source.Block;
import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads CSV and TSV: finds the header, and then passes on rows, whose quoted cells may span lines.
 */
final class TableFramer extends Framer {
  private final char usualSeparator;
  private final LogFormat format;
  private final BiConsumer<TroubleKind, Parsed> notices;
  private final Framer next;
  private final List<Parsed> firstLines = new ArrayList<>();

  /** Lines to be read again, once the header is found or a quote turns out never to close. */
  private final Deque<Iterator<Parsed>> putBack = new ArrayDeque<>();

  private @Nullable Cells cells;

  /** What a first line such as {@code sep=;} has said. */
  private @Nullable Cells declared;

  /** Workers read it ahead of their turn, to index their blocks. */
  volatile @Nullable Header header;

  private @Nullable Parsed openRow;
  private ByteBuilder further = new ByteBuilder();
  private boolean lastEndedInCrLf;
  private @Nullable TableFramer earlier;

  /** Whether the first row had a number or a time, which a header would not; null before it. */
  private @Nullable Boolean rowsHaveValues;

  /**
   * @param earlier the framer of what a followed file held before it was truncated or rotated
   */
  TableFramer(
      LogFormat format,
      BiConsumer<TroubleKind, Parsed> notices,
      @Nullable TableFramer earlier,
      Framer next) {
    this.earlier = earlier == null || earlier.header != null ? earlier : earlier.earlier;
    this.format = format;
    this.usualSeparator = format.framing() == Framing.TAB_TABLE ? '\t' : ',';
    this.notices = notices;
    this.next = next;
  }

  @Override
  void accept(Parsed line) {
    take(line);
    readPutBack();
  }

  /** A writer that does not know its file was truncated goes on with rows, and no new header. */
  private void keepHeaderIfNoneFollows(TableFramer before, Parsed firstLine) {
    if (before.header == null || before.cells == null) {
      return;
    }
    List<String> texts = textsOf(firstLine.text, before.cells);
    boolean isNewHeader =
        2 * texts.stream().filter(before.header::hasName).count() >= texts.size()
            || (Boolean.TRUE.equals(before.rowsHaveValues)
                && texts.stream().allMatch(HeaderFinder::isName));
    if (!isNewHeader) {
      cells = before.cells;
      header = before.header;
    }
  }

  private static boolean hasUnquotedReturn(byte[] text) {
    boolean quoted = false;
    for (byte c : text) {
      quoted ^= c == '"';
      if (c == '\r' && !quoted) {
        return true;
      }
    }
    return false;
  }

  private static List<String> textsOf(byte[] row, Cells syntax) {
    int[] ranges = syntax.split(row);
    return IntStream.range(0, ranges.length / 2)
        .mapToObj(i -> syntax.decode(row, ranges[2 * i], ranges[2 * i + 1]).toString().strip())
        .toList();
  }

  private void take(Parsed line) {
    if (earlier != null && line.text.length > 0) {
      keepHeaderIfNoneFollows(earlier, line);
      earlier = null;
    }
    if (cells != null) {
      read(line, cells);
    } else if (line.number == 1
        && line.text.length == "sep=;".length()
        && Bytes.startsWith(line.text, 0, "sep=")) {
      declared = new Cells((char) line.text[4], false);
    } else if (line.number == 1 && hasUnquotedReturn(line.text)) {
      // The file's lines end in CR alone, so this first line holds all of them.
      line.number = 0;
      putBack.push(
          new LineSplitter(
              line, ("\n" + new String(line.text, UTF_8).replace('\r', '\n')).getBytes(UTF_8)));
    } else {
      firstLines.add(line);
      if (firstLines.size() == HeaderFinder.LINES_NEEDED) {
        findHeader();
      }
    }
  }

  private void readPutBack() {
    while (!putBack.isEmpty()) {
      if (putBack.element().hasNext()) {
        take(putBack.element().next());
      } else {
        putBack.remove();
      }
    }
  }

  @Override
  void pause() {
    if (firstLines.size() > 1) {
      findHeader();
      readPutBack();
    }
  }

  @Override
  void end() {
    findHeader();
    readPutBack();
    while (openRow != null && cells != null) {
      giveUpRow(openRow, cells);
      readPutBack();
    }
  }

  private void findHeader() {
    HeaderFinder finder = new HeaderFinder(firstLines, usualSeparator);
    int index = declared == null ? finder.header() : 0;
    IntStream.range(0, index)
        .filter(i -> !finder.isEmpty(i))
        .forEach(i -> notices.accept(InputTroubles.SKIPPED_TITLE, firstLines.get(i)));
    firstLines.subList(0, index).stream()
        .filter(line -> line.kind == Parsed.Kind.TOO_LONG)
        .forEach(next::accept);
    if (index < firstLines.size()) {
      List<byte[]> rows = firstLines.stream().skip(index + 1).map(line -> line.text).toList();
      Cells syntax =
          declared == null ? Cells.of(firstLines.get(index).text, usualSeparator) : declared;
      cells = syntax.withNumbersAsIn(rows);
      putBack.push(List.copyOf(firstLines.subList(index, firstLines.size())).iterator());
    }
    firstLines.clear();
  }

  private void read(Parsed line, Cells syntax) {
    Parsed row = openRow;
    if (line.kind == Parsed.Kind.TOO_LONG) {
      next.accept(line);
    } else if (row != null) {
      further.add(lastEndedInCrLf ? "\r\n" : "\n").add(line.text);
      Cells.State state = syntax.scan(line.text, true);
      if (state == Cells.State.MISQUOTED
          || further.length() > Block.MOST_RECORD_BYTES - row.text.length) {
        giveUpRow(row, syntax);
      } else if (state == Cells.State.COMPLETE) {
        openRow = null;
        complete(row, new ByteBuilder().add(row.text).add(further.toBytes()).toBytes(), syntax);
      }
    } else if (Bytes.contains(line.text, '"')
        && syntax.scan(line.text, false) == Cells.State.IN_QUOTES) {
      openRow = line;
      further = new ByteBuilder();
    } else {
      complete(line, line.text, syntax);
    }
    lastEndedInCrLf = line.endedInCrLf;
  }

  /**
   * Handles a row whose quote never closes. In TSV the quote is then an ordinary character, and in
   * CSV the row's first line is unparsed. The later lines are read again.
   */
  private void giveUpRow(Parsed row, Cells syntax) {
    openRow = null;
    putBack.push(new LineSplitter(row, further.toBytes()));
    further = new ByteBuilder();
    if (syntax.separator == '\t' || header == null) {
      complete(row, row.text, syntax);
    } else {
      next.accept(row);
    }
  }

  private void complete(Parsed first, byte[] text, Cells syntax) {
    int[] ranges = syntax.split(text);
    if (Header.isEmpty(text, ranges, syntax)) {
      return;
    }
    if (header == null) {
      header = new Header(text, ranges, syntax);
      if (header.looksLikeData()) {
        notices.accept(InputTroubles.ODD_HEADER, first);
      }
    } else if (header.isRepeatedBy(text)) {
      notices.accept(InputTroubles.SKIPPED_TITLE, first);
    } else if (takesNewHeader(header, text, ranges)) {
      notices.accept(InputTroubles.NEW_HEADER, first);
    } else {
      if (rowsHaveValues == null) {
        rowsHaveValues = !textsOf(text, syntax).stream().allMatch(HeaderFinder::isName);
      }
      Parsed row = new Parsed(Parsed.Kind.FIELDS, format, header.row(text, ranges));
      row.overflows = header.isOverflowedBy(ranges);
      next.accept(row.placedAt(first, text));
    }
  }

  /** Follows the header of a further file that was joined on, which may have another separator. */
  private boolean takesNewHeader(Header old, byte[] text, int[] ranges) {
    // With another separator, the whole row has come as one cell.
    boolean isUnsplit = ranges.length == 2 && old.shape.size() > 1;
    Cells syntax = isUnsplit ? Cells.of(text, usualSeparator) : old.syntax;
    int[] own = isUnsplit ? syntax.split(text) : ranges;
    boolean isNew = old.isReplacedBy(text, own);
    if (isNew) {
      cells = syntax;
      header = new Header(text, own, syntax);
    }
    return isNew;
  }

  /** Splits buffered text back into lines. Each line in it comes after a line end. */
  private static final class LineSplitter implements Iterator<Parsed> {
    private final byte[] text;
    private Parsed previous;
    private int lineFeed;

    LineSplitter(Parsed before, byte[] text) {
      this.text = text;
      this.previous = before;
      this.lineFeed = Bytes.find(text, 0, text.length, '\n');
    }

    @Override
    public boolean hasNext() {
      return lineFeed < text.length;
    }

    @Override
    public Parsed next() {
      int start = lineFeed + 1;
      lineFeed = Bytes.find(text, start, text.length, '\n');
      boolean crLf = lineFeed > start && text[lineFeed - 1] == '\r';
      byte[] bytes = Arrays.copyOfRange(text, start, crLf ? lineFeed - 1 : lineFeed);
      previous = Parsed.unparsed(Parsed.Kind.LINE, bytes, 0).placedAt(previous, bytes);
      previous.number++;
      previous.endedInCrLf = crLf;
      return previous;
    }
  }
}
