package dev.weir.framing;

import static dev.weir.diagnostic.TroubleKind.Consequence.FAILS;
import static dev.weir.diagnostic.TroubleKind.Consequence.SKIPS;
import static dev.weir.diagnostic.TroubleKind.Consequence.STOPS_IF_STRICT;

import dev.weir.diagnostic.Trouble;
import dev.weir.diagnostic.TroubleKind;
import dev.weir.text.Words;

/** What can be wrong with input. */
final class InputTroubles {
  static final TroubleKind UNFIT =
      new TroubleKind(InputTroubles::didNotParse, STOPS_IF_STRICT, SKIPS);

  /** Under {@code auto}, plain text is an event like any other, which checks do judge. */
  static final TroubleKind PLAIN_TEXT =
      new TroubleKind(
          t -> didNotParse(t) + ", where filters and checks can read it", STOPS_IF_STRICT);

  static final TroubleKind OPEN_QUOTE =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " had a quote that never closes "
                  + t.where()
                  + "; the pairs after it are part of that value",
          TroubleKind.Consequence.STOPS_IF_STRICT,
          TroubleKind.Consequence.SKIPS);

  static final TroubleKind CUT_LINE =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "line")
                  + " cut short "
                  + t.where()
                  + "; the text is in the field \"line\"",
          STOPS_IF_STRICT,
          SKIPS);

  static final TroubleKind BROKEN_JSON =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "line")
                  + " broken JSON "
                  + t.where()
                  + "; the text is in the field \"line\"",
          STOPS_IF_STRICT,
          SKIPS);

  static final TroubleKind TOO_LONG =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "record")
                  + " over the limit of 64 MiB and skipped "
                  + t.where(),
          FAILS,
          STOPS_IF_STRICT);

  static final TroubleKind TOO_DEEP =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "record")
                  + " nested over 1,000 deep and skipped "
                  + t.where(),
          FAILS,
          STOPS_IF_STRICT);

  static final TroubleKind NEW_HEADER =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "line")
                  + " taken for a new header with other columns "
                  + t.where());

  static final TroubleKind SKIPPED_TITLE =
      new TroubleKind(
          t ->
              Words.countWas(t.count(), "line")
                  + " skipped as a title or a repeated header "
                  + t.where());

  static final TroubleKind ODD_HEADER =
      new TroubleKind(
          t ->
              Words.count(t.count(), "header")
                  + " held numbers or times and may be a row of data "
                  + t.where()
                  + "; if so, add a line of names above it");

  static final TroubleKind BAD_BYTES =
      new TroubleKind(
          t ->
              Words.count(t.count(), "line")
                  + " had bytes that are not valid text, read as U+FFFD "
                  + t.where()
                  + "; name the encoding with --encoding");

  private InputTroubles() {}

  private static String didNotParse(Trouble trouble) {
    return Words.count(trouble.count(), "line")
        + " did not parse"
        + trouble.detail()
        + " "
        + trouble.where()
        + "; the text is in the field \"line\"";
  }
}
