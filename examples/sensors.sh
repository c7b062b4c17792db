#!/bin/sh
# Writes a reading from each of three sensors every second: for ever, or for as many seconds as given.
#   examples/sensors.sh | bin/weir --span 10s --grace 2s --by sensor_id \
#     --agg 'event_count=count(), avg_temperature=round(avg(temperature), 2)'
second=0
while [ "$second" -ne "${1:--1}" ]; do
  [ "$second" -eq 0 ] || sleep 1
  awk -v now="$(date -u +%Y-%m-%dT%H:%M:%SZ)" -v second="$second" 'BEGIN {
    srand(second + 1)
    for (sensor = 0; sensor < 3; sensor++)
      printf "{\"timestamp\":\"%s\",\"sensor_id\":\"sensor-%d\",\"temperature\":%.1f}\n",
        now, sensor, 20 + 2 * sensor + sin(second / 30) + rand()
  }' || exit
  second=$((second + 1))
done
