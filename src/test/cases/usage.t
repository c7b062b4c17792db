# a misspelt option gets a suggestion
$ weir --fitler x
! did you mean --filter?
= 2

# an option needs its value
$ weir --span
! --span needs a value
= 2

# an unknown format lists the known
$ weir -F yaml
! yaml
! logfmt
= 2

# an unknown level lists the known
$ weir -l loud
! loud
! fatal
= 2

# an unknown zone is refused
$ weir --tz Mars/Olympus
! Mars/Olympus
= 2

# a span must be a count or a duration
$ weir --span 5x --agg 'count()'
! --span 5x
! 5m
= 2

# a span cannot be empty
$ weir --span 0 --agg 'count()'
! --span 0
= 2

# there is one kind of span at a time
$ weir --span 1m --span-idle 1m --agg 'count()'
! give one of them
= 2

# a hook needs a span
$ weir --span-close 'print(1)'
! --span-close needs a span
! use --end
= 2

# a grace needs a time span
$ weir --span 10 --grace 1s --agg 'count()'
! --grace needs
= 2

# fill needs a time span
$ weir --fill --agg 'count()'
! --fill needs
= 2

# a rate needs a time span
$ weir --agg 'rate()'
! such as --span 1m
= 2

# a metric format needs rows
$ weir -F statsd
! --agg
= 2

# aggregates stand together
$ weir --agg 'count()' --filter true --agg 'sum(v)'
! write all --agg flags together
= 2

# two results cannot share a name
$ weir --agg 'sum(v), sum_v=count()'
! sum_v
= 2

# a combined result needs a name
$ weir --agg 'max(v) - min(v)'
! name
= 2

# a result cannot take the name of a key
$ weir --by k --agg 'k=count()'
! give it another
= 2

# a misspelt aggregate gets a suggestion
$ weir --agg 'medain(v)'
! median
= 2

# a percentile lies between 0 and 100
$ weir --agg 'perc(101, v)'
! 100
= 2

# an empty time range is refused
$ weir --since 2023-03-02 --until 2023-03-01
! no event could pass
= 2

# a pattern is checked
$ weir -g '(a'
! (a
= 2

# a script file must exist
$ weir -E gone.js
! gone.js
= 2

# a variable needs a name and a value
$ weir --var limit
! NAME=VALUE
= 2

# an exec has no span
$ weir --span 2 -e 'print(span.id)'
! span not available in exec stage
= 2

# a filter has no span
$ weir --span 2 --filter 'span.size'
! span not available in a filter or check
= 2

# a stage has no metrics
$ weir -e 'print(metrics.n)'
! metrics
! --end
= 2

# a syntax error shows the source and a caret, before any script runs
$ weir --begin 'print(1)' --filter 'a >* 2'
! --filter
! a >* 2
! ^
= 2

# an if without parentheses gets a hint
$ weir -e 'if n > 1 { skip() }'
! if (
= 2

# a for without parentheses gets a hint
$ weir -e 'for a in b { print(a) }'
! for (
= 2

# a closure between bars gets a hint
$ weir -e 'xs.map(|x| x + 1)'
! =>
= 2

# an integer that would be rounded is refused
$ weir --filter 'id == 9007199254740993'
! 9007199254740993n
= 2

# a sort direction is checked
$ weir --sort v:down
! desc
= 2

# SQL's "as" gets a hint
$ weir --agg 'avg(a) as m'
! m=avg(a)
= 2

# a spare argument to one of weir's functions is refused
$ weir -e 'e.h = sha256(ip, 8)'
! sha256
= 2

# a level without its quotes is pointed out
< level=ERROR
$ weir --filter 'level == ERROR'
! no event has "ERROR"; if it is meant as text, put it in quotes

# short options cluster, a value may be attached or start with a dash, and -- ends the options
< a -x
< b -x
< c
$ weir -n1 --input-format=line -g -x -F=raw -- -
> a -x

# letters cluster, and the first that takes a value takes the rest
< n=1
< n=2
$ weir -qmn1 -e 'track_count("seen")'
> {"seen":1}

# a switch refuses a value
$ weir --quiet=yes
! --quiet takes no value
= 2
