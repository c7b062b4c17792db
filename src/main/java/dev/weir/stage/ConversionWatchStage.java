package dev.weir.stage;

import dev.weir.event.Event;
import dev.weir.event.EventSink;
import dev.weir.event.NoNumber;
import dev.weir.script.syntax.Conversion;
import dev.weir.script.syntax.FieldUse;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Num;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Stands ahead of a script that a check depends on. It fails the run if a field comes in a form
 * that the script would misread.
 */
final class ConversionWatchStage implements WatchStage {
  private static final Pattern AMOUNT =
      Pattern.compile("\\s*[-+]?[\\d.]+ ?(\\p{L}{1,3})(\\d[\\d.\\p{L}]*)?\\s*(?:[/(].*)?");
  private static final Pattern CUT_SHORT =
      Pattern.compile("\\s*[-+]?[\\d.]+(?:,\\d|:\\d\\d(?![\\d/]))");

  private static final List<String> EMPTY_AS_TEXT = List.of("[]", "{}", "map[]");

  private final Conversion conversion;

  ConversionWatchStage(Conversion conversion) {
    this.conversion = conversion;
  }

  @Override
  public EventSink open(StageContext context, EventSink next) {
    return new Stage(next) {
      private @Nullable String firstUnit;
      private boolean hasFailed;

      @Override
      public void accept(Event event) {
        for (Value value : FieldUse.valuesAt(conversion.path(), event.fields())) {
          String problem = hasFailed ? null : problemWith(value, event);
          if (problem != null) {
            hasFailed = true;
            context
                .checks()
                .failUnsound(
                    FieldUse.spell(conversion.path())
                        + " came "
                        + problem.formatted(event.place()));
          }
        }
        next.accept(event);
      }

      /** Has %s where the event's place belongs. */
      private @Nullable String problemWith(Value value, Event event) {
        return switch (conversion.kind()) {
          case LEADING_NUMBER ->
              value instanceof Text text ? problemWithAmount(text.value()) : null;
          case TEXT ->
              value instanceof Fields
                  ? "as an object (%s), whose text is only [object Object]; name a field in it, or search JSON.stringify(x)"
                  : null;
          // Only a NaN from the log counts, and not one such as the ratio of an empty span.
          case ORDER ->
              value instanceof Num number
                      && Double.isNaN(number.value())
                      && (event.isAsRead() || (event.row() == null && event.line().contains("NaN")))
                  ? "as NaN (%s), which is neither less nor greater than a limit; say what that means, with Number.isNaN(x)"
                  : null;
          case ITEM ->
              value.isNumber()
                  ? "as a number (%s), which has no characters to index; write String(x)[0]"
                  : null;
          case NAME ->
              value instanceof Items items && items.size() > 0
                  ? "as an array (%s), of which in looks at the indexes; write x.includes(…)"
                  : null;
          case LENGTH -> problemWithLength(value);
        };
      }

      private @Nullable String problemWithLength(Value value) {
        if (value.isNumber() && value.isTruthy()) {
          return "as a number (%s), which has no length; compare the number, or count String(x)";
        }
        if (value instanceof Text text && EMPTY_AS_TEXT.contains(text.value())) {
          return "as the text of an empty list (%s), whose length is that of its brackets; compare it with that text";
        }
        return value instanceof Fields object && !object.isEmpty() && !object.has("length")
            ? "as an object (%s), which has no length; count Object.keys(x)"
            : null;
      }

      private @Nullable String problemWithAmount(String text) {
        if (NoNumber.LIST.fits(text)) {
          return "as a list of numbers (%s), of which parseInt and parseFloat read only the first; take it apart with String(x).split(/, | : /)";
        }
        if (CUT_SHORT.matcher(text).lookingAt()) {
          return text.contains(",")
              ? "with a comma (%s), at which parseInt and parseFloat stop; replace that first"
              : "with a colon (%s), at which parseInt and parseFloat stop; use parse_duration(x), or split it first";
        }
        Matcher amount = AMOUNT.matcher(text);
        if (!amount.matches()) {
          return null;
        }
        if (firstUnit == null) {
          firstUnit = amount.group(1);
        }
        return firstUnit.equalsIgnoreCase(amount.group(1)) && amount.group(2) == null
            ? null
            : "in more than one unit (%s), which parseInt and parseFloat drop; convert it, as parse_duration(x) does for times";
      }
    };
  }
}
