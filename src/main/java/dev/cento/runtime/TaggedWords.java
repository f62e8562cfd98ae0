package dev.cento.runtime;

import java.util.List;

/** A rulebook's words that hold tags, cut into the tags and the words between them. */
public final class TaggedWords extends Words {
  final List<Words> pieces;

  public TaggedWords(List<Words> pieces) {
    super("", false, false, false, false, "", "", List.of());
    this.pieces = pieces;
  }
}
