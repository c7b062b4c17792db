package dev.weir;

import dev.weir.function.Builtins;
import dev.weir.script.syntax.Script;

/** Does on a second core what the run will soon need, while the first reads the arguments. */
final class Preloader extends Thread {
  Preloader() {
    super("preloader");
    setDaemon(true);
  }

  @Override
  public void run() {
    Script.loadParser();
    // Asking for the names sets up the table of functions.
    Builtins.names();
  }
}
