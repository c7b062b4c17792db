package dev.weir.redact;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the passwords that well-known programs take under an option of one letter. */
final class CommandPasswords {
  /**
   * @param option matches up to the start of the password
   */
  private record Program(String name, Pattern option) {
    Program(String name, String option) {
      // A shell's variable, as a build's log shows it, is not the password itself.
      this(name, Pattern.compile(option + "(?!\"?\\$)"));
    }
  }

  private static final List<Program> PROGRAMS =
      List.of(
          new Program("mysql", " -p(?=\\S)"),
          new Program("mariadb", " -p(?=\\S)"),
          new Program("curl", " (?:-u ?|--user[ =])[\"']?[^\\s:]{1,100}:(?=\\S)"),
          new Program("sshpass", " -p ?+"),
          new Program("redis-cli", " -a "),
          new Program("docker login", " -p "));

  /** The option is sought this far after the program's name, which keeps the time linear. */
  private static final int LONGEST_COMMAND = 300;

  private CommandPasswords() {}

  static void find(String text, Finder.Ranges found) {
    if (!text.contains(" -")) {
      return;
    }
    for (Program program : PROGRAMS) {
      int at = text.indexOf(program.name);
      while (at >= 0) {
        at = text.indexOf(program.name, read(text, at, program, found));
      }
    }
  }

  /** Gives how far it read. */
  private static int read(String text, int name, Program program, Finder.Ranges found) {
    int end = name + program.name.length();
    int limit = Math.min(text.length(), end + LONGEST_COMMAND);
    int commandEnd = end;
    while (commandEnd < limit && !Chars.isOneOf(text.charAt(commandEnd), "\n|;&")) {
      commandEnd++;
    }
    // The name may go on in letters, as in mysqldump, but not as in the image mysql:8.
    int firstWord = Chars.skip(text, end, c -> c >= 'a' && c <= 'z');
    Matcher option = program.option.matcher(text).region(end, commandEnd);
    boolean isCommand =
        Chars.at(text, firstWord) == ' ' && !Chars.isWordPart(Chars.at(text, name - 1));
    return isCommand && option.find()
        ? Math.max(end, NamedSecrets.findValue(text, option.end(), "password", found))
        : Math.max(end, firstWord);
  }
}
