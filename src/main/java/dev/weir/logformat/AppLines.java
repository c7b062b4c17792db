package dev.weir.logformat;

import dev.weir.text.ByteSet;
import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.LineIndex;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Indexes the lines of an application's log that start with a time and have a level in capitals.
 * Where their fields stand depends on the opening alone, and not on which digits it has. So the
 * parser reads one line of each opening, and the others are laid out like that one.
 */
final class AppLines extends LineIndex {
  private static final int LONGEST_OPENING = 160;
  private static final int PLACE_BITS = 13;

  /** The ranges of an opening that the parser must read every time. */
  private static final int[] DECLINED = {};

  private static final ByteSet BEFORE_OTHER_FORMATS = ByteSet.of("={\"'");

  /**
   * @param ranges counted from the start of the line
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Opening(long hash, int[] ranges) {}

  private final int kind = kinds.add(AppParser.FIELDS.shape(), AppParser.FIELDS);
  private final RecordParser parser;
  private final @Nullable Opening[] known = new Opening[1 << PLACE_BITS];

  /** What {@link #scanOpening} found. */
  private long hash;

  private int levelEnd;

  AppLines(RecordParser parser) {
    this.parser = parser;
  }

  @Override
  public int add(int from, int limit) {
    int openingEnd = scanOpening(from);
    int end = openingEnd < 0 ? -1 : endOfMessage(openingEnd);
    int next = end < 0 ? -1 : afterLineEnd(end);
    if (next < 0) {
      return -1;
    }
    int place = (int) ((hash * Bytes.GOLDEN) >>> (Long.SIZE - PLACE_BITS));
    Opening opening = known[place];
    if (opening == null || opening.hash != hash) {
      opening = new Opening(hash, learn(from, openingEnd, end));
      known[place] = opening;
    }
    int[] layout = opening.ranges;
    if (layout.length == 0) {
      return -1;
    }
    for (int i = 0; i < layout.length; i++) {
      ranges[rangeCount + i] = layout[i] < 0 ? -1 : from + layout[i];
    }
    set(AppParser.MESSAGE, from + layout[2 * AppParser.MESSAGE], end);
    return finish(from, next, kind, layout.length / 2);
  }

  @Override
  public int timeSlot() {
    return AppParser.TIMESTAMP;
  }

  /**
   * Hashes the line up to the first letter or digit after its level that stands outside brackets.
   * Gives the end of that, or -1.
   */
  private int scanOpening(int from) {
    byte[] text = bytes;
    long sum = 0;
    int capitals = 0;
    int depth = 0;
    boolean sawBlank = false;
    levelEnd = -1;
    for (int at = from; at < from + LONGEST_OPENING && text[at] >= ' '; at++) {
      int c = text[at];
      boolean isDigit = Bytes.isDigit(c);
      sum = (sum + (isDigit ? '0' : c)) * Bytes.GOLDEN;
      if (isDigit || Bytes.isLetter(c)) {
        if (sawBlank && depth == 0) {
          hash = sum;
          return at + 1;
        }
        capitals = !isDigit && c <= 'Z' ? capitals + 1 : 0;
        continue;
      }
      if (capitals >= 3 && levelEnd < 0 && LevelWords.mayBeLevel(text, at - capitals, at)) {
        levelEnd = at;
      }
      capitals = 0;
      if (c == ' ') {
        sawBlank = levelEnd >= 0;
      } else if (c == '[' || c == '(' || c == '<') {
        depth++;
      } else if (c == ']' || c == ')' || c == '>') {
        depth--;
      } else if (BEFORE_OTHER_FORMATS.has(c)) {
        return -1;
      }
    }
    return -1;
  }

  /** Gives -1 if the message may make the line an access log's, or the end of broken JSON. */
  private int endOfMessage(int from) {
    byte[] text = bytes;
    boolean hasQuote = false;
    int at = Bytes.findInLine(text, from, '"');
    while (at >= 0 && (text[at] == '"' || text[at] == '\t')) {
      if (text[at] == '"' && text[at - 1] == ' ' && text[at - 2] == ']') {
        return -1;
      }
      hasQuote |= text[at] == '"';
      at = Bytes.findInLine(text, at + 1, '"');
    }
    return hasQuote && at >= 0 && mayEndObject(from, at) ? -1 : at;
  }

  /**
   * Whether the rest of the line cannot change how it is parsed. It can after a doubtful level such
   * as LOG, or if the word after the time may be a syslog host.
   */
  private boolean isSettled(int from, int[] found) {
    int level = from + found[2 * AppParser.LEVEL];
    int afterTime = Bytes.skipBlanks(bytes, from + found[2 * AppParser.TIMESTAMP + 1]);
    return LevelWords.strong(bytes, level, levelEnd) != null
        && (afterTime == level || "[]-|:".indexOf(bytes[afterTime]) >= 0);
  }

  private int[] learn(int from, int openingEnd, int end) {
    Parsed line = parser.parse(Arrays.copyOfRange(bytes, from, end));
    Fields.State fields = line.fields.state();
    int[] found = fields.ranges();
    boolean isOrdinary =
        line.kind == Parsed.Kind.FIELDS
            && fields.shape() == AppParser.FIELDS.shape()
            && fields.version() == 0
            && line.wrapper.isEmpty()
            && line.candidate == null
            && (found[2 * AppParser.TIMESTAMP] == 0 || found[2 * AppParser.TIMESTAMP] == 1)
            && found[2 * AppParser.LEVEL] >= 0
            && found[2 * AppParser.LEVEL + 1] == levelEnd - from
            && found[2 * AppParser.MESSAGE] < openingEnd - from
            && bytes[from] != ' '
            && isSettled(from, found);
    return isOrdinary ? found : DECLINED;
  }
}
