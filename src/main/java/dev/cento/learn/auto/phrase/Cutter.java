package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Cues;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Tally;
import dev.cento.learn.text.Token;
import dev.cento.program.Elision;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts each sentence into phrases, one for each anchor. */
final class Cutter {
  /** A sentence without facts is part of the wording if this share of its mode's texts has it. */
  private static final double BOILERPLATE = 0.5;

  private final Aligned corpus;
  private final Style style;
  private final Slots slots;
  private final Plurals plurals;
  private final Tails tails;
  private final Capitals capitals;
  private final Tally<List<Object>> asides = new Tally<>();
  private final Tally<Integer> textsInMode = new Tally<>();
  private final Tally<List<Object>> wordsBeforeSlots = new Tally<>();
  private final Map<List<List<?>>, Phrase> phrases = new LinkedHashMap<>();

  Cutter(Aligned corpus, Style style, Slots slots) {
    this.corpus = corpus;
    this.style = style;
    this.slots = slots;
    plurals = new Plurals(corpus.texts());
    tails = new Tails(style.language());
    capitals = new Capitals(corpus.texts(), style);
    for (Text text : corpus.texts()) {
      textsInMode.add(corpus.modes().of(text.row()));
      text.anchors()
          .forEach(a -> wordsBeforeSlots.add(List.of(a.column().stem(), text.word(a.from() - 1))));
      for (Sentences.Span span : Sentences.of(text, style)) {
        List<Anchor> anchors = anchors(text, span);
        for (int i = 0; i < anchors.size(); i++) {
          boolean last = i == anchors.size() - 1;
          tails.observe(text, anchors.get(i), last ? span.to() : anchors.get(i + 1).from(), last);
        }
        if (anchors.isEmpty()) {
          asides.add(asideKey(text, span));
        }
      }
    }
  }

  Collection<Phrase> phrases() {
    return phrases.values();
  }

  Passage cut(Text text, List<Cues.Hit> hits) {
    Map<Integer, Piece.Plural> agreeing = plurals.in(text);
    List<Passage.Sentence> sentences = new ArrayList<>();
    List<Passage.Aside> others = new ArrayList<>();
    Passage.Aside last = null;
    int start = -1;
    for (Sentences.Span span : Sentences.of(text, style)) {
      List<Anchor> anchors = anchors(text, span);
      if (anchors.isEmpty()) {

        boolean usual =
            asides.count(asideKey(text, span))
                > Math.max(1, BOILERPLATE * textsInMode.count(corpus.modes().of(text.row())));
        last =
            new Passage.Aside(
                pieces(text, span.from(), span.end(), true, agreeing),
                span.from(),
                span.end(),
                usual);
        others.add(last);
        start = !usual ? -1 : start < 0 ? span.from() : start;
        continue;
      }
      int from = start < 0 ? span.from() : start;
      List<Phrase.Use> uses = new ArrayList<>();
      for (int i = 0; i < anchors.size(); i++) {
        Anchor anchor = anchors.get(i);
        int to =
            i == anchors.size() - 1
                ? span.to()
                : tails.end(
                    text,
                    anchor,
                    anchors.get(i + 1),
                    hits,
                    anchor.from() - span.from() <= 1 && i == 0);
        uses.add(use(text, anchor, from, to, pieces(text, from, to, i == 0, agreeing), hits));
        from = to;
      }
      sentences.add(
          new Passage.Sentence(
              uses,
              span.end() > span.to()
                  ? text.example()
                      .text()
                      .substring(
                          text.tokens().get(span.to() - 1).end(),
                          text.tokens().get(span.end() - 1).end())
                  : ""));
      last = null;
      start = -1;
    }
    return new Passage(text, sentences, others, last);
  }

  private List<Object> asideKey(Text text, Sentences.Span span) {
    return List.of(
        corpus.modes().of(text.row()), pieces(text, span.from(), span.end(), true, Map.of()));
  }

  /** The anchors that bring in a fact. Words for an optional fact stay within their neighbour. */
  private List<Anchor> anchors(Text text, Sentences.Span span) {
    return text.anchors().stream()
        .filter(
            a -> span.from() <= a.from() && a.from() < span.to() && a.kind() != Anchor.Kind.AGAIN)
        .filter(
            a ->
                a.kind() == Anchor.Kind.SLOT
                    || a.columns().stream().anyMatch(column -> corpus.requires(text.row(), column)))
        .toList();
  }

  private Phrase.Use use(
      Text text, Anchor anchor, int from, int to, List<Piece> pieces, List<Cues.Hit> hits) {
    Test cue = anchor.cue();
    boolean worded = anchor.kind() != Anchor.Kind.SLOT;
    List<Fact> facts = new ArrayList<>();
    for (Column column : anchor.columns()) {
      boolean any = !worded || (cue != null && cue.range() && facts.isEmpty());
      facts.add(new Fact(column.stem(), any ? Fact.ANY : text.row().code(column)));
    }
    Phrase phrase =
        phrases.computeIfAbsent(List.of(pieces, facts), k -> new Phrase(pieces, facts, worded));
    if (worded && cue != null && cue.range()) {
      phrase.require(cue);
    }
    List<Cues.Hit> within =
        hits.stream()
            .filter(
                hit ->
                    hit.minimal()
                        && from <= hit.from()
                        && hit.to() <= to
                        && (worded || hit.to() <= anchor.from() || anchor.to() <= hit.from()))
            .toList();
    Phrase.Use use =
        new Phrase.Use(
            phrase,
            text,
            anchor.column().member(),
            from,
            to,
            anchor,
            within,
            fault(text, anchor, from, to));
    phrase.add(use);
    return use;
  }

  private @Nullable Fault fault(Text text, Anchor anchor, int from, int to) {
    if (anchor.kind() == Anchor.Kind.PARAPHRASE) {
      return Fault.UNUSUAL;
    }
    for (Anchor other : text.anchors()) {
      if (other.kind() == Anchor.Kind.AGAIN && from <= other.from() && other.from() < to) {
        Stem stem = other.column().stem();
        if (!style.subjects().contains(stem)) {
          return Fault.TWICE;
        }
        if (stem.columnIndex(anchor.column().member()) != other.column().index()) {
          return Fault.UNUSUAL;
        }
      }
    }
    if (corpus.known().stray(text, from, to).isPresent()) {
      return Fault.STRAY_VALUE;
    }
    // Every rule is for one mode, so the mode's own name is safe in it.
    String mode =
        corpus
            .modes()
            .stem()
            .filter(stem -> stem.code(text.row(), 1) >= Variable.FIRST)
            .map(stem -> stem.text(stem.code(text.row(), 1)))
            .orElse("");
    boolean echoes =
        corpus
            .known()
            .echo(text, from, to)
            .filter(value -> !value.equalsIgnoreCase(mode))
            .isPresent();
    return echoes || capitals.slipsIn(text, from, to) ? Fault.UNUSUAL : null;
  }

  private List<Piece> pieces(
      Text text, int from, int to, boolean first, Map<Integer, Piece.Plural> agreeing) {
    List<Piece> pieces = new ArrayList<>();
    StringBuilder words = new StringBuilder();
    for (int at = from; at < to; at++) {
      Token token = text.tokens().get(at);
      if (token.spaced() && !(first && at == from)) {
        char space = text.example().text().charAt(token.start() - 1);
        words.append(space == '\u00a0' || space == '\u202f' ? space : ' ');
      }
      Anchor slot = slotAt(text, at);
      Piece piece =
          slot == null ? agreeing.get(at) : slots.slot(slot.column().stem(), text.word(at - 1));
      if (piece == null) {
        words.append(token.text());
        continue;
      }
      if (!words.isEmpty()) {
        pieces.add(
            new Piece.Words(
                slot == null
                    ? words.toString()
                    : unelided(words.toString(), slot.column().stem())));
        words.setLength(0);
      }
      pieces.add(piece);
      at = slot == null ? at : slot.to() - 1;
    }
    if (!words.isEmpty()) {
      pieces.add(new Piece.Words(words.toString()));
    }
    return pieces;
  }

  private static @Nullable Anchor slotAt(Text text, int at) {
    if (!text.isFree(at, at + 1)) {
      for (Anchor anchor : text.anchors()) {
        if (anchor.from() == at
            && (anchor.kind() == Anchor.Kind.SLOT || anchor.kind() == Anchor.Kind.AGAIN)) {
          return anchor;
        }
      }
    }
    return null;
  }

  /** Undoes what finishing will do again for the new value: "an {x}" is "a {x}". */
  private String unelided(String words, Stem stem) {
    String lower = words.toLowerCase(Locale.ROOT).replace('’', '\'');
    List<Elision> rules = style.language().elisions();
    return IntStream.range(0, rules.size())
        .filter(
            i ->
                rules.subList(0, i).stream()
                    .noneMatch(earlier -> earlier.words().equals(rules.get(i).replacement())))
        .mapToObj(rules::get)
        .filter(
            rule ->
                lower.length() == words.length()
                    && (" " + lower).endsWith(" " + rule.replacement()))
        .min(
            Comparator.comparingInt(
                rule -> -wordsBeforeSlots.count(List.of(stem, rule.words().strip()))))
        .map(
            rule -> {
              int at = words.length() - rule.replacement().length();
              String plain = rule.words();
              return words.substring(0, at)
                  + (Character.isUpperCase(words.charAt(at))
                      ? Character.toUpperCase(plain.charAt(0)) + plain.substring(1)
                      : plain);
            })
        .orElse(words);
  }
}
