package dev.weir.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Groups masked messages that differ only in names, and gives each group its pattern. */
public final class Clustering {
  /** Bounds the time. A round can make new neighbours, but seldom does after the second. */
  private static final int MAX_ROUNDS = 4;

  /** Bounds the time too. The messages have equal shares of this many words. */
  private static final int MAX_WORDS = 1_600_000;

  private static final int MIN_WORDS_EACH = 16;

  private Clustering() {}

  /**
   * Maps each result of {@link Masking#mask} to its pattern. A group is all the messages with one
   * pattern, and the order of the messages changes nothing.
   */
  public static Map<String, String> patternsOf(Collection<String> masked) {
    Map<String, String> patterns = new HashMap<>(masked.size() * 2);
    List<String> messages = masked.stream().sorted().distinct().toList();
    TemplateParser parser =
        new TemplateParser(Math.max(MIN_WORDS_EACH, MAX_WORDS / Math.max(1, messages.size())));
    List<Template> templates = new ArrayList<>();
    for (String message : messages) {
      if (message.isEmpty()) {
        patterns.put(message, message);
      } else {
        templates.add(parser.parse(message));
      }
    }
    generalizeRoutes(templates, parser);
    templates = joinSameWords(templates);
    WordTable.maskVarying(templates, parser.distinctWords());
    templates = joinSameWords(templates);
    for (int round = 0; round < MAX_ROUNDS && WordSlots.maskVarying(templates); round++) {
      templates = joinSameWords(templates);
    }
    if (maskKnownNames(templates)) {
      templates = joinSameWords(templates);
    }
    for (Template template : templates) {
      String pattern = template.text();
      template.messages().forEach(message -> patterns.put(message, pattern));
    }
    return patterns;
  }

  private static void generalizeRoutes(List<Template> templates, TemplateParser parser) {
    Set<String> routes = new LinkedHashSet<>();
    for (Template template : templates) {
      for (Word word : template.words()) {
        if (word.isRoute()) {
          routes.add(word.text());
        }
      }
    }
    if (routes.isEmpty()) {
      return;
    }
    Map<String, String> general = Routes.generalize(List.copyOf(routes));
    for (Template template : templates) {
      for (int i = 0; i < template.size(); i++) {
        Word word = template.word(i);
        if (word.isRoute()) {
          template.replace(i, parser.fixed(general.getOrDefault(word.text(), word.text())));
        }
      }
    }
  }

  /**
   * Finds the rare messages with too few neighbours to show what varies in them. Such a message
   * joins a pattern if it adds only words that were found to be names elsewhere.
   */
  private static boolean maskKnownNames(List<Template> templates) {
    BitSet names = new BitSet();
    Set<List<Word>> learned = new HashSet<>();
    for (Template template : templates) {
      template.names().forEach(name -> names.set(name.id()));
      if (template.hasMaskedWords() && template.size() > 1) {
        learned.add(template.words());
      }
    }
    boolean changed = false;
    for (Template template : templates) {
      BitSet positions = new BitSet();
      List<Word> others = new ArrayList<>();
      for (int i = 0; i < template.size(); i++) {
        if (names.get(template.word(i).id())) {
          positions.set(i);
        } else {
          others.add(template.word(i));
        }
      }
      if (!positions.isEmpty() && learned.contains(others)) {
        template.mask(positions);
        changed = true;
      }
    }
    return changed;
  }

  /** Joins the templates that have the same words in order, wherever their wildcards fall. */
  private static List<Template> joinSameWords(List<Template> templates) {
    Map<List<Word>, Template> joined = new LinkedHashMap<>(templates.size() * 2);
    for (Template template : templates) {
      Template first = joined.putIfAbsent(template.words(), template);
      if (first != null) {
        first.absorb(template);
      }
    }
    return new ArrayList<>(joined.values());
  }
}
