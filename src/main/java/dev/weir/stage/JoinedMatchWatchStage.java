package dev.weir.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.logformat.JoinedLines;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Script;
import dev.weir.script.syntax.Search;
import dev.weir.text.TextPattern;
import dev.weir.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.PatternSyntaxException;

/**
 * Stands ahead of a search whose matches are counted for a check. Lines that have joined one record
 * count as one, which makes the count too low.
 */
public record JoinedMatchWatchStage(TextPattern pattern) implements EventWatch {
  private static final TroubleKind JOINED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "record")
                  + " had several lines that match the search, which count as one "
                  + t.where()
                  + "; to count each line, give --multiline off",
          TroubleKind.Consequence.SKIPS);

  private static final Set<String> TEXTS = Set.of("message", "line", "meta.message", "meta.line");

  /** The watches for a script's searches of the message or of the whole record. */
  public static List<JoinedMatchWatchStage> before(Script script) {
    List<JoinedMatchWatchStage> watches = new ArrayList<>();
    for (Search search : script.fieldUses(true).searches()) {
      if (TEXTS.contains(FieldUse.spell(search.path()))
          && search.sought() instanceof Search.Regex regex) {
        try {
          watches.add(
              new JoinedMatchWatchStage(
                  TextPattern.asInScripts(regex.source(), regex.ignoresCase())));
        } catch (PatternSyntaxException onlyJavaScriptKnowsIt) {
          // The script still runs it. It only goes unwatched.
        }
      }
    }
    return watches;
  }

  /** A line that takes a shortcut is a record by itself. */
  @Override
  public Shortcut shortcut(StageContext context) {
    return new Shortcut(null, Shortcut.NOTHING);
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble joined = context.reports().of(JOINED);
    return event -> {
      if (event.joinedLines() > 0 && matchingLaterLines(event.line()) > 1) {
        joined.add(event);
      }
    };
  }

  /** Leaves out the first line, since one further line that repeats an error is no second error. */
  private long matchingLaterLines(String record) {
    return JoinedLines.outsideTraces(record).stream()
        .skip(1)
        .map(line -> line.getBytes(UTF_8))
        .filter(line -> pattern.isFoundIn(line, 0, line.length))
        .count();
  }
}
