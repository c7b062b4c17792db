package dev.weir.function;

/** A function was given something it cannot use. Scripts see a TypeError. */
public final class BadCall extends RuntimeException {
  public BadCall(String message) {
    super(message, null, false, false);
  }
}
