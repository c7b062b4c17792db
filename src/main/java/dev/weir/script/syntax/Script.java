package dev.weir.script.syntax;

import dev.weir.diagnostic.UsageError;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.FieldPath;
import dev.weir.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A script that has been parsed and checked. */
public final class Script {
  private static final int LONGEST_SUMMARY = 80;
  private final Purpose purpose;
  private final ScriptText source;
  private final Node body;
  private final Analysis analysis;
  private final Globals globals;
  private final TextReads textReads;
  private @Nullable Footprint footprint;
  private @Nullable InnerConditions conditions;
  private @Nullable Script inlined;

  /**
   * @param body a block of statements or, for {@link Purpose#VALUE}, one expression in the source
   */
  public Script(Purpose purpose, ScriptText source, Node body, Globals globals) {
    this(purpose, source, body, globals, false);
  }

  private Script(
      Purpose purpose, ScriptText source, Node body, Globals globals, boolean isInlined) {
    this.purpose = purpose;
    this.source = source;
    this.body = new FunctionNames(source, globals).resolve(body);
    this.globals = globals;
    this.analysis = new Analysis(purpose, source, this.body, globals);
    this.textReads = new TextReads(this, globals);
    this.inlined = isInlined || purpose == Purpose.SETUP ? this : null;
    if (!isInlined) {
      globals.noteScript(this.body);
      ScriptRules.enforce(this, globals);
    }
  }

  /** Throws a UsageError if the script cannot work. */
  public static Script parse(Purpose purpose, ScriptText source, Globals globals) {
    Script script = new Script(purpose, source, source.parse(true).body(), globals);
    if (purpose == Purpose.FILTER) {
      script.requireCondition();
    }
    return script;
  }

  /** Loads the parser's classes ahead of time, by parsing a small script. */
  public static void loadParser() {
    Syntax.parse("a.b('c') > 1", true);
  }

  /**
   * Refuses {@code emit}, {@code skip} and {@code exit}, for a script that only computes a value.
   */
  public Script requireNoFlow() {
    for (String name : List.of("emit", "skip", "exit")) {
      if (analysis.functionsCalled.contains(name)) {
        throw source.error(
            name + "() cannot be used here; call it in an --exec",
            source.text().indexOf(name, purpose == Purpose.VALUE ? body.start() : 0));
      }
    }
    return this;
  }

  /** Whether the node names an object or array from {@code --lookup}. */
  public boolean isLookup(Node node) {
    Value value = node.kind() == Node.Kind.FREE ? globals.constants().get(node.text()) : null;
    return value != null && value.isContainer();
  }

  /** The field that it reads, if that is all it does; otherwise null. */
  public @Nullable FieldPath asField() {
    return fieldOf(body);
  }

  /** The field that this part of the script is, if it is no more than that. */
  public @Nullable FieldPath fieldOf(Node node) {
    List<String> path = analysis.pathOf(node);
    return path == null || path.isEmpty() ? null : new FieldPath(String.join(".", path));
  }

  /**
   * The fields that it relies on.
   *
   * @param isTest whether only the truth or presence of its value counts
   */
  public FieldUses fieldUses(boolean isTest) {
    return new FieldUses(inlined(), globals, isTest);
  }

  /** The same with its helpers {@link Inlining written out}, or the script itself. */
  public Script inlined() {
    if (inlined == null) {
      // The second round is for the helpers that helpers call.
      inlined = writtenOut().writtenOut();
    }
    return inlined;
  }

  private Script writtenOut() {
    ScriptText text = new ScriptText(label(), new Inlining(this, globals).text());
    try {
      Node block = text.text().equals(text()) ? null : text.parse(true).body();
      return block == null
          ? this
          : new Script(
              purpose,
              text,
              purpose == Purpose.VALUE ? block.child(0).child(0) : block,
              globals,
              true);
    } catch (UsageError notValidThere) {
      return this;
    }
  }

  /** Call this only after all the command's scripts are parsed. */
  public InnerConditions conditions() {
    if (conditions == null) {
      conditions = InnerConditions.of(inlined(), globals);
    }
    return conditions;
  }

  public String label() {
    return source.label();
  }

  public String text() {
    return purpose == Purpose.VALUE ? sourceOf(body) : source.text();
  }

  /** The paths of the fields that the script reads by name. */
  public Set<List<String>> fieldsRead() {
    return analysis.fieldsRead;
  }

  /**
   * What the script may read and change. Call this only after all the command's scripts are parsed.
   */
  public Footprint footprint() {
    if (footprint == null) {
      footprint = new Footprint(this, globals);
    }
    return footprint;
  }

  /**
   * Whether the script itself, leaving aside shared functions, may read a property of {@code span}
   * or {@code meta}.
   */
  boolean reaches(String object, String property) {
    return analysis.reached.contains(object + "." + property)
        || analysis.reached.contains(object + ".*");
  }

  /**
   * Whether the script calls {@code exit()}, and only where nothing else would run after the call.
   */
  public boolean exitsOnlyAtItsEnd() {
    return analysis.functionsCalled.contains("exit") && !exitsEarly(body, true);
  }

  /** The usage error for a problem at this node. */
  public UsageError error(String problem, Node place) {
    return source.error(problem, place.start());
  }

  /** Whether the node names something of the shared code, which may have methods of its own. */
  boolean isSharedName(Node node) {
    return node.kind() == Kind.FREE
        && globals.isDeclared(node.text())
        && !globals.constants().containsKey(node.text());
  }

  /** Whether it asserts, deletes or hashes something. */
  boolean guards() {
    return !analysis.assertions.isEmpty()
        || body.contains(node -> node.is(Kind.UNARY, "delete"))
        || FieldEdits.namesHash(body);
  }

  /** Names it in a message: by its text if that is one short line, and else by its label. */
  public String summary() {
    String text = text().strip();
    return text.length() > LONGEST_SUMMARY || text.contains("\n") ? label() : text;
  }

  public String sourceOf(Node node) {
    return source.text().substring(node.start(), node.end());
  }

  public Purpose purpose() {
    return purpose;
  }

  public ScriptText source() {
    return source;
  }

  public Node body() {
    return body;
  }

  public TextReads textReads() {
    return textReads;
  }

  public Analysis analysis() {
    return analysis;
  }

  /**
   * The expression that gives the script's value, or null if it has none or uses {@code return}.
   */
  public @Nullable Node result() {
    if (purpose != Purpose.FILTER) {
      return purpose == Purpose.VALUE ? body : null;
    }
    Node last = body.children().isEmpty() ? body : body.child(body.children().size() - 1);
    return last.kind() == Kind.STATEMENT ? last.child(0) : null;
  }

  private void requireCondition() {
    Node result = result();
    if (result == null && !returns(body)) {
      throw source.error(
          "a condition is needed, such as status >= 500; after statements, end with one or use return",
          source.text().length());
    }
    if (result != null && result.is(Kind.ASSIGNMENT, "=")) {
      throw source.error(
          "= assigns; to compare, write ==", source.text().indexOf('=', result.child(0).end()));
    }
  }

  private static boolean returns(Node node) {
    return node.kind() == Kind.RETURN
        || (node.kind() != Kind.FUNCTION && node.children().stream().anyMatch(Script::returns));
  }

  private static boolean exitsEarly(Node node, boolean last) {
    if (node.isCallOf("exit")) {
      return !last;
    }
    List<Node> children = node.children();
    for (int i = 0; i < children.size(); i++) {
      boolean ends =
          switch (node.kind()) {
            case BLOCK, STATEMENT, RETURN -> i == children.size() - 1;
            case IF, CONDITIONAL, BINARY -> i > 0;
            default -> false;
          };
      if (exitsEarly(children.get(i), last && ends)) {
        return true;
      }
    }
    return false;
  }
}
