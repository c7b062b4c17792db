package dev.weir.redact;

import dev.weir.redact.Removed.Reach;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Joins first and last names. Either alone may be any word, but together they are a person. */
final class WholeNames {
  /**
   * A copy stays in a field that has the removed value's own name. No field has this one, so a
   * {@code full_name} beside the removed parts is masked too.
   */
  private static final String NAME = "first and last name";

  private WholeNames() {}

  /** The spellings of each person whose first and last name are among these values, in order. */
  static List<Removed> among(List<Removed> values) {
    boolean mayHaveBoth =
        values.size() > 1
            && values.stream().anyMatch(value -> SensitiveNames.holdsWordOfName(value.name()));
    List<Removed> firsts =
        !mayHaveBoth ? List.of() : under(values, "firstname", "givenname", "forename", "fname");
    List<Removed> lasts =
        firsts.isEmpty() ? List.of() : under(values, "lastname", "familyname", "surname", "lname");
    List<Removed> names = new ArrayList<>(0);
    for (int i = 0; i < Math.min(firsts.size(), lasts.size()); i++) {
      for (Removed name : spellings(firsts.get(i), lasts.get(i), Reach.SENSITIVE_FIELDS)) {
        // Removed.joined prefers the mask of a whole value, so "Ada King" is not masked as the
        // ada.king of an email address.
        names.add(new Removed(name.text(), name.text(), NAME, name.mask(), name.reach()));
      }
    }
    return names;
  }

  /** The two may stand in either order, or run together as in HanaNovak.pdf. */
  static List<Removed> spellings(Removed first, Removed last, Reach reach) {
    List<Removed> spellings = new ArrayList<>();
    for (List<Removed> order : List.of(List.of(first, last), List.of(last, first))) {
      Removed one = order.get(0);
      Removed other = order.get(1);
      for (String gap : List.of("", " ", ", ")) {
        String mask =
            one.mask().equals(other.mask()) ? one.mask() : one.mask() + gap + other.mask();
        spellings.add(new Removed(one.text() + gap + other.text(), one.whole(), NAME, mask, reach));
      }
    }
    return spellings;
  }

  /** A name of one word is found both whole and as a word, and counts once. */
  private static List<Removed> under(List<Removed> values, String... endings) {
    return values.stream()
        .filter(value -> value.text().equals(value.whole()) && !isWord(value.reach()))
        .filter(value -> Stream.of(endings).anyMatch(end -> SecretNames.endsIn(value.name(), end)))
        .toList();
  }

  private static boolean isWord(Reach reach) {
    return reach == Reach.CAPITALIZED || reach == Reach.GREETED;
  }
}
