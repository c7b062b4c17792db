package dev.weir.script;

import dev.weir.event.Value;

/** An expression of the subset, compiled. */
interface Expr {
  Value eval(Attempt attempt);
}
