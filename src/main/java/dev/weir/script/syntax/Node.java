package dev.weir.script.syntax;

import dev.weir.value.Items;
import dev.weir.value.Nothing;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A piece of a parsed script, in only as much detail as weir needs.
 *
 * @param text a name, an operator or a property, by kind
 * @param literal the value of a {@code LITERAL}; the flags of a {@code REGEX}; the parameter of a
 *     {@code FUNCTION} that is a plain arrow with just one, or a list of them if it has more; for a
 *     {@code BINARY} or an {@code ASSIGNMENT} of two operands, the positions that {@link
 *     #operatorStart} and its like give
 */
public record Node(
    Kind kind,
    String text,
    Value literal,
    int start,
    int end,
    Set<Flag> flags,
    List<Node> children) {
  /** The text of the placeholder node that a class gets for each static method. */
  static final String STATIC_METHOD = "static method";

  /**
   * The text of the placeholder node that a class gets for each static field, accessor or block.
   */
  static final String STATIC_FIELD = "static field";

  /** The text of the placeholder node that a class gets for each field of its instances. */
  static final String INSTANCE_FIELD = "instance field";

  private static final String PARAMETER = "parameter ";

  /** What a node is. Anything not listed is {@code OTHER}, with its children. */
  public enum Kind {
    /** A name that the script declares. */
    LOCAL,
    /** A name that the script uses without declaring it. */
    FREE,
    LITERAL,
    REGEX,
    TEMPLATE,
    ARRAY,
    OBJECT,
    /** {@code text: value} in an object literal. */
    PROPERTY,
    /** {@code base.text}. */
    MEMBER,
    /** {@code base[index]}. */
    INDEX,
    /** The function, then the arguments. */
    CALL,
    UNARY,
    BINARY,
    /** Any assignment, {@code ++} and {@code --} too. The first child is the target. */
    ASSIGNMENT,
    CONDITIONAL,
    /** {@code let text = value} or {@code const}. */
    DECLARATION,
    /** An expression as a statement. */
    STATEMENT,
    IF,
    BLOCK,
    RETURN,
    FUNCTION,
    CLASS,
    /** {@code for…in} or {@code for…of}. The first child is the target. */
    FOR_EACH,
    IMPORT,
    OTHER
  }

  /** What else is true of a node. */
  public enum Flag {
    /** It is written with {@code ?.}. */
    OPTIONAL,
    /** It is or follows a {@code ?.} in its chain. */
    IN_OPTIONAL_CHAIN,
    /** {@code {name}}. */
    SHORTHAND,
    /** A free name in a scope that declares its own {@code e}. */
    E_IS_SHADOWED,
    /** A name that weir put in the place of an aggregate. */
    STANDS_IN,
    /** A name declared at the top of {@code --begin} or {@code --include}, used in that script. */
    TOP_LEVEL,
    /** A free name that stands for a global here, though elsewhere it reads a field. */
    NO_FIELD,
    /** An arrow that weir made of a function's name, as in {@code sizes.map(round)}. */
    PASSED_BY_NAME,
    CONSTANT,
    PARENTHESIZED,
    /** An integer literal that a double cannot hold. */
    ROUNDED
  }

  /** The text of the node that stands for an argument, which a pattern then takes apart. */
  static String parameterAt(int position) {
    return PARAMETER + position;
  }

  boolean isParameter() {
    return kind == Kind.OTHER && text.startsWith(PARAMETER);
  }

  public Node child(int index) {
    return children.get(index);
  }

  /** A call's arguments. */
  public List<Node> arguments() {
    return children.subList(1, children.size());
  }

  public boolean is(Kind wanted, String wantedText) {
    return kind == wanted && text.equals(wantedText);
  }

  public boolean has(Flag flag) {
    return flags.contains(flag);
  }

  public boolean isCallOf(String function) {
    return kind == Kind.CALL && child(0).is(Kind.FREE, function);
  }

  /** Whether it changes what its first child names. */
  boolean isWrite() {
    return kind == Kind.ASSIGNMENT || kind == Kind.FOR_EACH || is(Kind.UNARY, "delete");
  }

  boolean isCode() {
    return kind == Kind.FUNCTION || kind == Kind.CLASS;
  }

  /** Whether it is {@code a.b} or {@code a[b]}. */
  public boolean isAccess() {
    return kind == Kind.MEMBER || kind == Kind.INDEX;
  }

  /** Whether it spells {@code null} or {@code undefined}. */
  public boolean isNothing() {
    return is(Kind.FREE, "undefined") || (kind == Kind.LITERAL && literal == Nothing.NULL);
  }

  /** The {@code a} of {@code a.b[c]}; any other node is its own root. */
  public Node root() {
    return isAccess() ? child(0).root() : this;
  }

  /** Visits this node and all below it. */
  public void walk(Consumer<Node> visitor) {
    visitor.accept(this);
    children.forEach(child -> child.walk(visitor));
  }

  /** Whether this node or one below it passes the test. */
  public boolean contains(Predicate<Node> test) {
    return test.test(this) || children.stream().anyMatch(child -> child.contains(test));
  }

  /** This node and those below it that pass the test. */
  public List<Node> find(Predicate<Node> test) {
    List<Node> found = new ArrayList<>();
    walk(
        node -> {
          if (test.test(node)) {
            found.add(node);
          }
        });
    return found;
  }

  /** Those of a block's own statements that declare this name with {@code let} or {@code const}. */
  Stream<Node> declarationsOf(String name) {
    return children.stream().filter(statement -> statement.is(Kind.DECLARATION, name));
  }

  /** Whether this node or one below it is a call of that one. */
  boolean calls(Node callee) {
    return contains(node -> node.kind == Kind.CALL && node.child(0).equals(callee));
  }

  /** The property that {@code a.b} or {@code a["b"]} names, or null for any other node. */
  public @Nullable String property() {
    if (kind == Kind.INDEX
        && child(1).literal instanceof Text name
        && child(1).kind == Kind.LITERAL) {
      return name.value();
    }
    return kind == Kind.MEMBER ? text : null;
  }

  /** Whether it is {@code <}, {@code <=}, {@code >} or {@code >=}. */
  public boolean isOrdering() {
    return kind == Kind.BINARY && List.of("<", "<=", ">", ">=").contains(text);
  }

  /** Whether it is {@code a + b}, where neither is written out, so that both may be numbers. */
  public boolean isSumOfUnknowns() {
    return is(Kind.BINARY, "+")
        && children.stream()
            .noneMatch(
                side ->
                    side.kind == Kind.LITERAL
                        || side.kind == Kind.TEMPLATE
                        || side.isConcatenation());
  }

  /**
   * Whether it is {@code a - b} or {@code a / b}, where neither is written out, so that one may be
   * missing.
   */
  public boolean relatesUnknowns() {
    return (is(Kind.BINARY, "-") || is(Kind.BINARY, "/"))
        && children.stream().noneMatch(side -> side.kind == Kind.LITERAL);
  }

  private boolean isConcatenation() {
    return is(Kind.BINARY, "+")
        && children.stream()
            .anyMatch(side -> side.literal instanceof Text || side.isConcatenation());
  }

  public boolean isComparison() {
    return isOrdering()
        || (kind == Kind.BINARY && List.of("==", "!=", "===", "!==").contains(text));
  }

  /** Where the left operand starts, inside any parentheses around the whole operation. */
  public int operandsStart() {
    return position(0);
  }

  public int operatorStart() {
    return position(1);
  }

  public int operandsEnd() {
    return position(2);
  }

  private int position(int index) {
    return (int) Numbers.toDouble(((Items) literal).get(index));
  }
}
