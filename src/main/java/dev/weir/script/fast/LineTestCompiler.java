package dev.weir.script.fast;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.LineRun;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Script;
import dev.weir.value.LineIndex;
import dev.weir.value.Num;
import dev.weir.value.Slot;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compiles the comparisons of top-level fields with literals that most filters start with. Any
 * other part of a condition answers {@code UNKNOWN}, if it is reached.
 */
public final class LineTestCompiler {
  private static final LineTest UNKNOWN = (run, line) -> LineTest.Answer.UNKNOWN;

  private final Script script;

  private LineTestCompiler(Script script) {
    this.script = script;
  }

  /** A test for one thread, or null if it could never tell. */
  public static @Nullable LineTest compile(Script script, ScriptSettings settings) {
    Node result = script.result();
    if (result == null
        || script.body().children().size() != 1
        || settings.graalOnly()
        || settings.globals().areBuiltinsTouched()) {
      return null;
    }
    LineTest test = new LineTestCompiler(script).compile(result);
    return test == UNKNOWN ? null : test;
  }

  /** The name of the top-level field that the node reads as it is, or null. */
  public static @Nullable String fieldOf(Node node, Script script) {
    List<String> path = script.analysis().pathOf(node);
    boolean isPlain =
        path != null
            && path.size() == 1
            && !path.get(0).equals("line")
            && !Members.isInherited(path.get(0));
    return isPlain && path != null ? path.get(0) : null;
  }

  private LineTest compile(Node node) {
    if (node.is(Node.Kind.BINARY, "&&") || node.is(Node.Kind.BINARY, "||")) {
      LineTest left = compile(node.child(0));
      LineTest right = compile(node.child(1));
      LineTest.Answer goesOn = LineTest.Answer.of(node.text().equals("&&"));
      return left == UNKNOWN ? UNKNOWN : new Logical(left, right, goesOn);
    }
    String field =
        node.isComparison() && node.child(1).kind() == Node.Kind.LITERAL
            ? fieldOf(node.child(0), script)
            : null;
    if (field == null) {
      return UNKNOWN;
    }
    String operator = node.text();
    Value literal = node.child(1).literal();
    if (literal instanceof Text text
        && !node.isOrdering()
        && Coercions.isPlainAscii(text.value())) {
      return new TextTest(
          new Slot(field), text, text.value().getBytes(UTF_8), operator.startsWith("="));
    }
    if (literal instanceof Num number) {
      boolean differs = operator.startsWith("!");
      return new NumberTest(
          new Slot(field),
          number.value(),
          differs || operator.startsWith("<"),
          !differs && operator.endsWith("="),
          differs || operator.startsWith(">"),
          differs);
    }
    return UNKNOWN;
  }

  private record Logical(LineTest left, LineTest right, Answer goesOn) implements LineTest {
    @Override
    public Answer test(LineRun run, int line) {
      Answer first = left.test(run, line);
      return first == goesOn ? right.test(run, line) : first;
    }
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record TextTest(Slot field, Text literal, byte[] wanted, boolean ifEqual)
      implements LineTest {
    @Override
    public Answer test(LineRun run, int line) {
      LineIndex lines = run.lines();
      int slot = field.in(lines.shape(line));
      if (slot < 0) {
        return Answer.of(!ifEqual);
      }
      if (!lines.isJson()) {
        return lines.value(line, slot) instanceof Text text
            ? Answer.of(text.equals(literal) == ifEqual)
            : Answer.UNKNOWN;
      }
      byte[] bytes = lines.bytes();
      int from = lines.valueStart(line, slot);
      int length = lines.valueEnd(line, slot) - from - 2;
      if (bytes[from] != '"') {
        return Answer.UNKNOWN;
      }
      // An escape may spell any character, and only makes the text longer.
      for (int i = 0; length >= wanted.length && i < wanted.length; i++) {
        if (bytes[from + 1 + i] == '\\') {
          return Answer.UNKNOWN;
        }
        if (bytes[from + 1 + i] != wanted[i]) {
          return Answer.of(!ifEqual);
        }
      }
      return Answer.of((length == wanted.length) == ifEqual);
    }
  }

  private record NumberTest(
      Slot field,
      double limit,
      boolean ifBelow,
      boolean ifEqual,
      boolean ifAbove,
      boolean ifMissing)
      implements LineTest {
    @Override
    public Answer test(LineRun run, int line) {
      int slot = field.in(run.lines().shape(line));
      double number = run.lines().number(line, slot);
      if (Double.isNaN(number)) {
        Value value = run.lines().value(line, slot);
        if (!(value instanceof Num other)) {
          return value == MISSING ? Answer.of(ifMissing) : Answer.UNKNOWN;
        }
        number = other.value();
      }
      if (number == limit) {
        return Answer.of(ifEqual);
      }
      return Answer.of(number < limit ? ifBelow : ifAbove);
    }
  }
}
