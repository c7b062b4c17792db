package dev.weir.script;

import dev.weir.event.Fields;
import dev.weir.event.Num;
import dev.weir.event.Value;

/** Gives numbers back the spelling that they lost on their way through JavaScript. */
final class Spellings {
  private Spellings() {}

  /**
   * Where {@code fresh} has the same number under the same name as {@code old}, takes the old one.
   */
  static Fields restore(Fields old, Fields fresh) {
    for (int slot = 0; slot < fresh.slots(); slot++) {
      Value value = fresh.value(slot);
      if (value instanceof Num
          && old.get(fresh.name(slot)) instanceof Num before
          && before.spelling() != null
          && before.equals(value)) {
        fresh.put(fresh.name(slot), before);
      }
    }
    return fresh;
  }
}
