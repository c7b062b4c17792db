package dev.weir.stage;

import static dev.weir.event.Nothing.NULL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.event.BigInt;
import dev.weir.event.DateTime;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.FieldPath;
import dev.weir.event.Form;
import dev.weir.event.Items;
import dev.weir.event.Num;
import dev.weir.event.Origin;
import dev.weir.event.Text;
import dev.weir.harness.Weir;
import dev.weir.json.JsonScanner;
import dev.weir.json.JsonWriter;
import dev.weir.time.TimeSettings;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SortSpillTest {
  private static final Origin ORIGIN =
      new Origin(
          "a.log",
          () -> 0,
          new Origin.Reading(
              new TimeSettings(ZoneOffset.UTC, null, null), null, null, ZoneOffset.UTC),
          () -> Weir.NOW,
          (event, doubt, text) -> {});

  private static Event event(int number, Random random) {
    byte[] text =
        "{\"ts\":%d, \"k\":%s,\"p\":2.50,\"o\":{\"a\":[1,\"é\"]},\"f%d\":1}"
            .formatted(
                1_700_000_000 + number,
                random.nextInt(9) == 0 ? "null" : random.nextInt(20),
                number)
            .getBytes(UTF_8);
    Event event =
        new Event(ORIGIN, number, text, Form.JSON_LINE, new JsonScanner().object(text, 0));
    event.time();
    switch (random.nextInt(5)) {
      case 0 -> event.fields().remove("ts");
      case 1 -> ((Items) new FieldPath("o.a").in(event)).add(new Text("\ud800"));
      case 2 ->
          event
              .fields()
              .put(
                  "x",
                  Items.of(
                      event.fields().get("p"),
                      new BigInt(BigInteger.TEN.pow(30)),
                      new DateTime(Weir.NOW, ZoneOffset.ofHours(2)),
                      NULL));
      default -> event.fields().get("o");
    }
    return event;
  }

  private static String describe(Event event) {
    return event.place()
        + " "
        + event.time()
        + " "
        + event.isAsRead()
        + " "
        + event.line()
        + " "
        + JsonWriter.toJson(event.fields());
  }

  @Property(tries = 6, seed = "1")
  void spillingChangesNothing(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    List<Event> events =
        IntStream.range(1, 5000).mapToObj(number -> event(number, random)).toList();
    List<String> expected =
        events.stream()
            .sorted(
                Comparator.comparingDouble(
                    event -> event.fields().get("k") instanceof Num k ? -k.value() : 1))
            .map(SortSpillTest::describe)
            .toList();
    Path folder = Files.createTempDirectory("weir-test");
    List<String> sorted = new ArrayList<>();
    EventSink collector = EventSink.of(event -> sorted.add(describe(event)));
    SortStage stage =
        new SortStage(
            List.of(new SortKey(new FieldPath("k"), true)),
            new SortStage.Limit(Long.MAX_VALUE, event -> true),
            folder,
            new Control(),
            collector,
            2000 + random.nextInt(30_000));
    events.forEach(stage::accept);
    assertThat(folder).isEmptyDirectory();
    stage.end();
    Files.delete(folder);
    assertThat(sorted).isEqualTo(expected);
  }

  @Property(tries = 30, seed = "2")
  void takingGivesTheHeadOfTheWholeSort(@ForAll long seed) {
    Random random = new Random(seed);
    List<String> lines =
        IntStream.range(0, 300)
            .mapToObj(i -> "k=" + random.nextInt(40) + (random.nextInt(5) == 0 ? "" : " id=" + i))
            .toList();
    int take = 1 + random.nextInt(30);
    assertThat(
            new Weir()
                .input(lines)
                .run("--sort", "k:desc", "-k", "id", "-n", "" + take)
                .cleanLines())
        .isEqualTo(
            new Weir()
                .input(lines)
                .run("--sort", "k:desc", "-k", "id")
                .cleanLines()
                .subList(0, take));
  }
}
