package dev.weir.exec;

import dev.weir.output.OutputFormat;
import dev.weir.plan.GroupPlan;
import dev.weir.plan.Plan;
import java.util.StringJoiner;

/** Says what a plan keeps in memory, for when there is no more. */
final class MemoryAdvice {
  private MemoryAdvice() {}

  static String outOfMemory(Plan plan) {
    StringJoiner held = new StringJoiner(", or ").setEmptyValue("the records being read");
    GroupPlan grouping = plan.grouping();
    if (grouping != null && grouping.hookReaches("events")) {
      held.add("the events in span.events (use shorter spans, or track_* and span.metrics)");
    }
    if (grouping != null && grouping.aggregates() != null) {
      held.add(
          "the groups and values of --agg (use fewer keys"
              + (grouping.spans().patient() ? ", or --grace to close spans sooner)" : ")"));
    } else if (grouping != null && !grouping.spans().by().isEmpty()) {
      held.add("the spans of each --by key");
    }
    if (!plan.output().quiet() && plan.output().format() == OutputFormat.OPENMETRICS) {
      held.add("the series of -F openmetrics");
    }
    if (plan.eventTraits().stream().anyMatch(traits -> !traits.scripts().isEmpty())
        || !plan.scripts().globals().setup().isEmpty()
        || !plan.endScripts().isEmpty()
        || plan.hook() != null) {
      held.add("what scripts keep and track");
    }
    return "out of memory while holding "
        + held
        + "; to allow more, set WEIR_JAVA_OPTS=-Xmx8g or the like";
  }
}
