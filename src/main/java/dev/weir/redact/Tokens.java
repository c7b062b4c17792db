package dev.weir.redact;

import dev.weir.text.Bytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;

/** Finds the secrets that are known by how they start: vendors' keys, JWTs and bearer tokens. */
final class Tokens {
  /**
   * @param shortest how many characters must follow the prefix
   * @param body which characters may follow it
   */
  private record KeyShape(String prefix, int shortest, IntPredicate body) {}

  private static final String BEARER = "bearer";
  private static final String BASIC = "Basic ";

  /** Stripe's client secrets are the id of a payment, this, and the secret itself. */
  private static final String CLIENT_SECRET = "_secret_";

  private static final int SHORTEST_BEARER_TOKEN = 6;
  private static final int SHORTEST_JWT_HEADER = 12;
  private static final int SHORTEST_RANDOM_RUN = 16;

  /** No shape below has fewer characters after its prefix. */
  private static final int SHORTEST_BODY = 16;

  /** A JWT's header is JSON in base64, and these are its usual first names: alg, typ and kid. */
  private static final List<String> JWT_STARTS = List.of("eyJhbGci", "eyJ0eXAi", "eyJraWQi");

  private static final Map<Character, List<KeyShape>> SHAPES_BY_INITIAL = new HashMap<>();

  static {
    IntPredicate word = Chars::isWordPart;
    IntPredicate dotted = c -> Chars.isWordPart(c) || c == '.';
    shapes("AKIA ASIA", 16, c -> Bytes.isDigit(c) || (c >= 'A' && c <= 'Z')); // AWS
    shapes("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", 20, word); // GitHub
    shapes("glpat- gldt- glrt-", 20, dotted); // GitLab
    shapes("CfDJ8", 16, c -> word.test(c) || c == '%'); // The cookies and tokens of ASP.NET Core
    shapes("AIza", 30, word); // Google
    shapes("ya29.", 30, dotted);
    shapes("APA91b", 30, word); // Firebase's push tokens
    shapes("xoxa- xoxb- xoxp- xoxr- xoxs- xapp-", 16, word); // Slack
    shapes("hooks.slack.com/services/", 20, c -> Chars.isAlphanumeric(c) || c == '/');
    shapes("discord.com/api/webhooks/", 30, c -> Chars.isWordPart(c) || c == '/');
    shapes("api.telegram.org/bot", 30, c -> Chars.isWordPart(c) || c == ':');
    shapes("sk_live_ sk_test_ rk_live_ rk_test_ whsec_", 16, Chars::isAlphanumeric); // Stripe
    shapes("sk-", 20, word); // OpenAI and Anthropic
    shapes("SG.", 60, dotted); // SendGrid
    shapes("npm_ hf_", 30, Chars::isAlphanumeric); // npm and Hugging Face
    shapes("pypi-", 50, word); // PyPI
    shapes("squ_ sqp_ sqa_", 30, Chars::isAlphanumeric); // SonarQube
    shapes("hvs. hvb.", 24, word); // Vault
    shapes("dckr_pat_ glsa_", 24, word); // Docker Hub and Grafana
    shapes("shpat_ dop_v1_", 30, Chars::isAlphanumeric); // Shopify and DigitalOcean
  }

  private Tokens() {}

  static void find(String text, Finder.Ranges found) {
    int at = Chars.skip(text, 0, c -> !Chars.isAlphanumeric(c));
    while (at < text.length()) {
      int end = Chars.skip(text, at, Chars::isAlphanumeric);
      if (text.startsWith("eyJ", at)) {
        end = readJwt(text, at, found);
      } else if (end - at == BEARER.length()
          && text.regionMatches(true, at, BEARER, 0, BEARER.length())) {
        // A WebSocket's header lists the scheme and the token, with a comma between.
        int blank = Chars.at(text, end) == ',' ? end + 1 : end;
        if (Chars.at(text, blank) == ' ') {
          readBearerToken(text, Chars.skip(text, blank, Bytes::isBlank), found);
        }
      } else if (end - at == BASIC.length() - 1 && text.startsWith(BASIC, at)) {
        readLogin(text, end + 1, found);
      } else if (text.startsWith(CLIENT_SECRET, end)
          && (text.startsWith("pi_", at - "pi_".length())
              || text.startsWith("seti_", at - "seti_".length()))) {
        int secret = end + CLIENT_SECRET.length();
        end = Chars.skip(text, secret, Chars::isAlphanumeric);
        if (end - secret >= SHORTEST_BODY) {
          found.add(secret, end);
        }
      } else {
        end = Math.max(end, readKey(text, at, found));
      }
      at = Chars.skip(text, end, c -> !Chars.isAlphanumeric(c));
    }
  }

  private static void shapes(String prefixes, int shortest, IntPredicate body) {
    for (String prefix : prefixes.split(" ", -1)) {
      SHAPES_BY_INITIAL
          .computeIfAbsent(prefix.charAt(0), initial -> new ArrayList<>())
          .add(new KeyShape(prefix, shortest, body));
    }
  }

  /** Gives how far it read. */
  private static int readKey(String text, int start, Finder.Ranges found) {
    if (text.length() - start < SHORTEST_BODY) {
      return start;
    }
    for (KeyShape shape : SHAPES_BY_INITIAL.getOrDefault(text.charAt(start), List.of())) {
      int body = start + shape.prefix.length();
      int end = text.startsWith(shape.prefix, start) ? Chars.skip(text, body, shape.body) : body;
      if (end - body >= shape.shortest) {
        end = Chars.skipBack(text, end, body, c -> c == '.');
        if (looksRandom(text.substring(body, end))) {
          found.add(start, end);
        }
        return end;
      }
    }
    return start;
  }

  /** Tells a key from a name such as {@code sk-learn-nightly-build}, and from a row of x. */
  private static boolean looksRandom(String body) {
    int run = 0;
    int longestRun = 0;
    for (int i = 0; i < body.length(); i++) {
      run = Chars.isAlphanumeric(body.charAt(i)) ? run + 1 : 0;
      longestRun = Math.max(longestRun, run);
    }
    boolean hasCapitals = body.chars().anyMatch(Character::isUpperCase);
    boolean hasLongNumber =
        longestRun >= SHORTEST_RANDOM_RUN / 2 && Bytes.isDigit(Chars.at(body, 0));
    return (hasCapitals || hasLongNumber || longestRun >= SHORTEST_RANDOM_RUN)
        && SecretValues.isSecret(body);
  }

  /** Other JSON in base64, such as a page cursor, has neither a dot nor the names of a header. */
  private static int readJwt(String text, int start, Finder.Ranges found) {
    int header = Chars.skip(text, start, Chars::isWordPart);
    int end = header;
    while (Chars.at(text, end) == '.'
        && (Chars.isWordPart(Chars.at(text, end + 1)) || startsEmptyPart(text, end))) {
      end = Chars.skip(text, end + 1, Chars::isWordPart);
    }
    boolean isJwt =
        end > header || JWT_STARTS.stream().anyMatch(known -> text.startsWith(known, start));
    if (isJwt && header - start >= SHORTEST_JWT_HEADER) {
      found.add(start, end);
    }
    return end;
  }

  /** An encrypted token may have nothing between two of its dots. */
  private static boolean startsEmptyPart(String text, int dot) {
    return Chars.at(text, dot + 1) == '.' && Chars.isWordPart(Chars.at(text, dot + 2));
  }

  private static void readLogin(String text, int start, Finder.Ranges found) {
    int end = Chars.skip(text, start, Chars::isBase64);
    if (LikelySecrets.isEncodedLogin(text.substring(start, end))) {
      found.add(start, end);
    }
  }

  private static void readBearerToken(String text, int from, Finder.Ranges found) {
    int start = Chars.isOneOf(Chars.at(text, from), "\"'") ? from + 1 : from;
    int end = Chars.skip(text, start, c -> Chars.isBase64(c) || Chars.isOneOf(c, "-._~%|"));
    // A pair is no token, as in Bearer realm="api" or token_type=Bearer expires_in=60.
    boolean isParameter =
        Chars.at(text, Chars.skip(text, start, c -> Character.isLowerCase(c) || c == '_')) == '='
            && ValueEnds.startsPair(text, start);
    // The name of a Go struct's next field is no token either, as in TokenType:Bearer
    // RefreshToken:x1.
    isParameter |=
        Chars.at(text, end) == ':' && SecretNames.isSecretPath(text.substring(start, end));
    end = Chars.skipBack(text, end, start, c -> c == '.');
    String token = text.substring(start, end);
    if (token.length() >= SHORTEST_BEARER_TOKEN
        && !isParameter
        && (!Prose.isWord(token) || looksRandom(token.toLowerCase(Locale.ROOT)))
        && SecretValues.isSecret(token)) {
      found.add(start, end);
    }
  }
}
