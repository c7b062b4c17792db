package dev.weir.diagnostic;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Ends the run with exit status 1. The message is for the user. */
public final class Failure extends RuntimeException {
  public Failure(String message) {
    super(message, null, false, false);
  }

  /** Why a file could not be used, in the system's words and without the path. */
  public static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file";
    }
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof EOFException) {
      return "it is cut off";
    }
    String reason = cause instanceof FileSystemException e ? e.getReason() : cause.getMessage();
    return reason == null || reason.isEmpty()
        ? "it is damaged"
        : Character.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }
}
