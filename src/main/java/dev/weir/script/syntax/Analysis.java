package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.event.Level;
import dev.weir.function.Builtin;
import dev.weir.function.Builtins;
import dev.weir.script.syntax.Node.Flag;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Spelling;
import dev.weir.time.TimeParser;
import dev.weir.time.TimeSettings;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a script once, refusing what cannot work and noting what it touches. */
public final class Analysis {
  private static final Set<String> TIMES =
      Set.of("meta.ts", "meta.span_start", "meta.span_end", "span.start", "span.end");

  /** The names that stand for fields. */
  public final List<Node> bareNames = new ArrayList<>();

  /** The start positions of the bare names that are shorthand properties, as in {@code {name}}. */
  public final Set<Integer> shorthandStarts = new HashSet<>();

  public final List<Node> assertions = new ArrayList<>();
  public final List<Node> regexes = new ArrayList<>();
  final Set<List<String>> fieldsRead = new LinkedHashSet<>();
  final Set<String> functionsCalled = new HashSet<>();
  boolean readsLine;

  /**
   * The properties of {@code span} and {@code meta} that the script reads, such as {@code span.id}.
   * The entry {@code span.*} means that it may read any of them.
   */
  final Set<String> reached = new HashSet<>();

  private final Purpose purpose;
  private final ScriptText source;
  private final Globals globals;

  Analysis(Purpose purpose, ScriptText source, Node body, Globals globals) {
    this.purpose = purpose;
    this.source = source;
    this.globals = globals;
    visit(body);
  }

  public boolean isBareName(Node node) {
    return node.kind() == Kind.FREE
        && !node.has(Flag.NO_FIELD)
        && purpose.hasEvent()
        && !globals.isKnown(node.text());
  }

  boolean isOfHook() {
    return purpose == Purpose.HOOK;
  }

  /** The path of the field that {@code a.b} or {@code e.a.b} reads, or null for any other node. */
  public @Nullable List<String> pathOf(Node node) {
    if (node.kind() == Kind.FREE) {
      if (isBareName(node)) {
        return new ArrayList<>(List.of(node.text()));
      }
      return node.text().equals("e") ? new ArrayList<>() : null;
    }
    String property = node.property();
    List<String> path = property == null ? null : pathOf(node.child(0));
    if (path != null) {
      path.add(property);
    }
    return path;
  }

  private void visit(Node node) {
    switch (node.kind()) {
      case FREE, MEMBER, INDEX -> read(node);
      case CALL -> call(node);
      case ASSIGNMENT, FOR_EACH -> {
        target(node.child(0));
        node.arguments().forEach(this::visit);
      }
      case IMPORT ->
          throw source.error(
              "import is not available: scripts cannot reach files; share code with --include",
              node.start());
      case REGEX -> regexes.add(node);
      case BINARY -> {
        refuseTimeAgainstText(node, node.child(0), node.child(1));
        refuseTimeAgainstText(node, node.child(1), node.child(0));
        node.children().forEach(this::visit);
      }
      default -> {
        if (node.has(Flag.ROUNDED)) {
          throw source.error(
              "JavaScript would round " + node.text() + "; write " + node.text() + "n",
              node.start());
        }
        if (node.has(Flag.SHORTHAND)) {
          shorthandStarts.add(node.child(0).start());
        }
        node.children().forEach(this::visit);
      }
    }
  }

  /** Refuses a comparison of a time with text that spells none, because nothing would match. */
  private void refuseTimeAgainstText(Node comparison, Node time, Node text) {
    String property = time.property();
    boolean isTime =
        property != null
            && time.child(0).kind() == Kind.FREE
            && TIMES.contains(time.child(0).text() + "." + property);
    if (isTime
        && comparison.isComparison()
        && text.kind() == Kind.LITERAL
        && text.literal() instanceof Text spelling
        && !isTime(spelling.value())) {
      throw source.error(
          "this text is no time that can be told from it alone; write one such as \"2024-01-15T10:00:00Z\"",
          text.start());
    }
  }

  private static boolean isTime(String text) {
    TimeParser parser = new TimeParser(new TimeSettings(ZoneOffset.UTC, null, null));
    return parser.complete(parser.parse(text), Instant.EPOCH).instant() != null;
  }

  private void read(Node node) {
    List<String> path = pathOf(node);
    boolean isLine = List.of("line").equals(path);
    readsLine |= isLine;
    if (path != null && !path.isEmpty() && purpose.hasEvent() && !isLine) {
      fieldsRead.add(path);
    }
    use(node);
  }

  /** Visits the parts of a name or of a property access, without counting it as read. */
  private void use(Node node) {
    if (node.kind() == Kind.FREE) {
      name(node, "*");
    } else if (node.property() != null && node.child(0).kind() == Kind.FREE) {
      name(node.child(0), Objects.requireNonNull(node.property()));
    } else if (node.property() != null && pathOf(node) != null) {
      use(node.child(0));
    } else {
      node.children().forEach(this::visit);
    }
  }

  private void name(Node node, String property) {
    String name = node.text();
    if (isBareName(node)) {
      bareNames.add(node);
    } else if (name.equals("globalThis")) {
      reached.addAll(List.of("span.*", "meta.*"));
    } else if (Globals.WEIR_NAMES.contains(name)) {
      requireAvailable(node);
      boolean mayReadAny = property.equals("get_path") || property.equals("valueOf");
      reached.add(name + "." + (mayReadAny ? "*" : property));
    }
  }

  private void requireAvailable(Node node) {
    String name = node.text();
    boolean available =
        switch (name) {
          case "span" -> purpose == Purpose.HOOK;
          case "metrics" -> purpose == Purpose.HOOK || purpose == Purpose.END;
          default -> purpose.hasEvent();
        };
    if (!available && purpose != Purpose.SETUP) {
      String advice =
          switch (name) {
            case "span" ->
                "it is for --span-close"
                    + (purpose.hasEvent() ? "; here use meta.span_id, or e.span for a field" : "");
            case "metrics" -> "it is for --end and --span-close; for a field write e.metrics";
            default ->
                purpose == Purpose.HOOK
                    ? "the span's events are in span.events"
                    : "there is no event by then";
          };
      throw source.error(name + " not available in " + purpose + "; " + advice, node.start());
    }
  }

  private void call(Node node) {
    Node callee = node.child(0);
    if (callee.kind() == Kind.FREE) {
      function(callee);
      checkArguments(node);
      if (node.isCallOf("assert") && !globals.isDeclared("assert")) {
        assertions.add(node);
      }
    } else if (callee.property() != null && !isWeirGlobal(callee.child(0))) {
      visit(callee.child(0));
    } else {
      use(callee);
    }
    node.arguments().forEach(this::visit);
  }

  private static boolean isWeirGlobal(Node node) {
    return node.kind() == Kind.FREE && Globals.WEIR_NAMES.contains(node.text());
  }

  private void function(Node callee) {
    String name = callee.text();
    functionsCalled.add(name);
    if (!globals.isKnown(name) && !Globals.isAddedFunction(name) && purpose != Purpose.SETUP) {
      String suggestion = Spelling.suggestion(name, globals.functionNames());
      if (!suggestion.isEmpty() || name.startsWith("track_")) {
        throw source.error(
            "there is no function "
                + name
                + (suggestion.isEmpty() ? "; --help-functions lists them" : suggestion),
            callee.start());
      }
    }
  }

  /** A spare argument would be ignored, though it was meant to do something. */
  private void checkArguments(Node call) {
    String name = call.child(0).text();
    Builtin builtin = globals.isDeclared(name) ? null : Builtins.named(name);
    List<Node> arguments = call.arguments();
    if (builtin != null && arguments.size() > builtin.mostArguments()) {
      throw source.error(
          "too many arguments; write "
              + name
              + "("
              + builtin.parameters().replace("?", "")
              + ")"
              + (name.equals("track_count")
                  ? ", or use track_freq(name, value) for a count per value and track_sum(name, value) for a total"
                  : ""),
          arguments.get(builtin.mostArguments()).start());
    }
    if (builtin != null
        && arguments.size() < builtin.fewestArguments()
        && arguments.stream().noneMatch(argument -> argument.is(Node.Kind.UNARY, "spread_argument"))
        && !name.equals("is_level")) {
      throw source.error(
          "too few arguments; write " + name + "(" + builtin.parameters().replace("?", "") + ")",
          call.start());
    }
    if (builtin != null && name.equals("is_level")) {
      Value levels = arguments.isEmpty() ? NULL : globals.valueOf(arguments.get(0));
      if (levels != MISSING && Level.parseList(levels.toString()) == null) {
        throw source.error("is_level() " + Level.LIST_ADVICE, call.start());
      }
    }
  }

  private void target(Node node) {
    switch (node.kind()) {
      case FREE -> assignedName(node);
      case MEMBER, INDEX -> {
        if (node.child(0).is(Kind.FREE, "meta")) {
          throw source.error("meta is read-only; set a field of e", node.start());
        }
        node.children().forEach(this::visit);
      }
      case ARRAY, OBJECT, PROPERTY, UNARY -> node.children().forEach(this::target);
      default -> visit(node);
    }
  }

  private void assignedName(Node node) {
    String name = node.text();
    if (name.equals("e") && purpose == Purpose.EXEC) {
      return;
    }
    if (globals.constants().containsKey(name)
        || (Globals.WEIR_NAMES.contains(name) && purpose != Purpose.SETUP)) {
      throw source.error(
          name
              + " cannot be assigned to"
              + (name.equals("e") ? " here; replace the event in --exec" : ""),
          node.start());
    }
    if (!globals.isKnown(name)) {
      String advice =
          switch (purpose) {
            case FILTER, VALUE ->
                "to compare write ==; a field is e." + name + ", and a variable needs let " + name;
            case EXEC -> "write e." + name + " to set a field, or let " + name + " for a variable";
            default -> "write let " + name + " (in --begin, to share it between scripts)";
          };
      throw source.hintedError(name + " is not declared; " + advice, node.start());
    }
  }
}
