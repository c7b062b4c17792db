package dev.weir;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows: the launcher, signals and real streams. */
@Tag("slow")
class LauncherTest {
  /** A shell has its background jobs ignore Ctrl-C; {@code env} gives it back. */
  private static final String START =
      "mkfifo in; env --default-signal=INT weir %s <in >out 2>err & pid=$!; exec 3>in\n";

  private static final String AWAIT =
      "await() { until grep -qs \"$1\" \"$2\"; do sleep 0.05; done; }\n";

  /** A checkout whose Maven only links to the real jars. It has no cache, to save the training. */
  private static final String CHECKOUT =
      """
      real=$(command -v weir); mkdir -p bin src/main tools; cp "$real" bin; touch pom.xml
      echo "ln -sf '${real%/*}'/../target/launcher/lib/* target/launcher/lib" >tools/mvn
      chmod +x tools/mvn; mkdir -p target/launcher/lib
      export PATH=$PWD/tools:$PATH XDG_CACHE_HOME=/dev/null
      builds() { bin/weir --version 2>&1 | grep -c building || true; }
      """;

  @TempDir Path folder;

  @Test
  void oneInterruptClosesOpenSpansAndRunsTheEnd() throws Exception {
    String script =
        START.formatted(
                "--span 100 --span-close 'print(\"closed\", span.size)' --end 'print(\"end\")'")
            + "echo n=1 >&3; await n out; kill -INT $pid; wait $pid; echo $?; cat out err";
    assertThat(run(script).lines()).containsExactly("130", "{\"n\":1}", "closed 1", "end");
  }

  @Test
  void aSignalLetsTheRunningHookFinish() throws Exception {
    String hook =
        "eprint(\"started\"); const until = Date.now() + 700; while (Date.now() < until); print(\"finished\")";
    String script =
        START.formatted("-q --span 1 --span-close '" + hook + "' --end 'print(\"end\")'")
            + "echo n=1 >&3; await started err; kill -TERM $pid; wait $pid; echo $?; cat out";
    assertThat(run(script).lines()).containsExactly("143", "finished", "end");
  }

  @Test
  void aSecondInterruptQuitsAtOnce() throws Exception {
    String script =
        START.formatted(
                "--span 100 --span-close 'eprint(\"closing\"); while (true);' --end 'print(\"end\")'")
            + "echo n=1 >&3; await n out; kill -INT $pid; await closing err; kill -INT $pid; wait $pid; echo $?; cat out";
    assertThat(run(script).lines()).containsExactly("130", "{\"n\":1}");
  }

  @Test
  void aClosedPipeEndsTheRunInSilence() throws Exception {
    Outcome outcome = run("yes n=1 2>/dev/null | weir | head -1; echo ${PIPESTATUS[1]}");
    assertThat(outcome.cleanLines()).containsExactly("{\"n\":1}", "141");
  }

  @Test
  void aLimitThatTheShellTookForAFileIsRefused() throws Exception {
    Outcome outcome = run("echo rows=12 | weir -q --assert rows>100; echo $?");
    assertThat(outcome.err()).contains("the shell has taken >100 for an output file");
    assertThat(outcome.lines()).containsExactly("2");
  }

  @Test
  void aClosedStandardInputIsEmpty() throws Exception {
    assertThat(run("weir -q --end 'print(\"end\")' --exec 'exit(3)' <&-"))
        .isEqualTo(new Outcome(0, "end\n", ""));
  }

  @Test
  void aFullDiskFailsTheRun() throws Exception {
    assertThat(run("echo n=1 | weir >/dev/full"))
        .isEqualTo(new Outcome(1, "", "weir: cannot write the output: no space left on device\n"));
  }

  @Test
  void worksThroughLinksAndSpacesAndInAnyLocale() throws Exception {
    String script =
        """
        mkdir 'a b' c; ln -s "$(command -v weir)" 'a b/first'; ln -s '../a b/first' c/second
        echo '{"m":"café"}' >é.log
        LC_ALL=C JAVA_TOOL_OPTIONS=-Xss1m _JAVA_OPTIONS=-Xss1m c/second é.log --exec 'e.x = "→😀"'
        """;
    assertThat(run(script).cleanLines()).containsExactly("{\"m\":\"café\",\"x\":\"→😀\"}");
  }

  @Test
  void refusesAnArgumentThatTheLocaleHasSpoiled() throws Exception {
    String script =
        """
        real=$(command -v weir); weir --version >/dev/null
        echo Köln | LC_ALL=C "${JAVA_HOME:+$JAVA_HOME/bin/}java" \\
          -cp "${real%/*}/../target/launcher/lib/weir.jar" dev.weir.Main -g Köln
        """;
    Outcome outcome = run(script);
    assertThat(outcome.err()).contains("no UTF-8 locale");
    assertThat(outcome.status()).isEqualTo(2);
  }

  @Test
  void saysWhenJavaIsMissingOrOld() throws Exception {
    assertThat(run("JAVA_HOME=$PWD weir").err()).contains("there is no bin/java in it");
    Outcome old =
        run(
            "mkdir bin; echo 'echo openjdk version \\\"11.0.2\\\" >&2' >bin/java; chmod +x bin/java; JAVA_HOME=$PWD weir");
    assertThat(old.err()).contains("Java 17 or later is needed", "is 11.0.2");
    assertThat(old.status()).isEqualTo(1);
  }

  @Test
  void javaOptionsMayChooseACollectorOrASmallHeap() throws Exception {
    for (String options :
        List.of("-XX:+UseG1GC", "-XX:+UseParallelGC -Xmx1g", "-Xmx32m", "-XX:MaxHeapSize=40m")) {
      assertThat(run("echo n=1 | WEIR_JAVA_OPTS='" + options + "' weir"))
          .as(options)
          .isEqualTo(new Outcome(0, "{\"n\":1}\n", ""));
    }
  }

  @Test
  void aSourceFromTheFutureIsBuiltOnceForEachChange() throws Exception {
    String script =
        """
        touch src/main/old; echo 1 >src/main/new; touch -d tomorrow src/main/new src/main
        builds; builds
        echo 2 >src/main/new; touch -d tomorrow src/main/new; builds; builds
        rm src/main/old; builds; builds
        """;
    assertThat(run(CHECKOUT + script).cleanLines()).containsExactly("1", "0", "1", "0", "1", "0");
  }

  @Test
  void saysOnceThatItWaitsForAnotherBuild() throws Exception {
    String script =
        """
        ln -s $$ target/launcher/lock; bin/weir --version >/dev/null 2>err &
        sleep 2.5; rm target/launcher/lock; wait $!; echo $?; grep -c 'waiting for another build' err
        """;
    assertThat(run(CHECKOUT + script).cleanLines()).containsExactly("0", "1");
  }

  private Outcome run(String script) throws Exception {
    return Shell.run(folder, AWAIT + script);
  }
}
