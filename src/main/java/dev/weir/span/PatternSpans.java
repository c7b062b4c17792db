package dev.weir.span;

import dev.weir.aggregate.expression.PatternKeys;
import dev.weir.event.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Holds closed spans until the patterns are known, and then joins the groups of each pattern. */
final class PatternSpans implements SpanSink {
  private record Closed(Span span, List<Group> groups) {}

  private final PatternKeys patterns;
  private final Function<Key, Group> newGroup;
  private final List<Closed> held = new ArrayList<>();

  PatternSpans(PatternKeys patterns, Function<Key, Group> newGroup) {
    this.patterns = patterns;
    this.newGroup = newGroup;
  }

  @Override
  public void closed(Span span, List<Group> groups) {
    held.add(new Closed(span, groups));
  }

  /** The member under the key that it is to be counted under. */
  Member admit(Member member) {
    Key key = member.survived() ? patterns.admit(member.key(), member.events()) : member.key();
    return key.equals(member.key()) ? member : member.under(key);
  }

  /** Gives {@code viewer} the spans as they would be if the input ended now. */
  void peek(Windows open, SpanSink viewer) {
    int closed = held.size();
    open.peek(this);
    passOn(patterns.cluster(), viewer);
    held.subList(closed, held.size()).clear();
  }

  /** Finds the patterns of the messages so far, and gives what puts them into keys. */
  UnaryOperator<Key> cluster() {
    return patterns.cluster();
  }

  void passOn(UnaryOperator<Key> toPattern, SpanSink next) {
    for (Closed closed : held) {
      Map<Key, Group> joined = new HashMap<>();
      Overview all = new Overview();
      for (Group group : closed.groups) {
        // Dropped events have no key, unless a hook is to see them.
        Key key = group.key.equals(Key.NONE) ? group.key : toPattern.apply(group.key);
        joined.computeIfAbsent(key, newGroup).merge(group);
      }
      joined.values().forEach(group -> all.merge(group.overview()));
      joined.values().forEach(group -> group.overview().alignTo(all));
      next.closed(closed.span, Group.inOrder(joined.values()));
    }
  }
}
