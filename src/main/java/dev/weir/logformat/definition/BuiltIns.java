package dev.weir.logformat.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.event.Roles;
import dev.weir.text.Bytes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The definitions that come with weir. They are read on first use, so what every run needs to know
 * of them is repeated here, and a test keeps the two in step.
 */
public final class BuiltIns {
  public static final List<String> NAMES =
      List.of(
          ("alb elb s3 cloudfront w3c haproxy istio envoy ingress-nginx nginx-error apache-error"
                  + " squid uvicorn django morgan gin cef auditd zeek vpc-flow mysql-slow postgresql jul dotnet logcat spark"
                  + " lambda github-actions php-fpm nest sidekiq librdkafka")
              .split(" "));

  /** Has every name that can decide the time or level of a built-in format. */
  public static final Roles NAMED_ROLES =
      Roles.COMMON.withOwn("rt end start", "status command", "");

  static final List<String> FILES = List.of("web.toml", "security.toml", "applications.toml");

  private static final String[] PLAIN_COLUMN_NAMES = {
    "version ", "srcaddr ", "dstaddr ", "start ", "action ", "region "
  };

  private BuiltIns() {}

  /**
   * Whether a line of plain words may be a header, which is all that a definition can make of one.
   */
  public static boolean mayStartHeader(byte[] text, int from) {
    for (String name : PLAIN_COLUMN_NAMES) {
      if (Bytes.startsWith(text, from, name)) {
        return true;
      }
    }
    return false;
  }

  /** Reads them all, in the order that {@code auto} tries them. */
  public static List<Definition> read() {
    List<Definition> definitions = new ArrayList<>();
    for (String file : FILES) {
      for (Settings settings : PlainToml.read(textOf(file))) {
        definitions.add(new Definition(settings));
      }
    }
    return definitions;
  }

  static String textOf(String file) {
    try (InputStream in = Objects.requireNonNull(BuiltIns.class.getResourceAsStream(file))) {
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
