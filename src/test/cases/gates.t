# a broken record fails a gate, though a filter drops it
< {"s":200}
< {"s":500,"m":"cut
$ weir -q --filter s --assert 's < 500'
! some of the input was not judged
= 1

# so does one that was withheld from a script
< {"s":200}
< {"s":500,"m":"cut
$ weir -q -e 'e.x = 1' --assert 's < 500'
! some of the input was not judged
= 1

# --allow-skipped waives it
< {"s":200}
< {"s":500,"m":"cut
$ weir -q --filter s --assert 's < 500' --allow-skipped
! stdin:2

# a line that is unfit for a named format fails a gate
< level=info
< Segmentation fault
$ weir -q -f logfmt --forbid 'is_level("error+")'
! some of the input was not judged
= 1

# a filter that threw fails a gate
< level=info
< level=error msg=disk
$ weir -q --filter 'level == "error" && msg.contains("disk")' --forbid true
! some of the input was not judged
= 1

# a value that an aggregate skipped fails a gate
< {"ms":10}
< {"ms":"9000ms"}
$ weir -q --agg 'm=max(ms)' --assert 'm < 500'
! some of the input was not judged
= 1

# a late event fails a gate
< ts=2024-01-15T10:00:10Z
< ts=2024-01-15T10:01:30Z
< ts=2024-01-15T10:00:50Z
$ weir -q --span 1m --grace 10s --agg 'count()' --assert 'count < 2'
! some of the input was not judged
= 1

# an event that was left out for having no time fails a gate
< ts=2024-01-15T10:00:10Z level=info
< level=error
$ weir -q --since 2024-01-15 --forbid 'is_level("error")'
! some of the input was not judged
= 1

# --take is fine if nothing was left
< n=1
< n=2
$ weir -q --assert 'n < 3' -n 2

# a check on a field that no event had fails, and says how to make it optional
< code=503
$ weir -q --assert 'status != 503'
! no event has "status"; if it may be absent, say so, as in status != null && …
= 1

# so does an aggregate before a check
< code=503
$ weir -q --agg 'bad=count(status >= 500)' --assert 'bad == 0'
! no event has "status"
= 1

# and a branch of a script before a check
< code=503
$ weir -q -e 'if (code) e.bad = status >= 500' --forbid bad
! no event has "status"
= 1

# and a level that no event had
< code=503
$ weir -q --forbid 'is_level("error+")'
! no event has a level
= 1

# a field alone in a filter is needed if a later stage compares
< code=503
$ weir -q --filter ms --assert 'ms < 100'
! no event has "ms"
= 1

# and is a test of presence otherwise
< code=503
$ weir -q --filter exception --forbid true

# each test of presence makes a field optional
< code=200
$ weir -q --assert '!a' --forbid 'b && b > 1' --assert '(c ?? 0) < 3' --assert 'd?.x != 5'
+ --assert 'f == null || f < 1' --assert 'typeof g == "undefined" || g < 1' --forbid '"h" in e && h > 1'
+ --assert 'e.get_path("i.j", 0) < 1' --assert 'k ? k < 1 : true' --forbid 'password'

# a value in another letter case does not slip past
< level=error
$ weir -q --assert 'level != "ERROR"'
! level was never "ERROR", but came in another letter case (stdin:1)
= 1

# nor one of another type
< {"status":"500"}
$ weir -q --assert 'status !== 500'
! status was never 500, but came as another type (stdin:1)
= 1

# unless another literal matched it
< level=error
$ weir -q --expect 'level == "ERROR" || level == "error"'

# a bare regex is refused
$ weir --forbid '/ERROR/'
! a regex alone is always true
= 2

# a bare function is refused
$ weir --filter 'x => x.ms < 5'
! a function alone is always true
= 2

# a chain of comparisons is refused
$ weir --assert '200 <= status < 300'
! comparisons cannot be chained
= 2

# in with an array is refused
$ weir --forbid 'status in [500, 503]'
! write […].includes(x)
= 2

# a value alone after || is refused
$ weir --assert 'status == 200 || 204'
! this value alone is always true
= 2

# an unknown name in meta is refused
$ weir --assert 'meta.levl != "error"'
! did you mean "level"?
= 2

# meta.level has six values
$ weir --assert 'meta.level != "ERROR"'
! meta.level is one of trace, debug, info, warn, error, fatal
= 2

# levels have no order as text
$ weir --filter 'meta.level >= "warn"'
! is_level("warn+")
= 2

# a check on rows cannot name a field of the events
$ weir --agg 'n=count()' --assert '!password'
! password
= 2

# null and empty text are neither less nor greater than a number
< {"ms":null}
< {"ms":""}
< {"ms":0}
$ weir --filter 'ms < 500 || ms >= 0'
> {"ms":0}

# a time compares with text that spells one, and with another time
< ts=2024-01-15T10:00:00Z
$ weir -q --var cut=2024-01-15 -e 'print(meta.ts > cut, meta.ts == "2024-01-15T11:00:00+01:00",
+ meta.ts === to_datetime(ts), meta.ts != to_datetime(cut), meta.ts + 1500)'
> true true true true 2024-01-15T10:00:01.500Z

# a default parameter is left as it is written
< n=1
$ weir -q -e 'const add = (a, b = 2) => a + b; print(add(n))'
> 3

# -l between two checks acts there
< level=info password=a
$ weir -q --assert '!password' -l error+ --assert false
! check failed: !password (stdin:1)
= 1

# with checks, an error's text hides the values
< token=abc
$ weir -q -e 'throw new Error(token)' --assert true
! --show-values
= 1

# --forbid fails on each event for which it is true, under its name
< level=info
< level=FATAL
$ weir -q --forbid 'no errors: is_level("error+")'
! check failed: no errors (stdin:2)
= 1

# --forbid passes when a filter leaves no row
< level=info
$ weir -q -l error --by level --agg 'count()' --forbid 'count > 0'

# --forbid does not pass on empty input
$ weir --forbid 'is_level("error+")'
! had no events to check
= 1

# nor does assert()
$ weir -e 'assert(status < 500)'
! had no events to check
= 1

# --expect needs one event
< msg=starting
< msg=ready
$ weir -q --expect 'msg == "ready"' --expect 'it stopped: msg == "stopped"'
! check failed: it stopped was expected, but true for none of 2 events
= 1

# --timeout ends the wait as soon as the expectations are met
< msg=ready
~ 60000
< msg=later
$ weir --expect 'msg == "ready"' --timeout 1h
> {"msg":"ready"}

# and fails them when the time is up
< msg=starting
~ 60000
< msg=ready
$ weir -q --expect 'msg == "ready"' --timeout 30s
! was expected
= 1

# what is already there is judged all the same
% svc.log
< msg=ready level=info
< msg=oops level=error
$ weir svc.log --follow -q --expect 'msg == "ready"' --forbid 'is_level("error+")' --timeout 30s
! svc.log:2
= 1

# outside a gate, a field that an option needs is pointed out
< a=1
$ weir -q --by region --agg 'sum(size)'
! no event has "region"
! no event has "size"

# with the spelling that a dotted key needs
< {"http.status":500}
$ weir --filter 'http?.status == 500'
! did you mean e["http.status"]?

# but not one that is only printed, or read in a branch
< a=1
$ weir -q -e 'print(colour); if (a > 5) e.b = width * 2'
> undefined

# an empty time range says what the log covers
< ts=2024-01-15T10:00:00Z
< ts=2024-01-15T10:07:30Z
$ weir --since 2024-02-01
! 2024-01-15T10:00:00Z to 2024-01-15T10:07:30Z

# a value that is no number, compared with one, was not judged
< dur=5000ms
< dur=1 dur=2
$ weir -q --forbid 'dur > 1000'
! 2 events had a value that is no number where one was needed (first: stdin:1)
= 1

# a query in the style of a search box is not a check's name
$ weir --forbid 'level:error'
! --forbid
= 2

# nor is a value alone a condition
$ weir --assert 'status: 200'
! a number alone is always true
= 2

# nor a message in the place of assert's condition
$ weir -e 'assert("no 5xx", status < 500)'
! text alone is always true
= 2

# alternatives in brackets are refused
$ weir --forbid 'status == (500 || 503)'
! only the first of these would count
= 2

# a condition that every value meets is refused
$ weir --assert 'level != "error" || level != "fatal"'
! join them with &&
= 2

# a position is no condition
$ weir --expect 'msg.indexOf("ready")'
! gives -1
= 2

# an amount with a unit has no order as text
$ weir --forbid 'dur > "1s"'
! parse_duration
= 2

# exit() leaves input unjudged
< level=info
< level=error
$ weir -q --forbid 'is_level("error+")' -e 'exit()'
! exit() left some of the input unread
= 1

# totals of no events prove nothing
$ weir -e 'track_count("errors")' --end 'assert(!metrics.errors)'
! had no events to check
= 1

# a test for an object does not cover a field that it never has
< {"http":{"status":503}}
$ weir -q --forbid 'http && http.code >= 500'
! no event has "http.code"
= 1

# unless the object never came
< {"a":1}
$ weir -q --forbid 'http && http.code >= 500'

# a field that only errors have is not needed in a log with none
< level=info
$ weir -q -l error --assert 'code != "DB"' --agg 'n=count(retries > 3)' --assert 'n == 0'

# a service that falls silent before --timeout has empty spans
< ts=2025-06-01T12:00:00Z
~ 60000
$ weir -q --timeout 25s --span 10s --grace 1m --fill --agg 'count()' --assert 'count > 0'
! row 2025-06-01T12:00:10Z/10s count=0
= 1

# a stray future time adds no empty spans to a live stream
< ts=2025-06-01T12:00:00Z
< ts=2025-06-01T13:00:00Z
< ts=2025-06-01T12:00:00Z
~ 1000
$ weir --span 10s --fill --agg 'count()' -F csv
> window_start,count
> 2025-06-01T12:00:00Z,2
> 2025-06-01T13:00:00Z,1

# nor was one that a conversion could not read
< took="about 3s"
< ms=9,000
$ weir -q --forbid 'took && parse_duration(took) > 1000' --forbid 'ms && Number(ms) > 1000'
! 2 events had a value that is no number
= 1

# Python's False does not pass for true
< ok=False
$ weir -q --assert ok
! ok came as text that means false
= 1

# a name that no item of an array has fails a check, within a callback too
< {"calls":[{"duration":5000}]}
$ weir -q --forbid 'calls?.filter(c => c.duration).some(c => c.ms > 1000)'
! no event has "calls[].ms"; if it may be absent, say so, as in item?.ms != null
= 1

# a callback may test for a name, and an array may be empty
< {"calls":[{"duration":5}],"retries":[]}
$ weir -q --forbid 'calls.some(c => c.failed)' --forbid 'calls.some(c => c.ms != null && c.ms > 1)'
+ --forbid 'retries.some(r => r.ms > 1)' --forbid '(steps ?? []).some(s => s.ms > 1)'
+ --assert 'calls.every(c => [1].every(c => c > 0) && c.duration < 9)'

# an item in another letter case fails a check
< {"calls":[{"state":"FAILED"}],"tags":["Prod"]}
$ weir -q --forbid 'calls.some(c => c.state == "failed")' --forbid 'tags.includes("prod")'
! calls[].state was never "failed", but came in another letter case
! tags[] was never "prod", but came in another letter case
= 1

# text that arithmetic turns into NaN fails a check
< a=5ms
< b=5ms
< c=5ms
< d=slow
< f=5ms
< g=5
$ weir -q -e 'e.s = (a ?? 0) / 1000' --forbid 's > 1'
+ --forbid '(b && +b > 1) || (c && Math.abs(c) > 1) || (d && parseFloat(d) > 1) || (f && -(2 * (f) - 1) > 1)'
+ --forbid 'g && (g - 1) * 2 % 7 > 1'
! 5 events had a value that is no number where one was needed (first: stdin:1)
! some of the input was not judged
= 1

# amounts in text that the alphabet would put in the wrong order fail a check
< {"used":"1000","limit":"512"}
< {"used":"2s","limit":"500ms"}
< {"used":"100","limit":"512"}
< {"used":"2024-01-01","limit":"2024-10-01"}
$ weir -q --assert 'used <= limit'
! 2 events had a value that is no number where one was needed (first: stdin:1)
= 1

# a sum that joins text or lacks a term fails a check
< {"a":12.5,"b":"900"}
< {"a":900}
< {"a":1,"b":2}
$ weir -q -e 'e.label = a + "" + b' --forbid 'a + b > 500' --forbid 'a + 1 > 5000'
! 2 events had a value that is no number where one was needed (first: stdin:1)
= 1

# what no number can be made of fails a check
< {"calls":[{"ms":900},{"cached":true}]}
< {"start":"soon"}
< {"ms":{"value":900}}
$ weir -q --forbid 'calls && Math.max(...calls.map(c => c.ms)) > 500'
+ --forbid 'start && new Date(start) - new Date(0) > 5' --forbid 'ms && ms > 500'
! 3 events had a value that is no number where one was needed (first: stdin:1)
= 1

# a name is followed into reduce
< {"calls":[{"dur":900}]}
$ weir -q --allow-skipped --forbid 'calls.reduce((sum, c) => sum + c.ms, 0) > 500'
! no event has "calls[].ms"
= 1

# the text false fails a check wherever its truth is asked for
< {"passed":"false","tests":[{"ok":"False"}],"note":"false"}
$ weir -q --forbid '!passed' --assert 'tests.every(t => t.ok)' --assert 'note != null'
! passed came as text that means false
! tests[].ok came as text that means false
= 1

# a level in another spelling fails a check that compares it with a word
< {"level":50}
$ weir -q --forbid 'level == "error"'
! level was never "error", but came in another spelling (stdin:1); test levels as in is_level("error+")
= 1

# an access line that breaks off fails a check
< 192.0.2.1 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 200 5
< 192.0.2.2 - bob [15/Jan/2024:10:00:01 +0000] "GET / HTTP/1.1" 50
$ weir -q --forbid 'status >= 500'
! 1 line was cut short (stdin:2)
= 1

# a value with more text around it, a count taken for an array, and versions in text fail a check
< {"status":"500 Internal Server Error","state":"FAILED ","errors":3,"version":"2.9.0"}
$ weir -q --forbid 'status == 500' --forbid 'state == "FAILED"' --forbid 'errors.length > 0' --assert 'version >= "2.10.0"'
! status was never 500, but came in another spelling
! state was never "FAILED", but came in another spelling
! no event has "errors.length"
! 1 event had a value that is no number
= 1

# an array has none of its items' fields
< {"items":[{"n":9}]}
$ weir -q --forbid 'items.n > 5'
! items is an array
= 1

# nor has text any
< {"user":"ada"}
$ weir -q --forbid 'user.name == "ada"'
! user.name
= 1

# a wrong name is found through a variable
< {"res":{"code":503}}
$ weir -q --forbid 'const r = res; r.status >= 500'
! no event has "res.status"
= 1

# a wrong name is found through a pattern
< {"res":{"code":503},"calls":[{"took":9}]}
$ weir -q --forbid 'const {res: {status}} = e; status >= 500' --forbid 'calls.some(({ms}) => ms > 5)'
! no event has "res.status"
! no event has "calls[].ms"
= 1

# a wrong name is found in a loop
< {"calls":[{"took":9}]}
$ weir -q --exec 'let slow = false; for (const c of calls) slow ||= c.ms > 5; e.slow = slow' --forbid slow
! no event has "calls[].ms"
= 1

# a variable stands for its field only while it holds it, and a default makes that optional
< {"res":{"code":200},"other":{"n":1},"calls":[{"took":9}]}
$ weir -q --forbid 'let r = res; r = {n: 1}; r.n > 1' --forbid 'const r = res; [other].some(r => r.n > 1)' --forbid 'const {retries = 0, gone} = e; retries > 3 || (gone && gone.n > 1)' --forbid 'let bad = false; for (const i in calls) bad ||= i.length > 5; bad'

# parseFloat fails a check on a field of several units
< took=900ms
< took=2s
$ weir -q --forbid 'took && parseFloat(took) > 1000'
! took came in more than one unit (stdin:2), which parseInt and parseFloat drop
= 1

# parseFloat is sound with one unit, or where the script looks at the unit
< took=900ms wait=5ms
< took=0.5s wait=7ms
$ weir -q --forbid 'parseFloat(took) * (took.endsWith("ms") ? 1 : 1000) > 1000' --assert 'parseInt(wait) < 10'

# yes and no are no booleans
< healthy=yes failed=N
< healthy=no failed=Y
$ weir -q --assert healthy --forbid 'failed == true'
! healthy came as text that means false, and JavaScript takes any text for true (stdin:2)
! failed was never true, but came in another spelling (stdin:2)
= 1

# no among other words is no answer
< country=no ok=yes
< country=se ok=no
$ weir -q --assert country --forbid 'ok && ok == "maybe"'

# a logfmt line with an unquoted message keeps its level
< level=info msg=up
< level=error msg=could not connect to it
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:2)
= 1

# of a repeated level the worst counts, and a repeated key hides no literal
< level=info status=200 level=error status=503
$ weir -q --forbid 'is_level("error+")' --assert 'status != 503'
! check failed: forbid is_level("error+") (stdin:1)
! status was never 503, but came as another type (stdin:1); it was in an array
= 1

# an indented record of a worse level is a record of its own
< 2025-03-02 10:00:00 INFO running the job
<   2025-03-02 10:00:01 ERROR the job failed
< 2025-03-02 10:00:02 INFO running another
<   {"level":"error","msg":"failed too"}
< 2025-03-02 10:00:03 INFO settings
<   ERROR: 5
<   2025-03-02 10:00:01 INFO quoted
$ weir -k meta.line_num,meta.level -F logfmt
> meta.line_num=1 meta.level=info
> meta.line_num=2 meta.level=error
> meta.line_num=3 meta.level=info
> meta.line_num=4 meta.level=error
> meta.line_num=5 meta.level=info

# a NaN that was logged as null does not pass for a finite number
< {"loss":0.5}
< {"loss":null}
$ weir -q --assert 'isFinite(loss)'
! 1 event had a value that is no number
= 1

# nor does isNaN let it pass
< {"loss":null}
$ weir -q --forbid 'isNaN(loss)'
! 1 event had a value that is no number
= 1

# a check on a metric that nothing tracks is refused
$ weir /dev/null --exec 'track_count("errors")' --end 'assert(!(metrics.error > metrics.keys().length))'
! no script tracks "error"
= 2

# a metric may have any name if a script computes names
< level=error
$ weir -q --exec 'track_count(level)' --end 'assert(metrics.error == 1)'

# pairs behind a quote that never closes were not judged
< a=1 x="oops level=error status=500
< level=info status=200
$ weir -q --forbid 'status >= 500'
! 1 line had a quote that never closes
= 1

# an object is neither text nor a list, and a comma ends a number
< {"err":{"message":"ECONNREFUSED"},"errors":[],"ms":"1,250","ok":0}
< {"errors":{"email":"invalid"}}
$ weir -q --forbid '/ECONN/.test(err ?? "")' --forbid 'errors.length > 0' --forbid 'parseFloat(ms) > 1000' --forbid 'ok === false'
! err came as an object (stdin:1)
! errors came as an object (stdin:2), which has no length
! ms came with a comma (stdin:1)
! ok was never false, but came as another type (stdin:1)
= 1

# a script that asks for a field's type may get any
< {"err":{"message":"fine"},"errors":{"a":1},"n":0}
< {"err":"fine","errors":[]}
$ weir -q --forbid 'typeof err == "string" && /ECONN/.test(err)' --forbid 'Array.isArray(errors) && errors.length > 0' --forbid n

# a record right after a progress display keeps its level
< tests/pay.py ..{"level":"error"}
< loading 100%{"level":"warn"}
$ weir -k meta.level,source
> {"meta.level":"error","source":"tests/pay.py .."}
> {"meta.level":"warn","source":"loading 100%"}

# Docker's JSON has the level of its line, even when it is read as it is
< {"log":"{\"level\":\"error\"}\n","stream":"stdout","time":"2025-03-02T10:00:00Z"}
$ weir -k meta.level,stream
> {"meta.level":"error","stream":"stdout"}

# JSON in a syslog message gives its level
< Jan 15 10:00:01 web1 app[1]: {"level":"error","msg":"db gone"}
< Jan 15 10:00:02 web1 postfix[2]: warning: no MX
$ weir -q --forbid 'is_level("error+")'
! (stdin:1)
= 1

# an unquoted message is whole, and other values leave their flags
< level=error msg=connection refused by "db 1" host=db cached err= late
$ weir
> {"level":"error","msg":"connection refused by \"db 1\"","host":"db","cached":true,"err":"","late":true}

# a search in lower case does not miss the text in another case
< {"msg":"Connection Refused"}
$ weir -q --forbid 'msg.includes("connection refused")'
! msg never matched "connection refused", but the text came in another letter case (stdin:1)
= 1

# nor does a regex on the line
< Out of Memory
$ weir -q --assert '!/out of\smemory/.test(line)'
! line never matched
= 1

# a search with capitals means them, and one search may cover for another
< {"msg":"0 errors, one Timeout"}
$ weir -q --forbid '/ERROR/.test(msg)' --expect 'msg.includes("timeout") || msg.includes("Timeout")'

# a search of the message does not miss a crash, whose message has another name
< {"msg":"started"}
< panic: nil map
$ weir -q --agg 'n=count(msg?.startsWith("panic"))' --assert 'n == 0'
! a message under another name did (stdin:2); search meta.message
= 1

# a search of another field says nothing of the message
< {"msg":"a","path":"/"}
< {"msg":"admin logged in"}
$ weir -q --forbid '/admin/.test(path)'

# a level under another name does not slip past
< {"level":"info"}
< {"severity":"ERROR"}
$ weir -q --forbid 'level == "error"'
! level was never "error", but came under another name (stdin:2)
= 1

# a path with a query does not slip past a filter
< {"path":"/cart?id=1","ms":900}
$ weir -q --filter 'path == "/cart"' --assert 'ms < 500'
! path was never "/cart", but came in another spelling
= 1

# a field that is always null has not been compared
< {"ms":null}
< {"ms":""}
$ weir -q --forbid 'ms > 500'
! ms was null or empty each time
= 1

# nor has a result that had no values
< {"ms":null}
$ weir -q --agg 'slow=p95(ms)' --forbid 'slow > 500'
! ms was null or empty each time
= 1

# but it may be said to be optional, and filters may leave nothing
< {"ms":null,"a":{"ms":null}}
$ weir -q --forbid 'ms != null && ms > 500' --forbid 'a?.ms > 500' --filter 'ms != null' --agg 'slow=p95(ms)' --forbid 'slow > 500'

# Infinity in JSON is greater than any limit
< {"loss":1}
< {"loss":Infinity}
$ weir -q --forbid 'loss > 500'
! (stdin:2)
= 1

# a search for capitals in lowered text is refused
$ weir -q --forbid 'msg.toLowerCase().includes("Timeout")'
! toLowerCase() never gives text in this letter case
= 2

# a search for secrets in the message does not miss a crash
< level=info msg=ok
< panic: dial postgres://app:s3cr3tpw@db:5432/app
$ weir -q --forbid 'has_secret(msg)'
! search meta.message
= 1

# a search of line does not pass because that is a line's number
< {"line":14,"message":"password=hunter2"}
$ weir -q --forbid '/password=/.test(line)'
! search meta.line
= 1

# dates with the year last are not compared as text
< {"ordered":"01/15/2025","shipped":"12/28/2024"}
$ weir -q --assert 'shipped >= ordered'
! read it with to_datetime(shipped)
= 1

# a name behind ?. that lacks a word is pointed out
< {"res":{"statusCode":500}}
$ weir -q --forbid 'res?.status >= 500'
! did you mean "res.statusCode"?
= 1

# a count of nothing is zero
< level=info
$ weir -q -e 'if (is_level("error+")) { track_count("n"); track_sum("ms", 1) }' --end 'assert(metrics.n < 3 && metrics.ms === 0)'

# a log whose level has another name is told how to give it
< {"status":"error"}
$ weir -q --forbid 'is_level("error+")'
! --level-field
= 1

# a NaN is no number for an aggregate, and isNaN knows it
< {"loss":0.4}
< {"loss":NaN}
$ weir -q --forbid 'isNaN(loss)' --agg 'worst=max(loss)' --assert 'worst < 0.5'
! forbid isNaN(loss) (stdin:2)
! 1 value was not a number
= 1

# an empty cell is not zero
< job,code
< a,0
< b,
$ weir -f csv -q --assert 'code == 0'
! some of the input was not judged
! no number where one was needed (stdin:3)
= 1

# a load balancer's timeout is not quick
< https 2025-03-04T10:01:00.000000Z app/shop/0a1b 192.0.2.1:2817 10.0.0.1:80 0.001 -1 -1 504 - 34 366 "GET https://shop.example:443/ HTTP/1.1" "curl/8" - -
$ weir -k status,request_processing_time,target_processing_time,ms --filter 'e.ms == null' -F logfmt
> status=504 request_processing_time=0.001
! no event has

# a status in a proxy's list of tries does not slip past
< {"upstream_status":"200, 502"}
$ weir -q --forbid 'upstream_status == 502'
! came in another spelling
= 1

# a regex on the event itself is refused
$ weir -q --forbid '/@/.test(e)'
! search meta.line
= 2

# a path that came both with and without a query is pointed out, if that request is sound
< {"path":"/cart","ms":1}
< {"path":"/cart?id=1","ms":90}
$ weir -q --filter 'path == "/cart"' --assert 'ms < 500'
! path also came as "/cart" with a query (stdin:2)

# a missing field's hint finds it deeper, and keeps to a flat key's spelling
< {"event.duration":5,"items":[{"type":"Warning"}]}
$ weir -q --forbid 'type == "Warning"' --forbid 'event.duration > 1'
! did you mean "items.type"?
! as in e["event.duration"] != null
= 1

# a Lambda's timeout is an error
< 2024-05-14T10:00:01.000Z	7c1e0a1b-0000-4000-8000-0a1b2c3d4e5f	INFO	ok
< 2024-05-14T10:00:06.000Z 7c1e0a1b-0000-4000-8000-0a1b2c3d4e5f Task timed out after 3.00 seconds
$ weir -k meta.level
> {"meta.level":"info"}
> {"meta.level":"error"}

# a search of meta.message does not miss a message that is an object
< {"message":"up"}
< {"message":{"error":"deadlock detected"}}
$ weir -q --forbid 'meta.message?.includes("deadlock")'
! (stdin:2); search meta.line
= 1

# a Python warning does not hide in the line above it
< 2025-03-04 10:00:01,120 - app.jobs - INFO - processed batch 1
< /app/jobs.py:41: DeprecationWarning: utcnow() is deprecated
$ weir -q --forbid 'is_level("warn+")'
! (stdin:2)
= 1

# an error in plain text that no span took is skipped input
< {"time":1741082400000,"level":"info","msg":"up"}
< error: cannot reach db
$ weir -q --span 1m --agg 'n=count(is_level("error+"))' --assert 'n == 0'
! some of the input was not judged
= 1

# so is plain text that a search picked
< {"time":1741082400000,"msg":"retry after ECONNREFUSED"}
< connect ECONNREFUSED
$ weir -q -g ECONNREFUSED --span 1m --agg 'n=count()' --forbid 'n > 1'
! some of the input was not judged
= 1

# and plain text that an aggregate would have searched
< {"time":1741082400000,"msg":"up"}
< connect ECONNREFUSED
$ weir -q --span 1m --agg 'n=count(/ECONN/.test(line))' --forbid 'n > 0'
! some of the input was not judged
= 1

# a banner is not, if it was searched before the spans or no search picked it
< Starting up
< {"time":1741082400000,"msg":"served","ms":5}
$ weir -q --forbid '/ECONN/.test(line)' -v health --span 1m --agg 'slowest=max(ms)' --assert 'slowest < 9'
! 1 event had no timestamp

# a check that throws on plain text says what such a line has
< Starting up
< {"message":"up"}
$ weir -q --forbid 'message.includes("Null")'
! this line is plain text, with only line and meta.message
= 1

# a count that is named by a field is zero where no event had that value
< Action=pass
$ weir -q --exec 'track_count(Action)' --end 'assert(metrics.fail == 0); assert(metrics.skip === undefined)'

# so a check that it is not zero fails, and says in which script
< Action=fail
$ weir -q --exec 'track_count(Action)' --end 'assert(metrics.pass != 0)'
! check failed: assert(metrics.pass != 0) (--end)
= 1

# a count that came in another letter case is not taken for zero
< level=ERROR
$ weir -q --exec 'track_count(level)' --end 'assert(metrics.error < 1)'
! nothing was tracked as "error", but "ERROR" was
= 1

# a count that is compared with null stays absent
< ok=false
$ weir -q --exec 'if (ok) track_count("started")' --end 'assert(metrics.started != null)'
! check failed: assert(metrics.started != null)
= 1

# nor is a level that came in another spelling
< level=WARNING
$ weir -q --exec 'track_count(level)' --end 'assert(metrics.warn < 1)'
! nothing was tracked as "warn", but "WARNING" was
= 1

# a request that timed out counts in a gate on latency
< http 2025-03-04T10:01:00.000000Z app/a/1 192.0.2.9:1 10.0.0.1:80 0.001 0.1 0.000 200 200 34 366 "GET http://a:80/ HTTP/1.1" "curl" - - - "-" "-" "-" 0 2025-03-04T10:00:59.899000Z "forward" "-" "-"
< http 2025-03-04T10:01:00.000000Z app/a/1 192.0.2.9:1 10.0.0.1:80 0.001 -1 -1 504 - 34 366 "GET http://a:80/ HTTP/1.1" "curl" - - - "-" "-" "-" 0 2025-03-04T10:00:00.000000Z "forward" "-" "-"
$ weir -q --agg 'slowest=max(ms)' --assert 'slowest < 2000'
! (row slowest=60000)
= 1

# a status among a proxy's tries is met with a test that finds it
< {"up":"504, 200"}
$ weir -q --forbid 'up == 504' --forbid 'String(up).split(/[,: ]+/).includes("504")'
! it was in a list, so write String(up ?? "").split(/[,: ]+/).includes("504")
! check failed: forbid String(up)
= 1

# a value that is no number is told with the expression that needed one
< code=timeout
< code=200
$ weir -q --agg 'bad=count(code >= 500)' --assert 'bad == 0'
! no number where one was needed (stdin:1), in code >= 500;
= 1

# a comparison with a format's mark for no value fails, since that gives no field
< 192.0.2.1 - kim [15/Jan/2024:10:00:01 +0000] "GET /admin HTTP/1.1" 200 5
< 192.0.2.1 - - [15/Jan/2024:10:00:02 +0000] "GET /admin HTTP/1.1" 200 5
$ weir -q --forbid 'user == "-"'
! user was never "-", but came as absent (stdin:2); its format gives no field for that, so test user == null
= 1

# as does one with a load balancer's -1
< 2025-03-02T10:00:06.250000Z shop 192.0.2.7:6000 10.0.0.2:80 0.1 0.1 0.1 200 200 0 0 "GET http://shop.example:80/g HTTP/1.1" "curl/8" - -
< 2025-03-02T10:00:07.250000Z shop 192.0.2.7:6000 - -1 -1 -1 504 0 0 0 "GET http://shop.example:80/g HTTP/1.1" "curl/8" - -
$ weir -q --forbid 'backend_processing_time == -1'
! backend_processing_time was never -1, but came as absent (stdin:2)
= 1

# but not one that tests for the field's absence as well
< 192.0.2.1 - kim [15/Jan/2024:10:00:01 +0000] "GET /admin HTTP/1.1" 200 5
< 192.0.2.1 - - [15/Jan/2024:10:00:02 +0000] "GET / HTTP/1.1" 200 5
$ weir -q --forbid 'path == "/admin" && (user == null || user == "-")'

# a new cause under an old message is a new kind of error
< {"level":"error","msg":"request failed","error":"context canceled","new":false}
< {"level":"error","msg":"request failed","error":"context canceled","new":true}
< {"level":"error","msg":"request failed","err":{"message":"no column tax\nat x"},"new":true}
$ weir --patterns --compare e.new --forbid 'change == "new"' -k change,pattern
> {"change":"new","pattern":"request failed: no column tax"}
! check failed
= 1

# a report names what was skipped
< {"ms":1}
< {"ms":
$ weir -q --assert 'true' --report github
> ::error::check failed: some of the input was not judged, and may hold what a check looks for; look at the cause above, and give --allow-skipped only if it is harmless
> ::error::1 line was broken JSON (stdin:2); the text is in the field "line"
! broken JSON
= 1

# so is a new exception in the trace under an old message
< 2025-03-04 10:00:00 ERROR Internal Server Error
< Traceback (most recent call last):
<   File "v.py", line 1, in f
< TimeoutError: slow
< 2025-03-04 10:00:01 ERROR Internal Server Error
< Traceback (most recent call last):
<   File "v.py", line 1, in f
< shop.models.DoesNotExist: no cart
< 2025-03-04 10:00:02 ERROR Internal Server Error
< java.lang.RuntimeException: wrapped
< 	at a.B.c(B.java:1)
< Caused by: java.io.EOFException
< 	at a.B.d(B.java:2)
$ weir --patterns --compare 'meta.line_num > 1' --filter 'change == "new"' --sort pattern -k pattern
> {"pattern":"Internal Server Error: DoesNotExist: no cart"}
> {"pattern":"Internal Server Error: EOFException"}

# a JVM that runs out of memory does not pass for the info line before it
< 2025-03-04 10:00:00 INFO importing
< java.lang.OutOfMemoryError: Java heap space
< 2025-03-04 10:00:01 INFO importing
< Terminating due to java.lang.OutOfMemoryError: Java heap space
< 2025-03-04 10:00:02 INFO importing
< # A fatal error has been detected by the Java Runtime Environment:
< 2025-03-04 10:00:03 WARN cache dropped
< java.lang.OutOfMemoryError: Java heap space
$ weir -l warn+ -k meta.line_num,meta.level -F logfmt
> meta.line_num=2 meta.level=error
> meta.line_num=4 meta.level=fatal
> meta.line_num=6 meta.level=fatal
> meta.line_num=7 meta.level=warn

# a comparison with one side judges nothing
< track=stable status=200
$ weir -q --compare 'track == "canary"' --by status --forbid 'change == "new"'
! check failed: --compare had events on one side only; if that is fine, give --allow-empty
= 1

# also if only the canary has errors
< track=stable level=info msg=up
< track=canary level=error msg=down
$ weir -q -l error --compare 'track == "canary"' --patterns --forbid 'change == "new"'
! one side only
= 1

# but a canary with no errors passes
< track=stable level=error msg=down
< track=canary level=info msg=up
$ weir -q -l error --compare 'track == "canary"' --patterns --forbid 'change == "new"'
! nothing to compare

# a search that only a joined line would match fails
< 2025-03-04 10:00:08 INFO charging
< declined: card 7
$ weir -q --forbid '/^declined/.test(line)'
! line never matched /^declined/, but one line of a longer record did (stdin:1)
= 1

# so does a literal that only came with further lines
< 2025-03-04 10:00:08 INFO start
< stray output
$ weir -q --forbid 'message == "start"'
! further lines were joined to it
= 1

# and one that matched elsewhere is pointed out
< 2025-03-04 10:00:07 INFO start
< 2025-03-04 10:00:08 INFO start
< stray output
$ weir -q --expect 'message == "start"'
! message also came as "start" with further lines (stdin:2)

# a failed test and a killed process are errors, and join no line before them
< 2025-03-04 10:00:08 INFO charging
< FAILED tests/a.py::test_b
< 2025-03-04 10:00:09 INFO start
< Killed
< --- FAIL: TestPay (0.00s)
< FAIL	shop/pay [build failed]
< Killed 3 idle sessions
$ weir -l error -k meta.line_num -F logfmt
> meta.line_num=2
> meta.line_num=4
> meta.line_num=5
> meta.line_num=6
! no level

# .NET's FailFast is a crash, and frames are an error whatever stands above them
< {"@t":"2025-03-04T10:00:00Z","@mt":"ok"}
< Process terminated. Invariant broken
<    at System.Environment.FailFast(System.String)
< {"@t":"2025-03-04T10:00:01Z","@mt":"ok"}
< Something odd happened
< 	at a.B.c(B.java:1)
< 	at a.B.d(B.java:2)
< fine: again
<       at Object.<anonymous> (a.test.js:3:9)
$ weir -L info --filter meta.level -k meta.line_num,meta.level -F logfmt
> meta.line_num=2 meta.level=fatal
> meta.line_num=6 meta.level=error

# a test's parameter is no level, but its outcome is
< tests/t.py::test_level[ERROR] PASSED [ 33%]
< tests/t.py::test_level[INFO] FAILED [ 66%]
< tests/t.py::test_db ERROR
$ weir -k meta.line_num,meta.level -F logfmt
> meta.line_num=1
> meta.line_num=2 meta.level=error
> meta.line_num=3 meta.level=error

# a request that got no response is a warning
< 10.0.0.3:40049 [04/Mar/2025:10:00:49.100] web api/s1 0/0/1/-1/30001 -1 512 - - CD-- 1/1/0/0/0 0/0 "GET /api HTTP/1.1"
$ weir -k status,meta.level
> {"status":-1,"meta.level":"warn"}

# a script's report of a crash, and a sanitizer's, are errors
< 2025-03-04 10:00:00 INFO up
< run.sh: line 1:   300 Killed                  python3 a.py
< run.sh: line 2:   301 Segmentation fault      (core dumped) ./a
< run.sh: line 3: pyhton: command not found
< ==30104==ERROR: AddressSanitizer: heap-use-after-free on address 0xff
< a.c:3:5: runtime error: signed integer overflow
< exec /manager: exec format error
$ weir -l error -c
> 6

# PHP's crashes are fatal, with or without its name
< [2025-03-04 10:00:00] testing.INFO: ok
< PHP Parse error:  syntax error in /a.php on line 3
< Fatal error: Allowed memory size of 134217728 bytes exhausted
< Parse error: syntax error in /a.php on line 3
$ weir -l fatal -c
> 3

# a slow query is found under a prefix of one's own
< 2025-03-04 10:00:09.101 UTC [62] 67c6cf20.3d LOG:  duration: 4211.870 ms  statement: SELECT 1
$ weir -q --forbid 'ms != null && ms >= 500'
! check failed: forbid ms != null && ms >= 500 (stdin:1)
= 1

# a container that Compose saw fail is an error, but not one that was stopped
< api-1  | INFO:     Application startup complete.
< worker-1 exited with code 137
< job-1 exited with code 0
< api-1 exited with code 143
< dependency failed to start: container db-1 is unhealthy
$ weir --filter 'meta.level == "error"' -k meta.line_num -F logfmt
> meta.line_num=2
> meta.line_num=5

# the manual's search for traces finds any class, with or without frames
< 2025-03-04 10:00:00 INFO up
< org.junit.ComparisonFailure: x
< 	at a.B.c(B.java:88)
< 2025-03-04 10:00:01 INFO up
< com.acme.Outbox$PublishException: x
< 2025-03-04 10:00:02 INFO up
< api-1  | 2025-03-04 10:00:03 WARN skipped
< api-1  | 	at a.B.c(B.java:4)
< {"level":"warn","stack_trace":"a.Oops: p\n\tat a.B.c(B.java:4)"}
$ weir --filter '/\\n(\\t| +)at |\\n[\w.$]+(Exception|Error)\b/.test(JSON.stringify(e))' -c
> 4

# a test for a negative time fails where the format gave no field for -1
< 2025-03-03T10:00:00.186641Z lb 192.0.2.1:1 10.0.0.1:80 0.001 0.001 0.001 200 200 0 5 "GET https://a.example:443/ HTTP/1.1" "c" - -
< 2025-03-03T10:00:01.186641Z lb 192.0.2.1:1 - -1 -1 -1 504 0 0 0 "GET https://a.example:443/ HTTP/1.1" "c" - -
$ weir -q --forbid 'backend_processing_time > 2 || backend_processing_time < 0'
! backend_processing_time was never -1, but came as absent (stdin:2)
= 1

# a coloured level in JSON is a level, and so are the failures of Docker, pytest and Spring Boot
< {"level":"\u001b[31merror\u001b[39m"}
< {"level":"\u001b[32minfo\u001b[39m"}
< Error response from daemon: port is already allocated
< ===== 1 failed, 2 passed in 0.1s =====
< ===== 2 passed, 1 xfailed in 0.1s =====
< APPLICATION FAILED TO START
$ weir --filter 'meta.level == "error"' -k meta.line_num -F logfmt
> meta.line_num=1
> meta.line_num=3
> meta.line_num=4
> meta.line_num=6

# a word that never came in its field fails the run if an error in plain text has it
< {"Action":"pass"}
< FAIL	example.com/shop [build failed]
$ weir -q --forbid 'Action == "fail"'
! Action was never "fail", but an error in plain text has that word (stdin:2)
= 1

# also if a crash has it
< {"exc_type":"ValueError"}
< Traceback (most recent call last):
<   File "app.py", line 1, in <module>
< KeyError: 'id'
$ weir -q --assert 'exc_type != "KeyError"'
! exc_type was never "KeyError", but an error in plain text has that word (stdin:2)
= 1

# plain text that is no error, or an error with only a longer word, does not
< {"Action":"pass"}
< this must not fail
< error: 3 failures
$ weir -q --forbid 'Action == "fail"'

# an expectation that no event reached says so
< {"a":1}
$ weir -q --filter 'a == 2' --expect 'a'
! a was expected, but no event reached it
= 1

# text that never came alone fails the run if it came in a list
< {"flags":"UF,URX","tries":"502 : 200"}
$ weir -q --forbid 'flags == "UF"' --forbid 'tries == "502"'
! flags was never "UF", but came in another spelling (stdin:1); it was in a list
! tries was never "502", but came in another spelling (stdin:1); it was in a list
= 1

# a sentence or a number with a comma is no list
< {"msg":"done, all is well","n":"1,250"}
$ weir -q --forbid 'msg == "done"' --forbid 'n === "250"'

# an optional field that came only in another style fails the run
< level=info durationMs=900
$ weir -q --forbid 'duration_ms != null && duration_ms > 500'
! no event has "duration_ms"; did you mean "durationMs"?
= 1

# but not if the script allows for both, or the other is a log's own _id
< {"durationMs":100,"_id":1}
$ weir -q --forbid '(duration_ms ?? durationMs) > 500' --forbid 'id'

# a filter that is meant to pick the requests must not drop one that got no response
< {"status":200,"ms":12}
< {"status":0,"ms":30000}
$ weir -q --filter status --assert 'ms < 2000'
! --filter status dropped an event whose status is 0, as for a request with no response (stdin:2)
= 1

# among exit codes, it is meant to drop the zeros
< {"exit_code":0}
< {"exit_code":1,"retried":true}
$ weir -q --filter exit_code --assert 'retried'

# a name that came only with other signs or a replica's number fails the run
< {"type":"change_summary","source":"worker-1"}
$ weir -q --forbid 'type == "change-summary"' --forbid 'source == "worker"'
! type was never "change-summary", but came in another spelling (stdin:1)
! source was never "worker", but came in another spelling (stdin:1)
= 1

# a new cause beside a nested message is a new error
< {"level":"ERROR","fields":{"message":"request failed","error":"connection reset"},"new":false}
< {"level":"ERROR","fields":{"message":"request failed","error":"database is locked"},"new":true}
$ weir -q --patterns --compare 'e.new' --forbid 'change == "new"'
! database is locked
= 1

# a value that weir put aside, since the log had taken its name, fails the run
< api-1  | level=ERROR source=main.go:31 msg="db down"
$ weir -q --filter 'source == "api-1"' --forbid 'is_level("error+")'
! source was never "api-1", but _source was
= 1

# and the test that the message gives finds it
< api-1  | level=INFO source=main.go:31 msg=up
$ weir -q --expect '(e._source ?? source) == "api-1"'

# Gin's requests have their fields, and a 500 is an error
< [GIN] 2025/03/02 - 10:00:01 | 500 |    1.204ms |       192.0.2.1 | POST     "/pay"
$ weir -l error -k meta.ts,status,latency,path
> {"meta.ts":"2025-03-02T10:00:01Z","status":500,"latency":"1.204ms","path":"/pay"}

# pairs are parsed though a plain line has joined their record
< 2025-03-11 09:00:00 INFO import done rows=100 failed=0
< 2025-03-11 09:00:01 INFO import done rows=100 failed=3
< Uploading artifacts
$ weir -q --parse message --forbid 'failed > 0'
! forbid failed > 0 (stdin:2)
= 1

# a new exception of Rails, which stands below an empty line, is a new error
< F, [2025-03-11T09:00:00.123456 #7] FATAL -- : [a1]
< [a1] ActionController::RoutingError (No route matches):
< F, [2025-03-11T09:00:01.123456 #7] FATAL -- : [b2]
< [b2] NoMethodError (undefined method total for nil):
$ weir -q --patterns --compare 'meta.line.includes("b2")' --forbid 'change == "new"'
! NoMethodError (undefined method total for nil)
= 1

# a search that only colour codes kept from matching fails the run
< {"log":"Tests: \u001b[31m1 failed\u001b[39m"}
$ weir -q --forbid '/Tests: \d+ failed/.test(log)'
! but the text came with colour codes in it (stdin:1)
= 1

# -g finds text that has colour codes in it
< [1mTests:[22m 1 failed
< Tests: 2 passed
$ weir -g 'Tests: 1' -c
> 1

# a filter that picks the events with a field must not drop a 0 before a lower limit
< coverage=91 ms=5
< coverage=0 ms=0
$ weir -q --filter coverage --assert 'coverage >= 80'
! --filter coverage dropped an event whose coverage is 0, which a check could fail on (stdin:2)
= 1

# nor where the limit is written as what is forbidden
< coverage=91 ms=5
< coverage=0 ms=0
$ weir -q --filter coverage --forbid 'coverage < 80'
! --filter coverage dropped an event whose coverage is 0
= 1

# before an upper limit, the 0 would have passed
< coverage=91 ms=5
< coverage=0 ms=0
$ weir -q --filter ms --assert 'ms < 100' --forbid 'ms < 0'

# a joined line that --parse would have read counts as skipped
< 2025/03/04 10:00:00 connected to test db
< ok shop/cart coverage: 91.0%
< ok shop/pay coverage: 12.0%
$ weir -q --parse 'line=regex:coverage: (?<cov>[\d.]+)%' --filter cov --assert 'cov >= 80'
! 1 record had several lines that fit --parse, which reads only the first (stdin:1)
= 1

# a line that only a number's comma keeps from fitting --parse counts as skipped
< {"msg":"Executed (12ms) on 10.0.0.1"}
< {"msg":"Executed (2,431ms)"}
< {"msg":"Cached 1,200 rows"}
$ weir -q --parse 'msg=regex:Executed \((?<ms>\d+)ms\)' --forbid 'ms > 500'
! 1 record would fit --parse but for a comma, point, sign or exponent in a number, or a NaN, None or - in its place (stdin:2)
= 1

# pairs are parsed though words follow them
< 2024/05/02 09:00:01 ERROR request status=500 error=connection refused
< 2024/05/02 09:00:02 INFO request status=200 path=/a (after retry)
$ weir --parse message -k status,error,path
> {"status":500,"error":"connection refused"}
> {"status":200,"path":"/a"}

# a filter that picks the events with a field must not drop a NaN before a limit
< {"loss":0.5}
< {"loss":NaN}
$ weir -q --filter loss --assert 'loss < 1'
! --filter loss dropped an event whose loss is NaN (stdin:2)
= 1

# a guarded condition that is false for 0 is not counted, while a field that is 0 is
< {"n":0,"r":{"code":0}}
< {"n":7}
$ weir --agg 'big=count(n && n > 5), has=count(n), codes=count(r && r.code)'
> {"big":1,"has":2,"codes":1}

# a report with no array of findings fails, unless that is allowed
< {"Target":"a"}
$ weir -q --unnest Findings --forbid 'Severity && Severity == "HIGH"'
! no event has "Findings"; if that is fine, give --allow-empty
= 1

# where it is allowed, the report passes
< {"Target":"a"}
$ weir -q --unnest Findings --forbid 'Severity && Severity == "HIGH"' --allow-empty

# a script that ends in quoted text is named with its last quote
< {"v":"1.9.0"}
$ weir -q --assert 'v >= "1.10.0"'
! in v >= "1.10.0", where v is a version
= 1

# a -g that missed only by letter case fails the run
< 2025-03-04 10:00:01,120 ERROR Deadlock found
$ weir -q -g deadlock --forbid true
! -g deadlock never matched, but the text came in another letter case (stdin:1); give -i
= 1

# unless it has a capital, or has matched
< 2025-03-04 10:00:01,120 INFO Request done, no error
< 2025-03-04 10:00:02,120 INFO request done
$ weir -q -g request --expect true -g ERROR --forbid true

# a traceback that nothing caught is not hidden by the warning above it
< 2025-03-04 10:00:01,120 WARNING retrying (3/3)
< Traceback (most recent call last):
<   File "job.py", line 9, in <module>
< KeyError: 'total'
$ weir -q --forbid 'is_level("error+")'
! a trace or an error (stdin:2) has joined the record above it
= 1

# one that was logged with the warning passes
< 2025-03-04 10:00:01,120 WARNING cache is cold
< Traceback (most recent call last):
<   File "job.py", line 9, in load
< KeyError: 'total'
$ weir -q --forbid 'is_level("error+")'

# a Java trace under an info line that tells of no trouble was printed by other code
< 2025-03-04 10:00:01 INFO Processing order 12
< java.lang.NullPointerException: total
< 	at shop.Orders.sum(Orders.java:9)
$ weir -q -l error+ --agg 'n=count()' --assert 'n == 0'
! has joined the record above it
= 1

# unless the line speaks of the trouble, or -v allows the trace
< 2025-03-04 10:00:01 INFO Error parsing HTTP request header
< java.io.EOFException
< 	at web.Input.fill(Input.java:9)
< 2025-03-04 10:00:02 INFO Stopping
< java.lang.InterruptedException
< 	at web.Pool.take(Pool.java:9)
< 2025-03-04 10:00:03 INFO Stopped
$ weir -q -v InterruptedException --forbid 'is_level("error+")'

# an allowed error does not excuse the tool's failure after it
< 2025-03-04 10:00:00 INFO building
< 2025-03-04 10:00:01 ERROR telemetry is unreachable
< make: *** [Makefile:9: all] Error 2
$ weir -q -v telemetry --forbid 'is_level("error+")'
! (stdin:3) has joined the record above it
= 1

# a test for errors alone fails if the only trouble was fatal
< level=INFO msg=up
< level=CRITICAL msg=down
$ weir -q --assert 'level != "ERROR"'
! the test for the level error passed over an event with the worse level fatal (stdin:2)
= 1

# not if another test may be meant to leave that event out
< level=INFO service=api
< level=FATAL service=db
$ weir -q --forbid 'service == "api" && level == "ERROR"'

# a NaN in the log passes no limit
< {"loss":0.5}
< {"loss":NaN}
$ weir -q --forbid 'loss > 5'
! loss came as NaN (stdin:2)
= 1

# unless the check says what it means
< {"loss":NaN}
$ weir -q --assert 'Number.isNaN(loss) || loss < 5'

# a line that would fit --parse in another unit is skipped input
< level=info msg="done in 120ms"
< level=info msg="done in 4.2s"
$ weir -q --parse 'msg=regex:done in (?<ms>\d+)ms' --forbid 'ms > 1000'
! 1 record would fit --parse but for another unit (stdin:2)
= 1

# a check for a least count sees the spans that had no events
< ts=2025-03-04T10:00:10Z msg=beat
< ts=2025-03-04T10:02:10Z msg=other
$ weir -q -g beat --span 1m --agg 'n=count()' --forbid 'n == 0'
! forbid n == 0 (row 2025-03-04T10:01:00Z/1m n=0)
= 1

# but not a span at either end that the log covers only in part
< ts=2025-03-04T09:59:58Z msg=starting
< ts=2025-03-04T10:00:45Z msg=beat
< ts=2025-03-04T10:01:01Z msg=stopping
$ weir -g beat --span 1m --agg 'n=count()' --assert 'n > 0' -k n
> {"n":1}

# a check for a greatest one adds no rows
< ts=2025-03-04T10:00:10Z
< ts=2025-03-04T10:02:10Z
$ weir --span 1m --agg 'n=count()' --assert 'n < 5' -k n
> {"n":1}
> {"n":1}

# a line with no level that reads like an error is not passed over
< 2025/03/04 10:00:01 listening
< 2025/03/04 10:00:02 failed to bind :80
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# nor is one with such a word in capitals
< {"level":"info"}
< step 3 of 4 FAILED after 2s
$ weir -q -l error+ --forbid true
! reads like an error
= 1

# nor one that has joined an info record
< 2025-03-04 10:00:01 INFO starting
< Error connecting to the database
$ weir -q --forbid 'is_level("error+")'
! (stdin:2) has joined the record above it
= 1

# settings, counts of zero, tests' names, recoveries and what -v matches are no such lines
< {"level":"info"}
< Error rate is 0
< failed to open the cache, using memory instead
< Log level set to ERROR
< Done. PASS=3 ERROR=0 FAILED: 0
<   ✓ returns ERROR for a bad id
< Error sending telemetry
$ weir -q --forbid 'is_level("error+")' -v telemetry

# a sentence that says that something failed reads like an error
< SimpleCov failed with exit 2 due to a coverage related error
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# so does a coverage tool's verdict
< Jest: "global" coverage threshold for lines (80%) not met: 61.53%
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# a summary with no failures and a build's probe do not
< 14 passed, 0 failed
< 0 tests failed
< Tests failed: 0
< -- Detecting C compiler ABI info - failed
< web-1 exited with code 0
< marks the job as failed
< tests/test_api.py::test_state[FAILED] PASSED [ 75%]
$ weir -q --forbid 'meta.level && is_level("error+")'

# a program's name before "error:" reads like an error too
< rsync error: some files were not transferred (code 23)
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# a measured error and the notice of SLF4J do not
< mean absolute error: 0.23
< SLF4J: Failed to load class "org.slf4j.impl.StaticMDCBinder".
$ weir -q --forbid 'meta.level && is_level("error+")'

# a duration may be written as a clock's time
< took=00:04:10.5
$ weir -q --assert 'parse_duration(took) == 250500'

# a difference that lacks one of its sides is no pass
< {"job":"a","start":5}
< {"job":"b","start":5,"end":6}
$ weir -q --forbid 'end - start > 300'
! no number where one was needed (stdin:1)
= 1

# a field that is only now and then there may still have a constant taken from it
< {"job":"a"}
< {"job":"b","end":6}
$ weir -q --forbid 'end - 5 > 300'

# a number that --parse has read only a piece of is skipped input
< level=info msg="rejected=1,204 of 2,000"
< level=info msg="took 1200.5ms"
< level=info msg="coverage 81.5%"
$ weir -q --parse 'msg=regex:rejected=(?<n>\d+)|(?<ms>\d+)ms|coverage (?<pct>\d+)' --forbid 'n > 10 || ms > 1000'
! 2 records would fit --parse but for a comma, point, sign or exponent in a number, or a NaN, None or - in its place (first: stdin:1)
= 1

# parseFloat drops the unit of an amount that more text follows
< {"mem":"210MiB / 2GiB"}
< {"mem":"1.9GiB / 2GiB"}
$ weir -q --assert 'parseFloat(mem) < 512'
! mem came in more than one unit (stdin:2)
= 1

# and all of a clock's time but its hours
< {"took":"00:12:30"}
$ weir -q --assert 'parseFloat(took) < 60'
! took came with a colon (stdin:1)
= 1

# a report with no findings passes where that is allowed, though it has none of their fields
< {"Results":[{"Target":"debian"}]}
$ weir -q --allow-empty --unnest Results --unnest Vulnerabilities --forbid 'Severity == "HIGH"'

# PostgreSQL's report of a crash is not passed over for its mild level
< 2025-03-11 09:00:09.004 UTC [1] LOG:  server process (PID 62) was terminated by signal 11: Segmentation fault
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# nor is Go's of a race
< WARNING: DATA RACE
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# a warning does not hide a sentence of failure
< 2025-03-04 10:00:00 WARN slow
< cp: cannot stat '/data/export.csv': No such file or directory
$ weir -q --forbid 'is_level("error+")'
! has joined the record above it
= 1

# nor the JVM's report that it has run out of memory
< 2025-03-04 10:00:00 WARN slow
< Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in thread "main"
$ weir -q --forbid 'is_level("error+")'
! has joined the record above it
= 1

# a program's report of a system error reads like an error
< /bin/sh: 1: ./fetch.sh: Permission denied
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# unless the program only lists or tidies up
< rm: cannot remove 'out': No such file or directory
< find: '/proc/1/fd': Permission denied
$ weir -q --forbid 'meta.level && is_level("error+")'

# a banner that a filter drops is not reported for having no time
< starting up
< 2025-03-04 10:00:01 INFO served
$ weir --filter message --span 1m --agg 'n=count()' -k n
> {"n":1}

# a least rate or sum sees empty spans too, and a failure in a span at the edge says that it is partial
< ts=2025-03-11T09:00:05Z rows=5
< ts=2025-03-11T09:02:05Z rows=500
$ weir -q --span 1m --agg 'r=rate(rows)' --assert 'r >= 1'
! (row 2025-03-11T09:00:00Z/1m, which the log covers only in part, r=
! (row 2025-03-11T09:01:00Z/1m r=0)
= 1

# a ratio with an empty cell is no pass
< table,read,rejected
< orders,88000,
$ weir -f csv -q --forbid 'rejected / read > 0.01'
! no number where one was needed (stdin:2)
= 1

# the bare error that Go prints as it gives up reads like one
< 2025/03/11 09:00:03 dial tcp 192.0.2.5:5432: connect: connection refused
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# a bare filter must not drop a 0 before a lower limit on its mean
< pct=91
< pct=0
$ weir -q --filter pct --agg 'mean=avg(pct)' --assert 'mean >= 80'
! dropped an event whose pct is 0, which a check could fail on (stdin:2)
= 1

# nor the id 0
< partition=0 lag=90000
< partition=1 lag=3
$ weir -q --filter partition --assert 'lag < 1000'
! dropped an event whose partition is 0, though that is an id like any other (stdin:1)
= 1

# nor a key of 0
< job=0 event=start
< job=1 event=done
$ weir -q --filter job --by job --agg 'done=count(event == "done")' --assert 'done == 1'
! though that is an id
= 1

# it may drop a 0 that adds nothing to a total
< rows=0
< rows=120
$ weir -q --filter rows --agg 'n=sum(rows), most=max(rows)' --assert 'n >= 100 && most < 500'

# the last span counts as empty once the silence is longer than a span
< ts=2025-03-11T02:00:00Z msg=saved
< ts=2025-03-12T09:00:00Z msg=cron
$ weir -q -g saved --span 1d --agg 'n=count()' --assert 'n >= 1'
! (row 2025-03-12T00:00:00Z/1d, which the log covers only in part, n=0)
= 1

# that silence is measured for each key
< ts=2025-03-11T09:00:00Z w=a
< ts=2025-03-11T09:00:10Z w=b
< ts=2025-03-11T09:03:50Z w=a
$ weir -q --span 2m --by w --agg 'n=count()' --assert 'n > 0'
! w=b n=0)
= 1

# some events have the field in another style
< {"duration_ms":20}
< {"durationMs":5000}
$ weir -q --forbid 'duration_ms >= 500'
! 1 event had a field under another name than the one that is read (stdin:2); to read both, write (duration_ms ?? durationMs)
= 1

# so with a status, in an aggregate
< {"status":200}
< {"statusCode":503}
$ weir -q --agg 'bad=count(status >= 500)' --assert 'bad == 0'
! (status ?? statusCode)
= 1

# and in a filter
< status=200
< status_code=503
$ weir -q --filter status --assert 'status < 500'
! (status ?? status_code)
= 1

# another name does no harm where the answer is the same
< {"service":"api","status":200}
< {"service":"api","statusCode":204}
< {"service":"mail","statusCode":550}
$ weir -q --forbid 'service == "api" && status >= 500' --expect 'status < 300'

# nor where both are read
< {"status":200}
< {"statusCode":204}
$ weir -q --assert '(status ?? statusCode) < 500'

# a filter of a field alone drops the 0 that differs from another field
< got=0 want=5
< got=5 want=5
$ weir -q --filter got --assert 'got == want'
! dropped an event whose got is 0, which a check could fail on (stdin:1)
= 1

# a regex for one word misses the line that has several
< Completed 200 OK in 5ms
< Completed 500 Internal Server Error in 9ms
$ weir -q --parse 'line=regex:Completed (?<status>\d+) \w+ in (?<ms>\d+)ms' --forbid 'status >= 500'
! 1 record did not fit --parse only because of a blank or a sign where the regex has \w+ or the like, or letters where it has \d+ (stdin:2)
= 1

# a line about something else is no near miss
< GET /a 200
< Server is listening on 808
$ weir -q --parse 'line=regex:^(?<method>\w+) (?<path>\S+) (?<status>\d{3})' --forbid 'status >= 500'

# a suite that failed before it had any tests
< {"suites":[{"status":"failed","tests":[]},{"status":"passed","tests":[{"status":"passed"}]}]}
$ weir -q --unnest suites --unnest tests --assert 'status == "passed"'
! --unnest dropped 1 event that had failed and had no items (stdin:1 suites[0])
= 1

# a failure names the item that it came from, also after a sort
< {"suites":[{"tests":[]},{"tests":[{"ms":1},{"ms":900}]}]}
$ weir -q --unnest suites --unnest tests --sort ms --assert 'ms < 500'
! check failed: ms < 500 (stdin:1 suites[1].tests[1])
= 1

# ESLint's severity is 1 for a warning and 2 for an error
< {"messages":[{"ruleId":"a","severity":1,"message":"x"},{"ruleId":"b","severity":2,"message":"y"}]}
$ weir --unnest messages -k meta.level
> {"meta.level":"warn"}
> {"meta.level":"error"}

# a check for secrets names the field, and not its value
< {"n":1,"msg":"sent password=hunter2"}
$ weir -q --forbid 'has_secret(e)'
! (stdin:1): see the field msg
= 1

# complaints about a password, and words about where one is kept, are no secrets
< {"errors":{"password":["is too short (minimum is 8 characters)"]},"has_token":1}
< {"errors":{"password":"The password field must be at least 8 characters."}}
< {"msg":"DB_PASSWORD:  <set to the key 'pw' in secret 'db'>  Optional: false"}
$ weir -q --forbid 'has_secret(e)'

# an empty value is not computed with as 0
< {"read":"","loaded":0}
$ weir -q --assert 'loaded >= read * 0.99'
! 1 event had a value that is no number where one was needed (stdin:1)
= 1

# nor is null, in an aggregate
< {"ms":9000}
< {"ms":null}
$ weir -q --agg 's=avg(ms / 1000)' --assert 's < 5'
! 1 event had a value that is no number where one was needed (stdin:2)
= 1

# a test for null in front allows it
< {"ms":900}
< {"ms":null}
$ weir -q --assert 'ms == null || ms / 1000 < 5'

# a regex for a plural misses the line that counts one
< Found 0 errors in api
< Found 1 error in web
< Found 1 file in web
$ weir -q --parse 'line=regex:Found (?<n>\d+) errors in' --forbid 'n > 0'
! 1 record did not fit --parse only because of a singular, as in "1 error" (stdin:2)
= 1

# another service has its status in an object
< {"service":"gw","status":200}
< {"service":"orders","res":{"statusCode":500}}
$ weir -q --by service --agg 'bad=count(status >= 500)' --assert 'bad == 0'
! (status ?? res?.statusCode)
= 1

# or the other way round
< {"res":{"statusCode":200}}
< {"status":502}
$ weir -q --forbid 'res?.statusCode >= 500'
! (res?.statusCode ?? status)
= 1

# a status that is a word has nothing to do with an HTTP status
< {"status":"ok"}
< {"statusCode":200}
$ weir -q --forbid 'statusCode >= 500' --filter status --assert 'status == "ok"'

# nothing out of nothing does not meet a least ratio
< read=100 wrote=100
< read=0 wrote=0
$ weir -q --forbid 'wrote / read < 0.99'
! (stdin:2): the ratio is 0 / 0
= 1

# but it is below a greatest one, and a test of the divisor allows it
< errors=0 total=0 ok=0
$ weir -q --forbid 'errors / total > 0.01' --forbid 'total > 0 && ok / total < 0.99'

# a regex for digits misses a negative number and a NaN, and cuts an exponent
< diff: 0
< diff: -4120
< diff: nan
< diff: 3.2e+04
< diff: 1e+00 of 5
$ weir -q -f line --parse 'line=regex:diff: (?<diff>[\d.]+)' --forbid 'diff > 5'
! 4 records would fit --parse but for a comma, point, sign or exponent in a number, or a NaN, None or - in its place (first: stdin:2)
= 1

# the tests of a suite within a suite are not passed over
< {"suites":[{"specs":[{"ok":true}],"suites":[{"specs":[{"ok":false}]}]}]}
$ weir -q --unnest suites --unnest specs --assert ok
! 1 event had more such items within another array, which --unnest specs does not reach (stdin:1 suites[0])
= 1

# the output of Terraform and pip has no secrets
< + token = (known after apply)
< random_password.password: Refreshing state... [id=none]
< random_password.db_password: Creation complete after 0s
< Collecting PyJWT==2.8.0
< gpio pin=17
$ weir -q -f line --forbid 'has_secret(e)'

# an empty cell is a table's null
< id,x
< 1,a
< ,b
$ weir -q -f csv --assert 'id != null && x != null' --forbid 'id == null'
! id != null && x != null (stdin:3): id is empty, which stands for null in csv
! forbid id == null (stdin:3): id is empty
= 1

# but a test that only guards a comparison lets it pass
< id,ms
< 1,5
< 2,
$ weir -q -f csv --forbid 'ms != null && ms > 500' --assert 'ms !== undefined'

# isNaN is false for an empty cell
< id,ms
< 2,
$ weir -q -f csv --assert '!isNaN(ms)'
! 1 event had a value that is no number where one was needed (stdin:2)
= 1

# a line that -v drops need not fit the format
< NAME LAG
< a 4
$ weir -q -v '^NAME' -f 'pattern:<name> <lag:number>' --assert 'lag < 1000'

# unless a check would have seen it first
< NAME LAG
< a 4
$ weir -q -f 'pattern:<name> <lag:number>' --forbid 'lag > 1000' -v '^NAME'
! some of the input was not judged
= 1

# a greedy wildcard would leave one digit of the number
< Pause Full 1812.500ms
$ weir -q --parse 'line=regex:Pause.*(?<pause>[\d.]+)ms' --assert 'pause < 200'
! would take all but its last digit; write .*? or .+?
= 2

# commas between pairs are no part of the values
< type="A", userId=5c1f, ms=900, n=7
< type=B tags=a, n=7
$ weir
> {"type":"A","userId":"5c1f","ms":900,"n":7}
> {"type":"B","tags":"a,","n":7}

# a filter of a field alone drops the 0 that a count is after
< cov=91.2
< cov=0
$ weir -q --filter cov --agg 'low=count(cov < 80)' --assert 'low == 0'
! dropped an event whose cov is 0, which a check could fail on (stdin:2)
= 1

# a row that lacks a result is not called an event
< job=a start=5
< job=b start=5 end=7
$ weir -q --by job --agg 's=min(start), t=max(end)' --forbid 't - s > 10'
! 1 row lacked a number that was needed (row job=a
= 1

# ssh could not connect
< level=info msg=deploying
< ssh: connect to host web2 port 22: Connection refused
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# the name of a secret that is kept elsewhere, and a count, are no secrets
< {"msg":"helm upgrade shop --set auth.existingSecret=shop-db","cookies":3,"max_token":4096}
$ weir -q --forbid 'has_secret(e)'

# an attribute called level does not take the place of the logger's own
< {"level":"ERROR","msg":"cannot compress","level":6}
< {"level":"error","msg":"cannot set","level":"debug"}
< {"level":"info","msg":"later","level":"warn"}
$ weir -k meta.level,_level
> {"meta.level":"error","_level":6}
> {"meta.level":"error","_level":"debug"}
> {"meta.level":"warn"}

# a database's export has a mark for null
< id,a,b
< 1,\N,x
< 2,5,NULL
$ weir -q -f csv --assert 'a != null' --assert b
! (stdin:2): a is the text \N, which stands for null in csv
! (stdin:3): b is the text NULL
= 1

# Airflow logs a child's error as INFO
< [2025-03-02T10:00:04.120+0000] {subprocess.py:93} INFO - 25/03/02 10:00:04 WARN Utils: slow
< [2025-03-02T10:00:04.620+0000] {subprocess.py:93} INFO - 25/03/02 10:00:04 INFO Utils: no error
< [2025-03-02T10:00:05.120+0000] {subprocess.py:93} INFO - 25/03/02 10:00:05 ERROR Writer: Aborting job
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:3)
= 1

# a file called retry.js tells of no retry
< level=info msg=syncing
< upload failed: dist/retry.js to s3://site/retry.js An error occurred (AccessDenied) when calling the PutObject operation
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# a request with no response is no success
< {"status":"200"}
< {"status":"0"}
$ weir -q --agg 'bad=count(status >= 400) / count()' --assert 'bad < 0.01'
! 1 event had 0 in status, as for no response, which the test of it takes for a success (stdin:2)
= 1

# a command may say what to make of it, or not depend on it
< {"status":200,"ok":true}
< {"status":0,"ok":false}
$ weir -q --agg 'a=count(status >= 400 && status < 500), b=count(status >= 500 || !ok)' --assert 'a == 0 && b == 1'

# also in another expression
< {"status":200}
< {"status":0}
$ weir -q --agg 'a=count(status >= 500), b=count(status == 0)' --assert 'a == 0 && b < 5'

# a date that cannot be read is not passed over
< {"a":"2025-03-10","b":"0001-01-01T00:00:00Z"}
< {"a":"2025-03-10","b":"2025-02-30"}
< {"a":"2025-03-10","b":""}
$ weir -q --forbid 'b && to_datetime(b) < to_datetime(a)'
! 2 events had a value that is no number where one was needed (first: stdin:1)
= 1

# a second trace is not excused with the first
< 2025-03-12 10:00:00 INFO up
< 2025-03-12 10:00:02 ERROR Unhandled
< org.x.ClientAbortException: Broken pipe
< 	at a.B.c(B.java:1)
< Caused by: java.io.IOException: Broken pipe
< 	at a.B.c(B.java:1)
< java.lang.IllegalStateException: ledger
< 	at a.L.d(L.java:7)
$ weir -q -v ClientAbortException --forbid 'is_level("error+")'
! a trace or an error (stdin:7) has joined the record above it
= 1

# times in different zones are not ordered as text
< {"a":"2025-03-02T10:00:00-08:00","b":"2025-03-02T12:00:00+01:00"}
< {"a":"2025-03-02T10:00:00Z","b":"2025-03-02T12:00:00+01:00"}
$ weir -q --assert 'b >= a'
! 1 event had a value that is no number where one was needed (stdin:1)
= 1

# Oracle's errors have no level
< level=info msg=exporting
< ORA-01653: unable to extend table
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# a key that comes as a number and as text hides a repeat
< {"order":1001}
< {"order":"1001"}
$ weir -q --by order --agg 'n=count()' --assert 'n == 1'
! order came both as a number and as text, and so has two rows (row order=1001 n=1)
= 1

# the advice for such a key works
< {"order":1001}
< {"order":"1001"}
$ weir -q --by 'order=String(order)' --agg 'n=count()' --assert 'n == 2'

# Ansible's waiting is no error
< FAILED - RETRYING: [web1]: wait for api (9 retries left).
< ok: [web1]
$ weir -q --forbid 'meta.level && is_level("error+")'

# Puma's report of an exception has no level
< 2025-03-02 10:00:01 +0000 Rack app ("GET /cart" - (10.0.0.1)): #<NoMethodError: undefined method 'id' for nil>
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# times whose order as text is decided by a blank or a fraction fail the run
< {"start":"2025-03-01T10:00:00Z","end":"2025-03-01 11:00:00Z"}
< {"start":"2025-03-01T10:00:00Z","end":"2025-03-01T10:00:00.500Z"}
< {"start":"2025-03-01T10:00:00Z","end":"2025-03-01T09:00:00.500Z"}
$ weir -q --forbid 'end > start'
! 2 events had a value that is no number
= 1

# a null status is no success
< {"res":{"statusCode":200}}
< {"res":{"statusCode":null},"msg":"request aborted"}
$ weir -q --filter res --agg 'failed=count(res.statusCode >= 500) / count()' --assert 'failed <= 0.01'
! 1 event had null in res.statusCode, as for no response
= 1

# unless the command has a test for it
< {"status":200}
< {"status":null}
$ weir -q --forbid 'status != null && status >= 500'

# latest cannot place a value that has no time
< {"ts":"2025-03-02T10:00:00Z","partition":1,"lag":3}
< {"partition":1,"lag":7000}
$ weir -q --by partition --agg 'final=latest(lag)' --assert 'final < 100'
! 1 event had a value but no timestamp, and so no part in earliest or latest (stdin:2)
= 1

# a sign that a class of letters lacks is a near miss
< Completed 200 OK in 31ms
< Completed 207 Multi-Status in 4210ms
$ weir -q --parse 'line=regex:Completed (?<status>\d+) [\w ]+ in (?<ms>\d+)ms' --filter status --assert 'ms < 1000'
! only because of a blank or a sign
= 1

# Airflow passes on a container's error behind its name
< [2025-03-02T10:00:00.100+0000] {pod_manager.py:472} INFO - [base] {"level":"error","msg":"partition 7 not written"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# a test of dbt that warns is a warning
< 10:00:02  2 of 2 WARN 14 not_null_orders_id ..... [WARN 14 in 0.03s]
$ weir -q --forbid 'meta.level && is_level("warn+")'
! check failed: forbid
= 1

# a failure names the field that the event lacks
< rows=100 rejected=0
< rows=500
$ weir -q --assert 'rejected / rows <= 0.01'
! (stdin:2): rejected is missing
! , where rejected is missing; if that is fine
= 1

# a size in a larger unit is a near miss
< asset a.js 142 KiB
< asset b.js 1.42 MiB
$ weir -q --parse 'line=regex:(?<kib>[\d.]+) KiB' --filter kib --assert 'kib <= 500'
! would fit --parse but for another unit
= 1

# a search from the start misses the later numbers of a list
< upstream_status="404, 502"
$ weir -q --forbid '/^5/.test(upstream_status)'
! one number of a list did (stdin:1)
= 1

# a save of Redis that a signal ends is an error
< 1:M 04 Mar 2025 10:05:02.210 # Background saving terminated by signal 9
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid
= 1

# more lines that read like errors
< 2025-03-04 10:12:01.120 altool[4411:90211] *** Error: Asset validation failed Invalid Bundle.
< The Job "migrate" is invalid: spec.template: field is immutable
< ▸ ❌  Widget.swift:8:12: cannot find 'CartStore' in scope
< [rank1]:[E304 10:30:09.120 ProcessGroupNCCL.cpp:616] Watchdog caught collective operation timeout
< tests ✅ 12 ❌ 0
$ weir -q --multiline off --forbid 'meta.level && is_level("error+")'
! reads like an error or a crash, but has no such level for a check to go by (first: stdin:1)
= 1

# seconds and milliseconds in one word are a near miss
< Displayed A: +812ms
< Displayed B: +3s340ms
$ weir -q --parse 'line=regex:Displayed (?<a>\S+): \+(?<ms>\d+)ms' --filter a --assert 'ms < 1000'
! would fit --parse but for
= 1

# so is a summary with one more count
< Plan: 1 to import, 0 to add, 1 to destroy.
$ weir -q --parse 'line=regex:Plan: (?<add>\d+) to add, (?<destroy>\d+) to destroy' --forbid 'destroy != null && destroy > 0'
! only because of one more count in a list
= 1

# a JSON error behind a line of progress is not passed over
< {"level":"info"}
< Warming the price cache from disk... {"level":50,"msg":"empty"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# a run of pytest that was cut short is an error
< !!!!!! _pytest.outcomes.Exit: database went away !!!!!!
$ weir -q --forbid 'meta.level && is_level("error+")'
! check failed: forbid
= 1

# a key with dots among nested ones is not passed over
< {"http":{"ms":200}}
< {"http.ms":503}
$ weir -q --forbid 'http?.ms >= 500'
! to read both, write (http?.ms ?? e["http.ms"])
= 1

# two fields that must differ do not do so by letter case alone
< by=ada ok=Ada
$ weir -q --forbid 'by != null && by == ok'
! by and ok differ only in letter case
= 1

# a remark is no part of a list's member
< user=cy
% revoked.txt
< cy  # left in May
$ weir -q --lookup gone=revoked.txt --forbid 'gone[user]'
! check failed: forbid gone[user]
= 1

# a status of 0 is seen through Number
< {"status":"200"}
< {"status":"0"}
$ weir -q --agg 'failed=count(Number(status) >= 400) / count()' --assert 'failed < 0.01'
! had 0 in status
= 1

# a record behind a line of progress is not passed over, but other JSON in text is harmless
< {"path":"/a","ms":5}
< Sending the batch to tracer... {"path":"/a","ms":9400}
< The settings of this run are {"workers":4}
$ weir -q --filter path --assert 'ms < 2000'
! 1 line of plain text had a record or pairs with a field that a check goes by (stdin:2)
= 1

# a server's error is another kind than a client's
< {"level":"error","msg":"Request failed with status code 500"}
% base.log
< {"level":"error","msg":"Request failed with status code 402"}
$ weir -q -l error+ --patterns --baseline base.log --forbid 'change == "new"'
! pattern=Request failed with status code <*> (server error)
= 1

# Sass's deprecations are warnings
< Deprecation Warning [slash-div]: Using / for division is deprecated
$ weir -q --forbid 'meta.level && is_level("warn+")'
! check failed: forbid
= 1

# a request that timed out with no status is no success
< {"path":"/pay","status":200}
< {"path":"/etc/a","error":"no such file"}
< {"path":"/pay","error":"context deadline exceeded"}
$ weir -q --filter path --agg 'failed=count(status >= 500) / count()' --assert 'failed <= 0.01'
! 1 event had null in status, as for no response
= 1

# an exception with no message is known by its type
< {"level":"error","msg":"task crashed","exception":[{"exc_type":"KeyError"}]}
% base.log
< {"level":"error","msg":"task crashed","exception":[{"exc_type":"TimeoutError"}]}
$ weir -q --patterns --baseline base.log --forbid 'change == "new"'
! pattern=task crashed: KeyError
= 1

# Go prints a driver's error alone
< 2025/03/04 10:00:09 pq: relation "orders" does not exist
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# a key with a stray blank has a row of its own, which fails the run
< {"invoice":"INV-1"}
< {"invoice":"INV-1 "}
$ weir -q --by invoice --agg 'n=count()' --assert 'n == 1'
! invoice came both with and without blanks around it
= 1

# the cells of a row that has too many may stand in the wrong columns
< package,lines,coverage
< core,100,90
< export,1,204,35.5
$ weir -q -f csv --assert 'coverage >= 80'
! 1 row had more cells than the header (stdin:3)
= 1

# a record of logfmt behind a line of progress is not passed over
< level=info msg=done status=200
< Sending all the receipts... level=info msg=done status=500
$ weir -q --forbid 'status >= 500'
! 1 line of plain text had a record or pairs with a field that a check goes by (stdin:2)
= 1

# a difference of counts that must be over 0 has empty spans judged
< ts=2025-03-02T10:00:00Z status=200
< ts=2025-03-02T10:15:00Z status=200
$ weir -q --span 10m --agg 'n=count(), failed=count(status >= 500)' --assert 'n - failed > 0' --until 2025-03-02T10:30:00Z
! check failed: n - failed > 0 (row 2025-03-02T10:20:00Z/10m
= 1

# so has a result that is such a difference
< ts=2025-03-02T10:00:00Z status=200
< ts=2025-03-02T10:10:00Z status=200
$ weir -q --span 5m --agg 'n=count(), ok=n - count(status >= 500)' --assert 'ok > 0'
! check failed: ok > 0 (row 2025-03-02T10:05:00Z/5m
= 1

# a share that must be high does not have empty spans judged
< ts=2025-03-02T10:00:00Z status=200
< ts=2025-03-02T10:10:00Z status=200
$ weir -q --span 5m --agg 'n=count(), up=1 - count(status >= 500) / n' --assert 'up > 0.99'

# a field of an inner object in another letter case fails a check
< {"headers":{"X-Debug-Token":"7c"}}
$ weir -q --forbid 'headers["x-debug-token"]'
! to read both, write (headers?.["x-debug-token"] ?? headers?.["X-Debug-Token"])
= 1

# an inner status under another usual name fails a check
< {"res":{"status":200}}
< {"res":{"statusCode":503}}
$ weir -q --forbid 'res.status >= 500'
! (stdin:2); to read both, write (res?.status ?? res?.statusCode)
= 1

# a time in another unit fails a check that it would change
< took_ms=20
< took_s=0.1
< took_s=3
$ weir -q --forbid 'took_ms > 500'
! 1 event had a field under another name than the one that is read (stdin:3); to read both, write (took_ms ?? took_s * 1000)
= 1

# so does one that has its unit in its value
< {"tookSeconds":1}
< {"took":"2m"}
$ weir -q --forbid 'tookSeconds > 60'
! write (tookSeconds ?? parse_duration(took) / 1000)
= 1

# a check that reads both units passes
< took_ms=20
< took_s=0.1
$ weir -q --forbid '(took_ms ?? took_s * 1000) > 500'

# an event's own time is no duration
< {"time":1700000000000,"time_ms":5}
< {"time":1700000000001}
$ weir -q --forbid 'time_ms > 500'

# PostgreSQL's f fails a test of truth
< version,success
< 1,t
< 2,f
$ weir -q -f csv --assert success
! success came as text that means false, and JavaScript takes any text for true (stdin:3)
= 1

# a NaN fails a check that compares what is computed from it
< {"a":880.1,"b":NaN}
$ weir -q --forbid 'Math.abs(a - b) > 0.01'
! b came as NaN (stdin:1)
= 1

# a second match of --parse on one line fails a check
< orders rejected 0 rows; refunds rejected 412 rows
$ weir -q --parse 'line=regex:rejected (?<n>\d+) rows' --forbid 'n > 0'
! 1 line fit --parse more than once
= 1

# a row that ends before a checked column fails the check
< job,ms,state
< a,5,ok
< b,9
$ weir -q -f csv --forbid 'state == "failed"'
! 1 row ended before the column state (stdin:3)
= 1

# a row may end before a column that is optional or not checked
< job,ms,state
< a,5,ok
< b,9
$ weir -q -f csv --forbid 'state != null && state == "failed"' --assert 'ms < 10'

# a level under sev is judged
< {"level":"info"}
< {"sev":"error"}
$ weir -q --forbid 'is_level("error+")'
! (stdin:2)
= 1

# durations may spell out their units, as Python's do
< {"d":"1 day, 0:05:00"}
< {"d":"5 min 3 sec"}
< {"d":"5 minimum"}
$ weir -e 'e = {ms: parse_duration(d) ?? "none"}'
> {"ms":86700000}
> {"ms":303000}
> {"ms":"none"}

# empty spans are judged whichever way a least count is written
< ts=2025-03-02T10:00:00Z
< ts=2025-03-02T10:02:00Z
$ weir -q --var min=1 --span 1m --agg 'n=count()' --assert 'Math.abs(n - 1) <= 0.1'
! (row 2025-03-02T10:01:00Z/1m n=0)
= 1

# also where the limit comes first, and from a variable
< ts=2025-03-02T10:00:00Z
< ts=2025-03-02T10:02:00Z
$ weir -q --var min=1 --span 1m --agg 'n=count()' --assert 'Number(min) <= n'
! (row 2025-03-02T10:01:00Z/1m n=0)
= 1

# also where the limit is a constant of the shared code
< ts=2025-03-02T10:00:00Z
< ts=2025-03-02T10:02:00Z
$ weir -q --begin 'const min = 1' --span 1m --agg 'n=count()' --assert 'n >= min'
! (row 2025-03-02T10:01:00Z/1m n=0)
= 1

# a limit on a share leaves empty spans alone
< ts=2025-03-02T10:00:00Z status=200
< ts=2025-03-02T10:02:00Z status=200
$ weir -q --span 1m --agg 'n=count(), bad=count(status >= 500)' --assert 'bad < n * 0.01' --assert 'bad / n < 0.01'

# a tool's last words after an error that is allowed fail the run
< E0302 10:00:01.000000 1 a.go:2] lease lost
< Error: unable to load certificate
$ weir -q -v 'lease lost' --forbid 'is_level("error+")'
! a trace or an error (stdin:2) has joined the record above it
= 1

# joined lines that -g would count as one fail a check on the count
< 2025/03/02 10:00:00 INFO up
< --- SKIP: A
< --- SKIP: B
< --- SKIP: C
$ weir -q -g 'SKIP: ' --agg 'n=count()' --assert 'n <= 2'
! 1 record had several lines that match the search, which count as one (stdin:1)
= 1

# a level between a host and a logger is judged
< [2025-03-02 10:00:00,101] ci-7/INFO/locust.main: Starting
< [2025-03-02 10:00:01,101] ci-7/ERROR/locust.runners: Worker sent no heartbeat
$ weir -q --forbid 'is_level("error+")'
! (stdin:2)
= 1

# Maven's durations are read
< {"d":"02:31 min"}
< {"d":"01:05 h"}
$ weir -e 'e = {ms: parse_duration(d)}'
> {"ms":151000}
> {"ms":3900000}

# in_cidr goes by the client's address in a list
< {"client":"203.0.113.9, 10.0.0.2"}
$ weir -q --forbid 'in_cidr(client, "203.0.113.0/24")'
! check failed
= 1

# a value that distinct would count twice fails the run
< {"id":1002}
< {"id":"1002"}
$ weir -q --agg 'n=count(), d=distinct(id)' --assert 'n == d'
! a value of id came both as a number and as text, and so counts twice (stdin:2)
= 1

# a later header with other columns is followed
< job,result,owner
< a,ok,ops
< id,job,owner,result
< 7,b,ops,failed
< 8,job,owner,ok
$ weir -f csv
> {"job":"a","result":"ok","owner":"ops"}
> {"id":7,"job":"b","owner":"ops","result":"failed"}
> {"id":8,"job":"job","owner":"owner","result":"ok"}
! 1 line was taken for a new header with other columns (stdin:3)

# among decimal commas, a dot groups thousands
< id;amount;ip
< R1;19,90;10.100.200.123
< R2;2.500;1.2.3.4
$ weir -f csv -k amount,ip -e 'e.amount *= 1'
> {"amount":19.9,"ip":"10.100.200.123"}
> {"amount":2500,"ip":"1.2.3.4"}

# but not where the table has decimal points too
< id;amount;s
< R1;19,90;0.125
< R2;2,5;2.500
$ weir -f csv --agg 'max(s)'
> {"max_s":2.5}

# a time that could not be read fails a check that goes by times
< ts=2024-05-06T10:03:00Z
< ts="2024-05-06 17:05:00 IST"
$ weir -q --agg 'took=max(meta.ts) - min(meta.ts)' --assert 'took < 600000'
! 1 time had an ambiguous zone
! some of the input was not judged
= 1

# a line of HAProxy that is cut short in its headers keeps its status
< May  6 10:00:03 lb1 haproxy[812]: 198.51.100.4:51233 [06/May/2024:10:00:03.120] web api/s1 0/0/1/20/21 503 512 - - ---- 3/3/1/1/0 0/0 {shop|https://sh
$ weir -k status
> {"status":503}

# times with AM and PM or a month's name are not ordered as text
< paid,shipped
< 2024-05-06 01:10 PM,2024-05-06 09:00 AM
< 2 Jun 2024 10:00:00,6 May 2024 10:00:00
$ weir -q -f csv --assert 'shipped >= paid'
! 2 events had a value that is no number
= 1

# an error in JSON over several lines, behind words, fails the run
< {"level":"info"}
< got {
<   "level": "error",
<   "msg": "ledger out of balance"
< }
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# the words that programs write for null are no value
< by=ada
< by=None
< by=null
$ weir -q --assert 'by != null'
! (stdin:2): by is the text None, which stands for null in logfmt
! (stdin:3)
= 1

# a value in another letter case fails the run though the literal has matched too
< code=UNAVAILABLE
< code=Unavailable
$ weir -q --agg 'bad=count(code == "UNAVAILABLE")' --assert 'bad < 2'
! code also came as "UNAVAILABLE" in another letter case (stdin:2)
= 1

# a container's death fails a check on its lines
< api-1  | level=info msg=up
< api-1 exited with code 137
$ weir -q --filter 'source == "api-1"' --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:2)
= 1

# in_cidr reads Java's socket addresses
< {"a":"/203.0.113.9:41870"}
< {"a":"host/203.0.113.9:80"}
$ weir --filter 'in_cidr(a, "203.0.113.0/24")' -c
> 2

# empty spans are judged where the least count comes from a table
% floor.csv
< service,min
< a,1
% gap.log
< ts=2024-05-01T10:00:00Z service=a
< ts=2024-05-01T10:02:00Z service=a
$ weir gap.log -q --lookup floor=floor.csv --span 1m --by service --agg 'n=count()' --assert 'n >= floor[service].min'
! (row 2024-05-01T10:01:00Z/1m service=a n=0)
= 1

# and where a total is scaled and rounded
< ts=2024-05-01T10:00:00Z bytes=900
< ts=2024-05-01T10:02:00Z bytes=900
$ weir -q --span 1m --agg 'x=round(sum(bytes) / 60)' --assert 'x >= 1'
! (row 2024-05-01T10:01:00Z/1m
= 1

# a value that a list has in another letter case fails a check
% denied.txt
< prod-db
% hosts.log
< host=test-db
< host=PROD-DB
$ weir hosts.log -q --lookup denied=denied.txt --forbid 'denied[host]'
! 1 event had a value that --lookup denied has only in another letter case (hosts.log:2)
= 1

# an event with no time fails a check on an aggregate of the times
< ts=2024-05-01T10:00:00Z job=c
< Starting up
< seen=2024-05-01T10:10:00Z job=c
$ weir -q --agg 'took=max(meta.ts) - min(meta.ts)' --assert 'took < 60000'
! 1 event had no timestamp, and so no part in an aggregate of meta.ts (stdin:3)
= 1

# a repeated name fails a test of its value though that has matched too
< level=info build=abc
< level=error build=abc build=abc
$ weir -q --filter 'build == "abc"' --forbid 'is_level("error+")'
! build also came as "abc" in an array (stdin:2)
= 1

# a row that has only some of the header's names is no header
< table,column,type
< users,column,type
$ weir -f csv
> {"table":"users","column":"column","type":"type"}

# a date that only the output reads does not fail a check
< {"ts":"05/06/2024 10:00:00","level":"info"}
$ weir --forbid 'is_level("error")' -F pretty
> INFO  ts="05/06/2024 10:00:00"
! 1 date was ambiguous

# a check for an exact count has empty spans judged
< ts=2024-05-01T10:00:00Z
< ts=2024-05-03T10:00:00Z
$ weir -q --span 1d --agg 'n=count()' --assert 'n == 1'
! (row 2024-05-02T00:00:00Z/1d n=0)
= 1

# a key of track_freq in another case is not taken for absent
< result=passed
< result=FAILED
$ weir -q --exec 'track_freq("r", result)' --end 'assert((metrics.r.failed ?? 0) == 0)'
! nothing was tracked as "failed", but "FAILED" was
= 1

# nor is a count that was split over two spellings
< result=failed
< result="failed "
$ weir -q --exec 'track_count(result)' --end 'assert(metrics.failed < 2)'
! "failed" was also tracked as "failed "
= 1

# nor a column of a pivot
< job=a result=passed
< job=a result=FAILED
$ weir -q --by job --pivot result --assert '(failed ?? 0) == 0'
! to read both, write (failed ?? FAILED)
= 1

# a lone object where --unnest wants an array fails a check
< {"f":[{"cvss":3}]}
< {"f":{"cvss":10}}
$ weir -q --unnest f --forbid 'cvss >= 9'
! 1 event had an object or JSON text in f, which --unnest does not open (stdin:2)
= 1

# so does an error that has no items
< {"level":"info","items":[{"n":1}]}
< {"level":"error","items":[]}
$ weir -q --unnest items --forbid 'is_level("error+")'
! --unnest dropped 1 event that had failed
= 1

# --uniq passes over a second time, but not over a duration with such a name
< {"@timestamp":"2024-05-01T10:00:00Z","timestamp":1714557600,"time":5}
< {"@timestamp":"2024-05-01T10:00:01Z","timestamp":1714557601,"time":5}
< {"@timestamp":"2024-05-01T10:00:02Z","timestamp":1714557602,"time":9}
$ weir --uniq -k time,repeats
> {"time":5,"repeats":2}
> {"time":9}

# a later header may both add and drop a column, or have another separator
< job,status,runner
< a,success,linux
< job,branch,status
< b,main,failed
< job;branch;status
< c;dev;failed
$ weir -f csv -k job,status
> {"job":"a","status":"success"}
> {"job":"b","status":"failed"}
> {"job":"c","status":"failed"}
! 2 lines were taken for a new header

# dots group thousands under a declared separator too
< sep=;
< a;b
< 19,90;2.500
$ weir -f csv -k b
> {"b":2500}

# a filter that drops a counter's first 0 fails a check on its increase
< ts=2024-05-01T10:00:00Z dropped=0
< ts=2024-05-01T10:01:00Z dropped=500
$ weir -q --filter dropped --agg 'grew=increase(dropped)' --assert 'grew <= 10'
! which a check could fail on
= 1

# a failed row says how to see its text
< job=a state=stuck
$ weir -q --by job --agg 'final=last(state)' --assert 'final == "done"'
! (row job=a): --show-values shows the result
= 1

# a token that is done is no secret
< 2025-03-04 10:00:52 INFO Refreshing token: done
$ weir -q --assert '!has_secret(e)'

# a count where a list's length is asked for fails the run
< {"failed":[]}
< {"failed":3}
$ weir -q --assert '!failed?.length'
! failed came as a number (stdin:2), which has no length
= 1

# pairs in the message of a text record are not passed over among records with those fields
< level=info status=200
< 2024/01/15 10:00:00 INFO request status=503 ms=4
$ weir -q --forbid 'status >= 500'
! 1 line had a field that a check goes by only in the text of its message (stdin:2); read it with --parse message
= 1

# a message that mentions only a filter's field is not what the check is about
< level=info path=/a ms=3
< 2024/01/15 10:00:00 INFO loaded path=/etc/app.toml
$ weir -q --filter path --assert 'ms < 500'

# a counter that must grow has empty spans judged
< ts=2025-01-01T10:00:00Z n=1
< ts=2025-01-01T10:00:30Z n=5
< ts=2025-01-01T10:02:00Z n=7
< ts=2025-01-01T10:02:30Z n=9
$ weir -q --span 1m --agg 'grew=increase(n)' --assert 'grew > 0'
! check failed: grew > 0 (row 2025-01-01T10:01:00Z/1m grew=0)
= 1

# a value with a blank after it fails a gate whose literal has matched too
< {"m":"request","ms":1}
< {"m":"request ","ms":900}
$ weir -q --filter 'm == "request"' --forbid 'ms > 5'
! m also came as "request" with blanks around it (stdin:2), which is not equal; compare its trim()
= 1

# a line that misses --parse by a capital is skipped input
< INFO took 5ms
< INFO Took 900ms
$ weir -q --parse 'message=regex:took (?<ms>\d+)ms' --forbid 'ms > 50'
! 1 record did not fit --parse only because of a capital letter (stdin:2)
= 1

# the times of nginx's further tries are part of a pair's value
< 192.0.2.7 - - [02/Mar/2025:10:00:04 +0000] "GET /a HTTP/1.1" 200 5 "-" "k6" urt=0.004 : 3.101 us=502, 200 n=1
< us=404 : 502, 200 urt=- : 1 a=1, b=2
$ weir -k urt,us,n,a
> {"urt":"0.004 : 3.101","us":"502, 200","n":1}
> {"urt":"- : 1","us":"404 : 502, 200","a":"1,"}

# a key that came alone and repeated has two rows, which fails a gate
< id=7 n=1
< id=7 id=7
$ weir -q --by id --agg 'n=count()' --assert 'n == 1'
! id came both alone and in an array, as a repeated key gives, and so has two rows (row n=1); to join them, write --by 'id=[id].flat()[0]'
= 1

# so does a value that distinct counts twice for its blanks
< {"id":"a7"}
< {"id":"a7 "}
$ weir -q --agg 'n=count(), ids=distinct(id)' --assert 'n == ids'
! a value of id came both with and without blanks around it, and so counts twice (stdin:2); write distinct(id?.trim())
= 1

# Node's last words show that a trace under an allowed error was not caught
< 2025-03-02T10:00:04Z ERROR card declined
< TypeError: x is undefined
<     at f (/srv/a.js:4:2)
<
< Node.js v20.11.1
$ weir -q -v 'card declined' --forbid 'is_level("error+")'
! has joined the record above it
= 1

# an empty list as text has a length
< msg=created items=[]
$ weir -q --assert 'items.length > 0'
! items came as the text of an empty list (stdin:1)
= 1

# the items of a set in the shared code are literals too
< {"status":"502"}
$ weir -q --begin 'const gateway = new Set([502, 504])' --forbid 'gateway.has(status)'
! status was never 502, but came as another type
= 1

# a path that a table has without its query is skipped input
% retired.txt
< /a
< /b
% log.txt
< path=/a?id=3 n=1
$ weir -q --lookup retired=retired.txt --forbid 'retired[path]' log.txt
! 1 event had a path that --lookup retired has only without its query
= 1

# a mask in Go's brackets is no secret
< headers="map[X-Api-Key:[***] Authorization:[Bearer ***]]" n=1
$ weir -q --assert '!has_secret(e)'

# a filter may not drop a 0 that falls short of another field
< read=120 written=120
< read=5000 written=0
$ weir -q --filter written --assert 'written >= read * 0.99'
! --filter written dropped an event whose written is 0, which a check could fail on (stdin:2)
= 1

# nor one that makes a difference too great
< read=120 written=120
< read=5000 written=0
$ weir -q --filter written --forbid 'read - written > 10'
! dropped an event whose written is 0
= 1

# nor one that a count would have found
< read=120 written=120
< read=5000 written=0
$ weir -q --filter written --agg 'short=count(written < read)' --assert 'short == 0'
! dropped an event whose written is 0
= 1

# it may drop one that would pass
< errors=1 total=900 retries=1 most=3 ms=9 items=3
< errors=0 total=0 retries=0 most=3 ms=9 items=0
$ weir -q --filter retries --assert 'retries < most'

# it may drop an event in which nothing happened
< errors=1 total=900 retries=1 most=3 ms=9 items=3
< errors=0 total=0 retries=0 most=3 ms=9 items=0
$ weir -q --filter total --assert 'errors < total * 0.01'

# it may drop a divisor of 0
< errors=1 total=900 retries=1 most=3 ms=9 items=3
< errors=0 total=0 retries=0 most=3 ms=9 items=0
$ weir -q --filter items --assert 'ms / items < 5'

# a phrase that came in another letter case fails a gate, though it has capitals
< INFO statement: drop table orders
< INFO 0 errors
$ weir -q --forbid '/DROP TABLE|TRUNCATE/.test(message)'
! the text came in another letter case (stdin:1)
= 1

# so does such a phrase in -g
< INFO statement: drop table orders
< INFO 0 errors
$ weir -q -g 'Drop table' --forbid true
! -g Drop table never matched, but the text came in another letter case
= 1

# a lone word in capitals is meant so
< INFO statement: drop table orders
< INFO 0 errors
$ weir -q --forbid '/ERROR|BUILD FAILED/.test(message)'

# an id that came with and without .0 would count twice
< id
< 1001
< 1001.0
$ weir -f csv -q --agg 'n=count(), ids=distinct(id)' --assert 'n == ids'
! a value of id came both with and without .0, and so counts twice (stdin:3); write distinct(Number(id))
= 1

# a cell that says ERROR reads like an error, and a list of levels does not
< 2024-03-12 02:00:00.120 UTC,levels are INFO,ERROR,FATAL
< 2024-03-12 02:00:01.120 UTC,"etl","dwh",412,"10.0.0.5:5120",65efb721.19c,1,"idle",2024-03-12 02:00:00 UTC,3/7,0,ERROR,40P01,"deadlock detected",,
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# a row of a table that misses its regex by a sign is skipped input
< api 1/1 Running 0
< web 0/1 Init:Error 4
$ weir -q --parse 'line=regex:^(?<pod>\S+) \d+/\d+ (?<status>\w+) (?<restarts>\d+)' --filter pod --assert 'restarts == 0'
! (stdin:2)
= 1

# a filter drops a 0 just as well beside another condition
< {"method":"GET","code":200}
< {"method":"PUT","code":0}
$ weir -q --filter 'method && code' --forbid 'code >= 500'
! dropped an event whose code is 0, as for a request with no response (stdin:2)
= 1

# but not if that condition drops the event anyway
< {"method":"GET","code":200}
< {"method":"PUT","code":0}
$ weir -q --filter 'method == "GET" && code' --forbid 'code >= 500'

# nor if the filter asks for more than 0 in so many words
< {"method":"GET","code":200}
< {"method":"PUT","code":0}
$ weir -q --filter 'code && code > 0' --forbid 'code >= 500'

# a connection that could not be made reads like an error
< deployment.apps/api configured
< Unable to connect to the server: net/http: TLS handshake timeout
< The connection to the server localhost:8080 was refused - did you specify the right host or port?
$ weir -q --forbid 'meta.level && is_level("error+")'
! (first: stdin:2)
= 1

# a record of Kubernetes with no verbosity is an error, and one of another Go logger is not
< {"ts":1705312800.25,"caller":"a/b.go:1","msg":"Starting"}
< {"ts":1705312801000.1,"caller":"a/b.go:2","msg":"Dropping widget out of the queue"}
$ weir -l error -k msg
> {"msg":"Dropping widget out of the queue"}
! 1 event had no level

# a failed item that has no inner array to unnest fails a gate
< {"items":[{"status":{"phase":"Running","containers":[{"ready":true}]}},{"status":{"phase":"Failed"}}]}
$ weir -q --unnest items --unnest status.containers --forbid 'ready == false'
! items[1]
= 1

# a summary that misses --parse by one more named count is skipped input
< Tests run: 12, Failures: 0, Skipped: 0
< Tests run: 30, Failures: 0, Skipped: 9, Flakes: 1
$ weir -q --parse 'line=regex:Failures: (?<f>\d+), Skipped: (?<sk>\d+)$' --filter 'f != null' --assert 'sk == 0'
! only because of one more count in a list (stdin:2)
= 1

# so is a line with two words for one, between the regex's words and its number
< GC(0) Pause Young (Normal) 24M->4M
< GC(1) Pause Young (Concurrent Start) 250M->240M
$ weir -q --parse 'line=regex:Pause Young \((?<kind>\w+)\) \d+M->(?<after>\d+)M' --filter after --assert 'after < 200'
! only because of a blank
= 1

# a servlet's session is no part of a path
< path=/cart;jsessionid=8F2A status=500
$ weir -q --filter 'path == "/cart"' --assert 'status < 500'
! path was never "/cart", but came in another spelling
= 1

# the summary of a failed dotnet test is an error
< Passed!  - Failed:     0, Passed:    12
< Failed!  - Failed:     1, Passed:     7
$ weir -q --forbid 'meta.level && is_level("error+")'
! check failed: forbid meta.level && is_level("error+") (stdin:2)
= 1

# http.status is a usual name for the status
< {"status":200}
< {"http":{"status":500}}
$ weir -q --forbid 'status >= 500'
! (stdin:2)
= 1

# an empty file among several is named
% api.log
< level=info msg=ready
% worker.log
$ weir api.log worker.log -q --forbid 'is_level("error+")'
! worker.log had nothing to check

# Vite's warnings have a level
< (!) Some chunks are larger than 500 kB after minification. Consider:
$ weir -k meta.level
> {"meta.level":"warn"}

# a crash among numeric levels is named as such
< {"level":30,"msg":"listening"}
< Traceback (most recent call last):
<   File "a.py", line 1, in <module>
< ValueError: x
$ weir -q --forbid 'level >= 50'
! that event is a crash, whose level is a word
= 1

# pairs in a plain line are not passed over among records with those fields
< status=200 path=/a
< request timed out status=503
$ weir -q --forbid 'status >= 500'
! 1 line of plain text had a record or pairs with a field that a check goes by (stdin:2)
= 1

# an error that Python or Node has printed as an object reads like one
< {"level":"info","msg":"ok"}
< {'ts': 1, 'level': 'error', 'msg': 'lost'}
< { level: 'error', msg: 'lost' }
$ weir -q --forbid 'is_level("error+")'
! reads like an error or a crash, but has no such level for a check to go by (first: stdin:2)
= 1

# a timer of HAProxy that never ended is no fast response
< Jan 15 10:00:30 lb1 haproxy[900]: 192.0.2.10:51234 [15/Jan/2024:10:00:01.120] www app/web1 0/0/1/20/21 200 198 - - ---- 1/1/0/0/0 0/0 "GET / HTTP/1.1"
< Jan 15 10:00:31 lb1 haproxy[900]: 192.0.2.10:51235 [15/Jan/2024:10:00:01.120] www app/web1 0/0/1/-1/30002 504 198 - - sH-- 1/1/0/0/0 0/0 "GET / HTTP/1.1"
$ weir -q --assert 'response_ms < 500'
! check failed: response_ms < 500 (stdin:2)
= 1

# a failed unit is an error in the journal too
< {"PRIORITY":"4","MESSAGE":"app.service: Failed with result 'signal'."}
< {"PRIORITY":"4","MESSAGE":"clock jumped"}
$ weir -k meta.level
> {"meta.level":"error"}
> {"meta.level":"warn"}

# the failures of a disk, of MySQL and of a backend read like errors
< Jan 15 10:02:00 db1 kernel: Buffer I/O error on dev sdb1, logical block 0
< 2024-01-15T10:05:00Z UTC - mysqld got signal 11 ;
< Jan 15 10:00:04 lb1 haproxy[900]: backend app has no server available!
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error or a crash, but has no such level for a check to go by (first: stdin:1)
= 1

# commas part the pairs though the first address has an equals sign
< from=<bounce+a=example.com@shop.example>, size=4312, nrcpt=1
$ weir -k size
> {"size":4312}

# a number with a signed exponent needs no point
< loss=0.3 id=1e3
< loss=9e-05 id=2e3
$ weir --agg 'm=min(loss)' --assert 'm < 0.01'
> {"m":0.00009}

# two such numbers are not ordered as text
< lr=1e-04 most=5e-05
$ weir -q --assert 'lr <= most'
! no number where one was needed
= 1

# a crash has its level behind the labels of PyTorch and Ray
< [rank0]: Traceback (most recent call last):
< (train pid=123) Traceback (most recent call last):
$ weir -l error+ -c
> 2

# a NaN after the first match on a line is not passed over
< 1/2 loss=0.5 2/2 loss=nan
$ weir -q --parse 'line=regex:loss=(?<loss>[\d.]+)' --assert 'loss < 1'
! fit --parse more than once
= 1

# a heading that ends in "Error:" tells of none
< INFO:root:start
< Test Error: 
<  Accuracy: 91.2%
$ weir -q --forbid 'is_level("error+")'

# PostgreSQL's report of a crash fails a gate on errors in jsonlog too
< {"timestamp":"2024-06-01 12:00:01.123 UTC","error_severity":"LOG","message":"checkpoint starting"}
< {"timestamp":"2024-06-01 12:00:02.123 UTC","error_severity":"LOG","message":"server process (PID 71) was terminated by signal 11: Segmentation fault"}
< {"timestamp":"2024-06-01 12:00:03.123 UTC","error_severity":"LOG","message":"reinitializing"}
$ weir -q --forbid 'is_level("error+")'
! reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# a search of the message fails the run if the error's text has the match
< {"level":30,"msg":"listening"}
< {"level":50,"err":{"message":"connect ECONNREFUSED","stack":"Error\n    at listOnTimeout"},"msg":"request errored"}
$ weir -q --forbid '/ECONNREFUSED/.test(msg)'
! 1 event had what is searched for in err.message, and not in the message (stdin:2)
= 1

# the error's text also counts against an --assert, and for meta.message
< {"level":30,"msg":"listening"}
< {"level":50,"err":{"message":"connect ECONNREFUSED","stack":"Error\n    at listOnTimeout"},"msg":"request errored"}
$ weir -q --assert '!meta.message.includes("ECONNREFUSED")'
! had what is searched for in err.message
= 1

# a gate that allows certain messages is not failed by an error's text
< {"level":30,"msg":"listening"}
< {"level":50,"err":{"message":"connect ECONNREFUSED","stack":"Error\n    at listOnTimeout"},"msg":"request errored"}
$ weir -q --forbid 'level >= 50 && !/errored/.test(msg)'

# a filter that leaves out a message is not failed by an error's text
< {"level":30,"msg":"listening"}
< {"level":50,"err":{"message":"connect ECONNREFUSED","stack":"Error\n    at listOnTimeout"},"msg":"request errored"}
$ weir -q --filter '!/ECONNREFUSED/.test(msg)' --assert 'level < 60'

# the frames of a trace are no part of an error's text
< {"msg":"retrying","stack":"Error: reset\n    at listOnTimeout (timers.js:5)"}
$ weir -q --forbid '/timeout/i.test(msg)'

# the advice on a value that is no number names a list of tries
< {"x":"502, 200"}
$ weir -q --forbid 'x > 9000'
! where x is a list of numbers, as a proxy writes for several tries; take it apart with String(x).split(/, | : /)
= 1

# the advice on a value that is no number names a comma
< {"x":"1,204"}
$ weir -q --forbid 'x > 9000'
! where x has a comma
= 1

# the advice on a value that is no number names NaN
< {"x":"NaN"}
$ weir -q --forbid 'x > 9000'
! where x is NaN or infinite
= 1

# the advice on a value that is no number names a placeholder
< {"x":"N/A"}
$ weir -q --forbid 'x > 9000'
! where x is a placeholder
= 1

# the advice on a value that is no number names a duration
< {"x":"5ms"}
$ weir -q --forbid 'x > 9000'
! where x is a duration; parse_duration(x) gives its milliseconds
= 1

# the advice on a value that is no number names a unit
< {"x":"12MB"}
$ weir -q --forbid 'x > 9000'
! where x has a unit
= 1

# an aggregate says what kind of value it skipped
< {"comma":"1,204"}
$ weir -q --agg 'total=sum(comma)' --forbid 'total > 5'
! skipped by sum(comma) (stdin:1); that value has a comma
= 1

# a search of the message fails on an event that has the text only as its error
< {"level":"info","message":"started"}
< {"level":"error","error":"dial tcp: connection refused"}
$ weir -q --forbid '/refused/.test(message)'
! had what is searched for in error
= 1

# an optional field fails the run where the logger keeps it among its own fields
< {"level":"INFO","fields":{"status":500}}
$ weir -q --forbid 'status != null && status >= 500'
! to read both, write (status ?? fields?.status)
= 1

# but not if it makes no difference
< {"level":"INFO","fields":{"status":200}}
$ weir -q --forbid 'status != null && status >= 500'

# go run's report of a signal reads like an error
< level=info msg=starting
< signal: killed
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# librdkafka's lines have a level
< level=info msg=starting
< %4|1718000000.123|FAIL|rdkafka#producer-1| [thrd:main]: Disconnected
$ weir -q --forbid 'is_level("warn+")'
! (stdin:2)
= 1

# parse_duration of a bare number is told to lack a unit
< {"t":1.5}
$ weir -q --assert 'parse_duration(t) < 100'
! t is a number with no unit
= 1

# a filter that drops a 0 fails the run if a check of another field would fail on that event
< {"processed":120,"failed":0}
< {"processed":0,"failed":120}
$ weir -q --filter processed --assert 'failed == 0'
! dropped an event whose processed is 0
= 1

# or if an aggregate would count it
< rt=0.012 status=200
< rt=0.000 status=502
$ weir -q --filter rt --agg 'bad=count(status >= 500)' --assert 'bad == 0'
! dropped an event whose rt is 0
= 1

# but not if the check holds of it
< rt=0.012 status=200
< rt=0.000 status=304
$ weir -q --filter rt --assert 'status < 500'

# nor where a 0 means that there was no trouble
< retries=0 ms=900
< retries=2 ms=100
$ weir -q --filter retries --assert 'ms < 500'

# a second trace after an empty line is not allowed along with the first
< 2025-03-04 10:00:09,123 ERROR Failed to export spans
< java.net.ConnectException: Connection refused
< 	at okhttp3.RealCall.run(RealCall.kt:517)
<
< java.lang.NullPointerException: customer
< 	at com.acme.OrderService.save(OrderService.java:51)
$ weir -q -v 'Failed to export spans' --forbid 'is_level("error+")'
! has joined the record above it
= 1

# a gate fails if the field that picks events and the number never come together
< {"reqId":"r1","req":{"url":"/a"}}
< {"reqId":"r1","responseTime":2412}
$ weir -q --filter 'req?.url == "/a"' --forbid 'responseTime > 1000'
! no event has both "req" and "responseTime"
= 1

# also within one expression of an aggregate
< {"reqId":"r1","url":"/a"}
< {"reqId":"r1","responseTime":2412}
$ weir -q --agg 'n=count(url == "/a" && responseTime > 1000)' --assert 'n == 0'
! no event has both "url" and "responseTime"
= 1

# but not if some other event has both
< level=info ms=2412
< level=error msg=oops
$ weir -q --filter 'level == "error"' --forbid 'ms > 1000'

# a request that morgan logs with no status had no response
< GET /a 200 12.3 ms - 512
< POST /pay - - ms - -
$ weir -q --forbid 'status >= 500'
! as for no response
= 1

# and is a warning, as in an access log
< POST /pay - - ms - -
< 192.0.2.1 - - [04/Mar/2025:10:00:07 +0000] "POST /pay HTTP/1.1" - - "-" "curl/8.5.0"
$ weir -k meta.format,meta.level
> {"meta.format":"morgan","meta.level":"warn"}
> {"meta.format":"combined","meta.level":"warn"}

# morgan's tiny and short formats have a status
< POST /pay 503 21 - 4.100 ms
< ::1 - GET /cart HTTP/1.1 200 - - 1.250 ms
$ weir -k status,ms,meta.level
> {"status":503,"ms":4.1,"meta.level":"error"}
> {"status":200,"ms":1.25,"meta.level":"info"}

# a Playwright run that timed out reads like an error
< Timed out waiting 600s for the test suite to run
<   1 passed (10.0m)
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# so does nodemon's report of a crash
< [nodemon] app crashed - waiting for file changes before starting...
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# a fatal event that a budget of errors leaves out fails it
< level=error
< level=fatal
$ weir -q --agg 'n=count(is_level("error"))' --forbid 'n > 1'
! passed over an event with the worse level fatal (stdin:2)
= 1

# parseFloat of a proxy's several tries fails the run
< urt="0.004, 3.101"
$ weir -q --assert 'parseFloat(urt) < 0.5'
! urt came as a list of numbers
= 1

# a share of 1 is refused as a percentile
< ms=20
$ weir --agg 'perc(0.95, ms)'
! no share of 1
= 2

# a bare count in a check on rows demands a row for each window
< ts=2024-01-15T10:00:00Z
< ts=2024-01-15T10:02:00Z
$ weir -q --span 1m --agg 'n=count()' --assert n --forbid '!n'
! check failed: n (row 2024-01-15T10:01:00Z
! check failed: forbid !n (row 2024-01-15T10:01:00Z
= 1

# a name with a hyphen is suggested for its parts
< response-time=20
$ weir -q --assert 'response-time < 500'
! did you mean e["response-time"]?
= 1

# a condition in avg is told to be counted
< ms=5
$ weir -q --agg 'a=avg(ms > 1)' --assert 'a < 0.5'
! that value is true or false
= 1

# a program's own line has its level behind syslog's opening
< Mar 12 02:00:00 web1 celery[812]: [2024-03-12 02:00:00,412: ERROR/MainProcess] Task x raised
< Mar 12 02:00:00 web1 java[813]: 2024-03-12 02:00:00,412 [main] WARN slow
< Mar 12 02:00:00 web1 puma[814]: E, [2024-03-12T02:00:00.412 #1] ERROR -- : x
< Mar 12 02:00:00 web1 cron[815]: next run 03:00
$ weir -k program,meta.level
> {"program":"celery","meta.level":"error"}
> {"program":"java","meta.level":"warn"}
> {"program":"puma","meta.level":"error"}
> {"program":"cron"}

# an error of Ruby has a level
< ActiveRecord::PendingMigrationError: Migrations are pending.
$ weir -q --forbid 'meta.level && is_level("error+")'
! check failed: forbid meta.level
= 1

# rake's abort and systemd's give-ups read like errors
< rake aborted!
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# has_secret on the message fails on a secret in PostgreSQL's statement
< 2024-03-12 02:00:00.221 UTC [2211] ERROR:  role "report" does not exist
< 2024-03-12 02:00:00.221 UTC [2211] STATEMENT:  ALTER ROLE report WITH PASSWORD 'Tr0ub4dor-x9'
$ weir -q --forbid 'has_secret(message)'
! had what is searched for in statement
= 1

# Sidekiq's lines keep their fields with tags, and in the layout of version 8
< 2024-03-12T02:00:00.101Z pid=812 tid=1k3c class=A jid=0b1d tags=nightly elapsed=300.2 INFO: done
< INFO  2024-03-12T02:00:00.101Z pid=812 tid=1k3c jid=0b1d class=Shop::A elapsed=1.5: done
< INFO  2024-03-12T02:00:00.101Z pid=812 tid=1k3c jid=0b1d class=Shop::A: start
$ weir -k class,ms,message
> {"class":"A","ms":300200,"message":"done"}
> {"class":"Shop::A","ms":1500,"message":"done"}
> {"class":"Shop::A","message":"start"}

# a check fails on a pair that stands only before a line's level
< elapsed=1 msg=done
< 2024-03-12T02:00:00.101Z job=7 elapsed=300.2 INFO: done
$ weir -q --forbid 'elapsed > 60'
! had a field that a check goes by only in the text
= 1

# a filter that drops an event for the lines joined to it fails the run
< 2025-03-04 10:00:07 INFO done
< 2025-03-04 10:00:08 INFO done
< stray output
$ weir -q --filter 'message == "done"' --agg 'n=count()' --assert 'n < 2'
! message also came as "done" with further lines (stdin:2)
= 1

# a container's lines have their levels within a CI job's log
< 2024-05-06T10:00:00.1234567Z api-1  | fail: Shop[0]
< 2024-05-06T10:00:00.1234567Z [pod/api-0/api] [10:00:01 ERR] Order 7 not saved
< 2024-05-06T10:00:00.1234567Z web-1  | 10.0.0.1 - - [06/May/2024:10:00:01 +0000] "GET /x HTTP/1.1" 502 12
$ weir -l error -c
> 3

# an error in a collector's message fails a check of levels
< {"log":"[10:00:01 ERR] not saved","kubernetes":{"pod_name":"a"}}
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# a search of the source finds a container's death
< api-1  | INFO started
< api-1 exited with code 137
$ weir -q --filter 'source.includes("api")' --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:2)
= 1

# a pod's name is another spelling of its source
< [pod/api-0/app] fail: Shop[0]
$ weir -q --filter 'source == "api"' --forbid 'is_level("error+")'
! source was never "api"
= 1

# and so is a service's name within its project
< shop-api-1  | fail: Shop[0]
$ weir -q --filter 'source == "api"' --forbid 'is_level("error+")'
! source was never "api"
= 1

# Redis's lack of memory is an error
< 1:M 06 May 2024 10:00:00.104 # Out Of Memory allocating 1048576 bytes!
$ weir -l error -c
> 1

# Compose may clear the line before it tells of a death
<\ \r\e[Kapi-1 exited with code 137
$ weir -k source,meta.level
> {"source":"api-1","meta.level":"error"}

# a ?. on the object is no test for a null status
< {"res":{"statusCode":200}}
< {"res":{"statusCode":null}}
$ weir -q --forbid 'res?.statusCode >= 500'
! had null in res.statusCode
= 1

# a search of the message fails on the code of a Node error
< {"level":50,"msg":"db failed","err":{"code":"ECONNREFUSED"}}
$ weir -q --forbid '/ECONNREFUSED/.test(msg)'
! had what is searched for in err.code
= 1

# and on a template that its values would make match
< {"@t":"2025-03-04T10:00:00Z","@mt":"responded {StatusCode} in {Elapsed:0.0} ms","StatusCode":500}
$ weir -q --forbid '/responded 5\d\d/.test(meta.message)'
! in the fields that fill its template
= 1

# a path that also came with a last slash is pointed out, if that request is sound
< {"url":"/pay","ms":5}
< {"url":"/pay/","ms":420}
$ weir -q --filter 'url == "/pay"' --assert 'ms < 1000'
! url also came as "/pay/" (stdin:2)

# a NaN in an object fails a limit too
< {"t":{"r":NaN}}
$ weir -q --forbid 't.r > 0.05'
! t.r came as NaN
= 1

# None in a text log's pairs stands for null
< 2024-03-05 02:00:00 INFO Loaded rows=None
$ weir -q --parse message --assert 'rows != null'
! rows is the text None
= 1

# dbt's JSON has a level, a time and a message
< {"data":{},"info":{"level":"error","msg":"1 of 1 FAIL","ts":"2024-03-05T02:00:12Z"}}
$ weir -k meta.ts,meta.level,meta.message
> {"meta.ts":"2024-03-05T02:00:12Z","meta.level":"error","meta.message":"1 of 1 FAIL"}

# an error that Airflow relays as a warning is not passed over
< [2024-03-05T02:00:12.120+0000] {logging_mixin.py:188} WARNING - 2024-03-05 02:00:12.001 | ERROR    | etl:run:4 - bad rows
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# a record behind a progress bar that starts with a carriage return keeps its level
< 24/03/05 02:00:00 INFO A: x
<\ \r[Stage 3:==>   (2 + 4) / 8]\r24/03/05 02:00:20 WARN TaskSetManager: Lost task 2.0
$ weir -q --forbid 'is_level("warn+")'
! (stdin:2)
= 1

# a joined trace is placed by the file's lines, whatever carriage returns stand around it
<\ 2025-03-04 10:00:09 INFO go 1%\r50%\r100%
<\ java.lang.IllegalStateException: x\rdone\rdone
<\ \tat a.B.c(B.java:1)
$ weir -q --forbid 'is_level("error+")'
! a trace or an error (stdin:2) has joined
= 1

# a request that a message quotes has a status to judge
< 192.0.2.7 - - [04/Mar/2025:10:00:05 +0000] "GET / HTTP/1.1" 200 512
< [2025-03-04 10:00:41 +0000] [8] [INFO] 192.0.2.6:41822 - "POST /pay HTTP/1.1" 500
< {"level":"INFO","message":"192.0.2.6:41822 - \"POST /pay HTTP/1.1\" 500"}
< ERROR 2025-03-04 10:00:41,120 django.server "GET /ok HTTP/1.1" 200 145
$ weir -q --forbid 'status >= 500'
! 2 lines had a field that a check goes by only in the text of its message (first: stdin:2)
= 1

# --parse reads it
< [2025-03-04 10:00:41 +0000] [8] [INFO] 192.0.2.6:41822 - "POST /pay HTTP/1.1" 500
< ERROR 2025-03-04 10:00:41,120 django.server "GET /ok HTTP/1.1" 200 145
$ weir --parse message -k path,status
> {"path":"/pay","status":500}
> {"path":"/ok","status":200}

# Uvicorn's line under Gunicorn or Python's own logger, and Gunicorn's on a socket file
< 192.0.2.6:41822 - "POST /a HTTP/1.1" 500
< INFO:uvicorn.access:192.0.2.6:41822 - "POST /b HTTP/1.1" 502
<  - - [04/Mar/2025:10:00:06 +0000] "POST /c HTTP/1.0" 503 145 "-" "curl/8.5.0"
$ weir -l error -k path,status
> {"path":"/a","status":500}
> {"path":"/b","status":502}
> {"path":"/c","status":503}

# what nginx and Django print before they have a log
< nginx: [emerg] host not found in upstream "web:8000"
< shop.Order: (models.W042) Auto-created primary key used
< Service Unavailable: /health
< Invalid HTTP_HOST header: 'web:8000'.
$ weir -k meta.level
> {"meta.level":"error"}
> {"meta.level":"warn"}
> {"meta.level":"error"}
> {"meta.level":"error"}

# Gunicorn 20 calls a killed worker a warning
< [2025-03-04 10:01:01 +0000] [1] [WARNING] Worker with pid 7 was terminated due to signal 15
< [2025-03-04 10:01:01 +0000] [1] [WARNING] Worker with pid 8 was terminated due to signal 9
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# a task's exception that nothing retrieved is no part of the warning above it
< WARNING:  Invalid HTTP request received.
< Task exception was never retrieved
< Traceback (most recent call last):
<   File "/app/main.py", line 42, in notify
< KeyError: 1
$ weir -q --forbid 'is_level("error+")'
! has joined the record above it
= 1

# levels behind the labels of stern, Turborepo and aws logs tail
< api-7d9f8b6c5-x2xkq app panic: boom
< api:start: fail: Shop.Api[0]
< 2024-03-12T02:00:01.123000+00:00 ecs/app/0a1b2c fail: Shop.Api[0]
$ weir -l error+ -c
> 3

# a fatal event that a longer test would have caught as an error
< {"level":"error","msg":"cache miss"}
< {"level":"fatal","msg":"db down"}
$ weir -q --forbid 'is_level("error") && msg.includes("db")'
! the test for the level error passed over an event with the worse level fatal (stdin:2)
= 1

# but not one that it would have passed anyway
< {"level":"fatal","service":"web"}
$ weir -q --forbid 'is_level("error") && service == "api"'

# a search of the message fails on what a cause, a dotted error or Logback's arguments hold
< {"level":"WARN","message":"Order failed","throwable":{"message":"boom","cause":{"message":"Read timed out"}}}
< {"level":"WARN","message":"call failed","grpc.error":"timed out"}
< {"level":"INFO","message":"Payment {} out","arguments":["timed"]}
$ weir -q --forbid '/timed out/.test(message)'
! 3 events had what is searched for in throwable.cause.message
= 1

# zap's short names for development
< {"level":"info","msg":"ok"}
< {"L":"ERROR","T":"2025-03-04T02:00:00.000Z","C":"a.go:1","M":"db down"}
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:2)
= 1

# a request that timed out has no time for a percentile
< {"status":200,"upstream_ms":39}
< {"status":504}
$ weir -q --agg 'p=p99(upstream_ms)' --assert 'p < 500'
! 1 request timed out and had no upstream_ms to judge (stdin:2)
= 1

# unless the command judges the status itself
< {"status":200,"upstream_ms":39}
< {"status":504}
$ weir -q --agg 'p=p99(upstream_ms), lost=count(status == 504)' --assert 'p < 500 && lost < 2'

# an expectation is not met by the opposite of its word
< {"msg":"status is Unhealthy"}
< db is not yet healthy
$ weir -q --expect '/healthy/i.test(meta.message)' --expect 'meta.line.includes("healthy")'
! its text came only where it means something else, as in "not ready" or "10 failed" (stdin:1)
= 1

# it is met by the word beside its opposite, and by a negation that it asks for
< {"msg":"was disconnected, now connected; not found"}
$ weir -q --expect 'msg.includes("connected")' --expect 'msg.includes("not found")' --expect '/disconnected/.test(msg)'

# a search of Serilog's template fails on an inner exception
< {"@t":"2025-03-04T02:00:00Z","@mt":"Retry","@x":"System.Exception: a\n ---> System.TimeoutException: b"}
$ weir -q --forbid '/TimeoutException/.test(e["@mt"])'
! 1 event had what is searched for in @x
= 1

# Serilog's names for a request's status and time, but not for a job's
< {"res":{"statusCode":200},"responseTime":20}
< {"Elapsed":9000}
< {"StatusCode":503,"Elapsed":20}
< {"StatusCode":200,"Elapsed":5000.1}
$ weir -q --forbid 'res?.statusCode >= 500' --forbid 'responseTime > 500'
! 2 events had a field under another name than the one that is read (first: stdin:3)
= 1

# the requests in the text of Serilog and ASP.NET Core
< [09:00:01 ERR] HTTP GET /pay responded 503 in 4.2000 ms
< [09:00:02 INF] Request finished HTTP/1.1 POST http://shop/pay - 500 0 null 4.2ms
$ weir --parse message -k method,status
> {"method":"GET","status":503}
> {"method":"POST","status":500}

# the failures of dotnet test are errors
< Failed!  - Failed:     1, Passed:    11, Skipped:     0, Total:    12, Duration: 2 s - Api.dll (net8.0)
<   Failed Api.CheckoutTests.Pays [231 ms]
< [xUnit.net 00:00:01.23]     Api.CheckoutTests.Pays [FAIL]
< Test summary: total: 12, failed: 1, succeeded: 11, skipped: 0, duration: 2.1s
< Test summary: total: 12, failed: 0, succeeded: 12, skipped: 0, duration: 2.1s
< Test run summary: Failed! - bin/Api.dll (net8.0|x64)
< The active test run was aborted. Reason: Test host process crashed
$ weir --multiline off -l error -c
> 6
! 1 event had no level

# a version that looks like a number is compared and searched as it was written
< app=a version=1.10
< app=b version=1.1
< app=c version=1.2
$ weir --var want=1.10 -e 'e = {app, a: version == want, b: "1.20" != version, c: /^1\.10/.test(version), d: String(version), n: version == 1.1}'
> {"app":"a","a":true,"b":true,"c":true,"d":"1.10","n":true}
> {"app":"b","a":false,"b":true,"c":false,"d":"1.1","n":true}
> {"app":"c","a":false,"b":true,"c":false,"d":"1.2","n":false}

# a number of JSON, and a computed one, still go by value
< {"ratio":2}
$ weir -q --var want=2.0 --assert 'ratio == want' --agg 'm=avg(ratio)' --assert 'm == want'

# what Go programs print as they give up, and a panic that slog passes on as info
< level=INFO msg=up
< 2025/03/04 10:00:03 open config.yaml: no such file or directory
< 2025/03/04 10:00:03 context deadline exceeded
< 2025/03/04 10:00:03 Dirty database version 42. Fix and force version.
< level=INFO msg="http: panic serving 192.0.2.7:51234: boom"
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (first: stdin:2)
= 1

# a panic among records alone
< {"level":"INFO","msg":"up"}
< {"level":"INFO","msg":"http: panic serving 192.0.2.7:51234: boom"}
$ weir -q -l error+ --forbid true
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# a test of err fails on what error holds
< {"err":"done"}
< {"error":"deadline exceeded"}
$ weir -q --forbid 'err && /deadline/.test(err)'
! to read both, write (err ?? error)
= 1

# a second match counts with a short word, and with one that also stands earlier
< {"msg":"lag=3 lag=48211"}
< {"msg":"lag of orders: lag=3, lag=48211"}
< {"msg":"lag=3 lag=3"}
$ weir -q --parse 'msg=regex:lag=(?<n>\d+)' --forbid 'n > 1000'
! 2 lines fit --parse more than once
= 1

# a crash has no field to say whose it is
< {"level":"info","track":"canary","msg":"ready"}
< panic: runtime error: index out of range
$ weir -q --filter 'track == "canary"' --forbid 'is_level("error+")'
! a crash or an error in plain text (stdin:2) has no track
= 1

# nor within the check itself
< {"level":"info","service":"api"}
< panic: runtime error: index out of range
$ weir -q --assert '!(service == "api" && is_level("error+"))'
! a crash or an error in plain text (stdin:2) has no service
= 1

# a crash that is expected is dropped with -v
< {"level":"info","track":"canary","msg":"ready"}
< panic: test
$ weir -q --filter 'track == "canary"' -v 'panic: test' --forbid 'is_level("error+")'

# a request with a query fails the run if it would have failed the check behind the filter
< {"path":"/pay","status":201}
< {"path":"/pay?a=1","status":201}
< {"path":"/pay?capture=true","status":502}
$ weir -q --filter 'path == "/pay"' --forbid 'status >= 500'
! 1 request that could fail a check had more in path than the test allows for, such as a query or a last slash (stdin:3); compare path.split(/\/?[?;]|\/$/)[0]
= 1

# or the check itself, or if it is an error that an aggregate misses
< {"path":"/pay","status":201,"level":"info"}
< {"path":"/pay/","status":502,"level":"error"}
$ weir -q --forbid 'path == "/pay" && status >= 500' --filter 'path == "/pay"' --agg 'n=count(status >= 500)' --assert 'n == 0'
! 2 requests that could fail a check
= 1

# the advice takes all of them in
< {"path":"/pay?a=1"}
< {"path":"/pay/"}
< {"path":"/pay/?a=1"}
< {"path":"/pay;jsessionid=A1"}
< {"path":"/pay/1"}
$ weir --filter 'path.split(/\/?[?;]|\/$/)[0] == "/pay"' -c
> 4

# a test of how the message starts fails on what follows the logger's name
< 2025-03-04T10:00:11.000Z  WARN 4121 --- [main] c.a.Pay       : Payment failed
< 2025-03-04 10:00:12,000 WARN [pool-1] c.a.Pay - Payment failed
< 2025-03-04 10:00:13,000 WARN c.a.Pay - No Payment failed
$ weir -q --forbid 'message.startsWith("Payment failed")'
! 2 events had the tested text within the message, behind an opening such as a logger's name
= 1

# a regex that takes only a later part of a time
< INFO executed in 7m12s40ms
$ weir -q --parse 'message=regex:(?<ms>\d+)ms' --assert 'ms < 5000'
! 1 record would fit --parse but for another unit
= 1

# one that takes all its parts, or the first, is sound
< INFO executed in 7m12s
$ weir -q --parse 'message=regex:(?<m>\d+)m(?<s>\d+)s' --assert 'm * 60 + s == 432' --parse 'message=regex:in (?<whole>\d+)m' --assert 'whole == 7'

# parseInt reads only the first part of a time
< t=1h2m3s
$ weir -q --assert 'parseInt(t) < 60'
! t came in more than one unit
= 1

# Java's spelling of a duration
< INFO took PT12.04S
< INFO took PT7M12.04S
$ weir --parse 'message=regex:took (?<t>\S+)' -e 'e = {ms: parse_duration(t)}'
> {"ms":12040}
> {"ms":432040}

# and a regex for its seconds alone
< INFO took PT12.04S
< INFO took PT7M12.04S
$ weir -q --parse 'message=regex:took PT(?<s>[\d.]+)S' --forbid 's > 60'
! 1 record would fit --parse but for another unit (stdin:2)
= 1

# has_secret looks for other kinds on request
< {"msg":"paid with 4111111111111111"}
$ weir -e 'e = {a: has_secret(e), b: has_secret(e, "secret, card"), c: has_secret(msg, "email")}'
> {"a":false,"b":true,"c":false}

# and for no kind that it does not know
< {"msg":"x"}
$ weir -q --show-values --forbid 'has_secret(e, "phone")'
! has_secret() takes the kinds email, ip, card and secret
= 1

# nor is an expectation met within another word or count, or by what is still awaited
< address already in use
< waiting for db to be ready
< failed to become ready
< 3 passed, 10 failed
$ weir -q --expect '/ready/.test(line)' --expect 'line.includes("0 failed")'
! /ready/.test(line) was expected, but true for none of 4 events; its text came only where
! line.includes("0 failed") was expected, but true for none of 4 events; its text came only where
= 1

# a least count within a result, or in a filter before a check, fills the empty windows
< time=2025-03-10T10:00:00Z a=1
< time=2025-03-10T10:03:00Z a=1
$ weir -q --span 1m --agg 'ok=count() > 0' --assert ok
! check failed: ok (row 2025-03-10T10:01:00Z/1m
= 1

# so does the filter
< time=2025-03-10T10:00:00Z a=1
< time=2025-03-10T10:03:00Z a=1
$ weir -q --span 1m --agg 'n=count()' --filter 'n == 0' --forbid true
! (row 2025-03-10T10:01:00Z/1m n=0)
= 1

# the false of a test before a field is no value of it
< msg=done job=1
< msg=started job=2
$ weir --agg 'a=distinct(msg == "done" && job), b=avg(msg == "done" && job), c=distinct(job > 0 && job > 1)'
> {"a":1,"b":1,"c":2}

# has_secret on a field alone does not see its name
< password=hunter2 msg=login
$ weir -q --forbid 'has_secret(password)'
! password never matched a secret, but its name shows it to hold one (stdin:1)
= 1

# a test that there is no password fails on one that stands deeper, unless it is masked
< {"req":{"body":{"token":"[REDACTED]"}}}
< {"req":{"body":{"password":"hunter2"}}}
$ weir -q --assert '!password'
! (stdin:2); to read both, write has_secret(e), which looks at any depth
= 1

# a masked one passes
< {"req":{"body":{"token":"[REDACTED]"}}}
$ weir -q --assert '!token'

# a blank is another spelling of an underscore
< {"msg":"job failed"}
$ weir -q --forbid 'msg == "job_failed"'
! msg was never "job_failed"
= 1

# a check for warnings alone fails on an error
< {"level":50,"msg":"boom"}
$ weir -q --forbid 'is_level("warn")'
! the test for the level warn passed over an event with the worse level error (stdin:1)
= 1

# unless the command has dropped the errors
< {"level":50,"msg":"boom"}
< {"level":30,"msg":"ok"}
$ weir -q -L error+ --forbid 'is_level("warn")'

# a check on rows that names count is told to add it
< {"ms":5}
$ weir --agg 'slow=count(ms > 1000)' --assert 'slow / count < 0.01'
! add count() to --agg
= 2

# Monolog's context is found before a blank, an empty list or a second object, and so is Rails' status
< {"status":200}
< [2025-03-04 10:00:00] testing.INFO: replied {"status":502} 
< [2025-03-04 10:00:00] testing.INFO: replied {"status":502} []
< [2025-03-04 10:00:00] testing.INFO: replied {"status":502} {"uid":"a1"}
< I, [2025-03-04T10:00:40.042000 #41]  INFO -- : Completed 500 Internal Server Error in 42ms
$ weir -q --forbid 'status >= 500'
! 4 lines had a field that a check goes by only in the text of its message (first: stdin:2); read it with --parse message,
= 1

# --parse reads them all
< [2025-03-04 10:00:00] testing.INFO: replied {"status":502} []
< [2025-03-04 10:00:00] testing.INFO: replied {"status":503} {"uid":"a1"}
< I, [2025-03-04T10:00:40.042000 #41]  INFO -- : Completed 500 Internal Server Error in 42ms
$ weir --parse message -k status,uid,ms
> {"status":502}
> {"status":503,"uid":"a1"}
> {"status":500,"ms":42}

# a failed job of Laravel reads like an error
< [2025-03-04 10:00:00] testing.INFO: Order placed
< [2025-03-04 10:00:02][12] Failed:     App\Jobs\ChargeOrder
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# so does one in the newer form
<   2025-03-04 10:00:02 App\Jobs\ChargeOrder ... 812.40ms FAIL
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# a query hides a path's end from a search
< {"path":"/a.css?v=3","status":200}
< {"path":"/checkout.js?v=3","status":404}
$ weir -q --forbid 'status == 404 && /\.(js|css)$/.test(path)'
! 1 request that could fail a check had more in path than the test allows for, such as a query or a last slash (stdin:2)
= 1

# a time with a blank in it is cut too
< INFO ChargeOrder 1m 2s DONE
$ weir -q --parse 'message=regex:(?<took>\S+) DONE' --forbid 'parse_duration(took) > 30000'
! 1 record would fit --parse but for another unit
= 1

# nginx's seconds are another name for a request's ms
< status=200 ms=20
< status=200 request_time=0.204
< status=200 request_time=3.204
$ weir -q --forbid 'ms > 500'
! 1 event had a field under another name than the one that is read (stdin:3); to read both, write (ms ?? request_time * 1000)
= 1

# events with no status make a share of errors smaller
< {"status":500}
< {"status":200}
< {"event":"batch"}
$ weir -q --agg 'n=count(), bad=count(status >= 500)' --assert 'bad / n < 0.5'
! 1 of 3 events have no status, and so make the share smaller; divide by count(status)
= 1

# also within a formula
< {"status":500}
< {"event":"batch"}
$ weir -q --agg 'r=100 * count(status >= 500) / count()' --assert 'r < 60'
! 1 of 2 events have no status
= 1

# a few such events do not, nor any where the divisor says what it counts
< {"status":500,"ms":1}
< {"status":200}
< {"status":200}
< {"event":"start"}
$ weir -q --agg 'a=count(status >= 500) / count(), b=count(ms > 5) / count(ms), c=count(ms > 5) / count(true)' --assert 'a < 0.5 && b + c == 0'

# two amounts that are both empty have not been compared
< table,rows_read,rows_written,a,b
< customers,1200,1200,,
< orders,,,,
< items,N/A,N/A,,
$ weir -f csv -q --assert 'rows_written >= rows_read' --forbid 'rows_read != rows_written' --assert 'a == b'
! check failed: rows_written >= rows_read (stdin:3): neither rows_written nor rows_read has a value
! check failed: forbid rows_read != rows_written (stdin:4): neither
= 1

# httpx's line has a status
< INFO HTTP Request: POST http://api:8000/v1 "HTTP/1.1 503 Service Unavailable"
$ weir --parse message -k method,status
> {"method":"POST","status":503}

# one more word, blank or remark keeps a line from fitting --parse
< INFO 1200 rows loaded, 0 rejected
< INFO 120 rows loaded, 830 rows rejected
< INFO 120 rows loaded,  830 rejected
< INFO 120 rows loaded (5 updated), 830 rejected
< INFO 120 rows loaded from the cache
$ weir -q --parse 'message=regex:(?<loaded>\d+) rows loaded, (?<rejected>\d+) rejected' --forbid 'rejected > 0'
! 3 records did not fit --parse only because of one more word, blank or remark in brackets
= 1

# a request may tell of its timeout in words
< {"status":202,"duration_ms":40}
< {"status":503,"event":"shed"}
< {"status":503,"event":"request timed out"}
$ weir -q --agg 'p=p95(duration_ms)' --assert 'p < 500'
! 1 request timed out and had no duration_ms to judge (stdin:3)
= 1

# an end with errors is not the end that is expected
< INFO Import completed with 3 failed tables
< INFO Import completed unsuccessfully
$ weir -q --expect 'message.includes("Import completed")'
! its text came only where it means something else
= 1

# but one with none is
< INFO Import completed with 0 errors
$ weir -q --expect 'message.includes("Import completed")'

# a state with a remark after it
< {"status":"failed (timeout)"}
$ weir -q --forbid 'status == "failed"'
! status was never "failed", but came with more text after it
= 1

# a request's path and status may both have other names
< path=/v1/orders status=200
< {"req":{"url":"/v1/users"},"res":{"statusCode":500}}
< {"req":{"url":"/v1/orders"},"res":{"statusCode":500}}
$ weir -q --forbid 'path == "/v1/orders" && status >= 500'
! 1 event had a field under another name than the one that is read (stdin:3)
= 1

# a search of an error's message fails on its code
< {"err":{"message":"","code":"ECONNREFUSED"},"msg":"db query failed"}
$ weir -q --forbid 'err?.message?.includes("ECONNREFUSED")'
! 1 event had what is searched for in err.code
= 1

# a test of pino's numbers fails on a warning in plain text
< {"level":30,"msg":"up"}
< (node:18) MaxListenersExceededWarning: Possible leak
$ weir -q --forbid 'level >= 40'
! (stdin:2); to read both, write is_level("warn+") for 40 or is_level("error+") for 50
= 1

# but not one for errors alone
< {"level":30,"msg":"up"}
< (node:18) MaxListenersExceededWarning: Possible leak
$ weir -q --forbid 'level >= 50'

# a client that gave up after a long wait has timed out
< status=200 rt=0.02 urt=0.02
< status=499 rt=0.3
< status=499 rt=30.001
$ weir -q --agg 'p=p99(urt)' --assert 'p < 1'
! 1 request timed out and had no urt to judge (stdin:3)
= 1

# what has stopped is not what is expected
< server stopped listening
< no longer listening
$ weir -q --expect '/listening/.test(line)'
! its text came only where it means something else
= 1

# Go's <nil> is no error, unless it is in quotes
< level=info err=<nil> n=1
< level=info err="<nil>" n=2
$ weir --filter err -F logfmt
> level=info err="<nil>" n=2

# a slow request with a query is missed by an aggregate
< {"url":"/pay","ms":200}
< {"url":"/pay?step=1","ms":300}
< {"url":"/pay?step=2","ms":4200}
$ weir -q --filter 'url == "/pay"' --agg 'p=p95(ms)' --assert 'p < 800'
! 1 request that could fail a check had more in url than the test allows for, such as a query or a last slash (stdin:3)
= 1

# an expectation that is met says nothing of a query
< path=/cart
< path=/cart?id=3
$ weir -q --expect 'path == "/cart"'

# aggregates that read two styles of a name mean two things
< {"orderId":1}
< order_id=1 msg=sent
$ weir -q --agg 'orders=distinct(orderId), mails=distinct(order_id)' --assert 'mails == orders'

# a version is no decimal
$ weir --assert 'version >= "2.10"'
! versions do not compare as numbers
= 2

# nor may it lose its last zero
$ weir --expect 'version == 2.10'
! as a number this loses its last 0; write it in quotes
= 2

# a connection that is refused is not the one that is expected
< smtp connection refused
< smtp connect failed
$ weir -q --expect '/smtp connect/.test(line)'
! its text came only where it means something else
= 1

# the brackets around a list of pairs are no part of them
< {"message":"Health{db=UP, redis=DOWN}"}
< {"message":"Pool stats (idle=8, waiting=0)"}
< {"message":"Result[ok=8, failed=2] in f(x)"}
< {"message":"a=1 b=\"c (d=2)\""}
$ weir --parse message -K message
> {"db":"UP","redis":"DOWN"}
> {"idle":8,"waiting":0}
> {"ok":8,"failed":2}
> {"a":1,"b":"c (d=2)"}

# slog's key for a value with none ends a message
< level=INFO msg=flush !BADKEY="broken pipe"
$ weir
> {"level":"INFO","msg":"flush","!BADKEY":"broken pipe"}

# a search of the message fails on an exception's class
< {"message":"Save failed","throwable":{"className":"java.sql.SQLTransientConnectionException"}}
$ weir -q --forbid '/SQLTransient/.test(message)'
! had what is searched for in throwable.className
= 1

# a timed-out request is missed through parse_duration too
< path=/a duration=12ms
< path=/a status=504
$ weir -q --forbid 'parse_duration(duration) > 500'
! 1 request timed out and had no duration to judge
= 1

# a ratio of successes misses a refused request with a query
< path=/checkout status=200
< path=/checkout?c=X status=422
$ weir -q --filter 'path == "/checkout"' --agg 'ok=count(status == 200), n=count()' --assert 'ok / n >= 0.99'
! 1 request that could fail a check
= 1

# a quoted request's status counts under any usual name
< {"status_code":200}
< {"message":"192.0.2.7:51234 - \"POST /a HTTP/1.1\" 500"}
$ weir -q --forbid 'status_code >= 500'
! 1 line had a field that a check goes by only in the text of its message (stdin:2)
= 1

# a lone pair with a number is read amid other words
< INFO done failed=7 (will retry)
< INFO sync duration=95s, after 2 retries
< INFO set mode=fast to be sure
$ weir --parse message -K level,message
> {"failed":7}
> {"duration":"95s"}
> {}

# the error with which a Rust program ends is no part of the warning above it
< [2025-03-04T10:00:01Z WARN  sync] slow disk
< Error: failed to commit index
< 
< Caused by:
<     No space left on device (os error 28)
$ weir -q --forbid 'is_level("error+")'
! has joined the record above it
= 1

# an expectation is not met by "no" before its words
< {"level":"WARN","msg":"no migrations applied"}
$ weir -q --expect '/migrations applied/.test(msg)'
! only where it means something else
= 1

# nor is a -g before an expectation
< msg="db not ready"
$ weir -q -g ready --expect true
! a search must find some event, but its text came only where it means something else
= 1

# nor is a filter before a least count
< msg="db not ready"
$ weir -q --filter '/ready/.test(msg)' --agg 'n=count()' --assert 'n > 0'
! a search must find some event, but its text came only where it means something else
= 1

# nor is a count of matches
< msg="db not ready"
$ weir -q --agg 'n=count(/ready/.test(msg))' --assert 'n >= 1'
! a search must find some event, but its text came only where it means something else
= 1

# a later match that is meant makes up for a negated one
< msg="db not ready"
< msg="db ready"
$ weir -q -g ready --expect true

# a budget may count negated matches
< msg="db not ready"
$ weir -q -g ready --agg 'n=count()' --assert 'n < 5'

# a comparison of the whole message misses one that has attributes after it
< 2025/03/11 02:00:02 INFO request status=500
$ weir -q --parse message --filter 'message == "request"' --assert 'status < 500'
! before a list of attributes
= 1

# so does a search of its end
< 2025/03/11 02:00:02 WARN reservation failed {"sku": "A-1"}
$ weir -q --forbid 'message.endsWith("failed")'
! before a list of attributes
= 1

# a test of the message's start misses one behind zap's caller
< 2025-03-11T02:00:02.074Z	WARN	inv/s.go:88	reservation failed	{"sku": "A-1"}
$ weir -q --forbid 'message.startsWith("reservation failed")'
! behind an opening such as a logger's name
= 1

# a comparison of msg misses a message under another name
< {"level":"INFO","msg":"listening"}
< 2025-03-11 02:00:01.037 UTC [71] ERROR:  deadlock detected
$ weir -q --forbid 'msg == "deadlock detected"'
! in a message that is not called msg (stdin:2); test meta.message
= 1

# another message under another name is no matter
< {"level":"INFO","msg":"listening"}
< 2025-03-11 02:00:01.037 UTC [71] LOG:  checkpoint starting
$ weir -q --forbid 'msg == "deadlock detected"'

# slog's levels in between are read in its text format
< 2025/03/11 02:00:03 WARN+2 pool low
$ weir -l warn -k level,message
> {"level":"WARN+2","message":"pool low"}

# has_secret fails on the earlier value of a repeated name
< {"msg":"c","token":"9f8b7c6d5e4f3a2b1c0d","token":"[REDACTED]"}
$ weir -q --forbid 'has_secret(e)'
! the earlier value is a secret
= 1

# a statement that PostgreSQL cancelled for its time has not met a limit
< 2025-03-11 02:00:01.037 UTC [71] LOG:  duration: 1.1 ms  statement: select 1
< 2025-03-11 02:00:01.037 UTC [71] ERROR:  canceling statement due to statement timeout
$ weir -q --forbid 'ms > 1000'
! 1 statement timed out and had no ms to judge (stdin:2)
= 1

# an access line may have a quote in its request that is not escaped
< 192.0.2.4 - - [02/Jan/2027:10:00:00 +0000] "GET /a?q="x y" HTTP/1.1" 500 5 "-" "curl"
$ weir -k path,status,user_agent
> {"path":"/a?q=\"x y\"","status":500,"user_agent":"curl"}

# a repeated message that is not counted is no matter
< Jan  2 10:00:05 h cron[1]: message repeated 9 times: [ tick]
$ weir -q --agg 'n=count(/Failed password/.test(message))' --forbid 'n >= 5'

# a share of a flag that is 0 or 1 is not its count
< ok=1
< ok=0
$ weir -q --agg 'share=count(ok) / count()' --assert 'share >= 0.9'
! count(ok) counts a 0 too (stdin:2); write count(ok == 1)
= 1

# the share of events that have a field may count a 0
< retries=0
< retries=4
$ weir -q --agg 'share=count(retries) / count()' --assert 'share >= 0.9'

# a result that is named e is not the e of a check
< status=500
$ weir -q --agg 'e=count(status >= 500), n=count()' --assert 'e / n < 0.9'
! e is the whole row; give the result e another name
= 2

# an error that Celery relays as a warning fails a check for errors
< [2025-03-04 10:00:13,120: WARNING/ForkPoolWorker-2] {"event": "delivery_failed", "level": "error"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# also in a logger's text format
< [2025-03-04 10:00:13,120: WARNING/ForkPoolWorker-2] 2025-03-04 10:00:13 [error    ] delivery_failed
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# a relayed record that is no error passes
< [2025-03-04 10:00:13,120: WARNING/ForkPoolWorker-2] {"event": "sent", "level": "info", "error": null}
$ weir -q --forbid 'is_level("error+")'

# HAProxy's status of -1 is no success
< 10.0.3.7:41000 [04/Mar/2025:10:00:00.120] fe be/api1 0/0/1/-1/30001 -1 312 - - SD-- 1/1/1/1/0 0/0 "POST /send HTTP/1.1"
$ weir -q --assert 'status < 400'
! had -1 in status, as for no response
= 1

# the filter that the message advises leaves it out
< 10.0.3.7:41000 [04/Mar/2025:10:00:00.120] fe be/api1 0/0/1/-1/30001 -1 312 - - CD-- 1/1/1/1/0 0/0 "POST /send HTTP/1.1"
$ weir -q --filter 'status != -1' --assert 'status < 400'

# a filter that only asks for a status has not judged a timeout
< 10.0.3.7:41000 [04/Mar/2025:10:00:00.120] fe be/api1 0/0/1/42/43 202 312 - - ---- 1/1/1/1/0 0/0 "POST /send HTTP/1.1"
< 10.0.3.7:41000 [04/Mar/2025:10:00:00.120] fe be/api1 0/0/-1/-1/20004 503 312 - - sC-- 1/1/1/1/0 0/0 "POST /send HTTP/1.1"
$ weir -q --filter status --agg 'worst=max(connect_ms)' --assert 'worst < 100'
! 1 request timed out and had no connect_ms to judge (stdin:2)
= 1

# structlog's exception in brackets is a level
< 2025-03-04 10:00:01 [exception] delivery_failed
$ weir -l error -k message
> {"message":"delivery_failed"}

# --parse reads a dictionary of Python's at the end of a message
< 2025-03-04 10:00:13 INFO it's done: {'failed': 9, 'ok': False, 'by': "o'b", 'why': 'say "None"\x21 it\'s', 'ids': (1,), 'x': None}
$ weir --parse message -K message,timestamp,level
> {"failed":9,"ok":false,"by":"o'b","why":"say \"None\"! it's","ids":[1],"x":null}

# a check that does not parse it is told so
< 2025-03-04 10:00:13 INFO done: {'sent': 41, 'failed': 9}
$ weir -q --forbid 'failed != null && failed > 0'
! read it with --parse message
= 1

# --parse reads the fields that pino-pretty prints below a message
< [10:00:07.120] INFO (1): request completed
<     res: {
<       "statusCode": 500
<     }
<     responseTime: 1400
$ weir --parse message -k res,responseTime
> {"res":{"statusCode":500},"responseTime":1400}

# a check that does not parse them is told so
< [10:00:07.120] INFO (1): request completed
<     responseTime: 1400
$ weir -q --forbid 'responseTime != null && responseTime > 500'
! read it with --parse message
= 1

# a filter for what has completed does not hide what has errored
< {"level":30,"res":{"statusCode":200},"msg":"request completed"}
< {"level":30,"res":{"statusCode":500},"msg":"request errored"}
$ weir -q --filter 'msg == "request completed"' --assert 'res.statusCode < 500'
! the filter dropped 1 event that could fail a check, since msg tells of a failure there (stdin:2)
= 1

# a failure that would meet the check may be dropped
< {"level":"info","ms":5,"msg":"job done"}
< {"level":"info","ms":7,"msg":"job failed"}
$ weir -q --filter 'msg == "job done"' --assert 'ms < 500'

# a request that a middleware logs in a message has a status
< {"level":"http","message":"GET /a 500 12.345 ms - 21"}
$ weir -q --forbid 'status != null && status >= 500'
! read it with --parse message
= 1

# a test for "failed" that never matches fails on another word for a bad end
< {"status":"passed"}
< {"status":"timedOut"}
$ weir -q --forbid 'status == "failed"'
! status was never "failed", but had another word for a bad end (stdin:2)
= 1

# the advice for a field within the log's own meta can be pasted
< {"level":"info","meta":{"res":{"statusCode":500}}}
$ weir -q --forbid 'res?.statusCode >= 500'
! write (res?.statusCode ?? e.meta?.res?.statusCode)
= 1

# --parse misses a message whose first word was read as its level
< 2025-03-04 10:00:09.12 Logon       Error: 18456, Severity: 14, State: 38.
< 2025-03-04 10:00:50.12 spid57      Error: 9002, Severity: 17, State: 2.
$ weir -q --parse 'message=regex:Error: (?<error>\d+), Severity: (?<sev>\d+)' --forbid 'sev >= 17'
! which was read as its level (stdin:2); parse line in place of message
= 1

# so does a search
< 2025-03-04 10:00:50 ERROR disk full
$ weir -q --forbid '/ERROR/.test(message)'
! which was read as the level (stdin:1); search meta.line
= 1

# a regex that leaves out a number's unit fails if two came
< p(95)=2.31s
< p(95)=212.4ms
$ weir -q --parse 'line=regex:p\(95\)=(?<p95>[\d.]+)' --assert 'p95 < 500'
! which came as s (stdin:1) and as ms (stdin:2)
= 1

# one unit throughout is the user's to know
< took 2.31s
< took 1.5s
< took 2 short naps
$ weir -q --parse 'line=regex:took (?<secs>\d+(?:\.\d+)?)' --assert 'secs < 5'

# .NET's last words when memory runs out are a crash
< Out of memory.
$ weir -l fatal -F raw
> Out of memory.

# SQL Server's crash reads like an error
< 2025-03-04 10:00:50.12 spid57      SqlDumpExceptionHandler: Process 57 generated fatal exception c0000005
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# so does an error of sqlcmd
< Msg 2714, Level 16, State 6, Server sql, Line 1
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# an assembly's public key and a template's placeholder are no secrets
< {"@mt":"Refresh token={Token}","Token":"***","lib":"System.Runtime, Culture=neutral, PublicKeyToken=b03f5f7f11d50a3a"}
$ weir -q --forbid 'has_secret(e)'

# a test of Serilog's level is told that a healthy log has none
< {"@t":"2025-03-04T10:00:00Z","@mt":"ok"}
$ weir -q --forbid 'e["@l"] == "Error"'
! Serilog leaves it out of a healthy log
= 1

# Logback's report of its own trouble has a level
< 10:00:01,412 |-ERROR in c.q.l.c.FileAppender[FILE] - Could not create an Appender
$ weir -l error -k level
> {"level":"ERROR"}

# SLF4J's own error reads like one
< SLF4J(E): A service provider failed to instantiate:
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# a request that timed out is known by a status under any usual name
< {"response_code":200,"upstream_service_time":41}
< {"response_code":504,"upstream_service_time":null}
$ weir -q --agg 'm=max(upstream_service_time)' --assert 'm < 500'
! 1 request timed out and had no upstream_service_time
= 1

# a test for another status has not judged a timeout
< {"status":200,"upstream_ms":41}
< {"status":504}
$ weir -q --filter 'status != 404' --agg 'm=max(upstream_ms)' --assert 'm < 500'
! 1 request timed out and had no upstream_ms
= 1

# a flag that came alone is still missed in a list
< response_flags=URX
< response_flags=UF,URX
$ weir -q --agg 'n=count(response_flags == "URX")' --assert 'n < 2'
! response_flags also came as "URX" in a list (stdin:2)
= 1

# a healthy log of Envoy has no flags, and passes a check on them
< [2025-03-11T10:00:00.000Z] "POST /orders HTTP/1.1" 200 - 0 0 42 41 "-" "k6" "a" "orders" "127.0.0.1:8080"
$ weir -q --forbid 'response_flags == "UO"'

# an empty list is not what is expected
< msg="partitions assigned: []"
$ weir -q --expect '/partitions assigned/.test(msg)'
! only where it means something else
= 1

# Lambda's report is read behind the opening of aws logs tail
< 2025-03-04T10:00:01.123000+00:00 2025/03/04/[$LATEST]3f9c1b7e5a2d4c6f8e0b1a3d5c7e9f21 REPORT RequestId: 7fd6	Duration: 3000.00 ms	Billed Duration: 3000 ms	Memory Size: 256 MB	Max Memory Used: 91 MB	Status: timeout
< 2025-03-04T10:00:02 INIT_REPORT Init Duration: 9999.1 ms	Phase: init	Status: timeout
$ weir -l error -k timestamp,source,type,ms
> {"timestamp":"2025-03-04T10:00:01.123000+00:00","source":"2025/03/04/[$LATEST]3f9c1b7e5a2d4c6f8e0b1a3d5c7e9f21","type":"REPORT","ms":3000}
> {"timestamp":"2025-03-04T10:00:02","type":"INIT_REPORT"}

# so is the level of a crash there
< 2025-03-04T10:00:01.123000+00:00 2025/03/04/[$LATEST]3f9c1b7e5a2d4c6f8e0b1a3d5c7e9f21 Segmentation fault
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:1)
= 1

# a report of Lambda within a message has the fields that a check goes by
< {"events":[{"timestamp":1741082401123,"message":"INIT_REPORT Init Duration: 9999.1 ms\tPhase: init\n","ingestionTime":1,"logStreamName":"a"}]}
$ weir -q --forbid 'init_ms != null && init_ms > 1000'
! read it with --parse message
= 1

# an invocation that timed out is an error in Lambda's JSON
< {"time":"2025-03-04T10:00:01.123Z","type":"platform.report","record":{"status":"timeout"}}
< {"time":"2025-03-04T10:00:02.123Z","type":"platform.report","record":{"status":"success"}}
$ weir -l error -k record.status
> {"record.status":"timeout"}

# an error's record that Lambda relays as info fails a check for errors
< 2025-03-04T10:00:01.123Z	7fd63116-e1ea-44c4-b934-1c68966baea1	INFO	{"level":"error","msg":"not saved"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error
= 1

# requests with tabs between them are one event each
< 203.0.113.7 - - [04/Mar/2025:10:00:00 +0000] "GET /a HTTP/1.1" 200 312 r1	203.0.113.7 - - [04/Mar/2025:10:00:05 +0000] "GET /a HTTP/1.1" 502 36 r2
< 203.0.113.7 - - [04/Mar/2025:10:00:06 +0000] "GET /a HTTP/1.1" 201 3 "-" "k6"	203.0.113.7 - - [04/Mar/2025:10:00:07 +0000] "GET /a HTTP/1.1" 503 36 "-" "k6"
$ weir -k status -F logfmt
> status=200
> status=502
> status=201
> status=503

# a request in JSON with no level and a 5xx reads like an error
< {"level":"INFO","msg":"listening"}
< {"request":"GET /a HTTP/1.1","status":"502"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# one with a 4xx does not
< {"level":"INFO","msg":"listening"}
< {"method":"GET","status":404}
$ weir -q --forbid 'is_level("error+")'

# a package with no tests to run has not succeeded
< ok  	example.com/shop/e2e	0.004s [no tests to run]
$ weir -q --expect '/^ok\s/.test(line)'
! only where it means something else
= 1

# chi's request line has a status, and the advice to parse it stands beside another failure
< 2025/03/04 10:00:01 "GET http://localhost:8080/a HTTP/1.1" from 127.0.0.1:5123 - 500 22B in 1.2ms
$ weir -q --forbid 'status >= 500'
! read it with --parse message
= 1

# a number in quotes has no unit for parse_duration either
< {"request_time":"2.410"}
$ weir -q --assert 'parse_duration(request_time) < 500'
! request_time is a number with no unit
= 1

# a message that rsyslog has folded is read as itself, with its count
< Jan  2 10:00:05 h agent[1]: message repeated 9 times: [ upload failed]
$ weir -k message,repeated
> {"message":"upload failed","repeated":9}

# a budget does not count it as one
< Jan  2 10:00:00 h agent[1]: upload failed
< Jan  2 10:00:05 h agent[1]: message repeated 9 times: [ upload failed]
$ weir -q --filter 'message == "upload failed"' --agg 'n=count()' --forbid 'n >= 5'
! a count lacks 8 messages that syslog has folded
= 1

# a budget that all of them together cannot reach is met
< Jan  2 10:00:05 h agent[1]: message repeated 9 times: [ upload failed]
$ weir -q -g upload --agg 'n=count()' --assert 'n <= 100'

# the sum that the message advises counts them all
< Jan  2 10:00:00 h agent[1]: upload failed
< Jan  2 10:00:05 h agent[1]: message repeated 9 times: [ upload failed]
$ weir -g upload --agg 'n=sum(repeated ?? 1)' --forbid 'n > 10'
> {"n":10}

# a service that waits for connections is ready, and no errors are none
< 2025-03-04 10:00:00 INFO Waiting for connections on port 27017
< 2025-03-04 10:00:00 INFO Import completed with errors=0
$ weir -q --expect 'message.includes("port 27017")' --expect '/Import completed/.test(message)'

# what is false or yet to come is not what is expected
< 2025-03-04 10:00:00 INFO server ready=false
< 2025-03-04 10:00:00 INFO server will be ready soon
$ weir -q --expect '/ready/.test(message)'
! only where it means something else
= 1

# nor are tests that passed beside some that did not
< 1 failed, 2 skipped, 41 passed in 3.21s
< === 41 passed, 1 error in 3.21s ===
$ weir -q --expect '/\d+ passed/.test(line)'
! only where it means something else
= 1

# they are beside none that failed
< test result: ok. 41 passed; 0 failed; 1 ignored
$ weir -q --expect '/\d+ passed/.test(line)'

# the quiet summary of pytest is an error if a test failed
< 41 passed in 3.21s
< 1 failed, 41 passed in 3.21s
$ weir --filter 'meta.level == "error"' -F raw
> 1 failed, 41 passed in 3.21s

# a count of none is no remark on a failure
< level=info msg="failed: 0, passed: 12"
$ weir -q --forbid 'msg == "failed"'

# a test of the whole message misses one behind the openings of pino and zap
< [10:00:02.004] INFO (1): import failed
< 2025-03-04T10:00:03.001Z	INFO	worker	import failed
$ weir -q --forbid 'message == "import failed"'
! 2 events had the tested text within the message
= 1

# a check of the status does not lose a failed request for its level
< {"event":"request_finished","code":200,"level":"info"}
< {"event":"request_failed","code":500,"level":"error"}
$ weir -q --filter 'event == "request_finished"' --assert 'code < 500'
! the filter dropped 1 event that could fail a check
= 1

# a failure that has no time may be dropped before a limit on times
< {"level":"info","msg":"job completed","ms":3}
< {"level":"info","msg":"job failed","attempt":1}
$ weir -q --filter 'msg == "job completed"' --assert 'ms < 500'

# --parse only just misses a word in small letters, or behind a line break
< DEBUG (0.002) SELECT 1
< DEBUG (3.412) select 2
< DEBUG (3.412)
<     SELECT 3
$ weir -q --parse 'message=regex:\((?<secs>[\d.]+)\) SELECT' --forbid 'secs > 0.5'
! only because of a capital letter (stdin:2)
! only because of one more word, blank or remark in brackets (stdin:3)
= 1

# a statement that waited too long for a lock has not met a limit either
< 2025-03-04 10:00:01.120 UTC [61] LOG:  duration: 12.301 ms  statement: SELECT 1
< 2025-03-04 10:00:05.120 UTC [61] ERROR:  canceling statement due to lock timeout
$ weir -q --forbid 'ms > 500'
! 1 statement timed out
= 1

# the failures of Puma read like errors
< 2024-05-14 10:00:09 +0000 Rack app ("GET /orders" - (192.0.2.7)): #<ActiveRecord::ConnectionNotEstablished: refused>
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# also behind its process and its mark
< [12] ! Unable to start worker
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# an error outside RSpec's examples is an error, and no success
< 0 examples, 0 failures, 1 error occurred outside of examples
$ weir -q --expect '/\d+ examples, 0 failures/.test(line)' --forbid 'is_level("error+")'
! only where it means something else
! check failed: forbid is_level("error+") (stdin:1)
= 1

# a filter for Sidekiq's done does not hide a slow job that failed
< 2024-05-14T10:00:02.120Z pid=52 tid=1a2b class=InvoiceJob jid=a1 elapsed=0.4 INFO: done
< 2024-05-14T10:00:50.120Z pid=52 tid=1a2b class=InvoiceJob jid=b2 elapsed=47.2 INFO: fail
$ weir -q --filter 'message == "done"' --assert 'elapsed < 30'
! the filter dropped 1 event that could fail a check
= 1

# a filter for a state of success means to leave the failures out
< state=success ms=4
< state=failed ms=900
$ weir -q --filter 'state == "success"' --assert 'ms < 500'

# units in words differ too, but not by a plural
< Finished in 1 second
< Finished in 12.4 seconds
< Finished in 2 minutes 5.3 seconds
$ weir -q --parse 'line=regex:Finished in (?<x>[\d.]+)' --assert 'x < 60'
! which came as second (stdin:1) and as minute (stdin:3)
= 1

# a 5xx behind Rails' tag reads like an error
< [7c1e4b2a] method=GET path=/a status=500
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# a filter for a service does not hide its server's error
< {"level":"INFO","service":"api"}
< ERROR:    Application startup failed. Exiting.
$ weir -q --filter 'service == "api"' --forbid 'is_level("error+")'
! (stdin:2) has no service
= 1

# nor does one for an upstream hide the error of nginx
< 203.0.113.9 - - [04/Mar/2025:10:00:01 +0000] "GET /a HTTP/1.1" 200 512 "-" "k6" 180 0.012 [shop-api-80] [] 10.244.1.5:8000 512 0.012 200 7fa31c9
< 2025/03/04 10:00:21 [error] 38#38: *912 connect() failed (111: Connection refused) while connecting to upstream
$ weir -q --filter 'proxy_upstream_name == "shop-api-80"' --forbid 'is_level("error+")'
! (stdin:2) has no proxy_upstream_name
= 1

# a key that the filter leaves no event has not met a least count of one
< [pod/api-a/api] INFO:     Application startup complete.
< [pod/api-b/api] INFO:     Waiting for application startup.
$ weir -q -g 'startup complete' --by source --agg 'n=count()' --assert 'n >= 1'
! the filter left no event, and so no row to check, for 1 value of source
= 1

# the keys that an earlier filter drops are not meant
< service=db msg=started
< service=api msg=started
< service=api msg=done
$ weir -q --filter 'service != "db"' --filter 'msg == "done"' --by service --agg 'n=count()' --assert 'n > 0'

# a search of the start of source misses a pod's name
< [pod/api-a/api] ERROR:    boom
$ weir -q --filter 'source.startsWith("api")' --forbid 'is_level("error+")'
! source is pod/NAME/CONTAINER
= 1

# a key with no errors meets a check that forbids any
< service=db level=info
$ weir -q -l error --by service --agg 'n=count()' --forbid 'n > 0'

# a filter of the key itself drops the others on purpose
< service=db
< service=api
$ weir -q --filter 'service != "db"' --by service --agg 'n=count()' --assert 'n > 0'

# a limit on the time of finished jobs does not lose one that timed out, at any level
< {"level":"INFO","message":"job finished","duration_s":300}
< {"level":"WARNING","message":"job timed out","duration_s":7200}
$ weir -q --filter 'message == "job finished"' --assert 'duration_s < 1800'
! the filter dropped 1 event that could fail a check
= 1

# a longer word for a failure is a bad end too
< status=upstream_failed
$ weir -q --forbid 'status == "failed"'
! had another word for a bad end
= 1

# a failure that was expected is none
< status=expected_failure
$ weir -q --forbid 'status == "failed"'

# a negative exit status is no success
< exit_code=-9
$ weir -q --forbid 'exit_code > 0'
! exit_code is negative
= 1

# a run or a request that timed out has not met a limit with an empty cell
< status,duration_s
< 200,300
< 504,
< timeout,
$ weir -f csv -q --agg 'm=max(duration_s)' --assert 'm < 3600'
! 1 request timed out and had no duration_s to judge (stdin:3)
! 1 event timed out and had no duration_s to judge (stdin:4)
= 1

# an amount that is empty has not reached another
< rows_in,rows_out
< 5,5
< 5,
$ weir -f csv -q --forbid 'rows_out < rows_in'
! rows_out has no value
= 1

# the error that a job of cron prints reads like one
< Jan  2 02:00:01 b1 CROND[41]: (etl) CMDOUT (ERROR:root:load failed)
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# so does the end of a unit's process with a failure
< Jan  2 02:00:01 b1 systemd[1]: etl.service: Main process exited, code=killed, status=9/KILL
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error
= 1

# the command that cron quotes does not, nor a process that was told to stop
< Jan  2 02:00:01 b1 CRON[41]: (etl) CMD (/opt/etl/run.sh || echo FAILED)
< Jan  2 02:00:01 b1 systemd[1]: etl.service: Main process exited, code=killed, status=15/TERM
$ weir -q --forbid 'meta.level && is_level("error+")'

# the input that Kotlin's serializer quotes stays in its trace
< 2025-03-10T10:00:04.500Z ERROR Bad request
< kotlinx.serialization.json.internal.JsonDecodingException: Unexpected JSON token
< JSON input: {"foo":1}
< 	at a.B.c(B.kt:24)
$ weir -c
> 1

# an optional status does not hide that Fastify logs it apart from the URL
< {"reqId":"req-1","req":{"url":"/checkout"}}
< {"reqId":"req-1","res":{"statusCode":500}}
$ weir -q --forbid 'req?.url == "/checkout" && res?.statusCode >= 500'
! no event has both "req" and "res"
= 1

# a test of presence does not hide that a share is diluted
< {"req":{"url":"/checkout"}}
< {"res":{"statusCode":500}}
$ weir -q --agg 'r=count(res && res.statusCode >= 500) / count()' --assert 'r < 0.6'
! and so make the share smaller
= 1

# Redis's lack of file descriptors is an error
< 1:M 15 Jan 2024 10:01:00.123 # Accepting client connection: accept: Too many open files
$ weir -l error -c
> 1

# lines that have joined one record are not counted as one by a script's search either
< 2025-03-04T10:00:00.000Z  INFO 1 --- [main] c.e.App : Started
< Hibernate: select 1
< Hibernate: select 2
< Hibernate: select 3
$ weir -q --agg 'n=count(/Hibernate: select/.test(meta.line))' --assert 'n <= 2'
! had several lines that match the search
= 1

# nor by a filter
< 2025-03-04T10:00:00.000Z  INFO 1 --- [main] c.e.App : Started
< Hibernate: select 1
< Hibernate: select 2
< Hibernate: select 3
$ weir -q --filter 'message.includes("Hibernate:")' --agg 'n=count()' --assert 'n <= 2'
! had several lines that match the search
= 1

# a filter on a service's name within an object does not hide a crash
< {"log":{"level":"INFO"},"service":{"name":"orders"}}
< Exception in thread "main" java.lang.NullPointerException
$ weir -q --filter 'service?.name == "orders"' --forbid 'is_level("error+")'
! (stdin:2) has no service
= 1

# a regex that ends in a number reads only the minutes of Maven's time
< [INFO] Total time:  12:41 min
$ weir -q --parse 'message=regex:Total time:\s+(?<secs>[\d.]+)' --assert 'secs < 300'
! --parse reads only the first part of a time (stdin:1)
= 1

# one that asks for seconds only just misses it
< [INFO] api ........ SUCCESS [  4.512 s]
< [INFO] it ......... SUCCESS [12:41 min]
$ weir -q --parse 'message=regex:SUCCESS \[\s*(?<secs>[\d.]+) s\]' --forbid 'secs > 300'
! but for another unit (stdin:2)
= 1

# a count of all events lacks folded messages also beside a count with a condition
< Jan  2 10:00:05 h agent[1]: message repeated 9 times: [ upload failed]
$ weir -q --agg 'n=count(), stops=count(message == "stop")' --assert 'n < 5 && stops < 5'
! a count lacks 8 messages that syslog has folded
= 1

# the context of NestJS is the name in brackets
< [Nest] 29  - 03/14/2025, 10:00:00 AM     LOG [Api] up
< [Nest] 29  - 03/14/2025, 10:00:01 AM   ERROR [Mailer] not sent
$ weir -q --forbid 'context == "Mailer" && is_level("error+")'
! (stdin:2)
= 1

# a field in winston's metadata is noticed
< {"statusCode":200}
< {"metadata":{"statusCode":500}}
$ weir -q --forbid 'statusCode >= 500'
! (statusCode ?? metadata?.statusCode)
= 1

# a request in a message is noticed with no time after its status
< {"status":200}
< {"msg":"POST /a 500 52 - curl/8.5 ::1"}
$ weir -q --forbid 'status >= 500'
! 1 line had a field that a check goes by only in the text of its message (stdin:2)
= 1

# a size or a time after a path is no status
< {"status":200}
< {"msg":"GET /a 512 bytes"}
< {"msg":"GET /a 512 ms"}
$ weir -q --forbid 'status >= 500'

# pairs in the message of any text format are noticed
< failed=0
< 25/03/02 10:00:01 INFO Loader: done rows=9 failed=3
$ weir -q --forbid 'failed > 0'
! only in the text of its message (stdin:2)
= 1

# a phrase that goes on after a blank is noticed
< {"message":"Job failed connect ETIMEDOUT"}
$ weir -q --forbid 'message == "Job failed"'
! message was never "Job failed", but came with more text after it (stdin:1); test with startsWith()
= 1

# a regex that asks for an id of digits narrowly misses one with letters
< Job 1 completed in 120ms
< Job repeat:4f2a9c completed in 21000ms
$ weir -q --parse 'line=regex:Job (?<id>\d+) completed in (?<ms>\d+)ms' --filter id --assert 'ms < 5000'
! or letters where it has \d+ (stdin:2)
= 1

# a warning that ends its first word in an exclamation mark has that level
< BullMQ: WARNING! Your redis options will be overridden.
$ weir -q --forbid 'is_level("warn+")'
! check failed: forbid is_level("warn+") (stdin:1)
= 1

# --parse reads the spans of Rust's tracing, and pairs that a unit parts
< 2025-03-04T10:00:00Z INFO request{method=POST uri=/pay}:db{n=1}: shop: done status=500
< 2025-03-04T10:00:00Z INFO shop: finished latency=2400 ms status=200
$ weir --parse message -K timestamp,level,message
> {"method":"POST","uri":"/pay","n":1,"status":500}
> {"latency":2400,"status":200}

# a search of a nested message notices the error beside it
< {"level":"ERROR","fields":{"message":"request failed","error":"pool timed out"}}
$ weir -q --forbid '/pool timed out/.test(fields.message)'
! had what is searched for in fields.error
= 1

# the masks of Rust's secrecy crate are no secrets
< Config { password: SecretBox<str>([REDACTED]), jwt_secret: Secret([REDACTED alloc::string::String]) }
$ weir -q --forbid 'has_secret(e)'

# Traefik's access log in JSON has the level of its status
< {"DownstreamStatus":200,"RequestMethod":"GET","level":"info","msg":""}
< {"DownstreamStatus":502,"RequestMethod":"GET","level":"info","msg":""}
$ weir -k meta.level
> {"meta.level":"info"}
> {"meta.level":"error"}

# Traefik's name for the status is noticed
< {"status":200}
< {"DownstreamStatus":502}
$ weir -q --forbid 'status >= 500'
! (status ?? DownstreamStatus)
= 1

# a router of Traefik has its provider after its name
< {"RouterName":"api@docker","DownstreamStatus":502}
$ weir -q --filter 'RouterName == "api"' --assert 'DownstreamStatus < 500'
! RouterName was never "api", but came in another spelling
= 1

# a fatal runtime error of Rust is a crash
< 2025-03-04T10:00:00Z INFO shop: up
< fatal runtime error: stack overflow
$ weir -q --forbid 'is_level("error+")'
! (stdin:2)
= 1

# the indented line of a Laravel worker is a record of its own
< [2025-03-04 10:00:01] staging.INFO: Order placed
<   2025-03-04 10:00:05 App\Jobs\ChargeCard ....... 88.10ms FAIL
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# an indented error of a tool is noticed under an info line
< [2025-03-04 10:00:01] staging.INFO: Order placed
<    ERROR  Command "orders:sync" is not defined.
$ weir -q --forbid 'is_level("error+")'
! a trace or an error (stdin:2) has joined the record above it
= 1

# Artisan's warnings and errors have a level
<    WARN  Nothing to migrate.
<    Illuminate\Database\QueryException 
$ weir -k meta.level
> {"meta.level":"warn"}
> {"meta.level":"error"}

# an error that PHP-FPM relays as a warning is noticed
< [04-Mar-2025 10:00:09] WARNING: [pool www] child 12 said into stdout: "{"message":"not paid","level":400,"level_name":"ERROR"}"
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash
= 1

# an error that PHP-FPM relays as a notice is noticed
< NOTICE: PHP message: [2025-03-04 10:00:09] staging.ERROR: not paid
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash
= 1

# what PHP-FPM relays of an info line passes
< [04-Mar-2025 10:00:09] WARNING: [pool www] child 12 said into stderr: "[2025-03-04 10:00:09] staging.INFO: paid"
$ weir -q --forbid 'is_level("error+")'

# a worker of PHP-FPM that crashed is noticed
< [04-Mar-2025 10:00:09] WARNING: [pool www] child 12 exited on signal 11 (SIGSEGV) after 8.9 seconds from start
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash
= 1

# a level's word is compared with Monolog's number
< {"message":"x","level":400,"level_name":"ERROR"}
$ weir -q --forbid 'level == "ERROR"'
! test levels as in is_level("error+")
= 1

# a regex cuts a number that has both a comma and a point
< job took 1,204.55ms
$ weir -q --parse 'line=regex:(?<ms>[\d.]+)ms' --forbid 'ms > 1000'
! but for a comma, point, sign or exponent in a number
= 1

# the quote after a request is no part of its path
< {"msg":"\"POST /index.php\" 500"}
$ weir --parse msg -k path,status
> {"path":"/index.php","status":500}

# a search of the message for Monolog's channel and level is noticed
< [2025-03-04 10:00:03] staging.ERROR: x
$ weir -q --forbid 'message.includes("staging.ERROR")'
! stdin:1
= 1

# the status of an order in a payload is not the event's own
< {"status":"ok"}
< {"payload":{"status":"failed"}}
$ weir -q --forbid 'status == "failed"'

# a proxy's own redirect has no status from the server behind it
< {"DownstreamStatus":301,"OriginStatus":0}
$ weir -q --forbid 'OriginStatus >= 500'

# --parse leaves a sentence's signs out of a number or a quoted value
< {"msg":"checkpoint: total=4.2 s; sync files=12, longest=0.002 s"}
< {"msg":"Executed [Parameters=[], CommandType='Text', CommandTimeout='30']"}
$ weir --parse msg -K msg
> {"total":4.2,"files":12,"longest":0.002}
> {"CommandType":"Text","CommandTimeout":"30"}

# a secret whose name is on the line above fails a gate
< - name: DB_PASSWORD
<   value: "Xk29fLq7Tz"
$ weir -q --forbid 'has_secret(e)'
! 1 line had a secret whose name is on a line above, which has_secret does not see (stdin:2)
= 1

# a gate on addresses does not mind such a secret
< - name: DB_PASSWORD
<   value: "Xk29fLq7Tz"
$ weir -q --forbid 'has_secret(line, "email")'

# an assertion of a count is not met by a larger one
< Plan: 1 to add, 0 to change, 10 to destroy.
$ weir -q --assert '/0 to destroy/.test(line)'
! (stdin:1): it matched only the end of a larger number
= 1

# an assertion of a count is met beside a larger one
< Plan: 10 to add, 0 to destroy.
$ weir -q --assert '/0 to destroy/.test(line)'

# the errors of curl and Ansible are noticed within a line
< OKcurl: (22) The requested URL returned 503
< web1 | UNREACHABLE! => {}
$ weir -q --forbid 'meta.level && is_level("error+")' -v UNREACH
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:1)
= 1

# a host that Ansible cannot reach is noticed
< web1 | UNREACHABLE! => {}
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error or a crash
= 1

# the status that curl -v shows is noticed
< {"status":200}
< < HTTP/1.1 503 Service Unavailable
$ weir -q --forbid 'status >= 500'
! (stdin:2); read it with --parse line
= 1

# Ansible's mask and its choice of when to set a password are no secrets
< {"login_password":"VALUE_SPECIFIED_IN_NO_LOG_PARAMETER","update_password":"always"}
$ weir -q --forbid 'has_secret(e)'

# an aggregate of a path reads a key with dots, and so misses nothing
< {"grpc.time_ms":12.5}
$ weir --agg 'm=max(grpc.time_ms)' --assert 'm < 500'
> {"m":12.5}

# a share of one outcome is diluted by events that have no outcome
< {"message":"started"}
< {"code":"OK"}
< {"message":"started"}
< {"code":"Unavailable"}
$ weir -q --agg 'r=count(code == "Unavailable") / count()' --assert 'r < 0.3'
! 2 of 4 events have no code, and so make the share smaller
= 1

# a share of a field that only failures have is not diluted
< {"path":"/a"}
< {"path":"/a"}
< {"path":"/a"}
< {"path":"/a","error_code":"E1"}
$ weir -q --agg 'r=count(error_code == "E1") / count()' --assert 'r < 0.3'

# parameters whose values are not shown hold no secret
< {"commandText":"UPDATE u SET [Password] = @p0","parameters":"@p0='?' (Size = 9)"}
$ weir -q --forbid 'has_secret(e)'

# plain text that fits a --parse of the message is noticed
< 2025-03-04 02:00:01,118 INFO Loaded 3 rows
< Loaded 0 rows
$ weir -q --multiline off --parse 'message=regex:Loaded (?<rows>\d+) rows' --filter 'rows != null' --assert 'rows > 0'
! 1 line would fit --parse, but had no field message (stdin:2); parse meta.message
= 1

# the advice to parse meta.message reads plain text too
< 2025-03-04 02:00:01,118 INFO Loaded 3 rows
< Loaded 0 rows
$ weir --multiline off --parse 'meta.message=regex:Loaded (?<rows>\d+) rows' -k rows
> {"rows":3}
> {"rows":0}

# counts on joined lines that --parse makes an array of are noticed
< 2025-03-04 02:00:01,118 INFO start
< orders: read=5 written=5
< users: read=10 written=9
$ weir -q --parse message --filter 'read != null' --forbid 'written < read'
! 1 record had the same name on several lines
= 1

# a test for the state error misses the state fail
< {"status":"fail"}
$ weir -q --forbid 'status == "error"'
! status was never "error", but had another word for a bad end
= 1

# an error in prose that a task of Airflow printed is noticed
< [2025-03-04T02:10:02.412+0000] {logging_mixin.py:188} INFO - Error loading raw.users: duplicate key
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash
= 1

# a regex reads only the minutes of a time in words
< Finished in 1 hours 3 minutes
$ weir -q --parse 'line=regex:(?<mins>\d+) minutes' --assert 'mins < 10'
! would fit --parse but for another unit
= 1

# a regex may leave out hours that are 0
< Finished in 0 hours 3 minutes
$ weir -q --parse 'line=regex:(?<mins>\d+) minutes' --assert 'mins < 10'

# None in a number's place is a near miss
< Loaded 5 rows
< Loaded None rows
$ weir -q --parse 'line=regex:Loaded (?<rows>\d+) rows' --filter 'rows != null' --assert 'rows > 0'
! or a NaN, None or - in its place (stdin:2)
= 1

# a level in brackets after a pair opens a message, in any letter case
< 10:00:01.000 request_id=F1 [error] declined order=7 amount=5 code=51
$ weir -k meta.level,message
> {"meta.level":"error","message":"declined order=7 amount=5 code=51"}

# the crash of Erlang's machine and the failure of Mix are errors
< 10:00:00.000 [info] GET /
< Kernel pid terminated (application_controller) ("{application_terminated,shop,shutdown}")
< 10:00:01.000 [info] GET /
< ** (Mix) Could not start application shop
$ weir -k meta.level
> {"meta.level":"info"}
> {"meta.level":"fatal"}
> {"meta.level":"info"}
> {"meta.level":"error"}

# --parse reads the status and time of Phoenix
< 10:00:00.000 [info] Sent 200 in 412µs
< 10:00:01.000 [info] Chunked 500 in 9ms
$ weir --parse message -k status,ms
> {"status":200,"ms":0.412}
> {"status":500,"ms":9}

# a field that --parse never found is not just called optional
< 10:00:00.000 [info] all is well
$ weir -q --parse message --forbid 'status >= 500'
! no event has "status"; --parse never found it, so first see that it does on a bad log; if it may
= 1

# a count of a search with the flag m notices joined lines too
< 2024-05-14 10:00:09,000 INFO started
< Hibernate: select 1
< Hibernate: select 2
$ weir -q --agg 'n=count(/^Hibernate:/m.test(line))' --assert 'n <= 1'
! 1 record had several lines that match the search
= 1

# an indented record does not join an allowed error
< 2024-05-14 10:00:09,000 ERROR [Orders] expected boom
< OrderTest STANDARD_OUT
<     2024-05-14 10:00:09,000 ERROR [Pay] real failure
$ weir -q -v 'expected boom' --forbid 'is_level("error+")'
! check failed: forbid is_level("error+") (stdin:3)
= 1

# an indented record after a colon is quoted
< 2024-05-14 10:00:09,000 ERROR the container said:
<     2024-05-14 10:00:08,000 ERROR no disk
$ weir -k meta.level
> {"meta.level":"error"}

# a dash in a number's place is a near miss
< POST 201 142 31ms
< POST 204 - 4100ms
$ weir -q --parse 'line=regex:(?<status>\d{3}) (?<bytes>\d+) (?<ms>\d+)ms' --filter status --assert 'ms < 1000'
! or a NaN, None or - in its place (stdin:2)
= 1

# a request with no response does not meet an expectation of success
< {"status":0}
$ weir -q --expect 'status < 400'
! check failed: status < 400
= 1

# a filter for the message of success drops an error that would fail the check
< {"msg":"request completed","status":200}
< {"level":"ERROR","msg":"panic recovered","status":500}
$ weir -q --filter 'msg == "request completed"' --assert 'status < 500'
! the filter dropped 1 event that could fail a check
= 1

# the report of an error in doing something does not show that it was done
< level=error msg="error listening on :8080"
$ weir -q --expect 'msg.includes("listening")'
! its text came only where it means something else
= 1

# an allowed error does not let a fatal event through
< level=error msg=known
< level=fatal msg=boom
$ weir -q -l error --assert 'msg == "known"'
! the test for the level error passed over an event with the worse level fatal (stdin:2)
= 1

# the name of a test that Gradle passed may speak of errors
< Error handling > returns 404 PASSED
$ weir -q --forbid 'meta.level && is_level("error+")'

# an empty parameter for a secret's column is no secret
< {"query":"UPDATE users SET reset_token = $1 WHERE id = $2","params":"[null,7]"}
$ weir -q --forbid 'has_secret(e)'

# a shell's variable or command is no secret
< export POSTGRES_PASSWORD=$(kubectl get secret shop-db -o name)
< export PGPASSWORD="$POSTGRES_PASSWORD"
$ weir -q --forbid 'has_secret(e)'

# a filter for requests may drop an error that is no request
< {"msg":"request completed","ms":12}
< {"level":"error","msg":"webhook delivery failed","ms":5000}
$ weir -q --filter 'msg == "request completed"' --assert 'ms < 1000'

# an indented record does not take in the lines that are not indented
<     2025-03-04 10:00:01 INFO Created order
< OrderTest > a() PASSED
< OrderTest > b() PASSED
$ weir -g PASSED -c
> 2

# a followed glob that never gets a file fails a gate
% app.log
< level=info msg=ready
$ weir app.log 'nginx/*.log' --follow -q --timeout 30s --expect 'msg == "ready"' --forbid 'is_level("error+")'
! no file appeared before the wait ended (nginx/*.log)
= 1

# a record with a traceback and no level is noticed
< [2025-03-04 10:00:00 +0000] [7] [INFO] Starting
< {"message": "Exception on /pay", "exc_info": "Traceback (most recent call last):\n  File \"a.py\"\nKeyError: 1"}
$ weir -q --forbid 'is_level("error+")'
! a line reads like an error or a crash, but has no such level for a check to go by (stdin:2)
= 1

# an error with its number is noticed
< Error 111 connecting to redis:6379. Connection refused.
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error or a crash
= 1

# a job of RQ that was killed is noticed
< 10:00:03 Moving job to FailedJobRegistry (Work-horse terminated unexpectedly; waitpid returned 9)
$ weir -q --forbid 'meta.level && is_level("error+")'
! a line reads like an error or a crash
= 1

# an expectation of 0% is not met by 10%
< Aggregated   1200   120(10.00%)
$ weir -q --expect '/Aggregated.*0\.00%/.test(line)'
! its text came only where it means something else
= 1

# a column's name in quotes is refused in a comparison
< Status Code,ok
< 500,1
$ weir -f csv -q --forbid '"Status Code" == 500'
! this is only text; the field of that name is e["Status Code"]
= 2

# a name in quotes is refused beside other tests
< result=FAIL env=prod
$ weir -q --forbid 'env == "prod" && "Test Result" == "FAIL"'
! the field of that name is e["Test Result"]
= 2

# a name in quotes is refused where it is compared with text
< result=FAIL env=prod
$ weir -q --filter '"result" == "FAIL"' --forbid true
! the field of that name is e["result"]
= 2

# a name in quotes is refused in a search
< level=info msg=timeout
$ weir -q --forbid '/timeout/.test("msg")'
! the field of that name is e["msg"]
= 2

# a name in quotes is refused in a list's includes
< level=info status=500
$ weir -q --forbid '[500, 503].includes("status")'
! the field of that name is e["status"]
= 2

# a name in quotes is refused in an aggregate
< level=info user=a
$ weir --agg 'n=distinct("user")'
! the field of that name is e["user"]
= 2

# a word that the shell put in quotes may be compared with another
< level=warn msg=slow
$ weir -q --forbid '"no" == "yes" && is_level("warn+")'

# a name with a blank gets a hint
< Response Time,ok
< 5,1
$ weir -f csv -q --assert 'ok && Response Time < 100'
! a field with a blank in its name is e["Response Time"]
= 2

# a least rate that a script computes from a count turns on filling
< ts=2024-01-01T10:00:00Z msg=a
< ts=2024-01-01T10:03:00Z msg=a
$ weir -q --span 1m --agg 'n=count()' -e 'e.rps = n / 60' --assert 'rps > 0.01'
! check failed: rps > 0.01 (row 2024-01-01T10:01:00Z/1m n=0 rps=0)
= 1

# a key that never has the counted message fails a check for silence
< ts=2024-01-01T10:00:00Z pod=a msg=beat
< ts=2024-01-01T10:00:00Z pod=b msg=start
$ weir -q --filter 'msg == "beat"' --span 1m --by pod --agg 'n=count()' --assert 'n > 0'
! the filter left no event, and so no row to check, for 1 value of pod
= 1

# a key that never has the counted message fails any least count
< pod=a msg=beat
< pod=a msg=beat
< pod=b msg=start
$ weir -q -g beat --by pod --agg 'n=count()' --assert 'n >= 2'
! the filter left no event, and so no row to check, for 1 value of pod
= 1

# a filter on another field may leave out whole keys of a check for silence
< ts=2024-01-01T10:00:00Z pod=a env=prod
< ts=2024-01-01T10:00:00Z pod=b env=test
$ weir -q --filter 'env == "prod"' --span 1m --by pod --agg 'n=count()' --assert 'n > 0'

# an expectation says that no response did not meet it
< status=0 path=/
$ weir -q --expect 'status < 400'
! true for none of 1 event; a status that means no response is no success (stdin:1)
= 1

# seconds among milliseconds fail a regex that leaves out the unit
< http_req_duration...: avg=31.2ms p(95)=1.84s
$ weir -q --parse 'line=regex:p\(95\)=(?<p95>[\d.]+)' --assert 'p95 < 500'
! --parse leaves out its last number's unit, which came as s (stdin:1) and as ms (stdin:1)
= 1

# a larger share meets no expectation of 0.00%, also beside a word for failure
< http_req_failed...: 100.00% 1200 out of 1200
$ weir -q --expect '/http_req_failed.*0.00%/.test(line)'
! its text came only where it means something else
= 1

# a larger share meets no expectation of 0.00% alone
< http_req_failed...: 10.00% 120 out of 1200
$ weir -q --expect 'line.includes("0.00%")'
! its text came only where it means something else
= 1

# a state that was left meets no expectation of it
< level=info msg="ReadinessState changed from ACCEPTING_TRAFFIC to REFUSING_TRAFFIC"
$ weir -q --expect '/ACCEPTING_TRAFFIC/.test(msg)'
! its text came only where it means something else
= 1

# a container that cannot start is an error
< api-1  | no main manifest attribute, in /app/app.jar
< job-1  | exec /app/entrypoint.sh: no such file or directory
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error or a crash, but has no such level for a check to go by (first: stdin:1)
= 1

# a limit on a count fails where --uniq has folded enough to reach it
< level=error msg=a
< level=error msg=a
< level=error msg=a
$ weir -q --uniq --agg 'n=count()' --forbid 'n > 2'
! a count lacks 2 messages that --uniq has folded
= 1

# -l warn takes no errors from a check that asks for them
< level=error msg=a
$ weir -q -l warn --forbid 'is_level("warn+")'
! passed over an event with the worse level error (stdin:1)
= 1

# a check before the rows is told to move
< level=info msg=a
$ weir -q --forbid 'n > 5' --agg 'n=count()'
! the rows have that, so write the check after the option that makes them
= 1

# a test for more does not pass over what is new
< v=canary status=503
< v=stable status=200
$ weir -q --compare 'v == "canary"' --by status --forbid 'change == "more" && status >= 500'
! the test for the change "more" passed over a row that is "new"
= 1

# a test for more passes what is new but harmless
< v=canary status=201
< v=stable status=200
$ weir -q --compare 'v == "canary"' --by status --forbid 'change == "more" && status >= 500'

# a search for secrets fails where -K has hidden one before it
< {"pan":"4111111111111111","notes":[{"text":"card 4111111111111111"}]}
$ weir -q -K pan --unnest notes --forbid 'has_secret(text, "card")'
! has_secret saw text in which removed values were already hidden
= 1

# a least count in a pivot's column turns on filling
< ts=2024-03-04T10:00:00Z result=approved
< ts=2024-03-04T10:03:01Z result=approved
$ weir -q --span 1m --pivot result --assert 'approved > 0'
! check failed: approved > 0
= 1

# an exact count fails where --uniq has folded events
< level=info msg=posted txn=T1
< level=info msg=posted txn=T1
$ weir -q --uniq --by txn --assert 'count == 1'
! a count lacks 1 message that --uniq has folded
= 1

# a merge hides no error from a check
< step=begin level=info msg=a
< step=post level=error msg=b
$ weir -q --merge-start 'step == "begin"' --forbid 'is_level("error+")'
! which hides an event that the check is about (stdin:2)
= 1

# a key that a list has only with other zeros or blanks counts as skipped
< {"account":123}
< {"account":"A1  "}
% blocked.txt
< 00123
< A1
$ weir -q --lookup b=blocked.txt --forbid 'b[account]'
! 2 events had a value that --lookup b has only with other blanks or leading zeros
= 1

# a merge hides no later event's field from a check
< step=start level=info
< step=end level=info dropped=50
$ weir -q --merge-start 'step == "start"' --forbid 'dropped > 10'
! which hides an event that the check is about (stdin:2)
= 1

# a check of what a merge computes or goes by is about the groups
< step=start state=running
< step=end state=done
$ weir -q --merge-start 'step == "start"' --merge-agg 'state=last(state)' --assert 'state == "done"' --forbid 'step != "start"'

# an array's length is not called missing
< {"errors":["x"]}
$ weir -q --assert 'errors.length == 0 && true' --report github
> ::error::check failed: errors.length == 0 && true (stdin:1)
! check failed
= 1

# folded events fail no check that does not go by their count
< status=200
< status=200
$ weir -q --uniq --agg 'n=count(), bad=count(status >= 500), r=count(status >= 500) / count()' --assert 'bad == 0 && r < 0.01 && bad / n < 0.01'

# folded errors fail a limit on their share
< status=200
< status=500
< status=500
< status=500
$ weir -q --uniq --agg 'r=count(status >= 500) / count()' --assert 'r < 0.6'
! that --uniq has folded
= 1

# a Python warning may have a version in its name
< /app/a.py:3: RemovedInDjango60Warning: check is deprecated
$ weir -q --forbid 'meta.level && is_level("warn+")'
! check failed: forbid
= 1

# pytest's own crash reads like an error
< INTERNALERROR> KeyError: 1
< [gw1] node down: Not properly terminated
< worker 'gw1' crashed while running 'a.py::t'
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error or a crash
! stdin:1
= 1

# a worker that uWSGI lost reads like an error
< DAMN ! worker 1 (pid: 12) died, killed by signal 9 :( trying respawn ...
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error or a crash
= 1

# uWSGI's request has a status
< GET /cart/ => generated 512 bytes in 4100 msecs (HTTP/1.1 500) 7 headers in 230 bytes
$ weir --parse line -k method,path,status
> {"method":"GET","path":"/cart/","status":500}

# -l warn before a check that allows nothing does not pass over errors
< level=info msg=a
< level=error msg=b
$ weir -q -l warn --forbid true
! passed over an event with the worse level error
= 1

# nor does a count of warnings that must be 0
< level=info msg=a
< level=error msg=b
$ weir -q --agg 'n=count(is_level("warn"))' --assert 'n == 0'
! passed over an event with the worse level error
= 1

# a budget of warnings leaves errors to another check
< level=warn msg=a
< level=error msg=b
$ weir -q -l warn --agg 'n=count()' --forbid 'n > 5'

# a share is never over 1
< status=503
$ weir -q --agg 'bad=count(status >= 500), n=count()' --assert 'bad / n <= 1'
! is a share, and never over 1
= 2

# a share that is called a percentage is not compared with 1
< status=503
$ weir -q --agg 'error_pct=count(status >= 500) / count()' --assert 'error_pct < 1'
! is a share, and never over 1
= 2

# a share may have to stay below 1
< status=503
< status=200
$ weir -q --agg 'bad=count(status >= 500) / count()' --assert 'bad < 1'

# a regex that reads only the seconds of a clock's time is noticed
< execution time 02:01.204s
$ weir -q --parse 'line=regex:(?<secs>[\d.]+)s' --assert 'secs < 30'
! would fit --parse but for another unit
= 1

# the seconds are all of a clock's time that has no minutes
< execution time 00:01.204s
$ weir -q --parse 'line=regex:(?<secs>[\d.]+)s' --assert 'secs < 30'

# parse_duration reads minutes and seconds with a fraction or a unit
< t=02:01.204s
< t=02:01.204
< t=02:01s
< t=1:02:01.5s
< t=02:01
$ weir -q -e 'print(parse_duration(t))'
> 121204
> 121204
> 121000
> 3721500
> undefined

# a test of 5xx does not judge a client that gave up
< status=200 rt=0.04 urt=0.04
< status=499 rt=30.001
$ weir -q --forbid 'status >= 500' --agg 'p=p95(urt)' --assert 'p < 1'
! 1 request timed out and had no urt to judge
! status == 499
= 1

# a count of such clients does
< status=200 rt=0.04 urt=0.04
< status=499 rt=30.001
$ weir -q --agg 'p=p95(urt), gone=count(status == 499)' --assert 'p < 1 && gone < 5'

# a kill is seen behind an unended line
< Running migrations:
<   Applying orders.0013_index.../entrypoint.sh: line 9:    17 Killed                  python manage.py migrate
$ weir -q --forbid 'meta.level && is_level("error+")'
! reads like an error
= 1

# supervisord's giving up is an error
< 2024-01-01 10:00:00,123 INFO gave up: web entered FATAL state, too many start retries too quickly
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# a key whose array is empty is not passed over
< {"suite":"a","tests":[1]}
< {"suite":"b","tests":[]}
$ weir -q --unnest tests --by suite --agg 'n=count()' --assert 'n > 0'
! --unnest left no event, and so no row to check, for 1 value of suite
= 1

# a hook's check needs the fields that it reads in span.events
< {"http":{"status":503}}
$ weir -q --span 5 --span-close 'assert(span.events.filter(x => x.status >= 500).length == 0)'
! no event has "status"
= 1

# a hook's literal is watched for another spelling
< level=ERROR msg=a
$ weir -q --span 5 --span-close 'assert(!span.events.some(x => x.level == "error"))'
! level was never "error"
= 1

# what weir adds to a span's events is no missing field
< status=200
$ weir -q --span 5 --span-close 'assert(span.events.length > 0 && span.events.every(x => x.line_num > 0 && x.line.length > 0 && x.status < 500))'

# a statistic that track_stats does not keep is refused
< ms=9000
$ weir -q -e 'track_stats("lat", ms)' --end 'assert(!(metrics.lat.p90 > 500))'
! track_stats keeps no p90
= 2

# a glob for a pod's name is noticed behind kubectl's prefix
< [pod/canary-7f9b8/app] {"status":503}
$ weir -q --filter 'source == "canary-*"' --forbid 'status >= 500'
! it matched as a pattern
= 1

# the counters of two pods are not taken for one
< ts=1741687200 pod=a n=900
< ts=1741687201 pod=b n=0
< ts=1741687230 pod=a n=900
< ts=1741687231 pod=b n=0
$ weir -q --agg 'done=increase(n)' --assert 'done > 0'
! increase(n) took the readings of several values of pod for one counter
= 1

# a pod that takes over from another is a restart
< ts=1741687200 pod=a n=900
< ts=1741687201 pod=a n=901
< ts=1741687230 pod=b n=0
< ts=1741687231 pod=b n=5
$ weir -q --agg 'done=increase(n)' --assert 'done == 6'

# errors that all rose together fail a check for more
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=stable level=error msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
< track=stable level=info msg=x
$ weir -q -l error+ --patterns --compare 'track == "canary"' --forbid 'change == "new" || change == "more"'
! all that the filters keep is "more"
= 1

# a rise that chance allows does not
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=canary level=error msg=x
< track=stable level=error msg=x
< track=stable level=error msg=x
< track=stable level=info msg=x
$ weir -q -l error+ --patterns --compare 'track == "canary"' --forbid 'change == "new" || change == "more"'

# errors that all rose above a baseline's fail it too
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
< level=error msg=x
% old.log
< level=error msg=x
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
< level=info msg=y
$ weir -q -l error+ --patterns --baseline old.log --forbid 'change == "new" || change == "more"'
! all that the filters keep is "more"
= 1

# assert() does not take no response for a success
< {"status":0}
$ weir -q -e 'assert(status < 400)'
! 1 event had 0 in status, as for no response
= 1

# nor behind a guard and a constant
< {"type":"Point","tags":{"status":"0"}}
< {"type":"Metric"}
$ weir -q -e 'if (type != "Point") return; const code = Number(tags.status); assert((code + 0) < 900 && Number(tags.status) < 400)'
! as for no response
= 1

# nor does a branch that counts
< {"res":{"statusCode":200}}
< {"res":{"statusCode":null}}
$ weir -q -e 'if (res.statusCode >= 500) track_count("bad")' --end 'assert(metrics.bad == 0)'
! as for no response
= 1

# nor does a hook's callback
< {"status":0}
$ weir -q --span 5 --span-close 'assert(span.events.every(x => x.status < 400))'
! as for no response
= 1

# a branch that such an event does not reach is not doubted
< {"kind":"job","status":0}
< {"kind":"http","status":200}
$ weir -q -e 'if (kind == "job") { track_count("jobs") } else { assert(status < 400) }'

# nor is a field that the script has mended
< {"status":0}
$ weir -q -e 'e.status = status + 200; assert(status < 400)'

# assert() of absence sees a field in another letter case
< {"req":{"headers":{"authorization":"Bearer abc"}}}
$ weir -q -e 'assert(!req.headers.Authorization)'
! authorization
= 1

# a percentile as a share of 1 is refused
< ms=1
$ weir -q --span 5 --span-close 'assert(percentile(span.events.map(x => x.ms), 0.95) < 500)'
! a percentile goes from 0 to 100
= 2

# is_level is refused where there is no event
< level=info
$ weir -q --span 5 --span-close 'assert(!span.events.some(x => is_level("error")))'
! is_level goes by the current event
= 2

# an async test is refused
< ms=900
$ weir -q --span 5 --span-close 'assert(span.events.every(async x => x.ms < 500))'
! leave out async
= 2

# a function that is only named is refused
< ms=900
$ weir -q --begin 'function check() { assert(e.ms < 500) }' -e 'check'
! to call it, write check()
= 2

# meta.level against error does not pass over fatal
< {"level":"fatal"}
$ weir -q --forbid 'meta.level === "error"'
! the worse level fatal
= 1

# nor does pino's number for error
< {"level":60}
$ weir -q --forbid 'level === 50'
! the worse level fatal
= 1

# nor does a count by level
< {"level":60}
$ weir -q -e 'track_count(meta.level)' --end 'assert(metrics.error == 0)'
! the worse level fatal was tracked too
= 1

# a count under pino's number is another spelling of the level
< {"level":50}
$ weir -q -e 'track_count(level)' --end 'assert(!metrics.error)'
! nothing was tracked as "error", but "50" was
= 1

# get_path does not hide a misspelt metric
< ms=900
$ weir -q -e 'if (ms > 500) track_count("slow")' --end 'assert(metrics.get_path("slwo", 0) === 0)'
! no script tracks "slwo"
= 2

# a hook's least size fails on a window that it never sees
< ts=2025-01-01T10:00:00Z
< ts=2025-01-01T10:03:00Z
$ weir -q --span 1m --span-close 'assert(span.size > 0)'
! a window had no events
= 1

# and passes where none is empty
< ts=2025-01-01T10:00:00Z
< ts=2025-01-01T10:01:59Z
$ weir -q --span 1m --span-close 'assert(span.size > 0)'

# a slip in --end blames no event
< ms=1
$ weir -q -e 'track_stats("t", ms)' --end 'assert(!(metrics.t * 2 > 5))'
! got something that is no number, such as a missing value or an object
= 1

# a hook's loop over span.events needs its fields too
< {"code":503}
$ weir -q --span 5 --span-close 'for (const x of span.events) assert(!(x.status >= 500))'
! no event has "status"
= 1

# a hook's misspelling is noticed among the events that it has picked
< {"status":503,"path":"/"}
$ weir -q --span 5 --span-close 'const all = span.events.filter(x => x.path); assert(!all.some(x => x.stauts >= 500))'
! did you mean "status"
= 1

# a hook may read a field that only bad events have
< {"status":200}
$ weir -q --span 5 --span-close 'for (const x of span.events) { assert(x.status < 500, x.reason); if (x.status > 400) assert(x.attempt < 3) } assert(span.events.filter(x => x.status >= 500).every(x => x.retries < 3))'

# so may the message of assert()
< {"status":200}
$ weir -q -e 'assert(status < 500, `failed: ${reason}`)'

# a size that a hook demands only of some windows allows a gap
< ts=2025-01-01T10:00:00Z n=1
< ts=2025-01-01T10:03:00Z n=1
$ weir -q --span 1m --span-close 'if (span.events.some(x => x.n > 5)) assert(span.size > 10)'

# one rising counter may be logged by several parts of a program
< ts=1741687200 source=a n=1
< ts=1741687201 source=b n=2
< ts=1741687202 source=a n=3
< ts=1741687203 source=b n=4
$ weir -q --agg 'd=increase(n)' --assert 'd == 3'

# a script may add to the result of track_stats
< ms=1
$ weir -q -e 'track_stats("s", ms)' --end 'const s = metrics.s; assert(metrics.s.hasOwnProperty("p95") && s.max < 5)'

# a field that a script has respelled is not watched for its old spelling
< env=PROD
$ weir -q -e 'e.env = env.toLowerCase(); assert(env == "prod")'

# -n with --per is refused before a check
< t=a day=1 rows=5
< t=a day=2 rows=0
$ weir -q --sort day:desc --per t -n 1 --expect 'rows > 0'
! -n acts last
= 2

# and is allowed after it
< t=a day=1 rows=5
< t=a day=2 rows=1
$ weir --assert 'rows > 0' --sort day:desc --per t -n 1 -k day
> {"day":2}

# track_count does not lose what --uniq has folded
< msg=a
< msg=a
$ weir -q --uniq -e 'track_count("n")' --end 'assert(metrics.n <= 1)'
! a count lacks 1 message that --uniq has folded
= 1

# nor what rsyslog has
< Jan  2 10:00:01 h sshd[1]: message repeated 20 times: [ Failed password for root]
$ weir -q -e 'if (/Failed/.test(message)) track_count("n")' --end 'assert(metrics.n < 5)'
! a count lacks 19 messages that syslog has folded
= 1

# other folded messages do not matter to it
< Jan  2 10:00:01 h sshd[1]: message repeated 20 times: [ Accepted key]
$ weir -q -e 'if (/Failed/.test(message)) track_count("n")' --end 'assert(metrics.n < 5)'

# a check for duplicates sees what --uniq has folded
< t=a
< t=a
$ weir -q --uniq --agg 'n=count(), d=distinct(t)' --assert 'n == d'
! that --uniq has folded
= 1

# if (x) does not keep a 0 from a lower limit
< rows=5
< rows=0
$ weir -q -e 'if (rows) assert(rows > 1)'
! 1 event had 0 in rows
= 1

# nor does x && in a check
< rows=5
< rows=0
$ weir -q --forbid 'rows && rows < 2'
! 1 event had 0 in rows
= 1

# a 0 that would pass the limit is harmless
< ms=0
$ weir -q --forbid 'ms && ms > 500' -e 'if (ms) assert(ms >= 0)'

# a branch does not pass over a ratio of 0 / 0
< src=0 dst=0
$ weir -q -e 'if (dst / src < 0.99) track_count("short")' --end 'assert(!metrics.short)'
! the ratio is 0 / 0
= 1

# assert() of presence fails on a table's NULL
< id,name
< 1,NULL
$ weir -q -f csv -e 'assert(name != null)'
! which stands for null in csv
= 1

# a tracked sum of a field that is always null fails
< {"failures":null}
$ weir -q -e 'track_sum("f", failures)' --end 'assert(metrics.f == 0)'
! failures was null or empty each time
= 1

# a tracked name may be another word for a bad end
< state=upstream_failed
$ weir -q -e 'track_count(state)' --end 'assert(!metrics.failed)'
! but "upstream_failed" was
= 1

# a helper's field is needed as any other is
< {"Latency":4000}
$ weir -q --begin 'const slow = r => r.latency > 1000' --forbid 'slow(e)'
! did you mean "Latency"
= 1

# a helper's literal is watched for another type
< success=false
$ weir -q --begin 'const failed = x => x == "false"' --agg 'n=count(failed(success))' --assert 'n == 0'
! success was never "false"
= 1

# a helper's test for error does not pass over fatal
< {"@l":"Fatal"}
$ weir -q --begin 'function isError(ev) { return ev["@l"] === "Error" }' -e 'assert(!isError(e), "x")'
! the worse level fatal
= 1

# a helper that a helper calls does not take no response for a success
< status=0
$ weir -q --begin 'const good = s => s < 400; const ok = r => r.status != null && good(r.status) && !r.err' --assert 'ok(e)'
! as for no response
= 1

# a helper's test of presence makes a field optional
< a=1
$ weir -q --begin 'const lacks = x => x == null' --assert 'lacks(ms) || ms < 5'

# a hook's least count of a metric fails on a window that it never sees
< ts=2025-01-01T10:00:00Z
< ts=2025-01-01T10:03:00Z
$ weir -q -e 'track_count("ok")' --span 1m --span-close 'const n = span.metrics.ok ?? 0; assert(n / 60 > 0)'
! assert(n / 60 > 0) (before span
= 1

# so does its demand for some event
< ts=2025-01-01T10:00:00Z ok=true
< ts=2025-01-01T10:03:00Z ok=true
$ weir -q --span 1m --span-close 'assert(span.events.some(x => x.ok))'
! a window had no events
= 1

# a hook's least reading does not
< ts=2025-01-01T10:00:00Z n=5
< ts=2025-01-01T10:03:00Z n=5
$ weir -q -e 'track_min("low", n)' --span 1m --span-close 'assert(span.metrics.low > 1)'

# a test of rows for error does not pass over fatal
< level=info
< level=fatal
$ weir -q --by level --agg 'n=count()' --forbid 'level == "error"'
! the worse level fatal
= 1

# a stray line does not hide a record's end from a search that others have met
< 2025-03-10 10:00:02,123 INFO Task a received
< 2025-03-10 10:00:03,123 INFO Task b received
< fontconfig: cache rebuilt
$ weir -q --agg 'n=count(message.endsWith("received"))' --assert 'n <= 1'
! only because further lines have joined its record (stdin:2)
= 1

# the death of uvicorn's worker is an error
< ml-1  | INFO:     Child process [8] died
$ weir -q --forbid 'is_level("error+")'
! reads like an error
= 1

# Redis's failure to load its data is an error
< 1:M 10 Mar 2025 10:00:05.123 # Wrong signature trying to load DB from file
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid
= 1

# a count or a branch may leave out a 0
< r=0
< r=1
$ weir -q -e 'if (r && r < 3) track_count("some"); assert(r < 9)' --agg 'n=count(r && r < 3)' --assert 'n == 1'

# count() of a helper's guarded test does not count a 0
< r=0
< r=1
$ weir --begin 'const few = r => r && r < 3' --agg 'n=count(few(r))'
> {"n":1}

# a helper's default makes a field optional
< n=1
$ weir -q --begin 'const envOf = x => x ?? "prod"' --filter 'envOf(e.env) == "prod"' --assert 'n > 0'

# a crash of Ruby's interpreter is fatal
< I, [2025-03-04T10:00:00.000000 #12]  INFO -- : ok
< /app/x.rb:3: [BUG] Segmentation fault at 0x0000000000000000
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid
= 1

# so is an exception in a Ruby script with no ending
< I, [2025-03-04T10:00:00.000000 #12]  INFO -- : ok
< /app/bin/sync:3:in `<main>': undefined method `x' for nil (NoMethodError)
$ weir -q --forbid 'is_level("error+")'
! check failed: forbid
= 1

# an uncaught Ruby exception is seen after a warning
< W, [2025-03-04T10:00:01.000000 #12]  WARN -- : slow
< /app/lib/x.rb:3:in `run': undefined method `x' for nil (NoMethodError)
< 	from /app/bin/sync:4:in `<main>'
$ weir -q --forbid 'is_level("error+")'
! check failed
= 1

# nil at the end of Ruby's inspect is no secret
< #<User id: 1, reset_password_token: nil>
$ weir -q --forbid 'has_secret(e)'
