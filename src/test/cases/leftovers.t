# a removed value is hidden in text at any depth, in any letter case and behind escapes
< {"email":"ada@example.com","msg":"wrote to Ada@Example.com.","req":{"url":"/u?to=ada%40example.com&n=1"},"params":["ada@example.com",5]}
$ weir -K email
> {"msg":"wrote to <email>.","req":{"url":"/u?to=<email>&n=1"},"params":["<email>",5]}
! were hidden too

# in every format
< phone="+1 555 0100" user=ada msg="ada asked for a call to +1 555 0100"
$ weir -K phone,user
> {"msg":"<user> asked for a call to <phone>"}
! were hidden too

# a table's notes too, where a name counts if it reads as a person's
< name,ssn,note
< Ada Lovelace,78051120,Ada Lovelace gave 78051120
< api,,api is up
$ weir -f csv -K name,ssn
> {"note":"<name> gave <ssn>"}
> {"note":"api is up"}
! were hidden too

# only as a whole word
< {"user":"ada","ip":"10.0.0.1","msg":"ada of Canada, trace 9ada3f, via 10.0.0.12 and 110.0.0.1 from 10.0.0.1:80"}
$ weir -K user,ip
> {"msg":"<user> of Canada, trace 9ada3f, via 10.0.0.12 and 110.0.0.1 from <ip>:80"}
! were hidden too

# text with no spaces between its words has the value all the same
< {"user":"张伟","msg":"用户张伟已登录"}
$ weir -K user
> {"msg":"用户<user>已登录"}
! were hidden too

# a short number, a word for nobody, and the time are left alone
< {"ts":"May 5 10:00:00","user_id":200,"user":"unknown","first_name":"May","msg":"unknown error after 200 ms for May"}
$ weir -K user_id,user,first_name
> {"ts":"May 5 10:00:00","msg":"unknown error after 200 ms for <first_name>"}
! were hidden too

# so are the values of fields that are only tidied away
< {"service":"shop","request_id":"a1b2c3d4e5","path":"/cart","req":{"url":"/a?b=x","host":"10.0.0.1"},"msg":"shop a1b2c3d4e5 /cart /a?b=x 10.0.0.1"}
$ weir -K service,request_id,path,req
> {"msg":"shop a1b2c3d4e5 /cart /a?b=x 10.0.0.1"}
! -K req removed a value that is also in the field msg

# under an ordinary name, a value counts by its looks
< {"from":"ada@example.com","peer":"2001:db8::1","msg":"ada@example.com at 2001:db8::1"}
$ weir -K from,peer
> {"msg":"<removed> at <removed>"}
! were hidden too

# of a removed object, the personal values are hidden
< {"user":{"name":"ada","email":"al@example.com","role":"admin"},"msg":"admin ada is al@example.com"}
$ weir -K user
> {"msg":"admin <name> is <email>"}
! were hidden too

# the parts of a list and the token of a header are values of their own
< {"client_ip":"192.0.2.1, 192.0.2.2","authorization":"Bearer abcDEF123456abcDEF123456","msg":"192.0.2.2 sent abcDEF123456abcDEF123456"}
$ weir -K client_ip,authorization
> {"msg":"<client_ip> sent <secret>"}
! were hidden too

# removing one item of an array hides that one alone
< {"emails":["a@example.com","b@example.com"],"msg":"a@example.com, b@example.com"}
$ weir -K emails.0
> {"emails":[null,"b@example.com"],"msg":"<emails>, b@example.com"}
! were hidden too

# a field that holds just that value loses it
< {"billing_address":"1 Elm St","shipping_address":"1 Elm St","token":"k9Zq1pw","session":"k9Zq1pw","account":"AC-17","owner":"AC-17"}
$ weir -e 'e.account = pseudonym(account, "k")' -K billing_address,token -e 'e.same = owner == account' -k shipping_address,session,same
> {"shipping_address":"<billing_address>","session":"<secret>","same":true}
! hidden too

# the text that --parse read loses the value too
< {"body":"ssn=078051120 pin=12 n=1"}
$ weir --parse body -K ssn -k body
> {"body":"ssn=<ssn> pin=12 n=1"}
! were hidden too

# a sensitive name is followed into text, even where no field has it
< saving { password: 'Zq2pw' } with --password Zq3pw
< 2025-03-03 10:00:00 INFO signup phone=+1 555 0100 customer=Ada Lovelace user=bob logged in
< {"body":"{\"a\":{\"Access_Token\":\"t1\",\"n\":1}}","msg":"invalid password: too short"}
$ weir -K 'password,phone,customer,user,**.*_token,timestamp,level'
> {"line":"saving { password: '<secret>' } with --password <secret>"}
> {"message":"signup phone=<phone> customer=<customer> user=<user> logged in"}
> {"body":"{\"a\":{\"Access_Token\":\"<secret>\",\"n\":1}}","msg":"invalid password: too short"}
! were hidden too

# a wildcard follows only the sensitive names that it fits
< {"msg":"passed=3 passcode=7731"}
$ weir -K 'pass*'
> {"msg":"passed=3 passcode=<secret>"}
! were hidden too

# a record with nothing to hide is written as it came
< 2025-03-03 10:00:00 INFO user created
$ weir -K user,password -F raw
> 2025-03-03 10:00:00 INFO user created

# --redact still knows a value of which -K hides a part, and keeps a text log text
< {"user":"bob","msg":"bob is bob@example.com at postgres://bob:Zq1pw@db/x"}
< 2025-03-03 10:00:00 INFO password=Zq1pw
$ weir -K user,password --redact email,secret -F raw
> {"msg":"<user> is <email> at postgres://<user>:<secret>@db/x"}
> 2025-03-03 10:00:00 INFO password=<secret>
! were hidden too

# a script that deletes a field hides it too, before later stages see the text
< {"u":{"email":"ada@example.com"},"msg":"wrote to ada@example.com"}
< {"u":{"email":"kim@example.com"},"msg":"wrote to kim@example.com"}
$ weir -e 'for (const k of ["email"]) delete e.u[k]' --by msg
> {"msg":"wrote to <email>","count":2,"percent":100}
! were hidden too

# an overwritten value gives way to the new one, with no complaint
< {"card":"4111111111111111","msg":"charged card=4111111111111111"}
$ weir -e 'e.card = "ending " + card.slice(-4)'
> {"card":"ending 1111","msg":"charged card=ending 1111"}
! were hidden too

# also in an event that replaces e, where what was not picked is not hidden
< {"user":"bob","ip":"192.0.2.1","msg":"bob from ip=192.0.2.1"}
$ weir -e 'e = {ip: mask_ip(ip), msg}'
> {"ip":"192.0.2.0","msg":"bob from ip=192.0.2.0"}
! were hidden too

# a value that a script has tidied, or built into another field, is not meant to be gone
< {"user":" Bob","ip":"192.0.2.1","port":80,"msg":"Bob from 192.0.2.1"}
$ weir -e 'e.user = user.trim().toLowerCase(); e.peer = ip + ":" + port' -e 'delete e.port' -K ip -k user,peer,msg
> {"user":"bob","peer":"192.0.2.1:80","msg":"Bob from 192.0.2.1"}
! -K ip removed a value that is also in the field peer

# but a message that a script has edited still loses it
< {"email":"ada@example.com","msg":" to ada@example.com"}
$ weir -e 'e.text = msg.trim(); e.domain = email.split("@")[1]; delete e.msg' -K email
> {"text":"to <email>","domain":"example.com"}
! were hidden too

# nor is one that a loop has renamed
< {"Email":"ada@example.com","Msg":"to ada@example.com"}
$ weir -e 'for (const k of Object.keys(e)) { e[k.toLowerCase()] = e[k]; delete e[k] }'
> {"email":"ada@example.com","msg":"to ada@example.com"}

# a removed value is hidden in the field that its format took it from
< 2025/03/02 10:00:08 [error] 31#31: refused, client: 10.0.0.1, server: a, upstream: "http://10.0.0.12/"
$ weir -K ip,server,timestamp,level,pid,tid
> {"message":"refused, client: <ip>, server: a, upstream: \"http://10.0.0.12/\"","upstream":"http://10.0.0.12/"}
! were hidden too

# so is an overwritten one, by its new value
< 2025/03/02 10:00:08 [error] 31#31: refused, client: 10.0.0.1, server: a, request: "GET /u?code=x1 HTTP/1.1", upstream: "http://b/u?code=x1"
$ weir -e 'e.ip = mask_ip(ip); e.path = parse_url(path).path' -k message,upstream
> {"message":"refused, client: 10.0.0.0, server: a, request: \"GET /u?<removed> HTTP/1.1\", upstream: \"http://b/u?<removed>\"","upstream":"http://b/u?<removed>"}
! were hidden too

# a query that is cut from the path leaves the URL too
< 2025-03-03T10:00:00.186641Z lb 192.0.2.1:1 10.0.0.1:80 0.001 0.001 0.001 200 200 0 5 "GET https://a.example:443/u?code=x1 HTTP/1.1" "c" - -
$ weir -e 'e.path = parse_url(path).path' -k path,url
> {"path":"/u","url":"https://a.example:443/u?<removed>"}
! were hidden too

# renaming a field hides nothing
< 2025/03/02 10:00:08 [error] 31#31: refused, client: 10.0.0.1, server: a
$ weir -e 'e.client = ip; delete e.ip' -k client,message
> {"client":"10.0.0.1","message":"refused, client: 10.0.0.1, server: a"}

# the user of a failed login is hidden in nginx's message, but not within other words
< 2025/03/02 10:00:08 [error] 31#31: *1 user "pass": password mismatch, client: 10.0.0.1, server: a
$ weir -e 'e.user = "u1"' -k user,message
> {"user":"u1","message":"user \"u1\": password mismatch, client: 10.0.0.1, server: a"}
! were hidden too

# patterns are learned from the text that is left
< {"user":"bob","msg":"bob signed in"}
$ weir -K user --patterns -k pattern,example
> {"pattern":"<user> signed in","example":"<user> signed in"}
! were hidden too

# rows show text without the value, and still count the real ones
< {"u":{"email":"ada@example.com","note":"is ada@example.com"},"msg":"to ada@example.com","url":"/ada@example.com"}
< {"u":{"email":"kim@example.com","note":"is kim@example.com"},"msg":"to kim@example.com","url":"/kim@example.com"}
$ weir -K u.email --by msg --agg 'users=distinct(u.email), urls=distinct(url), note=last(u.note)'
> {"msg":"to <email>","users":2,"urls":2,"note":"is <email>"}
! were hidden too

# also where they show the message under any name
< {"email":"ada@example.com","text":"x","@m":"to ada@example.com"}
$ weir -K email --agg 'm=first(meta.message)'
> {"m":"to <email>"}
! were hidden too

# a script hides a value by its looks if it deletes or blanks it, but not if it converts it
< {"from":"ada@example.com","to":"kim@example.com","host":"10.0.0.1","msg":"ada@example.com kim@example.com 10.0.0.1"}
$ weir -e 'delete e.from; e.to = "***"; e.host = host.split(".")[0]' -k msg
> {"msg":"<removed> *** 10.0.0.1"}
! were hidden too

# and from a function of its own
< {"user":{"id":"u-17"},"msg":"u-17 left"}
$ weir --begin 'function scrub(user) { user.id = "anon" + user.id.length }' -e 'scrub(e.user)'
> {"user":{"id":"anon4"},"msg":"anon4 left"}
! were hidden too

# an id is not taken for an address
< {"message_id":"a1@mail.example.com","msg":"queued a1@mail.example.com"}
$ weir -e 'delete e.message_id'
> {"msg":"queued a1@mail.example.com"}

# the name of a shared account is hidden only after a word that announces it
< {"user":"admin","path":"/admin/login","logger":"shop.admin","arn":"iam::1:user/admin","msg":"admin left /home/admin/x"}
$ weir -K user
> {"path":"/admin/login","logger":"shop.admin","arn":"iam::1:user/<user>","msg":"admin left /home/<user>/x"}
! were hidden too, as in the field arn (first: stdin:1)

# so groups and filters on such paths stay right
< {"user":"admin","path":"/admin/login"}
< {"user":"bo","path":"/admin/login"}
$ weir -e 'e.user = sha256(user)' --filter 'path == "/admin/login"' -K user --by path -k path,count
> {"path":"/admin/login","count":2}

# a short number is hidden only after a word that announces it
< {"user_id":42,"path":"/users/42/orders/42","msg":"user id 42 got 42 bytes; user 42.5"}
$ weir -K user_id
> {"path":"/users/<user_id>/orders/42","msg":"user id <user_id> got 42 bytes; user 42.5"}
! were hidden too

# a port, a version and an address that only loses its port are not hidden
< {"addr":":8080","version":"1.2.3.4","client_ip":"10.0.0.5:4431","msg":"1.2.3.4 on :8080 met 10.0.0.5:4431"}
$ weir -K addr,version -e 'e.client_ip = client_ip.split(":")[0]'
> {"client_ip":"10.0.0.5","msg":"1.2.3.4 on :8080 met 10.0.0.5:4431"}

# a removed object gives up its email addresses and, if it is a person, its numbers
< {"patient":{"chart":"C-551903","ward":"east"},"h":{"to":"ada@example.com"},"session":"77ab01ff","msg":"C-551903 east ada@example.com sess:77ab01ff"}
$ weir -K patient,h,session
> {"msg":"<removed> east <removed> sess:<session>"}
! were hidden too

# leaving a field out of a new event is a removal
< {"email":"ada@example.com","msg":"to ada@example.com"}
$ weir -e 'const {email, ...rest} = e; e = rest'
> {"msg":"to <email>"}
! were hidden too

# a flag after a number is no part of it, unless the number starts an address
< level=info ms=4 cached address=4 Elm St
$ weir -K ms,address
> {"level":"info","cached":true}

# setting a field to undefined removes it like delete
< {"from":"ada@example.com","msg":"by ada@example.com"}
$ weir -e 'e.from = undefined'
> {"msg":"by <removed>"}
! were hidden too

# a masked address may be the start of the old one, and a digest may be cut short
< {"ip":"2001:db8::7334","user":"akowalski","path":"/files/akowalski?a=2001%3Adb8%3A%3A7334"}
$ weir -e 'e.ip = mask_ip(ip); e.user = sha256(user).slice(0, 4)' -e 'e.same = path.includes(user) && path.endsWith("=" + ip)' -k same
> {"same":true}
! were hidden too

# a field that only copies a person's name loses it, but a database of the same name keeps it
< {"userIdentity":{"userName":"mgarcia"},"roleSessionName":"mgarcia","arn":"assumed-role/Ops/mgarcia"}
< {"user":"shop","database":"shop"}
$ weir -K userIdentity,user
> {"roleSessionName":"<userName>","arn":"assumed-role/Ops/<userName>"}
> {"database":"shop"}
! -K user removed a value that is also in the field database

# rows lose a value that is sensitive by its looks too
< {"url":"/search?q=kettle","msg":"GET /search?q=kettle"}
$ weir -K url,percent --by msg
> {"msg":"GET <removed>","count":1}
! were hidden too

# the level and the flags of a line outlast a time that is removed and a field that is renamed
< ts=2025-03-03T11:00:00Z ERROR env=prod cached n=3
$ weir -e 'e.stage = env; delete e.env' -K ts
> {"ERROR":true,"cached":true,"n":3,"stage":"prod"}

# the pair after a phone number is no part of it
< {"req":"{Phone:+4916055512345 Plan:pro} phone=+4916055512345 Failed"}
$ weir -K phone
> {"req":"{Phone:<phone> Plan:pro} phone=<phone> Failed"}
! were hidden too

# a rename by a script and -K is no cause for advice, nor is a flag
< {"client_ip":"10.0.0.5","mobile":true,"msg":"dial 10.0.0.5 mobile=true"}
$ weir -e 'e.ip = client_ip' -K client_ip,mobile
> {"msg":"dial 10.0.0.5 mobile=true","ip":"10.0.0.5"}

# rows by a field keep its whole values, even one that equals a removed field's
< {"user":"ada","owner":"ada"}
< {"user":"kim","owner":"ada"}
$ weir -K user --by owner -k owner,count
> {"owner":"ada","count":2}

# a one-time code is hidden though it is short
< {"token":481516,"msg":"sent 481516"}
$ weir -K token
> {"msg":"sent <secret>"}
! were hidden too, as in the field msg (first: stdin:1)

# --keep-copies leaves the other fields alone, and says nothing of them
< {"user":"ada","ip":"192.0.2.1","msg":"user=ada at 192.0.2.1"}
$ weir --keep-copies -e 'delete e.ip' -K user
> {"msg":"user=ada at 192.0.2.1"}

# removing a technical field changes no group, and needs no advice
< {"id":1,"host":"10.0.3.7","up":"10.0.3.7:9000","order":{"id":7},"msg":"host=10.0.3.7"}
$ weir -K host,id
> {"up":"10.0.3.7:9000","order":{"id":7},"msg":"host=10.0.3.7"}

# a referer is another request's URL
< {"path":"/s?q=k","referer":"https://x.test/s?q=k"}
$ weir -e 'e.path = path.split("?")[0]'
> {"path":"/s","referer":"https://x.test/s?q=k"}

# a person's proper names go too, and the sensitive names in it are followed into text
< {"Customer":{"City":"Ballina","Tier":"GOLD","DateOfBirth":"1988-04-17"},"agent":{"name":"Elastic Agent"},"msg":"GOLD in Ballina, DateOfBirth: 04/17/1988, by Elastic Agent"}
$ weir -K Customer,agent
> {"msg":"GOLD in <removed>, DateOfBirth: <DateOfBirth>, by Elastic Agent"}
! were hidden too

# a measurement is no user, and a flag after a place is no part of it
< level=info caller=main.go:12 dry_run msg="cpu user=12.5"
$ weir -K caller,user
> {"level":"info","dry_run":true,"msg":"cpu user=12.5"}

# a field that a script splits is only moved, and a pod's address is nobody's
< {"addr":"10.0.3.7:5432","k8s":{"pod_ip":"10.0.3.9"},"msg":"10.0.3.9 to 10.0.3.7:5432"}
$ weir -e 'const [h, p] = addr.split(":"); e.peer = h; e.port = +p; delete e.addr' -k msg -K k8s
> {"msg":"10.0.3.9 to 10.0.3.7:5432"}
! also in the field msg

# a lone word after an ordinary value is a flag, but a name or a sentence goes with it
< env=prod cached city=New York note=call me back level=info dry_run
$ weir -K env,city,note,level
> {"cached":true,"dry_run":true}

# a name's single words are a person's only beside other personal fields, and a plan or a type is nobody's
< {"name":"Daily Report","msg":"Daily Report finished. Report sent"}
< {"Customer":{"_typeTag":"Customer","plan":"Pro"},"msg":"Customer bought a MacBook Pro"}
$ weir -K name,Customer
> {"msg":"<name> finished. Report sent"}
> {"msg":"Customer bought a MacBook Pro"}
! copies of a removed value

# putting a field into an object is a rename
< {"email":"ada@example.com","msg":"to ada@example.com"}
$ weir -e 'e.user = {email}; delete e.email'
> {"msg":"to ada@example.com","user":{"email":"ada@example.com"}}

# a page's number is no secret, and a phone number that is only respelled stays
< {"url":"/s?page=2&sort=asc","phone":"(415) 555-0142","msg":"GET /s?page=2&sort=asc for (415) 555-0142"}
$ weir -e 'delete e.url; e.phone = phone.replace(/\D/g, "")'
> {"phone":"4155550142","msg":"GET /s?page=2&sort=asc for (415) 555-0142"}

# a flat name is marked by its last part, and an object's type is no value of it
< {"user.email":"ada@example.com","P":{"Customer":{"_typeTag":"Customer"}},"msg":"{@Customer} ada@example.com"}
$ weir -K user.email,P.Customer
> {"P":{},"msg":"{@Customer} <email>"}
! were hidden too

# a no-break space counts as a blank
< {"name":"Ada\u00a0Lovelace","phone":"555 010 0199","note":"Ada Lovelace on 555\u00a0010\u00a00199"}
$ weir -K name,phone
> {"note":"<name> on <phone>"}
! were hidden too

# a name in a Ruby hash needs no further advice, and one in any removed object is followed
< {"email":"ada@example.com","Props":{"Dob":"1961-04-17"},"msg":"{\"email\"=>\"ada@example.com\"} Dob: 04/17/1961"}
$ weir -K email,Props
> {"msg":"{\"email\"=>\"<email>\"} Dob: <Dob>"}
! were hidden too

# a name is found as a form, nginx and SQL spell it
< {"customer":"Zoë O'Brien","url":"/s?q=Zo%C3%AB+O%27Brien","again":"?u=Zo%25C3%25AB%2520O'Brien","raw":"by Zo\\xC3\\xAB O'Brien","sql":"n = 'Zoë O''Brien'"}
< {"customer":"张伟","url":"/s?q=%E5%BC%A0%E4%BC%9F&x=%E5"}
$ weir -K customer
> {"url":"/s?q=<customer>","again":"?u=<customer>","raw":"by <customer>","sql":"n = '<customer>'"}
> {"url":"/s?q=<customer>&x=%E5"}
! were hidden too

# --redact masks a secret also where the event repeats it without its name
< {"password":"hunter2","msg":"bad login hunter2","h":{"authorization":"Bearer abcdef123456"},"err":["abcdef123456 is old"]}
< {"msg":"bad login hunter2"}
$ weir --redact secret
> {"password":"<secret>","msg":"bad login <secret>","h":{"authorization":"<secret>"},"err":["<secret> is old"]}
> {"msg":"bad login <secret>"}

# also when the secret's own field is cut away
< {"password":"hunter2","msg":"bad login hunter2"}
$ weir --redact secret -k msg
> {"msg":"bad login <secret>"}

# also in rows, which still count the real values
< {"password":"hunter2","msg":"bad login hunter2","url":"/hunter2"}
< {"password":"hunter3","msg":"bad login hunter3","url":"/hunter3"}
$ weir --redact secret --by msg --agg 'n=distinct(password), urls=distinct(url)'
> {"msg":"bad login <secret>","n":2,"urls":2}

# also in a text log, which stays text
< 2024-01-01 10:00:00 INFO password=hunter2 refused: hunter2 is weak
$ weir --redact secret -F raw
> 2024-01-01 10:00:00 INFO password=<secret> refused: <secret> is weak

# also in an object that a script prints
< {"password":"hunter2","msg":"bad login hunter2"}
$ weir --redact secret -q -e 'print(e)'
> {"password":"<secret>","msg":"bad login <secret>"}

# a secret that is a word of the log is masked only under its name
< {"db":"postgres://postgres:postgres@db/x","password":"password","msg":"wrong password for postgres"}
$ weir --redact secret
> {"db":"postgres://postgres:<secret>@db/x","password":"<secret>","msg":"wrong password for postgres"}

# a phone number is hidden however it is grouped, and with or without its country code
< {"phone":"+1 415 555 0132","msg":"sms to (415) 555-0132 200, +14155550132 and 415.555.0133"}
< {"phone":"020 7946 0958","msg":"status 200 +44 (0)20 7946 0958"}
$ weir -K phone
> {"msg":"sms to <phone> 200, <phone> and 415.555.0133"}
> {"msg":"status 200 <phone>"}
! were hidden too

# an id is not looked for in groups
< {"user_id":20240115,"msg":"due 2024-01-15"}
$ weir -K user_id
> {"msg":"due 2024-01-15"}

# a result that repeats a removed sensitive value is masked, and one that counts it is not
< {"email":"ada@example.com","user":{"name":"Ada","city":"Cork"},"ms":5}
$ weir -K email,user,ms --agg 'v=values(email), t=top(2, email), n=distinct(email), c=last(user.city), m=max(ms)'
> {"v":["<email>"],"t":{},"n":1,"c":"<removed>","m":5}

# a name or an address is hidden where a file's or a host's name joins its parts otherwise
< {"full_name":"Nora Finch","ip":"203.0.113.5","file":"cv/Nora_Finch.pdf","via":"ec2-203-0-113-5.example.com"}
$ weir -K full_name,ip
> {"file":"cv/<full_name>.pdf","via":"ec2-<ip>.example.com"}
! were hidden too

# PostgreSQL's detail keeps its parentheses
< {"err":"Key (surname)=(van der Berg) already exists."}
$ weir -K surname
> {"err":"Key (surname)=(<surname>) already exists."}
! were hidden too

# a sensitive name that removed nothing is pointed to a longer one that ends in it
< {"user_email":"ada@example.com"}
$ weir -q -K email
! -K email removed nothing; did you mean "user_email"?

# a value with a backslash or a quote is hidden where text escapes those, and an account also alone
< {"user":"CORP\\svirtanen","password":"ab\"cd9","body":"{\"login\":\"CORP\\\\svirtanen\",\"x\":\"ab\\\"cd9\"}","dir":"C:\\Users\\svirtanen\\a"}
$ weir -K user --redact secret
> {"password":"<secret>","body":"{\"login\":\"<user>\",\"x\":\"<secret>\"}","dir":"C:\\Users\\<user>\\a"}
! were hidden too

# a cookie's id is hidden where it stands alone, and its settings are not
< {"cookie":"sid=abc123def456; theme=dark","msg":"session abc123def456 went dark"}
$ weir --redact secret
> {"cookie":"<secret>","msg":"session <secret> went dark"}

# a message after a whole value stays in logfmt, and a surname or more of a secret does not
< level=info user=bo logged in env=prod reset by peer email=a@example.com bounced n=1
< level=info user=ada lovelace password=correct horse battery n=2
$ weir -K user,env,email,password -F logfmt
> level=info logged=true in=true reset=true by=true peer=true bounced=true n=1
> level=info n=2

# a field whose name ends in the removed one is a copy of it
< {"Email":"ewa@example.com","NormalizedEmail":"EWA@EXAMPLE.COM"}
$ weir -K Email
> {"NormalizedEmail":"<Email>"}
! were hidden too

# a copy in another letter case that stays is pointed out
< {"login":"ewa@example.com","project":"EWA@EXAMPLE.COM"}
$ weir -q -K login
! -K login removed a value that is also in the field project

# an address that has the removed user's name in it stays whole, and so is counted rightly
< {"user":"alice","email":"alice@example.com"}
< {"user":"bruno","email":"bruno@example.com"}
$ weir -e 'delete e.user' --agg 'n=distinct(email)'
> {"n":2}

# the words of a person's name are hidden alone and in any order, but not in lower case
< {"customer_name":"Marsh, Helen","note":"Dear Helen Marsh: Ms Marsh of marsh lane"}
$ weir -K customer_name
> {"note":"Dear <customer_name>: Ms <customer_name> of marsh lane"}
! were hidden too

# the parts of a value stay if the whole was renamed or built into another field
< {"remote_addr":"203.0.113.31:40022","full_name":"Jane Doe","msg":"refused Jane at 203.0.113.31"}
$ weir -e 'e.client = remote_addr; e.who = "Ms " + full_name; delete e.remote_addr; delete e.full_name'
> {"msg":"refused Jane at 203.0.113.31","client":"203.0.113.31:40022","who":"Ms Jane Doe"}
! the old value of e.full_name is also in the field who

# a copy that was read as a number is hidden, but not the digits of a fraction
< phone=14155550134 to=14155550134 share=0.14155550134
$ weir -K phone
> {"to":"<phone>","share":0.14155550134}
! were hidden too

# a result that is named after a removed field is no misspelling of it
< {"user":"bo","email":"ada@example.com"}
$ weir --by user --agg 'values(email)' -K email
> {"user":"bo","values_email":["<email>"]}

# a word of a person's name is hidden in a file's name, in any case
< {"full_name":"Zoe Kowalczyk","file":"exports/kowalczyk_zoe.pdf"}
$ weir -K full_name
> {"file":"exports/<full_name>.pdf"}
! were hidden too

# an outcome or a level under a sensitive name is not hidden elsewhere
< {"reset_password":"success","login":"failed","user":"info","status":"success","result":"failed","level":"info"}
$ weir -K login,user --redact secret
> {"reset_password":"<secret>","status":"success","result":"failed","level":"info"}

# a capitalised message stays after a technical value, and a name of several words goes
< level=info env=prod Starting server service=Payment Gateway port=80
$ weir -K env,service -F logfmt
> level=info Starting=true server=true port=80

# the words of a name are hidden under a person's role too
< {"patient":"Ada Quill","msg":"dear Ms Quill"}
$ weir -K patient
> {"msg":"dear Ms <patient>"}
! were hidden too

# a secret that is a plain word is masked in text, but not as all of another field
< {"password":"grafana","service":"grafana","msg":"tried grafana"}
$ weir --redact secret
> {"password":"<secret>","service":"grafana","msg":"tried <secret>"}

# a message stays after a capitalised user or a code, and the rest of a name does not
< level=info user=Bo logged in n=1
< level=info region=EU Connection refused n=2
< level=info user=Jan van Dyke n=3
$ weir -K user,region -F logfmt
> level=info logged=true in=true n=1
> level=info Connection=true refused=true n=2
> level=info n=3

# a person's name in text is hidden whole, also under the plain word name and with its particles
< {"req":"&{Name:Emil Strand Plan:Pro}","msg":"Customer(lastName=van der Berg, id=1)","job":"{Name:backup}"}
$ weir -K name,lastName
> {"req":"&{Name:<name> Plan:Pro}","msg":"Customer(lastName=<lastName>, id=1)","job":"{Name:backup}"}
! were hidden too

# a copy is hidden as a key of an inner object, but a field's name that only has the word stays
< {"email":"k@ex.example","user":"kmoreau","quota":{"k@ex.example":5,"kmoreau":1}}
< {"user":"order","stats":{"order_count":2}}
$ weir -K email,user
> {"quota":{"<email>":5,"<user>":1}}
> {"stats":{"order_count":2}}
! copies of a removed value

# so are the copies of a value that was found by its name in text, a name written as one word, and a street
< {"msg":"[user=kmoreau] opened /home/kmoreau"}
< {"customer":"Sofia Marchetti","file":"SofiaMarchetti.pdf","address":"Storgata 14, 0184 Oslo","msg":"parcel to Storgata 14"}
< {"customer":"The Acme Works","msg":"The upload ended"}
$ weir -K user,customer,address
> {"msg":"[user=<user>] opened /home/<user>"}
> {"file":"<customer>.pdf","msg":"parcel to <address>"}
> {"msg":"The upload ended"}
! copies of a removed value

# a quoted user in a sentence, a name without its accents and the personal part of an address are hidden
< {"msg":"authentication failed for user \"pkastellan\""}
< {"customer":"José Núñez","file":"jose_nunez.pdf","email":"wren.hall@inbox.example","msg":"made wren.hall"}
< {"email":"billing@inbox.example","msg":"billing ran, user: 35ms"}
$ weir -K user,customer,email
> {"msg":"authentication failed for user \"<user>\""}
> {"file":"<customer>.pdf","msg":"made <email>"}
> {"msg":"billing ran, user: 35ms"}
! copies of a removed value

# a result that is named after a removed field is not offered as its right spelling
< user=bo msg="cpu user=12.5"
$ weir --agg 'users=distinct(user), last(msg)' -K user -k users
> {"users":1}

# a date is hidden where a time follows it
< {"dob":"1990-01-02","note":"born 1990-01-02T00:00:00"}
$ weir -K dob
> {"note":"born <dob>T00:00:00"}
! copies of a removed value

# a mailbox with no dot is hidden where a word announces it, and so is a recipient's name
< {"email":"hbrandt@elbe.test","recipient":"Helga Brandt","msg":"user hbrandt sent a parcel to Helga Brandt"}
$ weir -K email,recipient
> {"msg":"user <email> sent a parcel to <recipient>"}
! copies of a removed value

# an IBAN in groups, and names with another apostrophe, spelled-out umlauts or only half of a double name
< {"iban":"DE89370400440532013000","msg":"rejected DE89 3704 0044 0532 0130 00"}
< {"customer":"Sean O'Rourke","msg":"Mr O’Rourke sent ORourke_Sean.pdf"}
< {"customer":"Jürgen Weißmann-Jones","msg":"WEISSMANN, JUERGEN and Ms Jones"}
< {"msg":"Failed password for invalid user jdoyle from x"}
$ weir -K iban,customer,user
> {"msg":"rejected <iban>"}
> {"msg":"Mr <customer> sent <customer>.pdf"}
> {"msg":"<customer>, <customer> and Ms <customer>"}
> {"msg":"Failed password for invalid user <user> from x"}
! copies of a removed value

# an address in an event that lacks the field is pointed out, though other events have it
< {"ip":"203.0.113.6"}
< {"msg":"refused 203.0.113.5"}
$ weir -q -K ip
! msg (stdin:2) still has a value of that kind

# sshd and sudo name an account in their own ways
< Mar  5 10:00:01 web sshd[7]: Accepted publickey for tnakamura from 198.51.100.61 port 40022 ssh2
< Mar  5 10:00:02 web sudo: tnakamura : PWD=/home/tnakamura ; USER=root ; COMMAND=/bin/ls
< Mar  5 10:00:03 web sshd[7]: Disconnected from user tnakamura 198.51.100.61 port 40022
$ weir -K user -k message
> {"message":"Accepted publickey for <user> from 198.51.100.61 port 40022 ssh2"}
> {"message":"<user> : PWD=/home/<user> ; USER=<user> ; COMMAND=/bin/ls"}
> {"message":"Disconnected from user <user> 198.51.100.61 port 40022"}
! copies of a removed value

# a message that is merged into another event does not carry its copies there
< {"user":"hvandermolen","msg":"start"}
< {"user":"tnakamura","mrn":"MRN-5519070","password":"Tr0ut9x","msg":"for tnakamura, chart 5519070, with Tr0ut9x"}
$ weir --merge-start 'msg == "start"' -K user,mrn --redact secret
> {"msg":"start\nfor <user>, chart <mrn>, with <secret>"}
! copies of a removed value

# mask_ip keeps an array, and a list with an unknown address
< {"a":["203.0.113.11","x"],"b":"unknown, 203.0.113.10"}
$ weir -e 'e = {c: mask_ip(a), d: mask_ip(b)}'
> {"c":["203.0.113.0",null],"d":"unknown, 203.0.113.0"}

# a first and a last name are hidden where they run together, and a small decimal is no user
< {"first_name":"Hana","last_name":"Novak","file":"HanaNovak.pdf"}
< {"user":0.52,"msg":"load 0.52"}
$ weir -K first_name,last_name,user
> {"file":"<first_name><last_name>.pdf"}
> {"msg":"load 0.52"}
! copies of a removed value

# a hashed field that -k has flattened is not reported as missed
< {"user":{"phone":"5550100123"}}
$ weir -e 'e.user.phone = sha256(e.user.phone).slice(0, 0) + "x"' -k user.phone
> {"user.phone":"x"}

# PAM, logind, su and cron name an account in their own ways
< Mar  5 10:00:01 web sudo: pam_unix(sudo:session): session opened for user root(uid=0) by rvarga(uid=1001)
< Mar  5 10:00:02 web systemd-logind[1]: New session 14 of user rvarga.
< Mar  5 10:00:03 web sshd[7]: error: PAM: Authentication failure for rvarga from 192.0.2.1
< Mar  5 10:00:04 web su[9]: (to root) rvarga on pts/0
< Mar  5 10:00:05 web CRON[9]: (rvarga) CMD (backup.sh)
< Mar  5 10:00:06 web app[9]: waiting for data from cache
$ weir -K user -k message
> {"message":"pam_unix(sudo:session): session opened for user <user>(uid=0) by <user>(uid=1001)"}
> {"message":"New session 14 of user <user>."}
> {"message":"error: PAM: Authentication failure for <user> from 192.0.2.1"}
> {"message":"(to root) <user> on pts/0"}
> {"message":"(<user>) CMD (backup.sh)"}
> {"message":"waiting for data from cache"}
! copies of a removed value

# a message that --unnest repeats for each item has none of the items' values
< {"msg":"failed for ada@x.example and bo@x.example","users":[{"email":"ada@x.example"},{"email":"bo@x.example"}]}
$ weir -K '**.email' --unnest users
> {"msg":"failed for <email> and <email>"}
> {"msg":"failed for <email> and <email>"}
! copies of a removed value

# a name is followed into text in another style, a user into a file's name with a year, and a company by its first word
< {"msg":"rejected Signup(firstName=Henrik)"}
< {"username":"hbrandt","file":"hbrandt2025.csv"}
< {"customer":"Acme Paper Company","msg":"Acme bought Paper A4"}
$ weir -K first_name,username,customer
> {"msg":"rejected Signup(firstName=<first_name>)"}
> {"file":"<username>2025.csv"}
> {"msg":"<customer> bought Paper A4"}
! copies of a removed value

# an object that prints itself is hidden whole
< {"msg":"Patient(address=Address(street=12 Rua Augusta, city=Lisboa), age=3)"}
$ weir -K address
> {"msg":"Patient(address=<address>, age=3)"}
! copies of a removed value

# the password "password" is not given away by hiding that word
< {"password":"password","msg":"wrong password"}
$ weir -K password
> {"msg":"wrong password"}

# Python's date is hidden whole, and a surname without its particles
< {"msg":"User(dob=datetime.date(1971, 4, 19), n=1)"}
< {"last_name":"de la Cruz","msg":"Mrs Cruz called"}
$ weir -K dob,last_name
> {"msg":"User(dob=<dob>, n=1)"}
> {"msg":"Mrs <last_name> called"}
! copies of a removed value

# a value is hidden that one script has both parsed out of text and deleted
< {"msg":"bad login Pw77xyzQ for ada@x.example","body":"{\"password\":\"Pw77xyzQ\",\"email\":\"ada@x.example\"}"}
$ weir -e 'e.body = JSON.parse(body); delete e.body.password' -k msg,body.email
> {"msg":"bad login <secret> for ada@x.example","body.email":"ada@x.example"}
! copies of a removed value

# a value that is nothing but quotes is removed like any other
< {"password":"''","msg":"x"}
$ weir -K password
> {"msg":"x"}
