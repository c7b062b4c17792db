package dev.weir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Patterns must match as JavaScript's do. */
class TextPatternTest {
  private static final List<String> PATTERN_PIECES =
      List.of(
          ("a b k s i A K É é σ ß ı ſ - _ 1 & ] { } {2} {1,} * + ? | . ^ $ ( ) (a) (b)? (?:a|b) (?=a)"
                  + " (?!b) (?<=a) (?<!\\w+) (?<n>k) \\k<n> \\k \\1 \\2 \\8 \\0 \\101 \\b \\B \\w \\W \\s \\S"
                  + " \\d \\D \\- \\_ \\A \\z \\h \\e \\Q \\x41 \\x \\u00e9 \\u \\cJ \\c \\t \\v [] [^] [ [^ [a-k]"
                  + " [^a-k] [\\w\\s-_] [a-\\d] [\\d-a-k] [^\\S] [\\S] [^\\W] [a&&b] [[a] [\\b] [--a] [é-ſ] [a-]")
              .split(" ", -1));
  private static final String LETTERS = "aabbkKsSiIAzhÉéΣσςßẞıİſ\u212a-_18&]{} \t\n\u00a0\u0301\\";

  @Test
  void whatJavaScriptAcceptsMatchesAsItDoesThere() {
    Random random = new Random(1);
    int compared = 0;
    try (Context context =
        Context.newBuilder("js").option("engine.WarnInterpreterOnly", "false").build()) {
      Value compile =
          context.eval(
              "js",
              "(p, f) => { try { const r = RegExp(p, f); r.test(''); return t => r.test(t) } catch { return null } }");
      for (int round = 0; round < 2500; round++) {
        StringBuilder pieces = new StringBuilder();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
          pieces.append(PATTERN_PIECES.get(random.nextInt(PATTERN_PIECES.size())));
        }
        // JavaScript reads a code point in braces only with the u flag, and weir always does.
        String source = pieces.toString().replace("\\u{", "{");
        boolean ignoresCase = random.nextBoolean();
        Value expected = compile.execute(source, ignoresCase ? "im" : "m");
        if (expected.isNull()) {
          continue;
        }
        TextPattern pattern =
            ignoresCase ? TextPattern.byLineIgnoringCase(source) : TextPattern.byLine(source);
        for (int i = 0; i < 12; i++, compared++) {
          // As in grep, a final line feed starts no further line, so no text ends in one.
          String text = text(random, LETTERS, random.nextInt(6)) + text(random, "abkéÉ ", 1);
          byte[] bytes = text.getBytes(UTF_8);
          assertThat(pattern.isFoundIn(bytes, 0, bytes.length))
              .as("/%s/ in '%s', ignoring case: %s", source, text, ignoresCase)
              .isEqualTo(expected.execute(text).asBoolean());
        }
      }
    }
    assertThat(compared).isGreaterThan(15_000);
  }

  @Test
  void aLiteralIsFoundAtItsFirstPlaceInAnyCase() {
    Random random = new Random(2);
    for (int round = 0; round < 5000; round++) {
      String text = text(random, "aAbB@`! ", random.nextInt(60));
      String wanted = text(random, "aAbB@`! ", 1 + random.nextInt(3));
      int from = random.nextInt(text.length() + 1);
      int to = from + random.nextInt(text.length() - from + 1);
      int expected =
          text.substring(0, to)
              .toLowerCase(Locale.ROOT)
              .indexOf(wanted.toLowerCase(Locale.ROOT), from);
      assertThat(
              Objects.requireNonNull(LiteralSearch.of(wanted, true))
                  .indexIn(text.getBytes(UTF_8), from, to))
          .as("'%s' in '%s'", wanted, text)
          .isEqualTo(expected);
    }
  }

  @Test
  void groupsKeepTheirNumbersBesideABackReference() {
    assertThat(TextPattern.byLine("(?<q>['\"])?(\\w+)\\k<q> (x)").groupsIn("ab x"))
        .containsExactly(null, "ab", "x");
  }

  @Test
  void theLinearEngineAgreesOnCaseAndBoundaries() {
    TextPattern pattern = TextPattern.byLineIgnoringCase("(?:a+a+)+b|\\bk[\\w\\s-_]É$");
    assertThat(pattern.isQuicklyFoundIn("a".repeat(5000))).isNull();
    assertThat(pattern.isFoundIn("a".repeat(5000) + "éK-é\nx")).isTrue();
    assertThat(pattern.isFoundIn("a".repeat(5000) + " \u212a-é")).isFalse();
  }

  private static String text(Random random, String letters, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, letters.length()).forEach(at -> text.append(letters.charAt(at)));
    return text.toString();
  }
}
