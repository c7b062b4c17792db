package dev.weir.script;

import dev.weir.function.Call;
import dev.weir.function.Effects;
import dev.weir.script.fast.LineTestCompiler;
import dev.weir.script.fast.StatementCompiler;
import dev.weir.script.graal.Sandbox;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.runtime.Program;
import dev.weir.script.runtime.ScriptError;
import dev.weir.script.runtime.ScriptSettings;
import dev.weir.script.syntax.Script;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compiles scripts into programs. The programs share one set of globals, so only one thread may run
 * them at a time.
 */
public final class Interpreter implements AutoCloseable {
  private final ScriptSettings settings;
  private final Consumer<String> abort;
  private final Map<Script, Program> programs = new HashMap<>();
  private final Map<Script, Optional<LineTest>> lineTests = new HashMap<>();
  private volatile Runnable beforeAbort = () -> {};
  private @Nullable Sandbox sandbox;
  private @Nullable Interpreter forRehearsals;

  /**
   * @param abort ends the process with a message, for a script that cannot be stopped any other way
   */
  public Interpreter(ScriptSettings settings, Consumer<String> abort) {
    this.settings = settings;
    this.abort = abort;
  }

  /** Throws a UsageError if GraalJS refuses the script. */
  public Program load(Script script) {
    return programs.computeIfAbsent(script, this::compile);
  }

  /** A filter as a test of raw lines, or null if it cannot be one. */
  public @Nullable LineTest lineTest(Script script) {
    return lineTests
        .computeIfAbsent(
            script, filter -> Optional.ofNullable(LineTestCompiler.compile(filter, settings)))
        .orElse(null);
  }

  /** The name of the top-level field that a script only reads, or null. */
  public @Nullable String plainField(Script script) {
    return settings.graalOnly() || settings.globals().areBuiltinsTouched()
        ? null
        : LineTestCompiler.fieldOf(script.body(), script);
  }

  public boolean hasStartedGraal() {
    return sandbox != null;
  }

  private Program compile(Script script) {
    Program inJava =
        settings.graalOnly()
            ? null
            : StatementCompiler.compile(script, settings, () -> sandbox().load(script));
    Program program = inJava == null ? sandbox().load(script) : inJava;
    if (!settings.hidesValues()) {
      return program;
    }
    return call -> {
      try {
        return program.run(call);
      } catch (ScriptError e) {
        throw e.withoutValues();
      }
    };
  }

  /** Another interpreter with the same settings, for another thread. */
  public Interpreter sibling() {
    return new Interpreter(settings, abort);
  }

  /** One for the same thread with globals of its own, in which a script can run a second time. */
  public Interpreter forRehearsals(Effects muted) {
    if (forRehearsals == null) {
      forRehearsals = sibling();
      forRehearsals.declareShared(muted);
    }
    return forRehearsals;
  }

  /** Runs the shared code again, only for what it declares. What it does has been done once. */
  public void declareShared(Effects muted) {
    for (Script script : settings.globals().setup()) {
      load(script).run(new Call(muted, emitted -> {}, null, null, script.label()));
    }
  }

  @Override
  public void close() {
    if (forRehearsals != null) {
      forRehearsals.close();
    }
    if (sandbox != null) {
      sandbox.close();
    }
  }

  /**
   * Sets what the watchdog does before it ends the process over a script that cannot be stopped.
   */
  public void beforeAbort(Runnable action) {
    beforeAbort = action;
  }

  private void giveUp(String message) {
    try {
      beforeAbort.run();
    } finally {
      abort.accept(message);
    }
  }

  private Sandbox sandbox() {
    if (sandbox == null) {
      sandbox = new Sandbox(settings, this::giveUp);
    }
    return sandbox;
  }
}
