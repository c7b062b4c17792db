package dev.weir.logformat;

import dev.weir.event.Level;
import dev.weir.text.Bytes;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the errors and warnings of compilers, build tools and test runners, which have no
 * log's opening.
 */
final class Diagnostics {
  private static final int LONGEST_OPENING = 400;

  /** With one of these as its first or second word, a line may be one of the forms. */
  private static final List<String> TELLING_WORDS =
      List.of(
          "=",
          Bytes.asChars("✖"),
          Bytes.asChars("⨯"),
          "Aborted",
          "Bail ",
          "Killed",
          "PHP ",
          "> ",
          "curl: ",
          "Tests: ",
          "error ",
          "ELIFECYCLE",
          "E: ",
          "E! ",
          "W! ",
          "WARNING! ",
          "WARN  ",
          "ERROR  ",
          "Illuminate\\",
          "Symfony\\",
          "(!) ",
          "!!!",
          "Error",
          "of ",
          "DEPRECATION",
          "Deprecation",
          "terminate ",
          "** ",
          "e: ",
          "w: ",
          "not ",
          "test ",
          "example",
          "exited ",
          "nginx: ",
          "Failed",
          "Test ",
          "active ",
          "Unavailable: ",
          "Gateway",
          "HTTP_HOST ",
          "fail");

  private static final BitSet TELLING_INITIALS = new BitSet();

  static {
    TELLING_WORDS.forEach(word -> TELLING_INITIALS.set(word.charAt(0) & 0xff));
  }

  /** The first characters of the other forms that have no colon, such as {@code BUILD FAILED}. */
  private static final String STARTS_WITHOUT_COLON = " -ABCF";

  /** Kept apart, so that a log with no such line never compiles them. */
  private static final class Forms {
    static final Pattern ERROR =
        Pattern.compile(
            String.join(
                "|",
                withWord("(?:fatal |runtime )?error", "Error", "e"),
                // The sanitizers.
                "==\\d+== ?ERROR: ",
                // dbt.
                "\\d+ of \\d+ (?:ERROR|FAIL) ",
                "(?:Database|Compilation|Parsing|Runtime) Error(?: in |$)",
                // Laravel's Artisan.
                "   ERROR  \\S",
                "   (?:\\w+\\\\)+\\w*(?:Exception|Error) *$",
                // Telegraf.
                "E! ",
                "g?make(?:\\[\\d+])?: \\*\\*\\* ",
                // Ninja, pytest, Jest and go test, but not Ansible while it waits for something.
                "(?:--- )?FAIL(?!ED - RETRYING)(?:ED)?(?::|[ \\t]+\\S)",
                "\\S+\\.py::.* (?:FAILED|ERROR)(?: +\\[ *\\d+%])?$",
                // Rust, TAP, Node, Mocha, Playwright, RSpec and PHPUnit.
                "test (?:result:|.* \\.\\.\\.) FAILED",
                " *not ok \\d+(?!.*# TODO)",
                "Bail out!",
                " *✖ (?!\\d+ problems?)",
                " *[1-9]\\d* fail(?:ing|ed)$",
                "\\d+ examples?, (?:[1-9]\\d* failures?|.* occurred outside of examples)",
                "FAILURES!",
                // dotnet test and xUnit.
                "(?:Test run summary: )?Failed! ",
                "Test Run (?:Aborted|Failed)",
                "Test summary: total: \\d+, failed: [1-9]",
                "The active test run was aborted",
                "  Failed \\S.* \\[[<\\d][^]]*s]$",
                "\\[xUnit\\.net .* \\[FAIL]$",
                // yarn, pnpm and apt.
                "error Command failed",
                "\\W*ELIFECYCLE ",
                "E: [A-Z]",
                // Django with no logging set up, and Heroku.
                "(?:Internal Server Error|Service Unavailable|Bad Gateway|Gateway Timeout): /",
                "Invalid HTTP_HOST header: ",
                // nginx, before it has opened its log.
                "nginx: \\[(?:emerg|alert|crit|error)] ",
                "Error [HRL]\\d\\d \\(",
                // Next.js.
                " ?⨯ ",
                // Ansible, and a crash of Elixir.
                "failed: \\[",
                "\\*\\* \\((?:[\\w.]+Error|exit|EXIT|throw|Mix)\\b",
                // What C and C++ write before they abort.
                "\\S+: \\S+:\\d+: .*: Assertion `",
                "terminate called ",
                // What a shell writes when a signal ends a process.
                "(?:Killed|Aborted)(?: \\(core dumped\\))?$",
                "\\S+: line \\d+: +\\d+ (?:Killed|Aborted|Segmentation fault|Bus error|Illegal instruction|Floating point exception)",
                // What a shell or a container writes when a program cannot start.
                "\\S+: line \\d+: .*: command not found$",
                "\\S+: \\d+: \\S+: not found$",
                "exec \\S+: exec format error$",
                // kubectl, and the summary of Jest.
                "Error from server\\b",
                "Tests: +[1-9]\\d* failed",
                // Docker Compose. 130 and 143 are a container's answer to being told to stop.
                "\\S+ exited with code (?!0|130|143)\\d+",
                "dependency failed to start: ",
                "(?:docker: )?Error response from daemon: ",
                // The summaries of pytest and Spring Boot.
                "=+ (?:\\d+ \\w+, )*[1-9]\\d* (?:failed|errors?)\\b",
                "(?:\\d+ \\w+, )*[1-9]\\d* (?:failed|errors?)(?:, \\d+ \\w+)* in [\\d.]+s\\b",
                "!+ (?:(?:Keyboard)?Interrupt|_pytest\\.outcomes\\.Exit)",
                "APPLICATION FAILED TO START",
                "FAILURE: Build ",
                // A test of Gradle, and the failures of Vite, curl and the AWS CLI.
                "\\S+ > .* FAILED$",
                "error during build:",
                "curl: \\(\\d+\\) ",
                "An error occurred \\(\\w+\\)",
                "(?:BUILD|Build) FAILED"));

    static final Pattern WARNING =
        Pattern.compile(
            String.join(
                "|",
                withWord("warning", "Warning", "w"),
                "W! ",
                // Docker and BullMQ.
                "(?:\\S+: )?WARNING! ",
                // Laravel's Artisan.
                "   WARN  \\S",
                // Vite and Rollup.
                "\\(!\\) \\w",
                // dbt.
                "\\d+ of \\d+ WARN ",
                "PHP (?:Warning|Deprecated): ",
                "nginx: \\[warn] ",
                // Django's system checks.
                "\\S+: \\(\\w+\\.W\\d{3}\\) ",
                "DEPRECATION(?: WARNING)?: ",
                // Sass.
                "(?:Deprecation Warning|DEPRECATION WARNING)(?: \\[[\\w-]+])?: ",
                ".* VM warning: ",
                "\\(node:\\d+\\) (?:\\[\\w+] )?\\w*Warning: "));

    private static String withWord(String word, String capitalized, String initial) {
      return String.join(
          "|",
          // MSBuild, tsc and rustc put a code after the word, and mostly a place before it.
          "(?:.*?(?::| -) )?" + word + "(?: [A-Z]{1,10}\\d{2,5}|\\[[\\w-]+]| ):",
          // A linker or a compiler gives its own name, or a place.
          "\\S+: " + word + ": ",
          // ESLint.
          " +\\d+:\\d+ +" + word + "  ",
          // GitHub Actions.
          "::" + word + "[ :]",
          // Kotlin.
          initial + ": (?:file:)?/",
          "CMake " + capitalized + "\\b");
    }
  }

  private Diagnostics() {}

  static @Nullable Level levelOf(byte[] text, int from) {
    int end = Math.min(text.length, from + LONGEST_OPENING);
    if (!mayBeOne(text, from, end)) {
      return null;
    }
    Matcher matcher = Forms.WARNING.matcher(Bytes.decode(text, from, end));
    boolean isWarning = matcher.lookingAt();
    int warningEnd = isWarning ? matcher.end() : Integer.MAX_VALUE;
    // A warning's own text may go on to mention an error.
    if (matcher.usePattern(Forms.ERROR).lookingAt() && matcher.end() < warningEnd) {
      return Level.ERROR;
    }
    return isWarning ? Level.WARN : null;
  }

  /**
   * A quick test that every form passes, so that most lines are never matched against the patterns.
   */
  private static boolean mayBeOne(byte[] text, int from, int end) {
    int firstWord = Bytes.skipBlanks(text, from);
    if (isTelling(text, firstWord)
        || isTelling(text, Bytes.find(text, Math.min(firstWord, end), end, ' ') + 1)) {
      return true;
    }
    if (Bytes.find(text, from, end, ':') == end && STARTS_WITHOUT_COLON.indexOf(text[from]) < 0) {
      return false;
    }
    for (int at = from; at + 2 < end; at++) {
      byte first = text[at];
      if ((first == 'r'
              && (text[at + 1] == 'r' || text[at + 1] == 'n')
              && Bytes.isLetter(text[at + 2]))
          || (first == '*' && text[at + 1] == '*')
          || (first == 'F' && text[at + 1] == 'A')
          || (first == ':' && Bytes.startsWith(text, at, ": line "))
          || (first == '.' && text[at + 1] == 'W' && Bytes.isDigit(text[at + 2]))
          || (first == ':' && Bytes.startsWith(text, at, ": Assertion"))
          || (first == ':' && Bytes.startsWith(text, at, ": not found"))
          || (first == 'R' && text[at + 1] == 'R')) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTelling(byte[] text, int at) {
    if (!TELLING_INITIALS.get(Bytes.peek(text, at) & 0xff)) {
      return false;
    }
    for (String word : TELLING_WORDS) {
      if (Bytes.startsWith(text, at, word)) {
        return true;
      }
    }
    return false;
  }
}
