package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts a sentence into clauses at its commas and conjunctions. It needs no grammar beyond the
 * closed word classes and the verbs that the corpus shows; what it cannot place stays in one piece.
 */
final class ClauseParser {
  private final Lexicon lexicon;
  private final Usage usage;
  private final PieceCutter cutter;

  /** Symbols {@code from} to {@code to}, after the joining words that begin at {@code joint}. */
  private record Segment(int joint, int from, int to, boolean conjoined, boolean or) {}

  ClauseParser(AlignedCorpus corpus, Usage usage) {
    lexicon = corpus.lexicon();
    this.usage = usage;
    cutter = new PieceCutter(corpus, usage);
  }

  List<Clause> parse(Sentence sentence) {
    List<Symbol> all = sentence.symbols();
    List<Segment> segments = segments(all);
    int main = 0;
    while (main < segments.size() && !isMain(all, segments.get(main), main == 0)) {
      main++;
    }
    main =
        main == segments.size()
                || (main > 0
                    && isFactless(all, segments.get(main))
                    && !isFactless(all, segments.get(0))
                    && !sentence.isQuestion())
            ? 0
            : main;
    List<Clause> clauses = new ArrayList<>();
    clauses.add(first(all, segments, main, sentence.isQuestion()));
    for (int i = main + 1; i < segments.size(); i++) {
      Segment segment = segments.get(i);
      if (sentence.isQuestion()
          && (!segment.conjoined || !clauses.get(0).subject().isEmpty())
          && verb(all, segment) == segment.from
          && lexicon.isFunctionWord(all.get(segment.from).word())) {
        clauses.add(
            new Clause(
                all.subList(0, segment.from),
                false,
                List.of(),
                false,
                cutter.cut(all.subList(segment.from, segment.to), Clause.Kind.CORE, 0, false)));
      } else {
        add(all, segments, i, clauses);
      }
    }
    if (main > 0
        && lexicon.is(all.get(0).word(), Lexicon.WordClass.SUBORDINATOR)
        && !clauses.get(0).lead()
        && !sentence.isQuestion()) {
      // A condition in front means the same at the end.
      clauses
          .get(0)
          .pieces()
          .addAll(cutter.cut(all.subList(0, segments.get(0).to), Clause.Kind.ADDED, 0, false));
      List<Clause> own = new ArrayList<>(clauses.subList(0, 1));
      for (int i = 1; i < main && own.size() == 1; i++) {
        add(all, segments.subList(0, main), i, own);
      }
    }
    return clauses;
  }

  private static boolean isFactless(List<Symbol> all, Segment segment) {
    return all.subList(segment.from, all.size()).stream().noneMatch(Symbol::isAnchor);
  }

  /** Whether a clause begins here though no comma ends the condition before it. */
  private boolean endsCondition(List<Symbol> all, int at) {
    return at > 2
        && at + 1 < all.size()
        && lexicon.is(all.get(0).word(), Lexicon.WordClass.SUBORDINATOR)
        && lexicon.is(all.get(at).word(), Lexicon.WordClass.EXISTENTIAL)
        && (all.get(at - 1).isAnchor() || lexicon.isContent(all.get(at - 1)));
  }

  private List<Segment> segments(List<Symbol> all) {
    List<Segment> segments = new ArrayList<>();
    int joint = 0;
    int from = 0;
    int depth = 0;
    boolean pairing = false;
    for (int at = 0; at <= all.size(); at++) {
      String word = at < all.size() ? all.get(at).key() : ",";
      depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
      boolean conjunction =
          lexicon.is(word, Lexicon.WordClass.AND, Lexicon.WordClass.OR, Lexicon.WordClass.BUT);
      boolean mark =
          ",;:、，".contains(word)
              || (at < all.size() && "–—-".contains(word) && all.get(at).spaced());
      if (endsCondition(all, at)) {
        segments.add(
            new Segment(
                joint,
                from,
                at,
                from > joint + 1 || (from > joint && !all.get(joint).isMark()),
                from > 0 && lexicon.is(all.get(from - 1).word(), Lexicon.WordClass.OR)));
        joint = at;
        from = at;
      } else if (conjunction && pairing) {
        pairing = false;
      } else if (conjunction && joinsNothing(all, at)) {
        continue;
      } else if (at == all.size() || (depth <= 0 && (mark || conjunction) && at > 0)) {
        if (at > from) {
          List<Symbol> between = all.subList(joint, from);
          segments.add(
              new Segment(
                  joint,
                  from,
                  at,
                  between.stream().anyMatch(symbol -> !symbol.isMark()),
                  between.stream()
                      .anyMatch(symbol -> lexicon.is(symbol.word(), Lexicon.WordClass.OR))));
          joint = at;
        }
        from = at + 1;
      }
      pairing |= lexicon.is(word, Lexicon.WordClass.PAIRING);
    }
    return segments.isEmpty() ? List.of(new Segment(0, 0, all.size(), false, false)) : segments;
  }

  /** Whether this conjunction is inside a set phrase: "may or may not", "so far", "8 and up". */
  private boolean joinsNothing(List<Symbol> all, int at) {
    if (at == 0 || at + 1 == all.size()) {
      return false;
    }
    Symbol before = all.get(at - 1);
    return (lexicon.is(before.word(), Lexicon.WordClass.MODAL) && all.get(at + 1).is(before.key()))
        || (!before.isMark()
            && isLoneWord(all, at + 1)
            && (lexicon.is(all.get(at).word(), Lexicon.WordClass.BUT)
                ? !all.get(at).is(lexicon.first(Lexicon.WordClass.BUT))
                : all.subList(Math.max(0, at - 2), at).stream()
                    .anyMatch(s -> s.isNumber() || Character.isDigit(s.text().charAt(0)))));
  }

  private boolean isLoneWord(List<Symbol> all, int at) {
    return !all.get(at).isAnchor()
        && (at + 1 == all.size()
            || (all.get(at + 1).isMark() && !all.get(at + 1).is("-"))
            || lexicon.is(all.get(at + 1).word(), Lexicon.WordClass.AND));
  }

  private boolean isMain(List<Symbol> all, Segment segment, boolean first) {
    return verb(all, segment) >= 0
        && !(first && lexicon.is(all.get(0).word(), Lexicon.WordClass.SUBORDINATOR));
  }

  /** The place of the segment's own verb, or -1. */
  private int verb(List<Symbol> all, Segment segment) {
    for (int at = segment.from; at < segment.to; at++) {
      if (lexicon.is(all.get(at).word(), Lexicon.WordClass.RELATIVE, Lexicon.WordClass.SUBORDINATOR)
          && at > 0) {
        return -1;
      }
      if (usage.isVerb(all, at)
          && (at + 1 < segment.to || usage.isSeenAsVerb(all.get(at).word()))
          && !(at == 0 && usage.isParticiple(all.get(0)))) {
        return at > segment.from && lexicon.is(all.get(at - 1).word(), Lexicon.WordClass.ADVERB)
            ? at - 1
            : at;
      }
    }
    return -1;
  }

  private Clause first(List<Symbol> all, List<Segment> segments, int main, boolean question) {
    Segment segment = segments.get(main);
    int verb = verb(all, segment);
    int from = segment.from;
    if (main > 0
        && !question
        && (verb == from || (segment.conjoined && verb(all, segments.get(main - 1)) < 0))) {
      // The subject has an aside or a conjunction inside it.
      from = 0;
    } else if (verb > from + 1
        && lexicon.is(all.get(from).word(), Lexicon.WordClass.PREPOSITION)
        && lexicon.is(all.get(verb - 1).word(), Lexicon.WordClass.PRONOUN)) {
      from = verb - 1;
    }
    List<Symbol> before = all.subList(0, from);
    int start = Math.max(verb, from);
    return new Clause(
        before,
        from > 0 && before.stream().noneMatch(Symbol::isAnchor),
        all.subList(from, start),
        false,
        cutter.cut(all.subList(start, segment.to), Clause.Kind.CORE, 0, false));
  }

  private void add(List<Symbol> all, List<Segment> segments, int index, List<Clause> clauses) {
    Segment segment = segments.get(index);
    Clause current = clauses.get(clauses.size() - 1);
    List<Clause.Piece> pieces = current.pieces();
    List<Symbol> own = all.subList(segment.from, segment.to);
    List<Symbol> joined = all.subList(segment.joint, segment.to);
    Symbol first = own.get(0);
    int verb = verb(all, segment);
    boolean adds = cutter.beginsPiece(first);
    boolean listed = segments.subList(index, segments.size()).stream().anyMatch(Segment::conjoined);
    List<Symbol> copula = copula(current);
    List<Symbol> relative = relative(pieces);
    if (verb > segment.from && !adds) {
      clauses.add(
          new Clause(
              all.subList(0, segment.from),
              false,
              all.subList(segment.from, verb),
              false,
              cutter.cut(all.subList(verb, segment.to), Clause.Kind.CORE, 0, false)));
    } else if (verb == segment.from
        && !(usage.isParticiple(first)
            && (!copula.isEmpty() || !listed || hasParticiplePart(pieces)))) {
      if (!relative.isEmpty()) {
        pieces.addAll(item(relative, own, Clause.Kind.ADDED, segment));
      } else if (current.subject().isEmpty()
          || own.stream().anyMatch(s -> lexicon.is(s.word(), Lexicon.WordClass.EXISTENTIAL))
          || current.subject().get(0).is(lexicon.first(Lexicon.WordClass.EXISTENTIAL))) {
        runOn(pieces, joined);
      } else {
        clauses.add(
            new Clause(
                all.subList(0, segment.from),
                false,
                current.subject(),
                true,
                cutter.cut(own, Clause.Kind.CORE, 0, false)));
      }
    } else if (adds && !segment.conjoined) {
      boolean free = !lexicon.is(first.word(), Lexicon.WordClass.RELATIVE) && relative.isEmpty();
      boolean condition =
          lexicon.is(first.word(), Lexicon.WordClass.SUBORDINATOR)
              && own.stream().anyMatch(Symbol::isAnchor);
      cutter.append(
          pieces,
          cutter.cut(
              condition ? own : joined,
              free || condition ? Clause.Kind.ADDED : Clause.Kind.ATTACHED,
              0,
              false));
    } else if (adds
        && !copula.isEmpty()
        && relative.isEmpty()
        && !lexicon.is(first.word(), Lexicon.WordClass.RELATIVE, Lexicon.WordClass.SUBORDINATOR)) {
      pieces.addAll(item(copula, own, Clause.Kind.CORE, segment));
    } else if (!adds && listed && isItem(pieces, own, segment)) {
      Clause.Piece leader = leader(pieces);
      pieces.addAll(
          item(
              leader.symbols().subList(0, cutter.head(leader.symbols())),
              own,
              leader.kind(),
              segment));
    } else if (!adds && !segment.conjoined) {
      cutter.append(pieces, cutter.cut(joined, Clause.Kind.ATTACHED, 0, false));
    } else {
      runOn(pieces, joined);
    }
  }

  /**
   * Whether a part begins with a participle, so that another after "and" is its like, and no verb.
   */
  private boolean hasParticiplePart(List<Clause.Piece> pieces) {
    return pieces.stream()
        .skip(1)
        .map(Clause.Piece::symbols)
        .anyMatch(
            words -> words.size() > 1 && words.get(0).is(",") && usage.isParticiple(words.get(1)));
  }

  /** Joins words that have no place of their own to the piece before. */
  private static void runOn(List<Clause.Piece> pieces, List<Symbol> words) {
    int last = pieces.size() - 1;
    pieces.set(
        last,
        pieces.get(last).then(new Clause.Piece(Clause.Kind.ADDED, words, 0, List.of(), false)));
  }

  private List<Clause.Piece> item(
      List<Symbol> head, List<Symbol> own, Clause.Kind kind, Segment segment) {
    return cutter.cut(
        Stream.concat(head.stream(), own.stream()).toList(), kind, head.size(), segment.or);
  }

  /** The piece whose first words the next item of a list would share. */
  private static Clause.Piece leader(List<Clause.Piece> pieces) {
    int at = pieces.size() - 1;
    while (at > 0 && pieces.get(at).symbols().get(0).is("(")) {
      at--;
    }
    return pieces.get(at);
  }

  /** Whether these words are one more item after the last piece's first words, and no more. */
  private boolean isItem(List<Clause.Piece> pieces, List<Symbol> own, Segment segment) {
    Clause.Piece leader = leader(pieces);
    int head = cutter.head(leader.symbols());
    if (head == 0
        || !leader.hasFact()
        || own.stream().noneMatch(Symbol::isAnchor)
        || leader.kind() == Clause.Kind.ATTACHED) {
      return false;
    }
    Symbol first = own.get(0);
    Symbol like = leader.symbols().get(head);
    Symbol last = own.get(own.size() - 1);
    boolean negated =
        leader.symbols().subList(0, head).stream()
            .anyMatch(s -> lexicon.is(s.word(), Lexicon.WordClass.NEGATION));
    boolean sharesEnd =
        leader.last().isAnchor()
            && !last.isAnchor()
            && !last.isMark()
            && first.isAnchor()
            && !usage.joins(leader.last(), Usage.END);
    boolean parallel =
        (first.isNumber() || lexicon.isArticle(first.word()))
            ? (like.isNumber() || lexicon.isArticle(like.word()))
                && (first.isNumber() == like.isNumber()
                    || (!usage.isLarge() && takesAnyThing(leader)))
            : !first.cues().isEmpty() && !like.cues().isEmpty();
    return !(negated
            && segment.conjoined
            && !segment.or
            && !lexicon.is(leader.symbols().get(0).word(), Lexicon.WordClass.SUBORDINATOR))
        && !lexicon.is(first.word(), Lexicon.WordClass.NEGATION)
        && !sharesEnd
        && (takesAnyThing(leader) || !like.isNumber() || first.isNumber() || usage.isLarge())
        && (parallel || usage.joins(leader.symbols().get(head - 1), first.word()));
  }

  /**
   * Whether it can list counts beside other things: "with 2 beds and a bath", but not "for 4, a
   * screen".
   */
  private boolean takesAnyThing(Clause.Piece leader) {
    return leader.kind() == Clause.Kind.CORE
        || lexicon.first(Lexicon.WordClass.HAVING).isEmpty()
        || leader.symbols().stream()
            .limit(2)
            .anyMatch(
                s ->
                    lexicon.is(s.word(), Lexicon.WordClass.HAVING)
                        || (usage.isParticiple(s) && (usage.isLarge() || !hasPreposition(leader))));
  }

  private boolean hasPreposition(Clause.Piece leader) {
    return leader.symbols().stream()
        .limit(cutter.head(leader.symbols()))
        .anyMatch(s -> lexicon.is(s.word(), Lexicon.WordClass.CIRCUMSTANCE));
  }

  /** The clause's verb, if it is a form of "be". */
  private List<Symbol> copula(Clause clause) {
    List<Symbol> core = clause.pieces().get(0).symbols();
    boolean negated =
        core.stream().anyMatch(symbol -> lexicon.is(symbol.word(), Lexicon.WordClass.NEGATION));
    return !clause.subject().isEmpty()
            && !negated
            && lexicon.is(core.get(0).word(), Lexicon.WordClass.COPULA)
            && !lexicon.is(clause.subject().get(0).word(), Lexicon.WordClass.SPEAKER)
        ? core.subList(0, 1)
        : List.of();
  }

  /** The words that open the clause's last relative or subordinate clause, up to its verb. */
  private List<Symbol> relative(List<Clause.Piece> pieces) {
    for (int i = pieces.size() - 1; i >= 0; i--) {
      List<Symbol> symbols = pieces.get(i).symbols();
      for (int at = 0; at < symbols.size(); at++) {
        if (lexicon.is(
                symbols.get(at).word(), Lexicon.WordClass.RELATIVE, Lexicon.WordClass.SUBORDINATOR)
            && (i > 0 || at > 0)) {
          for (int verb = at + 1; verb < symbols.size(); verb++) {
            if (usage.isVerb(symbols, verb)) {
              return symbols.subList(at, verb);
            }
          }
        }
      }
    }
    return List.of();
  }
}
