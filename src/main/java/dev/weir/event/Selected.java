package dev.weir.event;

import dev.weir.text.Fingerprints;
import org.jspecify.annotations.Nullable;

/**
 * What {@code -k} and {@code -K} leave of an event. A worker may find that out ahead of the output.
 *
 * @param rest null if none of the kept fields is there
 * @param hiddenIn the first field in which a removed value was hidden, if any
 * @param words those of {@code rest}, or null if they have not been gathered
 */
public record Selected(
    @Nullable Event rest, @Nullable String hiddenIn, @Nullable Fingerprints words) {}
