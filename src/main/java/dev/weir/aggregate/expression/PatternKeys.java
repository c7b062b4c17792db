package dev.weir.aggregate.expression;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Key;
import dev.weir.pattern.Clustering;
import dev.weir.text.Words;
import dev.weir.value.Text;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Turns keys that hold a masked message into keys that hold its pattern. That can be done only once
 * all messages are known. It is for the ordered thread.
 */
public final class PatternKeys {
  private static final int MOST_MESSAGES = 100_000;

  /** The pattern of the messages past the limit. */
  private static final Text OTHERS = new Text("(other messages)");

  private final int index;
  private final Set<String> messages = new HashSet<>();
  private final Trouble overflow;

  PatternKeys(int index, Reports reports) {
    this.index = index;
    this.overflow =
        reports.trouble(
            t ->
                Words.countWas(t.count(), "event")
                    + " counted as \""
                    + OTHERS
                    + "\", since --patterns keeps 100,000 different messages; filter the log first",
            TroubleKind.Consequence.SKIPS);
  }

  /** Notes the key of so many events, and gives the key that they are to be counted under. */
  public Key admit(Key key, long events) {
    if (!(key.get(index) instanceof Text masked) || messages.contains(masked.value())) {
      return key;
    }
    if (messages.size() < MOST_MESSAGES) {
      messages.add(masked.value());
      return key;
    }
    overflow.add(events, () -> "", "");
    return key.with(index, OTHERS);
  }

  /** Finds the patterns of the messages so far, and gives what puts them into admitted keys. */
  public UnaryOperator<Key> cluster() {
    Map<String, String> patterns = Clustering.patternsOf(messages);
    return key ->
        key.get(index) instanceof Text masked
            ? key.with(index, new Text(patterns.getOrDefault(masked.value(), masked.value())))
            : key;
  }
}
