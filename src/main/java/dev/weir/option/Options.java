package dev.weir.option;

import dev.weir.diagnostic.UsageError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A command line split into its options, in the order given, and its files.
 *
 * @param partial whether it is being saved as an alias, so that options it needs may be added later
 */
public record Options(List<Option> given, List<String> files, boolean partial) {
  /** Throws a UsageError. */
  public static Options parse(List<String> arguments, List<Flag> flags) {
    return new ArgumentSplitter(arguments, flags).split();
  }

  public Options asPartial() {
    return new Options(given, files, true);
  }

  public boolean has(Flag flag) {
    return last(flag) != null;
  }

  /** The last of these options, which overrides the others; or null. */
  public @Nullable Option last(Flag... flags) {
    List<Option> all = all(flags);
    return all.isEmpty() ? null : all.get(all.size() - 1);
  }

  /** Reads the last value of an option, or gives {@code absent}. */
  public <T extends @Nullable Object> T read(Flag flag, Function<Option, T> reader, T absent) {
    Option option = last(flag);
    return option == null ? absent : reader.apply(option);
  }

  public List<Option> all(Flag... flags) {
    List<Flag> wanted = List.of(flags);
    List<Option> all = new ArrayList<>();
    for (Option option : given) {
      if (wanted.contains(option.flag())) {
        all.add(option);
      }
    }
    return all;
  }

  /** Where an option stands among those given. Two equal options have different positions. */
  @SuppressWarnings("ReferenceEquality")
  public int positionOf(Option option) {
    int position = 0;
    while (given.get(position) != option) {
      position++;
    }
    return position;
  }

  /** Refuses {@code flag} unless what it needs is there. */
  public void require(Flag flag, boolean satisfied, String needed) {
    if (has(flag) && !satisfied && !partial) {
      throw new UsageError(flag + " needs " + needed);
    }
  }
}
