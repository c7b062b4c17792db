package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.event.Meta;
import dev.weir.event.Roles;
import dev.weir.json.JsonWriter;
import dev.weir.text.Bytes;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Masks the values and names in an object, at any depth. What it is given stays as it is. */
public final class ValueMasker {
  /** How much it masks. */
  enum Scope {
    ALL,
    /** Only what would not be recognised once other fields are cut away. */
    BEFORE_CUTTING,
    /** As ALL, but it skips text of one word, which has no room for both a name and its value. */
    NAMED
  }

  private static final String WORD_ENDS = " \t\n=:>@\"'%&\\";
  private static final TextMasker SECRETS = new TextMasker(List.of(Sensitive.SECRET));
  private static final Text SECRET_MASK = new Text(Sensitive.SECRET.mask);
  private static final int MOST_ARGUMENTS = 100;
  private static final int MOST_KNOWN_NAMES = 4096;
  private static final int CLEAN_TEXTS = 512;
  private static final int LONGEST_CLEAN_TEXT = 200;
  private static final int LONGEST_KNOWN_NAME = 200;

  private static final ThreadLocal<Map<List<Sensitive>, ValueMasker>> SEARCHES =
      ThreadLocal.withInitial(HashMap::new);

  private final TextMasker text;
  private final TextMasker versions;
  private final TextMasker otherNumbers;
  private final List<TextMasker> regexes;
  private final boolean masksSecrets;

  private final Scope scope;

  private final BiConsumer<String, Sensitive> masked;

  /**
   * What follows from a name that has nothing to mask itself.
   *
   * @param mayBeSecret whether {@link LikelySecrets} goes by the looks of its values
   */
  private record KnownName(boolean isSecret, boolean mayBeSecret, TextMasker masker) {}

  private final Map<String, KnownName> knownNames = new HashMap<>();

  /** Texts that lately had nothing to mask, by their hash. Most messages come again and again. */
  private final @Nullable String[] clean = new String[CLEAN_TEXTS];

  /**
   * Makes a masker for one thread.
   *
   * @param masked hears of each value, or piece of one, that is replaced
   */
  ValueMasker(TextMasker text, BiConsumer<String, Sensitive> masked) {
    this(text, Scope.ALL, masked);
  }

  ValueMasker(TextMasker text, Scope scope, BiConsumer<String, Sensitive> masked) {
    this.text = text;
    this.versions = text.without(Sensitive.IP);
    this.otherNumbers = text.without(Sensitive.CARD);
    this.regexes = text.regexes();
    this.scope = scope;
    this.masksSecrets = text.masksSecrets();
    this.masked = masked;
  }

  static ValueMasker ofNamedSecrets(BiConsumer<String, Sensitive> masked) {
    return new ValueMasker(SECRETS, Scope.NAMED, masked);
  }

  /** A timestamp counts as one word, despite its colons. */
  private static boolean isOneWord(Value value) {
    String text = value instanceof Text own ? own.value() : "";
    for (int at = 0; at < text.length(); at++) {
      boolean isInTime =
          text.charAt(at) == ':'
              && Bytes.isDigit(Chars.at(text, at - 1))
              && Bytes.isDigit(text.charAt(0));
      if (!Chars.isAlphanumeric(text.charAt(at))
          && Chars.isOneOf(text.charAt(at), WORD_ENDS)
          && !isInTime) {
        return false;
      }
    }
    return true;
  }

  private static ValueMasker searchFor(List<Sensitive> kinds) {
    return SEARCHES
        .get()
        .computeIfAbsent(
            kinds, same -> new ValueMasker(new TextMasker(kinds), (value, kind) -> {}));
  }

  /** Whether {@code --redact} would mask anything of these kinds in the value. */
  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  public static boolean holdsAny(List<Sensitive> kinds, Value value) {
    return searchFor(kinds).mask(value, false) != value;
  }

  /** The names are those after masking, since a name can be a secret too. */
  public static List<String> fieldsWithSecrets(Fields fields) {
    Fields hidden = searchFor(SECRETS.kinds()).mask(fields, name -> false);
    return hidden.names().stream()
        .filter(name -> !hidden.get(name).equals(fields.get(name)))
        .toList();
  }

  /**
   * Gives the very same object if there is nothing to mask.
   *
   * @param isComputed whether the numbers under a name are counts and sums, and so no log's values
   */
  Fields mask(Fields given, Predicate<String> isComputed) {
    return mask(given, false, isComputed);
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  private Fields mask(Fields given, boolean isNested, Predicate<String> isComputed) {
    Fields fields = BareWords.mask(given, isNested, text, masked);
    Fields result = fields;
    Map<String, String> newNames = Map.of();
    for (int slot = 0; slot < fields.slots(); slot++) {
      Value before = fields.value(slot);
      if (before == MISSING) {
        continue;
      }
      String name = fields.name(slot);
      String newName = scope == Scope.BEFORE_CUTTING ? name : maskName(name);
      if (!newName.equals(name)) {
        newNames = newNames.isEmpty() ? new HashMap<>() : newNames;
        newNames.put(name, newName);
      }
      boolean computed = isComputed.test(name);
      Value after = computed && before.isNumber() ? before : maskField(fields, slot, computed);
      if (after != before) {
        result = result == fields ? fields.shallowCopy() : result;
        result.put(name, after);
      }
    }
    return newNames.isEmpty() ? result : renamed(result, newNames);
  }

  private Value maskField(Fields fields, int slot, boolean computed) {
    String name = fields.shape().originalName(slot);
    Value value = fields.value(slot);
    if (masksSecrets && holdsSecret(fields, name, value)) {
      return maskWhole(value);
    }
    if (value.isContainer() || value.isAbsent()) {
      return mask(value, computed);
    }
    for (TextMasker regex : regexes) {
      if (reaches(regex, name, value.toString())) {
        return new Text(regex.kinds().get(0).mask);
      }
    }
    // Syslog takes the first word of "password: x" for the name of a program.
    if (masksSecrets
        && name.equals("message")
        && !fields.has("pid")
        && fields.get("program") instanceof Text program
        && SecretNames.isSecret(program.value())) {
      String tag = program.value() + ": ";
      String whole = SECRETS.mask(tag + value, masked);
      if (whole.startsWith(tag) && !whole.equals(tag + value)) {
        return mask(new Text(whole.substring(tag.length())), computed);
      }
    }
    KnownName known = knownNames.get(name);
    TextMasker masker = known == null ? maskerUnder(name) : known.masker;
    return maskScalar(
        value, masker.equals(versions) && value.toString().contains(" ") ? text : masker);
  }

  private TextMasker maskerUnder(String name) {
    if (Cards.namesOtherNumber(name)) {
      return otherNumbers;
    }
    return IpAddresses.isVersionName(name) ? versions : text;
  }

  /** A row's {@code meta.message} may have come from a field of any name that messages have. */
  private boolean reaches(TextMasker regex, String name, String value) {
    if (!name.equals(Meta.MESSAGE)) {
      return NamedMatches.reach(regex, name, value, masked);
    }
    return MessageNames.ALL.stream()
        .anyMatch(original -> NamedMatches.reach(regex, original, value, masked));
  }

  /** Gathered on first use, which most runs never reach. */
  private static final class MessageNames {
    static final Set<String> ALL = Roles.COMMON.withOwn("", "", "MESSAGE Message").messageNames();
  }

  Value mask(Value value, boolean computed) {
    if (value instanceof Fields fields) {
      return mask(fields, true, name -> computed);
    }
    if (value instanceof Items items) {
      return maskItems(items, computed, false);
    }
    return computed && value.isNumber() ? value : maskScalar(value, text);
  }

  private Value maskScalar(Value value, TextMasker masker) {
    if (scope == Scope.BEFORE_CUTTING
        || value instanceof Bool
        || value.isAbsent()
        || (scope == Scope.NAMED && isOneWord(value))) {
      return value;
    }
    String before = value.toString();
    int slot =
        before.length() > LONGEST_CLEAN_TEXT ? -1 : Math.floorMod(before.hashCode(), CLEAN_TEXTS);
    if (slot >= 0 && before.equals(clean[slot])) {
      return value;
    }
    String after = masker.mask(before, masked);
    if (!after.equals(before)) {
      return new Text(after);
    }
    // The other maskers look for less, so what they pass may not be clean under any name.
    if (slot >= 0 && masker.equals(text)) {
      clean[slot] = before;
    }
    return value;
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  private Items maskItems(Items items, boolean computed, boolean isInList) {
    List<Value> result = new ArrayList<>(items.size());
    boolean changed = false;
    int password = masksSecrets ? CommandPasswords.indexIn(items) : -1;
    for (int index = 0; index < items.size(); index++) {
      Value before = items.get(index);
      if (index == password || (masksSecrets && followsSecretName(items, index, isInList))) {
        result.add(maskWhole(before));
      } else {
        result.add(
            before instanceof Items inner
                ? maskItems(inner, computed, true)
                : mask(before, computed));
      }
      changed |= result.get(index) != before;
    }
    return changed ? new Items(result, true) : items;
  }

  private Value maskWhole(Value secret) {
    masked.accept(JsonWriter.display(secret), Sensitive.SECRET);
    return SECRET_MASK;
  }

  private String maskName(String name) {
    if (knownNames.containsKey(name)) {
      return name;
    }
    String after = text.mask(name, masked);
    if (after.equals(name)
        && knownNames.size() < MOST_KNOWN_NAMES
        && name.length() <= LONGEST_KNOWN_NAME) {
      knownNames.put(
          name,
          new KnownName(
              SecretNames.isSecretPath(name), LikelySecrets.judges(name), maskerUnder(name)));
    }
    return after;
  }

  private boolean holdsSecret(Fields fields, String name, Value value) {
    // A Redis client's error has the command that failed, and AUTH's arguments are credentials.
    if (name.equals("args")
        && fields.get("name") instanceof Text command
        && command.value().equalsIgnoreCase("auth")) {
      return SecretValues.isSecret(value);
    }
    if ((name.startsWith("a") && fields.has("argc") && isSecretArgument(fields, name))
        || BoundParameters.areIn(name, fields, SecretNames::isSecret)) {
      return true;
    }
    for (String field : Labels.of(name, fields)) {
      if (Labels.lastOf(fields.get(field)) instanceof Text label
          && (value instanceof Text || !Labels.mayMeasure(name, field))
          && isSecretUnder(label.value(), value)) {
        return true;
      }
    }
    return scope != Scope.BEFORE_CUTTING && isSecretUnder(name, value);
  }

  /** The audit log gives each word of a command line a field: a0, a1 and so on. */
  private static boolean isSecretArgument(Fields fields, String name) {
    List<Value> words = new ArrayList<>();
    for (int index = 0; index < MOST_ARGUMENTS && fields.has("a" + index); index++) {
      words.add(fields.get("a" + index));
      if (name.equals("a" + index)) {
        Items line = new Items(words, true);
        return CommandPasswords.indexIn(line) == index || followsSecretName(line, index, false);
      }
    }
    return false;
  }

  private boolean isSecretUnder(String name, Value value) {
    KnownName known = knownNames.get(name);
    if ((known == null || known.mayBeSecret)
        // Go and .NET keep each header's value in a list.
        && (value instanceof Items items ? items.get(0) : value) instanceof Text own
        && LikelySecrets.startsOne(name, own.value(), 0)) {
      return true;
    }
    return (known == null ? SecretNames.isSecretPath(name) : known.isSecret)
        && SecretValues.isSecret(value)
        && (value.isContainer() || !SecretNames.isInnocent(name, value.toString()));
  }

  /** A command line or a header may be logged as an array, such as {@code ["--password", "x"]}. */
  private static boolean followsSecretName(Items items, int index, boolean isInList) {
    if (!(items.get(index - 1) instanceof Text previous)) {
      return false;
    }
    Value value = items.get(index);
    return SecretNames.isSecret(previous.value())
        && SecretNames.labelsNextItem(
            previous.value(),
            value instanceof Text word ? word.value() : "",
            items.size() == 2,
            isInList)
        && !(value instanceof Text next && next.value().startsWith("--"))
        && SecretValues.isSecret(value);
  }

  /** Two names may get the same mask, and both fields must stay. */
  private static Fields renamed(Fields fields, Map<String, String> newNames) {
    Fields result = new Fields();
    fields.forEach((name, value) -> result.putAside(newNames.getOrDefault(name, name), value));
    return result;
  }
}
