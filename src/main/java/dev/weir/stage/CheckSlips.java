package dev.weir.stage;

import static dev.weir.value.Nothing.NULL;

import dev.weir.check.Check;
import dev.weir.event.Event;
import dev.weir.redact.Sensitive;
import dev.weir.redact.ValueMasker;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.FieldPath;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the events that meet a check's condition in JavaScript, though they break its rule. */
public final class CheckSlips {
  private static final Num ZERO = new Num(0);

  /** What the exports of databases, and the usual languages, write for null. */
  private static final Set<String> NULLS =
      Set.of("", "\\N", "NULL", "null", "<nil>", "nil", "None", "#N/A", "undefined");

  /** Two fields with such names are compared as amounts even by {@code ==}. */
  private static final Pattern AMOUNT_NAME =
      Pattern.compile("(?i)rows|count|total|bytes|records|amount|sum|read|written|loaded");

  private static final Pattern EXIT_CODE =
      Pattern.compile("(?i)(?:exit|return)_?(?:code|status)|rc");

  private record Ratio(FieldPath part, FieldPath whole) {}

  private final Script script;
  private final List<FieldPath> required = new ArrayList<>();
  private final List<Ratio> ratiosWithFloor = new ArrayList<>();

  /** Those that must be truthy, which an empty array is too. */
  private final List<FieldPath> truthy = new ArrayList<>();

  /** The pairs of fields that must differ. */
  private final List<List<FieldPath>> unequal = new ArrayList<>();

  /** The pairs of amounts of which one must reach the other. */
  private final List<List<FieldPath>> amounts = new ArrayList<>();

  /** The exit statuses that are forbidden only above 0. */
  private final List<FieldPath> exitCodes = new ArrayList<>();

  /** Whether any secret in the event fails the check. */
  private boolean seeksSecrets;

  CheckSlips(Script script, Check.Kind kind) {
    this.script = script;
    Node test = script.result();
    if (test != null && kind != Check.Kind.EXPECT) {
      read(test, kind == Check.Kind.FORBID);
      // In files && files.length < 9, the script itself goes on to say what the array must hold.
      truthy.removeIf(
          field ->
              script.fieldUses(true).all().stream()
                  .anyMatch(use -> use.toString().startsWith(field.text())));
    }
  }

  boolean mayFindAny() {
    return seeksSecrets
        || !Stream.of(required, truthy, unequal, amounts, exitCodes, ratiosWithFloor)
            .allMatch(List::isEmpty);
  }

  boolean hasRatio() {
    return !ratiosWithFloor.isEmpty();
  }

  /** Why the event fails after all, or null. */
  @Nullable String in(Event event) {
    if (seeksSecrets && hidesSecret(event)) {
      return "a name comes twice in it, and the earlier value is a secret";
    }
    for (FieldPath field : required) {
      if (event.get(field) instanceof Text text
          && NULLS.contains(text.value())
          && (event.hasNamesOfItsOwn() || event.hasTextMessage())) {
        return field.text()
            + " is "
            + (text.isTruthy() ? "the text " + text.value() : "empty")
            + ", which stands for null in "
            + event.format()
            + "; only if that is harmless, test "
            + field.text()
            + " !== undefined instead";
      }
    }
    for (FieldPath field : truthy) {
      if (event.get(field) instanceof Items items && items.size() == 0) {
        return "%1$s is an empty array; if that is fine, test %1$s != null".formatted(field.text());
      }
    }
    for (List<FieldPath> pair : unequal) {
      if (event.get(pair.get(0)) instanceof Text one
          && event.get(pair.get(1)) instanceof Text other
          && one.value().strip().equalsIgnoreCase(other.value().strip())) {
        return "%s and %s differ only in letter case or blanks; if that is enough, compare them with !== or ==="
            .formatted(pair.get(0).text(), pair.get(1).text());
      }
    }
    for (List<FieldPath> pair : amounts) {
      if (isBlank(event.get(pair.get(0))) && isBlank(event.get(pair.get(1)))) {
        return "neither %s nor %s has a value".formatted(pair.get(0).text(), pair.get(1).text());
      }
      for (FieldPath side : pair) {
        if (isBlank(event.get(side)) && AMOUNT_NAME.matcher(side.text()).find()) {
          return side.text() + " has no value; if that is fine, filter such events out";
        }
      }
    }
    for (FieldPath code : exitCodes) {
      if (event.get(code) instanceof Num number && number.value() < 0) {
        return code.text()
            + " is negative, as for a process that a signal ended; compare it with != 0";
      }
    }
    for (Ratio ratio : ratiosWithFloor) {
      // Their ratio is NaN, and so below no limit, though nothing has succeeded.
      if (event.row() == null
          && ZERO.equals(event.get(ratio.part))
          && ZERO.equals(event.get(ratio.whole))) {
        return "the ratio is 0 / 0; if that is fine, test first that its divisor is over 0";
      }
    }
    return null;
  }

  private static boolean hidesSecret(Event event) {
    return event.fields().hidesValues()
        && ValueMasker.holdsAny(List.of(Sensitive.SECRET), new Text(event.line()));
  }

  private static boolean isBlank(Value value) {
    return value == NULL
        || (value instanceof Text text
            && (NULLS.contains(text.value()) || text.value().matches("(?i)n/a|-")));
  }

  private void readAmounts(Node test, boolean isForbidden) {
    boolean allowsEqual =
        test.isComparison()
            && (test.text().endsWith("=") && !test.text().startsWith("!")) != isForbidden;
    FieldPath one = allowsEqual ? script.fieldOf(test.child(0)) : null;
    FieldPath other = allowsEqual ? script.fieldOf(test.child(1)) : null;
    if (one != null
        && other != null
        && (test.isOrdering() || AMOUNT_NAME.matcher(one.text()).find())) {
      amounts.add(List.of(one, other));
    }
  }

  private boolean isPresenceTest(Node test) {
    return script.fieldOf(test) != null
        || (test.is(Node.Kind.BINARY, "!=") && test.child(1).isNothing());
  }

  private void readPair(Node comparison) {
    FieldPath one = script.fieldOf(comparison.child(0));
    FieldPath other = script.fieldOf(comparison.child(1));
    if (one != null && other != null) {
      unequal.add(List.of(one, other));
    }
  }

  private void readExitCode(Node forbidden) {
    FieldPath field =
        forbidden.is(Node.Kind.BINARY, ">") && ZERO.equals(forbidden.child(1).literal())
            ? script.fieldOf(forbidden.child(0))
            : null;
    if (field != null && EXIT_CODE.matcher(field.text()).matches()) {
      exitCodes.add(field);
    }
  }

  private static boolean searchesEventForSecret(Node test) {
    return test.isCallOf("has_secret")
        && test.arguments().size() == 1
        && test.child(1).is(Node.Kind.FREE, "e");
  }

  /** Reads the parts of the condition that can each fail the check alone. */
  private void read(Node test, boolean isForbidden) {
    readAmounts(test, isForbidden);
    if (isForbidden) {
      readExitCode(test);
    }
    seeksSecrets |=
        isForbidden
            ? searchesEventForSecret(test)
            : test.is(Node.Kind.UNARY, "!") && searchesEventForSecret(test.child(0));
    if (test.is(Node.Kind.BINARY, isForbidden ? "||" : "&&")) {
      test.children().forEach(part -> read(part, isForbidden));
    } else if (test.is(Node.Kind.BINARY, isForbidden ? "==" : "!=") && test.child(1).isNothing()) {
      FieldPath field = script.fieldOf(test.child(0));
      if (field != null) {
        required.add(field);
      }
    } else if (test.is(Node.Kind.BINARY, isForbidden ? "==" : "!=")) {
      readPair(test);
    } else if (isForbidden
        && test.is(Node.Kind.BINARY, "&&")
        && isPresenceTest(test.child(0))
        && test.child(1).is(Node.Kind.BINARY, "==")) {
      readPair(test.child(1));
    } else if (!isForbidden && script.fieldOf(test) != null) {
      required.add(script.fieldOf(test));
      truthy.add(script.fieldOf(test));
    } else if (isForbidden && test.is(Node.Kind.UNARY, "!")) {
      read(test.child(0), false);
    } else if (!isForbidden && test.is(Node.Kind.UNARY, "!") && test.child(0).isOrdering()) {
      read(test.child(0), true);
    } else if (isForbidden
        && (test.is(Node.Kind.BINARY, "<") || test.is(Node.Kind.BINARY, "<="))
        && test.child(0).is(Node.Kind.BINARY, "/")) {
      FieldPath part = script.fieldOf(test.child(0).child(0));
      FieldPath whole = script.fieldOf(test.child(0).child(1));
      if (part != null && whole != null) {
        ratiosWithFloor.add(new Ratio(part, whole));
      }
    }
  }
}
