# messages are joined and the rest comes from the first event
< s=true msg=a
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s
> {"s":true,"msg":"a\nb\nc"}
> {"s":true,"msg":"d"}

# plain lines are joined in line
< BEGIN
< x
$ weir --merge-start 'line == "BEGIN"'
> {"line":"BEGIN\nx"}

# groups are per key and leave in the order they began
< k=1 s=true msg=a
< k=2 s=true msg=b
< k=2 s=true msg=c
< k=1 s=false msg=d
$ weir --merge-start s --merge-by k -k msg
> {"msg":"a\nd"}
> {"msg":"b"}
> {"msg":"c"}

# --merge-max ends the group
< s=true msg=a
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s --merge-max 2 -k msg
> {"msg":"a\nb"}
> {"msg":"c"}
> {"msg":"d"}

# --merge-within counts from the first event, and ends the group
< ts=2024-01-15T10:00:00Z s=true msg=a
< ts=2024-01-15T10:00:04Z s=false msg=b
< ts=2024-01-15T10:00:08Z s=false msg=c
< ts=2024-01-15T10:00:01Z s=false msg=d
$ weir --merge-start s --merge-within 5s -k msg
> {"msg":"a\nb"}
> {"msg":"c"}
> {"msg":"d"}

# --merge-agg replaces the default
< s=true msg=a
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s --merge-agg 'n=count(), end=last(msg)' -K s
> {"msg":"a","n":3,"end":"c"}
> {"msg":"d","n":1,"end":"d"}

# orphans are kept one by one
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s -k msg
> {"msg":"b"}
> {"msg":"c"}
> {"msg":"d"}

# orphans may be dropped and counted
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s --merge-orphans drop -k msg
> {"msg":"d"}
! 2 events

# earlier stages see the parts and later ones the whole
< s=true msg=a
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --filter 'msg != "b"' --merge-start s --filter 'msg.length > 1' -k msg
> {"msg":"a\nc"}

# --sort sets the order of merging
< n=2 s=false msg=b
< n=1 s=true msg=a
$ weir --sort n --merge-start s -k msg
> {"msg":"a\nb"}

# raw output has the text of every part
< s=true msg=a
< s=false msg=b
$ weir --merge-start s -F raw
> s=true msg=a
> s=false msg=b

# a redaction holds through a merge
< s=true msg=a
< s=false msg=b key=k
$ weir -e 'delete e.key' --merge-start s -F raw
> {"s":true,"msg":"a\nb"}

# a span counts merged events
< s=true msg=a
< s=false msg=b
< s=false msg=c
< s=true msg=d
$ weir --merge-start s --span 1 --agg 'count()' -k count
> {"count":1}
> {"count":1}

# a group is passed on when input pauses
< s=true msg=a
~ 2500
? {"msg":"a"}
< s=false msg=b
$ weir --merge-start s -k msg
> {"msg":"a"}
> {"msg":"b"}

# a merge option needs --merge-start
$ weir --merge-by k
! --merge-start
= 2

# --merge-start cannot be repeated
$ weir --merge-start s --merge-start s
! --merge-start
= 2
