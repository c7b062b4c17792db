package dev.weir.script.graal;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.function.Arguments;
import dev.weir.function.BadCall;
import dev.weir.function.Builtin;
import dev.weir.function.Builtins;
import dev.weir.function.Call;
import dev.weir.function.ClosedSpan;
import dev.weir.function.NumberSlips;
import dev.weir.function.TimeMethod;
import dev.weir.function.TimeOperators;
import dev.weir.script.runtime.Replacement;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.TextReads;
import dev.weir.value.Bool;
import dev.weir.value.DateTime;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.ZoneId;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.graalvm.polyglot.proxy.ProxyObject;
import org.jspecify.annotations.Nullable;

/** The Java side of prelude.js. It runs scripts and serves their calls back into weir. */
final class Host {
  /** One script call in progress. Calls nest when an emitted event runs through later stages. */
  private static final class Frame {
    final Call call;
    final Map<String, Object> globals = new HashMap<>(0);
    org.graalvm.polyglot.@Nullable Value replacement;

    /**
     * A failure in weir itself. It is rethrown after the script ends, in case the script caught it.
     */
    @Nullable RuntimeException fault;

    Frame(Call call) {
      this.call = call;
    }
  }

  private final Watchdog watchdog;
  private final ZoneId zone;
  private final Bridge bridge;

  private final Deque<Frame> frames = new ArrayDeque<>();

  Host(Context context, Watchdog watchdog, ScriptSettings settings) {
    this.watchdog = watchdog;
    this.zone = settings.printZone();
    Map<String, ProxyExecutable> services = new HashMap<>();
    services.put("call", this::callBuiltin);
    services.put("time", this::callTimeMethod);
    services.put("path", this::followPath);
    services.put("spellings", arguments -> spellings(arguments[0].asString()));
    services.put("written", arguments -> written(arguments[0].asString()));
    services.put("order", this::orderTimes);
    services.put("noNumber", this::noteNoNumber);
    services.put("textsOrdered", this::noteOrdered);
    services.put("added", this::noteAdded);
    services.put("plus", this::addToTime);
    services.put("global", arguments -> global(arguments[0].asString()));
    services.put("replaced", arguments -> frames.element().replacement = arguments[0]);
    services.put("isView", arguments -> arguments[0].isProxyObject());
    services.put("atob", BinaryStrings::atob);
    services.put("btoa", BinaryStrings::btoa);
    services.put("load", arguments -> load(context, arguments[0].asString(), arguments[1]));
    StringJoiner timeMethods = new StringJoiner(" ");
    EnumSet.allOf(TimeMethod.class).forEach(method -> timeMethods.add(method.toString()));
    org.graalvm.polyglot.Value prelude =
        context
            .eval(resource("prelude.js"))
            .execute(
                ProxyObject.fromMap(Map.copyOf(services)),
                String.join(" ", Builtins.names()),
                timeMethods.toString(),
                settings.hasChecks(),
                !settings.globals().constants().isEmpty());
    bridge = new Bridge(prelude, zone);

    settings
        .globals()
        .constants()
        .forEach(
            (name, value) -> {
              Object view = LookupView.of(bridge, name, value);
              context
                  .getBindings("js")
                  .putMember(
                      name,
                      value instanceof Fields
                          ? bridge.table(view, settings.globals().methodsCalledOn(name))
                          : view);
            });
  }

  Value run(org.graalvm.polyglot.Value code, Purpose purpose, Call call) {
    Frame frame = new Frame(call);
    frames.push(frame);
    try {
      Value result = execute(code, purpose, frame);
      Event event = call.event();
      if (event != null && frame.replacement != null && !call.hasSkipped()) {
        Replacement.apply(event, bridge.fromScript(frame.replacement));
      }
      bridge.sync();
      return result;
    } finally {
      frames.pop();
      if (frames.isEmpty()) {
        bridge.forget();
      }
    }
  }

  private Value execute(org.graalvm.polyglot.Value code, Purpose purpose, Frame frame) {
    Event event = frame.call.event();
    Value result = MISSING;
    try {
      org.graalvm.polyglot.Value given =
          purpose == Purpose.SETUP
              ? code.execute()
              : code.execute(bridge.toScript(event == null ? MISSING : event.fields()));
      if (purpose.givesValue()) {
        result =
            purpose == Purpose.FILTER ? Bool.of(bridge.isTruthy(given)) : bridge.fromScript(given);
      }
    } catch (PolyglotException e) {
      if (frame.fault == null && !frame.call.hasSkipped() && !frame.call.hasExited()) {
        throw e;
      }
    }
    if (frame.fault != null) {
      throw frame.fault;
    }
    return frame.call.hasSkipped() || frame.call.hasExited() ? MISSING : result;
  }

  private Object callBuiltin(org.graalvm.polyglot.Value... given) {
    Frame frame = frames.element();
    Builtin builtin = Objects.requireNonNull(Builtins.named(given[0].asString()));
    return bridge.guarded(
        () -> {
          Arguments arguments = arguments(builtin.name(), given, 1);
          return builtin.acts()
              ? act(builtin, frame, arguments)
              : builtin.apply(frame.call, arguments);
        });
  }

  private Value act(Builtin builtin, Frame frame, Arguments arguments) {
    long saved = watchdog.pause();
    try {
      if (frame.fault != null) {
        throw frame.fault;
      }
      return builtin.apply(frame.call, arguments);
    } catch (BadCall | Call.Ended e) {
      throw e;
    } catch (RuntimeException e) {
      frame.fault = e;
      throw e;
    } finally {
      watchdog.restore(saved);
    }
  }

  private Object callTimeMethod(org.graalvm.polyglot.Value... given) {
    String name = given[0].asString();
    return bridge.guarded(
        () -> {
          if (!(bridge.fromScript(given[1]) instanceof DateTime time)) {
            throw new BadCall(name + "() needs a valid DateTime");
          }
          return TimeMethod.valueOf(name.toUpperCase(Locale.ROOT))
              .apply(time, arguments(name, given, 2));
        });
  }

  private Object orderTimes(org.graalvm.polyglot.Value... given) {
    return TimeOperators.order(
        bridge.fromScript(given[0]), bridge.fromScript(given[1]), frames.element().call);
  }

  private Object noteNoNumber(org.graalvm.polyglot.Value... none) {
    frames.element().call.noteNoNumber();
    return true;
  }

  private Object noteOrdered(org.graalvm.polyglot.Value... texts) {
    NumberSlips.ordered(texts[0].asString(), texts[1].asString(), frames.element().call);
    return true;
  }

  private Object noteAdded(org.graalvm.polyglot.Value... given) {
    NumberSlips.added(
        bridge.fromScript(given[0]), bridge.fromScript(given[1]), frames.element().call);
    return true;
  }

  private Object addToTime(org.graalvm.polyglot.Value... given) {
    return bridge.toScript(
        bridge.fromScript(given[0]) instanceof DateTime time
            ? TimeOperators.plus(time, given[1].asDouble())
            : MISSING);
  }

  private Object followPath(org.graalvm.polyglot.Value... given) {
    FieldPath path = new FieldPath(given[1].asString());
    return bridge.guarded(
        () ->
            given[0].isProxyObject() && given[0].asProxyObject() instanceof ReadOnlyView view
                ? view.follow(path)
                : path.in(bridge.fromScript(given[0])));
  }

  private Arguments arguments(String function, org.graalvm.polyglot.Value[] given, int first) {
    Value[] values = new Value[given.length - first];
    for (int i = 0; i < values.length; i++) {
      values[i] = bridge.fromScript(given[first + i]);
    }
    return new Arguments(function, values, zone);
  }

  /** A field's number as it was written and as a key, with a space between them. */
  private String spellings(String path) {
    Event event = frames.element().call.event();
    Value value = event == null ? MISSING : new FieldPath(path).in(event.fields());
    return value instanceof Num number ? number + " " + number.asKey() : "";
  }

  /** A field's text if it is a guessed number, or else no text. */
  private String written(String path) {
    Event event = frames.element().call.event();
    Text text =
        event == null ? null : TextReads.asWritten(new FieldPath(path).in(event.fields()), event);
    return text == null ? "" : text.value();
  }

  private Object global(String name) {
    Frame frame = frames.element();
    Event event = frame.call.event();
    ClosedSpan span = frame.call.span();
    return frame.globals.computeIfAbsent(
        name,
        unused ->
            switch (name) {
              case "meta" -> event == null ? bridge.toScript(MISSING) : new MetaView(bridge, event);
              case "span" -> span == null ? bridge.toScript(MISSING) : new SpanView(bridge, span);
              default ->
                  event == null
                      ? new MetricsView(bridge, frame.call.effects().totals())
                      : bridge.toScript(MISSING);
            });
  }

  /** Runs one of weir's own files of JavaScript. The time is not counted against the script. */
  private Object load(Context context, String file, org.graalvm.polyglot.Value tools) {
    long saved = watchdog.pause();
    try {
      return context.eval(resource(file)).execute(tools);
    } finally {
      watchdog.restore(saved);
    }
  }

  private static Source resource(String file) {
    try (InputStream in = Objects.requireNonNull(Host.class.getResourceAsStream(file))) {
      return Source.newBuilder("js", new String(in.readAllBytes(), UTF_8), file).buildLiteral();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
