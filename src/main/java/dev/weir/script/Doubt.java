package dev.weir.script;

/** The Java path has met something that only GraalJS can be trusted with. */
final class Doubt extends RuntimeException {
  Doubt() {
    super(null, null, false, false);
  }
}
