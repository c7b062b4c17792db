package dev.weir.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.scratch.ScratchFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Rows of cells that wait for their header: in memory at first, then on disk. */
final class HeldRows {
  private static final int MOST_HELD_BYTES = 16 << 20;
  private static final int BYTES_PER_CELL = 48;

  private final Path folder;
  private final List<List<String>> recent = new ArrayList<>();
  private long recentBytes;
  private @Nullable ScratchFile file;
  private long rowsInFile;

  HeldRows(Path folder) {
    this.folder = folder;
  }

  boolean isEmpty() {
    return recent.isEmpty() && file == null;
  }

  void add(List<String> cells) {
    recent.add(cells);
    for (String cell : cells) {
      recentBytes += BYTES_PER_CELL + cell.length();
    }
    if (recentBytes > MOST_HELD_BYTES) {
      file = file == null ? new ScratchFile(folder) : file;
      spill(file);
    }
  }

  /** Hands over every row in order, and forgets them. */
  void drain(Consumer<List<String>> action) {
    ScratchFile spilled = file;
    List<List<String>> rest = List.copyOf(recent);
    long count = rowsInFile;
    file = null;
    rowsInFile = 0;
    recent.clear();
    recentBytes = 0;
    if (spilled != null) {
      try (spilled) {
        DataInputStream in = spilled.rewind();
        for (long row = 0; row < count; row++) {
          List<String> cells = new ArrayList<>();
          for (int left = in.readInt(); left > 0; left--) {
            cells.add(new String(in.readNBytes(in.readInt()), UTF_8));
          }
          action.accept(cells);
        }
      } catch (IOException e) {
        throw spilled.failure(e);
      }
    }
    rest.forEach(action);
  }

  private void spill(ScratchFile to) {
    try {
      for (List<String> cells : recent) {
        to.out().writeInt(cells.size());
        for (String cell : cells) {
          byte[] bytes = cell.getBytes(UTF_8);
          to.out().writeInt(bytes.length);
          to.out().write(bytes);
        }
      }
    } catch (IOException e) {
      file = null;
      recent.clear();
      throw to.failure(e);
    }
    rowsInFile += recent.size();
    recent.clear();
    recentBytes = 0;
  }
}
