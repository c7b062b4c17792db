package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.text.CluedPattern;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Recognises a line that reads like an error, as programs with no log levels print them. This is
 * too unsure to give the line a level, but enough that a check must not pass over it.
 */
public final class ProseErrors {
  private static final int LONGEST_SENTENCE = 400;

  /** The start of the line, where a program may give its name, and Puma its process and a mark. */
  private static final String START = "^(?:[\\w./-]+: |(?:\\[\\d++] )?! )?";

  /** Go's HTTP server prints it through the log package, which slog passes on as info. */
  private static final CluedPattern GO_SERVER_PANIC =
      new CluedPattern(": panic serving ", "^http2?: panic serving ");

  private static final List<CluedPattern> FORMS =
      List.of(
          // "Error rate is 0" and "Error reporting is on" tell of none.
          new CluedPattern(
              "rror ",
              START
                  + "[Ee]rror (?:\\d++ )?(?:(?!handling \\w+$|reporting|tracking|monitoring)\\w+ing|in|while|when|on|at|during|from|occurred)\\b"),
          new CluedPattern("❌", "❌(?! *(?:0\\b|\\w+:? 0\\b))"),
          new CluedPattern(" is invalid: ", "^The \\w+ \"[^\"]++\" is invalid: "),
          // PyTorch's C++ parts write glog's opening within brackets, after the rank.
          new CluedPattern("[E", "^(?:\\[rank\\d+]:)?\\[E\\d{3,4} \\d\\d:"),
          new CluedPattern("rror: ", " (?<!0 )[Ee]rror: (?!\\d|null|nil|[Nn]one|false|<nil>|$)"),
          phrase(" Got error: "),
          // The kernel, MySQL and HAProxy.
          phrase("I/O error"),
          phrase("-fs error (device "),
          phrase("Remounting filesystem read-only"),
          new CluedPattern(" got signal ", " got signal (?:4|6|7|8|11)\\b"),
          phrase(" has no server available!"),
          new CluedPattern("An error occurred (", "An error occurred \\(\\w+\\) when calling "),
          new CluedPattern("atal ", START + "(?i)fatal (?:error|exception|signal)\\b"),
          new CluedPattern("ailed to ", START + "[Ff]ailed to \\w"),
          new CluedPattern(
              " connect", START + "(?i:unable to|cannot|can't|could not|couldn't) connect\\b"),
          new CluedPattern(" was refused", "^The connection to .* was refused"),
          // As in "Migration failed: …", but not in a summary such as "0 failed" or a test's name.
          new CluedPattern(
              " failed",
              "(?<!\\b0|\\bas|\\bnot|\\b0 \\w{1,9}) failed(?: (?:with|because|due|to|after)\\b|:(?! *0\\b)|[.!]?$)"),
          // A cell of a table that has no header, as in PostgreSQL's csvlog, but not a list of
          // levels.
          new CluedPattern(",", "(?<![A-Z]),(?:ERROR|FATAL|PANIC),(?![A-Z]{4})"),
          inCapitals("ERROR"),
          inCapitals("FATAL"),
          inCapitals("PANIC"),
          inCapitals("CRITICAL"),
          inCapitals("FAILED"),
          // Laravel's queue, in its newer and its older form.
          new CluedPattern(" FAIL", "\\d[a-z]{1,2} FAIL$"),
          new CluedPattern("Failed: ", "(?:^|] )Failed: ++(?!\\d)\\S"),
          // 130 and 143 are a process's answer to being told to stop.
          new CluedPattern("xit", "(?i:exit(?:ed with)? (?:status|code)):? (?!0|130|143)\\d+\\.?$"),
          // Go's tools write this when a signal ends the program that they run.
          new CluedPattern(
              "signal: ",
              START + "signal: (?:killed|abort|segmentation fault|bus error|illegal instruction)"),
          systemError("No such file or directory"),
          systemError("Permission denied"),
          systemError("Read-only file system"),
          systemError("command not found"),
          // Ruby prints an exception so, as Puma does for one that nothing rescued.
          new CluedPattern(": #<", "(?:Rack app .*: #<|: #<[\\w:]+(?:Error|Exception): )"),
          new CluedPattern("nable to ", START + "[Uu]nable to (?:start|load application)\\b"),
          phrase("Terminating timed out worker"),
          // uWSGI, pytest and its xdist.
          phrase(") died, killed by signal "),
          phrase("*** HARAKIRI ON WORKER "),
          phrase("INTERNALERROR> "),
          phrase("' crashed while running '"),
          phrase("] node down: "),
          // RQ.
          phrase("Work-horse terminated unexpectedly"),
          phrase("found an unhandled exception"),
          phrase("An error occurred while loading "),
          new CluedPattern("ORA-", "^ORA-\\d{5}: "),
          new CluedPattern("ssh: ", "^ssh: (?:connect to host|Could not resolve hostname) "),
          // Go's log.Fatal(err) prints the error alone.
          new CluedPattern(
              "dial ",
              "^dial (?:tcp|udp|unix)\\b.*: (?:connection refused|i/o timeout|no such host)$"),
          new CluedPattern(": ", "^(?:pq|x509|sql): "),
          new CluedPattern(
              ": ",
              "^(?:open|read|write|stat|mkdir|exec) \\S+: (?:no such file or directory|permission denied|read-only file system)$"),
          new CluedPattern("context deadline exceeded", "(?:^|: )context deadline exceeded$"),
          // golang-migrate refuses to go on with this.
          new CluedPattern("Dirty database version ", "^Dirty database version "),
          GO_SERVER_PANIC,
          new CluedPattern(" not met", "threshold.* not met"),
          new CluedPattern(" Server Error", "\\b5\\d\\d Internal Server Error"),
          // An earlier curl may have left its line unended.
          new CluedPattern("curl: (", "curl: \\(\\d++\\) "),
          phrase(" | UNREACHABLE! "),
          phrase("ddress already in use"),
          phrase("o space left on device"),
          phrase("annot allocate memory"),
          phrase(": No module named "),
          phrase("Task timed out after "),
          phrase("SLF4J(E): "),
          phrase("no main manifest attribute, in "),
          phrase("You must install or update .NET"),
          // SQL Server, and its sqlcmd, whose levels from 11 up are errors.
          phrase(" generated fatal exception "),
          new CluedPattern(", Level ", "^Msg \\d++, Level (?:1[1-9]|2\\d), "),
          phrase("Timeout acquiring a connection"),
          phrase(": timeout occurred after waiting "),
          phrase("[nodemon] app crashed"),
          new CluedPattern(" aborted!", "^\\S*(?:rake|rails) aborted!"),
          // systemd gives up on a unit with these.
          phrase("Dependency failed for "),
          phrase(" has been killed by the OOM killer"),
          new CluedPattern(
              "Main process exited",
              "Main process exited, code=\\w++, status=(?!0/|143|130|15/TERM|2/INT\\b)"),
          phrase(" operation timed out. Terminating."),
          // Playwright then counts the tests that passed so far, and none as failed.
          new CluedPattern("Timed out ", "^Timed out waiting "));

  /** A test's name, a build's probe and the notice of SLF4J may say anything. */
  private static final Pattern HARMLESS_START =
      Pattern.compile(
          "\\s|\\(\\w++\\) CMD \\(|ok |PASS|\\S+ PASSED|.* > .* PASSED$|--|=== RUN|checking |SLF4J(?!\\(E)|\\W*[✓✔]");

  private static final Pattern RECOVERY =
      Pattern.compile(
          "(?i)(?<![/\\w])retry(?!\\w*\\.\\w)|try(?:ing)? again|fall(?:ing)? ?back|ignor|(?<!\\d )skipp(?!ed: *\\d)|continu|, using |instead");

  /**
   * Go and the thread sanitizer call a race a warning, PostgreSQL logs a crash as LOG, and PHP-FPM
   * and Gunicorn up to version 20 a killed worker as a warning. uvicorn and supervisord log one as
   * info.
   */
  private static final List<CluedPattern> UNDERSTATED =
      List.of(
          GO_SERVER_PANIC,
          new CluedPattern("gave up: ", "^gave up: \\S+ entered FATAL state"),
          new CluedPattern("] died", "^Child process \\[\\d++] died"),
          new CluedPattern("DATA RACE", "^DATA RACE"),
          new CluedPattern("ThreadSanitizer: ", "^ThreadSanitizer: "),
          new CluedPattern(
              " to signal",
              "^Worker with pid \\d+ was terminated due to signal (?:4|6|7|8|9|11)\\b"),
          new CluedPattern(" on signal", "child \\d+ exited on signal (?:4|6|7|8|9|11)\\b"),
          new CluedPattern(" by signal", "\\(PID \\d+\\) was terminated by signal"));

  /** The shell's report lands behind whatever the killed program had left unended. */
  private static final CluedPattern KILLED_MIDWAY =
      new CluedPattern(": line ", "\\S: line \\d++: ++\\d++ (?:Killed|Aborted|Segmentation fault)");

  /** A record is plain text if it breaks off, or if Python or Node prints it in its own syntax. */
  private static final CluedPattern QUOTED_LEVEL =
      new CluedPattern(
          ":",
          "(?:^ {1,4}+|[{,] ?)\\\\?[\"']?(?i:level|levelname|severity)\\\\?[\"']?: ?\\\\?[\"'](?i:err|fatal|crit|panic)");

  /** Airflow's operator for Kubernetes puts it before each line. */
  private static final Pattern CONTAINER_NAME = Pattern.compile("^\\[[a-z][\\w-]*+] (?=\\{|\\w+=)");

  /** How cron wraps each line that a job prints. The group is the job's own line. */
  private static final Pattern CRON_OUTPUT = Pattern.compile("\\(\\w++\\) CMDOUT \\((.*)\\)");

  /** How PHP-FPM wraps a line of a script. The group is the script's own line. */
  private static final Pattern RELAYED_BY_FPM =
      Pattern.compile(
          ".{0,80}?(?: said into std(?:err|out): \"(?:NOTICE: PHP message: )?|NOTICE: PHP message: )(.*?)\"?(?:\\n|$)");

  private ProseErrors() {}

  /**
   * Whether a message's first line reports an error, and does not say that the program carries on.
   */
  public static boolean isOne(String message) {
    String line = opening(message);
    Matcher output = line.contains(" CMDOUT (") ? CRON_OUTPUT.matcher(line) : null;
    if (output != null && output.matches()) {
      line = output.group(1);
      if (isChildsError(line)) {
        return true;
      }
    }
    return endsInError(message)
        || CluedPattern.anyMatches(List.of(KILLED_MIDWAY), line)
        || (startsLikeRecord(line) && CluedPattern.anyMatches(List.of(QUOTED_LEVEL), line))
        || (CluedPattern.anyMatches(FORMS, line)
            && !HARMLESS_START.matcher(line).lookingAt()
            && !RECOVERY.matcher(line).find());
  }

  private static boolean startsLikeRecord(String line) {
    return line.startsWith("{") || line.startsWith("\"{") || line.startsWith(" ");
  }

  private static boolean endsInError(String message) {
    Parsed record = BuriedRecords.in(message);
    return record != null && Level.isErrorOrWorse(record.impliedLevel());
  }

  /** Whether a message is a whole line of a child process, which is an error or starts a crash. */
  public static boolean isChildsError(String message) {
    return Level.isErrorOrWorse(
        InnerLevels.ofLine(CONTAINER_NAME.matcher(opening(message)).replaceFirst("")));
  }

  /** Whether the message of a record with a mild level tells of a failure all the same. */
  public static boolean isUnderstated(String message) {
    return CluedPattern.anyMatches(UNDERSTATED, opening(message));
  }

  /** Whether PHP-FPM has wrapped a script's error in this notice or warning. */
  public static boolean isRelayedByFpm(String line) {
    Matcher relayed = RELAYED_BY_FPM.matcher(line);
    return relayed.lookingAt() && isChildsError(relayed.group(1));
  }

  private static String opening(String message) {
    int lineEnd = message.indexOf('\n');
    return message.substring(
        0, Math.min(lineEnd < 0 ? message.length() : lineEnd, LONGEST_SENTENCE));
  }

  private static CluedPattern phrase(String words) {
    return new CluedPattern(words, Pattern.quote(words));
  }

  /** A tool that only lists or tidies up often meets such an error, and carries on. */
  private static CluedPattern systemError(String words) {
    return new CluedPattern(words, "^(?!(?:rm|rmdir|find|ls|du|grep): )\\S+: .*: " + words + "$");
  }

  /** The word must not be a setting, a count of zero, or part of a name. */
  private static CluedPattern inCapitals(String word) {
    return new CluedPattern(
        word,
        "(?<![^ \\[])(?<!\\b0 |(?i:level |level: | to | or | and |, ))"
            + word
            + "(?![:=]? *0\\b)(?![\\w.,/'\"-])");
  }
}
