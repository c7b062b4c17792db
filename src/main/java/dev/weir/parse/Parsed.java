package dev.weir.parse;

import dev.weir.event.Decoder;
import dev.weir.event.Fields;
import dev.weir.event.Form;
import dev.weir.event.Shape;
import dev.weir.event.Text;
import dev.weir.text.Bytes;
import java.util.List;

/** What a parser made of one line or record. */
public final class Parsed {
  /** What the text turned out to be. */
  enum Kind {
    BLANK(Form.LINE),
    /** One object and nothing else. */
    JSON_LINE(Form.JSON_LINE),
    JSON_ARRAY(Form.PARSED),
    FIELDS(Form.PARSED),
    LINE(Form.LINE),
    BROKEN_JSON(Form.BROKEN_JSON),
    TOO_DEEP(Form.LINE);

    final Form form;

    Kind(Form form) {
      this.form = form;
    }
  }

  private static final Shape LINE_SHAPE = Shape.of("line");
  private static final Decoder AS_TEXT = (text, from, to) -> new Text(Bytes.decode(text, from, to));

  Kind kind;
  final Fields fields;

  /** The texts of an array's objects. */
  List<byte[]> elements = List.of();

  Parsed(Kind kind, Fields fields) {
    this.kind = kind;
    this.fields = fields;
  }

  /** Keeps the text from {@code from} on as the field {@code line}. */
  static Parsed unparsed(Kind kind, byte[] text, int from) {
    return new Parsed(kind, new Fields(LINE_SHAPE, text, new int[] {from, text.length}, AS_TEXT));
  }
}
