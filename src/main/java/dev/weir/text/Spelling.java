package dev.weir.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the name that a mistyped one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** As {@code duration_ms} and {@code durationMs} are, but not {@code id} and {@code _id}. */
  public static boolean areSameButForStyle(String one, String other) {
    return letters(one).equalsIgnoreCase(letters(other));
  }

  private static String letters(String name) {
    return name.startsWith("_") ? name : name.replace("_", "").replace("-", "");
  }

  /** A question such as {@code ; did you mean "status"?}, or nothing if no name is close. */
  public static String suggestion(String typed, Iterable<String> names) {
    String closest = closest(typed, names);
    return closest == null ? "" : "; did you mean \"" + closest + "\"?";
  }

  public static @Nullable String closest(String typed, Iterable<String> names) {
    String wanted = fold(typed);
    int best = typosAllowed(wanted) + 1;
    String closest = null;
    for (String name : names) {
      String folded = fold(name);
      if (Math.abs(folded.length() - wanted.length()) < best && !name.equals(typed)) {
        int distance = distance(wanted, folded);
        if (distance < best) {
          best = distance;
          closest = name;
        }
      }
    }
    return closest;
  }

  private static int typosAllowed(String name) {
    if (name.length() < 3) {
      return 0;
    }
    return name.length() < 8 ? 1 : 2;
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace("@", "");
  }

  /** How many insertions, deletions, replacements and swaps turn one text into the other. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        boolean swapped =
            i > 1
                && j > 1
                && a.charAt(i - 1) == b.charAt(j - 2)
                && a.charAt(i - 2) == b.charAt(j - 1);
        if (swapped) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
