// Defines DateTime, a Date that keeps its zone and its nanoseconds.
"use strict";
(function ({ host, define, BuiltInDate, getTime, timeMethodNames }) {
  let exactTimeOf;
  class DateTime extends BuiltInDate {
    #exact;
    #millis;

    constructor(millis, exact) {
      super(millis);
      this.#exact = exact;
      this.#millis = millis;
    }

    toString() {
      return this.to_iso();
    }

    toJSON() {
      return this.to_iso();
    }

    static {
      // Date's setters do not update #exact, so it is valid only while the milliseconds are
      // unchanged.
      exactTimeOf = (date) => (#exact in date && getTime.call(date) === date.#millis ? date.#exact : undefined);
    }
  }
  for (const name of timeMethodNames.split(" ")) {
    define(DateTime.prototype, name, function (...values) {
      return host.time(name, this, ...values);
    });
  }
  define(DateTime.prototype, "to_string", DateTime.prototype.toString);
  return { DateTime, exactTimeOf };
});
