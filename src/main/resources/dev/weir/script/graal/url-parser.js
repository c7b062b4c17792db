// Parses the parts of a URL by the WHATWG URL Standard. A parser gives undefined for invalid text.
"use strict";
(function () {
  // The schemes that the standard calls special, with their default ports.
  const PORTS = new Map([["http", "80"], ["https", "443"], ["ws", "80"], ["wss", "443"], ["ftp", "21"], ["file", ""]]);

  const escapeOne = (c) => (c < "\x80" ? "%" + c.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0") : encodeURIComponent(c));
  const escaping = (characters) => (text) => text.replace(characters, escapeOne);
  const encode = {
    opaque: escaping(/[^ -~]/gu),
    fragment: escaping(/[^!-~]|["<>`]/gu),
    query: escaping(/[^!-~]|["#<>]/gu),
    specialQuery: escaping(/[^!-~]|["#<>']/gu),
    path: escaping(/[^!-~]|["#<>?`{}]/gu),
    user: escaping(/[^\w!$%&'()*+,.~-]/gu),
    form: (text) => text.replace(/[^\w*. -]/gu, escapeOne).replaceAll(" ", "+"),
  };

  // Matches the escapes of one UTF-8 character, or as much of one as is valid.
  const TAIL = "(?:%[89ab][\\da-f])";
  const ESCAPED = new RegExp(
    `%(?:c[2-9a-f]|d[\\da-f])${TAIL}|%(?:e0(?=%[ab])|ed(?=%[89])|e[1-9abcef])${TAIL}{1,2}` +
      `|%(?:f0(?=%[9ab])|f4(?=%8)|f[1-3])${TAIL}{1,3}|%[\\da-f]{2}`,
    "gi",
  );

  function decodeOne(escapes) {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return "\ufffd";
    }
  }
  const decode = (text) => (text.includes("%") ? text.replace(ESCAPED, decodeOne) : text);

  // Gives the text before the mark, and the text after it if the mark is there.
  function cut(text, mark) {
    const at = text.indexOf(mark);
    return at < 0 ? [text, undefined] : [text.slice(0, at), text.slice(at + mark.length)];
  }

  // Encodes a label as RFC 3492 says. java.net.IDN follows older rules, which turn ß into ss.
  function punycode(label) {
    const points = Array.from(label, (c) => c.codePointAt(0));
    const others = [...new Set(points.filter((point) => point > 127))].sort((a, b) => a - b);
    if (others.length === 0) return label;
    const digit = (value) => "abcdefghijklmnopqrstuvwxyz0123456789"[value];
    const ascii = label.replace(/[^\0-\x7f]/g, "");
    let text = ascii === "" ? "xn--" : `xn--${ascii}-`;
    let [next, delta, bias, done] = [128, 0, 72, ascii.length];
    for (const current of others) {
      delta += (current - next) * (done + 1);
      for (const point of points) {
        if (point < current) delta++;
        if (point !== current) continue;
        let rest = delta;
        for (let k = 36; ; k += 36) {
          const threshold = Math.min(Math.max(k - bias, 1), 26);
          if (rest < threshold) break;
          text += digit(threshold + ((rest - threshold) % (36 - threshold)));
          rest = Math.floor((rest - threshold) / (36 - threshold));
        }
        text += digit(rest);
        delta = Math.floor(delta / (done === ascii.length ? 700 : 2));
        done++;
        delta += Math.floor(delta / done);
        for (bias = 0; delta > 455; bias += 36) delta = Math.floor(delta / 35);
        bias += Math.floor((36 * delta) / (delta + 38));
        delta = 0;
      }
      delta++;
      next = current + 1;
    }
    return text;
  }

  function ipv4Number(text) {
    if (/^0x[\da-f]*$/.test(text)) return parseInt("0" + text.slice(2), 16);
    if (/^0[0-7]*$/.test(text)) return parseInt(text, 8);
    return /^[1-9]\d*$/.test(text) ? Number(text) : NaN;
  }

  // The last number fills all the bytes that are left, so 127.1 is 127.0.0.1.
  function ipv4(text) {
    const numbers = text.replace(/\.$/, "").split(".").map(ipv4Number);
    const last = numbers.pop();
    if (numbers.length > 3 || !numbers.every((number) => number < 256) || !(last < 256 ** (4 - numbers.length))) return undefined;
    const address = numbers.reduce((sum, number, i) => sum + number * 256 ** (3 - i), last);
    return [24, 16, 8, 0].map((shift) => (address >>> shift) & 255).join(".");
  }

  function ipv6(text) {
    const last = text.slice(text.lastIndexOf(":") + 1);
    let hex = text;
    if (last.includes(".")) {
      if (ipv4(last) !== last) return undefined;
      const [a, b, c, d] = last.split(".").map(Number);
      hex = `${text.slice(0, -last.length)}${(a * 256 + b).toString(16)}:${(c * 256 + d).toString(16)}`;
    }
    const [head, tail] = cut(hex, "::");
    const [before, after] = [head, tail].map((half) => (half ? half.split(":") : []));
    const missing = 8 - before.length - after.length;
    if (tail === undefined ? missing !== 0 : missing < 1) return undefined;
    const groups = [...before, ...Array(missing).fill("0"), ...after];
    if (!groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
    const full = groups.map((group) => parseInt(group, 16).toString(16)).join(":");
    for (let zeros = 8; zeros > 1; zeros--) {
      const [left, right] = cut(`:${full}:`, ":0".repeat(zeros) + ":");
      if (right !== undefined) return `[${left.slice(1)}::${right.slice(0, -1)}]`;
    }
    return `[${full}]`;
  }

  function parseHost(text, scheme) {
    if (text.startsWith("[")) return text.endsWith("]") ? ipv6(text.slice(1, -1)) : undefined;
    if (!PORTS.has(scheme)) return /[\0 #/:<>?@[\\\]^|]/.test(text) ? undefined : encode.opaque(text);
    if (text === "") return scheme === "file" ? "" : undefined;
    let name = decode(text);
    if (/[^\0-\x7f]/.test(name)) {
      name = name.normalize("NFKC").replace(/[\xad\u200b\u2060\ufe00-\ufe0f\ufeff]/g, "").replaceAll("\u3002", ".");
      if (/[\p{C}\p{Z}\ufffd]/u.test(name)) return undefined;
      // One letter at a time, because a whole word would get a final sigma.
      name = Array.from(name, (letter) => letter.toLowerCase()).join("").split(".").map(punycode).join(".");
    }
    name = name.toLowerCase();
    if (name === "" || /[\0- #%/:<>?@[\\\]^|\x7f]/.test(name)) return undefined;
    if (scheme === "file" && name === "localhost") return "";
    return /(?:^|\.)(?:\d+|0x[\da-f]*)\.?$/.test(name) ? ipv4(name) : name;
  }

  function parsePort(digits, scheme) {
    if (digits === "") return "";
    if (!/^\d+$/.test(digits) || Number(digits) > 65535) return undefined;
    const port = String(Number(digits));
    return port === PORTS.get(scheme) ? "" : port;
  }

  // Parts host:port at the first colon that is not inside the brackets of an IPv6 address.
  function splitHost(text) {
    const colon = text.indexOf(":", text.startsWith("[") ? text.indexOf("]") : 0);
    return colon < 0 ? [text, ""] : [text.slice(0, colon), text.slice(colon + 1)];
  }

  function parseAuthority(text, scheme) {
    const at = text.lastIndexOf("@");
    const [username, password = ""] = cut(text.slice(0, Math.max(at, 0)), ":");
    const [name, digits] = splitHost(text.slice(at + 1));
    const host = parseHost(name, scheme);
    const port = parsePort(digits, scheme);
    if (host === undefined || port === undefined || ((name === "" || scheme === "file") && name !== text)) return undefined;
    return { username: encode.user(username), password: encode.user(password), host, port };
  }

  const isDrive = (segment) => /^[a-z][:|]$/i.test(segment);
  const withSlashes = (text, scheme) => (PORTS.has(scheme) ? text.replaceAll("\\", "/") : text);

  // Resolves the dots in a path that is empty or starts with a slash.
  function parsePath(text, scheme) {
    if (text === "") return PORTS.has(scheme) ? "/" : "";
    const given = encode.path(text).slice(1).split("/");
    const kept = [];
    given.forEach((segment, i) => {
      const dots = segment.length > 6 ? segment : segment.toLowerCase().replaceAll("%2e", ".");
      if (dots === ".." && !(scheme === "file" && kept.length === 1 && isDrive(kept[0]))) kept.pop();
      if (dots !== "." && dots !== "..") {
        kept.push(scheme === "file" && kept.length === 0 && isDrive(segment) ? segment[0] + ":" : segment);
      } else if (i === given.length - 1) {
        kept.push("");
      }
    });
    return "/" + kept.join("/");
  }

  // Reads what stands between the scheme and the query. The base, if any, has the same scheme.
  function parseLocation(text, scheme, base) {
    const needsHost = PORTS.has(scheme) && scheme !== "file";
    const empty = { username: "", password: "", host: scheme === "file" ? "" : undefined, port: "" };
    if (text.startsWith("//") || (needsHost && !base)) {
      const [name, path] = cut(needsHost ? text.replace(/^\/+/, "") : text.slice(2), "/");
      if (scheme === "file" && isDrive(name)) return { ...empty, path: parsePath(text.slice(1), scheme) };
      const authority = parseAuthority(name, scheme);
      return authority && { ...authority, path: parsePath(path === undefined ? "" : "/" + path, scheme) };
    }
    if (text.startsWith("/")) return { ...(base ?? empty), path: parsePath(text, scheme) };
    if (!base) return { ...empty, path: scheme === "file" ? parsePath("/" + text, scheme) : encode.opaque(text) };
    const folder = base.path.slice(0, base.path.lastIndexOf("/") + 1) || "/";
    return text === "" ? base : { ...base, path: parsePath(folder + text, scheme) };
  }

  // Whether it is like mailto:ada, where what follows the scheme is no list of segments.
  const isOpaque = (url) => url.host === undefined && !url.path.startsWith("/");
  const encodeQuery = (text, scheme) => (PORTS.has(scheme) ? encode.specialQuery(text) : encode.query(text));
  const withoutBreaks = (text) => text.replace(/[\t\n\r]/g, "");

  function trimmed(text) {
    let end = text.length;
    while (end > 0 && text[end - 1] <= " ") end--;
    return text.slice(0, end).replace(/^[\0- ]+/, "");
  }

  // In the result, a host, query or fragment that the URL lacks is undefined, and not empty.
  function parse(text, base) {
    const [beforeFragment, fragment] = cut(withoutBreaks(trimmed(text)), "#");
    const [beforeQuery, query] = cut(beforeFragment, "?");
    const written = /^[a-z][a-z\d+.-]*(?=:)/i.exec(beforeQuery)?.[0];
    const scheme = written?.toLowerCase() ?? base?.scheme;
    if (scheme === undefined) return undefined;
    if (!written && isOpaque(base) && (beforeFragment !== "" || fragment === undefined)) return undefined;
    const parent = !written || (PORTS.has(scheme) && scheme === base?.scheme) ? base : undefined;
    const rest = withSlashes(written ? beforeQuery.slice(written.length + 1) : beforeQuery, scheme);
    const location = parseLocation(rest, scheme, parent);
    if (location === undefined) return undefined;
    const inherited = rest === "" ? parent?.query : undefined;
    return {
      ...location,
      scheme,
      query: query === undefined ? inherited : encodeQuery(query, scheme),
      fragment: fragment && encode.fragment(fragment),
    };
  }

  return { PORTS, cut, decode, encode, encodeQuery, isOpaque, parse, parseHost, parsePath, parsePort, splitHost, withSlashes, withoutBreaks };
});
