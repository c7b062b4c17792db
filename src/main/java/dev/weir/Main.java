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
    if (hasLostCharacters(arguments)) {
      System.err.println(
          "weir: an argument is not ASCII, and this system has no UTF-8 locale to read it in; install one, such as C.UTF-8");
      System.exit(2);
    }
    new Preloader().start();
    Environment process = new ProcessEnvironment();
    process.halt(Command.run(List.of(arguments), process));
  }

  /** Java decodes the arguments by the locale, and a search for what is left would find nothing. */
  private static boolean hasLostCharacters(String[] arguments) {
    return !"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
        && String.join(" ", arguments).indexOf(0xfffd) >= 0;
  }
}
