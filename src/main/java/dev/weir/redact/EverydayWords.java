package dev.weir.redact;

import dev.weir.text.Words;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Words that accounts, people and placeholders are called by, but that most likely mean something
 * else in an event that is not theirs.
 */
final class EverydayWords {
  private static final Set<String> ALL =
      Set.copyOf(
          Words.in(
              """
              account accounts active agent alert alerts all analytics and android apache april archive audit august auth
              available bank batch bill billing bin black block blue box build builder business cache call card
              case cash chart chase chat check cloud code company console contact core cross customer data database
              day delivery desk device docker drive edge elastic email end engineering export external field file finance
              first for form free from ftp gateway general gitlab global gold good grant gray green group
              help high home hook hope host http import inactive internal jan job june kafka key last lead legal
              light line link live load local lock log login long low main manager mark market marketing master max may
              media member message mobile monitor monitoring name network new next node not office online open ops
              oracle order orders owner page partner path pay payment payments phone platform portal port post
              power price primary prod product production provided proxy public queue read ready red renewed report reports
              router runner sales scheduler search secret security self session shared shop short site small ssh
              staging start state store stream sys task team temp the ticket tomcat update upload view white will work
              amex discover mastercard visa
              airflow ansible grafana mongodb nagios prometheus rabbitmq spark terraform zabbix
              """));

  private EverydayWords() {}

  /** Whether any word of the text is one of these. */
  static boolean areIn(String text) {
    return Stream.of(text.split(" ", -1)).anyMatch(EverydayWords::makeUp);
  }

  /** Whether the text has no other words than these, or than those of shared accounts. */
  static boolean makeUp(String text) {
    int start = 0;
    while (start < text.length()) {
      int end = Chars.skip(text, start, c -> c != ' ');
      String word = text.substring(start, end);
      if (!ALL.contains(word.toLowerCase(Locale.ROOT)) && !Removed.isCommon(word)) {
        return false;
      }
      start = end + 1;
    }
    return true;
  }
}
