/** The Java evaluator, for scripts with no loops, and no functions but simple callbacks. */
package dev.weir.script.fast;
