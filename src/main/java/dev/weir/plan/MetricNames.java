package dev.weir.plan;

import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.text.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The metrics that scripts track by a literal name, so that checks on them can be made sound. */
public final class MetricNames {
  /** Those that add up, each with its function. */
  private final Map<String, String> counters = new LinkedHashMap<>();

  private final Set<String> tracked = new TreeSet<>();

  /** Mentions of a track_* function, less the calls that give it a literal name. */
  private int unknownNames;

  private MetricNames() {}

  /**
   * Throws a UsageError for a read of a metric that no script can track.
   *
   * @param scripts all of the command's
   */
  static void check(List<Script> scripts) {
    MetricNames names = new MetricNames();
    scripts.forEach(script -> script.body().walk(names::note));
    if (names.unknownNames == 0) {
      scripts.forEach(script -> names.checkReads(script.body(), script));
    }
  }

  /** The names that {@code track_count} and {@code track_sum} are given, with that function. */
  public static Map<String, String> counters(List<Script> scripts) {
    MetricNames names = new MetricNames();
    scripts.forEach(script -> script.body().walk(names::note));
    return names.counters;
  }

  private void note(Node node) {
    if (isTracker(node)) {
      unknownNames++;
    } else if (node.kind() == Node.Kind.CALL
        && isTracker(node.child(0))
        && node.children().size() > 1
        && node.child(1).kind() == Node.Kind.LITERAL) {
      unknownNames--;
      String name = node.child(1).literal().toString();
      tracked.add(name);
      if (node.isCallOf("track_count") || node.isCallOf("track_sum")) {
        counters.put(name, node.child(0).text());
      }
    }
  }

  private void checkReads(Node node, Script script) {
    String name = node.property();
    if (name != null && isMetrics(node.child(0)) && !tracked.contains(name)) {
      throw script
          .source()
          .error(
              "no script tracks \"" + name + "\"" + Spelling.suggestion(name, tracked),
              node.start());
    }
    boolean callsMethod =
        node.kind() == Node.Kind.CALL
            && node.child(0).isAccess()
            && isMetrics(node.child(0).child(0));
    (callsMethod ? node.arguments() : node.children()).forEach(child -> checkReads(child, script));
  }

  private static boolean isTracker(Node node) {
    return node.kind() == Node.Kind.FREE && node.text().startsWith("track_");
  }

  private static boolean isMetrics(Node node) {
    return node.is(Node.Kind.FREE, "metrics")
        || (node.is(Node.Kind.MEMBER, "metrics") && node.child(0).is(Node.Kind.FREE, "span"));
  }
}
