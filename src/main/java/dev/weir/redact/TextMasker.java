package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Masks the sensitive values in text. Any thread may use it. */
public final class TextMasker {
  public static final TextMasker NONE = new TextMasker(List.of());

  record Hit(int from, int to, Sensitive kind) {
    /** Of the hits that start together, a secret gives the mask, or else the longest. */
    static final Comparator<Hit> ORDER =
        Comparator.comparingInt(Hit::from)
            .thenComparing(hit -> hit.kind != Sensitive.SECRET)
            .thenComparingInt(hit -> -hit.to);
  }

  private final List<Sensitive> kinds;

  public TextMasker(List<Sensitive> kinds) {
    this.kinds = List.copyOf(kinds);
  }

  public boolean isActive() {
    return !kinds.isEmpty();
  }

  public boolean masksSecrets() {
    return isActive() && kinds.contains(Sensitive.SECRET);
  }

  public String mask(String text) {
    return mask(text, (value, kind) -> {});
  }

  /**
   * Masks a message of weir's own. It may quote a value that was cut short with an ellipsis, and so
   * can no longer be recognised. The word that was cut is therefore left out.
   */
  public String maskReport(String message) {
    if (!isActive()) {
      return message;
    }
    StringJoiner whole = new StringJoiner("…");
    String[] parts = message.split("…", -1);
    for (int i = 0; i < parts.length - 1; i++) {
      int word = Chars.skipBack(parts[i], parts[i].length(), 0, c -> !Chars.isOneOf(c, " \"="));
      int number = Chars.skipBack(parts[i], word, 0, c -> c == ' ' || Bytes.isDigit(c));
      whole.add(parts[i].substring(0, Math.min(word, Chars.skip(parts[i], number, c -> c == ' '))));
    }
    return mask(whole.add(parts[parts.length - 1]).toString());
  }

  /**
   * Masks lines that are given one after another, on one thread. A private key may span several.
   */
  public UnaryOperator<String> forLines() {
    KeyLines key = new KeyLines();
    return masksSecrets() ? line -> key.maskerFor(line, this).mask(line) : this::mask;
  }

  /** Whether it masks an object or array whole, if that has this name or path. */
  public boolean masksAllUnder(String path) {
    return masksSecrets() && SecretNames.isSecretPath(path);
  }

  /** A masker for each pattern that the user gave. */
  List<TextMasker> regexes() {
    return kinds.stream().filter(Sensitive::isRegex).map(kind -> NONE.and(kind)).toList();
  }

  TextMasker without(Sensitive kind) {
    return new TextMasker(kinds.stream().filter(other -> other != kind).toList());
  }

  List<Sensitive> kinds() {
    return kinds;
  }

  TextMasker and(Sensitive kind) {
    List<Sensitive> more = new ArrayList<>(kinds);
    more.add(kind);
    return new TextMasker(more);
  }

  /**
   * @param masked hears of each piece of text that is replaced
   */
  String mask(String text, BiConsumer<String, Sensitive> masked) {
    List<Hit> hits = isActive() ? hitsIn(text) : List.of();
    if (hits.isEmpty()) {
      return text;
    }
    StringBuilder out = new StringBuilder();
    int copied = 0;
    for (int i = 0; i < hits.size(); ) {
      Hit first = hits.get(i);
      int end = first.to;
      // A URL's password and host look like an email address, and the host should stay.
      boolean isUrlPassword = first.kind == Sensitive.SECRET && Chars.at(text, end) == '@';
      for (i++; i < hits.size() && hits.get(i).from < end; i++) {
        if (!(isUrlPassword && hits.get(i).kind == Sensitive.EMAIL)) {
          end = Math.max(end, hits.get(i).to);
        }
      }
      out.append(text, copied, first.from)
          .append(Masks.inPlaceOf(text, first.from, end, first.kind.mask));
      masked.accept(text.substring(first.from, end), first.kind);
      copied = end;
    }
    return out.append(text, copied, text.length()).toString();
  }

  /** In the order of their starts. */
  List<Hit> hitsIn(String text) {
    List<Hit> hits = new ArrayList<>(0);
    List<Reading> readings = Reading.of(text);
    for (Sensitive kind : kinds) {
      // An address that both readings find starts after the escape before it, not within that.
      boolean isAddress = kind == Sensitive.EMAIL || kind == Sensitive.IP;
      BitSet ends = isAddress && readings.size() > 1 ? new BitSet() : null;
      for (Reading reading : readings) {
        Finder.Ranges found =
            (from, to) -> {
              if (from >= to) {
                return;
              }
              int end = reading.endInSource(to);
              if (ends != null && reading == readings.get(0)) {
                ends.set(end);
              } else if (ends != null && ends.get(end)) {
                return;
              }
              hits.add(new Hit(reading.startInSource(from), end, kind));
            };
        for (Finder finder : kind.findersFor(reading.text)) {
          finder.find(reading.text, found);
        }
      }
    }
    hits.sort(Hit.ORDER);
    return hits;
  }
}
