package dev.weir.plan;

import dev.weir.aggregate.Metrics;
import dev.weir.aggregate.Tracker;
import dev.weir.check.Checks;
import dev.weir.event.Level;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.text.Spelling;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The metrics that scripts track and read by name, so that checks on them can be made sound. */
public final class MetricNames {
  private record Read(String name, Script script, int position) {}

  private static final List<String> COUNTING = List.of("track_count", "track_sum");

  private static final String STATISTIC =
      "(?i)p[\\d_]+|median|mean|average|sum|total|std\\w*|min\\w*|max\\w*";

  /** Those that add up, each with its function. */
  private final Map<String, String> counters = new LinkedHashMap<>();

  private final Set<String> tracked = new TreeSet<>();

  /** The track_* functions that may be given a name which the script does not spell out. */
  private final Set<String> withComputedNames = new HashSet<>();

  private final List<Read> reads = new ArrayList<>();

  /** Those of {@code track_stats}. */
  private final Set<String> summaries = new HashSet<>();

  /** What scripts read within each metric, as {@code metrics.results.failed} does. */
  private final Map<String, Set<String>> keysRead = new LinkedHashMap<>();

  /** Those that a script compares with {@code null} or {@code undefined}. */
  private final Set<String> testedForAbsence = new HashSet<>();

  /**
   * @param scripts all of the command's
   */
  public MetricNames(List<Script> scripts) {
    scripts.forEach(script -> visit(script.body(), script));
  }

  public boolean isCounter(String name) {
    return counters.containsKey(name);
  }

  /** Throws a UsageError for a read of a metric or a statistic that no script can track. */
  void checkReads() {
    for (Read read : reads) {
      if (withComputedNames.isEmpty() && !tracked.contains(read.name)) {
        throw read.script
            .source()
            .error(
                "no script tracks \"" + read.name + "\"" + Spelling.suggestion(read.name, tracked),
                read.position);
      }
      for (String key :
          summaries.contains(read.name)
              ? keysRead.getOrDefault(read.name, Set.of())
              : Set.<String>of()) {
        if (key.matches(STATISTIC) && !Tracker.STATISTICS.contains(key)) {
          throw read.script
              .source()
              .error(
                  "track_stats keeps no " + key + ", only " + String.join(", ", Tracker.STATISTICS),
                  read.position);
        }
      }
    }
  }

  /** Makes each count or sum zero that was never tracked, so that a limit on it can be checked. */
  public void declareZeros(Metrics totals, Checks checks) {
    List<String> present = totals.names();
    Map<String, String> zeros = new LinkedHashMap<>(counters);
    Set<String> seen = new HashSet<>(tracked);
    seen.addAll(present);
    for (Read read : reads) {
      if (seen.add(read.name) && COUNTING.containsAll(withComputedNames)) {
        zeros.put(read.name, COUNTING.get(0));
      }
    }
    checkSpellings(
        reads.stream().map(Read::name).collect(Collectors.toSet()),
        present.stream().filter(name -> !tracked.contains(name)).toList(),
        checks);
    keysRead.forEach(
        (metric, keys) -> {
          if (totals.get(metric) instanceof Fields counts) {
            checkSpellings(keys, counts.names(), checks);
          }
        });
    zeros.keySet().removeAll(testedForAbsence);
    zeros.forEach(totals::declare);
  }

  /**
   * Fails the run if the log gave a name that no script reads, and that spells one which is read.
   */
  private static void checkSpellings(Set<String> read, List<String> present, Checks checks) {
    Set<String> told = new HashSet<>();
    // From the end of the alphabet, so that "fail" is taken for "failed" sooner than for "error".
    for (String name : new TreeSet<>(read).descendingSet()) {
      present.stream()
          .filter(
              other -> !read.contains(other) && isAnotherSpelling(name, other) && told.add(other))
          .findFirst()
          .ifPresent(
              other ->
                  checks.failUnsound(
                      (present.contains(name)
                              ? "\"%s\" was also tracked as \"%s\"; track one spelling"
                              : "nothing was tracked as \"%s\", but \"%s\" was; spell it as the log does")
                          .formatted(name, other)));
      if (Level.namedOrNumbered(name) == Level.ERROR && namesFatal(present) && !namesFatal(read)) {
        checks.failUnsound(
            "\"%s\" is read, but the worse level fatal was tracked too; read both, or track is_level(\"error+\")"
                .formatted(name));
      }
    }
  }

  private static boolean namesFatal(Collection<String> names) {
    return names.stream().anyMatch(name -> Level.namedOrNumbered(name) == Level.FATAL);
  }

  private static boolean isAnotherSpelling(String name, String other) {
    Level level = Level.namedOrNumbered(name);
    return name.equalsIgnoreCase(other.strip())
        || new LiteralTest(List.of(), new Text(name), LiteralTest.Kind.LOOSE)
            .isOtherFailure(new Text(other))
        || (level != null && level == Level.namedOrNumbered(other));
  }

  private void visit(Node node, Script script) {
    List<Node> rest = node.children();
    String name = metricIn(node);
    noteKey(node);
    if (name != null) {
      reads.add(new Read(name, script, node.start()));
    } else if (isGetPathOfMetrics(node)) {
      String path = node.child(1).literal().toString();
      reads.add(new Read(path, script, node.child(1).start()));
      testedForAbsence.add(path);
      rest = node.arguments();
    } else if (isTracker(node)) {
      withComputedNames.add(node.text());
    } else if (node.kind() == Node.Kind.CALL
        && (noteLiteralName(node) || isOnMetrics(node.child(0)))) {
      rest = node.arguments();
    } else if (node.kind() == Node.Kind.BINARY) {
      noteAbsenceTest(node.child(0), node.child(1));
      noteAbsenceTest(node.child(1), node.child(0));
    }
    rest.forEach(child -> visit(child, script));
  }

  /** A path with a dot may be one name, so only one without is sure to name a metric. */
  private static boolean isGetPathOfMetrics(Node call) {
    return call.kind() == Node.Kind.CALL
        && "get_path".equals(metricIn(call.child(0)))
        && !call.arguments().isEmpty()
        && call.child(1).literal() instanceof Text path
        && !path.value().contains(".");
  }

  private void noteKey(Node node) {
    String metric = node.isAccess() ? metricIn(node.child(0)) : null;
    String key = metric == null ? null : node.property();
    if (metric != null && key != null) {
      keysRead.computeIfAbsent(metric, unused -> new HashSet<>()).add(key);
    }
  }

  /** Gives whether the call tracks under a literal name. */
  private boolean noteLiteralName(Node call) {
    if (!isTracker(call.child(0))
        || call.arguments().isEmpty()
        || call.child(1).kind() != Node.Kind.LITERAL) {
      return false;
    }
    String name = call.child(1).literal().toString();
    tracked.add(name);
    if (call.isCallOf("track_stats")) {
      summaries.add(name);
    }
    if (COUNTING.contains(call.child(0).text())) {
      counters.put(name, call.child(0).text());
    }
    return true;
  }

  private void noteAbsenceTest(Node side, Node otherSide) {
    String name = metricIn(side);
    if (name != null && otherSide.isNothing()) {
      testedForAbsence.add(name);
    }
  }

  private static @Nullable String metricIn(Node node) {
    return isOnMetrics(node) ? node.property() : null;
  }

  private static boolean isTracker(Node node) {
    return node.kind() == Node.Kind.FREE && node.text().startsWith("track_");
  }

  private static boolean isOnMetrics(Node access) {
    if (!access.isAccess()) {
      return false;
    }
    Node object = access.child(0);
    return object.is(Node.Kind.FREE, "metrics")
        || (object.is(Node.Kind.MEMBER, "metrics") && object.child(0).is(Node.Kind.FREE, "span"));
  }
}
