package dev.weir.stage;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.FieldNames;
import dev.weir.event.Form;
import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.json.JsonWriter;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.LiteralTest;
import dev.weir.value.FieldPath;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Stands ahead of a script that a check depends on. It fails the run if the script compares a field
 * with a literal that never matched, though the same value came in another letter case or type.
 */
final class LiteralWatchStage implements WatchStage {
  private final List<LiteralTest> tests;
  private final boolean isExpectation;

  /**
   * @param tests those of one script
   * @param isExpectation whether one match is all that the script needs
   */
  LiteralWatchStage(List<LiteralTest> tests, boolean isExpectation) {
    this.isExpectation = isExpectation;
    this.tests = tests;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    List<LiteralTest> unmatched = new ArrayList<>(tests);
    Map<LiteralTest, String> nearMisses = new LinkedHashMap<>();
    Map<LiteralTest, String> answers = new LinkedHashMap<>();
    Set<LiteralTest> freeText = new HashSet<>();
    Map<LiteralTest, String> withMore = new LinkedHashMap<>();
    // These fail the run though the literal has matched other events.
    Map<LiteralTest, String> missedBeside = new LinkedHashMap<>();
    List<LiteralTest> texts =
        tests.stream().filter(test -> test.literal() instanceof Text).toList();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        for (LiteralTest test : texts) {
          for (Value value : FieldUse.valuesAt(test.path(), event.fields())) {
            if (test.isInAnotherCase(value) && !isMatchedByAnother(test, value)) {
              missedBeside.computeIfAbsent(test, same -> describeBothCases(test, value, event));
            } else if (value instanceof Items && test.resembles(value)) {
              missedBeside.computeIfAbsent(test, same -> describeInArray(test, event));

            } else if (!isExpectation
                && test.isListedIn(value)
                && !isMatchedByAnother(test, value)) {
              missedBeside.computeIfAbsent(test, same -> describeInList(test, event));
            } else if (!isExpectation && test.isPathWithQuery(value)) {
              withMore.computeIfAbsent(
                  test,
                  same ->
                      describeMore(
                          test, "a query", value.toString().contains("?") ? "?" : ";", event));
            } else if (!isExpectation && test.isPathWithMore(value)) {
              withMore.computeIfAbsent(test, same -> describeSlash(test, event));
            } else if (test.hasFurtherLines(value)) {
              (isExpectation ? withMore : missedBeside)
                  .computeIfAbsent(test, same -> describeMore(test, "further lines", "\\n", event));
            }
          }
        }
        for (Iterator<LiteralTest> each = unmatched.iterator(); each.hasNext(); ) {
          LiteralTest test = each.next();
          for (Value value : FieldUse.valuesAt(test.path(), event.fields())) {
            if (test.matches(value)) {
              each.remove();
              break;
            }
            if (test.showsFreeText(value)) {
              freeText.add(test);
            }
            if (test.isAnsweredBy(value)
                && !answers.containsKey(test)
                && !isComparedWithText(test)) {
              answers.put(test, describe(test, value, event));
            }
            if ((test.resembles(value)
                    || spellsItsLevel(test, value, event)
                    || isLeftOut(test, value, event)
                    || isInTwin(test, event)
                    || isInPlainError(test, value, event))
                && !nearMisses.containsKey(test)
                && !isMatchedByAnother(test, value)) {
              nearMisses.put(test, describe(test, value, event));
            }
          }
        }
        next.accept(event);
      }

      @Override
      public void end() {
        // Among other words, "no" is no answer, but perhaps the code for Norway.
        answers.keySet().removeAll(freeText);
        answers.forEach(nearMisses::putIfAbsent);
        nearMisses.keySet().retainAll(unmatched);
        nearMisses.values().forEach(context.checks()::failUnsound);
        missedBeside.keySet().removeAll(unmatched);
        missedBeside.values().forEach(context.checks()::failUnsound);
        withMore.keySet().removeAll(unmatched);
        // Where such a request has failed the run, the failure has its own advice.
        if (!context.reports().hasSkipped()) {
          withMore.values().forEach(context.reports()::say);
        }
        next.end();
      }
    };
  }

  /** Whether the literal names the event's level, which it has as 50, ERR or by another name. */
  private boolean spellsItsLevel(LiteralTest test, Value value, Event event) {
    Level named = test.literal() instanceof Text word ? Level.named(word.value()) : null;
    if (named == null || named != event.level()) {
      return false;
    }
    String field = FieldUse.spell(test.path());
    FieldPath own = event.levelField();
    if (value != MISSING && own != null && own.text().equals(field)) {
      return true;
    }
    // Monolog has a number under "level", and the word under another name.
    return (value == MISSING || value.isNumber())
        && Roles.COMMON.levelNames().contains(FieldNames.fold(field))
        && !isCaught(event);
  }

  /** Whether the literal is what a text format writes for no value, and so gives no field for. */
  private static boolean isLeftOut(LiteralTest test, Value value, Event event) {
    return value == MISSING
        && test.isPlaceholder()
        && event.form() == Form.PARSED
        && List.of(event.line().split("[ \t\"]", -1)).contains(test.literal().toString());
  }

  /**
   * Whether an error came as plain text that has the literal as a word. A program that logs JSON
   * may still print its worst failures so, as {@code go test -json} does with {@code FAIL}.
   */
  private static boolean isInPlainError(LiteralTest test, Value value, Event event) {
    boolean isFreeText = event.isPlainText() || event.hasTextMessage();
    Level level = value == MISSING && isFreeText ? event.level() : null;
    return level != null && level.compareTo(Level.ERROR) >= 0 && test.isWordIn(event.line());
  }

  /** Whether the literal is in the field that weir renamed because the log had taken its name. */
  private static boolean isInTwin(LiteralTest test, Event event) {
    Shape shape = event.fields().shape();
    if (!shape.hasTwins() || test.path().size() > 1) {
      return false;
    }
    String name = test.path().get(0);
    int slot = shape.slotOf("_" + name);
    return slot >= 0
        && shape.originalName(slot).equals(name)
        && test.matches(event.fields().value(slot));
  }

  private boolean isCaught(Event event) {
    return tests.stream()
        .anyMatch(
            test ->
                FieldUse.valuesAt(test.path(), event.fields()).stream().anyMatch(test::matches));
  }

  private boolean isMatchedByAnother(LiteralTest test, Value value) {
    return tests.stream()
        .anyMatch(other -> other.path().equals(test.path()) && other.matches(value));
  }

  private boolean isComparedWithText(LiteralTest test) {
    return tests.stream()
        .anyMatch(other -> other.path().equals(test.path()) && other.literal() instanceof Text);
  }

  private static String describeBothCases(LiteralTest test, Value value, Event event) {
    boolean hasBlanks = !value.toString().strip().equals(value.toString());
    return "%s also came as \"%s\" %s (%s), which is not equal; compare its %s, or name both spellings"
        .formatted(
            FieldUse.spell(test.path()),
            test.literal(),
            hasBlanks ? "with blanks around it" : "in another letter case",
            event.place(),
            hasBlanks ? "trim()" : "toLowerCase()");
  }

  private static String describeInArray(LiteralTest test, Event event) {
    return "%1$s also came as \"%2$s\" in an array (%3$s), which is not equal; write [%1$s].flat().includes(…)"
        .formatted(FieldUse.spell(test.path()), test.literal(), event.place());
  }

  private static String describeInList(LiteralTest test, Event event) {
    return "%s also came as \"%s\" in a list (%s), which is not equal; write %s"
        .formatted(FieldUse.spell(test.path()), test.literal(), event.place(), searchOfList(test));
  }

  private static String searchOfList(LiteralTest test) {
    return "String(%s ?? \"\").split(/[,: ]+/).includes(\"%s\")"
        .formatted(FieldUse.spell(test.path()), test.literal());
  }

  private static String describeSlash(LiteralTest test, Event event) {
    return "%s also came as \"%s/\" (%s), which is not equal; to take those in, compare with both"
        .formatted(FieldUse.spell(test.path()), test.literal(), event.place());
  }

  private static String describeMore(LiteralTest test, String more, String sign, Event event) {
    String field = FieldUse.spell(test.path());
    return "%s also came as \"%s\" with %s (%s), which is not equal; to take those in, compare %s.split(\"%s\")[0]"
        .formatted(field, test.literal(), more, event.place(), field, sign);
  }

  private String describe(LiteralTest test, Value value, Event event) {
    String field = FieldUse.spell(test.path());
    FieldPath levelField = event.levelField();
    String advice;
    if (isInTwin(test, event)) {
      return "%1$s was never %2$s, but _%1$s was, which weir named so since %1$s was taken (%3$s); compare (e._%1$s ?? %1$s)"
          .formatted(field, JsonWriter.toJson(test.literal()), event.place());
    }
    if (isInPlainError(test, value, event) && field.equals("msg")) {
      return "msg was never %s, but an error has that in a message that is not called msg (%s); test meta.message"
          .formatted(JsonWriter.toJson(test.literal()), event.place());
    }
    if (isInPlainError(test, value, event) && !spellsItsLevel(test, value, event)) {
      return "%s was never %s, but an error in plain text has that word (%s); a test of the field does not see it, so look at that line, and drop it with -v if it is expected"
          .formatted(field, JsonWriter.toJson(test.literal()), event.place());
    }
    if (test.kind() == LiteralTest.Kind.TRUTH && value instanceof Text) {
      return "%s came as text that means false, and JavaScript takes any text for true (%s); compare it with that text"
          .formatted(field, event.place());
    }
    if (value == MISSING && test.isPlaceholder()) {
      advice = "its format gives no field for that, so test " + field + " == null";
    } else if (value == MISSING
        || spellsItsLevel(test, value, event)
        || (levelField != null && levelField.text().equals(field))) {
      advice = "test levels as in is_level(\"error+\")";
    } else if (value instanceof Items) {
      advice = "it was in an array, so write [" + field + "].flat().includes(…)";
    } else if (test.hasFurtherLines(value)) {
      advice = "further lines were joined to it, so compare " + field + ".split(\"\\n\")[0]";
    } else if (test.hasRemark(value)) {
      return "%s was never %s, but came with more text after it (%s); test with startsWith()"
          .formatted(field, JsonWriter.toJson(test.literal()), event.place());
    } else if (test.isListedIn(value)) {
      advice = "it was in a list, so write " + searchOfList(test);
    } else if (test.isOtherFailure(value)) {
      return "%s was never %s, but had another word for a bad end (%s); test for both, or assert the values that mean success"
          .formatted(field, JsonWriter.toJson(test.literal()), event.place());
    } else if (test.isPathWithQuery(value)) {
      advice = "it had a query, so compare " + field + ".split(\"?\")[0]";
    } else if (value.isNumber() && test.literal() instanceof Text) {
      advice = "it was read as a number, so compare with ==";
    } else {
      advice =
          difference(test, value).endsWith("case")
              ? "compare its toLowerCase(), or spell it as the log does"
              : "write it as the log does";
    }
    return field
        + " was never "
        + JsonWriter.toJson(test.literal())
        + ", but came "
        + difference(test, value)
        + " ("
        + event.place()
        + "); "
        + advice;
  }

  private static String difference(LiteralTest test, Value value) {
    if (value == MISSING) {
      return test.isPlaceholder() ? "as absent" : "under another name";
    }
    boolean hasMore =
        value instanceof Text text
            && text.value().length() > test.literal().toString().length()
            && (test.literal() instanceof Text || text.value().contains(" "));
    boolean hasOtherSigns =
        value instanceof Text
            && test.literal() instanceof Text
            && !value.toString().equalsIgnoreCase(test.literal().toString());
    if (hasMore || hasOtherSigns || !test.resembles(value)) {
      return "in another spelling";
    }
    return value.getClass() == test.literal().getClass()
        ? "in another letter case"
        : "as another type";
  }
}
