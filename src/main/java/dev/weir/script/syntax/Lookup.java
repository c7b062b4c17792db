package dev.weir.script.syntax;

import dev.weir.value.Fields;
import java.util.List;

/** A field that a script looks up in a table of {@code --lookup}, as in {@code denied[host]}. */
public record Lookup(String name, Fields table, List<String> path) {}
