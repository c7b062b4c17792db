package dev.weir.logformat.definition;

import dev.weir.text.Bytes;
import dev.weir.value.Fields;
import dev.weir.value.Text;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A record of several lines, as far as it has been read. */
public final class Draft {
  /** In a further line, the capture of this name says what to call the one named {@link #VALUE}. */
  static final String NAME = "_name";

  static final String VALUE = "_value";

  private final Definition definition;
  private final Fields fields;
  private final List<String> same;
  private final String until;
  private final String message;

  /** The field that lines of plain text go on with, and what they have added to it. */
  private String target;

  private final StringBuilder more = new StringBuilder();
  private String indent = "";
  private boolean isConfirmed;
  private boolean isClosed;
  private boolean hasText;

  public Draft(Definition.Match first) {
    definition = first.definition();
    fields = first.fields().copy();
    same = definition.settings.list("same");
    until = definition.settings.text("until", "");
    message = definition.settings.text("message", "message");
    target = targetOf(first.lastField());
    isConfirmed = !definition.needsConfirming();
    isClosed = until.isEmpty();
  }

  /** Adds the fields of a further line, and gives whether it is one that the record still lacks. */
  public boolean addFields(byte[] text, int from) {
    // Once a statement has begun, all that follows is part of it.
    if (definition.further.isEmpty() || (hasText && !until.isEmpty())) {
      return false;
    }
    for (LinePattern pattern : definition.further) {
      Fields found = pattern.mightFit(text, from) ? pattern.match(text, from) : null;
      if (found == null) {
        continue;
      }
      String last = found.has(NAME) ? rename(found) : pattern.lastField();
      if (target.equals(last) && fields.has(target) && found.names().equals(List.of(target))) {
        more.append('\n').append(found.get(target));
        return true;
      }
      if (belongs(found)) {
        storeText();
        found.forEach(fields::put);
        target = targetOf(last);
        isConfirmed = true;
        return true;
      }
    }
    return false;
  }

  /** Adds a line of text. If it is the field's first, its indent is taken off all of them. */
  public void addText(byte[] text, int from) {
    passText(text, from);
    String line = Bytes.decode(text, from, text.length);
    if (more.isEmpty() && !fields.has(target)) {
      indent = Bytes.decode(text, from, Bytes.skipBlanks(text, from));
    } else {
      more.append('\n');
    }
    more.append(line, line.startsWith(indent) ? indent.length() : 0, line.length());
  }

  /** Notes a line of text without keeping it, which is enough to tell where the record ends. */
  public void passText(byte[] text, int from) {
    hasText = true;
    isClosed = isClosed || Bytes.decode(text, from, text.length).stripTrailing().endsWith(until);
  }

  public boolean isConfirmed() {
    return isConfirmed;
  }

  /** Whether the record's closing text is still to come, so that any line belongs to it. */
  public boolean takesAnyLine() {
    return !isClosed;
  }

  public Fields finish() {
    storeText();
    definition.derivations.addTo(fields);
    return fields;
  }

  private String targetOf(@Nullable String lastField) {
    return lastField != null && fields.has(lastField) ? lastField : message;
  }

  /** Gives the captured value its captured name, and returns that name. */
  static String rename(Fields found) {
    String name = found.get(NAME).toString().toLowerCase(Locale.ROOT);
    found.put(name, found.get(VALUE));
    found.remove(NAME);
    found.remove(VALUE);
    return name;
  }

  private boolean belongs(Fields found) {
    for (String name : found.names()) {
      if (fields.has(name) && !(same.contains(name) && found.get(name).equals(fields.get(name)))) {
        return false;
      }
    }
    return true;
  }

  private void storeText() {
    if (!more.isEmpty()) {
      fields.put(
          target, new Text((fields.has(target) ? fields.get(target).toString() : "") + more));
      more.setLength(0);
      indent = "";
    }
  }
}
