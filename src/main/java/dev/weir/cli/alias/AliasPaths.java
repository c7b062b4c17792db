package dev.weir.cli.alias;

import dev.weir.logformat.LogFormats;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.plan.Flags;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Finds the scripts, tables and formats that an alias names: in the working folder, or else beside
 * the file that holds the alias.
 */
record AliasPaths(Path workingFolder, Path aliasFile) {
  Options resolve(Options options) {
    return new Options(
        options.given().stream().map(this::resolve).toList(), options.files(), options.partial());
  }

  private Option resolve(Option option) {
    if (!namesFile(option)) {
      return option;
    }
    int start = option.flag() == Flags.LOOKUP ? option.value().indexOf('=') + 1 : 0;
    String name = option.value().substring(start);
    Path beside = aliasFile.resolveSibling(name).toAbsolutePath();
    return Files.exists(workingFolder.resolve(name)) || !Files.exists(beside)
        ? option
        : new Option(option.flag(), option.value().substring(0, start) + beside);
  }

  private static boolean namesFile(Option option) {
    boolean isFormat = option.flag() == Flags.ADD_FORMAT || option.flag() == Flags.INPUT_FORMAT;
    return isFormat
        ? !LogFormats.isWrittenOut(option.value()) && LogFormats.named(option.value()) == null
        : option.flag().parameter.endsWith("FILE");
  }
}
