package dev.weir.script.graal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Base64;
import org.graalvm.polyglot.Value;

/** The Java side of base64.js. Each function gives false for text that it cannot convert. */
final class BinaryStrings {
  private BinaryStrings() {}

  static Object atob(Value... given) {
    try {
      String text = given[0].asString().replaceAll("[ \\t\\n\\f\\r]", "");
      return new String(Base64.getDecoder().decode(text), ISO_8859_1);
    } catch (IllegalArgumentException notBase64) {
      return false;
    }
  }

  static Object btoa(Value... given) {
    String bytes = given[0].asString();
    if (!ISO_8859_1.newEncoder().canEncode(bytes)) {
      return false;
    }
    return Base64.getEncoder().encodeToString(bytes.getBytes(ISO_8859_1));
  }
}
