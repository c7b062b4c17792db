package dev.weir.diagnostic;

/** Something a report can point at. */
public interface Located {
  /** Such as {@code app.log:17}. */
  String place();
}
