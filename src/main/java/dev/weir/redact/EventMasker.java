package dev.weir.redact;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.event.Origin;
import dev.weir.event.Row;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Masks records on their way out. It must be given them in order, on one thread. */
public final class EventMasker {
  private final TextMasker usual;
  private final ValueMasker usualValues;
  private final ValueMasker uncutValues;
  private final boolean keepsText;
  private final RowContents rows;
  private final Map<Origin, KeyLines> privateKeys = new HashMap<>();

  /** The patterns that have masked no value so far, and those of them that matched a line. */
  private final List<TextMasker> idle;

  private final Set<TextMasker> matchedLine = new HashSet<>();

  /** How often each piece of text was masked in the fields of the current record. */
  private final Map<String, Integer> maskedInFields = new HashMap<>();

  private final SecretCopies copies = new SecretCopies();

  /** Serves only to find an event's secrets, for {@link #copies}. */
  private final ValueMasker secretValues = ValueMasker.ofNamedSecrets(copies::note);

  /**
   * @param keepsText whether the output is the events' text, as under {@code -F raw}
   */
  public EventMasker(TextMasker masker, boolean keepsText, RowContents rows) {
    this.usual = masker;
    this.usualValues = new ValueMasker(masker, this::noteForCopies);
    this.uncutValues = new ValueMasker(masker, ValueMasker.Scope.BEFORE_CUTTING, this::noteMasked);
    this.idle = new ArrayList<>(masker.regexes());
    this.keepsText = keepsText;
    this.rows = rows;
  }

  public boolean masksSecrets() {
    return usual.masksSecrets();
  }

  /** Gives the very same event if there is nothing to mask. */
  public Event mask(Event event) {
    return mask(event, false, null, List.of());
  }

  /**
   * As {@link #mask(Event)}.
   *
   * @param isCut whether it is what is left of an event that {@link #maskBeforeCutting} has seen
   * @param alone what {@link #maskAlone} has made of it, if that is known
   * @param others the secrets of other events that it may repeat
   */
  @SuppressWarnings("ReferenceEquality") // Another masker means that the event is part of a key.
  public Event mask(Event event, boolean isCut, @Nullable Event alone, List<String> others) {
    TextMasker masker = withPrivateKey(event);
    return alone != null && masker == usual && idle.isEmpty() && others.isEmpty()
        ? alone
        : maskWith(masker, event, isCut, others);
  }

  /** Masks an event with no regard to those before it, so the events may come in any order. */
  public Event maskAlone(Event event, boolean isCut) {
    return maskWith(usual, event, isCut, List.of());
  }

  /** The secrets that it found in the event which it masked last. */
  List<String> latestSecrets() {
    return copies.secrets();
  }

  /** A script may have removed the only field that named a secret, and left a copy. */
  private void noteLostSecrets(Event event) {
    if (usual.masksSecrets() && !event.isAsRead()) {
      event.lostFields().forEach(lost -> secretValues.mask(lost, false));
    }
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  private Event maskWith(TextMasker masker, Event event, boolean isCut, List<String> others) {
    if (!usual.isActive()) {
      return event;
    }
    copies.startWith(others);
    if (!isCut) {
      noteLostSecrets(event);
    }
    maskedInFields.clear();
    ValueMasker values =
        masker == usual ? usualValues : new ValueMasker(masker, this::noteForCopies);
    Fields fields = values.mask(withoutCopiedSecrets(event), name -> isComputed(event, name));
    fields = copies.maskIn(fields, event);
    for (TextMasker regex : idle) {
      boolean isWhole = !keepsText && event.isAsRead();
      if (isWhole && !matchedLine.contains(regex) && !regex.hitsIn(event.line()).isEmpty()) {
        matchedLine.add(regex);
      }
    }
    // The text also has the values that a repeated name hides from the fields.
    if (fields.hidesValues()) {
      return event.with(fields);
    }
    if (keepsText && event.isAsRead() && event.form() != Form.JSON_LINE) {
      return maskText(event, fields, masker);
    }
    return fields == event.fields() ? event : event.with(event.text(), event.form(), fields);
  }

  /**
   * Masks the values that only the fields around them show to be sensitive, as {@code -k} and
   * {@code -K} may cut those away.
   */
  public Event maskBeforeCutting(Event event) {
    return usual.isActive() ? maskByNeighbours(maskCopies(event, List.of())) : event;
  }

  /**
   * Masks the fields that repeat a secret without its name, and no others.
   *
   * @param others the secrets of other events that it may repeat
   */
  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  public Event maskCopies(Event event, List<String> others) {
    if (!usual.masksSecrets()) {
      return event;
    }
    copies.startWith(others);
    Fields masked = secretValues.mask(event.fields(), name -> isComputed(event, name));
    noteLostSecrets(event);
    Fields hidden = copies.maskIn(masked, event);
    if (hidden == masked) {
      return event;
    }
    Fields fields = event.fields().shallowCopy();
    for (String name : fields.names()) {
      if (hidden.get(name) != masked.get(name)) {
        fields.put(name, hidden.get(name));
      }
    }
    return event.with(fields);
  }

  @SuppressWarnings("ReferenceEquality") // The very same object means that nothing was masked.
  private Event maskByNeighbours(Event event) {
    Fields fields = uncutValues.mask(withoutCopiedSecrets(event), name -> isComputed(event, name));
    return fields == event.fields() ? event : event.with(fields);
  }

  /** Masks what only the fields beside a value, or the lines before it, show to be a secret. */
  @SuppressWarnings("ReferenceEquality") // Another masker means that the event is part of a key.
  public Event maskInContext(Event event) {
    TextMasker masker = withPrivateKey(event);
    if (masker == usual) {
      return maskByNeighbours(event);
    }
    Fields fields = new ValueMasker(masker, this::noteMasked).mask(event.fields(), name -> false);
    return event.with(masker.mask(event.line()).getBytes(UTF_8), event.form(), fields);
  }

  /** Masks an object or array that a script prints, while its fields still say what is secret. */
  public Value maskPrinted(Value value) {
    if (!usual.isActive() || !value.isContainer()) {
      return value;
    }
    copies.clear();
    return copies.maskIn(usualValues.mask(value, false));
  }

  /** A message if a pattern seems to have missed its values. */
  public List<String> findings() {
    // The pattern may spell out a secret, so it is not quoted.
    if (idle.stream().anyMatch(matchedLine::contains)) {
      return List.of(
          "a regex of --redact matched a line but none of its values, and so masked nothing; match within one field, or give -F raw");
    }
    return idle.stream().anyMatch(regex -> regex.kinds().get(0).mayBeForeign)
        ? List.of(
            "a regex of --redact masked nothing; it is read as in JavaScript, where \\( \\| and \\+ are plain signs, as are slashes or quotes around it")
        : List.of();
  }

  private Fields withoutCopiedSecrets(Event event) {
    Row row = event.row();
    if (row == null || rows.secret().isEmpty() || !usual.masksSecrets()) {
      return event.fields();
    }
    Fields fields = event.fields().shallowCopy();
    event
        .fields()
        .forEach(
            (name, value) -> {
              if (rows.isSecret(row, name, value) && SecretValues.isSecret(value)) {
                fields.put(name, new Text(Sensitive.SECRET.mask));
              }
            });
    return fields;
  }

  private boolean isComputed(Event event, String name) {
    return event.row() != null && rows.isComputed(event.row(), name);
  }

  /**
   * Masks the totals of {@code track_*}, but not the numbers of those that are computed.
   *
   * @param others the secrets of the events that they may repeat
   */
  public Fields maskMetrics(Fields metrics, Predicate<String> isComputed, List<String> others) {
    copies.startWith(others);
    return usual.isActive()
        ? (Fields) copies.maskIn(usualValues.mask(metrics, isComputed))
        : metrics;
  }

  /**
   * The text is written only if masking it took out each value that was masked in the fields. It
   * does not where only a header names the value, or where escapes spell it in another way.
   */
  private Event maskText(Event event, Fields maskedFields, TextMasker masker) {
    String before = event.line();
    Set<String> maskedInText = new HashSet<>();
    String withCopies =
        masker.mask(
            before,
            (value, kind) -> {
              maskedInText.add(value);
              maskedInFields.computeIfPresent(
                  value, (same, times) -> times == 1 ? null : times - 1);
            });
    String after = copies.maskIn(new Text(withCopies)).toString();
    // A format may give one piece of the text to two fields. Only quoting could hide a second copy.
    maskedInFields
        .keySet()
        .removeIf(
            value ->
                maskedInText.contains(value)
                    && !after.contains(value)
                    && value
                        .chars()
                        .noneMatch(c -> c < ' ' || c > '~' || Chars.isOneOf(c, "\"\\")));
    // JSON must stay JSON, which a bare mask in place of a number is not.
    boolean spoilsJson =
        event.form() == Form.PARSED && before.startsWith("{") && !after.equals(before);
    if (!maskedInFields.isEmpty() || spoilsJson) {
      return event.with(maskedFields);
    }
    return after.equals(before)
        ? event
        : event.with(after.getBytes(UTF_8), event.form(), event.fields());
  }

  /** Whoever masks through this must first clear {@link #copies}, which would otherwise grow. */
  private void noteForCopies(String value, Sensitive kind) {
    copies.note(value, kind);
    noteMasked(value, kind);
  }

  private void noteMasked(String value, Sensitive kind) {
    idle.removeIf(regex -> regex.kinds().contains(kind));
    if (keepsText) {
      maskedInFields.merge(value, 1, Integer::sum);
    }
  }

  private TextMasker withPrivateKey(Event event) {
    if (!usual.masksSecrets()) {
      return usual;
    }
    return privateKeys
        .computeIfAbsent(event.origin(), origin -> new KeyLines())
        .maskerFor(event, usual);
  }
}
