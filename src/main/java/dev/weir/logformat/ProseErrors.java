package dev.weir.logformat;

import java.util.regex.Pattern;

/**
 * Recognises a line that reads like an error, as programs with no log levels print them. This is
 * too unsure to give the line a level, but enough that a check must not pass over it.
 */
public final class ProseErrors {
  private static final int LONGEST_SENTENCE = 400;

  /** "Error rate is 0" and "Error reporting is on" tell of none. */
  private static final String OPENING =
      "(?i:(?:[\\w./-]+: )?(?:error (?:(?!handling \\w+$|reporting|tracking|monitoring)\\w+ing"
          + "|in|while|when|on|at|during|from|occurred)\\b|fatal (?:error|exception|signal)\\b|failed to \\w))";

  /** The word must not be a setting, a count of zero, or part of a name. */
  private static final String CAPITALS =
      "(?:\\S.*?[ \\[])??(?<!\\b0 |(?i:level |level: | to | or | and |, ))"
          + "(?:ERROR|FATAL|PANIC|CRITICAL|FAILED)(?![:=]? *0\\b)(?![\\w.,/'\"-])";

  /** As in "Migration failed: …", but not in a summary such as "0 failed" or a test's name. */
  private static final String OUTCOME =
      "\\S.*? (?<!\\b0 |\\bas |\\bnot |\\b0 \\w{1,9} )failed"
          + "(?: (?:with|because|due|to|after)\\b|:(?! *0\\b)|[.!]?$)";

  /** What an operating system, a web server or a coverage tool says when it gives up. */
  private static final String PHRASES =
      "\\S.*?(?:(?i:exit(?:ed with)? (?:status|code)):? (?!0|130|143)\\d+\\.?$|ddress already in use|o space left on device"
          + "|annot allocate memory|: No module named |Task timed out after |(?<!\\brm): can(?:not|'t) .*: (?:No such file or directory|Permission denied)$|\\b5\\d\\d Internal Server Error|threshold.* not met| error: (?!\\d|null|nil|[Nn]one|false|<nil>))";

  private static final Pattern ERROR =
      Pattern.compile(
          "(?!ok |PASS|--|=== RUN|checking |SLF4J|\\W*[✓✔])(?:"
              + String.join("|", OPENING, CAPITALS, OUTCOME, PHRASES)
              + "|exit status [1-9])");

  private static final Pattern RECOVERY =
      Pattern.compile(
          "(?i)retry|try(?:ing)? again|fall(?:ing)? ?back|ignor|skipp|continu|, using |instead");

  /** Go and the thread sanitizer call a race a warning, and PostgreSQL logs a crash as LOG. */
  private static final Pattern UNDERSTATED =
      Pattern.compile(
          "DATA RACE|ThreadSanitizer: |[a-z ]{1,30} \\(PID \\d+\\) was terminated by signal");

  private ProseErrors() {}

  /** Whether the message of a record with a mild level tells of a failure all the same. */
  public static boolean isUnderstated(String message) {
    return UNDERSTATED.matcher(message).lookingAt();
  }

  /** Whether the line reports an error, and does not say that the program carries on. */
  public static boolean isOne(String line) {
    String opening = line.substring(0, Math.min(line.length(), LONGEST_SENTENCE));
    return ERROR.matcher(opening).lookingAt() && !RECOVERY.matcher(opening).find();
  }
}
