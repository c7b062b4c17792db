package dev.weir.parse;

import dev.weir.event.Event;
import dev.weir.event.Form;

/** Keeps count of what parsed in one file, and reports what did not. */
public final class ParseAudit {
  private final InputFormat format;
  private final InputTroubles troubles;
  private long parsed;
  private long unparsed;

  /**
   * Under {@code auto} plain text is no fault, until the rest of the file shows it to be the odd
   * one out.
   */
  private long plain;

  private String firstPlain = "";

  public ParseAudit(InputFormat format, InputTroubles troubles) {
    this.format = format;
    this.troubles = troubles;
  }

  /** Plain text that a container runtime has wrapped did parse, as the runtime's line. */
  public void count(Event event) {
    Form form = event.form();
    if (!form.isUnparsed() || (form == Form.LINE && event.fields().has("stream"))) {
      parsed++;
    } else if (form == Form.BROKEN_JSON && troubles.withholdsBroken) {
      unparsed++;
    } else if (!format.is(InputFormat.Kind.AUTO)) {
      unparsed++;
      troubles.unparsed.add(event, " as " + format);
    } else if (form == Form.BROKEN_JSON) {
      unparsed++;
      troubles.brokenJson.add(event);
    } else {
      unparsed++;
      firstPlain = plain++ == 0 ? event.place() : firstPlain;
    }
    if (plain > 0 && parsed > 0 && troubles.reports.isStrict()) {
      reportPlain();
    }
  }

  /** Reports plain text if, so far, nine records in ten did parse. */
  public void review() {
    if (plain > 0 && parsed >= 9 * unparsed) {
      reportPlain();
    }
  }

  public void end(String file) {
    review();
    if (!format.is(InputFormat.Kind.AUTO) && parsed == 0 && unparsed > 0) {
      troubles.reports.fail(
          "no line of "
              + file
              + " fits "
              + format
              + "; leave the format out, and weir finds it line by line");
    }
  }

  private void reportPlain() {
    troubles.unparsed.add(plain, () -> firstPlain, "");
    plain = 0;
  }
}
