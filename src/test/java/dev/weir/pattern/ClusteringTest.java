package dev.weir.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClusteringTest {
  private static final String NAMES = "ada bo cy di eve fay gus hal ivy jo kim lu max";

  @Test
  void namesBecomeAWildcard() {
    assertThat(patterns(each("Invalid user %s from 192.0.2.1", NAMES + " alfred u2")))
        .containsExactly("Invalid user <*> from <*>");
  }

  @Test
  void aFewVariantsStayApart() {
    assertThat(patterns(each("flushed the %s cache", "page inode query"))).hasSize(3);
  }

  @Test
  void failuresAndOppositesStayApart() {
    String states = "started stopped FAILED Denied ReadTimeout can't";
    assertThat(patterns(each("backup of volume %s", NAMES + " " + states)))
        .hasSize(7)
        .containsAll(each("backup of volume %s", "<*> " + states));
  }

  @Test
  void severalWordsVaryAtOnce() {
    List<String> messages =
        Stream.of(NAMES.split(" "))
            .map(name -> "granted " + name + " access to " + name + "box as " + name + "role")
            .toList();
    assertThat(patterns(messages)).containsExactly("granted <*> access to <*> as <*>");
  }

  @Test
  void aRareMessageJoinsByItsKnownNames() {
    List<String> messages = each("mail from %s to u1 on h1 was sent", NAMES);
    messages.add("mail from ada to bo on cy was sent");
    assertThat(patterns(messages)).containsExactly("mail from <*> to <*> on <*> was sent");
  }

  @Test
  void anAddedWordMakesANewPattern() {
    assertThat(patterns(List.of("sync of shard 4", "sync of shard 5 partial"))).hasSize(2);
  }

  @Test
  void keysStayAndValuesVary() {
    assertThat(patterns(each("cache stats %s=4", NAMES))).hasSize(13);
    assertThat(patterns(each("{\"event\":\"visit\",\"who\":\"%s Smith\"}", NAMES)))
        .containsExactly("{\"event\":\"visit\",\"who\":\"<*>\"}");
  }

  @Test
  void listsOfAnyLengthAreOnePattern() {
    assertThat(patterns(each("members are [%s]", "ada ada,bo bo,cy,di n1,n2 eve,n3,fay,gus")))
        .containsExactly("members are [<*>]");
  }

  @Test
  void listsOfObjectsAreOnePattern() {
    assertThat(patterns(each("cart has [{id=1}%s] now", " ,{id=2} ,{id=2},{id=3}")))
        .containsExactly("cart has [{id=<*>}<*>] now");
  }

  @Test
  void oneWordIsLeftOnlyAfterManyVariants() {
    assertThat(patterns(each("Unpacking %s", NAMES))).containsExactly("Unpacking <*>");
    assertThat(patterns(each("Unpacking %s", "ada bo cy di eve"))).hasSize(5);
  }

  @Test
  void whatIsCountedStays() {
    assertThat(patterns(each("cache holds 5 %s", "rows files users rules"))).hasSize(4);
  }

  @Test
  void routesStayApart() {
    String routes = "orders orders/7 orders/export users/8 carts/9 items/1 stock/2";
    assertThat(patterns(each("GET /api/%s HTTP/1.1", routes)))
        .hasSize(7)
        .contains("GET /api/orders/<*> HTTP/<*>");
  }

  @Test
  void namesInARouteVary() {
    assertThat(patterns(each("GET /users/%s/cart", NAMES))).containsExactly("GET /users/<*>/cart");
  }

  @Test
  void messagesWithNothingInCommonStayApart() {
    List<String> messages =
        IntStream.range(0, 20).mapToObj(i -> ("x".repeat(i + 1) + " ").repeat(3) + "here").toList();
    assertThat(patterns(messages)).hasSize(20);
  }

  private static List<String> each(String format, String words) {
    List<String> messages = new ArrayList<>();
    for (String word : words.split(" ", -1)) {
      messages.add(format.replace("%s", word));
    }
    return messages;
  }

  private static Set<String> patterns(List<String> messages) {
    return Set.copyOf(
        Clustering.patternsOf(messages.stream().map(Masking::mask).toList()).values());
  }
}
