package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import dev.weir.text.Spelling;
import dev.weir.time.Timestamp;
import dev.weir.time.TimestampScanner;
import java.util.HexFormat;
import java.util.List;

/** A field of a pattern. It finds its own end and never gives text back, so matching is linear. */
final class Capture implements PatternStep {
  static final String UNNAMED = "_";

  /**
   * What stands around a field in its pattern.
   *
   * @param stops the texts that may come next
   * @param mayEndLine whether the line may end with the field
   * @param quoted whether a quote comes before it, so that {@code \"} does not end it
   * @param lastButOne whether only its stop follows, which must then end the line
   */
  record Context(List<Literal> stops, boolean mayEndLine, boolean quoted, boolean lastButOne) {
    static final Context ALONE = new Context(List.of(), true, false, false);
  }

  private static final int FEWEST_EPOCH_DIGITS = 9;

  final String name;
  final FieldType type;
  private final String shape;
  private final List<String> choices;
  private final Context context;

  private Capture(
      String name, FieldType type, String shape, List<String> choices, Context context) {
    this.name = name;
    this.type = type;
    this.shape = shape;
    this.choices = choices;
    this.context = context;
  }

  /** Reads {@code name} or {@code name:type}. Throws IllegalArgumentException for a bad type. */
  static Capture of(String written) {
    int colon = written.indexOf(':');
    return colon < 0
        ? of(written, "any")
        : of(written.substring(0, colon), written.substring(colon + 1));
  }

  static Capture of(String name, String type) {
    FieldType named = FieldType.named(type);
    if (named != null) {
      return new Capture(name, named, "", List.of(), Context.ALONE);
    }
    if (type.startsWith("time ")) {
      return new Capture(
          name, FieldType.TIME, Bytes.asChars(type.substring(5)), List.of(), Context.ALONE);
    }
    if (type.indexOf('|') >= 0) {
      List<String> choices = List.of(Bytes.asChars(type).split("\\|", 0));
      return new Capture(name, FieldType.CHOICE, "", choices, Context.ALONE);
    }
    if (type.startsWith("0")) {
      return new Capture(name, FieldType.SHAPE, Bytes.asChars(type), List.of(), Context.ALONE);
    }
    throw new IllegalArgumentException(
        "there is no type \""
            + type
            + "\"; give words with | between, a shape like 0000-00-00, or one of "
            + String.join(", ", FieldType.names())
            + Spelling.suggestion(type, FieldType.names()));
  }

  Capture in(Context around) {
    return new Capture(name, type, shape, choices, around);
  }

  boolean isNamed() {
    return !name.equals(UNNAMED);
  }

  /** Whether blanks at its ends are a column's padding, and no part of the value. */
  boolean isPadded() {
    return !context.quoted && !context.mayEndLine;
  }

  boolean mightStartWith(int first) {
    if (!shape.isEmpty()) {
      return fitsShape(shape.charAt(0), first);
    }
    return switch (type) {
      case NUMBER, TIMER -> Bytes.isDigit(first) || first == '-' || first == '+';
      case ADDRESS, ENDPOINT -> HexFormat.isHexDigit(first) || "[:-u".indexOf(first) >= 0;
      case CHOICE -> startsChoice(first);
      default -> true;
    };
  }

  /** Where the value that starts at {@code from} ends, or -1 if none does. */
  int end(byte[] text, int from) {
    if (!hasShape(text, from)) {
      return -1;
    }
    return switch (type) {
      case SHAPE -> from + shape.length();
      case NUMBER, TIMER -> endOfNumber(text, from);
      case TIME -> endOfTime(text, from);
      case CHOICE -> endOfChoice(text, from);
      case ADDRESS, ENDPOINT -> WebValues.endOfAddress(text, from);
      case VALUES -> context.quoted ? endOfText(text, from) : endOfValues(text, from);
      case HOST -> Bytes.find(text, from, firstStop(text, from, endOfWord(text, from)), '/');
      case WORD -> {
        int end = firstStop(text, from, endOfWord(text, from));
        yield end > from ? end : -1;
      }
      default -> endOfText(text, from);
    };
  }

  int shapeLength() {
    return shape.length();
  }

  boolean shapeAllows(int place, byte value) {
    return fitsShape(shape.charAt(place), value);
  }

  /** Compares from the end, because the times of most logs start alike. */
  boolean hasShape(byte[] text, int from) {
    for (int i = shape.length() - 1; i >= 0; i--) {
      if (!fitsShape(shape.charAt(i), Bytes.peek(text, from + i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean fitsShape(char wanted, int c) {
    return switch (wanted) {
      case '0' -> Bytes.isDigit(c);
      case 'a' -> Bytes.isLetter(c);
      default -> (byte) wanted == (byte) c;
    };
  }

  private int endOfText(byte[] text, int from) {
    int end = firstStop(text, from, text.length);
    return end < text.length || context.mayEndLine ? end : -1;
  }

  private int firstStop(byte[] text, int from, int limit) {
    int first = limit;
    for (Literal stop : context.stops) {
      int at = stop.find(text, from, first);
      while (at < first && !stopsAt(stop, text, from, at)) {
        at = stop.find(text, stop.after(text, at), first);
      }
      first = at;
    }
    return first;
  }

  private boolean stopsAt(Literal stop, byte[] text, int from, int at) {
    if (context.lastButOne && !context.quoted) {
      return Bytes.skipBlanks(text, stop.end(text, at)) == text.length;
    }
    boolean mayBeEscaped = (context.quoted || text[at] == '|') && at + 1 < text.length;
    return !mayBeEscaped || !Bytes.isEscaped(text, from, at);
  }

  private static int endOfWord(byte[] text, int from) {
    return Bytes.findBlank(text, from, text.length);
  }

  /** nginx writes {@code a, b : c} when a request went to several servers. */
  private int endOfValues(byte[] text, int from) {
    int start = from;
    while (true) {
      int word = endOfWord(text, start);
      int end = firstStop(text, start, word);
      if (end == word && end > start && text[end - 1] == ',' && end < text.length) {
        start = end + 1;
      } else if (end == word && Bytes.startsWith(text, end, " : ")) {
        start = end + 3;
      } else {
        return end;
      }
    }
  }

  /** A lone dash is a number that is absent. */
  private static int endOfNumber(byte[] text, int from) {
    int sign = Bytes.peek(text, from);
    int digits = sign == '-' || sign == '+' ? from + 1 : from;
    int end = Bytes.skipDigits(text, digits);
    if (end == digits) {
      return sign == '-' ? end : -1;
    }
    boolean hasFraction = Bytes.peek(text, end) == '.' && Bytes.isDigit(Bytes.peek(text, end + 1));
    return hasFraction ? Bytes.skipDigits(text, end + 1) : end;
  }

  private static int endOfTime(byte[] text, int from) {
    Timestamp time = TimestampScanner.scan(text, from);
    if (time != null) {
      return time.end();
    }
    return Bytes.skipDigits(text, from) >= from + FEWEST_EPOCH_DIGITS
        ? endOfNumber(text, from)
        : -1;
  }

  private int endOfChoice(byte[] text, int from) {
    int end = -1;
    for (String choice : choices) {
      if (Bytes.startsWith(text, from, choice)) {
        end = Math.max(end, from + choice.length());
      }
    }
    return end;
  }

  private boolean startsChoice(int first) {
    for (String choice : choices) {
      if (choice.isEmpty() || (byte) choice.charAt(0) == (byte) first) {
        return true;
      }
    }
    return false;
  }
}
