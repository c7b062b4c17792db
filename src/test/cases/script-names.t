# a filter may start with a string or a template
< s=x
$ weir --filter '"x" == s' --filter '`${s}y` == "xy"' --filter '(s)'
> {"s":"x"}

# bare names reach into classes, patterns and closures
< s=x p=2
$ weir -q --exec 'class K { #v = p; m(z = s) { return z + this.#v } get g() { return {s} } }
+   const {q = p} = {}; print(new K().m(), new K().g, q, [1].map(e => e + p))'
> x2 {"s":"x"} 2 [3]

# words that only strict mode reserves can name fields
< package=core interface=eth0
$ weir -q --exec 'print(package, interface)'
> core eth0

# endless recursion is an error like any other
< n=1
< n=2
$ weir --exec 'function f() { f() } if (n == 1) f()'
> {"n":2}
! RangeError: Maximum call stack size exceeded
= 1

# a large literal with an exponent is no integer literal
< n=1
$ weir --exec 'e.n = 1e21'
> {"n":1e+21}
