package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.check.Check;
import dev.weir.check.Checks;
import dev.weir.diagnostic.Failure;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Row;
import dev.weir.function.Call;
import dev.weir.json.JsonWriter;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.redact.ValueMasker;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * {@code --assert}, {@code --forbid} and {@code --expect}. What an event holds may be the very
 * secret that is checked for, so it shows only on request.
 */
final class CheckStage implements StageSpec {
  private static final Flag ASSERT =
      new Flag(
          Flag.Section.STAGES,
          "--assert",
          "EXPR",
          "Fail the run if this is ever false. Like the next two, it drops nothing, and may start with 'a name: '.");
  private static final Flag FORBID =
      new Flag(Flag.Section.STAGES, "--forbid", "EXPR", "Fail the run if this is ever true.");
  private static final Flag EXPECT =
      new Flag(
          Flag.Section.STAGES,
          "--expect",
          "EXPR",
          "Fail the run unless this is true at least once.");

  static final StageType TYPE =
      new StageType(List.of(ASSERT, FORBID, EXPECT), List.of(), CheckStage::new);

  private static final String NAMED = "(?s)\\s*([\\p{L}\\p{N}_-][\\p{L}\\p{N} _-]*+):\\s(.*)";
  private static final int LONGEST_VALUE = 200;

  private final Check.Kind kind;
  private final String name;
  private final Script script;
  private final PlanContext plan;
  private final int position;

  private CheckStage(Option option, PlanContext plan) {
    Matcher named = Pattern.compile(NAMED).matcher(option.value());
    String expression = named.matches() ? named.group(2).strip() : option.value();
    this.kind =
        Map.of(ASSERT, Check.Kind.ASSERT, FORBID, Check.Kind.FORBID)
            .getOrDefault(option.flag(), Check.Kind.EXPECT);
    if (named.matches()) {
      this.name = named.group(1);
    } else {
      this.name = kind == Check.Kind.FORBID ? "forbid " + expression : expression;
    }
    this.script =
        Script.parse(
            Purpose.FILTER, new ScriptText(option.flag().toString(), expression), plan.globals());
    this.plan = plan;
    this.position = plan.options().positionOf(option);
  }

  @Override
  public Traits traits() {
    Set<List<String>> floors = new HashSet<>();
    if (kind != Check.Kind.EXPECT) {
      floors.addAll(
          script.fieldUses(true).limits().comparedSoThatZeroGives(kind == Check.Kind.FORBID));
      List<String> required = plan.onRows() ? requiredToBeTruthy() : null;
      if (required != null) {
        floors.add(required);
      }
    }
    return Traits.of(Trait.CHECKS)
        .withIf(kind == Check.Kind.EXPECT, Trait.EXPECTS)
        .withIf(kind == Check.Kind.ASSERT, Trait.ASSERTS)
        .running(script, plan)
        .withFloors(floors);
  }

  /** The field of {@code --assert n} or {@code --forbid '!n'}; otherwise null. */
  private @Nullable List<String> requiredToBeTruthy() {
    Node test = script.result();
    if (test != null && kind == Check.Kind.FORBID) {
      test = test.is(Node.Kind.UNARY, "!") ? test.child(0) : null;
    }
    return test == null ? null : script.analysis().pathOf(test);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Checks checks = context.checks();
    Check check = checks.declare(position, name, kind, plan.onRows());
    CheckSlips slips = new CheckSlips(script, kind);
    Negations negations = kind == Check.Kind.EXPECT ? Negations.in(script) : null;
    Negations counts = kind == Check.Kind.ASSERT ? Negations.ofCountsIn(script) : null;
    Predicate<Event> hadNoResponse =
        kind == Check.Kind.EXPECT
            ? NoResponseWatchStage.meetingWrongly(traits(), context)
            : event -> false;
    SecondRun again = new SecondRun(script, context);
    return new ScriptStage(script, context, next) {
      @Override
      boolean handle(Event event, Call call) {
        try {
          boolean holds = run(call).isTruthy();
          boolean gaveNoAnswer = call.hasSkipped() || call.hasExited();
          if (kind == Check.Kind.EXPECT && !holds) {
            check.miss();
          } else if (hadNoResponse.test(event)) {
            check.missNarrowly(
                "a status that means no response is no success (" + event.place() + ")");
          } else if (negations != null && negations.areAllThatMatched(event, again::isTrueOf)) {
            check.missNarrowly(Check.describeNegation(event.place()));
          } else if (holds && counts != null && counts.areAllThatMatched(event, again::isTrueOf)) {
            checks.fail(check, event, () -> "it matched only the end of a larger number");
          } else if (gaveNoAnswer || holds != (kind == Check.Kind.FORBID)) {
            String slip = slips.in(event);
            if (slip == null) {
              check.pass();
            } else {
              checks.fail(check, event, () -> slip);
            }
          } else {
            checks.fail(
                check,
                event,
                () -> checks.showsValues() ? values(event, context) : fieldsAtFault(event));
          }
        } catch (ScriptError e) {
          threw(e, event, check, context);
        }
        return !call.hasSkipped();
      }
    };
  }

  /** An event on which an expectation throws is just not the one that is waited for. */
  private void threw(ScriptError error, Event event, Check check, StageContext context) {
    Checks checks = context.checks();
    if (kind == Check.Kind.EXPECT && !context.reports().isStrict()) {
      check.miss();
      return;
    }

    checks.fail(
        check,
        event,
        () ->
            checks.showsValues()
                ? "it threw "
                    + error.getMessage()
                    + "; "
                    + values(event, context)
                    + hint(error, event)
                : "it threw an error, which --show-values shows" + hint(error, event));
    if (context.reports().isStrict()) {
      throw new Failure("stopped there by --strict");
    }
  }

  /** Names the fields but not their values, which must not reach a CI log. */
  private String fieldsAtFault(Event event) {
    if (!script.footprint().calls("has_secret")) {
      Row row = event.row();
      if (row != null) {
        return hasHiddenText(row, event) ? "--show-values shows the result" : "";
      }
      return kind == Check.Kind.ASSERT
          ? Objects.requireNonNullElse(script.fieldUses(true).firstLackIn(event.fields()), "")
          : "";
    }
    List<String> names = ValueMasker.fieldsWithSecrets(event.fields());
    return names.isEmpty()
        ? ""
        : "see the "
            + (names.size() == 1 ? "field " : "fields ")
            + Words.abridge(String.join(", ", names), LONGEST_VALUE);
  }

  /** A row's place shows its keys and numbers, but no other text. */
  private boolean hasHiddenText(Row row, Event event) {
    return script.fieldsRead().stream()
        .map(path -> path.get(0))
        .anyMatch(name -> !row.keys().contains(name) && event.fields().get(name) instanceof Text);
  }

  private static String hint(ScriptError error, Event event) {
    return error.hintAfter("; ")
        + (event.isPlainText() ? "; this line is plain text, with only line and meta.message" : "");
  }

  /** The fields that the expression reads; if it names none, the event as it would be written. */
  private String values(Event event, StageContext context) {
    // Names and neighbours tell what is secret, and the message would no longer show those.
    Selection selection = context.settings().selection();
    List<String> others = selection.leftovers().secretsKnownIn(event, null);
    Event masked = context.settings().maskers().get().mask(event, false, null, others);
    if (script.fieldsRead().isEmpty()) {
      Event shown = selection.apply(selection.excludeWithKnown(masked));
      return shown == null
          ? ""
          : Words.abridge(JsonWriter.toJson(shown.fields()), 2 * LONGEST_VALUE);
    }
    Fields rest = selection.excludeWithKnown(masked).fields();
    StringJoiner text = new StringJoiner(" ");
    for (List<String> names : script.fieldsRead()) {
      Value value = rest;
      Value before = masked.fields();
      int depth = 0;
      for (; depth < names.size() && before instanceof Fields object; depth++) {
        before = object.get(names.get(depth));
        value = value instanceof Fields kept ? kept.get(names.get(depth)) : MISSING;
      }
      String absent = before == MISSING ? MISSING.toString() : "<removed>";
      text.add(
          String.join(".", names.subList(0, depth))
              + "="
              + (value == MISSING
                  ? absent
                  : Words.abridge(JsonWriter.toJson(value), LONGEST_VALUE)));
    }
    return text.toString();
  }
}
