# an unchanged JSON line is written as it came
< { "a": 2.50, "b": "\u00e9" }
$ weir
> { "a": 2.50, "b": "\u00e9" }

# a changed event keeps the spelling of its numbers and the order of its fields
< {"z":2.50,"id":12345678901234567890,"a":1E3}
$ weir -e 'e.n = 1'
> {"z":2.50,"id":12345678901234567890,"a":1E3,"n":1}

# a script sees the last of two equal keys
< {"a":1,"a":2}
$ weir -q -e 'print(a)'
> 2

# an array on one line is several events
< [{"a":1},{"a":2}]
$ weir -j
> {"a":1}
> {"a":2}

# pretty-printed objects follow one another
< {
<   "a": "}"
< }
< {
<   "a": [1, 2]
< }
$ weir
> {"a":"}"}
> {"a":[1,2]}

# a pretty-printed array may open with [{
< [{
<   "a": 1
< }, {
<   "a": 2
< }]
$ weir
> {"a":1}
> {"a":2}

# logfmt has empty values, bare keys and repeated keys
< a= tag=x tag=y dry msg="say \"hi\""
$ weir
> {"a":"","tag":["x","y"],"dry":true,"msg":"say \"hi\""}

# only unquoted plain decimals and booleans are typed
< a=-12 b=0.50 c=007 d=+1 f=1e5 g=true h="5" i=True
$ weir
> {"a":-12,"b":0.50,"c":"007","d":"+1","f":"1e5","g":true,"h":"5","i":"True"}

# prose with a pair in it is not logfmt
< x=1 is too small
< set a=1 b=2
$ weir
> {"line":"x=1 is too small"}
> {"line":"set a=1 b=2"}

# auto decides line by line and skips blank lines
< {"a":1}
<
< a=2 b=3
< hello
$ weir
> {"a":1}
> {"a":2,"b":3}
> {"line":"hello"}

# colour codes are ignored
<\ \e[2m2024-01-15T10:00:00Z\e[0m \e[31mERROR\e[0m down
$ weir
> {"timestamp":"2024-01-15T10:00:00Z","level":"ERROR","message":"down"}

# CRI pieces are joined per stream
< 2024-01-15T10:00:00Z stdout P {"a":
< 2024-01-15T10:00:01Z stderr F oops
< 2024-01-15T10:00:02Z stdout F 1}
$ weir --sort stream -k stream,a,line
> {"stream":"stderr","line":"oops"}
> {"stream":"stdout","a":1}

# CRI adds no time to a line that has one, and replaces no field
< 2024-01-15T10:00:09Z stdout F {"ts":"2024-01-15T10:00:00Z","stream":"orders"}
$ weir
> {"ts":"2024-01-15T10:00:00Z","stream":"orders","_stream":"stdout"}

# a CRI piece that is never finished is kept
< 2024-01-15T10:00:00Z stdout P half
$ weir -f cri -k line,timestamp
> {"line":"half","timestamp":"2024-01-15T10:00:00Z"}

# Docker's pieces are joined and parsed
$ weir -f docker docker.log --filter 'job == 1' -k msg,stream
> {"msg":"job started","stream":"stdout"}
> {"msg":"job done","stream":"stdout"}

# auto leaves Docker's entries as JSON
$ weir docker.log -n 1 -k log
> {"log":"worker ready\n"}

# the combined access log
$ weir access.log -l error
> {"ip":"192.0.2.11","user":"ada","timestamp":"15/Jan/2024:10:01:16 +0000","method":"POST","path":"/pay","protocol":"HTTP/2.0","status":502,"bytes":157,"referer":"https://example.com/cart","user_agent":"Mozilla/5.0"}

# a dash in the common log means absent
< 2001:db8::1 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 304 -
$ weir -K timestamp
> {"ip":"2001:db8::1","method":"GET","path":"/","protocol":"HTTP/1.1","status":304}

# a list of addresses gives the client and its proxies
< 192.0.2.1, 192.0.2.2 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 200 5
$ weir -k ip,proxies
> {"ip":"192.0.2.1","proxies":["192.0.2.2"]}

# a virtual host, and a request that is not HTTP
< example.com:80 192.0.2.1 - - [15/Jan/2024:10:00:00 +0000] "\x16\x03" 400 5 "-" "-"
$ weir -k vhost,ip,request,method
> {"vhost":"example.com:80","ip":"192.0.2.1","request":"\\x16\\x03"}
! no event has "method"

# further columns of an access log
< 192.0.2.1 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "a \"b\"" "-" "edge" rt=0.010
$ weir -k user_agent,extra,rt
> {"user_agent":"a \"b\"","extra":[null,"edge"],"rt":0.010}

# the last column may lack its closing quote
< 192.0.2.1 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 200 5 "-" "Bot (cut
$ weir -f combined -k user_agent
> {"user_agent":"Bot (cut"}

# syslog files, in the old form and rsyslog's
< Jan  5 10:00:00 mx postfix/smtpd[22]: connect
< 2024-01-15T10:00:00.123456+01:00 web1 kernel: link up
$ weir
> {"timestamp":"Jan  5 10:00:00","host":"mx","program":"postfix/smtpd","pid":22,"message":"connect"}
> {"timestamp":"2024-01-15T10:00:00.123456+01:00","host":"web1","program":"kernel","message":"link up"}

# a priority gives the facility and the level
< <35>Jan 15 10:00:00 web1 su: denied
$ weir -k facility,level,meta.level
> {"facility":"auth","level":"err","meta.level":"error"}

# RFC 5424's parameters become fields and replace none
< <165>1 2024-01-15T10:00:00Z web1 shop 7 PAY [o@32473 id="a\]b" host="db"] paid
$ weir -k host,program,pid,msgid,id,_host,message
> {"host":"web1","program":"shop","pid":7,"msgid":"PAY","id":"a]b","_host":"db","message":"paid"}

# log4j and logback
< 2024-01-15 10:00:00,123 [main] INFO  c.e.Shop - up
< 10:00:00.123 [http-1] WARN c.e.Shop -- slow
$ weir
> {"timestamp":"2024-01-15 10:00:00,123","level":"INFO","context":"main","message":"c.e.Shop - up"}
> {"timestamp":"10:00:00.123","level":"WARN","context":"http-1","message":"c.e.Shop -- slow"}

# Spring Boot
< 2024-01-15T10:00:00.123Z  INFO 12 --- [main] c.e.Shop : Started
$ weir -K timestamp
> {"level":"INFO","message":"12 --- [main] c.e.Shop : Started"}

# Python's logging, uvicorn and gunicorn
< 2024-01-15 10:00:00,123 - shop.db - ERROR - failed
< WARNING:root:careful
< INFO:     Started server
< [2024-01-15 10:00:00 +0000] [31] [CRITICAL] WORKER TIMEOUT
$ weir -K timestamp
> {"level":"ERROR","context":"shop.db","message":"failed"}
> {"level":"WARNING","message":"root:careful"}
> {"level":"INFO","message":"Started server"}
> {"level":"CRITICAL","context":"31","message":"WORKER TIMEOUT"}

# Ruby
< W, [2024-01-15T10:00:00.123456 #88]  WARN -- : low stock
$ weir
> {"timestamp":"2024-01-15T10:00:00.123456","level":"WARN","context":"#88","message":"low stock"}

# glog
< E0115 10:00:00.123456    77 sync.go:12] lost lease
$ weir -k meta.ts,meta.level,message
> {"meta.ts":"2025-01-15T10:00:00.123456Z","meta.level":"error","message":"lost lease"}

# PostgreSQL, whose statements may hold a level's name
< 2024-01-15 10:00:00.123 UTC [9] LOG:  statement: SELECT 'ERROR'
< 2024-01-15 10:00:00.123 UTC [9] ada@shop FATAL:  no role
$ weir -k meta.level,message
> {"meta.level":"info","message":"statement: SELECT 'ERROR'"}
> {"meta.level":"fatal","message":"no role"}

# the error logs of MySQL, nginx and Apache
< 2024-01-15T10:00:00.123456Z 0 [Warning] [MY-010068] [Server] self signed
< 2024/01/15 10:00:00 [emerg] 7#7: bind() failed
< [Mon Jan 15 10:00:00.5 2024] [core:error] [pid 7] AH00126: bad URI
$ weir -k meta.ts,meta.level,message
> {"meta.ts":"2024-01-15T10:00:00.123456Z","meta.level":"warn","message":"[MY-010068] [Server] self signed"}
> {"meta.ts":"2024-01-15T10:00:00Z","meta.level":"fatal","message":"bind() failed"}
> {"meta.ts":"2024-01-15T10:00:00.500Z","meta.level":"error","message":"AH00126: bad URI"}

# Maven keeps its indent
< [ERROR]   ShopTest.pays:12 expected 1
$ weir
> {"level":"ERROR","message":"  ShopTest.pays:12 expected 1"}

# Serilog, Laravel, env_logger and Tomcat
< [10:00:00 WRN] a
< [2024-01-15 10:00:00] production.ERROR: b
< [2024-01-15T10:00:00Z DEBUG shop::db] c
< 15-Jan-2024 10:00:00.123 SEVERE d
$ weir -k meta.level,message
> {"meta.level":"warn","message":"a"}
> {"meta.level":"error","message":"b"}
> {"meta.level":"debug","message":"c"}
> {"meta.level":"error","message":"d"}

# a level's name in a sentence is not the level
< 2024/01/15 10:00:00 switching to DEBUG output
$ weir -K timestamp
> {"message":"switching to DEBUG output"}

# a time without seconds starts no record
< 10:00 lunch
$ weir
> {"line":"10:00 lunch"}

# compose and kubectl prefixes become source
< api-1  | {"a":1}
< shop_db_1 | ready
< [pod/api-0/app] a=2 source=queue
$ weir
> {"a":1,"source":"api-1"}
> {"line":"ready","source":"shop_db_1"}
> {"a":2,"source":"queue","_source":"pod/api-0/app"}

# a time in front of JSON or logfmt becomes timestamp
< 2024-01-15T10:00:00Z {"a":1}
< api-1  | 2024-01-15T10:00:01Z a=2 b=3
$ weir -k timestamp,a,source
> {"timestamp":"2024-01-15T10:00:00Z","a":1}
> {"timestamp":"2024-01-15T10:00:01Z","a":2,"source":"api-1"}

# the line format parses nothing
< {"a":1}
$ weir -f line
> {"line":"{\"a\":1}"}

# a regex is searched for, and its groups are typed
< job 007 took 1.50s
$ weir -f 'regex:(?<job_id>\d+) took (?<s>[\d.]+)(?<unit>ms)?'
> {"job_id":"007","s":1.50}

# a line that does not fit a named format is kept and reported
< {"a":1}
< oops
$ weir -j
> {"a":1}
> {"line":"oops"}
! 1 line did not parse
! stdin:2

# a named format that fits no line fails the run
< oops
$ weir -f combined
> {"line":"oops"}
! combined
= 1

# broken JSON is reported under auto
< {"a":
$ weir
> {"line":"{\"a\":"}
! broken JSON

# broken JSON is withheld from a redaction
< {"a":1,"key":"k"}
< {"a":2,"key":"k
$ weir -K key
> {"a":1}
! stdin:2
= 1

# plain text is reported when nine records in ten parsed
< [{"a":1},{"a":1},{"a":1},{"a":1},{"a":1},{"a":1},{"a":1},{"a":1},{"a":1}]
< oops
$ weir -q
! 1 line did not parse

# --strict stops at an unparsed line
< {"a":1}
< oops
< {"a":2}
$ weir -j --strict
> {"a":1}
! stdin:2
= 1

# --parse adds fields and replaces none
< {"id":1,"body":"id=2 ok=true"}
< {"id":3,"body":"just words"}
$ weir --parse body -K body
> {"id":1,"_id":2,"ok":true}
> {"id":3}

# --parse takes a path and a format
< {"r":{"text":"took 15 ms"}}
$ weir --parse 'r.text=regex:(?<ms>\d+) ms' -k ms
> {"ms":15}

# --parse finds a level for the stages after it
< {"log":"level=error msg=down"}
$ weir --parse log -k meta.level
> {"meta.level":"error"}

# an unknown format is refused
$ weir -f jsno
! jsno
= 2

# kubectl --timestamps on a node that is not in UTC
< 2024-01-15T11:00:00.123456789+01:00 192.0.2.1 - - [15/Jan/2024:10:00:00 +0000] "GET / HTTP/1.1" 500 5
$ weir -k status
> {"status":500}

# an address that starts like a date is still an address
< 10.10.21.129 - - [10/Jan/2024:00:00:00 +0000] "GET / HTTP/1.1" 200 5
$ weir -k ip
> {"ip":"10.10.21.129"}

# a line that only looks like Redis's keeps all of its text
< 1:Mx15 Jan 2024 10:00:00.123 * ready
$ weir
> {"line":"1:Mx15 Jan 2024 10:00:00.123 * ready"}

# a pretty-printed object among other lines is one event
< > shop@1.0.0 report
< {
<   "status": 503,
<
<   "req": {
<     "id": 1
<   }
< }
< {"status":200}
$ weir
> {"line":"> shop@1.0.0 report"}
> {"status":503,"req":{"id":1}}
> {"status":200}

# so is each object of a pretty-printed array, for each container
< a-1  | starting
< a-1  | [
< a-1  |   {
< b-1  | {"n":9}
< a-1  |     "n": 1
< a-1  |   },
< a-1  |   { "n": 2 }
< a-1  | ]
$ weir --filter n
> {"n":1,"source":"a-1"}
> {"n":2,"source":"a-1"}
> {"n":9,"source":"b-1"}

# lines between braces that are no JSON stay lines
< starting
< {
<   port: 80
< }
< {
< done
$ weir -k line -F raw
> {"line":"starting"}
> {"line":"{"}
> {"line":"  port: 80"}
> {"line":"}"}
> {"line":"{"}
> {"line":"done"}
