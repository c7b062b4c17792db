package dev.weir.event;

import dev.weir.value.Value;

/** One call of a {@code track_*} function, which goes with its event into a span. */
public record Tracked(String function, String name, Value value) {}
