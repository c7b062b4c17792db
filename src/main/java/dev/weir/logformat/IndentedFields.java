package dev.weir.logformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.json.JsonDecoder;
import dev.weir.json.JsonScanner;
import dev.weir.value.Fields;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the fields that pino-pretty prints below a message, each with its value in JSON. */
final class IndentedFields {
  private static final Pattern NAME = Pattern.compile("\\n {4}([\\w.-]{1,100}+): ");

  private IndentedFields() {}

  /** A value that is no JSON, such as an error with its stack, is left out. */
  static Fields in(String message) {
    Fields fields = new Fields();
    List<MatchResult> names =
        message.indexOf('\n') < 0 ? List.of() : NAME.matcher(message).results().toList();
    for (int i = 0; i < names.size(); i++) {
      int end = i + 1 < names.size() ? names.get(i + 1).start() : message.length();
      byte[] value = message.substring(names.get(i).end(), end).strip().getBytes(UTF_8);
      if (value.length > 0 && new JsonScanner().endOfValue(value, 0) == value.length) {
        fields.putAside(names.get(i).group(1), JsonDecoder.SPACED.decode(value, 0, value.length));
      }
    }
    return fields;
  }
}
