package dev.weir.output;

import dev.weir.redact.TextMasker;
import dev.weir.text.TextPattern;
import java.util.List;

/**
 * What the formats for people show besides the records.
 *
 * @param sought the patterns of {@code -g}
 * @param inputs the files, folders and globs that the command names
 * @param masker masks what is shown and is in no record, such as a file's name
 */
public record Display(
    boolean onTerminal, List<TextPattern> sought, List<String> inputs, TextMasker masker) {}
