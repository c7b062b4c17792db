package dev.weir.logformat;

import dev.weir.event.Roles;
import dev.weir.logformat.definition.Definition;
import dev.weir.time.Strftime;
import dev.weir.value.LineIndex;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One way in which logs are written. {@link LogFormats} lists them. */
public final class LogFormat {
  /** Makes a parser for one thread. */
  interface ParserFactory {
    /**
     * Makes a new parser.
     *
     * @param guessing whether {@code auto} is asking, so that text which could as well be something
     *     else must be refused
     */
    Parser newParser(TimestampCache timestamps, boolean guessing);
  }

  private final String name;
  private final ParserFactory parsers;
  private final IntPredicate firstBytes;
  private final Framing framing;
  private final Roles roles;
  private final @Nullable Definition definition;
  private Function<RecordParser, @Nullable LineIndex> indexes = parser -> null;

  /**
   * @param firstBytes which bytes a line can start with. {@code auto} tries the format on no other
   *     line, so that fifty formats cost little more than five.
   */
  LogFormat(
      String name, ParserFactory parsers, IntPredicate firstBytes, Framing framing, Roles roles) {
    this(name, parsers, firstBytes, framing, roles, null);
  }

  LogFormat(Definition definition, ParserFactory parsers) {
    this(
        definition.name(),
        parsers,
        first -> true,
        framingOf(definition),
        definition.newRoles(),
        definition);
  }

  private LogFormat(
      String name,
      ParserFactory parsers,
      IntPredicate firstBytes,
      Framing framing,
      Roles roles,
      @Nullable Definition definition) {
    this.definition = definition;
    this.name = name;
    this.parsers = parsers;
    this.firstBytes = firstBytes;
    this.framing = framing;
    this.roles = roles;
  }

  /** A format that is used only when it is asked for by name. */
  LogFormat(String name, ParserFactory parsers, Framing framing, Roles roles) {
    this(name, parsers, first -> false, framing, roles);
  }

  private static Framing framingOf(Definition definition) {
    return switch (definition.continuation()) {
      case NONE -> Framing.LINES;
      case INDENTED -> Framing.INDENTED;
      case TRACES -> Framing.TRACES;
    };
  }

  /** Its definition, or null if it is written in Java. */
  public @Nullable Definition definition() {
    return definition;
  }

  public String name() {
    return name;
  }

  public Framing framing() {
    return framing;
  }

  /** Which fields hold the time, level and message. */
  public Roles roles() {
    return roles;
  }

  /**
   * A parser for one thread.
   *
   * @param timeFormat a spelling that a line of text may start with, besides the usual ones
   */
  public RecordParser newParser(@Nullable Strftime timeFormat) {
    return newParser(timeFormat, List.of());
  }

  /** The same, with a user's formats, which come first wherever lines are read as {@code auto}. */
  public RecordParser newParser(@Nullable Strftime timeFormat, List<LogFormat> added) {
    TimestampCache timestamps = new TimestampCache(timeFormat);
    Parser parser = parsers.newParser(timestamps, false);
    boolean guesses = framing == Framing.MIXED || framing == Framing.WRAPPED;
    return new RecordParser(
        guesses ? new RefiningParser(parser, added, timeFormat, timestamps) : parser,
        !framing.keepsColour());
  }

  /**
   * An index for lines of text in this format, or null if it has none.
   *
   * @param parser the one that would otherwise read them
   */
  public @Nullable LineIndex newIndex(RecordParser parser) {
    return indexes.apply(parser);
  }

  /** Gives the format a fast path, and returns it. */
  LogFormat indexedBy(Function<RecordParser, @Nullable LineIndex> factory) {
    indexes = factory;
    return this;
  }

  boolean mightStartWith(int firstByte) {
    return firstBytes.test(firstByte);
  }

  Parser newGuessingParser(TimestampCache timestamps) {
    return parsers.newParser(timestamps, true);
  }

  @Override
  public String toString() {
    return LogFormats.isWrittenOut(name + ":") ? "the pattern" : name;
  }
}
