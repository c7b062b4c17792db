package dev.weir;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayersTest {
  /** As in docs/architecture.md: each package depends only on those in rows above it. */
  private static final List<List<String>> ROWS =
      List.of(
          List.of("text"),
          List.of("diagnostic", "time", "pattern"),
          List.of("value"),
          List.of("json"),
          List.of("event"),
          List.of("logformat.definition"),
          List.of("spill", "logformat", "aggregate", "check", "redact"),
          List.of("source", "output", "function"),
          List.of("framing", "script.syntax", "system"),
          List.of("script.runtime", "option"),
          List.of("script.fast", "script.graal"),
          List.of("script"),
          List.of("aggregate.expression"),
          List.of("stage"),
          List.of("span", "compare", "terminal"),
          List.of("plan"),
          List.of("exec"),
          List.of("cli.alias", "cli.help"),
          List.of("cli"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.weir");

  @Test
  void packagesDependOnlyOnRowsAbove() {
    for (int row = 0; row < ROWS.size(); row++) {
      for (String name : ROWS.get(row)) {
        Stream<String> notAbove =
            ROWS.subList(row, ROWS.size()).stream()
                .flatMap(List::stream)
                .filter(other -> !other.equals(name))
                .map(other -> "dev.weir." + other);
        noClasses()
            .that()
            .resideInAPackage("dev.weir." + name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                Stream.concat(notAbove, Stream.of("dev.weir")).toArray(String[]::new))
            .check(CLASSES);
      }
    }
  }

  @Test
  void everyPackageHasARow() {
    assertThat(
            CLASSES.getPackage("dev.weir").getSubpackagesInTree().stream()
                .map(inner -> inner.getName().replace("dev.weir.", "")))
        .containsExactlyInAnyOrderElementsOf(ROWS.stream().flatMap(List::stream).toList());
  }

  @Test
  void eachLibraryHasOneUser() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.weir.script.graal")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.graalvm..")
        .check(CLASSES);
    noClasses()
        .that()
        .haveNameNotMatching("dev.weir.script.syntax.Syntax(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.oracle..")
        .check(CLASSES);
  }

  @Test
  void onlyTheEntryPointTouchesTheRealWorld() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.weir")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .accessField(System.class, "in")
        .orShould()
        .callMethod(System.class, "getenv")
        .orShould()
        .callMethod(System.class, "getenv", String.class)
        .orShould()
        .callMethod(System.class, "currentTimeMillis")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Instant.class, "now")
        .orShould()
        .callMethod(ZoneId.class, "systemDefault")
        .check(CLASSES);
  }
}
