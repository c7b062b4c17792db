package dev.weir.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates a JavaScript regular expression into the syntax of Java's engine and RE2. Case and
 * word boundaries are spelled out, because the engines differ in them, and so do versions of Java.
 */
final class JsRegex {
  private static final Pattern QUANTIFIER = Pattern.compile("([*+?]|\\{\\d+(?:,\\d*)?})([?+]?)");
  private static final Pattern NAMED_GROUP = Pattern.compile("\\(\\?P?<([^=!>][^>]*)>");
  private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?(?:<?[=!]|>)");
  private static final Pattern MODIFIERS = Pattern.compile("\\(\\?([ims]*)(?:-([ims]*))?([:)])");
  private static final Pattern REFERENCE = Pattern.compile("\\\\(?:([1-9]\\d{0,8})|k<([^>]+)>)");
  private static final String BOUNDARY = "(?:(?<!\\w)(?=\\w)|(?<=\\w)(?!\\w))";
  private static final String NO_BOUNDARY = "(?:(?<!\\w)(?!\\w)|(?<=\\w)(?=\\w))";

  /** Java needs a limit on how often something repeats in a lookbehind. */
  private static final int MOST_REPEATS_BEHIND = 1_000_000;

  /**
   * The name of each group, or an empty string. Names are kept here and left out of the
   * translation, because Java rejects some that JavaScript allows.
   */
  final List<String> groupNames = new ArrayList<>();

  private final RegexCharacters in;
  private final boolean spellsBoundaries;

  /** All the groups, if the pattern may refer back to them; otherwise none. */
  private final List<String> referable;

  private final BitSet closed = new BitSet();
  private final StringBuilder out = new StringBuilder();
  private boolean mayReferBack;

  private JsRegex(String source, String flags, boolean spellsBoundaries, List<String> referable) {
    this.in = new RegexCharacters(source);
    this.spellsBoundaries = spellsBoundaries;
    this.referable = referable;
    out.append(engineFlags(flags));
    alternatives(flags, false, false);
  }

  /**
   * Throws PatternSyntaxException.
   *
   * @param flags any of JavaScript's {@code i}, {@code m} and {@code s}
   * @param spellsBoundaries false if the engine's own {@code \b} will go by ASCII words
   */
  static JsRegex of(String source, String flags, boolean spellsBoundaries) {
    JsRegex regex = new JsRegex(source, flags, spellsBoundaries, List.of());
    // Whether \2 is a reference or a character's code shows only when all groups are known.
    return regex.mayReferBack
        ? new JsRegex(source, flags, spellsBoundaries, regex.groupNames)
        : regex;
  }

  String translation() {
    return out.toString();
  }

  /** The number that a group has in the translation. Both count from 1. */
  int translatedGroup(int group) {
    return referable.isEmpty() ? group : 2 * group - 1;
  }

  /** Translates up to the end of the group, or of the pattern. */
  private void alternatives(String outerFlags, boolean inGroup, boolean behind) {
    String flags = outerFlags;
    while (in.hasMore()) {
      if (in.take(")")) {
        if (!inGroup) {
          throw in.error("unmatched closing ')'");
        }
        return;
      }
      Matcher modifiers = in.take(MODIFIERS);
      if (modifiers == null) {
        term(flags, behind);
      } else if (modifiers.group(3).equals(":")) {
        String inner = modified(flags, modifiers);
        group("(?:" + engineFlags(inner), inner, behind);
      } else {
        flags = modified(flags, modifiers);
        out.append(engineFlags(flags));
      }
    }
    if (inGroup) {
      throw in.error("unclosed group");
    }
  }

  private static String engineFlags(String flags) {
    return (flags.contains("m") ? "(?m)" : "(?-m)") + (flags.contains("s") ? "(?s)" : "(?-s)");
  }

  private static String modified(String flags, Matcher modifiers) {
    String removed = modifiers.group(2);
    String all = flags + modifiers.group(1);
    return removed == null || removed.isEmpty() ? all : all.replaceAll("[" + removed + "]", "");
  }

  private void term(String flags, boolean behind) {
    Matcher found;
    if ((found = in.take(NAMED_GROUP)) != null) {
      capture(found.group(1), flags, behind);
    } else if ((found = in.take(LOOKAROUND)) != null) {
      group(found.group(), flags, found.group().contains("<"));
    } else if (in.take("(?")) {
      throw in.error("unknown kind of group");
    } else if (in.take("(")) {
      capture("", flags, behind);
    } else if ((found = in.take(QUANTIFIER)) != null) {
      out.append(behind ? limited(found.group(1)) : found.group(1)).append(found.group(2));
    } else if (in.take("|")) {
      out.append('|');
    } else if (in.take(".")) {
      out.append('.');
    } else if (in.take("^")) {
      out.append('^');
    } else if (in.take("$")) {
      out.append(flags.contains("m") ? "$" : "\\z");
    } else if (in.take("\\b")) {
      out.append(spellsBoundaries ? BOUNDARY : "\\b");
    } else if (in.take("\\B")) {
      out.append(spellsBoundaries ? NO_BOUNDARY : "\\B");
    } else if (!reference(flags)) {
      out.append(in.translateNext(flags.contains("i")));
    }
  }

  private static String limited(String quantifier) {
    return switch (quantifier) {
      case "*" -> "{0," + MOST_REPEATS_BEHIND + "}";
      case "+" -> "{1," + MOST_REPEATS_BEHIND + "}";
      default -> quantifier.replace(",}", "," + MOST_REPEATS_BEHIND + "}");
    };
  }

  private void group(String opening, String flags, boolean behind) {
    out.append(opening);
    alternatives(flags, true, behind);
    out.append(')');
  }

  private void capture(String name, String flags, boolean behind) {
    groupNames.add(name);
    int number = groupNames.size();
    if (referable.isEmpty()) {
      group("(", flags, behind);
    } else {
      // The empty group tells a reference whether this one took part in the match.
      group("(()(?:", flags, behind);
      out.append(')');
    }
    closed.set(number);
  }

  /** Translates a back-reference, if one comes next. */
  private boolean reference(String flags) {
    Matcher found = in.peek(REFERENCE);
    if (found == null) {
      return false;
    }
    mayReferBack = true;
    String name = found.group(2);
    int group = name == null ? Integer.parseInt(found.group(1)) : referable.indexOf(name) + 1;
    if (group == 0 && !String.join("", referable).isEmpty()) {
      throw in.error("no group is named " + name);
    }
    if (group == 0 || group > referable.size()) {
      return false;
    }
    in.take(REFERENCE);
    // In JavaScript, a reference to a group that has not matched matches the empty text.
    int number = translatedGroup(group);
    out.append(flags.contains("i") ? "(?iu:" : "(?:")
        .append(closed.get(group) ? "\\" + number + "|(?!\\" + (number + 1) + ")" : "")
        .append(')');
    return true;
  }
}
