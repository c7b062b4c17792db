package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.RegexDialects;
import dev.weir.value.Text;
import java.util.List;
import java.util.Map;

/**
 * Refuses, in any script, the strings, regexes and searches that are written as in Python, SQL or a
 * shell. JavaScript runs them, but they never find what they mean.
 */
final class TextRules {
  private static final List<String> SEARCHES = List.of("includes", "startsWith", "endsWith");
  private static final List<String> REGEX_METHODS = List.of("match", "matchAll", "search");

  private static final Map<String, String> PYTHON_METHODS =
      Map.of(
          "startswith",
          "startsWith",
          "endswith",
          "endsWith",
          "lower",
          "toLowerCase",
          "upper",
          "toUpperCase",
          "strip",
          "trim");

  private final Script script;
  private final ScriptText source;

  TextRules(Script script) {
    this.script = script;
    this.source = script.source();
  }

  /** Throws a UsageError. */
  void check(Node node) {
    if (node.kind() == Kind.REGEX) {
      checkRegex(node.text(), node);
    } else if (isText(node)) {
      checkEscapes(node);
    } else if (node.isComparison()) {
      node.children().forEach(this::checkShellVariable);
    } else if (node.kind() == Kind.CALL) {
      node.arguments().forEach(this::checkAlternatives);
      if (node.child(0).kind() == Kind.MEMBER) {
        checkMethod(node.child(0).text(), node);
      } else if (node.child(0).kind() == Kind.FREE) {
        checkFunction(node.child(0).text(), node.arguments());
      }
    }
  }

  private static boolean isText(Node node) {
    return node.kind() == Kind.LITERAL && node.literal() instanceof Text;
  }

  private void checkRegex(String regex, Node place) {
    String slip =
        regex.startsWith("(?i)")
            ? "JavaScript has no (?i) here; write /…/i"
            : RegexDialects.slipIn(regex);
    if (slip != null) {
      throw source.error(slip, place.start());
    }
  }

  private void checkEscapes(Node text) {
    if (text.text().contains("\\")
        && text.text()
            .replace("\\\\", "_")
            .matches("(?s).*(?:\\\\[dswDSW]|\\\\b\\w|\\w\\\\b[\"']$).*")) {
      throw source.error(
          "in quotes, \\d, \\s, \\w and \\b lose their meaning; write a regex as /…/, or a backslash as \\\\",
          text.start());
    }
  }

  /** $LATEST is no variable, but a version of AWS Lambda. */
  private void checkShellVariable(Node side) {
    if (isText(side)
        && side.text().contains("$")
        && side.text().matches("[\"']?\\$\\{?(?!LATEST)[A-Z][A-Z\\d_]*}?[\"']?")) {
      throw source.error(
          "the shell fills in no variable within single quotes; give --var name=\"$NAME\" and write name, or \"\\$NAME\" for this very text",
          side.start());
    }
  }

  private void checkAlternatives(Node argument) {
    if ((argument.is(Kind.BINARY, "||") || argument.is(Kind.BINARY, "&&"))
        && argument.children().stream()
            .allMatch(side -> isText(side) && side.literal().isTruthy())) {
      throw source.error(
          "only one of these would count; search with /a|b/.test(x)", argument.start());
    }
  }

  private void checkMethod(String name, Node call) {
    if (PYTHON_METHODS.containsKey(name) && script.fieldOf(call.child(0).child(0)) != null) {
      throw source.error("in JavaScript this is " + PYTHON_METHODS.get(name) + "()", call.start());
    }
    List<Node> arguments = call.arguments();
    if (arguments.isEmpty()) {
      if (name.equals("split") && !script.isSharedName(call.child(0).child(0))) {
        throw source.error(
            "split() does not split in JavaScript; write split(/\\s+/)", call.child(0).end());
      }
      return;
    }
    Node first = arguments.get(0);
    if (SEARCHES.contains(name)) {
      if (first.kind() == Kind.ARRAY || (arguments.size() > 1 && isText(arguments.get(1)))) {
        throw source.error(
            name
                + " takes one text; for several, write [\"a\", \"b\"].some(s => x."
                + name
                + "(s))",
            first.start());
      }
      checkShellVariable(first);
    } else if (isText(first) && REGEX_METHODS.contains(name)) {
      checkRegex(first.literal().toString(), first);
    } else if (isText(first)
        && name.startsWith("replace")
        && first
            .literal()
            .toString()
            .matches("(?s).*(?:\\[\\^?\\w-\\w|\\\\[dswS][+*{]|\\w\\.\\*|\\.\\*\\w).*")) {
      throw source.error("this replaces only that very text; write a regex as /…/g", first.start());
    }
  }

  private void checkFunction(String name, List<Node> arguments) {
    if (FieldEdits.HASHES.contains(name)) {
      arguments.forEach(argument -> argument.walk(this::checkShellVariable));
    }
    if (name.equals("RegExp") && !arguments.isEmpty() && isText(arguments.get(0))) {
      checkRegex(arguments.get(0).literal().toString(), arguments.get(0));
    }
    if (arguments.size() != 2 || !(name.equals("match_regex") || name.equals("like"))) {
      return;
    }
    Node pattern = arguments.get(1);
    if (arguments.get(0).kind() == Kind.REGEX
        || (isText(arguments.get(0))
            && script.fieldOf(pattern) != null
            && name.equals("match_regex"))) {
      throw source.error("the text comes first, and then the pattern", arguments.get(0).start());
    }
    if (isText(pattern) && name.equals("match_regex")) {
      checkRegex(pattern.literal().toString(), pattern);
    } else if (isText(pattern)
        && pattern.literal().toString().matches("(?s)[%*].*|.*(?:[\\p{L}/][%*]| \\*)")) {
      throw source.error("in like(), any text is <*>, and not % or *", pattern.start());
    }
  }
}
