# a count span closes after its last event, and the rest at the end
< n=1
< n=2
< n=3
$ weir --span 2 --span-close 'print(span.id, span.size, span.start === undefined)'
> {"n":1}
> {"n":2}
> #0 2 true
> {"n":3}
> #1 1 true

# only survivors fill a count span, wherever the flag stands
< n=1
< n=2
< n=3
$ weir -q --span 2 --span-close 'print(span.events.map(x => x.n), span.filtered)' --filter 'n != 2'
> [1,3] 1

# count spans are numbered per key and give events no id
< k=a
< k=b
< k=a
< k=a
$ weir -q --span 2 --by k -e 'if (meta.span_id) print("id")' --span-close 'print(span.key, span.id, span.size)'
> {"k":"a"} #0 2
> {"k":"a"} #1 1
> {"k":"b"} #0 1

# a time span holds its start and not its end
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:09:59.999Z
< ts=2023-03-01T08:10:00Z
$ weir -q --span 10m --span-close 'print(span.id, span.end, span.size)'
> 2023-03-01T08:00:00Z/10m 2023-03-01T08:10:00Z 2
> 2023-03-01T08:10:00Z/10m 2023-03-01T08:20:00Z 1

# the hook runs before the exec of the event that closes the span
< ts=2023-03-01T08:00:00Z n=1
< ts=2023-03-01T08:05:00Z n=2
$ weir -q --span 1m -e 'print(n)' --span-close 'print("close")'
> 1
> close
> 2
> close

# a dropped event moves time on, and its span has a hook call
< ts=2023-03-01T08:00:00Z n=1
< ts=2023-03-01T08:01:00Z n=2
< ts=2023-03-01T08:00:30Z n=3
$ weir -q --span 1m --filter 'n != 2' --span-close 'print(span.size, span.filtered)'
> 1 0
> 0 1
! 1 of 3 events was late

# with keys, a span with no survivor has no hook call
< ts=2023-03-01T08:00:00Z k=a
< ts=2023-03-01T08:00:01Z k=b
$ weir -q --span 1m --by k --filter 'k == "b"' --span-close 'print(span.key.k)'
> b

# levels count as filtered, and a time range as never read
< ts=2023-03-01T08:00:00Z level=error
< ts=2023-03-01T08:00:20Z level=info
< ts=2023-03-01T08:00:30Z level=error
$ weir -q --since 2023-03-01T08:00:10Z -l error --span 1m --span-close 'print(span.size, span.filtered)'
> 1 1

# late and unassigned events pass on, with their status
< ts=2023-03-01T08:01:10Z
< ts=2023-03-01T08:00:10Z
< n=3
$ weir --span 1m -e 'e = {s: meta.span_status, id: meta.span_id}' --span-close 'print(span.size)'
> {"s":"included","id":"2023-03-01T08:01:00Z/1m"}
> {"s":"late","id":"2023-03-01T08:00:00Z/1m"}
> {"s":"unassigned"}
> 1
! 1 of 3 events was late
! --grace 11s
! 1 event had no timestamp

# grace holds a span open
< ts=2023-03-01T08:00:10Z
< ts=2023-03-01T08:01:19Z
< ts=2023-03-01T08:00:50Z
$ weir -q --span 1m --grace 20s --span-close 'print(span.size)'
> 2
> 1

# a span closes exactly at its end plus the grace
< ts=2023-03-01T08:00:10Z
< ts=2023-03-01T08:01:20Z
< ts=2023-03-01T08:00:50Z
$ weir -q --span 1m --grace 20s --span-close 'print(span.size)'
> 1
> 1
! --grace 21s

# spans close by end, then by key
< ts=2023-03-01T08:01:00Z k=a
< ts=2023-03-01T08:00:01Z k=z
< ts=2023-03-01T08:00:02Z
< ts=2023-03-01T08:00:03Z k=m
$ weir -q --span 1m --grace 1h --by k --span-close 'print(span.start.minute(), span.key)'
> 0 {"k":"m"}
> 0 {"k":"z"}
> 0 {"k":null}
> 1 {"k":"a"}

# a key is read after the stages, and a dropped event keeps the one it had
< ts=2023-03-01T08:00:00Z k=A n=1
< ts=2023-03-01T08:00:01Z k=A n=2
$ weir -q --span 1m --by k -e 'e.k = k.toLowerCase()' --filter 'n == 1'
+   --span-close 'print(span.key.k, span.size, span.filtered)'
> a 1 1

# time spans over no timestamps fail
< n=1
$ weir --span 1m --span-close 'print("never")'
> {"n":1}
! timestamp
= 1

# strict stops at the first missing timestamp
< ts=2023-03-01T08:00:00Z n=1
< n=2
$ weir --strict --span 1m -k n --span-close 'print("never")'
> {"n":1}
! event missing required timestamp for --span
= 1

# a timestamp far in the future makes nothing late
< ts=2023-03-01T08:00:00Z
< ts=2077-01-01T00:00:00Z
< ts=2023-03-01T08:00:30Z
$ weir -q --span 1m --span-close 'print(span.start.year(), span.size)'
> 2023 2
> 2077 1
! stdin:2

# a day follows the calendar through a change of clocks
< ts=2023-10-29T12:00:00Z
$ weir -q --span 1d --tz Europe/Paris --span-close 'print(span.start, (span.end - span.start) / 3600000)'
> 2023-10-29T00:00:00+02:00 25

# a week starts on Monday
< ts=2023-03-05T23:00:00Z
$ weir -q --span 1w --span-close 'print(span.id)'
> 2023-02-27T00:00:00Z/1w

# a month follows the calendar
< ts=2020-02-29T23:00:00Z
$ weir -q --span 1mo --span-close 'print(span.id, span.end)'
> 2020-02-01T00:00:00Z/1mo 2020-03-01T00:00:00Z

# a gap of exactly the idle time stays within a session
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:02:00Z
< ts=2023-03-01T08:04:01Z
$ weir -q --span-idle 2m --span-close 'print(span.id, span.end, span.size)'
> 2023-03-01T08:00:00Z/idle 2023-03-01T08:02:00Z 2
> 2023-03-01T08:04:01Z/idle 2023-03-01T08:04:01Z 1

# a dropped event does not prolong a session
< ts=2023-03-01T08:00:00Z n=1
< ts=2023-03-01T08:01:30Z n=2
< ts=2023-03-01T08:03:00Z n=3
$ weir -q --span-idle 2m --filter 'n != 2' --span-close 'print(span.size)'
> 1
> 1

# within the grace, an event joins two sessions into one
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:03:00Z
< ts=2023-03-01T08:01:30Z
$ weir -q --span-idle 2m --grace 5m --span-close 'print(span.id, span.size)'
> 2023-03-01T08:00:00Z/idle 3

# held events know their place, and their own fields win
< a=1
< a=2 line_num=77
$ weir -q --span 2 --span-close 'print(Array.isArray(span.events), span.events.map(x => [x.line, x.line_num, x.span_id]))'
> true [["a=1",1,"#0"],["a=2 line_num=77",77,"#0"]]

# a held event is emitted without its input text
< a=1 pin=1234
$ weir -q -e 'delete e.pin' --span 1 --span-close 'emit(span.events[0])'
> {"a":1,"line_num":1,"span_status":"included","span_id":"#0"}

# span metrics include dropped events, and the totals run on
< n=1
< n=2
< n=3
$ weir -q -e 'track_sum("s", n)' --filter 'n != 2' --span 1 --span-close 'print(span.metrics.s, metrics.s)'
> 1 1
> 5 6

# span metrics leave out a sum of zero
< n=0
$ weir -q -e 'track_sum("s", n); track_max("hi", n); track_count("c")' --span 1 --span-close 'print(span.metrics)'
> {"hi":0,"c":1}

# a late event counts in the totals but in no span
< ts=2023-03-01T08:01:00Z
< ts=2023-03-01T08:00:00Z
$ weir -q -e 'track_count("c")' --span 1m --span-close 'print(span.metrics.c, metrics.c)'
> 1 2
! 1 of 2 events was late

# a hook that throws does not stop later spans
< n=1
< n=2
$ weir -q --span 1 --span-close 'if (span.id == "#0") throw new Error("jam"); print(span.id)'
> #1
! jam
= 1

# files are merged by time under a time span
% a.log
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:01:00Z
% b.log
< ts=2023-03-01T08:00:30Z
$ weir a.log b.log -q --span 1m --span-close 'print(span.events.map(x => x.filename))'
> ["a.log","b.log"]
> ["a.log"]
