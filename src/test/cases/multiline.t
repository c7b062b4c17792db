# a Java trace stays with its event
$ weir java.log -g Timeout -k message
> {"message":"com.example.Mail - Receipt not sent\njava.net.SocketTimeoutException: Read timed out\n\tat com.example.Mail.send(Mail.java:23)"}

# a record has the number of its first line
$ weir java.log -l error -q -e 'print(meta.line_num)'
> 3
> 11

# blank lines are kept inside a record, not after it
< 2024-01-15 10:00:00 ERROR a
< KeyError: 1
<
< During handling
<
< 2024-01-15 10:00:00 ERROR b
$ weir -k message
> {"message":"a\nKeyError: 1\n\nDuring handling"}
> {"message":"b"}

# a lone pair continues a record, and logfmt and JSON do not
< 2024-01-15 10:00:00 ERROR a
< x=1
< x=2 y=3
< 2024-01-15 10:00:00 ERROR b
< {"x":4}
$ weir -k message,x
> {"message":"a\nx=1"}
> {"x":2}
> {"message":"b"}
> {"x":4}

# only indented lines continue syslog
< Jan 15 10:00:00 h p[1]: a
<   b
< c
$ weir -k message,line
> {"message":"a\n  b"}
> {"line":"c"}

# in plain text, one dated line does not swallow the rest
< x
< 2024-01-15 10:00:00 ERROR a
< y
$ weir -k message,line
> {"line":"x"}
> {"message":"a"}
> {"line":"y"}

# nothing continues JSON
< {"a":1}
<   b
$ weir
> {"a":1}
> {"line":"  b"}

# traces are joined per source
< a-1  | 2024-01-15 10:00:00 ERROR x
< b-1  | 2024-01-15 10:00:00 ERROR y
< a-1  |   at a
< b-1  |   at b
$ weir -k message
> {"message":"x\n  at a"}
> {"message":"y\n  at b"}

# a trace inside CRI lines
< 2024-01-15T10:00:00Z stderr F 2024-01-15 10:00:00 ERROR x
< 2024-01-15T10:00:00Z stderr F   at a
$ weir -k message
> {"message":"x\n  at a"}

# indented lines under kubectl --timestamps
< 2024-01-15T10:00:00.000000001Z 2024-01-15 10:00:00 ERROR x
<\ 2024-01-15T10:00:00.000000001Z \tat a
$ weir -k message
> {"message":"x\n\tat a"}

# a record never crosses files
% a
< 2024-01-15 10:00:00 ERROR x
% b
<   y
$ weir a b -k message,line
> {"message":"x"}
> {"line":"  y"}

# a record is passed on when input pauses
< 2024-01-15 10:00:00 ERROR x
~ 1500
? {"message":"x"}
< 2024-01-15 10:00:00 ERROR y
$ weir -k message
> {"message":"x"}
> {"message":"y"}

# -g anchors at each line of a record
$ weir java.log -g '^Caused by' -k context
> {"context":"http-2"}

# --multiline off
< 2024-01-15 10:00:00 ERROR x
<   y
$ weir --multiline off -k message,line
> {"message":"x"}
> {"line":"  y"}

# --multiline indent works for any format
< a
<  b
< c
$ weir -f line --multiline indent
> {"line":"a\n b"}
> {"line":"c"}

# a pattern marks first lines, and a regex format sees the whole record
< #1 a
< b
< #2 c
$ weir --multiline '^#' -f 'regex:#(?<n>\d) (?<text>.*)'
> {"n":1,"text":"a\nb"}
> {"n":2,"text":"c"}

# lines before the first match are kept
< x
< #1
$ weir -f line --multiline '^#'
> {"line":"x"}
> {"line":"#1"}

# a bad pattern is refused
$ weir --multiline '('
! --multiline
= 2

# a trace under kubectl --timestamps
< 2024-01-15T10:00:00.000000001Z 2024-01-15 10:00:00 ERROR x
< 2024-01-15T10:00:00.000000001Z java.io.IOException: y
<\ 2024-01-15T10:00:00.000000001Z \tat a
$ weir -k message
> {"message":"x\njava.io.IOException: y\n\tat a"}
