# a quotient is not cut off as in SQL
< status=503
$ weir -q --forbid 'status / 100 == 5'
! / keeps the fraction
= 2

# a number has no first character
< status=503
$ weir -q --forbid 'status[0] == "5"'
! status came as a number (stdin:1), which has no characters to index
= 1

# a class of statuses is no text
< status=503
$ weir -q --forbid 'status == "5xx"'
! status was never "5xx", whose signs stand only for themselves, but it matched as a pattern (stdin:1)
= 1

# PromQL's regex is no text
< status=503
$ weir -q --forbid 'status == "5.."'
! it matched as a pattern (stdin:1)
= 1

# a glob is no text
< path=/api/x status=500
$ weir -q --filter 'path == "/api/*"' --assert 'status < 500'
! it matched as a pattern (stdin:1)
= 1

# a glob that the log has as text is meant so
< route=/api/* status=200
< route=/api/x status=500
$ weir -q --filter 'route == "/api/*"' --assert 'status < 500'

# includes takes no alternatives
< level=info msg=deadlock
$ weir -q --forbid 'msg.includes("timeout|deadlock")'
! it matched as a pattern (stdin:1)
= 1

# includes takes no percent signs
< level=info msg="a timeout came"
$ weir -q --forbid 'msg.includes("%timeout%")'
! it matched as a pattern (stdin:1)
= 1

# a star in a statement is no wildcard
< level=info msg="SELECT id FROM t"
$ weir -q --forbid 'msg.includes("SELECT *")'

# grep's alternatives are no pattern of -g
< level=info msg=deadlock
$ weir -q -g 'timeout\|deadlock' --agg 'n=count()' --forbid 'n > 0'
! it matched as a pattern (stdin:1)
= 1

# a bar is meant as a bar in a log that has them
< INFO|payments|ok
$ weir -f line -q -g 'ERROR\|payments' --agg 'n=count()' --forbid 'n > 0'

# like takes no wildcards of SQL
< level=info msg=timeout
$ weir -q --forbid 'like(msg, "%timeout%")'
! in like(), any text is <*>
= 2

# a POSIX class is refused in a script
< level=info msg=1
$ weir -q --forbid '/[[:digit:]]{16}/.test(msg)'
! JavaScript has no classes such as [:digit:]
= 2

# a POSIX class is refused in --redact
< call 415-555-0102
$ weir --redact 'regex:[[:digit:]]{4}'
! JavaScript has no classes such as [:digit:]
= 2

# grep's count is refused
< call 415-555-0102
$ weir --redact 'regex:[0-9]\{4\}'
! write a count as {3}
= 2

# a placeholder in braces may be sought
< level=info msg="got {0}"
$ weir -q --forbid '/\{0\}/.test(msg)'
! check failed: forbid
= 1

# Python's anchors are refused
< level=info msg=deadlock
$ weir -q --forbid '/\Adeadlock/.test(msg)'
! write ^ and $
= 2

# an escaped backslash before a letter is no anchor
< {"p":"C:\\Apps"}
$ weir --filter '/\\Apps/.test(p)'
> {"p":"C:\\Apps"}

# a regex of --redact in slashes is pointed out
< call 0102
$ weir --redact 'regex:/\d{4}/g' -F raw
> call 0102
! a regex of --redact masked nothing

# a tuple is refused
< path=/admin
$ weir -q --forbid 'path.startsWith(("/admin", "/internal"))'
! JavaScript has no tuples
= 2

# in with a tuple is refused
< status=503
$ weir -q --forbid 'status in (500, 503)'
! JavaScript has no tuples
= 2

# startsWith takes no array
< path=/admin
$ weir -q --forbid 'path.startsWith(["/admin", "/internal"])'
! startsWith takes one text
= 2

# startsWith takes no second text
< path=/internal
$ weir -q --forbid 'path.startsWith("/admin", "/internal")'
! startsWith takes one text
= 2

# in does not search a field's array
< {"tags":["deprecated"]}
$ weir -q --forbid '"deprecated" in tags'
! tags came as an array (stdin:1), of which in looks at the indexes
= 1

# in does not search a shared array
< status=503
$ weir -q --begin 'const bad = [500, 503]' --forbid 'status in bad'
! this does not look at the values of an array
= 2

# in with an array is refused in any script
< email=a
$ weir -e 'for (const k of Object.keys(e)) if (k in ["email"]) delete e[k]'
! this does not look at the values of an array
= 2

# a caret is no power
< bytes=50000000
$ weir -q --assert 'bytes < 10 * 2^20'
! ^ is no power
= 2

# a caret with a mask stays
< flags=5
$ weir -e 'e.flags = flags ^ 0x4'
> {"flags":1}

# one bar is no choice of values
< status=503
$ weir -q --assert 'status == 200 | 201'
! the comparison comes before |
= 2

# a test of bits needs its brackets
< flags=4
$ weir -q --forbid 'flags & 4 == 4'
! the comparison comes before &
= 2

# alternatives are refused in an argument
< level=info msg=deadlock
$ weir -q --forbid 'msg.includes("timeout" || "deadlock")'
! only one of these would count
= 2

# a shell's variable in single quotes is refused
< job=export status=failed
$ weir -q --filter 'job == "$JOB"' --forbid 'status == "failed"'
! the shell fills in no variable within single quotes
= 2

# a dollar sign that is escaped is meant as text
< job=$JOB status=ok
$ weir --filter 'job == "\$JOB"' -k status
> {"status":"ok"}

# an empty array fails an assertion of it
< {"files":[]}
$ weir -q --assert files
! files is an empty array
= 1

# an empty array fails a forbidden absence
< {"files":[]}
$ weir -q --forbid '!files'
! files is an empty array
= 1

# an empty array passes where the check goes on to test it
< {"files":[]}
$ weir -q --assert 'files && files.length < 9'

# a negative index is refused
< {"tries":["ok","failed"]}
$ weir -q --forbid 'tries[-1] == "failed"'
! write .at(-1)
= 2

# a class in quotes loses its backslash
< level=info msg="Bearer abc"
$ weir -q --forbid 'match_regex(msg, "Bearer\s+\w+")'
! lose their meaning
= 2

# a word's bounds in quotes are backspaces
< level=info msg=deadlock
$ weir -q --forbid 'match_regex(msg, "\bdeadlock\b")'
! lose their meaning
= 2

# match_regex takes the text first
< level=info msg=deadlock
$ weir -q --forbid 'match_regex("deadlock", msg)'
! the text comes first
= 2

# match_regex takes no flag within its text
< level=info msg=deadlock
$ weir -q --forbid 'match_regex(msg, "(?i)deadlock")'
! write /…/i
= 2

# match_regex is watched for another letter case
< level=info msg=DEADLOCK
$ weir -q --forbid 'match_regex(msg, "deadlock")'
! the text came in another letter case
= 1

# split needs its separator
< level=info msg="job failed"
$ weir -q --forbid 'msg.split()[1] == "failed"'
! split() does not split
= 2

# Python's False is refused
< {"success":false}
$ weir -q --forbid 'success == False'
! in JavaScript this is false
= 2

# two slashes do not divide
< failed=400 total=1000
$ weir -q --assert 'failed * 100 // total < 5'
! // starts a comment
= 2

# a comment may follow a condition
< ms=4
$ weir -q --assert 'ms < 500 // the budget is 500'

# count takes no 1 and 0
< status=500
$ weir -q --agg 'ok=count(status < 500 ? 1 : 0)' --assert 'ok > 0'
! count() counts a 0 too
= 2

# a filter after the last check of rows is refused under -q
< path=/health
$ weir -q --agg 'n=count()' --assert 'n > 0' -v /health
! follows the last check, and so under -q does nothing
= 2

# nothing equals an empty array
< {"files":[]}
$ weir -q --forbid 'files == []'
! write x.length == 0
= 2

# Perl's search gets a hint
< status=503
$ weir -q --forbid 'status =~ /^5/'
! a search is /^5/.test(status)
= 2

# a shell's comment gets a hint
< ms=4
$ weir -q --assert 'ms < 500 # budget'
! a comment starts with //
= 2

# a loop with in gives no items
< {"p":[{"card":"4"}]}
$ weir -e 'for (let x in e.p) delete x.card'
! for the items, write of
= 2

# a loop with in over an array that is written out is refused
< {"email":"a"}
$ weir -e 'for (let k in ["email"]) delete e[k]'
! for the items, write of
= 2

# a loop with in may call methods of the names
< {"x_a":1,"b":2}
$ weir -e 'for (const k in e) if (k.startsWith("x_") && k.length > 2) delete e[k]'
> {"b":2}

# a loop's variable names no field after a dot
< {"email":"a"}
$ weir -e 'for (let k of ["email"]) delete e.k'
! write [k]
= 2

# replace takes no regex in quotes
< level=info msg=0102
$ weir -e 'e.msg = msg.replace("[0-9]+", "X")'
! this replaces only that very text
= 2

# a replacement that is not assigned is refused
< level=info msg=0102
$ weir -e 'e.msg.replace(/\d+/g, "X")'
! this changes nothing
= 2

# a digest that is not assigned is refused
< user=ada
$ weir -e 'sha256(user)'
! this changes nothing
= 2

# delete takes no list in brackets
< email=a phone=b
$ weir -e 'delete(e.email, e.phone)'
! give each field its own delete
= 2

# delete takes no list of names
< email=a phone=b
$ weir -e 'delete e["email", "phone"]'
! give each field its own delete
= 2

# -K takes the paths of jq
< {"a":1,"p":[{"b":1,"c":2},{"b":3,"c":4}],"h":{"X-Y":1,"z":2}}
$ weir -K '.a, .p[].b, p[1].c, .h["X-Y"]'
> {"p":[{"c":2},{}],"h":{"z":2}}

# -K takes braces and bars
< {"a":1,"b":2,"c":{"x":1,"y":2,"z":3},"d":4}
$ weir -K 'c.{x,y},a|b'
> {"c":{"z":3},"d":4}

# -K takes a name in quotes
< Shoe Size,n
< 4,1
$ weir -f csv -K '"Shoe Size"'
> {"n":1}

# -K still takes a name that has such signs
< {"p[0]":1,"a|b":2,"{X}":3,"n":4}
$ weir -K 'p[0],a|b,{X}'
> {"n":4}

# -K says that it takes no regex
< {"shoe_size":1}
$ weir -K 'shoe.*'
> {"shoe_size":1}
! only * stands for any text

# a script's flat name does not reach into an object
< {"c":{"email":"m"}}
$ weir -e 'delete e["c.email"]'
> {"c":{"email":"m"}}
! no event has "c.email"
! does not reach into objects, and c.email is still there; use e.c.email too

# an empty variable turns no limit off
< ms=1200
$ weir -q --var max= --forbid 'ms > max'
! --var max is empty
= 2

# an empty variable turns no removal off
< email=a
$ weir --var f= -e 'delete e[f]'
! --var f is empty
= 2

# an empty variable is no salt
< email=a
$ weir --var salt= -e 'e.email = sha256(salt + email)'
! --var salt is empty
= 2

# a variable may be empty where the script asks
< service=a
$ weir --var s= --filter '!s || service == s'
> {"service":"a"}

# a variable may be empty where it is only written
< service=a
$ weir --var s= -e 'e.service = s + service'
> {"service":"a"}

# a variable is no boolean
< email=a
$ weir --var mask=true -e 'if (mask == true) e.email = "x"'
! --var gives only text
= 2

# a variable that says false is true
< email=a
$ weir --var keep=false -e 'if (!keep) e.email = "x"'
! write keep == "true"
= 2

# a variable is not compared with itself
< version=v1
$ weir -q --var version=v2 --assert 'version == version'
! the field is e.version
= 2

# a shell's variable is no key
< email=a
$ weir -e 'e.email = pseudonym(email, "$KEY")'
! the shell fills in no variable
= 2

# an empty -v is refused
< level=error msg=boom
$ weir -q -v '' --forbid 'is_level("error+")'
! would drop every event
= 2

# a -v that ends in a bar is refused
< level=error msg=boom
$ weir -q -v 'healthz|' --forbid 'is_level("error+")'
! would drop every event
= 2

# an empty -g meets no expectation
< level=info msg=x
$ weir -q -g '' --expect true
! -g keeps every event
= 1

# a second -l takes no errors from a check
< level=error msg=boom
$ weir -q -l error -l warn --agg 'n=count()' --forbid 'n > 0'
! a later -l replaces this one
= 2

# a second -l may narrow a check to errors
< level=warn msg=slow
$ weir -q -l warn+ -l error+ --forbid true

# -K takes no option for a name
< email=a@example.com
$ weir -K --redact=email
! this is an option
= 2

# a callback with braces needs its return
< {"calls":[{"ms":2500}]}
$ weir -q --forbid 'calls.some(c => { c.ms > 1000 })'
! nothing takes the result of this comparison
= 2

# a comparison alone checks nothing
< status=500
$ weir -q -e 'track_count("bad")' --end 'metrics.bad == 0'
! write assert(…) to check it
= 2

# forEach is no condition
< {"calls":[{"ms":2500}]}
$ weir -q --forbid 'calls.forEach(c => c.ms > 1000)'
! forEach gives nothing
= 2

# a filtered array is no condition
< {"calls":[{"ms":2500}]}
$ weir -q --assert 'calls.filter(c => c.ms < 1000)'
! an array is true even if it is empty
= 2

# an index is no condition
< {"calls":[{"ms":2500}]}
$ weir -q --forbid 'calls.findIndex(c => c.ms > 1000)'
! write some(…)
= 2

# an array has no size
< {"calls":[{"ms":2500}]}
$ weir -q --forbid 'calls.filter(c => c.ms > 1000).size > 0'
! an array has no size; write x.length
= 2

# an object has no length
< job=a
$ weir -q --begin 'const open = {}' -e 'open[job] = true' --end 'assert(!open.length)'
! an object has no length
= 2

# a Set is not indexed
< id=a
$ weir -q --begin 'const seen = new Set()' -e 'assert(!seen[id]); seen.add(id)'
! write x.has(value)
= 2

# a Map has no keys for Object
< id=a
$ weir -q --begin 'const m = new Map()' --end 'assert(Object.keys(m).length == 0)'
! finds nothing in a Map
= 2

# Math takes no array
< {"calls":[{"ms":2500}]}
$ weir -q --forbid 'Math.max(calls.map(c => c.ms)) > 9'
! write Math.max(...x)
= 2

# numbers that are sorted as text fail a check
< ms=90
< ms=1200
$ weir -q --agg 't=list(ms)' --assert 't.sort().at(-1) < 500' --show-values
! sort() orders numbers as text
= 1

# text and numbers in their order may be sorted
< {"a":["b","a"],"n":[2,1]}
$ weir -q --assert 'a.sort()[0] == "a" && n.sort()[0] == 1'

# a sort takes no test
< {"t":[2,1]}
$ weir -e 'e.t.sort((a, b) => a > b)'
! write (a, b) => a - b
= 2

# a shared variable is not declared again
< n=1
$ weir -q --begin 'let prev' -e 'let prev = n; assert(n >= prev)'
! hides that of --begin
= 2

# a Set for each event remembers nothing
< id=a
$ weir -q -e 'const seen = new Set(); assert(!seen.has(id)); seen.add(id)'
! declare it in --begin
= 2

# a default needs its brackets
< rows=5
$ weir -q --assert 'rows ?? 0 > 1000'
! write (x ?? 0) in brackets
= 2

# assert takes no expected value
< status=500
$ weir -q -e 'assert(status, 200)'
! write assert(a == b)
= 2

# a function needs its brackets
< ts=2024-03-12T10:00:00Z
$ weir -q --forbid 'Date.now - meta.ts > 1'
! call it, as in now()
= 2

# console has no assert
< status=500
$ weir -q -e 'console.assert(status < 500)'
! write assert(…)
= 2

# a map that is not assigned is refused
< {"cc":["a"]}
$ weir -e 'e.cc.map(sha256)'
! this changes nothing
= 2

# a forEach that only computes is refused
< {"cc":["a"]}
$ weir -e 'e.cc.forEach(a => sha256(a))'
! this changes nothing
= 2

# assigning to a callback's parameter is refused
< {"cc":["a"]}
$ weir -e 'e.cc.forEach(a => a = sha256(a))'
! this changes only the variable a
= 2

# assigning to a loop's variable is refused
< {"cc":["a"]}
$ weir -e 'for (let a of e.cc) a = sha256(a)'
! this changes only the variable a
= 2

# assigning to a variable at the end is refused
< email=a
$ weir -e 'let m = e.email; m = sha256(m)'
! this changes only the variable m
= 2

# changing a copy is refused
< email=a
$ weir -e 'let g = {...e}; delete g.email'
! this changes only the variable g
= 2

# a variable that a loop reads again may be assigned last
< {"t":[1,3]}
$ weir -e 'let p = 0; for (const x of t) { e.gap = x - p; p = x }' -k gap
> {"gap":2}

# an object may be changed after it is stored
< n=1
$ weir -e 'const o = {}; e.o = o; o.a = 1'
> {"n":1,"o":{"a":1}}

# an item may be changed through its variable
< {"p":[{"c":1,"d":2}]}
$ weir -e 'e.p.forEach(x => { delete x.c })'
> {"p":[{"d":2}]}

# a callback's parameter names no field after a dot
< email=a
$ weir -e '["email"].forEach(k => delete e.k)'
! write [k]
= 2

# an object that a stage returns is refused
< email=a
$ weir -e 'return {email: "x"}'
! write e = {…}
= 2

# -o says how to write a file
< n=1
$ weir -o out.json
! write to a file with > FILE
= 2

# a variable that is assigned again may be another collection
< s=b
< s=a
$ weir -q --begin 'let seen = new Set()' -e 'seen.add(s)' --end 'seen = [...seen].sort(); print(seen.length, seen[0])'
> 2 a

# a Set's method may be picked by an index
< ok=true
$ weir -e 'const s = new Set(); s[ok ? "add" : "delete"]("z"); e.x = s.size' -k x
> {"x":1}

# a variable may be empty where the script gives it a default
< ms=200
$ weir --var s= --filter 'ms > (Number(s) || 100)'
> {"ms":200}

# a variable may be empty where the script asks for its length
< ms=200
$ weir --var s= --filter 's.length == 0 || ms > s'
> {"ms":200}

# an object may have the key -1
< n=1
$ weir --begin 'const names = {"-1": "unknown"}' -e 'e = {x: names[-1]}'
> {"x":"unknown"}

# a number may be the comment on a comparison
< status=404
$ weir --begin 'const NF = 404' --filter 'status === NF // 404'
> {"status":404}

# two slashes do not divide in an assignment
< s=120
$ weir -e 'e.minutes = s // 60'
! // starts a comment
= 2

# an object of the shared code may have a method called filter
< ms=200
$ weir --begin 'const own = {filter: x => x > 100}' --filter 'own.filter(ms)'
> {"ms":200}

# Lambda's version is no variable
< version=$LATEST
$ weir -q --assert 'version == "$LATEST"'

# a stage's constant may have a shared variable's name
< n=2
$ weir -q --begin 'let total = 0' -e 'total += n' -e 'const total = 5; print(total)' --end 'print(total)'
> 5
> 2

# a lone star is no wildcard
< level=error msg="timed out after 30ms"
$ weir -q --forbid 'msg == "timed out after *"'
! it matched as a pattern
= 1

# a share has no limit in percent
< status=500
$ weir -q --agg 'pct=count(status >= 500) / count()' --assert 'pct < 5'
! pct is a share, and never over 1
= 2

# a percentage has such a limit
< status=500
$ weir -q --agg 'pct=100 * count(status >= 500) / count()' --assert 'pct < 5'
! check failed: pct < 5
= 1

# a rate is not per minute
< ts=2024-01-15T10:00:01Z
$ weir --span 1m --agg 'errors_per_min=rate()'
! rate() is per second
= 2

# a second --by is refused with checks
< job=a host=b
$ weir -q --by job --by host --agg 'n=count()' --assert 'n > 0'
! a later --by replaces an earlier one
= 2

# a range that nothing is in is refused
< status=503
$ weir -q --forbid 'status < 200 && status > 299'
! no value meets both of these
= 2

# a range that everything is in is refused
< status=503
$ weir -q --assert 'status >= 200 || status < 300'
! every value meets one of these two
= 2

# hours across midnight are no range
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts && meta.ts.hour() >= 22 && meta.ts.hour() < 7'
! no value meets both of these
= 2

# two texts are not both equal to one value
< s=a
$ weir -q --forbid 's == "a" && s == "b"'
! no value meets both of these
= 2

# a converted value differs from one of two texts
< s=a
$ weir -q --assert 's.trim() != "a" || s.trim() != "b"'
! every value meets one of these two
= 2

# sound ranges pass
< n=5
$ weir -q --assert 'n >= 5 && n <= 6 && n != 7' --forbid 'n < 5 || n > 6 || n == 7'

# a part of a time needs its brackets
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts.hour >= 6'
! a DateTime has only methods
= 2

# a date's digits are no time
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts < 20240401'
! compare it with text
= 2

# a month is no name
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts.month() == "March"'
! this part of a time is a number
= 2

# a short name of a day is no long one
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts.format("%a") == "Saturday"'
! always gives 3 characters
= 2

# an hour has two digits
< ts=2024-03-16T06:45:00Z
$ weir -q --forbid 'meta.ts.format("%H:%M") > "6:00"'
! with a 0 before a lone digit
= 2

# a time may be formatted and compared
< ts=2024-03-16T06:45:00Z
$ weir -q --assert 'meta.ts.format("%a %H") == "Sat 06" && meta.ts.format("%H:%M:%S") > "06:00"'

# format takes no pattern of a spreadsheet
< ts=2024-03-16T06:45:00Z
$ weir -e 'e.day = meta.ts.format("ddd")'
! format() takes a strftime pattern
= 2

# a time of day is not ordered with a date as text
< ts=2024-03-16T23:00:00Z
$ weir -q --forbid 'ts > "22:00"'
! no number where one was needed
= 1

# nothing equals NaN
< x=1
$ weir -q --forbid 'x == NaN'
! write Number.isNaN(x)
= 2

# a strict test for null needs the field
< x=1
$ weir -q --assert 'y !== null'
! no event has "y"
= 1

# a spreadsheet's null is null
< id,m
< 1,#N/A
$ weir -f csv -q --assert 'm != null'
! m is the text #N/A
= 1

# a comparison within abs is refused
< a=1 b=9
$ weir -q --assert 'Math.abs(a - b < 0.01)'
! the comparison is within the brackets
= 2

# a rounded share has no limit in percent
< ok=false
$ weir -q --agg 'r=round(count(!ok) / count(), 2)' --assert 'r < 5'
! r is a share
= 2

# a share is not rounded to a whole number
< ok=false
$ weir --agg 'pct=round(count(!ok) / count()) * 100'
! this rounds a share to 0 or 1
= 2

# distinct needs no count
< id=1
$ weir --agg 'n=count(distinct(id))'
! distinct(x) is a count already
= 2

# a name with other signs gets a hint
< x=1
$ weir -q --assert 'loss (%): x < 2'
! a check's name may have only letters
= 2

# a column that a lookup table lacks is refused
< m=a amount=900
% m.csv
< m,blocked,limit
< a,Y,0
$ weir -q --lookup t=m.csv --forbid 'amount > t[m].Limit'
! the table has no Limit; did you mean
= 2

# a value that a lookup table spells otherwise is refused
< m=a
% m.csv
< m,blocked,limit
< a,Y,0
$ weir -q --lookup t=m.csv --forbid 't[m].blocked == true'
! the table has that value only in another spelling
= 2

# a whole row of a lookup table equals no text
< m=a
% m.csv
< m,blocked,limit
< a,Y,0
$ weir -q --lookup t=m.csv --forbid 't[m] == "Y"'
! this is a whole row; name one of its columns: m, blocked, limit
= 2

# a key that a lookup table lacks is not null
< m=b
% m.csv
< m,blocked,limit
< a,Y,0
$ weir -q --lookup t=m.csv --forbid 't[m] === null'
! a key that the table lacks gives undefined
= 2

# a value that no row of a lookup table has today may be forbidden
< m=a amount=0
% m.csv
< m,blocked,limit
< a,N,0
$ weir -q --lookup t=m.csv --forbid 't[m] == null || t[m].blocked == "Y" || amount > t[m].limit'

# a shared regex with the flag g is not tested
< path=a.ts
$ weir -q --begin 'const SEG = /\.ts$/g' --forbid 'SEG.test(path)'
! leave out the g
= 2

# a shared regex with the flag g may replace
< path=a.ts
$ weir --begin 'const SEG = new RegExp("a", "g")' -e 'e.path = path.replace(SEG, "b")'
> {"path":"b.ts"}

# a share of two results has no limit in percent
< status=500
$ weir -q --agg 'errs=count(status >= 500), n=count()' --assert 'errs / n < 5'
! errs / n is a share
= 2

# a share of two results is not rounded to a whole number
< status=500
$ weir -q --agg 'errs=count(status >= 500), n=count()' --assert 'round(errs / n) < 0.05'
! this rounds a share to 0 or 1
= 2

# Python's methods are refused
< path=/api status=200
$ weir -q --forbid 'status >= 500 && path.startswith("/api")'
! in JavaScript this is startsWith()
= 2

# jq's items get a hint
< {"r":[{"v":1}]}
$ weir -q --forbid 'r[].v < 80'
! write r.some(item => …), or give --unnest r
= 2

# a limit in a lookup table that is no number is refused
< kbps=9000 preset=hd
% l.csv
< preset,max
< hd,3000k
$ weir -q --lookup l=l.csv --forbid 'kbps > l[preset]?.max'
! the table's 3000k has a unit; if that is always the same, write parseFloat(l[preset]?.max)
= 2

# a sed expression in --redact is pointed out
< P44K
$ weir --redact 'regex:s/P\d+K/X/g' -F raw
> P44K
! a regex of --redact masked nothing

# Python's None is not assigned
< user=a
$ weir -e 'e.user = None'
! in JavaScript this is null
= 2

# jq's del gets a hint
< user=a
$ weir -e 'del(.user)'
! remove a field with delete e.name
= 2

# a name of -K that the shell has split off is refused before anything is written
< Guest Name,Email
< Marta,m@example.com
$ weir - -f csv -K Guest Name,Email
! there is no file Name,Email; if it is for -K
= 2

# a bare name and its field of e are one value
< s=a
$ weir -q --assert 's != "a" || e.s != "b"'
! every value meets one of these two
= 2

# PromQL's match gets a hint
< status=503
$ weir --filter 'status =~ "5.."'
! /^(5..)$/.test(status)
= 2
