package dev.weir.stage;

import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.Form;
import dev.weir.event.Origin;
import dev.weir.redact.KeyLines;
import dev.weir.script.syntax.Script;
import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Stands ahead of a {@code has_secret} that a check depends on. That sees one event at a time, so a
 * line counts as skipped if only the lines before it show it to hold a secret, as in YAML.
 */
public record SplitSecretWatchStage(Script script) implements WatchStage {
  private static final TroubleKind NAMED_ABOVE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " had a secret whose name is on a line above, which has_secret does not see "
                  + t.where()
                  + "; look at it, and if it is no secret, drop it with -v",
          TroubleKind.Consequence.SKIPS,
          TroubleKind.Consequence.MOOT_IF_FAILED);

  private static final String EVIDENT_SECRET = " password=Zr4bittern";

  /** The watches for a stage. */
  public static List<SplitSecretWatchStage> before(Traits stage) {
    return stage.scripts().stream()
        .filter(script -> stage.has(Trait.CHECKS) && script.footprint().calls("has_secret"))
        .filter(SecondRun::hasNoEffects)
        .map(SplitSecretWatchStage::new)
        .toList();
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    SecondRun run = new SecondRun(script, context);
    Map<Origin, KeyLines> lines = new HashMap<>();
    return new Stage(next) {
      @Override
      public void accept(Event event) {
        if (event.form() != Form.JSON_LINE
            && lines.computeIfAbsent(event.origin(), origin -> new KeyLines()).isSecret(event)
            && run.differs(event, withEvidentSecret(event))) {
          context.reports().of(NAMED_ABOVE).add(event);
        }
        next.accept(event);
      }
    };
  }

  private static Fields withEvidentSecret(Event event) {
    Fields fields = event.fields().copy();
    FieldPath message = Objects.requireNonNullElse(event.messageField(), new FieldPath("line"));
    message.set(fields, new Text(message.in(fields) + EVIDENT_SECRET));
    return fields;
  }
}
