package dev.weir.framing;

import dev.weir.diagnostic.Located;
import dev.weir.diagnostic.Reports;
import dev.weir.event.Damage;
import dev.weir.event.Event;
import dev.weir.event.Form;
import dev.weir.logformat.LogFormat;
import dev.weir.logformat.LogFormats;
import dev.weir.text.TextPattern;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Keeps count of what parsed in one file, and reports what did not. */
public final class ParseAudit {
  private final LogFormat format;
  private final Set<Damage> withheld;
  private final List<TextPattern> unwanted;
  private final Reports reports;
  private long parsed;
  private long unparsed;

  /**
   * Lines of plain text. Under {@code auto}, they are reported only if nearly all other lines
   * parsed.
   */
  private long plain;

  private @Nullable Located firstPlain;

  /**
   * @param withheld what a later step drops and reports, so that this must not
   * @param unwanted matches the lines that the user drops, and which so need not parse
   */
  public ParseAudit(
      LogFormat format, Set<Damage> withheld, List<TextPattern> unwanted, Reports reports) {
    this.unwanted = unwanted;
    this.format = format;
    this.withheld = withheld;
    this.reports = reports;
  }

  public void count(Event event) {
    Form form = event.form();
    // Plain text that a container runtime has wrapped did parse, as the runtime's line.
    if (!form.isUnparsed()
        && event.damage() == Damage.CUT_LINE
        && !withheld.contains(Damage.CUT_LINE)) {
      reports.of(InputTroubles.OPEN_QUOTE).add(event);
    }
    if (!form.isUnparsed() || (form == Form.LINE && event.fields().has("stream"))) {
      parsed++;
    } else {
      countUnparsed(event);
    }
    if (plain > 0 && parsed > 0 && reports.isStrict()) {
      reportPlain();
    }
  }

  public void countParsed(long events) {
    parsed += events;
  }

  /** Adds the counts from a later block of the file. */
  public void merge(ParseAudit later) {
    if (plain == 0) {
      firstPlain = later.firstPlain;
    }
    parsed += later.parsed;
    unparsed += later.unparsed;
    plain += later.plain;
  }

  /** Reports plain text if, so far, nine records in ten did parse. */
  public void review() {
    if (plain > 0 && parsed >= 9 * unparsed) {
      reportPlain();
    }
  }

  public void end(String file) {
    review();
    if (format != LogFormats.AUTO && parsed == 0 && unparsed > 0) {
      reports.fail(
          "no line of "
              + file
              + " fits "
              + format
              + "; leave the format out, and weir finds it line by line");
    }
  }

  private void countUnparsed(Event event) {
    unparsed++;
    boolean broken = event.form() == Form.BROKEN_JSON;
    if (withheld.contains(event.damage())
        || (!broken
            && format != LogFormats.AUTO
            && TextPattern.anyIsFoundIn(unwanted, event.text()))) {
      return;
    }
    if (format != LogFormats.AUTO) {
      reports.of(InputTroubles.UNFIT).add(event, " as " + format);
    } else if (broken) {
      reports.of(InputTroubles.BROKEN_JSON).add(event);
    } else if (event.damage() == Damage.CUT_LINE) {
      reports.of(InputTroubles.CUT_LINE).add(event);
    } else if (plain++ == 0) {
      firstPlain = event;
    }
  }

  private void reportPlain() {
    reports.of(InputTroubles.PLAIN_TEXT).add(plain, Objects.requireNonNull(firstPlain), "");
    plain = 0;
  }
}
