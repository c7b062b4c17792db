# nginx's escapes hide nothing
< 198.51.100.1 - - [02/Mar/2025:10:00:00 +0000] "POST / HTTP/1.1" 200 5 "-" "{\x22password\x22:\x22hunter2\x22,\x22ip\x22:\x22192.0.2.9\x22}"
$ weir --redact secret,ip -F raw --filter 'has_secret(e)'
> <ip> - - [02/Mar/2025:10:00:00 +0000] "POST / HTTP/1.1" 200 5 "-" "{\x22password\x22:\x22<secret>\x22,\x22ip\x22:\x22<ip>\x22}"

# pairs and lists are masked in JSON that a script prints
< {"env":[{"name":"DB_PASSWORD","value":"hunter2"}],"args":["--password","x1"]}
$ weir -q --redact secret -e 'print(line)'
> {"env":[{"name":"DB_PASSWORD","value":"<secret>"}],"args":["--password","<secret>"]}

# credentials and cookies that logfmt reads as further pairs are masked
< authorization=Basic YWRhOmh1bnRlcjI= n=1
< cookie=a=b; sid=hunter2 n=1
< auth=Basic YTpiYw== n=1
< token_type=Bearer expires_in=3600
< {"cookie":"a=b;","n":1,"h":{"cookie":"a=b;","n":1}}
$ weir --redact secret --filter 'has_secret(e) || token_type'
> {"authorization":"Basic","<secret>":true,"n":1}
> {"cookie":"<secret>","<secret>":true,"n":1}
> {"auth":"Basic","<secret>":true,"n":1}
> {"token_type":"Bearer","expires_in":3600}
> {"cookie":"<secret>","n":1,"h":{"cookie":"<secret>","n":1}}

# such lines stay text
< authorization=Basic YWRhOmh1bnRlcjI= n=1
< cookie=a=b; sid=hunter2 n=1
$ weir --redact secret -F raw
> authorization=Basic <secret> n=1
> cookie=<secret> n=1

# -K removes all the words of an unquoted value, and no other field
< authorization=Bearer abc123def456 n=1
< authorization=Basic YWRhOmh1bnRlcjI= n=1
< cookie=a=b; sid=hunter2; x=y n=1
< user=Ada Lovelace n=1
< user="Ada" debug n=1
< user=ada admin=true
< {"user":"ada","admin":true}
$ weir -K authorization,user,cookie
> {"n":1}
> {"n":1}
> {"n":1}
> {"n":1}
> {"debug":true,"n":1}
> {"admin":true}
> {"admin":true}

# removing a name does not reveal its value
< {"name":"DB_PASSWORD","value":"hunter2"}
$ weir --redact secret -K name
> {"value":"<secret>"}

# nor does picking the value
< {"env":[{"name":"DB_PASSWORD","value":"hunter2"}],"args":["--token","t1"],"secret":{"a":"b"}}
$ weir --redact secret -k env.0.value,args.1,secret.a
> {"env.0.value":"<secret>","args.1":"<secret>","secret.a":"<secret>"}

# -K removes the flat names below a field
< user.email=a@example.com user.name=Ada username=aking a.b.c=1 a.d=2
$ weir -K user,a.b
> {"username":"aking","a.d":2}

# a row with a stray comma is withheld
< name,pw,note
< Ada,S,x
< Doe, J,S,x
< Roe, J,S,
$ weir -f csv -K pw
> {"name":"Ada","note":"x"}
! 2 lines
! longer than its header
= 1

# a separator at the end of every row is no stray one
< name,password
< Ada,S,
< Doe, J,S,
< Ben,S,
$ weir -f csv --redact secret
> {"name":"Ada","password":"<secret>"}
> {"name":"Ben","password":"<secret>"}
! stdin:3
= 1

# a pattern may take in the field's name
< ssn=123-45-6789 n=1
< {"u":{"ssn":"123-45-6789"},"tin":"12","a_long_field_name":"abcdef"}
$ weir --redact 'regex:ssn=\S+' --redact 'regex:"tin":"\d+"' --redact 'regex:\S{20}'
> {"ssn":"<regex>","n":1}
> {"u":{"ssn":"<regex>"},"tin":"<regex>","a_long_field_name":"abcdef"}
! matched a line but none of its values

# and the line then stays text
< ssn=123-45-6789 n=1
$ weir --redact 'regex:ssn=\S+' -F raw
> <regex> n=1

# a kind after a pattern is refused
$ weir --redact 'regex:A-\d+,email'
! write email before regex:
= 2

# more names of secrets, and a version
< {"SECRET_KEY_BASE":"a","password_confirmation":"b","cookies":{"s":"c"},"auth":"Basic YTpi"}
< auth=ok Version=4.0.0.0 conversion=192.0.2.1
$ weir --redact secret,ip
> {"SECRET_KEY_BASE":"<secret>","password_confirmation":"<secret>","cookies":"<secret>","auth":"<secret>"}
> {"auth":"ok","Version":"4.0.0.0","conversion":"<ip>"}

# a syslog tag may name a secret
< Mar  2 10:00:00 web1 password: hunter2
< Mar  2 10:00:00 web1 passwd[7]: session1 closed
$ weir --redact secret -k message
> {"message":"<secret>"}
> {"message":"session1 closed"}

# the input line is refused beside -K
$ weir -K password -k a,meta.line
! -k meta.line incompatible with -K
= 2

# -K reaches into the objects that an aggregate repeats
< {"user":{"id":1,"pw":"S"}}
$ weir -K user.pw --agg 'a=first(user), b=list(user), c=last(e)'
> {"a":{"id":1},"b":[{"id":1}],"c":{"user":{"id":1}}}

# a deeper field is pointed out even if another was removed
< {"pw":"S","req":{"pw":"T"}}
$ weir -K pw
> {"req":{"pw":"T"}}
! req.pw is still there

# but not if it is removed too
< {"pw":"S","req":{"pw":"T"}}
$ weir -K pw,req.pw
> {"req":{}}

# a lookup goes by a number's spelling
< v=1.10
< v=1.1
< v=1.0
< v=1
< {"v":1.100}
% t.csv
< v,name
< 1.10,ten
< 1.1,one
< 1.0,zero
$ weir -q --lookup l=t.csv -e 'print(l[v]?.name, l[e.v]?.name ?? "-")'
> ten ten
> one one
> zero zero
> undefined -
> one one

# a list of two columns keeps its first line
< u=ada
< u=ben
< u=eve
% staff
< ada,admin
< ben,guest
$ weir --lookup l=staff --filter 'l[u]'
> {"u":"ada"}
> {"u":"ben"}

# an array answers to its items, and not to its methods
< u=ada
< u=constructor
< u=length
< u=0
< u=404
% l.json
< [404, "ada"]
$ weir --lookup l=l.json --filter 'l[u]'
> {"u":"ada"}
> {"u":404}

# a number is still a position in an array of words
< n=1
% l.json
< ["low", "high"]
$ weir --lookup l=l.json -e 'e.n = l[n]'
> {"n":"high"}

# CSV marks the rows that a reader would skip
< {"a":"","b":""}
< {"a":"a","b":"b"}
< {"a":"b","b":"a"}
$ weir -F csv
> a,b
> "",
> "a",b
> "b",a

# and they come back, while a spreadsheet's empty rows do not
< a,b
< "",
< "a",b
< ,
< "",""
$ weir -f csv
> {"a":"","b":""}
> {"a":"a","b":"b"}

# so does a row that is one space
< {"a":" "}
$ weir -F csv
> a
> " "

# a failed check shows nothing of a row that -K removes
< {"user":{"email":"a@example.com"},"app":"x"}
$ weir -q --by user.email,app --agg 'count()' --sort count --assert 'count > 1' -K user.email
! check failed: count > 1 (row app=x count=1)
= 1

# an access line that breaks off is withheld
< 192.0.2.2 - bob [15/Jan/2024:10:00:01 +0000] "GET /lo
$ weir -K ip,user
! 1 line was cut short and cannot be redacted
= 1

# a path to remove follows its field out of an array
< {"users":[{"id":1,"email":"ada@example.com"}]}
$ weir --unnest users -K users.email
> {"id":1}

# delete takes the further words of an unquoted value too
< id=1 user=Ada Lovelace action=login
$ weir -e 'delete e.user'
> {"id":1,"action":"login"}

# delete with a list is refused
$ weir -e 'delete e.password, e.token'
! delete takes one field, so the next would stay
= 2

# another letter case is pointed out at any depth
< {"headers":{"Authorization":"x"}}
$ weir -q -K '**.authorization'
! did you mean "**.Authorization"?

# the password in a data source name is masked
< {"dsn":"root:hunter2@tcp(db:3306)/x","other":"root@tcp(db)/x"}
$ weir --redact secret
> {"dsn":"root:<secret>@tcp(db:3306)/x","other":"root@tcp(db)/x"}

# a list of pairs has secrets under any secret's name, and an Oracle address has a password
< {"form":[["user","a"],["password","S"]],"msg":"[('user', 'a'), ('token', 'S')]","db":"jdbc:oracle:thin:scott/S@db:1521"}
$ weir --redact secret
> {"form":[["user","a"],["password","<secret>"]],"msg":"[('user', 'a'), ('token', '<secret>')]","db":"jdbc:oracle:thin:scott/<secret>@db:1521"}

# a name that only some events spell in another letter case is pointed out
< {"h":{"authorization":"a"}}
< {"h":{"Authorization":"b"}}
$ weir -q -K h.authorization
! -K h.authorization left h.Authorization, whose letter case differs

# the values of a failed check are masked by their fields
< a=1 b=2 c=3 d=4 --password Q7iY1hMMLtwEDG41
$ weir --redact secret -q --show-values --assert false
! "--password":true,"<secret>":true}
= 1

# a key of rows is masked by the fields that stood around it
< {"kv":{"name":"DB_PASSWORD","value":"hunter2"}}
$ weir --redact secret --by kv.value -k kv.value
> {"kv.value":"<secret>"}

# the lines of a private key are no examples of a pattern
< -----BEGIN PRIVATE KEY-----
< MIIEvQIBADANBgkqhkiGawBAQEFAASCBKcwggSjAgEAAoIBAQCabcdefghijklmn
< AAAAvQIBADANBgkqhkiGawBAQEFAASCBKcwggSjAgEAAoIBAQCabcdefghijklmn
< -----END PRIVATE KEY-----
$ weir --redact secret --patterns -k example,count
> {"example":"<secret>","count":3}
> {"example":"-----END PRIVATE KEY-----","count":1}

# a pivot would make columns of what -K removes
< email=ada@example.com
$ weir --pivot email -K email
! --pivot email is incompatible with -K
= 2

# so would a pivot of the message
< msg=hello
$ weir --pivot meta.message -K msg
! meta.message in --by, --pivot or --agg is incompatible with -K msg
= 2

# a delete that cannot reach into an array withholds the event
< {"users":[{"email":"ada@example.com"}]}
< {"users":{"email":"kim@example.com","id":1}}
< {"users":[{"id":2}]}
$ weir --exec 'delete e.users.email'
> {"users":{"id":1}}
> {"users":[{"id":2}]}
! delete does not reach into an array's items
= 1

# a quoted name may end in a colon
< {"h":{"Cookie:":"abc"},"m":"sent {\"Cookie:\": \"abc\"}"}
$ weir -q --exec 'print(e)' --redact secret
> {"h":{"Cookie:":"<secret>"},"m":"sent {\"Cookie:\": \"<secret>\"}"}

# a header's value is masked anywhere in a flat list, and a list of names stays
< {"raw":["Host","localhost","Authorization","Basic YTpi"],"allow":["Accept","Authorization","Content-Type"]}
$ weir --redact secret
> {"raw":["Host","localhost","Authorization","<secret>"],"allow":["Accept","Authorization","Content-Type"]}

# the further words of an overwritten value go with it
< level=info user=Ada Lovelace area=eu cached n=1
$ weir --exec 'e.user = "x"; e.area = area.toUpperCase()' -F logfmt
> level=info user=x area=EU cached=true n=1

# a pair of a name and a value may be in capitals
< {"NAME":"password","VALUE":"hunter2x"}
$ weir --redact secret
> {"NAME":"password","VALUE":"<secret>"}

# a median may be one of the values
< {"card":4111111111111111}
$ weir --redact card --exec 'track_max("most", card)' --agg 'm=median(card)' -m
> {"m":"<card>"}
> {"most":"<card>"}

# the message is refused in rows beside -K, however it is spelled
$ weir /dev/null -K msg --by 'x=meta["message"]'
! incompatible with -K msg
= 2

# and in any aggregate that shows text
$ weir /dev/null -K msg --agg 'top(1, meta.message)'
! incompatible with -K msg
= 2

# a pivot's columns do not show a secret
< token=hunter2 n=1
$ weir --redact secret --pivot token
> {"<secret>":1}

# a pivot's counts are no secrets, whatever their columns are called
< path=/oauth/token
$ weir --redact secret --pivot path
> {"/oauth/token":1}

# a secret stays masked under the name of a key or a result
< {"credentials":{"v":"hunter2"},"token":"t1","n":1}
$ weir --redact secret --by 't=token' --agg 'a=first(credentials.v), b=top(1, token), c=count(token)'
> {"t":"<secret>","a":"<secret>","b":"<secret>","c":1}

# an array of secrets is not opened
$ weir /dev/null --redact secret --unnest credentials
! --unnest credentials is incompatible
= 2

# nor is one that -K removes
$ weir /dev/null -K users --unnest users
! --unnest users is incompatible
= 2

# pairs behind a quote that never closes are out of reach
< a=1 x="oops pw=hunter2
< a=2 x="only words
$ weir -K pw
> {"a":2,"x":"only words"}
! 1 line was cut short and cannot be redacted
= 1

# a delete that is too shallow is pointed out
< {"u":{"password":"hunter22"},"user.email":"a@example.com"}
$ weir -e 'delete e.password; delete e.user'
> {"u":{"password":"hunter22"},"user.email":"a@example.com"}
! u.password is still there
! user.email is still there

# another field of the same kind loses the value which -K removed
< {"email":"ada@example.com","service":"shop","contact_mail":"ada@example.com","msg":"shop is up"}
$ weir -K email,service
> {"contact_mail":"<email>","msg":"shop is up"}
! hidden too, as in the field contact_mail (first: stdin:1)

# and an ordinary value in the text that --parse took it from
< {"body":"team=acme n=1"}
$ weir -q --parse body -K team
! -K team removed a value that is also in the field body

# a card may have dots between its groups
< paid with 4111.1111.1111.1111.
$ weir --redact card -F raw
> paid with <card>.

# a hash of a field that has another name is pointed out
< {"client_ip":"203.0.113.9","SSN":"078-05-1120"}
$ weir -q -e 'e.ip = mask_ip(ip); e.ssn = sha256(ssn)'
! no event has "ip"
! did you mean "SSN"?

# so is what an overwrite leaves under another letter case, deeper, or in text
< {"Email":"a@example.com","password":"Zq1pw","user":{"phone":"555"},"body":"{\"password\":\"Zq2pw\"}"}
$ weir -e 'e.email = "-"; e.phone = null; e.password = sha256(password)' -k Email,user,body
> {"Email":"a@example.com","user":{"phone":"555"},"body":"{\"password\":\"Zq2pw\"}"}
! hiding e.email left Email
! user.phone is still there
! hiding e.password does not reach into the text of body (stdin:1)

# -K says when the name stands in a message
< 2025-03-03 10:00:00 INFO signup team=acme
$ weir -q -K team
! -K team does not reach into the text of message (stdin:1)

# but not when --redact masks it there, or the field is only tidied away
< {"password":"hunter22","email":"a@example.com","id":1,"msg":"password=hunter22 for a@example.com id=2"}
$ weir -K password,email,id --redact secret,email
> {"msg":"password=<secret> for <email> id=2"}

# a list may hold several patterns
< {"ssn":"078-05-1120","mrn":"MRN-4411"}
$ weir --redact 'email,regex:\d{3}-\d{2}-\d{4},regex:MRN-\d{1,4}'
> {"ssn":"<regex>","mrn":"<regex>"}

# the cause of a failure is no secret
< failed to fetch oauth token: 401 Unauthorized
< could not load credentials: AccessDenied: not authorized
< Failed to refresh token: java.net.SocketTimeoutException: Read timed out
< failed to get token: Post "https://example.com/token": dial tcp: timeout
< wrong password: HunterTwo: try again
$ weir -f line --redact secret -F raw
> failed to fetch oauth token: 401 Unauthorized
> could not load credentials: AccessDenied: not authorized
> Failed to refresh token: java.net.SocketTimeoutException: Read timed out
> failed to get token: Post "https://example.com/token": dial tcp: timeout
> wrong password: <secret>: try again

# a secret ends at a line ending that is spelled out, and not at a doubled quote
< send: b'GET / HTTP/1.1\r\nAuthorization: Basic Zq7dG9rOnB3\r\nCookie: a=1\r\nAccept: */*\r\n'
< UPDATE users SET password = 'it''sZq4' WHERE id=3
$ weir -f line --redact secret -F raw
> send: b'GET / HTTP/1.1\r\nAuthorization: Basic <secret>\r\nCookie: <secret>\r\nAccept: */*\r\n'
> UPDATE users SET password = '<secret>' WHERE id=3

# mask_ip takes a forwarded list, and a trace's id is no card
< {"ip":"203.0.113.11, 10.0.0.4","dd.trace_id":"4111111111111111"}
$ weir -e 'e.ip = mask_ip(ip)' --redact card
> {"ip":"203.0.113.0, 10.0.0.0","dd.trace_id":"4111111111111111"}

# a secret is found behind its type, in other quotes, and encoded twice
< ["password"]=> string(6) "Ph2pwC"
< Password: (string) (len=6) "Go3pwG" password=b'Tr0ubD' token: Some("Rs4pwA")
< field 'password': rejected value [Lmb0kB]; codes
< WHERE `auth_token` = 'Rb1pwD' LIMIT 1
< Key (api_token)=(Pg5tokA) already exists
< GET /login?next=%2Freset%3Fto%3Dada%2540example.com
< options {"auth":"svc:Zk9pwC"}
$ weir -f line --redact secret,email -F raw
> ["password"]=> string(6) "<secret>"
> Password: (string) (len=6) "<secret>" password=b'<secret>' token: Some("<secret>")
> field 'password': rejected value <secret>; codes
> WHERE `auth_token` = '<secret>' LIMIT 1
> Key (api_token)=(<secret>) already exists
> GET /login?next=%2Freset%3Fto%3D<email>
> options {"auth":"<secret>"}

# a secret list is masked though each of its lines is an event
< upstream response {
<   'set-cookie': [
<     'sid=Cm7pwG; Path=/'
<   ],
<   raw: [
<     'X-Api-Key',
<     'Cm7pwD',
<     'Accept',
<     'text/html'
$ weir --redact secret -F raw
> upstream response {
>   'set-cookie': [
>     '<secret>'
>   ],
>   raw: [
>     'X-Api-Key',
>     '<secret>',
>     'Accept',
>     'text/html'

# more sentences and numbers that are no secrets
< {"a":"failed to get secret: secrets \"db\" not found","b":"credentials: NoCredentialProviders: none"}
< {"a":"Refreshing token: attempt 2 of 3","b":"Unexpected token: '<' at 0","time_to_first_token":0.231}
< {"a":"login (using password): denied4u","auth":"oauth:google"}
$ weir -q --forbid 'has_secret(e)'

# a hash is pointed out if another value stays under the flat name
< {"Email":"ada@example.com","@m":"ada@example.com signed in","user.ip":"192.0.2.1","user":{"ip":"192.0.2.2"}}
$ weir -e 'e.Email = sha256(Email); e.user.ip = mask_ip(user.ip)' -K Email,user.x -k @m,user.ip
> {"@m":"<Email> signed in","user.ip":"192.0.2.1"}
! does not reach the flat name user.ip

# a secret is found after one dash, after a setting's name, and in a diff
< consul kv get -token Zq24m9x app/config
< aws configure set aws_secret_access_key Zq24b9x/K7MDENG
< ~ master_password = "Zq24i9x" -> "Zq24j9x"
< from=<bounces+12-mira=corp.example@example.com> to=ada@example.com
< refresh_token 2024-01-15 expired; bad password Attempt2
$ weir -f line --redact secret,email -F raw
> consul kv get -token <secret> app/config
> aws configure set aws_secret_access_key <secret>
> ~ master_password = "<secret>" -> "<secret>"
> from=<<email>> to=<email>
> refresh_token 2024-01-15 expired; bad password Attempt2

# what stands beside a secret stays
< {"url":"/a?token=Zq1&page[size]=5&token=Zq2&$top=1&token=Zq3&a%5Bb%5D=1","authorization.k8s.io/decision":"forbid"}
< {"a":"validate token: rpc error: code = 14","b":"loading cookies: ENOENT: no such file"}
$ weir --redact secret
> {"url":"/a?token=<secret>&page[size]=5&token=<secret>&$top=1&token=<secret>&a%5Bb%5D=1","authorization.k8s.io/decision":"forbid"}
> {"a":"validate token: rpc error: code = 14","b":"loading cookies: ENOENT: no such file"}

# a forwarded address is pointed out when the proxy's is removed
< 10.0.1.5 - - [03/Mar/2025:10:00:00 +0000] "GET / HTTP/1.1" 200 512 "-" "curl/8" "203.0.113.45"
$ weir -q -K ip
! -K ip leaves another address in extra (stdin:1)

# -K points out an ordinary name in text, however it is written
< saving { plan: 'gold' }
< 2025-03-03 10:00:00 INFO got team=Okafor
$ weir -q -K plan,team
! -K plan does not reach into the text of line (stdin:1)
! -K team does not reach into the text of message (stdin:2)

# a parser's token is no secret, and a session's id ends at the query
< unexpected token: START_OBJECT near 1; unexpected token: Zq9abc
< GET /app;jsessionid=Zq3c09?order=77&page=2
$ weir -f line --redact secret -F raw
> unexpected token: START_OBJECT near 1; unexpected token: <secret>
> GET /app;jsessionid=<secret>?order=77&page=2

# a line stays text though its format gives a value to two fields
< 2025/03/02 10:00:08 [error] 31#31: *77 open() failed, client: 203.0.113.13, server: shop.example
< UPDATE users SET api_token=%(api_token)s, password=:password WHERE id=1
$ weir --redact ip,secret -F raw
> 2025/03/02 10:00:08 [error] 31#31: *77 open() failed, client: <ip>, server: shop.example
> UPDATE users SET api_token=%(api_token)s, password=:password WHERE id=1

# an empty cell gets no pseudonym, and a copy is named by its whole path
< {"user":"","ip":"192.0.2.1","req":{"headers":{"host":"192.0.2.1"}}}
$ weir -e 'e.user = pseudonym(user, "k")' -K ip
> {"user":"","req":{"headers":{"host":"192.0.2.1"}}}
! also in the field req.headers.host (stdin:1)

# the fields of a pair may share a stem
< {"ParameterKey":"DBPassword","ParameterValue":"x1","hostName":"token","value":"kept"}
< sent {"parameterName":"api_key","hostName":"h","parameterValue":"x1"} once
$ weir --redact secret -F raw
> {"ParameterKey":"DBPassword","ParameterValue":"<secret>","hostName":"token","value":"kept"}
> sent {"parameterName":"api_key","hostName":"h","parameterValue":"<secret>"} once

# a password that reads like a secret's name does not name the next word
< cfg={Host:db Password:G0Pw15 Port:5432}
$ weir --redact secret -F raw
> cfg={Host:db Password:<secret> Port:5432}

# a pattern's wildcard is no secret
< running in PWD=/srv/app as root
$ weir --redact secret --patterns -k pattern
> {"pattern":"running in PWD=<*> as root"}

# lists of secrets are masked, but counts of them are not
< {"apiKeys":["k1x"],"passwords":["p1x"],"access_tokens":3,"tokens":["the"],"msg":"got refreshTokens: [ 'r1x' ]"}
$ weir --redact secret
> {"apiKeys":"<secret>","passwords":"<secret>","access_tokens":3,"tokens":["the"],"msg":"got refreshTokens: <secret>"}

# the version in a frame of Logback is no address
< from 192.0.2.1 in a.B.c(B.java:88) ~[shop-1.4.2.7.jar:1.4.2.7]
$ weir --redact ip -F raw
> from <ip> in a.B.c(B.java:88) ~[shop-1.4.2.7.jar:1.4.2.7]

# a name within Docker's log is met with the option that reads it
< {"log":"{\"salary\":52000}\n","stream":"stdout","time":"2025-03-02T10:00:00Z"}
$ weir -q -K '**.salary'
! does not reach into the text of log (stdin:1); for Docker's files, give -f docker

# PostgreSQL's detail is a field even where another record parts it from its own
< 2025-03-02 10:00:03.404 UTC [414] ERROR:  null value
< 2025-03-02 10:00:03.405 UTC [415] LOG:  checkpoint
< 2025-03-02 10:00:03.404 UTC [414] DETAIL:  Failing row contains (301-55-2210).
< 2025-03-02 10:00:03.404 UTC [414] STATEMENT:  insert into t
< 	values (1)
$ weir -K detail,timestamp
> {"pid":414,"level":"ERROR","message":"null value"}
> {"pid":415,"level":"LOG","message":"checkpoint"}
> {"pid":414,"statement":"insert into t\n\tvalues (1)"}

# a value that is shown with a failure keeps the brackets after its mask
< ERROR form {'password': ['x1y2z3']}>
$ weir --redact secret -q --forbid message --show-values
! message="form {'password': <secret>}>"
= 1

# the values that a failure shows leave out what -K removes
< {"level":"error","email":"kit@corp.test","u":{"pw":"x1","id":2}}
$ weir -q -K email,u.pw --forbid 'is_level("error")' --assert 'u.pw == "" && u.id > 2 && u.x?.y' --show-values
! (stdin:1): {"level":"error","u":{"id":2}}
! (stdin:1): u.pw=<removed> u.id=2 u.x=undefined
= 1

# and an event that is shown whole has only the fields of -k
< {"level":"error","email":"kit@corp.test"}
$ weir -q -k level --forbid 'is_level("error")' --show-values
! (stdin:1): {"level":"error"}
= 1

# removing a whole object empties its copies in rows, and leaves what is computed from it
< {"user":{"name":"mvoss","team":{"id":1},"ms":5}}
$ weir -K user --agg 'a=first(user), b=list(user.team), c=max(user.ms), d=list(user.ms)'
> {"a":{},"b":[{}],"c":5,"d":[5]}

# the passwords in the command lines of well-known programs are masked
< + mysqldump -uroot -pTr0ub4dor3 shop | gzip -p4
< + curl -s -u ada:hunter2 https://example.com/ && sshpass -p 'a b1' ssh -p 22 h
< + redis-cli -h db -a k3y ping; docker login -u ada -p t0k example.com
< + docker run mysql:8 -p3306; mysql -p shop; curl -u ada:$KEY; sshpass -p "$PW"
$ weir --redact secret -F raw
> + mysqldump -uroot -p<secret> shop | gzip -p4
> + curl -s -u ada:<secret> https://example.com/ && sshpass -p '<secret>' ssh -p 22 h
> + redis-cli -h db -a <secret> ping; docker login -u ada -p <secret> example.com
> + docker run mysql:8 -p3306; mysql -p shop; curl -u ada:$KEY; sshpass -p "$PW"

# so are those that a trace or a client's error shows as arguments
< #0 /app/C.php(70): PDO->__construct('mysql:host=db;port=3306', 'forge', 'Pdo7Lime', Array)
< {"command":{"name":"auth","args":["default","R3disHeron55"]},"next":{"name":"get","args":["k"]}}
$ weir --redact secret -F raw
> #0 /app/C.php(70): PDO->__construct('mysql:host=db;port=3306', 'forge', '<secret>', Array)
> {"command":{"name":"auth","args":"<secret>"},"next":{"name":"get","args":["k"]}}

# a row's share is weir's own number
< {"msg":"a"}
$ weir --by msg --redact 'regex:\d{3}'
> {"msg":"a","count":1,"percent":100}

# a password that ends like a secret's name does not name the next word
< mysql -uroot -pMyR00tPw5 shop
$ weir --redact secret -F raw
> mysql -uroot -p<secret> shop

# a command line may be a list, in text or in JSON
< Command '['mysqldump', '-pDumpP4ss', 'shop']' and ['mysql', '-p', 'shop'] and ['curl', '-u', 'bob:CurlP4ss']
< ["sshpass","-p","SshP4ss","ssh"] then ['docker', 'login', '-p', 'DockP4ss']; mysql -pSud0MyPw shop
< {"a":["/usr/bin/mysql","-uroot","-pDumpP4ss","shop"],"b":["redis-cli","-a","RedP4ss"],"c":["docker","run","-p","80:80"]}
$ weir --redact secret -F raw
> Command '['mysqldump', '-p<secret>', 'shop']' and ['mysql', '-p', 'shop'] and ['curl', '-u', 'bob:<secret>']
> ["sshpass","-p","<secret>","ssh"] then ['docker', 'login', '-p', '<secret>']; mysql -p<secret> shop
> {"a":["/usr/bin/mysql","-uroot","<secret>","shop"],"b":["redis-cli","-a","<secret>"],"c":["docker","run","-p","80:80"]}

# an option with one dash names a secret even if it has a digit
< app -s3-secret-key Zq1pw -oauth2-client-secret Zq2pw -password2 Zq3pw
$ weir --redact secret -F raw
> app -s3-secret-key <secret> -oauth2-client-secret <secret> -password2 <secret>

# what a validator or an audit trail says of a secret field is masked, but not a measurement
< {"errors":[{"value":"shrt1","path":"password"},{"field":"password","rejectedValue":"shrt2"},{"loc":["body","password"],"input":"shrt3"}]}
< {"field":"api_key","old_value":"k1","new_value":"k2","msg":"errors: [{\"path\":\"password\",\"value\":\"shrt4\"}]"}
< {"path":"/oauth/token","value":12}
$ weir --redact secret
> {"errors":[{"value":"<secret>","path":"password"},{"field":"password","rejectedValue":"<secret>"},{"loc":["body","password"],"input":"<secret>"}]}
> {"field":"api_key","old_value":"<secret>","new_value":"<secret>","msg":"errors: [{\"path\":\"password\",\"value\":\"<secret>\"}]"}
> {"path":"/oauth/token","value":12}

# old, new, value and string may follow a secret's name, and a URL's sig is a secret
< {"passwordNew":"a1","password_old":"b2","SecretString":"c3","tokenValue":"d4","APP_KEY":"e5","url":"https://a.example.com/x?sv=2024&sig=Zm9vYmFyYmF6cXV4MTIz%2B4%3D&sp=r"}
$ weir --redact secret
> {"passwordNew":"<secret>","password_old":"<secret>","SecretString":"<secret>","tokenValue":"<secret>","APP_KEY":"<secret>","url":"https://a.example.com/x?sv=2024&sig=<secret>&sp=r"}

# a passed test's name and a request's status are no secrets
< --- PASS: TestLogin (0.02s)
< POST /oauth/token: 200 in 31ms
< USER: ada PASS: hunter2
$ weir -f line --redact secret -F raw
> --- PASS: TestLogin (0.02s)
> POST /oauth/token: 200 in 31ms
> USER: ada PASS: <secret>

# a stage's name may follow a secret's, MySQL's temporary password is one, and a gem's version is no address
< DB_PASSWORD_PROD=a1b2 LICENSE_KEY=c3d4
< [Note] A temporary password is generated for root@localhost: ;k9(Xq,a=1
< /gems/actionpack-7.0.8.1/lib/x.rb:12 from host-10.0.0.1
$ weir -f line --redact secret,ip -F raw
> DB_PASSWORD_PROD=<secret> LICENSE_KEY=<secret>
> [Note] A temporary password is generated for root@localhost: <secret>
> /gems/actionpack-7.0.8.1/lib/x.rb:12 from host-<ip>

# the passwords of mongosh and sqlcmd, and a card's code, are secrets
< mongosh -u app -p s3cret1 && sqlcmd -U sa -P S3cret2 cvv=123
$ weir -f line --redact secret -F raw
> mongosh -u app -p <secret> && sqlcmd -U sa -P <secret> cvv=<secret>

# Kafka's credentials and a Telegram bot's URL are secrets, and a time or a kernel's version is none
< basic.auth.user.info = KEY1:s3cret https://api.telegram.org/bot123456789:AAHabcdefghijklmnopqrstuvwxyz01234/getMe
< time per token: 12.5ms on 5.15.153.1-microsoft-standard
$ weir -f line --redact secret,ip -F raw
> basic.auth.user.info = <secret> https://<secret>/getMe
> time per token: 12.5ms on 5.15.153.1-microsoft-standard

# the passwords of SET PASSWORD, Oracle and Clojure are masked, and a test's name or a rate is not
< SET PASSWORD FOR 'bo'@'%' = 'Xy7pQ2mz'; ALTER USER scott IDENTIFIED BY Xy7pQ2my;
< got {:user "bo", :password "open sesame"}
< PASS: test_login.sh ms_per_token=21 reset_token=123456
$ weir -f line --redact secret -F raw
> SET PASSWORD FOR 'bo'@'%' = '<secret>'; ALTER USER scott IDENTIFIED BY <secret>;
> got {:user "bo", :password "<secret>"}
> PASS: test_login.sh ms_per_token=21 reset_token=<secret>

# a measurement under a secret's name stays in rows
< {"time_to_first_token":0.231,"pass":12,"token":123456}
$ weir --redact secret --agg 'max(time_to_first_token), max(pass), max(token)'
> {"max_time_to_first_token":0.231,"max_pass":12,"max_token":"<secret>"}

# the secrets of Redis's MONITOR, Erlang and Scala are masked, and an address in a host's name
< 17.1 [0 lua] "AUTH" "default" "R3disPw9x"
< got [{<<"password">>,<<"Erl4ngPw">>},{user,<<"bo">>}] and Map(user -> bo, password -> Sc4laPw1)
< from ec2-203-0-113-9.compute.example.com, ip-10-0-3-7 and backup-24-11-15-10.tar.gz
$ weir -f line --redact secret,ip -F raw
> 17.1 [0 lua] "AUTH" "default" "<secret>"
> got [{<<"password">>,<<"<secret>">>},{user,<<"bo">>}] and Map(user -> bo, password -> <secret>)
> from ec2-<ip>.compute.example.com, ip-<ip> and backup-24-11-15-10.tar.gz

# a name in two letter cases, both of them removed, is not pointed out
< {"authorization":"x","n":1}
< {"Authorization":"y","n":2}
$ weir -K authorization,Authorization
> {"n":1}
> {"n":2}

# the pair after Bearer, and an error's code after a secret's name, are no secrets
< got token_type=Bearer expires_in=3600 and Bearer realm="api"
< failed to refresh token: invalid_grant
< could not validate credentials: ECONNREFUSED
< Bearer abcdef12==
$ weir -f line --redact secret -F raw
> got token_type=Bearer expires_in=3600 and Bearer realm="api"
> failed to refresh token: invalid_grant
> could not validate credentials: ECONNREFUSED
> Bearer <secret>

# -K ip on a log that has addresses only in its text says what masks those
< {"msg":"from 203.0.113.9"}
$ weir -q -K ip
! -K ip goes by the names of fields, and msg (stdin:1) still has a value of that kind; remove that field too, or give --redact ip

# a flag after the word Bearer is no token, and Go's file error is no secret
< {"scheme":"Bearer","email_verified":true,"err":"read token: open /run/token: no such file"}
< token_type=Bearer has_password=true
$ weir --redact secret
> {"scheme":"Bearer","email_verified":true,"err":"read token: open /run/token: no such file"}
> {"token_type":"Bearer","has_password":true}

# a random value under any key's name is a secret, as are a URL's key and code, one-time codes and a login in base64
< {"env":"STRIPE_KEY=9f8a7b6c5d4e3f2a1b0c DB_PASSWORD_RO=x1","mapsKey":"q8Zr2LmN5xT1vB7kWc3H","otp":"482913","auth":"Ym86aHVudGVyMg=="}
< {"path":"/cb?code=Sp1xlOBeZQ9YbYS6WxSb1A&state=1","cmd":"az login -u bo -p hunter2","argv":["oc","login","-p","hunter3"]}
$ weir --redact secret
> {"env":"STRIPE_KEY=<secret> DB_PASSWORD_RO=<secret>","mapsKey":"<secret>","otp":"<secret>","auth":"<secret>"}
> {"path":"/cb?code=<secret>&state=1","cmd":"az login -u bo -p <secret>","argv":["oc","login","-p","<secret>"]}

# keys that only find something, tokens of pages and settings are none
< {"CACHE_KEY":"9f8a7b6c5d4e3f2a1b0c","order_key":"9f8a7b6c5d4e3f2a1b0c","TEAM_KEY":"platform-infrastructure","otp":"sent"}
< {"nextPageToken":"q8Zr2LmN5x","eos_token":"</s>","credentials":"same-origin","id-token":"write","auth":"password"}
< {"path":"/v?key=user_profile_12345678&code=SUMMER2025"}
$ weir -q --forbid 'has_secret(e)'

# a URL's password with both a slash and an @, both sides of an audited change, and Discord's webhook
< {"url":"postgres://app:Sl/ash@pw99@db:5432/shop","field":"password","from":"Aud33pw","to":"Aud44pw"}
< {"hook":"https://discord.com/api/webhooks/112233445566778899/Dc9sQ2mLx7Vb-4Kp1Zr8"}
$ weir --redact secret
> {"url":"postgres://app:<secret>@db:5432/shop","field":"password","from":"<secret>","to":"<secret>"}
> {"hook":"https://<secret>"}

# a workflow's expression and a package's version are no secrets
< token: ${{ secrets.GITHUB_TOKEN }}
< jsonwebtoken: 9.0.2, cookie: 0.6.0
$ weir -q --forbid 'has_secret(e)'

# Python's login pair, a magnetic stripe and Azure's guest address
< get(auth=('deploy', 'Mm3Secret9')) %B4111111111111111^DOE ana_example.org#EXT#@t.onmicrosoft.com react@18.2.0.tgz
$ weir --redact secret,card,email -F raw
> get(auth=('deploy', '<secret>')) %B<card>^DOE <email> react@18.2.0.tgz

# the name of a secret in AWS, an artifact's version and a count by route are no secrets
< {"id":"arn:aws:secretsmanager:us-east-1:123456789012:secret:prod/db","dep":"org.x:spring-security-jwt:1.1.1.RELEASE","/oauth/token":123}
$ weir -q --forbid 'has_secret(e)'

# a secret's copy is masked though a script has cut away the field that named it
< {"body":"{\"password\":\"Tr0ut9x\"}","raw":"sent Tr0ut9x"}
$ weir -e 'e = {raw}' --redact secret
> {"raw":"sent <secret>"}

# what follows a path, a setting that is not set and a count of passes are no secrets
< POST "https://idp.test/token": body=[{grant_type=[client_credentials]}]
< at refreshToken (/srv/auth/token:12:5) secret=(not set) pass=3/3
$ weir -q --forbid 'has_secret(e)'

# a secret is masked where a field has it without its escapes, and under a variable's name that goes on
< {"path":"/cb?code=4%2F0AeaYSHBk3xQ9mZpLw7Vn","q":"4/0AeaYSHBk3xQ9mZpLw7Vn"}
< DB_PASSWORD_READONLY=Leak-e6x9 GITHUB_TOKEN_CI=Leak-e7x9
$ weir --redact secret
> {"path":"/cb?code=<secret>","q":"<secret>"}
> {"DB_PASSWORD_READONLY":"<secret>","GITHUB_TOKEN_CI":"<secret>"}

# variables that only tell of a secret, an artifact, a provider's class and a rate of passes are none
< DB_PASSWORD_FILE=pass1word.txt TOKEN_TTL=3600seconds SECRET_ID=prod-db-01a PASSWORD_POLICY=strong
< using io.jsonwebtoken:jjwt:0.12.3 and nimbus-jose-jwt:9.37
< Found credentials: EnvironmentVariableCredentialsProvider
< {"pass":0.98}
$ weir -q --forbid 'has_secret(e)'

# the passwords of htpasswd, sqlplus and smbclient
< + htpasswd -bc f ops Ht9asswd-x && htpasswd -nb ops Ht8asswd && htpasswd -c f ops extra
< + sqlplus -s scott/Tig3rLily ; smbclient //h/s -U ada%Smb1pw
$ weir --redact secret -F raw
> + htpasswd -bc f ops <secret> && htpasswd -nb ops <secret> && htpasswd -c f ops extra
> + sqlplus -s scott/<secret> ; smbclient //h/s -U ada%<secret>

# an object's key in S3, a cancellation token and a sentence about a reset are no secrets
< {"s3_key":"Uploads2025Ab3dEf6hIj9","msg":"CancellationToken: System.Threading.CancellationToken"}
< Reset password: email sent
$ weir -q --forbid 'has_secret(e)'

# the copy of a secret is masked though a script has deleted that from within a field
< {"body":"{\"password\":\"Tr0ut9x\"}","raw":"sent Tr0ut9x"}
$ weir -e 'e.body = JSON.parse(body); delete e.body.password' --redact secret
> {"body":{},"raw":"sent <secret>"}
! copies of a removed value

# durations and the placeholders of a usage line are no secrets
< latency per token: 23ms, first pass: 1.2s
< usage: tool --password PASSWORD [--secret FILE]
$ weir -q --forbid 'has_secret(e)'

# a secret as short as a word is not sought in other text
< {"token":"the","msg":"the model"}
$ weir --redact secret
> {"token":"<secret>","msg":"the model"}

# the versions in pip's output are no addresses, but those in a filter are
< Successfully installed opencv-python-4.9.0.80
< needs cublas==12.1.3.1 where ip.src==192.0.2.1 or client_ip==192.0.2.2
$ weir --redact ip -F raw
> Successfully installed opencv-python-4.9.0.80
> needs cublas==12.1.3.1 where ip.src==<ip> or client_ip==<ip>

# the word before a plain "key" does not make it a key's name
< Cache restored from key: node-cache-Linux-x64-npm-9f2c1d7be0a34c55aa01
$ weir -q --forbid 'has_secret(e)'

# the placeholders of kubectl and Terraform are no secrets
< {"api_key":"<not set>","secret":"(sensitive value)"}
$ weir -q --forbid 'has_secret(e)'

# a pivot on a removed field is refused under any name
< {"email":"ada@example.com","k":1}
$ weir -K email --by k --pivot who=email
! is incompatible with -K
= 2

# an address in text goes on with its town
< {"msg":"ship address=1 Main St, Leeds LS1 4AB total=4"}
< {"msg":"Order(address=1 Main St., Springfield, IL 62701, Total=4)"}
< {"msg":"peer address=192.0.2.7, Retrying"}
$ weir -K address
> {"msg":"ship address=<address> total=4"}
> {"msg":"Order(address=<address>, Total=4)"}
> {"msg":"peer address=<address>, Retrying"}
! copies of a removed value

# an element that holds others is hidden whole
< {"body":"<Order><a:Address> <Street>1 Main</Street><City>Leeds</City></a:Address><N>1</N></Order>"}
$ weir -K address
> {"body":"<Order><a:Address><address></a:Address><N>1</N></Order>"}
! copies of a removed value

# useradd names the account, and its home repeats it
< Jan  1 10:00:00 h useradd[1]: new user: name=adaking, UID=1001, home=/home/adaking, shell=/bin/sh
$ weir -K user -k message
> {"message":"new user: <user>, UID=1001, home=/home/<user>, shell=/bin/sh"}
! copies of a removed value

# a bounce address with no brackets holds another address, and a cipher holds none
< sender=bounce+ada.king=example.com@mail.example.org to=bo@example.com cipher=aes256-gcm@openssh.com
$ weir --redact email -F raw
> sender=<email> to=<email> cipher=aes256-gcm@openssh.com

# a password that is piped to a login, and the values of a changed setting
< {"msg":"+ echo hunter2X9 | docker login -u bo --password-stdin"}
< {"msg":"+ echo $PW | docker login -u bo --password-stdin"}
< {"setting":"smtp_password","old_value":"hunter2X","new_value":"hunter3X"}
$ weir --redact secret
> {"msg":"+ echo <secret> | docker login -u bo --password-stdin"}
> {"msg":"+ echo $PW | docker login -u bo --password-stdin"}
> {"setting":"smtp_password","old_value":"<secret>","new_value":"<secret>"}

# a removed name is followed into pairs, in text and in objects
< {"msg":"INSERT [[\"last_name\", \"Marchand\"], [\"plan\", \"gold\"]]"}
< {"attrs":[{"Name":"phone","Value":"+15550100222"},{"Name":"plan","Value":"gold"}],"msg":"sms to +15550100222"}
< {"field":"phone","old_value":"555 0100","new_value":"555 0199"}
< {"msg":"allowed: [\"phone\", \"plan\"] and more"}
< {"name":"phone","value":120}
$ weir -K last_name,phone
> {"msg":"INSERT [[\"last_name\", \"<last_name>\"], [\"plan\", \"gold\"]]"}
> {"attrs":[{"Name":"phone","Value":"<phone>"},{"Name":"plan","Value":"gold"}],"msg":"sms to <phone>"}
> {"field":"phone","old_value":"<phone>","new_value":"<phone>"}
> {"msg":"allowed: [\"phone\", \"plan\"] and more"}
> {"name":"phone","value":120}
! copies of a removed value

# the lines of an address, a national id and OpenTelemetry's user have their copies hidden
< {"AddressLine1":"12 Elm Road","NationalId":"QQ123456C","enduser.id":"zhaddad","msg":"zhaddad QQ123456C at 12 Elm Road"}
$ weir -K AddressLine1,NationalId,enduser.id
> {"msg":"<removed> <NationalId> at <AddressLine1>"}
! copies of a removed value

# usermod names the account
< Mar 10 10:00:00 b usermod[4]: add 'qadeyemi' to group 'sudo'
$ weir -K user -k message
> {"message":"add '<user>' to group 'sudo'"}
! copies of a removed value

# a date keeps its month, though the customer is called so
< {"customer":{"name":"May Price"},"msg":"Dear May,","sent":"Sat, 03 May 2025"}
$ weir -K customer
> {"msg":"Dear <name>,","sent":"Sat, 03 May 2025"}
! copies of a removed value

# a Python object is masked to its end, as is curl's cookie, but not the cause of a failure
< cookies=<RequestsCookieJar[<Cookie sid=Zx81kQp0 for example.com/>, <Cookie b=2 for example.com/>]> sent
< + curl -b 'sid=Zx81kQp0' -b jar.txt https://example.com
< failed to verify JWT: x509: certificate has expired
$ weir -f line --redact secret -F raw
> cookies=<secret> sent
> + curl -b '<secret>' -b jar.txt https://example.com
> failed to verify JWT: x509: certificate has expired

# Apache names the user, and an object in text has copies too
< {"msg":"AH01617: user hbrandt: authentication failure"}
< {"log":"{\"customer\":{\"name\":\"Marta Quill\",\"state\":\"paid\"},\"msg\":\"paid by Marta Quill\"}"}
< {"actor":{"displayName":"Marta Quill"},"msg":"Marta Quill reset it"}
$ weir -K user,customer,actor
> {"msg":"AH01617: user <user>: authentication failure"}
> {"log":"{\"customer\":\"<customer>\",\"msg\":\"paid by <customer>\"}"}
> {"msg":"<removed> reset it"}
! copies of a removed value

# the name and the phone of whoever pays
< {"billing_details":{"name":"Anna Smith","phone":"+31612345678"},"text":"Order for Anna Smith","contact":"06 12345678"}
< {"holderName":"Ines Duarte","msg":"declined for DUARTE/INES"}
< {"msg":"Request(holderName=Tomas Novak, amount=1)"}
$ weir -K billing_details,holderName
> {"text":"Order for <name>","contact":"<phone>"}
> {"msg":"declined for <holderName>"}
> {"msg":"Request(holderName=<holderName>, amount=1)"}
! copies of a removed value

# text may have a shorter or a longer name than the field
< {"msg":"attempt by user 'rvasquez' with phoneNumber=+447700900125"}
$ weir -K username,phone
> {"msg":"attempt by user '<username>' with phoneNumber=<phone>"}
! copies of a removed value

# a card's tracks and codes
< {"t":"B4111111111111111^DOE/JOHN^2712 4111111111111111D27121010000","cardCode":"315","pin":"4471"}
$ weir --redact card,secret
> {"t":"B<card> <card>","cardCode":"<secret>","pin":"<secret>"}

# more ways in which a build's log hands over a secret
< mvn -Dsonar.login=squ_77ab41c077ab41c077ab41c077ab41c077ab41c0
< ::add-mask::Zx81kQp0
< machine example.com login ci password Zx81kQp1
< twine upload -p Zx81kQp2 dist/a.whl
< X-Auth-Key: 9f8e7d6c5b4a39281706f5e4d3c2b1a0
$ weir -f line --redact secret -F raw
> mvn -Dsonar.login=<secret>
> ::add-mask::<secret>
> machine example.com login ci password <secret>
> twine upload -p <secret> dist/a.whl
> X-Auth-Key: <secret>

# a value of several words in text goes to its end
< {"msg":"iban=DE89 3704 0044 0532 0130 00, ok"}
< {"msg":"to address=221B Baker Street postcode=SW1A 2AA soon"}
< {"msg":"P(dob=Mon Mar 12 00:00:00 UTC 1984, id=4, address=rue de la paix)"}
$ weir -K iban,address,postcode,dob
> {"msg":"iban=<iban>, ok"}
> {"msg":"to address=<address> postcode=<postcode> soon"}
> {"msg":"P(dob=<dob>, id=4, address=<address>)"}
! copies of a removed value

# a sentence may name an account, or only speak of users
< {"msg":"login failure for user 5c1f0a52-77aa, and for user wnakamura from home"}
< {"msg":"User tnovak logged in"}
< {"msg":"user not logged in; waiting for user input; user 120ms"}
$ weir -K user
> {"msg":"login failure for user <user>, and for user <user> from home"}
> {"msg":"User <user> logged in"}
> {"msg":"user not logged in; waiting for user input; user 120ms"}
! copies of a removed value

# the audit log has a command line word by word, and a file's name is no secret
< type=EXECVE msg=audit(1700000000.100:7): argc=4 a0="app" a1="--password" a2="Maple91x" a3="up"
< type=EXECVE msg=audit(1700000000.100:8): argc=4 a0="mysql" a1="-u" a2="app" a3="-pMaple90x"
< Loading credentials: /etc/app/creds.json
$ weir --redact secret -k a1,a2,a3,line
> {"a1":"--password","a2":"<secret>","a3":"up"}
> {"a1":"-u","a2":"app","a3":"<secret>"}
> {"line":"Loading credentials: /etc/app/creds.json"}

# a query compares in other ways than with =
< {"q":"phone LIKE '%07700900456%' OR ssn <> '219-09-9999' OR ssn eq '219-09-9998' OR ssn IN ('219-09-9997')"}
$ weir -K phone,ssn
> {"q":"phone LIKE '%<phone>%' OR ssn <> '<ssn>' OR ssn eq '<ssn>' OR ssn IN ('<ssn>')"}
! copies of a removed value

# more places and spellings of an account
< {"msg":"imap(sbianchi)<200><Zk1x>: Disconnected user_id=88123"}
< {"user":"pdesai@CORP.EXAMPLE.COM","path":"/dav/pdesai/x"}
< {"user":"oidc:lmoreau","ns":"dev-lmoreau"}
< {"Data":[{"@Name":"UserName","#text":"rgarcia"}]}
$ weir -K user
> {"msg":"imap(<user>)<200><Zk1x>: Disconnected user_id=<user>"}
> {"path":"/dav/<user>/x"}
> {"ns":"dev-<user>"}
> {"Data":[{"@Name":"UserName","#text":"<user>"}]}
! copies of a removed value

# a message stays after a session's id and after a token
< level=info session=f00dbabe1234 request done
< level=info token=abc123xyz cache hit
$ weir -K session,token
> {"level":"info","request":true,"done":true}
> {"level":"info","cache":true,"hit":true}

# an address in a regex, SMTP's login, and text that is masked twice
< {"a":"^ann\\.lee@example\\.com$","b":"AUTH PLAIN AGFubgBTbXRwUHcxMjM=","c":"field 'password': rejected value <secret>; read secret: open <*>: gone"}
$ weir --redact email,secret
> {"a":"^<email>$","b":"AUTH PLAIN <secret>","c":"field 'password': rejected value <secret>; read secret: open <*>: gone"}

# a longer name in text ends in the removed one
< {"m":"sasl_method=PLAIN, sasl_username=jkowalski {'last_name_1': 'Fischer'} send_email=true"}
$ weir -K user,last_name,email
> {"m":"sasl_method=PLAIN, sasl_username=<user> {'last_name_1': '<last_name>'} send_email=true"}
! copies of a removed value

# but an object under a shorter name keeps its other fields
< {"p":"{\"user\":{\"id\":1,\"username\":\"gw1\"}}"}
$ weir -K '**.username'
> {"p":"{\"user\":{\"id\":1,\"username\":\"<username>\"}}"}
! copies of a removed value

# a database's report of a taken key, and a URL's filter
< {"m":"Key (phone, org_id)=(5550142, 7) already exists."}
< {"m":"Duplicate entry '+14155550142' for key 'users.users_phone_unique'"}
< {"m":"Duplicate entry 'A-17' for key 'phones.PRIMARY'"}
< {"m":"/u?filter[phone][eq]=5550143&phone__exact=5550144&$filter=phone%20eq%20'5550145'"}
$ weir -K phone
> {"m":"Key (phone, org_id)=(<phone>, 7) already exists."}
> {"m":"Duplicate entry '<phone>' for key 'users.users_phone_unique'"}
> {"m":"Duplicate entry 'A-17' for key 'phones.PRIMARY'"}
> {"m":"/u?filter[phone][eq]=<phone>&phone__exact=<phone>&$filter=phone%20eq%20'<phone>'"}
! copies of a removed value

# a phone number shows itself under any name, and a town follows any address
< {"To":"+14155550142","err":"number +14155550142 is not valid: shipping_address=1 Main St, Leeds n=1"}
$ weir -K To,shipping_address
> {"err":"number <removed> is not valid: shipping_address=<shipping_address> n=1"}
! copies of a removed value

# a pivot's cells do not repeat a removed field
< user=akowalski email=Ann@example.com s=ok
$ weir -K user,email --pivot s --agg 'u=values(user), m=first(email), n=count()'
> {"ok_u":["<user>"],"ok_m":"<email>","ok_n":1}

# a password in the doubled quotes of SQL, and in a shell's trace
< CONNECTION 'host=db password=''Repl1caPw'''
< + PGPASSWORD='Pg'\''sPw77x' psql
< + export 'DB_PASSWORD=c0rrect h0rse9'
< activerecord (7.0.4.3) lib/base.rb:1
$ weir -f line --redact secret,ip -F raw
> CONNECTION 'host=db password=''<secret>'''
> + PGPASSWORD='<secret>' psql
> + export 'DB_PASSWORD=<secret>'
> activerecord (7.0.4.3) lib/base.rb:1

# whoever opens a ticket is a person
< {"requester":"Hannelore Vogt","subject":"Refund for Hannelore Vogt"}
$ weir -K requester
> {"subject":"Refund for <requester>"}
! copies of a removed value

# an aggregate may not copy a removed field by way of an expression
< user=akowalski
$ weir -K user --agg 'who=first(user?.toLowerCase() ?? "nobody")'
! who would show user, which -K removes
= 2

# nor may a key
< user=akowalski host=a
$ weir -K user --by 'who=`${String(user)}@${host}`'
! who would show user, which -K removes
= 2

# but both may go by a part of it, or by whether it is there
< email=ada@example.com
$ weir -K email --by 'domain=email.split("@")[1]' --agg 'kind=first(email ? "known" : "guest")'
> {"domain":"example.com","kind":"known"}

# a name in another order, a number with its country, an actor, and JSON in a removed text
< {"customer_name":"Raman, Priya","file":"PriyaRaman_invoice.pdf"}
< {"phone":"07700900123","msg":"sms to 447700900123"}
< {"actor":"tbrandt","repo":"tbrandt/notes"}
< {"body":"{\"ssn\":\"219-09-9999\"}","msg":"rejected 219-09-9999"}
$ weir -K customer_name,phone,actor,body
> {"file":"<customer_name>_invoice.pdf"}
> {"msg":"sms to <phone>"}
> {"repo":"<actor>/notes"}
> {"msg":"rejected <ssn>"}
! copies of a removed value

# more lines of sudo and cron
< Mar  4 09:12:01 h sudo: pam_unix(sudo:auth): auth could not identify password for [btanaka]
< Mar  4 09:12:01 h crontab[817]: (kwhitlock) BEGIN EDIT (kwhitlock)
< Mar  4 09:12:05 h sudo: tbrandt : PWD=/srv ; COMMAND=/usr/bin/passwd lokafor
$ weir -K user -k message
> {"message":"pam_unix(sudo:auth): auth could not identify password for [<user>]"}
> {"message":"(<user>) BEGIN EDIT (<user>)"}
> {"message":"<user> : PWD=/srv ; COMMAND=/usr/bin/passwd <user>"}
! copies of a removed value

# more commands that take a secret
< + rabbitmqctl add_user shop Rabb1tPw
< + gh secret set TOKEN_A --body "Gh77pw"
< ConvertTo-SecureString "PsPlainPw1" -AsPlainText
< UPDATE u SET pin = N'4455'
$ weir -f line --redact secret -F raw
> + rabbitmqctl add_user shop <secret>
> + gh secret set TOKEN_A --body "<secret>"
> ConvertTo-SecureString "<secret>" -AsPlainText
> UPDATE u SET pin = N'<secret>'

# an attribute of SAML, and the folder of an account's keys
< {"m":"<Attribute Name=\"ssn\"><AttributeValue>219-09-9999</AttributeValue></Attribute>"}
< {"m":"Accepted key found at /home/svasquez/.ssh/authorized_keys:1 for a user"}
$ weir -K ssn,user
> {"m":"<Attribute Name=\"ssn\"><AttributeValue><ssn></AttributeValue></Attribute>"}
> {"m":"Accepted key found at /home/<user>/.ssh/authorized_keys:1 for a user"}
! copies of a removed value

# the name and the address of a mail header, and a constant of PHP
< {"to":"Lena Fuchs <lf@example.com>","subject":"Welcome, Lena (lf@example.com)","m":"define('DB_PASSWORD', 'Wp77pass');"}
$ weir -K to --redact secret
> {"subject":"Welcome, <recipient> (<email>)","m":"define('DB_PASSWORD', '<secret>');"}
! copies of a removed value

# --redact does not spoil the search for a copy by masking a part of it
< {"url":"/r?token=Ab12Cd34&q=pnovak","msg":"GET /r?token=Ab12Cd34&q=pnovak failed"}
< {"address":"14 Via Roma, 20121 Milano","msg":"sent to 14 Via Roma, 20121 Milano today"}
$ weir -K url,address --redact 'secret,regex:\d{5}'
> {"msg":"GET <removed> failed"}
> {"msg":"sent to <address> today"}
! copies of a removed value

# a removed value is hidden in the events before and after, which lack the field
< {"msg":"invited Ada.King@example.com"}
< {"email":"ada.king@example.com","msg":"signed up"}
< {"url":"/u?to=ada.king%40example.com","to":["ada.king@example.com"],"by":"bo@example.com"}
$ weir -K email
> {"msg":"invited <email>"}
> {"msg":"signed up"}
> {"url":"/u?to=<email>","to":["<email>"],"by":"bo@example.com"}
! hidden too, as in the field msg (first: stdin:1)

# so is a value of an event that a filter drops
< level=info user=hbrandt phone="+1 415 555 0132" msg=login
< level=error msg="cannot open /home/hbrandt/x or call (415) 555-0132"
$ weir -l error -K user,phone -F logfmt
> level=error msg="cannot open /home/<user>/x or call <phone>"
! hidden too

# in other events, a script's pseudonym stands for the value
< {"user":"hbrandt","msg":"login"}
< {"msg":"quota of hbrandt exceeded"}
$ weir -e 'if (user) e.user = sha256(user).slice(0, 6)' -F logfmt
> user=749ebf msg=login
> msg="quota of 749ebf exceeded"
! hidden too

# rows that show text are grouped without the values of other events
< {"user":"hbrandt","msg":"login"}
< {"user":"tnovak","msg":"login"}
< {"msg":"locked hbrandt"}
< {"msg":"locked tnovak"}
$ weir -K user --by msg --agg 'n=count()' -F logfmt
> msg="locked <user>" n=2
> msg=login n=2
! hidden too

# in other events, ordinary words, fields that are short numbers and single words of a name stay
< {"user":"build","user_id":1000234,"full_name":"Ada Price"}
< {"msg":"build done, Price changed","bytes":1000234}
$ weir -K user,user_id,full_name
> {}
> {"msg":"build done, Price changed","bytes":1000234}

# --keep-copies leaves other events alone
< {"user":"hbrandt","n":1}
< {"msg":"bye hbrandt"}
$ weir -K user --keep-copies
> {"n":1}
> {"msg":"bye hbrandt"}

# a phone number with its country is found in any grouping, whatever field had it
< {"to":"+44 7700 900123","msg":"no answer from 07700-900123"}
$ weir -K to
> {"msg":"no answer from <removed>"}
! hidden too

# more places where a secret or a card stands
< {"msg":"parameters: {'name_m0': 'a', 'password_m0': 'hunter2x'}"}
< {"msg":"mvn -Dsonar.login=0f3a9c1d5e7b2a4c6d8e0f1a3b5c7d9e1f2a4b6c -Dlogin=ada"}
< {"msg":"get(url, auth=(\"ada\", \"hunter2x\"))"}
< {"msg":"PAN4111111111111111 for order ORD4111111111111111"}
$ weir --redact secret,card
> {"msg":"parameters: {'name_m0': 'a', 'password_m0': '<secret>'}"}
> {"msg":"mvn -Dsonar.login=<secret> -Dlogin=ada"}
> {"msg":"get(url, auth=(\"ada\", \"<secret>\"))"}
> {"msg":"PAN<card> for order ORD4111111111111111"}

# vsftpd and sshd name the user
< {"msg":"[hbrandt] OK LOGIN: Client","SYSLOG_IDENTIFIER":"vsftpd"}
< {"msg":"bad ownership or modes for directory /home/tnovak/.ssh","SYSLOG_IDENTIFIER":"sshd"}
$ weir -K user -k msg
> {"msg":"[<user>] OK LOGIN: Client"}
> {"msg":"bad ownership or modes for directory /home/<user>/.ssh"}
! hidden too

# a value that was found by its name in text is hidden in other events, also past a filter
< {"level":"info","msg":"login username=elif_k90"}
< {"level":"error","msg":"no entry for elif_k90"}
$ weir -K username -l error
> {"level":"error","msg":"no entry for <username>"}
! hidden too

# so are the words of a person's name, from an object of any name
< {"claims":{"name":"Fatima al-Harithi","email":"f@example.com"},"n":1}
< {"msg":"update for Harithi, Fatima"}
$ weir -K claims
> {"n":1}
> {"msg":"update for <name>"}
! hidden too

# any value under a word for a person is sensitive, but a placeholder or a country is not followed
< {"requester":"moduya","customer":{"name":"Not Provided","country":"Germany"}}
< {"msg":"moduya: Tracking number Not Provided for Germany"}
$ weir -K requester,customer
> {}
> {"msg":"<requester>: Tracking number Not Provided for Germany"}
! hidden too

# a field whose name is a longer form of the removed one is a copy
< {"user":{"id":"c41e-77d2"},"n":1}
< {"target_user_id":"c41e-77d2"}
$ weir -K user
> {"n":1}
> {"target_user_id":"<removed>"}
! hidden too

# the codes of a second factor and of OAuth are secrets, and an error's code is none
< {"otp_attempt":"830873","backup_codes":["a1b2-c3d4"],"code":"Sp1xl0BeZQQYb9S6Wx2SbIA","error":{"code":"ERR_TLS_CERT_ALTNAME_INVALID"}}
$ weir --redact secret
> {"otp_attempt":"<secret>","backup_codes":"<secret>","code":"<secret>","error":{"code":"ERR_TLS_CERT_ALTNAME_INVALID"}}

# in other events, a name goes whole or after a greeting, and a product or a state that shares a word stays
< {"first_name":"Li","last_name":"Oxford","phone":"declined"}
< {"msg":"Hi Li, your Oxford Shirt was declined. Ask Dr Oxford or Li Oxford or Oxford, Li"}
$ weir -K first_name,last_name,phone
> {}
> {"msg":"Hi <first_name>, your Oxford Shirt was declined. Ask Dr <last_name> or <first_name> <last_name> or <last_name>, <first_name>"}
! hidden too

# record numbers, dates, mailboxes and names in plain letters are found in the text of other events
< {"mrn":"MRN-4471020","dob":"1993-03-24","email":"kampofo@example.com","customer":"Søren Kjærgaard"}
< {"msg":"/Patient/4471020 MRN4471020_echo born 1993-03-24 /vmail/kampofo/ Soren Kjaergaard","bytes":4471020}
$ weir -K mrn,dob,email,customer
> {}
> {"msg":"/Patient/<mrn> <mrn>_echo born <dob> /vmail/<email>/ <customer>","bytes":4471020}
! hidden too

# a sensitive field that has the value of another event's stays, and is pointed out
< {"patient":{"name":"Kofi Ampofo"}}
< {"full_name":"Kofi Ampofo"}
$ weir -K patient
> {}
> {"full_name":"Kofi Ampofo"}
! a removed value is also in the field full_name (stdin:2); remove that too

# a secret is masked where other lines repeat it, and the text stays text
< + [ -z Zc6wJu1fTa5g ]
< + export DEPLOY_TOKEN=Zc6wJu1fTa5g
< + curl -H X-Auth:Zc6wJu1fTa5g
$ weir --redact secret -F raw
> + [ -z <secret> ]
> + export DEPLOY_TOKEN=<secret>
> + curl -H X-Auth:<secret>

# barcodes, the ids of mails and the versions of scripts stay
< {"ean":"4006381333932","msg":"message-id=<a1@mx.example.com> /js/app-1.2.3.4.js"}
$ weir --redact card,email,ip
> {"ean":"4006381333932","msg":"message-id=<a1@mx.example.com> /js/app-1.2.3.4.js"}

# more passwords of databases and commands
< ALTER ROLE etl PASSWORD $$Dune5Lark$$;
< ALTER USER app IDENTIFIED BY 'Reed9Stoat' REPLACE 'Aspen2Vole'
< POST /exec?command=mysql&command=-pGold3Shrew&stdin=true
< mongodump -u backup -p Jute6Okapi
< security import cert.p12 -k build.keychain -P Madeup9xQ2vLp7
< "CONFIG" "SET" "requirepass" "Elm7Walrus"
$ weir -f line --redact secret -F raw
> ALTER ROLE etl PASSWORD $$<secret>$$;
> ALTER USER app IDENTIFIED BY '<secret>' REPLACE '<secret>'
> POST /exec?command=mysql&command=-p<secret>&stdin=true
> mongodump -u backup -p <secret>
> security import cert.p12 -k build.keychain -P <secret>
> "CONFIG" "SET" "requirepass" "<secret>"

# an event's other sensitive fields lose a removed value too, and an address may be joined with other signs
< {"userIdentity":{"userName":"mokonkwo"},"email":"m.o@corvid.example","req":{"userName":"mokonkwo"},"msg":"m_o_corvid_example"}
$ weir -K userIdentity,email
> {"req":{"userName":"<userName>"},"msg":"<email>"}
! hidden too

# an IBAN in groups and a short id after its word are hidden in other events, and a state is no address
< {"iban":"NL91ABNA0417164300","customer_id":582113,"email":"bounced","msg":"id=582113 bounced"}
< {"d":{"msg":"to NL91 ABNA 0417 1643 00 for /customers/582113, 582113 bytes"}}
$ weir -K iban,customer_id,email
> {"msg":"id=<customer_id> bounced"}
> {"d":{"msg":"to <iban> for /customers/<customer_id>, 582113 bytes"}}
! hidden too

# the notice names the inner field
< {"email":"a@example.com","data":{"n":1,"object":{"note":"for a@example.com"}}}
$ weir -q -K email
! as in the field data.object.note (first

# an error's code of words and a number is no secret
< {"code":"InvalidParameterValue2"}
$ weir --redact secret
> {"code":"InvalidParameterValue2"}

# a quoted column, one within a function, and a name with a slash
< {"customer":"Ingrid Halvorsen","sql":"WHERE \"last_name\" ILIKE 'Brandt%' OR lower(last_name) = 'eriksen'"}
< {"msg":"label for HALVORSEN/INGRID"}
$ weir -K last_name,customer
> {"sql":"WHERE \"last_name\" ILIKE '<last_name>%' OR lower(last_name) = '<last_name>'"}
> {"msg":"label for <customer>"}
! hidden too

# a secret of a field that -k leaves out is masked in other events
< {"a":"x Zc6wJu1fTa5g"}
< {"token":"Zc6wJu1fTa5g"}
$ weir --redact secret -k a
> {"a":"x <secret>"}

# what a hook emits loses the values that were removed before
< {"user":"hbrandt","msg":"in"}
< {"msg":"bye hbrandt"}
$ weir -K user --span 2 --span-close 'emit({m: span.events[1].msg})'
> {"msg":"in"}
> {"msg":"bye <user>"}
> {"m":"bye <user>"}
! hidden too

# a long random setting is a secret in one letter case too
< npm config set _authToken 6a0c2a9e77b14c3d9a10
$ weir --redact secret -F raw
> npm config set _authToken <secret>

# a text log stays text where -K only hides values
< Mar  4 10:00:01 web1 sshd[12]: Accepted publickey for tmokoena from 192.0.2.7 port 50022 ssh2
< Mar  4 10:00:02 web1 krb5[13]: ticket of tmokoena@CORP renewed, token=Zc6wJu1fTa5g
$ weir -K user --redact ip,secret -F raw
> Mar  4 10:00:01 web1 sshd[12]: Accepted publickey for <user> from <ip> port 50022 ssh2
> Mar  4 10:00:02 web1 krb5[13]: ticket of <user>@CORP renewed, token=<secret>
! hidden too

# a random value under a name for authentication is a secret
< {"x-internal-auth":"Zk9x7Qm2Lp4Vt8Rw3Ns6Yb1C","auth":"oidc"}
$ weir --redact secret
> {"x-internal-auth":"<secret>","auth":"oidc"}

# the id within a signed cookie, and an address without its label
< {"cookie":"sid=s%3AhY72kLmQ90zz.c2lnbmF0dXJlMQ","email":"kim+shop@example.com","msg":"no session hY72kLmQ90zz of kim@example.com"}
$ weir -K cookie,email
> {"msg":"no session <secret> of <email>"}
! hidden too

# signed URLs, and the value that pydantic reports
< {"msg":"GET /a?X-Goog-Signature=5a1f9be03c7d42e8 /b?Expires=17&Signature=vjbyPxybdZaNmGa%2ByT272YEAiv4%3D"}
< {"msg":"1 error\npassword\n  Too short [input_value='Sh0rtNewt', input_type=str]\nage\n  Bad [input_value='x1', input_type=str]"}
$ weir --redact secret
> {"msg":"GET /a?X-Goog-Signature=<secret> /b?Expires=17&Signature=<secret>"}
> {"msg":"1 error\npassword\n  Too short [input_value='<secret>', input_type=str]\nage\n  Bad [input_value='x1', input_type=str]"}

# in other events, a name alone goes where the words around it show a person
< {"customer_name":"Ingrid Ward"}
< {"msg":"Ingrid, your receipt; see Ward; Ward called; moved to Ward 4; Ward round"}
$ weir -K customer_name
> {}
> {"msg":"<customer_name>, your receipt; see <customer_name>; <customer_name> called; moved to Ward 4; Ward round"}
! hidden too

# hiding another event's value does not hide from --redact what shows a secret
< {"user":"hbrandt"}
< {"msg":"hbrandt password=letmein","x":"bad letmein"}
$ weir -K user --redact secret
> {}
> {"msg":"<user> password=<secret>","x":"bad <secret>"}
! hidden too

# a script's field is remembered from the events that a filter drops before it
< {"level":"info","user":"bthistlewood"}
< {"level":"warn","user":"ak","msg":"not shared by bthistlewood"}
$ weir -l warn -e 'e.user = sha256(user).slice(0, 0)' -k msg
> {"msg":"not shared by <user>"}
! hidden too

# a column behind a cast
< WHERE phone::text = '+33 1 99 00 55 13' OR LOWER((phone)::text) = LOWER('555 0100')
$ weir -K phone -F raw
> WHERE phone::text = '<phone>' OR LOWER((phone)::text) = LOWER('<phone>')
! hidden too

# a field that equals a short id by chance still counts in a sum, and a round number stays in text
< {"user_id":58211,"bytes":58211}
< {"user_id":30000,"bytes":1,"msg":"timeout after 30000 ms"}
$ weir -e 'e.user_id = sha256(user_id)' --agg 's=sum(bytes), m=last(msg)'
> {"s":58212,"m":"timeout after 30000 ms"}

# a search of Rails, a command that goes on in the next line, and pip's flag
< {"path":"/users?q[last_name_cont]=Fenwright","cmd":"mysql -u root \\\n  -pC0ntinued7pw","run":"pip install --user pytest"}
$ weir -K last_name,user --redact secret
> {"path":"/users?q[last_name_cont]=<last_name>","cmd":"mysql -u root \\\n  -p<secret>","run":"pip install --user pytest"}
! hidden too

# colour codes and padding are no part of a removed value
< {"user":"\u001b[31mhbrandt\u001b[0m"}
< {"user":"tnovak\u0000","msg":"met hbrandt"}
< {"msg":"met tnovak"}
$ weir -K user
> {}
> {"msg":"met <user>"}
> {"msg":"met <user>"}
! hidden too

# a card within a removed path, and an address within a short host name, are sensitive
< {"link":"/cards/4111111111111111","peer":"ip-10-0-3-7","msg":"GET /cards/4111111111111111 from ip-10-0-3-7"}
$ weir -K link,peer
> {"msg":"GET <removed> from <removed>"}
! hidden too

# a password in an option that a shell's trace has quoted whole
< + mysql -u app '-pSw8!re ed40' shop
< + curl "-udeploy:Xy7;zz" https://example.com
< + skopeo copy --dest-creds bo:Qw3rty77 a b
< + echo abc123xyz789 | gh auth login --with-token
$ weir --redact secret -F raw
> + mysql -u app '-p<secret>' shop
> + curl "-udeploy:<secret>" https://example.com
> + skopeo copy --dest-creds <secret> a b
> + echo <secret> | gh auth login --with-token

# a plain value beside the name of an option or a header
< {"OptionName":"DB_PASSWORD","Value":"Eb1stalk52"}
< {"msg":"got {\"OptionName\":\"DB_PASSWORD\",\"Value\":\"horse\"}"}
< {"header":"X-Api-Key","value":"staple"}
$ weir --redact secret
> {"OptionName":"DB_PASSWORD","Value":"<secret>"}
> {"msg":"got {\"OptionName\":\"DB_PASSWORD\",\"Value\":\"<secret>\"}"}
> {"header":"X-Api-Key","value":"<secret>"}

# settings in tuples and in the columns of a listing
< conf [('db.password', 'horse'), ('a', 'b')]
< conf (spark.hadoop.fs.s3a.secret.key,staple) check(user.password,given)
< sftp_password ........ Do2ts55tt
< | password | Xk29fjq81 |
< | token    | expired   |
$ weir --redact secret -F raw
> conf [('db.password', '<secret>'), ('a', 'b')]
> conf (spark.hadoop.fs.s3a.secret.key,<secret>) check(user.password,given)
> sftp_password ........ <secret>
> | password | <secret> |
> | token    | expired   |

# a card with wide gaps or long dashes between its groups
< paid 3782 - 822463 - 10005 and 4111–1111–1111–1111 and 4111  1111  1111  1111
$ weir --redact card -F raw
> paid <card> and <card> and <card>

# a name that is run together with other words in a file's name
< {"requester":{"name":"Rafael Quintero"},"a":"RafaelQuinteroCV.pdf","b":"passportRafael.jpg"}
$ weir -K requester
> {"a":"<name>CV.pdf","b":"passport<name>.jpg"}
! copies of a removed value

# a long number in a record of fixed widths
< ssn=900-65-4321 iban=GB82WEST12345698765432 record=D900654321GB82WEST123456987654320000241500EUR at=1900654321000
$ weir -K ssn,iban -F logfmt
> record=D<ssn><iban>0000241500EUR at=1900654321000
! copies of a removed value

# a secret that only a dropped event names
< level=info password=Tr0ub4dor3
< level=error msg="cannot use Tr0ub4dor3"
$ weir -l error --redact secret -F logfmt
> level=error msg="cannot use <secret>"

# a value that only an event before the time range has in its field
< ts=2025-03-02T09:58:00Z user=hbrandt
< ts=2025-03-02T10:01:00Z msg="cannot open /srv/hbrandt.csv"
$ weir --since 2025-03-02T10:00:00Z -K user -k msg
> {"msg":"cannot open /srv/<user>.csv"}
! copies of a removed value

# a lone word after an account with a digit or after a token is no part of it
< n=1 user=bob7 timeout
< n=2 token=abc123x expired
$ weir -K user,token
> {"n":1,"timeout":true}
> {"n":2,"expired":true}

# a service's own account is not hidden in other events
< user=prometheus n=1
< agent=prometheus/2.50
$ weir -K user
> {"n":1}
> {"agent":"prometheus/2.50"}

# a password that only markup parts from its name, in any language
< a [{password,"Zr4bitternH8"}] [{"login","webapp"},{"passcode","Zr1bitternH8"}]
< b <string name="refresh_token">Ly7skuaQ2nn</string> <key>password</key><string>Pl1stValue9x</string>
< c [AnyHashable("access_token"): "Ab6eiderK2"] fields { key: "password" value { string_value: "Ab9eiderK2" } }
< d {<<"authorization">>,longstr,<<"Am7qpHeader">>} <saml:Attribute Name="password"><saml:AttributeValue>Sa8mlValue</saml:AttributeValue>
< e #{password => <<"horse">>,vhost => <<"shop">>}
$ weir --redact secret -F raw
> a [{password,"<secret>"}] [{"login","webapp"},{"passcode","<secret>"}]
> b <string name="refresh_token"><secret></string> <key>password</key><string><secret></string>
> c [AnyHashable("access_token"): "<secret>"] fields { key: "password" value { string_value: "<secret>" } }
> d {<<"authorization">>,longstr,<<"<secret>">>} <saml:Attribute Name="password"><saml:AttributeValue><secret></saml:AttributeValue>
> e #{password => <<"<secret>">>,vhost => <<"shop">>}

# the next name in a list, and an object's name in a sentence, are no passwords
< columns ["email","password","addressLine2"]
< secret "shop-Tls2x" not found. Bad token. Retry3Times
< | token | 2025-03-02T10:00:00Z | oid 2.5.29.17
$ weir --redact secret,ip -F raw
> columns ["email","password","addressLine2"]
> secret "shop-Tls2x" not found. Bad token. Retry3Times
> | token | 2025-03-02T10:00:00Z | oid 2.5.29.17

# a value whose type is a password, and the keys of a cluster
< {"type":"password","value":"horse"}
< {"type":"token","value":12}
< {"msg":"kubeadm join --certificate-key f8902e114ef118304e561c3ecd4d0b54","client-key-data":"LS0tLS1C"}
$ weir --redact secret
> {"type":"password","value":"<secret>"}
> {"type":"token","value":12}
> {"msg":"kubeadm join --certificate-key <secret>","client-key-data":"<secret>"}

# copies of what a removed document holds, though it is cut short or XML
< {"payload":"{\"ssn\":\"219-09-9999\",\"note\":\"cut","error":"bad record 219-09-9999"}
< {"payload":"<p><phone>555 0100 123</phone></p>","error":"cannot call 555 0100 123"}
$ weir -K payload
> {"error":"bad record <ssn>"}
> {"error":"cannot call <phone>"}
! copies of a removed value

# a removed object is a person's if it has an email address, and an actor's id is hidden
< {"target":[{"alternateId":"yusuf.demirci@example.com","displayName":"Yusuf Demirci"}],"msg":"push of Yusuf Demirci (yusuf.demirci) failed"}
< {"actor":{"id":"00u1ab2cd3EFGhij4k5l"},"msg":"/users/00u1ab2cd3EFGhij4k5l"}
$ weir -K target,actor
> {"msg":"push of <removed> (<removed>) failed"}
> {"msg":"/users/<removed>"}
! copies of a removed value

# an id without its provider or its dashes
< {"user_id":"auth0|65e2f1a9c4b7d80012ab34cd","msg":"linked 65e2f1a9c4b7d80012ab34cd"}
< {"device_id":"6D92078A-8246-4BA4-AE5B-76104861E7DC","msg":"miss 6d92078a82464ba4ae5b76104861e7dc"}
$ weir -K user_id,device_id
> {"msg":"linked <user_id>"}
> {"msg":"miss <device_id>"}
! copies of a removed value

# an audit entry's new value, Basic credentials with no name, and the start of a URL's password
< {"displayName":"ClientSecret","newValue":"horse"}
< {"h":"{a.example.com|Basic b3BzOkh3NGJpdHRlcm4=} Basic Information"}
< {"err":"parse postgres://app:Ue7petrel91#x@db/shop: invalid port :Ue7petrel91 after host"}
$ weir --redact secret
> {"displayName":"ClientSecret","newValue":"<secret>"}
> {"h":"{a.example.com|Basic <secret>} Basic Information"}
> {"err":"parse postgres://app:<secret>@db/shop: invalid port :<secret> after host"}

# the addresses in a removed list, and one without its port
< {"headers":{"X-Forwarded-For":["198.51.100.61, 10.0.0.4"]},"msg":"from 198.51.100.61"}
< {"client":"203.0.113.5:41342","msg":"blocked 203.0.113.5"}
$ weir -K headers,client
> {"msg":"from <X-Forwarded-For>"}
> {"msg":"blocked <removed>"}
! copies of a removed value

# the numbers in a phone's cell that has more
< phone,note
< 415-555-0177 x204,call 415 555 0177
< 415-555-0101 / 415-555-0102 (mobile),or 4155550102
$ weir -f csv -K phone
> {"note":"call <phone>"}
> {"note":"or <phone>"}
! copies of a removed value

# the account in a longer name for it
< {"user":"CORP\\\\lfairweather","url":"/~lfairweather/"}
< {"user":"CORP%5Crbellweather","url":"/~rbellweather/"}
< {"user":"uid=mkowalczyk,ou=people","url":"/~mkowalczyk/"}
< {"user":"hana.sugimoto%40example.com","url":"/~hana.sugimoto/"}
< {"userIdentity":{"arn":"arn:aws:sts::1:assumed-role/Deploy/jthorsen"},"url":"/~jthorsen/"}
$ weir -K user,userIdentity
> {"url":"/~<user>/"}
> {"url":"/~<user>/"}
> {"url":"/~<user>/"}
> {"url":"/~<user>/"}
> {"url":"/~<removed>/"}
! copies of a removed value

# a name without its title or remark, and in the other order
< {"Name":"BRODERSEN, ANNIKA","msg":"Annika Brodersen paid"}
< {"Name":"Ida Falkenrath (Acme)","msg":"Ida Falkenrath of Acme paid"}
< {"Name":"Dr. Piet Oosterhuis Jr.","msg":"Piet Oosterhuis paid"}
$ weir -K Name
> {"msg":"<Name> paid"}
> {"msg":"<Name> of Acme paid"}
> {"msg":"<Name> paid"}
! copies of a removed value

# the words of a name that a script hashes, whatever its field is called
< {"Kontoinhaber":"Ole Tiedemann","msg":"rent Tiedemann"}
$ weir -e 'e.Kontoinhaber = sha256(Kontoinhaber)' -k msg
> {"msg":"rent <removed>"}
! copies of a removed value

# a name of several words is found in text whichever style the command has
< a last_name=Quigley
< b api-key=horse
< c birth_date=1990-01-02 ZipCode=30301
$ weir -K lastName,apikey,birthdate,zip-code -F raw -f line
> a last_name=<lastName>
> b api-key=<secret>
> c birth_date=<birthdate> ZipCode=<zip-code>
! copies of a removed value

# the values that validators report, as text and as objects
< {"msg":"[{'loc': ('body', 'password'), 'msg': 'too short', 'input': 'horse'}]"}
< {"msg":"Path `password` (`staple`) is shorter; path `phone` with value `none given`"}
< {"loc":["body","phone"],"input":"555 0100"}
< {"msg":"Phone number 415-555-0102 is not valid; phone 2025-03-02 x"}
$ weir -K phone --redact secret
> {"msg":"[{'loc': ('body', 'password'), 'msg': 'too short', 'input': '<secret>'}]"}
> {"msg":"Path `password` (`<secret>`) is shorter; path `phone` with value `<phone>`"}
> {"loc":["body","phone"],"input":"<phone>"}
> {"msg":"Phone number <phone> is not valid; phone 2025-03-02 x"}
! copies of a removed value

# a column behind a function or a cast
< {"msg":"WHERE UPPER(\"u\".\"last_name\"::text) = UPPER('Oyelaran')"}
< {"msg":"Key (lower(last_name::text))=(pemberton) already exists."}
$ weir -K last_name
> {"msg":"WHERE UPPER(\"u\".\"last_name\"::text) = UPPER('<last_name>')"}
> {"msg":"Key (lower(last_name::text))=(<last_name>) already exists."}
! copies of a removed value

# a hook gets a span's events without the copies of removed values
< {"patient_name":"Ingrid Solheim","msg":"chart of Ingrid Solheim"}
< {"password":"hunter2x","msg":"bad login hunter2x"}
$ weir -q -K patient_name --redact secret --span 1 --span-close 'emit({m: span.events[0].msg})'
> {"m":"chart of <patient_name>"}
> {"m":"bad login <secret>"}
! copies of a removed value

# and its keys too
< {"patient_name":"Ingrid Solheim","msg":"chart of Ingrid Solheim"}
$ weir -q -K patient_name --span 1 --by msg --span-close 'emit({what: span.key.msg})'
> {"what":"chart of <patient_name>"}
! copies of a removed value

# --show-values hides what earlier events have lost
< {"phone":"+14155550188","password":"Tr0ub4dor3"}
< {"msg":"sms to +14155550188 with Tr0ub4dor3 failed"}
$ weir -q -K phone --redact secret --assert '!msg' --show-values
! msg="sms to <phone> with <secret> failed"
= 1

# a sensitive name may end in a word for a number, or in a remark
< Mobile No.,Phone (work),Customer No,Notes
< 0152 5550190,030 5550177,C-8841207,call 01525550190 or 030 5550177 for C-8841207
$ weir -f csv -K 'Mobile No.,Phone (work),Customer No'
> {"Notes":"call <Mobile No> or <removed> for <Customer No>"}
! copies of a removed value

# a mailbox is also found as a name
< {"user":"jolanta.weiss@mail.example","msg":"Jolanta Weiss sent jolanta_weiss_cv.pdf"}
$ weir -K user
> {"msg":"<name> sent <user>_cv.pdf"}
! copies of a removed value

# a value that only a removed text names
< {"body":"phone=07700+900877&plan=free"}
< {"Contact No.":"020 7946 0459","msg":"sms to 07700900877 and 020 7946 0459 failed"}
$ weir -K 'body,phone,Contact No.' -k msg
> {"msg":"sms to <phone> and <Contact No> failed"}
! copies of a removed value

# a comparison hides removed values in a cause, and in the baseline's patterns
% old.log
< level=info customer_name="Perpetua Lindqvist"
< level=error msg="quota of okessler exceeded"
% new.log
< level=info user=okessler
< level=error msg="letter failed" err="no address for Perpetua Lindqvist"
$ weir new.log --baseline old.log -l error --patterns -K customer_name,user -k pattern
> {"pattern":"letter failed: no address for <customer_name>"}
> {"pattern":"quota of <user> exceeded"}
! copies of a removed value

# curl's joined options, make's assignments and Joi's report
< curl -sSu deploy:horse https://example.com
< SMTP_PASSWORD ?= staple
< "password" with value "battery" fails to match
$ weir --redact secret -F raw
> curl -sSu deploy:<secret> https://example.com
> SMTP_PASSWORD ?= <secret>
> "password" with value "<secret>" fails to match

# a name with no capitals, a number with an extension, and a date in words
< {"customer_name":"maria keller","note":"Maria called. Mrs Keller"}
< {"phone":"(415) 555-0177 x204","note":"+14155550177"}
< {"note":"dob: Tue, 14 Mar 1972, dob: March 15, 1973 ok P(dob=Thu Mar 16 00:00:00 UTC 1974, id=4)"}
$ weir -K customer_name,phone,dob
> {"note":"<customer_name> called. Mrs <customer_name>"}
> {"note":"<phone>"}
> {"note":"dob: <dob>, dob: <dob> ok P(dob=<dob>, id=4)"}
! copies of a removed value

# the columns of a join are no values
< SELECT u.id FROM o JOIN u ON o.user_id = u.id AND s.token = u.session_token
$ weir -K user --redact secret -F raw
> SELECT u.id FROM o JOIN u ON o.user_id = u.id AND s.token = u.session_token

# copies with HTML's accents, without an apostrophe, behind a prefix and with a postcode's blank
< {"full_name":"José García","msg":"Dear Jos&eacute; Garc&iacute;a"}
< {"full_name":"Sean O'Reilly","msg":"-"}
< {"msg":"invoice_OReilly_Sean_2025.pdf"}
< {"user_id":55120934,"postcode":"SW1A1AA","msg":"u55120934 to SW1A 1AA"}
$ weir -K full_name,user_id,postcode
> {"msg":"Dear <full_name>"}
> {"msg":"-"}
> {"msg":"invoice_<full_name>_2025.pdf"}
> {"msg":"u<user_id> to <postcode>"}
! copies of a removed value

# each address of a removed list is hidden
< {"to":"aa1@example.com; \"King, Ada\" <bb2@example.com>, <cc3@example.com>","msg":"550 bb2@example.com aa1@example.com cc3@example.com Ada King"}
< {"to":"192.0.2.1, 192.0.2.2","msg":"from 192.0.2.2"}
$ weir -K to
> {"msg":"550 <email> <removed> <removed> <recipient>"}
> {"msg":"from <removed>"}
! copies of a removed value were hidden too

# a phone number with a country code and no plus is found without the code
< {"phone":"447700900323","m":"ring 07700 900323"}
< {"m":"or 07700900323"}
$ weir -K phone
> {"m":"ring <phone>"}
> {"m":"or <phone>"}
! copies of a removed value were hidden too

# a first name is hidden though it is also a shared account's
< {"requester":"Dev Raghunathan","body":"Refund please. -- Dev"}
$ weir -K requester
> {"body":"Refund please. -- <requester>"}
! copies of a removed value were hidden too

# the lines of an address are sensitive
< {"shipping":{"line1":"27 Tollgate Mews","zip":"YO10 4DX"},"error":"cannot deliver to 27 Tollgate Mews, YO10 4DX"}
$ weir -K shipping
> {"error":"cannot deliver to <line1>, <zip>"}
! copies of a removed value were hidden too

# the name in a removed Go struct is hidden
< msg="charge failed for Imogen Strake" customer="{ID:7 Name:Imogen Strake Street:27 Tollgate Mews}"
$ weir -K customer
> {"msg":"charge failed for <Name>"}
! copies of a removed value were hidden too

# a date of birth that came as a time is found as a date
< {"dob":"1984-07-21T00:00:00.000Z","msg":"born 1984-07-21"}
$ weir -K dob
> {"msg":"born <dob>"}
! copies of a removed value were hidden too

# the items of a list that text has under a removed name are hidden elsewhere
< DEBUG <QueryDict: {'username': ['mfischer']}>
< INFO changes: {"phone"=>["646-555-0111", "646-555-0199"]}
< INFO export for mfischer done, SMS sent to 646-555-0199
$ weir -K username,phone -F raw
> DEBUG <QueryDict: {'username': <username>}>
> INFO changes: {"phone"=><phone>}
> INFO export for <username> done, SMS sent to <phone>
! copies of a removed value were hidden too

# so are those of a list or an object under a secret's name
< DEBUG <QueryDict: {'password': ['Summer2024x']}>
< DEBUG {"credentials"=>{"key"=>"Zr4bittern"}}
< INFO bad login Summer2024x, then Zr4bittern
$ weir --redact secret -F raw
> DEBUG <QueryDict: {'password': <secret>}>
> DEBUG {"credentials"=><secret>}
> INFO bad login <secret>, then <secret>

# a key of several columns loses only the removed one, whose copies are hidden
< ERROR Key (tenant_id, username)=(48211907, mfischer) already exists.
< ERROR Key (tenant_id, username)=(48211907, Berg, Ida) already exists.
< INFO export for mfischer done
$ weir -K username -F raw
> ERROR Key (tenant_id, username)=(48211907, <username>) already exists.
> ERROR Key (tenant_id, username)=(<username>) already exists.
> INFO export for <username> done
! copies of a removed value were hidden too

# a variable that is passed under its own name is no value to hide elsewhere
< ERROR authenticate(request, username=username)
< ERROR username is required
$ weir -K username -F raw
> ERROR authenticate(request, username=<username>)
> ERROR username is required
! copies of a removed value were hidden too

# a name that a mailbox also spells gets the mask of the name
< Name,Email,Notes
< Maria Lopez,maria.lopez@acme.example,
< Jo Hart,jo@globex.example,referred by Maria Lopez
$ weir -f csv -K Name,Email
> {"Notes":""}
> {"Notes":"referred by <Name>"}
! copies of a removed value were hidden too

# a person's name in a removed search term is hidden
< {"params":{"q":"Hannah Brandt"},"error":"timeout for query Hannah Brandt"}
$ weir -K params.q
> {"params":{},"error":"timeout for query <removed>"}
! copies of a removed value were hidden too

# a value with its Go type before it is masked whole
< hdr http.Header{"Cookie":[]string{"theme=dark; sid=Zk3vQ8pLm2Xw"}, "Accept":[]string{"a"}}
< session Zk3vQ8pLm2Xw ended
$ weir --redact secret -F raw
> hdr http.Header{"Cookie":[]string<secret>, "Accept":[]string{"a"}}
> session <secret> ended

# the packages in a chain of Go's errors are no secrets
< {"error":"get token: oauth2: invalid_grant","logger":"oauth2"}
< {"error":"compare password: crypto/bcrypt: hashedPassword is not the hash"}
$ weir -q --assert '!has_secret(e)'

# -K follows an object that is printed over several plain lines
< order {
<   address: {
<     street: '12 Elm Road',
<     geo: { lat: 51.5 }
<   },
<   total: 12
< }
$ weir -K address -F raw
> order {
>   address: {
>     street: '<address>',
>     geo: { <address> }
>   },
>   total: 12
> }

# a removed login is also hidden as it stands in a Basic header
< {"auth":{"username":"svc-shop","password":"Sv7pQ2xLm9"},"_header":"Authorization: Basic c3ZjLXNob3A6U3Y3cFEyeExtOQ==\r\n"}
$ weir -K auth
> {"_header":"Authorization: Basic <secret>\r\n"}
! copies of a removed value were hidden too

# a list of users' ids is sensitive
< info: invite {"userIds":["65f1c2a9e4b0a1d2c3e4f999"]}
$ weir -K userIds -F raw
> info: invite {"userIds":"<userIds>"}
! copies of a removed value were hidden too

# a text that was clean as a version is still masked under another name
< {"version":"10.2.3.4"}
< {"peer":"10.2.3.4"}
$ weir --redact ip
> {"version":"10.2.3.4"}
> {"peer":"<ip>"}

# a name of several words is hidden after a colon, and in a C# record
< Payee { FullName = Marta Lindqvist, Amount = 5 }
< Payee { Amount = 5, FullName = Ida de la Torre y Paz }
< full_name: Karin Ostberg called
< Payee(fullName=Okafor, Tomas, amount=5)
< Payee(fullName=Adeyemi, Amount=5)
< full_name: invalid length
$ weir -K FullName -F raw
> Payee { FullName = <FullName>, Amount = 5 }
> Payee { Amount = 5, FullName = <FullName> }
> full_name: <FullName> called
> Payee(fullName=<FullName>, amount=5)
> Payee(fullName=<FullName>, Amount=5)
> full_name: invalid length
! copies of a removed value were hidden too

# a code of letters and digits after its name is hidden
< check failed for IBAN DE89370400440532013000 today
< check failed for IBAN GB29 NWBK 6016 1331 9268 19 today
< policy HV-2024-0099812 lapsed, IBAN CHECK failed
$ weir -K iban,PolicyNumber -F raw
> check failed for IBAN <iban> today
> check failed for IBAN <iban> today
> policy <PolicyNumber> lapsed, IBAN CHECK failed
! copies of a removed value were hidden too

# both values of a change are hidden
< property 'Customer.Ssn' was detected as changed from '457-55-5462' to '457-55-5463'
< ssn changed from 219-09-9999 to 219-09-9998.
< ssn changed from required to optional
$ weir -K ssn -F raw
> property 'Customer.Ssn' was detected as changed from '<ssn>' to '<ssn>'
> ssn changed from <ssn> to <ssn>.
> ssn changed from required to optional
! copies of a removed value were hidden too

# an attribute of a removed element and a parameter of SQL are no values
< <DateOfBirth xsi:type="xsd:date">1981-04-17</DateOfBirth><Premium>412.50</Premium>
< WHERE [c].[DateOfBirth] = @__dob_1
$ weir -K DateOfBirth -F raw
> <DateOfBirth xsi:type="xsd:date"><DateOfBirth></DateOfBirth><Premium>412.50</Premium>
> WHERE [c].[DateOfBirth] = @__dob_1
! copies of a removed value were hidden too

# the bracket before a hidden number stays
< {"AccountNumber":"0044817265","error":"key is (44817265, 7)."}
$ weir -K AccountNumber
> {"error":"key is (<AccountNumber>, 7)."}
! copies of a removed value were hidden too

# an ordinary name that stays in an XML element is pointed out
< <a:Premium>412.50</a:Premium>
$ weir -q -K Premium
! -K Premium does not reach into the text of line

# so is one in a C# record
< Policy { Premium = 412.50 }
$ weir -q -K Premium
! -K Premium does not reach into the text of line

# the values that loguru draws under their variables are hidden
< 2025-03-02 10:00:00.000 | ERROR    | app:f:3 - failed
< Traceback (most recent call last):
<   File "app.py", line 2, in f
<     verify(ssn, password)
<     │      │    └ 'Tr0ub4dor9x'
<     │      └ '512-44-9087'
<     └ <function verify at 0x7f2d0a40>
< RuntimeError: failed
$ weir -K ssn --redact secret -F raw
> 2025-03-02 10:00:00.000 | ERROR    | app:f:3 - failed
> Traceback (most recent call last):
>   File "app.py", line 2, in f
>     verify(ssn, password)
>     │      │    └ '<secret>'
>     │      └ '<ssn>'
>     └ <function verify at 0x7f2d0a40>
> RuntimeError: failed
! copies of a removed value were hidden too

# each piece of a string that pprint has broken is hidden
< 2025-03-02 10:00:00,000 INFO app enrolled:
< {'home_address': 'Apartment 14B, 2218 North Kensington '
<                  'Boulevard, Springfield',
<  'year': '9'}
$ weir -K home_address -F raw
> 2025-03-02 10:00:00,000 INFO app enrolled:
> {'home_address': '<home_address>'
>                  '<home_address>',
>  'year': '9'}
! copies of a removed value were hidden too

# a name whose apostrophe was escaped is hidden where it is not
< INFO {'kwargsrepr': '{\'student_name\': "Declan O\'Malley"}'}
< INFO No guardian for Declan O'Malley
$ weir -K student_name -g guardian -F raw
> INFO No guardian for <student_name>
! copies of a removed value were hidden too

# the values in a Python cookie jar are secrets
< <RequestsCookieJar[<Cookie sessionid=x8k2m4n6 for ehr.example.org/>]>
< Cookie(version=0, name='sid', value='p0q1r3s5', port=None)
$ weir --redact secret -F raw
> <RequestsCookieJar[<Cookie sessionid=<secret> for ehr.example.org/>]>
> Cookie(version=0, name='sid', value='<secret>', port=None)

# a first name that is an everyday word does not split the rows of a title
< {"student_name":"June Hall","course":"June Exams","note":"ask June"}
< {"student_name":"Max Page","course":"June Exams","note":"none"}
$ weir -K student_name --by course --agg 'n=count(), note=first(note)'
> {"course":"June Exams","n":2,"note":"ask <student_name>"}
! copies of a removed value were hidden too

# a value in brackets or unusual quotes is hidden whole, and so are its copies
< a full_name=(Marta Lindqvist) n=1
< b full_name: “Karin Ostberg” n=1
< c User(full_name=Optional[Tomas Okafor], n=1)
< d full_name=Ida Berg|n=1
< e {full_name:{String:Noor Haddad Valid:true} n:1}
< then Marta Lindqvist, Karin Ostberg, Tomas Okafor, Ida Berg and Noor Haddad left
$ weir -K full_name -F raw
> a full_name=<full_name> n=1
> b full_name: <full_name> n=1
> c User(full_name=<full_name>, n=1)
> d full_name=<full_name>|n=1
> e {full_name:<full_name> n:1}
> then <full_name>, <full_name>, <full_name>, <full_name> and <full_name> left
! copies of a removed value were hidden too

# the columns of an INSERT name its values in each row
< INSERT INTO "u" ("id","phone",`password`) VALUES (7,'555 0100',md5('a,''b')), (8, 5550101, 'k9'), ($1,$2,$3)
$ weir -K phone --redact secret -F raw
> INSERT INTO "u" ("id","phone",`password`) VALUES (7,'<phone>',md5('<secret>')), (8, <phone>, '<secret>'), ($1,$2,$3)
! copies of a removed value were hidden too

# a value that shows itself is hidden after its name in a sentence
< full_name is Marta Lindqvist, and invalid dob (17/04/1981)
< authentication failed for user [mfischer]
< <Data Name="full_name">Ida</Data>
< full_name is required, dob (optional)
$ weir -K full_name,dob,user -F raw
> full_name is <full_name>, and invalid dob (<dob>)
> authentication failed for user [<user>]
> <Data Name="full_name"><full_name></Data>
> full_name is required, dob (optional)
! copies of a removed value were hidden too

# so is a password or a token, but not a class, an id or a secret's name
< the password is Tr0ub4dor9x and the token "Zk3vQ8pLm2Xw" is invalid
< token OAuth2AccessToken, token 550e8400-e29b-41d4-a716-446655440000, secret "shop-Tls2x9y"
$ weir --redact secret -F raw
> the password is <secret> and the token "<secret>" is invalid
> token OAuth2AccessToken, token 550e8400-e29b-41d4-a716-446655440000, secret "shop-Tls2x9y"

# a remark after a removed number stays
< invalid phone: 555 0100 (too short)
$ weir -K phone -F raw
> invalid phone: <phone> (too short)
! copies of a removed value were hidden too

# the old and new value in a printed object are hidden elsewhere
< got {"username":{"old":"mfischer","role":"viewer"}}
< mfischer is a viewer
$ weir -K username -g ' is ' -F raw
> <username> is a viewer
! copies of a removed value were hidden too

# a date of birth is found in its other spellings
< {"dob":"1981-04-17","msg":"born 17/04/1981, not 18/04/1981"}
< {"msg":"April 17, 1981 or datetime.date(1981, 4, 17)"}
$ weir -K dob
> {"msg":"born <dob>, not 18/04/1981"}
> {"msg":"<dob> or datetime.date(<dob>)"}
! copies of a removed value were hidden too

# so are the parts of an address, and both halves of a double name
< {"address":"12 Elmwood Road, Leeds LS1 4DY","full_name":"Zoe Connell-Reyes"}
< {"msg":"Ms Connell-Reyes of 12 Elmwood Rd, LS1 4DY"}
$ weir -K address,full_name -g Ms
> {"msg":"Ms <full_name>-<full_name> of <address> Rd, <address>"}
! copies of a removed value were hidden too

# an INSERT may have values with no quotes, and rows of a name and a value
< insert into `u` (`first_name`, `api_token`, `phone`, `at`) values (O'Hara, Zp4Tq8LmN2vB6xC9, 0171 5550142, now())
< insert into `u` (`note`, `phone`, `n`) values (a, b, 0171 5550143, 1)
< INSERT INTO m (id, meta_key, meta_value) VALUES (7, '_billing_phone', '0171 5550199'), (7, 'size', 'L')
< INSERT INTO u (phone, password) VALUES (DEFAULT, :p1), (NULL, ?)
$ weir -K first_name,phone --redact secret -F raw
> insert into `u` (`first_name`, `api_token`, `phone`, `at`) values (<first_name>, <secret>, <phone>, now())
> insert into `u` (`note`, `phone`, `n`) values (a, <phone>, 1)
> INSERT INTO m (id, meta_key, meta_value) VALUES (7, '_billing_phone', '<phone>'), (7, 'size', 'L')
> INSERT INTO u (phone, password) VALUES (DEFAULT, :p1), (NULL, ?)
! copies of a removed value were hidden too

# the password in WordPress's call to connect, an escaped apostrophe and a spelled-out line end
< #1 /a.php(1982): mysqli_real_connect(Object(mysqli), 'localhost', 'wp_shop', 'Db7passxQ', NULL)
< where email = 'sean.o\'brien@example.org'
< Array\n(\n    [password] => Tulip9garden\n    [qty] => 2\n)
< GET /a.js?ver=6.4.3.1 /b.js?v=1.2.3.4 from 1.2.3.5
$ weir --redact secret,email,ip -F raw
> #1 /a.php(1982): mysqli_real_connect(Object(mysqli), 'localhost', 'wp_shop', '<secret>', NULL)
> where email = '<email>'
> Array\n(\n    [password] => <secret>\n    [qty] => 2\n)
> GET /a.js?ver=6.4.3.1 /b.js?v=1.2.3.4 from <ip>

# a user in escaped quotes is hidden
< failed with "User \"lvogt\" not found."
$ weir -K username -F raw
> failed with "User \"<username>\" not found."
! copies of a removed value were hidden too

# the words of a machine's name stay in other text, and an event's type is no file name
< {"type":"system.agent.import","m":"login to Okta","actor":{"displayName":"Okta System"}}
< {"type":"page.view.start","m":"sent page.pdf","actor":{"displayName":"Maria Page"}}
$ weir -K actor
> {"type":"system.agent.import","m":"login to Okta"}
> {"type":"page.view.start","m":"sent <removed>.pdf"}
! copies of a removed value were hidden too

# the id of a removed object whose type is a person is hidden
< {"uri":"/users/00u5mnop6QRST7/reset","target":[{"id":"00u5mnop6QRST7","type":"User"}]}
$ weir -K target
> {"uri":"/users/<removed>/reset"}
! copies of a removed value were hidden too

# a variable's value on the line after its name is a secret
<     name  = "SMTP_PASSWORD"
<   ~ value = "Sm1tpOldAa9" -> "Sm2tpNewBb8"
< - name: DB_PASSWORD
<   value: Ty6bNm3Qaz
< - name: DB_HOST
<   value: db1
$ weir --redact secret -F raw
>     name  = "SMTP_PASSWORD"
>   ~ value = "<secret>"
> - name: DB_PASSWORD
>   value: <secret>
> - name: DB_HOST
>   value: db1

# an IPv6 address in brackets is no list, and its copies are hidden
< {"ip":"[2001:db8::1]","m":"from 2001:db8::1 x"}
< {"m":"got ip=[2001:db8::7] and again [2001:db8::7] x"}
$ weir -K ip
> {"m":"from <ip> x"}
> {"m":"got ip=<ip> and again <ip> x"}
! copies of a removed value were hidden too

# an address that a script masks in part is hidden in its copies, under any name
< {"to":"tom@example.org","err":"550 tom@example.org unknown"}
$ weir -e 'e.to = to.replace(/^.*@/, "***@")'
> {"to":"***@example.org","err":"550 ***@example.org unknown"}
! copies of a removed value were hidden too

# an address that is cut down to its domain is hidden in its copies
< {"to":"tom@example.org","err":"550 tom@example.org unknown"}
$ weir -e 'e.to = {domain: to.split("@")[1]}'
> {"to":{"domain":"example.org"},"err":"550 <removed> unknown"}
! copies of a removed value were hidden too

# an address that only changes its case is not hidden
< {"to":"tom@example.org","err":"550 tom@example.org unknown"}
$ weir -e 'e.to = to.toUpperCase()'
> {"to":"TOM@EXAMPLE.ORG","err":"550 tom@example.org unknown"}

# the items of a list that a script hashes are hidden in their copies
< {"refs":["ORD-88121"],"err":"ORD-88121 unknown"}
$ weir -e 'e.refs = refs.map(ref => sha256(ref).slice(0, 4))' -k err
> {"err":"b282 unknown"}
! copies of a removed value were hidden too

# the addresses of a list in text are hidden once a script has split and hashed it
< {"to":"tom@example.org,eva@example.org","err":"550 eva@example.org unknown"}
$ weir -e 'e.to = to.split(",").map(sha256)' -k err
> {"err":"550 <removed> unknown"}
! copies of a removed value were hidden too

# the addresses of a list that a script has only split stay
< {"to":"tom@example.org,eva@example.org","err":"550 eva@example.org unknown"}
$ weir -e 'e.to = to.split(",")' -k err
> {"err":"550 eva@example.org unknown"}

# a removed query with a secret is hidden in a referer too
< {"path":"/reset?token=Zk3Jd82LqPw0Xv71Bn5T","referer":"https://shop.example/reset?token=Zk3Jd82LqPw0Xv71Bn5T"}
$ weir -e 'e.path = path.split("?")[0]'
> {"path":"/reset","referer":"https://shop.example/reset?<removed>"}
! copies of a removed value were hidden too

# a field that still has a removed value is named by its whole path
< {"req":{"headers":{"x-forwarded-for":"203.0.113.4, 10.0.1.5"},"remoteAddress":"10.0.1.5"}}
$ weir -K req.headers
> {"req":{"remoteAddress":"10.0.1.5"}}
! also in the field req.remoteAddress (stdin:1)

# a value that a script masks in part is hidden in other events too
< {"msg":"queued for tom@example.org"}
< {"email":"tom@example.org"}
$ weir -e 'if (email) e.email = email.replace(/^.*@/, "***@")'
> {"msg":"queued for ***@example.org"}
> {"email":"***@example.org"}
! copies of a removed value were hidden too

# what a loop deletes is hidden in other events
< {"contact_email":"ines.roth@example.com","msg":"created"}
< {"msg":"bounce for ines.roth@example.com"}
$ weir -e 'for (const k of ["contact_email"]) delete e[k]'
> {"msg":"created"}
> {"msg":"bounce for <contact_email>"}
! copies of a removed value

# so is what a script deletes under a word for a person
< {"requester":"Ines Roth","msg":"created"}
< {"msg":"assigned by Ines Roth"}
$ weir -e 'delete e.requester'
> {"msg":"created"}
> {"msg":"assigned by <requester>"}
! copies of a removed value

# a script's loop also learns from the events that a filter drops
< {"level":"info","user":{"email":"ines.roth@example.com"}}
< {"level":"error","msg":"bounce for ines.roth@example.com"}
$ weir -l error --begin 'function scrub(o) { for (const k in o) { if (/mail/.test(k)) o[k] = "[X]"; else if (typeof o[k] == "object") scrub(o[k]) } }' -e 'scrub(e)'
> {"level":"error","msg":"bounce for [X]"}
! copies of a removed value

# so does one that keeps a part of an object, and the part stays
< {"level":"info","customer":{"id":"C-559120","name":"Ines Roth"}}
< {"level":"error","msg":"C-559120 (Ines Roth) was declined"}
$ weir -l error -e 'if (customer) e.customer = {id: customer.id}'
> {"level":"error","msg":"C-559120 (<name>) was declined"}
! copies of a removed value

# a script that is tried on dropped events neither prints nor fails for them
< {"level":"info","email":"ines.roth@example.com"}
< {"level":"info"}
< {"level":"error","email":"bo@example.org","msg":"copy to ines.roth@example.com"}
$ weir -l error -e 'print(level); e.email = "***@" + email.split("@")[1]'
> error
> {"level":"error","email":"***@example.org","msg":"copy to ***@example.com"}
! copies of a removed value

# a card's code in a sentence is a secret
< {"msg":"my CVV is 737, cvc 1234; cvv 500ms later"}
$ weir --redact secret
> {"msg":"my CVV is <secret>, cvc <secret>; cvv 500ms later"}

# a personal value in a Java property
< {"cmd":"java -Dfull_name=\"Ines Roth\" -jar a.jar"}
$ weir -K full_name
> {"cmd":"java -Dfull_name=\"<full_name>\" -jar a.jar"}
! copies of a removed value

# an account after "is", but not a word
< {"msg":"username is ines.roth; user is locked; user is null"}
$ weir -K username
> {"msg":"username is <username>; user is locked; user is null"}
! copies of a removed value

# a first and a last name that are found in text are hidden together in other events
< {"msg":"failed firstName=Tunde lastName=Okonkwo"}
< {"msg":"SMS sent for Tunde Okonkwo"}
$ weir -K firstName,lastName
> {"msg":"failed firstName=<firstName> lastName=<lastName>"}
> {"msg":"SMS sent for <firstName> <lastName>"}
! copies of a removed value

# and where they are all of a field, for each person of an event
< {"users":[{"firstName":"Ines","lastName":"Roth"},{"firstName":"Tunde","lastName":"Okonkwo"}]}
< {"to":"Tunde Okonkwo","cardholder":"Ines Roth"}
$ weir -K users.firstName,users.lastName
> {"users":[{},{}]}
> {"to":"<firstName> <lastName>","cardholder":"<firstName> <lastName>"}
! copies of a removed value

# the mailbox of an address that is found in text is hidden too
< {"msg":"signup email=ines.roth@example.com"}
< {"msg":"made /home/ines.roth"}
$ weir -K email
> {"msg":"signup email=<email>"}
> {"msg":"made /home/<email>"}
! copies of a removed value

# JSON within a text stays valid where an object or a number is masked
< 2025-03-10T10:00:03Z warn: failed {"address":{"city":"Leeds"},"pin": 4821,"csc":911}
$ weir -K address --redact secret -F raw
> 2025-03-10T10:00:03Z warn: failed {"address":"<address>","pin": "<secret>","csc":"<secret>"}
! copies of a removed value

# and where an array is
< 2025-03-10T10:00:03Z info: got {"token": 12, "secret": ["a", "]"]}
$ weir --redact secret -F raw
> 2025-03-10T10:00:03Z info: got {"token": "<secret>", "secret": "<secret>"}

# a key that is a copy of a removed value is masked
< {"username":"tokonkwo","idp_identity":"tokonkwo"}
$ weir -K username --by idp_identity -k idp_identity,count
> {"idp_identity":"<username>","count":1}
! copies of a removed value

# so is one within an object that an aggregate repeats
< {"sessionId":"0e9d8c7b-6a5f","details":{"code_id":"0e9d8c7b-6a5f"}}
$ weir -K sessionId --agg 'd=last(details)'
> {"d":{"code_id":"<sessionId>"}}
! copies of a removed value

# a tenant that is removed is hidden in text
< {"tenantId":"norvik","company":"Halden Logistics","msg":"GET /t/norvik/export for Halden Logistics"}
$ weir -K tenantId,company
> {"msg":"GET /t/<tenantId>/export for <company>"}
! copies of a removed value

# every item of an IN list is hidden
< {"msg":"WHERE full_name IN ('Luca Ferrante', 'Ingrid Solheim') AND plan IN ('Gold Plus')"}
$ weir -K full_name
> {"msg":"WHERE full_name IN ('<full_name>', '<full_name>') AND plan IN ('Gold Plus')"}
! copies of a removed value

# a URL whose user is named like a secret keeps its host, and the password's copies are hidden
< {"repo":"https://gitlab-ci-token:Jb64xk2Lq9Tz@git.example.com/a.git","msg":"retry with Jb64xk2Lq9Tz"}
$ weir --redact secret
> {"repo":"https://gitlab-ci-token:<secret>@git.example.com/a.git","msg":"retry with <secret>"}

# in Kubernetes' dumps only the value is masked, and its copies are hidden
< {"a":"EnvVar{Name:API_KEY,Value:,ValueFrom:nil,},EnvVar{Name:DB_PASSWORD,Value:Lm5godwit62,ValueFrom:nil,}","msg":"bad Lm5godwit62"}
< {"a":"[{Name:DB_PASSWORD Value:Wq7plover91}]","msg":"bad Wq7plover91"}
$ weir --redact secret
> {"a":"EnvVar{Name:API_KEY,Value:,ValueFrom:nil,},EnvVar{Name:DB_PASSWORD,Value:<secret>,ValueFrom:nil,}","msg":"bad <secret>"}
> {"a":"[{Name:DB_PASSWORD Value:<secret>}]","msg":"bad <secret>"}

# a secret's copies are hidden though its mask runs on
< {"a":"password=Lm5godwit62,then retry","msg":"bad Lm5godwit62"}
$ weir --redact secret
> {"a":"password=<secret> retry","msg":"bad <secret>"}

# the id in a removed Go struct is hidden
< user="{ID:u_77120 Name:Tobin Vasko}" msg="export u_77120"
$ weir -K user
> {"msg":"export <removed>"}
! copies of a removed value

# a gateway's consumer is a person
< {"consumer":{"id":"crm-77341"},"uri":"/accounts/crm-77341"}
$ weir -K consumer
> {"uri":"/accounts/<removed>"}
! copies of a removed value

# the version in a frame from a folder of classes is no address
< at a.B.c(B.java:1) ~[classes/:1.4.0.2]
$ weir --redact ip -F raw
> at a.B.c(B.java:1) ~[classes/:1.4.0.2]

# a copy in the key of an object that rows show is hidden
< {"username":"tokonkwo","d":{"tokonkwo":1,"n":2}}
$ weir -K username --agg 'd=last(d)'
> {"d":{"n":2,"<username>":1}}
! copies of a removed value

# rows of whole lines are refused beside -K
< {"username":"tokonkwo"}
$ weir -K username --by meta.line
! meta.line in --by or --agg is incompatible with -K
= 2

# a national phone number is found with its country code in other events
< {"phone":"202-555-0147"}
< {"phone":"07700 900412"}
< {"msg":"to +12025550147 and +447700900412"}
$ weir -K phone
> {}
> {}
> {"msg":"to <phone> and <phone>"}
! copies of a removed value

# an audit table's columns may have blanks and capitals
< Field Name,Old Value,New Value
< password,Wr3nOld77,Wr3nNew88
$ weir -f csv --redact secret -F csv
> Field Name,Old Value,New Value
> password,<secret>,<secret>

# and may be called Before and After
< Field,Before,After
< password,wren,robin
$ weir -f csv --redact secret -F csv
> Field,Before,After
> password,<secret>,<secret>

# a long number under any name for a number is hidden in text
< {"medicare_number":"2953012611","page_number":12,"msg":"Key (2953012611) on page 12"}
$ weir -K medicare_number,page_number
> {"msg":"Key (<removed>) on page 12"}
! copies of a removed value

# a removed object hides as much as a person's object within it
< {"params":{"patient":{"ref":"9995530126"}},"msg":"opened 9995530126"}
$ weir -K params
> {"msg":"opened <removed>"}
! copies of a removed value

# a one-time code in a sentence is a secret
< {"msg":"Your verification code is 482915. Your OTP is 4829; exit code 1234"}
$ weir --redact secret
> {"msg":"Your verification code is <secret>. Your OTP is <secret>; exit code 1234"}

# an object with an ordinary name is also learnt from the events that a filter drops
< {"level":"info","payload":{"email":"mk@example.com"},"note":"plain"}
< {"level":"info","note":"bo@example.org"}
< {"level":"error","msg":"cannot notify mk@example.com or bo@example.org"}
$ weir -l error -K payload,note
> {"level":"error","msg":"cannot notify <email> or <removed>"}
! copies of a removed value

# also where a script deletes it
< {"level":"info","payload":{"email":"mk@example.com"}}
< {"level":"error","msg":"cannot notify mk@example.com"}
$ weir -l error -e 'delete e.payload'
> {"level":"error","msg":"cannot notify <email>"}
! copies of a removed value

# the names of a payment's fields are sensitive
< {"billing_details":{"name":"Marta Kowal"},"hmacKey":"44782DEF547AAA06"}
< {"msg":"refund for Marta Kowal, card_number=4000 0000 0002, pan=5555"}
$ weir -K billing_details,card,pan --redact secret
> {"hmacKey":"<secret>"}
> {"msg":"refund for <name>, card_number=<card>, pan=<pan>"}
! copies of a removed value

# .NET's pairs have secrets, but a list of names has none
< {"msg":"Form [Password, Zr4bittern] [X-Api-Key, stg_0b7e22c9d1] needs [password, username]"}
$ weir --redact secret
> {"msg":"Form [Password, <secret>] [X-Api-Key, <secret>] needs [password, username]"}

# PAM names an account that has expired
< Mar  4 10:00:01 bastion sshd[1]: pam_unix(sshd:account): account praman has expired (account expired)
$ weir -K user -F raw
> Mar  4 10:00:01 bastion sshd[1]: pam_unix(sshd:account): account <user> has expired (account expired)
! copies of a removed value

# a whole name is not labelled as the address that spells it
< {"email":"marit.olsen@example.com","first_name":"Marit","last_name":"Olsen","notes":"by Marit Olsen"}
$ weir -K email,first_name,last_name
> {"notes":"by <first_name> <last_name>"}
! copies of a removed value

# a name that stands only deeper is pointed out though -k leaves it out
< {"msg":"Login dkowalczyk","Properties":{"UserName":"dkowalczyk"}}
$ weir -K UserName -k msg
> {"msg":"Login dkowalczyk"}
! -K UserName removed nothing, so Properties.UserName or its copies stay

# an array that PHP prints is hidden whole, and its word is no value
< {"msg":"array ( 'user' => \n array (\n 'name' => 'Ines Kovac',\n ),\n 'n' => 1)"}
< {"msg":"Undefined array key 3"}
$ weir -K user
> {"msg":"array ( 'user' => \n <user>,\n 'n' => 1)"}
> {"msg":"Undefined array key 3"}
! copies of a removed value

# a property that PHP prints with its visibility is masked
< {"msg":"[password:protected] => Wint3rWren\n[token:App\\User:private] => abc"}
$ weir --redact secret
> {"msg":"[password:protected] => <secret>\n[token:App\\User:private] => <secret>"}

# Hibernate's joins and parameters are no values
< {"msg":"select u1_0.id from users u1_0 join orders o1_0 on o1_0.user_id=u1_0.id where u1_0.email=?1"}
$ weir -K user,email
> {"msg":"select u1_0.id from users u1_0 join orders o1_0 on o1_0.user_id=u1_0.id where u1_0.email=?1"}

# the token of a link that resets a password is a secret
< {"a":"/reset-password/9f2c4e6a8b0d1f3e5a7c9b1d3f5e7a9c","b":"/accounts/reset/MTg0Mg/c3k9zq-5f1e8a7b2c4d6e9f0a1b/","c":"/reset/done/"}
$ weir --redact secret
> {"a":"/reset-password/<secret>","b":"/accounts/reset/MTg0Mg/<secret>/","c":"/reset/done/"}

# so are Hadoop's keys for Azure and Laravel's session, and Tomcat's version is no address
< {"a":"fs.azure.account.key.dw.dfs.core.windows.net=Zr4b","laravel_session":"s9Dk","b":"Server version number: 10.1.19.0"}
$ weir --redact secret,ip
> {"a":"fs.azure.account.key.dw.dfs.core.windows.net=<secret>","laravel_session":"<secret>","b":"Server version number: 10.1.19.0"}

# outside such a dump, a comma and a colon may be part of a password
< {"a":"password:ab12,Cde:fg34 x"}
$ weir --redact secret
> {"a":"password:<secret> x"}

# in a command that redacts, an id or a proper name under any removed name is private
< {"email":"a@example.com","pnr":"X7KQ2M","loyalty_id":"77120934","skipper":"Marta Lindqvist","msg":"booking X7KQ2M for Marta Lindqvist, member 77120934"}
< {"msg":"X7KQ2M was cancelled","url":"/b?pnr=Q4ZT9B&page=2"}
$ weir -K email,pnr,loyalty_id,skipper
> {"msg":"booking <removed> for <removed>, member <removed>"}
> {"msg":"<removed> was cancelled","url":"/b?pnr=<removed>&page=2"}
! copies of a removed value were hidden too

# so it is beside --redact, and for a script
< {"tag":"WVW4471K2","msg":"towed WVW4471K2"}
$ weir -e 'delete e.tag' --redact email
> {"msg":"towed <removed>"}
! copies of a removed value were hidden too

# a request's id, an amount and a state are nobody's even then
< {"user":"hbrandt","request_id":"a81f22c9","wait":"1500ms","phase":"Not Ready","msg":"a81f22c9 is Not Ready after 1500ms"}
$ weir -K user,request_id,wait,phase
> {"msg":"a81f22c9 is Not Ready after 1500ms"}

# a command that may only tidy up leaves the copies of what is nobody's
< {"order_id":"X7KQ2M","jid":"1ad102a69db5","carrier":"Royal Mail","build_number":"2025030400","listen_addr":"0.0.0.0:80","msg":"X7KQ2M 1ad102a69db5 Royal Mail 2025030400 0.0.0.0:80"}
$ weir -K order_id,jid,carrier,build_number,listen_addr
> {"msg":"X7KQ2M 1ad102a69db5 Royal Mail 2025030400 0.0.0.0:80"}

# a word for people counts in the plural too
< {"passengers":["Marta Lindqvist"],"guests":[{"name":"Priya Raghunathan"}],"msg":"ticketed Marta Lindqvist and Priya Raghunathan"}
$ weir -K passengers,guests
> {"msg":"ticketed <passengers> and <name>"}
! copies of a removed value were hidden too

# a date of birth is found with a short year, as Node prints it, and as all of a field
< {"dob":"1986-04-23","msg":"born Wed Apr 23 1986, DOCS 23APR86, 23/04/86","input":"23 Apr 1986"}
$ weir -K dob
> {"msg":"born Wed <dob>, DOCS <dob>, <dob>","input":"<dob>"}
! copies of a removed value were hidden too

# in another event, a label shows that a word is a name
< {"guest_name":"Priya Raghunathan","n":1}
< {"a":"{Name:Priya Surname:Raghunathan}","b":"{\"firstName\":\"Priya\"}","c":"name: Priya Deluxe"}
$ weir -K guest_name
> {"n":1}
> {"a":"{Name:<guest_name> Surname:<guest_name>}","b":"{\"firstName\":\"<guest_name>\"}","c":"name: Priya Deluxe"}
! copies of a removed value were hidden too

# a short signature, Stripe's client secret, Laravel's cookie and an airline's card
< {"a":"https://b.example/x?sig=77aa01fe93bc","b":"confirm pi_3MtwBwLkdIwHu7ix_secret_YrKJUKribcBjcG8HVhfZ","c":"remember_web_59ba36addc=Zr4bittern","d":"FP CCVI4111111111111111/0327"}
$ weir --redact secret,card
> {"a":"https://b.example/x?sig=<secret>","b":"confirm pi_3MtwBwLkdIwHu7ix_secret_<secret>","c":"remember_web_59ba36addc=<secret>","d":"FP CCVI<card>/0327"}

# the row that PostgreSQL quotes may have any removed value
< {"msg":"null value in column\nDETAIL:  Failing row contains (7, Ada (Ms), 415-555-0102, null).\nretrying"}
$ weir -K phone
> {"msg":"null value in column\nDETAIL:  Failing row contains (<removed>).\nretrying"}
! copies of a removed value were hidden too

# a search of Ransack names its field
< {"msg":"Parameters: {\"q\"=>{\"email_cont\"=>\"ada.king\"}}"}
$ weir -K email
> {"msg":"Parameters: {\"q\"=>{\"email_cont\"=>\"<email>\"}}"}
! copies of a removed value were hidden too

# a name that only the dropped events had is no misspelling
< {"level":"info","lastName":"Lindqvist"}
< {"level":"error","hostname":"a"}
$ weir -l error -K lastName
> {"level":"error","hostname":"a"}

# a wrong path is pointed out before rows too
< {"user":{"phone":"415-555-0102"},"msg":"texted 415-555-0102"}
$ weir -K customer.phone --by msg
> {"msg":"texted 415-555-0102","count":1,"percent":100}
! -K customer.phone removed nothing, so user.phone or its copies stay

# a function with too few arguments is refused, since it would drop the field
< {"user":"ada"}
$ weir -e 'e.user = pseudonym(user)'
! too few arguments; write pseudonym(value, key)
= 2

# spread arguments are not counted
< {"a":"x 1"}
$ weir -e 'e.b = like(...[a, "x <*>"])'
> {"a":"x 1","b":true}

# a value is hidden wherever a script hashes it: in a loop, salted, or in a function of its own
< {"a_id":"c-20931","b_id":"d-77120","c_id":"e-55019","msg":"c-20931 d-77120 e-55019"}
$ weir --begin 'const h = x => sha256(x).slice(0, 8)' -e 'for (const k of ["a_id"]) e[k] = sha256(e[k]).slice(0, 8)' -e 'e.b_id = sha256("salt" + String(b_id)).slice(0, 4)' -e 'e.c_id = h(c_id)' --filter 'msg == [a_id, b_id, c_id].join(" ")' -c
> 1
! copies of a removed value were hidden too

# the words of a name that stood only in text are hidden too
< INFO order customer_name='Priyanka Vell'
< INFO sms: Hi Priyanka, your order is here
$ weir -K customer_name -F raw
> INFO order customer_name='<customer_name>'
> INFO sms: Hi <customer_name>, your order is here
! copies of a removed value were hidden too

# in a command that redacts, so are coordinates, words, a short code after its name, and the ids in an object
< {"lat":37.811462,"lng":-122.243817,"finding":"type 2 diabetes","trip":{"id":"t_8f31ka","state":"en route"},"msg":"t_8f31ka en route from 37.811462,-122.243817 locker=4471, type 2 diabetes"}
$ weir -K lat,lng,finding,trip,locker --redact secret
> {"msg":"<removed> en route from <removed>,<removed> locker=<removed>, <removed>"}
! copies of a removed value were hidden too

# a street of several words with another ending, and a plate with a gap
< {"address":"26 Old Mill Road, Oakland","license_plate":"7LMT902","msg":"7LMT 902 or 7LMT-902 to 26 Old Mill Rd"}
$ weir -K address,license_plate
> {"msg":"<license_plate> or <license_plate> to <address> Rd"}
! copies of a removed value were hidden too

# a street after a flat's number, and any long number in groups
< {"address":"Flat 2, 9 Larch Wynd","Mpan":"1200023305967","msg":"leak at 9 Larch Wynd, meter 12 0002 3305 967"}
$ weir -K address,Mpan
> {"msg":"leak at <address>, meter <removed>"}
! copies of a removed value were hidden too

# SQL Server's report of a duplicate key
< Violation of UNIQUE KEY constraint 'UQ_Lines_Msisdn'. Cannot insert duplicate key in object 'dbo.Lines'. The duplicate key value is (447700900877).
$ weir -K msisdn -F raw
> Violation of UNIQUE KEY constraint 'UQ_Lines_Msisdn'. Cannot insert duplicate key in object 'dbo.Lines'. The duplicate key value is (<msisdn>).
! copies of a removed value were hidden too

# a code before its name, and the secrets of phones and networks
< {"msg":"482915 is your Acme verification code","puk":"48291577","psk":"Wick3rLamp9","wifiKey":"Gr3yHeron88"}
$ weir --redact secret
> {"msg":"<secret> is your Acme verification code","puk":"<secret>","psk":"<secret>","wifiKey":"<secret>"}

# a header may end in a dot or in #
< {"Mobile No.":"07700 900877","Account #":"55019277","note":"07700900877 on 55019277"}
$ weir -K 'Mobile No.,Account #'
> {"note":"<Mobile No> on <removed>"}
! copies of a removed value were hidden too

# a name that only the command shows to be sensitive is followed into every form of text
< INFO [["salary", "84250.0"], ["salary", "none"]]
< INFO INSERT INTO staff (id, salary) VALUES (7, 76900)
< INFO salary changed from 71300 to 73900
< INFO annualSalary=118400 status_code=4040
< {"field":"salary","from":71301,"to":76901}
$ weir -K salary,code --redact secret -F raw
> INFO [["salary", "<removed>"], ["salary", "none"]]
> INFO INSERT INTO staff (id, salary) VALUES (7, <removed>)
> INFO salary changed from <removed> to <removed>
> INFO annualSalary=<removed> status_code=4040
> {"field":"salary","from":"<removed>","to":"<removed>"}
! copies of a removed value were hidden too

# the parts of a date in a form of Rails
< INFO {"date_of_birth(1i)"=>"1987", "date_of_birth(2i)"=>"6", "start(1i)"=>"2020"}
$ weir -K date_of_birth -F raw
> INFO {"date_of_birth(1i)"=>"<date_of_birth>", "date_of_birth(2i)"=>"<date_of_birth>", "start(1i)"=>"2020"}
! copies of a removed value were hidden too

# an amount with commas, a code with gaps also in another event, and a short date
< {"salary":"92750.00","net":2731.44,"nino":"QQ123456C","dob":"02/11/1990","msg":"$92,750 and $2,731.44 for QQ 12 34 56 C, born 2/11/90"}
< {"msg":"qq-123456-c is known, QQ 12 34 56 CD is not"}
$ weir -K salary,net,nino,dob
> {"msg":"$<removed> and $<removed> for <removed>, born <dob>"}
> {"msg":"<removed> is known, QQ 12 34 56 CD is not"}
! copies of a removed value were hidden too

# a longer name that stays is pointed out
< {"ssn":"923-55-8140","spouse_ssn":"923-55-8142","Annual Salary":92750}
$ weir -K ssn,Salary -q
! -K ssn left spouse_ssn, a longer name
! -K Salary removed nothing; did you mean "Annual Salary"?

# an id or a proper name is hidden under an unknown name even with no other sign of privacy
< {"level":"info","pnr":"X7KQ2M","pupil_id":4820991,"tutor":"Maya Okonkwo","offset":1234567}
< {"level":"error","msg":"X7KQ2M of Maya Okonkwo, pupil 4820991, at 1234567"}
$ weir -l error -K pnr,pupil_id,tutor,offset
> {"level":"error","msg":"<removed> of <removed>, pupil <removed>, at 1234567"}
! copies of a removed value were hidden too

# an account in square brackets
< {"a":"[user 4820991] graded","b":"[user mokonkwo] graded","c":"[user input] read"}
$ weir -K user
> {"a":"[user <user>] graded","b":"[user <user>] graded","c":"[user input] read"}
! copies of a removed value were hidden too

# the signature of OAuth 1, and Moodle's session
< {"url":"/lti?oauth_signature=Qx7vT0pL&sesskey=Ab3dE5fG7h","h":"MoodleSession=k2j4h5g6f7d8"}
$ weir --redact secret
> {"url":"/lti?oauth_signature=<secret>&sesskey=<secret>","h":"MoodleSession=<secret>"}

# a URL's password is not pointed out as an email address
< {"err":"dial postgres://app:Wq4heronTide@db.internal:5432/lms"}
$ weir -q -K email

# an aggregate does not repeat an id or a proper name under an unknown name
< {"lesseeName":"Marisol Quintero","reg":"LD71 XKP","plan":"gold"}
$ weir -K lesseeName,reg,plan --agg 'a=values(lesseeName), b=first(reg), c=first(plan)'
> {"a":["<removed>"],"b":"<removed>","c":"gold"}

# nor does a key under another name
< {"lesseeName":"Marisol Quintero"}
$ weir -K lesseeName --by who=lesseeName
! who would show lesseeName, which -K removes
= 2

# what a removed object held is hidden as all of a field in another event
< {"driver":{"permit":"BERGS861123","lastName":"Bergstrom","phone":"+14155550132"}}
< {"query":{"permit":"BERGS861123","lastName":"Bergstrom","phone":"+14155550132"}}
$ weir -K driver
> {}
> {"query":{"permit":"<removed>","lastName":"<lastName>","phone":"<phone>"}}
! copies of a removed value were hidden too

# a surname is hidden beside a name in text, and in a file's name in another event
< {"msg":"fullName=Declan Rourke, not held by D Rourke"}
< {"msg":"wrote /out/POL-1_rourke.pdf"}
$ weir -K fullName
> {"msg":"fullName=<fullName>, not held by D <fullName>"}
> {"msg":"wrote /out/POL-1_<fullName>.pdf"}
! copies of a removed value were hidden too

# the masks of two names keep the sign between them
< {"firstName":"Tobias","lastName":"Lindqvist","file":"Lindqvist_Tobias.pdf"}
$ weir -K firstName,lastName
> {"file":"<lastName>_<firstName>.pdf"}
! copies of a removed value were hidden too

# a host may be a person
< {"host_name":"Tobias Wrenfield","host":"web-1","msg":"web-1 paid Tobias Wrenfield (WRENFIELD T)"}
$ weir -K host_name,host
> {"msg":"web-1 paid <removed> (<removed> T)"}
! copies of a removed value were hidden too

# a name from text is found in either order, and one from a field as all of another
< INFO kwargs={'tenant_name': 'Dele Okafor'}
< INFO stored Okafor_Dele_lease.pdf
< {"tenant_name":"Hana Novak"}
< {"msg":"Novak, Hana"}
$ weir -K tenant_name -F raw
> INFO kwargs={'tenant_name': '<tenant_name>'}
> INFO stored <tenant_name>_lease.pdf
> {}
> {"msg":"<tenant_name>"}
! copies of a removed value were hidden too

# a door's code is a secret
< {"door_code":"7351","msg":"the gate code is 8462"}
$ weir --redact secret
> {"door_code":"<secret>","msg":"the gate code is <secret>"}

# the token in a removed URL is hidden by itself
< {"feed":"https://cal.example.com/1.ics?s=4f9a1c7e2b8d4e6f","msg":"GET /1.ics?s=4f9a1c7e2b8d4e6f"}
$ weir -K feed
> {"msg":"GET /1.ics?s=<removed>"}
! copies of a removed value were hidden too

# an object's id counts in any letter case, also where it is named
< {"Squad":{"Id":"p_8f3a21c9"},"Guild":{"ID":"g_77a1b2"},"msg":"declined p_8f3a21c9 of g_77a1b2"}
$ weir -K Squad,Guild.ID --redact email
> {"Guild":{},"msg":"declined <removed> of <removed>"}
! copies of a removed value were hidden too

# one word under an unknown name is hidden in other events, but no state
< handle=frostbyte state=matchmaking ip=192.0.2.1
< msg="kicked frostbyte while matchmaking"
$ weir -K handle,state,ip
> {}
> {"msg":"kicked <removed> while matchmaking"}
! copies of a removed value were hidden too

# and in an aggregate
< handle=frostbyte
$ weir -K handle --agg 'a=values(handle)'
> {"a":["<removed>"]}

# an address in brackets with its port
< {"RemoteEndPoint":"[::ffff:203.0.113.45]:51234","msg":"drop 203.0.113.45"}
$ weir -K RemoteEndPoint
> {"msg":"drop <removed>"}
! copies of a removed value were hidden too

# a session's ticket is a secret, and a build's number no address
< {"SessionTicket":"14000000A7F3","build":"1.14.2.7"}
$ weir --redact secret,ip
> {"SessionTicket":"<secret>","build":"1.14.2.7"}

# an agent or a caller may be a person, but a user agent is none
< {"agent":"Dmitri Volkov","caller":"a.go:12","user_agent":"Acme Mailer","msg":"Acme Mailer at a.go:12 assigned to Dmitri Volkov"}
< {"msg":"@Dmitri can you look?"}
$ weir -K agent,caller,user_agent
> {"msg":"Acme Mailer at a.go:12 assigned to <removed>"}
> {"msg":"@<removed> can you look?"}
! copies of a removed value were hidden too

# tokens in links, IMAP's password, and a key in the place of curl's user
< GET /attachments/token/Qm7Zt3Xw9Lp2Vc6Bn4Hs8Kd1R/ and /verification/email/Rm7Zt3Xw9Lp2Vc6Bn4Hs8Kd1 but /invite/42
< A001 LOGIN support "Gx4marmot91"
< curl -s -u Ek7Hq2Lx9Wm4ZpA1b2C3:X https://desk.example/api
$ weir --redact secret -F raw
> GET /attachments/token/<secret>/ and /verification/email/<secret> but /invite/42
> A001 LOGIN support "<secret>"
> curl -s -u <secret>:X https://desk.example/api

# a random key is found in an element and after an option too
< <transactionKey>7Fq2Lz9Xw4Tb6Ny3</transactionKey> --transaction-key 8Gq2Lz9Xw4Tb6Ny3 --cache-key 9Hq2Lz9Xw4Tb6Ny3 cardVerificationValue=737
$ weir --redact secret -F raw
> <transactionKey><secret></transactionKey> --transaction-key <secret> --cache-key 9Hq2Lz9Xw4Tb6Ny3 cardVerificationValue=<secret>

# an id is hidden under the same name without "id", and a masked field is not called left
< {"customer_id":"cus_Qx7Lm2VbT9aZ","stripe_customer_id":"cus_Qx7Lm2VbT9aZ"}
< {"customer":"cus_Qx7Lm2VbT9aZ"}
$ weir -K customer_id
> {"stripe_customer_id":"<customer_id>"}
> {"customer":"<customer_id>"}
! copies of a removed value were hidden too

# a close name does not silence the report of a value that stays
< {"user":"hbrandt7"}
< {"users":2,"login":"hbrandt7"}
$ weir -K user
> {}
> {"users":2,"login":"hbrandt7"}
! a removed value is also in the field login

# the fields of a form
< {"a":"customer[email]=m%40x.example&customer[tags][]=vip&plan=pro","b":"billing[name]=Marit+Solheim"}
$ weir -K customer,name
> {"a":"customer[email]=<customer>&customer[tags][]=<customer>&plan=pro","b":"billing[name]=<name>"}
! copies of a removed value were hidden too

# the words of a plain name are hidden alone, and a card's brand is not
< {"Name":"Marit Solheim","card":{"brand":"Visa"},"Notes":"Solheim gave notice, Visa declined"}
$ weir -K Name,card
> {"Notes":"<Name> gave notice, Visa declined"}
! copies of a removed value were hidden too

# all the pieces of a string that Node has broken
< 2025-03-10T09:00:00Z info: signup {
<   address: 'Flat 2\n' +
<     '14 Larkspur Road'
< }
$ weir -K address -F raw
> 2025-03-10T09:00:00Z info: signup {
>   address: '<address>' +
>     '<address>'
> }
! copies of a removed value were hidden too

# a sentence in a form has + for its blanks
< {"firstName":"Declan"}
< {"a":"Body=Hi+Declan%2C+your+OTP+is+482915"}
$ weir -K firstName --redact secret
> {}
> {"a":"Body=Hi+<firstName>%2C+your+OTP+is+<secret>"}
! copies of a removed value were hidden too

# the phone number beside a contact's name, and a chip's id with colons
< {"contact":"Nuala Fairweather (07700 900655)","fob":"04F71C22AB6190","msg":"call 07700900655, 04:F7:1C:22:AB:61:90 denied"}
$ weir -K contact,fob
> {"msg":"call <contact>, <removed> denied"}
! copies of a removed value were hidden too

# an announced id may end a file's name, and a plan that a removed object had stays as a field
< {"member_id":204817,"customer":{"plan":"Gold Annual"}}
< {"file":"member_204817.pdf","plan":"Gold Annual"}
$ weir -K member_id,customer
> {}
> {"file":"member_<member_id>.pdf","plan":"Gold Annual"}
! copies of a removed value were hidden too

# an empty field of a Go struct does not take the next for its secret
< {"a":"{User:app Password: Port:5432}","b":"Password: Abc:123x"}
$ weir --redact secret
> {"a":"{User:app Password: Port:5432}","b":"Password: <secret>"}

# a name in lower case under a word for people, a numeric code, and Express's session
< {"customers":[{"name":"tobias renwick"}],"barcode":"738201946655","msg":"738201946655 for tobias renwick"}
$ weir -K customers.name,barcode
> {"customers":[{}],"msg":"<removed> for <name>"}
! copies of a removed value were hidden too

# Express's session is a secret
< bad session connect.sid=s%3AhV3kP9xQ2mZ7rT5w.Yb8Nc1
$ weir --redact secret -F raw
> bad session connect.sid=<secret>

# a value that a trace of PHP has cut short
< {"card_number":"4242424242424242","password":"Plover7MarshHarrier22","trace":"charge('424242424242424...', 'Plover7MarshHar...')"}
$ weir -K card_number --redact secret
> {"password":"<secret>","trace":"charge('<card_number>', '<secret>')"}
! copies of a removed value were hidden too

# a signature in capitals, and a donor's name after a title and an initial
< {"donor_name":"marguerite okonkwo"}
< {"msg":"GET /nvp?SIGNATURE=AfakeWxV21C7fd0v3b for MRS M OKONKWO"}
$ weir -K donor_name --redact secret
> {}
> {"msg":"GET /nvp?SIGNATURE=<secret> for MRS M <donor_name>"}
! copies of a removed value were hidden too

# a one-time code in a list of Python's is masked
< POST <QueryDict: {'otp': ['604219'], 'pin': ['4826'], 'plan': ['free']}>
$ weir --redact secret -F raw
> POST <QueryDict: {'otp': <secret>, 'pin': <secret>, 'plan': ['free']}>

# a loop over sensitive names shows that a command redacts
< {"email":"mq@example.com","pnr":"kqzm","msg":"booked kqzm"}
$ weir -e 'for (const f of ["email", "pnr"]) delete e[f]'
> {"msg":"booked <removed>"}
! copies of a removed value were hidden too

# a first name before an initial is a person in another event
< {"customer":"Tobias Okonkwo"}
< {"msg":"Order for Tobias O. is ready"}
$ weir -K customer
> {}
> {"msg":"Order for <customer> O. is ready"}
! copies of a removed value were hidden too

# the copies of lat and lng are hidden
< {"lat":37.804363,"lng":-122.271111,"msg":"route to 37.804363,-122.271111"}
$ weir -K lat,lng
> {"msg":"route to <removed>,<removed>"}
! copies of a removed value were hidden too

# so are those of a coordinate that a script rounds
< {"lat":37.804363,"msg":"route to 37.804363"}
$ weir -e 'e.lat = round(lat, 2)'
> {"lat":37.8,"msg":"route to <removed>"}
! copies of a removed value were hidden too

# a latency called lat is no coordinate
< {"lat":12.5,"msg":"took 12.5"}
$ weir -K lat
> {"msg":"took 12.5"}

# an aggregate does not repeat a removed coordinate
< {"lat":37.804363}
$ weir -K lat --agg 'all=values(lat)'
> {"all":["<removed>"]}

# an address's flat is hidden by itself
< {"address":"418 Larkspur Avenue, Apt 5B","msg":"at 418 Larkspur Ave Apt 5B"}
$ weir -K address
> {"msg":"at <address> Ave <address>"}
! copies of a removed value were hidden too

# an app's version in its user agent is no address
< {"ua":"Forkly/7.12.0.3 (iPhone; iOS 18.3)","via":"Relay/7.12.0.3 (eu)"}
$ weir --redact ip
> {"ua":"Forkly/7.12.0.3 (iPhone; iOS 18.3)","via":"Relay/<ip> (eu)"}

# a sort code is hidden in other events
< {"sort_code":"40-47-84","n":1}
< {"msg":"payout to 40-47-84"}
$ weir -K sort_code
> {"n":1}
> {"msg":"payout to <sort_code>"}
! copies of a removed value were hidden too

# a preview of a removed text is hidden
< {"email":"a@example.com","note":"Ring at the side door, she is on dialysis until five","msg":"saved: Ring at the side door, she is on dia… ok"}
$ weir -K email,note
> {"msg":"saved: <removed> ok"}
! copies of a removed value were hidden too

# a number in an element of XML is no time
< <accountNumber>1712345678</accountNumber>
$ weir -K accountNumber -F raw
> <accountNumber><accountNumber></accountNumber>
! copies of a removed value were hidden too

# OAuth's code in a form that Spring prints, and Keycloak's
< Writing [{code=[Xq3vT8nLw0RkZp5YhB2m]}] to /authenticate?session_code=Zp5YhB2mJd7sCf9GaE4uKo1i
$ weir --redact secret -F raw
> Writing [{code=<secret>}] to /authenticate?session_code=<secret>

# the value beside a secret's type is masked in text
< PUT body: {"type":"password","value":"sunflower"} Credential(type=password, value=turbine) {name=token type=string value=heron}
$ weir --redact secret -F raw
> PUT body: {"type":"password","value":"<secret>"} Credential(type=password, value=<secret>) {name=token type=string value=<secret>}

# a long number is hidden under a name that weir does not know
< {"mpan":"1900012345678","message":"No reading for 1900012345678"}
$ weir -K mpan
> {"message":"No reading for <removed>"}
! copies of a removed value were hidden too

# a time in seconds is no such number
< {"created":1712345678,"message":"since 1712345678"}
$ weir -K created
> {"message":"since 1712345678"}

# each name that is only a synonym of a field's is pointed out
< {"ipAddress":"198.51.100.23","username":"tfenwick71"}
$ weir -q -K user,ip
! -K user removed nothing; did you mean "username"?
! -K ip removed nothing; did you mean "ipAddress"?

# a removed number is found behind zeros
< {"customer_id":"C-8830417","msg":"account 0008830417 but 10008830417"}
$ weir -K customer_id
> {"msg":"account 000<customer_id> but 10008830417"}
! copies of a removed value were hidden too

# the value that Spring could not convert goes by its property's name
< {"msg":"Failed for property 'dateOfBirth'; Failed to convert for value [31/02/1984]"}
$ weir -K dateOfBirth
> {"msg":"Failed for property 'dateOfBirth'; Failed to convert for value [<dateOfBirth>]"}
! copies of a removed value were hidden too

# the address that stands for all of a machine's own is nobody's
< listening on http://0.0.0.0:8080
$ weir --redact ip -F raw
> listening on http://0.0.0.0:8080

# an address in angle brackets has its copies hidden
< {"to":"<a.king@example.org>","msg":"550 a.king@example.org unknown"}
$ weir -K to
> {"msg":"550 <removed> unknown"}
! copies of a removed value were hidden too

# -K follows a mail's header into text, where it has an address
< Mar  4 09:20:04 mta1 postfix/smtp[1]: A1: to=<a.king@example.org>, status=bounced (550 a.king@example.org unknown) moved to=deferred
$ weir -K to -F raw
> Mar  4 09:20:04 mta1 postfix/smtp[1]: A1: to=<removed>, status=bounced (550 <removed> unknown) moved to=deferred
! copies of a removed value were hidden too

# a newsletter's merge tag holds a first name
< {"FNAME":"Tobias","subject":"Tobias, your offers"}
$ weir -K FNAME
> {"subject":"<FNAME>, your offers"}
! copies of a removed value were hidden too

# a mailbox in quotes is masked
< to=<"ada king"@example.com> said "hi"@ noon
$ weir --redact email -F raw
> to=<<email>> said "hi"@ noon

# a key in one of Go's lists of header values is masked
< {"X-Locker-Key":["lk_7Hq2Vn9XbT4mRz8Wc3"],"Cache-Key":["lk_1Hq2Vn9XbT4mRz8Wc4"]}
$ weir --redact secret
> {"X-Locker-Key":"<secret>","Cache-Key":["lk_1Hq2Vn9XbT4mRz8Wc4"]}

# an aggregate does not repeat a removed code that is a number
< parcel_code=739204 ms=123456
$ weir -K parcel_code,ms --agg 'code=last(parcel_code), slowest=max(ms)'
> {"code":"<removed>","slowest":123456}

# the word "code" announces a removed PIN, also in halves or with "is"
< pin=739204 msg="collect with 739 204"
< pin=7392 msg="code 7392, error code 7392"
< msg="your code is 739204, 739204 bytes"
$ weir -K pin -F logfmt
> msg="collect with <secret>"
> msg="code <secret>, error code 7392"
> msg="your code is <secret>, 739204 bytes"
! copies of a removed value were hidden too

# -K to follows a phone number into text
< msg="Sent SMS [to:+447700900412]"
$ weir -K to -F logfmt
> msg="Sent SMS [to:<removed>]"
! copies of a removed value were hidden too

# a command that redacts hides the copies of a short link
< pickup_url=https://pbx.example/c/Zk81QmPx msg="open https://pbx.example/c/Zk81QmPx"
$ weir -K pickup_url --redact secret -F logfmt
> msg="open <removed>"
! copies of a removed value were hidden too

# a locker's codes are secrets, and its firmware is no address
< pickup_code=739204 unlock_code=739205 firmware=2.14.0.7
$ weir --redact secret,ip -F logfmt
> pickup_code=<secret> unlock_code=<secret> firmware=2.14.0.7

# -K name finds a person in an INSERT
< insert into users (name, role) values ('Ines Okoro', 'Head Chef'), ('backup', 'x')
$ weir -K name -F raw
> insert into users (name, role) values ('<name>', 'Head Chef'), ('backup', 'x')
! copies of a removed value were hidden too

# a lone bracket in a value with no quotes does not end the row
< insert into applications (letter, phone) values (Skills: 1) PHP 2) SQL, 07700 900233)
$ weir -K phone -F raw
> insert into applications (letter, phone) values (Skills: 1) PHP 2) SQL, <phone>)
! copies of a removed value were hidden too

# the first value of an UPDATE with no quotes runs up to the next column
< update applications set cover_letter = Hello, I was ill last year, job_id = 7731
$ weir -K cover_letter --redact secret -F raw
> update applications set cover_letter = <removed>, job_id = 7731
! copies of a removed value were hidden too

# the password in Laravel's connector, and the cookie that it names after the application
< #1 Connector->createPdoConnection('mysql:host=db;p...', 'jobs_app', 'marlinrun', Array) jobboard_session=v8Hq2LxW9mZt4RbN7cYp3DfG6jAe1UoI5TrXy0Zz
$ weir --redact secret -F raw
> #1 Connector->createPdoConnection('mysql:host=db;p...', 'jobs_app', '<secret>', Array) jobboard_session=<secret>

# a LIKE keeps both its wildcards
< select * from candidates where last_name like '%Quenby%'
$ weir -K last_name -F raw
> select * from candidates where last_name like '%<last_name>%'
! copies of a removed value were hidden too

# -K name says which values it follows into text
< 2025-03-11 09:15:31 INFO Applied {"name":"marisol"}
$ weir -q -K name
! unless the value has several capitalised words; to remove any, --parse that field first

# -K with the name of a column of IIS is told the field's
< #Fields: date time cs-uri-stem cs-uri-query cs-username
< 2025-03-11 09:14:07 /a q=epilepsy hbrandt
$ weir -q -K cs-username,query
! -K cs-username removed nothing, since weir reads that column into the field user
! -K query removed nothing, since weir reads that column into the field path

# a word for a person announces their id
< {"PatronId":51907}
< {"m":"Patron 51907 at /api/patrons/51907/fines, 51907 bytes"}
$ weir -K PatronId
> {}
> {"m":"Patron <PatronId> at /api/patrons/<PatronId>/fines, 51907 bytes"}
! copies of a removed value were hidden too

# a PIN is announced by its name a few words before
< {"pin":7391,"Notes":"PIN reset to 7391 at the desk of the library in room 7391"}
$ weir -K pin
> {"Notes":"PIN reset to <secret> at the desk of the library in room 7391"}
! copies of a removed value were hidden too

# the cookies of ASP.NET are secrets
< ASP.NET_SessionId=k3vq0zr5mwx1 .ASPXAUTH=9F8B7C6D .AspNetCore.Identity.Application=CfDJ8abc
$ weir --redact secret -F raw
> ASP.NET_SessionId=<secret> .ASPXAUTH=<secret> .AspNetCore.Identity.Application=<secret>

# the tokens of more kinds of links are masked, but not the ids beside such words
< /invitations/Kx83mQpL02vnRt7YwZ4bHc9D/accept /magic-link/Lx83mQpL02vnRt7YwZ4bHc9E /share/Mx83mQpL02vnRt7YwZ4bHc9F
< /lists/Nx83mQpL02vnRt7YwZ4bHc9G/unsubscribe /calendar/7fd63116-e1ea-44c4-b934-1c68966baea1
$ weir --redact secret -F raw
> /invitations/<secret>/accept /magic-link/<secret> /share/<secret>
> /lists/<secret>/unsubscribe /calendar/7fd63116-e1ea-44c4-b934-1c68966baea1

# the slug and the title in a removed object are hidden
< {"task":{"slug":"quillmere","title":"Fire the sales team","size":"large"},"msg":"/w/quillmere: Fire the sales team, large"}
$ weir -K task --redact email
> {"msg":"/w/<removed>: <removed>, large"}
! copies of a removed value were hidden too

# the id of a removed link is hidden in its path alone
< {"docUrl":"https://app.example/d/Kx83mQpL02","msg":"sent /d/Kx83mQpL02"}
$ weir -K docUrl --redact secret
> {"msg":"sent /d/<removed>"}
! copies of a removed value were hidden too

# a bearer token may follow a comma
< {"protocol":"bearer, tlk_9fG2hJ7kL4mN8pQ1rS5t","schemes":"bearer, negotiate"}
$ weir --redact secret
> {"protocol":"bearer, <secret>","schemes":"bearer, negotiate"}

# Django's session cookie is a secret
< got sessionid=k3j9x0q2m8w7e5r1t6y4u0i9o8p7a6s5 and not the old sessionid=42
$ weir --redact secret -F raw
> got sessionid=<secret> and not the old sessionid=42

# an offset and a latency are nobody's
< {"msg":"committed 2048576123 in 0.0142 s","offset":2048576123,"lat":0.0142}
$ weir -K offset,lat
> {"msg":"committed 2048576123 in 0.0142 s"}

# Django's signed token and the key of its session are secrets
< GET /confirm-email/NDgy:1trXk2:Zp8Qw3Lm5Nv7Bx9Cy1Dz2Ea4/ WHERE "session_key" = 'k3v9x1mq7t2bz8w4n6ry5c0hjd1fp8sa'
$ weir --redact secret -F raw
> GET /confirm-email/<secret>/ WHERE "session_key" = '<secret>'

# a name whose apostrophe SQL has doubled is hidden where it is single
< UPDATE o SET last_name = 'O''Rourke'; args=("O'Rourke",)
$ weir -K last_name -F raw
> UPDATE o SET last_name = '<last_name>'; args=("<last_name>",)
! copies of a removed value were hidden too

# Django's statements for several rows give values to columns
< UPDATE o SET "plan" = CASE WHEN (id = 1) THEN 'gold' END, "phone" = (CASE WHEN (id = 1) THEN '07700 900456' WHEN (id = 2) THEN '07700 900457' ELSE NULL END) WHERE x = 'y'
< INSERT INTO "o" ("plan", "phone") SELECT * FROM UNNEST(('{a,b}')::varchar[], ('{07700900111,07700900458}')::varchar[])
$ weir -K phone -F raw
> UPDATE o SET "plan" = CASE WHEN (id = 1) THEN 'gold' END, "phone" = (CASE WHEN (id = 1) THEN '<phone>' WHEN (id = 2) THEN '<phone>' ELSE NULL END) WHERE x = 'y'
> INSERT INTO "o" ("plan", "phone") SELECT * FROM UNNEST(('{a,b}')::varchar[], ('<phone>')::varchar[])
! copies of a removed value were hidden too

# a pattern for any name follows the sensitive ones into text
< {"msg":"{'first_name': 'Tomasz', 'job_name': 'Nightly'}"}
$ weir -K '*_name'
> {"msg":"{'first_name': '<name>', 'job_name': 'Nightly'}"}
! copies of a removed value were hidden too

# a person in an object of Python's goes whole, and its bracket stays
< {"msg":"<User: Wielgosz, Tomasz> <User: Ines Okoro>"}
$ weir -K user
> {"msg":"<User: <user>> <User: <user>>"}
! copies of a removed value were hidden too

# a mask is no value to hide in rows
< {"msg":"owner_name=Tomasz Wielgosz attempt=2"}
$ weir -K 'owner_*' --patterns -k pattern
> {"pattern":"owner_name=<owner> attempt=<*>"}
! copies of a removed value were hidden too

# a code of capitals and digits is a secret under a code's name
< {"giftCardCode":"GC-7HQ2-99XK-PL4D","msg":"Redeemed GC-7HQ2-99XK-PL4D"}
$ weir -K giftCardCode
> {"msg":"Redeemed <secret>"}
! copies of a removed value were hidden too

# the values within an object that Java has printed are hidden elsewhere
< {"message":"customer=Customer(name=Tobias Renwick, phone=07700 900873, tier=Gold)","error":"SMS to Tobias Renwick on 07700 900873 failed for Gold"}
$ weir -K customer
> {"message":"customer=<customer>","error":"SMS to <name> on <phone> failed for Gold"}
! copies of a removed value were hidden too

# an object that only its class names is hidden
< {"message":"Saved CustomerDto(name=Tobias Renwick, tier=Gold) in Batch(id=4)"}
$ weir -K customer
> {"message":"Saved <customer> in Batch(id=4)"}
! copies of a removed value were hidden too

# a key with a digit stays in an object that is printed over several lines
< address: {
<   line1: '8 Quarry Bank Road',
< }
$ weir -K address -F raw
> address: {
>   line1: '<address>',
> }

# a product's name is nobody's
< {"items":[{"sku":"MUG-01","name":"Blue Enamel Mug"}],"msg":"Blue Enamel Mug is low"}
$ weir -K items.name
> {"items":[{"sku":"MUG-01"}],"msg":"Blue Enamel Mug is low"}
! -K items.name removed a value that is also in the field msg

# a PIN is masked however it is wrapped
< got Card(pin=Pin(value=6071)) and otp=Optional[482915] and mpin=[6, 0, 7, 1] but pin=Pin(unset)
$ weir --redact secret -F raw
> got Card(pin=<secret>) and otp=<secret> and mpin=<secret> but pin=Pin(unset)

# a code that a text message sends is masked
< Your Finchbank code is 482916, and your error code is 5012
$ weir --redact secret -F raw
> Your Finchbank code is <secret>, and your error code is 5012

# a sort code and an account's number are hidden as one
< {"sort_code":"60-16-13","account_number":"31926819","error":"debit 60161331926819 failed"}
$ weir -K sort_code,account_number
> {"error":"debit <account_number> failed"}
! copies of a removed value were hidden too

# the example of a request's pattern has no value that another event lost
< booking_ref=HB9M4TZ msg=paid
< 10.2.0.3 - - [03/Jun/2025:09:05:00 +0000] "GET /lookup?ref=HB9M4TZ HTTP/1.1" 200 811
$ weir -K booking_ref --patterns -k example
> {"example":"GET /lookup?ref=<removed>"}
> {"example":"paid"}
! copies of a removed value were hidden too

# rows have no copy of another event's secret, whichever comes first
< msg="sent Zk81Lq0Pw7Xc3Vb9 on"
< token=Zk81Lq0Pw7Xc3Vb9 msg=a
< msg="got Zk81Lq0Pw7Xc3Vb9 ok"
$ weir --redact secret --agg 'all=values(msg)'
> {"all":["sent <secret> on","a","got <secret> ok"]}

# nor has the example of a pattern
< token=Zk81Lq0Pw7Xc3Vb9 msg=a level=debug
< msg="got Zk81Lq0Pw7Xc3Vb9 ok" level=error
$ weir --redact secret -l error --patterns -k example
> {"example":"got <secret> ok"}

# a name is found with a blank for its apostrophe
< cardholder="Siobhan O'Rourke" err="holder Siobhan O Rourke refused"
$ weir -K cardholder -F logfmt
> err="holder <cardholder> refused"
! copies of a removed value were hidden too

# a value in a query ends before the protocol
< {"msg":"GET /lookup?last_name=Berg HTTP/1.1 200"}
$ weir -K last_name
> {"msg":"GET /lookup?last_name=<last_name> HTTP/1.1 200"}
! copies of a removed value were hidden too

# the class of pydantic's input is named after the removed field
< {"msg":"got UserCreate(first_name='Mateo') Guest(last_name='Quiroga')"}
$ weir -K user,guest
> {"msg":"got <user> <guest>"}
! copies of a removed value were hidden too

# Redis's AUTH may be in small letters
< 1705312800.123456 [0 172.18.0.3:51234] "auth" "default" "Zk8vQ2mXr7Lp"
$ weir --redact secret -F raw
> 1705312800.123456 [0 172.18.0.3:51234] "auth" "default" "<secret>"

# a computed key or aggregate does not show the secret that it cuts out of a text
< 192.0.2.1 - - [04/Mar/2025:09:00:00 +0000] "GET /verify?token=Xk29fLq0Zr7TbN4mWc8Yd1Hs HTTP/1.1" 200 5
$ weir --redact secret --by 't=path.split("=")[1]' --agg 'reused=top(3, parse_url(path).query.token)'
> {"t":"<secret>","reused":{"<secret>":1}}

# the codes in the links of Firebase and Supabase are secrets
< {"url":"/a?oobCode=Xk29fLq0Zr7TbN4mWc8Yd1Hc&token_hash=5f1e0a7b9c2d4e6f8a1b3c5d7e9f0a2e&reset_code=Yk29fLq0Zr7TbN4mWc8Yd1Hd"}
$ weir --redact secret
> {"url":"/a?oobCode=<secret>&token_hash=<secret>&reset_code=<secret>"}

# a comparison with no keys counts the text that it shows
< {"bad":true,"username":"user1x","msg":"Login failed for user1x"}
< {"bad":true,"username":"user1x","msg":"Login failed for user1x"}
< {"msg":"ok"}
< {"msg":"ok"}
< {"bad":true,"username":"user2x","msg":"Login failed for user2x"}
< {"bad":true,"username":"user2x","msg":"Login failed for user2x"}
< {"msg":"ok"}
< {"msg":"ok"}
< {"bad":true,"username":"user3x","msg":"Login failed for user3x"}
< {"bad":true,"username":"user3x","msg":"Login failed for user3x"}
< {"msg":"ok"}
< {"msg":"ok"}
< {"bad":true,"username":"user4x","msg":"Login failed for user4x"}
< {"bad":true,"username":"user4x","msg":"Login failed for user4x"}
< {"msg":"ok"}
< {"msg":"ok"}
< {"bad":true,"username":"user5x","msg":"Login failed for user5x"}
< {"bad":true,"username":"user5x","msg":"Login failed for user5x"}
< {"msg":"ok"}
< {"msg":"ok"}
< {"bad":true,"username":"user6x","msg":"Login failed for user6x"}
< {"bad":true,"username":"user6x","msg":"Login failed for user6x"}
< {"msg":"ok"}
< {"msg":"ok"}
$ weir -K username --compare bad -k change,value,count
> {"change":"new","value":"Login failed for <username>","count":12}
> {"change":"gone","value":"ok","count":0}
! and the changed text is what is grouped

# a mask in a path does not merge the routes behind it
< 192.0.2.1 - mokonkwo [04/Mar/2025:09:00:00 +0000] "GET /v1/users/mokonkwo/profile HTTP/1.1" 200 5
< 192.0.2.1 - mokonkwo [04/Mar/2025:09:00:00 +0000] "GET /v1/users/mokonkwo/sessions HTTP/1.1" 200 5
$ weir -K user --patterns -k pattern
> {"pattern":"GET /v1/users/<user>/profile"}
> {"pattern":"GET /v1/users/<user>/sessions"}
! copies of a removed value were hidden too

# --describe masks a secret that another event has given away
< {"msg":"bad login Zr4bittern9"}
< {"password":"Zr4bittern9"}
$ weir --describe --redact secret -k field,top
> {"field":"msg","top":{"bad login <secret>":1}}
> {"field":"password","top":{"<secret>":1}}

# a coordinate is found with more or fewer decimals
< lat=47.809490 lon=13.05508 msg="at 47.80949,13.055080"
< lat=48.137154 msg="near 48.1372"
$ weir -K lat,lon
> {"msg":"at <removed>,<removed>"}
> {"msg":"near <removed>"}
! copies of a removed value were hidden too

# a lone name in another event is hidden within a sentence and after a role, but not as a place
< {"driver":{"firstName":"Marlene","lastName":"Lindau"}}
< {"msg":"Driver Lindau picked up the car, so we notified Marlene"}
< {"msg":"given=Marlene, parked in Lindau"}
$ weir -K driver --redact secret -k msg
> {"msg":"Driver <lastName> picked up the car, so we notified <firstName>"}
> {"msg":"given=<firstName>, parked in Lindau"}
! copies of a removed value were hidden too

# the code of a key box is a secret
< {"msg":"Key box code: 481926","keySafeCode":"7710"}
$ weir --redact secret
> {"msg":"Key box code: <secret>","keySafeCode":"<secret>"}

# a sort code is found in its usual groupings, and after its name in a sentence
< {"sortCode":"404784","msg":"lodged 40-47-84 as 40 47 84"}
< {"msg":"failed for sort code 30-96-34, and for 40-47-84"}
$ weir -K sortCode
> {"msg":"lodged <sortCode> as <sortCode>"}
> {"msg":"failed for sort code <sortCode>, and for <sortCode>"}
! copies of a removed value were hidden too

# a date of birth may be an array, as Jackson writes it
< {"dateOfBirth":[1991,4,17],"msg":"born 1991-04-17, 17/04/1991"}
$ weir -K dateOfBirth
> {"msg":"born <dateOfBirth>, <dateOfBirth>"}
! copies of a removed value were hidden too

# a script hides all of a value that --parse has read from Java's toString
< {"msg":"Created Member(mobile=07700 900412, postcode=LS6 2QT, plan=PEAK)"}
$ weir --parse msg -e 'delete e.mobile; delete e.postcode'
> {"msg":"Created Member(mobile=<mobile>, postcode=<postcode>, plan=PEAK)","plan":"PEAK"}
! copies of a removed value were hidden too

# a surname is found right after the digits of a reference
< {"surname":"Thackeray","ref":"PF1048827THACKERAY"}
$ weir -K surname
> {"ref":"PF1048827<surname>"}
! copies of a removed value were hidden too

# a title in capitals is no part of a name
< {"holderName":"MRS H YOUNG","msg":"spoke to Mrs Patel"}
$ weir -K holderName
> {"msg":"spoke to Mrs Patel"}

# a run that stops early still hides a value that a later event gives away
< level=WARN key=login:marta@example.org
< level=INFO user.email=marta@example.org
$ weir -K user -n 1 -F logfmt
> level=WARN key=login:<email>
! copies of a removed value were hidden too

# a run with spans masks a secret that a later event gives away
< err="rotate rt_Vb83kQm1Zx7LpW20: no rows"
< refresh_token=rt_Vb83kQm1Zx7LpW20
$ weir --redact secret --span 1 --agg 'seen=values(err)' -k seen
> {"seen":["rotate <secret>: no rows"]}
> {"seen":null}

# context lines hide a value that a script takes from a later event
< msg="failed for hbrandt77"
< user=hbrandt77
$ weir -e 'if (user) e.user = "x"' -g failed -A 1 -F logfmt
> msg="failed for <user>"
> user=x
! copies of a removed value were hidden too

# a long code in a URL is a secret, though it has one letter case or no digit
< GET /cb?code=kqzvhwtbnmrplsdgcjyaei&state=1 and /buy?code=SPRINGSALE2025FORMEMBERS
$ weir --redact secret -F raw
> GET /cb?code=<secret>&state=1 and /buy?code=SPRINGSALE2025FORMEMBERS

# the field after the word Bearer in a Go struct keeps its name
< tok="&{TokenType:Bearer RefreshToken:Rf82kLqZx5Wv}"
$ weir --redact secret -F raw
> tok="&{TokenType:Bearer RefreshToken:<secret>}"

# a date of birth with one-digit parts is hidden in another event
< {"dob":"1979-06-07"}
< {"msg":"params (datetime.date(1979, 6, 7),)"}
$ weir -K dob -k msg
> {"msg":"params (datetime.date(<dob>),)"}
! copies of a removed value were hidden too

# a command that redacts follows q into a query
< {"path":"/search?q=Siobhan+Quintrell&seq=Ab12cd"}
$ weir -K q --redact secret
> {"path":"/search?q=<removed>&seq=Ab12cd"}
! copies of a removed value were hidden too

# a name that a mailbox spells is not labelled as an address
< {"email":"noor.szabados@example.com","msg":"saw Noor Szabados"}
$ weir -K email
> {"msg":"saw <name>"}
! copies of a removed value were hidden too

# a one-time code may follow the sender's name and a colon
< {"body":"Your CareLoop code: 482915"}
$ weir --redact secret
> {"body":"Your CareLoop code: <secret>"}

# a parameter is hidden where the statement ties it to a removed column
< {"m":"[Parameters=[@p1='5521', @p0='O'Rourke' (Size = 9)]]\nUPDATE [C] SET [LastName] = @p0 WHERE [Id] = @p1"}
$ weir -K LastName
> {"m":"[Parameters=[@p1='5521', @p0='<LastName>' (Size = 9)]]\nUPDATE [C] SET [LastName] = @p0 WHERE [Id] = @p1"}
! copies of a removed value were hidden too

# a parameter is masked where an INSERT gives it to a secret's column
< {"m":"INSERT INTO u (nick, password) VALUES ($1, $2)\nparameters: $1 = 'ann', $2 = 'hunter22'"}
$ weir --redact secret
> {"m":"INSERT INTO u (nick, password) VALUES ($1, $2)\nparameters: $1 = 'ann', $2 = '<secret>'"}

# a lone name in another event is hidden as a parameter or a search
< {"LastName":"Okonkwo"}
< {"m":"@p3='Okonkwo' (Size = 100) /find?q=Okonkwo city='Okonkwo'"}
$ weir -K LastName -k m
> {"m":"@p3='<LastName>' (Size = 100) /find?q=<LastName> city='Okonkwo'"}
! copies of a removed value were hidden too

# a record of C# goes whole, and so does each of its values
< Cmd { Customer = CustomerDto { LastName = Brannigan }, Id = 4 }
< saved CustomerDto { LastName = Abel, Id = 4 } ok
< Cmd { Address = 48 Larkspur Terrace, Diagnosis = torn rotator cuff, Id = 3 }
$ weir -K Customer,Address,Diagnosis -F raw
> Cmd { Customer = <Customer>, Id = 4 }
> saved <Customer> ok
> Cmd { Address = <Address>, Diagnosis = <removed>, Id = 3 }
! copies of a removed value were hidden too

# a referer that repeats a removed URL with a sensitive parameter loses it
< {"path":"/find?ssn=912-44-7031"}
< {"path":"/a","referer":"https://example.com/find?ssn=912-44-7031"}
$ weir -K path -k referer
> {"referer":"https://example.com<removed>"}
! copies of a removed value were hidden too

# a protected value of ASP.NET Core is a secret under any name
< got .AspNetCore.Session=CfDJ8Aa7Yb3Pz9Qe4Uc6Am%2Bx now
$ weir --redact secret -F raw
> got .AspNetCore.Session=<secret> now

# the hole in a template is no value
< {"@mt":"Lookup ssn={Ssn}","Ssn":"912-44-7031"}
$ weir -K Ssn
> {"@mt":"Lookup ssn={Ssn}"}

# the parameters beside a statement go whole if one is for a removed column
< {"query":"INSERT INTO \"User\" (\"phone\",\"plan\") VALUES ($1,$2)","params":"[\"07700 900233\",\"free\"]"}
< {"sql":"select 1 from u where plan = ?","bindings":["free"]}
$ weir -K phone -k params,bindings
> {"params":"<removed>"}
> {"bindings":["free"]}
! copies of a removed value were hidden too

# the parameters beside a statement are masked if one is for a secret's column
< {"sql":"update u set `password` = ? where id = ?","bindings":["hunter22",4]}
$ weir --redact secret -k bindings
> {"bindings":"<secret>"}

# the copies of a removed password hash and of a signature are hidden
< {"passwordHash":"$2b$10$N9qo8uLOickgx2ZMRZoMye","msg":"saved $2b$10$N9qo8uLOickgx2ZMRZoMye"}
< {"signature":"t=1741946412,v1=6f1c9a7be2d04c58a3b7e91f","err":{"got":"t=1741946412,v1=6f1c9a7be2d04c58a3b7e91f"}}
$ weir -K passwordHash,signature
> {"msg":"saved <passwordHash>"}
> {"err":{"got":"<removed>"}}
! copies of a removed value were hidden too

# a removed value under the same name in another object of another event is pointed out
< {"user":{"email":"marta@example.com"}}
< {"billing":{"email":"marta@example.com"}}
$ weir -K user.email -k billing
> {"billing":{"email":"marta@example.com"}}
! a removed value is also in the field billing.email (stdin:2)

# a value is found within new Date
< {"msg":"dateOfBirth: new Date(\"1991-04-17T00:00:00.000Z\")"}
$ weir -K dateOfBirth
> {"msg":"dateOfBirth: new Date(\"<dateOfBirth>\")"}
! copies of a removed value were hidden too

# an error's class is nobody's name
< {"err":{"name":"ValidationError","stack":"ValidationError: bad"}}
$ weir -K '**.name' --redact secret
> {"err":{"stack":"ValidationError: bad"}}

# all the recipients of a mail's header go, with their names
< To: Marisol Quenneville <marisol.q@example.com>, b.two@example.com
< Message-ID: <6821bd38a1f2@web-1.mail>
$ weir -K to --redact email -F raw
> To: <removed>
> Message-ID: <6821bd38a1f2@web-1.mail>
! copies of a removed value were hidden too

# the values with no names after a statement are hidden if it binds a wanted column
< SELECT 1 FROM users WHERE api_token = $1  [[nil, "9f3b7c1e5a8d4026b1c7"]]
< SELECT 1 FROM users WHERE (last_name ILIKE $1)  [[nil, "%Okonkwo%"]]
< SELECT 1 FROM users WHERE plan = $1  [[nil, "free"]]
< query: UPDATE u SET "last_name" = $1 -- PARAMETERS: ["Abel"]
$ weir -K last_name --redact secret -F raw
> SELECT 1 FROM users WHERE api_token = $1  [[nil, "<secret>"]]
> SELECT 1 FROM users WHERE (last_name ILIKE $1)  [[nil, "<last_name>"]]
> SELECT 1 FROM users WHERE plan = $1  [[nil, "free"]]
> query: UPDATE u SET "last_name" = $1 -- PARAMETERS: <last_name>
! copies of a removed value were hidden too

# a line of any text log with a message stays text where a value is only hidden
< 2025-05-12T09:20:01.310Z pid=1 tid=9x4k INFO: sms phone=+14155550190
$ weir -K phone -F raw
> 2025-05-12T09:20:01.310Z pid=1 tid=9x4k INFO: sms phone=<phone>
! copies of a removed value were hidden too

# the wildcard of a pattern ends the row of an INSERT
< INSERT INTO users (plan, password) VALUES ($1, $2)  [["plan", "free"], ["password", "Zr4bittern"]]
$ weir --redact secret --patterns -k example
> {"example":"INSERT INTO users (plan, password) VALUES ($1, $2)  [[\"plan\", \"free\"], [\"password\", \"<secret>\"]]"}

# PostgreSQL's parameters go if its statement binds a removed column
< 2025-09-08 08:01:15 UTC [41] LOG:  execute <unnamed>: SELECT id FROM t WHERE last_name = $1
< 2025-09-08 08:01:15 UTC [41] DETAIL:  parameters: $1 = 'Wojciechowski'
$ weir -K last_name -k detail
> {"detail":"<removed>"}
! copies of a removed value were hidden too

# the list of values in an error of TypeORM or SQLAlchemy is masked
< {"m":"query: 'INSERT INTO users(password) VALUES ($1)',\n  parameters: [ 'Otter9Lantern' ]\n}"}
< {"m":"[SQL: UPDATE u SET password = %s] [parameters: ('hunter22',)] see"}
$ weir --redact secret
> {"m":"query: 'INSERT INTO users(password) VALUES ($1)',\n  parameters: <secret>\n}"}
> {"m":"[SQL: UPDATE u SET password = %s] [parameters: <secret>] see"}

# the row that a failed COPY quotes goes whole
< {"m":"COPY students, line 7: \"Ottoline,Pemberton,x\""}
$ weir -K last_name
> {"m":"COPY students, line 7: \"<removed>\""}
! copies of a removed value were hidden too

# push tokens are secrets
< {"msg":"failed for fHs1m6Qa8Vd:APA91bEj9Tx3Kq7Lm2Np5Rs8Vw1Yz4Bc6Df9Gh","device_tokens":["dY4jP8wS2n"]}
$ weir --redact secret
> {"msg":"failed for fHs1m6Qa8Vd:<secret>","device_tokens":"<secret>"}

# rounding a coordinate hides its copies with fewer decimals
< lat=37.76031245 err="no road near 37.760312"
$ weir -e 'e.lat = round(lat, 2)'
> {"lat":37.76,"err":"no road near <removed>"}
! copies of a removed value were hidden too

# each half of a position is found alone
< {"pickup":"37.774929,-122.419416","msg":"GET /route/-122.419416,37.774929"}
$ weir -K pickup
> {"msg":"GET /route/<removed>,<removed>"}
! copies of a removed value were hidden too

# the token of a reset link may be in its query, under a short name
< GET /reset-password?t=9c1f7be2a04d4e6f8b35d7a1
$ weir --redact secret -F raw
> GET /reset-password?t=<secret>

# the order that a removed body names can still be followed
< {"body":{"order_id":"ord_1002","sku":"LMP-22"},"msg":"ord_1002: LMP-22 out of stock"}
$ weir -K body --redact email
> {"msg":"ord_1002: LMP-22 out of stock"}

# picking the parent of a masked field is no leak
< {"a":{"b":{"ip":"203.0.113.45"}}}
$ weir -e 'e.a.b.ip = mask_ip(a.b.ip)' -k a.b
> {"a.b":{"ip":"203.0.113.0"}}

# the parameters of SQL Server's INSERT with OUTPUT and of its MERGE are hidden
< [Parameters=[@p0='498712256']] INSERT INTO [F] ([Ssn]) OUTPUT INSERTED.[Id] VALUES (@p0);
< [Parameters=[@p0='4987'x']] MERGE [F] USING (VALUES (@p0, 0)) AS i ([Ssn], _Position) ON 1=0 WHEN NOT MATCHED THEN INSERT ([Ssn]) VALUES (i.[Ssn]);
$ weir -K Ssn -F raw
> [Parameters=[@p0='<Ssn>']] INSERT INTO [F] ([Ssn]) OUTPUT INSERTED.[Id] VALUES (@p0);
> [Parameters=[@p0='<Ssn>']] MERGE [F] USING (VALUES (@p0, 0)) AS i ([Ssn], _Position) ON 1=0 WHEN NOT MATCHED THEN INSERT ([Ssn]) VALUES (i.[Ssn]);
! copies of a removed value were hidden too

# an amount is found with and without the zeros of its cents
< {"msg":"paid 7,231.00 and 4876.4","grossPay":7231.00,"netPay":4876.40}
$ weir -K grossPay,netPay --redact secret
> {"msg":"paid <removed> and <removed>"}
! copies of a removed value were hidden too

# a database's report of an unfit value names its column
< column 'iban'. Truncated value: 'MT84MALT011000012345MTLC'.
< Incorrect date value: '14/03/1986' for column 'dob' at row 1
< ON PUBLIC.EMPLOYEE(SSN NULLS FIRST) VALUES ( /* 1 */ '284-55-1937' )
$ weir -K iban,dob,ssn -F raw
> column 'iban'. Truncated value: '<iban>'.
> Incorrect date value: '<dob>' for column 'dob' at row 1
> ON PUBLIC.EMPLOYEE(SSN NULLS FIRST) VALUES ( /* 1 */ '<ssn>' )
! copies of a removed value were hidden too

# a run that stops early gives a later copy the pseudonym
< {"employeeId":"E-204817"}
< {"message":"E-204817.pdf"}
$ weir -e 'if (e.employeeId) e.employeeId = sha256(employeeId).slice(0, 10)' -n 2
> {"employeeId":"059dd469fa"}
> {"message":"059dd469fa.pdf"}
! copies of a removed value were hidden too

# the answer to a mail server's prompt for the password is masked
< 334 UGFzc3dvcmQ6
< UGxvdmVyOE1hcnNoMjIy
< 235 Authentication successful
$ weir --redact secret -F raw
> 334 UGFzc3dvcmQ6
> <secret>
> 235 Authentication successful

# the answer to that prompt is masked within a joined record
< 2025-03-11 09:21:00 INFO sending
< 334 UGFzc3dvcmQ6
< UGxvdmVyOE1hcnNoMg==
$ weir --redact secret -F raw
> 2025-03-11 09:21:00 INFO sending
> 334 UGFzc3dvcmQ6
> <secret>

# lftp's password is masked
< + lftp -u deploy,Wren4Kestrel9 sftp://files.example
$ weir --redact secret -F raw
> + lftp -u deploy,<secret> sftp://files.example

# the bound values of datasource-proxy are masked
< DEBUG Query:["insert into patient (password) values (?)"], Params:[(Wren4Kestrel9)]
$ weir --redact secret -F raw
> DEBUG Query:["insert into patient (password) values (?)"], Params:<secret>

# a value in a list with semicolons is hidden up to the next pair or the line's end
< INFO SimpleMailMessage: subject=Your order of Warfarin has shipped; text=Dear Declan, sent to 14 Alder Court.
$ weir -K subject,text --redact secret -F raw
> INFO SimpleMailMessage: subject=<removed>; text=<removed>
! copies of a removed value were hidden too

# a line that a removed name labels is hidden
< Subject: Refill of Warfarin is ready
$ weir -K subject --redact secret -F raw
> Subject: <removed>
! copies of a removed value were hidden too

# the text that Hibernate and MyBatis bind and read is hidden, since no column is named
< TRACE binding parameter (4:VARCHAR) <- [Okonkwo]
< TRACE binding parameter [4] as [VARCHAR] - [Okonkwo]
< TRACE binding parameter (5:INTEGER) <- [12]
< TRACE binding parameter (6:VARCHAR) <- [null]
< TRACE extracted value (4:VARCHAR) -> [Okonkwo]
< DEBUG ==> Parameters: Okonkwo(String), 7(Long)
$ weir -K lastName -F raw
> TRACE binding parameter (4:VARCHAR) <- [<removed>]
> TRACE binding parameter [4] as [VARCHAR] - [<removed>]
> TRACE binding parameter (5:INTEGER) <- [12]
> TRACE binding parameter (6:VARCHAR) <- [null]
> TRACE extracted value (4:VARCHAR) -> [<removed>]
> DEBUG ==> Parameters: <removed>
! copies of a removed value were hidden too

# the number of a removed id is hidden under any name
< {"rxNumber":"RX-7730412","message":"label Rx# 7730412"}
$ weir -K rxNumber
> {"message":"label Rx# <removed>"}
! copies of a removed value were hidden too

# an aggregate of the input line is refused after a script's removal
< {"email":"ada@example.com"}
$ weir -e 'delete e.email' --agg 'values(meta.line)'
! still has what a script removes
= 2

# a key of the input line is refused after a script's removal
< {"email":"ada@example.com"}
$ weir -e 'delete e.email' --by meta.line
! still has what a script removes
= 2

# metrics hide a removed value under -q too
< {"email":"ada@example.com","msg":"mail to ada@example.com bounced"}
$ weir -q -m -e 'track_freq("m", msg)' -K email
> {"m":{"mail to <email> bounced":1}}
! copies of a removed value were hidden too

# metrics hide a value that a script removed from another event
< level=info user=mquill msg=login
< level=error msg="debit failed for mquill"
$ weir -q -m -e 'delete e.user' -e 'track_freq("m", msg)'
> {"m":{"login":1,"debit failed for <user>":1}}

# a value that --parse finds in a dropped event is hidden
< Mar  4 09:00:07 h d[8]: refused user=ovenn reason=limit
< Mar  4 09:00:09 h d[8]: account frozen by ovenn
$ weir --parse message -g frozen -e 'delete e.user' -k message
> {"message":"account frozen by <user>"}
! copies of a removed value were hidden too

# a value of an item that a filter drops is hidden
< {"msg":"Marta Quill paid, Osric Venn did not","t":[{"full_name":"Marta Quill","ok":true},{"full_name":"Osric Venn","ok":false}]}
$ weir --unnest t --filter ok -e 'delete e.full_name'
> {"msg":"<full_name> paid, <full_name> did not","ok":true}
! copies of a removed value were hidden too

# a value of a later item is hidden under -n
< {"msg":"Marta Quill paid, Osric Venn did not","t":[{"full_name":"Marta Quill","ok":true},{"full_name":"Osric Venn","ok":false}]}
$ weir --unnest t -K full_name -n 1
> {"msg":"<full_name> paid, <full_name> did not","ok":true}
! copies of a removed value were hidden too

# a value of an event that joins a group is hidden
< event=start msg=begin
< event=scan phone=+447700900123 msg=scanned
< event=sms msg="sms to +447700900123 failed"
$ weir -K phone --merge-start 'event == "start"'
> {"event":"start","msg":"begin\nscanned\nsms to <phone> failed"}
! copies of a removed value were hidden too

# a dropped event's value is hidden though a script hashes it into another field
< level=info phone=+447700900123 msg=booked
< level=error msg="sms to +447700900123 failed"
$ weir -l error -e 'e.who = sha256(phone)' -K phone
> {"level":"error","msg":"sms to <phone> failed"}
! copies of a removed value were hidden too

# a dropped event's value is hidden where a shared function deletes it
< level=info phone=+447700900123 msg=booked
< level=error msg="sms to +447700900123 failed"
$ weir -l error --begin 'function scrub(o) { delete o.phone }' -e 'scrub(e)'
> {"level":"error","msg":"sms to <phone> failed"}
! copies of a removed value were hidden too

# -K hides a value in an event that a script has made anew
< {"phone":"+447700900123","msg":"sms to +447700900123 failed"}
$ weir -K phone -e 'e = {msg}'
> {"msg":"sms to <phone> failed"}
! copies of a removed value were hidden too

# -K hides a value in what --end emits under -q
< level=info phone=+447700900123 msg=booked
< level=error msg="sms to +447700900123 failed"
$ weir -q -K phone --begin 'const a = []' -e 'a.push(msg)' --end 'emit({a})'
> {"a":["booked","sms to <phone> failed"]}

# a secret's copy is masked in metrics
< {"api_key":"ck9Zr4bitternQ2x7","body":"Invalid key ck9Zr4bitternQ2x7"}
$ weir -q -m --redact secret -e 'track_freq("b", body)'
> {"b":{"Invalid key <secret>":1}}

# a secret's copy is masked in what a stage emits
< {"api_key":"ck9Zr4bitternQ2x7","body":"Invalid key ck9Zr4bitternQ2x7"}
$ weir --redact secret -e 'emit({text: body}); skip()'
> {"text":"Invalid key <secret>"}

# a removed value is hidden in a script's error
< {"email":"marta@example.com"}
$ weir -K email -e 'e.u = BigInt(email)'
! Cannot convert <email> to a BigInt
= 1

# a secret's copy is masked in a script's error
< {"api_key":"ck9Zr4bitternQ2x7","body":"Invalid key ck9Zr4bitternQ2x7"}
$ weir --redact secret -e 'throw new Error(body)'
! Error: Invalid key <secret>
= 1

# under -q no field is named that is never written
< {"user":"hbrandt","email":"hbrandt@example.com"}
$ weir -q -K email -e 'track_count("n")' -m
> {"n":1}

# a secret's copy is masked in what --merge-agg gathers
< step=start note=hi
< step=key password=correcthorse note="bad login correcthorse"
$ weir --redact secret --merge-start 'step == "start"' --merge-agg 'note=last(note)'
> {"step":"start","note":"bad login <secret>"}

# deleting a person hides as much as -K does
< {"guest":{"name":"Marta Okonkwo","loyalty_no":"GLD88412907"},"msg":"credit GLD88412907"}
$ weir -e 'delete e.guest'
> {"msg":"credit <removed>"}
! copies of a removed value were hidden too

# a key's copies are hidden beside the row that it looked up
< {"tenant_id":"t_48213","msg":"open /data/t_48213/x"}
% t.csv
< tenant_id,company
< t_48213,Bluefjord
$ weir --lookup t=t.csv -e 'e.account = t[tenant_id]' -K tenant_id --by account.company --agg 'values(msg)'
> {"account.company":"Bluefjord","values_msg":["open /data/<tenant_id>/x"]}
! copies of a removed value were hidden too

# a value that a script adds to a dropped event is hidden in others
< {"level":"info","id":"t1"}
< {"level":"error","msg":"failed for Bluefjord Logistics"}
% t.csv
< id,company
< t1,Bluefjord Logistics
$ weir --lookup t=t.csv -e 'e.company = t[id]?.company' -K company -l error
> {"level":"error","msg":"failed for <company>"}
! copies of a removed value were hidden too

# the values before a pipe's --tail are hidden in it
< user=pnadkarni token=rt5Gh82KdLq0Zx7
< msg="rejected rt5Gh82KdLq0Zx7 for pnadkarni"
$ weir --tail 1 -K user --redact secret
> {"msg":"rejected <secret> for <user>"}
! copies of a removed value were hidden too

# the values before a file's --tail are hidden in it
% c.log
< user=pnadkarni
< msg=other
< msg="rejected for pnadkarni"
$ weir c.log --tail 1 -K user -e 'e.n = meta.line_num'
> {"msg":"rejected for <user>","n":3}
! copies of a removed value were hidden too

# a company's short name is hidden
< {"company":"Harrowgate Dental","msg":"Harrowgate cannot log in to Dental Records"}
$ weir -K company
> {"msg":"<company> cannot log in to Dental Records"}
! copies of a removed value were hidden too

# a script prints no copy of another event's removed value
< {"email":"ada@example.com","msg":"x"}
< {"msg":"to ada@example.com"}
$ weir -q -e 'delete e.email' -e 'print(msg)'
> x
> to <email>

# nor of what -K removes
< {"email":"ada@example.com","msg":"to ada@example.com"}
$ weir -q -K email -e 'print(msg); print(e)'
> to <email>
> {"email":"<email>","msg":"to <email>"}
! copies of a removed value were hidden too

# a value of the next file is hidden where events cannot be held back
% a.log
< msg="mailbox full for Maren Okafor"
% b.log
< patient_name="Maren Okafor" msg=booked
$ weir a.log b.log -K patient_name -n 5
> {"msg":"mailbox full for <patient_name>"}
> {"msg":"booked"}
! copies of a removed value were hidden too

# a secret of the next file is masked under --tail
% a.log
< msg="login failed with Zr4bittern9"
% b.log
< password=Zr4bittern9
$ weir a.log b.log --redact secret --tail 5
> {"msg":"login failed with <secret>"}
> {"password":"<secret>"}

# a date of birth is hidden where it is all of another event's field
< {"dob":"1984-06-17","msg":"intake"}
< {"search":"1984-06-17"}
$ weir -K dob
> {"msg":"intake"}
> {"search":"<dob>"}
! copies of a removed value were hidden too

# a table in a pipe is not written as plain text under -K
< holder_name,plan
< Ingrid Halvorsen,free
$ weir -K holder_name
! stdin:1 looks like the header of a table
! give -f csv
= 1

# nor under --redact secret
< user;cvv
< ih;737
$ weir --redact secret -n 5
! looks like the header of a table
= 1

# with -f line it is no table
< user,plan
$ weir -f line -K user
> {"line":"user,plan"}

# a kind of --redact that was taken for a file is refused
% a.log
< cvv=737
$ weir a.log --redact card secret
! if it is for --redact, part the kinds with commas
= 2

# a card's tracks, expiry and code go with its number
< a 4111111111111111=28122011234500000 b %B4111111111111111^KING/ADA^2812201123450000? c 4111 1111 1111 1111 12/28 737 d 4111111111111111 12/28 100.50
$ weir --redact card -F raw
> a <card> b %B<card>? c <card> d <card> 12/28 100.50

# a sentence with commas is no header
< Checking host, user, password
$ weir --redact secret
> {"line":"Checking host, user, password"}

# a company's short first word stays in other events
< {"company":"Standard Bank","n":1}
< {"msg":"chose Standard shipping"}
$ weir -K company
> {"n":1}
> {"msg":"chose Standard shipping"}

# JSON with blanks is one value of logfmt
< a=1 body={"name":"Maren Oduya", "n":[1, 2]} b=2
< a=1 body=[{"x":"p q=r"}] b=2
< a=1 body={"cut b=2
$ weir -k b,body
> {"b":2,"body":"{\"name\":\"Maren Oduya\", \"n\":[1, 2]}"}
> {"b":2,"body":"[{\"x\":\"p q=r\"}]"}
> {"b":2,"body":"{\"cut"}

# an address behind mailto: is hidden elsewhere
< {"actor":{"mbox":"mailto:tq@example.net"},"to":"whatsapp:+14155550142","msg":"tq@example.net or +14155550142"}
$ weir -K actor,to
> {"msg":"<removed> or <removed>"}
! copies of a removed value were hidden too

# what a helper with state replaces is hidden though a filter drops its event
< {"level":"info","email":"maren@example.org"}
< {"level":"error","msg":"no seat for maren@example.org"}
$ weir --begin 'const m = new Map(); function anon(v) { if (!m.has(v)) m.set(v, "u" + m.size); return m.get(v) }' -e 'if (e.email) e.email = anon(email)' -l error
> {"level":"error","msg":"no seat for <email>"}
! copies of a removed value were hidden too

# a value that is hashed into a new event is hidden in it
< {"email":"ilse@example.net","msg":"sent to ilse@example.net"}
$ weir -e 'e = {msg, who: sha256(email).slice(0, 0)}'
> {"msg":"sent to <email>","who":""}
! copies of a removed value were hidden too

# deleting a parsed object hides it in the text that it came from
< {"msg":"{\"student\":{\"id\":4412,\"iep\":\"dyslexia\"}}"}
$ weir --parse msg -e 'delete e.student'
> {"msg":"{\"student\":\"<student>\"}"}
! copies of a removed value were hidden too

# renaming a parsed field hides nothing
< {"msg":"login ip=198.51.100.23 ok=1"}
$ weir --parse msg -e 'e.peer = ip; delete e.ip' -k msg,peer
> {"msg":"login ip=198.51.100.23 ok=1","peer":"198.51.100.23"}

# a twin that a script leaves is named as one
< {"ip":"10.0.0.4","msg":"login ip=198.51.100.23 ok=1"}
$ weir --parse msg -e 'e.ip = mask_ip(ip); delete e.msg'
> {"ip":"10.0.0.0","_ip":"198.51.100.23","ok":1}
! left _ip, as weir calls a second field of that name

# Redis's AUTH is masked without quotes too
< AUTH s3cr3tPassw0rd
< hello 3 auth default s3cr3tPassw0rd: map[proto:3]
< auth failed for Worker12abc
< auth provider OAuth2Provider is ready
$ weir --redact secret --keep-copies -F raw
> AUTH <secret>
> hello 3 auth default <secret>: map[proto:3]
> auth failed for Worker12abc
> auth provider OAuth2Provider is ready

# what a script parses and deletes is hidden though a filter drops its event
< {"level":"info","body":"{\"phone\":\"+14155550142\"}"}
< {"level":"error","msg":"no answer on +14155550142"}
$ weir -e 'if (e.body) { e.body = JSON.parse(body); delete e.body.phone }' -l error
> {"level":"error","msg":"no answer on <phone>"}
! copies of a removed value were hidden too

# a numbered alias is not used up by a dropped event, whose value is hidden
< {"level":"info","phone":"+14155550142"}
< {"level":"error","phone":"+14155550199","msg":"no answer on +14155550142"}
$ weir --begin 'let n = 0' -e 'if (e.phone) e.phone = "p" + n++' -l error
> {"level":"error","phone":"p0","msg":"no answer on <phone>"}
! copies of a removed value were hidden too

# a script that tracks hides a dropped event's values, and counts it not
< {"level":"info","phone":"+14155550142"}
< {"level":"error","msg":"no answer on +14155550142"}
$ weir -e 'track_count("n"); for (const k of ["phone"]) if (e[k]) delete e[k]' -l error --end 'print(metrics.n)'
> {"level":"error","msg":"no answer on <phone>"}
> 1
! copies of a removed value were hidden too

# a value from a lookup is hidden before its event under -n
< {"msg":"calling +14155550142"}
< {"id":"c1"}
% c.csv
< id,phone
< c1,+14155550142
$ weir --lookup c=c.csv -e 'Object.assign(e, c[e.id ?? ""])' -K phone -n 1
> {"msg":"calling <phone>"}
! copies of a removed value were hidden too

# a flat goes with the address around it
< {"dropoff":{"street":"418 Alder Grove Lane","unit":"Apt 12B"},"msg":"ring Apt 12B"}
$ weir -K dropoff
> {"msg":"ring <removed>"}
! copies of a removed value were hidden too

# a value that is hashed into an emitted event is hidden in it
< {"note":"for dok77@example.net","to":[{"email":"dok77@example.net"}]}
$ weir -e 'for (const x of to) emit({who: sha256(x.email).length, note}); skip()'
> {"who":64,"note":"for <email>"}
! copies of a removed value were hidden too

# and in what is printed in the event's place
< {"email":"dok77@example.net","note":"for dok77@example.net"}
$ weir -q -e 'print(sha256(email.toLowerCase()).length, note)'
> 64 for <email>

# what is deleted from JSON that is written back as text is hidden
< {"body":"{\"phone\":\"+14155550142\"}","msg":"no answer on +14155550142"}
$ weir -e 'const b = JSON.parse(body); delete b.phone; e.body = JSON.stringify(b)'
> {"body":"{}","msg":"no answer on <phone>"}
! copies of a removed value were hidden too

# -K reaches the key that a hook emits within an object
< {"customer_id":"cus_8Hk2mQ9x"}
$ weir -q --span 5 --by customer_id --span-close 'emit({n: span.size, key: span.key})' -K customer_id
> {"n":1,"key":{}}

# a table of values and their hashes may be printed
< {"email":"dok77@example.net"}
$ weir -q -e 'print(sha256(email).length, email)'
> 64 dok77@example.net

# a shared list of names hides a dropped event's values
< level=info vin=WVWZZZCDZMW091234
< level=error msg="no signal from WVWZZZCDZMW091234"
$ weir -l error --begin 'const PII = ["vin", "email"]' -e 'for (const k of PII) delete e[k]'
> {"level":"error","msg":"no signal from <vin>"}
! copies of a removed value were hidden too

# a rounded coordinate is hidden in other events
< latitude=48.310145 n=1
< msg="geocode failed for 48.3101"
$ weir -K latitude
> {"n":1}
> {"msg":"geocode failed for <latitude>"}
! copies of a removed value were hidden too

# a booking's LAST/FIRST is a name of two words
< {"full_name":"OYELARAN/MARIT","msg":"Marit Oyelaran is late"}
$ weir -K full_name
> {"msg":"<full_name> is late"}
! copies of a removed value were hidden too

# -K learns from dropped events though a script tests its field
< {"level":"info","member_name":"Ines Halvorsen"}
< {"level":"error","msg":"mail to Ines Halvorsen bounced"}
$ weir -l error -K member_name -e 'e.known = !!member_name; e.who = e.member_name && sha256(member_name)' -k msg
> {"msg":"mail to <member_name> bounced"}
! copies of a removed value were hidden too

# and though it takes an address's domain
< {"level":"info","email":"ann@example.com"}
< {"level":"error","msg":"retry ann@example.com"}
$ weir -l error -K email -e 'e.domain = email?.split("@")[1]' -k msg
> {"msg":"retry <email>"}
! copies of a removed value were hidden too

# -K learns from an event that skip() drops
< {"level":"info","email":"ann@example.com"}
< {"level":"error","msg":"retry ann@example.com"}
$ weir -K email -e 'if (level != "error") skip()'
> {"level":"error","msg":"retry <email>"}
! copies of a removed value were hidden too

# so does a delete after it
< {"level":"info","email":"ann@example.com"}
< {"level":"error","msg":"retry ann@example.com"}
$ weir -e 'if (level != "error") skip(); delete e.email'
> {"level":"error","msg":"retry <email>"}
! copies of a removed value were hidden too

# deleting from a copy of the event hides as much
< {"email":"ann@example.com","msg":"mail to ann@example.com"}
$ weir --begin 'function clean(o) { const c = {...o}; delete c.email; return c }' -e 'e = clean(e)'
> {"msg":"mail to <email>"}
! copies of a removed value were hidden too

# taking the rest of an event learns from dropped ones
< {"level":"info","email":"ann@example.com"}
< {"level":"error","msg":"retry ann@example.com"}
$ weir -l error -e 'const {email, ...rest} = e; e = rest'
> {"level":"error","msg":"retry <email>"}
! copies of a removed value were hidden too
