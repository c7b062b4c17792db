# --by alone counts, commonest first, and later stages see the rows
< k=b
< k=a
< k=b
< n=1
$ weir --by k --filter 'count > 0'
> {"k":"b","count":2,"percent":50}
> {"k":"a","count":1,"percent":25}
> {"k":null,"count":1,"percent":25}

# a later stage that names a field of the events is refused
$ weir --by k --filter 'ms > 5'
! --filter: after --by it sees rows, which have no ms, only k, count, percent; to act on the events, write it before --by
= 2

# so is a sort by one
$ weir --patterns --sort ms
! --sort: after --patterns it sees rows, which have no ms
= 2

# keys may be expressions with commas of their own, among fields
< a=1 b=5 s=x,y
< s=z
$ weir --by 'top=Math.max(a ?? 0, b ?? 0), s, parts=s.split(",").length, half=a / 2' --agg 'count()'
> {"top":0,"s":"z","parts":1,"half":null,"count":1}
> {"top":5,"s":"x,y","parts":2,"half":0.5,"count":1}

# a key that throws is null, and fails the run
< {"n":1}
$ weir --by 'u=user.name.trim(), v=user.name'
> {"u":null,"v":null,"count":1,"percent":100}
! 1 event made --by throw, so its key is null
= 1

# an expression with no name is pointed out
< ms=5
$ weir -q --by 'ms > 1'
! to group by an expression, name it, as in --by 'name=ms > 1'

# a key cannot take the name of a result
$ weir --by count
! --by count: each row has a field of that name
= 2

# a pattern's row
< {"ts":"2025-03-02T10:00:05Z","level":"info","msg":"job 2 done"}
< {"ts":"2025-03-02T10:00:09Z","level":"error","msg":"disk is full\n  at a"}
< {"ts":"2025-03-02T10:00:01Z","level":"warn","msg":"job 7 done"}
$ weir --patterns
> {"pattern":"job <*> done","count":2,"percent":66.7,"level":"warn","first":"2025-03-02T10:00:01Z","last":"2025-03-02T10:00:05Z","example":"job 7 done"}
> {"pattern":"disk is full","count":1,"percent":33.3,"level":"error","first":"2025-03-02T10:00:09Z","last":"2025-03-02T10:00:09Z","example":"disk is full"}

# on a terminal it has a sparkline, and the pattern has room
< {"ts":"2025-03-02T10:00:00Z","level":"info","msg":"job 2 done"}
< {"ts":"2025-03-02T10:00:00Z","level":"info","msg":"job 3 done"}
< {"ts":"2025-03-02T10:00:09Z","level":"error","msg":"disk is full"}
< {"ts":"2025-03-02T10:00:05Z","level":"warn","msg":"job 7 done"}
$ TTY=80 NO_COLOR=1 weir --patterns
> count  percent  level  trend       pattern
>     3       75  warn   █····▄····  job <*> done
>     1       25  error  ·········█  disk is full

# patterns are the same in every span, and --fill goes by them
< {"ts":"2025-03-02T10:00:00Z","msg":"Invalid user ada from 192.0.2.1"}
< {"ts":"2025-03-02T10:00:01Z","msg":"Invalid user bo from 192.0.2.1"}
< {"ts":"2025-03-02T10:02:00Z","msg":"Invalid user cy from 192.0.2.1"}
< {"ts":"2025-03-02T10:02:01Z","msg":"Invalid user di from 192.0.2.1"}
< {"ts":"2025-03-02T10:02:02Z","msg":"Invalid user eve from 192.0.2.1"}
$ weir --patterns --span 1m --grace 0s --fill --agg 'count()' -F csv
> pattern,window_start,count
> Invalid user <*> from <*>,2025-03-02T10:00:00Z,2
> Invalid user <*> from <*>,2025-03-02T10:01:00Z,0
> Invalid user <*> from <*>,2025-03-02T10:02:00Z,3

# an access log's patterns are its requests
< 192.0.2.1 - - [02/Mar/2025:10:00:00 +0000] "GET /orders/12 HTTP/1.1" 200 5
< 192.0.2.1 - - [02/Mar/2025:10:00:00 +0000] "GET /orders/13 HTTP/1.1" 500 5
$ weir --patterns -k pattern,count,level
> {"pattern":"GET /orders/<*>","count":2,"level":"error"}

# an event with no message is counted, reported, and fails a check
< n=1
$ weir --patterns -k pattern,count --assert 'count > 0'
> {"pattern":null,"count":1}
! 1 event had no message, and so no pattern
! some of the input was not judged
= 1

# patterns and examples are made of what is left after redaction
< msg="mail to ada.b1@example.com sent"
$ weir --patterns --redact email -k pattern,example
> {"pattern":"mail to <email> sent","example":"mail to <email> sent"}

# sessions have no patterns
$ weir --patterns --span-idle 1m
! --patterns needs spans that are the same for every key
= 2

# a pivot has a column for each value and result, and an empty cell has an empty group's result
< host=a level=info ms=1
< host=a level=warn ms=3
< host=b level=info ms=5
$ weir --by host --pivot level --agg 'n=count(), max(ms)' -F csv
> host,info_n,info_max_ms,warn_n,warn_max_ms
> a,1,1,1,3
> b,1,5,0,

# alone it counts, and a value cannot overwrite a key
< host=a k=host
< host=a
$ weir --by host --pivot k
> {"host":"a","_host":1,"null":1}

# too many columns are refused
< n=1
$ weir -e 'for (let i = 0; i < 201; i++) emit({k: i}); skip()' --pivot k
! --pivot k has over 200 values
= 1

# what is new or gone since a baseline, which passes the same stages but no checks
% old.log
< host=a
< host=b
< host=skipped
% new.log
< host=a
< host=c
$ weir new.log --filter 'host != "skipped"' --assert 'host != "b"' -e 'track_count("n")' -m --by host --baseline old.log
> {"change":"gone","host":"b","count":0,"baseline":1,"percent":0,"baseline_percent":50}
> {"change":"new","host":"c","count":1,"baseline":0,"percent":50,"baseline_percent":0}
> {"n":2}

# a script's state starts anew for the input
% old.log
< host=a
% new.log
< host=a
$ weir new.log --begin 'const seen = new Set()' --filter '!seen.has(host) && seen.add(host)' --by host --baseline old.log -c
> 0

# the input is its own baseline outside the time range
% a.log
< ts=2025-03-02T10:00:00Z host=a
< ts=2025-03-02T10:00:00Z host=b
< ts=2025-03-02T11:00:00Z host=a
$ weir a.log --since 2025-03-02T10:30:00Z --by host --baseline ./a.log -k change,host
> {"change":"gone","host":"b"}

# with no range, that is refused
% a.log
< host=a
$ weir a.log --by host --baseline a.log
! --baseline is the input itself, or overlaps it; add --since or --until
= 2

# an empty baseline fails
% a.log
< host=a
$ weir a.log --by host --baseline /dev/null
! the baseline has no events
= 1

# and so does empty input
% a.log
< host=a
$ weir /dev/null --by host --baseline a.log
! the input has no events
= 1

# one surge does not make the rest look smaller
% old.log
< a=300 b=300
% new.log
< a=300 b=9000
$ weir new.log -e 'for (const k in e) for (let i = 0; i < e[k]; i++) emit({k}); skip()' --by k --baseline old.log -k change,k
> {"change":"more","k":"b"}

# nor does one fall make the rest look larger
% old.log
< a=300 b=9000
% new.log
< a=300 b=300
$ weir new.log -e 'for (const k in e) for (let i = 0; i < e[k]; i++) emit({k}); skip()' --by k --baseline old.log -k change,k
> {"change":"less","k":"b"}

# fields are compared by value, but not ids, the time, or what the condition reads
< n=1
$ weir -e 'for (let i = 0; i < 900; i++) emit({ts: 1700000000 + (i < 90), id: i, level: i < 90 ? "error" : "info", token: i < 90 ? "x" : "y", tags: i < 80 ? ["eu", "eu"] : [], odd: i % 2}); skip()'
+ --compare 'is_level("error")' -K token
> {"change":"new","field":"tags","value":"eu","count":80,"baseline":0,"percent":88.9,"baseline_percent":0}

# a condition that is never true is pointed out
< n=1
$ weir --compare 'n > 5'
! --compare was true for none of 1 event, so there is nothing to compare

# a comparison takes no aggregates
$ weir --compare 'n > 5' --agg 'count()'
! --compare incompatible with --agg
! --by 'side=EXPR'
= 2

# the first of each key, among rows too
< a=1 b=1
< a=1 b=2
< a=1 b=2
< a=2 b=1
$ weir --by a,b -n 1 --per a -k a,b
> {"a":1,"b":2}
> {"a":2,"b":1}

# --per needs a number
$ weir --per a
! --per needs -n
= 2

# repeats fold into the first, and a pause lets it go
< ts=2025-03-02T10:00:00Z msg=a
< ts=2025-03-02T10:00:01Z msg=a
~ 1500
? {"ts":"2025-03-02T10:00:00Z","msg":"a","repeats":2}
< ts=2025-03-02T10:00:02Z msg=a
< ts=2025-03-02T10:00:03Z msg=a n=1
$ weir --uniq
> {"ts":"2025-03-02T10:00:00Z","msg":"a","repeats":2}
> {"ts":"2025-03-02T10:00:02Z","msg":"a"}
> {"ts":"2025-03-02T10:00:03Z","msg":"a","n":1}

# only some events are summed up, in spans too
< ts=2025-03-02T10:00:00Z level=debug
< ts=2025-03-02T10:00:01Z level=error
< ts=2025-03-02T10:00:02Z level=debug
$ weir --span 1m --agg-where 'level == "debug"' --agg 'count()'
> {"ts":"2025-03-02T10:00:01Z","level":"error"}
> {"window_start":"2025-03-02T10:00:00Z","count":2}

# -c counts what would be written
< n=1
< n=2
< m=3
$ weir -c -k n
> 2

# a folder that holds the baseline is the same log
% d/app.log
< ts=2025-03-02T10:00:00Z host=a
< ts=2025-03-02T11:00:00Z host=a
< ts=2025-03-02T11:00:00Z host=b
$ weir d --since 2025-03-02T10:30:00Z --by host --baseline d/app.log -k change,host
> {"change":"new","host":"b"}

# many small counts that surge together do not outvote a large one that kept its pace
% a.log
< ts=2025-03-02T10:00:00Z ok=1000 a=30 b=30 c=30 d=30
< ts=2025-03-02T10:30:00Z ok=1000 a=30 b=30 c=30 d=30
< ts=2025-03-02T11:00:00Z ok=1000 a=300 b=300 c=300 d=300
< ts=2025-03-02T11:30:00Z ok=1000 a=300 b=300 c=300 d=300
$ weir a.log --since 2025-03-02T11:00:00Z -e 'for (const k in e) for (let i = 0; k != "ts" && i < e[k]; i++) emit({k}); skip()' --by k --baseline a.log -k change,k
> {"change":"more","k":"a"}
> {"change":"more","k":"b"}
> {"change":"more","k":"c"}
> {"change":"more","k":"d"}

# a change of pace in all counts is told
% a.log
< ts=2025-03-02T10:00:00Z n=10
< ts=2025-03-02T10:30:00Z n=10
< ts=2025-03-02T11:00:00Z n=100
< ts=2025-03-02T11:30:00Z n=100
$ weir a.log --since 2025-03-02T11:00:00Z -e 'for (let i = 0; i < n; i++) emit({k: 1}); skip()' --by k --baseline a.log
! events came about 10 times as fast as in the baseline

# the one value that all the failures share comes first
< path=/pay bad=100 good=400
< path=/ bad=0 good=3000
< path=/cart bad=0 good=2000
$ weir -e 'for (let i = 0; i < bad + good; i++) emit({path, failed: i < bad}); skip()' --compare failed -n 1 -k change,value
> {"change":"more","value":"/pay"}

# a word at the end of a hexadecimal id tells of no failure
< msg="GET /static/app.94055bad.js"
< msg="GET /static/app.94055aaf.js"
$ weir --patterns -k count
> {"count":2}

# a check after --agg cannot be meant for the events that pass it by
< level=warn
< level=error
$ weir --agg-where 'level == "warn"' --by level --agg 'count()' --forbid 'level == "error"'
! --forbid: after --agg it sees the rows, but not the events
= 2

# one that names a result is for the rows
< level=warn
$ weir --agg-where 'level == "warn"' --by level --agg 'count()' --forbid 'level == "warn" && count > 1'
> {"level":"warn","count":1}

# --per does not limit what passes beside the rows
< a=1
$ weir -n 1 --per a --by a --agg 'count()' --passthrough
! --per incompatible with --passthrough
= 2

# --per takes no expression
< a=1
$ weir -n 1 --per 'b=bucket(a)'
! assign it first
= 2

# a gate on a kind of change that does not exist is refused
% old.log
< host=a
% new.log
< host=b
$ weir new.log --by host --baseline old.log --forbid 'change == "added"'
! --forbid: change is never "added"; choose from new, gone, more, less
= 2

# an id of hex letters alone makes no route of its own
< GET /orders/3fa91c07 HTTP/1.1 served
< GET /orders/fadebeac HTTP/1.1 served
$ weir --patterns -k count
> {"count":2}

# --fill covers the time of the events that --uniq folded away
< ts=2024-01-01T10:00:00Z m=a
< ts=2024-01-01T10:01:00Z m=a
$ weir --uniq --span 1m --fill --agg 'count()' -F csv
> window_start,count
> 2024-01-01T10:00:00Z,1
> 2024-01-01T10:01:00Z,0

# a pattern comes from the first line that is not blank
< {"msg":"\nInvalid call of create:\n  at x"}
$ weir --patterns -k pattern,example
> {"pattern":"Invalid call of create:","example":"Invalid call of create:"}
