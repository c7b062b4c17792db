package dev.weir.aggregate;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.text.Words;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What {@code --describe} says of one field. */
public final class FieldProfile {
  /** Some values of the field, which any thread may gather. */
  public static final class Part {
    private final Set<String> types = new HashSet<>();
    private final Extreme least = Extreme.least();
    private final Extreme greatest = Extreme.greatest();
    private final @Nullable FieldProfile whole;

    /** A value that the profile will not need is null, so that it need not be held. */
    private final List<@Nullable Value> values = new ArrayList<>();

    private long[] hashes = new long[16];
    private String lastType = "";
    private long present;
    private @Nullable Instant earliest;
    private @Nullable Instant latest;

    /**
     * @param whole what it will be added to, or null if that is not there yet
     */
    public Part(@Nullable FieldProfile whole) {
      this.whole = whole;
    }

    /**
     * Counts one value.
     *
     * @param time the parsed time if the value is the event's timestamp, or else null
     */
    public void add(Value value, @Nullable Instant time) {
      present++;
      String type = time == null ? typeOf(value) : "time";
      if (!type.equals(lastType)) {
        lastType = type;
        types.add(type);
      }
      if (value.isAbsent()) {
        return;
      }
      if (values.size() == hashes.length) {
        hashes = Arrays.copyOf(hashes, 2 * hashes.length);
      }
      long hash = DistinctSketch.hashOf(value);
      hashes[values.size()] = hash;
      values.add(whole == null || whole.counts.mayNeedValue(hash) ? value : null);
      if (time != null) {
        addTime(time, value);
      } else if (value.isNumber()) {
        least.add(value, EventOrder.ANY);
        greatest.add(value, EventOrder.ANY);
      }
    }

    public long present() {
      return present;
    }

    private void addTime(Instant time, Value spelling) {
      if (earliest == null || !time.isAfter(earliest)) {
        earliest = time;
        least.add(Extreme.timeSpelledAs(time, spelling), EventOrder.ANY);
      }
      if (latest == null || !time.isBefore(latest)) {
        latest = time;
        greatest.add(Extreme.timeSpelledAs(time, spelling), EventOrder.ANY);
      }
    }
  }

  private static final int COMMONEST_SHOWN = 3;
  private static final int MOST_CATEGORIES = 20;
  private static final int LONGEST_SHOWN = 60;

  private final Set<String> types = new TreeSet<>();
  private final HashCounts counts = new HashCounts();
  private final Extreme least = Extreme.least();
  private final Extreme greatest = Extreme.greatest();
  private long present;

  public void add(Part part) {
    present += part.present;
    types.addAll(part.types);
    least.merge(part.least);
    greatest.merge(part.greatest);
    counts.addAll(part.hashes, part.values);
  }

  public boolean isEstimate() {
    return counts.isEstimate();
  }

  /** The row with its range or commonest values as one short text, for a table. */
  public Fields toBriefRow(String name) {
    Fields row = toRow(name);
    StringJoiner values = new StringJoiner(", ");
    boolean hasRange = row.has("min") && !row.get("min").equals(row.get("max"));
    boolean isCategorical =
        row.has("top") && !types.contains("time") && counts.distinct() <= MOST_CATEGORIES;
    if (hasRange && !isCategorical) {
      values.add(row.get("min") + " to " + row.get("max"));
    } else if (row.get("top") instanceof Fields top) {
      top.forEach((value, count) -> values.add(value + " (" + count + ")"));
      if (counts.distinct() > COMMONEST_SHOWN) {
        values.add("…");
      }
    } else if (row.has("min")) {
      values.add(row.get("min") + " (" + present + ")");
    }
    List.of("min", "max", "top").forEach(row::remove);
    row.put("values", new Text(values.toString()));
    return row;
  }

  public Fields toRow(String name) {
    Fields row = new Fields();
    row.put("field", new Text(name));
    row.put("types", new Text(String.join(",", types)));
    row.put("present", new Num((double) present));
    row.put("distinct", new Num((double) counts.distinct()));
    row.put("min", least.result());
    row.put("max", greatest.result());
    Tally tally = counts.tally();
    // If numbers rarely repeat, their commonest values say little, so only the range is shown.
    boolean repeats = tally != null && (least.result() == MISSING || 2L * tally.size() <= present);
    if (repeats && tally != null && tally.top(COMMONEST_SHOWN) instanceof Fields commonest) {
      Fields shown = new Fields();
      commonest.forEach(
          (value, count) -> shown.putAside(Words.abridge(value, LONGEST_SHOWN), count));
      row.put("top", shown);
    }
    return row;
  }

  private static String typeOf(Value value) {
    if (value.isNumber()) {
      return "number";
    }
    if (value.isContainer()) {
      return value instanceof Fields ? "object" : "array";
    }
    if (value instanceof Text) {
      return "string";
    }
    if (value instanceof Bool) {
      return "boolean";
    }
    return value instanceof DateTime ? "time" : "null";
  }
}
