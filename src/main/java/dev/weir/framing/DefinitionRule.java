package dev.weir.framing;

import dev.weir.logformat.Parsed;
import dev.weir.logformat.definition.Definition;
import dev.weir.logformat.definition.Definition.Continuation;
import dev.weir.logformat.definition.Definition.Match;
import dev.weir.logformat.definition.Definition.Part;
import dev.weir.logformat.definition.Draft;
import dev.weir.text.Bytes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Joins the lines of a record as its format's definition says, and any other by a general rule. */
final class DefinitionRule implements JoinRule {
  private final @Nullable JoinRule general;

  private DefinitionRule(@Nullable JoinRule general) {
    this.general = general;
  }

  /** The rule for one file, or null if each line is a record. {@code --multiline} overrules it. */
  static @Nullable JoinRule around(@Nullable JoinRule general, ReadSettings settings) {
    boolean applies = general != null || settings.format().definition() != null;
    return applies && settings.multiline() == Multiline.DEFAULT
        ? new DefinitionRule(general)
        : general;
  }

  @Override
  public @Nullable Open start(Parsed line) {
    Open usual = general == null ? null : general.start(line);
    Match match = recordIn(line);
    if (match == null) {
      return usual == null ? null : new OtherRecord(usual);
    }
    Definition definition = match.definition();
    boolean mayGoOn =
        usual != null
            || definition.hasFurtherLines()
            || definition.continuation() != Continuation.NONE;
    return mayGoOn ? new DefinedRecord(line, match, usual) : null;
  }

  @Override
  public void passOver(Parsed like, int records) {
    if (general != null) {
      general.passOver(like, records);
    }
  }

  /** A record of no defined format, which a line of one ends. */
  private record OtherRecord(Open usual) implements Open {
    @Override
    public Verdict judge(Parsed line) {
      return recordIn(line) == null ? usual.judge(line) : Verdict.STARTS_ANOTHER;
    }

    @Override
    public Parsed join(byte[] further) {
      return usual.join(further);
    }
  }

  private final class DefinedRecord implements Open {
    private final Parsed first;
    private final Match match;
    private final @Nullable Open usual;
    private @Nullable Draft draft;

    /**
     * @param usual the record as the general rule sees it
     */
    DefinedRecord(Parsed first, Match match, @Nullable Open usual) {
      this.first = first;
      this.match = match;
      this.usual = usual;
    }

    @Override
    public Verdict judge(Parsed line) {
      return joins(line) ? Verdict.JOINS : Verdict.STARTS_ANOTHER;
    }

    @Override
    public Parsed join(byte[] further) {
      if (further.length == 0) {
        return usual == null ? first : usual.join(further);
      }
      Draft whole = new Draft(match);
      for (int at = 1; at <= further.length; ) {
        int end = Bytes.find(further, at, further.length, '\n');
        byte[] line = Arrays.copyOfRange(further, at, end);
        if (!whole.addFields(line, 0)) {
          whole.addText(line, 0);
        }
        at = end + 1;
      }
      if (!whole.isConfirmed() && usual != null) {
        return usual.join(further);
      }
      Parsed defined = first.candidateOrSelf();
      Parsed record = new Parsed(Parsed.Kind.FIELDS, defined.format, whole.finish());
      record.own = first.own;
      record.body = first.body;
      record.wrapper = first.wrapper;
      record.level = defined.level;
      return record;
    }

    private boolean joins(Parsed line) {
      if (!match.definition().hasFurtherLines()) {
        return match.lastField() != null && isText(line);
      }
      if (draft == null) {
        draft = new Draft(match);
      }
      if (draft.addFields(line.own, line.body)) {
        return true;
      }
      if (!draft.isConfirmed()) {
        return recordIn(line) == null && joinsAsUsual(line);
      }
      boolean joins = draft.takesAnyLine() ? !isOf(match.definition(), line) : isText(line);
      if (joins) {
        draft.passText(line.own, line.body);
      }
      return joins;
    }

    /**
     * Whether the line is more of the record's text. Under {@code auto}, that is a general matter.
     */
    private boolean isText(Parsed line) {
      Continuation continuation = match.definition().continuation();
      if (recordIn(line) != null || continuation == Continuation.NONE) {
        return false;
      }
      if (line.isIndented() || continuation == Continuation.INDENTED) {
        return line.isIndented();
      }
      return general == null || joinsAsUsual(line);
    }

    private boolean joinsAsUsual(Parsed line) {
      return usual != null && usual.judge(line) == Verdict.JOINS;
    }
  }

  private static boolean isOf(Definition definition, Parsed line) {
    return line.match != null && line.match.definition() == definition;
  }

  /** The record of a defined format that the line starts or may start, or null. */
  private static @Nullable Match recordIn(Parsed line) {
    Match match = line.candidateOrSelf().match;
    return match != null && match.part() == Part.RECORD ? match : null;
  }
}
