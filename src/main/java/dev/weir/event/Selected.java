package dev.weir.event;

import dev.weir.text.Fingerprints;
import org.jspecify.annotations.Nullable;

/**
 * What {@code -k} and {@code -K} leave of an event. A worker may find that out ahead of the output.
 *
 * @param rest null if none of the kept fields is there
 * @param hiddenIn the first field in which a removed value was hidden, if any
 * @param words those of {@code rest}, or null if they have not been gathered
 * @param masked what {@code --redact} makes of {@code rest} if earlier events make no difference,
 *     or null if that has not been worked out
 */
public record Selected(
    @Nullable Event rest,
    @Nullable String hiddenIn,
    @Nullable Fingerprints words,
    @Nullable Event masked) {
  public Selected with(@Nullable Fingerprints itsWords, Event itsMasked) {
    return new Selected(rest, hiddenIn, itsWords, itsMasked);
  }
}
