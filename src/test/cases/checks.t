# a check that holds is silent
< n=1
$ weir --assert 'n > 0'
> {"n":1}

# a failure names the check and the place, and lets the event through
% a.log
< n=1
< n=-1
< n=2
$ weir a.log --assert 'n > 0'
> {"n":1}
> {"n":-1}
> {"n":2}
! check failed: n > 0 (a.log:2)
= 1

# a check sees what the stages before it left
< pin=1234 n=1
< n=-1
$ weir -q --filter 'n > 0' -e 'delete e.pin' --assert 'n > 0 && !pin'

# a check still sees a field that -K removes
< pin=1234 n=1
$ weir -K pin --assert '!pin'
> {"n":1}
! (stdin:1)
= 1

# values stay out of a failure
< pin=1234
$ weir -q --assert '!pin' --report github
> ::error::check failed: !pin (stdin:1)
! check failed
= 1

# --show-values shows the fields that the check read
< pin=1234 other=5
$ weir -q --assert '!pin' --report github --show-values
> ::error::check failed: !pin (stdin:1): pin=1234
! pin=1234
= 1

# an error's text stays out of a failure
< body=hunter2
$ weir -q --assert 'BigInt(body)' --report github
> ::error::check failed: BigInt(body) (stdin:1): it threw an error, which --show-values shows
! it threw
= 1

# --show-values shows the error
< n=1
$ weir -q --assert 'user.name' --show-values
! TypeError
= 1

# past ten failures there is a count
$ weir simple_json.jsonl -q --assert 'meta.line_num > 12'
! simple_json.jsonl:10)
! 12 of 20 events failed
= 1

# a row's failure has its span, key and numbers, and no text result
< ts=2024-03-01T08:00:10Z svc=pay ms=700 card=4111
$ weir -q --span 1m --by svc --agg 'top=max(ms), c=last(card + "x")' --assert 'top < 500' --report github
> ::error::check failed: top < 500 (row 2024-03-01T08:00:00Z/1m svc=pay top=700)
! top=700
= 1

# a result with no values meets no limit
< n=1
$ weir --agg 'p95=perc(95, latency)' --assert 'p95 < 500'
> {"p95":null}
! check failed: p95 < 500
= 1

# empty input fails
$ weir --assert 'true'
! no events
! --allow-empty
= 1

# empty input fails although it gives a row
$ weir --agg 'count()' --assert 'count == 0'
> {"count":0}
! no events
= 1

# --allow-empty lets empty input pass
$ weir --assert 'false' --allow-empty

# input that is all outside the time range is empty
$ weir app.logfmt --since 2025-01-01 --assert 'true'
! no events
= 1

# a check on rows fails if there are none
< level=info svc=a
$ weir -l error --by svc --agg 'count()' --assert 'count < 5'
! no rows
= 1

# a check on events passes if a filter left none
< level=info svc=a
$ weir -l error --assert 'false'

# assert() fails the run, and the script goes on
< n=1
$ weir -e 'assert(n > 1, "too few"); e.seen = true'
> {"n":1,"seen":true}
! (stdin:1): too few
= 1

# assert() works on the totals
< n=1
< n=2
$ weir -q -e 'track_sum("n", n)' --end 'assert(metrics.n == 3, "sum"); assert(metrics.n == 4, "not four")'
! not four
= 1

# assert() works in a hook
< n=1
$ weir -q --span 2 --span-close 'assert(span.size == 2, "short batch")'
! short batch
= 1

# exit(0) does not undo a failed check
< n=1
$ weir -q --assert 'n > 1' --end 'exit(0)'
! check failed
= 1

# an annotation names the file and line, escaped
% a,b.log
< n=2
< n=3
$ weir a,b.log -q --assert 'n % 2 == 0' --report github
> ::error file=a%2Cb.log,line=2::check failed: n %25 2 == 0 (a,b.log:2)
! check failed
= 1

# log text cannot pass for a workflow command
< ::warning::hello
$ weir -F raw --assert 'true' --report github
> \::warning::hello

# an unknown report is refused
$ weir --assert 'true' --report tap
! junit:FILE
= 2

# a report that cannot be written fails the run
$ weir app.logfmt -q --assert 'true' --report junit:app.logfmt/r.xml
! cannot write the report
= 1

# an assignment is not a check
$ weir --assert 'level = "info"'
! ==
= 2

# an error while working out assert()'s condition does not show the value
< pw=hunter2
$ weir -q -e 'assert(BigInt(pw) > 0n)'
! --show-values
= 1
