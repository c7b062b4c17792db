# a CSV's rows go by their first column, and are typed
< host=b
< host=z
% hosts.csv
< host,team,cores
< a,web,2
< b,"data, cold",16
$ weir --lookup hosts=hosts.csv -e 'e.about = hosts[host]'
> {"host":"b","about":{"host":"b","team":"data, cold","cores":16}}
> {"host":"z"}

# keys keep their spelling
% t.csv
< id,name
< 007,padded
< 7,plain
< 1.50,price
< 12345678901234567891,long
$ weir --lookup t=t.csv --end 'print(t["007"].name, t[7].name, t["1.50"].name, t[12345678901234567891n].name)'
> padded plain price long

# a TSV serves as well
% t.tsv
<\ id\tname
<\ a\tx, y
$ weir --lookup t=t.tsv --end 'print(t.a.name)'
> x, y

# a spreadsheet's export, with a byte-order mark, semicolons and CRLF
% t.csv
<\ \xef\xbb\xbfid;name\r
<\ a;Zoë\r
$ weir --lookup t=t.csv --end 'print(t.a)'
> {"id":"a","name":"Zoë"}

# two different rows for a key are refused
% t.csv
< id,name
< a,x
< a,y
$ weir --lookup t=t.csv
! two different rows have the same key (the second: 
! t.csv:3
= 2

# a row that is only repeated is fine
% t.csv
< id,name
< a,x
< a,x
$ weir --lookup t=t.csv --end 'print(Object.keys(t))'
> ["a"]

# a JSON array is a real array
< user=kim
< user=lee
% staff.json
< [
<   "lee"
< ]
$ weir --lookup staff=staff.json --filter 'staff.includes(user)'
> {"user":"lee"}

# a lookup serves aggregates and checks
< ms=90
< ms=300
% limits.json
< {"slow": {"ms": 100, "most": 1}}
$ weir --lookup limits=limits.json --agg 'slow=count(ms > limits.slow.ms)' --assert 'slow <= limits.slow.most'
> {"slow":1}

# nested values are read-only too
< n=1
% t.json
< {"a": {"b": 1}}
$ weir --lookup t=t.json -e 't.a.b = 2'
! read-only
= 1

# changing a row that was put in an event leaves the table alone
< n=1
< n=2
% t.json
< {"a": {"b": 1}}
$ weir --lookup t=t.json -e 'e.row = t.a' -e 'e.row.b += n'
> {"n":1,"row":{"b":2}}
> {"n":2,"row":{"b":3}}

# a missing file is a wrong command
$ weir --lookup t=absent.csv
! absent.csv
! no such file
= 2

# a file that is named as JSON and is not is refused
% t.json
< ann
$ weir --lookup t=t.json
! not valid JSON (t.json:1)
= 2

# a lookup needs a name
$ weir --lookup orders.csv
! NAME=FILE
= 2

# the name may not be one of weir's own
$ weir --lookup meta=orders.csv
! choose another name
= 2

# a key that is the name of a method is not in the table
< user=constructor
< user=toString
% t.csv
< user,team
< kim,web
$ weir --lookup t=t.csv --filter 't[user]'
