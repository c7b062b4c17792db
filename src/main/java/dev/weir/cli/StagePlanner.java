package dev.weir.cli;

import dev.weir.diagnostic.UsageError;
import dev.weir.event.FieldPath;
import dev.weir.event.Level;
import dev.weir.parse.InputFormat;
import dev.weir.pipeline.StagePlan;
import dev.weir.script.AggregateList;
import dev.weir.script.Globals;
import dev.weir.script.Purpose;
import dev.weir.script.Script;
import dev.weir.script.ScriptText;
import dev.weir.stage.LevelStage;
import dev.weir.stage.MergePlan;
import dev.weir.stage.SortKey;
import dev.weir.text.TextPattern;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plans the stages, in the order written, on either side of {@code --agg}. */
final class StagePlanner {
  private static final long DEFAULT_MERGE_MAX = 10_000;

  private final Options options;
  private final Globals globals;
  private final Path folder;
  private final List<StagePlan> eventStages = new ArrayList<>();
  private final List<ScriptText> aggregates = new ArrayList<>();
  private final List<StagePlan> rowStages = new ArrayList<>();

  StagePlanner(Options options, Globals globals, Path folder) {
    this.options = options;
    this.globals = globals;
    this.folder = folder;
    for (Flag flag : Flag.values()) {
      options.require(
          flag,
          flag.section != Flag.Section.MERGING || options.has(Flag.MERGE_START),
          "--merge-start, to say which events begin a group");
    }
    if (options.last(Flag.LEVELS, Flag.EXCLUDE_LEVELS) != null) {
      Set<Level> wanted =
          options.read(Flag.LEVELS, StagePlanner::levels, EnumSet.allOf(Level.class));
      wanted.removeAll(options.read(Flag.EXCLUDE_LEVELS, StagePlanner::levels, Set.of()));
      eventStages.add(
          new StagePlan.Levels(new LevelStage.Levels(wanted, !options.has(Flag.LEVELS))));
    }
    for (Option option : options.given()) {
      if (option.flag() == Flag.AGG) {
        if (!rowStages.isEmpty()) {
          throw new UsageError(
              "--agg follows a stage that sees rows; write all --agg flags together, or pipe the rows to a second weir");
        }
        aggregates.add(option.script());
      } else if (option.flag().section == Flag.Section.STAGES) {
        (aggregates.isEmpty() ? eventStages : rowStages).add(stage(option));
      }
    }
  }

  List<StagePlan> eventStages() {
    return eventStages;
  }

  List<StagePlan> rowStages() {
    return rowStages;
  }

  @Nullable AggregateList aggregates() {
    return aggregates.isEmpty() ? null : AggregateList.parse(aggregates, globals);
  }

  private StagePlan stage(Option option) {
    return switch (option.flag()) {
      case FILTER -> new StagePlan.Filter(Script.parse(Purpose.FILTER, option.script(), globals));
      case EXEC -> new StagePlan.Exec(Script.parse(Purpose.EXEC, option.script(), globals));
      case EXEC_FILE ->
          new StagePlan.Exec(Script.parse(Purpose.EXEC, option.scriptFile(folder), globals));
      case GREP -> new StagePlan.Grep(option.pattern(option.value(), TextPattern::byLine));
      case ASSERT -> new StagePlan.Assert(Script.parse(Purpose.FILTER, option.script(), globals));
      case PARSE -> parse(option);
      case MERGE_START -> new StagePlan.Merge(merge(option));
      case SORT -> new StagePlan.Sort(option.list().stream().map(StagePlanner::sortKey).toList());
      default -> throw new IllegalArgumentException(option.flag() + " is not a stage");
    };
  }

  private static StagePlan parse(Option option) {
    String[] parts = option.value().split("=", 2);
    InputFormat format = parts.length == 1 ? InputFormat.AUTO : option.inputFormat(parts[1]);
    if (parts[0].isEmpty() || !format.standsAlone()) {
      throw option.bad(
          parts[0].isEmpty()
              ? "name the field to parse"
              : format + " is a format of files, not of one field; try regex:PATTERN");
    }
    return new StagePlan.Parse(new FieldPath(parts[0]), format);
  }

  private MergePlan merge(Option start) {
    if (options.all(Flag.MERGE_START).size() > 1) {
      throw new UsageError(
          "--merge-start is given twice; join the conditions with ||, or pipe to a second weir");
    }
    List<ScriptText> texts = options.all(Flag.MERGE_AGG).stream().map(Option::script).toList();
    AggregateList list = texts.isEmpty() ? null : AggregateList.parse(texts, globals);
    if (list != null && list.needsTimeSpan()) {
      throw new UsageError(
          "--merge-agg: rate() is per second of span, and a merged event has none; use it in --agg");
    }
    Option within = options.last(Flag.MERGE_WITHIN);
    return new MergePlan(
        Script.parse(Purpose.FILTER, start.script(), globals).requireNoFlow(),
        options.read(Flag.MERGE_BY, Option::paths, List.of()),
        options.read(Flag.MERGE_MAX, option -> option.count(1), DEFAULT_MERGE_MAX),
        within == null ? null : within.duration(0),
        list,
        options.read(Flag.MERGE_ORPHANS, Option::choice, "").equals("drop"));
  }

  private static Set<Level> levels(Option option) {
    Set<Level> levels = EnumSet.noneOf(Level.class);
    for (String item : option.list()) {
      Level level = Level.named(item.endsWith("+") ? item.substring(0, item.length() - 1) : item);
      if (level == null) {
        throw option.bad(
            "choose from trace, debug, info, warn, error and fatal; warn+ is that level or worse");
      }
      levels.addAll(EnumSet.range(level, item.endsWith("+") ? Level.FATAL : level));
    }
    return levels;
  }

  private static SortKey sortKey(String text) {
    int colon = text.lastIndexOf(':');
    String direction = text.substring(colon + 1).toLowerCase(Locale.ROOT);
    if (colon > 0 && (direction.equals("desc") || direction.equals("asc"))) {
      return new SortKey(new FieldPath(text.substring(0, colon)), direction.equals("desc"));
    }
    if (colon >= 0 || text.startsWith("-") || text.toLowerCase(Locale.ROOT).endsWith(" desc")) {
      throw new Option(Flag.SORT, text)
          .bad(
              "write FIELD, or FIELD:desc for the largest first; a name with a colon in it needs :asc or :desc");
    }
    return new SortKey(new FieldPath(text), false);
  }
}
