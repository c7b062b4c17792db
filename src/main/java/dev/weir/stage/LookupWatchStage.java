package dev.weir.stage;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.event.Event;
import dev.weir.script.syntax.FieldUse;
import dev.weir.script.syntax.Lookup;
import dev.weir.text.Words;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a script that a check depends on. An event counts as skipped if the script looks
 * up a value of it that the table has only in another spelling, or without its query.
 */
final class LookupWatchStage implements EventWatch {
  private static final TroubleKind OTHER_CASE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a value that "
                  + t.detail()
                  + " has only in another letter case "
                  + t.where()
                  + "; put the table in lower case, and look up the value's toLowerCase()",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind PADDED =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a value that "
                  + t.detail()
                  + " has only with other blanks or leading zeros "
                  + t.where()
                  + "; spell the table's keys as the log does",
          TroubleKind.Consequence.SKIPS);

  private static final TroubleKind WITH_QUERY =
      new TroubleKind(
          t ->
              Words.count(t.count(), "event")
                  + " had a path that "
                  + t.detail()
                  + " has only without its query "
                  + t.where()
                  + "; look up its split(\"?\")[0]",
          TroubleKind.Consequence.SKIPS);

  private final Lookup lookup;

  /** Made on first use, since a run with no checks never opens this stage. */
  private @Nullable Map<String, String> byPlainSpelling;

  LookupWatchStage(Lookup lookup) {
    this.lookup = lookup;
  }

  @Override
  public Consumer<Event> watcher(StageContext context) {
    Trouble otherCase = context.reports().of(OTHER_CASE);
    Map<String, String> keys = keysByPlainSpelling();
    return event -> {
      for (Value value : FieldUse.valuesAt(lookup.path(), event.fields())) {
        String key = value instanceof Text || value.isNumber() ? value.toString() : null;
        if (key == null || lookup.table().has(key)) {
          continue;
        }
        String near = keys.get(plainSpellingOf(key));
        if (near != null) {
          (near.equalsIgnoreCase(key) ? otherCase : context.reports().of(PADDED))
              .add(event, "--lookup " + lookup.name());
        } else if (key.startsWith("/") && lookup.table().has(key.split("\\?", 2)[0])) {
          context.reports().of(WITH_QUERY).add(event, "--lookup " + lookup.name());
        }
      }
    };
  }

  private static String plainSpellingOf(String key) {
    String plain = key.replace(" ", "").toLowerCase(Locale.ROOT);
    return plain.startsWith("0") ? plain.replaceFirst("^0+(?=\\d)", "") : plain;
  }

  private synchronized Map<String, String> keysByPlainSpelling() {
    if (byPlainSpelling == null) {
      byPlainSpelling =
          lookup.table().names().stream()
              .collect(
                  Collectors.toMap(
                      LookupWatchStage::plainSpellingOf, key -> key, (first, later) -> first));
    }
    return byPlainSpelling;
  }
}
