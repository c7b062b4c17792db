package dev.weir.exec;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Makes logs of text in which ordinary lines stand among some that nearly look like them. */
final class TextLogs {
  private static final String[] OPENINGS = {
    "%s [pool-%d] %s ",
    "%s %3$s [main] ",
    "[%s] %3$s: ",
    "%s - shop.db - %3$s - ",
    "%s [%3$s] ",
    "%s web-%d %s ",
    "%s  %3$s %2$d --- [nio] ",
    "%s [%d] %s:  ",
    "%s | %3$s | ",
    "%s %2$d [%3$s] ",
    "[%s %3$s] "
  };
  private static final String[] MESSAGES = {
    "disk is full",
    "com.example.Shop - disk ok",
    "app: disk",
    "app[12]: started",
    "a=1 b=2",
    "{\"a\":1}",
    "[MY-010116] [Server] up",
    "[x] y",
    "K\u00c3\u00b6ln",
    "bad \u00ff",
    "said \"no\"",
    "tab\there",
    "\u001b[31mred\u001b[0m",
    "",
    "- dash",
    "end\":1}}",
    "a - - [02/Mar/2025:10:00:00 +0000] \"GET / HTTP/1.1\" 200 5",
    "ERROR again",
    "CEF:0|a|b|1|2|n|3|src=x",
    "stdout F text"
  };
  private static final String[] REQUESTS = {
    "GET /disk HTTP/1.1",
    "POST /a b HTTP/2.0",
    "GET /",
    "-",
    "",
    "get / HTTP/1.1",
    "GET /\\\"x HTTP/1.1",
    "GET /\\x41 HTTP/1.0",
    "GET  HTTP/1.1",
    "GET / HTTP/2"
  };
  private static final String[] ENDS = {
    " \"-\" \"curl\"",
    "",
    " \"http://a/\"",
    " \"\" \"\"",
    " \"-\" \"a\" \"192.0.2.9\"",
    " \"-\" \"cut",
    " rt=0.1",
    " \"-\" \"K\u00c3\u00b6ln\\\\\"",
    " "
  };
  private static final String[] OTHERS = {
    "",
    "plain text",
    "\tat a.B(c)",
    "java.lang.IllegalStateException: no",
    "{\"n\":1}",
    "{\"cut",
    "  indented",
    "Caused by: x",
    "2025-13-45 10:00:00,000 [main] INFO bad date"
  };

  private static final String[] PAIR_VALUES = {
    "api",
    "db",
    "\"api\"",
    "\"a b\"",
    "'a b'",
    "'a",
    "",
    "\"\"",
    "K\u00c3\u00b6ln",
    "\u00ff",
    "\"q\\\" x=1\"",
    "\"s\\\\\"",
    "\"a\"b",
    "a\"b c=\"",
    "\"open",
    "true",
    "12",
    "a=b",
    "a\tb=1",
    "\u001b[31mapi\u001b[0m",
    "2025-03-02 10:00:00",
    "x\":1}",
    "{\"a\":1}",
    "a bare",
    "a \u00c3\u00a4=1",
    "\"a\"\u00c3\u00a4=1",
    "a n=1",
    "a  ",
    "a Level=fatal"
  };

  private static final String[] PAIR_NUMBERS = {
    "0", "5", "500", "503", "2.50", "2.5", "007", "-1", "\"600\"", "n/a", ""
  };

  private static final String[] ODD_PAIRS = {
    "n=1",
    "a=1",
    "b=2",
    "api-1  | n=1 a=2",
    "-x=1 n=2",
    " n=1 a=2",
    "http://x=1 n=2",
    "ts=\"Mar 2 10:00:00\" n=3",
    "ts=2099-01-01T00:00:00Z n=4",
    "\u00ef\u00bb\u00bfn=1 a=2",
    "n=1 a=2\rb=3"
  };

  private TextLogs() {}

  /** Each character stands for one byte. */
  static String logfmt(Random random) {
    StringBuilder log = new StringBuilder();
    for (int line = 0; line < 8000; line++) {
      Instant time =
          Instant.parse("2025-03-02T10:00:00Z").plusMillis(line * 500L + random.nextInt(90_000));
      List<String> pairs =
          new ArrayList<>(
              List.of(
                  pick(random, 9, "ts=%s", "ts=\"%s\"", "time=%s", "tsx=%s").formatted(time),
                  "level=" + pick(random, 1, "info", "ERROR", "\"warn\"", "50", "odd"),
                  "service=" + pick(random, 4, PAIR_VALUES),
                  "n=" + pick(random, 1, PAIR_NUMBERS),
                  "a_name_of_more_than_sixteen_bytes=1",
                  "user=" + pick(random, 9, PAIR_VALUES)));
      pairs.removeIf(pair -> random.nextInt(pair.startsWith("t") ? 100 : 8) == 0);
      if (random.nextInt(10) == 0) {
        Collections.shuffle(pairs, random);
      }
      if (line == 7900) {
        // It comes late, because no text is indexed once a defined format has been seen.
        log.append("type=SYSCALL msg=audit(1740909600.000:7): arch=c000003e n=2\n");
      }
      boolean isOdd = random.nextInt(40) == 0;
      log.append(
          isOdd
              ? pick(random, 1, random.nextBoolean() ? OTHERS : ODD_PAIRS)
              : String.join(" ", pairs));
      log.append(random.nextInt(50) == 0 ? "\r\n" : "\n");
    }
    return log.toString();
  }

  /** Each character stands for one byte. The times run through a change of the clocks in Berlin. */
  static String mixed(Random random) {
    StringBuilder log = new StringBuilder();
    LocalDateTime time = LocalDateTime.parse("2025-03-30T00:10:00");
    for (int part = 0; part < 24; part++) {
      DateTimeFormatter spelling =
          DateTimeFormatter.ofPattern(
              pick(
                  random,
                  1,
                  "yyyy-MM-dd HH:mm:ss,SSS",
                  "yyyy-MM-dd'T'HH:mm:ss'Z'",
                  "yyyy/MM/dd HH:mm:ss"));
      String opening = OPENINGS[part % OPENINGS.length];
      for (int line = 0; line < 2500; line++) {
        time = time.plusNanos(random.nextInt(400) * 1_000_000L);
        if (random.nextInt(50) == 0) {
          log.append(pick(random, 1, OTHERS));
        } else if (part % 12 >= 10) {
          log.append(access(random, time));
        } else {
          String level = pick(random, 2, "INFO", "WARN", "ERROR", "info", "LOG", "NOTE");
          log.append(opening.formatted(spelling.format(time), random.nextInt(20), level))
              .append(pick(random, 5, MESSAGES));
        }
        log.append(random.nextInt(50) == 0 ? "\r\n" : "\n");
      }
    }
    return log.toString();
  }

  private static String access(Random random, LocalDateTime time) {
    return "%s - %s [%s] \"%s\" %s %s%s"
        .formatted(
            pick(
                random,
                20,
                "192.0.2.1",
                "2001:db8::1",
                "host.example",
                "192.0.2.1, 192.0.2.2",
                "10:20:30"),
            pick(random, 10, "-", "ada", "a b", "192.0.2.7", "\"q\""),
            DateTimeFormatter.ofPattern("dd/MMM/yyyy:HH:mm:ss +0100", Locale.US).format(time),
            pick(random, 15, REQUESTS),
            pick(random, 3, "200", "503", "-", "007"),
            pick(random, 3, "12", "-", "0", "12345678901"),
            pick(random, 15, ENDS));
  }

  /** Mostly the first choice, and any one once in so many times. */
  private static String pick(Random random, int onceIn, String... choices) {
    return choices[random.nextInt(onceIn) == 0 ? random.nextInt(choices.length) : 0];
  }
}
