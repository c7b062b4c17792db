package dev.weir.script.graal;

import static dev.weir.value.Nothing.MISSING;
import static dev.weir.value.Nothing.NULL;

import dev.weir.function.BadCall;
import dev.weir.script.runtime.Nesting;
import dev.weir.value.BigInt;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Numbers;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Converts values between weir and GraalJS. A script sees weir's objects and arrays through views,
 * and weir gets copies of the script's. When a script stores its own object in a view, the view
 * keeps the original until the call ends, so that {@code (e.tags = []).push(1)} works as usual.
 */
final class Bridge {
  /** A view in which the script has stored objects of its own. */
  interface Holder {
    /** Copies the current contents of those objects into weir's value. */
    void sync();

    void forget();
  }

  private record TimeHandle(DateTime time) implements org.graalvm.polyglot.proxy.Proxy, View {
    @Override
    public Value unwrap() {
      return time;
    }
  }

  private final org.graalvm.polyglot.Value prelude;
  private final org.graalvm.polyglot.Value describe;
  private final org.graalvm.polyglot.Value dateTime;
  private final org.graalvm.polyglot.Value undefined;
  private final org.graalvm.polyglot.Value scriptNull;
  private final ZoneId zone;
  private final List<Holder> holders = new ArrayList<>();
  private IdentityHashMap<Value, Object> views = new IdentityHashMap<>(4);
  private boolean syncing;

  Bridge(org.graalvm.polyglot.Value prelude, ZoneId zone) {
    this.prelude = prelude;
    this.zone = zone;
    this.describe = prelude.getMember("describe");
    this.dateTime = prelude.getMember("dateTime");
    this.undefined = prelude.getMember("undefined");
    this.scriptNull = prelude.getMember("null");
  }

  Object toScript(Value value) {
    if (value instanceof Text text) {
      return text.value();
    }
    if (value instanceof Num number) {
      int whole = (int) number.value();
      return Double.compare(whole, number.value()) == 0 ? (Object) whole : (Object) number.value();
    }
    if (value instanceof Fields fields) {
      return views.computeIfAbsent(value, unused -> new FieldsView(this, fields, null));
    }
    if (value instanceof Items items) {
      return views.computeIfAbsent(value, unused -> new ItemsView(this, items));
    }
    if (value instanceof DateTime time) {
      return dateTime.execute((double) time.instant().toEpochMilli(), new TimeHandle(time));
    }
    if (value instanceof BigInt) {
      return prelude.invokeMember("bigInt", value.toString());
    }
    if (value == NULL) {
      return scriptNull;
    }
    return value.isAbsent() ? undefined : (Object) value.isTruthy();
  }

  /** A real JavaScript array. */
  Object array(List<Object> items) {
    return prelude.invokeMember("array", org.graalvm.polyglot.proxy.ProxyArray.fromList(items));
  }

  /** An object that inherits nothing but the methods that scripts call by name. */
  Object table(Object view, Set<String> methodsCalled) {
    return prelude.invokeMember("table", view, " " + String.join(" ", methodsCalled) + " ");
  }

  Object frozen(Object array) {
    return prelude.invokeMember("frozen", array);
  }

  /** Throws BadCall if the value contains itself or nests too deeply. */
  Value fromScript(org.graalvm.polyglot.Value value) {
    return convert(value, 0);
  }

  /** Whether a value that is no scalar can still change after it has been stored. */
  boolean isScriptObject(org.graalvm.polyglot.Value value) {
    return !(value.isProxyObject() || value.isInstant());
  }

  /** Converts a value that is to be stored in {@code container}. */
  Value admit(org.graalvm.polyglot.Value value, Value container) {
    Value converted = fromScript(value);
    Nesting.check(converted, container);
    return converted;
  }

  boolean isTruthy(org.graalvm.polyglot.Value value) {
    if (value.isBoolean()) {
      return value.asBoolean();
    }
    return !(value.isString() || value.isNumber() || value.isNull())
        || fromScript(value).isTruthy();
  }

  void register(Holder holder) {
    holders.add(holder);
  }

  /** Brings weir's values up to date with the script's objects that are stored in them. */
  void sync() {
    if (syncing) {
      return;
    }
    syncing = true;
    try {
      for (int i = 0; i < holders.size(); i++) {
        holders.get(i).sync();
      }
    } finally {
      syncing = false;
    }
  }

  /** Drops the references to a finished call's values, so that they can be garbage collected. */
  void forget() {
    holders.forEach(Holder::forget);
    holders.clear();
    if (views.size() > 4) {
      views = new IdentityHashMap<>(4);
    } else {
      views.clear();
    }
  }

  /** Runs {@code work} and converts its result. A BadCall becomes a JavaScript TypeError. */
  Object guarded(Supplier<Value> work) {
    try {
      return toScript(work.get());
    } catch (BadCall e) {
      return typeError(Objects.toString(e.getMessage()));
    }
  }

  Object typeError(String message) {
    return prelude.invokeMember("typeError", message);
  }

  /** Gives null for an object or array. */
  @Nullable Value scalar(org.graalvm.polyglot.Value value) {
    if (value.isString()) {
      return new Text(value.asString());
    }
    if (value.isNumber()) {
      return number(value);
    }
    if (value.isBoolean()) {
      return Bool.of(value.asBoolean());
    }
    if (value.isNull()) {
      return value.equals(undefined) ? MISSING : NULL;
    }
    return null;
  }

  private Value convert(org.graalvm.polyglot.Value value, int depth) {
    Value scalar = scalar(value);
    if (scalar != null) {
      return scalar;
    }
    if (value.isProxyObject()) {
      sync();
      return value.asProxyObject() instanceof View view ? view.unwrap() : MISSING;
    }
    Nesting.checkDepth(depth);
    return value.hasArrayElements() ? items(value, depth) : object(describe.execute(value), depth);
  }

  private static Value number(org.graalvm.polyglot.Value value) {
    if (value.fitsInDouble() && !isLargeBigInt(value)) {
      return new Num(value.asDouble());
    }
    return Numbers.of(value.asBigInteger());
  }

  private static boolean isLargeBigInt(org.graalvm.polyglot.Value value) {
    return Math.abs(value.asDouble()) > (double) Num.MOST_EXACT
        && value.getMetaObject().getMetaSimpleName().equalsIgnoreCase("bigint");
  }

  private Items items(org.graalvm.polyglot.Value array, int depth) {
    List<Value> items = new ArrayList<>();
    for (long i = 0, size = array.getArraySize(); i < size; i++) {
      items.add(element(array, i, depth));
    }
    return new Items(items);
  }

  private Value element(org.graalvm.polyglot.Value array, long index, int depth) {
    return convert(array.getArrayElement(index), depth + 1);
  }

  private Value object(org.graalvm.polyglot.Value description, int depth) {
    String tag = description.getArrayElement(0).asString();
    if (tag.equals("value")) {
      return element(description, 1, depth);
    }
    if (tag.equals("date")) {
      double millis = description.getArrayElement(1).asDouble();
      return Double.isNaN(millis) ? NULL : new DateTime(Instant.ofEpochMilli((long) millis), zone);
    }
    Fields fields = new Fields();
    for (long i = 1, size = description.getArraySize(); i < size; i += 2) {
      fields.put(description.getArrayElement(i).asString(), element(description, i + 1, depth));
    }
    return fields;
  }
}
