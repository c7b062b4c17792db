package dev.weir.script.graal;

import dev.weir.diagnostic.Failure;
import dev.weir.function.BadCall;
import dev.weir.function.Call;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Node;
import dev.weir.script.syntax.Purpose;
import dev.weir.script.syntax.Script;
import dev.weir.time.Durations;
import dev.weir.value.Value;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.SandboxPolicy;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.SourceSection;

/** Runs scripts on GraalJS, with no way out to files, the network or Java. */
public final class Sandbox implements AutoCloseable {
  private final ScriptSettings settings;
  private final Context context;
  private final Watchdog watchdog;
  private final Host host;
  private final Map<String, Loaded> loaded = new HashMap<>();
  private volatile String running = "";

  public Sandbox(ScriptSettings settings, Consumer<String> abort) {
    this.settings = settings;
    // Initialize CRC32 now, because loading any class from a jar needs it. If that first happened
    // while a script was overflowing the stack, it would fail and leave CRC32 unusable.
    new CRC32().reset();
    context =
        Context.newBuilder("js")
            .sandbox(SandboxPolicy.CONSTRAINED)
            .allowHostAccess(
                HostAccess.newBuilder().allowMutableTargetMappings().methodScoping(false).build())
            .in(InputStream.nullInputStream())
            .out(OutputStream.nullOutputStream())
            .err(OutputStream.nullOutputStream())
            .timeZone(settings.localZone().get())
            .option("engine.WarnInterpreterOnly", "false")
            .option("js.load", "false")
            .option("js.print", "false")
            .option("js.console", "false")
            .option("js.graal-builtin", "false")
            .option("js.allow-eval", "false")
            .build();
    watchdog =
        new Watchdog(
            settings.timeout(), () -> context.close(true), () -> abort.accept(timeoutMessage("")));
    host = new Host(context, watchdog, settings);
  }

  /** Throws a UsageError if GraalJS refuses the script. */
  public Program load(Script script) {
    for (Node regex : script.analysis().regexes) {
      try {
        context
            .getBindings("js")
            .getMember("RegExp")
            .execute(regex.text(), regex.literal().toString());
      } catch (PolyglotException e) {
        throw script.source().error("bad regular expression: " + reason(e), regex.start());
      }
    }
    Loaded program = new Loaded(script, "script" + loaded.size());
    loaded.put(program.name, program);
    return program;
  }

  @Override
  public void close() {
    watchdog.close();
    if (!watchdog.hasFired()) {
      context.close(true);
    }
  }

  private String timeoutMessage(String where) {
    return running
        + where
        + " ran for more than "
        + Durations.format(settings.timeout())
        + " and was stopped; allow more with --script-timeout";
  }

  private static String reason(PolyglotException e) {
    return Objects.toString(e.getMessage())
        .lines()
        .findFirst()
        .orElse("")
        .replaceFirst("^SyntaxError: (script\\d+:\\d+:\\d+ )?", "");
  }

  private final class Loaded implements Program {
    private final Script script;
    private final String name;
    private final Translation translation;
    private final org.graalvm.polyglot.Value code;

    Loaded(Script script, String name) {
      this.script = script;
      this.name = name;
      this.translation = new Translation(script, settings.hasChecks());
      Source source =
          Source.newBuilder("js", translation.code(), name).cached(false).buildLiteral();
      try {
        code = script.purpose() == Purpose.SETUP ? context.parse(source) : context.eval(source);
      } catch (PolyglotException e) {
        SourceSection where = e.getSourceLocation();
        throw script
            .source()
            .error(
                "syntax error: " + reason(e),
                where == null ? 0 : translation.sourcePosition(where.getCharIndex()));
      }
    }

    @Override
    public Value run(Call call) {
      String outer = running;
      running = script.label();
      long saved = watchdog.arm();
      try {
        return host.run(code, script.purpose(), call);
      } catch (BadCall e) {
        throw new ScriptError("TypeError: " + e.getMessage(), script.source(), -1);
      } catch (PolyglotException | IllegalStateException e) {
        if (watchdog.hasFired()) {
          // Cancelling leaves the thread interrupted.
          Thread.interrupted();
          throw new Failure(
              timeoutMessage(call.event() == null ? "" : " at " + call.event().place()));
        }
        throw e instanceof PolyglotException thrown ? explain(thrown) : e;
      } finally {
        watchdog.restore(saved);
        running = outer;
      }
    }

    private ScriptError explain(PolyglotException e) {
      Throwable cause = e.isHostException() ? e.asHostException() : e;
      if (cause instanceof OutOfMemoryError
          || (e.isResourceExhausted() && Objects.toString(e.getMessage()).contains("heap"))) {
        throw new OutOfMemoryError();
      }
      String message =
          cause instanceof StackOverflowError || e.isResourceExhausted()
              ? "RangeError: Maximum call stack size exceeded"
              : Objects.toString(e.getMessage())
                  .replace("$weir.", "")
                  .replaceFirst("(?s)invokeMember \\((.*?)\\) on .*", "$1 is not a function");
      for (PolyglotException.StackFrame frame : e.getPolyglotStackTrace()) {
        SourceSection where = frame.isGuestFrame() ? frame.getSourceLocation() : null;
        Loaded owner = where == null ? null : loaded.get(where.getSource().getName());
        if (where != null && owner != null) {
          return new ScriptError(
              message,
              owner.script.source(),
              owner.translation.sourcePosition(where.getCharIndex()));
        }
      }
      return new ScriptError(message, script.source(), -1);
    }
  }
}
