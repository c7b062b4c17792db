# no input still gives the one row
$ weir --agg 'count(), sum(v), avg(v), distinct(v), max(v), list(v)'
> {"count":0,"sum_v":0,"avg_v":null,"distinct_v":0,"max_v":null,"list_v":null}

# no input gives no row for a key
$ weir --by k --agg 'count()'

# keys come as numbers, text, then null
< k=b
< x=1
< k=10
< k=9
$ weir --by k --agg 'count()' -k k
> {"k":9}
> {"k":10}
> {"k":"b"}
> {"k":null}

# a row holds keys, the window, then results
< ts=2023-03-01T08:00:30Z a=1 b=2
$ weir --agg 'count()' --agg 'sum(a)' --span 1m --by b,a
> {"b":2,"a":1,"window_start":"2023-03-01T08:00:00Z","count":1,"sum_a":1}

# rows of count spans
< v=1
< v=2
< v=4
$ weir --span 2 --agg 'sum(v)'
> {"window":"#0","sum_v":3}
> {"window":"#1","sum_v":4}

# rows of sessions have an end, whatever the order of events
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T09:00:00Z
< ts=2023-03-01T08:00:40Z
$ weir --span-idle 1m --agg 'count()'
> {"window_start":"2023-03-01T08:00:00Z","window_end":"2023-03-01T08:00:40Z","count":2}
> {"window_start":"2023-03-01T09:00:00Z","window_end":"2023-03-01T09:00:00Z","count":1}

# count skips missing, null, false and empty text, but not zero
< {"v":0}
< {"v":""}
< {"v":null}
< {"v":false}
< {}
$ weir --agg 'n=count(v)'
> {"n":1}

# the numeric aggregates
< v=2
< v=6
< v=4
$ weir --agg 'min(v), max(v), avg(v), median(v), perc(75, v), variance(v), stdev(v)'
> {"min_v":2,"max_v":6,"avg_v":4,"median_v":4,"p75_v":5,"variance_v":4,"stdev_v":2}

# one value has no sample variance
< v=2
$ weir --agg 'variance(v)'
> {"variance_v":null}

# the collecting aggregates
< c=red
< c=blue
< c=blue
$ weir --agg 'distinct(c), values(c), list(c), t=top(1, c), s=string_agg(c, "/")'
> {"distinct_c":2,"values_c":["red","blue"],"list_c":["red","blue","blue"],"t":{"blue":2},"s":"red/blue/blue"}

# first and last go by arrival, earliest and latest by time
< ts=2023-03-01T08:00:02Z v=a
< ts=2023-03-01T08:00:01Z v=b
< ts=2023-03-01T08:00:04Z v=c
< ts=2023-03-01T08:00:03Z v=d
$ weir --agg 'first(v), last(v), earliest(v), latest(v)'
> {"first_v":"a","last_v":"d","earliest_v":"b","latest_v":"c"}

# rate is per second of span
< ts=2023-03-01T08:00:02Z v=30
< ts=2023-03-01T08:00:03Z v=20
$ weir --span 10s --agg 'rate(), rate(v)' -K window_start
> {"rate":0.2,"rate_v":5}

# results combine, and may use earlier ones
< v=1
< v=9
< v=9
$ weir --agg 'n=count(), big=count(v > 5), pct=round(100 * big / n, 1), range=max(v) - min(v)'
> {"n":3,"big":2,"pct":66.7,"range":8}

# a nested path is named with underscores
< {"req":{"size":5}}
$ weir --agg 'sum(req.size)'
> {"sum_req_size":5}

# decimal text counts as a number, and empty text is skipped silently
< {"v":"1.5"}
< {"v":""}
< {"v":2.5}
$ weir --agg 'avg(v)'
> {"avg_v":2}

# other text is skipped and reported
< v=3
< v=n/a
$ weir --agg 'sum(v)'
> {"sum_v":3}
! weir: 1 value
! stdin:2

# min and max compare times
< at=2023-03-01T09:00:00+05:00
< at=2023-03-01T08:00:00Z
$ weir --agg 'max(at)'
> {"max_at":"2023-03-01T08:00:00Z"}

# integer sums are exact
< v=9007199254740991
< v=2
$ weir --agg 'sum(v)'
> {"sum_v":9007199254740993}

# an aggregate that throws fails the run
< {"a":{"b":1}}
< {}
$ weir --agg 'n=sum(e.a.b * 1)'
> {"n":1}
! stdin:2
= 1

# disorder changes no total
< ts=2023-03-01T08:00:00Z
< ts=2023-03-02T08:00:00Z
< ts=2023-03-01T08:00:01Z
$ weir --span 1h --agg 'count()'
> {"window_start":"2023-03-01T08:00:00Z","count":2}
> {"window_start":"2023-03-02T08:00:00Z","count":1}

# with a grace, a late event gets a row of its own
< ts=2023-03-01T08:00:00Z
< ts=2023-03-01T08:01:30Z
< ts=2023-03-01T08:00:01Z
$ weir --span 1m --grace 5s --agg 'count()'
> {"window_start":"2023-03-01T08:00:00Z","count":1}
> {"window_start":"2023-03-01T08:00:00Z","count":1,"late":true}
> {"window_start":"2023-03-01T08:01:00Z","count":1}
! 1 of 3 events was late (stdin:3)

# an event with no time enters no row
< ts=2023-03-01T08:00:00Z
< n=1
$ weir --span 1m --agg 'count()' -k count
> {"count":1}
! stdin:2

# fill covers every key in every span
< ts=2023-03-01T08:00:00Z k=a v=1
< ts=2023-03-01T08:02:00Z k=b v=2
$ weir --span 1m --by k --fill --agg 'count(), max(v)' -F csv
> k,window_start,count,max_v
> a,2023-03-01T08:00:00Z,1,1
> b,2023-03-01T08:00:00Z,0,
> a,2023-03-01T08:01:00Z,0,
> b,2023-03-01T08:01:00Z,0,
> a,2023-03-01T08:02:00Z,0,
> b,2023-03-01T08:02:00Z,1,2

# fill refuses more than ten million rows
< ts=2022-03-01T08:00:00Z
< ts=2023-03-01T08:00:00Z
$ weir -q --span 1s --fill --agg 'count()'
! 10,000,000
= 1

# sliding spans overlap
< ts=2023-03-01T08:00:30Z v=1
< ts=2023-03-01T08:01:30Z v=2
$ weir --span 2m --span-slide 1m --agg 'sum(v)'
> {"window_start":"2023-03-01T07:59:00Z","sum_v":1}
> {"window_start":"2023-03-01T08:00:00Z","sum_v":3}
> {"window_start":"2023-03-01T08:01:00Z","sum_v":2}

# cumulative results carry through filled spans
< ts=2023-03-01T08:00:00Z u=a
< ts=2023-03-01T08:02:00Z u=a
< ts=2023-03-01T08:02:10Z u=b
$ weir --span 1m --cumulative --fill --agg 'count(), distinct(u)' -K window_start
> {"count":1,"distinct_u":1}
> {"count":1,"distinct_u":1}
> {"count":3,"distinct_u":2}

# passthrough writes events and rows
< v=1
< v=2
$ weir --agg 'sum(v)' --passthrough
> {"v":1}
> {"v":2}
> {"sum_v":3}

# stats give the reduction and the statuses
< ts=2023-03-01T08:00:00Z v=1
< ts=2023-03-01T08:00:10Z v=2
< ts=2023-03-01T08:00:20Z v=3
< ts=2023-03-01T08:00:30Z v=4
$ weir --span 1m --filter 'v > 1' --agg 'count()' -k count --stats
> {"count":3}
! 4 events, 112 B
! 1 record, 12 B
! 75% of events
! 3 included, 1 filtered, 0 late, 0 unassigned
! 2023-03-01T08:00:00Z to 2023-03-01T08:00:30Z

# a result with no values passes no comparison
< {"v":null}
$ weir --agg 'p=perc(95, v)' --filter 'p < 500'

# an empty result is undefined to later scripts
< {"v":null}
$ weir -q --agg 'avg(v)' -e 'print(avg_v === undefined, avg_v < 500)'
> true false

# keys that share a hash stay apart
< {"k":["AaAaAaAa","AaAaAaBB","AaAaBBAa","AaAaBBBB","AaBBAaAa","AaBBAaBB","AaBBBBAa","AaBBBBBB","BBAaAaAa","BBAaAaBB","BBAaAaBB"]}
$ weir -e 'for (const key of k) emit({key}); skip()' --by key --agg 'count()' --filter 'key > "BB"' --take 9
> {"key":"BBAaAaAa","count":1}
> {"key":"BBAaAaBB","count":2}
