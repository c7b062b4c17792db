package dev.weir.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.Element;

class JunitReportTest {
  @TempDir Path folder;

  @Test
  void hasACaseForEachCheckWhateverTheLogHolds() throws Exception {
    Document report =
        report(
            "--assert",
            "m == 'ok'",
            "--assert",
            "true",
            "--assert",
            "true",
            "--show-values",
            "--exec",
            "assert(false, m)");
    assertThat(attributes(report, "testcase", "name"))
        .containsExactly("m == 'ok'", "true", "true (2)", "assert(false, m)");
    assertThat(attributes(report, "testsuite", "failures")).containsExactly("2");
    assertThat(attributes(report, "failure", "message"))
        .allMatch(message -> message.contains("(stdin:1)") && message.contains("<a>&\\u0001]]>"));
  }

  @Test
  void aRunThatFailedOtherwiseIsNotAllGreen() throws Exception {
    assertThat(attributes(report("-", "missing.log", "--assert", "true"), "testsuite", "errors"))
        .containsExactly("1");
    assertThat(attributes(report("--exec", "assert(m.no.such)"), "testsuite", "errors"))
        .containsExactly("1");
  }

  @Test
  void aLineThatOnlyReadsLikeAnErrorIsNotReportedBesideAFailedCheck() {
    Outcome outcome =
        new Weir()
            .input("level=error\nexit status 1\n")
            .run(List.of("-q", "--forbid", "is_level('error+')"));
    assertThat(outcome.err())
        .isEqualTo("weir: check failed: forbid is_level('error+') (stdin:1)\n");
  }

  private Document report(String... arguments) throws Exception {
    Outcome outcome =
        new Weir()
            .in(folder)
            .input("{\"m\":\"<a>&\\u0001]]>\\ud800\\uffff\"}")
            .run(
                Stream.concat(Stream.of("--report", "junit:r.xml"), Stream.of(arguments)).toList());
    assertThat(outcome.status()).isEqualTo(1);
    return DocumentBuilderFactory.newDefaultInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("r.xml").toFile());
  }

  private static List<String> attributes(Document report, String element, String name) {
    return IntStream.range(0, report.getElementsByTagName(element).getLength())
        .mapToObj(i -> ((Element) report.getElementsByTagName(element).item(i)).getAttribute(name))
        .toList();
  }
}
