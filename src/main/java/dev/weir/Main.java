package dev.weir;

import dev.weir.cli.Command;
import dev.weir.system.Environment;
import java.util.List;
import java.util.Locale;

/** The entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // A system's own language must not change how numbers and dates are written.
    Locale.setDefault(Locale.ROOT);
    // Otherwise Truffle opens every jar in search of a compiler, which weir does not ship.
    System.setProperty("truffle.UseFallbackRuntime", "true");
    new Preloader().start();
    Environment process = new ProcessEnvironment();
    process.halt(Command.run(List.of(arguments), process));
  }
}
