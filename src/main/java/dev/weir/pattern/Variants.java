package dev.weir.pattern;

/** Counts the different words seen at one place in messages that are otherwise alike. */
final class Variants {
  /** This many names show that a place varies. */
  static final int ENOUGH = 4;

  /** This many are needed where a wildcard would leave little of a message's meaning. */
  static final int MANY = 10;

  private static final int NAMES_FOR_A_VERB = 4;

  private int names;
  private int verbs;

  void add(Word word) {
    if (word.kind() == Word.Kind.NAME) {
      names++;
    } else {
      verbs++;
    }
  }

  int count() {
    return names + verbs;
  }

  int names() {
    return names;
  }

  /** Tells whether names so outnumber the verbs that these are probably names too. */
  boolean areAllNames() {
    return names >= ENOUGH && names >= verbs * NAMES_FOR_A_VERB;
  }
}
