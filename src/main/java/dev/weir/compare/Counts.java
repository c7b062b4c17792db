package dev.weir.compare;

import dev.weir.event.Key;

/** How often one pattern, key or value came on each side. */
final class Counts {
  final Key key;
  long own;
  long baseline;

  Counts(Key key) {
    this.key = key;
  }

  Counts(Key key, long own, long baseline) {
    this.key = key;
    this.own = own;
    this.baseline = baseline;
  }

  void add(boolean isOwn, long events) {
    if (isOwn) {
      own += events;
    } else {
      baseline += events;
    }
  }

  void add(Counts other) {
    own += other.own;
    baseline += other.baseline;
  }
}
