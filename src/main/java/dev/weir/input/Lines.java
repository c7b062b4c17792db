package dev.weir.input;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A run of lines in valid UTF-8, without their line ends.
 *
 * @param texts null for a line that was too long to hold
 * @param mended which lines had bad bytes replaced
 * @param endedInCrLf which lines ended in CR LF, which matters inside a quoted CSV cell
 */
public record Lines(
    long firstNumber, List<byte @Nullable []> texts, BitSet mended, BitSet endedInCrLf) {}
