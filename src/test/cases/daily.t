# -v drops matches, and -i holds for every pattern wherever it stands
< m=Alpha
< m=ALPHA x=Beta
< m=gamma
< m=alpha x=c
$ weir -g alpha --invert-match 'B[e]TA' -v X=C -i
> {"m":"Alpha"}

# -i works with -v alone, and beyond ASCII
< m=CAFÉ
< m=cafe
$ weir --ignore-case -v café
> {"m":"cafe"}

# -i needs a pattern
$ weir -i
! --ignore-case needs --grep or --invert-match
= 2

# -v with a file's name and no input is a slip
$ weir -v access.log
! this names a file
! give - as the input
= 2

# -v may drop a file's name from an input that is named
< m=access.log
< m=b
$ weir -v access.log -
> {"m":"b"}

# a dash beside a class is itself, and a word ends where ASCII does
< m=café-1
< m=cafe-1
$ weir -g '\bcaf\b.[\w\s-_]1'
> {"m":"café-1"}

# -g sees a journald message that came as bytes
< {"__REALTIME_TIMESTAMP":"1705312800000000","MESSAGE":[27,100,105,115,107,32,195,169],"n":1}
< {"__REALTIME_TIMESTAMP":"1705312800000000","MESSAGE":"ok 105","n":2}
$ weir -g 'disk é' -k n
> {"n":1}

# the numbers of those bytes are no text
< {"__REALTIME_TIMESTAMP":"1705312800000000","MESSAGE":[27,100,105,115,107,32,195,169],"n":1}
< {"__REALTIME_TIMESTAMP":"1705312800000000","MESSAGE":"ok 105","n":2}
$ weir -v 105 -k n
> {"n":1}

# matches are highlighted, and the style around them goes on
< {"msg":"a Disk b","k":"disk"}
$ TTY=80 weir -i -g disk -v zzz
>\ \e[1ma \e[0;7;33mDisk\e[0m\e[1m b\e[0m  \e[36mk\e[0m\e[2m=\e[0m\e[0;7;33mdisk\e[0m

# a highlight undoes neither a mask nor an escape
<\ ada@example.com \e[2J x
$ TTY=80 weir -g 'ada|\x1b|2J' --redact email
>\ <email> \\u001b[\e[0;7;33m2J\e[0m x

# pretty names the file when there are several
% a.log
< msg=one n=1
% long.log
< msg=two n=2
$ weir a.log long.log -F pretty
> a.log:    one  n=1
> long.log: two  n=2

# a glob counts as several, and a name is masked
% 192.0.2.1.out
< msg=one n=1
$ weir '*.out' -F pretty --redact 'regex:192[.\d]+1'
> <regex>.out: one  n=1

# an access line is short
< 192.0.2.1 - - [02/Mar/2025:10:00:00 +0000] "GET /a HTTP/1.1" 200 512 "http://r.example/" "bot/1"
$ weir -F pretty
> 2025-03-02T10:00:00.000Z INFO  200 GET /a  512 B  192.0.2.1

# an access line shows what a stage set and what -g matched
< 192.0.2.1 - - [02/Mar/2025:10:00:00 +0000] "GET /a HTTP/1.1" 200 512 "http://r.example/" "bot/1"
$ weir -F pretty -g bot -e 'e.slow = true; e.referer = "r"'
> 2025-03-02T10:00:00.000Z INFO  200 GET /a  512 B  192.0.2.1  referer=r user_agent=bot/1 slow=true

# -k chooses an access line's fields
< 192.0.2.1 - - [02/Mar/2025:10:00:00 +0000] "GET /a HTTP/1.1" 200 512 "http://r.example/" "bot/1"
$ weir -F pretty -k path,user_agent
> path=/a user_agent=bot/1

# JSON with the same names is no access line
< {"status":200,"path":"/a","user_agent":"bot"}
$ weir -F pretty
> status=200 path=/a user_agent=bot

# several results are stacked under a legend and a heading
< k=a n=3 m=1
< k=b n=0 m=2
$ TTY=31 weir --color never --by k --agg 'n=sum(n), m=sum(m), note=last(note ?? "x")' -F chart
> ██ n  ░░ m
> k  n  m
> a  3  1 █████████████████░░░░░░
> b  0  2 ░░░░░░░░░░░░

# a tiny part is visible, and one below zero stands apart
< k=a n=900 m=1
< k=b n=300 m=-300
$ TTY=36 weir --color never --by k --agg 'n=sum(n), m=sum(m)' -F chart
> ██ n  ░░ m
> k    n     m
> a  900     1 ███████████████████░
> b  300  -300 ███████ -░░░░░░░

# the smallest of many results are drawn as one, beside the total
< n=1
$ TTY=36 weir --color never --agg 'a=sum(n), b=sum(3*n), c=sum(3*n), d=sum(n), f=sum(4*n), g=sum(5*n), h=sum(6*n), i=sum(7*n)' -F chart
> ██ b  ░░ c  ▓▓ f  ▒▒ g  ## h  == i
> :: other (2)
> total
>    30 ███░░░▓▓▓▓▒▒▒▒▒######=======::

# yesterday is a whole day
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --input-tz UTC --since yesterday --until today --agg 'min(n), max(n)'
> {"min_n":2,"max_n":4}

# a day begins in the zone of typed times
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --tz Asia/Tokyo --since Today --until now --agg 'min(n), max(n)'
> {"min_n":4,"max_n":6}

# a day may have a time
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --input-tz UTC --since 'yesterday 14:00' --until 'today at 11am' --agg 'min(n), max(n)'
> {"min_n":3,"max_n":5}

# a time may come before its day, and have a zone
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --input-tz UTC --since '16:00+02:00 yesterday' --until 'today 9:00' --agg 'min(n), max(n)'
> {"min_n":3,"max_n":4}

# durations in words
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --since '1 day and 2 hours ago' --until 'an hour ago' --agg 'min(n), max(n)'
> {"min_n":2,"max_n":5}

# months go by the calendar
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --since '1 month ago' --until '5 minutes ago' --agg 'min(n), max(n)'
> {"min_n":1,"max_n":5}

# --until counts from --since, wherever it stands
< ts=2025-05-30T23:00:00Z n=1
< ts=2025-05-31T13:59:00Z n=2
< ts=2025-05-31T14:00:00Z n=3
< ts=2025-05-31T23:00:00Z n=4
< ts=2025-06-01T10:30:00Z n=5
< ts=2025-06-01T11:56:00Z n=6
$ weir --until +1m --since 2025-05-31T13:59:00Z --agg 'min(n), max(n)'
> {"min_n":2,"max_n":2}

# a count forward needs its start
$ weir --until +15m
! this counts from --since
= 2

# --since does not count forward
$ weir --since +15m
! only --until counts forward
= 2

# a day with a time that is none is refused
$ weir --since 'yesterday 25:00'
! give a time such as
= 2

# meta.message has one name in scripts, --by and --sort
< {"msg":"b"}
< {"message":"a"}
< {"msg":"b"}
< {"msg":7}
$ weir --filter 'meta.message?.length' --by meta.message --agg 'count()' --sort meta.message:desc
> {"meta.message":"b","count":2}
> {"meta.message":"a","count":1}

# meta.message follows an edit
< {"msg":"b"}
< {"log":"a"}
$ weir -e 'if (e.msg) e.msg = "0"; e.m = meta.message' --sort meta.message -k m
> {"m":"0"}
> {"m":"a"}

# -k meta.message does not show what -K removes
< {"msg":"secret","n":1}
$ weir -K msg -k n,meta.message
> {"n":1}

# rows may not show a message that -K removes
$ weir -K MESSAGE --by meta.message --agg 'count()'
! incompatible with -K MESSAGE
= 2

# nor may an aggregate repeat it
$ weir -K jsonPayload --agg 'last(meta.message)'
! incompatible with -K jsonPayload
= 2

# -K of another field leaves meta.message to rows
< {"msg":"a","pin":1}
$ weir -K pin --by meta.message --agg 'count()'
> {"meta.message":"a","count":1}

# the lines of a private key are masked in meta.message
< {"msg":"-----BEGIN PRIVATE KEY-----"}
< {"msg":"AAAAbbbbCCCCddddEEEEffffGGGGhhhhIIIIjjjjKKKKllll"}
$ weir -k meta.message --redact secret
> {"meta.message":"<secret>"}
> {"meta.message":"<secret>"}

# a regex that goes by the message's name masks it as a key too
< msg=tok1 n=1
$ weir --by meta.message --agg 'count()' --redact 'regex:msg=\w+'
> {"meta.message":"<regex>","count":1}
