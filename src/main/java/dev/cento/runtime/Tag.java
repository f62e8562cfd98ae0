package dev.cento.runtime;

import java.util.List;

/** A tag of the markup or an opening quotation mark or bracket. Finishing sees through it. */
public final class Tag extends Words {
  final String text;

  /** What the tag ends with, if that comes in later words; otherwise empty. */
  final String end;

  /** Whether a space that earlier words left before it goes. */
  final boolean closing;

  /** Whether it parts sentences, as a paragraph's does. An item's mark must begin a line too. */
  final boolean block;

  /** Whether the reader sees it, so that the pieces round it keep all their words. */
  final boolean visible;

  public Tag(String text, String end, boolean closing, boolean block, boolean visible) {
    super("", false, false, false, false, "", "", List.of());
    this.text = text;
    this.end = end;
    this.closing = closing;
    this.block = block;
    this.visible = visible;
  }
}
