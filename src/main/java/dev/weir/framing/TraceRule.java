package dev.weir.framing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Level;
import dev.weir.logformat.Crashes;
import dev.weir.logformat.Framing;
import dev.weir.logformat.LogFormats;
import dev.weir.logformat.Parsed;
import dev.weir.value.Text;
import org.jspecify.annotations.Nullable;

/**
 * Under {@code auto}, keeps a stack trace with the record that logged it, and makes a crash a
 * record.
 */
final class TraceRule implements JoinRule {
  private long appRecords;
  private long runsOfLines;
  private boolean inRun;

  @Override
  public @Nullable Open start(Parsed line) {
    Crashes.Start crash = crashStartedBy(line);
    if (crash != null) {
      return new CrashRecord(line, crash);
    }
    if (line.kind == Parsed.Kind.LINE && Crashes.isMethodFrame(line.own, line.body)) {
      // Frames show a trace, whatever its first line said.
      return new CrashRecord(line, Crashes.Start.OTHER);
    }
    if (PrintedJson.isStartedBy(line)) {
      return new PrintedJson(line);
    }
    boolean plain = line.kind == Parsed.Kind.LINE || line.kind == Parsed.Kind.TIMED_LINE;
    if (plain && !inRun) {
      runsOfLines++;
    }
    inRun = plain;
    if (takesPlainText(line)) {
      appRecords++;
    }
    Framing framing = line.format.framing();
    return framing == Framing.TRACES || framing == Framing.INDENTED ? new TextRecord(line) : null;
  }

  @Override
  public void passOver(Parsed like, int records) {
    if (takesPlainText(like)) {
      appRecords += records;
    }
  }

  static Crashes.@Nullable Start crashStartedBy(Parsed line) {
    return line.kind == Parsed.Kind.LINE ? Crashes.startedBy(line.own, line.body) : null;
  }

  /** Whether the program's own line has neither a time nor fields. */
  static boolean isPlain(Parsed line) {
    return line.kind == Parsed.Kind.LINE
        || line.kind == Parsed.Kind.TIMED_LINE
        || line.kind == Parsed.Kind.LONE_PAIR
        || (line.kind == Parsed.Kind.SEVERAL && line.elements.isEmpty());
  }

  static Parsed withLongerMessage(Parsed record, byte[] further) {
    if (further.length > 0) {
      record.fields.put(
          "message", new Text(record.fields.get("message") + new String(further, UTF_8)));
    }
    return record;
  }

  private static boolean takesPlainText(Parsed line) {
    return line.format.framing() == Framing.TRACES && line.kind != Parsed.Kind.TIMED_LINE;
  }

  private final class TextRecord implements Open {
    private final Parsed first;

    private int lines = 1;

    /** The trace that has joined it, if one has. */
    private @Nullable CrashRecord trace;

    private boolean hasGoTrace;

    TextRecord(Parsed first) {
      this.first = first;
    }

    @Override
    public Verdict judge(Parsed line) {
      boolean isSecondLine = ++lines == 2;
      if (isSecondLine
          && line.isIndented()
          && crashStartedBy(line) != null
          && takesPlainText(first)
          && !isAtLeast(Level.WARN)) {
        return Verdict.STARTS_ANOTHER;
      }
      if (line.isIndented() && standsAlone(line)) {
        return Verdict.STARTS_ANOTHER;
      }
      if (line.isIndented() && (isPlain(line) || !(first.isIndented() || isWorseRecord(line)))) {
        if (trace != null) {
          trace.judge(line);
        }
        return Verdict.JOINS;
      }
      if (!isPlain(line) || !takesPlainText(first)) {
        return Verdict.STARTS_ANOTHER;
      }
      if (trace != null && trace.judge(line) == Verdict.JOINS) {
        return Verdict.JOINS;
      }
      Crashes.Start start = crashStartedBy(line);
      if (start == null) {
        hasGoTrace |= takes(line) && Crashes.startsGoTrace(line.own, line.body);
        return takes(line) ? Verdict.JOINS : Verdict.STARTS_ANOTHER;
      }
      if (start == Crashes.Start.RUNTIME
          || (start == Crashes.Start.OTHER && !isAtLeast(Level.WARN))) {
        return Verdict.STARTS_ANOTHER;
      }
      trace = new CrashRecord(line, start);
      return Verdict.JOINS;
    }

    @Override
    public Parsed join(byte[] further) {
      if ((trace != null || hasGoTrace) && first.level == null) {
        // This counts only for a record that has no field for its level.
        first.level = Level.ERROR;
      }
      return withLongerMessage(first, further);
    }

    private boolean takes(Parsed line) {
      // The time before a line is a container's only if the record's own line had another after it.
      boolean hasOwnTime =
          line.kind == Parsed.Kind.TIMED_LINE
              && (first.wrapper.time() == null || !first.fields.has("timestamp"));
      boolean isWorse =
          line.level != null && line.level.compareTo(Level.WARN) >= 0 && !isAtLeast(line.level);
      // Gradle indents all that a test logs, so what is not indented is Gradle's own.
      boolean isOutside = first.isIndented() && !line.isIndented();
      // In a file that is mostly plain text, one line with a time must not swallow the rest.
      return !hasOwnTime && !isWorse && !isOutside && appRecords > runsOfLines;
    }

    /**
     * Gradle indents what a test logs, and Laravel's workers each line, with a row of dots in place
     * of a level. After a colon, such lines are more likely quoted.
     */
    private boolean standsAlone(Parsed line) {
      Level level = line.impliedLevel();
      boolean isTrouble = level != null && level.compareTo(Level.WARN) >= 0;
      return line.format == LogFormats.APP
          && line.fields.has("timestamp")
          && (isTrouble || line.fields.get("message").toString().contains(" ..."))
          && !first.fields.get("message").toString().endsWith(":");
    }

    /** Joining an error that a program has logged would hide it under a milder level. */
    private boolean isWorseRecord(Parsed line) {
      Level level = line.impliedLevel();
      boolean isRecord = line.format != LogFormats.APP || line.fields.has("timestamp");
      return isRecord && level != null && level.compareTo(Level.WARN) >= 0 && !isAtLeast(level);
    }

    private boolean isAtLeast(Level level) {
      Level own = first.impliedLevel();
      return own != null && own.compareTo(level) >= 0;
    }
  }
}
