# numbers sort as numbers
< v=10
< v=-1
< v=9.5
$ weir --sort v
> {"v":-1}
> {"v":9.5}
> {"v":10}

# ties keep their order, also descending
< v=1 n=1
< v=2 n=2
< v=1 n=3
$ weir --sort v:desc -k n
> {"n":2}
> {"n":1}
> {"n":3}

# missing values come last in both directions
< n=1
< v=1 n=2
< v=2 n=3
$ weir --sort v -e 'print(n)' --sort v:desc -k n
> 2
> 3
> 1
> {"n":3}
> {"n":2}
> {"n":1}

# timestamps sort as times
< ts=2023-03-01T08:00:00Z n=1
< ts=2023-03-01T09:00:00+05:00 n=2
< ts=2023-03-01T08:00:00.5Z n=3
$ weir --sort ts -k n
> {"n":2}
> {"n":1}
> {"n":3}

# later fields break ties, each in its own direction
< {"k":"b","r":{"v":9}}
< {"k":"a","r":{"v":1}}
< {"k":"a","r":{"v":2}}
$ weir --sort k,r.v:desc -k r.v
> {"r.v":2}
> {"r.v":1}
> {"r.v":9}

# large integers sort exactly
< v=9007199254740993
< v=9007199254740992
$ weir --sort v
> {"v":9007199254740992}
> {"v":9007199254740993}

# sorted events keep their text and place
< { "v": 2.0 }
< { "v": 1.0 }
$ weir --sort v -e 'print(meta.line_num)'
> 2
> { "v": 1.0 }
> 1
> { "v": 2.0 }

# sorting rows and taking gives a top list
< k=a
< k=b
< k=b
$ weir --by k --agg 'count()' --sort count:desc -n 1
> {"k":"b","count":2}

# sorting by time first leaves nothing late
< ts=2023-03-01T08:05:00Z
< ts=2023-03-01T08:00:00Z
$ weir -q --sort ts --span 1m --span-close 'print(span.start.minute())'
> 0
> 5

# sorting ahead of --agg sets the order of arrival
< v=2
< v=1
$ weir --sort v --agg 'list(v)'
> {"list_v":[1,2]}
