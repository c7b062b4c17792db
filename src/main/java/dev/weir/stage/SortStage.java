package dev.weir.stage;

import dev.weir.diagnostic.CodePath;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.spill.EventCodec;
import dev.weir.spill.ExternalSorter;
import dev.weir.spill.RecordBatch;
import dev.weir.text.ByteBuilder;
import dev.weir.text.ByteReader;
import dev.weir.value.Prefixes;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** {@code --sort}: stable, and in bounded memory. */
public final class SortStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "--sort",
              "FIELDS",
              "Sort by these fields, each of which may end in :desc."),
          (option, plan) -> new SortStage(option));

  /** What follows the keys in a record. */
  private static final int KEPT = 0;

  private static final int DROPPED = 1;
  private static final int FORMATTED = 2;

  private final List<SortKey> keys = new ArrayList<>();

  /** Sorts as the option's value says, whichever option it is. */
  public SortStage(Option option) {
    option.list().forEach(text -> keys.add(SortKey.parse(new Option(option.flag(), text))));
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.KEEPS_STATE, Trait.HOLDS_EVENTS, Trait.WAITS_FOR_END, Trait.PARSES_TIMES)
        .reading(keys.stream().map(SortKey::path).toList());
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Sorting(context, next);
  }

  private final class Sorting extends Stage implements Fold.Factory {
    private final StageContext context;
    private final EventSink.Demand demand;
    private final EventCodec codec = new EventCodec();
    private final KeyOrder order = new KeyOrder(codec);
    private final ExternalSorter<Value[]> sorter;
    private Value[] lastKeys = new Value[0];

    Sorting(StageContext context, EventSink next) {
      super(next);
      StageContext.Settings settings = context.settings();
      this.context = context;
      this.demand = next.demand();
      this.sorter =
          new ExternalSorter<>(
              order,
              new ExternalSorter.Limits(
                  demand.most(), settings.sortBytes(), settings.temporaryFolder()),
              () -> settings.paths().accept(CodePath.SORT_SPILLED));
    }

    @Override
    public void accept(Event event) {
      lastKeys = keysOf(event, context.reports());
      if (isWanted(lastKeys, event)) {
        sorter.add(lastKeys, writer(lastKeys, event, KEPT, codec));
      }
    }

    /** A span further on counts dropped events, so they are sorted along with the others. */
    @Override
    public void dropped(Event event) {
      if (context.settings().needsDropped()) {
        Value[] own = keysOf(event, Reports.silent());
        // One that was dropped before a stage computed its key stays beside its neighbour.
        Value[] values = own[0].isAbsent() && lastKeys.length > 0 ? lastKeys : own;
        sorter.add(values, writer(values, event, DROPPED, codec));
      }
    }

    @Override
    public Fold open(StageContext block, long blockNumber) {
      RecordBatch<Value[]> batch = sorter.newBatch();
      EventCodec own = codec.sibling();
      // If the output comes next, an event can be formatted now, and need not be made again.
      OutputStage.BlockWriter lines =
          next instanceof OutputStage output ? output.blockWriter() : null;
      return new Fold() {
        @Override
        public void accept(Event event) {
          Value[] values = keysOf(event, block.reports());
          if (!isWanted(values, event)) {
            return;
          }
          if (lines == null) {
            batch.add(values, writer(values, event, KEPT, own));
          } else if (lines.write(event)) {
            batch.add(values, out -> lines.moveTo(writeKeys(values, FORMATTED, own, out)));
          }
        }

        @Override
        public void merge() {
          sorter.addAll(batch);
        }
      };
    }

    @Override
    public void end() {
      try (sorter) {
        for (Iterator<ByteReader> sorted = sorter.sorted();
            !context.stop().hasEnough() && sorted.hasNext(); ) {
          ByteReader record = sorted.next();
          order.read(record);
          int kind = record.readInt();
          if (kind == FORMATTED && next instanceof OutputStage output) {
            output.acceptFormatted(record);
          } else {
            keepIf(kind == KEPT, codec.read(record));
          }
        }
      }
      next.end();
    }

    private boolean isWanted(Value[] values, Event event) {
      return sorter.mayBeWanted(values) && demand.counts().test(event);
    }
  }

  private static Consumer<ByteBuilder> writer(
      Value[] values, Event event, int kind, EventCodec codec) {
    return out -> codec.write(event, writeKeys(values, kind, codec, out));
  }

  private static ByteBuilder writeKeys(
      Value[] values, int kind, EventCodec codec, ByteBuilder out) {
    for (Value value : values) {
      codec.writeValue(value, out);
    }
    return out.addCount(kind);
  }

  private Value[] keysOf(Event event, Reports reports) {
    Value[] values = new Value[keys.size()];
    Arrays.setAll(values, i -> keys.get(i).of(event, reports));
    return values;
  }

  private final class KeyOrder implements ExternalSorter.Order<Value[]> {
    private final EventCodec codec;

    private final boolean[] falling = new boolean[keys.size()];

    KeyOrder(EventCodec codec) {
      this.codec = codec;
      for (int i = 0; i < falling.length; i++) {
        falling[i] = keys.get(i).descending();
      }
    }

    @Override
    public int compare(Value[] a, Value[] b) {
      int result = 0;
      for (int i = 0; i < a.length && result == 0; i++) {
        result = keys.get(i).compare(a[i], b[i]);
      }
      return result;
    }

    @Override
    public Value[] read(ByteReader record) {
      return codec.readValues(record, keys.size());
    }

    @Override
    public long prefix(Value[] values, int depth) {
      return Prefixes.of(values, depth, falling);
    }
  }
}
