package dev.weir.parse;

import dev.weir.diagnostic.Reports;
import dev.weir.diagnostic.Trouble;
import dev.weir.text.Words;

/** What can be wrong with input, counted over all files. */
public final class InputTroubles {
  final Reports reports;
  final boolean withholdsBroken;
  final Trouble unparsed;
  final Trouble brokenJson;
  final Trouble tooLong;
  final Trouble tooDeep;
  final Trouble badBytes;
  final Trouble nulls;
  final Trouble oddHeader;
  final Trouble skippedTitles;

  /**
   * @param withholdsBroken whether broken JSON is dropped, and so reported, further on
   */
  public InputTroubles(Reports reports, boolean withholdsBroken) {
    this.reports = reports;
    this.withholdsBroken = withholdsBroken;
    unparsed =
        reports.strictWarning(
            t ->
                Words.count(t.count(), "line")
                    + " did not parse"
                    + t.detail()
                    + " "
                    + t.where()
                    + "; the text is in the field \"line\"");
    brokenJson =
        reports.strictWarning(
            t ->
                Words.countWas(t.count(), "line")
                    + " broken JSON "
                    + t.where()
                    + "; the text is in the field \"line\"");
    tooLong =
        reports.strictError(
            t ->
                Words.countWas(t.count(), "record")
                    + " over the limit of 64 MiB and skipped "
                    + t.where());
    tooDeep =
        reports.strictError(
            t ->
                Words.countWas(t.count(), "record")
                    + " nested over 1,000 deep and skipped "
                    + t.where());
    skippedTitles =
        reports.warning(
            t ->
                Words.countWas(t.count(), "line")
                    + " skipped as a title or a repeated header "
                    + t.where());
    nulls =
        reports.warning(
            t ->
                Words.count(t.count(), "file")
                    + " began with NUL bytes "
                    + t.where()
                    + "; if it is UTF-16, give --encoding utf-16le");
    oddHeader =
        reports.warning(
            t ->
                Words.count(t.count(), "header")
                    + " held numbers or times and may be a row of data "
                    + t.where()
                    + "; if so, add a line of names above it");
    badBytes =
        reports.warning(
            t ->
                Words.count(t.count(), "line")
                    + " had bytes that are not valid text, read as U+FFFD "
                    + t.where()
                    + "; name the encoding with --encoding");
  }
}
