package dev.weir.stage;

/** Something that is true of a stage. Where and on which thread it runs follows from these. */
public enum Trait {
  /** What it does with an event depends on earlier ones, so it must see them all, in order. */
  KEEPS_STATE,
  /** Events leave it later than they came. */
  HOLDS_EVENTS,
  /** It puts an event's message into another event, without all the fields beside it. */
  MOVES_MESSAGES,
  /** No event leaves it before the input has ended. */
  WAITS_FOR_END,
  /** Its job is to drop some events. */
  FILTERS,
  /** It may add fields or change them. */
  EDITS_FIELDS,
  /** It looks for fields within a text, and may find none. */
  PARSES_TEXT,
  /** It may remove or overwrite fields, which is how secrets are redacted. */
  REDACTS,
  /** What it removes or overwrites may be a sensitive value, whose copies are then hidden too. */
  HIDES_VALUES,
  /** An event that it has dropped, or has not seen, may not be fit to show. */
  CENSORS,
  /** It may emit events, or put another in an event's place. */
  MAKES_EVENTS,
  /** It may give an event a time, or move the one it has. */
  SETS_TIME,
  SETS_LEVEL,
  /** It goes by the event's time, so a time that cannot be read is worth a report. */
  READS_TIME,
  /** It reads other values as times, which the event's own time can help with. */
  PARSES_TIMES,
  /** It selects by time alone, and so acts as early as the time is known. */
  SELECTS_BY_TIME,
  /** It selects by level alone, and so acts as early as the level is known. */
  SELECTS_BY_LEVEL,
  /** It looks for something in an event's text, so a line with no fields may matter to it. */
  SEARCHES_TEXT,
  /** It asks which span an event is in. */
  READS_SPAN,
  PRINTS,
  TRACKS,
  /** It can fail a check. */
  CHECKS,
  /** Its check is met by any one event, so the others may go unjudged. */
  EXPECTS,
  /** Its check fails on the events for which its script is false. */
  ASSERTS,
  /** It can end the run. */
  EXITS,
  /** It does something for the events that earlier stages dropped. */
  SEES_DROPPED
}
