package dev.weir.redact;

import dev.weir.text.CluedPattern;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the passwords that well-known programs take under an option of one letter, from a pipe or
 * from a netrc file.
 */
final class CommandPasswords {
  /**
   * @param option matches up to the start of the password; as text, it has _ between two words
   */
  private record Program(String name, Pattern option) {
    Program(String name, String option) {
      // Words are parted by a blank or, in a list such as Python prints, by quotes and a comma. A
      // shell's variable, as a build's log shows it, is not the password itself. A shell's trace
      // quotes an option together with its value.
      this(
          name,
          Pattern.compile(
              option.replace("_-", "_['\"]?-").replace("_", "(?: |['\"], ?['\"])")
                  + "(?!\"?\\$|['\"][,\\]])"));
    }
  }

  /** How a mail server asks for the password, which the client's next line then has in base64. */
  static final String SMTP_PROMPT = "334 UGFzc3dvcmQ6";

  private static final List<Program> PROGRAMS =
      List.of(
          new Program("mysql", "_-p(?=\\S)"),
          new Program("mariadb", "_-p(?=\\S)"),
          new Program(
              "curl", "_['\"]?(?:-[fiksSLv]{0,6}u_?|--user(?:_|=))[\"']?[^\\s:]{1,100}:(?=\\S)"),
          new Program("curl", "_-b_(?=[\"']?[\\w.-]{1,100}=)"),
          new Program("lftp", "_-u_?[\"']?[^\\s,]{1,100},"),
          new Program("sshpass", "_-p_?+"),
          new Program("ldapsearch", "_-w_"),
          new Program("mongo", "_-p_(?!\\d+:\\d)"),
          new Program("zip", "_-P_"),
          new Program("unzip", "_-P_"),
          new Program("security", "^_import_.*?_-P_"),
          new Program("twine", "_-p_"),
          new Program("unlock-keychain", "_-p_"),
          new Program("nuget", "_-k_"),
          new Program("sqlcmd", "_-P_?+"),
          new Program("redis-cli", "_-a_"),
          new Program("htpasswd", "^_-(?=\\w*b)(?:\\w*n\\w*|\\w+_[^\\s'\"]+)_[^\\s'\"]+_"),
          new Program("sqlplus", "^(?:_-\\w+)*_\\w+/"),
          new Program("smbclient", "_-U_?[^\\s%]{1,100}%"),
          // As in docker login, az login and oc login.
          new Program("login", "_-p_(?!-)"));

  /**
   * With no quotes it may be a sentence, so the password must have a digit and both letter cases.
   */
  private static final String REDIS_AUTH =
      "^(?i:(?:hello 3 )?auth)(?: [\\w-]{1,64}+)? (?=\\S{0,99}\\d)(?=\\S{0,99}[a-z])(?=\\S{0,99}[A-Z])([^\\s:=]{8,200}+)(?=: |$)";

  /** The lines of a script that hand over a secret in another way, which is their first group. */
  private static final List<CluedPattern> HANDOVERS =
      List.of(
          new CluedPattern(
              "echo ",
              "\\becho (?:-n )?+[\"']?+([^\\s|\"'$]{1,200}+)[\"']? ?\\|[^|\\n]{0,300}?(?:--password-stdin|--with-token|sudo -S|chpasswd)"),
          new CluedPattern("::add-mask::", "::add-mask::([^\\s\"'$]++)"),
          new CluedPattern(
              "rabbitmqctl ",
              "rabbitmqctl (?:add_user|change_password) \\S{1,200}+ [\"']?+([^\\s\"'$]++)"),
          new CluedPattern(
              "gh secret set ",
              "gh secret set [^\\n|;&]{1,200}? (?:--body|-b) [\"']?+([^\\s\"'$]++)"),
          new CluedPattern(
              "-SecureString ", "ConvertTo-SecureString (?:-String )?[\"']([^\"'$\\n]++)"),
          new CluedPattern(
              " LOGIN ", "\\b[A-Za-z]{1,5}\\d{1,5} LOGIN \\S{1,200}+ \"([^\"\\n]++)\""),
          // Some APIs take their key in the place of a user, with no password or an X.
          new CluedPattern(
              "-u ",
              "\\bcurl\\b[^\\n|;&]{0,300}? -u [\"']?+(?=[\\w-]{0,99}\\d)([\\w-]{16,100}+):[xX]?(?![^\\s\"'])"),
          new CluedPattern(
              "AUTH PLAIN", "\\bAUTH PLAIN(?: |\\r?\\n334 ?\\r?\\n)([A-Za-z\\d+/]{12,}+=*)"),
          new CluedPattern(
              SMTP_PROMPT, SMTP_PROMPT + "\\r?\\n(?:\\S{1,9} )?([A-Za-z\\d+/]{4,}+=*+)(?!\\S)"),
          new CluedPattern("AUTH ", REDIS_AUTH),
          new CluedPattern("auth ", REDIS_AUTH),
          new CluedPattern(
              "\"auth\" ", "(?i)\"hello\" \"3\" \"auth\" \"[^\"]{1,100}+\" \"([^\"]++)\""),
          new CluedPattern(
              "machine ", "\\bmachine \\S{1,200}+ login \\S{1,200}+ password ([^\\s\"'$]++)"));

  /** The option is sought this far after the program's name, which keeps the time linear. */
  private static final int LONGEST_COMMAND = 300;

  private CommandPasswords() {}

  static void find(String text, Finder.Ranges found) {
    SecretValues.findInGroups(HANDOVERS, text, found);
    if (!hasOption(text)) {
      return;
    }

    for (Program program : PROGRAMS) {
      int at = text.indexOf(program.name);
      while (at >= 0) {
        at = text.indexOf(program.name, read(text, at, program, found));
      }
    }
  }

  private static boolean hasOption(String text) {
    for (int dash = text.indexOf('-'); dash >= 0; dash = text.indexOf('-', dash + 1)) {
      if (Chars.isOneOf(Chars.at(text, dash - 1), " '\"") && Chars.at(text, dash + 1) != ' ') {
        return true;
      }
    }
    return false;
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
    while (commandEnd < limit
        && (!Chars.isOneOf(text.charAt(commandEnd), "\n|;&")
            || text.startsWith("\\\n", commandEnd - 1))) {
      commandEnd++;
    }
    // The name may go on in letters, as in mysqldump, but not as in the image mysql:8.
    int firstWord = Chars.skip(text, end, c -> c >= 'a' && c <= 'z');
    Matcher option = program.option.matcher(text).region(end, commandEnd);
    boolean isCommand =
        Chars.isOneOf(Chars.at(text, firstWord), " '\"")
            && !Chars.isWordPart(Chars.at(text, name - 1));
    if (!isCommand || !option.find()) {
      return Math.max(end, firstWord);
    }
    int quote = Chars.skipBack(text, option.end(), option.start(), c -> c != ' ');
    boolean isInQuotes =
        Chars.isOneOf(Chars.at(text, quote), "'\"") && text.startsWith("-", quote + 1);
    int close = isInQuotes ? ValueEnds.ofQuoted(text, quote, 0) : -1;
    if (close > option.end()) {
      found.add(option.end(), close);
      return close;
    }
    return Math.max(end, NamedSecrets.findValue(text, option.end(), "password", found));
  }
}
