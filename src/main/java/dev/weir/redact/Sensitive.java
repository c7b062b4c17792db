package dev.weir.redact;

import dev.weir.text.RegexDialects;
import dev.weir.text.TextPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind of value that {@code --redact} masks. */
public final class Sensitive {
  static final Sensitive EMAIL = new Sensitive("email", Emails::find);

  static final Sensitive IP = new Sensitive("ip", IpAddresses::findV4, IpAddresses::findV6);

  static final Sensitive CARD = new Sensitive("card", Cards::find);

  public static final Sensitive SECRET =
      new Sensitive(
          "secret",
          PrivateKeys::find,
          NamedSecrets::find,
          PairedSecrets::find,
          MarkedUpSecrets::find,
          PythonDumps::findSecrets,
          InsertedValues::findSecrets,
          SqlPasswords::find,
          CodesInSentences::find,
          CommandPasswords::find,
          Tokens::find,
          UrlCredentials::find,
          UrlCredentials::findInResetLinks);

  /** The kinds that have a name, which is all but a regex. */
  public static final List<Sensitive> NAMED = List.of(EMAIL, IP, CARD, SECRET);

  private static final List<Finder> BY_SHAPE =
      List.of(Tokens::find, UrlCredentials::findInResetLinks);

  final String mask;

  /** Whether it is a regex that may have been written for another tool. */
  final boolean mayBeForeign;

  private final List<Finder> finders;
  private final String name;

  Sensitive(String name, Finder... finders) {
    this(name, false, finders);
  }

  private Sensitive(String name, boolean mayBeForeign, Finder... finders) {
    this.name = name;
    this.mayBeForeign = mayBeForeign;
    this.mask = "<" + name + ">";
    this.finders = List.of(finders);
  }

  /** The kind with this name, in any letter case; or null. */
  public static @Nullable Sensitive named(String name) {
    return NAMED.stream().filter(kind -> kind.name.equalsIgnoreCase(name)).findFirst().orElse(null);
  }

  public static Sensitive matching(TextPattern pattern) {
    return new Sensitive(
        "regex",
        RegexDialects.mayBeForeign(pattern.source()),
        (text, found) -> pattern.forEachMatch(text, found::add));
  }

  /** Those that could find anything in this text. In one word, a secret shows only by its shape. */
  List<Finder> findersFor(String text) {
    return this == SECRET && Chars.isWordOrTime(text) ? BY_SHAPE : finders;
  }

  boolean isRegex() {
    return name.equals("regex");
  }

  @Override
  public String toString() {
    return name;
  }
}
