package dev.weir.script.syntax;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import com.oracle.js.parser.ErrorManager;
import com.oracle.js.parser.Lexer;
import com.oracle.js.parser.Parser;
import com.oracle.js.parser.ParserException;
import com.oracle.js.parser.ScriptEnvironment;
import com.oracle.js.parser.Source;
import com.oracle.js.parser.Token;
import com.oracle.js.parser.TokenType;
import com.oracle.js.parser.ir.AccessNode;
import com.oracle.js.parser.ir.BaseNode;
import com.oracle.js.parser.ir.BinaryNode;
import com.oracle.js.parser.ir.Block;
import com.oracle.js.parser.ir.BlockStatement;
import com.oracle.js.parser.ir.CallNode;
import com.oracle.js.parser.ir.ClassElement;
import com.oracle.js.parser.ir.ClassNode;
import com.oracle.js.parser.ir.Expression;
import com.oracle.js.parser.ir.ExpressionStatement;
import com.oracle.js.parser.ir.ForNode;
import com.oracle.js.parser.ir.FunctionNode;
import com.oracle.js.parser.ir.IdentNode;
import com.oracle.js.parser.ir.IfNode;
import com.oracle.js.parser.ir.JoinPredecessorExpression;
import com.oracle.js.parser.ir.LexicalContext;
import com.oracle.js.parser.ir.LiteralNode;
import com.oracle.js.parser.ir.ObjectNode;
import com.oracle.js.parser.ir.PropertyNode;
import com.oracle.js.parser.ir.ReturnNode;
import com.oracle.js.parser.ir.Scope;
import com.oracle.js.parser.ir.TemplateLiteralNode;
import com.oracle.js.parser.ir.TernaryNode;
import com.oracle.js.parser.ir.UnaryNode;
import com.oracle.js.parser.ir.VarNode;
import com.oracle.js.parser.ir.visitor.NodeVisitor;
import dev.weir.script.syntax.Node.Flag;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.value.Bool;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A script's tree, and the names that it declares at its top level. This is the only user of
 * GraalJS's parser, which is not a public API.
 */
public record Syntax(Node body, Set<String> declared) {
  private static final int ECMASCRIPT_2025 = 16;

  /** The text is not JavaScript. */
  public static final class Invalid extends RuntimeException {
    final int position;

    private Invalid(String message, int position) {
      super(message, null, false, false);
      this.position = position;
    }
  }

  /**
   * Parses in sloppy mode, where {@code package} and {@code interface} can name fields.
   *
   * @param functionBody whether {@code return} is allowed
   */
  // Synchronized because two threads that initialize the parser's classes can deadlock.
  public static synchronized Syntax parse(String text, boolean functionBody) {
    ScriptEnvironment environment =
        ScriptEnvironment.builder()
            .ecmaScriptVersion(ECMASCRIPT_2025)
            .classFields(true)
            .privateFieldsIn(true)
            .allowBigInt(true)
            .syntaxExtensions(false)
            .strict(false)
            .build();
    Parser parser =
        new Parser(
            environment, Source.sourceFor("script", text), new ErrorManager.ThrowErrorManager());
    try {
      FunctionNode program = functionBody ? parser.parseFunctionBody(false, false) : parser.parse();
      Set<String> declared = new HashSet<>();
      program.getBody().getSymbols().forEach(symbol -> declared.add(symbol.getName()));
      Converter converter = new Converter(text);
      program.accept(converter);
      return new Syntax(converter.siblings.get(0).child(0), declared);
    } catch (ParserException e) {
      throw new Invalid(
          e.getRawMessage(),
          Math.min(Token.descPosition(Token.withDelimiter(e.getToken())), text.length()));
    }
  }

  private static final class Converter extends NodeVisitor<LexicalContext> {
    private final String source;
    private final Deque<List<Node>> outerSiblings = new ArrayDeque<>();
    private List<Node> siblings = new ArrayList<>();
    private List<Node> children = List.of();
    private Set<Flag> flags = Set.of();
    private int start;
    private int end;

    Converter(String source) {
      super(new LexicalContext());
      this.source = source;
    }

    @Override
    protected boolean enterDefault(com.oracle.js.parser.ir.Node node) {
      outerSiblings.push(siblings);
      siblings = new ArrayList<>();
      return true;
    }

    @Override
    protected com.oracle.js.parser.ir.Node leaveDefault(com.oracle.js.parser.ir.Node node) {
      children = siblings;
      flags = EnumSet.noneOf(Flag.class);
      start = node.getStart();
      end = node.getFinish();
      if (node instanceof ExpressionStatement) {
        // The parser puts the start of a leading string after its quote, so move back to the quote.
        start = Math.min(start, Token.descPosition(Token.withDelimiter(node.getToken())));
      }
      siblings = outerSiblings.pop();
      if (node instanceof Expression expression) {
        flag(Flag.PARENTHESIZED, expression.isParenthesized());
        siblings.add(expression(expression));
      } else {
        siblings.add(statement(node));
      }
      return node;
    }

    /**
     * The parser sends no leave event for a class element, so its parts become children of the
     * class.
     */
    @Override
    public boolean enterClassElement(ClassElement element) {
      Stream.of(
              element.isComputed() ? element.getKey() : null,
              element.getValue(),
              element.getGetter(),
              element.getSetter())
          .filter(Objects::nonNull)
          .forEach(part -> part.accept(this));
      if (element.isStatic()) {
        String what = element.isMethod() ? Node.STATIC_METHOD : Node.STATIC_FIELD;
        siblings.add(new Node(Kind.OTHER, what, MISSING, end, end, Set.of(), List.of()));
      } else if (element.isClassField() || element.isAutoAccessor()) {
        siblings.add(
            new Node(Kind.OTHER, Node.INSTANCE_FIELD, MISSING, end, end, Set.of(), List.of()));
      }
      return false;
    }

    private Node statement(com.oracle.js.parser.ir.Node node) {
      if (node instanceof BlockStatement) {
        return children.get(0);
      }
      if (node instanceof PropertyNode property) {
        return property(property);
      }
      if (node instanceof VarNode variable) {
        String name = variable.getName().getName();
        children.removeIf(
            child ->
                child.start() == variable.getName().getStart()
                    && child.text().equals(name)
                    && child.children().isEmpty());
        flag(Flag.CONSTANT, variable.isConst());
        return node(
            variable.isBlockScoped() && !variable.isDestructuring() ? Kind.DECLARATION : Kind.OTHER,
            name);
      }
      if (node instanceof ForNode loop && loop.isForInOrOf()) {
        return node(Kind.FOR_EACH, loop.isForOf() ? "of" : "in");
      }
      if (node instanceof ExpressionStatement || node instanceof ReturnNode) {
        return node(node instanceof ReturnNode ? Kind.RETURN : Kind.STATEMENT, "");
      }
      if (node instanceof Block) {
        return node(Kind.BLOCK, "");
      }
      return node(node instanceof IfNode ? Kind.IF : Kind.OTHER, "");
    }

    private Node property(PropertyNode property) {
      if (property.isComputed() || property.isRest() || property.getKey() == null) {
        return node(Kind.OTHER, "");
      }
      children.remove(0);
      flag(
          Flag.SHORTHAND,
          property.getValue() instanceof IdentNode value
              && value.getStart() == property.getKey().getStart());
      boolean plain = children.size() == 1 && !property.isAccessor() && !property.isProto();
      return plain
          ? node(Kind.PROPERTY, Objects.toString(property.getKeyName()))
          : node(Kind.OTHER, "");
    }

    private Node expression(Expression node) {
      if (node instanceof JoinPredecessorExpression && !children.isEmpty()) {
        return children.get(0);
      }
      if (node instanceof IdentNode name) {
        return name(name);
      }
      if (node instanceof LiteralNode<?> literal) {
        return literal(literal);
      }
      if (node instanceof BaseNode access && !access.isSuper()) {
        flag(Flag.OPTIONAL, access.isOptional());
        flag(Flag.IN_OPTIONAL_CHAIN, access.isOptionalChain());
        return access instanceof AccessNode member
            ? node(Kind.MEMBER, member.getProperty())
            : node(Kind.INDEX, "");
      }
      if (node instanceof CallNode call) {
        flag(Flag.OPTIONAL, call.isOptional());
        flag(Flag.IN_OPTIONAL_CHAIN, call.isOptionalChain());
        return node(call.isImport() ? Kind.IMPORT : Kind.CALL, "");
      }
      if (node instanceof UnaryNode || node instanceof BinaryNode) {
        return operation(node);
      }
      if (node instanceof TemplateLiteralNode.UntaggedTemplateLiteralNode) {
        return node(Kind.TEMPLATE, "");
      }
      if (node instanceof FunctionNode arrow
          && arrow.isArrow()
          && !arrow.isAsync()
          && arrow.hasSimpleParameterList()
          && !arrow.getParameters().isEmpty()) {
        List<Value> names = new ArrayList<>();
        arrow.getParameters().forEach(parameter -> names.add(new Text(parameter.getName())));
        return new Node(Kind.FUNCTION, "", Items.unlessSingle(names), start, end, flags, children);
      }
      if (node instanceof FunctionNode function) {
        return node(Kind.FUNCTION, function.isNamedFunctionExpression() ? function.getName() : "");
      }
      if (node instanceof ClassNode type) {
        return node(Kind.CLASS, type.getIdent() == null ? "" : type.getIdent().getName());
      }
      if (node instanceof com.oracle.js.parser.ir.ParameterNode parameter) {
        return node(Kind.OTHER, Node.parameterAt(parameter.getIndex()));
      }
      if (node instanceof TernaryNode) {
        return node(Kind.CONDITIONAL, "");
      }
      return node(node instanceof ObjectNode ? Kind.OBJECT : Kind.OTHER, "");
    }

    private Node operation(Expression node) {
      if (node.isTokenType(TokenType.NAMEDEVALUATION)) {
        return children.get(0);
      }
      String operator =
          node.isTokenType(TokenType.COMMARIGHT) ? "," : node.tokenType().getNameOrType();
      if (node instanceof UnaryNode) {
        return node(node.isAssignment() ? Kind.ASSIGNMENT : Kind.UNARY, operator);
      }
      Value positions =
          Items.of(
              new Num(node.getStartWithoutParens()),
              new Num(Token.descPosition(node.getToken())),
              new Num(node.getFinishWithoutParens()));
      return new Node(
          node.isAssignment() ? Kind.ASSIGNMENT : Kind.BINARY,
          operator,
          positions,
          start,
          end,
          flags,
          children);
    }

    private Node name(IdentNode name) {
      if (isSpecialName(name)) {
        return node(Kind.OTHER, name.getName());
      }
      // Leave out any parentheses, because only the name itself gets rewritten.
      start = name.getStartWithoutParens();
      end = name.getFinishWithoutParens();
      Scope scope = scopeOf(name.getName());
      flag(Flag.E_IS_SHADOWED, scopeOf("e") != null);
      flag(Flag.TOP_LEVEL, scope != null && scope.isGlobalScope());
      return node(scope != null ? Kind.LOCAL : Kind.FREE, name.getName());
    }

    private static boolean isSpecialName(IdentNode name) {
      return name.isThis()
          || name.isSuper()
          || name.isMetaProperty()
          || name.isPrivate()
          || name.isInternal()
          || name.isArguments()
          || name.isIgnoredParameter();
    }

    private Node literal(LiteralNode<?> literal) {
      Object value = literal.getValue();
      if (literal.isArray()) {
        return node(
            literal.getElementExpressions().size() == children.size() ? Kind.ARRAY : Kind.OTHER,
            "");
      }
      if (value instanceof Lexer.RegexToken regex) {
        return new Node(
            Kind.REGEX,
            regex.getExpression(),
            new Text(regex.getOptions()),
            start,
            end,
            flags,
            children);
      }
      String spelling =
          source.substring(
              Math.min(literal.getStartWithoutParens(), source.length()),
              Math.min(literal.getFinishWithoutParens(), source.length()));
      if (value instanceof BigInteger
          || literal.isTokenType(TokenType.OCTAL_LEGACY)
          || literal.isTokenType(TokenType.NON_OCTAL_DECIMAL)) {
        return node(Kind.OTHER, spelling);
      }
      Value known = valueOf(literal);
      flag(Flag.ROUNDED, known instanceof Num number && isRounded(number, spelling));
      return new Node(Kind.LITERAL, spelling, known, start, end, flags, children);
    }

    private static Value valueOf(LiteralNode<?> literal) {
      Object value = literal.getValue();
      if (value instanceof Number number) {
        return new Num(number.doubleValue());
      }
      if (value instanceof Boolean truth) {
        return Bool.of(truth);
      }
      return value == null ? NULL : new Text(literal.getString());
    }

    private static boolean isRounded(Num number, String spelling) {
      return number.value() >= (double) Num.MOST_EXACT
          && spelling.matches("[\\d_]+|0[xXoObB]\\w+")
          && !spelling.replace("_", "").equals(Long.toString(Num.MOST_EXACT));
    }

    private @Nullable Scope scopeOf(String name) {
      Scope scope = lc.getCurrentScope();
      while (scope != null && !scope.hasSymbol(name)) {
        scope = scope.getParent();
      }
      return scope;
    }

    private void flag(Flag flag, boolean holds) {
      if (holds) {
        flags.add(flag);
      }
    }

    private Node node(Kind kind, String text) {
      return new Node(kind, text, MISSING, start, end, flags, children);
    }
  }
}
