package dev.weir.redact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

class TextMaskerTest {
  private static final TextMasker ALL = new TextMasker(Sensitive.NAMED);

  /** What must be masked stands between « and », after its kind. A ⁺ hides a key from scanners. */
  private static final String MASKED =
      """
      to «email:o'brien+x@mail.example.co.uk». or '«email:zoë@example.com»'
      GET /?to=«email:ada%40example.com»&n=1
      from «ip:192.0.2.7»:443 and host/«ip:198.51.100.1», tcpdump «ip:192.0.2.1».443
      [«ip:2001:db8::1»]:80 src:«ip:2001:db8::2»: «ip:::1» «ip:fe80::1»%eth0 «ip:2001:db8::»/32
      «ip:::ffff:192.0.2.1» «ip:2001:db8:0:0:0:0:0:1»:54321 «ip:2001:db8::1»:error
      «card:4111 1111 1111 1111» 123 «card:3782-822463-10005» n=«card:5555555555554444»
      password=«secret:a&b,c;d» next
      \\x22«email:ada@example.com»\\x22 \\x22«ip:1.2.3.4»\\x22 «email:zo\\xC3\\xAB@example.com»
      a#012«ip:192.0.2.9»#011«card:4111111111111111»#012«email:ada@example.com»
      {&quot;password&quot;:&quot;«secret:a b»&quot;} &#34;token&#x22;:&#34;«secret:x1»&#34;
      n=«card:4111+1111+1111+1111»
      [{"name":"a","value":"b"},{"name":"DB_PASSWORD","x":{},"value":"«secret:a b»"}]
      [{'value': '«secret:a}b»', 'name': 'token'}, {'value': 'b', 'name': 'a'}]
      "{\\"key\\":\\"token\\",\\"value\\":\\"«secret:x1»\\"}"
      ["run","--password","«secret:x1»","-v"] [["Authorization","«secret:Basic YTpi»"]]
      [('Authorization', '«secret:Basic YTpi»'), (b'cookie', b'«secret:a=1»')]
      cookie=«secret:a=b; sid=c;d=e» n=1 "auth":"«secret:Basic YTpi»"
      <password type="text">«secret:x1»</password> <w:Password T="a#b">«secret:x1»</w:Password>
      <password><![CDATA[«secret:a<b»]]></password>
      https://«secret:0123abcd4567ef»@host/ sent Bearer «secret:abcdefghijklmnop»
      /login?access_token=«secret:abc»&n=1
      Server=db;Pwd=«secret:x1»;Database=a
      User(name=a, password=«secret:hunter»)
      user[password]=«secret:x1» PASSWORD = «secret:x1»
      {"password": "«secret:a \\" b»", 'token': «secret:12», 'secret': «secret:["a", "]"]»}
      body="{\\"password\\":\\"«secret:a\\\\\\"b»\\",\\"n\\":1}"
      {'api_key' => '«secret:a b»'}
      login password: «secret:swordfish» for bob
      API key: «secret:abc123»
      run --db-password «secret:hunter» --token=«secret:x1» -v
      <a:Password>«secret:a b»</a:Password>
      Authorization: Basic «secret:YTpi» sent
      Authorization: SSWS «secret:00abc»
      Authorization: Digest «secret:username="a", response="b"»
      curl -H 'Cookie: «secret:a=1; b=2»' host
      sent bearer «secret:abc123def».
      postgres://app:«secret:p@ss»@db.example.com/x redis://:«secret:a/b»@cache
      ALTER USER 'app' WITH PASSWORD '«secret:it''s me»' or IDENTIFIED WITH sha2 BY '«secret:x1»', ordered by 'name'
      postgres://app:«secret:Xy@9k#Lm2»@db/x amqp://app:«secret:pw1»@mq/x?by=ada@home
      headers ['Host', 'a', 'X-Api-Key', '«secret:k-71»'] allowed ['Accept', 'Authorization', 'Content-Type']
      next=%2Fa%3Ftoken%3D«secret:abc»
      \033[34mpassword\033[0m=«secret:abc»
      «secret:eyJ⁺hbGciOiJub25lIn0.eyJhIjoxfQ.c2ln» and «secret:eyJ⁺hbGciOiJIUz»
      «secret:AKIA⁺ABCDEFGH23456789» «secret:ghp⁺_abcdefghij0123456789abcdefghij012345»
      «secret:xoxb⁺-1234567890-1234567890-abcdef» «secret:sk⁺-proj-Abc_def-0123456789abcdef»
      key «secret:-----BEGIN RSA PRIV⁺ATE KEY-----\\nAAAA\\n-----END RSA PRIV⁺ATE KEY-----» end
      """;

  private static final String INNOCENT =
      """
      invalid token: expired
      ojdbc8-19.3.0.0.jar Version=4.0.0.0 git@github.com:a/b.git https://johnsmith1985@host/
      ["authorization","accept","host"] ["--token","--verbose"] auth=basic user=ada
      [{"name":"token"},{"value":"5"}]
      failed to refresh token: dial tcp timeout
      failed to reset password: user not found
      cannot hash password: bcrypt: too long
      Unexpected token: }
      Bearer authentication failed; WWW-Authenticate: Bearer realm="api"
      max_tokens=5 token_count=3 bypass=on pass=12 PWD=/home/a (using password: YES)
      password=*** token=[REDACTED] secret="" api_key=<secret> pwd=${PW} token=null
      Authorization: Bearer ***
      password= user=a
      WHERE password = ? AND token = $1 AND token == x
      msg="Enter password:" n=1
      --token is required, --no-password given
      std::add Face::add Token::new vec::add1 x:12::check
      10:00:00.123 2025-03-02T10:00:00+01:00 00:1a:2b:3c:4d:5e 00:11:22:33:44:55:66:77
      v1.2.3.4 1.3.6.1.4.1 1.2.3 999.1.1.1 Chrome/120.0.0.0
      4111111111111112 1740909601000000 0.4111111111111111 a4111111111111111f
      icon@2x.png lodash@4.17.21 getty@tty1.service root@localhost
      https://example.com:8080/@ada ssh://git@host/a http://host:80/a?b=c@d
      sk-learn-nightly-build-of-the-day cursor=eyJpZCI6MTIzNDU2fQ npm_package_version
      expected -----BEGIN PRIV⁺ATE KEY----- at the start
      """;

  @TestFactory
  Stream<DynamicTest> masksWhatIsMarkedAndNoMore() {
    return (MASKED + INNOCENT)
        .replace("⁺", "")
        .lines()
        .map(line -> dynamicTest(line, () -> check(line)));
  }

  /** At this size, a search that read the text again for each place would never end. */
  @Tag("slow")
  @TestFactory
  Stream<DynamicTest> finishesOnLongRepetitiveText() {
    return Stream.of(
            "a",
            "a@",
            "a.",
            "@a.b",
            "1.",
            "1:",
            ":",
            "4111 ",
            "\\",
            "%41",
            "\033[",
            "-",
            "--a",
            "--token ",
            "token:",
            "token=\"",
            "token:[",
            "token=\\",
            "token: a ",
            "token: Bearer ",
            "cookie: a=",
            "<token>",
            "sk-",
            "SG.",
            "eyJ.",
            "bearer ",
            "://",
            "://a:b",
            "://a@",
            "-----BEGIN ",
            " ",
            "authorization: a ",
            "&#1",
            "{",
            "{value:",
            "value:[name:token}",
            "name:token value:'",
            "value:\\\"",
            "'cookie','",
            "cookie=a=b; ",
            "<token ",
            "<token><![CDATA[",
            "auth: ",
            "…")
        .map(
            unit ->
                dynamicTest(
                    "[" + unit + "]",
                    () ->
                        assertThat(ALL.maskReport(unit.repeat(2_000_000 / unit.length())))
                            .isNotEmpty()));
  }

  private static void check(String marked) {
    String expected = marked.replaceAll("«(\\w+):[^»]*»", "<$1>");
    assertThat(ALL.mask(marked.replaceAll("«\\w+:|»", ""))).isEqualTo(expected);
    assertThat(ALL.mask(expected)).isEqualTo(expected);
  }
}
