package dev.weir.span;

import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Row;
import dev.weir.event.Tick;
import dev.weir.json.JsonWriter;
import dev.weir.redact.EventMasker;
import dev.weir.stage.Stage;
import dev.weir.value.Fields;
import dev.weir.value.Nothing;
import dev.weir.value.Value;
import dev.weir.value.ValueOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;

/**
 * {@code --pivot}: joins the rows that differ only in their last key, and gives each value of that
 * key a column. Rows wait for the end, when all columns are known, unless the input is live.
 */
public final class Pivot extends Stage {
  private static final int MOST_VALUES = 200;

  /** The rows that become one, by the value of their last key. */
  private record Joined(Event first, Fields head, Map<Value, Fields> cells) {}

  private final String field;
  private final Fields emptyResults;
  private final boolean cumulative;
  private final EventMasker masker;
  private final NavigableSet<Value> values = new TreeSet<>(ValueOrder::compare);
  private final Map<Value, String> names = new HashMap<>();
  private final List<Joined> held = new ArrayList<>();

  /**
   * @param emptyResults the results of a group with no events
   * @param masker masks a value while it still has its field's name, which a column does not
   */
  public Pivot(
      String field, Fields emptyResults, boolean cumulative, EventMasker masker, EventSink next) {
    super(next);
    this.cumulative = cumulative;
    this.masker = masker;
    this.field = field;
    this.emptyResults = emptyResults;
  }

  @Override
  public void accept(Event row) {
    Value value = row.fields().get(field);
    if (values.add(value) && values.size() > MOST_VALUES) {
      throw new Failure(
          "--pivot "
              + field
              + " has over "
              + MOST_VALUES
              + " values; filter them, or use --by for a row each");
    }
    Fields head = row.fields().shallowCopy();
    head.remove(field);
    emptyResults.names().forEach(head::remove);
    if (held.isEmpty() || !held.get(held.size() - 1).head.equals(head)) {
      held.add(new Joined(row, head, new HashMap<>()));
    }
    held.get(held.size() - 1).cells.put(value, row.fields());
  }

  @Override
  public void tick(Tick tick) {
    if (tick.isLiveOrPaused()) {
      release();
    }
    next.tick(tick);
  }

  @Override
  public void end() {
    release();
    next.end();
  }

  private void release() {
    held.forEach(joined -> next.accept(rowOf(joined)));
    held.clear();
  }

  private String columnName(Value value) {
    Fields named = new Fields();
    named.put(field, value);
    return JsonWriter.display(((Fields) masker.maskPrinted(named)).value(0));
  }

  private Event rowOf(Joined joined) {
    Fields fields = new Fields();
    joined.head.forEach(fields::put);
    fields.remove(RowMaker.LATE);
    List<String> columns = new ArrayList<>();
    for (Value value : values) {
      Fields cell = joined.cells.getOrDefault(value, emptyResults);
      // A late row of running totals knows nothing of the columns that had no late event.
      boolean isUnknown =
          cumulative && !joined.cells.containsKey(value) && joined.head.has(RowMaker.LATE);
      String name = names.computeIfAbsent(value, this::columnName);
      for (String result : emptyResults.names()) {
        fields.putAside(
            emptyResults.slots() == 1 ? name : name + "_" + result,
            isUnknown ? Nothing.NO_RESULT : cell.get(result));
        columns.add(fields.name(fields.slots() - 1));
      }
    }
    fields.putAside(RowMaker.LATE, joined.head.get(RowMaker.LATE));
    Row old = Objects.requireNonNull(joined.first.row());
    List<String> keys = old.keys().subList(0, old.keys().size() - 1);
    Event row = joined.first.with(fields);
    row.setRow(new Row(List.copyOf(keys), columns, old.removed(), old.spanId(), old.start()));
    return row;
  }
}
