package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;

import dev.weir.aggregate.Aggregates;
import dev.weir.aggregate.Tracker;
import dev.weir.event.Event;
import dev.weir.event.Level;
import dev.weir.pattern.Like;
import dev.weir.redact.Sensitive;
import dev.weir.redact.ValueMasker;
import dev.weir.value.Bool;
import dev.weir.value.Fields;
import dev.weir.value.Flattening;
import dev.weir.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The table of functions, from which help and the reference are made. */
public final class Builtins {
  private static final Map<String, Builtin> TABLE = new LinkedHashMap<>();

  static {
    action(
        "print", "…", "Writes a line to standard output; objects print as JSON.", Actions::print);
    action("eprint", "…", "Writes a line to standard error.", Actions::eprint);
    action("emit", "object", "Adds an event, ahead of the current one.", Actions::emit);
    action("skip", "", "Drops the event and ends the script.", (call, arguments) -> call.skip());
    action(
        "exit", "code", "Ends the script, stops reading and closes what is open.", Actions::exit);
    for (Tracker tracker : Aggregates.TRACKERS) {
      action(
          tracker.toString(),
          tracker.takesValue() ? "name, value" : "name",
          tracker.help(),
          (call, arguments) -> Actions.track(tracker, call, arguments));
    }
    action(
        "assert",
        "condition, message",
        "Fails the run, and goes on, if the condition is false.",
        Actions::check);
    TABLE.put(
        "match_regex",
        new Builtin(
            "match_regex",
            "text, regex",
            "Whether the regex matches anywhere in the text.",
            false,
            null));
    TABLE.put(
        "is_level",
        new Builtin(
            "is_level",
            "levels",
            "Whether the event has one of these levels, written as for -l: \"error+\".",
            false,
            Builtins::isLevel));
    helper("round", "x, digits?", "Rounds half away from zero.", Arithmetic::round);
    helper(
        "bucket",
        "x, step?",
        "The lower bound of x's bucket in a histogram: 1, 2, 5, 10, 20 and so on, or a multiple of step.",
        Buckets::lowerBound);
    TABLE.put(
        "to_datetime",
        new Builtin(
            "to_datetime",
            "value, pattern?",
            "A DateTime from a timestamp in any usual spelling, or in a strftime pattern.",
            false,
            Parsing::dateTime));
    TABLE.put(
        "parse_duration",
        new Builtin(
            "parse_duration",
            "text",
            "The milliseconds in a duration such as 1m30s, 250µs, PT4M10S or 00:04:10.",
            false,
            Parsing::duration));
    helper("parse_logfmt", "text", "The key=value pairs, as an object.", Parsing::logfmt);
    helper(
        "parse_url",
        "text",
        "The scheme, host, port, path, query (an object) and fragment of a URL or a path.",
        Parsing::url);
    helper(
        "extract_json", "text", "The first JSON object or array within the text.", Parsing::json);
    helper(
        "template",
        "text",
        "The text with its numbers, ids, times and addresses masked, so that like messages group.",
        Templates::template);
    helper(
        "like",
        "text, pattern",
        "Whether the text's first line fits a pattern of --patterns, in which <*> is any text.",
        arguments -> Bool.of(Like.matches(arguments.text(0), arguments.text(1))));
    helper(
        "flatten",
        "object",
        "The object with nested fields lifted to dotted names.",
        arguments ->
            arguments.get(0) instanceof Fields fields
                ? Flattening.flatten(fields.copy())
                : MISSING);
    helper(
        "in_cidr",
        "ip, cidr",
        "Whether an IPv4 or IPv6 address, or the first of a list, is in a range such as 10.0.0.0/8.",
        Addresses::inCidr);
    helper(
        "mask_ip",
        "ip",
        "The address, or each in a list with commas, cut to its /24, or for IPv6 its /48.",
        Addresses::mask);
    helper(
        "has_secret",
        "value, kinds?",
        "Whether --redact secret would mask anything in a text, object or array; or --redact with the kinds given, such as \"secret,card\".",
        Builtins::hasSecret);
    helper("sha256", "text", "The SHA-256 digest, in hex.", Digests::sha256);
    helper(
        "pseudonym",
        "value, key",
        "HMAC-SHA-256, in hex: the same for the same value, and no use without the key. Empty text stays empty.",
        Digests::pseudonym);
    helper(
        "decode_base64",
        "text",
        "Decodes standard or URL-safe base64 to text.",
        Digests::decodeBase64);
    helper("encode_base64", "text", "Encodes text as base64.", Digests::encodeBase64);
    helper(
        "percentile",
        "array, p",
        "The p-th percentile of an array's numbers, from 0 to 100.",
        Arithmetic::percentile);
    helper("human_bytes", "bytes", "A size such as 1.5 MiB.", Arithmetic::humanBytes);
    helper("human_duration", "ms", "A duration such as 1m30s.", Arithmetic::humanDuration);
    helper(
        "bar",
        "x, max?, width?",
        "A bar for x out of max (1), padded to width (20) columns.",
        Arithmetic::bar);
    helper(
        "sparkline",
        "array",
        "The numbers as a line of blocks of different heights.",
        Arithmetic::sparkline);
  }

  private Builtins() {}

  public static Collection<Builtin> all() {
    return Collections.unmodifiableCollection(TABLE.values());
  }

  public static Set<String> names() {
    return Collections.unmodifiableSet(TABLE.keySet());
  }

  public static @Nullable Builtin named(String name) {
    return TABLE.get(name);
  }

  private static Value isLevel(Call call, Arguments arguments) {
    Set<Level> levels = Level.parseList(arguments.text(0));
    Event event = call.event();
    if (levels == null || event == null) {
      throw arguments.bad(
          levels == null ? Level.LIST_ADVICE : "needs an event, and there is none here");
    }
    return Bool.of(levels.contains(event.level()));
  }

  private static Value hasSecret(Arguments arguments) {
    if (!arguments.has(1)) {
      return Bool.of(ValueMasker.holdsAny(List.of(Sensitive.SECRET), arguments.get(0)));
    }
    List<Sensitive> kinds = new ArrayList<>();
    for (String name : arguments.text(1).split(",", -1)) {
      Sensitive kind = Sensitive.named(name.strip());
      if (kind == null) {
        throw arguments.bad("takes the kinds email, ip, card and secret, with commas between");
      }
      kinds.add(kind);
    }
    return Bool.of(ValueMasker.holdsAny(kinds, arguments.get(0)));
  }

  private static void action(String name, String parameters, String help, Builtin.Body body) {
    TABLE.put(name, new Builtin(name, parameters, help, true, body));
  }

  /**
   * Adds a function that has no side effects. It returns {@code undefined} if a required argument
   * is missing. Optional parameters are marked with {@code ?}.
   */
  private static void helper(
      String name, String parameters, String help, Function<Arguments, Value> body) {
    int needed = Builtin.requiredAmong(parameters);
    TABLE.put(
        name,
        new Builtin(
            name,
            parameters,
            help,
            false,
            (call, arguments) -> arguments.hasFirst(needed) ? body.apply(arguments) : MISSING));
  }
}
