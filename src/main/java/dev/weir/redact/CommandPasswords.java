package dev.weir.redact;

import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the passwords that well-known programs take under an option of one letter, or from a pipe.
 */
final class CommandPasswords {
  /**
   * @param option matches up to the start of the password; as text, it has _ between two words
   */
  private record Program(String name, Pattern option) {
    Program(String name, String option) {
      // Words are parted by a blank or, in a list such as Python prints, by quotes and a comma. A
      // shell's variable, as a build's log shows it, is not the password itself.
      this(
          name,
          Pattern.compile(option.replace("_", "(?: |['\"], ?['\"])") + "(?!\"?\\$|['\"][,\\]])"));
    }
  }

  private static final List<Program> PROGRAMS =
      List.of(
          new Program("mysql", "_-p(?=\\S)"),
          new Program("mariadb", "_-p(?=\\S)"),
          new Program("curl", "_(?:-u_?|--user(?:_|=))[\"']?[^\\s:]{1,100}:(?=\\S)"),
          new Program("curl", "_-b_(?=[\"']?[\\w.-]{1,100}=)"),
          new Program("sshpass", "_-p_?+"),
          new Program("ldapsearch", "_-w_"),
          new Program("mongosh", "_-p_"),
          new Program("sqlcmd", "_-P_?+"),
          new Program("redis-cli", "_-a_"),
          new Program("htpasswd", "^_-(?=\\w*b)(?:\\w*n\\w*|\\w+_[^\\s'\"]+)_[^\\s'\"]+_"),
          new Program("sqlplus", "^(?:_-\\w+)*_\\w+/"),
          new Program("smbclient", "_-U_?[^\\s%]{1,100}%"),
          // As in docker login, az login and oc login.
          new Program("login", "_-p_(?!-)"));

  /** A password that is piped to a program, as {@code docker login} wants it. */
  private static final Pattern PIPED =
      Pattern.compile(
          "\\becho (?:-n )?+[\"']?+([^\\s|\"'$]{1,200}+)[\"']? ?\\|[^|\\n]{0,300}?(?:--password-stdin|sudo -S)");

  /** The option is sought this far after the program's name, which keeps the time linear. */
  private static final int LONGEST_COMMAND = 300;

  private CommandPasswords() {}

  static void find(String text, Finder.Ranges found) {
    if (!text.contains(" -") && !text.contains("'-") && !text.contains("\"-")) {
      return;
    }
    if (text.contains("echo ")) {
      PIPED
          .matcher(text)
          .results()
          .filter(piped -> SecretValues.isSecret(piped.group(1)))
          .forEach(piped -> found.add(piped.start(1), piped.end(1)));
    }
    for (Program program : PROGRAMS) {
      int at = text.indexOf(program.name);
      while (at >= 0) {
        at = text.indexOf(program.name, read(text, at, program, found));
      }
    }
  }

  /** The index of the item that holds a password, if the array is a command line; or -1. */
  static int indexIn(Items items) {
    if (!namesProgram(items.get(0)) && !namesProgram(items.get(1))) {
      return -1;
    }
    StringBuilder line = new StringBuilder();
    for (int index = 0; index < items.size() && line.length() < LONGEST_COMMAND; index++) {
      line.append(items.get(index)).append(' ');
      boolean[] seen = {false};
      find(line.toString(), (from, to) -> seen[0] = true);
      if (seen[0]) {
        return index;
      }
    }
    return -1;
  }

  private static boolean namesProgram(Value item) {
    return item instanceof Text word
        && PROGRAMS.stream().anyMatch(known -> word.value().contains(known.name));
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
        Chars.isOneOf(Chars.at(text, firstWord), " '\"")
            && !Chars.isWordPart(Chars.at(text, name - 1));
    return isCommand && option.find()
        ? Math.max(end, NamedSecrets.findValue(text, option.end(), "password", found))
        : Math.max(end, firstWord);
  }
}
