// Defines URL and URLSearchParams.
"use strict";
(function ({ load }) {
  const { PORTS, cut, decode, encode, encodeQuery, isOpaque, parse, parseHost, parsePath, parsePort, splitHost, withSlashes, withoutBreaks } =
    load("url-parser.js");

  const text = (value) => `${value}`.toWellFormed();
  const without = (mark, value) => (value.startsWith(mark) ? value.slice(1) : value);

  function parsePairs(query) {
    const parts = query.replaceAll("+", " ").split("&").filter((part) => part !== "");
    return parts.map((part) => cut(part, "=").map((half) => decode(half ?? "")));
  }

  function toPair(items) {
    const pair = typeof items === "object" ? Array.from(items, text) : [];
    if (pair.length !== 2) throw new TypeError("URLSearchParams needs pairs of a name and a value");
    return pair;
  }

  // These let a URL and its searchParams keep each other up to date.
  let setQuery;
  let watch;

  class URLSearchParams {
    #pairs;
    #changed = () => {};

    constructor(init) {
      if (typeof init !== "object" || init === null) {
        this.#pairs = parsePairs(without("?", text(init ?? "")));
      } else {
        this.#pairs = Array.from(Array.isArray(init) || init[Symbol.iterator] ? init : Object.entries(init), toPair);
      }
    }

    static {
      setQuery = (parameters, query) => (parameters.#pairs = parsePairs(query ?? ""));
      watch = (parameters, changed) => (parameters.#changed = changed);
    }

    static #matching(name, value) {
      const wanted = text(name);
      return (pair) => pair[0] === wanted && (value === undefined || pair[1] === text(value));
    }

    get size() {
      return this.#pairs.length;
    }

    get(name) {
      return this.#pairs.find(URLSearchParams.#matching(name))?.[1] ?? null;
    }

    getAll(name) {
      return this.#pairs.filter(URLSearchParams.#matching(name)).map((pair) => pair[1]);
    }

    has(name, value) {
      return this.#pairs.some(URLSearchParams.#matching(name, value));
    }

    append(name, value) {
      this.#pairs.push([text(name), text(value)]);
      this.#changed();
    }

    delete(name, value) {
      const matches = URLSearchParams.#matching(name, value);
      this.#pairs = this.#pairs.filter((pair) => !matches(pair));
      this.#changed();
    }

    set(name, value) {
      const matches = URLSearchParams.#matching(name);
      const first = this.#pairs.findIndex(matches);
      this.#pairs = this.#pairs.filter((pair) => !matches(pair));
      this.#pairs.splice(first < 0 ? this.size : first, 0, [text(name), text(value)]);
      this.#changed();
    }

    sort() {
      this.#pairs.sort(([a], [b]) => Number(a > b) - Number(a < b));
      this.#changed();
    }

    *entries() {
      for (let i = 0; i < this.size; i++) yield [...this.#pairs[i]];
    }

    *keys() {
      for (const [name] of this) yield name;
    }

    *values() {
      for (const [, value] of this) yield value;
    }

    [Symbol.iterator]() {
      return this.entries();
    }

    forEach(action, self) {
      for (const [name, value] of this) action.call(self, value, name, this);
    }

    toString() {
      return this.#pairs.map((pair) => pair.map(encode.form).join("=")).join("&");
    }

    get [Symbol.toStringTag]() {
      return "URLSearchParams";
    }
  }

  function resolve(url, base) {
    if (base === undefined) return parse(text(url));
    const parent = parse(text(base));
    return parent && parse(text(url), parent);
  }

  function required(parts) {
    if (parts === undefined) throw new TypeError("Invalid URL");
    return parts;
  }

  // As in a browser, a setter other than href ignores a value that does not fit.
  class URL {
    #parts;
    #parameters;

    constructor(url, base) {
      this.#parts = required(resolve(url, base));
    }

    static canParse(url, base) {
      return resolve(url, base) !== undefined;
    }

    static parse(url, base) {
      return URL.canParse(url, base) ? new URL(url, base) : null;
    }

    get href() {
      const { username, password, host, path, query, fragment } = this.#parts;
      const user = password ? `${username}:${password}@` : username && `${username}@`;
      // Without the dot, a path that starts with two slashes would be read back as a host.
      const guard = path.startsWith("//") ? "/." : "";
      const authority = host === undefined ? guard : `//${user}${this.host}`;
      return this.protocol + authority + path + (query === undefined ? "" : `?${query}`) + (fragment === undefined ? "" : `#${fragment}`);
    }

    set href(value) {
      this.#parts = required(resolve(value));
      if (this.#parameters) setQuery(this.#parameters, this.#parts.query);
    }

    get origin() {
      const { scheme, path } = this.#parts;
      if (scheme === "blob" && /^https?:/i.test(path)) return URL.parse(path)?.origin ?? "null";
      return PORTS.get(scheme) ? `${scheme}://${this.host}` : "null";
    }

    get protocol() {
      return `${this.#parts.scheme}:`;
    }

    set protocol(value) {
      const parts = this.#parts;
      const scheme = cut(withoutBreaks(text(value)), ":")[0].toLowerCase();
      if (!/^[a-z][a-z\d+.-]*$/.test(scheme) || PORTS.has(scheme) !== PORTS.has(parts.scheme)) return;
      if (scheme === "file" ? parts.username || parts.password || parts.port : parts.scheme === "file" && !parts.host) return;
      parts.scheme = scheme;
      parts.port = parsePort(parts.port, scheme);
    }

    get #takesUserAndPort() {
      return Boolean(this.#parts.host) && this.#parts.scheme !== "file";
    }

    get username() {
      return this.#parts.username;
    }

    set username(value) {
      if (this.#takesUserAndPort) this.#parts.username = encode.user(text(value));
    }

    get password() {
      return this.#parts.password;
    }

    set password(value) {
      if (this.#takesUserAndPort) this.#parts.password = encode.user(text(value));
    }

    #setHost(value, takesPort) {
      const parts = this.#parts;
      const given = withSlashes(withoutBreaks(text(value)), parts.scheme).split(/[/?#]/)[0];
      const [name, port] = splitHost(given);
      const host = parseHost(name, parts.scheme);
      if (host === undefined || isOpaque(parts) || (name !== given && (!takesPort || name === ""))) return;
      if (host === "" && (parts.username || parts.password || parts.port)) return;
      parts.host = host;
      if (port !== "") this.port = port;
    }

    get host() {
      return this.port ? `${this.hostname}:${this.port}` : this.hostname;
    }

    set host(value) {
      this.#setHost(value, true);
    }

    get hostname() {
      return this.#parts.host ?? "";
    }

    set hostname(value) {
      this.#setHost(value, false);
    }

    get port() {
      return this.#parts.port;
    }

    set port(value) {
      const digits = /^\d+|^$/.exec(withoutBreaks(text(value)));
      if (digits && this.#takesUserAndPort) this.#parts.port = parsePort(digits[0], this.#parts.scheme) ?? this.port;
    }

    get pathname() {
      return this.#parts.path;
    }

    set pathname(value) {
      const parts = this.#parts;
      const path = withSlashes(withoutBreaks(text(value)), parts.scheme);
      if (!isOpaque(parts)) parts.path = parsePath(path === "" && parts.host !== undefined ? "" : `/${without("/", path)}`, parts.scheme);
    }

    get search() {
      return this.#parts.query ? `?${this.#parts.query}` : "";
    }

    set search(value) {
      const query = text(value);
      this.#parts.query = query === "" ? undefined : encodeQuery(withoutBreaks(without("?", query)), this.#parts.scheme);
      if (this.#parameters) setQuery(this.#parameters, this.#parts.query);
    }

    get searchParams() {
      if (!this.#parameters) {
        this.#parameters = new URLSearchParams(this.search);
        watch(this.#parameters, () => (this.#parts.query = this.#parameters.toString() || undefined));
      }
      return this.#parameters;
    }

    get hash() {
      return this.#parts.fragment ? `#${this.#parts.fragment}` : "";
    }

    set hash(value) {
      const fragment = text(value);
      this.#parts.fragment = fragment === "" ? undefined : encode.fragment(withoutBreaks(without("#", fragment)));
    }

    toString() {
      return this.href;
    }

    toJSON() {
      return this.href;
    }

    get [Symbol.toStringTag]() {
      return "URL";
    }
  }

  return { URL, URLSearchParams };
});
