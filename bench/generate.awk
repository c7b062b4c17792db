# Writes `lines` seeded log events as `format`: json, logfmt, access or app.
# It has its own random numbers, so that every awk writes the same log.
function pick(limit) {
  seed = (seed * 48271) % 2147483647
  return seed % limit
}

BEGIN {
  seed = 20240115
  split("api auth billing cache db gateway search worker", services, " ")
  split("GET GET GET POST PUT DELETE", methods, " ")
  split("orders users search carts invoices sessions", resources, " ")
  split("request completed|upstream responded slowly|cache lookup finished|token was refreshed|retrying after a timeout", messages, "|")
  split("200 200 200 200 200 200 201 204 301 400 404 429 500 503", statuses, " ")
  for (line = 0; line < lines; line++) {
    # About a hundred events a second, up to two seconds out of order.
    millis = line * 10 + pick(2000)
    day = 10 + int(millis / 86400000)
    clock = sprintf("%02d:%02d:%02d", int(millis / 3600000) % 24, int(millis / 60000) % 60, int(millis / 1000) % 60)
    time = sprintf("2024-01-%02dT%s.%03dZ", day, clock, millis % 1000)
    roll = pick(100)
    level = roll < 70 ? "INFO" : roll < 85 ? "DEBUG" : roll < 95 ? "WARN" : "ERROR"
    service = services[1 + pick(8)]
    method = methods[1 + pick(6)]
    path = "/api/v1/" resources[1 + pick(6)] "/" pick(100000)
    message = messages[1 + pick(5)]
    status = statuses[1 + pick(14)]
    ms = pick(20) == 0 ? pick(5000) : pick(300)
    id = sprintf("%07x%07x", pick(268435456), pick(268435456))
    user = "user" pick(10000)
    ip = "10." pick(256) "." pick(256) "." pick(256)
    if (format == "json")
      printf "{\"timestamp\":\"%s\",\"level\":\"%s\",\"service\":\"%s\",\"message\":\"%s\",\"path\":\"%s\",\"status\":%d,\"ms\":%d,\"request_id\":\"%s\",\"client\":{\"user\":\"%s\",\"ip\":\"%s\"}}\n",
        time, level, service, message, path, status, ms, id, user, ip
    else if (format == "logfmt")
      printf "timestamp=%s level=%s service=%s message=\"%s\" path=%s status=%d ms=%d request_id=r%s user=%s ip=%s\n",
        time, level, service, message, path, status, ms, id, user, ip
    else if (format == "access")
      printf "%s - %s [%02d/Jan/2024:%s +0000] \"%s %s HTTP/1.1\" %d %d \"https://example.com/%s\" \"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/120.0 Safari/537.36\"\n",
        ip, user, day, clock, method, path, status, ms * 7, service
    else
      printf "2024-01-%02d %s,%03d [%s-%d] %s com.example.%s.RequestHandler - %s for %s %s from %s, status %d after %d ms, request %s\n",
        day, clock, millis % 1000, service, ms % 16, level, service, message, method, path, ip, status, ms, id
  }
}
