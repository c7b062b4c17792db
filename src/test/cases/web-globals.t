# the parts of a URL
< {"u":" HTTPS://ada:p@ss@Bücher.Example:8443/a/../b c/%2e/d?q=1+2&q=%C3%A9&bad=%E2%82#x y"}
$ weir -e 'const x = new URL(u); e = {x, origin: x.origin, path: x.pathname, q: x.searchParams.getAll("q"), bad: x.searchParams.get("bad"), none: x.searchParams.get("z")}'
> {"x":"https://ada:p%40ss@xn--bcher-kva.example:8443/b%20c/d?q=1+2&q=%C3%A9&bad=%E2%82#x%20y","origin":"https://xn--bcher-kva.example:8443","path":"/b%20c/d","q":["1 2","é"],"bad":"�","none":null}

# addresses are normalized, and what is no URL does not parse
< {"us":["http://0xc0.0.513:80","http://[2001:DB8:0:0:0:0:0:1]/","mailto:ada@example.com","redis://Cache:6379/0","file:/var/log","http://a b/","http://h:65536/","/path"]}
$ weir -e 'e.us = us.map(u => URL.parse(u))'
> {"us":["http://192.0.2.1/","http://[2001:db8::1]/","mailto:ada@example.com","redis://Cache:6379/0","file:///var/log",null,null,null]}

# a URL is resolved against a base
< {"us":["../x","/y?z","//other.example","?n","#f",""]}
$ weir -e 'e.us = us.map(u => new URL(u, "https://example.com/a/b/c?q").href)'
> {"us":["https://example.com/a/x","https://example.com/y?z","https://other.example/","https://example.com/a/b/c?n","https://example.com/a/b/c?q#f","https://example.com/a/b/c?q"]}

# a path alone gets a hint
< path=/a
$ weir -e 'new URL(path)'
! TypeError: Invalid URL
! hint: a path needs a base
= 1

# changing a URL or its parameters changes its text
< {"u":"http://ada:pw@example.com:443/a?token=s&b=1&b=2#h"}
$ weir -e 'const x = new URL(u); x.searchParams.delete("token"); x.searchParams.set("b", "x y&"); x.password = ""; x.hash = ""; x.protocol = "https"; e.u = x'
> {"u":"https://ada@example.com/a?b=x+y%26"}

# parameters come from text, objects and pairs, and are written as text
< {"o":{"b":1,"a":"é"},"p":[["k","v"]]}
$ weir -e 'e = {t: Object.fromEntries(new URLSearchParams("?a=1&&b&c=%")), o: new URLSearchParams(o), p: new URLSearchParams(p)}'
> {"t":{"a":"1","b":"","c":"%"},"o":"b=1&a=%C3%A9","p":"k=v"}

# none of them hides a field
< {"URL":"https://example.com/a","atob":"aGk="}
< {"atob":"eA"}
$ weir -e 'e = {URL, text: atob(atob), ok: URL.canParse(URL) && new URL(URL) instanceof URL}'
> {"URL":"https://example.com/a","text":"hi","ok":true}
> {"text":"x","ok":false}

# they work inside and outside an aggregate
< URL=https://example.com/a
< n=1
$ weir --agg 'count(URL), hosts=values(URL && new URL(URL).host), b=btoa(last(n))'
> {"count_URL":1,"hosts":["example.com"],"b":"MQ=="}

# the user may take their names
$ weir --var URL=mine --begin 'function atob() { return 1 }; var btoa = 2; const structuredClone = 3' --end 'print(URL, atob(), btoa, structuredClone, new URLSearchParams("a=1").size)'
> mine 1 2 3 1

# atob and btoa work on bytes
$ weir --end 'print(atob(" w6\nk= "), btoa("é"), ["YQ=", "a-b_", "A"].map(s => { try { return atob(s) } catch (error) { return error.name } }))'
> Ã© 6Q== ["InvalidCharacterError","InvalidCharacterError","InvalidCharacterError"]

# btoa refuses other text
< s=€
$ weir -e 'btoa(s)'
! hint: encode_base64() takes any text
= 1

# a clone of the event is plain and deep
< {"a":{"b":[1,{"c":2}]},"__proto__":{"x":1},"id":9007199254740993}
$ weir -e 'const c = structuredClone(e); c.a.b[1].c = 3; c.keys = Reflect.ownKeys(c).length; emit(c)'
> {"a":{"b":[1,{"c":3}]},"__proto__":{"x":1},"id":9007199254740993,"keys":3}
> {"a":{"b":[1,{"c":2}]},"__proto__":{"x":1},"id":9007199254740993}

# a clone keeps times, collections and cycles
< ts=2024-01-15T10:00:00.123456Z
$ weir -q -e 'const o = {t: meta.ts, m: new Map([[1, new Set([2])]])}; o.o = o; const c = structuredClone(o); print(c.t, c.m, c.o === c, c.m === o.m)'
> 2024-01-15T10:00:00.123456Z {"1":[2]} true false

# a function cannot be cloned
$ weir --end 'structuredClone({f() {}})'
! structuredClone() cannot copy a function
= 1
