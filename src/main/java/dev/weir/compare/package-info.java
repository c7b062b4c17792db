/** Sets two sets of events against each other, and says what differs. */
package dev.weir.compare;
