package dev.weir.logformat.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.event.Roles;
import dev.weir.value.Fields;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A format that is given as data. docs/definitions.md describes its keys. Any thread may use it.
 */
public final class Definition {
  /** What a line is to its format. */
  public enum Part {
    RECORD,
    HEADER,
    TYPES,
    COMMENT
  }

  /** Which lines that fit no pattern go on with the record above. */
  public enum Continuation {
    NONE,
    INDENTED,
    TRACES
  }

  /** A line that a definition has recognised. */
  public record Match(Definition definition, Part part, Fields fields, @Nullable String lastField) {
    /** Whether the line is a record that holds its own message, if it has one. */
    public boolean standsAlone() {
      return part == Part.RECORD && (!definition.hasFurtherLines() || fields.has("message"));
    }
  }

  /** One way in which a line may be recognised. */
  public static final class Candidate {
    private final Definition definition;
    private final Part part;
    private final LinePattern pattern;

    private Candidate(Definition definition, Part part, LinePattern pattern) {
      this.definition = definition;
      this.part = part;
      this.pattern = pattern;
    }

    LinePattern pattern() {
      return pattern;
    }

    public boolean mightStartWith(int first) {
      return pattern.mightStartWith(first);
    }

    public @Nullable Match match(byte[] text, int from) {
      boolean mightFit = pattern.mightFit(text, from) && definition.hasWhatItNeeds(text, from);
      Fields fields = mightFit ? pattern.match(text, from) : null;
      if (fields == null) {
        return null;
      }
      if (part == Part.RECORD && !definition.derivations.addTo(fields)) {
        return null;
      }
      String last = fields.has(Draft.NAME) ? Draft.rename(fields) : pattern.lastField();
      return new Match(definition, part, fields, last);
    }
  }

  /** The text of {@code needs} is looked for only this far into a line. */
  private static final int LONGEST_OPENING = 300;

  final Settings settings;
  final ValueSyntax syntax;
  final Derivations derivations;
  final List<LinePattern> further;
  private final List<Candidate> candidates = new ArrayList<>();
  private final List<Candidate> loose = new ArrayList<>();
  private final @Nullable Literal needed;
  private final Continuation continuation;
  private final boolean needsConfirming;
  private final String status;

  /** Throws a UsageError, with the place, if the settings are wrong. */
  Definition(Settings settings) {
    this.settings = settings;
    syntax =
        new ValueSyntax(
            settings.list("absent"),
            settings.text("escapes", ""),
            settings.text("duration_unit", "").equals("s-if-decimal"));
    derivations = new Derivations(settings, syntax);
    further = settings.patterns("further", syntax);
    add("patterns", Part.RECORD, candidates);
    add("header", Part.HEADER, candidates);
    add("types_header", Part.TYPES, candidates);
    add("comments", Part.COMMENT, candidates);
    add("loose", Part.RECORD, loose);
    String needs = settings.text("needs", "");
    needed = needs.isEmpty() ? null : new Literal(needs.getBytes(UTF_8));
    continuation =
        switch (settings.choice("framing", "lines", "indented", "traces")) {
          case "lines" -> Continuation.NONE;
          case "indented" -> Continuation.INDENTED;
          default -> Continuation.TRACES;
        };
    needsConfirming = settings.choice("confirm", "false", "true").equals("true");
    status = settings.text("status", "");
  }

  /**
   * The format of one pattern.
   *
   * @param place where it was written, for a message
   */
  public static Definition ofPattern(String name, String pattern, String place) {
    Settings settings = new Settings(name, key -> place).add("patterns", pattern);
    Definition definition = new Definition(settings);
    if (definition.candidates.get(0).pattern.captures().stream()
        .noneMatch(field -> field.isNamed() || field.type.holdsPairs())) {
      throw settings.wrong("patterns", "the pattern needs a field, as in <ip> [<ts>] <message>");
    }
    return definition;
  }

  private void add(String key, Part part, List<Candidate> list) {
    for (LinePattern pattern : settings.patterns(key, syntax)) {
      list.add(new Candidate(this, part, pattern));
    }
  }

  public String name() {
    return settings.name;
  }

  public String about() {
    return settings.text("about", "");
  }

  public List<String> samples() {
    return settings.list("samples");
  }

  /** Builds the roles anew, so keep the result. */
  public Roles newRoles() {
    return DefinedRoles.of(settings);
  }

  /** The level of a record whose fields give none. A request with no status got no response. */
  public @Nullable Level usualLevel(Fields fields) {
    if (status.isEmpty()) {
      return null;
    }
    return fields.shape().has(status) && fields.has("method") ? Level.WARN : Level.INFO;
  }

  public Continuation continuation() {
    return continuation;
  }

  /** Whether a record has several lines with fields, or its message starts on a later line. */
  public boolean hasFurtherLines() {
    return !further.isEmpty() || continuation == Continuation.INDENTED;
  }

  /** Whether a first line could be any program's, until a further line has fitted too. */
  public boolean needsConfirming() {
    return needsConfirming;
  }

  public boolean hasHeader() {
    return !settings.list("header").isEmpty();
  }

  /** The patterns that are sure enough to be tried on any line. */
  public List<Candidate> candidates() {
    return candidates;
  }

  /** The patterns that count only in a file that is known to have this format. */
  public List<Candidate> looseCandidates() {
    return loose;
  }

  /** The first of the candidates that fits the line, or null. */
  public static @Nullable Match firstMatch(List<Candidate> candidates, byte[] text, int from) {
    for (int i = 0; i < candidates.size(); i++) {
      Match match = candidates.get(i).match(text, from);
      if (match != null) {
        return match;
      }
    }
    return null;
  }

  private boolean hasWhatItNeeds(byte[] text, int from) {
    int limit = Math.min(text.length, from + LONGEST_OPENING);
    return needed == null || needed.find(text, from, limit) < limit;
  }
}
