package dev.weir.script.syntax;

import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Bool;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The fields that a script sets or deletes by name, and what it makes them from. */
public final class FieldEdits {
  static final List<String> HASHES = List.of("sha256", "pseudonym", "mask_ip");

  private static final Set<String> KEEPING_METHODS =
      Set.of("toLowerCase", "toUpperCase", "trim", "toString", "toFixed");

  final Set<List<String>> removed = new LinkedHashSet<>();

  private final FieldScope scope;
  private final Set<List<String>> assigned = new HashSet<>();
  private final Set<List<String>> hashed = new LinkedHashSet<>();
  private final Set<List<String>> blanked = new LinkedHashSet<>();
  private final Set<List<String>> rewritten = new LinkedHashSet<>();

  /** How often it hashes each field, wherever the digest goes. */
  final Map<List<String>, Integer> digested = new LinkedHashMap<>();

  private final Set<String> shown = new HashSet<>();
  private final Set<List<String>> moved = new HashSet<>();
  private final Map<String, Set<String>> derived = new HashMap<>();

  FieldEdits(FieldScope scope) {
    this.scope = scope;
  }

  /** The fields that it gives a value by name, in its event or in one that it makes. */
  public Set<List<String>> assigned() {
    return assigned;
  }

  /** The fields that it replaces by a digest or a masked form of themselves. */
  public Set<List<String>> hashed() {
    return hashed;
  }

  /** The other fields that it computes from their own text, as in {@code e.to = to.slice(-4)}. */
  public Set<List<String>> rewritten() {
    return rewritten;
  }

  void noteCall(Node call) {
    if (HASHES.stream().anyMatch(call::isCallOf) && !call.arguments().isEmpty()) {
      noteDigested(call.child(1));
    }
  }

  private void noteDigested(Node part) {
    List<String> path =
        scope.pathOf(
            part.kind() == Kind.CALL && part.child(0).isAccess() ? part.child(0).child(0) : part);
    if (path == null) {
      part.children().forEach(this::noteDigested);
    } else {
      digested.merge(path, 1, Integer::sum);
    }
  }

  /** For each top-level field, the other top-level fields that it computes from that one. */
  public Map<String, Set<String>> derived() {
    return derived;
  }

  /** Those of {@link #derived} whose own text is evidently meant to stand in the other field. */
  public Set<String> shown() {
    return shown;
  }

  /** The other top-level fields from which it computes this one. */
  public List<String> sourcesOf(String target) {
    return derived.entrySet().stream()
        .filter(source -> source.getValue().contains(target))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The fields that it deletes, or overwrites with a constant, and does not just rename. */
  public Set<List<String>> erased() {
    Set<List<String>> erased = new LinkedHashSet<>(removed);
    erased.addAll(blanked);
    erased.removeAll(moved);
    return erased;
  }

  void noteAssigned(List<String> target, Node value) {
    if (hashes(value, target)) {
      // The field has to be in the input, or nothing is hidden.
      hashed.add(target);
      return;
    }
    assigned.add(target);
    noteMoved(value);
    noteSources(target.get(0), value);
    noteShown(target.get(0), value);
    value.walk(
        part -> {
          if (takesApart(part, target)) {
            rewritten.add(target);
          }
        });
    if (value.kind() == Kind.LITERAL && !(value.literal() instanceof Bool)) {
      blanked.add(target);
    }
  }

  /** Whether the node reads a part of the field, or calls a method that may lose some of it. */
  private boolean takesApart(Node node, List<String> field) {
    return node.isAccess()
        && field.equals(scope.pathOf(node.child(0)))
        && !KEEPING_METHODS.contains(String.valueOf(node.property()));
  }

  /** The digest may be only part of the value, as in {@code sha256(user).slice(0, 12)}. */
  private boolean hashes(Node value, List<String> field) {
    return (HASHES.stream().anyMatch(value::isCallOf)
            && value.arguments().stream().anyMatch(argument -> reads(argument, field)))
        || hashesItems(value, field)
        || value.children().stream().anyMatch(part -> hashes(part, field));
  }

  /** The field may be salted or converted, as in {@code "salt" + String(id)}. */
  private boolean reads(Node code, List<String> field) {
    return field.equals(scope.pathOf(code))
        || code.children().stream().anyMatch(part -> reads(part, field));
  }

  /** As in {@code ids.map(sha256)} and {@code ids.map(id => pseudonym(id, key))}. */
  private boolean hashesItems(Node value, List<String> field) {
    return value.kind() == Kind.CALL
        && value.child(0).is(Kind.MEMBER, "map")
        && field.equals(scope.pathOf(value.child(0).child(0)))
        && value.arguments().stream().anyMatch(FieldEdits::namesHash);
  }

  static boolean namesHash(Node node) {
    return HASHES.stream().anyMatch(name -> node.is(Kind.FREE, name) || node.isCallOf(name))
        || node.children().stream().anyMatch(FieldEdits::namesHash);
  }

  /** A field may be assigned as it is, or within an object, as in {@code e.user = {email}}. */
  private void noteMoved(Node value) {
    List<String> source = scope.pathOf(value);
    if (source != null) {
      moved.add(source);
    } else if (value.kind() == Kind.OBJECT || value.kind() == Kind.PROPERTY) {
      value.children().forEach(this::noteMoved);
    }
  }

  /**
   * A hashed field counts as no source, since the digest does not show its value. Nor does the key
   * by which a table is looked up.
   */
  private void noteSources(String target, Node value) {
    if (!value.isCallOf("sha256") && !value.isCallOf("pseudonym")) {
      noteDerived(target, scope.pathOf(value));
      (value.kind() == Kind.INDEX ? List.of(value.child(0)) : value.children())
          .forEach(part -> noteSources(target, part));
    }
  }

  /** A test gives away nothing of its field, and a function may well be there to mask it. */
  private void noteShown(String target, Node value) {
    List<String> source = scope.pathOf(value);
    boolean isOwnCall =
        value.kind() == Kind.CALL
            && value.child(0).kind() == Kind.FREE
            && !value.isCallOf("String");
    if (source != null && !source.get(0).equals(target)) {
      shown.add(source.get(0));
    } else if (value.is(Kind.BINARY, "&&") || value.kind() == Kind.CONDITIONAL) {
      value.arguments().forEach(part -> noteShown(target, part));
    } else if (value.kind() == Kind.INDEX) {
      noteShown(target, value.child(0));
    } else if (!isOwnCall
        && !value.isComparison()
        && !value.is(Kind.UNARY, "!")
        && !splitsAddress(value)) {
      value.children().forEach(part -> noteShown(target, part));
    }
  }

  private static boolean splitsAddress(Node value) {
    return value.kind() == Kind.CALL
        && value.child(0).is(Kind.MEMBER, "split")
        && value.arguments().stream().anyMatch(sign -> sign.literal().toString().equals("@"));
  }

  private void noteDerived(String target, @Nullable List<String> source) {
    if (source != null && !source.get(0).equals(target)) {
      derived.computeIfAbsent(source.get(0), name -> new HashSet<>()).add(target);
    }
  }

  /** In {@code {a, b: c}} the field {@code b} is new, while {@code a} is only carried over. */
  void noteNewEvent(Node object) {
    for (Node property : object.kind() == Kind.OBJECT ? object.children() : List.<Node>of()) {
      if (property.kind() == Kind.PROPERTY
          && !List.of(property.text()).equals(scope.pathOf(property.child(0)))) {
        assigned.add(List.of(property.text()));
      }
    }
  }
}
