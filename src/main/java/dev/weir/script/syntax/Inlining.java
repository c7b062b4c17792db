package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Words;
import dev.weir.value.Items;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes out the calls of helper functions that are one condition or default, such as {@code r =>
 * r.ms > 500}. The result is never the script that runs. It shows the guards of checks what is
 * compared.
 */
final class Inlining {
  /**
   * @param owner the script that declares it
   */
  private record Helper(Script owner, List<String> parameters, Node result) {}

  private static final List<String> SEARCHES = Words.in("test includes startsWith endsWith has");
  private static final int LONGEST_HELPER = 500;

  private final Script script;
  private final Map<String, Helper> helpers = new HashMap<>();

  Inlining(Script script, Globals globals) {
    this.script = script;
    globals.setup().forEach(this::addHelpersOf);
    addHelpersOf(script);
  }

  /** The script's text with those calls written out; calls within their arguments stay. */
  String text() {
    List<Node> calls =
        helpers.isEmpty() ? List.of() : script.body().find(node -> helperCalledBy(node) != null);
    boolean isPart = script.purpose() == Purpose.VALUE;
    return replace(
        script,
        isPart ? script.body().start() : 0,
        isPart ? script.body().end() : script.text().length(),
        calls,
        this::writtenOut);
  }

  private void addHelpersOf(Script owner) {
    for (Node statement : owner.body().children()) {
      Node function = statement.children().size() == 1 ? statement.child(0) : statement;
      Node result = function.kind() == Kind.FUNCTION ? conditionOf(function) : null;
      List<String> parameters =
          result == null ? null : parametersOf(function, statement.text(), owner);
      if (result != null && parameters != null) {
        helpers.put(statement.text(), new Helper(owner, parameters, result));
      }
    }
  }

  /** What the function returns, if that is a condition and all that it does. */
  private static @Nullable Node conditionOf(Node function) {
    List<Node> steps =
        function.find(
            node ->
                List.of(Kind.STATEMENT, Kind.IF, Kind.DECLARATION, Kind.RETURN)
                    .contains(node.kind()));
    Node result =
        steps.size() == 1
                && steps.get(0).kind() == Kind.RETURN
                && !steps.get(0).children().isEmpty()
            ? steps.get(0).child(0)
            : null;
    return result != null
            && result.end() - result.start() <= LONGEST_HELPER
            && isCondition(result)
            && !result.contains(Node::isWrite)
        ? result
        : null;
  }

  private static boolean isCondition(Node node) {
    return node.isComparison()
        || node.is(Kind.UNARY, "!")
        || node.is(Kind.BINARY, "??")
        || (node.kind() == Kind.CALL && SEARCHES.contains(String.valueOf(node.child(0).property())))
        || ((node.is(Kind.BINARY, "&&") || node.is(Kind.BINARY, "||"))
            && isCondition(node.child(1)));
  }

  /** Gives null unless each is a plain name. */
  private static @Nullable List<String> parametersOf(Node function, String name, Script owner) {
    if (function.literal() != MISSING) {
      List<String> names = new ArrayList<>();
      (function.literal() instanceof Items all ? all : Items.of(function.literal()))
          .forEach(each -> names.add(each.toString()));
      return names;
    }
    Matcher list =
        Pattern.compile(
                "(?<!async )\\b(?:function\\s+"
                    + Pattern.quote(name)
                    + "|"
                    + Pattern.quote(name)
                    + "\\s*=(?:\\s*function)?)\\s*\\(([\\w$\\s,]*)\\)")
            .matcher(owner.source().text());
    return list.find()
        ? Stream.of(list.group(1).split(",", -1))
            .map(String::strip)
            .filter(each -> !each.isEmpty())
            .toList()
        : null;
  }

  private @Nullable Helper helperCalledBy(Node node) {
    boolean isByName =
        node.kind() == Kind.CALL
            && (node.child(0).kind() == Kind.FREE || node.child(0).kind() == Kind.LOCAL);
    Helper helper = isByName ? helpers.get(node.child(0).text()) : null;
    return helper != null && helper.parameters.size() == node.arguments().size() ? helper : null;
  }

  private String writtenOut(Node call) {
    Helper helper = Objects.requireNonNull(helperCalledBy(call));
    List<Node> uses =
        helper.result.find(
            node -> node.kind() == Kind.LOCAL && helper.parameters.contains(node.text()));
    return "("
        + replace(
            helper.owner,
            helper.result.start(),
            helper.result.end(),
            uses,
            use ->
                "("
                    + script.sourceOf(call.arguments().get(helper.parameters.indexOf(use.text())))
                    + ")")
        + ")";
  }

  /** A stretch of a script's text with other code for these nodes, but for those within others. */
  static String replace(
      Script script, int from, int to, List<Node> nodes, Function<Node, String> code) {
    String source = script.source().text();
    StringBuilder text = new StringBuilder();
    int copied = from;
    for (Node node : nodes) {
      if (node.start() >= copied && node.end() <= to) {
        text.append(source, copied, node.start()).append(code.apply(node));
        copied = node.end();
      }
    }
    return text.append(source, copied, to).toString();
  }
}
