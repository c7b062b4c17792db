package dev.weir.script.fast;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.diagnostic.CodePath;
import dev.weir.diagnostic.UsageError;
import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Globals;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.ScriptText;
import dev.weir.value.Text;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Random scripts in the subset, on events of every type: the Java path and GraalJS must agree on
 * everything.
 */
class SubsetDifferentialTest {
  private static final List<String> FIELD_VALUES =
      List.of(
          "0",
          "-0",
          "1",
          "2.50",
          "-7",
          "500",
          "1e21",
          "1e-7",
          "0.5",
          "2147483648",
          "9007199254740993",
          "true",
          "false",
          "null",
          "\"\"",
          "\" \"",
          "\"10\"",
          "\" 1.5 \"",
          "\"0x1f\"",
          "\"1e3\"",
          "\"5.\"",
          "\"-0\"",
          "\"Infinity\"",
          "\"12ms\"",
          "\"2023-11-14 22:13:20.25\"",
          "\"a/b/c\"",
          "\"Abc\"",
          "\"a\"",
          "\"İß😀\"",
          "\"a\\nb\\r\"",
          "[]",
          "[1,\"a\",null,2.50]",
          "{}",
          "{\"a\":1.10,\"b\":{\"a\":\"x\"},\"1\":2}");
  private static final List<String> LEAVES =
      List.of(
          "a",
          "b",
          "c",
          "a",
          "b",
          "e.a",
          "e['b']",
          "e.c",
          "nope",
          "x",
          "line",
          "meta.line_num",
          "meta.ts",
          "meta.level",
          "v",
          "0",
          "1",
          "2",
          "-1",
          "1.5",
          "500",
          "''",
          "'a'",
          "'/'",
          "\"10\"",
          "'b'",
          "`a`",
          "true",
          "null",
          "undefined",
          "NaN",
          "Infinity",
          "'2023-11-14T22:13:20.25Z'",
          "(meta.ts + 1)",
          "e",
          "toString");
  private static final List<String> FORMS =
      List.of(
          "(@ == @)",
          "(@ != @)",
          "(@ === @)",
          "(@ !== @)",
          "(@ < @)",
          "(@ <= @)",
          "(@ > @)",
          "(@ >= @)",
          "(@ + @)",
          "(@ - @)",
          "(@ * @)",
          "(@ / @)",
          "(@ % @)",
          "(@ && @)",
          "(@ || @)",
          "(@ ?? @)",
          "(@ ? @ : @)",
          "(!@)",
          "(- @)",
          "(+ @)",
          "(typeof @)",
          "(@ in @)",
          "`<${@}|${@}>`",
          "[@, @]",
          "({a: @, b})",
          "(@).a",
          "(@)?.b.a",
          "((@)?.b).a",
          "a.b.a",
          "b?.length",
          "(@).length",
          "(@)[@]",
          "(@)?.[0]",
          "(@).includes(@)",
          "c.includes(@)",
          "(@)?.startsWith(@)",
          "(@).endsWith(@)",
          "(@).indexOf(@)",
          "(@).lastIndexOf(@)",
          "(@).toLowerCase()",
          "(@).toUpperCase()",
          "(@).trim()",
          "(@).slice(@)",
          "(@).slice(@, @)",
          "(@).substring(@, @)",
          "(@).at(@)",
          "(@).split(@)",
          "b.split('/')[1]",
          "(@).join(@)",
          "(@).replace(@, @)",
          "(@).replaceAll(@, @)",
          "(@).toFixed(@)",
          "(@).to_string()",
          "(@).toString()",
          "meta.ts.minute()",
          "(@).format('%H')",
          "Number(@)",
          "String(@)",
          "Boolean(@)",
          "isNaN(@)",
          "parseInt(@)",
          "parseFloat(@)",
          "Array.isArray(@)",
          "Math.floor(@)",
          "Math.ceil(@)",
          "Math.round(@)",
          "Math.trunc(@)",
          "Math.abs(@)",
          "Math.sqrt(@)",
          "Math.min(@, @)",
          "Math.max(@, @)",
          "round(@, @)",
          "bucket(@)",
          "bucket(@, @)",
          "[@, 1.5].map(round).join()",
          "(@).replace(/\\d*/g, @)",
          "(@).replace(/(a)|(b)/i, '<$1$2>')",
          "(@).replaceAll(/\\b[a-c]+$|^/g, '$1')",
          "(@).find(item => item)",
          "[1, 'a', 0].some(one => one > @)",
          "['', 2].every(each => each != @)",
          "'a,,b'.split(',').filter(kept => kept != @).length",
          "[1, '2'].map(part => part + @).join('')",
          "/a/.test(@)",
          "/^[a-c]+$|\\d{2,}/i.test(@)",
          "/\\bb.?$/.test(@)",
          "match_regex(@, /^\\s*\\S(?:b|\\.)*/)",
          "(1 / @)");
  private static final List<String> STATEMENTS =
      List.of(
          "e.a = @",
          "e.n = @",
          "e.m = @",
          "e[@] = @",
          "e.c.a = @",
          "e.b += @",
          "e.ts = @",
          "e.level = @",
          "delete e.a",
          "delete e.c.a",
          "delete e[@]",
          "x = @",
          "x -= @",
          "e = {a: @, b, n: @}",
          "print(@, @)",
          "emit({n: @})",
          "emit(@)",
          "track_count(@)",
          "track_sum('s', @)",
          "track_freq('f', @)",
          "if (@) skip()",
          "if (@) { # } else { # }",
          "if (@) return");

  private static String fill(String template, Random random, int depth) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < template.length(); i++) {
      char c = template.charAt(i);
      if (c == '@') {
        text.append(
            depth == 0 || random.nextInt(3) == 0
                ? pick(LEAVES, random)
                : fill(pick(FORMS, random), random, depth - 1));
      } else {
        text.append(c == '#' ? fill(pick(STATEMENTS, random), random, 1) : c);
      }
    }
    return text.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static List<String> events(Random random) {
    return IntStream.range(0, 40)
        .mapToObj(
            i ->
                Stream.of("a", "b", "c")
                    .filter(name -> random.nextInt(9) > 0)
                    .map(name -> ",\"" + name + "\":" + pick(FIELD_VALUES, random))
                    .collect(
                        Collectors.joining("", "{\"ts\":1700000000.25,\"level\":\"warn\"", "}")))
        .toList();
  }

  @Test
  @Tag("slow")
  void bothPathsAgree() {
    Map<CodePath, Long> calls = new EnumMap<>(CodePath.class);
    new Random(1).longs(250).forEach(seed -> compareBothPaths(seed, calls));
    // Most random scripts meet odd types, but a good share of the calls must finish in Java.
    assertThat(calls.get(CodePath.SCRIPT_IN_JAVA)).isGreaterThan(15_000);
    assertThat(calls.get(CodePath.SCRIPT_DEOPTIMIZED)).isGreaterThan(1000);
  }

  private static void compareBothPaths(long seed, Map<CodePath, Long> calls) {
    Random random = new Random(seed);
    List<String> events = events(random);
    for (int round = 0; round < 2; round++) {
      List<String> command = new ArrayList<>(List.of("--var", "v=10", "-m"));
      String exec = fill("let x = b; #;\n" + "#; ".repeat(random.nextInt(3)), random, 2);
      String filter = fill("const x = c; @", random, 3);
      command.addAll(
          round == 0
              ? List.of("--exec", exec, "--exec", "e.t = meta.ts; e.l = meta.level")
              : List.of(
                  "--filter",
                  filter,
                  "--passthrough",
                  "--agg",
                  fill("r=list(@)", random, 2).replaceAll("\\bx\\b", "c")));
      assertIsInTheSubset(round == 0 ? Purpose.EXEC : Purpose.FILTER, round == 0 ? exec : filter);
      Weir usual = new Weir().input(events);
      Weir onGraal = new Weir().variable("WEIR_GRAAL_ONLY", "1").input(events);
      assertThat(usual.run(command)).as("%s", command).isEqualTo(onGraal.run(command));
      assertThat(onGraal.timesTaken(CodePath.SCRIPT_IN_JAVA)).isZero();
      for (CodePath path : CodePath.values()) {
        calls.merge(path, usual.timesTaken(path), Long::sum);
      }
    }
  }

  @Test
  void everydayScriptsNeverStartGraal() {
    for (String text :
        List.of(
            "level == 'ERROR' && status >= 500",
            "/time.?out/i.test(message) || http?.path.startsWith('/api')",
            "[500, 503].includes(status)")) {
      assertRunsInJava("--filter", text);
    }
    assertRunsInJava(
        "--exec",
        "e.slow = ms > 500; e.area = path.split('/')[3]; delete e.id; track_count(level)");
    assertRunsInJava("--span", "1", "--span-close", "print(span.id, span.size, span.metrics)");
  }

  private static void assertRunsInJava(String... command) {
    Weir weir = new Weir().input("level=ERROR status=500 message=x ms=1 path=/a/b/c id=1");
    weir.run(command).cleanLines();
    assertThat(weir.timesTaken(CodePath.SCRIPT_IN_JAVA)).as(command[1]).isEqualTo(1);
    assertThat(weir.timesTaken(CodePath.SCRIPT_DEOPTIMIZED)).as(command[1]).isZero();
  }

  @Test
  void changedBuiltinsAreSeenByEveryScript() {
    Outcome outcome =
        new Weir()
            .input("a=x")
            .run("--begin", "String.prototype.trim = () => 'mine'", "--exec", "e.a = a.trim()");
    assertThat(outcome.cleanLines()).containsExactly("{\"a\":\"mine\"}");
  }

  private static void assertIsInTheSubset(Purpose purpose, String text) {
    Globals globals = new Globals(Map.of("v", new Text("10")), List.of());
    Script script;
    try {
      script = Script.parse(purpose, new ScriptText("test", text), globals);
    } catch (UsageError refusedOnBothPaths) {
      // The rules on conditions, and on text that is no time, apply before either path is chosen.
      assertThat(refusedOnBothPaths).hasMessageNotContaining("syntax error");
      return;
    }
    boolean callsOnAGlobal =
        Pattern.compile("\\((undefined|NaN|Infinity)\\)\\.\\w+\\(").matcher(text).find();
    assertThat(
            StatementCompiler.compile(
                        script,
                        new ScriptSettings(
                            globals,
                            1000,
                            ZoneOffset.UTC,
                            () -> ZoneOffset.UTC,
                            false,
                            false,
                            false,
                            path -> {}),
                        null)
                    != null
                || callsOnAGlobal)
        .as(text)
        .isTrue();
  }
}
