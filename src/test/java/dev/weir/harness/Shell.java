package dev.weir.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs real processes, with {@code bin/weir} on the path. */
public final class Shell {
  public static final Path ROOT = Path.of("").toAbsolutePath();

  private static boolean built;

  private Shell() {}

  /** Runs a bash script in {@code folder}. */
  public static Outcome run(Path folder, String script) throws IOException, InterruptedException {
    if (!built) {
      built = true;
      assertThat(run(ROOT, "weir --version").status()).isZero();
    }
    Path out = Files.createTempFile("weir-test", ".out");
    Path err = Files.createTempFile("weir-test", ".err");
    ProcessBuilder builder =
        new ProcessBuilder("bash", "-o", "pipefail", "-c", script)
            .directory(folder.toFile())
            .redirectInput(new File("/dev/null"))
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder
        .environment()
        .merge("PATH", ROOT.resolve("bin").toString(), (path, bin) -> bin + ":" + path);
    builder
        .environment()
        .putAll(
            Map.of(
                "TZ",
                "UTC",
                "JAVA_HOME",
                System.getProperty("java.home"),
                "XDG_CACHE_HOME",
                ROOT.resolve("target/cache").toString(),
                "XDG_CONFIG_HOME",
                folder.resolve("config").toString()));
    Process process = builder.start();
    try {
      return new Outcome(
          process.waitFor(),
          new String(Files.readAllBytes(out), UTF_8),
          new String(Files.readAllBytes(err), UTF_8));
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** Skips the test, with a word on why, if the program is not installed. */
  public static void require(String program) throws IOException, InterruptedException {
    boolean installed = run(ROOT, "command -v " + program).status() == 0;
    if (!installed) {
      System.err.println("SKIPPED: " + program + " is not installed; .ci/run installs it");
    }
    assumeTrue(installed, program + " is not installed");
  }
}
