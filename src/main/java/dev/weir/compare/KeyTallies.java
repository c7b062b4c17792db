package dev.weir.compare;

import dev.weir.aggregate.expression.Keys;
import dev.weir.aggregate.expression.PatternKeys;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Event;
import dev.weir.event.Key;
import dev.weir.script.Scripting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Counts each key or pattern. */
final class KeyTallies implements Tallies {

  private final Keys keys;
  private final @Nullable PatternKeys patterns;
  private final Map<Key, Counts> all = new HashMap<>();

  KeyTallies(Keys keys, Reports reports) {
    this.keys = keys;
    this.patterns = keys.newPatternKeys(reports);
  }

  @Override
  public List<String> names() {
    return keys.names();
  }

  @Override
  public Part newPart(Scripting scripting) {
    Function<Event, Key> reader = keys.reader(scripting);
    Map<Key, Counts> gathered = new LinkedHashMap<>();
    return new Part() {
      @Override
      public void add(Event event, boolean isOwn) {
        gathered.computeIfAbsent(reader.apply(event), Counts::new).add(isOwn, 1);
      }

      @Override
      public void merge() {
        for (Counts counts : gathered.values()) {
          Key key =
              patterns == null
                  ? counts.key
                  : patterns.admit(counts.key, counts.own + counts.baseline);
          all.computeIfAbsent(key, Counts::new).add(counts);
        }
      }
    };
  }

  @Override
  public List<Change> changes(Counts events, Expectation expected, Reports reports) {
    UnaryOperator<Key> shown = patterns == null ? key -> key : patterns.cluster();
    Map<Key, Counts> joined = new HashMap<>();
    all.forEach((key, counts) -> joined.computeIfAbsent(shown.apply(key), Counts::new).add(counts));
    List<Counts> related = List.copyOf(joined.values());
    Judge judge = new Judge(related, expected, related.size());
    return related.stream()
        .filter(counts -> counts.own == 0 || counts.baseline == 0 || judge.differs(counts))
        .map(judge::changeOf)
        .toList();
  }
}
