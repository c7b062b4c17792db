package dev.weir.aggregate.expression;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.AccumulatorType;
import dev.weir.aggregate.Aggregate;
import dev.weir.aggregate.Aggregates;
import dev.weir.aggregate.expression.AggregateList.Input;
import dev.weir.aggregate.expression.AggregateList.Result;
import dev.weir.aggregate.expression.AggregateList.Term;
import dev.weir.function.Builtins;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Node.Kind;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.script.syntax.Syntax;
import dev.weir.text.Spelling;
import dev.weir.text.Words;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads lists of aggregates as JavaScript's comma expressions, where {@code =} gives a name. */
final class AggregateParser {
  private static final String TERM_PREFIX = "$";
  private static final String QUOTED = "\"(?:[^\"\\\\]|\\\\.)*+\"|'(?:[^'\\\\]|\\\\.)*+'|`[^`]*`";
  private static final String RESERVED_NAME =
      "(?<=^|,)(\\s*)(?:in|new|do|if|for|try|var|case|else|enum|null|true|false|void|with|break|catch|class|const|throw|while|delete|export|import|return|switch|default|finally|continue|function)(?=\\s*=[^=>])";
  private static final Map<String, String> OTHER_SPELLINGS =
      Map.of(
          "mean",
          "avg(x)",
          "average",
          "avg(x)",
          "stddev",
          "stdev(x)",
          "quantile",
          "perc(95, x)",
          "percentile",
          "perc(95, x)",
          "dc",
          "distinct(x)",
          "count_distinct",
          "distinct(x)",
          "unique",
          "distinct(x)",
          "uniq",
          "distinct(x)",
          "total",
          "sum(x)");

  private final Globals globals;
  private final List<Input> inputs = new ArrayList<>();
  private final Map<String, Integer> inputByText = new HashMap<>();
  private final Map<String, Result> results = new LinkedHashMap<>();
  private ScriptText source = new ScriptText("", "");

  AggregateParser(Globals globals) {
    this.globals = globals;
  }

  AggregateList list() {
    return new AggregateList(inputs, List.copyOf(results.values()));
  }

  void add(ScriptText text) {
    source = text;
    List<Node> statements = parse(text).children();
    if (statements.isEmpty()
        || statements.stream().anyMatch(statement -> statement.kind() != Kind.STATEMENT)) {
      throw text.error("a list of aggregates is needed, such as count(), p95=perc(95, ms)", 0);
    }
    statements.forEach(statement -> addEach(statement.child(0)));
  }

  /** {@code in=sum(bytes)} is a natural thing to write, so a reserved word may be a name. */
  private static Node parse(ScriptText text) {
    try {
      return Syntax.parse(text.text(), true).body();
    } catch (Syntax.Invalid asTyped) {
      String masked =
          Pattern.compile(QUOTED + "|\\(\\*\\)|" + RESERVED_NAME)
              .matcher(text.text())
              .replaceAll(AggregateParser::asJavaScript);
      try {
        return Syntax.parse(masked, true).body();
      } catch (Syntax.Invalid stillInvalid) {
        return text.parse(true).body();
      }
    }
  }

  /**
   * Keeps the length, so that positions still fit the text as typed. Quoted text stays as it is.
   */
  private static String asJavaScript(MatchResult found) {
    if (found.group(1) != null) {
      return found.group(1) + "_".repeat(found.group().strip().length());
    }
    return found.group().equals("(*)") ? "( )" : Matcher.quoteReplacement(found.group());
  }

  private void addEach(Node item) {
    if (item.is(Kind.BINARY, ",")) {
      item.children().forEach(this::addEach);
      return;
    }
    boolean named = item.is(Kind.ASSIGNMENT, "=");
    Node expression = named ? item.child(1) : item;
    List<Term> terms = new ArrayList<>();
    Node formula = extractTerms(expression, terms);
    Script script = terms.size() == 1 && isAggregate(expression) ? null : formula(formula, terms);
    String name = named ? textOf(item.child(0)) : defaultName(expression, terms);
    if (expression.isCallOf("rate") && name.matches("(?i).*(?:per_?(?:min|hour).*|rpm)")) {
      throw source.error(
          "rate() is per second; multiply it, as in rate() * 60", expression.start());
    }
    if (results.putIfAbsent(name, new Result(name, terms, script)) != null) {
      throw source.error(
          "two results are named "
              + name
              + "; give one another name, as in other="
              + textOf(expression),
          item.start());
    }
  }

  private Script formula(Node formula, List<Term> terms) {
    Script script = new Script(Purpose.VALUE, source, formula, globals).requireNoFlow();
    requireNoEvent(script.body(), script);
    boolean mayUseAggregate =
        !terms.isEmpty() || !script.analysis().bareNames.isEmpty() || !results.isEmpty();
    boolean isConstant = formula.kind() == Kind.LITERAL || formula.kind() == Kind.FREE;
    if (!mayUseAggregate && !isConstant) {
      throw source.error(
          "there is no aggregate in this; --help-functions lists them", formula.start());
    }
    return script;
  }

  private void requireNoEvent(Node node, Script script) {
    if (node.kind() == Kind.CALL && node.child(0).kind() == Kind.FREE) {
      node.arguments().forEach(argument -> requireNoEvent(argument, script));
      return;
    }
    boolean computed = node.has(Node.Flag.STANDS_IN) || results.containsKey(node.text());
    if (node.is(Kind.FREE, "e")
        || node.is(Kind.FREE, "meta")
        || (script.analysis().isBareName(node) && !computed)) {
      String name = node.text();
      String advice =
          Aggregates.named(name) != null
              ? "write " + name + "(" + (name.equals("count") ? "" : "x") + ")"
              : "put it inside one, such as last("
                  + (Globals.WEIR_NAMES.contains(name) ? name + ".x" : name)
                  + "), or group with --by";
      throw source.error(name + " is used outside any aggregate; " + advice, node.start());
    }
    node.children().forEach(child -> requireNoEvent(child, script));
  }

  /** Replaces each aggregate in an expression by a name. */
  private Node extractTerms(Node node, List<Term> terms) {
    if (isAggregate(node)) {
      Term term = term(node, TERM_PREFIX + terms.size());
      terms.add(term);
      return new Node(
          Kind.FREE,
          term.field(),
          MISSING,
          node.start(),
          node.end(),
          Set.of(Node.Flag.STANDS_IN),
          List.of());
    }
    if (node.isCallOf("round") && node.arguments().size() == 1 && isShareOfAll(node.child(1))) {
      throw source.error(
          "this rounds a share to 0 or 1; multiply it by 100 first, or give the digits",
          node.start());
    }
    if (node.kind() == Kind.CALL && node.child(0).kind() == Kind.FREE) {
      requireFunction(node);
    }
    List<Node> children = new ArrayList<>();
    node.children().forEach(child -> children.add(extractTerms(child, terms)));
    return new Node(
        node.kind(), node.text(), node.literal(), node.start(), node.end(), node.flags(), children);
  }

  private static boolean isShareOfAll(Node node) {
    return node.is(Kind.BINARY, "/")
        && node.children().stream().allMatch(side -> side.isCallOf("count"))
        && node.child(1).arguments().isEmpty();
  }

  private void requireFunction(Node call) {
    String name = call.child(0).text();
    // percentile() is a helper for arrays. With no aggregate inside it, the user meant perc().
    boolean meantAsAggregate = name.equals("percentile") && !containsAggregate(call);
    if (globals.isKnown(name)
        || Globals.WEB_NAMES.contains(name)
        || (Builtins.named(name) != null && !meantAsAggregate)) {
      return;
    }
    List<String> names = Aggregates.ALL.stream().map(Aggregate::name).toList();
    String meant =
        name.matches("p[\\d_]+") ? "perc(p, x), with p from 0 to 100" : OTHER_SPELLINGS.get(name);
    String suggestion = meant == null ? Spelling.suggestion(name, names) : "; write " + meant;
    throw source.error(
        "there is no aggregate "
            + name
            + (suggestion.isEmpty() ? "; choose from " + String.join(", ", names) : suggestion),
        call.start());
  }

  private Term term(Node call, String field) {
    Aggregate aggregate = Objects.requireNonNull(Aggregates.named(call.child(0).text()));
    List<String> parameters = List.of(aggregate.parameters().split(", ", -1));
    List<Node> arguments = call.arguments();
    if (arguments.size() != parameters.size()
        && !(arguments.isEmpty() && parameters.contains("x?"))) {
      throw source.error(
          "write it as " + aggregate.name() + "(" + aggregate.parameters().replace("?", "") + ")",
          call.start());
    }
    Node argument = null;
    Value constant = MISSING;
    for (int i = 0; i < arguments.size(); i++) {
      if (containsAggregate(arguments.get(i))) {
        throw source.error(
            call.isCallOf("count") && arguments.get(i).isCallOf("distinct")
                ? "distinct(x) is a count already; leave out the count()"
                : "aggregates cannot be nested; pipe the rows to a second weir to aggregate them again",
            arguments.get(i).start());
      }
      if (parameters.get(i).startsWith("x")) {
        argument = arguments.get(i);
        if (argument.kind() == Kind.LITERAL && argument.literal() instanceof Text) {
          throw source.quotedName(argument);
        }
        if (aggregate.name().equals("count") && isZeroOrOne(argument)) {
          throw source.error(
              "count() counts a 0 too; give it the condition alone", argument.start());
        }
      } else {
        constant = constant(aggregate, parameters.get(i), arguments.get(i));
      }
    }
    return new Term(aggregate, input(aggregate.type(), argument, call), constant, field);
  }

  private static boolean isZeroOrOne(Node node) {
    return node.kind() == Kind.CONDITIONAL
        && node.arguments().stream()
            .allMatch(branch -> branch.kind() == Kind.LITERAL && branch.literal().isNumber());
  }

  private int input(AccumulatorType type, @Nullable Node argument, Node call) {
    return inputByText.computeIfAbsent(
        type + " " + (argument == null ? "" : textOf(argument)),
        unused -> {
          inputs.add(
              new Input(
                  type,
                  argument == null
                      ? null
                      : new Script(Purpose.VALUE, source, argument, globals).requireNoFlow(),
                  textOf(call)));
          return inputs.size() - 1;
        });
  }

  private Value constant(Aggregate aggregate, String parameter, Node node) {
    Value value =
        switch (node.kind()) {
          case FREE -> globals.constants().getOrDefault(node.text(), MISSING);
          case LITERAL -> node.literal();
          default -> MISSING;
        };
    Value numeric = Numbers.numeric(value);
    double number = numeric == null ? Double.NaN : Numbers.toDouble(numeric);
    String needed =
        switch (parameter) {
          // Nobody asks for the 0.95th percentile, but other tools spell the 95th so.
          case "p" ->
              number >= 0 && number <= 100 && !(number >= 0.9 && number < 1)
                  ? null
                  : "a number from 0 to 100, and no share of 1, as in perc(95, ms)";
          case "n" ->
              number >= 1 && number == Math.rint(number)
                  ? null
                  : "a whole number above 0, as in top(3, path)";
          default -> value instanceof Text ? null : "a string, as in string_agg(message, \", \")";
        };
    if (needed != null) {
      throw source.error(
          parameter + " in " + aggregate.name() + "() must be " + needed, node.start());
    }
    boolean isNumeric = parameter.equals("p") || parameter.equals("n");
    return isNumeric ? new Num(number) : value;
  }

  private String defaultName(Node expression, List<Term> terms) {
    if (isAggregate(expression)) {
      Term term = terms.get(0);
      String name = term.aggregate().name();
      String stem = name.equals("perc") ? "p" + term.constant().toString().replace('.', '_') : name;
      Script argument = inputs.get(term.input()).argument();
      if (argument == null) {
        return stem;
      }
      Node node = argument.body();
      List<String> path =
          node.property() != null && node.child(0).is(Kind.FREE, "meta")
              ? List.of(Objects.requireNonNull(node.property()))
              : argument.analysis().pathOf(node);
      if (path != null && !path.isEmpty()) {
        return stem + "_" + String.join("_", path);
      }
    }
    throw source.error(
        "this result needs a name, as in result=" + Words.abridge(textOf(expression), 60),
        expression.start());
  }

  private String textOf(Node node) {
    return source.text().substring(node.start(), node.end());
  }

  private static boolean isAggregate(Node node) {
    return node.kind() == Kind.CALL
        && node.child(0).kind() == Kind.FREE
        && Aggregates.named(node.child(0).text()) != null;
  }

  private static boolean containsAggregate(Node node) {
    return isAggregate(node)
        || node.children().stream().anyMatch(AggregateParser::containsAggregate);
  }
}
