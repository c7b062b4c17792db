package dev.weir.redact;

import dev.weir.json.JsonDecoder;
import dev.weir.json.JsonWriter;
import dev.weir.text.Bytes;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Items;
import dev.weir.value.Text;
import dev.weir.value.Value;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Masks the values that logfmt has cut at a space. It reads {@code auth=Bearer abc} as two fields,
 * the second named {@code abc} and true. Such words mean nothing alone, so they are put together
 * again as text, and each is masked by what it is there.
 */
final class BareWords {
  /** A card number has no more groups than this. */
  private static final int MOST_REPEATS = 5;

  private final String line;
  private final List<TextMasker.Hit> hits;
  private final BiConsumer<String, Sensitive> masked;
  private int nextHit;
  private int reported = -1;

  private BareWords(String line, TextMasker masker, BiConsumer<String, Sensitive> masked) {
    this.line = line;
    this.hits = masker.hitsIn(line);
    this.masked = masked;
  }

  /** Gives the very same object if there is nothing to mask. */
  static Fields mask(
      Fields fields, boolean isNested, TextMasker masker, BiConsumer<String, Sensitive> masked) {
    if (!seemsCut(fields, isNested)) {
      return fields;
    }
    StringJoiner line = new StringJoiner(" ");
    fields.forEach((name, value) -> line.add(spell(name, value)));
    return new BareWords(line.toString(), masker, masked).mask(fields);
  }

  private Fields mask(Fields fields) {
    Fields result = new Fields();
    int start = 0;
    for (String name : fields.names()) {
      Value value = fields.get(name);
      int end = start + spell(name, value).length();
      if (isBare(value)) {
        String mask = maskOf(start, end, true);
        result.putAside(mask == null ? name : mask, value);
      } else if (startsWithinHit(start, start + name.length())) {
        result.putAside(Objects.requireNonNull(maskOf(start, end, true)), Bool.TRUE);
      } else {
        String mask = maskOf(start + name.length() + 1, end, false);
        result.putAside(name, mask == null ? value : new Text(mask));
      }
      start = end + 1;
    }
    result.inheritTwins(fields);
    return reported < 0 ? fields : result;
  }

  /** Whether a name is itself part of a secret, as in {@code Basic YTpiYw==}. */
  private boolean startsWithinHit(int from, int to) {
    while (nextHit < hits.size() && hits.get(nextHit).to() <= from) {
      nextHit++;
    }
    TextMasker.Hit hit = nextHit < hits.size() ? hits.get(nextHit) : null;
    return hit != null && hit.kind() == Sensitive.SECRET && hit.from() <= from && hit.to() >= to;
  }

  /** A hit that lies within the value of a pair is left to the usual masking. */
  private @Nullable String maskOf(int from, int to, boolean isBare) {
    for (; nextHit < hits.size() && hits.get(nextHit).from() < to; nextHit++) {
      TextMasker.Hit hit = hits.get(nextHit);
      if (hit.to() > from && (isBare || hit.from() < from || hit.to() > to)) {
        if (reported < nextHit) {
          reported = nextHit;
          masked.accept(line.substring(hit.from(), hit.to()), hit.kind());
        }
        return hit.kind().mask;
      }
    }
    return null;
  }

  /** JSON's booleans are true as well, so it takes a word that no program would use as a name. */
  private static boolean seemsCut(Fields fields, boolean isNested) {
    for (int slot = 0; slot < fields.slots(); slot++) {
      if (isBare(fields.value(slot))) {
        String word = fields.name(slot);
        if (!Bytes.isLetter(Chars.at(word, 0))
            || word.endsWith(":")
            || SecretValues.isScheme(word)
            || (slot > 0
                && fields.value(slot - 1) instanceof Text before
                && SecretValues.isScheme(before.value())
                && mayBeToken(fields, slot, isNested))) {
          return true;
        }
      } else if (slot > 0
          && fields.value(slot - 1) instanceof Text before
          && CutValues.goesOn(fields.name(slot - 1), before.value(), fields.value(slot))
          && !isFromJson(fields, slot, isNested)) {
        return true;
      }
    }
    return false;
  }

  /** A flag such as {@code email_verified} may follow {@code token_type=Bearer} too. */
  private static boolean mayBeToken(Fields fields, int slot, boolean isNested) {
    String owner = fields.name(slot - 1);
    boolean isLikeName = fields.name(slot).chars().allMatch(c -> Bytes.isLetter(c) || c == '_');
    return !isLikeName
        || (!isFromJson(fields, slot, isNested)
            && (SecretNames.isSecret(owner) || SecretNames.isAuth(owner)));
  }

  /**
   * JSON cuts no values. An object nested in it keeps no text of its own, as one from logfmt does.
   */
  private static boolean isFromJson(Fields fields, int slot, boolean isNested) {
    Fields.State source = fields.state();
    return (isNested && source.text().length == 0)
        || (source.decoder() instanceof JsonDecoder && !fields.isAssigned(fields.name(slot)));
  }

  /** A bare word is read as true, or as an array of them if it repeats. */
  static boolean isBare(Value value) {
    return Bool.TRUE.equals(value instanceof Items items ? items.get(0) : value);
  }

  private static String spell(String name, Value value) {
    if (isBare(value)) {
      return String.join(
          " ",
          Collections.nCopies(
              value instanceof Items items ? Math.min(items.size(), MOST_REPEATS) : 1, name));
    }
    if (value.isContainer()) {
      return name + "=[]";
    }
    String text = value.toString();
    return name + "=" + (text.contains(" ") ? JsonWriter.toJson(value) : text);
  }
}
