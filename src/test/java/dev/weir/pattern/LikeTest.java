package dev.weir.pattern;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LikeTest {
  @ParameterizedTest
  @CsvSource({
    "Invalid user a b from x, Invalid user <*> from <*>, true",
    "Invalid user  from x, Invalid user <*> from <*>, true",
    "Valid user a from x, Invalid user <*> from <*>, false",
    "job done twice, job <*> done, false",
    "jobs done, job <*> done, false",
    "aba, ab<*>ba, false",
    "aaab!, <*>aab<*>, true",
    "a.c, a.c, true",
    "abc, a.c, false",
    "'', <*>, true",
    "'one\ntwo', one, true",
    "'one\ntwo', <*>two, false"
  })
  void matchesTheWholeFirstLine(String text, String pattern, boolean matches) {
    assertThat(Like.matches(text, pattern)).isEqualTo(matches);
  }
}
