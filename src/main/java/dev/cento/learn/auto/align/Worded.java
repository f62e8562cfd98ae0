package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Anchors the facts that texts say in other words than their values. */
final class Worded {
  /** A value that is copied in this share of its texts keeps to copies. */
  private static final double COPIED = 0.3;

  /** A value's own word is used for it alone, and in most of its texts. */
  private static final double OWN = 0.8;

  /** The share of an attribute's texts in which its usual name appears. */
  private static final double NAMES = 0.25;

  /** A cue that is right in this share of its uses can stand alone. */
  private static final double FIRM = 0.7;

  private final Table table;
  private final List<Text> texts;
  private final List<List<Cues.Hit>> hits;
  private final Map<Stem, int[]> copies = new HashMap<>();
  private final Set<Variable> named = new HashSet<>();
  private final Set<String> beforeCopies = new HashSet<>();

  private record Claim(Column column, Cues.Hit hit, Cue cue) {
    double weight() {
      return cue.express() * cue.core();
    }
  }

  private record Fact(Stem stem, int code) {}

  private record Wording(Stem stem, String words) {}

  Worded(Table table, List<Text> texts, List<List<Cues.Hit>> hits) {
    this.table = table;
    this.texts = texts;
    this.hits = hits;
    hits.stream()
        .flatMap(List::stream)
        .map(Cues.Hit::cue)
        .filter(cue -> cue.test().isPresence())
        .forEach(cue -> named.add(cue.test().variable()));
    for (Text text : texts) {
      for (Anchor anchor : text.anchors()) {
        if (anchor.kind() == Anchor.Kind.SLOT) {
          copiesOf(anchor.column().stem())[text.row().code(anchor.column())]++;
          beforeCopies.add(context(text, anchor));
        }
      }
    }
  }

  void anchor() {
    for (int i = 0; i < texts.size(); i++) {
      anchorStated(texts.get(i), hits.get(i));
    }
    makeSlotsOfCodes();
    Tally<Cue> implied = new Tally<>();
    Tally<Cue> saidApart = new Tally<>();
    for (int i = 0; i < texts.size(); i++) {
      Text text = texts.get(i);
      for (Cues.Hit hit : hits.get(i)) {
        for (Cue cue : hit.implied()) {
          implied.add(cue);
          saidApart.add(
              cue,
              text.anchors().stream()
                      .anyMatch(
                          a ->
                              a.column().stem().equals(cue.claims())
                                  && a.column().member() == hit.member())
                  ? 1
                  : 0);
        }
      }
    }
    for (int i = 0; i < texts.size(); i++) {
      anchorImplied(
          texts.get(i), hits.get(i), cue -> saidApart.count(cue) <= COPIED * implied.count(cue));
    }
  }

  private int[] copiesOf(Stem stem) {
    return copies.computeIfAbsent(stem, k -> new int[stem.size()]);
  }

  private static String context(Text text, Anchor anchor) {
    return anchor.column().stem().name() + " " + text.word(anchor.from() - 1);
  }

  /** Each fact takes its heaviest fragment by Express × Core; of equals, the shortest. */
  private void anchorStated(Text text, List<Cues.Hit> found) {
    for (Claim claim : claims(text, found, hit -> ownCues(hit.cue()))) {
      if (!text.says(claim.column) && text.isFree(claim.hit.from(), claim.hit.to())) {
        text.add(widened(text, claim, found));
      }
    }
  }

  /** One word can say two facts: those still unsaid join the words that imply them. */
  private void anchorImplied(Text text, List<Cues.Hit> found, Predicate<Cue> suffices) {
    for (Claim claim :
        claims(
            text,
            found,
            hit ->
                hit.cue().test().variable() instanceof Variable.Shared
                    ? ownCues(hit.cue())
                    : hit.implied())) {
      boolean exact =
          claim.cue.purity() == 1
              && claim.hit.cue().purity() == 1
              && claim.cue.test().codes().cardinality() == 1
              && claim.hit.cue().test().codes().cardinality() == 1;
      if (text.says(claim.column)
          || (isCopied(text, claim) && !exact)
          || claim.cue.test().isPresence()
          || !suffices.test(claim.cue)) {
        continue;
      }
      text.anchors()
          .replaceAll(
              anchor ->
                  (anchor.kind() == Anchor.Kind.WORDS
                              || (exact && anchor.kind() == Anchor.Kind.PARAPHRASE))
                          && anchor.from() <= claim.hit.from()
                          && claim.hit.to() <= anchor.to()
                          && anchor.column().member() == claim.column.member()
                          && !claim.cue.test().range()
                      ? anchor.also(claim.column).as(Anchor.Kind.WORDS)
                      : anchor);
    }
  }

  /** Words for a shared value say it alone only for the attributes that texts have no name for. */
  private List<Cue> ownCues(Cue cue) {
    if (!(cue.test().variable() instanceof Variable.Shared shared)) {
      return List.of(cue);
    }
    return shared.codes().entrySet().stream()
        .filter(entry -> !named.contains(entry.getKey()) && !hasCopies(entry.getKey()))
        .map(
            entry ->
                new Cue(
                    Test.is(entry.getKey(), entry.getValue()),
                    cue.express(),
                    cue.core(),
                    cue.purity(),
                    cue.surprise()))
        .toList();
  }

  private List<Claim> claims(Text text, List<Cues.Hit> found, Function<Cues.Hit, List<Cue>> cues) {
    List<Claim> claims = new ArrayList<>();
    for (Cues.Hit hit : found) {
      for (Cue cue : cues.apply(hit)) {
        Stem stem = cue.claims();
        for (Column column : stem == null ? List.<Column>of() : stem.columns()) {
          boolean about =
              column.stem().kind() != Stem.Kind.GROUP || column.member() == hit.member();
          if (about
              && tellsValue(cue, column.stem())
              && isBorneOut(cue, found)
              && cue.test().codes().get(text.row().code(column))
              && !text.says(column)) {
            claims.add(new Claim(column, hit, cue));
          }
        }
      }
    }
    claims.sort(
        Comparator.comparingDouble((Claim claim) -> -claim.weight())
            .thenComparingInt(claim -> claim.hit.to() - claim.hit.from())
            .thenComparingInt(claim -> claim.hit.from())
            .thenComparingInt(claim -> claim.column.member()));
    return claims;
  }

  /** A loose cue, such as "not", counts only in a text that also names its attribute. */
  private boolean isBorneOut(Cue cue, List<Cues.Hit> found) {
    Variable about = cue.test().variable();
    return cue.purity() >= FIRM
        || cue.test().isPresence()
        || !named.contains(about)
        || found.stream()
            .map(Cues.Hit::cue)
            .anyMatch(other -> other.purity() >= FIRM && other.test().variable().equals(about));
  }

  /** A word that only names the attribute must be its usual name, or it says nothing at all. */
  private static boolean tellsValue(Cue cue, Stem stem) {
    boolean broad =
        cue.test().isPresence()
            || (!cue.test().range()
                && cue.test().codes().cardinality() > Math.max(3, stem.distinct() / 2));
    return !broad
        || (cue.core() >= NAMES && !stem.isNumeric())
        || (stem.distinct() <= 5 && stem.codes().anyMatch(stem::isYesOrNo));
  }

  /** The claim's words, merged with the neighbouring words that tell of the same fact. */
  private Anchor widened(Text text, Claim claim, List<Cues.Hit> found) {
    int from = claim.hit.from();
    int to = claim.hit.to();
    int spelled =
        IntStream.range(from, to)
            .filter(at -> claim.cue.isSpelledOutBy(text.word(at)))
            .findFirst()
            .orElse(-1);
    if (spelled >= 0) {
      from = spelled;
      to = spelled + 1;
    }
    for (boolean grew = spelled < 0; grew; ) {
      grew = false;
      for (Cues.Hit hit : found) {
        Test test = hit.cue().test();
        if (hit.minimal()
            && claim.column.stem().equals(hit.cue().claims())
            && test.codes().get(text.row().code(claim.column))
            && hit.member() == claim.hit.member()
            && hit.from() <= to
            && from <= hit.to()
            && (hit.from() < from || hit.to() > to)
            && text.isFree(hit.from(), hit.to())) {
          from = Math.min(from, hit.from());
          to = Math.max(to, hit.to());
          grew = true;
        }
      }
    }
    Anchor.Kind kind = isCopied(text, claim) ? Anchor.Kind.PARAPHRASE : Anchor.Kind.WORDS;
    return new Anchor(
        from,
        to,
        kind,
        List.of(claim.column),
        claim.cue.test(),
        claim.cue.express(),
        claim.cue.core());
  }

  /** Whether texts usually copy this value or, for a word that covers a range, such values. */
  private boolean isCopied(Text text, Claim claim) {
    Stem stem = claim.column.stem();
    Test test = claim.cue.test();
    int[] copied = copiesOf(stem);
    int code = text.row().code(claim.column);
    if (test.range()) {
      return test.codes().stream().map(c -> copied[c]).sum()
          >= COPIED * test.codes().stream().map(stem::count).sum();
    }
    boolean rare = stem.count(code) == 1 && Arrays.stream(copied).sum() >= COPIED * stem.total();
    return rare || copied[code] >= COPIED * stem.count(code);
  }

  /** Where each value has a word of its own, the words can replace each other, as copies can. */
  private void makeSlotsOfCodes() {
    Map<Fact, Tally<String>> wordings = new LinkedHashMap<>();
    Tally<Wording> uses = new Tally<>();
    Tally<Fact> likeCopies = new Tally<>();
    for (int i = 0; i < texts.size(); i++) {
      Text text = texts.get(i);
      for (Anchor anchor : text.anchors()) {
        if (anchor.kind() == Anchor.Kind.WORDS) {
          Fact fact = fact(text, anchor);
          String words = text.source(anchor.from(), anchor.to()).toLowerCase(Locale.ROOT);
          wordings.computeIfAbsent(fact, k -> new Tally<>()).add(words);
          uses.add(new Wording(fact.stem, words));
          likeCopies.add(fact, standsLikeCopy(text, anchor, hits.get(i)) ? 1 : 0);
        }
      }
    }
    Set<Fact> coded = new HashSet<>();
    Tally<Stem> inOwnWords = new Tally<>();
    Tally<Stem> inWords = new Tally<>();
    wordings.forEach(
        (fact, said) -> {
          String top = said.top().orElseThrow();
          inWords.add(fact.stem, said.total());
          if (said.count(top) >= OWN * uses.count(new Wording(fact.stem, top))
              && said.share(top) >= Evidence.SIGMA
              && likeCopies.count(fact) >= Evidence.SIGMA * said.total()) {
            coded.add(fact);
            inOwnWords.add(fact.stem, said.total());
          }
        });
    Set<Stem> stems =
        table.stems().stream()
            .filter(stem -> stem.codes().noneMatch(stem::isYesOrNo))
            .filter(stem -> inOwnWords.count(stem) >= Evidence.SIGMA * inWords.count(stem))
            .filter(
                stem ->
                    coded.stream().filter(fact -> fact.stem.equals(stem)).count()
                        > (hasCopies(stem) ? 0 : 2))
            .collect(Collectors.toSet());
    for (Text text : texts) {
      text.anchors()
          .replaceAll(
              anchor ->
                  anchor.kind() == Anchor.Kind.WORDS
                          && stems.contains(anchor.column().stem())
                          && coded.contains(fact(text, anchor))
                      ? anchor.as(Anchor.Kind.SLOT)
                      : anchor);
    }
  }

  private boolean hasCopies(Stem stem) {
    return Arrays.stream(copiesOf(stem)).sum() >= Evidence.SIGMA * stem.total();
  }

  /**
   * Words that name the attribute, cover a range or tell of a change cannot stand in a copy's
   * place.
   */
  private boolean standsLikeCopy(Text text, Anchor anchor, List<Cues.Hit> found) {
    Stem stem = anchor.column().stem();
    Test cue = anchor.cue();
    boolean tellsMore =
        found.stream()
            .anyMatch(
                hit ->
                    anchor.from() <= hit.from()
                        && hit.to() <= anchor.to()
                        && hit.cue().test().variable() instanceof Variable.Comparison);
    if (cue == null || tellsMore || (cue.range() && cue.codes().cardinality() > 1)) {
      return false;
    }
    int[] copied = copiesOf(stem);
    return !hasCopies(stem)
        || found.stream()
            .anyMatch(
                hit ->
                    hit.from() == anchor.from()
                        && anchor.to() == hit.from() + 1
                        && hit.cue().isSpelledOutBy(text.word(hit.from())))
        || (beforeCopies.contains(context(text, anchor))
            && cue.codes().stream().allMatch(code -> copied[code] == 0)
            && found.stream()
                .noneMatch(
                    hit ->
                        hit.from() < anchor.to()
                            && anchor.from() < hit.to()
                            && hit.cue().test().isPresence()));
  }

  private static Fact fact(Text text, Anchor anchor) {
    return new Fact(anchor.column().stem(), text.row().code(anchor.column()));
  }
}
