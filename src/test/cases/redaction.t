# -K reaches through arrays, by index or star too
< {"a":[{"p":1,"n":1},[{"p":2}],3],"b":[{"p":1},{"p":2}],"c":[{"p":1}]}
$ weir -K 'a.p,b.1.p,c.*.p'
> {"a":[{"n":1},[{}],3],"b":[{"p":1},{}],"c":[{}]}

# a star matches within a name, and two match any depth
< {"password":1,"x_key_y":2,"a":{"pass":3,"b":[{"token":4}]},"token":5,"auth.token":6}
$ weir -K 'pass*,*key*,**.token'
> {"a":{"pass":3,"b":[{}]}}
! a.pass is still there

# a dotted key matches as its segments, and goes with its first one
< {"user.email":1,"user":{"email":2},"a":{"b.c":3},"k.v":4}
$ weir -K 'user,a.b.c,k.*'
> {"a":{}}

# a name that stands only deeper is pointed out
< {"n":1}
< {"u":[{"pw":1}]}
$ weir -q -K pw
! -K pw removed nothing, and u.pw is still there

# so is a misspelt one
< {"Password":2}
$ weir -q -K password
! did you mean "Password"

# a name that left nothing behind, or is nowhere, is not
< {"u":{"id":1}}
< {"pw":1}
$ weir -q -K pw,absent

# -K takes weir's twins, and leaves the log's own
< {"pw":"S","id":1,"_id":2,"msg":"pw=S"}
$ weir --parse msg --parse msg -K pw,id,msg
> {"_id":2}

# a twin stays one in a copy of the event
< {"pw":"S","msg":"pw=S n=1"}
$ weir --parse msg -e 'e = {...e}' -e 'emit({...e})' -K pw,msg
> {"n":1}
> {"n":1}

# a repeated header makes a twin
< pw,n,pw
< S,1,S
$ weir -f csv -K pw
> {"n":1}

# so does a syslog parameter named level
< <14>1 2025-03-02T10:00:00Z h app - - [x level="S"] hi
$ weir -K level,timestamp,host,program,facility
> {"message":"hi"}

# a row that could not be split is withheld
< a,pw
< 1,S
< 2,"S
$ weir -f csv -K pw
> {"a":1}
! 1 line was not a whole row of the table
= 1

# so is a line unfit for a named text format
< ada S
< S
$ weir -f 'regex:(?<user>\w+) (?<pw>\w+)' -e 'delete e.pw'
> {"user":"ada"}
! 1 line was not in the format that was named
= 1

# the rest of a broken record is withheld until it closes, in its own container only
< a-1 | {"m":"one
< b-1 | other
< a-1 | k=S j=S
< a-1 | two","pw":"S"}
< a-1 | after
$ weir -K pw -k line
> {"line":"other"}
> {"line":"after"}
! 3 lines were broken JSON
= 1

# a line that was cut off does not take a text log with it
< {"pw":"S
< 2025-03-02 10:00:00 INFO up
$ weir -K pw -k message
> {"message":"up"}
! 1 line was broken JSON
= 1

# the head of a cut file and pretty JSON that breaks off in mid-file are withheld
< S"}
< {"n":1}
< {
<   "pw": [
<     "S" x
<   ]
< }
< done
$ weir -K pw
> {"n":1}
> {"line":"{"}
> {"line":"done"}
! 5 lines were broken JSON
= 1

# JSON is out of reach when it is read as logfmt
< n=1 pw=S
< {"pw":"S"}
$ weir -f logfmt -K pw
> {"n":1}
! stdin:2
= 1

# a script that only reads withholds nothing
< {"a":
$ weir -e 'track_count(line.split(":").pop())'
> {"line":"{\"a\":"}
! the text is in the field

# one that prints a copy of the event does
< {"pw":"S
$ weir -q -e 'const {pw, ...rest} = e; print(rest)'
! cannot be redacted

# context is still refused before a script that only skips
$ weir -g a -e 'if (secret) skip()' -C 1
! put --exec before the filters
= 2

# what a script emitted before it threw is dropped, and what it printed keeps its place
< {"pw":"S"}
< {"x":{}}
$ weir -e 'print("a"); emit(e); print("b"); e.x.y; delete e.pw'
> a
> b
> a
> {"x":{}}
> b
> {"x":{}}
! withheld
= 1

# the same holds for a hook
< n=1 pw=S
$ weir -q -K pw --span 1 --span-close 'emit({n: 1}); span.key.a.b'
! --span-close
= 1

# values, numbers and names are masked at any depth, and stages see the real ones
< {"n":1.50,"u":[{"to":"ada@example.com"}],"c":4111111111111111,"by":{"192.0.2.1":1,"192.0.2.2":2}}
$ weir --redact email,card --redact ip --filter 'u[0].to.startsWith("ada")'
> {"n":1.50,"u":[{"to":"<email>"}],"c":"<card>","by":{"<ip>":1,"_<ip>":2}}

# a secret's name ends in the word, and some values are no secrets
< {"X-Api-Key":"a","dbPass":1,"credentials":{"u":"b"},"env":[{"name":"DB_PASSWORD","value":"c"}],"argv":["--token","d"]}
< {"max_tokens": 5, "bypass": "a", "token": "", "secret": true, "password": "***", "cookie": null, "PWD": "/"}
$ weir --redact secret
> {"X-Api-Key":"<secret>","dbPass":"<secret>","credentials":"<secret>","env":[{"name":"DB_PASSWORD","value":"<secret>"}],"argv":["--token","<secret>"]}
> {"max_tokens": 5, "bypass": "a", "token": "", "secret": true, "password": "***", "cookie": null, "PWD": "/"}

# a header may be a pair, but a list of names is none
< {"h":[["Authorization","Basic YTpi"]],"changed":["password","email"]}
$ weir --redact secret
> {"h":[["Authorization","<secret>"]],"changed":["password","email"]}

# -k cannot lift a value out from under its secret name
< {"password":{"old":"S"}}
$ weir --redact secret -k password.old
> {"password.old":"<secret>"}

# a repeated name hides nothing
< {"a":"ada@example.com","a":1}
< {"o":{"a":"ada@example.com","a":1}}
$ weir --redact email
> {"a":1}
> {"o":{"a":1}}

# a regex takes the rest of the value
< id=AB12 n=7
$ weir --redact 'ip,regex:[A-Z]{2,3}\d+' -F raw
> id=<regex> n=7

# raw text stays text, unless it would keep what the fields lost
% t.csv
< user,password
< ada@example.com,
< bo,S
$ weir t.csv --redact email,secret -F raw
> <email>,
> {"user":"bo","password":"<secret>"}

# --redact masks broken JSON as text
< {"password":"S
$ weir --redact secret -F raw
> {"password":"<secret>
! broken JSON

# but withholds a row whose cells it cannot tell apart
< a,password
< 1,S
< 2,"S
$ weir -f csv --redact secret
> {"a":1,"password":"<secret>"}
! stdin:3
= 1

# a value that logfmt cut at a space is masked in all its words
< a=1 b=2 authorization=Bearer abc123def
< a=1 b=2 c=3 d=4 card=4111 1111 1111 1111
$ weir --redact secret,card
> {"a":1,"b":2,"authorization":"Bearer","<secret>":true}
> {"a":1,"b":2,"c":3,"d":4,"card":"<card>","<card>":[true,true,true]}

# counts stay, but not results that repeat a value
< token=12345 c=4111111111111111 m="bad token"
$ weir --redact secret,card --agg 'n_token=count(token), last_token=last(token), c=first(c), t=top(1, m)'
+ -m -e 'track_count("token")'
> {"n_token":1,"last_token":"<secret>","c":"<card>","t":{"bad token":1}}
> {"token":1}

# a description shows masks
< password=S
$ weir --redact secret --describe -k field,top
> {"field":"password","top":{"<secret>":1}}

# a report does not show the start of a value that it cut short
< ts=2025-03-02T10:00:00Z u="xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxx xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx xxxxxxxxxx xxxxx ada@example.com"
$ weir --redact email -q --by u --agg 'n=count()' --assert 'n == 0'
! xxxxx …
= 1

# --redact is refused with metrics
$ weir --redact ip --agg 'count()' -F statsd
! --redact incompatible with -F statsd
= 2

# an unknown kind is refused
$ weir --redact emails
! did you mean "email"
= 2

# has_secret reads all of a value
< {"a":[{"token":"S"}]}
< {"m":"invalid token: expired","max_tokens":1}
$ weir -q --assert '!has_secret(e)'
! (stdin:1)
= 1

# the service in a PAM message is no secret's name
< pam_unix(passwd:chauthtok): changed; login(passwd:hunter2)
$ weir -f line --redact secret -F raw
> pam_unix(passwd:chauthtok): changed; login(passwd:<secret>)
