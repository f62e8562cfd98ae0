package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.Need;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.auto.table.Variable;
import dev.cento.program.Language;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a rulebook's settings and attributes. */
final class Declarations {
  /** A group has room for this many members more than the corpus shows, since records vary. */
  private static final int SPARE_MEMBERS = 3;

  private final Phrased corpus;
  private final Conditions conditions;
  private final Map<String, String> headers;

  Declarations(Phrased corpus, Conditions conditions, Map<String, String> headers) {
    this.corpus = corpus;
    this.conditions = conditions;
    this.headers = headers;
  }

  List<Statement> settings(String tag, String betweenSentences) {
    Language language = corpus.style().language();
    List<Statement> settings =
        new ArrayList<>(List.of(new Setting.Format(Rulebook.FORMAT), new Setting.Language(tag)));
    if (corpus.style().letters() != Setting.Letters.SENTENCE) {
      settings.add(new Setting.Case(corpus.style().letters()));
    }
    if (!betweenSentences.equals(language.sentenceBetween())) {
      settings.add(new Setting.Sentences(betweenSentences));
    }
    Setting.Lists lists = ListJoiners.of(corpus.corpus(), language);
    if (!lists.equals(new Setting.Lists(language.listBetween(), language.listBeforeLast()))) {
      settings.add(lists);
    }
    if (!corpus
        .slots()
        .marks()
        .equals(new Setting.Numbers(language.thousands(), language.decimals()))) {
      settings.add(corpus.slots().marks());
    }
    int members = corpus.corpus().table().members();
    if (members > 0) {
      settings.add(new Statement.Group(Member.LETTER, members + SPARE_MEMBERS));
    }
    return settings;
  }

  /** The attributes, in the order in which texts say them. */
  List<Commented<Statement>> attributes(List<Column> order) {
    Map<String, Commented<Statement>> attributes = new LinkedHashMap<>();
    Optional<Stem> mode = corpus.corpus().modes().stem();
    List<Column> columns = new ArrayList<>(order);
    columns.sort(
        Comparator.comparingInt(
            c ->
                mode.equals(Optional.of(c.stem()))
                    ? 0
                    : corpus.corpus().need(c.stem()).whole() ? 2 : 1));
    for (Column column : columns) {
      Member member = new Member(column.member(), true);
      attributes.computeIfAbsent(
          member.name(column.stem()), name -> attribute(name, column.stem(), member));
    }
    return List.copyOf(attributes.values());
  }

  private Commented<Statement> attribute(String name, Stem stem, Member member) {
    Attribute.Type type =
        conditions.isListed(stem)
            ? Attribute.Type.LISTED
            : stem.isList()
                ? Attribute.Type.LIST
                : stem.isQuantity() ? Attribute.Type.NUMBER : Attribute.Type.TEXT;
    boolean mode = corpus.corpus().modes().stem().equals(Optional.of(stem));
    List<String> values =
        mode
            ? stem.codes().mapToObj(stem::text).toList()
            : type == Attribute.Type.LISTED ? List.of("yes", "no") : List.of();
    Need need = corpus.corpus().need(stem);
    List<Condition> spared = new ArrayList<>();
    if (need.first()) {
      spared.add(Conditions.FIRST_MEMBER);
    }
    if (!need.values().isEmpty()) {
      spared.add(conditions.of(new Test(stem, need.values(), false), member));
    }
    String header = headers.getOrDefault(name, name);
    Attribute attribute =
        new Attribute(
            name,
            type,
            values,
            header.equals(name) ? null : header,
            corpus.style().subjects().contains(stem),
            null,
            !need.sparesAny()
                ? Attribute.Need.REQUIRED
                : need.isSilent() ? Attribute.Need.SILENT : Attribute.Need.OPTIONAL,
            spared.isEmpty() ? Condition.ALWAYS : Condition.any(spared));
    return need.sparesAny()
        ? Commented.beside(attribute, mode ? "it sets the kind of text" : reason(stem, need))
        : Commented.bare(attribute);
  }

  private String reason(Stem stem, Need need) {
    String said =
        (need.whole() ? "" : "then ")
            + "said in "
            + need.said()
            + " of "
            + Section.texts(need.held());
    return need.whole()
        ? repeated(stem).map(other -> "repeats " + other.name()).orElse(said)
        : said;
  }

  /** A said attribute whose values match this one's, one for one. */
  private Optional<Stem> repeated(Stem stem) {
    Table table = corpus.corpus().table();
    return table.stems().stream()
        .filter(
            other ->
                !corpus.corpus().need(other).whole()
                    && other.distinct() == stem.distinct()
                    && 2 * stem.distinct() <= stem.total()
                    && stem.distinct() > 1)
        .filter(
            other ->
                table.rows().stream()
                    .allMatch(
                        row ->
                            stem.code(row, 1) == Variable.ABSENT
                                || other.code(row, 1) != Variable.ABSENT))
        .filter(
            other ->
                table.rows().stream()
                        .filter(row -> stem.code(row, 1) != Variable.ABSENT)
                        .map(row -> List.of(stem.code(row, 1), other.code(row, 1)))
                        .distinct()
                        .count()
                    == stem.distinct())
        .findFirst();
  }
}
