package dev.weir.pattern;

/**
 * A word of a masked message. A route, a short quotation and a list each count as one word.
 *
 * @param id numbers the distinct words from zero
 */
record Word(String text, int id, Kind kind) {
  enum Kind {
    /** Never becomes a wildcard. */
    FIXED,
    /** Becomes a wildcard only among many names, since some names look like verbs. */
    VERB,
    /** Becomes a wildcard where it has enough variants. */
    NAME
  }

  boolean isRoute() {
    return kind == Kind.FIXED && text.startsWith("/");
  }

  /** Returns a hash of a sequence of words, given the hash of those before this one. */
  long extend(long hash) {
    long mixed = (hash + id + 1) * 0x9E3779B97F4A7C15L;
    return mixed ^ (mixed >>> 29);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Word word && word.id == id;
  }

  @Override
  public int hashCode() {
    return (int) extend(0);
  }
}
