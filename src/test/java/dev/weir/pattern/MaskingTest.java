package dev.weir.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaskingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          job 17 took 3.5 ms. => job <*> took <*>.
          peer 192.0.2.1:80, fe80::abcd or aa:bb:cc:dd:ee:ff left => peer <*> or <*> left
          mail to ada@example.org via mx.example.org => mail to <*> via <*>
          read /etc/hosts, ./a and C:\\Temp\\b for I/O => read <*> and <*> for I/O
          fetched (https://example.org/a?b=c&d=e) => fetched (<*>)
          due Tue, 3 Mar 2026 10:00:00 GMT in May => due <*> in May
          since Sat Jul  4 10:00:00 2026 => since <*>
          ids [1, 2, 3] and ["a1", "b2"] => ids [<*>] and ["<*>"]
          id=deadbeef size=4 min=2 => id=<*> size=<*> min=<*>
          {"order":12,"state":"paid"} => {"order":<*>,"state":"paid"}
          GET /api/v2/orders/123?full=1 HTTP/1.1 => GET /api/v2/orders/<*>?<*> HTTP/<*>
          method=PUT path=/carts/9/items ms=4 => method=PUT path=/carts/<*>/items ms=<*>
          job-7-failed with java.net.SocketTimeoutException => <*>-failed with <*>.SocketTimeoutException
          waiting...5 => waiting...<*>
          用户12登录 => 用户<*>登录
          """)
  void masksWhatVaries(String message, String masked) {
    assertThat(Masking.mask(message)).isEqualTo(masked);
  }

  @Test
  void readsOnlyTheFirstLine() {
    assertThat(Masking.mask("  disk \t full \r\nat line 2")).isEqualTo("disk full");
    assertThat(Masking.mask("")).isEmpty();
  }

  @Test
  void cutsALongMessageButKeepsItsFailure() {
    String start = "word ".repeat(200);
    assertThat(Masking.mask(start + "was denied today"))
        .isEqualTo("word ".repeat(80) + "<*> denied <*>");
    assertThat(Masking.mask(start.repeat(1000))).isEqualTo("word ".repeat(80) + "<*>");
  }
}
