package dev.cento.teach;

import dev.cento.rulebook.Wording;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of a text that one node of the rulebook gave. Spans are compared by identity, since a
 * text can hold two alike.
 */
final class Span {
  /** Null for the whole of a rule or fragment. */
  final Wording.@Nullable Part part;

  /** The rule or fragment that the part stands in, or that the span is the whole of. */
  final Host host;

  final int from;
  final int to;

  /** Under a pick or a series: the fragments picked, and the words that join them. */
  final List<Span> children;

  Span(Wording.@Nullable Part part, Host host, int from, int to, List<Span> children) {
    this.part = part;
    this.host = host;
    this.from = from;
    this.to = to;
    this.children = children;
  }

  /** False for a part that dropped out, and for spaces alone. */
  boolean isShown() {
    return to > from;
  }

  boolean isWhole() {
    return part == null;
  }

  /** Itself and all that it holds, each before its children. */
  Stream<Span> all() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(Span::all));
  }

  /** The same without the optional parts inside it. */
  Stream<Span> needed() {
    return Stream.concat(
        Stream.of(this),
        children.stream()
            .filter(child -> !(child.part instanceof Wording.Optional))
            .flatMap(Span::needed));
  }

  /** The values that it copies, and the names that its rules and fragments say in words. */
  Stream<String> names() {
    return all().flatMap(Span::ownNames).distinct();
  }

  /** Those of this span itself, without its children's. */
  Stream<String> ownNames() {
    if (part instanceof Wording.Copy copy) {
      return Stream.of(copy.name());
    }
    return isWhole() ? host.says().stream() : Stream.empty();
  }
}
