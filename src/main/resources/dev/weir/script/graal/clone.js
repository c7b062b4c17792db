// Defines structuredClone. An event and the objects in it come out as plain objects and arrays.
"use strict";
(function ({ failure, copyDate }) {
  const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
  const BOXES = [Boolean, Number, String, BigInt];

  // Gives the copy of an object that holds no others, or undefined for any other object.
  function copyLeaf(value, copies) {
    if (value instanceof Date) return copyDate(value);
    if (value instanceof RegExp) return new RegExp(value);
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (ArrayBuffer.isView(value)) {
      return new value.constructor(clone(value.buffer, copies), value.byteOffset, value.length ?? value.byteLength);
    }
    if (value instanceof Error) return new (ERRORS.find((type) => value instanceof type) ?? Error)(value.message);
    return BOXES.some((type) => value instanceof type) ? Object(value.valueOf()) : undefined;
  }

  function emptyLike(value) {
    if (Array.isArray(value)) return new Array(value.length);
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    // Objects with a tag, such as promises and URLs, have contents that cannot be read.
    const tag = value[Symbol.toStringTag];
    if (tag !== undefined) throw failure("DataCloneError", `structuredClone() cannot copy a ${tag}`);
    return {};
  }

  function fill(copy, value, copies) {
    if (copy instanceof Map) {
      value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
    } else if (copy instanceof Set) {
      value.forEach((item) => copy.add(clone(item, copies)));
    } else {
      for (const name of Object.keys(value)) {
        // Assigning would change the prototype if a log had a field named __proto__.
        const item = clone(value[name], copies);
        Object.defineProperty(copy, name, { value: item, writable: true, enumerable: true, configurable: true });
      }
    }
  }

  function clone(value, copies) {
    const type = typeof value;
    if (type === "function" || type === "symbol") throw failure("DataCloneError", `structuredClone() cannot copy a ${type}`);
    if (type !== "object" || value === null) return value;
    if (copies.has(value)) return copies.get(value);
    const leaf = copyLeaf(value, copies);
    const copy = leaf ?? emptyLike(value);
    copies.set(value, copy);
    if (leaf === undefined) fill(copy, value, copies);
    return copy;
  }

  return { structuredClone: (value) => clone(value, new Map()) };
});
