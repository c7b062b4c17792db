package dev.weir;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.cli.Command;
import dev.weir.source.Source;
import dev.weir.system.Environment;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs everyday commands, so that the launcher can see which classes belong in its class-data
 * archive.
 */
public final class Training {
  private static final String LOG =
      """
      {"ts":"2024-01-15T10:00:00Z","level":"ERROR","msg":"a\\nb","ms":1.5,"http":{"status":500},"tags":["a"]}
      ts=1705312860 level=info msg="a b" ms=2
      2024-01-15 10:02:00,123 WARN [main] slow
        at Main
      Jan 15 10:03:00 host cron[1]: ran
      192.0.2.1 - - [15/Jan/2024:10:04:00 +0000] "GET / HTTP/1.1" 200 5 "-" "curl"
      {"cut
      """;

  private static final List<List<String>> COMMANDS =
      List.of(
          List.of("--filter", "level == 'ERROR' && ms >= 1", "-k", "msg"),
          List.of("-g", "a.b", "-F", "pretty", "--color", "always", "-K", "ms", "--stats"),
          List.of(
              "--exec",
              "e.slow = ms > 1; e.word = msg?.split(' ')[0]; delete e.ms",
              "-F",
              "logfmt",
              "-n",
              "9"),
          List.of(
              "--span",
              "1m",
              "--by",
              "level",
              "--agg",
              "count(), avg(ms), p=round(perc(95, ms), 1), max(ms), distinct(msg)",
              "--sort",
              "count:desc",
              "-F",
              "table"),
          List.of(
              "--exec",
              "track_count(e.level); track_stats('ms', ms)",
              "--span",
              "5m",
              "--span-close",
              "print(span.id, span.start.to_iso(), span.size, span.metrics, span.events.map(x => x.ms).join())",
              "-m",
              "-F",
              "csv"),
          List.of(
              "--begin",
              "class A { f(x) { return `${x}`.replace(/(\\w+)\\s/g, '$1').toUpperCase() } }; const a = new A(), m = new Map()",
              "--exec",
              "e.a = {b: [a.f(msg)], c: JSON.stringify({...e})}; for (const k of Object.keys(e)) m.set(k, 1); e.b = meta.ts; e.tags.push(1)",
              "--end",
              "emit({n: m.size, x: (1 / 3).toFixed(2), metrics})"),
          List.of(
              "--assert", "level != 'ERROR'", "-l", "warn+", "--since", "2024-01-01", "-C", "1"),
          List.of(
              "log",
              "--begin",
              "class B { f(x) { x.a = x.ms > 1; x.b = `${x.msg}`.split(' ')[0]; delete x.ms } }; const b = new B()",
              "--exec",
              "b.f(e)"),
          List.of("--describe", "-F", "table", "log"),
          List.of("-a", "chart", "log", "--exec", "e.t = template(msg)"),
          List.of("lines", "--filter", "level == 'ERROR' && ms >= 1"),
          List.of(
              "lines",
              "-l",
              "error",
              "-g",
              "a",
              "--span",
              "1m",
              "--by",
              "level",
              "--agg",
              "count(), perc(95, ms)"),
          List.of("lines", "--sort", "ms"),
          List.of("--exec", "if x {"));

  private Training() {}

  /** The one argument is a folder to work in. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Files.writeString(folder.resolve("log"), LOG);
    Files.writeString(
        folder.resolve("lines"), LOG.substring(0, LOG.indexOf('\n') + 1).repeat(5000));
    Files.writeString(
        folder.resolve(".weir.toml"),
        "[aliases]\nchart = ['--span', '1m', '--agg', 'count()', '-F', 'chart']\n");
    Environment environment =
        new ProcessEnvironment() {
          @Override
          public Path workingFolder() {
            return folder;
          }

          @Override
          public Source standardInput() {
            return Source.standardInput(new ByteArrayInputStream(LOG.getBytes(UTF_8)), null);
          }
        };
    COMMANDS.forEach(command -> Command.run(command, environment));
    Main.main(new String[] {"--help"});
  }
}
