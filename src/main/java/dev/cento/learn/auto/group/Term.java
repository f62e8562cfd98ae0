package dev.cento.learn.auto.group;

import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A word, a mark or a copied value in a member's stretch of text.
 *
 * @param space the white space before it
 * @param column the field or attribute that it copies
 */
record Term(String key, String space, Wording.Part part, @Nullable String column) {
  static Term copy(String column, List<Wording.Format> formats, String space) {
    return new Term("{" + column + formats + "}", space, new Wording.Copy(column, formats), column);
  }

  boolean isMark() {
    return column == null && key.matches("[\\p{P}&&[^%&]]");
  }

  static List<String> keys(List<Term> terms) {
    return terms.stream().map(Term::key).toList();
  }

  static List<String> columns(List<Term> terms) {
    return terms.stream().map(Term::column).filter(Objects::nonNull).distinct().toList();
  }

  /** The terms as a wording, with or without the space before the first. */
  static Wording wording(List<Term> terms, boolean spaced) {
    List<Wording.Part> parts = new ArrayList<>();
    for (Term term : terms) {
      parts.add(new Wording.Words(parts.isEmpty() && !spaced ? "" : term.space));
      parts.add(term.part);
    }
    return new Wording(parts);
  }
}
