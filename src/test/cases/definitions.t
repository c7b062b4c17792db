# a pattern matches literal text between fields, and is tried before auto's own formats
< job backup took 15s on db 1
< {"job":"index","seconds":3}
< user=ada left
$ weir --add-format 'pattern:job <job> took <seconds>s on <_>' --add-format 'regex:^user=(?<who>\w+) left'
+ --add-format 'pattern:never <x>' -e 'e.by = meta.format'
> {"job":"backup","seconds":15,"by":"pattern"}
> {"job":"index","seconds":3,"by":"json"}
> {"who":"ada","by":"regex"}

# padding, optional parts, escaped quotes and a last literal that also occurs earlier
< a   | "x \"y\" z" 5 (one (1))
< b | "" (two)
$ weir -f 'pattern:<k> | "<q>" <?<n:number> ?>(<note>)'
> {"k":"a","q":"x \\\"y\\\" z","n":5,"note":"one (1)"}
> {"k":"b","q":"","note":"two"}

# an added format is found behind a container's prefix and a syslog header
< api-1  | 7 took 3
< Mar  2 10:00:01 h1 shop[9]: 8 took 4
< 2025-03-02T10:00:01.000000001Z stdout F 9 took 5
$ weir --add-format 'pattern:<job:number> took <s:number>' -k job,s,source,host,stream
> {"job":7,"s":3,"source":"api-1"}
> {"job":8,"s":4,"host":"h1"}
> {"job":9,"s":5,"stream":"stdout"}

# a bad pattern is refused with its column
$ weir -f 'pattern:<a> <b><c>'
! at column 8, nothing shows where <b> ends
= 2

# so is an unknown type
$ weir --add-format 'pattern:<a:numbr>'
! did you mean "number"?
= 2

# and a pattern with no field
$ weir -f 'pattern:%{IP:ip}'
! needs a field
= 2

# nginx's whole directive, with touching variables and a list of upstreams
< 2025-03-02T10:00:00+01:00 shop.example/a?b=1 502 "a \x22b\x22" 10.0.0.1:80, 10.0.0.2:80 0.120 -
$ weir -f "nginx:log_format main '$time_iso8601 $host$request_uri $status ' '"'"$http_user_agent"'" $upstream_addr ${request_time} $gzip_ratio';"
+ -K timestamp -e 'e.at = meta.ts; e.is = meta.level'
> {"vhost":"shop.example","path":"/a?b=1","status":502,"user_agent":"a \"b\"","upstream_addr":"10.0.0.1:80, 10.0.0.2:80","request_time":0.12,"ms":120,"at":"2025-03-02T09:00:00Z","is":"error"}

# a TOML file gives roles and framing, and -f takes its name
% own.toml
< [till]
< patterns = '<at>;<grade>;<note>'
< time = 'at'
< time_format = '%d.%m.%y %H:%M'
< level = 'grade'
< framing = 'indented'
< levels.error = 'X'
% in.log
< 02.03.25 10:00;X;stuck
<   again
$ weir in.log --add-format own.toml -f till -k meta.ts,meta.level,note,meta.format
> {"meta.ts":"2025-03-02T10:00:00Z","meta.level":"error","note":"stuck\n  again","meta.format":"till"}

# a mistyped key is refused with its line
% own.toml
< [till]
< patterns = '<a> <b>'
< levle = 'a'
$ weir --add-format own.toml
! own.toml:3: levle: there is no such key; did you mean "level"?
= 2

# so is a role for a field that no pattern has
% own.toml
< [till]
< patterns = '<when> <b>'
< time = 'wen'
$ weir -f own.toml
! own.toml:3: time: no pattern has the field <wen>
= 2

# and a sample that does not fit
% own.toml
< [till]
< patterns = '<a>;<b>'
< samples = ['1;2', '1,2']
$ weir -f own.toml
! own.toml:3: samples: the first line of sample 2
= 2

# every web log answers to the same names
< #Fields: date time cs-method cs-uri-stem cs-uri-query c-ip sc-status time-taken
< 2025-03-02 10:00:01 GET /a n=1 192.0.2.1 500 12
< h2 2025-03-02T10:00:02.250000Z app/shop/0a1b 192.0.2.2:6000 10.0.0.2:443 0.001 0.020 0.000 404 404 400 900 "GET https://shop.example:443/b HTTP/2.0" "curl/8" - -
< <134>Mar  2 10:00:03 lb haproxy[14]: 192.0.2.3:3300 [02/Mar/2025:10:00:03.250] in web/s1 1/0/3/6/10 503 270 - - ---- 1/1/1/1/0 0/0 "GET /c HTTP/1.1"
< [pod/web-0/envoy] [2025-03-02T10:00:04.250Z] "PUT /d HTTP/2" 201 - 64 12 18 16 "192.0.2.4" "curl/8" "7c1e" "shop.example" "10.0.0.2:80"
< 192.0.2.5 - - [02/Mar/2025:10:00:05 +0000] "GET /e HTTP/2.0" 200 7 "-" "curl/8" 41 0.013 [web-80] [] 10.0.0.2:80 7 0.012 200 9d3f
< 1740909606.250     12 192.0.2.6 TCP_DENIED/403 400 GET http://a.example/f - HIER_NONE/- text/html
< 2025-03-02T10:00:07.250000Z shop 192.0.2.7:6000 - -1 -1 -1 504 0 0 0 "GET http://shop.example:80/g HTTP/1.1" "curl/8" - -
< 0a1b photos [02/Mar/2025:10:00:08 +0000] 192.0.2.8 - 7QX2 REST.GET.OBJECT h "GET /h HTTP/1.1" 200 - 243 243 9 8 "-" "curl/8" -
$ weir -q -e 'print(meta.format, meta.ts.second(), meta.level, ip, method, path, status, e.ms)'
> w3c 1 error 192.0.2.1 GET /a?n=1 500 12
> alb 2 warn 192.0.2.2 GET /b 404 21
> haproxy 3 error 192.0.2.3 GET /c 503 10
> envoy 4 info 192.0.2.4 PUT /d 201 18
> ingress-nginx 5 info 192.0.2.5 GET /e 200 13
> squid 6 warn 192.0.2.6 GET /f 403 12
> elb 7 error 192.0.2.7 GET /g 504 undefined
> s3 8 info 192.0.2.8 GET /h 200 9

# a syslog header's time with a zone outranks a record's own without one
< 2025-03-02T10:00:03.260+02:00 lb haproxy[14]: 192.0.2.3:3300 [02/Mar/2025:10:00:03.250] db pg/s1 1/0/9 212 -- 1/1/0/0/0 0/0
$ weir -k meta.ts,_timestamp,host,ms
> {"meta.ts":"2025-03-02T08:00:03.260Z","_timestamp":"02/Mar/2025:10:00:03.250","host":"lb","ms":9}

# a header may change in mid-file, its times are UTC, and --tail still knows it
% in.log
< #Version: 1.0
< #Fields: date time sc-status
< 2025-03-02 10:00:01 200
< #Date: 2025-03-02 10:00:02
< #Fields: date time cs(X-Id) time-taken
< 2025-03-02 10:00:02 "a b" 0.250
$ weir in.log --input-tz Asia/Tokyo --tail 4
> {"status":200,"timestamp":"2025-03-02T10:00:01Z"}
> {"cs_x_id":"a b","time_taken":0.250,"timestamp":"2025-03-02T10:00:02Z","ms":250}

# what only looks like a header or a comment is kept
< #Version: 3
< version 2 is out
< start of the run
< #Date: today
$ weir -k line
> {"line":"#Version: 3"}
> {"line":"version 2 is out"}
> {"line":"start of the run"}
> {"line":"#Date: today"}

# Zeek's types come from its header
<\ #separator \\x09
<\ #fields\tts\tname\tn\tok\tall
<\ #types\ttime\tstring\tcount\tbool\tset[string]
<\ 1740909601.5\t123\t7\tT\ta,b
<\ 1740909602.5\ta b\t-\tF\t(empty)
<\ #close\t2025-03-02-11-00-00
$ weir
> {"ts":1740909601.5,"name":"123","n":7,"ok":true,"all":["a","b"]}
> {"ts":1740909602.5,"name":"a b","ok":false}

# CEF stands alone or behind any syslog header, but not in a sentence
< CEF:0|Acme|A\|B|1|7|Blocked|3| rt=1740909601000 src=192.0.2.1 msg=two words a\=b
< Mar  2 10:00:02 gate CEF:0|Acme|Gate|1|7|Port scan|10|src=192.0.2.2
< Mar 02 2025 10:00:03 gate CEF: 0|Acme|Gate|1|7|Blocked|High|src=192.0.2.3
< <134>1 2025-03-02T10:00:04Z gate fw - - - CEF:1|Acme|Gate|1|7|Blocked|5|
< 2025-03-02 10:00:05 INFO CEF:0|Acme|Gate|1|7|Sent|5|src=192.0.2.5
$ weir -q -e 'print(meta.format, meta.ts.second(), meta.level, e.device_product, e.host, e.src, e.msg)'
> cef 1 info A|B undefined 192.0.2.1 two words a=b
> cef 2 fatal Gate gate 192.0.2.2 undefined
> cef 3 error Gate gate 192.0.2.3 undefined
> cef 4 warn Gate gate undefined undefined
> app 5 info undefined undefined undefined undefined

# auditd's inner pairs and looked-up names are fields
<\ type=USER_AUTH msg=audit(1740909601.250:77): pid=9 msg='op=PAM:auth acct="a b=c" addr=? res=failed'\x1dUID="root"
< type=login user=ada
$ weir -K timestamp
> {"type":"USER_AUTH","serial":77,"pid":9,"op":"PAM:auth","acct":"a b=c","res":"failed","UID":"root"}
> {"type":"login","user":"ada"}

# MariaDB leaves out the time within one second, and a query may hold anything
< /usr/sbin/mariadbd, Version: 10.11.0-log (Debian). started with:
< Tcp port: 3306  Unix socket: /run/my.sock
<\ Time\t\t    Id Command\tArgument
< # Time: 250302 10:00:01
< # User@Host: a[a] @ localhost []
< # Query_time: 0.500000  Lock_time: 0.000100  Rows_sent: 1
< SET timestamp=1740909601;
< insert into t values ('
< 2025-03-02 10:00:00 ERROR x
< # Note: y');
< # User@Host: a[a] @  [192.0.2.1]
< # Query_time: 2.000000  Lock_time: 0.000100  Rows_sent: 0
< #
< # explain: id
< # explain: 1
< #
< SET timestamp=1740909602;
< select 1;
$ weir -k meta.ts,ip,ms,explain,query
> {"meta.ts":"2025-03-02T10:00:01Z","ms":500,"query":"insert into t values ('\n2025-03-02 10:00:00 ERROR x\n# Note: y');"}
> {"meta.ts":"2025-03-02T10:00:02Z","ip":"192.0.2.1","ms":2000,"explain":"id\n1","query":"select 1;"}

# PostgreSQL's further lines join the record of their own process only
< 2025-03-02 10:00:01.250 UTC [7] ERROR:  no such table
< 2025-03-02 10:00:01.250 UTC [7] STATEMENT:  select *
<\ \tfrom t
< 2025-03-02 10:00:02.250 UTC [7] LOG:  duration: 12.5 ms
< 2025-03-02 10:00:02.250 UTC [8] DETAIL:  another's
$ weir -k meta.line_num,statement,ms,detail
> {"meta.line_num":1,"statement":"select *\n\tfrom t"}
> {"meta.line_num":4,"ms":12.5}
> {"meta.line_num":5,"detail":"another's"}

# java.util.logging needs its second line
< Mar 02, 2025 10:00:01 AM shop.Pay run
< SEVERE: pay failed
<\ \tat shop.Pay.run(Pay.java:18)
< Mar 02, 2025 10:00:02 PM server started
$ weir -k meta.format,meta.ts,level,logger,message
> {"meta.format":"jul","meta.ts":"2025-03-02T10:00:01Z","level":"SEVERE","logger":"shop.Pay","message":"pay failed\n\tat shop.Pay.run(Pay.java:18)"}
> {"meta.format":"app","meta.ts":"2025-03-02T22:00:02Z","message":"server started"}

# .NET's message is on the next lines, for each container
< a-1  | fail: Shop.Api[1]
< b-1  | info: Shop.Mail[0]
< a-1  |       boom
< b-1  |       sent
< a-1  |          at Pay()
$ weir -k source,meta.level,message
> {"source":"a-1","meta.level":"error","message":"boom\n   at Pay()"}
> {"source":"b-1","meta.level":"info","message":"sent"}

# logcat's month and Spark's year come first
< 03-02 10:00:01.250  1200  1210 A Camera  : lens: busy
< 25/03/04 10:00:01 WARN Executor: slow
$ weir --input-year 2025 -k meta.ts,meta.level,message
> {"meta.ts":"2025-03-02T10:00:01.250Z","meta.level":"fatal","message":"lens: busy"}
> {"meta.ts":"2025-03-04T10:00:01Z","meta.level":"warn","message":"slow"}

# --ts-format outranks a built-in format's order
< 25/03/04 10:00:01 WARN Executor: slow
$ weir --ts-format '%d/%m/%y %H:%M:%S' -k meta.ts
> {"meta.ts":"2004-03-25T10:00:01Z"}

# a plain line is GitHub's only after one that proves it
< 2025-03-02T10:00:01.2500000Z hello
< 2025-03-02T10:00:02.2500000Z ##[warning]old
< 2025-03-02T10:00:03.2500000Z   CC=gcc
$ weir -k meta.format,meta.level,message
> {"meta.format":"app","message":"hello"}
> {"meta.format":"github-actions","meta.level":"warn","message":"old"}
> {"meta.format":"github-actions","message":"  CC=gcc"}

# what a Lambda function prints is no part of START
< START RequestId: 7c1e Version: $LATEST
< hello
<\ REPORT RequestId: 7c1e\tDuration: 12.50 ms\tBilled Duration: 13 ms\tMemory Size: 128 MB\tMax Memory Used: 70 MB\t
$ weir -k type,line,ms
> {"type":"START"}
> {"line":"hello"}
> {"type":"REPORT","ms":12.5}

# ordinary lines are not taken for a built-in format
< I/O error (5): disk
< info: see a[1] here
< 2025-03-02 10:00:00 INFO [1] ERROR:  x
< 10:00:01 [02/Mar/2025:10:00:03.250] a/b: c
$ weir --multiline off -q -e 'print(meta.format == "line" || meta.format == "app")'
> true
> true
> true
> true

# an address gives back the colon or dot after it, and a whole IPv6 address has no port
< 192.0.2.1:80: refused by 192.0.2.9.
< 2001:db8:0:0:0:0:0:1: refused by 2001:db8::.
$ weir -f 'pattern:<ip:endpoint>: refused by <peer:address>.'
> {"ip":"192.0.2.1","port":80,"peer":"192.0.2.9"}
> {"ip":"2001:db8:0:0:0:0:0:1","peer":"2001:db8::"}

# choices, shapes and marks of absence may be in any script, and pairs may hold escaped quotes
% own.toml
< [till]
< patterns = '<d:0000年00月> <grade:警告|WARN> <x> <_:pairs>'
< absent = '—'
< escapes = '"\'
% in.log
< 2024年01月 警告 — a="b \" c=d" e=f
$ weir -f own.toml in.log
> {"d":"2024年01月","grade":"警告","a":"b \" c=d","e":"f"}

# a duration with a point is in seconds, even if it is whole
% own.toml
< [till]
< patterns = '<x> <t:number>'
< duration = 't'
< duration_unit = 's-if-decimal'
% in.log
< a 2.000
< a 2
$ weir -f own.toml in.log -k ms
> {"ms":2000}
> {"ms":2}
