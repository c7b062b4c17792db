package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.LineRun;
import dev.weir.json.JsonWriter;
import dev.weir.option.Flag;
import dev.weir.option.Option;
import dev.weir.script.runtime.LineTest;
import dev.weir.text.Bytes;
import dev.weir.text.TextPattern;
import dev.weir.value.LineIndex;
import org.jspecify.annotations.Nullable;

/** {@code --grep}. */
final class GrepStage implements StageSpec {
  static final StageType TYPE =
      new StageType(
          new Flag(
              Flag.Section.STAGES,
              "-g --grep",
              "REGEX",
              "Keep the events whose input text matches."),
          GrepStage::new);

  private final TextPattern pattern;

  private GrepStage(Option option, PlanContext plan) {
    pattern = option.pattern(option.value(), TextPattern::byLine);
  }

  @Override
  public Traits traits() {
    return Traits.of(Trait.FILTERS);
  }

  @Override
  public @Nullable Shortcut shortcut(StageContext context) {
    // Any other pattern may fail the run, which must happen at its event.
    byte[] literal = pattern.literalBytes();
    return literal == null ? null : new Shortcut(new Search(literal), Shortcut.NOTHING);
  }

  /** Searches a whole run of lines at a time, and remembers where the next match is. */
  private static final class Search implements LineTest {
    private final byte[] literal;

    /** No match starts between the last line that was tested and this place. */
    private int next = -1;

    Search(byte[] literal) {
      this.literal = literal;
    }

    @Override
    public Answer test(LineRun run, int line) {
      LineIndex lines = run.lines();
      if (next < lines.start(line)) {
        int end = lines.end(run.to() - 1);
        int found = Bytes.indexOf(lines.bytes(), lines.start(line), end, literal);
        next = found < 0 ? end + 1 : found;
      }
      return Answer.of(next + literal.length <= lines.end(line));
    }
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        // A row has no input text, so its JSON is searched.
        byte[] text =
            event.row() == null ? event.text() : JsonWriter.toJson(event.fields()).getBytes(UTF_8);
        keepIf(pattern.isFoundIn(text, 0, text.length), event);
      }
    };
  }
}
