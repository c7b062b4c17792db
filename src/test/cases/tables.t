# the file's name selects CSV
$ weir orders.csv --filter 'total == 250' -K created_at
> {"order":"0042","customer":"Okafor, Ben","total":250.00,"paid":false,"note":"ring \"twice\""}

# the file's name selects TSV
$ weir orders.tsv --filter 'total == 250' -k customer,note
> {"customer":"Okafor, Ben","note":"ring \"twice\""}

# an empty cell is empty text, and a quoted number is text
< a,b,c
< ,"1",2
$ weir -f csv
> {"a":"","b":"1","c":2}

# semicolons separate when the header has more of them
< a;b,c;d
< 1,5;x;y
$ weir -f csv
> {"a":1.5,"b,c":"x","d":"y"}

# sep= names the separator
< sep=;
< a,b;c
< 1;2
$ weir -f csv
> {"a,b":1,"c":2}

# a quoted cell may span lines
< a,b
< "x
<
< y",2
$ weir -f csv
> {"a":"x\n\ny","b":2}

# a row of empty cells is a blank line
< a,b
< ,
<
< 1,2
$ weir -f csv
> {"a":1,"b":2}

# titles are skipped and reported
< Sales report
<
< a,b,c
< 1,2,3
$ weir -f csv
> {"a":1,"b":2,"c":3}
! skipped as a title
! stdin:1

# a title may be padded with separators
< Sales,,
< a,b,c
< 1,2,3
$ weir -f csv
> {"a":1,"b":2,"c":3}
! skipped as a title

# a repeated header is skipped
< a,b
< 1,2
< a,b
< 3,4
$ weir -f csv
> {"a":1,"b":2}
> {"a":3,"b":4}
! repeated header

# unnamed and repeated columns get names
< a,,a
< 1,2,3
$ weir -f csv
> {"a":1,"column_2":2,"_a":3}

# short and long rows lose nothing
< a,b
< 1
< 2,3,4
$ weir -f csv
> {"a":1}
> {"a":2,"b":3,"column_3":4}

# a quote that never closes spoils one line
< a,b
< 1,"x
< 2,y
$ weir -f csv
> {"line":"1,\"x"}
> {"a":2,"b":"y"}
! did not parse
! stdin:2

# a quote inside a cell is a character
< a,b
< 5" disk,2
$ weir -f csv
> {"a":"5\" disk","b":2}

# a byte-order mark and CRLF, as spreadsheets save
<\ \xEF\xBB\xBFa,b\r
<\ 1,2\r
$ weir -f csv
> {"a":1,"b":2}

# spaces after the separators
< a, b
< 1, "x, y"
$ weir -f csv
> {"a":1,"b":"x, y"}

# a header alone gives no events
< a,b
$ weir -f csv

# one column
< name
< ada
< name
$ weir -f csv
> {"name":"ada"}
> {"name":"name"}

# TSV keeps commas and a lone quote
<\ a\tb
<\ "x\t1,2
$ weir -f tsv
> {"a":"\"x","b":"1,2"}

# each file has its own header
% a.csv
< x,y
< 1,2
% b.CSV
< y;x
< 3;4
$ weir a.csv b.CSV
> {"x":1,"y":2}
> {"y":3,"x":4}

# a row's number is that of its first line
< a,b
< "x
< y",1
< z,2
$ weir -f csv -q -e 'print(meta.line_num)'
> 2
> 4

# --multiline is refused for a table
< a,b
$ weir -f csv --multiline indent
! --multiline
= 2

# a table with CR line ends is not silently empty
<\ a,b\r1,2\r3,4
$ weir -f csv
> {"a":1,"b":2}
> {"a":3,"b":4}

# a table with no header is pointed out
< 1,2
< 3,4
$ weir -f csv
> {"1":3,"2":4}
! 1 header held numbers or times and may be a row of data (stdin:1)

# a return within quotes does not end the header
<\ "a\rb",c
< 1,2
$ weir -f csv
> {"a\rb":1,"c":2}
