package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Form;
import dev.weir.function.Call;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.redact.CutValues;
import dev.weir.redact.Leftovers;
import dev.weir.redact.SensitiveNames;
import dev.weir.script.Scripting;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.syntax.FieldEdits;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.value.Fields;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * {@code --exec}. An event whose script did not finish is withheld, since it may be half redacted.
 */
final class ExecStage implements StageSpec {
  private static final Flag EXEC =
      new Flag(
          Flag.Section.STAGES, "-e --exec", "SCRIPT", "Run JavaScript on each event, which is e.");
  private static final Flag EXEC_FILE =
      new Flag(
          Flag.Section.STAGES, "-E --exec-file", "FILE", "The same, with the script in a file.");

  static final StageType TYPE = new StageType(List.of(EXEC, EXEC_FILE), List.of(), ExecStage::new);

  private final Script script;
  private final PlanContext plan;
  private final TroubleKind errors;
  private final boolean finishesBeforeExit;
  private @Nullable Boolean mayHide;

  private ExecStage(Option option, PlanContext plan) {
    ScriptText text = option.flag() == EXEC ? option.script() : option.scriptFile(plan.folder());
    this.script = Script.parse(Purpose.EXEC, text, plan.globals());
    this.plan = plan;
    this.errors = Scripting.errorsOf(script, "event", ", withheld from the output");
    this.finishesBeforeExit = script.exitsOnlyAtItsEnd();
  }

  /**
   * Whether the script may take away a sensitive value. Only then is each event compared before and
   * after.
   */
  private synchronized boolean mayHide() {
    // This is worked out on first use, because it needs all of the command's scripts parsed.
    if (mayHide == null) {
      FieldEdits edits = script.fieldUses(false).edits();
      mayHide =
          script.footprint().hashes()
              || edits.rewritten().stream()
                  .map(FieldUse::spell)
                  .anyMatch(SensitiveNames::mayHideIfErased)
              || script
                  .footprint()
                  .mayTakeAway(
                      SensitiveNames::mayHideIfErased, SensitiveNames::mayHideIfOverwritten);
    }
    return mayHide;
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.EDITS_FIELDS, Trait.CENSORS)
        .withIf(script.footprint().mayRedact(), Trait.REDACTS)
        .withIf(script.footprint().mayRedact() && mayHide(), Trait.HIDES_VALUES)
        .running(script, plan);
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    Trouble thrown = context.reports().of(errors);
    boolean mayRemove = script.footprint().mayRedact();
    Leftovers leftovers = context.settings().selection().leftovers();
    boolean hides = mayRemove && leftovers.isActive() && mayHide();

    Predicate<String> countsIfLeftOut = hides ? countingIfLeftOut(script) : name -> false;
    Executor inOrder = context.settings().remembersValues() ? context.inOrder() : null;
    Trouble hidden = context.reports().of(Leftovers.HIDDEN);

    return new ScriptStage(script, context, next) {
      @Override
      boolean handle(Event event, Call call) {
        event.rememberLevel();
        Fields fields = event.fields();
        boolean mayCutWords = mayRemove && event.form() == Form.PARSED;
        Fields before = hides || mayCutWords ? fields.copy() : null;
        try {
          run(call);
        } catch (ScriptError e) {
          count(thrown, event, e);
          return false;
        }
        if (before != null && mayCutWords) {
          CutValues.removeRemains(event, before, event.fields());
        }
        if (before != null && hides) {
          Fields compared = comparedWith(event, fields, before, countsIfLeftOut);
          leftovers.hideAfterScript(event, compared, inOrder, name -> hidden.add(event, name));
        }
        return !call.hasSkipped() && (!call.hasExited() || finishesBeforeExit);
      }
    };
  }

  /**
   * The part of an event's earlier fields in which a loss counts as hiding. As with -k, what a new
   * object of chosen fields lacks is not hidden.
   *
   * @param given the object that the script got as {@code e}
   * @param before a copy of that object from before the script ran
   * @param countsIfLeftOut see {@link #countingIfLeftOut}
   */
  @SuppressWarnings("ReferenceEquality") // Another object means that the script replaced e.
  static Fields comparedWith(
      Event edited, Fields given, Fields before, Predicate<String> countsIfLeftOut) {
    if (edited.fields() == given) {
      return before;
    }
    Fields shared = before.shallowCopy();
    before.names().stream()
        .filter(name -> !edited.fields().has(name) && !countsIfLeftOut.test(name))
        .forEach(shared::remove);
    return shared;
  }

  /**
   * Tells the fields that are hidden all the same if a new object lacks them: those that the script
   * hashes, or any if it makes the object by leaving fields out.
   */
  static Predicate<String> countingIfLeftOut(Script script) {
    List<String> hashed =
        script.fieldUses(false).onlyHashed().stream().map(path -> path.get(0)).toList();
    return script.footprint().takesRest() ? name -> true : hashed::contains;
  }
}
