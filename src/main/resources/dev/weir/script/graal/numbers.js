// In a run with checks, arithmetic is rewritten as calls of these, which report a value that is
// used as a number and is none.
"use strict";
(function ({ host, isNumber, isNoNumber }) {
  const operand = (x) => {
    if (isNoNumber(x)) host.noNumber();
    return x;
  };
  const parsed = (x, number) => {
    if (Number.isNaN(number)) operand(x);
    return number;
  };
  // JavaScript takes null and "" for zero, though a log has them for no value, or for NaN.
  const notNull = (x) => {
    if (x === null || x === "") host.noNumber();
    return x;
  };
  const amount = (x) => operand(notNull(x));
  const isLacking = (x) => x == null || x === "";
  const needingBoth = (compute) => (a, b) => {
    if (isLacking(a) !== isLacking(b)) host.noNumber();
    return compute(operand(a), operand(b));
  };
  // With no function to compare by, JavaScript sorts numbers as text, and puts 90 after 1200.
  for (const name of ["sort", "toSorted"]) {
    const sort = Array.prototype[name];
    const checked = function (compare) {
      const sorted = sort.call(this, compare);
      if (compare === undefined && sorted.some((x, i) => isNumber(x) && isNumber(sorted[i + 1]) && x > sorted[i + 1])) {
        throw new TypeError(`${name}() orders numbers as text; write ${name}((a, b) => a - b)`);
      }
      return sorted;
    };
    Object.defineProperty(Array.prototype, name, { value: checked });
  }
  return Object.assign($weir, {
    operand,
    sub: (a, b) => amount(a) - amount(b),
    relation: { sub: needingBoth((a, b) => a - b), div: needingBoth((a, b) => a / b) },
    mul: (a, b) => amount(a) * amount(b),
    div: (a, b) => amount(a) / amount(b),
    mod: (a, b) => amount(a) % amount(b),
    Number: (x) => Number(operand(x)),
    isNaN: (x) => isNaN(notNull(x)),
    isFinite: (x) => isFinite(notNull(x)),
    parseInt: (x, radix) => parsed(x, parseInt(x, radix)),
    parseFloat: (x) => parsed(x, parseFloat(x)),
    Math: new Proxy(Math, {
      get(_, name) {
        if (typeof Math[name] !== "function") return Math[name];
        return (...values) => {
          if (values.includes(undefined) && values.some(isNumber)) host.noNumber();
          return Math[name](...values.map(operand));
        };
      },
    }),
    sum(a, b) {
      if (typeof a !== "object" && typeof b !== "object" && (typeof a !== "number" || typeof b !== "number")) host.added(a, b);
      return $weir.add(a, b);
    },
  });
});
