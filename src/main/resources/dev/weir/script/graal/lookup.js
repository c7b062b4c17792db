// Defines how scripts read what --lookup gives them.
"use strict";
(function ({ host, define }) {
  const { keys } = Object;

  // weir rewrites lookup[field] as lookup[$weir.key(lookup, "field", field)]. A number then keeps
  // its spelling, and an array of scalars answers to its items as a list does.
  const listed = Symbol();
  define(Array.prototype, listed, true);
  const lists = new Map();
  $weir.key = (lookup, path, value) => {
    let key = value;
    if (typeof value === "number") {
      const [written, asKey] = host.spellings(path).split(" ");
      if (asKey !== undefined && Number(written) === value) key = written in lookup ? written : asKey;
    }
    if (!Array.isArray(lookup)) return key;
    if (!lists.has(lookup)) {
      lists.set(lookup, {
        items: new Set(lookup.map(String)),
        numbers: new Set(lookup.filter((item) => typeof item === "number")),
      });
    }
    const { items, numbers } = lists.get(lookup);
    if (items.has(String(key)) || numbers.has(value)) return listed;
    // In an array of words or objects, a number can only be a position.
    return typeof value === "number" && !isFinite(lookup[0]) ? value : -1;
  };

  return {
    // Wraps a --lookup table so that it inherits only the methods that scripts call on it. Keys
    // come from log text, and a key such as "constructor" must not match in every table.
    table(view, methodsCalled) {
      const own = (name) => {
        const value = typeof name === "string" && name !== "__proto__" ? view[name] : undefined;
        return typeof value === "function" ? undefined : value;
      };
      return new Proxy(Object.create(null), {
        get: (_, name) => (typeof name === "string" && methodsCalled.includes(` ${name} `) ? view[name] : own(name)),
        has: (_, name) => own(name) !== undefined,
        ownKeys: () => keys(view),
        getOwnPropertyDescriptor: (_, name) =>
          own(name) === undefined ? undefined : { value: own(name), enumerable: true, configurable: true },
        set: (_, name, value) => (view[name] = value),
        deleteProperty: () => false,
        defineProperty: () => false,
        setPrototypeOf: () => false,
        preventExtensions: () => false,
      });
    },
  };
});
