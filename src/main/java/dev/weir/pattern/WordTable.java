package dev.weir.pattern;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/**
 * Finds messages in which several words vary at once. Templates of one length are set out as a
 * table, which is split by its steadiest columns until each column is either constant or full of
 * names.
 */
final class WordTable {
  /** Bounds the time. What is left after this many splits has little in common. */
  private static final int MAX_SPLITS = 6;

  /** Holds, for each word's id, the number of the last column that it was counted in. */
  private final int[] countedIn;

  private int columnNumber;

  private WordTable(int distinctWords) {
    countedIn = new int[distinctWords];
  }

  static void maskVarying(List<Template> templates, int distinctWords) {
    WordTable finder = new WordTable(distinctWords);
    for (List<Template> table : groups(templates, WordTable::shapeOf)) {
      finder.maskOrSplit(table, 0);
    }
  }

  private void maskOrSplit(List<Template> table, int splits) {
    if (table.size() < Variants.ENOUGH || splits > MAX_SPLITS) {
      return;
    }
    int width = table.get(0).size();
    BitSet varying = new BitSet();
    BitSet steady = new BitSet();
    int steadiest = -1;
    int fewest = Integer.MAX_VALUE;
    boolean allNames = true;
    for (int column = 0; column < width; column++) {
      Variants variants = variantsOf(table, column);
      if (variants.count() > 1) {
        varying.set(column);
        steady.set(column, variants.count() < Variants.ENOUGH);
        allNames &= variants.areAllNames();
        if (variants.count() < fewest) {
          fewest = variants.count();
          steadiest = column;
        }
      }
    }
    int kept = width - varying.cardinality();
    if (varying.cardinality() < 2) {
      // WordSlots deals with a single word, and takes its neighbours into account.
      return;
    }
    if (allNames && kept >= 2 && kept >= varying.cardinality()) {
      table.forEach(template -> template.mask(varying));
    } else if (fewest < table.size()) {
      steady.set(steadiest);
      for (List<Template> part : groups(table, template -> hashOf(template, steady))) {
        maskOrSplit(part, splits + 1);
      }
    }
  }

  private Variants variantsOf(List<Template> table, int column) {
    Variants variants = new Variants();
    columnNumber++;
    for (Template template : table) {
      Word word = template.word(column);
      if (countedIn[word.id()] != columnNumber) {
        countedIn[word.id()] = columnNumber;
        variants.add(word);
      }
    }
    return variants;
  }

  /** Templates have one shape if they are equally long and have the same fixed words and places. */
  private static long shapeOf(Template template) {
    long hash = template.size();
    for (Word word : template.words()) {
      hash = word.kind() == Word.Kind.FIXED ? word.extend(hash) : hash * 0xD1342543DE82EF95L + 1;
    }
    return hash;
  }

  private static long hashOf(Template template, BitSet columns) {
    long hash = 0;
    for (int i = columns.nextSetBit(0); i >= 0; i = columns.nextSetBit(i + 1)) {
      hash = template.word(i).extend(hash);
    }
    return hash;
  }

  private static Collection<List<Template>> groups(
      List<Template> templates, ToLongFunction<Template> key) {
    Map<Long, List<Template>> groups = new HashMap<>();
    for (Template template : templates) {
      groups.computeIfAbsent(key.applyAsLong(template), unused -> new ArrayList<>()).add(template);
    }
    return groups.values();
  }
}
