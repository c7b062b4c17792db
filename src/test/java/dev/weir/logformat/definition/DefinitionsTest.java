package dev.weir.logformat.definition;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.event.Roles;
import dev.weir.fuzz.DefinitionFuzzer;
import dev.weir.harness.Weir;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DefinitionsTest {
  private static final List<Definition> ALL = BuiltIns.read();

  @Test
  void everySampleIsReadAsItsFormatByNameByAutoAndInAContainer() {
    for (Definition definition : ALL) {
      assertThat(definition.samples()).as(definition.name()).isNotEmpty();
      for (String sample : definition.samples()) {
        List<String> events = read(sample, "-f", definition.name());
        assertThat(events)
            .as(sample)
            .isNotEmpty()
            .allMatch(event -> event.startsWith(definition.name() + " "))
            .anyMatch(
                event ->
                    event.contains(
                        UNTIMED.contains(definition.name()) ? " undefined " : " 2025-03-02T"));
        assertThat(read(sample)).isEqualTo(events);
        assertThat(read(sample.replaceAll("(?m)^", "api-1  | "), "-e", "delete e.source"))
            .isEqualTo(events);
      }
    }
  }

  private static final List<String> UNTIMED = List.of("uvicorn", "morgan");

  private static List<String> read(String text, String... options) {
    List<String> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(List.of("-q", "-e", "print(meta.format, meta.ts, meta.level, e)"));
    return new Weir().input(text.stripTrailing() + "\n").run(arguments).cleanLines();
  }

  @Test
  void theQuickReaderAgreesWithJacksonAndTheFilesPassAUsersChecks() {
    for (String file : BuiltIns.FILES) {
      String text = BuiltIns.textOf(file);
      assertThat(PlainToml.read(text).stream().map(each -> List.of(each.name, each.values)))
          .containsExactlyElementsOf(
              DefinitionFile.read(file, text).stream()
                  .map(each -> List.of(each.name(), each.settings.values))
                  .toList());
    }
  }

  @Test
  void whatIsKnownAtStartUpMatchesTheFiles() {
    assertThat(ALL.stream().map(Definition::name)).containsExactlyElementsOf(BuiltIns.NAMES);
    for (Definition definition : ALL) {
      Roles roles = definition.newRoles();
      assertThat(BuiltIns.NAMED_ROLES.timeNames()).containsAll(roles.timeNames());
      assertThat(BuiltIns.NAMED_ROLES.levelNames())
          .containsAll(roles.levelNames().stream().filter(name -> !name.isEmpty()).toList());
    }
    assertThat(new Weir().run("--list-formats").cleanLines())
        .hasSizeGreaterThan(ALL.size())
        .allMatch(line -> line.matches("\\S+ +\\S.*"));
  }

  @Test
  void aPatternGivesBackTheValuesThatALineWasMadeOf() {
    Random random = new Random(1);
    List<String> separators = List.of(" ", "|", "] [", " <", "?>", "\\", "→", ";;", "\t");
    for (int round = 0; round < 2000; round++) {
      StringBuilder pattern = new StringBuilder();
      StringBuilder line = new StringBuilder();
      List<String> values = new ArrayList<>();
      for (int field = random.nextInt(6); field >= 0; field--) {
        values.add("é" + Integer.toString(random.nextInt(50_000), 36));
        String after = separators.get(random.nextInt(separators.size()));
        pattern.append("<f").append(field).append('>').append(PatternCompiler.quote(after));
        line.append(values.get(values.size() - 1)).append(after);
      }
      LinePattern compiled =
          new LinePattern(pattern.toString(), new ValueSyntax(List.of(), "", false));
      byte[] text = line.toString().getBytes(UTF_8);
      Fields fields = compiled.match(text, 0);
      assertThat(compiled.mightFit(text, 0) && fields != null).as("%s", pattern).isTrue();
      assertThat(fields.names().stream().map(name -> fields.get(name).toString()))
          .containsExactlyElementsOf(values);
    }
  }

  @Test
  void damagedSamplesAndPatternsBreakNothing() {
    Random random = new Random(2);
    String marks = " \t\"'\\|=:-[]<>?\n0";
    for (Definition definition : ALL) {
      List<String> texts = new ArrayList<>(definition.samples());
      definition.settings.list("patterns").forEach(each -> texts.add(each + "\n" + texts.get(0)));
      for (int round = 0; round < 150; round++) {
        StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
        for (int edit = 0; edit < 2; edit++) {
          int at = random.nextInt(text.length());
          text.replace(
              at, at + random.nextInt(9), "" + marks.charAt(random.nextInt(marks.length())));
        }
        DefinitionFuzzer.check(text.toString().getBytes(UTF_8));
      }
    }
  }

  @Test
  void threadsAgreeOnHeadersThatChange() {
    List<String> lines = new ArrayList<>();
    for (int row = 0; row < 60_000; row++) {
      boolean swapped = row / 7001 % 2 == 1;
      if (row % 7001 == 0) {
        lines.add("#Fields: date time " + (swapped ? "sc-bytes sc-status" : "sc-status sc-bytes"));
      }
      lines.add("2025-03-02 10:00:01 " + (swapped ? "1 200" : "200 1"));
    }
    assertThat(
            new Weir()
                .input(lines)
                .run("--threads", "4", "--agg", "count(), sum(bytes)")
                .cleanLines())
        .containsExactly("{\"count\":60000,\"sum_bytes\":60000}");
  }
}
