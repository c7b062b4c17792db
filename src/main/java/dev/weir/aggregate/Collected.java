package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.json.JsonWriter;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every value, in the order of their events. */
final class Collected extends Accumulator {
  private record Entry(Value value, long sequence) {}

  private final List<Entry> entries = new ArrayList<>();

  @Override
  public void add(Value value, EventOrder order) {
    entries.add(new Entry(value, order.sequence()));
  }

  @Override
  public void merge(Accumulator other) {
    entries.addAll(((Collected) other).entries);
  }

  Value list() {
    return entries.isEmpty()
        ? MISSING
        : new Items(inOrder().map(Value::copy).collect(Collectors.toCollection(ArrayList::new)));
  }

  Value joined(String separator) {
    return entries.isEmpty()
        ? MISSING
        : new Text(inOrder().map(JsonWriter::display).collect(Collectors.joining(separator)));
  }

  private Stream<Value> inOrder() {
    entries.sort(Comparator.comparingLong(Entry::sequence));
    return entries.stream().map(Entry::value);
  }
}
