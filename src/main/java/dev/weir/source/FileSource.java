package dev.weir.source;

import dev.weir.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file or standard input, not yet opened. */
public final class FileSource extends Source {
  private final @Nullable Path path;
  private final @Nullable InputStream given;
  private final @Nullable BasicFileAttributes attributes;
  private final boolean named;

  FileSource(
      @Nullable String filename, @Nullable Path path, @Nullable InputStream given, boolean named) {
    super(filename);
    this.path = path;
    this.given = given;
    this.attributes = attributesOf(path);
    this.named = named;
  }

  @Override
  public Source forGlance() {
    return new FileSource(filename(), path, given, named);
  }

  @Override
  public boolean isNamed() {
    return named;
  }

  @Override
  public boolean isStream() {
    return attributes == null ? given != null : attributes.isOther();
  }

  @Override
  public boolean canBeFollowed() {
    return true;
  }

  @Override
  public boolean canReopen() {
    return given == null && attributes != null && attributes.isRegularFile();
  }

  @Override
  public @Nullable Instant lastChange() {
    return attributes == null || isStream() ? null : attributes.lastModifiedTime().toInstant();
  }

  @Override
  public long size() {
    return attributes == null || isStream() ? 0 : attributes.size();
  }

  @Override
  public @Nullable Object identity() {
    return attributes != null && attributes.isRegularFile()
        ? Objects.requireNonNullElse(attributes.fileKey(), path())
        : null;
  }

  /**
   * Opens it for reading.
   *
   * @param keepsOpen false to have a file give its handle back between reads
   */
  public InputStream open(FileTail start, boolean keepsOpen) throws IOException {
    if (!keepsOpen && canReopen()) {
      return new CountingStream(new ReopenedFile(path(), start.offset()), bytesRead);
    }
    if (attributes != null && attributes.isDirectory()) {
      throw new IOException("it is a folder");
    }
    if (canReopen() && size() >= MappedFile.SMALLEST) {
      return new CountingStream(new MappedFile(path(), start.offset()), bytesRead);
    }
    InputStream in = given == null ? Files.newInputStream(path()) : given;
    in.skipNBytes(start.offset());
    return new CountingStream(in, bytesRead);
  }

  @Override
  Opener opener(SourceReader.Settings settings, OpenFiles.Slot slot, Consumer<Chunk> aside) {
    // A followed file need not exist yet.
    boolean follows = settings.follow() && given == null && (attributes == null || canReopen());
    return new FileOpener(
        this, settings, slot, follows ? new FollowedFile(path(), name(), settings, aside) : null);
  }

  /** Begins at the last lines if they can be found without reading the rest. */
  Chunk.Begin begin(SourceReader.Settings settings) throws IOException {
    return settings.tail() >= 0 && !settings.needsStart() && canSeek(settings)
        ? new Chunk.Begin(
            FileTail.of(
                path(),
                Math.min(settings.tail(), Long.MAX_VALUE - settings.leadIn()) + settings.leadIn()),
            settings.leadIn() == 0 ? -1 : settings.tail(),
            false)
        : Chunk.Begin.atTop(settings.tail());
  }

  Path path() {
    return Objects.requireNonNull(path);
  }

  String name() {
    return Objects.requireNonNullElse(filename(), "stdin");
  }

  LogName logName() {
    return LogName.of(Objects.toString(path().getFileName()));
  }

  /** All that is in the same folder now. */
  List<FileSource> siblings() {
    String folder = name().substring(0, name().lastIndexOf('/') + 1);
    return FollowedFile.siblingsOf(path()).stream()
        .map(other -> new FileSource(folder + other.getFileName(), other, null, false))
        .toList();
  }

  /** Only in uncompressed UTF-8 can lines be found without decoding the file from its start. */
  private boolean canSeek(SourceReader.Settings settings) throws IOException {
    if (!canReopen()) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path())) {
      Unpacked unpacked = Unpacked.of(in, settings.encoding());
      try (InputStream text = unpacked.bytes()) {
        byte[] head = unpacked.canGrow() ? text.readNBytes(1024) : Bytes.NONE;
        int start = Bytes.skipNuls(head, 0, head.length);
        return unpacked.canGrow()
            && !unpacked.content().transcoded()
            && settings.hasNoHeader().test(Arrays.copyOfRange(head, start, head.length));
      }
    }
  }

  private static @Nullable BasicFileAttributes attributesOf(@Nullable Path path) {
    try {
      return path == null ? null : Files.readAttributes(path, BasicFileAttributes.class);
    } catch (IOException reportedOnOpening) {
      return null;
    }
  }
}
