package dev.weir.logformat.definition;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The fields that a definition can give.
 *
 * @param isOpen whether a log can name further ones, in a header or in pairs
 */
public record KnownFields(Set<String> names, boolean isOpen) {
  public static KnownFields of(Definition definition) {
    Settings settings = definition.settings;
    List<String> keys = new ArrayList<>(List.of("patterns", "loose", "further"));
    settings.keysOf("inside").forEach(field -> keys.add("inside." + field));
    List<Capture> captures = new ArrayList<>();
    for (String key : keys) {
      settings.patterns(key, definition.syntax).forEach(each -> captures.addAll(each.captures()));
    }
    settings.table("columns").values().forEach(column -> captures.add(Capture.of(column)));
    Set<String> names = new LinkedHashSet<>();
    boolean isOpen = definition.hasHeader();
    for (Capture capture : captures) {
      isOpen |= capture.type.holdsPairs() || capture.name.equals(Draft.NAME);
      WebValues.partsOf(capture).forEach(part -> names.add(part.name));
    }
    names.removeAll(List.of(Capture.UNNAMED, Draft.NAME, Draft.VALUE));
    names.addAll(settings.keysOf("joined"));
    if (!settings.list("duration").isEmpty()) {
      names.add("ms");
    }
    if (definition.hasFurtherLines()) {
      names.add(settings.text("message", "message"));
    }
    return new KnownFields(names, isOpen);
  }

  /** As {@link #of}, but without the parts that a joined field replaces. */
  public static KnownFields afterJoining(Definition definition) {
    Map<String, String> joined = definition.settings.table("joined");
    String templates = String.join("", joined.values());
    KnownFields known = of(definition);
    known.names.removeIf(name -> !joined.containsKey(name) && templates.contains("<" + name + ">"));
    return known;
  }
}
