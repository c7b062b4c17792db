package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.compare.Comparison;
import dev.weir.diagnostic.UsageError;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.stage.OutsideRangeStage;
import dev.weir.stage.PlanContext;
import dev.weir.stage.TimeRangeStage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plans {@code --compare} and {@code --baseline}. */
final class ComparisonPlanner {
  private ComparisonPlanner() {}

  /** Null if the command compares nothing. */
  static @Nullable ComparisonPlan plan(PlanContext context, List<KeyPart> keys) {
    Options options = context.options();
    Option asked = options.last(Flags.COMPARE, Flags.BASELINE);
    if (asked == null) {
      return null;
    }
    refuseCompany(options, asked.flag());
    for (KeyPart key : keys) {
      if (Comparison.RESULTS.contains(key.name()) || key.name().equals(Comparison.CHANGE)) {
        throw new UsageError(
            "--by "
                + key.name()
                + ": each row has a field of that name; give it another, as in other="
                + key.name());
      }
    }
    if (asked.flag() == Flags.COMPARE) {
      Script condition =
          Script.parse(Purpose.FILTER, asked.script(), context.globals()).requireNoFlow();
      return new ComparisonPlan(keys, condition, List.of(), null);
    }
    List<String> files = options.all(Flags.BASELINE).stream().map(Option::value).toList();
    return new ComparisonPlan(
        keys, null, files, isInput(files, context) ? outsideRange(context) : null);
  }

  private static void refuseCompany(Options options, Flag flag) {
    if (options.has(Flags.COMPARE) && options.has(Flags.BASELINE)) {
      throw new UsageError(
          "--compare and --baseline each say what the other side is; give one of them");
    }
    Option other = options.last(Flags.AGG, Flags.PIVOT, Flags.SPAN, Flags.SPAN_IDLE);
    if (other != null) {
      throw new UsageError(
          flag
              + " incompatible with "
              + other.flag()
              + ", since it compares counts over all the input; to see the sides one by one, "
              + (flag == Flags.COMPARE
                  ? "write --by 'side=EXPR' in its place"
                  : "name both files as input, and add --by meta.filename"));
    }
  }

  private static boolean isInput(List<String> baselines, PlanContext context) {
    List<String> inputs =
        context.options().files().isEmpty() ? List.of("-") : context.options().files();
    long shared =
        baselines.stream()
            .filter(
                baseline ->
                    inputs.stream().anyMatch(input -> overlap(baseline, input, context.folder())))
            .count();
    if (shared > 0 && baselines.contains("-") && !context.options().partial()) {
      throw new UsageError(
          "--baseline -: standard input can be read only once; name a file for one of the two");
    }
    if (shared > 0 && shared < baselines.size()) {
      throw new UsageError(
          "--baseline names both the input and another log; give one or the other");
    }
    return shared > 0;
  }

  /** Whether the two are one file, or one is a folder that holds the other. */
  private static boolean overlap(String baseline, String input, Path folder) {
    if (baseline.equals(input)) {
      return true;
    }
    try {
      Path one = folder.resolve(baseline).toRealPath();
      Path other = folder.resolve(input).toRealPath();
      return one.startsWith(other) || other.startsWith(one) || Files.isSameFile(one, other);
    } catch (IOException unreadable) {
      // That is reported when the file is read.
      return false;
    }
  }

  private static OutsideRangeStage outsideRange(PlanContext context) {
    Instant since = TimeRangeStage.since(context);
    Instant until = TimeRangeStage.until(context);
    if (since.equals(Instant.MIN) && until.equals(Instant.MAX)) {
      throw new UsageError(
          "--baseline is the input itself, or overlaps it; add --since or --until, and the rest of it is the baseline");
    }
    return new OutsideRangeStage(since, until);
  }
}
