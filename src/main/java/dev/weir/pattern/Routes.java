package dev.weir.pattern;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The path after an HTTP method says what was asked for, so it is kept where other paths vary. */
final class Routes {
  private static final int MAX_SEGMENTS = 8;
  private static final int MAX_SEGMENT_LENGTH = 40;

  /** No service has this many routes that differ in one segment, so they hold a name. */
  private static final int MANY_ROUTES = 50;

  /** Fewer will do under a plural such as {@code /users}. */
  private static final int MANY_ITEMS = 12;

  private Routes() {}

  static boolean isMethod(String text, int start, int end) {
    return Vocabulary.isUpper(text.charAt(end - 1))
        && Vocabulary.HTTP_METHODS.contains(text, start, end);
  }

  /**
   * Returns where the path starts after a method, as in {@code GET "/a"} or {@code GET path=/a}.
   */
  static int pathStart(String text, int methodEnd, int limit) {
    int at = methodEnd;
    while (at < limit && " \t\",:".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    int keyEnd = Vocabulary.partEnd(text, at, limit);
    if (keyEnd > at && (text.startsWith("=", keyEnd) || text.startsWith("\":", keyEnd))) {
      at = keyEnd;
      while (at < limit && " \"=:".indexOf(text.charAt(at)) >= 0) {
        at++;
      }
    }
    return at < limit && at > methodEnd && text.charAt(at) == '/' ? at : -1;
  }

  /** Masks the ids and the query of any route after a method, and returns where to go on. */
  static int mask(String message, int methodEnd, int limit, MaskedText masked) {
    int at = pathStart(message, methodEnd, limit);
    if (at < 0) {
      return methodEnd;
    }
    for (int i = methodEnd; i < at; i++) {
      if (Characters.is(message.charAt(i), Characters.BLANK)) {
        masked.appendBlank();
      } else {
        masked.append(message.charAt(i));
      }
    }
    int end = urlEnd(message, at, limit);
    for (int count = 0; count < MAX_SEGMENTS && at < end && message.charAt(at) == '/'; count++) {
      masked.append(message.charAt(at++));
      int start = at;
      while (at < end && "/?#;".indexOf(message.charAt(at)) < 0) {
        at++;
      }
      if (isId(message, start, at)) {
        masked.appendWildcard();
      } else {
        masked.append(message, start, at);
      }
    }
    if (at < end) {
      masked.append(message.charAt(at));
      masked.appendWildcard();
    }
    if (message.startsWith(" HTTP/", end) && end + " HTTP/".length() < limit) {
      masked.append(message, end, end + " HTTP/".length());
      return end + " HTTP/".length();
    }
    return end;
  }

  /** A redaction leaves a segment such as {@code <user>}. Gives {@code at} if none starts there. */
  private static int endOfMask(String text, int at, int limit) {
    int end = at + 1;
    while (end < limit && (Character.isLetter(text.charAt(end)) || text.charAt(end) == '_')) {
      end++;
    }
    return text.startsWith("/<", at - 1) && end > at + 1 && end < limit && text.charAt(end) == '>'
        ? end + 1
        : at;
  }

  /** Returns the end of the URL that goes on here, without the punctuation that follows it. */
  static int urlEnd(String text, int from, int limit) {
    int end = from;
    while (end < limit && text.charAt(end) > ' ') {
      int next = "\"'<>".indexOf(text.charAt(end)) < 0 ? end + 1 : endOfMask(text, end, limit);
      if (next == end) {
        break;
      }
      end = next;
    }
    while (end > from + 1 && ".,;:)]}".indexOf(text.charAt(end - 1)) >= 0) {
      end--;
    }
    return end;
  }

  /** One digit after letters is a version, as in {@code v2} or {@code oauth2}. Others are ids. */
  private static boolean isId(String text, int start, int end) {
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      boolean mayBeVersion = i == end - 1 && i > start && Character.isLetter(text.charAt(i - 1));
      if (c == '@' || (Characters.is(c, Characters.DIGIT) && !mayBeVersion)) {
        return !Vocabulary.tellsOfFailure(text.substring(start, end));
      }
    }
    return end - start > MAX_SEGMENT_LENGTH || isHexLetters(text, start, end);
  }

  /** Now and then a random id has no digit. */
  private static boolean isHexLetters(String text, int start, int end) {
    int at = start;
    while (at < end && Characters.is(text.charAt(at), Characters.HEX_LETTER)) {
      at++;
    }
    return at == end && end - start >= Masking.MIN_HEX_ID;
  }

  /** Maps each route to itself with a wildcard for every segment that has too many variants. */
  static Map<String, String> generalize(List<String> routes) {
    List<String[]> split = new ArrayList<>();
    for (String route : routes) {
      split.add(route.split("/", -1));
    }
    generalize(split, 1);
    Map<String, String> general = new HashMap<>();
    for (int i = 0; i < routes.size(); i++) {
      general.put(routes.get(i), String.join("/", split.get(i)));
    }
    return general;
  }

  /** Generalizes routes that agree in the segments before this depth. */
  private static void generalize(List<String[]> routes, int depth) {
    if (routes.size() < MANY_ITEMS || depth > MAX_SEGMENTS) {
      return;
    }
    Map<String, List<String[]>> children = bySegment(routes, depth);
    int many = routes.get(0)[depth - 1].endsWith("s") ? MANY_ITEMS : MANY_ROUTES;
    if (children.size() >= many) {
      for (Map.Entry<String, List<String[]>> child : children.entrySet()) {
        if (isName(child.getKey(), child.getValue(), depth)) {
          child.getValue().forEach(route -> route[depth] = String.valueOf(Gaps.WILDCARD));
        }
      }
      children = bySegment(routes, depth);
    }
    for (List<String[]> child : children.values()) {
      generalize(child, depth + 1);
    }
  }

  /**
   * A first segment with routes below it, such as {@code /api}, is kept among any number of others.
   */
  private static boolean isName(String segment, List<String[]> routes, int depth) {
    return !segment.isEmpty()
        && !Vocabulary.tellsOfFailure(segment)
        && (depth > 1 || routes.stream().allMatch(route -> route.length == 2));
  }

  private static Map<String, List<String[]>> bySegment(List<String[]> routes, int depth) {
    Map<String, List<String[]>> children = new HashMap<>();
    for (String[] route : routes) {
      if (depth < route.length) {
        children.computeIfAbsent(route[depth], unused -> new ArrayList<>()).add(route);
      }
    }
    return children;
  }
}
