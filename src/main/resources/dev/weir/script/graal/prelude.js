// Defines the globals that scripts see. Scripts cannot reach `host` or anything that it holds.
// It has no regex literal, since parsing one would load the regex engine for every run.
// What few scripts need is in further files, so that the others do not wait for it.
(function (host, functionNames, timeMethodNames, hasChecks, hasLookups) {
  "use strict";

  const define = (target, name, value) =>
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  const { getTime } = Date.prototype;
  const { keys } = Object;

  for (const name of functionNames.split(" ")) {
    define(globalThis, name, (...values) => host.call(name, ...values));
  }
  // weir rewrites assert(…) as assert.at(source)(…), so that the source text identifies the check
  // even when its message varies.
  define(assert, "at", (source) => (condition, message) => host.call("assert", Boolean(condition), message, source));
  const { print, eprint } = globalThis;
  define(globalThis, "console", { log: print, info: print, debug: print, warn: eprint, error: eprint });
  define(globalThis, "match_regex", (text, regex) => {
    if (text === undefined || text === null || regex === undefined || regex === null) return undefined;
    return String(text).search(regex) >= 0;
  });

  define(globalThis, "e", undefined);
  for (const name of ["meta", "span", "metrics"]) {
    Object.defineProperty(globalThis, name, { get: () => host.global(name) });
  }
  // weir rewrites a bare field name to go through $weir if the script declares its own `e`. It does
  // the same for `line`, which falls back on the input text.
  define(globalThis, "$weir", {
    get e() {
      return e;
    },
    replaced: (event) => host.replaced(event),
    get line() {
      const own = e.line;
      return own === undefined ? meta.line : own;
    },
  });

  // weir puts this around a field that a script reads as text, so that 1.10 does not become "1.1".
  $weir.written = (path, value) => (typeof value === "number" && host.written(path)) || value;

  // weir rewrites delete a[i] and delete a.b as delete $weir.deletable(a)…. That leaves a hole in an
  // event's array as in any other, and refuses to pass over a field that was meant to be removed.
  $weir.deletable = (owner) => {
    if (!Array.isArray(owner) || !host.isView(owner)) return owner;
    const deleteProperty = (_, name) => {
      if (typeof name === "string" && String(name >>> 0) === name && name < owner.length) owner[Number(name)] = undefined;
      else if (owner.some((item) => item !== null && typeof item === "object" && Object.hasOwn(item, name)))
        throw new TypeError("delete does not reach into an array's items; delete from each item, or use -K");
      return name !== "length";
    };
    return new Proxy({}, { deleteProperty });
  };

  define(Object.prototype, "get_path", function (path, fallback) {
    const value = host.path(this, String(path));
    return value === undefined ? fallback : value;
  });
  for (const type of [Number, String, Boolean, BigInt]) {
    define(type.prototype, "to_string", function () {
      return String(this);
    });
  }

  // JSON.stringify refuses a BigInt, so each one is written as a string with a random prefix. The
  // prefix and the quotes are then removed from the JSON.
  const { stringify } = JSON;
  let mark;
  let marked = 0;
  define(BigInt.prototype, "toJSON", function () {
    mark ??= `bigint${Math.random()}${Math.random()}:`;
    marked++;
    return mark + this;
  });
  define(JSON, "stringify", (value, replacer, space) => {
    const before = marked;
    const unmark = (item) => (mark && typeof item === "string" && item.startsWith(mark) ? BigInt(item.slice(mark.length)) : item);
    const replace = function (name, item) {
      const result = replacer.call(this, name, unmark(item));
      return typeof result === "bigint" ? result.toJSON() : result;
    };
    const json = stringify(value, typeof replacer === "function" ? replace : replacer, space);
    if (marked === before || json === undefined) return json;
    return json.split(`"${mark}`).map((part, i) => (i === 0 ? part : part.replace('"', ""))).join("");
  });

  const isNumber = (x) => typeof x === "number" || typeof x === "bigint";
  const isNoNumber = (x) => (typeof x === "string" || (typeof x === "object" && x !== null)) && Number.isNaN(Number(x));

  let times;
  const isTime = (x) => typeof x === "object" && times !== undefined && x instanceof times.DateTime;
  const newTime = (millis, exact) => new (times ??= tools.load("datetime.js")).DateTime(millis, exact);

  const loaded = {};
  const tools = {
    host,
    define,
    BuiltInDate: Date,
    getTime,
    timeMethodNames,
    isNumber,
    isNoNumber,
    load: (file) => (loaded[file] ??= host.load(file, tools)),
    failure: (name, message) => define(new Error(message), "name", name),
    copyDate: (date) => (isTime(date) ? newTime(getTime.call(date), times.exactTimeOf(date)) : new Date(date)),
  };
  if (hasChecks) tools.load("numbers.js");
  const lookups = hasLookups ? tools.load("lookup.js") : undefined;

  // What weir adds from browsers is loaded when a script first reads one of its names.
  const files = { URL: "url.js", URLSearchParams: "url.js", atob: "base64.js", btoa: "base64.js", structuredClone: "clone.js" };
  for (const name of keys(files)) {
    const set = (value) => define(globalThis, name, value);
    Object.defineProperty(globalThis, name, { get: () => tools.load(files[name])[name], set, configurable: true });
  }

  // Scripts' operators are rewritten as calls of these. They must do what the Java evaluator does.
  const mayBeTime = (x) => typeof x === "string" || (typeof x === "object" && x instanceof Date);
  const areTimes = (a, b) => (isTime(a) && mayBeTime(b)) || (isTime(b) && mayBeTime(a));
  const isEmptyAndNumber = (a, b) => (a === "" && isNumber(b)) || (b === "" && isNumber(a));
  const isUnordered = (a, b) => a === null || b === null || isEmptyAndNumber(a, b);
  const isInvalidDate = (x) => x instanceof Date && Number.isNaN(getTime.call(x));
  const ordering = (test) => (a, b) => {
    if (isUnordered(a, b)) return false;
    if (typeof a === "string" && typeof b === "string") {
      if (a[0] <= "9" && b[0] <= "9") host.textsOrdered(a, b);
    } else if ((isNumber(b) && isNoNumber(a)) || (isNumber(a) && isNoNumber(b)) || isInvalidDate(a) || isInvalidDate(b)) {
      host.noNumber();
    }
    return areTimes(a, b) ? test(host.order(a, b), 0) : test(a, b);
  };
  const eq = (a, b) => {
    if (areTimes(a, b)) return host.order(a, b) === 0;
    if (isEmptyAndNumber(a, b) && a == b) host.noNumber();
    return a == b;
  };
  const same = (a, b) => a === b || (isTime(a) && isTime(b) && host.order(a, b) === 0);
  const lt = ordering((a, b) => a < b);
  const le = ordering((a, b) => a <= b);
  const gt = ordering((a, b) => a > b);
  const ge = ordering((a, b) => a >= b);
  Object.assign($weir, {
    // Calls are slow in GraalJS's interpreter, so two numbers are compared with no further one.
    lt: (a, b) => (typeof a === "number" && typeof b === "number" ? a < b : lt(a, b)),
    le: (a, b) => (typeof a === "number" && typeof b === "number" ? a <= b : le(a, b)),
    gt: (a, b) => (typeof a === "number" && typeof b === "number" ? a > b : gt(a, b)),
    ge: (a, b) => (typeof a === "number" && typeof b === "number" ? a >= b : ge(a, b)),
    eq,
    ne: (a, b) => !eq(a, b),
    same,
    notSame: (a, b) => !same(a, b),
    add(a, b) {
      if (typeof a !== "object" && typeof b !== "object") return a + b;
      if (isTime(a) && typeof b === "number") return host.plus(a, b);
      return isTime(b) && typeof a === "number" ? host.plus(b, a) : a + b;
    },
  });

  return {
    undefined,
    null: null,
    bigInt: (digits) => BigInt(digits),
    dateTime: newTime,
    array: (items) => Array.from(items),
    frozen: Object.freeze,
    table: lookups?.table,
    typeError(message) {
      throw new TypeError(message);
    },

    // Tells Bridge how to convert an object. Returns a tag ("value", "date" or "object") followed
    // by the contents.
    describe(value) {
      if (typeof value !== "object") return ["value", undefined];
      if (value instanceof Date) {
        const exact = times?.exactTimeOf(value);
        return exact === undefined ? ["date", getTime.call(value)] : ["value", exact];
      }
      if (value instanceof Error || value instanceof RegExp) return ["value", String(value)];
      if (value[Symbol.toStringTag] === "URLSearchParams") return ["value", String(value)];
      if (value instanceof Set) return ["value", [...value]];
      if (typeof value.toJSON === "function") return ["value", value.toJSON()];
      const pairs = ["object"];
      if (value instanceof Map) {
        value.forEach((item, name) => pairs.push(String(name), item));
      } else {
        for (const name of keys(value)) pairs.push(name, value[name]);
      }
      return pairs;
    },
  };
});
