package dev.weir.output;

/** What the formats for people show besides the records. */
public record Display() {}
