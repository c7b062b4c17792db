# a merged event is in the span of its first part
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --merge-start 'n % 2 == 1' --merge-agg 'n=sum(n)' --span 1m --agg 'sum(n)'
> {"window_start":"2024-01-15T10:00:00Z","sum_n":3}
> {"window_start":"2024-01-15T10:01:00Z","sum_n":7}

# a count span counts merged events
< n=1
< n=2
< n=3
< n=4
$ weir --merge-start 'n % 2 == 1' --merge-agg 'n=sum(n)' -q --span 2 --span-close 'print(span.id, span.events.map(x => x.n))'
> #0 [3,7]

# what the parts tracked goes to the span of the merged event
< n=1
< n=2
< n=3
< n=4
$ weir -e 'track_count("parts")' --merge-start 'n % 2 == 1' --merge-agg 'n=sum(n)'
+ -q --span 1 --span-close 'print(span.metrics)'
> {"parts":2}
> {"parts":2}

# groups merged by key are aggregated by key
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --merge-start 'n < 3' --merge-by k --merge-agg 'n=sum(n)' --by k --agg 'count(), max(n)'
> {"k":"a","count":1,"max_n":8}
> {"k":"b","count":1,"max_n":2}

# rows can be merged
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --span 1m --agg 'n=sum(n)' --merge-start 'n < 5' --merge-agg 'n=sum(n)' -k n
> {"n":6}
> {"n":4}

# a filter after a merge drops the group as one
< n=1
< n=2
< n=3
< n=4
$ weir --merge-start 'n % 2 == 1' --merge-agg 'n=sum(n)' --filter 'n > 3' --span 5 -q --span-close 'print(span.size, span.filtered)'
> 1 1

# a sort before a time span leaves nothing late
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
< ts=2024-01-15T10:05:10Z n=4
$ weir --sort ts --span 1m -q --span-close 'print(span.start, span.size)'
> 2024-01-15T10:00:00Z 2
> 2024-01-15T10:03:00Z 1
> 2024-01-15T10:05:00Z 1

# a sort sets the order that first and last go by
< n=3
< n=1
< n=4
< n=2
$ weir --sort n:desc --agg 'first(n), last(n)'
> {"first_n":4,"last_n":1}

# what was tracked before a sort follows its event into a span
< n=3
< n=1
< n=4
< n=2
$ weir -e 'track_sum("n", n)' --sort n --span 2 -q --span-close 'print(span.metrics.n)'
> 3
> 7

# a time that was deleted before a sort still places the event
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
< ts=2024-01-15T10:05:10Z n=4
$ weir -e 'delete e.ts' --sort n:desc --span 1m --agg 'n=sum(n)' -k n
> {"n":4}
> {"n":2}
> {"n":4}

# hooks run before sorted rows are written
< n=1
< n=2
< n=3
< n=4
$ weir --span 2 --span-close 'print(span.id)' --agg 'n=sum(n)' --sort n:desc -k n
> #0
> #1
> {"n":7}
> {"n":3}

# events and rows are tracked in one set of totals
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir -e 'track_count("events")' --by k --agg 'count()' --sort count -e 'track_count("rows")' -m
> {"k":"b","count":1}
> {"k":"a","count":3}
> {"events":4,"rows":2}

# a sort of rows leaves passed-through events in their order
< n=3
< n=1
< n=4
< n=2
$ weir --span 2 --agg 'n=sum(n)' --sort n:desc --passthrough -k n
> {"n":3}
> {"n":1}
> {"n":4}
> {"n":2}
> {"n":6}
> {"n":4}

# --take counts what a filter after a sort lets through
< n=3
< n=1
< n=4
< n=2
$ weir --sort n --filter 'n > 1' -n 2
> {"n":2}
> {"n":3}

# --take after a sort does not count what -k skips
< n=1
< n=2 x=b
< n=3 x=c
$ weir --sort n -k x -n 1
> {"x":"b"}

# --take writes a whole merged event
< n=1
< n=2
< n=3
< n=4
$ weir --merge-start 'n % 2 == 1' --merge-agg 'n=sum(n)' -n 1
> {"n":3}

# --take counts emitted events
< n=1
< n=2
< n=3
< n=4
$ weir -e 'emit({n: n * 10})' -n 3
> {"n":10}
> {"n":1}
> {"n":20}

# --take closes the open span and runs --end
< n=1
< n=2
< n=3
< n=4
$ weir --span 3 --span-close 'print("size", span.size)' --end 'print("end")' -n 2
> {"n":1}
> {"n":2}
> size 2
> end

# --take counts filled rows
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
< ts=2024-01-15T10:05:10Z n=4
$ weir --span 1m --fill --agg 'n=count()' -k n -n 2
> {"n":2}
> {"n":0}

# --take counts context
< n=1
< n=2
< n=3
< n=4
$ weir --filter 'n == 3' -C 1 -n 2
> {"n":2}
> {"n":3}

# --take leaves input unjudged, which fails a check
< n=1
< n=2
< n=3
< n=4
$ weir --assert 'n < 3' -n 2
> {"n":1}
> {"n":2}
! --take left some of the input unread
= 1

# --take does not count what a hook emits
< n=1
< n=2
< n=3
< n=4
$ weir --span 1 --span-close 'emit({n: 0})' -n 2
> {"n":1}
> {"n":0}
> {"n":2}
> {"n":0}

# exit() before a sort still sorts what was read
< n=3
< n=1
< n=4
< n=2
$ weir -e 'if (n == 1) exit(3)' --sort n
> {"n":1}
> {"n":3}
= 3

# exit() in a filter writes the rows so far
< n=1
< n=2
< n=3
< n=4
$ weir --filter 'n < 3 || exit(0)' --agg 'n=sum(n)'
> {"n":3}

# exit() in the hook of a count span stops reading
< n=1
< n=2
< n=3
< n=4
$ weir --span 2 --span-close 'exit(4)' --end 'print("end")'
> {"n":1}
> {"n":2}
> end
= 4

# exit() in --begin still gives the one row
< n=1
< n=2
< n=3
< n=4
$ weir --begin 'exit(0)' --agg 'n=count()'
> {"n":0}

# exit(0) does not hide a failed check
< n=1
< n=2
< n=3
< n=4
$ weir --assert 'n > 1' -e 'if (n == 2) exit(0)'
> {"n":1}
> {"n":2}
! check failed
= 1

# exit() in --end still writes the metrics
< n=1
< n=2
< n=3
< n=4
$ weir -q -m -e 'track_count("n")' --end 'exit(5)'
> {"n":4}
= 5

# a skipped event is filtered, and keeps what it tracked
< n=1
< n=2
< n=3
< n=4
$ weir -e 'track_count("seen"); if (n == 2) skip()' -q --span 3
+ --span-close 'print(span.size, span.filtered, span.metrics.seen)'
> 3 1 4

# skip() drops a row
< n=1
< n=2
< n=3
< n=4
$ weir --span 2 --agg 'n=sum(n)' -e 'if (n == 3) skip()' -k n
> {"n":7}

# emitted events have their own keys and the time of their source
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
$ weir -e 'emit({k: "all"})' --span 1m --by k --agg 'count()' -F csv
> k,window_start,count
> a,2024-01-15T10:00:00Z,1
> all,2024-01-15T10:00:00Z,1
> all,2024-01-15T10:01:00Z,1
> b,2024-01-15T10:01:00Z,1

# emitted events fill a count span
< n=1
< n=2
$ weir -e 'emit({n: n * 10})' -q --span 3 --span-close 'print(span.events.map(x => x.n))'
> [10,1,20]
> [2]

# what a late event emits is late
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
$ weir -e 'emit({n})' --span 1m --grace 0s --agg 'n=count()' -k n,late
> {"n":2}
> {"n":2,"late":true}
> {"n":2}
! late

# --tail cuts each file before they are interleaved
% a.log
< ts=2024-01-15T10:00:01Z n=1
< ts=2024-01-15T10:00:03Z n=3
< ts=2024-01-15T10:00:05Z n=5
% b.log
< ts=2024-01-15T10:00:02Z n=2
< ts=2024-01-15T10:00:04Z n=4
$ weir a.log b.log --interleave --tail 1 -k n
> {"n":4}
> {"n":5}

# followed files are interleaved from their last lines
% a.log
< ts=2024-01-15T10:00:01Z n=1
< ts=2024-01-15T10:00:03Z n=3
< ts=2024-01-15T10:00:05Z n=5
% b.log
< ts=2024-01-15T10:00:02Z n=2
< ts=2024-01-15T10:00:04Z n=4
$ weir a.log b.log --follow --interleave --tail 2 -k n -n 3
> {"n":2}
> {"n":3}
> {"n":4}

# files are merged by time for a session
% a.log
< ts=2024-01-15T10:00:01Z n=1
< ts=2024-01-15T10:00:03Z n=3
< ts=2024-01-15T10:00:05Z n=5
% b.log
< ts=2024-01-15T10:00:02Z n=2
< ts=2024-01-15T10:00:04Z n=4
$ weir a.log b.log --span-idle 1s -q --span-close 'print(span.events.map(x => x.n))'
> [1,2,3,4,5]

# --parallel names the place of a failed check
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 --assert '[n].every(x => x != 3)'
> {"n":1}
> {"n":2}
> {"n":3}
> {"n":4}
! stdin:3
= 1

# --parallel withholds an event whose script threw
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 -e 'if (n == 2) throw Error("no")'
> {"n":1}
> {"n":3}
> {"n":4}
! withheld
! stdin:2
= 1

# --parallel stops where --strict does
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 --strict -e 'if (n == 2) throw Error("no")'
> {"n":1}
! stopped there
= 1

# --parallel reports nothing from beyond --take
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 -e 'if (n == 3) throw Error("no")' -n 2
> {"n":1}
> {"n":2}

# --parallel tracks nothing after exit()
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 -q -m -e 'track_sum("n", n); if (n == 2) exit(3)'
> {"n":3}
= 3

# --parallel fails when a filter threw on every event
< n=1
< n=2
< n=3
< n=4
$ weir --parallel --threads 2 --filter 'a.b'
! all that it saw
= 1

# --strict stops at a hook that throws
< n=1
< n=2
< n=3
< n=4
$ weir --strict --span 2 --span-close 'throw Error("no")'
> {"n":1}
> {"n":2}
! stopped there
= 1

# --strict writes no row after an aggregate threw
< n=1
< n=2
< n=3
< n=4
$ weir --strict --agg 'total=sum(a.b * 1)'
! stopped there
= 1

# --strict writes the CSV rows from before the trouble
< n=1
< {"n":
< n=3
$ weir --strict -F csv
> n
> 1
! stdin:2
= 1

# --strict lets late events by
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
< ts=2024-01-15T10:05:10Z n=4
$ weir --strict --span 1m --span-close 'span.size' -k n
> {"n":1}
> {"n":2}
> {"n":3}
> {"n":4}
! late

# --fill carries --cumulative through empty spans for each key
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --span 1m --by k --fill --cumulative --agg 'n=sum(n)' -k k,n -F csv
> k,n
> a,1
> b,0
> a,4
> b,2
> a,4
> b,2
> a,8
> b,2

# --fill adds the empty ones of overlapping spans
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --span 2m --span-slide 1m --fill --agg 'n=sum(n)' -k n
> {"n":1}
> {"n":1}
> {"n":0}
> {"n":4}
> {"n":4}

# a late event has a further row in each overlapping span
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
$ weir --span 2m --span-slide 1m --grace 0s --agg 'n=sum(n)' -k n,late
> {"n":1}
> {"n":1}
> {"n":3,"late":true}
> {"n":3,"late":true}
> {"n":2}
> {"n":2}
! 1 of 3 events was late

# a late event is in the later totals of --cumulative
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
< ts=2024-01-15T10:05:10Z n=4
$ weir --span 1m --grace 0s --cumulative --agg 'n=sum(n)' -k n,late
> {"n":1}
> {"n":4,"late":true}
> {"n":6}
> {"n":10}
! late

# --fill follows the days of --tz through a change of the clocks
< ts=2024-03-09T12:00:00Z
< ts=2024-03-11T12:00:00Z
$ weir --span 1d --tz America/New_York --fill --cumulative --agg 'count()' -F csv
> window_start,count
> 2024-03-09T00:00:00-05:00,1
> 2024-03-10T00:00:00-05:00,1
> 2024-03-11T00:00:00-04:00,2

# an event within the grace joins two sessions
< ts=2024-01-15T10:00:00Z n=1
< ts=2024-01-15T10:01:30Z n=2
< ts=2024-01-15T10:00:45Z n=3
$ weir --span-idle 1m --grace 1m -q --span-close 'print(span.start, span.end, span.size)'
> 2024-01-15T10:00:00Z 2024-01-15T10:01:30Z 3

# a late event has a session of its own
< ts=2024-01-15T10:00:10Z n=1
< ts=2024-01-15T10:03:10Z n=2
< ts=2024-01-15T10:00:20Z n=3
$ weir --span-idle 1m --grace 0s --agg 'n=sum(n)' -k n,late
> {"n":1}
> {"n":3,"late":true}
> {"n":2}
! 1 of 3 events was late

# logfmt writes events, what hooks emit, and the metrics
< n=1
< n=2
$ weir --span 2 --span-close 'emit({size: span.size})' -e 'track_count("seen")' -m -F logfmt
> n=1
> n=2
> size=2
> seen=2

# raw writes what has no input text as JSON
< n=1
< n=2
$ weir --span 2 --span-close 'emit({size: span.size})' -e 'track_count("seen")' -m -F raw
> n=1
> n=2
> {"size":2}
> {"seen":2}

# CSV gives a header of their own to records that -k does not cut
< n=1
< n=2
$ weir --span 2 --span-close 'emit({size: span.size})' -e 'track_count("seen")' -m -F csv -k n
> n
> 1
> 2
> size
> 2
> seen
> 2

# statsd writes the metrics after the rows
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir -e 'track_count("seen")' -m --by k --agg 'count()' -F statsd
> weir.count:3|g|#k:a
> weir.count:1|g|#k:b
> weir.seen:4|g

# -k picks the results that graphite writes
< ts=2024-01-15T10:00:10Z k=a n=1
< ts=2024-01-15T10:01:10Z k=b n=2
< ts=2024-01-15T10:01:20Z k=a n=3
< ts=2024-01-15T10:03:10Z k=a n=4
$ weir --span 5m --agg 'count(), max(n)' -k max_n -F graphite
> weir.max_n 4 1705312800

# -K cuts an event that a hook emits
< n=1 pin=7
$ weir -q --span 1 -K pin,line_num,span_status,span_id --span-close 'emit(span.events[0])'
> {"n":1}

# raw does not bring back what was masked in a stack trace
< 2024-01-15 10:00:00 ERROR failed
<   at pay(pin=1234)
< 2024-01-15 10:00:01 INFO done
$ weir -e 'if (message.includes("1234")) e.message = message.replace("1234", "*")' -F raw
> {"timestamp":"2024-01-15 10:00:00","level":"ERROR","message":"failed\n  at pay(pin=*)"}
> 2024-01-15 10:00:01 INFO done

# raw does not bring back a field of a further line
< n=1
<   pin=7
$ weir --multiline indent -K pin -F raw
> {"n":1}

# raw does not bring back what was removed before a merge
< msg=a first=true
< msg=b pin=7
$ weir -e 'delete e.pin' --merge-start 'e.first' -F raw
> {"msg":"a\nb","first":true}

# raw does not bring back a field that -K names from a later part of a merged event
< msg=a first=true
< msg=b pw=SECRET
$ weir --merge-start 'e.first' -K pw -F raw
> {"msg":"a\nb","first":true}

# raw does not bring back a field that --exec deletes after a merge
< msg=a first=true
< msg=b pw=SECRET
$ weir --merge-start 'e.first' -e 'delete e.pw' -F raw
> {"msg":"a\nb","first":true}

# the members after a break in a pretty-printed object are withheld too
< [
< {"a":1},
< {
< "a":2,
< xx
< "pw":"SECRET"
< }
< ]
$ weir -K pw
> {"a":1}
! 4 lines were broken JSON
= 1

# --tail into the middle of a pretty-printed object reads it whole, so -K holds
% p.json
< {
<  "a":1,
<  "pw":"SECRET"
< }
< {
<  "a":2
< }
$ weir p.json --tail 5 -K pw
> {"a":1}
> {"a":2}

# a repeated JSON key does not hide a field from -K
< {"u":{"pw":"SECRET"},"a":1,"u":{}}
$ weir -K u.pw
> {"u":{},"a":1}

# exit() in a hook stops sorted events as it stops reading
< ts=2024-01-15T10:00:10Z
< ts=2024-01-15T10:01:10Z
< ts=2024-01-15T10:01:20Z
$ weir --sort ts --span 1m --span-close 'exit(0)' --agg 'count()' -k count
> {"count":1}

# --tail on a pipe keeps a record that reaches into the last lines
< 2024-01-15 10:00:00 ERROR a
<  at x
<  at y
$ weir --tail 2
> {"timestamp":"2024-01-15 10:00:00","level":"ERROR","message":"a\n at x\n at y"}

# what an event tracked is not lost when its emits fill the span
< n=1
$ weir -q --span 2 -e 'track_count("in"); emit({n}); emit({n}); skip()' --span-close 'print(span.metrics)'
> {"in":1}

# an event that its emits push into the next count span has that span's id
< n=1
$ weir --span 1 -e 'emit({n: 0})' -e 'e.id = meta.span_id'
> {"n":0,"id":"#0"}
> {"n":1,"id":"#1"}

# an emitted event has the time and level of the moment of emit(), as on GraalJS
< {"ts":"2024-01-15T10:00:00Z","level":"info"}
$ weir -q -e 'emit({a: 1}); e.level = "error"; e.was = meta.level' -e 'print(meta.level)'
> info
> error

# metric formats write nested metrics (the names are a suggestion)
< k=a
$ weir -q -m -e 'track_freq("f", k)' -F statsd
> weir.f.a:1|g

# skip() in --assert drops the event and is no failure
< n=1
< n=2
$ weir --assert 'n == 2 ? skip() : true'
> {"n":1}

# skip() is refused in --merge-start
< n=1 msg=a
< n=2 msg=b
$ weir --merge-start 'n == 2 ? skip() : true'
! skip() cannot be used here
= 2

# skip() is refused in an aggregate
< n=1
< n=2
$ weir --agg 'count(), s=sum(n == 2 ? skip() : n)'
! skip() cannot be used here
= 2

# emit() is refused in --merge-start
< msg=a
$ weir --merge-start 'emit({msg: "x"}); true'
! emit() cannot be used here
= 2

# emitted events count among all events as they do among the late
< ts=2024-01-15T10:03:00Z
< ts=2024-01-15T10:00:00Z
$ weir -q --span 1m -e 'emit({}); emit({})'
! 3 of 6 events were late

# --take that stops at an event with no time does not fail for the whole input
< n=1
< ts=2024-01-15T10:00:00Z n=2
$ weir --span 1m -n 1
> {"n":1}
! no timestamp

# --fill is not refused for rows that --take does not want
< ts=2024-01-15T10:00:00Z
< ts=2099-01-01T00:00:00Z
< ts=2024-01-15T10:02:00Z
$ weir --span 1m --grace 0s --fill --agg 'count()' -k count -n 1
> {"count":1}
! in the future

# no metrics are no CSV line
< n=1
$ weir -m -F csv
> n
> 1

# an event that is dropped before --uniq does not close the span of the one that it holds
< ts=2025-03-02T10:00:10Z m=a
< ts=2025-03-02T10:01:10Z m=drop
< ts=2025-03-02T10:01:20Z m=c
$ weir -q -v drop --uniq --span 1m --span-close 'print(span.start.format("%M"), span.size, span.filtered)'
> 00 1 0
> 01 1 1

# a pivot on a named key keeps its expression
< ms=5
< ms=500
$ weir --by 'slow=ms > 100' --pivot slow
> {"false":1,"true":1}

# a reserved name leaves quoted text as it is
< q="a,in=3" r=(*)
$ weir --agg 'in=count(*), n=count(q == "a,in=3"), m=count(r == "(*)")'
> {"in":1,"n":1,"m":1}

# a deviation may fit where its variance does not
< {"x":1e200}
< {"x":-1e200}
$ weir --agg 'fits=stdev(x) > 1.41e200 && stdev(x) < 1.42e200'
> {"fits":true}

# a dash takes the padding from any number in a time
< ts=2025-01-05T03:04:00Z
$ weir --exec 'e = {t: meta.ts.format("%-e|%-l|%-k|%e")}'
> {"t":"5|3|3| 5"}

# pretty shows a nested field that has the name of the level's key
< {"log.level":"info","log":{"level":"other"},"msg":"hi"}
$ weir -F pretty
> INFO  hi  log.level=other

# logfmt writes no key that starts with a quote
< {"'k":1,"b":2}
$ weir -F logfmt
> _k=1 b=2

# a range may be one of IPv4 addresses within IPv6
< ip=::ffff:192.0.2.1
$ weir --exec 'e = {a: in_cidr(ip, "::ffff:0:0/96"), b: in_cidr(ip, "::ffff:198.51.100.0/120")}'
> {"a":true,"b":false}

# a level that cannot match is refused in any script
$ weir /dev/null --exec 'if (meta.level == "ERROR") track_count("errors")'
! meta.level is one of
= 2

# a check changes nothing for a constructor in parentheses
< ms=5
$ weir --exec 'e.r = new (Number)(ms) + 1' --assert true
> {"ms":5,"r":6}

# masking does not hide that a value has changed
% old.log
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
< ip=192.0.2.1 n=1
% new.log
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
< ip=192.0.2.2 n=1
$ weir new.log --baseline old.log --redact ip -k change,value --sort change
> {"change":"gone","value":"<ip>"}
> {"change":"new","value":"<ip>"}

# a late row of a running pivot leaves open the columns that it does not know
< ts=2025-03-02T10:00:10Z l=x
< ts=2025-03-02T10:01:30Z l=x
< ts=2025-03-02T10:00:50Z l=y
$ weir --span 1m --grace 1s --pivot l --cumulative --fill --agg 'count()' -K window_start
> {"x":1,"y":0}
> {"x":null,"y":1,"late":true}
> {"x":2,"y":1}
! late
