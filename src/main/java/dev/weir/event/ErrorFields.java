package dev.weir.event;

import dev.weir.text.Words;
import dev.weir.value.FieldPath;
import java.util.List;

/** Where loggers put an error, beside a message such as "request failed". */
public final class ErrorFields {
  /** The likeliest comes first. */
  public static final List<FieldPath> ALL =
      Words.in(
              """
              error err error.message err.message exception Exception exc_info stack_trace stack @x
              fields.error jsonPayload.error attr.error attr.error.errmsg context.exception
              context.exception.message exception.message thrown thrown.message throwable throwable.message reason
              """)
          .stream()
          .map(FieldPath::new)
          .toList();

  private ErrorFields() {}
}
