package dev.weir.system;

import dev.weir.diagnostic.CodePath;
import dev.weir.source.Source;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The world outside a run. {@code Main} gives the real one, and tests their own. */
public interface Environment {
  /** Which of the standard streams are terminals, and the terminal's size; zero if not known. */
  record Terminal(
      boolean input, boolean output, boolean error, boolean outputIsPipe, int columns, int rows) {}

  Source standardInput();

  OutputStream standardOutput();

  /** Where the system shows what standard output is connected to, or null. */
  @Nullable Path standardOutputDevice();

  OutputStream standardError();

  Terminal terminal();

  Map<String, String> variables();

  Path workingFolder();

  Path temporaryFolder();

  /** The current time. For the machine's zone, use {@link #zone}. */
  Clock clock();

  /** The machine's time zone. The first call may be slow. */
  ZoneId zone();

  int processors();

  /** About how many bytes of events a sort may hold before it spills them to disk. */
  long sortBytes();

  /** Hears, on any thread, which of several equal ways a job was done in. Only tests listen. */
  void took(CodePath path);

  /** Waits until a permit can be taken, or for so long by {@link #clock}. */
  void await(Semaphore permits, long millis) throws InterruptedException;

  /** Calls the handler, on some other thread, with the exit status that a signal calls for. */
  void onSignal(IntConsumer handler);

  /** Ends the process at once. */
  void halt(int status);
}
