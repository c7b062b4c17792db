package dev.weir.framing;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.BatchItem;
import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.event.LineRun;
import dev.weir.event.Origin;
import dev.weir.logformat.Framing;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.Parsed;
import dev.weir.source.Block;
import dev.weir.source.BlockReader;
import dev.weir.source.Content;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the events of one file from its lines. It must be given them in order. */
public final class Assembler {
  private final Origin origin;
  private final Framer framer;
  private final DamageFinder damage;
  private List<BatchItem> ready = new ArrayList<>();
  private final LongLineFramer longLines;
  private long linesRead;
  private boolean first = true;
  private boolean midLine;
  private @Nullable JoinFramer joins;
  private @Nullable HeaderFramer headers;

  /**
   * @param stream whether the input comes as it is written
   * @param earlier the assembler of what a followed file held before it was truncated or rotated
   */
  public Assembler(
      Origin origin, ReadSettings settings, boolean stream, @Nullable Assembler earlier) {
    this.origin = origin;
    this.damage = new DamageFinder(settings.format());
    Framer records =
        new Framer() {
          @Override
          void accept(Parsed record) {
            add(record);
          }
        };
    Framing framing = settings.format().framing();
    if (framing.isTable()) {
      framer =
          new TableFramer(
              settings.format(),
              this::notice,
              earlier != null && earlier.framer instanceof TableFramer table ? table : null,
              records);
    } else {
      JoinRule rule = DefinitionRule.around(settings.multiline().rule(settings), settings);
      Framer opened = new EnvelopeFramer(settings, records);
      joins = rule == null ? null : new JoinFramer(rule, stream, this::notice, opened);
      headers = new HeaderFramer(joins == null ? opened : joins);
      Framer whole = new PieceFramer(settings, headers);
      boolean mayBeDocument =
          (framing == Framing.MIXED || framing == Framing.JSON)
              && settings.multiline() == Multiline.DEFAULT;
      framer = mayBeDocument ? new DocumentFramer(settings, whole) : whole;
    }
    longLines = new LongLineFramer(settings, framer);
  }

  /** Reads a whole input on this thread. */
  public static void readAll(
      Content content, Origin origin, ReadSettings settings, Consumer<BatchItem> sink)
      throws IOException {
    Assembler assembler = new Assembler(origin, settings, false, null);
    BlockParser parser = new BlockParser(settings, null);
    BlockReader reader = new BlockReader(content, 64 << 10);
    for (Block block = reader.next(); block != null; block = reader.next()) {
      assembler.accept(parser.parse(block, 0, assembler)).forEach(sink);
      block.release(Integer.MAX_VALUE);
    }
    assembler.end().forEach(sink);
  }

  /** Takes the next lines, and gives the events that they complete and the trouble they cause. */
  public List<BatchItem> accept(List<Parsed> lines) {
    ready = new ArrayList<>(lines.size());
    for (Parsed line : lines) {
      accept(line);
    }
    return ready;
  }

  private void accept(Parsed line) {
    if (!midLine) {
      linesRead++;
    }
    line.number = linesRead;
    midLine = line.kind == Parsed.Kind.PART;
    if (line.mended) {
      notice(InputTroubles.BAD_BYTES, line);
    }

    longLines.accept(line);
    if (line.followers != null) {
      acceptFollowers(line, line.followers);
    }
  }

  /** If an indexed line came straight through the framers, so would those after it. */
  private void acceptFollowers(Parsed line, Parsed.Followers followers) {
    LineRun run = followers.run();
    boolean mayBeReread =
        (!run.lines().isJson() && headers != null && headers.rereadsText())
            || (run.lines() instanceof TableLines rows && !rows.isUnder(header()));
    if (joins != null && !mayBeReread) {
      joins.finishLine(linesRead);
    }
    BatchItem last = ready.isEmpty() ? null : ready.get(ready.size() - 1);
    if (!mayBeReread
        && last instanceof BatchItem.Kept kept
        && kept.event().lineRead() == linesRead
        && run.isLike(kept.event())) {
      run.follow(kept.event());
      ready.add(run);
      linesRead += run.to() - run.from();
      if (joins != null) {
        joins.passOver(line, run.to() - run.from());
      }
    } else {
      followers.parsed().get().forEach(this::accept);
    }
  }

  /** Gives the records that were held only in case more lines continued them. */
  public List<BatchItem> pause() {
    ready = new ArrayList<>();
    longLines.pause();
    return ready;
  }

  /** Gives all that is still held. */
  public List<BatchItem> end() {
    ready = new ArrayList<>();
    longLines.end();
    return ready;
  }

  /** The header of a table, once it has been found. Any thread may ask. */
  @Nullable Header header() {
    return framer instanceof TableFramer table ? table.header : null;
  }

  public long linesRead() {
    return linesRead;
  }

  private void add(Parsed record) {
    switch (record.kind) {
      case BLANK -> {
        return;
      }
      case TOO_LONG -> notice(InputTroubles.TOO_LONG, record);
      case TOO_DEEP -> notice(InputTroubles.TOO_DEEP, record);
      case SEVERAL -> addEmptyArray(record);
      default -> addEvent(record);
    }
    first = false;
  }

  /**
   * A file that starts with {@code []} is an empty export, and gives no event. Anywhere else,
   * {@code []} is an ordinary line.
   */
  private void addEmptyArray(Parsed array) {
    if (!first) {
      addEvent(array);
    }
  }

  private void addEvent(Parsed record) {
    Form form = record.kind.form;
    LogFormat format = record.format;
    Fields fields = record.fields;
    boolean wrapped = !record.wrapper.isEmpty();
    if (wrapped) {
      addWrapperFields(record.wrapper, format, fields);
    }
    Event event =
        new Event(
            origin,
            record.number,
            record.text,
            wrapped && form == Form.JSON_LINE ? Form.PARSED : form,
            format.roles(),
            fields.asRead());
    event.setFormat(format.name());
    event.setArrival(record.arrival);
    event.setContainerTime(record.wrapper.time());
    event.setDamage(damage.of(record));
    event.setRememberedLevel(record.level, null);
    if (record.isText()) {
      event.setTextKind(
          record.isCrash ? Event.TextKind.CRASH : Event.TextKind.OTHER, record.joinedLines);
    } else if (record.joinedLines > 0) {
      event.setTextKind(Event.TextKind.NONE, record.joinedLines);
    }
    ready.add(new BatchItem.Kept(event));
  }

  private void addWrapperFields(Parsed.Wrapper wrapper, LogFormat format, Fields fields) {
    // A container runtime's time is used only if the program's own line has none.
    boolean addsTime =
        wrapper.stream() == null || !origin.settings().times().hasTime(fields, format.roles());
    if (wrapper.source() != null) {
      fields.putAside("source", new Text(wrapper.source()));
    }
    if (wrapper.stream() != null) {
      fields.putAside("stream", new Text(wrapper.stream()));
    }
    if (addsTime && wrapper.time() != null) {
      fields.putAside("timestamp", new Text(wrapper.time()));
    }
  }

  private void notice(TroubleKind kind, Parsed record) {
    ready.add(new BatchItem.Notice(kind, origin.at(record.number), ""));
  }
}
