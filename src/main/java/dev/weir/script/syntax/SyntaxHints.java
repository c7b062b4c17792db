package dev.weir.script.syntax;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Suggests the JavaScript for syntax that people bring from other languages. */
final class SyntaxHints {
  private record Hint(String pattern, String advice) {}

  private static final List<Hint> HINTS =
      List.of(
          new Hint(
              "\\b(if|while)\\s+([^(\\s][^{\\n]{0,200}?)\\s*\\{",
              "JavaScript needs parentheses: $1 ($2) { … }"),
          new Hint(
              "\\bfor\\s+(\\w+)\\s+in\\s+([^{\\n]{1,200}?)\\s*\\{",
              "in JavaScript: for (const $1 of $2) { … }"),
          new Hint("[(,=]\\s*\\|([\\w, ]*)\\|", "in JavaScript a closure is ($1) => …"),
          new Hint(
              "^\\s*\\|([\\w, ]*)\\|",
              "in JavaScript a closure is ($1) => …; a stage needs none, since the event is e"),
          new Hint("(?i)(\\w+\\([^()]*\\))\\s+as\\s+(\\w+)", "name a result as $2=$1"),
          new Hint(
              "([\\w.]+)\\s*(?:=~|!~|\\s~)\\s*(/.{1,200}/)",
              "in JavaScript a search is $2.test($1)"),
          new Hint(
              "([\\w.]+)\\s*=~\\s*\"([^\"/]{1,200})\"",
              "in JavaScript a match of the whole value is /^($2)\\$/.test($1)"),
          new Hint(
              "\\bfor\\s*\\((\\w+)\\s+(?:in|of)\\s", "a loop over items is for (const $1 of …)"),
          new Hint(
              "^[^:?\"'/{]*[^\\w\\s:?\"'/{-][^:?\"'/{]*: ",
              "a check's name may have only letters, digits, spaces, - and _"),
          new Hint(
              "(\\w+)\\[]",
              "for the items of an array, write $1.some(item => …), or give --unnest $1"),
          new Hint("\\bdel[ (]", "remove a field with delete e.name, or with -K name"),
          new Hint("\\s#\\s", "in JavaScript a comment starts with //"),
          new Hint("#\\{", "in JavaScript an object is { … }"),
          new Hint("(?i)\\s(and|or)\\s|\\bnot\\s", "JavaScript's operators are &&, || and !"),
          new Hint("(?:^|[\\s(!])@([\\w.]+)", "read that field as e[\"@$1\"]"),
          new Hint("(?:^|[\\s(])\\.([A-Za-z_]\\w*)", "a field is e.$1, or just $1"),
          new Hint(
              "\\b(class|default|function|case|in|new|enum|export|import|switch|delete|return|var|do|with|catch|const)\\s*(?:[=!<>)]|$)",
              "$1 is a word of JavaScript's; read that field as e.$1"),
          new Hint(
              "(?:^|[(&|!=])\\s*(?!(?:typeof|return|new|await)\\b)(\\p{L}\\w*+(?: (?!in\\b)\\p{L}\\w*+)++)\\s*(?:[<>)]|[=!]=)",
              "a field with a blank in its name is e[\"$1\"]"));

  private SyntaxHints() {}

  /** A hint to append to the error message, or "". Only the line with the error is examined. */
  static String hint(String text, int position) {
    int from = text.lastIndexOf('\n', position - 1) + 1;
    int to = text.indexOf('\n', position) < 0 ? text.length() : text.indexOf('\n', position);
    for (Hint hint : HINTS) {
      Matcher match = Pattern.compile(hint.pattern).matcher(text.substring(from, to));
      if (match.find()) {
        StringBuilder advice = new StringBuilder();
        int skipped = match.start();
        match.appendReplacement(advice, hint.advice);
        return "\n  hint: " + advice.substring(skipped);
      }
    }
    return "";
  }
}
