package dev.weir.redact;

import dev.weir.text.CluedPattern;
import java.util.List;

/** Finds the accounts that sshd, PAM, sudo and other programs name in their messages. */
final class Logins {

  private static final List<CluedPattern> FORMS =
      List.of(
          between(
              " user ",
              "(?:[Ii]nvalid|authenticating|from|(?:opened|closed) for) user (?!(?:data|input) )",
              " from | by |\\(| \\d|$"),
          between(": user ", "\\bAH\\d{5}: user ", ": | not found"),
          // To leave "user input" alone, the name must have a digit, or stand before "logged in".
          between(
              "ser ",
              "\\b[Uu]ser (?=[\\w-]{5})(?=[a-zA-Z_-]{0,40}\\d)(?!\\d+[a-z]{1,2}\\b|oauth|base64|x509)",
              "[ ,:;)\\]]|\\.?$"),
          between("[user ", "\\[user (?!(?:data|input)])", "]"),
          between(
              "ser ",
              "\\b[Uu]ser (?!(?:is|was|has|not|data|just|successfully|already) )",
              " (?:logged|signed) (?:in|out)\\b"),
          between(" for user ", " for user (?!(?:data|input) )", " from "),
          between(" of user ", "[Ss]ession \\w{1,10} of user ", "\\.?$"),
          between(" from ", " for ", " from [\\da-f]{1,4}[.:][\\da-f:]"),
          between(" has expired", "\\baccount ", " has expired"),
          between(" (serial ", " ID ", " \\(serial \\d"),
          between(": name=", "new (?:user|group): name=", ","),
          between("password changed for ", "password changed for ", "$"),
          between(" group '", "^(?:add|delete) '", "' (?:to|from) (?:shadow )?group '"),
          between(")<", "\\b(?:imap|pop3|lmtp|lda)\\(", "\\)<"),
          between("password for [", "password for \\[", "]"),
          between("COMMAND=", "COMMAND=\\S*/(?:passwd|su|userdel)(?: -\\w?)? ", "$"),
          between("/.ssh", "/home/", "/\\.ssh\\b"),
          between("FAILED LOGIN ", "' FOR '", "'"),
          between(" LOGIN: ", "\\[", "] (?:OK|FAIL) LOGIN: "),
          between("(uid=", " by ", "\\(uid="),
          between("logname=", "\\b(?:logname|ruser)=", " |$"),
          between("PWD=", "^ *+", " : (?:.{0,60} ; )?(?:TTY|PWD)="),
          between("(to ", "^\\(to [\\w.-]++\\) ", " on "),
          between(") ", "^\\(", "\\) (?:CMD|BEGIN EDIT|END EDIT|REPLACE|LIST|RELOAD) \\("));

  private Logins() {}

  /** An account's name with this before and after it. */
  private static CluedPattern between(String clue, String before, String after) {
    return new CluedPattern(clue, before + "(\\w++(?:[.-]\\w++){0,9}+)(?=" + after + ")");
  }

  static void find(String text, Finder.Ranges found) {
    CluedPattern.forEachMatch(FORMS, text, login -> found.add(login.start(1), login.end(1)));
  }
}
