# percentiles have short names
< ms=0
< ms=1000
$ weir --agg 'p0(ms), p5(ms), p50(ms), p95(ms), p975(ms), p100(ms), near=round(p999(ms), 6)'
> {"p0_ms":0,"p5_ms":50,"p50_ms":500,"p95_ms":950,"p975_ms":975,"p100_ms":1000,"near":999}

# a percentile above 100 is refused
$ weir --agg 'p150(ms)'
! there is no aggregate p150; write perc(p, x), with p from 0 to 100
= 2

# a field may have the name of a percentile
< p95=3
$ weir --agg 'p95=max(p95), twice=p95 * 2'
> {"p95":3,"twice":6}

# a counter goes by time, through a restart
< ts=1700000002 total=5
< ts=1700000000 total=100
< ts=1700000003 total=25
< ts=1700000001 total=130
$ weir --agg 'increase(total)'
> {"increase_total":55}

# a counter with no times goes by arrival, and its fractions and large integers are exact
< {"a":0.1,"b":9007199254740993,"c":7}
< {"a":0.3,"b":9007199254740996}
$ weir --agg 'increase(a), increase(b), increase(c)'
> {"increase_a":0.2,"increase_b":3,"increase_c":0}

# a reading with no time follows the one that arrived before it
< ts=1700000005 n=50
< n=60
< ts=1700000001 n=10
$ weir --agg 'increase(n)'
> {"increase_n":50}

# growth across the edge of two spans belongs to the later, for each key
< ts=2024-01-15T10:00:00Z host=a n=10
< ts=2024-01-15T10:00:00Z host=b n=500
< ts=2024-01-15T10:01:00Z host=a n=15
< ts=2024-01-15T10:03:00Z host=b n=2
$ weir --span 1m --by host --agg 'increase(n)' -k host,increase_n
> {"host":"a","increase_n":0}
> {"host":"b","increase_n":0}
> {"host":"a","increase_n":5}
> {"host":"b","increase_n":2}

# a counter goes on through spans of so many events
< n=1
< n=3
< n=7
$ weir --span 2 --agg 'increase(n)' -k increase_n
> {"increase_n":2}
> {"increase_n":4}

# late readings do not count growth twice
< ts=2024-01-15T10:00:00Z n=10
< ts=2024-01-15T10:01:30Z n=30
< ts=2024-01-15T10:02:30Z n=35
< ts=2024-01-15T10:00:20Z n=12
< ts=2024-01-15T10:00:40Z n=20
$ weir --span 1m --grace 1s --agg 'increase(n)' -k increase_n,late
> {"increase_n":0}
> {"increase_n":20}
> {"increase_n":0,"late":true}
> {"increase_n":5}
! were late

# a path in an aggregate is read as --by reads it
< {"user":{"id":1},"tags":["ab","c"],"items":[{"n":4}]}
< {"user":null}
< {"user.id":2,"tags":"xyz"}
< {}
$ weir --agg 'distinct(user.id), sum(e.user.id), sum(tags.length), n=sum(items[0].n), t=list(tags[0])'
> {"distinct_user_id":2,"sum_user_id":3,"sum_tags_length":5,"n":4,"t":["ab","x"]}

# a dotted name in an aggregate is not reported as missing
< user.id=2
$ weir --agg 'sum(user.id)'
> {"sum_user_id":2}

# buckets are on a 1-2-5 scale
< {"x":[0,1,1.9,2,4.99,5,999,1000,0.3,0.05,0.0001,-1,-1.5,-3,-7,-0.03,"250",3e30,"abc",null]}
$ weir -e 'e.x = x.map(bucket)'
> {"x":[0,1,1,2,2,5,500,1000,0.2,0.05,0.0001,-1,-2,-5,-10,-0.05,200,2e+30,null,null]}

# buckets are multiples of a step
< {"id":9007199254740997}
$ weir -q -e 'print(bucket(0.3, 0.1), bucket(0.79, 0.1), bucket(-0.5, 10), bucket(-10, 10), bucket("149", "50"), bucket(7, 2.5), bucket(id, 2), bucket(e.ms ?? null, 5))'
> 0.3 0.7 -10 -10 100 5 9007199254740996 undefined

# a bucket's step is above zero
< n=1
$ weir -e 'e.b = bucket(n, 0)'
! bucket() needs a number above 0 as its step
= 1

# a function is given just the item, though a field has its name
< {"xs":[1.26,2.51,3.49],"round":"first"}
$ weir -e 'e = {a: xs.map(round), b: xs.map(round).map(human_bytes), c: Array.from(xs, round), round}'
> {"a":[1,3,3],"b":["1 B","3 B","3 B"],"c":[1,3,3],"round":"first"}

# the same holds in shared code and at the end
$ weir --begin 'const whole = xs => xs.map(round)' --end 'whole([1.26, 2.51]).forEach(print); print([1.26, 2.51].map(round))'
> 1
> 3
> [1,3]

# a function of the user's own still gets the index
< {"xs":[5,5]}
$ weir --begin 'function round(x, i) { return x + i }' -e 'e.xs = xs.map(round)'
> {"xs":[5,6]}

# events that a passed emit makes are seen by the level filter
< {"level":"info","items":[{"level":"error","n":1},{"level":"info","n":2}]}
$ weir -e 'items.forEach(emit); skip()' -l error
> {"level":"error","n":1}

# a passed tracker counts
< {"tags":["a","b","a"]}
$ weir -q -m -e 'tags.forEach(track_count)'
> {"a":2,"b":1}

# a passed emit is refused where a call would be
$ weir --agg 'n=count(items.forEach(emit))'
! emit() cannot be used here
= 2

# a function that needs two arguments cannot be passed
$ weir --filter 'ips.some(in_cidr)'
! in_cidr cannot be given just the item; write an arrow that calls in_cidr(ip, cidr)
= 2

# a function may be passed in a result's formula
< n=1.4
< n=2.6
$ weir --agg 'all=list(n).map(round)'
> {"all":[1,3]}

# contains gets a hint
< msg=hello
$ weir --filter 'msg.contains("h")'
! hint: text and arrays have includes()
= 1

# len gets a hint where values are hidden
< {"tags":["secret"]}
$ weir -q --assert 'tags.slice(0).len() > 0'
! hint: text and arrays have .length
= 1

# the environment gets a hint in a stage
< n=1
$ weir -q --assert 'n < process.env.LIMIT'
! hint: scripts cannot read the environment; pass a value with --var
= 1

# the environment gets a hint at the start
$ weir --begin 'const limit = process.env.LIMIT'
! hint: scripts cannot read the environment; pass a value with --var
= 1

# delete leaves a hole in an event's array
< {"a":[1,2,3],"o":{"b":[[4,5]],"k":1}}
$ weir -e 'delete a[1]; delete e.a["2"]; delete a[9]; delete o.b[0][0]; delete o["k"]; delete e.none?.b[0]; delete(a)[8]; e.n = a.length'
> {"a":[1,null,null],"o":{"b":[[null,5]]},"n":3}

# a change to Math under another name is seen by every script
< n=1.5
$ weir --begin 'const M = Math; M.round = () => 7' -e 'e.n = Math.round(n)'
> {"n":7}

# a change to Math under a computed name is seen too
< n=1.5
$ weir --begin 'for (const name of ["round"]) Math[name] = () => 7' -e 'e.n = Math.round(n)'
> {"n":7}

# -q says why an aggregate shows nothing
< a=1
$ weir -q --agg 'count()'
! -q hides the rows too
