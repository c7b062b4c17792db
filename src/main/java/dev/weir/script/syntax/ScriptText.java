package dev.weir.script.syntax;

import dev.weir.diagnostic.UsageError;
import dev.weir.json.JsonWriter;
import dev.weir.text.Words;
import java.util.Objects;

/**
 * A script as the user wrote it.
 *
 * @param label the flag that gave it, with the file's name if it came from one
 */
public record ScriptText(String label, String text) {
  private static final int MOST_SHOWN = 100;

  /** The line that holds {@code position}, and under it a caret. */
  public String excerpt(int position) {
    int at = Math.max(0, Math.min(position, text.stripTrailing().length()));
    int lineStart = text.lastIndexOf('\n', at - 1) + 1;
    int lineEnd = text.indexOf('\n', at) < 0 ? text.length() : text.indexOf('\n', at);
    int from =
        lineEnd - lineStart > MOST_SHOWN ? Math.max(lineStart, at - MOST_SHOWN / 2) : lineStart;
    boolean multiline = text.strip().indexOf('\n') >= 0;
    long lineNumber = text.substring(0, at).chars().filter(c -> c == '\n').count() + 1;
    String number = multiline ? lineNumber + " | " : "";
    String lead = "  " + number + (from > lineStart ? "…" : "");
    String shown =
        Words.abridge(text.substring(from, lineEnd).replace('\t', ' ').stripTrailing(), MOST_SHOWN);
    return "\n"
        + lead
        + shown
        + "\n"
        + " ".repeat(lead.length() + text.codePointCount(from, at))
        + "^";
  }

  public UsageError error(String problem, int position) {
    return new UsageError(label + ": " + problem + excerpt(position));
  }

  /** As {@link #error}, with a hint if the line looks like another language. */
  UsageError hintedError(String problem, int position) {
    return new UsageError(
        label + ": " + problem + excerpt(position) + SyntaxHints.hint(text, position));
  }

  /** The error for a text literal that stands where a field is meant. */
  public UsageError quotedName(Node literal) {
    return error(
        "this is only text; the field of that name is e["
            + JsonWriter.toJson(literal.literal())
            + "]",
        literal.start());
  }

  /** Parses the text, or throws a UsageError that points at the fault. */
  public Syntax parse(boolean functionBody) {
    try {
      return Syntax.parse(text, functionBody);
    } catch (Syntax.Invalid e) {
      String problem =
          Objects.toString(e.getMessage())
              .replace("but found eof", "but found the end")
              .lines()
              .findFirst()
              .orElse("");
      throw hintedError("syntax error: " + problem, e.position);
    }
  }
}
