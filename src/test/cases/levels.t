# spellings, in any letter case
< level=FINEST
< level=dbg
< level=Information
< level=notice
< level=WARNING
< level=SEVERE
< level=crit
< level=dpanic
$ weir -q -e 'print(meta.level)'
> trace
> debug
> info
> info
> warn
> error
> fatal
> fatal

# pino's numbers
< level=10
< level=20
< level=30
< level=40
< level=50
< level=60
$ weir -q -e 'print(meta.level)'
> trace
> debug
> info
> warn
> error
> fatal

# syslog's numbers
< level=0
< level=2
< level=3
< level=4
< level=5
< level=6
< level=7
$ weir -q -e 'print(meta.level)'
> fatal
> fatal
> error
> warn
> info
> info
> debug

# Monolog's numbers
< level=100
< level=250
< level=300
< level=400
< level=550
$ weir -q -e 'print(meta.level)'
> debug
> info
> warn
> error
> fatal

# OpenTelemetry's numbers
< {"severityNumber":1}
< {"severityNumber":9}
< {"severityNumber":17}
$ weir -q -e 'print(meta.level)'
> trace
> info
> error

# slog's steps
< level=INFO+2
$ weir -q -e 'print(meta.level)'
> info

# Serilog, ECS, Python and journald
< {"@l":"Warning"}
< {"log":{"level":"error"}}
< {"levelname":"DEBUG"}
< {"PRIORITY":"2"}
$ weir -q -e 'print(meta.level)'
> warn
> error
> debug
> fatal

# s is a level only in MongoDB's logs
< {"s":"W","ctx":"conn1"}
< {"s":"W"}
$ weir -q -e 'print(meta.level)'
> warn
> undefined

# an unknown word is no level
< level=purple
$ weir -q -e 'print(meta.level)'
> undefined

# --level-field takes a path
< {"level":"info","a":{"b":"error"}}
$ weir --level-field a.b -q -e 'print(meta.level)'
> error

# an access log's level comes from its status
$ weir access.log --by meta.level --agg 'count()'
> {"meta.level":"error","count":1}
> {"meta.level":"info","count":6}
> {"meta.level":"warn","count":1}

# text with no level field takes it from the start of its message
$ weir syslog.log -l warn+ -k pid,level,meta.level
> {"pid":840,"meta.level":"error"}
> {"pid":933,"meta.level":"warn"}
! 6 events had no level

# -l selects by meaning and leaves the field as it is
< level=debug n=1
< level=info n=2
< level=WARNING n=3
< level=err n=4
< level=crit n=5
$ weir -l error,WARN -k level
> {"level":"WARNING"}
> {"level":"err"}

# a plus means that level or worse
< level=debug n=1
< level=info n=2
< level=WARNING n=3
< level=err n=4
< level=crit n=5
$ weir -l error+ -k n
> {"n":4}
> {"n":5}

# -L keeps events with no level
< level=debug n=1
< level=info n=2
< n=3
$ weir -L debug -k n
> {"n":2}
> {"n":3}

# -l counts the events with no level
< level=info n=2
< n=3
$ weir -l info -k n
> {"n":2}
! 1 event had no level

# -l fails if no event has a level
< n=1
$ weir -l info
! --level-field
= 1

# -l comes before the stages
< level=debug n=1
< level=info n=2
< level=WARNING n=3
< level=err n=4
< level=crit n=5
$ weir -e 'print(n)' -l fatal -q
> 5

# an unknown level is refused
$ weir -l loud
! loud
= 2

# Serilog's compact format leaves out @l for Information
< {"@t":"2024-01-15T10:00:00Z","@mt":"up"}
$ weir -k meta.level
> {"meta.level":"info"}

# PHP's fatal errors have a level, as its warnings do
< [15-Jan-2024 10:00:00 UTC] PHP Fatal error:  x
$ weir -k meta.level
> {"meta.level":"fatal"}

# OpenTelemetry's numbered severity names
< {"severityText":"INFO2"}
$ weir -k meta.level
> {"meta.level":"info"}

# a worse level in the message outranks the info that Docker and systemd give all output
< <30>Jan 15 10:00:00 web app[1]: {"level":"error","msg":"x"}
< <30>Jan 15 10:00:00 web app[1]: 2024-01-15 10:00:00 WARN slow
< <30>Jan 15 10:00:00 web app[1]: Error rate is 0
< <28>Jan 15 10:00:00 web app[1]: error: x
< {"PRIORITY":"6","MESSAGE":"error: disk full"}
< {"PRIORITY":"6","MESSAGE":"[debug] ok"}
$ weir -k meta.level,syslog_level
> {"meta.level":"error","syslog_level":"info"}
> {"meta.level":"warn","syslog_level":"info"}
> {"meta.level":"info"}
> {"meta.level":"warn"}
> {"meta.level":"error"}
> {"meta.level":"info"}

# a crash has its level in the journal and in Docker's JSON, and so does a level after a program's name
< {"PRIORITY":"6","MESSAGE":"Exception in thread \"main\" java.lang.OutOfMemoryError"}
< {"log":"Traceback (most recent call last):\n","stream":"stderr","time":"2025-03-03T10:00:00Z"}
< May  6 10:00:03 web1 nginx[4]: nginx: [emerg] bind() failed
< SIGSEGV: segmentation violation
< PC=0x7f m=0 sigcode=1
$ weir -k meta.level
> {"meta.level":"fatal"}
> {"meta.level":"error"}
> {"meta.level":"fatal"}
> {"meta.level":"fatal"}

# the failures of a Go handler, of Ruby and of PHP under FPM have a level
< 2024/01/15 10:00:03 http: panic serving 10.0.0.1:51234: nil map
< goroutine 34 [running]:
< {"severity":"INFO"}
< app.rb:3:in 'run': undefined method 'x' for nil (NoMethodError)
< {"jsonPayload":{"level":50}}
< NOTICE: PHP message: PHP Fatal error:  Uncaught TypeError: x
< NOTICE: PHP message: PHP Warning:  Undefined variable
$ weir -k meta.level -F csv
> meta.level
> error
> info
> error
> error
> fatal
> warn

# a level after pairs counts, however short the message
< 2025-03-04T10:00:01.000Z pid=1 tid=gx0 class=MailJob jid=b4a5 ERROR: failed
< pid=1 worker=2 queue=mail [WARN] slow
< pid=1 worker=2 queue=mail ERROR failed
< ts=1700000000 pid=1 FATAL: failed
< Mar  3 10:00:03 h jobs[1]: pid=1 worker=2 ERROR: failed
$ weir -k meta.level,meta.format,message
> {"meta.level":"error","meta.format":"sidekiq","message":"failed"}
> {"meta.level":"warn","meta.format":"app","message":"slow"}
> {"meta.level":"error","meta.format":"logfmt"}
> {"meta.level":"fatal","meta.format":"logfmt"}
> {"meta.level":"error","meta.format":"syslog","message":"pid=1 worker=2 ERROR: failed"}

# the errors of compilers and build tools have a level
< Cart.cs(14,21): error CS1002: ; expected
< src/a.ts:3:5 - error TS2322: wrong type
< CSC : error CS5001: no entry point
< error[E0308]: mismatched types
< a.c:3:5: fatal error: b.h: No such file
< ld: error: undefined symbol
< make[1]: *** [Makefile:2: all] Error 1
< CMake Error at CMakeLists.txt:3 (project):
< FAILED: a.o
< FAILURE: Build failed with an exception.
< e: file:///a.kt:3:5 Unresolved reference
< ::error file=a.js::broken
<   3:5  error  Unexpected var  no-var
$ weir -l error+ -c
> 13

# and so have their warnings, but not their summaries
< Cart.cs(14,21): warning CS8602: may be null: error CS1: no
< CMake Warning (dev) at CMakeLists.txt:3:
< w: file:///a.kt:3:5 Unused
< Compiling error-chain v0.12.4
< 0 Warning(s), no error: all fine
< Found 0 errors. Watching for file changes.
$ weir --by meta.level -k meta.level,count
> {"meta.level":"warn","count":3}
> {"meta.level":null,"count":3}

# the failures of test runners are errors, and their other lines have no level
< test a - should panic ... FAILED
< test result: FAILED. 0 passed; 1 failed
< not ok 1 - adds
< Bail out! no db
< ✖ adds (1.2ms)
< 3 examples, 1 failure
< FAILURES!
<   1 failing
< test result: ok. 1 passed; 0 failed
< not ok 2 - later # TODO
< 3 examples, 0 failures
< ✖ 2 problems (0 errors, 2 warnings)
$ weir --by meta.level -k meta.level,count
> {"meta.level":"error","count":8}
> {"meta.level":null,"count":4}

# the warnings and failures of runtimes and tools have a level, also within docker build
< #7 2.101 npm warn deprecated inflight@1.0.6
< #7 2.300 Traceback (most recent call last):
< #7 2.400 added 12 packages
< PHP Warning:  Undefined array key "sku" in /app/Cart.php on line 31
< (node:7) MaxListenersExceededWarning: Possible EventEmitter memory leak
< ** (RuntimeError) boom
< failed: [web1] (item=nginx) => {"changed": false}
$ weir --multiline off -q -e 'print(meta.level)'
> warn
> error
> undefined
> warn
> warn
> error
> error

# systemd's failed units and the kernel's kills are errors in a syslog file
< Jan 15 10:00:00 web1 systemd[1]: app.service: Failed with result 'exit-code'.
< Jan 15 10:00:00 web1 systemd[1]: Failed to start App.
< Jan 15 10:00:01 web1 kernel: Out of memory: Killed process 812 (java)
< Jan 15 10:00:02 web1 systemd[1]: Started App.
$ weir -q -e 'print(meta.level)'
> error
> error
> error
> undefined

# a crash has its level behind the label of what runs the program
< [api] TypeError: Cannot read properties of undefined
< 09:00:00 web.1  | Traceback (most recent call last):
< 2024-05-06T09:00:00.000000+00:00 app[web.1]: panic: nil map
< 0|api      | RangeError: too deep
< 2024-05-06T09:00:01.000000+00:00 heroku[router]: at=error code=H12 status=503
< [api] listening on 3000
$ weir --multiline off -q -e 'print(meta.level)'
> error
> error
> fatal
> error
> error
> undefined

# deprecations, the JVM's warnings and the aborts of C and C++ have a level
< DEPRECATION WARNING: to_s is deprecated
< OpenJDK 64-Bit Server VM warning: Sharing is only supported for boot loader classes
< d: d.c:3: main: Assertion `n > 0' failed.
< terminate called after throwing an instance of 'std::out_of_range'
$ weir -q -e 'print(meta.level)'
> warn
> warn
> error
> error

# Google's text and Datadog's status give a level, and a state does not
< {"textPayload":"ERROR: payment failed"}
< {"status":"error","message":"no stock"}
< {"status":"success","message":"paid"}
< {"status":"error","message":"retrying","severity":"info"}
$ weir -q -e 'print(meta.level)'
> error
> error
> undefined
> info

# Heroku's at and the mark of Next.js give a level, and a place under at does not
< at=error code=H12 status=503
< at=checkout step=2
<  ⨯ TypeError: x is undefined
$ weir --multiline off -q -e 'print(meta.level)'
> error
> undefined
> error

# the failures of yarn, pnpm, apt, Django and Heroku are errors
< error Command failed with exit code 1.
<  ELIFECYCLE  Command failed with exit code 1.
< E: Unable to locate package foo
< Internal Server Error: /pay/
< 2024-05-06T09:00:01.000000+00:00 heroku[web.1]: Error R10 (Boot timeout) -> Web process failed to bind
$ weir --multiline off -l error -c
> 5

# a tool's failure has its level behind a CI server's time
< 2025-03-11T09:00:01.1234567Z FAILED tests/test_a.py::test_x - assert 1 == 2
< [2025-03-11T09:00:02.123Z] make: *** [all] Error 1
< 09:00:03  npm error code E404
< 09:00:04  entry.sh: 1: migrate: not found
< 09:00:05  Tests:       1 failed, 2 total
< 09:00:06  Error from server (Forbidden): no
< 09:00:07  Tests:       2 passed, 2 total
$ weir --multiline off -L error -k message
> {"message":"Tests:       2 passed, 2 total"}

# an error keeps its level behind progress dots and a long logger's name, and a traceback when lines are not joined
< .ERROR:root:batch failed
< tests/test_a.py ..ERROR:root:batch failed
< 2025-03-04 10:00:00,101 - Order Sync Worker - ERROR - down
< Traceback (most recent call last):
< ...done
$ weir --multiline off -L error -k line
> {"line":"...done"}

# Envoy's status 0 is a warning for a request, and not for a bare connection
< [2024-05-06T09:00:01.310Z] "GET /a HTTP/1.1" 0 DC 0 0 15000 - "-" "curl" "id2" "api" "10.0.0.2:80"
< [2024-05-06T09:00:02.310Z] "- - -" 0 - 10 20 15 - "-" "-" "-" "-" "10.0.0.2:5432"
$ weir -k meta.format,meta.level
> {"meta.format":"envoy","meta.level":"warn"}
> {"meta.format":"envoy","meta.level":"info"}

# the failures of Gradle's tests, Vite, curl and the AWS CLI are errors
< CartTest > adds() FAILED
< error during build:
< curl: (7) Failed to connect to localhost port 80
< An error occurred (AccessDenied) when calling the PutObject operation
$ weir --multiline off -l error -c
> 4

# the JSON of go test and of cargo has the levels of their text
< {"Action":"pass","Package":"shop"}
< {"Action":"fail","Package":"shop"}
< {"reason":"compiler-message","package_id":"shop","message":{"level":"warning","message":"unused variable"}}
$ weir -q -e 'print(meta.level)'
> undefined
> error
> warn

# Redis, Telegraf, dbt, Lambda, Uvicorn and Django mark their failures in ways of their own
< 1:M 04 Mar 2025 10:00:06.000 # Fatal error loading the DB
< 2025-03-04T10:00:07Z E! [outputs.file] cannot write
< 2025-03-04 10:00:08  2 of 3 ERROR creating sql table model orders
< {"errorType":"TypeError","errorMessage":"x is undefined"}
< INFO:     192.0.2.1:51234 - "POST /pay HTTP/1.1" 500 Internal Server Error
< [04/Mar/2025 10:00:09] "POST /pay HTTP/1.1" 500 145
$ weir -q -e 'print(meta.level)'
> error
> error
> error
> error
> error
> error

# Redis marks its errors only as warnings, and pytest tells that it was interrupted
< 1:M 11 Mar 2025 09:01:00.402 # Background saving error
< 1:M 11 Mar 2025 09:01:00.402 # WARNING overcommit is off, which may cause an error
< !!!!!!! KeyboardInterrupt !!!!!!!
$ weir -q -e 'print(meta.level)'
> error
> warn
> error

# Playwright's summary of failures is an error
<   1 failed
<   2 passed (33.1s)
$ weir -q -e 'print(meta.level)'
> error
> undefined
