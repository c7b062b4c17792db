# the longest bar fills the terminal
< k=a n=4 m=1
< k=b n=2 m=9
$ TTY=80 weir --color never --by k --agg 'sum(n)' -F chart
> k  sum_n
> a      4 ███████████████████████████████████████████████████████████████████████
> b      2 ███████████████████████████████████▌

# a chart shows the empty spans
< ts=2024-03-01T08:00:10Z
< ts=2024-03-01T08:02:10Z
$ weir --span 1m --agg 'count()' -F chart
> 2024-03-01T08:00:00Z  1 ████████████████████████████████████████████████████████
> 2024-03-01T08:01:00Z  -
> 2024-03-01T08:02:00Z  1 ████████████████████████████████████████████████████████

# the empty spans of a chart are not rows to check
< ts=2024-03-01T08:00:10Z
< ts=2024-03-01T08:02:10Z
$ TTY=40 weir --color never --span 1m --agg 'count()' --assert '[1].includes(count)' -F chart
> span                  count
> 2024-03-01T08:00:00Z      1 ████████████
> 2024-03-01T08:01:00Z      -
> 2024-03-01T08:02:00Z      1 ████████████

# a chart of zeros has no bars
< k=a n=0
$ weir --by k --agg 'sum(n)' -F chart
> a  0

# a chart escapes control characters
< {"k":"\u001b","n":0}
$ weir --by k --agg 'sum(n)' -F chart
> \u001b  0

# a chart needs rows
$ weir -F chart
! --agg
= 2

# --describe gives a range for numbers and the commonest values for text
< n=5 k=a
< n=-1 k=a
< k=b
$ weir --describe
> {"field":"n","types":"number","present":2,"distinct":2,"min":-1,"max":5}
> {"field":"k","types":"string","present":3,"distinct":2,"top":{"a":2,"b":1}}

# --describe names nested fields with dots, and lists every type
< {"a":{"b":1},"c":[1]}
< {"a":{"b":"x"},"c":null}
$ weir --describe -k field,types
> {"field":"a.b","types":"number,string"}
> {"field":"c","types":"array,null"}

# --describe orders timestamps as times
< ts=2024-03-01T09:00:00+05:00
< ts=2024-03-01T08:00:00Z
$ weir --describe -k types,min,max
> {"types":"time","min":"2024-03-01T09:00:00+05:00","max":"2024-03-01T08:00:00Z"}

# --describe sees what the stages and -K leave
< k=a pin=1
< k=b pin=2
$ weir --describe --filter 'pin == 2' -K pin
> {"field":"k","types":"string","present":1,"distinct":1,"top":{"b":1}}

# --describe is a table on a terminal
< n=5 k=a
< n=7 k=a
$ TTY=80 weir --color never --describe -K n
> field  types   present  distinct  values
> k      string        2         1  a (2)

# --describe of nothing is nothing
$ weir --describe

# -A adds the events after a match
< n=1
< n=2
< n=3
< n=4
< n=5
< n=6
< n=7
$ weir --filter 'n == 2' -A 2
> {"n":2}
> {"n":3}
> {"n":4}

# -B stops at the start of the input
< n=1
< n=2
< n=3
< n=4
< n=5
< n=6
< n=7
$ weir --filter 'n == 2' -B 3
> {"n":1}
> {"n":2}

# contexts that overlap repeat nothing
< n=1
< n=2
< n=3
< n=4
< n=5
< n=6
< n=7
$ weir -g '[35]' -C 1
> {"n":2}
> {"n":3}
> {"n":4}
> {"n":5}
> {"n":6}

# context is around what passes every filter, with no separator in JSON
< n=1
< n=2
< n=3
< n=4
< n=5
< n=6
< n=7
$ weir -g '[147]' --filter 'n != 4' -C 1
> {"n":1}
> {"n":2}
> {"n":6}
> {"n":7}

# groups are set apart on a terminal
< one
< two
< three
< four
$ TTY=80 weir --color never -g 'one|four' -A 1
> one
> two
> --
> four

# context comes from other levels, and -K cuts it too
< level=debug pin=1
< level=error pin=2
$ weir -l error -B 1 -K pin
> {"level":"debug"}
> {"level":"error"}

# context has been through an --exec that precedes the filter
< n=1 pin=1
< n=2 pin=2
$ weir -e 'delete e.pin' --filter 'n == 2' -B 1
> {"n":1}
> {"n":2}

# context is refused if it would miss an --exec
$ weir -g x -e 'delete e.pin' -C 1
! --exec
= 2

# context is refused beside --agg
$ weir -g x -A 1 --agg 'count()'
! --agg
= 2

# context is refused beside --sort
$ weir -g x -B 1 --sort n
! --sort
= 2

# a table cuts text to fit the terminal
< n=1 note=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
$ TTY=80 weir --color never -F table
> n  note
> 1  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…

# a table in a pipe cuts nothing
< n=0.123456789 note=xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
$ weir -F table
>           n  note
> 0.123456789  xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx

# a table drops and reports the columns that cannot fit
< a=111111111111111 b=222222222222222 c=333333333333333 d=444444444444444 f=555555555555555
$ TTY=80 weir --color never -F table
>               a                b                c                d
> 111111111111111  222222222222222  333333333333333  444444444444444
! 1 column did not fit

# a table on a terminal rounds long fractions only
< a=2.71828182845 b=0.000123456789 c=1.23456
$ TTY=80 weir --color never -F table
>     a         b        c
> 2.718  0.000123  1.23456

# a chart of results that are not numbers says so
< k=a note=x
$ weir --by k --agg 'last(note)' -F chart
> a  -
! number

# --describe gives a lone number once
< n=20
$ weir --describe -F table
> field  types   present  distinct  values
> n      number        1         1  20 (1)
