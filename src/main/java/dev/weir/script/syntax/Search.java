package dev.weir.script.syntax;

import dev.weir.json.JsonWriter;
import dev.weir.value.Text;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A search of a field's text, with a regex, a method such as {@code includes}, or {@code
 * has_secret}.
 *
 * @param path the field, which may also be {@code line}, {@code meta.line} or {@code meta.message}
 * @param spelling what is searched for, as a message names it
 */
public record Search(List<String> path, Sought sought, String spelling) {
  /** What is searched for. */
  public sealed interface Sought {}

  /** Whatever {@code has_secret} finds. */
  public record Secret() implements Sought {}

  /**
   * A match of a regex.
   *
   * @param source in JavaScript's syntax
   */
  public record Regex(String source, boolean ignoresCase) implements Sought {
    /** Words in a row, outside a class of characters. */
    private static final Pattern PHRASE =
        Pattern.compile("(?<![\\\\\\w])[A-Za-z]{3,}+(?: [A-Za-z]{2,}+)++(?![^\\[]*+])");

    /**
     * The same, in each letter case that may have been overlooked. A capital in a lone word, as in
     * ERROR, was most likely meant to tell the cases apart, but programs differ in how they write a
     * phrase such as "Connection refused" or "DROP TABLE".
     */
    public Regex inAnyCase() {
      if (ignoresCase || source.replaceAll("\\\\.", "").chars().noneMatch(Character::isUpperCase)) {
        return new Regex(source, true);
      }
      return new Regex(
          PHRASE.matcher(source).replaceAll(phrase -> inBothCases(phrase.group())), false);
    }

    private static String inBothCases(String words) {
      return words
          .chars()
          .mapToObj(c -> "[%c%c]".formatted(Character.toUpperCase(c), Character.toLowerCase(c)))
          .collect(Collectors.joining());
    }
  }

  /**
   * The search that a call makes, or null.
   *
   * @param pathOf gives the field that a node reads, or null
   */
  static @Nullable Search in(
      Node call, Globals globals, Function<Node, @Nullable List<String>> pathOf) {
    if (call.isCallOf("match_regex") && call.arguments().size() == 2) {
      Node sought = call.child(2);
      List<String> path = textIn(call.child(1), pathOf);
      return globals.valueOf(sought) instanceof Text text && path != null
          ? new Search(path, new Regex(text.value(), false), "/" + text + "/")
          : byRegex(path, sought, false);
    }
    if (call.arguments().size() != 1) {
      return null;
    }
    if (call.isCallOf("has_secret")) {
      List<String> path = textIn(call.child(1), pathOf);
      return path == null ? null : new Search(path, new Secret(), "a secret");
    }
    Node callee = call.child(0);
    if (callee.kind() != Node.Kind.MEMBER) {
      return null;
    }
    boolean isOnRegex = callee.text().equals("test") || callee.text().equals("exec");
    Node subject = isOnRegex ? call.child(1) : callee.child(0);
    Node sought = isOnRegex ? callee.child(0) : call.child(1);
    boolean isLowered =
        subject.kind() == Node.Kind.CALL && subject.child(0).is(Node.Kind.MEMBER, "toLowerCase");
    List<String> path = textIn(isLowered ? subject.child(0).child(0) : subject, pathOf);
    if (path == null) {
      return null;
    }
    if (sought.kind() == Node.Kind.REGEX && (isOnRegex || callee.text().equals("match"))) {
      return byRegex(path, sought, isLowered);
    }
    String form =
        Map.of("includes", "%s", "startsWith", "^%s", "endsWith", "%s$").get(callee.text());
    if (form == null || !(globals.valueOf(sought) instanceof Text text)) {
      return null;
    }
    return new Search(
        path, new Regex(form.formatted(escaped(text.value())), isLowered), JsonWriter.toJson(text));
  }

  /** The regex that matches just this text. */
  public static String escaped(String text) {
    return text.replaceAll("[\\\\^$.*+?()\\[\\]{}|]", "\\\\$0");
  }

  private static @Nullable Search byRegex(
      @Nullable List<String> path, Node sought, boolean isLowered) {
    String flags = sought.literal().toString();
    // Other flags change what it matches.
    if (path == null || sought.kind() != Node.Kind.REGEX || !flags.matches("[gim]*")) {
      return null;
    }
    String source = flags.contains("m") ? withAnchorsOfLines(sought.text()) : sought.text();
    return new Search(
        path, new Regex(source, isLowered || flags.contains("i")), "/" + sought.text() + "/");
  }

  /** A regex that needs no flag m, for one that has it. */
  private static String withAnchorsOfLines(String source) {
    return Pattern.compile("\\\\.|\\[(?:\\\\.|[^]\\\\])*+]|[$^]")
        .matcher(source)
        .replaceAll(
            part ->
                Matcher.quoteReplacement(
                    switch (part.group()) {
                      case "^" -> "(?<!.)";
                      case "$" -> "(?!.)";
                      default -> part.group();
                    }));
  }

  /** The field behind {@code x}, {@code x ?? ""} or {@code String(x)}. */
  private static @Nullable List<String> textIn(
      Node subject, Function<Node, @Nullable List<String>> pathOf) {
    boolean hasDefault =
        FieldScope.isChoice(subject) && subject.child(1).kind() == Node.Kind.LITERAL;
    if (hasDefault) {
      return textIn(subject.child(0), pathOf);
    }
    if (subject.isCallOf("String") && subject.arguments().size() == 1) {
      return textIn(subject.child(1), pathOf);
    }
    if (subject.kind() == Node.Kind.MEMBER && subject.child(0).is(Node.Kind.FREE, "meta")) {
      return List.of("meta", subject.text());
    }
    return subject.is(Node.Kind.FREE, "line") ? List.of("line") : pathOf.apply(subject);
  }
}
