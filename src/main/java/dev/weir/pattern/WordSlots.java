package dev.weir.pattern;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds templates that differ in one word. A slot is a place between given words, and is known by a
 * hash of the words before it and those after it.
 */
final class WordSlots {
  /** Most slots occur once. Two tables of bits find the others, so only those need an entry. */
  private final BitSet seen = new BitSet();

  private final BitSet seenAgain = new BitSet();
  private final int bitMask;
  private final Map<Long, Variants> variants = new HashMap<>();
  private final Set<Long> wildcards = new HashSet<>();

  /** The slots with a wildcard in a template where names were seen to vary. */
  private final Set<Long> learned = new HashSet<>();

  /** Element i is the hash of the current template's first i words, or of those from i on. */
  private final long[] prefixes;

  private final long[] suffixes;

  private WordSlots(List<Template> templates) {
    long words = 1;
    int longest = 0;
    for (Template template : templates) {
      words += template.size();
      longest = Math.max(longest, template.size());
    }
    bitMask = (int) Math.min(Long.highestOneBit(words) * 32, 1 << 27) - 1;
    prefixes = new long[longest + 1];
    suffixes = new long[longest + 1];
  }

  /** Masks each word whose slot has enough variants or a wildcard, and tells whether any did. */
  static boolean maskVarying(List<Template> templates) {
    WordSlots slots = new WordSlots(templates);
    templates.forEach(slots::markSlots);
    templates.forEach(slots::countVariants);
    boolean changed = false;
    for (Template template : templates) {
      changed |= slots.mask(template);
    }
    return changed;
  }

  private void markSlots(Template template) {
    hash(template);
    for (int i = 0; i <= template.size(); i++) {
      if (Gaps.hasWildcard(template.gapBefore(i))) {
        mark(slot(i, i));
      }
      if (i < template.size() && template.word(i).kind() != Word.Kind.FIXED) {
        mark(slot(i, i + 1));
      }
    }
  }

  private void mark(long slot) {
    int bit = (int) slot & bitMask;
    (seen.get(bit) ? seenAgain : seen).set(bit);
  }

  private boolean isShared(long slot) {
    return seenAgain.get((int) slot & bitMask);
  }

  private void countVariants(Template template) {
    hash(template);
    for (int i = 0; i <= template.size(); i++) {
      if (Gaps.hasWildcard(template.gapBefore(i)) && isShared(slot(i, i))) {
        wildcards.add(slot(i, i));
        if (template.hasMaskedWords()) {
          learned.add(slot(i, i));
        }
      }
      if (i < template.size() && mayVary(template, i)) {
        variants.computeIfAbsent(slot(i, i + 1), unused -> new Variants()).add(template.word(i));
      }
    }
  }

  private boolean mask(Template template) {
    hash(template);
    BitSet positions = new BitSet();
    int spare = template.spareWords();
    // The first words say most about a message, so they are the last to go.
    for (int i = template.size() - 1; i >= 0 && spare > 0; i--) {
      if (mayVary(template, i) && varies(template, i)) {
        positions.set(i);
        spare--;
      }
    }
    if (!positions.isEmpty()) {
      template.mask(positions);
    }
    return !positions.isEmpty();
  }

  private boolean mayVary(Template template, int index) {
    return template.word(index).kind() != Word.Kind.FIXED && isShared(slot(index, index + 1));
  }

  private boolean varies(Template template, int index) {
    long slot = slot(index, index + 1);
    Variants others = variants.getOrDefault(slot, new Variants());
    boolean isVerb = template.word(index).kind() == Word.Kind.VERB;
    if (isVerb && !others.areAllNames()) {
      return isValue(template, index) && template.size() > 2 && learned.contains(slot);
    }
    if (template.size() <= 2) {
      return index == 1 && others.names() >= Variants.MANY;
    }
    if (isCountedThing(template, index)) {
      return others.names() >= Variants.MANY;
    }
    // A word beside a wildcard adds to what the template with only that wildcard says.
    boolean takesWildcardsPlace =
        !Gaps.hasWildcard(template.gapBefore(index))
            && !Gaps.hasWildcard(template.gapBefore(index + 1));
    if (isValue(template, index)) {
      return wildcards.contains(slot) || others.names() >= Variants.ENOUGH - 1;
    }
    return (takesWildcardsPlace && wildcards.contains(slot)) || others.names() >= Variants.ENOUGH;
  }

  /** Tells whether the word is a plural after a wildcard, as in {@code loaded <*> rows}. */
  private static boolean isCountedThing(Template template, int index) {
    return template.gapBefore(index).endsWith(Gaps.WILDCARD + " ")
        && template.word(index).text().endsWith("s");
  }

  /** Tells whether the word stands where a value is expected, so that less proof is needed. */
  private static boolean isValue(Template template, int index) {
    String gap = template.gapBefore(index);
    return (!gap.isEmpty() && "=\"'`[".indexOf(gap.charAt(gap.length() - 1)) >= 0)
        || (index > 0
            && !Gaps.hasWildcard(gap)
            && Vocabulary.NAMED_THINGS.contains(template.word(index - 1).text()));
  }

  private void hash(Template template) {
    int size = template.size();
    suffixes[size] = 0;
    for (int i = 0; i < size; i++) {
      prefixes[i + 1] = template.word(i).extend(prefixes[i]);
      suffixes[size - 1 - i] = template.word(size - 1 - i).extend(suffixes[size - i]);
    }
  }

  /** Returns the slot that the current template's words from start to end fill. */
  private long slot(int start, int end) {
    return prefixes[start] * 0xD1342543DE82EF95L + suffixes[end];
  }
}
