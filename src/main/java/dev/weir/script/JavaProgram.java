package dev.weir.script;

import dev.weir.event.Bool;
import dev.weir.event.Value;
import dev.weir.function.Call;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A script compiled to plain Java objects, which is many times faster than GraalJS and spares its
 * start.
 */
final class JavaProgram implements Program {
  private final Script script;
  private final Step body;
  private final int localCount;
  private final Supplier<Program> loader;
  private @Nullable Program onGraal;

  /**
   * @param loader gives the same script on GraalJS, for the calls that are in doubt
   */
  JavaProgram(Script script, Step body, int localCount, Supplier<Program> loader) {
    this.script = script;
    this.body = body;
    this.localCount = localCount;
    this.loader = loader;
  }

  @Override
  public Value run(Call call) {
    Attempt attempt = new Attempt(call, localCount);
    try {
      body.run(attempt);
    } catch (Doubt e) {
      attempt.undo();
      onGraal = onGraal == null ? loader.get() : onGraal;
      return onGraal.run(call);
    } catch (ScriptError e) {
      attempt.act(script.source());
      throw e;
    }
    attempt.act(script.source());
    attempt.replaceEvent();
    return script.purpose() == Purpose.FILTER && !call.hasSkipped() && !call.hasExited()
        ? Bool.of(attempt.result.isTruthy())
        : attempt.result;
  }
}
