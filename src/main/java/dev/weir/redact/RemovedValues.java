package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.json.JsonWriter;
import dev.weir.redact.Removed.Reach;
import dev.weir.redact.SensitiveNames.Kind;
import dev.weir.text.Bytes;
import dev.weir.text.ColourCodes;
import dev.weir.text.Words;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares an event's fields before and after an edit, to find the sensitive values it took out.
 */
final class RemovedValues {
  /**
   * Where a value stands. An array's items have the array's name and path.
   *
   * @param owner the object that it is a field of
   * @param removedObject the path of the outermost object around it that is gone whole, or null
   */
  private record Place(String name, String path, Fields owner, @Nullable String removedObject) {
    Place of(Fields object, String inner, boolean isGone) {
      if (path.isEmpty()) {
        return new Place(inner, inner, object, null);
      }
      return new Place(
          inner,
          path + "." + inner,
          object,
          removedObject == null && isGone ? path : removedObject);
    }
  }

  private static final Place TOP = new Place("", "", new Fields(), null);

  /** The next item of a list: a name with its email address, or one word. */
  private static final Pattern ADDRESSEE =
      Pattern.compile(
          "\\G(?:\"?(\\p{Lu}[\\p{L}'.-]*+(?:,? [\\p{L}'.-]++){0,5})\"? <([^\\s<>@]++@[^\\s<>]++)>|<?([^\\s<>,;]++)>?)(?:[,;] ?|$)");

  /** Whoever reads a redacted log needs these to follow an order, and they name no person. */
  private static final Pattern ID_OF_GOODS = Pattern.compile("(?i)sku|(?:order|product)_?id");

  private static final List<String> SCHEMES = Words.in("mailto tel sms sip acct whatsapp");
  private static final int SHORTEST_OWN_WORD = 5;
  private static final int FEWEST_DIGITS_OF_ID = 6;

  /** Each name is one more search of the event's text. */
  private static final int MOST_NAMES = 20;

  /** A shape remembers a result under the function that made it, so this is one object. */
  private static final Function<Shape, Boolean> HAS_SENSITIVE_NAME =
      RemovedValues::hasSensitiveName;

  private final EditIntent intent;
  private final Fields before;
  private final Fields after;
  private final Mentions line;
  private final List<Removed> found = new ArrayList<>(0);
  private final Set<String> names = new LinkedHashSet<>(0);
  private boolean mayBeRepeated;

  private RemovedValues(Mentions line, Fields before, Fields after, EditIntent intent) {
    this.line = line;
    this.before = before;
    this.after = after;
    this.intent = intent;
  }

  static RemovedValues between(Mentions line, Fields before, Fields after, EditIntent intent) {
    RemovedValues removed = new RemovedValues(line, before, after, intent);
    removed.compareFields(TOP, before, after);
    if (!removed.found.isEmpty()) {
      removed.dropMoved();
      removed.found.addAll(WholeNames.among(removed.found));
      removed.addEncodedLogin();
      removed.addBankAccount();
    }
    return removed;
  }

  List<Removed> values() {
    return found;
  }

  /** Whether the event's own fields may have a copy of one of the values. */
  boolean mayBeRepeated() {
    return mayBeRepeated;
  }

  /** The sensitive names within removed objects, which the event's text may mention. */
  List<RemovedName> names() {
    return names.isEmpty()
        ? List.of()
        : names.stream()
            .map(
                name ->
                    before.isAssigned(name) ? RemovedName.of(name, intent) : RemovedName.of(name))
            .filter(Objects::nonNull)
            .toList();
  }

  private void compareFields(Place place, Fields old, Value now) {
    Fields fields = now instanceof Fields object ? object : new Fields();
    for (int slot = 0; slot < old.slots(); slot++) {
      if (old.isPresent(slot) && !fields.sharesValue(old, slot)) {
        String name = old.name(slot);
        int earlier = found.size();
        // In {"email": {"old": …, "new": …}}, both are email addresses.
        boolean isSame =
            now == MISSING
                && SensitiveValues.holdsWhole(name)
                && SensitiveNames.includes(place.name);
        compare(
            isSame ? place : place.of(old, name, now != fields), old.value(slot), fields.get(name));
        if (place.path.isEmpty() && !fields.has(name)) {
          followIfParsed(name);
        }
        if (place.path.isEmpty() && found.size() > earlier) {
          dropBuiltIn(name, found.subList(earlier, found.size()));
        }
      }
    }
  }

  /** The text from which a stage has parsed a field still has it under the same name. */
  private void followIfParsed(String name) {
    if (before.isAssigned(name)
        && intent.madeFrom(name).isEmpty()
        && names.size() < MOST_NAMES
        && line.mayMention(name)) {
      names.add(name);
    }
  }

  private void compare(Place place, Value old, Value now) {
    if (old instanceof Fields fields) {
      compareFields(place, fields, now);
    } else if (old instanceof Items date
        && date.size() == 3
        && date.get(0).isNumber()
        && SensitiveNames.holdsBirthDate(place.name)) {
      // Jackson writes a date as [1991,4,17].
      if (!old.equals(now)) {
        note(place, date.get(0) + "-" + date.get(1) + "-" + date.get(2), now);
      }
    } else if (old instanceof Items items) {
      compareItems(place, items, now);
    } else if (old instanceof Text text
        && now instanceof Fields
        && Documents.jsonIn(text) instanceof Fields parsed) {
      // A script has parsed the text, and may then have deleted from it.
      compareFields(place, parsed, now);
    } else if ((old instanceof Text || old.isNumber()) && !old.equals(now)) {
      if (old instanceof Text text
          && now instanceof Text edited
          && Documents.jsonIn(text) instanceof Fields parsed
          && Documents.jsonIn(edited) instanceof Fields rest) {
        compareFields(place, parsed, rest);
      }
      if (now == MISSING
          && old instanceof Text text
          && Documents.fieldsIn(text) instanceof Fields parsed) {
        compareFields(place, parsed, now);
      }
      if (old instanceof Text text && mayListAddresses(text.value())) {
        noteAddressees(place, text.value(), now);
      }
      if (old instanceof Text text
          && now == MISSING
          && (intent.isPrivacy() || SensitiveNames.namesPerson(place.name))
          && SensitiveNames.mayHoldIdentifier(place.name)) {
        PersonalParts.phonesBesideName(text.value())
            .forEach(phone -> add(place, phone, text.value(), now, Reach.TEXT));
      }
      // Unlike strip, trim also takes off the NULs with which some exports pad a value.
      note(
          place,
          withoutScheme(
              ColourCodes.without(old.toString())
                  .replace(Repeats.NO_BREAK_SPACE, ' ')
                  .strip()
                  .trim()),
          now);
    }
  }

  /** Other text has an address or a number without the mailto: or whatsapp: before it. */
  private static String withoutScheme(String text) {
    int colon = text.indexOf(':');
    return colon > 0 && colon <= "whatsapp".length() && SCHEMES.contains(text.substring(0, colon))
        ? text.substring(colon + 1)
        : text;
  }

  private static boolean mayListAddresses(String text) {
    return text.indexOf('@') > 0 || (text.indexOf(',') > 0 && IpAddresses.startsOne(text));
  }

  /**
   * A header such as "to" or "via" may have several addresses in one value, and names with them.
   */
  private void noteAddressees(Place place, String text, Value now) {
    String person = SensitiveNames.namesPerson(place.name) ? place.name : "recipient";
    for (MatchResult item : ADDRESSEE.matcher(text).results().toList()) {
      if (item.group(3) == null) {
        noteUnlessIn(now, place.of(place.owner, person, false), item.group(1));
        noteUnlessIn(now, place.of(place.owner, "email", false), item.group(2));
      } else if (!item.group(3).equals(text) && SensitiveValues.isKnownKind(item.group(3))) {
        noteUnlessIn(now, place, item.group(3));
      }
    }
  }

  private void noteUnlessIn(Value now, Place place, String part) {
    if (!isRespelled(part, now)) {
      note(place, part, MISSING);
    }
  }

  private void compareItems(Place place, Items old, Value now) {
    Items items = now instanceof Items array ? array : Items.of(now);
    // Items may have moved up or been sorted, so one that is still there is known by its value.
    Set<Value> kept = new HashSet<>();
    items.forEach(kept::add);
    for (int index = 0; index < old.size(); index++) {
      if (!kept.contains(old.get(index))) {
        compare(place, old.get(index), items.size() == old.size() ? items.get(index) : MISSING);
      }
    }
  }

  private void note(Place place, String text, Value now) {
    Kind kind = SensitiveNames.kindOf(place.path);
    // A script's text does not show which fields a loop or a helper hashes, but the new value does.
    boolean isHashed = intent.hashes(place.path) || Identifiers.isDigest(now);
    boolean isProduct = place.name.equals("name") && place.owner.has("sku") && !isHashed;
    if (isProduct || (kind == Kind.SECRET && SecretNames.isInnocent(place.name, text))) {
      return;
    }
    if (intent.isPrivacy()) {
      addShortName(place, text, now);
    }
    if (!Identifiers.isCoordinate(place.name, now.toString())) {
      Identifiers.spellingsOfCoordinate(place.name, text)
          .forEach(spelling -> add(place, spelling, text, now, Reach.TEXT));
    }
    if (isHashed || kind == Kind.PERSONAL || kind == Kind.SECRET) {
      Reach reach = kind == Kind.SECRET ? Reach.EVERYWHERE : reachOfPersonal(place, text);
      add(place, text, text, now, reach);
      if (place.removedObject != null && names.size() < MOST_NAMES && line.mayMention(place.name)) {
        names.add(place.name);
      }
      SensitiveValues.partsOf(text).forEach(part -> add(place, part, text, now, reach));
      if (kind == Kind.PERSONAL) {
        addPersonalParts(place, text, now, reach);
      }
    } else if (showsItself(place, kind, text)) {
      add(
          place,
          text,
          text,
          now,
          place.removedObject == null ? Reach.TEXT : reachOfUnlisted(place, text));
      if (text.startsWith("arn:") || (text.indexOf('@') > 0 && SensitiveValues.isKnownKind(text))) {
        addPersonalParts(place, text, now, Reach.TEXT);
      } else if (SensitiveValues.hasQuery(text)) {
        SensitiveValues.idsInQuery(text).forEach(id -> add(place, id, text, now, Reach.TEXT));
      } else if (Identifiers.isLink(text)) {
        add(place, text.substring(text.lastIndexOf('/') + 1), text, now, Reach.TEXT);
      } else if (IpAddresses.startsOne(text.startsWith("[") ? text.substring(1) : text)) {
        SensitiveValues.partsOf(text).forEach(part -> add(place, part, text, now, Reach.TEXT));
      } else if (Identifiers.isOne(place.name, text)) {
        addPersonalParts(place, text, now, Reach.TEXT);
      }
    } else {
      if (now == MISSING && mayBePrivate(place, text)) {
        add(place, text, text, now, reachOfUnlisted(place, text));
        for (String amount : Identifiers.spellingsOfAmount(text)) {
          add(place, amount, text, now, Reach.TEXT);
          // A spelling with commas stands only once in the line, since the field has none.
          mayBeRepeated |= line.mayMention(amount);
        }
        if (Identifiers.isProperName(text)) {
          addWordsOfName(place, text, now, Reach.GREETED);
        } else if (Identifiers.isOne(place.name, text)) {
          addPersonalParts(place, text, now, Reach.TEXT);
        }
      }
      return;
    }
    // People often type their names with no capitals.
    boolean isTyped =
        kind == Kind.PERSONAL && text.indexOf(' ') > 0 && SecretNames.endsIn(place.name, "name");
    // A booking system writes KING/ADA.
    boolean isOfBooking =
        text.indexOf('/') > 0
            && SecretNames.endsIn(place.name, "name")
            && text.matches("\\p{Lu}{2,}+/\\p{Lu}{2,}+");
    String name =
        isTyped ? SensitiveValues.capitalized(text) : isOfBooking ? text.replace('/', ' ') : text;
    if (SensitiveValues.isPersonName(isHashed ? "name" : place.name, name)) {
      // A job may be called "Daily Report", so something more must show that this is a person.
      boolean isSure =
          kind != Kind.ORDINARY
              || place.removedObject != null
              || isHashed
              || SensitiveNames.namesPerson(place.name)
              || SensitiveNames.mayNamePerson(place.path)
              || (place.path.equalsIgnoreCase("name") && !EverydayWords.areIn(name))
              || isOfPerson(place.owner);
      addWordsOfName(place, name, now, isSure ? Reach.CAPITALIZED : Reach.GREETED);
    }
  }

  /** People call a company by the first word of its name, if that is no ordinary one. */
  private void addShortName(Place place, String name, Value now) {
    String word = name.substring(0, Math.max(0, name.indexOf(' ')));
    if (word.length() >= SHORTEST_OWN_WORD
        && SensitiveNames.namesCompany(place.name)
        && Character.isUpperCase(word.charAt(0))
        && !EverydayWords.makeUp(word)) {
      add(place, word, name, now, Reach.CAPITALIZED);
    }
  }

  /** A command that only tidies up may remove a field just because another has the same value. */
  private Reach reachOfUnlisted(Place place, String text) {
    return intent.isPrivacy()
            && Identifiers.isOne(place.name, text)
            && !Identifiers.isProperName(text)
        ? Reach.FIELDS
        : Reach.TEXT;
  }

  private boolean mayBePrivate(Place place, String text) {
    // The name "id" says nothing, so a path such as player.id is judged whole.
    String name = place.name.equalsIgnoreCase("id") ? place.path : place.name;
    if (!intent.isPrivacy()) {
      return place.removedObject == null && Identifiers.isEvidentlyOne(name, text);
    }
    // An object that is removed whole has much that its remover did not think of, so less counts.
    return place.removedObject == null
        ? Identifiers.mayBeOne(name, text)
        : SensitiveNames.mayHoldIdentifier(place.removedObject)
            && !ID_OF_GOODS.matcher(place.name).matches()
            && (Identifiers.isOne(name, text) || Identifiers.isTitle(name, text));
  }

  /** Adds the first and last word together, and each word alone with at most this reach. */
  private void addWordsOfName(Place place, String name, Value now, Reach alone) {
    List<String> words = SensitiveValues.wordsOfName(name);
    int earlier = found.size();
    for (String word : words) {
      add(place, word, name, now, word.length() > "Li".length() ? alone : Reach.GREETED);
    }
    if (found.size() > earlier) {
      Removed word = found.get(earlier);

      if (words.size() > 1) {
        found.addAll(
            WholeNames.spellings(
                word.spelled(words.get(0)),
                word.spelled(words.get(words.size() - 1)),
                alone == Reach.CAPITALIZED ? Reach.FIELDS : Reach.TEXT));
      }
    }
  }

  private void addPersonalParts(Place place, String text, Value now, Reach reach) {
    for (PersonalParts.Part part : PersonalParts.of(place.name, text)) {
      add(place, part.text(), text, now, Collections.min(List.of(reach, part.mostReach())));
    }
  }

  /**
   * Whoever removes a whole request may well want the IP address that a top-level field repeats.
   */
  private static Reach reachOfPersonal(Place place, String text) {
    return place.removedObject != null
            && !SensitiveNames.includes(place.removedObject)
            && IpAddresses.startsOne(text)
        ? Reach.TEXT
        : Reach.SENSITIVE_FIELDS;
  }

  /** Whether a value under a name that is not sensitive is evidently so, and meant to be gone. */
  private boolean showsItself(Place place, Kind kind, String text) {
    if ((SensitiveNames.mayNamePerson(place.path) && Identifiers.isProperName(text))
        || Identifiers.isCoordinate(place.name, text)) {
      return true;
    }
    if (place.removedObject != null) {
      // Whoever removes a whole request does not mean to hide its URL or its host, but any number
      // or proper name that is filed under a person may identify them.
      boolean isOfSomeone =
          SensitiveNames.includes(place.removedObject)
              || SensitiveNames.includes(place.path.substring(0, place.path.lastIndexOf('.')))
              || ((SensitiveNames.namesPerson(place.removedObject)
                      || SensitiveNames.namesPerson(place.owner.get("type").toString()))
                  && SecretNames.endsInWord(place.name, "id"));
      return isOfSomeone
          ? SensitiveValues.mayIdentify(text)
              && !SecretNames.endsInWord(place.removedObject, text.toLowerCase(Locale.ROOT))
          : (text.indexOf('@') > 0 && SensitiveValues.isKnownKind(text))
              || (PersonalParts.isFlat(text) && isOfPerson(place.owner))
              || (SensitiveValues.isPersonName(place.name, text)
                  && (SensitiveNames.namesAddressee(place.removedObject)
                      || isOfPerson(place.owner)));
    }
    return kind == Kind.ORDINARY
        && (isEvidentlySensitive(place.name, text)
            || (intent.isPrivacy() && Identifiers.isLink(text)));
  }

  /** Whether this value of a field with an ordinary name is, or may hold, a sensitive one. */
  static boolean mayShowItself(String name, String text) {
    return Chars.isOneOf(Chars.at(text, 0), "{[<")
        || mayListAddresses(text)
        || Identifiers.isEvidentlyOne(name, text)
        || isEvidentlySensitive(name, text);
  }

  private static boolean isEvidentlySensitive(String name, String text) {
    return SensitiveNames.namesPerson(name)
        || isIdNumber(name, text)
        || Identifiers.isCoordinate(name, text)
        || (SensitiveValues.mayLookSensitive(text) && SensitiveValues.looksSensitive(name, text));
  }

  /** A long number under a name such as medicare_number. There are too many such names to list. */
  private static boolean isIdNumber(String name, String text) {
    return text.length() >= FEWEST_DIGITS_OF_ID
        && (SecretNames.endsInWord(name, "number") || SecretNames.endsInWord(name, "no"))
        && !SensitiveNames.numbersSystem(name)
        && text.chars().filter(Bytes::isDigit).count() >= FEWEST_DIGITS_OF_ID;
  }

  /**
   * @param whole the old value; if the text is all of it, the new one can stand for it
   */
  private void add(Place place, String text, String whole, Value now, Reach reach) {
    if (!SecretValues.isSecret(text) || isRespelled(text, now)) {
      return;
    }
    String mask = SensitiveNames.maskFor(place.name);
    if (text.equals(whole) && now instanceof Text own) {
      // An address that has only lost its port, or the name before it, is not meant to be gone.
      if (SensitiveValues.partsOf(text).contains(own.value())) {
        return;
      }
      boolean lostQuery = SensitiveValues.hasQuery(text) && own.value().indexOf('?') < 0;
      mask = lostQuery ? own.value() + "?" + mask : own.value();
    }
    mayBeRepeated =
        mayBeRepeated
            || Removed.isSpacedNumber(place.name, text)
            || SpacedCodes.isOne(text)
            || Identifiers.isCoordinate(place.name, text)
            || SensitiveNames.holdsSpacedNumber(place.name)
            || (reach == Reach.EVERYWHERE && SecretNames.isCode(place.name))
            || SensitiveNames.holdsBirthDate(place.name)
            || line.mayRepeat(text);
    found.add(
        new Removed(
            text,
            whole,
            place.removedObject == null && SensitiveNames.includes(place.name)
                ? place.name
                : place.path,
            mask,
            SensitiveValues.isState(place.name, whole)
                ? Reach.ANNOUNCED
                : narrowed(reach, text, whole)));
  }

  /** "Dev" is a shared account by itself, but a first name in "Dev Raghunathan". */
  private static Reach narrowed(Reach reach, String text, String whole) {
    return reach == Reach.CAPITALIZED && !EverydayWords.makeUp(whole)
        ? reach
        : reach.narrowedFor(text);
  }

  /** Whether the object has a field with a sensitive name, or an email address under any name. */
  private static boolean isOfPerson(Fields object) {
    return object.shape().memoized(HAS_SENSITIVE_NAME)
        || object.names().stream()
            .map(object::get)
            .anyMatch(
                value ->
                    value instanceof Text text
                        && text.value().indexOf('@') > 0
                        && SensitiveValues.isKnownKind(text.value()));
  }

  private static boolean hasSensitiveName(Shape shape) {
    return shape.names().stream().anyMatch(SensitiveNames::includes);
  }

  /** A value that a script has only tidied is not meant to be gone. */
  private static boolean isRespelled(String text, Value now) {
    String shown = now == MISSING ? "" : JsonWriter.display(now);
    return !shown.isEmpty()
        && ((shown.length() >= text.length() && Repeats.isIn(shown, text))
            || SensitiveValues.areRespellings(shown, text));
  }

  /** Nor is one that a script has built into another field, as in {@code ip + ":" + port}. */
  private void dropBuiltIn(String source, List<Removed> values) {
    for (String target : intent.madeFrom(source)) {
      Set<String> shown = new HashSet<>();
      new Repeats(values)
          .find(
              JsonWriter.display(after.get(target)), (from, to, value) -> shown.add(value.whole()));
      values.removeIf(value -> shown.contains(value.whole()));
    }
  }

  /** An HTTP client's dump repeats the user and password in base64, in its Basic header. */
  private void addEncodedLogin() {
    Removed password = found.size() < 2 ? null : foundUnder("password", "pass");
    Removed user = password == null ? null : foundUnder("username", "user");
    if (password != null && user != null) {
      byte[] login = (user.whole() + ":" + password.whole()).getBytes(UTF_8);
      found.add(
          new Removed(
              Base64.getEncoder().encodeToString(login), password.mask(), Reach.EVERYWHERE));
      mayBeRepeated |= line.mayMention("Basic");
    }
  }

  /** British banks write a sort code and an account's number as one. */
  private void addBankAccount() {
    Removed bank = found.size() < 2 ? null : foundUnder("sortcode");
    Removed account = bank == null ? null : foundUnder("accountnumber", "accountno");
    if (bank != null && account != null) {
      found.add(account.spelled(bank.whole().replace("-", "") + account.whole()));
    }
  }

  private @Nullable Removed foundUnder(String... endings) {
    return found.stream()
        .filter(
            value ->
                Stream.of(endings).anyMatch(ending -> SecretNames.endsIn(value.name(), ending)))
        .findFirst()
        .orElse(null);
  }

  /** A value that the same edit has put under another name, whole or in pieces, was only moved. */
  private void dropMoved() {
    Set<String> added = new HashSet<>();
    for (int slot = 0; slot < after.slots(); slot++) {
      if (after.isPresent(slot) && !before.sharesValue(after, slot)) {
        gatherAdded(before.get(after.name(slot)), after.value(slot), added);
      }
    }
    if (added.isEmpty()) {
      return;
    }
    found.removeIf(
        removed ->
            added.contains(removed.text())
                || added.contains(removed.whole())
                || added.containsAll(List.of(removed.whole().split("[ :]", -1))));
  }

  private static void gatherAdded(Value old, Value now, Set<String> added) {
    if (now instanceof Fields fields) {
      fields.forEach(
          (name, value) ->
              gatherAdded(old instanceof Fields object ? object.get(name) : MISSING, value, added));
    } else if (now instanceof Items items) {
      for (int index = 0; index < items.size(); index++) {
        gatherAdded(
            old instanceof Items array ? array.get(index) : MISSING, items.get(index), added);
      }
    } else if (!now.equals(old)) {
      added.add(now.toString());
    }
  }
}
