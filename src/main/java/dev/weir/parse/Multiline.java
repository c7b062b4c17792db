package dev.weir.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.text.ByteBuilder;
import dev.weir.text.Bytes;
import dev.weir.text.TextPattern;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A value of {@code --multiline}. */
public final class Multiline {
  /** The rules of the format. */
  public static final Multiline DEFAULT = new Multiline(null);

  public static final Multiline OFF = new Multiline(null);
  public static final Multiline INDENT =
      new Multiline(line -> !Bytes.isBlank(Bytes.peek(line.own, line.body)));

  private final @Nullable Predicate<Parsed> isFirstLine;

  private Multiline(@Nullable Predicate<Parsed> isFirstLine) {
    this.isFirstLine = isFirstLine;
  }

  /**
   * A record starts at each line that matches, with or without what a container tool put in front.
   */
  public static Multiline startingAt(TextPattern pattern) {
    return new Multiline(
        line ->
            pattern.isFoundIn(Bytes.decode(line.own, line.body, line.own.length))
                || (line.body > 0 && pattern.isFoundIn(new String(line.own, UTF_8))));
  }

  /** The rule for one file, or null if each line is a record. */
  @Nullable JoinRule rule(InputFormat format) {
    boolean wrapped = format.isOfARuntime();
    Predicate<Parsed> first = isFirstLine;
    if (first == null) {
      return this == DEFAULT && (format.is(InputFormat.Kind.AUTO) || wrapped)
          ? new TraceRule()
          : null;
    }
    RecordParser parser = (wrapped ? format.as(InputFormat.Kind.OWN_LINE) : format).newParser();
    return new JoinRule() {
      @Override
      public boolean starts(Parsed line) {
        return true;
      }

      @Override
      public boolean continues(Parsed record, Parsed line) {
        return !first.test(line);
      }

      @Override
      public Parsed join(Parsed record, byte[] further) {
        Parsed whole =
            parser.parse(
                new ByteBuilder()
                    .add(record.own, record.body, record.own.length)
                    .add(further)
                    .toBytes());
        whole.wrapper = record.wrapper;
        return whole.rewritten();
      }
    };
  }
}
