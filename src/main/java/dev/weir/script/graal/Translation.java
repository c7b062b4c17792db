package dev.weir.script.graal;

import dev.weir.json.JsonWriter;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.text.Bytes;
import dev.weir.value.FieldPath;
import dev.weir.value.Num;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * A script rewritten as the strict JavaScript that GraalJS runs. It maps positions in that code
 * back to the user's text.
 */
final class Translation {
  private static final String STRICT = "\"use strict\"; ";

  /**
   * A script runs with {@code e} set. The old {@code e} is restored because calls nest: emit() runs
   * the later stages before this script returns.
   */
  private static final String FUNCTION_START =
      "(function ($weirEvent) { "
          + STRICT
          + "const $weirOuter = globalThis.e; globalThis.e = $weirEvent; try { ";

  private static final String FUNCTION_END = "} finally { globalThis.e = $weirOuter; } })";
  private static final String EXEC_END =
      "} finally { if (globalThis.e !== $weirEvent) $weir.replaced(globalThis.e); globalThis.e = $weirOuter; } })";

  /** The prelude's function for each operator that treats times or empty fields in weir's way. */
  private static final Map<String, String> OPERATORS =
      Map.of(
          "<", "lt", "<=", "le", ">", "gt", ">=", "ge", "==", "eq", "!=", "ne", "===", "same",
          "!==", "notSame", "+", "add");

  /** The same for arithmetic, which differs only in reporting text that is no number. */
  private static final Map<String, String> ARITHMETIC =
      Map.of("+", "sum", "-", "sub", "*", "mul", "/", "div", "%", "mod");

  /** The order of edits that stand at one position. */
  private enum Layer {
    CLOSING,
    RETURN,
    OPENING,
    NAME
  }

  /** Puts {@code text} in the place of the source from {@code start} to {@code end}. */
  private record Edit(int start, int end, Layer layer, String text) {}

  private final StringBuilder code = new StringBuilder();

  /** Maps the start of each copied piece in the code to its start in the source. */
  private final NavigableMap<Integer, Integer> copies = new TreeMap<>();

  private final List<Edit> edits = new ArrayList<>();

  /**
   * @param watchesNumbers whether text that is used as a number and is none must be reported
   */
  Translation(Script script, boolean watchesNumbers) {
    collectEdits(script, watchesNumbers);
    edits.sort(Comparator.comparingInt(Edit::start).thenComparing(Edit::layer));
    String text = script.source().text();
    boolean whole = script.purpose() != Purpose.VALUE;
    boolean global = script.purpose() == Purpose.SETUP;
    int at = whole ? 0 : script.body().start();
    if (global) {
      code.append(STRICT);
    } else {
      code.append(FUNCTION_START).append(whole ? "" : "return (");
    }
    for (Edit edit : edits) {
      copy(text, at, edit.start);
      code.append(edit.text);
      at = edit.end;
    }
    copy(text, at, whole ? text.length() : script.body().end());
    if (!global) {
      code.append(whole ? "\n" : "\n)")
          .append(script.purpose() == Purpose.EXEC ? EXEC_END : FUNCTION_END);
    }
  }

  String code() {
    return code.toString();
  }

  /** Maps a position in the code to the source. Inserted text maps to the source text after it. */
  int sourcePosition(int codePosition) {
    Map.Entry<Integer, Integer> before = copies.floorEntry(codePosition);
    Map.Entry<Integer, Integer> after = copies.higherEntry(codePosition);
    int position =
        before == null ? Integer.MAX_VALUE : before.getValue() + codePosition - before.getKey();
    return after == null ? position : Math.min(position, after.getValue());
  }

  private void collectEdits(Script script, boolean watchesNumbers) {
    for (Node name : script.analysis().bareNames) {
      if (name.has(Node.Flag.STANDS_IN)) {
        edits.add(new Edit(name.start(), name.end(), Layer.NAME, "$weir.e." + name.text()));
      } else {
        boolean shorthand = script.analysis().shorthandStarts.contains(name.start());
        insert(name.start(), Layer.NAME, (shorthand ? name.text() + ": " : "") + ownerPrefix(name));
      }
    }
    for (Node call : script.analysis().assertions) {
      insert(
          call.child(0).end(),
          Layer.NAME,
          ".at(" + JsonWriter.toJson(new Text(script.sourceOf(call))) + ")");
    }
    if (script.purpose() == Purpose.FILTER && script.result() != null) {
      List<Node> statements = script.body().children();
      insert(statements.get(statements.size() - 1).start(), Layer.RETURN, ";return ");
    }
    // One walk, so that of two calls that open at one place, the outer comes first.
    script
        .body()
        .walk(
            node -> {
              if (watchesNumbers ? !rewriteArithmetic(node, script) : !excludesEmpty(node)) {
                rewriteOperator(node, script);
              }
              rewriteDelete(node, script);
            });
    script.body().walk(node -> rewriteLookup(node, script));
    script.body().walk(node -> rewriteTextRead(node, script));
    script.body().walk(this::rewritePassedFunction);
  }

  /** Deleting from an event's array differs from GraalJS's way; the prelude says how. */
  private void rewriteDelete(Node node, Script script) {
    if (!node.is(Node.Kind.UNARY, "delete") || !mayDeleteFromArray(node.child(0), script)) {
      return;
    }
    Node owner = node.child(0).child(0);
    insert(owner.start(), Layer.OPENING, " $weir.deletable(");
    insert(owner.end(), Layer.CLOSING, owner.has(Node.Flag.IN_OPTIONAL_CHAIN) ? " ?? {})" : ")");
  }

  /** The rewriting slows a delete down, so it spares the common {@code delete x.name}. */
  private static boolean mayDeleteFromArray(Node target, Script script) {
    return target.kind() == Node.Kind.INDEX
        || (target.kind() == Node.Kind.MEMBER
            && (target.child(0).isAccess() || script.analysis().isBareName(target.child(0))));
  }

  /** JavaScript would also give the function the item's index and the whole array. */
  private void rewritePassedFunction(Node node) {
    if (node.has(Node.Flag.PASSED_BY_NAME)) {
      insert(node.start(), Layer.OPENING, "$item => ");
      insert(node.end(), Layer.CLOSING, "($item)");
    }
  }

  /** Gives whether the node is arithmetic. */
  private boolean rewriteArithmetic(Node node, Script script) {
    boolean computes =
        node.text().equals("+") ? node.isSumOfUnknowns() : ARITHMETIC.containsKey(node.text());
    if (node.kind() == Node.Kind.BINARY && computes) {
      String function = (node.relatesUnknowns() ? "relation." : "") + ARITHMETIC.get(node.text());
      insert(node.operandsStart(), Layer.OPENING, " $weir." + function + "(");
      replaceOperator(node, ",");
    } else if (node.is(Node.Kind.UNARY, "+") || node.is(Node.Kind.UNARY, "-")) {
      insert(node.child(0).start(), Layer.OPENING, "$weir.operand(");
      insert(node.child(0).end(), Layer.CLOSING, ")");
    } else if (node.kind() == Node.Kind.CALL && readsNumbers(node, script)) {
      insert(node.child(0).root().start(), Layer.NAME, "$weir.");
    } else {
      return false;
    }
    return true;
  }

  private static boolean readsNumbers(Node call, Script script) {
    Node callee = call.child(0);
    return (callee.kind() == Node.Kind.MEMBER && callee.child(0).is(Node.Kind.FREE, "Math"))
        || call.isCallOf("isNaN")
        || call.isCallOf("isFinite")
        || call.isCallOf("parseInt")
        || call.isCallOf("parseFloat")
        || (call.isCallOf("Number")
            && call.arguments().size() == 1
            && !isConstructed(call, script));
  }

  /** JavaScript would drop the spelling of a number in {@code table[field]}. */
  private void rewriteLookup(Node node, Script script) {
    if (node.kind() != Node.Kind.INDEX || !script.isLookup(node.child(0))) {
      return;
    }
    Node key = node.child(1);
    List<String> path = script.analysis().pathOf(key);
    if (path != null) {
      String field = JsonWriter.toJson(new Text(String.join(".", path)));
      insert(key.start(), Layer.OPENING, "$weir.key(" + node.child(0).text() + "," + field + ",");
      insert(key.end(), Layer.CLOSING, ")");
    }
  }

  private void rewriteTextRead(Node node, Script script) {
    FieldPath field = script.textReads().fieldAt(node);
    if (field != null) {
      insert(
          node.start(),
          Layer.OPENING,
          " $weir.written(" + JsonWriter.toJson(new Text(field.text())) + ",");
      insert(node.end(), Layer.CLOSING, ")");
    }
  }

  /**
   * JavaScript's operators cannot be overloaded, so {@code a < b} becomes {@code $weir.lt(a, b)}.
   */
  private void rewriteOperator(Node node, Script script) {
    if (node.kind() == Node.Kind.BINARY
        && OPERATORS.containsKey(node.text())
        && isWritten(node, script)
        && mayDiffer(node)) {
      insert(node.operandsStart(), Layer.OPENING, " $weir." + OPERATORS.get(node.text()) + "(");
      replaceOperator(node, ",");
    } else if (node.is(Node.Kind.ASSIGNMENT, "+=")
        && mayDiffer(node)
        && isPlainTarget(node.child(0), script)) {
      String target = script.source().text().substring(node.operandsStart(), node.operatorStart());
      replaceOperator(node, "= $weir.add(" + target + ",");
    }
  }

  private static boolean isConstructed(Node call, Script script) {
    return script
        .source()
        .text()
        .substring(0, call.child(0).start())
        .matches("(?s).*\\bnew[\\s(]*");
  }

  /** As in {@code x > 5}, where JavaScript takes an empty field for zero and so gives false too. */
  private static boolean excludesEmpty(Node node) {
    if (!node.isOrdering()
        || node.child(1).kind() != Node.Kind.LITERAL
        || !(node.child(1).literal() instanceof Num limit)) {
      return false;
    }
    return (node.text().equals(">") && limit.value() >= 0)
        || (node.text().equals(">=") && limit.value() > 0);
  }

  /** False for the test for {@code undefined} that the parser makes up for a default parameter. */
  private static boolean isWritten(Node operation, Script script) {
    return script.source().text().startsWith(operation.text(), operation.operatorStart());
  }

  private void replaceOperator(Node operation, String text) {
    int start = operation.operatorStart();
    edits.add(new Edit(start, start + operation.text().length(), Layer.NAME, text));
    insert(operation.operandsEnd(), Layer.CLOSING, ")");
  }

  /**
   * False where a literal shows that JavaScript's own operator, which is quicker, does the same.
   */
  private static boolean mayDiffer(Node operation) {
    for (Node operand : operation.children()) {
      boolean isText = operand.kind() == Node.Kind.LITERAL && operand.literal() instanceof Text;
      if (operation.text().startsWith("+")) {
        if (isText || operand.kind() == Node.Kind.TEMPLATE) {
          return false;
        }
      } else if (!operation.isOrdering() && operand.kind() == Node.Kind.LITERAL) {
        boolean isLoose = operation.text().length() == 2;
        boolean maySpellTime =
            isText && operand.literal().toString().chars().anyMatch(Bytes::isDigit);
        boolean isZeroOrEmpty =
            (isText || operand.literal().isNumber()) && !operand.literal().isTruthy();
        return isLoose && (maySpellTime || isZeroOrEmpty);
      }
    }
    return true;
  }

  /** Whether the target can be written a second time as it stands, and reading it does nothing. */
  private static boolean isPlainTarget(Node target, Script script) {
    if (target.kind() == Node.Kind.MEMBER) {
      return isPlainTarget(target.child(0), script);
    }
    return (target.kind() == Node.Kind.LOCAL || target.kind() == Node.Kind.FREE)
        && !script.analysis().isBareName(target);
  }

  private static String ownerPrefix(Node bareName) {
    if (bareName.text().equals("line")) {
      return "$weir.";
    }
    return bareName.has(Node.Flag.E_IS_SHADOWED) ? "$weir.e." : "e.";
  }

  private void insert(int position, Layer layer, String text) {
    edits.add(new Edit(position, position, layer, text));
  }

  private void copy(String text, int from, int to) {
    copies.put(code.length(), from);
    code.append(text, from, to);
  }
}
