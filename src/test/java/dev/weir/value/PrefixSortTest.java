package dev.weir.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrefixSortTest {
  @Test
  void ordersListsOfValuesAsAStableSortDoes() {
    Random random = new Random(1);
    for (int round = 0; round < 60; round++) {
      boolean[] falling = {random.nextBoolean(), random.nextBoolean(), random.nextBoolean()};
      // Few values for the first fields make ties that are large enough for a further level.
      Value[] few = {anyValue(random), anyValue(random), anyText(random), anyText(random)};
      List<Value[]> lists = new ArrayList<>();
      PrefixSort sort = new PrefixSort();
      PrefixSort.Order<Value[]> order = order(falling);
      for (int i = 0; i < 3000; i++) {
        Value[] list = {few[random.nextInt(4)], few[random.nextInt(2)], anyValue(random)};
        list[0] = round % 3 == 0 ? anyText(random) : list[0];
        lists.add(Arrays.copyOfRange(list, round % 5 == 4 ? 2 : 0, round % 5 == 3 ? 1 : 3));
        sort.add(lists.get(i), order);
      }
      List<Integer> expected =
          IntStream.range(0, lists.size())
              .boxed()
              .sorted(Comparator.comparing(lists::get, order))
              .toList();
      assertThat(Arrays.stream(sort.sort(PrefixSort.Lookup.of(lists::get), order)).boxed().toList())
          .isEqualTo(expected);
    }
  }

  private static PrefixSort.Order<Value[]> order(boolean[] falling) {
    return new PrefixSort.Order<>() {
      @Override
      public long prefix(Value[] list, int depth) {
        return Prefixes.of(list, depth, falling);
      }

      @Override
      public int compare(Value[] a, Value[] b) {
        int order = 0;
        for (int i = 0; i < a.length && order == 0; i++) {
          boolean reverses = falling[i] && !a[i].isAbsent() && !b[i].isAbsent();
          order = reverses ? ValueOrder.compare(b[i], a[i]) : ValueOrder.compare(a[i], b[i]);
        }
        return order;
      }
    };
  }

  private static Value anyText(Random random) {
    String start = List.of("/api/v1/", "/api/v1/orders/", "é/api/v1/").get(random.nextInt(3));
    return new Text(start + List.of("", "\0", "a", "ab", "é", "ü").get(random.nextInt(6)));
  }

  private static Value anyValue(Random random) {
    int small = random.nextInt(9) - 4;
    return switch (random.nextInt(9)) {
      case 0 -> new Num(small);
      case 1 -> new Num(1 + small * Math.ulp(1.0));
      case 2 -> Numbers.infer(small + ".50");
      case 3 -> Numbers.of(BigInteger.ONE.shiftLeft(60).add(BigInteger.valueOf(small)));
      case 4 -> new DateTime(Instant.ofEpochSecond(small, random.nextInt(3)), ZoneOffset.UTC);
      case 5 -> new Text("a common start " + small);
      case 6 ->
          new Text(
              List.of("", "\0", "é", "ü", "\u007f", "z").get(random.nextInt(6))
                  + (small < 0 ? "" : small));
      case 7 -> Bool.of(small > 0);
      default -> Nothing.NULL;
    };
  }
}
