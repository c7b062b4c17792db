package dev.weir.redact;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Shape;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Notices where {@code -K}, or a script that hides a field, leaves something that it may mean. */
public final class KeyWatch {
  /** Spellings are compared in this many lines of a file, and in as many shapes. */
  private static final int MOST_COMPARED = 500;

  /** A name that is hidden. Any thread may use it. */
  private static final class Watched {
    final KeyPattern pattern;

    /** The names by which a script reaches it; none for {@code -K}. */
    final List<String> scriptPath;

    final KeyPattern atAnyDepth;

    /** Text that a line must have for {@link #atAnyDepth} to match. */
    final byte[] clue;

    final boolean isByScript;
    final boolean isSensitive;

    /** Whether {@link Leftovers} hides what stands under the name in text. */
    final boolean isFollowedIntoText;

    /** Whether it is a name such as {@code id}, which is reported only if it removed nothing. */
    final boolean isTechnical;

    Watched(KeyPattern pattern, List<String> scriptPath) {
      this.pattern = pattern;
      this.scriptPath = scriptPath;
      this.isByScript = !scriptPath.isEmpty();
      this.isSensitive = isByScript || SensitiveNames.includes(pattern.toString());
      this.isFollowedIntoText =
          !isByScript && isSensitive && RemovedName.of(pattern.lastSegment()) != null;
      this.isTechnical =
          !isByScript
              && (pattern.toString().equals("id")
                  || SensitiveNames.namesSystem(pattern.toString()));
      this.atAnyDepth = new KeyPattern(KeyPattern.ANY_DEPTH + "." + pattern);
      this.clue =
          pattern
              .toString()
              .replaceAll("\\.\\d+$|\\*+$", "")
              .replaceAll(".*[.*]", "")
              .getBytes(UTF_8);
    }
  }

  /** What a removal has left. */
  private enum Remains {
    /** The field into which a format has read the column of that name. */
    RENAMED,
    COPY_OF_VALUE,
    NAME_IN_TEXT,
    FORWARDED_ADDRESS,
    KIND_IN_TEXT,
    DEEPER,

    OTHER_CASE,
    CLOSE_SPELLING,
    /** A name that ends in the removed one. */
    LONGER_NAME
  }

  /** The first of each kind that has been seen for one name. */
  private static final class Seen {
    final Watched name;
    final Map<Remains, String> found = new EnumMap<>(Remains.class);
    boolean hasRemoved;

    Seen(Watched name) {
      this.name = name;
      this.hasRemoved = name.isByScript;
    }

    void look(Remains kind, Supplier<@Nullable String> search) {
      found.computeIfAbsent(kind, absent -> search.get());
    }
  }

  private final List<Seen> watched = new ArrayList<>();
  private final Set<Shape> shapesCompared = new HashSet<>();
  private final TextRemains remains;
  private final boolean searchesText;
  private final BinaryOperator<String> fieldOfColumn;
  private long records;

  /** The report of the first field in which a removed value was hidden. */
  private @Nullable String firstHidden;

  /** The first field that stays though it has a value which was removed from another event. */
  private @Nullable String firstKept;

  /**
   * @param masker that of {@code --redact}, which acts on what is left
   * @param searchesText false if the user has said that copies may stay
   * @param fieldOfColumn takes a format's name and a column's, and gives the field's
   */
  public KeyWatch(
      List<KeyPattern> excluded,
      List<List<String>> hiddenByScripts,
      TextMasker masker,
      boolean searchesText,
      BinaryOperator<String> fieldOfColumn) {
    this(new TextRemains(masker), searchesText, fieldOfColumn);
    for (KeyPattern pattern : excluded) {
      // A name in another tool's spelling is watched by its meaning, which is among these too.
      if (KeySpellings.meaningsOf(pattern.toString()).contains(pattern.toString())) {
        watched.add(new Seen(new Watched(pattern, List.of())));
      }
    }
    for (List<String> path : hiddenByScripts) {
      watched.add(new Seen(new Watched(new KeyPattern(String.join(".", path)), path)));
    }
  }

  private KeyWatch(
      TextRemains remains, boolean searchesText, BinaryOperator<String> fieldOfColumn) {
    this.fieldOfColumn = fieldOfColumn;
    this.searchesText = searchesText;
    this.remains = remains;
  }

  public static KeyWatch none() {
    return new KeyWatch(List.of(), List.of(), TextMasker.NONE, false, (format, column) -> column);
  }

  public boolean isActive() {
    return !watched.isEmpty();
  }

  /** A watch for one block, on any thread. */
  public KeyWatch fork() {
    KeyWatch fork = new KeyWatch(remains, searchesText, fieldOfColumn);
    for (Seen seen : watched) {
      fork.watched.add(new Seen(seen.name));
    }
    return fork;
  }

  /** Takes in what a fork saw. */
  public void merge(KeyWatch fork) {
    firstHidden = firstHidden == null ? fork.firstHidden : firstHidden;
    for (int i = 0; i < watched.size(); i++) {
      watched.get(i).hasRemoved |= fork.watched.get(i).hasRemoved;
      fork.watched.get(i).found.forEach(watched.get(i).found::putIfAbsent);
    }
  }

  public void noteHidden(Event record, String field) {
    if (firstHidden == null) {
      firstHidden = Leftovers.describe(field, "(first: " + record.place() + ")");
    }
  }

  public void noteKept(Event record, String field) {
    firstKept = firstKept == null ? placed(field, record) : firstKept;
  }

  /**
   * Looks at a record on its way out.
   *
   * @param written what is left of the record after {@code -k} and {@code -K}
   */
  public void observe(Event record, Event written) {
    if (watched.isEmpty()) {
      return;
    }
    boolean compares =
        (record.lineNumber() <= MOST_COMPARED && records++ < MOST_COMPARED)
            || (shapesCompared.size() < MOST_COMPARED
                && shapesCompared.add(record.fields().shape()));
    for (Seen seen : watched) {
      observe(seen, record, written.fields(), compares);
    }
  }

  private void observe(Seen seen, Event record, Fields written, boolean compares) {
    Watched name = seen.name;
    if (name.isTechnical && seen.hasRemoved) {
      return;
    }
    Fields fields = record.fields();
    // A field that a script has overwritten is written, but hides what it held.
    Fields rest = name.isByScript ? (Fields) without(name.scriptPath, written) : written;
    boolean removes = !name.isByScript && name.pattern.firstMatchIn(fields) != null;
    seen.hasRemoved |= removes;
    Fields before = name.isByScript ? original(name.scriptPath.get(0), fields) : fields;
    boolean wasRead =
        name.isByScript ? name.pattern.firstMatchIn(before) != null : removes && record.isAsRead();
    // The searches decode every value, so most lines are ruled out by their text. In JSON and
    // logfmt, the hidden field itself accounts for one mention of its name.
    boolean spellsName = record.form() == Form.JSON_LINE || "logfmt".equals(record.format());
    boolean isNamedAgain =
        compares || contains(record.text(), name.clue, wasRead && spellsName ? 2 : 1);
    if (isNamedAgain) {
      // -k gives a nested field or its parent a flat name, which the script could not have met.
      boolean isFlattened =
          name.isByScript
              && rest.names().stream()
                  .anyMatch(
                      flat -> (name.pattern + ".").startsWith(flat + ".") && !fields.has(flat));
      seen.look(Remains.DEEPER, () -> isFlattened ? null : name.atAnyDepth.firstMatchIn(rest));
      if (searchesText
          && name.clue.length > 0
          && !name.isFollowedIntoText
          && (name.isSensitive || !removes)) {
        String word = new String(name.clue, UTF_8);
        seen.look(
            Remains.NAME_IN_TEXT,
            () -> placed(remains.holderOfPair(word, rest, newValues(name, fields)), record));
      }
    }

    if (searchesText && (removes || name.isByScript) && record.row() == null) {
      seen.look(
          Remains.COPY_OF_VALUE,
          () ->
              placed(
                  remains.holderOfCopy(name.pattern, before, record, rest, isNamedAgain), record));
    }
    String format = record.format();
    if (compares && !removes && format != null) {
      String field = fieldOfColumn.apply(format, name.pattern.toString());
      seen.look(Remains.RENAMED, () -> rest.has(field) && !isWatched(field) ? field : null);
    }
    if (name.pattern.toString().equals("ip")) {
      seen.look(Remains.FORWARDED_ADDRESS, () -> placed(remains.holderOfForwarded(rest), record));
    }
    if (compares && searchesText && !removes && !name.isByScript) {
      seen.look(
          Remains.KIND_IN_TEXT,
          () -> placed(remains.holderOfKind(name.pattern.toString(), rest), record));
    }
    String close =
        compares
            ? CloseNames.respell(
                name.pattern.segments(), removes || name.isByScript ? rest : fields)
            : null;
    if (compares
        && record.row() == null
        && !name.isTechnical
        && !name.pattern.toString().contains("*")) {
      String synonym =
          removes || name.isByScript ? null : CloseNames.synonymOf(name.pattern.toString(), rest);
      String longer =
          synonym == null ? CloseNames.endingIn(name.pattern.toString(), rest) : synonym;
      seen.look(
          Remains.LONGER_NAME,
          () ->
              longer == null || isWatched(longer) || !SecretValues.isSecret(rest.get(longer))
                  ? null
                  : longer);
    }
    if (close != null && !isWatched(close)) {
      String found = close;
      boolean isOtherCase = name.pattern.toString().equalsIgnoreCase(close);
      // In a row, "users" from users=distinct(user) is no misspelling of "user".
      if (isOtherCase || record.row() == null) {
        seen.look(isOtherCase ? Remains.OTHER_CASE : Remains.CLOSE_SPELLING, () -> found);
      }
    }
  }

  private boolean isWatched(String name) {
    return watched.stream().anyMatch(seen -> seen.name.pattern.toString().equals(name));
  }

  private static List<String> newValues(Watched name, Fields fields) {
    List<String> values = new ArrayList<>();
    if (name.isByScript) {
      name.pattern.forEachMatch(fields, (field, value) -> values.add(value.toString()));
    }
    values.removeIf(String::isEmpty);
    return values;
  }

  private static Fields original(String name, Fields edited) {
    Fields one = new Fields();
    one.put(name, edited.original(name));
    return one;
  }

  /** Unlike a pattern, a script's path does not reach a flat name such as {@code user.email}. */
  private static Value without(List<String> path, Value value) {
    if (path.isEmpty()) {
      return MISSING;
    }
    if (value instanceof Items items) {
      List<Value> rest = new ArrayList<>();
      items.forEach(item -> rest.add(without(path, item)));
      return new Items(rest);
    }
    if (!(value instanceof Fields fields) || !fields.has(path.get(0))) {
      return value;
    }
    Fields rest = fields.shallowCopy();
    rest.put(path.get(0), without(path.subList(1, path.size()), fields.get(path.get(0))));
    return rest;
  }

  private static @Nullable String placed(@Nullable String holder, Event record) {
    // A row's place quotes its keys, which are the very text in question.
    return holder == null
        ? null
        : holder + " (" + (record.row() == null ? record.place() : "in the rows") + ")";
  }

  /**
   * A message for each name that seems to have missed its field.
   *
   * @param toldOfCopies whether an earlier stage has already reported that it hid copies
   */
  public List<String> findings(boolean toldOfCopies, Leftovers leftovers) {
    List<String> findings = new ArrayList<>();
    if (firstHidden != null && !toldOfCopies) {
      findings.add(firstHidden);
    }
    int general = findings.size();
    for (Seen seen : watched) {
      seen.hasRemoved |= leftovers.matches().hasMatched(seen.name.pattern);
      addFindings(seen, leftovers, findings);
    }
    if (firstKept != null && !namesField(findings.subList(general, findings.size()), firstKept)) {
      findings.add("a removed value is also in the field " + firstKept + "; remove that too");
    }
    return findings;
  }

  /**
   * @param placed a field's path and its place
   */
  private static boolean namesField(List<String> findings, String placed) {
    String path = placed.split(" ", 2)[0];
    return findings.stream().anyMatch(finding -> finding.contains(" " + path + " "));
  }

  private static void addFindings(Seen seen, Leftovers leftovers, List<String> findings) {
    Watched name = seen.name;
    if (name.isTechnical && seen.hasRemoved) {
      return;
    }
    String elsewhere = leftovers.isActive() ? leftovers.matches().elsewhere(name.pattern) : null;
    boolean mayBecomePrivate = leftovers.isActive() && !leftovers.isForPrivacy();
    Map<Remains, String> found = seen.found;
    String actor = name.isByScript ? "hiding e." + name.pattern : "-K " + name.pattern;
    if (found.containsKey(Remains.RENAMED)) {
      findings.add(
          "%s removed nothing, since weir reads that column into the field %s; name that"
              .formatted(actor, found.get(Remains.RENAMED)));
      return;
    }
    String advice =
        "; remove that field too, or mask the value with --redact (email, ip, card, secret or regex:PATTERN)";
    String privacyAdvice =
        mayBecomePrivate && SensitiveNames.mayHoldIdentifier(name.pattern.toString())
            ? "; -K alone may just be tidying up, so if the value is private, add --redact secret to have its copies hidden"
            : advice;
    if (found.containsKey(Remains.COPY_OF_VALUE)) {
      String value =
          name.isByScript
              ? "the old value of e." + name.pattern + " is"
              : actor + " removed a value that is";
      findings.add(
          value
              + " also in the field "
              + found.get(Remains.COPY_OF_VALUE)
              + (name.isSensitive ? advice : privacyAdvice));
    } else if (found.containsKey(Remains.NAME_IN_TEXT)) {
      String holder = found.get(Remains.NAME_IN_TEXT);
      boolean mayBeDocker = holder.startsWith("log (");
      String reason =
          name.pattern.toString().equals("name")
              ? " unless the value has several capitalised words; to remove any, --parse that field first"
              : ", as that name is not known to be sensitive" + privacyAdvice;
      findings.add(
          actor
              + " does not reach into the text of "
              + holder
              + (mayBeDocker
                  ? "; for Docker's files, give -f docker"
                  : name.isByScript ? advice : reason)
              + (name.isByScript && RemovedName.of(name.pattern.lastSegment()) != null
                  ? ", or give -K " + name.pattern + ", which does"
                  : ""));
    }
    if (found.containsKey(Remains.FORWARDED_ADDRESS)) {
      findings.add(
          actor + " leaves another address in " + found.get(Remains.FORWARDED_ADDRESS) + advice);
    }
    String close = found.getOrDefault(Remains.OTHER_CASE, found.get(Remains.CLOSE_SPELLING));
    String longer =
        name.isSensitive || leftovers.isForPrivacy() ? found.get(Remains.LONGER_NAME) : null;
    close = close == null ? longer : close;
    if (name.isByScript && name.pattern.toString().equals(found.get(Remains.DEEPER))) {
      findings.add(
          (name.scriptPath.size() > 1
                  ? "hiding e.%1$s does not reach the flat name %1$s, which is still there; use e[\"%1$s\"] too"
                  : "hiding e[\"%1$s\"] does not reach into objects, and %1$s is still there; use e.%1$s too")
              .formatted(name.pattern));
    } else if (("_" + name.pattern).equals(found.get(Remains.DEEPER))) {
      findings.add(
          "%1$s left _%2$s, as weir calls a second field of that name; hide that too"
              .formatted(actor, name.pattern));
    } else if (found.containsKey(Remains.DEEPER)) {
      findings.add(
          actor
              + (seen.hasRemoved ? " does not reach deeper, and " : " removed nothing, and ")
              + found.get(Remains.DEEPER)
              + " is still there; name that, or write "
              + (name.isByScript ? "-K '" : "'")
              + name.atAnyDepth
              + "' for any depth");
    } else if (!seen.hasRemoved && elsewhere != null && close == null) {
      findings.add(
          "%s removed nothing, so %s or its copies stay; name that, or write '**.%s' for any depth"
              .formatted(actor, elsewhere, name.pattern.lastSegment()));
    } else if (seen.hasRemoved && found.containsKey(Remains.OTHER_CASE)) {
      findings.add(actor + " left " + close + ", whose letter case differs; name that too");
    } else if (close != null && !seen.hasRemoved) {
      findings.add(actor + " removed nothing; did you mean \"" + close + "\"?");
    } else if (longer != null && SensitiveNames.includes(longer) && !name.isByScript) {
      findings.add(actor + " left " + longer + ", a longer name; if it is private too, name it");
    } else if (!seen.hasRemoved
        && name.pattern.toString().matches(".*(?:[ ?^$+\\\\\\[]|\\w\\.\\*$).*")) {
      findings.add(
          actor
              + " removed nothing; commas part the names, dots lead into objects, and only * stands for any text");
    } else if (found.containsKey(Remains.KIND_IN_TEXT)) {
      findings.add(
          "%1$s goes by the names of fields, and %2$s still has a value of that kind; remove that field too, or give --redact %3$s"
              .formatted(actor, found.get(Remains.KIND_IN_TEXT), name.pattern));
    }
  }

  private static boolean contains(byte[] text, byte[] clue, int times) {
    int at = -1;
    for (int found = 0; found < times && clue.length > 0; found++) {
      at = Bytes.indexOf(text, at + 1, text.length, clue);
      if (at < 0) {
        return false;
      }
    }
    return true;
  }
}
