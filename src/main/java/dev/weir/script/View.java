package dev.weir.script;

import dev.weir.event.Value;

/** One of weir's values as a script sees it. */
interface View {
  Value unwrap();
}
