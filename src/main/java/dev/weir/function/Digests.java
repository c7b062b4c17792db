package dev.weir.function;

import static dev.weir.value.Nothing.MISSING;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.value.Text;
import dev.weir.value.Value;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The functions that hash and encode. */
final class Digests {
  private Digests() {}

  static Value sha256(Arguments arguments) {
    try {
      return hex(MessageDigest.getInstance("SHA-256").digest(arguments.text(0).getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  static Value pseudonym(Arguments arguments) {
    if (arguments.text(1).isEmpty()) {
      throw arguments.bad("needs a key that is not empty, or anyone could work the values out");
    }
    if (arguments.text(0).isEmpty()) {
      // An empty cell names nobody, and one pseudonym for all of them would look like one person.
      return new Text("");
    }
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(arguments.text(1).getBytes(UTF_8), mac.getAlgorithm()));
      return hex(mac.doFinal(arguments.text(0).getBytes(UTF_8)));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  static Value encodeBase64(Arguments arguments) {
    return new Text(Base64.getEncoder().encodeToString(arguments.text(0).getBytes(UTF_8)));
  }

  static Value decodeBase64(Arguments arguments) {
    try {
      return new Text(
          new String(
              Base64.getDecoder()
                  .decode(
                      arguments.text(0).replaceAll("\\s", "").replace('-', '+').replace('_', '/')),
              UTF_8));
    } catch (IllegalArgumentException notBase64) {
      return MISSING;
    }
  }

  private static Value hex(byte[] bytes) {
    return new Text(HexFormat.of().formatHex(bytes));
  }
}
