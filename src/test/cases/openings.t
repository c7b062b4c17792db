# the time and level are found whatever stands before and between them
< 4100 2025/03/02 10:00:01 77 W store  nearly full
< [1] 2025/03/02 10:00:02.250000 [ERR] route lost
< shop-7d9 shop 2025-03-02 10:00:03,120 ERROR failed
< warn	2025-03-02T10:00:04Z	level first
< [cluster:error,2025-03-02T10:00:05Z,n1]it broke
< 2025-03-02T10:00:06Z warning/hostd: disk low
< 2025-03-02 10:00:07 Worker:error it broke
< [E 250302 10:00:08 web:12] no route
$ weir -k meta.ts,meta.level,context,message -F csv
> meta.ts,meta.level,context,message
> 2025-03-02T10:00:01Z,warn,4100 77,store  nearly full
> 2025-03-02T10:00:02.250Z,error,1,route lost
> 2025-03-02T10:00:03.120Z,error,shop-7d9 shop,failed
> 2025-03-02T10:00:04Z,warn,,level first
> 2025-03-02T10:00:05Z,error,cluster n1,it broke
> 2025-03-02T10:00:06Z,warn,,hostd: disk low
> 2025-03-02T10:00:07Z,error,Worker,it broke
> 2025-03-02T10:00:08Z,error,web:12,no route

# unpadded parts, the time before the date, an epoch, and Go's and .NET's spellings
< 20250302-10:1:1:7|a
< 10:00:02 2025-03-02 b
< 1740909603.250 c
< 2025-03-02 10:00:04.5 +0000 UTC m=+0.001 d
< 3/13/2025 10:00:05 PM e
< {"ts":"/Date(1740909606000+0100)/","message":"f"}
$ weir -q -e 'print(meta.ts, message)'
> 2025-03-02T10:01:01.007Z a
> 2025-03-02T10:00:02Z b
> 2025-03-02T10:00:03.250Z c
> 2025-03-02T10:00:04.500Z d
> 2025-03-13T22:00:05Z e
> 2025-03-02T10:00:06Z f

# nothing is taken from prose, from an address, or from a number after a word
< The job ran at 2025-03-02 10:00:01
< Last login: Sun Mar  2 10:00:01 2025
< user 1740909601 logged in
< elapsed 00:01:02
< fe80::10:20:30 INFO x
< 5 ERROR lines were found
< error connecting to db
$ weir --agg 'timed=count(meta.ts), levelled=count(meta.level), count()'
> {"timed":0,"levelled":0,"count":7}

# plain text that starts with a marked level has it, and does not hide in a milder record
< 2025-03-02 10:00:00 INFO building
< 2025-03-02 10:00:01 INFO linking
< error: no such library
$ weir -l error
> {"line":"error: no such library"}

# a line with a time is no continuation unless it is indented
< 2025-03-02 10:00:00 INFO a
< 2025-03-02 10:00:01 INFO b
<   2025-03-01 09:00:00 quoted
< [7] 2025/03/02 10:00:02 c
$ weir -q -e 'print(meta.line_num)' --stats
> 1
> 2
> 4
! joined     1 line to the record before

# a container's time is no part of the line
< 2025-03-02T10:00:00.000000001Z 2025-03-02 10:00:00 ERROR query failed:
< 2025-03-02T10:00:00.000000002Z select 1
< 2025-03-02T10:00:01.000000001Z INFO no time of its own
< 2025-03-02T10:00:02.000000001Z so this one is a record
$ weir -q -e 'print(meta.line_num)'
> 1
> 3
> 4

# each runtime's crash is one event, with the time of the record before it
< {"ts":"2025-03-02T10:00:00Z","level":"info"}
< panic: runtime error: index out of range
<
< goroutine 1 [running]:
< main.(*Shop).pay(0x0, {0x1, 0x2})
< 	/src/main.go:8 +0x1d
< exit status 2
< thread 'main' panicked at src/main.rs:2:5:
< no stock
< note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
< Exception in thread "main" java.lang.IllegalStateException: two
< lines
< 	at Shop.main(Shop.java:1)
< Caused by: java.io.IOException: closed
< 	... 1 more
< /srv/shop.js:1
< n=pay()
<   ^
<
< TypeError: pay is not a function
<     at main (/srv/shop.js:1:3)
<
< Node.js v20.1.0
< Traceback (most recent call last):
<   File "shop.py", line 1, in <module>
< shop.NoStock: 7
<
< During handling of the above exception, another exception occurred:
<
< Traceback (most recent call last):
<   File "shop.py", line 3, in <module>
< KeyboardInterrupt
< Unhandled exception. System.InvalidOperationException: empty
<    at Shop.Main()
< Restarting
$ weir -q -e 'print(meta.line_num, meta.level, meta.ts)'
> 1 info 2025-03-02T10:00:00Z
> 2 fatal 2025-03-02T10:00:00Z
> 8 fatal 2025-03-02T10:00:00Z
> 11 fatal 2025-03-02T10:00:00Z
> 16 error 2025-03-02T10:00:00Z
> 24 error 2025-03-02T10:00:00Z
> 33 fatal 2025-03-02T10:00:00Z
> 35 undefined undefined

# a trace joins a warning, a logger's own exception joins any level, and a runtime's crash joins nothing
< 2025-03-02 10:00:00 WARN retrying
< Traceback (most recent call last):
<   File "a.py", line 1, in <module>
< KeyError: 1
< 2025-03-02 10:00:01 INFO ignored
< java.io.IOException: closed
< 	at A.b(A.java:1)
< 2025-03-02 10:00:02 INFO up
< Traceback (most recent call last):
<   File "a.py", line 1, in <module>
< KeyError: 2025-03-02 11:00:00
< 2025-03-02 10:00:03 ERROR giving up
< panic: done
$ weir -q -e 'print(meta.line_num, meta.level)'
> 1 warn
> 5 info
> 8 info
> 9 error
> 12 error
> 13 fatal

# a crash among container lines keeps to its container
< api-1  | panic: nil map
< web-1  | level=info msg=ok
< api-1  | goroutine 1 [running]:
$ weir -l fatal
> {"level":"fatal","message":"panic: nil map\ngoroutine 1 [running]:","source":"api-1"}

# an exception's name alone does not swallow the plain text after it
< ValueError: bad row
< next row
< last row
$ weir --agg 'count()'
> {"count":3}

# untimed text goes with the record before it or, at the top, after it
< banner
< ts=2025-03-02T10:00:00Z
< inside
< ts=2025-03-02T11:00:00Z
< outside
$ weir --since 2025-03-02T09:00:00Z --until 2025-03-02T10:30:00Z -F raw
> banner
> ts=2025-03-02T10:00:00Z
> inside

# also when files are merged
% a.log
< ts=2025-03-02T10:00:00Z
% b.log
< banner
< ts=2025-03-02T11:00:00Z
$ weir b.log a.log --interleave -F raw
> ts=2025-03-02T10:00:00Z
> banner
> ts=2025-03-02T11:00:00Z

# JSON is parsed after a short prefix that has no level and is no syslog header
< shop-7d9 shop {"n":1}
< 2025-03-02T10:00:01+00:00 web-0a {"n":2}
< ERROR {"n":3}
< Mar  2 10:00:01 h1 shop: {"n":4}
< four words before it {"n":5}
$ weir -k n,source,timestamp
> {"n":1,"source":"shop-7d9 shop"}
> {"n":2,"source":"web-0a","timestamp":"2025-03-02T10:00:01+00:00"}
> {"timestamp":"Mar  2 10:00:01"}

# --parse finds JSON or pairs that end a sentence, and adds no bare words
< {"m":"the pay call failed again {\"order\": 1}"}
< {"m":"@cee: {\"order\":2}"}
< {"m":"\"Pod updated\" pod=\"a b\" order=3"}
< {"m":"order=4 by=ada cached"}
< {"m":"x=1 is not what we wanted"}
$ weir --parse m -K m
> {"order":1}
> {"order":2}
> {"pod":"a b","order":3}
> {"order":4,"by":"ada"}
> {}

# --multiline timestamp starts a record at each time
< 2025-03-02 10:00:00 a
< x=1 y=2
< {"ts":1740909601}
$ weir --multiline timestamp -q -e 'print(meta.line_num)'
> 1
> 3

# a rule that never matched is reported
< a
< b
$ weir --multiline '^Job' -q
! --multiline matched no line

# a container's time gives the date or year that the program's own lacks
< 2024-01-15T10:00:01.1Z stdout F [10:00:01 ERR] boom
< 2024-01-15T10:00:02.1Z stderr F E0115 10:00:02.500000 1 c.go:114] sync failed
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:01Z
> 2024-01-15T10:00:02.500Z

# crashes that start with an indented or unusual line are events too
< 2025-03-02 10:00:00 INFO up
<   + Exception Group Traceback (most recent call last):
<   | ExceptionGroup: g (1 sub-exception)
< 2025-03-02 10:00:01 INFO up
<   File "a.py", line 1
<     def f(:
<           ^
< SyntaxError: invalid syntax
< 2025-03-02 10:00:02 INFO up
< Stack overflow.
< Repeat 1000 times:
< --------
<    at A.B()
< <--- Last few GCs --->
< [1:0x5] 900 ms: Mark-Compact
< <--- JS stacktrace --->
< FATAL ERROR: Reached heap limit
<  1: 0xb8 node::Abort()
< 2025-03-02 10:00:03 INFO up
< npm error code 1
$ weir -l error+ -q -e 'print(meta.line_num, meta.line.split("\n").length)'
> 2 2
> 5 4
> 10 4
> 14 5
> 20 1

# a time that the message mentions is not the line's
< INFO:root:1600000000 rows copied
< WARNING:root:expired 2020-02-02 10:00:00
< [main] INFO com.example.App - 1073741824 bytes free
< Expires: 2030-02-02 10:00:00
$ weir --agg 'count(), timed=count(meta.ts)'
> {"count":3,"timed":0}

# a thread or logger that is named like a level gives way to the real one
< 2025-03-02 10:00:00,123 - trace - ERROR - boom
< 2025-03-02 10:00:00,123 [error] INFO c.e.App - ok
$ weir -q -e 'print(meta.level)'
> error
> info

# the longest name of a compose service has no padding
< postgres | FATAL:  role missing
< postgres | {"level":"error"}
< name | city
$ weir -q -e 'print(e.source, meta.level)'
> postgres fatal
> postgres error
> undefined undefined

# an array may have its brackets on the lines of its objects
< [{"n":1},
< {"n":2},
< {"n":3}]
$ weir --agg 'sum(n)'
> {"sum_n":6}

# an OpenTelemetry record's severity outranks an attribute
< {"resourceLogs":[{"scopeLogs":[{"logRecords":[{"severityText":"INFO","attributes":[{"key":"level","value":{"stringValue":"critical"}}]}]}]}]}
$ weir -k meta.level
> {"meta.level":"info"}

# no-break spaces from a web page do not hide a record
< 2025-03-02 10:00:00 INFO a
<\ 2025-03-02\xc2\xa010:00:01\xc2\xa0 ERROR\xc2\xa0b
$ weir -l error
> {"timestamp":"2025-03-02 10:00:01","level":"ERROR","message":"b"}

# the report of a Lambda's start is a record of its own
< END RequestId: a1
< INIT_REPORT Init Duration: 100.00 ms	Phase: init	Status: error
$ weir --filter 'status == "error"' -k type,init_ms
> {"type":"INIT_REPORT","init_ms":100}

# PostgreSQL is read through syslog, and with verbose errors
< Jan 15 10:00:05 h postgres[12]: [5-1] 2024-01-15 10:00:05.123 UTC [12] ERROR:  duplicate key
< 2024-01-15 10:00:06.123 UTC [13] LOG:  00000: duration: 3.0 ms
$ weir -q -e 'print(meta.format, meta.level, e.ms)'
> postgresql error undefined
> postgresql info 3

# a tool's level counts within a GitHub Actions log
< 2024-01-15T10:00:01.1234567Z ##[group]Run build
< 2024-01-15T10:00:02.1234567Z [ERROR] compile failed
$ weir -l error -k message
> {"message":"[ERROR] compile failed"}

# a line whose time is not in its definition's spelling is not of that format
% own.toml
< [own]
< patterns = '<at>;<n:number>'
< time = 'at'
< time_format = '%d/%m/%Y %H:%M'
% a.log
< 13/02/2025 10:00;1
< 02/13/2025 10:00;2
$ weir a.log --add-format own.toml -q -e 'print(meta.format)'
> own
> line

# an access line in an application's message leaves the record an application's
< 2025-03-02 10:00:00,123 ERROR 192.0.2.1 - - [02/Mar/2025:09:00:00 +0000] "GET / HTTP/1.1" 200 5
$ weir -k meta.format,meta.level,meta.ts
> {"meta.format":"app","meta.level":"error","meta.ts":"2025-03-02T10:00:00.123Z"}
