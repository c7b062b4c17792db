package dev.weir.redact;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.harness.Outcome;
import dev.weir.harness.Weir;
import dev.weir.json.JsonWriter;
import dev.weir.value.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What is planted in a log must not come out, by any way that weir has of writing. */
class RedactionPropertiesTest {
  private static final String LETTERS =
      "ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz0123456789";

  /** Each has {@code §} where the secret goes. */
  private static final List<String> PHRASES =
      List.of(
          "§@example.com",
          "password=§",
          "api_key: §",
          "{\"token\":\"a §\"}",
          "--password §",
          "Authorization: Bearer §",
          "Cookie: a=1; id=§",
          "https://ada:§@example.com/",
          "/a?to=§%40example.com",
          "gh" + "p_§0123456789",
          "ey" + "JhbGciOiJub25lIn0.§.c2ln");

  private static final List<String> COMMANDS =
      List.of(
          "-F|json",
          "-F|raw",
          "-F|pretty",
          "-F|logfmt",
          "-F|csv",
          "-F|tsv",
          "-F|table",
          "-F|raw|-f|line",
          "-F|raw|--sort|meta.line_num",
          "--describe",
          "-k|meta.line",
          "-k|meta.message",
          "--patterns",
          "--patterns|--compare|meta.line_num > 1",
          "-q|-e|print(e); eprint(line)",
          "-q|-m|-e|track_freq('lines', line)",
          "--by|meta.line|--agg|count()|-F|chart",
          "--agg|all=list(e)",
          "-q|--span|3|--span-close|span.events.forEach(x => emit(x))",
          "-q|--show-values|--assert|false|--report|github|--report|junit:report.xml",
          "-q|-e|throw new Error(line)");

  @Property(tries = 150, seed = "11")
  void plantedSecretsNeverAppear(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<String> planted = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < 8; i++) {
      planted.add(secret(random, 16));
      lines.add(line(pick(PHRASES, random).replace("§", planted.get(i)), random));
    }
    List<String> command = new ArrayList<>(List.of("--redact", "email,secret"));
    command.addAll(List.of(pick(COMMANDS, random).split("\\|", -1)));
    Path folder = Files.createTempDirectory("redaction");
    Path report = Files.createFile(folder.resolve("report.xml"));
    Outcome outcome = new Weir().in(folder).input(lines).run(command);
    String written = outcome.out() + outcome.err() + Files.readString(report);
    Files.delete(report);
    Files.delete(folder);

    assertThat(outcome.status()).as(outcome.err()).isLessThan(2);
    assertThat(written).isNotEmpty();
    planted.forEach(
        secret -> assertThat(written).as("%s", command).doesNotContain(secret.substring(0, 8)));
  }

  @Property(tries = 40, seed = "11")
  void aPrivateKeyIsMaskedOverSeveralEvents(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> body =
        List.of(
            secret(random, 64),
            secret(random, 64),
            secret(random, 10) + pick(List.of("", "=", "=="), random));
    List<String> lines = new ArrayList<>(body);
    lines.add(0, "-----BEGIN PRIV" + "ATE KEY-----");
    lines.addAll(List.of("-----END PRIV" + "ATE KEY-----", "afterwards"));
    String prefix = pick(List.of("", "api-1 | ", "2025-03-02 10:00:00 INFO "), random);
    List<String> command = new ArrayList<>(List.of("--redact", "secret"));
    command.addAll(
        List.of(pick(List.of("-F|json", "-F|raw", "-q|-e|print(line)"), random).split("\\|", -1)));

    String out =
        new Weir().input(lines.stream().map(line -> prefix + line).toList()).run(command).out();

    assertThat(out).contains("afterwards");
    body.forEach(line -> assertThat(out).as("%s", command).doesNotContain(line.substring(0, 8)));
  }

  @Property(tries = 4, seed = "11")
  void twinsAreRemovedAfterASpill(@ForAll boolean wide) {
    StringBuilder more = new StringBuilder();
    for (int i = 0; wide && i < 250; i++) {
      more.append(" f").append(i).append("=1");
    }
    List<String> lines = new ArrayList<>();
    for (int n = 0; n < 50; n++) {
      lines.add("n=" + n + more + " m=\"k=1\" pw=S _pw=own k=0");
      lines.add("n=" + n + more + " m=\"k=1 pw=S\" pw=S");
      lines.add("n=" + n + more + " m=\"k=1 _pw=own\" pw=S");
    }
    Weir weir = new Weir().spillingAt(2000).input(lines);

    String out = weir.run("--parse", "m", "--sort", "n", "-K", "pw,m").out();

    assertThat(out).doesNotContain("S");
    assertThat(out.lines().filter(line -> line.contains("own"))).hasSize(100);
  }

  private static String line(String phrase, Random random) {
    String quoted = JsonWriter.toJson(new Text(phrase));
    return pick(
        List.of(
            "saw " + phrase,
            "2025-03-02 10:00:00 INFO saw " + phrase,
            "Mar  2 10:00:00 host app[1]: " + phrase,
            "level=info msg=" + quoted,
            "a=1 b=2 c=3 d=4 " + phrase,
            "{\"msg\":" + quoted + "}",
            "{\"a\":[{\"b\":" + quoted + "}]}",
            "{\"counts\":{" + quoted + ":1}}",
            "{\"cut\":" + quoted,
            "api-1 | \033[31msaw " + phrase + "\033[0m"),
        random);
  }

  private static String secret(Random random, int length) {
    StringBuilder secret = new StringBuilder("Q7");
    while (secret.length() < length) {
      secret.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
    }
    return secret.toString();
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
