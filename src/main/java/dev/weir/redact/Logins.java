package dev.weir.redact;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the accounts that sshd, PAM, sudo and other programs name in their messages. */
final class Logins {
  /** What stands before and after an account's name. */
  private record Form(String clue, Pattern pattern) {
    Form(String clue, String before, String after) {
      this(clue, Pattern.compile(before + "(\\w++(?:[.-]\\w++){0,9}+)(?=" + after + ")"));
    }
  }

  private static final List<Form> FORMS =
      List.of(
          new Form(
              " user ",
              "(?:[Ii]nvalid|authenticating|from|(?:opened|closed) for) user ",
              " from | by |\\(| \\d|$"),
          new Form(": user ", "\\bAH\\d{5}: user ", ": | not found"),
          // In any program's sentence, an id or what follows tells an account from "user input".
          new Form(
              "ser ",
              "\\b[Uu]ser (?=[\\w-]{5})(?=[a-zA-Z_-]{0,40}\\d)(?!\\d+[a-z]{1,2}\\b)",
              "[ ,:;)]|\\.?$"),
          new Form(
              "ser ",
              "\\b[Uu]ser (?!(?:is|was|has|not|data|just|successfully|already) )",
              " (?:logged|signed) (?:in|out)\\b"),
          new Form(" for user ", " for user (?!(?:data|input) )", " from "),
          new Form(" of user ", "[Ss]ession \\w{1,10} of user ", "\\.?$"),
          new Form(" from ", " for ", " from [\\da-f]{1,4}[.:][\\da-f:]"),
          new Form(": name=", "new (?:user|group): name=", ","),
          new Form("password changed for ", "password changed for ", "$"),
          new Form(" group '", "^(?:add|delete) '", "' (?:to|from) (?:shadow )?group '"),
          new Form(")<", "\\b(?:imap|pop3|lmtp|lda)\\(", "\\)<"),
          new Form("(uid=", " by ", "\\(uid="),
          new Form("logname=", "\\b(?:logname|ruser)=", " |$"),
          new Form("PWD=", "^ *+", " : (?:.{0,60} ; )?(?:TTY|PWD)="),
          new Form("(to ", "^\\(to [\\w.-]++\\) ", " on "),
          new Form(") CMD (", "^\\(", "\\) CMD \\("));

  private Logins() {}

  static void find(String text, Finder.Ranges found) {
    for (Form form : FORMS) {
      if (text.contains(form.clue)) {
        Matcher login = form.pattern.matcher(text);
        while (login.find()) {
          found.add(login.start(1), login.end(1));
        }
      }
    }
  }
}
