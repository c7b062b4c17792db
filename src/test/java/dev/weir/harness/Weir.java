package dev.weir.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.cli.Command;
import dev.weir.diagnostic.CodePath;
import dev.weir.source.Source;
import dev.weir.system.Environment;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.threeten.extra.MutableClock;

/** Runs whole commands in this process, with a clock that moves only while a {@link Pipe} waits. */
public final class Weir implements Environment {
  public static final Instant NOW = Instant.parse("2025-06-01T12:00:00Z");

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final Map<String, String> variables = new HashMap<>();
  private MutableClock clock = MutableClock.of(NOW, ZoneOffset.UTC);
  private Pipe input = new Pipe();
  private OutputStream output = out;
  private Terminal terminal = new Terminal(false, false, false, false, 0, 0);
  private Path folder = Path.of("");
  private Path temporary = Path.of(System.getProperty("java.io.tmpdir"));
  private final Map<CodePath, LongAdder> paths = new ConcurrentHashMap<>();
  private long sortBytes = 48 << 20;
  private Runnable whenIdle;
  private volatile IntConsumer signalHandler;

  public Weir input(String text) {
    return input(new Pipe().send(text));
  }

  public Weir input(List<String> lines) {
    return input(lines.stream().map(line -> line + "\n").collect(Collectors.joining()));
  }

  public Weir input(Pipe pipe) {
    input = pipe;
    return this;
  }

  public Weir output(OutputStream stream) {
    output = stream;
    return this;
  }

  public Weir in(Path workingFolder) {
    folder = workingFolder;
    variables.put("XDG_CONFIG_HOME", workingFolder.resolve("config").toAbsolutePath().toString());
    return this;
  }

  public Weir temporaryFolder(Path path) {
    temporary = path;
    return this;
  }

  public Weir on(Terminal streams) {
    terminal = streams;
    return this;
  }

  /** {@code TZ} sets the machine's zone. */
  public Weir variable(String name, String value) {
    variables.put(name, value);
    clock = name.equals("TZ") ? clock.withZone(ZoneId.of(value)) : clock;
    return this;
  }

  /** Runs again and again while weir waits for something other than a {@link Pipe}. */
  public Weir whenIdle(Runnable action) {
    whenIdle = action;
    return this;
  }

  /** Has sorts spill to disk once they hold about so much. */
  public Weir spillingAt(long bytes) {
    sortBytes = bytes;
    return this;
  }

  /** How often the runs so far did a job in this way. */
  public long timesTaken(CodePath path) {
    return paths.getOrDefault(path, new LongAdder()).sum();
  }

  public void advance(Duration time) {
    clock.add(time);
  }

  public Outcome run(String... arguments) {
    return run(List.of(arguments));
  }

  public Outcome run(List<String> arguments) {
    int status = Command.run(arguments, this);
    return new Outcome(status, outSoFar(), errSoFar());
  }

  public String outSoFar() {
    return out.toString(UTF_8);
  }

  public String errSoFar() {
    return err.toString(UTF_8);
  }

  public void signal(int status) {
    signalHandler.accept(status);
  }

  @Override
  public Source standardInput() {
    return Source.standardInput(input, null);
  }

  @Override
  public OutputStream standardOutput() {
    return output;
  }

  @Override
  public Path standardOutputDevice() {
    return null;
  }

  @Override
  public OutputStream standardError() {
    return err;
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  @Override
  public Map<String, String> variables() {
    return variables;
  }

  @Override
  public Path workingFolder() {
    return folder;
  }

  @Override
  public Path temporaryFolder() {
    return temporary;
  }

  @Override
  public Clock clock() {
    return clock;
  }

  @Override
  public ZoneId zone() {
    return clock.getZone();
  }

  @Override
  public int processors() {
    return 2;
  }

  @Override
  public long sortBytes() {
    return sortBytes;
  }

  @Override
  public void took(CodePath path) {
    paths.computeIfAbsent(path, unused -> new LongAdder()).increment();
  }

  @Override
  public void await(Semaphore permits, long millis) throws InterruptedException {
    // The pipe is asked first: whatever was read before it blocked has its permit by then.
    boolean blocked = input.isBlocked();
    if (permits.tryAcquire(blocked ? 0 : 1, TimeUnit.MILLISECONDS)) {
      return;
    }
    if (blocked) {
      clock.add(input.pass(Duration.ofMillis(millis)));
    } else if (whenIdle != null) {
      whenIdle.run();
    }
  }

  @Override
  public void onSignal(IntConsumer handler) {
    signalHandler = handler;
  }

  @Override
  public void halt(int status) {
    throw new AssertionError("halted with " + status);
  }
}
