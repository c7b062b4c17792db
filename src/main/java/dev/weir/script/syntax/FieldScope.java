package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Items;
import dev.weir.value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which field an expression reads, following the variables and parameters in scope. */
final class FieldScope {
  /** A made-up path for a hook's {@code span.events}, so that it is followed as any array is. */
  private static final List<String> SPAN_EVENTS = List.of("", "events");

  /** The names that weir adds to each of a span's events, and that no log needs to have. */
  private static final Pattern OF_SPAN_EVENT = Pattern.compile("line_num|filename|span_\\w+");

  private final Analysis analysis;

  /** The variables and parameters that stand for a field, or for an array's items. */
  private Map<String, List<String>> aliases = new HashMap<>();

  FieldScope(Analysis analysis) {
    this.analysis = analysis;
  }

  /** Runs {@code visit}, and then forgets the variables that it declared. */
  void inBlock(Runnable visit) {
    Map<String, List<String>> outer = aliases;
    aliases = new HashMap<>(outer);
    visit.run();
    aliases = outer;
  }

  /**
   * Runs {@code visit} with a function's parameters in scope.
   *
   * @param item what the parameter at {@code position} stands for, or null if that is not known
   */
  void inFunction(Node function, @Nullable List<String> item, int position, Runnable visit) {
    Map<String, List<String>> outer = aliases;
    Items names = function.literal() instanceof Items all ? all : Items.of(function.literal());
    // The parameters of a function that is no plain arrow are not known, and may hide any name.
    aliases = new HashMap<>(function.literal() == MISSING ? Map.of() : outer);
    names.forEach(name -> aliases.remove(name.toString()));
    alias(
        names.get(position) instanceof Text name ? name.value() : Node.parameterAt(position), item);
    visit.run();
    aliases = outer;
  }

  void alias(String name, @Nullable List<String> path) {
    if (path == null || !isField(path)) {
      aliases.remove(name);
    } else {
      aliases.put(name, path);
    }
  }

  /** Has a variable stand for the field or the span's events that it is declared as. */
  void declare(String name, Node value) {
    List<String> items = itemsOf(value);
    alias(
        name,
        items != null && items.equals(append(SPAN_EVENTS, FieldUse.ANY_ITEM))
            ? SPAN_EVENTS
            : placeOf(value));
  }

  /**
   * Has a variable, or each variable of a pattern such as {@code {a, b: c}}, stand for its field.
   */
  void bind(Node target, @Nullable List<String> path) {
    if (target.kind() == Kind.LOCAL) {
      alias(target.text(), path);
    }
    for (Node part : target.children()) {
      if (path != null && target.kind() == Kind.OBJECT && part.kind() == Kind.PROPERTY) {
        bind(part.child(0), append(path, part.text()));
      } else {
        bind(part, null);
      }
    }
  }

  /** The field that a node reads, or null. */
  @Nullable List<String> pathOf(Node node) {
    List<String> place = placeOf(node);
    if (place == null || !place.get(0).equals(SPAN_EVENTS.get(0)) || !analysis.isOfHook()) {
      return place;
    }
    int start = SPAN_EVENTS.size() + 1;
    boolean isOfEvent = place.size() > start && place.get(start - 1).equals(FieldUse.ANY_ITEM);
    List<String> path = isOfEvent ? new ArrayList<>(place.subList(start, place.size())) : List.of();
    return isField(path) && !OF_SPAN_EVENT.matcher(path.get(0)).matches() ? path : null;
  }

  /** As {@link #pathOf}, but a field of a span's event is still below {@link #SPAN_EVENTS}. */
  private @Nullable List<String> placeOf(Node node) {
    if (node.is(Kind.MEMBER, "events")
        && node.child(0).is(Kind.FREE, "span")
        && analysis.isOfHook()) {
      return SPAN_EVENTS;
    }
    if (node.isAccess() && node.child(0).is(Kind.FREE, "meta")) {
      String name = node.property();
      return "ts".equals(name) || "level".equals(name) ? List.of("meta", name) : null;
    }
    if (node.kind() == Kind.LOCAL || node.isParameter()) {
      List<String> aliased = aliases.get(node.text());
      return aliased == null ? null : new ArrayList<>(aliased);
    }
    String property = node.property();
    if (property != null && node.root().kind() == Kind.LOCAL) {
      List<String> owner = placeOf(node.child(0));
      return owner == null ? null : append(owner, property);
    }
    List<String> path = analysis.pathOf(node);
    return path != null && isField(path) ? path : null;
  }

  /** As {@link #pathOf}, but empty for the event itself, and null for {@code meta}. */
  @Nullable List<String> pathOrEvent(Node node) {
    return node.root().kind() == Kind.FREE ? analysis.pathOf(node) : pathOf(node);
  }

  /** The path to the items of an array in the event, through any filters; or null. */
  @Nullable List<String> itemsOf(Node array) {
    if (array.kind() == Kind.CALL && array.child(0).is(Kind.MEMBER, "filter")) {
      return itemsOf(array.child(0).child(0));
    }
    if (isChoice(array)) {
      return array.child(1).kind() == Kind.ARRAY ? itemsOf(array.child(0)) : null;
    }
    List<String> path = placeOf(array);
    return path == null ? null : append(path, FieldUse.ANY_ITEM);
  }

  /** The fields of {@code a || b || c}. */
  List<List<String>> choicesIn(Node node) {
    List<List<String>> choices = new ArrayList<>();
    if (isChoice(node)) {
      node.children().forEach(child -> choices.addAll(choicesIn(child)));
    } else if (pathOf(node) != null) {
      choices.add(pathOf(node));
    }
    return choices;
  }

  static boolean isChoice(Node node) {
    return node.is(Kind.BINARY, "||") || node.is(Kind.BINARY, "??");
  }

  /** The event itself and its input text are always there, so they do not count as fields. */
  private static boolean isField(List<String> path) {
    return !path.isEmpty() && !path.get(0).equals("line");
  }

  private static List<String> append(List<String> path, String name) {
    List<String> longer = new ArrayList<>(path);
    longer.add(name);
    return longer;
  }
}
