#!/bin/sh
# Writes an hour of a shop's log, in 20,000 lines or as many as are asked for. At 10:40 a bad build goes out,
# a new error starts, and one host falls silent. It has its own random numbers, so every awk writes the same log.
awk -v lines="${1:-20000}" '
function pick(limit) {
  seed = (seed * 48271) % 2147483647
  return seed % limit
}
BEGIN {
  seed = 1
  split("ada bo cy di eve fay gus hal", users, " ")
  split("orders carts search", pages, " ")
  for (line = 0; line < lines; line++) {
    second = int(line * 3600 / lines)
    late = second >= 2400
    build = late && pick(4) == 0 ? 42 : 41
    level = "info"; status = 200; ms = 5 + pick(20) * pick(20); roll = pick(100)
    if (pick(1000) < (build == 42 ? 300 : 4)) {
      level = "error"; status = 500
      message = build == 42 ? "tax rate missing for region " pick(90) : "upstream timed out after " (1000 + pick(4000)) " ms"
    } else if (roll < 70) message = "served /" pages[1 + pick(3)] "/" pick(9999) " in " ms " ms"
    else if (roll < 95) message = "user " users[1 + pick(8)] " signed in from 192.0.2." pick(255)
    else { level = "warn"; message = "cache miss for key item:" pick(9999) }
    printf "{\"ts\":\"2024-01-15T10:%02d:%02dZ\",\"level\":\"%s\",\"host\":\"web-%d\",\"build\":%d,\"status\":%d,\"ms\":%d,\"id\":\"r%d\",\"msg\":\"%s\"}\n",
      second / 60, second % 60, level, 1 + pick(late ? 5 : 6), build, status, ms, pick(2000000000), message
  }
}'
