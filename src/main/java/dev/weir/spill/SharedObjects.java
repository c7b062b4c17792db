package dev.weir.spill;

import dev.weir.value.Shape;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Numbers the things that many records refer to, which stay in memory. Any thread may use it. */
final class SharedObjects {
  private static final int FEW = 32;

  private final Map<@Nullable Object, Integer> numbers = new HashMap<>();
  private final Map<Shape.Description, Shape> shapes = new HashMap<>();

  /** It is replaced when it grows, so that it can be read with no lock. */
  private volatile @Nullable Object[] things = new Object[FEW];

  SharedObjects() {
    numbers.put(null, 0);
  }

  int numberOf(@Nullable Object thing) {
    // A few things serve nearly all events, and are found sooner than they are hashed.
    @Nullable Object[] known = things;
    for (int i = 0; i < FEW; i++) {
      if (known[i] == thing) {
        return i;
      }
    }
    return add(thing);
  }

  @Nullable Object get(int number) {
    return things[number];
  }

  /** The one shape that stands for all equal ones, or null if there is no room for another. */
  synchronized @Nullable Shape shared(Shape shape, int mostShapes) {
    Shape.Description description = shape.describe();
    if (shapes.size() < mostShapes) {
      shapes.putIfAbsent(description, shape);
    }
    return shapes.get(description);
  }

  private synchronized int add(@Nullable Object thing) {
    Integer known = numbers.putIfAbsent(thing, numbers.size());
    if (known != null) {
      return known;
    }
    int number = numbers.size() - 1;
    @Nullable Object[] longer = number < things.length ? things : Arrays.copyOf(things, 2 * number);
    longer[number] = thing;
    things = longer;
    return number;
  }
}
