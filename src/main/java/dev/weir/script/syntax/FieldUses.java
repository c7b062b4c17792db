package dev.weir.script.syntax;

import dev.weir.event.FieldNames;
import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.text.Spelling;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the fields that a script relies on, as opposed to those that it tests for or assigns. */
public final class FieldUses {

  private final FieldScope scope;
  private final Globals globals;
  private final FieldEdits edits;
  private final Limits limits;

  /** Each field whose value is used, with those that stand in for it. */
  private final Map<List<String>, List<List<String>>> read = new LinkedHashMap<>();

  /** Those of {@link #read} that are used outside of {@code if} branches and {@code print}. */
  private final Set<List<String>> needed = new HashSet<>();

  /** How often each field's value is used, and how often it is converted in each way. */
  private final Map<List<String>, Integer> valueUses = new HashMap<>();

  private final Map<Conversion, Integer> conversionUses = new LinkedHashMap<>();

  /** The fields whose type the script asks for, so that it may allow for each. */
  private final Set<List<String>> typeTested = new HashSet<>();

  /** Whether only the truth of what the innermost callback returns counts. */
  private boolean returnsTest;

  private int incidentalDepth;
  private final Set<List<String>> tested = new HashSet<>();

  /** Those of {@link #tested} that stand before {@code ?.}, which makes the rest optional too. */
  private final Set<List<String>> chained = new HashSet<>();

  private final Set<List<String>> ordered = new LinkedHashSet<>();

  /** The fields that it gives to a tracker of numbers. */
  private final Set<List<String>> tracked = new LinkedHashSet<>();

  private final boolean isHook;
  private final List<LiteralTest> literalTests = new ArrayList<>();
  private final Map<List<Object>, Lookup> lookups = new LinkedHashMap<>();
  private final List<Search> searches = new ArrayList<>();
  private final Set<Level> levels = EnumSet.noneOf(Level.class);
  private final @Nullable Node result;

  /**
   * @param isTest whether only the truth of the script's value counts
   */
  FieldUses(Script script, Globals globals, boolean isTest) {
    this.scope = new FieldScope(script.analysis());
    this.globals = globals;
    this.isHook = script.purpose() == Purpose.HOOK;
    this.edits = new FieldEdits(scope);
    this.limits = new Limits(scope, globals);
    this.result = isTest ? script.result() : null;
    visit(script.body(), isTest && script.purpose() == Purpose.VALUE);
    List<String> whole = scope.pathOf(script.body());
    if (whole != null && whole.size() > 1) {
      // An aggregate's argument that is only a path also finds a field of that dotted name.
      read.replace(whole, List.of(whole));
    }
  }

  /** A phrase such as "ms is missing" for the first needed field that has no value; or null. */
  public @Nullable String firstLackIn(Fields fields) {
    return all().stream()
        .map(use -> use.lackIn(fields))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  public List<FieldUse> all() {
    List<FieldUse> uses = new ArrayList<>();
    read.forEach(
        (path, alternatives) -> {
          int optionalDepth = depthAmong(path, tested);
          if (optionalDepth < path.size()) {
            FieldUse.Kind unguarded =
                needed.contains(path) ? FieldUse.Kind.COMPUTED : FieldUse.Kind.INCIDENTAL;
            // An optional array says nothing of what its items hold.
            boolean isChained =
                depthAmong(path, chained) > Math.max(0, path.lastIndexOf(FieldUse.ANY_ITEM));
            FieldUse.Kind kind =
                isChained || isOfSomeEvents(path) ? FieldUse.Kind.GUARDED : unguarded;
            uses.add(new FieldUse(path, kind, alternatives, optionalDepth));
          } else if (!isReadInAnotherStyle(path)) {
            uses.add(new FieldUse(path, FieldUse.Kind.OPTIONAL, alternatives, optionalDepth));
          }
        });
    Set<List<String>> numbers = new LinkedHashSet<>(ordered);
    tracked.stream().filter(needed::contains).forEach(numbers::add);
    for (List<String> path : numbers) {
      if (!tested.contains(path) && depthAmong(path, chained) == 0 && !isOfSomeEvents(path)) {
        uses.add(FieldUse.of(path, FieldUse.Kind.NUMBER));
      }
    }
    edits.removed.forEach(path -> uses.add(FieldUse.of(path, FieldUse.Kind.REMOVED)));
    return uses;
  }

  /** A hook may read a field only in the events that it has picked, and a healthy log has none. */
  private boolean isOfSomeEvents(List<String> path) {
    return isHook && !needed.contains(path);
  }

  private boolean isReadInAnotherStyle(List<String> path) {
    return read.keySet().stream()
        .anyMatch(
            other ->
                !other.equals(path)
                    && Spelling.areSameButForStyle(FieldUse.spell(path), FieldUse.spell(other)));
  }

  /** The field that is the script's whole result, or null. */
  public @Nullable List<String> wholeResult() {
    return result == null || result.has(Node.Flag.IN_OPTIONAL_CHAIN) ? null : scope.pathOf(result);
  }

  public FieldEdits edits() {
    return edits;
  }

  /** The fields whose value it hashes, and uses in no other way. */
  public List<List<String>> onlyHashed() {
    return edits.digested.keySet().stream()
        .filter(path -> edits.digested.getOrDefault(path, 0) >= valueUses.getOrDefault(path, 0))
        .toList();
  }

  public Limits limits() {
    return limits;
  }

  /**
   * The script's comparisons with literals. One with "-" or -1 is left out if the script also tests
   * for the field, since it then allows for a format that gives no field for those.
   */
  public List<LiteralTest> literalTests() {
    List<LiteralTest> tests = new ArrayList<>(literalTests);
    tests.removeIf(test -> test.isPlaceholder() && tested.contains(test.path()));
    return tests;
  }

  /** The levels that it asks for, with {@code is_level} or by comparing a field with their name. */
  public Set<Level> levels() {
    return levels;
  }

  public Collection<Lookup> lookups() {
    return lookups.values();
  }

  public List<Search> searches() {
    return searches;
  }

  /** The conversions that it does blindly, with no other look at the field. */
  public List<Conversion> conversions() {
    List<Conversion> blind = new ArrayList<>();
    conversionUses.forEach(
        (conversion, uses) -> {
          if (uses >= valueUses.getOrDefault(conversion.path(), 0)
              && !typeTested.contains(conversion.path())) {
            blind.add(conversion);
          }
        });
    return blind;
  }

  /** The length of the longest of {@code paths} that {@code path} starts with, or zero. */
  public static int depthAmong(List<String> path, Set<List<String>> paths) {
    int depth = path.size();
    while (depth > 0 && !paths.contains(path.subList(0, depth))) {
      depth--;
    }
    return depth;
  }

  /**
   * @param asTest whether only the node's truth or presence counts
   */
  @SuppressWarnings("ReferenceEquality") // An equal node elsewhere is not the result.
  private void visit(Node node, boolean asTest) {
    boolean isTest = asTest || node == result;
    List<String> path = scope.pathOf(node);
    if (path != null) {
      if (isTest) {
        // Python's False is only text, and so is true.
        literalTests.add(new LiteralTest(path, Bool.FALSE, LiteralTest.Kind.TRUTH));
      }
      field(node, path, isTest, List.of());
      return;
    }
    switch (node.kind()) {
      case UNARY -> unary(node);
      case BINARY -> binary(node, isTest);
      case CALL -> {
        if (node.isCallOf("print") || node.isCallOf("eprint")) {
          visitIncidental(node.arguments());
        } else {
          call(node);
        }
      }
      case ASSIGNMENT -> assignment(node);
      case IF -> {
        visit(node.child(0), true);
        visitIncidental(node.arguments());
      }
      case CONDITIONAL -> {
        visit(node.child(0), true);
        node.arguments().forEach(branch -> visit(branch, isTest));
      }
      case MEMBER, INDEX -> {
        node.arguments().forEach(key -> noteLookup(node.child(0), key));
        if (node.kind() == Kind.INDEX && node.child(1).kind() == Kind.LITERAL) {
          noteConversion(node.child(0), Conversion.Kind.ITEM);
        }
        visitAsPresence(node.child(0), node.has(Node.Flag.OPTIONAL));
        node.arguments().forEach(index -> visit(index, false));
      }
      case BLOCK -> scope.inBlock(() -> visitChildren(node));
      case DECLARATION -> {
        visitChildren(node);
        scope.alias(node.text(), null);
        node.children().forEach(value -> scope.declare(node.text(), value));
      }
      case FOR_EACH -> {
        int body = node.children().size() - 1;
        Node whole = node.child(body - 1);
        visit(whole, false);
        scope.bind(node.child(0), node.text().equals("of") ? scope.itemsOf(whole) : null);
        visitForItems(whole, () -> visit(node.child(body), false));
      }
      case FUNCTION -> visitFunction(node, null, 0);
      case RETURN -> node.children().forEach(value -> visit(value, returnsTest));
      default -> visitChildren(node);
    }
  }

  /**
   * @param asPresence whether it is only asked if the node has a value, and not if that is true
   */
  private void visitAsPresence(Node node, boolean asPresence) {
    List<String> path = scope.pathOf(node);
    if (path == null) {
      visit(node, asPresence);
    } else {
      field(node, path, asPresence, List.of());
    }
  }

  private void visitFunction(Node function, @Nullable List<String> item, int position) {
    scope.inFunction(function, item, position, () -> visitChildren(function));
  }

  private void visitForItems(Node array, Runnable visit) {
    int picked = isHook && !array.is(Kind.MEMBER, "events") ? 1 : 0;
    incidentalDepth += picked;
    visit.run();
    incidentalDepth -= picked;
  }

  private void visitChildren(Node node) {
    for (Node child : node.children()) {
      visit(child, false);
    }
  }

  private void visitIncidental(List<Node> nodes) {
    incidentalDepth++;
    nodes.forEach(node -> visit(node, false));
    incidentalDepth--;
  }

  private void noteRead(List<String> path, List<List<String>> alternatives) {
    valueUses.merge(path, 1, Integer::sum);
    if (alternatives.isEmpty() || !read.containsKey(path)) {
      read.put(path, alternatives);
    }
    if (incidentalDepth == 0) {
      needed.add(path);
    }
  }

  private void field(
      Node node, List<String> path, boolean isTest, List<List<String>> alternatives) {
    if (node.is(Kind.MEMBER, "length")) {
      noteConversion(node.child(0), Conversion.Kind.LENGTH);
    }
    if (isTest) {
      tested.add(path);
    } else {
      noteRead(path, alternatives);
    }
    for (Node link = node; link.isAccess(); link = link.child(0)) {
      if (link.has(Node.Flag.OPTIONAL)) {
        // In e?.x, what is in question can only be x.
        List<String> optional =
            Objects.requireNonNullElse(scope.pathOf(link.child(0)), path.subList(0, 1));
        tested.add(optional);
        chained.add(optional);
      }
    }
  }

  private void unary(Node node) {
    List<String> path = scope.pathOf(node.child(0));
    if (node.text().equals("delete") && path != null) {
      edits.removed.add(path);
    } else if (node.text().equals("!")) {
      visit(node.child(0), true);
    } else {
      if (node.text().equals("typeof") && path != null) {
        typeTested.add(path);
      }
      visitAsPresence(node.child(0), node.text().equals("typeof"));
    }
  }

  private void binary(Node node, boolean isTest) {
    Node left = node.child(0);
    Node right = node.child(1);
    switch (node.text()) {
      case "&&" -> {
        visit(left, true);
        visit(right, isTest);
      }
      case "||", "??" -> {
        if (isTest && node.text().equals("||")) {
          visit(left, true);
        } else {
          visitAsPresence(left, true);
        }
        List<String> fallback = scope.pathOf(right);
        if (fallback == null) {
          visit(right, isTest);
        } else {
          field(right, fallback, isTest, scope.choicesIn(left));
        }
      }
      case "==", "!=", "===", "!==" -> {
        visitAsPresence(left, standsForAbsence(right, node));
        visitAsPresence(right, standsForAbsence(left, node));
        noteLiteral(left, right, node.text().length() == 3);
        noteLiteral(right, left, node.text().length() == 3);
        limits.noteEquality(node);
      }
      case "<", "<=", ">", ">=" -> {
        for (Node side : node.children()) {
          visit(side, false);
          if (scope.pathOf(side) != null) {
            ordered.add(scope.pathOf(side));
          }
          noteOperands(side);
        }
        noteTestOfSign(node);
        limits.noteOrder(node);
      }
      case "in" -> {
        noteTestedMember(right, left);
        noteLookup(right, left);
        noteConversion(right, Conversion.Kind.NAME);
        visit(left, false);
        visit(right, false);
      }
      default -> visitChildren(node);
    }
  }

  /** A missing field is not {@code === null}, so that test does not allow for one. */
  private static boolean standsForAbsence(Node side, Node comparison) {
    return side.isNothing()
        && (side.kind() == Kind.FREE || comparison.text().length() == "==".length());
  }

  private void call(Node node) {
    Node callee = node.child(0);
    List<Node> arguments = node.arguments();
    String name = callee.kind() == Kind.FREE ? callee.text() : Objects.toString(callee.property());
    if (callee.isAccess()) {
      visitAsPresence(callee.child(0), callee.has(Node.Flag.OPTIONAL));
      callee.arguments().forEach(index -> visit(index, false));
    } else if (callee.kind() != Kind.FREE) {
      visit(callee, false);
    }
    if (node.isCallOf("is_level") && !globals.isDeclared(name)) {
      noteRead(List.of("meta", "level"), List.of());
      for (Node argument : arguments) {
        Set<Level> listed = Level.parseList(globals.valueOf(argument).toString());
        levels.addAll(listed == null ? Set.of() : listed);
      }
    }
    if (!arguments.isEmpty()) {
      noteSpecialCall(name, callee, arguments);
    }
    edits.noteCall(node);
    Search search = Search.in(node, globals, scope::pathOf);
    if (search != null) {
      searches.add(search);
    }
    boolean testsFirst = List.of("assert", "Boolean", "isArray", "isInteger").contains(name);
    boolean visitsItems =
        callee.kind() == Kind.MEMBER
            && (FunctionNames.ITEM_METHODS.contains(name) || name.equals("reduce"));
    for (int i = 0; i < arguments.size(); i++) {
      if (visitsItems && arguments.get(i).kind() == Kind.FUNCTION) {
        boolean outer = returnsTest;
        returnsTest = !List.of("map", "flatMap", "reduce").contains(name);
        Node callback = arguments.get(i);
        visitForItems(
            callee.child(0),
            () ->
                visitFunction(
                    callback, scope.itemsOf(callee.child(0)), name.equals("reduce") ? 1 : 0));
        returnsTest = outer;
      } else if (i == 0 || !node.isCallOf("assert")) {
        // The message of assert() is left out, since it may name a field that only a failing event
        // has.
        visit(arguments.get(i), testsFirst && i == 0);
      }
    }
  }

  private void noteSpecialCall(String name, Node callee, List<Node> arguments) {
    Node first = arguments.get(0);
    if (name.equals("emit")) {
      edits.noteNewEvent(first);
    } else if (name.matches("track_(?:sum|min|max|avg|stats)") && arguments.size() == 2) {
      Optional.ofNullable(scope.pathOf(arguments.get(1))).ifPresent(tracked::add);
    } else if (name.equals("parseInt") || name.equals("parseFloat")) {
      noteConversion(first, Conversion.Kind.LEADING_NUMBER);
    } else if (List.of("test", "exec", "match_regex", "String").contains(name)) {
      noteConversion(first, Conversion.Kind.TEXT);
    } else if (name.equals("isArray") && scope.pathOf(first) != null) {
      typeTested.add(scope.pathOf(first));
    } else if (name.equals("hasOwn") && arguments.size() == 2) {
      noteTestedMember(first, arguments.get(1));
    } else if (callee.isAccess() && (name.equals("hasOwnProperty") || name.equals("get_path"))) {
      noteTestedMember(callee.child(0), first);
    } else if (callee.isAccess() && (name.equals("includes") || name.equals("has"))) {
      globals.itemsOf(callee.child(0)).forEach(item -> noteLiteral(first, item, true));
      noteLiteral(scope.itemsOf(callee.child(0)), first, true);
    }
  }

  /** A NaN goes through arithmetic, and so reaches the comparison of its result. */
  private void noteOperands(Node side) {
    if (scope.pathOf(side) != null) {
      noteConversion(side, Conversion.Kind.ORDER);
    } else if (side.kind() == Kind.BINARY && "+-*/".contains(side.text())) {
      side.children().forEach(this::noteOperands);
    } else if (side.kind() == Kind.CALL
        && side.child(0).isAccess()
        && side.child(0).child(0).is(Kind.FREE, "Math")) {
      side.arguments().forEach(this::noteOperands);
    }
  }

  private void noteConversion(Node value, Conversion.Kind kind) {
    List<String> path = scope.pathOf(FieldScope.isChoice(value) ? value.child(0) : value);
    if (path != null) {
      conversionUses.merge(new Conversion(path, kind), 1, Integer::sum);
    }
  }

  private void assignment(Node node) {
    List<String> target = scope.pathOf(node.child(0));
    if (node.child(0).kind() == Kind.OBJECT && node.children().size() == 2) {
      scope.bind(node.child(0), scope.pathOrEvent(node.child(1)));
    } else if (node.child(0).kind() == Kind.LOCAL) {
      scope.bind(node.child(0), null);
    } else if (target != null) {
      edits.noteAssigned(target, node.child(node.children().size() - 1));
    } else if (node.child(0).is(Kind.FREE, "e") && node.children().size() == 2) {
      edits.noteNewEvent(node.child(1));
    }
    node.arguments().forEach(value -> visit(value, false));
  }

  private void noteLookup(Node object, Node key) {
    Fields table = globals.tableOf(object);
    List<String> path = scope.pathOf(key);
    if (table != null && path != null) {
      lookups.putIfAbsent(List.of(object.text(), path), new Lookup(object.text(), table, path));
    }
  }

  private void noteTestedMember(Node object, Node name) {
    List<String> path = scope.pathOrEvent(object);
    if (path != null && name.kind() == Kind.LITERAL) {
      List<String> dotted = new ArrayList<>(path);
      dotted.addAll(List.of(name.literal().toString().split("\\.", -1)));
      path.add(name.literal().toString());
      tested.add(path);
      tested.add(dotted);
    }
  }

  /** {@code x < 0} asks for the -1 that load balancers write for no value. */
  private void noteTestOfSign(Node comparison) {
    List<String> path = scope.pathOf(comparison.child(0));
    if (path != null
        && comparison.text().equals("<")
        && new Num(0).equals(comparison.child(1).literal())) {
      literalTests.add(new LiteralTest(path, new Num(-1), LiteralTest.Kind.LOOSE));
    }
  }

  /** The fields that it compares by size, whether or not it allows for their absence. */
  public Set<List<String>> ordered() {
    return ordered;
  }

  private void noteLiteral(Node field, Node constant, boolean strict) {
    if (List.of("meta", "level").equals(scope.pathOf(field))) {
      noteLevel(globals.valueOf(constant));
    }
    noteLiteral(scope.pathOrEvent(field), constant, strict);
  }

  private void noteLevel(Value literal) {
    Level level = Level.namedOrNumbered(literal.toString());
    if (level != null) {
      levels.add(level);
    }
  }

  private void noteLiteral(@Nullable List<String> path, Node constant, boolean strict) {
    Value literal =
        constant.is(Kind.UNARY, "-") && constant.child(0).literal() instanceof Num number
            ? new Num(-number.value())
            : globals.valueOf(constant);
    // Once the script has set a field, what the event came with says nothing.
    if (path != null
        && !path.isEmpty()
        && !literal.isAbsent()
        && !edits.assigned().contains(path)) {
      if (Roles.COMMON.levelNames().contains(FieldNames.fold(path.get(path.size() - 1)))) {
        noteLevel(literal);
      }
      literalTests.add(
          new LiteralTest(
              path, literal, strict ? LiteralTest.Kind.STRICT : LiteralTest.Kind.LOOSE));
    }
  }
}
