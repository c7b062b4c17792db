package dev.weir.redact;

/** Writes a mask so that JSON within a text stays valid. */
final class Masks {
  private Masks() {}

  /** The mask, in quotes if it replaces a whole number, array or object after a key of JSON. */
  static String inPlaceOf(String text, int from, int to, String mask) {
    int colon = Chars.skipBack(text, from, from - 1, c -> c == ' ') - 1;
    boolean isJsonValue =
        text.startsWith("\":", colon - 1)
            && Chars.isOneOf(Chars.at(text, from), "{[0123456789")
            && Chars.isOneOf(Chars.at(text, to), ",}\n");
    if (!isJsonValue) {
      return mask;
    }
    // The key's closing quote is escaped once for each string that the JSON is in.
    String quote = text.substring(Chars.skipBack(text, colon - 1, 0, c -> c == '\\'), colon);
    return quote + mask + quote;
  }
}
