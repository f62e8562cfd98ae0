package dev.cento.learn.auto.write;

import dev.cento.learn.auto.phrase.Fact;
import dev.cento.learn.auto.phrase.Phrase;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.schema.Choice;
import dev.cento.learn.auto.schema.Schemas;
import dev.cento.learn.auto.schema.Template;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.text.Names;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the chosen templates as schemas. */
final class SchemaWriter {
  /** More facts than this do not fit in a name, so a word of the schema goes first. */
  private static final int NAMED_FACTS = 3;

  private final Phrased corpus;
  private final Wordings wordings;
  private final Conditions conditions;
  private final Names names;

  SchemaWriter(Phrased corpus, Wordings wordings, Conditions conditions, Names names) {
    this.corpus = corpus;
    this.wordings = wordings;
    this.conditions = conditions;
    this.names = names;
  }

  /** The schemas, those for the most frequent facts first. */
  List<Commented<Statement>> write(Section section) {
    List<Folding.Draft> drafts = new ArrayList<>();
    section
        .asides()
        .alone()
        .ifPresent(
            aside -> {
              Wordings.Body body =
                  new Wordings.Body(
                      wordings.of(aside.pieces(), Member.FIRST),
                      List.of(),
                      wordings.inMode(section.mode()));
              drafts.add(
                  new Folding.Draft(
                      body,
                      List.of(),
                      true,
                      weight(Schemas.OPENING, List.of()),
                      aside.written(),
                      aside.outOf()));
            });
    section.schemas().forEach(choice -> drafts.add(draft(choice, section.mode())));
    return Folding.fold(drafts).stream()
        .sorted(
            Comparator.comparing((Folding.Draft draft) -> !draft.opens())
                .thenComparingInt(draft -> -draft.outOf()))
        .map(draft -> schema(draft, section))
        .toList();
  }

  private Folding.Draft draft(Choice choice, int mode) {
    List<Wording.Part> parts = new ArrayList<>();
    for (Template.Line line : choice.template().lines()) {
      parts.add(new Wording.Words(parts.isEmpty() ? "" : wordings.betweenSentences()));
      line.phrases()
          .forEach(
              placed ->
                  parts.addAll(
                      wordings
                          .of(placed.phrase().pieces(), new Member(placed.member(), false))
                          .parts()));
      parts.add(new Wording.Words(wordings.stop(line.asks())));
    }
    List<Map.Entry<Phrase, Member>> phrases =
        choice
            .template()
            .phrases()
            .map(placed -> Map.entry(placed.phrase(), new Member(placed.member(), false)))
            .toList();
    return new Folding.Draft(
        wordings.body(new Wording(parts), phrases, mode),
        choice
            .template()
            .phrases()
            .map(placed -> placed.phrase().fact())
            .filter(fact -> fact.code() != Fact.ANY)
            .map(fact -> fact.stem().text(fact.code()))
            .toList(),
        choice.opens(),
        weight(choice.weight(), choice.favoured()),
        choice.written(),
        choice.outOf());
  }

  private Weight weight(double base, List<Test> favoured) {
    int lift = (int) Math.round(Schemas.FAVOURED * Weight.SCALE);
    return new Weight(
        (int) Math.round(base * 100) * Weight.SCALE / 100,
        favoured.stream()
            .map(test -> new Weight.Term(lift, conditions.of(test, Member.FIRST)))
            .toList());
  }

  private Commented<Statement> schema(Folding.Draft draft, Section section) {
    Wordings.Body body = draft.body();
    List<String> facts = new ArrayList<>();
    for (Wording.Part part : body.wording().leaves().toList()) {
      if (part instanceof Wording.Copy copy) {
        facts.add(copy.name());
      } else if (part instanceof Wording.Pick pick) {
        facts.add(pick.set());
      }
    }
    facts.addAll(body.says());
    Set<String> subjects =
        corpus.style().subjects().stream().map(Stem::name).collect(Collectors.toSet());
    List<String> telling =
        facts.stream().distinct().filter(fact -> !subjects.contains(fact)).toList();
    List<String> words = new ArrayList<>(section.prefix());
    if (telling.size() < 2 && words.isEmpty() && body.says().isEmpty()) {
      words.addAll(RuleWords.first(body.wording(), telling));
    }
    words.addAll(telling.isEmpty() ? facts : telling);
    words.addAll(draft.values());
    if (names.isTaken(words) || telling.size() > NAMED_FACTS) {
      words.addAll(
          section.prefix().size(),
          RuleWords.telling(body.wording(), words, corpus.style().language().smallWords()));
    }
    Rule.Schema schema =
        new Rule.Schema(
            names.next(words, "text"),
            body.wording(),
            draft.opens(),
            !draft.opens(),
            body.says(),
            body.when(),
            draft.weight());
    return Commented.beside(schema, draft.written() + " of " + Section.texts(draft.outOf()));
  }
}
