/** Finds the patterns that messages follow. */
package dev.weir.pattern;
