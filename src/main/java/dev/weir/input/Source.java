package dev.weir.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A file or standard input, not yet opened. */
public final class Source {
  private final @Nullable String filename;
  private final @Nullable Path path;
  private final @Nullable InputStream given;
  private final @Nullable BasicFileAttributes attributes;
  private final AtomicLong bytesRead = new AtomicLong();

  private Source(@Nullable String filename, @Nullable Path path, @Nullable InputStream given) {
    this.filename = filename;
    this.path = path;
    this.given = given;
    this.attributes = attributesOf(path);
  }

  public static Source file(String filename, Path folder) {
    return new Source(filename, folder.resolve(filename), null);
  }

  /**
   * Standard input.
   *
   * @param device where the system shows what the stream is connected to, if it does
   */
  public static Source standardInput(InputStream stream, @Nullable Path device) {
    return new Source(null, device, stream);
  }

  /** Null for standard input. */
  public @Nullable String filename() {
    return filename;
  }

  /** Whether a read may have to wait for its writer. */
  public boolean isStream() {
    return attributes == null ? given != null : attributes.isOther();
  }

  /** When a file was last written; null for a stream. */
  public @Nullable Instant lastChange() {
    return attributes == null || isStream() ? null : attributes.lastModifiedTime().toInstant();
  }

  public long bytesRead() {
    return bytesRead.get();
  }

  public InputStream open() throws IOException {
    if (attributes != null && attributes.isDirectory()) {
      throw new IOException("it is a folder");
    }
    return new CountingStream(
        given == null ? Files.newInputStream(Objects.requireNonNull(path)) : given, bytesRead);
  }

  private static @Nullable BasicFileAttributes attributesOf(@Nullable Path path) {
    try {
      return path == null ? null : Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException reportedOnOpening) {
      return null;
    }
  }
}
