package dev.weir.pattern;

/** The English words that masking and clustering treat specially. */
final class Vocabulary {
  /** These tell of failure even as part of a name, as in {@code job-7-failed}. */
  static final WordSet FAILURES =
      new WordSet(
          """
          fail fails failed failing failure failures err errs error errors errored erroring
          deny denies denied denying denial refuse refuses refused refusing refusal
          timeout timeouts timedout timed reject rejects rejected rejecting rejection
          abort aborts aborted aborting crash crashes crashed crashing panic panics panicked
          exception exceptions fault faults faulty faulted segfault fatal critical severe
          warn warning warnings corrupt corrupted corruption invalid illegal malformed
          unable unavailable unreachable unauthorized unauthorised unauthenticated unhealthy
          unexpected unexpectedly unsuccessful unsuccessfully unsupported unresponsive unhandled
          forbidden broken lost missing killed died expired exceeded exhausted declined
          deadlock deadlocked overflow oom oomkilled degraded stalled stuck hung violation
          mismatch insufficient incorrect wrong cannot notfound traceback outage
          econnrefused econnreset econnaborted etimedout ehostunreach enetunreach enotfound
          eaddrinuse enoent eacces eperm enospc enomem epipe emfile
          """);

  /** These tell of failure too, but are too common as parts of addresses and ids to keep there. */
  private static final WordSet NEGATIONS =
      new WordSet("no not never none nothing without bad dead down");

  /**
   * Grammar, and states that have an opposite. A message that differs in one says something else.
   */
  static final WordSet MEANINGFUL =
      new WordSet(
          """
          the an to from for of in out on off at by with into is are was were be been has have had
          will and or but if as than before after above below up true false yes ok
          start starts started starting stop stops stopped stopping begin end ended done
          open opened opening close closed closing enable enabled disable disabled
          connect connected disconnect disconnected online offline active inactive
          success successful succeeded healthy valid accepted allowed granted
          login logout lock locked unlock unlocked mounted unmounted added removed
          created deleted hit miss high low full empty startup shutdown
          """);

  private static final WordSet VERBS =
      new WordSet(
          """
          get set put add remove create delete update insert select drop read write send sent
          receive load save run ran found got left pause resume restart reload retry cancel
          commit rollback install upgrade complete ready idle busy slow new old
          """);

  /** A word after one of these is usually a name. */
  static final WordSet NAMED_THINGS =
      new WordSet("user username account host hostname name named group table queue topic");

  static final WordSet UNITS =
      new WordSet(
          """
          ns us ms s sec secs min mins h hr hrs msec usec millis nanoseconds microseconds
          millisecond milliseconds second seconds minute minutes hour hours day days
          b byte bytes kb mb gb tb kib mib gib tib b/s kb/s mb/s gb/s kib/s mib/s
          kbps mbps gbps hz khz mhz ghz am pm utc gmt cet cest bst est edt cst cdt mst mdt pst pdt
          ist jst
          """);

  static final WordSet DAYS_AND_MONTHS =
      new WordSet(
          """
          mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday
          jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june
          july august september october november december
          """);

  static final WordSet HTTP_METHODS = new WordSet("get head post put patch delete options");

  private Vocabulary() {}

  /**
   * Tells whether any part of the text, as in {@code ReadTimeout} or {@code can't}, is a failure.
   */
  static boolean tellsOfFailure(String text) {
    for (int start = 0; start < text.length(); ) {
      int end = partEnd(text, start, text.length());
      if (FAILURES.contains(text, start, end) || isNegation(text, start, end)) {
        return true;
      }
      start = Math.max(end, start + 1);
    }
    return text.contains("n't") || text.contains("N'T") || text.contains("n’t");
  }

  /** Next to a digit, a word such as {@code bad} or {@code dead} is a piece of a hexadecimal id. */
  static boolean isNegation(String text, int start, int end) {
    return NEGATIONS.contains(text, start, end)
        && !(start > 0 && Character.isDigit(text.charAt(start - 1)))
        && !(end < text.length() && Character.isDigit(text.charAt(end)));
  }

  /** Tells whether the word is more likely to say what happened than to name something. */
  static boolean looksLikeVerb(String word) {
    return VERBS.contains(word)
        || (word.length() > 5 && (endsWith(word, "ed") || endsWith(word, "ing")))
        || (word.length() > 6 && endsWith(word, "ly"));
  }

  /** Returns the end of the run of letters at the start, where camel case also ends a run. */
  static int partEnd(String text, int start, int limit) {
    int end = start;
    while (end < limit && isUpper(text.charAt(end))) {
      end++;
    }
    if (end - start > 1 && end < limit && isLower(text.charAt(end))) {
      return end - 1;
    }
    while (end < limit && isLower(text.charAt(end))) {
      end++;
    }
    return end;
  }

  static boolean isUpper(char c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isLower(char c) {
    return c >= 'a' && c <= 'z';
  }

  private static boolean endsWith(String word, String suffix) {
    return word.regionMatches(true, word.length() - suffix.length(), suffix, 0, suffix.length());
  }
}
