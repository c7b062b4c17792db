# ISO 8601 and its relatives
< {"ts":"2024-01-15T10:00:00Z"}
< {"ts":"2024-01-15 10:00:00"}
< {"ts":"2024/01/15 10:00:00"}
< {"ts":"20240115T100000Z"}
< {"ts":"2024-01-15T10:00"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# offsets in any style
< {"ts":"2024-01-15T11:00:00+01:00"}
< {"ts":"2024-01-15T05:00:00-0500"}
< {"ts":"2024-01-15 12:00:00+02"}
< {"ts":"2024-01-15 15:30:00 +05:30"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# fractions, down to nanoseconds
< {"ts":"2024-01-15 10:00:00,25"}
< {"ts":"2024-01-15T10:00:00.123456789Z"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00.250Z
> 2024-01-15T10:00:00.123456789Z

# mail, access logs and month names
< {"ts":"Mon, 15 Jan 2024 10:00:00 GMT"}
< {"ts":"15/Jan/2024:11:00:00 +0100"}
< {"ts":"January 15, 2024 10:00 AM"}
< {"ts":"Mon Jan 15 10:00:00 2024"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# what Go, JavaScript and Java print
< {"ts":"2024-01-15 11:00:00 +0100 CET m=+0.1"}
< {"ts":"Mon Jan 15 2024 11:00:00 GMT+0100 (Central European Time)"}
< {"ts":"2024-01-15T11:00+01:00[Europe/Paris]"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# twelve o'clock
< {"ts":"Jan 15, 2024 12:05:00 AM"}
< {"ts":"Jan 15, 2024 12:05:00 PM"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T00:05:00Z
> 2024-01-15T12:05:00Z

# the unit of an epoch is told by its size
< {"ts":1705312800.25}
< {"ts":1705312800250}
< {"ts":"1705312800250000"}
< {"ts":1705312800250000000}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00.250Z
> 2024-01-15T10:00:00.250Z
> 2024-01-15T10:00:00.250Z
> 2024-01-15T10:00:00.250Z

# small numbers, impossible dates and unset times are no time
< {"time":42}
< {"ts":"2023-02-29T10:00:00Z"}
< {"ts":"0001-01-01T00:00:00Z"}
$ weir -q -e 'print(meta.ts)'
> undefined
> undefined
> undefined

# Serilog, MongoDB, OpenTelemetry, log4j and journald
< {"@t":"2024-01-15T10:00:00Z"}
< {"t":{"$date":"2024-01-15T10:00:00.000+00:00"}}
< {"timeUnixNano":"1705312800000000000"}
< {"instant":{"epochSecond":1705312800,"nanoOfSecond":0}}
< {"__REALTIME_TIMESTAMP":"1705312800000000"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# the first name that parses wins, in any letter case
< {"created_at":"2020-01-01","TimeStamp":"soon","Time":"2024-01-15T10:00:00Z"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# separate date and time fields are combined
< {"date":"2024-01-15","time":"10:00:00"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# --ts-field takes a path
< {"ts":"2020-01-01","a":{"at":"2024-01-15T10:00:00Z"}}
$ weir --ts-field a.at -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# a zone's abbreviation is honoured
< {"ts":"2024-01-15 03:00:00 PDT"}
< {"ts":"2024-01-15 19:00:00 JST"}
$ weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# an ambiguous abbreviation is reported
< {"ts":"2024-01-15 04:00:00 CST"}
$ weir -q -e 'print(meta.ts)'
> undefined
! CST
! --input-tz

# --input-tz settles an abbreviation
< {"ts":"2024-01-15 04:00:00 CST"}
$ weir --input-tz America/Chicago -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# a time with no zone is in the machine's
< {"ts":"2024-01-15 19:00:00"}
$ TZ=Asia/Tokyo weir -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# --input-tz yields to a stated offset
< {"ts":"2024-01-15 11:00:00"}
< {"ts":"2024-01-15T10:00:00Z"}
$ weir --input-tz Europe/Berlin -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z
> 2024-01-15T10:00:00Z

# the hour that comes twice is read in order
< {"ts":"2024-10-27 02:55:00"}
< {"ts":"2024-10-27 02:05:00"}
$ weir --input-tz Europe/Berlin -q -e 'print(meta.ts)'
> 2024-10-27T00:55:00Z
> 2024-10-27T01:05:00Z

# a missing year puts the time at most a day ahead
< {"ts":"Jun  2 11:00:00"}
< {"ts":"Jun  2 13:00:00"}
$ weir -q -e 'print(meta.ts)'
> 2025-06-02T11:00:00Z
> 2024-06-02T13:00:00Z

# a leap day finds its year
< {"ts":"Feb 29 10:00:00"}
$ weir -q -e 'print(meta.ts)'
> 2024-02-29T10:00:00Z

# a missing date puts the time at most an hour ahead
< {"ts":"12:59:00"}
< {"ts":"13:01:00"}
$ weir -q -e 'print(meta.ts)'
> 2025-06-01T12:59:00Z
> 2025-05-31T13:01:00Z

# --input-year sets the year
< {"ts":"Jan 15 10:00:00"}
$ weir --input-year 2024 -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00Z

# an earlier date proves that days come first
< {"ts":"25/03/2024"}
< {"ts":"03/04/2024"}
$ weir -q -e 'print(meta.ts)'
> 2024-03-25T00:00:00Z
> 2024-04-03T00:00:00Z

# an earlier date proves that months come first
< {"ts":"03/25/2024"}
< {"ts":"03/04/2024"}
$ weir -q -e 'print(meta.ts)'
> 2024-03-25T00:00:00Z
> 2024-03-04T00:00:00Z

# an unproved order is not guessed
< {"ts":"03/04/2024 10:00:00"}
$ weir -q -e 'print(meta.ts)'
> undefined
! 03/04/2024
! --ts-format

# a two-digit year is always ambiguous
< {"ts":"17/06/09 10:00:00"}
$ weir -q -e 'print(meta.ts)'
> undefined
! --ts-format

# one file proves nothing about another
% a
< ts=25/03/2024 n=1
% b
< ts=03/04/2024 n=2
$ weir a b -q -e 'print(meta.ts)'
> 2024-03-25T00:00:00Z
> undefined
! b:1

# --ts-format settles the time of a text line
< 17/06/09 20:10:40 INFO up
$ weir --ts-format '%y/%m/%d %H:%M:%S' -q -e 'print(meta.ts)'
> 2017-06-09T20:10:40Z

# --ts-format reads fractions and offsets, and the usual spellings still work
< {"ts":"15|01|2024 11h00m00.25 +0100"}
< {"ts":"2024-01-15T10:00:00.250Z"}
$ weir --ts-format '%d|%m|%Y %Hh%Mm%S.%f %z' -q -e 'print(meta.ts)'
> 2024-01-15T10:00:00.250Z
> 2024-01-15T10:00:00.250Z

# an unknown directive is refused
$ weir --ts-format %Q
! %Q
= 2

# --since is inclusive and --until exclusive
< ts=2024-01-15T09:00:00Z n=1
< ts=2024-01-15T10:00:00Z n=2
< ts=2024-01-15T11:00:00Z n=3
$ weir --since 2024-01-15T10:00:00Z --until 2024-01-15T11:00:00Z -k n
> {"n":2}

# --since takes a duration
< ts=2025-06-01T10:29:59Z n=1
< ts=2025-06-01T10:30:00Z n=2
$ weir --since 1h30m -k n
> {"n":2}

# a typed time is in --tz
< ts=2024-01-15T09:00:00Z n=1
< ts=2024-01-15T10:00:00Z n=2
< ts=2024-01-15T11:00:00Z n=3
$ weir --tz Europe/Berlin --since '2024-01-15 12:00' -k n
> {"n":3}

# a typed date is in --input-tz before --tz
< ts=2024-01-15T09:00:00Z n=1
< ts=2024-01-15T10:00:00Z n=2
< ts=2024-01-15T11:00:00Z n=3
$ weir --tz UTC --input-tz Pacific/Honolulu --until 2024-01-15 -k n
> {"n":1}

# events with no time are dropped by --since and counted
< ts=2024-01-15T09:00:00Z n=1
< n=2
$ weir --since 2024-01-01 -k n
> {"n":1}
! 1 event had no
! stdin:2

# --since fails if no event has a time
< n=1
$ weir --since 1d
! --since
= 1

# an empty range is refused
$ weir --since 1h --until 2h
! is not before
= 2

# a --ts-field that no event has is reported
< ts=2024-01-15 a=1
$ weir --ts-field tss -k a,meta.ts
> {"a":1}
! tss

# --ts-format finds the time at the start of a text line
< 081109 203615 148 INFO dfs: x
$ weir --ts-format '%y%m%d %H%M%S' -k meta.ts,meta.level
> {"meta.ts":"2008-11-09T20:36:15Z","meta.level":"info"}

# a time of day alone yields to a field with a whole timestamp
< {"time":"00:01:30","created_at":"2024-01-15T10:00:00Z"}
$ weir -k meta.ts
> {"meta.ts":"2024-01-15T10:00:00Z"}

# an unquoted logfmt time with a space is not midnight
< ts=2024-01-15 10:00:00 level=info msg=x
$ weir -k meta.ts
> {"meta.ts":"2024-01-15T10:00:00Z"}

# a time that --ts-format does not fit, nor anything else, is reported
< ts=15_01_2024 a=1
$ weir --ts-format %d-%m-%Y -k a,meta.ts
> {"a":1}
! --ts-format

# a header in words names the time
< Created At,n
< 2024-01-15T10:00:00Z,1
$ weir -f csv -k meta.ts
> {"meta.ts":"2024-01-15T10:00:00Z"}

# times of one minute may differ in fraction and zone
< ts=2024-01-15T10:00:01.5Z
< ts=2024-01-15T10:00:02Z
< ts=2024-01-15T10:00:03,123456789Z
< ts=2024-01-15T10:00:04+01:00
< ts=2024-01-15T10:00:60+01:00
< ts=2024-01-15T10:00:61+01:00
$ weir -k meta.ts
> {"meta.ts":"2024-01-15T10:00:01.500Z"}
> {"meta.ts":"2024-01-15T10:00:02Z"}
> {"meta.ts":"2024-01-15T10:00:03.123456789Z"}
> {"meta.ts":"2024-01-15T09:00:04Z"}
> {"meta.ts":"2024-01-15T09:00:59Z"}

# the zones that Java and the zone database name are honoured
< 2024-01-15 10:00:00 NOVT [1] LOG: a
< 2024-01-15 10:00:00 ChST [1] LOG: a
< 2024-01-15 10:00:00 CLST [1] LOG: a
< 2024-01-15 10:00:00 IRST [1] LOG: a
$ weir -q --exec 'print(meta.ts)'
> 2024-01-15T03:00:00Z
> 2024-01-15T00:00:00Z
> 2024-01-15T13:00:00Z
> 2024-01-15T06:30:00Z
