# delete and undefined both remove a field
< a=1 b=2 c=3
$ weir -e 'delete e.a; e.c = undefined'
> {"b":2}

# assigning to e replaces the event
< a=1 b=2
$ weir -e 'e = {total: a + b}' -e 'e.twice = total * 2'
> {"total":3,"twice":6}

# untouched numbers keep their spelling in a changed event
< {"price":9.90,"id":98765432109876543210,"n":1}
$ weir -e 'e.n++'
> {"price":9.90,"id":98765432109876543210,"n":2}

# a function's name is a field unless it is called
< round=2.6
$ weir -q -e 'print(round, round(round))'
> 2.6 3

# line is the input text unless the event has one
< a=1
< a=2 line=40
$ weir -q -e 'print(line)'
> a=1
> 40

# JavaScript's own names are never fields
< Math=easy
$ weir -q -e 'print(Math.max(1, 2), e.Math)'
> 2 easy

# assigning to a bare name suggests both fixes
< a=1
$ weir -e 'total = 1'
! e.total
! let total
= 2

# meta gives the place, time and level
% pump.log
< ts=1700000000 lvl=WARNING
$ weir pump.log -q -e 'print(meta.filename, meta.line_num, meta.ts, meta.level, meta.line)'
> pump.log 1 2023-11-14T22:13:20Z warn ts=1700000000 lvl=WARNING

# standard input has no file name
< a=1
$ weir -q -e 'print(meta.filename === undefined)'
> true

# what begin declares is shared, and hides a field
< n=2 sum=100
< n=3 sum=100
$ weir -q --begin 'let sum = 0' -e 'sum += n' --end 'print(sum)'
> 5

# a let in a stage is new for each event
< n=1
< n=2
$ weir -q -e 'let seen; print(seen === undefined); seen = n'
> true
> true

# an included file is loaded ahead of begin
% lib.js
< const twice = x => 2 * x
$ weir --begin 'print(twice(21))' -I lib.js
> 42

# a variable is always a string, and never code
$ weir --var 'q=a"b=${c}' --var n=5 --begin 'print(q, typeof n)'
> a"b=${c} string

# print keeps its order among events, and eprint goes apart
< n=1
< n=2
$ weir -e 'console.log("at", {n}); eprint("aside")'
> at {"n":1}
> {"n":1}
> at {"n":2}
> {"n":2}
! aside

# skip ends the stage
< n=1
< n=2
$ weir -e 'if (n == 1) skip(); print("kept")'
> kept
> {"n":2}

# catching cannot undo a skip
< n=1
$ weir -e 'try { skip() } catch (problem) {}'

# emitted events come first and pass the later stages
< n=1
$ weir -e 'emit({n: 10})' -e 'e.n++'
> {"n":11}
> {"n":2}

# what the end script emits passes no stage
< n=1
$ weir --filter false --end 'emit({done: true})'
> {"done":true}

# exit as the last step keeps the event and closes what is open
< n=1
< n=2
< n=3
$ weir -e 'if (n == 2) exit(4)' --end 'print("end")'
> {"n":1}
> {"n":2}
> end
= 4

# exit ahead of a redaction withholds the event
< n=1 pin=1234
$ weir -e 'exit(0); delete e.pin'

# every kind of tracking, skipping missing values
< v=4 c=red
< v=8 c=red
< c=blue
$ weir -q -m -e 'track_count("n"); track_sum("s", v); track_min("lo", v); track_max("hi", v)
+   track_avg("mean", v); track_unique("u", c); track_freq("f", c)'
> {"n":3,"s":12,"lo":4,"hi":8,"mean":6,"u":2,"f":{"red":2,"blue":1}}

# tracked statistics
< v=0
< v=100
$ weir -q -m -e 'track_stats("v", v)'
> {"v":{"count":2,"min":0,"max":100,"avg":50,"p50":50,"p95":95,"p99":99}}

# metrics have keys and paths
< c=red
$ weir -q -e 'track_freq("c", c)'
+   --end 'print(metrics.keys(), metrics.get_path("c.red"), metrics.get_path("c.blue", 0))'
> ["c"] 1 0

# added methods do not show among the fields
< {"a":{"b":7}}
$ weir -q -e 'for (const k in e) print(k); print(e.get_path("a.b").to_string() + 1, e.get_path("x.y", "-"))'
> a
> 71 -

# times subtract to milliseconds and compare
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:00:01.5Z
$ weir -q --begin 'let first' -e 'first ??= meta.ts; print(meta.ts - first, meta.ts > first, meta.ts)'
> 0 false 2023-03-01T08:00:00Z
> 1500 true 2023-03-01T08:00:01.500Z

# a fraction has 3, 6 or 9 digits
< ts=2023-03-01T08:00:00.1234Z
< ts=2023-03-01T08:00:00.1234567Z
$ weir -q -e 'print(meta.ts)'
> 2023-03-01T08:00:00.123400Z
> 2023-03-01T08:00:00.123456700Z

# the methods of a time
< ts=2023-03-01T23:41:09Z
$ weir -q -e 'const t = meta.ts; print(t.year(), t.month(), t.day(), t.hour(), t.minute(), t.second())
+   print(t.round_to("10m").to_iso(), t.to_timezone("Asia/Tokyo").format("%d %H:%M"))'
> 2023 3 1 23 41 9
> 2023-03-01T23:40:00Z 02 08:41

# times print in the chosen zone
< ts=2023-03-01T08:00:00Z
$ weir --tz Asia/Kolkata -e 'e = {at: meta.ts}'
> {"at":"2023-03-01T13:30:00+05:30"}

# a large integer is a BigInt
< {"id":9007199254740993}
$ weir -e 'e.kind = typeof id; e.next = id + 1n'
> {"id":9007199254740993,"kind":"bigint","next":9007199254740994}

# the sandbox has no way out
$ weir --begin 'print(typeof Java, typeof load, typeof require, typeof process, typeof Polyglot)'
> undefined undefined undefined undefined undefined

# a filter that throws on some events is only reported
< {"u":{"n":1}}
< {}
$ weir --filter 'e.u.n == 1'
> {"u":{"n":1}}
! 1 event made --filter throw
! stdin:2

# a filter that throws on every event fails
< a=1
$ weir --filter 'e.u.n == 1'
! stdin:1
= 1

# an exec that throws withholds the event
< n=1 pin=1234
< n=2 pin=5678
$ weir -e 'if (n == 1) throw new Error("jam"); delete e.pin'
> {"n":2}
! jam
= 1

# strict stops at a script error and closes no span
< n=1
< n=2
< n=3
$ weir --strict -e 'if (n == 2) throw "jam"' --span 5 --span-close 'print("closed")'
> {"n":1}
! jam
= 1
