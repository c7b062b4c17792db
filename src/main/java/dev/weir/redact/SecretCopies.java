package dev.weir.redact;

import dev.weir.event.Event;
import dev.weir.value.Fields;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.List;

/**
 * Gathers the secrets that are masked in one event, and masks them also where the event repeats
 * them without their name, as in {@code bad login hunter2}.
 */
final class SecretCopies {
  /** A shorter secret, such as "the", would turn up in other text by chance. */
  private static final int SHORTEST = 4;

  private static final int SHORTEST_START = 8;

  private final List<String> secrets = new ArrayList<>();

  /** Whether some came from other events, so that this one's text need not have them twice. */
  private boolean hasOthers;

  void clear() {
    startWith(List.of());
  }

  void startWith(List<String> ofOtherEvents) {
    secrets.clear();
    secrets.addAll(ofOtherEvents);
    hasOthers = !ofOtherEvents.isEmpty();
  }

  List<String> secrets() {
    return secrets;
  }

  /** Takes a value, or piece of one, that has been masked. */
  void note(String value, Sensitive kind) {
    if (kind == Sensitive.SECRET) {
      secrets.add(value);
      secrets.addAll(SensitiveValues.partsOf(value));
      // A parser of URLs stops at such a sign, and may quote what it had read of the password. The
      // mask may also have run on past the secret's end, which is hard to tell in text.
      int stop = Chars.skip(value, 0, c -> !Chars.isOneOf(c, "#/?@,;|&)}]"));
      if (stop >= SHORTEST_START && stop < value.length()) {
        secrets.add(value.substring(0, stop));
      }
      // A field may have what a URL writes with escapes.
      if (value.indexOf('%') >= 0) {
        secrets.add(Reading.of(value).get(0).text);
      }
    }
  }

  /**
   * Gives the very same object if there is no copy.
   *
   * @param masked the event's fields, with the noted secrets masked
   */
  Fields maskIn(Fields masked, Event event) {
    if (secrets.isEmpty()) {
      return masked;
    }
    Mentions line = new Mentions(event, event.fields());
    return hasOthers || secrets.stream().anyMatch(line::mayRepeat)
        ? search().hideInFields(masked)
        : masked;
  }

  Value maskIn(Value masked) {
    return secrets.isEmpty() ? masked : search().hide(masked, null);
  }

  private CopySearch search() {
    List<Removed> sought = new ArrayList<>();
    for (String secret : secrets) {
      // A password such as "postgres" or "password" is a word of the log too.
      if (secret.length() >= SHORTEST && !Removed.isCommon(secret) && !isNameOfField(secret)) {
        // If the password is "grafana", a field that names the service grafana is no copy of it.
        Removed.Reach reach = Prose.isWord(secret) ? Removed.Reach.TEXT : Removed.Reach.EVERYWHERE;
        sought.add(new Removed(secret, Sensitive.SECRET.mask, reach));
      }
    }
    return new CopySearch(sought, List.of(), TextMasker.NONE);
  }

  private static boolean isNameOfField(String text) {
    return text.chars().allMatch(c -> Character.isLowerCase(c) || c == '_')
        && (SensitiveNames.includes(text) || SecretValues.isScheme(text));
  }
}
