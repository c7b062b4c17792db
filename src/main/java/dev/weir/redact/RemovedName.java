package dev.weir.redact;

import dev.weir.text.CluedPattern;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that text holds under a sensitive name which {@code -K} removes, as in {@code
 * password=x} or in JSON within a string.
 */
final class RemovedName {
  /** As in {@code cpu user=12.5}. */
  private static final Pattern MEASUREMENT =
      Pattern.compile("\\d{1,4}(?:\\.\\d{1,3}[a-z%]{0,2}|ms|%)");

  /**
   * How MySQL, SQL Server and H2 report a value that is taken or unfit, XML's and SAML's named
   * elements, and the filters of URLs.
   */
  private static final List<CluedPattern> BESIDE_NAMES =
      List.of(
          new CluedPattern(
              "Duplicate entry '",
              "Duplicate entry '(?<value>[^\\n]{1,300}?)' for key '(?<names>[\\w.]{1,200})'"),
          new CluedPattern(
              "Truncated value: '",
              "column '(?<names>\\w{1,64}+)'\\. Truncated value: '(?<value>[^\\n]{1,300}?)'\\."),
          new CluedPattern(
              "' for column '",
              " value: '(?<value>[^\\n]{1,300}?)' for column '(?<names>\\w{1,64}+)'"),
          new CluedPattern(
              "*/ '",
              "\\((?<names>\\w{1,64}+)[A-Z ]{0,20}+\\) VALUES \\( /\\* \\d++ \\*/ '(?<value>[^\\n]{1,300}?)' \\)"),
          new CluedPattern(
              "The duplicate key value is (",
              "(?:index|constraint) '(?<names>\\w{1,200}+)'\\. (?:Cannot insert [^\\n(]{1,200}?\\. )?The duplicate key value is \\((?<value>[^\\n]{1,300}?)\\)\\."),
          new CluedPattern(
              "\">",
              " (?:[Nn]ame|key)=\"(?<names>[\\w.]{1,64}+)\"[^<>]{0,200}+(?<!/)>(?=[^<>\\s][^<>]{0,500}+</)(?<value>[^<>]++)"),
          new CluedPattern(
              "AttributeValue",
              "Name=\"(?:[^\"]{0,200}[/:])?(?<names>\\w{1,64})\"[^<>]{0,200}+>\\s{0,99}+<(?:\\w{1,9}:)?AttributeValue[^<>]{0,300}+>(?<value>[^<>]++)"),
          new CluedPattern(
              "]=", "[?&\\[](?<names>\\w{1,64}+)]?\\[\\$?(?:eq|ne|in|like)]=(?<value>[^&\\s\"]++)"),
          new CluedPattern(
              "]=",
              "\\[(?<names>\\w{1,64}?)_(?:eq|cont|start|end|in|matches)]=(?<value>[^&\\s\"]++)"),
          // A form sends an object's fields as customer[email]=….
          new CluedPattern(
              "]=", "\\b(?<names>\\w{1,64}+)(?:\\[\\w{0,64}+]){1,5}+=(?<value>[^&\\s\"]++)"),
          // A form of Rails sends the year, month and day of a date apart.
          new CluedPattern(
              "i)", "\\b(?<names>\\w{1,64}+)\\(\\di\\)(?:\" ?=> ?\"|]=)(?<value>\\d{1,4}+)"),
          new CluedPattern(
              "__",
              "[?&](?<names>\\w{1,64}?)__(?:i?exact|i?contains|startswith|in)=(?<value>[^&\\s\"]++)"));

  /** In pip's commands, --user is a flag, and the next word is a package and no account. */
  private static final String PIP_FLAG = "install --user ";

  /** What follows the first word of a name, in any style. */
  private static final Pattern LATER_WORDS =
      Pattern.compile(
          "(?<=..)(?:[_-]|(?<=[a-z])[A-Z]|(?i:name|key|id|number|no|code|token|secret|address|of|line|license|plate|account|date)).*");

  /**
   * These names are also everyday words, so only an email address or a phone number with + counts
   * under them.
   */
  private static final Set<String> MAIL_HEADERS =
      Set.of("to", "from", "cc", "bcc", "To", "From", "Cc", "Bcc");

  private static final String RECIPIENT =
      "(?:(?:\"[^\"\\n]{1,100}+\" |[^\\s<>@,\"]{1,40}+ ){0,6}+<[^\\s<>@]{1,64}+@[^\\s<>]{1,255}+>|[^\\s<>@,]{1,64}+@[^\\s<>,]{1,255}+)";

  /**
   * A mail's header, which may list several people by name and address, also over several lines.
   */
  private static final CluedPattern RECIPIENTS =
      new CluedPattern(
          ": ",
          "(?m)^(?<names>To|From|Cc|Bcc): (?<value>%1$s(?:,\\s{1,9}+%1$s){0,200}+)"
              .formatted(RECIPIENT));

  /** A line of a mail's header or of a form, whose value may be a whole sentence. */
  private static final CluedPattern LABELLED_LINE =
      new CluedPattern(": ", "(?m)^(?<names>\\p{Lu}[\\w-]{1,63}+): (?<value>.++)");

  private static final Pattern CLASS_ENDING =
      Pattern.compile("(?:Dto|DTO|Entity|Model|Create|Update|In|Out)$");
  private static final Pattern INDEX_ENDING = Pattern.compile("_(?:unique|key|idx|index)$");

  /** Ransack's searches put the kind of comparison after the name. */
  private static final List<String> SEARCH_ENDINGS = List.of("_eq", "_cont", "_matches");

  /**
   * Names that mean the same. Each begins with the first of its list, so that one serves as the
   * clue.
   */
  private static final List<List<String>> SYNONYMS =
      List.of(
          List.of("user", "username", "userid"),
          List.of("phone", "phonenumber"),
          List.of("email", "emailaddress"),
          List.of("card", "cardnumber"),
          List.of("ip", "ipaddress"));

  private static final Map<String, Optional<RemovedName>> KNOWN = new ConcurrentHashMap<>();

  final String mask;

  /** The name as the command has it, without its stars. */
  final String spelling;

  private final KeyPattern name;

  /** The words that a longer name may end in, as {@code sasl_username} does. */
  private final List<String> endings;

  /** A part of the name that each of its spellings has. */
  private final String clue;

  private final boolean isUser;
  private final boolean isAddress;
  private final List<CluedPattern> inSentences = new ArrayList<>();
  final boolean isPersonal;

  /** Much else is called "name", so only a value such as "Ada Lovelace" counts under it. */
  private final boolean isPlainName;

  /**
   * Whether only the command shows the name to be sensitive. Quantities and everyday words then
   * stay under it.
   */
  private final boolean isUnlisted;

  private RemovedName(String pattern, String clue) {
    String plain = inOneStyle(pattern);
    List<String> synonyms =
        SYNONYMS.stream().filter(names -> names.contains(plain)).findFirst().orElse(List.of());
    String stem = synonyms.isEmpty() ? clue : synonyms.get(0);
    this.isPlainName = plain.equals("name");
    this.isUnlisted = !isPlainName && !SensitiveNames.includes(clue) && !isAnyName(pattern);
    this.name = new KeyPattern(plain);
    this.endings = synonyms.isEmpty() && !isPlainName ? List.of(plain) : synonyms;
    this.clue = LATER_WORDS.matcher(stem).replaceFirst("");
    this.isUser = stem.equals("user");
    this.isAddress = SecretNames.endsIn(stem, "address");
    this.spelling = clue;
    this.mask = SensitiveNames.maskFor(clue.replaceAll("^[_-]|[_-]$", ""));
    this.isPersonal =
        isUnlisted
            || isAnyName(pattern)
            || SensitiveNames.kindOf(clue) == SensitiveNames.Kind.PERSONAL;
    if (isPersonal) {
      addFormsInSentences(plain);
    }
    if (MAIL_HEADERS.contains(spelling)) {
      inSentences.add(RECIPIENTS);
    } else if (isUnlisted) {
      inSentences.add(LABELLED_LINE);
    }
  }

  private void addFormsInSentences(String plain) {
    inSentences.addAll(ValuesAfterWords.QUOTED);
    inSentences.addAll(ValuesAfterWords.CHANGES);
    inSentences.addAll(ValuesAfterWords.IDS);
    if (SensitiveNames.holdsSpacedNumber(spelling)) {
      inSentences.addAll(ValuesAfterWords.NUMBERS);
    }
    if (SensitiveNames.holdsBirthDate(spelling)) {
      inSentences.addAll(ValuesAfterWords.DATES);
    }
    if (isUser) {
      inSentences.addAll(ValuesAfterWords.ACCOUNTS);
    } else if (isAddress || plain.endsWith("name")) {
      inSentences.addAll(ValuesAfterWords.PROPER_NAMES);
    }
  }

  /**
   * Gives null if the name is not sensitive.
   *
   * @param last the last segment of a pattern
   */
  static @Nullable RemovedName of(String last) {
    return SensitiveNames.remembered(
            KNOWN, last, name -> Optional.ofNullable(of(name, EditIntent.NONE)))
        .orElse(null);
  }

  /** As {@link #of(String)}, where a command that redacts makes further names sensitive. */
  static @Nullable RemovedName of(String last, EditIntent intent) {
    String clue = "";
    for (String piece : last.split("\\*", -1)) {
      clue = piece.length() > clue.length() ? piece : clue;
    }
    // A shorter name turns up in any text, but q is the usual one for what someone searched for.
    boolean mayIdentify =
        intent.isPrivacy()
            && (clue.length() > 2 || last.equals("q"))
            && SensitiveNames.mayHoldIdentifier(clue);
    return SensitiveNames.includes(clue)
            || last.equalsIgnoreCase("name")
            || isAnyName(last)
            || MAIL_HEADERS.contains(last)
            || mayIdentify
        ? new RemovedName(last, clue)
        : null;
  }

  /** Whether the pattern matches first_name and the like, among harmless names such as job_name. */
  private static boolean isAnyName(String pattern) {
    return pattern.equals("*_name") || pattern.equals("*Name");
  }

  boolean mayBeIn(Mentions line) {
    if (MAIL_HEADERS.contains(spelling) && !line.mayMention("@") && !line.mayMention("+")) {
      return false;
    }
    return line.mayMention(clue) || (isUser && line.mayBeFromSystem());
  }

  /** Whether a field's value is this name, as the {@code Name} beside a {@code Value} may be. */
  boolean isSpelledBy(Value label) {
    return !isPlainName && Labels.lastOf(label) instanceof Text text && isAkin(text.value());
  }

  /** Whether a value under this name is worth hiding. */
  boolean mayHide(String value) {
    if (MAIL_HEADERS.contains(spelling)) {
      return value.indexOf('@') > 0 || (value.startsWith("+") && SpacedNumbers.isOne(value));
    }
    return !isUnlisted || Identifiers.mayBeOne(spelling, value);
  }

  void find(String text, Finder.Ranges found) {
    findAll(
        text,
        (from, to) -> {
          // A row's text was searched before it was grouped, so it may already have masks.
          String value = text.substring(from, to);
          if (mayHide(value) && !SensitiveNames.isMask(value) && !isHoleOfTemplate(value)) {
            found.add(from, to);
          }
        });
  }

  /** As in Serilog's {@code ssn={Ssn}}. */
  private boolean isHoleOfTemplate(String value) {
    return value.startsWith("{")
        && value.matches("\\{@?\\w++}")
        && isAkin(value.replaceAll("\\W", ""));
  }

  private void findAll(String text, Finder.Ranges found) {
    if (isUser) {
      Logins.find(text, found);
    }
    if (!mentionsClue(text)) {
      return;
    }
    findBeside(inSentences, word -> isAkin(word) || isAkin(word + "_number"), text, found);
    if (!isPersonal && !isPlainName) {
      MarkedUpSecrets.find(text, this::isAkin, found);
    }
    if (isPlainName) {
      InsertedValues.find(text, this::fits, (from, to) -> addToItsEnd(text, from, to, found));
    } else {
      findBeside(
          BESIDE_NAMES, index -> isAkin(INDEX_ENDING.matcher(index).replaceFirst("")), text, found);

      PairedSecrets.find(text, this::isAkin, found);
      InsertedValues.find(text, this::isAkin, found);
      PythonDumps.findUnderCode(text, this::isAkin, found);
    }
    if (isPersonal
        && (!isUnlisted || SensitiveNames.namesPerson(spelling))
        && text.indexOf('=') >= 0) {
      findPrintedObjects(text, found);
    }
    if (text.indexOf('{') >= 0) {
      NamedSecrets.find(text, this::fits, (from, to) -> addToItsEnd(text, from, to, found));
    }
    // Under a related name, objects stay: -K username must not hide all of an object called "user".
    NamedSecrets.find(
        text,
        this::isAkin,
        (from, to) -> {
          if (text.charAt(from) != '{') {
            addToItsEnd(text, from, to, found);
          }
        });
  }

  /** As in {@code Saved Customer(name=…)}, where only its class names the object. */
  private void findPrintedObjects(String text, Finder.Ranges found) {
    Matcher object = Documents.PRINTED_OBJECT.matcher(text);
    for (int at = 0; object.find(at); ) {
      at = object.end();
      if (fits(CLASS_ENDING.matcher(object.group(1)).replaceFirst(""))) {
        at = ValueEnds.ofBracketed(text, object.start(2));
        found.add(object.start(), at);
      }
    }
  }

  /** Whether it is a plain {@code name}, and this value no person's. */
  boolean isHarmless(String value) {
    return isPlainName && !SensitiveValues.isPersonName(clue, value);
  }

  private void addToItsEnd(String text, int from, int to, Finder.Ranges found) {
    if (text.startsWith(PIP_FLAG, from - PIP_FLAG.length())) {
      return;
    }
    if (isPlainName) {
      int end = PersonalValueEnds.byLooks(text, from, to);
      if (!isHarmless(text.substring(from, end).replace('+', ' '))) {
        found.add(from, end);
      }
    } else if (!isPersonal) {
      found.add(from, to);
    } else if (!MEASUREMENT.matcher(text).region(from, to).matches()) {
      int end = PersonalValueEnds.byLooks(text, from, to);
      end = isAddress ? PersonalValueEnds.withTown(text, from, end) : end;
      found.add(from, isUser ? end : Math.max(end, PersonalValueEnds.inList(text, from, to)));
    }
  }

  private static void findBeside(
      List<CluedPattern> forms, Predicate<String> isWanted, String text, Finder.Ranges found) {
    CluedPattern.forEachMatch(
        forms,
        text,
        match -> {
          if (isWanted.test(match.group("names")) && SecretValues.isSecret(match.group("value"))) {
            found.add(match.start("value"), match.end("value"));
            ValuesAfterWords.findLaterItems(text, match, found);
          }
        });
  }

  private boolean mentionsClue(String text) {
    char initial = Character.toLowerCase(clue.charAt(0));
    for (int at = 0; at + clue.length() < text.length(); at++) {
      if (Character.toLowerCase(text.charAt(at)) == initial
          && text.regionMatches(true, at, clue, 0, clue.length())) {
        return true;
      }
    }
    return false;
  }

  /** The name in the text may be an option, or the end of a path. */
  boolean fits(String written) {
    int start = Chars.skip(written, written.lastIndexOf('.') + 1, c -> c == '-');
    return name.fitsName(inOneStyle(written.substring(start)))
        && (isPlainName || isUnlisted || SensitiveNames.includes(written));
  }

  /** Whether it is this name, a synonym, or a longer one that ends in either. */
  boolean isAkin(String written) {
    // This is how a property is given to Java.
    if (written.startsWith("-D") && isAkin(written.substring(2))) {
      return true;
    }
    for (String ending : SEARCH_ENDINGS) {
      if (written.endsWith(ending)
          && endings.contains(
              inOneStyle(written.substring(0, written.length() - ending.length())))) {
        return true;
      }
    }
    for (String ending : endings) {
      // A short word such as "code" ends too many names to count at the end of one.
      if (SecretNames.endsInWord(written, ending)) {
        return isUnlisted
            ? ending.length() > "code".length() || fits(written)
            : SensitiveNames.includes(written);
      }
    }
    return fits(written);
  }

  /** Whether a value is only this name, or a synonym, in some style. */
  boolean isOwnName(String value) {
    return endings.contains(inOneStyle(value));
  }

  private static String inOneStyle(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "");
  }
}
