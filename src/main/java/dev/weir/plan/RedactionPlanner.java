package dev.weir.plan;

import dev.weir.aggregate.expression.KeyPart;
import dev.weir.compare.Comparison;
import dev.weir.diagnostic.UsageError;
import dev.weir.logformat.LogFormats;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.output.OutputFormat;
import dev.weir.redact.EditIntent;
import dev.weir.redact.KeyPattern;
import dev.weir.redact.KeySpellings;
import dev.weir.redact.Leftovers;
import dev.weir.redact.Sensitive;
import dev.weir.redact.SensitiveNames;
import dev.weir.redact.TextMasker;
import dev.weir.script.syntax.FieldEdits;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Footprint;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.span.RowMaker;
import dev.weir.stage.Selection;
import dev.weir.stage.Trait;
import dev.weir.stage.UnreadTableStage;
import dev.weir.text.Spelling;
import dev.weir.text.TextPattern;
import dev.weir.value.FieldPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads {@code -K} and {@code --redact}. A later one adds to an earlier one, and never undoes it.
 */
final class RedactionPlanner {
  private RedactionPlanner() {}

  static Selection selection(
      Options options,
      List<PlannedStage> stages,
      List<KeyPart> keys,
      @Nullable GroupPlan grouping,
      TextMasker masker) {
    List<FieldPath> kept = options.read(Flags.KEYS, Option::paths, List.of());
    List<KeyPattern> excluded =
        excluded(options, stages, grouping != null && grouping.mayEmitNested());
    if (!excluded.isEmpty() && kept.contains(new FieldPath("meta.line"))) {
      throw new UsageError(
          "-k meta.line incompatible with -K, since the line still has what -K removes; leave it out, or use --redact");
    }
    if (kept.isEmpty()) {
      refuseLiftedSecrets(stages, excluded, masker);
    }
    RowTexts rows = new RowTexts(keys, grouping);
    if (!excluded.isEmpty()) {
      RowCopies.refuse(rows, excluded, options);
    }
    if (rows.showsInput() && !hiddenByScripts(stages).isEmpty()) {
      throw new UsageError(
          "the input line in --by or --agg still has what a script removes; name a field instead");
    }
    boolean isPrivacy =
        masker.isActive()
            || excluded.stream()
                .anyMatch(pattern -> SensitiveNames.showsPrivacy(pattern.toString()))
            || !hiddenByScripts(stages, SensitiveNames::showsPrivacy).isEmpty()
            || stages.stream()
                .flatMap(stage -> stage.traits().scripts().stream())
                .anyMatch(RedactionPlanner::hidesListedNames);
    return new Selection(
        kept,
        excluded,
        rows.copied(),
        rows.pivoted(),
        options.has(Flags.KEEP_COPIES)
            ? Leftovers.none()
            : new Leftovers(excluded, intent(stages, isPrivacy), masker));
  }

  /**
   * Throws a UsageError if a kind of {@code --redact} or a name of {@code -K} seems to have been
   * taken for a file, as {@code Name} is in {@code -K Guest Name}. The other files would be written
   * with that field still in them.
   */
  static void refuseStrayName(Options options, Path folder) {
    boolean mayBeOfKeys =
        options.has(Flags.EXCLUDE_KEYS) && !options.has(Flags.FOLLOW) && options.files().size() > 1;
    for (String file : options.files()) {
      if (!file.matches("\\w[\\w,-]*") || Files.exists(folder.resolve(file))) {
        continue;
      }
      if (options.has(Flags.REDACT) && Sensitive.named(file.split(",", -1)[0]) != null) {
        throw new UsageError(
            "there is no file "
                + file
                + "; if it is for --redact, part the kinds with commas alone");
      }
      if (mayBeOfKeys) {
        throw new UsageError(
            "there is no file "
                + file
                + "; if it is for -K, part the names with commas, and put a list with blanks in quotes");
      }
    }
  }

  /** As in {@code for (const name of ["email", "pnr"]) delete e[name]}. */
  private static boolean hidesListedNames(Script script) {
    Footprint footprint = script.footprint();
    return footprint.blanksByComputedName()
        && footprint.quotedTexts().stream().anyMatch(SensitiveNames::showsPrivacy);
  }

  private static EditIntent intent(List<PlannedStage> stages, boolean isPrivacy) {
    Set<String> hashed = new HashSet<>();
    Map<String, Set<String>> derived = new HashMap<>();
    for (FieldEdits edits : editsOf(stages)) {
      edits.hashed().forEach(path -> hashed.add(String.join(".", withoutItems(path))));
      edits
          .derived()
          .forEach(
              (source, targets) ->
                  derived.computeIfAbsent(source, name -> new HashSet<>()).addAll(targets));
    }
    return new EditIntent(isPrivacy, hashed, derived);
  }

  private static List<FieldEdits> editsOf(List<PlannedStage> stages) {
    List<FieldEdits> all = new ArrayList<>();
    for (PlannedStage stage : stages) {
      stage.traits().scripts().forEach(script -> all.add(script.fieldUses(false).edits()));
    }
    return all;
  }

  private static List<String> withoutItems(List<String> path) {
    return path.stream().filter(name -> !name.equals(FieldUse.ANY_ITEM)).toList();
  }

  /** The fields that scripts hide by name, evidently for privacy. */
  static List<List<String>> hiddenByScripts(List<PlannedStage> stages) {
    return hiddenByScripts(stages, SensitiveNames::includes);
  }

  /** The fields that scripts hash, and those that they erase if the name passes the test. */
  private static List<List<String>> hiddenByScripts(
      List<PlannedStage> stages, Predicate<String> test) {
    Set<List<String>> paths = new LinkedHashSet<>();
    for (FieldEdits edits : editsOf(stages)) {
      paths.addAll(edits.hashed());
      edits.erased().stream().filter(path -> test.test(FieldUse.spell(path))).forEach(paths::add);
    }
    return paths.stream()
        .filter(path -> FieldUse.spell(path).split("\\.", -1).length < KeyPattern.MOST_SEGMENTS)
        .map(RedactionPlanner::withoutItems)
        .toList();
  }

  /**
   * The scripts that hide values in ways which {@link #hiddenByScripts} cannot name, such as a loop
   * or a partial mask.
   */
  static List<Script> rehearsed(List<PlannedStage> stages) {
    List<Script> scripts = new ArrayList<>();
    for (PlannedStage stage : stages) {
      if (stage.has(Trait.HIDES_VALUES) && !stage.has(Trait.READS_SPAN)) {
        stage.traits().scripts().stream()
            .filter(RedactionPlanner::hidesUnnamed)
            .filter(script -> !script.footprint().mayKeepState() || mayBeAboutPeople(script))
            .forEach(scripts::add);
      }
    }
    return scripts;
  }

  /** Most scripts with state only count or tidy, and running them twice would double their time. */
  private static boolean mayBeAboutPeople(Script script) {
    FieldEdits edits = script.fieldUses(false).edits();
    return script.footprint().hashes()
        || script.footprint().blanksByComputedName()
        || script.footprint().quotedTexts().stream().anyMatch(SensitiveNames::showsPrivacy)
        || Stream.concat(edits.assigned().stream(), edits.erased().stream())
            .map(path -> String.join(".", withoutItems(path)))
            .anyMatch(SensitiveNames::mayHoldSomeone);
  }

  private static boolean hidesUnnamed(Script script) {
    boolean masksInPart =
        script.fieldUses(false).edits().rewritten().stream()
            .map(path -> String.join(".", withoutItems(path)))
            .anyMatch(SensitiveNames::mayHoldSomeone);
    Footprint footprint = script.footprint();
    boolean parsesText =
        script.body().contains(node -> node.is(Node.Kind.MEMBER, "parse"))
            || Stream.of("extract_json", "parse_logfmt", "parse_url").anyMatch(footprint::calls);
    return masksInPart
        || parsesText
        || footprint.takesRest()
        || footprint.blanksByComputedName()
        || footprint.usesSharedCode();
  }

  /**
   * What the command would remove from an event that a filter drops before any script has seen it.
   * A field that a script builds into another is left out, since its value may be meant to stay.
   */
  static Selection sensitiveAsRead(Plan plan) {
    Selection selection = plan.output().selection();
    List<KeyPattern> patterns = new ArrayList<>(selection.excluded());
    hiddenByScripts(plan.stages(), SensitiveNames::mayHideIfErased)
        .forEach(path -> patterns.add(new KeyPattern(String.join(".", path))));
    hashedInPlaceOfEvent(plan)
        .forEach(path -> patterns.add(new KeyPattern(String.join(".", withoutItems(path)))));
    List<String> sources =
        editsOf(plan.stages()).stream().flatMap(edits -> edits.shown().stream()).toList();
    patterns.removeIf(pattern -> sources.contains(pattern.toString().split("\\.", -1)[0]));
    return new Selection(List.of(), patterns, Map.of(), List.of(), selection.leftovers());
  }

  /** The fields that scripts hash into what they emit or print, while the event is not written. */
  static Stream<List<String>> hashedInPlaceOfEvent(Plan plan) {
    return plan.stages().stream()
        .flatMap(stage -> stage.traits().scripts().stream())
        .filter(
            script ->
                (script.footprint().calls("emit") && script.footprint().calls("skip"))
                    || (script.footprint().prints() && !plan.writesEvents()))
        .flatMap(script -> script.fieldUses(false).onlyHashed().stream())
        .filter(path -> path.size() < KeyPattern.MOST_SEGMENTS);
  }

  /** The stage that keeps a table from being written as plain text, if the run redacts. */
  static List<UnreadTableStage> unreadTables(Plan plan) {
    Selection selection = plan.output().selection();
    TextMasker masker = plan.output().masker();
    List<List<String>> byScripts = hiddenByScripts(plan.stages());
    boolean hidesNames =
        !selection.excluded().isEmpty() || masker.masksSecrets() || !byScripts.isEmpty();
    return hidesNames && plan.input().reading().format() == LogFormats.AUTO
        ? List.of(
            new UnreadTableStage(
                name ->
                    selection.removesFromRows(name)
                        || byScripts.contains(List.of(name))
                        || (!name.contains(" ") && masker.masksAllUnder(name))))
        : List.of();
  }

  static boolean hidesCopies(Plan plan) {
    return (plan.output().selection().leftovers().isActive() && excludesFromEvents(plan))
        || plan.remembersValues()
        || plan.output().masker().masksSecrets();
  }

  /** A name such as {@code percent} only removes a column. */
  static boolean excludesFromEvents(Plan plan) {
    if (!plan.writesRows()) {
      return !plan.output().selection().excluded().isEmpty();
    }
    GroupPlan grouping = plan.grouping();
    List<String> columns = new ArrayList<>(List.of(RowMaker.LATE));
    columns.addAll(grouping == null ? Comparison.columns(List.of()) : grouping.columns());
    Selection selection = plan.output().selection();
    return selection.leftovers().hasSensitiveName()
        || selection.excluded().stream()
            .map(pattern -> Selection.excluding(List.of(pattern)))
            .anyMatch(removal -> columns.stream().noneMatch(removal::removesFromRows));
  }

  /** Once an array's items stand alone, nothing shows that they came from under its name. */
  private static void refuseLiftedSecrets(
      List<PlannedStage> stages, List<KeyPattern> excluded, TextMasker masker) {
    Selection removal = Selection.excluding(excluded);
    for (PlannedStage stage : stages) {
      for (FieldPath lifted : stage.traits().fields().lifted()) {
        if (removal.removesFromRows(lifted.text()) || masker.masksAllUnder(lifted.text())) {
          throw new UsageError(
              stage.flag()
                  + " "
                  + lifted.text()
                  + " is incompatible with -K or --redact hiding "
                  + lifted.text()
                  + ", since its items' fields would show; name those fields instead, as in -K "
                  + lifted.text()
                  + ".NAME, or pick the others with -k");
        }
      }
    }
  }

  /**
   * @param mayBeNested whether a hook may write the events' fields within an object of its own
   */
  private static List<KeyPattern> excluded(
      Options options, List<PlannedStage> stages, boolean mayBeNested) {
    Map<String, KeyPattern> patterns = new LinkedHashMap<>();
    for (Option option : options.all(Flags.EXCLUDE_KEYS)) {
      for (String name : namesOf(option)) {
        if (name.split("\\.", -1).length > KeyPattern.MOST_SEGMENTS) {
          throw option.bad(
              "a path may have " + KeyPattern.MOST_SEGMENTS + " names; write ** for any depth");
        }
        patterns.computeIfAbsent(name, KeyPattern::new);
        if (mayBeNested && SensitiveNames.showsPrivacy(name) && !name.startsWith("**")) {
          patterns.computeIfAbsent("**." + name, KeyPattern::new);
        }
      }
    }
    // A path that was right for the input stays right once a stage has moved what it names.
    for (PlannedStage stage : stages) {
      for (FieldPath lifted : stage.traits().fields().lifted()) {
        for (String name : List.copyOf(patterns.keySet())) {
          if (name.startsWith(lifted.text() + ".")) {
            patterns.computeIfAbsent(name.substring(lifted.text().length() + 1), KeyPattern::new);
          }
        }
      }
    }
    return List.copyOf(patterns.values());
  }

  private static List<String> namesOf(Option option) {
    if (option.value().matches("--[a-z-]++(?:=.*)?|-[A-Za-z]")) {
      throw option.bad(
          "this is an option, as if a shell variable before it were empty; for a field of that name, write '\""
              + option.value()
              + "\"'");
    }
    return option.listOf(KeySpellings.withoutBraces(option.value())).stream()
        .flatMap(name -> Stream.concat(Stream.of(name), KeySpellings.meaningsOf(name).stream()))
        .toList();
  }

  static TextMasker masker(Options options, OutputFormat format) {
    Set<Sensitive> kinds = new LinkedHashSet<>();
    for (Option option : options.all(Flags.REDACT)) {
      addKinds(option, kinds);
    }
    if (!kinds.isEmpty() && format.writesMetrics()) {
      throw new UsageError(
          "--redact incompatible with -F "
              + format
              + ", since masked keys would make different series one; group by pseudonym(…) or mask_ip(…) instead");
    }
    return new TextMasker(List.copyOf(kinds));
  }

  /** A regex may have commas in it, so it takes the rest of the value, up to another regex. */
  private static void addKinds(Option option, Set<Sensitive> kinds) {
    String rest = option.value().stripLeading();
    while (!rest.startsWith(LogFormats.REGEX)) {
      String[] parts = rest.split(",", 2);
      kinds.add(named(parts[0].strip(), option));
      if (parts.length == 1) {
        return;
      }
      rest = parts[1].stripLeading();
    }
    for (String source :
        rest.substring(LogFormats.REGEX.length()).split(", ?" + LogFormats.REGEX, -1)) {
      kinds.add(matching(source, option));
    }
  }

  private static Sensitive matching(String source, Option option) {
    if (source.isEmpty()) {
      throw option.bad("give a pattern after regex:");
    }
    String last = source.substring(source.lastIndexOf(',') + 1).strip();
    if (source.contains(",")
        && Sensitive.NAMED.stream().anyMatch(kind -> kind.toString().equalsIgnoreCase(last))) {
      throw option.bad(
          "the pattern takes the rest of the value; write "
              + last
              + " before regex:, as all kinds must be, or [,] to match the comma");
    }
    return Sensitive.matching(option.pattern(source, TextPattern::byLine));
  }

  private static Sensitive named(String name, Option option) {
    List<String> names = Sensitive.NAMED.stream().map(Sensitive::toString).toList();
    Sensitive kind = Sensitive.named(name);
    if (kind == null) {
      String suggestion = Spelling.suggestion(name, names);
      throw option.bad(
          "choose from "
              + String.join(", ", names)
              + ", or regex:PATTERN"
              + (suggestion.isEmpty() && SensitiveNames.includes(name)
                  ? "; to hide the fields of that name, give -K " + name
                  : suggestion));
    }
    return kind;
  }
}
