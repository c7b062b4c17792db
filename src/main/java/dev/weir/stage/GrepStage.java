package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.json.JsonWriter;
import dev.weir.logformat.JournalBytes;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.option.Options;
import dev.weir.script.runtime.LineTest;
import dev.weir.script.syntax.Search.Regex;
import dev.weir.text.ColourCodes;
import dev.weir.text.LiteralSearch;
import dev.weir.text.TextPattern;
import dev.weir.value.LineIndex;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code --grep} and {@code --invert-match}. */
public final class GrepStage implements StageSpec {
  private static final Flag GREP =
      new Flag(
          Flag.Section.STAGES, "-g --grep", "REGEX", "Keep the events whose input text matches.");
  private static final Flag INVERT =
      new Flag(
          Flag.Section.STAGES,
          "-v --invert-match",
          "REGEX",
          "Drop the events whose input text matches.");
  private static final Flag IGNORE_CASE =
      new Flag(
          Flag.Section.STAGES, "-i --ignore-case", "", "Ignore letter case in every -g and -v.");

  static final StageType TYPE =
      new StageType(List.of(GREP, INVERT), List.of(IGNORE_CASE), GrepStage::new);

  private final String source;
  private final TextPattern pattern;
  private final boolean keepsMatches;
  private final FieldTraits watch;

  private GrepStage(Option option, PlanContext plan) {
    keepsMatches = option.flag() == GREP;
    if (!keepsMatches) {
      refuseFileName(option, plan);
    }
    source = option.value();
    pattern = pattern(option, plan.options());
    Regex exact = new Regex(option.value(), plan.options().has(IGNORE_CASE));
    List<StageSpec> watches = new ArrayList<>();
    // A shell variable that is not set leaves such a pattern, alone or after a bar.
    if (source.isEmpty() || source.matches("(?s)\\|.*|.*[^\\\\]\\|")) {
      if (!keepsMatches) {
        throw option.bad("an empty pattern, or a bar at either end of one, would drop every event");
      }
      watches.add(
          WatchStage.atEnd(
              checks ->
                  checks.failUnsound(
                      "-g keeps every event, since its pattern is empty or has a bar at one end")));
    }
    if (keepsMatches && !exact.inAnyCase().equals(exact)) {
      watches.add(new GrepWatchStage(option, pattern));
    }
    if (keepsMatches) {
      watches.addAll(WildcardWatchStage.of("-g never matched " + source, null, exact));
    }
    watch = FieldTraits.watchedBy(watches);
  }

  /** The patterns of the {@code -v} stages among these. */
  public static List<TextPattern> excuses(List<StageSpec> stages) {
    List<TextPattern> patterns = new ArrayList<>();
    for (StageSpec stage : stages) {
      if (stage instanceof GrepStage grep && !grep.keepsMatches) {
        patterns.add(grep.pattern);
      }
    }
    return patterns;
  }

  /** The pattern of this stage if it is a {@code -g}, or else null. */
  public static @Nullable TextPattern soughtBy(StageSpec stage) {
    return stage instanceof GrepStage grep && grep.keepsMatches ? grep.pattern : null;
  }

  /** The patterns of every {@code -g} in a command. */
  public static List<TextPattern> sought(Options options) {
    List<TextPattern> patterns = new ArrayList<>();
    for (Option option : options.all(GREP)) {
      patterns.add(pattern(option, options));
    }
    return patterns;
  }

  private static TextPattern pattern(Option option, Options options) {
    return option.pattern(
        option.value(),
        options.has(IGNORE_CASE) ? TextPattern::byLineIgnoringCase : TextPattern::byLine);
  }

  /** Many programs take -v for "verbose", so the log may have been taken for the pattern. */
  private static void refuseFileName(Option option, PlanContext plan) {
    if (!plan.options().files().isEmpty() || plan.options().partial()) {
      return;
    }
    // Unlike a Path, a File may be made from any text.
    File named = new File(option.value());
    if ((named.isAbsolute() ? named : new File(plan.folder().toFile(), option.value())).isFile()) {
      throw option.bad(
          "this names a file, but -v takes a pattern to drop; to read the file, leave out -v or put a pattern after it;"
              + " to drop this text from standard input, give - as the input");
    }
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.FILTERS).withIf(keepsMatches, Trait.SEARCHES_TEXT).with(watch);
  }

  @Override
  public @Nullable Shortcut shortcut(StageContext context) {
    // Any other pattern may fail the run, which must happen at its event.
    LiteralSearch literal = pattern.literal();
    return literal == null
        ? null
        : new Shortcut(new Search(literal, keepsMatches), Shortcut.NOTHING);
  }

  /** Searches a whole run of lines at a time, and remembers where the next match is. */
  private static final class Search implements LineTest {
    private final LiteralSearch literal;
    private final boolean keepsMatches;

    /** No match starts between the last line that was tested and this place. */
    private int next = -1;

    Search(LiteralSearch literal, boolean keepsMatches) {
      this.literal = literal;
      this.keepsMatches = keepsMatches;
    }

    @Override
    public Answer test(LineRun run, int line) {
      LineIndex lines = run.lines();
      if (next < lines.start(line)) {
        int end = lines.end(run.to() - 1);
        int found = literal.indexIn(lines.bytes(), lines.start(line), end);
        next = found < 0 ? end + 1 : found;
      }
      boolean matches = next + literal.length() <= lines.end(line);
      return Answer.of(matches == keepsMatches);
    }
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        keepIf(keeps(event), event);
      }
    };
  }

  boolean keeps(Event event) {
    return matches(pattern, event) == keepsMatches;
  }

  @Nullable Negations negations() {
    return keepsMatches ? Negations.of(source, List.of()) : null;
  }

  /** People search for what they see, which colour codes may stand in the middle of. */
  static boolean matches(TextPattern pattern, Event event) {
    // A row has no input text, so its JSON is searched.
    byte[] text =
        event.row() == null
            ? JournalBytes.withMessageAsText(event.text())
            : JsonWriter.toJson(event.fields()).getBytes(UTF_8);
    if (pattern.isFoundIn(text, 0, text.length)) {
      return true;
    }
    byte[] plain = ColourCodes.without(text);
    return plain.length < text.length && pattern.isFoundIn(plain, 0, plain.length);
  }
}
