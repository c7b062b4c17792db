package dev.weir.event;

/** The two ways of having no value. Scripts see a missing one as {@code undefined}. */
public enum Nothing implements Value {
  MISSING,
  NULL;

  @Override
  public boolean isAbsent() {
    return true;
  }

  @Override
  public boolean isTruthy() {
    return false;
  }

  @Override
  public String toString() {
    return this == NULL ? "null" : "undefined";
  }
}
