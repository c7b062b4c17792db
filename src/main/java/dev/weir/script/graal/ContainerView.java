package dev.weir.script.graal;

import static dev.weir.value.Nothing.NULL;

import dev.weir.function.BadCall;
import dev.weir.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The base of the object and array views. It keeps track of the script's own objects that are
 * stored in the container, because the script can still change them.
 */
abstract class ContainerView<K> implements View, Bridge.Holder {
  final Bridge bridge;
  private @Nullable Map<K, org.graalvm.polyglot.Value> live;

  ContainerView(Bridge bridge) {
    this.bridge = bridge;
  }

  abstract void store(K key, Value value);

  /** The script's own object under this key, or null. */
  final @Nullable Object liveAt(K key) {
    return live == null ? null : live.get(key);
  }

  final void assign(K key, org.graalvm.polyglot.Value value) {
    release(key);
    Value scalar = bridge.scalar(value);
    if (scalar != null) {
      store(key, scalar);
      return;
    }
    if (!bridge.isScriptObject(value)) {
      try {
        store(key, bridge.admit(value, unwrap()));
      } catch (BadCall e) {
        bridge.typeError(Objects.toString(e.getMessage()));
      }
      return;
    }
    if (live == null) {
      live = new LinkedHashMap<>();
      bridge.register(this);
    }
    live.put(key, value);
    store(key, NULL);
  }

  final void release(K key) {
    if (live != null) {
      live.remove(key);
    }
  }

  @Override
  public final void sync() {
    if (live != null) {
      new LinkedHashMap<>(live).forEach((key, value) -> store(key, bridge.admit(value, unwrap())));
    }
  }

  @Override
  public final void forget() {
    live = null;
  }
}
