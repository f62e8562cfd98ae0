package dev.cento.teach;

import dev.cento.learn.text.Token;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Node;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A generated text as a tree: which part of which rule gave each token. */
final class Derivation {
  private final List<BookRunner.Piece> pieces;
  private final List<Host> hosts;
  private final List<Token> tokens = new ArrayList<>();
  private final List<Span> rules = new ArrayList<>();

  /** The place of each piece's first token, and then the number of tokens. */
  private final int[] starts;

  private int next;

  Derivation(Rulebook book, BookRunner.Outcome outcome) {
    pieces = outcome.pieces();
    Set<Node> used = Collections.newSetFromMap(new IdentityHashMap<>());
    used.addAll(outcome.used());
    hosts =
        Host.in(book).stream()
            .filter(host -> used.contains(host.node()) || host.statement() instanceof Control)
            .toList();
    starts = new int[pieces.size() + 1];
    int offset = 0;
    for (int i = 0; i < pieces.size(); i++) {
      for (Token token : Token.split(pieces.get(i).text())) {
        int start = offset + token.start();
        tokens.add(
            Token.of(
                token.text(),
                start,
                !tokens.isEmpty() && tokens.get(tokens.size() - 1).end() < start));
      }
      offset += pieces.get(i).text().length();
      starts[i + 1] = tokens.size();
    }
    while (next < pieces.size()) {
      longest(host -> !(host.statement() instanceof FragmentSet))
          .ifPresentOrElse(rules::add, () -> next++);
    }
  }

  List<Token> tokens() {
    return tokens;
  }

  /** The schemas, links and added sentences, in reading order. */
  List<Span> rules() {
    return rules;
  }

  /** Of the rules or fragments that fit, the one that accounts for most of the next pieces. */
  private Optional<Span> longest(Predicate<Host> fits) {
    int first = next;
    int end = next;
    Span best = null;
    for (Host host : hosts.stream().filter(fits).toList()) {
      next = first;
      List<Span> children = read(host.body().wording(), host);
      if (next > end) {
        end = next;
        best = new Span(null, host, starts[first], starts[end], children);
      }
    }
    next = end;
    return Optional.ofNullable(best);
  }

  private List<Span> read(Wording wording, Host host) {
    Reader reader = new Reader(host);
    return wording.parts().stream().flatMap(part -> part.accept(reader).stream()).toList();
  }

  /** Takes the pieces that belong to each part of one wording. */
  private final class Reader implements Wording.Visitor<List<Span>> {
    private final Host host;

    Reader(Host host) {
      this.host = host;
    }

    /** Where finishing changed the end of some words, that end is a span of its own. */
    @Override
    public List<Span> words(Wording.Words part) {
      Span whole = leaf(part);
      List<Token> written = Token.split(part.text());
      int same = 0;
      while (same < Math.min(written.size(), whole.to - whole.from)
          && written.get(same).word().equals(tokens.get(whole.from + same).word())) {
        same++;
      }
      if (same == 0 || same == written.size()) {
        return List.of(whole);
      }
      int cut = written.get(same - 1).end();
      return List.of(
          new Span(
              new Wording.Words(part.text().substring(0, cut)),
              host,
              whole.from,
              whole.from + same,
              List.of()),
          new Span(
              new Wording.Words(part.text().substring(cut)),
              host,
              whole.from + same,
              whole.to,
              List.of()));
    }

    @Override
    public List<Span> copy(Wording.Copy part) {
      return List.of(leaf(part));
    }

    @Override
    public List<Span> choice(Wording.Choice part) {
      int first = next;
      if (next < pieces.size()
          && host.node().equals(pieces.get(next).source())
          && pieces.get(next).part() instanceof Wording.Words form
          && part.forms().contains(form.text())) {
        next++;
      }
      return List.of(next > first ? since(first, part, List.of()) : leaf(part));
    }

    @Override
    public List<Span> optional(Wording.Optional part) {
      int first = next;
      List<Span> children = read(part.wording(), host);
      return List.of(since(first, part, next == first ? List.of() : children));
    }

    @Override
    public List<Span> pick(Wording.Pick part) {
      return List.of(members(part, List.of(part.set())));
    }

    @Override
    public List<Span> series(Wording.Series part) {
      return List.of(members(part, part.sets()));
    }

    private Span members(Wording.Part part, List<String> sets) {
      int first = next;
      List<Span> children = new ArrayList<>();
      for (String set : sets) {
        Span member = member(set, children);
        while (member != null && ((FragmentSet) member.host.statement()).each() != null) {
          member = member(set, children);
        }
      }
      return since(first, part, children);
    }

    /** Adds the set's fragment if it comes next, with the words that join it to the one before. */
    private @Nullable Span member(String set, List<Span> children) {
      Predicate<Host> ofSet = h -> h.statement() instanceof FragmentSet && h.name().equals(set);
      Span member = longest(ofSet).orElse(null);
      if (member == null
          && !children.isEmpty()
          && next < pieces.size()
          && isJoiner(pieces.get(next))) {
        int joiner = next++;
        member = longest(ofSet).orElse(null);
        if (member == null) {
          next = joiner;
        } else {
          Wording.Words words = new Wording.Words(pieces.get(joiner).text());
          children.add(new Span(words, host, starts[joiner], starts[joiner + 1], List.of()));
        }
      }
      if (member != null) {
        children.add(member);
      }
      return member;
    }

    private boolean isJoiner(BookRunner.Piece piece) {
      return piece.part() == null
          || piece.part() instanceof Wording.Series
          || piece.part() instanceof Wording.Pick;
    }

    @SuppressWarnings("ReferenceEquality") // A wording can hold two equal parts.
    private Span leaf(Wording.Part part) {
      int first = next;
      if (next < pieces.size() && pieces.get(next).part() == part) {
        next++;
      }
      return since(first, part, List.of());
    }

    private Span since(int first, Wording.Part part, List<Span> children) {
      return new Span(part, host, starts[first], starts[next], children);
    }
  }
}
