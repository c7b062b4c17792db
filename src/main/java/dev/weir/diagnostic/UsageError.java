package dev.weir.diagnostic;

/** The command is wrong: exit status 2, before anything is read. The message is for the user. */
public final class UsageError extends RuntimeException {
  public UsageError(String message) {
    super(message, null, false, false);
  }
}
