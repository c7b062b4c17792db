package dev.weir.script.syntax;

import dev.weir.aggregate.Aggregates;
import dev.weir.aggregate.Tracker;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a script may do when it runs, by itself or through the shared code that it uses. Where the
 * text leaves it open, it may.
 */
public final class Footprint {
  private final Script script;
  private final Globals globals;

  /** The statements of {@code --begin} and {@code --include} that it can reach. */
  private final List<Node> shared = new ArrayList<>();

  private final Set<String> functions = new HashSet<>();
  private final FieldWrites writes;

  Footprint(Script script, Globals globals) {
    this.script = script;
    this.globals = globals;
    findShared();
    functions.addAll(script.analysis().functionsCalled);
    script.body().walk(node -> noteName(node, false));
    shared.forEach(statement -> statement.walk(node -> noteName(node, true)));
    writes = new FieldWrites(script, shared);
  }

  /** Whether it may call this function of weir's. */
  public boolean calls(String function) {
    return functions.contains(function) || functions.contains("globalThis");
  }

  public boolean prints() {
    return calls("print") || calls("eprint") || calls("console");
  }

  public boolean hashes() {
    return FieldEdits.HASHES.stream().anyMatch(functions::contains);
  }

  public boolean tracks() {
    for (Tracker tracker : Aggregates.TRACKERS) {
      if (calls(tracker.name())) {
        return true;
      }
    }
    return false;
  }

  /** Whether it may read a value as a time. The event's own time can help with that. */
  public boolean parsesTimes() {
    return calls("to_datetime") || calls("track_min") || calls("track_max");
  }

  /** Whether it can get at a property of {@code span} or {@code meta}. */
  public boolean reaches(String object, String property) {
    if (script.reaches(object, property)) {
      return true;
    }
    return !shared.isEmpty()
        && globals.setup().stream().anyMatch(setup -> setup.reaches(object, property));
  }

  /** Whether it may look at what a line of plain text says. */
  public boolean readsText() {
    return script.analysis().readsLine || reaches("meta", "line") || reaches("meta", "message");
  }

  /** Whether it may emit events or replace {@code e}. */
  public boolean makesEvents() {
    return calls("emit") || writes.replacesEvent();
  }

  /**
   * Whether it may write to its event, delete from it or replace it. Printing the event counts too,
   * since what is printed may be a copy with something left out.
   */
  public boolean mayRedact() {
    return calls("globalThis")
        || writes.mayAssignAnything()
        || (prints() && writes.takesWholeEvent())
        || FieldRemovals.mayBeIn(script.body())
        || shared.stream().anyMatch(FieldRemovals::mayBeIn);
  }

  /** Whether it may make a new event by leaving fields out, and not by picking them. */
  public boolean takesRest() {
    return FieldRemovals.takesRest(script.body())
        || shared.stream().anyMatch(FieldRemovals::takesRest);
  }

  /** As {@link FieldRemovals#mayTakeAway}, for the script and the shared code that it reaches. */
  public boolean mayTakeAway(Predicate<String> ifErased, Predicate<String> ifOverwritten) {
    return FieldRemovals.mayTakeAway(script.body(), ifErased, ifOverwritten)
        || shared.stream()
            .anyMatch(code -> FieldRemovals.mayTakeAway(code, ifErased, ifOverwritten));
  }

  /** As {@link FieldRemovals#blanksByComputedName}, also for the shared code that it reaches. */
  public boolean blanksByComputedName() {
    return FieldRemovals.blanksByComputedName(script.body())
        || shared.stream().anyMatch(FieldRemovals::blanksByComputedName);
  }

  /** The strings that it and the shared code that it reaches spell out, such as a loop's names. */
  public List<String> quotedTexts() {
    List<String> texts = new ArrayList<>();
    Stream.concat(Stream.of(script.body()), shared.stream())
        .forEach(
            code ->
                code.walk(
                    node -> {
                      if (node.kind() == Kind.LITERAL && node.literal() instanceof Text text) {
                        texts.add(text.value());
                      }
                    }));
    return texts;
  }

  /** Whether it may give a new value to a field that has one of these names or dotted paths. */
  public boolean mayAssign(Set<String> names) {
    return calls("globalThis") || names.stream().anyMatch(writes::mayAssign);
  }

  public boolean usesSharedCode() {
    return !shared.isEmpty();
  }

  /** Whether the shared code that it uses may come out differently each time that it is run. */
  public boolean mayDependOnChance() {
    List<Node> sources = new ArrayList<>();
    shared.forEach(
        statement ->
            statement.walk(
                node -> {
                  if (node.is(Kind.FREE, "Date") || "random".equals(node.property())) {
                    sources.add(node);
                  }
                }));
    return !sources.isEmpty();
  }

  /** Whether one call may leave something behind that a later call can see. */
  public boolean mayKeepState() {
    return globals.areBuiltinsTouched()
        || (!globals.setup().isEmpty() && SharedState.usedBy(List.of(script), globals) != null)
        || HiddenState.mayBeIn(script, shared, globals);
  }

  /** In shared code a function may be passed around, so any mention of it counts as a call. */
  private void noteName(Node node, boolean inShared) {
    if (node.kind() == Kind.FREE && (inShared || globals.isKnown(node.text()))) {
      functions.add(node.text());
    }
  }

  private void findShared() {
    Set<String> names = new HashSet<>();
    addSharedNames(script.body(), names);
    List<Node> rest = new ArrayList<>();
    globals.setup().forEach(setup -> rest.addAll(setup.body().children()));
    for (int before = -1; before < shared.size(); ) {
      before = shared.size();
      for (Iterator<Node> statements = rest.iterator(); statements.hasNext(); ) {
        Node statement = statements.next();
        if (isReached(statement, names)) {
          statements.remove();
          shared.add(statement);
          addSharedNames(statement, names);
        }
      }
    }
  }

  /** A declaration matters if its name is used. Any other statement may have set anything up. */
  private boolean isReached(Node statement, Set<String> names) {
    boolean declaresCode =
        statement.children().size() == 1
            && globals.isDeclared(statement.text())
            && statement.child(0).isCode();
    return globals.areBuiltinsTouched()
        || (declaresCode ? names.contains(statement.text()) : !names.isEmpty());
  }

  private void addSharedNames(Node code, Set<String> names) {
    code.walk(
        node -> {
          boolean isName = node.kind() == Kind.FREE || node.kind() == Kind.LOCAL;
          if (isName
              && globals.isDeclared(node.text())
              && !globals.constants().containsKey(node.text())) {
            names.add(node.text());
          }
        });
  }
}
