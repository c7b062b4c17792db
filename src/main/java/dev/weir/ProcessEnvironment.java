package dev.weir;

import dev.weir.diagnostic.CodePath;
import dev.weir.source.PipeStream;
import dev.weir.source.Source;
import dev.weir.system.Environment;
import dev.weir.time.PosixZone;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import sun.misc.Signal;

/**
 * The real streams, variables, clock and signals. What Java cannot find out, the launcher passes as
 * properties.
 */
class ProcessEnvironment implements Environment {
  private static final int SIGNAL_STATUS_BASE = 128;
  private static final long MOST_SORT_BYTES = 48 << 20;

  /** A class of its own, so that the zone's rules are read only when they are first needed. */
  private static final class Local {
    static final ZoneId ZONE = localZone();

    private Local() {}
  }

  private static ZoneId localZone() {
    String variable = Objects.requireNonNullElse(System.getenv("TZ"), "");
    // Every rule has an offset, and few names of regions have a digit.
    boolean mayBeRule = !variable.isEmpty() && variable.chars().anyMatch(Character::isDigit);
    ZoneId byRule = mayBeRule ? PosixZone.parse(variable) : null;
    return byRule == null ? ZoneId.systemDefault() : byRule;
  }

  @Override
  public Source standardInput() {
    return Source.standardInput(
        new PipeStream(new FileInputStream(FileDescriptor.in)), Path.of("/dev/stdin"));
  }

  @Override
  public Path standardOutputDevice() {
    return Path.of("/dev/stdout");
  }

  @Override
  public OutputStream standardOutput() {
    return new FileOutputStream(FileDescriptor.out);
  }

  @Override
  public OutputStream standardError() {
    return new FileOutputStream(FileDescriptor.err);
  }

  @Override
  public Terminal terminal() {
    String streams = System.getProperty("weir.terminals", "");
    return new Terminal(
        streams.contains("0"),
        streams.contains("1"),
        streams.contains("2"),
        streams.contains("p"),
        Integer.getInteger("weir.columns", 0),
        Integer.getInteger("weir.rows", 0));
  }

  @Override
  public Map<String, String> variables() {
    return System.getenv();
  }

  @Override
  public Path workingFolder() {
    return Path.of("");
  }

  @Override
  public Path temporaryFolder() {
    return Path.of(System.getProperty("java.io.tmpdir"));
  }

  @Override
  public Clock clock() {
    return Clock.systemUTC();
  }

  @Override
  public ZoneId zone() {
    return Local.ZONE;
  }

  @Override
  public int processors() {
    return Runtime.getRuntime().availableProcessors();
  }

  @Override
  public long sortBytes() {
    return Math.min(MOST_SORT_BYTES, Runtime.getRuntime().maxMemory() / 6);
  }

  @Override
  public void took(CodePath path) {}

  @Override
  public void await(Semaphore permits, long millis) throws InterruptedException {
    boolean unused = permits.tryAcquire(millis, TimeUnit.MILLISECONDS);
  }

  @Override
  public void onSignal(IntConsumer handler) {
    for (String name : List.of("HUP", "INT", "TERM")) {
      Signal.handle(
          new Signal(name), signal -> handler.accept(SIGNAL_STATUS_BASE + signal.getNumber()));
    }
  }

  @Override
  public void halt(int status) {
    Runtime.getRuntime().halt(status);
  }
}
