package dev.weir.stage;

import dev.weir.check.Checks;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Level;
import dev.weir.event.Meta;
import dev.weir.event.NoNumber;
import dev.weir.redact.Sensitive;
import dev.weir.redact.ValueMasker;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Search;
import dev.weir.text.ColourCodes;
import dev.weir.text.TextPattern;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a script that a check depends on. It fails the run if a search never matched,
 * though the text came in another letter case, in a joined line, or in a message that has another
 * field's name.
 */
final class SearchWatchStage implements WatchStage {
  private static final List<String> USUAL_MESSAGE_NAMES = List.of("message", "msg");

  private static final class Watched {
    final Search search;
    final String field;
    final Predicate<String> pattern;

    /** The same in any letter case, unless the case was meant. */
    final Predicate<String> relaxed;

    /** Whether what is sought has the word for a level in it. */
    final boolean spellsLevel;

    boolean hasMatched;
    boolean isMessage;
    @Nullable String inAnotherCase;
    @Nullable String inAnotherField;
    @Nullable String inWholeLine;
    @Nullable String inJoinedLine;
    @Nullable String inListItem;
    @Nullable String behindColour;
    @Nullable String byName;
    @Nullable String withLevel;
    @Nullable String inPodName;

    Watched(Search search) {
      this.search = search;
      this.field = FieldUse.spell(search.path());
      if (search.sought() instanceof Search.Regex regex) {
        this.pattern = matcher(regex.source(), regex.ignoresCase());
        Search.Regex anyCase = regex.inAnyCase();
        this.relaxed = matcher(anyCase.source(), anyCase.ignoresCase());
      } else {
        this.pattern = text -> ValueMasker.holdsAny(List.of(Sensitive.SECRET), new Text(text));
        this.relaxed = text -> false;
      }
      String sought = search.spelling().toUpperCase(Locale.ROOT);
      this.spellsLevel =
          Level.spellings().stream().anyMatch(word -> word.length() > 2 && sought.contains(word));
      this.isMessage = USUAL_MESSAGE_NAMES.contains(field);
    }

    List<Value> valuesIn(Event event) {
      return valuesAt(search.path(), event);
    }

    void noteNearMiss(Event event) {
      List<Value> values = valuesIn(event);
      if (inAnotherCase == null && isFound(relaxed, values)) {
        inAnotherCase = event.place();
      }
      if (byName == null
          && search.sought() instanceof Search.Secret
          && values.stream().anyMatch(this::isSecretUnderItsName)) {
        byName = event.place();
      }
      if (behindColour == null && isFound(this::matchesWithoutColour, values)) {
        behindColour = event.place();
      }
      if (inJoinedLine == null && isFound(this::matchesOneLine, values)) {
        inJoinedLine = event.place();
      }
      if (inPodName == null && field.equals("source") && isFound(this::matchesPodName, values)) {
        inPodName = event.place();
      }
      if (inListItem == null && isFound(this::matchesOneItem, values)) {
        inListItem = event.place();
      }
      if (inWholeLine == null && isNoText(event) && matchesAtAll(Meta.get(event, "line"))) {
        inWholeLine = event.place();
      }
      FieldPath message = event.messageField();
      if (message == null) {
        return;
      }
      isMessage |= message.text().equals(field);
      if (withLevel == null && spellsLevel && (isMessage || field.equals(Meta.MESSAGE))) {
        String whole = LevelAndMessage.of(event);
        withLevel = whole != null && pattern.test(whole) ? event.place() : null;
      }
      if (inAnotherField == null
          && values.stream().allMatch(Value::isAbsent)
          && matchesAtAll(message.in(event.fields()))) {
        inAnotherField = event.place();
      }
    }

    /**
     * {@code ^} and {@code $} stand for the ends of the whole record, however many lines it has.
     */
    boolean matchesOneLine(String text) {
      return text.indexOf('\n') >= 0 && text.lines().anyMatch(pattern);
    }

    /** A proxy lists the status of each upstream that it has tried. */
    boolean matchesOneItem(String text) {
      return Character.isDigit(text.isEmpty() ? ' ' : text.charAt(0))
          && text.contains(" ")
          && NoNumber.LIST.fits(text)
          && Stream.of(text.split(", | : ", -1)).anyMatch(pattern);
    }

    boolean matchesPodName(String source) {
      return source.startsWith("pod/") && pattern.test(source.substring("pod/".length()));
    }

    boolean isSecretUnderItsName(Value value) {
      Fields named = new Fields();
      named.put(field, value);
      return !value.isContainer() && ValueMasker.holdsAny(List.of(Sensitive.SECRET), named);
    }

    boolean matchesWithoutColour(String text) {
      String plain = ColourCodes.without(text);
      return plain.length() < text.length() && pattern.test(plain);
    }

    /** Whether {@code line} is a line's number here, or the message an object. */
    boolean isNoText(Event event) {
      if (field.equals(Meta.MESSAGE)) {
        return USUAL_MESSAGE_NAMES.stream()
            .anyMatch(name -> event.fields().get(name).isContainer());
      }
      return field.equals("line") && event.fields().get(field).isNumber();
    }

    boolean matchesAtAll(Value text) {
      return isFound(pattern.or(relaxed), List.of(text));
    }

    boolean matchesOnlyFirstLine(String text) {
      int end = text.indexOf('\n');
      return end >= 0 && !pattern.test(text) && pattern.test(text.substring(0, end));
    }

    void report(Checks checks) {
      String never = field + " never matched " + search.spelling() + ", but ";
      if (inAnotherCase != null) {
        checks.failUnsound(
            never
                + "the text came in another letter case ("
                + inAnotherCase
                + "); search with a regex and the flag i");
      } else if (byName != null) {
        checks.failUnsound(
            never
                + "its name shows it to hold one ("
                + byName
                + "); has_secret sees no name in a value alone, so give it e");
      } else if (behindColour != null) {
        checks.failUnsound(
            never
                + "the text came with colour codes in it ("
                + behindColour
                + "); turn them off, or search meta.message, which has none in a text log");
      } else if (inJoinedLine != null) {
        checks.failUnsound(
            never
                + "one line of a longer record did ("
                + inJoinedLine
                + "); search with a regex and the flag m, or give --multiline off");
      } else if (inListItem != null) {
        checks.failUnsound(
            never
                + "one number of a list did ("
                + inListItem
                + "); split it, or search with \\b in place of ^ and $");
      } else if (inPodName != null) {
        checks.failUnsound(
            never + "a pod's name did (" + inPodName + "); source is pod/NAME/CONTAINER");
      } else if (inWholeLine != null) {
        checks.failUnsound(
            never
                + "the input text did, where that is no text ("
                + inWholeLine
                + "); search meta.line");
      } else if (isMessage && inAnotherField != null) {
        checks.failUnsound(
            never
                + "a message under another name did ("
                + inAnotherField
                + "); search meta.message");
      } else if (withLevel != null) {
        checks.failUnsound(
            never
                + "did with the word before it, which was read as the level ("
                + withLevel
                + "); search meta.line, or test levels with is_level");
      }
    }
  }

  private final List<Search> searches;

  /** Whether one match is all that the script needs. */
  private final boolean isExpectation;

  /**
   * @param searches those of one script
   */
  SearchWatchStage(List<Search> searches, boolean isExpectation) {
    this.isExpectation = isExpectation;
    this.searches = searches;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    List<Watched> all = new ArrayList<>();
    for (Search search : searches) {
      try {
        all.add(new Watched(search));
      } catch (PatternSyntaxException onlyJavaScriptKnowsIt) {
        // The script still runs it. It only goes unwatched.
      }
    }
    return new Stage(next) {
      private @Nullable String firstCutOff;

      @Override
      public void accept(Event event) {
        if (firstCutOff == null && !isExpectation && event.joinedLines() > 0) {
          firstCutOff = missedForJoinedLines(all, event);
        }
        if (!all.stream().allMatch(watched -> watched.hasMatched)) {
          observe(all, event);
        }
        next.accept(event);
      }

      @Override
      public void end() {
        all.removeIf(watched -> watched.hasMatched);
        if (firstCutOff != null && all.stream().allMatch(watched -> watched.inJoinedLine == null)) {
          context.checks().failUnsound(firstCutOff);
        }
        all.forEach(watched -> watched.report(context.checks()));
        next.end();
      }
    };
  }

  /**
   * A stray line may join any record, and so hide its end from a search that others have met. Gives
   * the message for that, or null.
   */
  private static @Nullable String missedForJoinedLines(List<Watched> all, Event event) {
    return all.stream()
        .filter(watched -> isFound(watched::matchesOnlyFirstLine, watched.valuesIn(event)))
        .findFirst()
        .map(
            watched ->
                "%s did not match %s only because further lines have joined its record (%s); search with a regex and the flag m, or give --multiline off"
                    .formatted(watched.field, watched.search.spelling(), event.place()))
        .orElse(null);
  }

  /** An event that one of the script's searches finds has not slipped past the others. */
  private static void observe(List<Watched> all, Event event) {
    boolean isCaught = false;
    for (Watched watched : all) {
      boolean matches = isFound(watched.pattern, watched.valuesIn(event));
      watched.hasMatched |= matches;
      isCaught |= matches;
    }
    if (!isCaught) {
      all.forEach(watched -> watched.noteNearMiss(event));
    }
  }

  /** What a search of this path reads, which may also be {@code line} or a part of {@code meta}. */
  static List<Value> valuesAt(List<String> path, Event event) {
    if (path.size() == 1 && path.get(0).equals("line") && !event.fields().has("line")) {
      return List.of(Meta.get(event, "line"));
    }
    return path.get(0).equals("meta")
        ? List.of(event.get(new FieldPath(FieldUse.spell(path))))
        : FieldUse.valuesAt(path, event.fields());
  }

  private static Predicate<String> matcher(String regex, boolean ignoresCase) {
    TextPattern pattern = TextPattern.asInScripts(regex, ignoresCase);
    return text -> Boolean.TRUE.equals(pattern.isQuicklyFoundIn(text));
  }

  private static boolean isFound(Predicate<String> pattern, List<Value> values) {
    return values.stream()
        .anyMatch(value -> value instanceof Text text && pattern.test(text.value()));
  }
}
