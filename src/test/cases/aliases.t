# an alias from the user's file
% config/weir/config.toml
< [aliases]
< bad = ["-l", "error", "-k", "msg"]
$ weir -a bad app.logfmt
> {"msg":"payment failed"}

# the project's alias hides the user's
% config/weir/config.toml
< aliases.one = ["-k", "level"]
% .weir.toml
< aliases.one = ["-k", "msg"]
$ weir -a one -n 1 app.logfmt
> {"msg":"server started"}

# an alias that the project lacks is the user's
% config/weir/config.toml
< aliases.mine = ["-k", "level"]
% .weir.toml
< aliases.ours = ["-n", "1"]
$ weir -a mine --alias ours app.logfmt
> {"level":"info"}

# a later option overrides the alias's
% .weir.toml
< aliases.one = ["-n", "1", "-k", "msg", "-F", "csv"]
$ weir -a one -k port -J app.logfmt
> {"port":8080}

# an alias overrides an earlier option
% .weir.toml
< aliases.one = ["-n", "1", "-k", "msg"]
$ weir -k port -a one app.logfmt
> {"msg":"server started"}

# an alias's stages stand where it is named
< n=1
% .weir.toml
< aliases.double = ["-e", "e.n = n * 2"]
$ weir -e 'e.n = n + 2' -a double -e 'e.n = n + 1'
> {"n":7}

# -K adds to the alias's, so that a redaction holds
< pin=1 card=2 n=3
% .weir.toml
< aliases.safe = ["-K", "pin"]
$ weir -a safe -K card
> {"n":3}

# --begin and --end add to the alias's
% .weir.toml
< aliases.talk = ["--begin", "print(1)", "--end", "print(3)"]
$ weir -a talk --begin 'print(2)' --end 'print(4)'
> 1
> 2
> 3
> 4

# a later --var overrides the alias's
% .weir.toml
< aliases.greet = ["--var", "who=all", "--end", "print(who)"]
$ weir -a greet --var who=kim
> kim

# an alias may name another, and files
% .weir.toml
< [aliases]
< bad = ["-l", "error"]
< why = ["-a", "bad", "-k", "order", "app.logfmt"]
$ weir -a why
> {"order":"0042"}

# a loop is refused
% .weir.toml
< [aliases]
< a = ["-a", "b"]
< b = ["-a", "a"]
$ weir -a a
! a → b → a
= 2

# a misspelt alias gets a suggestion
% .weir.toml
< aliases.errors = ["-l", "error"]
$ weir -a erors
! did you mean "errors"
= 2

# a broken file does nothing until an alias is named
< n=1
% .weir.toml
< [aliases
$ weir
> {"n":1}

# a broken file is reported with its line
% .weir.toml
< [aliases]
< a = [-l]
$ weir -a a
! .weir.toml:2
= 2

# an alias is a list
% .weir.toml
< aliases.a = "-l error"
$ weir -a a
! .weir.toml:1
! list
= 2

# a bad option is traced to its alias
% .weir.toml
< aliases.a = ["--levles", "error"]
$ weir -a a
! in the alias a
! --levles
= 2

# saving runs nothing, and leaves out file names
$ weir app.logfmt --begin 'print(1)' --save-alias one
! saved the alias one
! without the file names

# a wrong command is not saved
$ weir --filter 'n >' --save-alias one
! syntax error
= 2

# there must be something to save
$ weir --save-alias one app.logfmt
! no other options
= 2

# saving says if the project's alias hides the new one
% .weir.toml
< aliases.one = ["-n", "1"]
$ weir -n 2 --save-alias one
! hides it

# listing with no aliases says how to make one
$ weir --list-aliases
> # no aliases yet; save one with --save-alias NAME
