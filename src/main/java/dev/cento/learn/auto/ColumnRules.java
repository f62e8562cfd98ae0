package dev.cento.learn.auto;

import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Printing;
import dev.cento.learn.auto.choose.Arranger;
import dev.cento.learn.auto.choose.Asides;
import dev.cento.learn.auto.choose.Chooser;
import dev.cento.learn.auto.choose.FactNeeds;
import dev.cento.learn.auto.choose.FactOrder;
import dev.cento.learn.auto.choose.Proposals;
import dev.cento.learn.auto.choose.Section;
import dev.cento.learn.auto.choose.SentencePlan;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.phrase.Phrasebook;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.auto.write.DeclarationWriter;
import dev.cento.learn.auto.write.HouseStyle;
import dev.cento.learn.auto.write.SchemaWriter;
import dev.cento.learn.auto.write.WordingWriter;
import dev.cento.learn.text.Names;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The rules for one column of texts: the steps of the method, in turn. */
final class ColumnRules {
  static final Statement PROPOSALS =
      new Statement.Note(
          List.of("Too few texts prove these. To use one, delete its word `proposed`."));

  private final AlignedCorpus corpus;
  private final Phrasebook phrasebook;
  private final FactOrder order;
  private final FactNeeds needs;
  private final HouseStyle style;
  private final List<Section> sections;
  private final Arranger arranger;
  private final Set<CorpusPhrase> used = new HashSet<>();

  ColumnRules(Sheet sheet, Lexicon lexicon, Printing printing, Learner.Progress progress) {
    progress.stage("aligning", 0, 3);
    corpus = new AlignedCorpus(sheet, lexicon, printing);
    progress.stage("proving wordings", 1, 3);
    phrasebook = new Phrasebook(corpus);
    progress.stage("choosing schemas", 2, 3);
    order = new FactOrder(corpus);
    needs = new FactNeeds(phrasebook);
    style = new HouseStyle(phrasebook);
    arranger = new Arranger(phrasebook, order);
    sections = new Chooser(phrasebook, order, needs, arranger).choose();
    sections.stream()
        .flatMap(Section::plans)
        .flatMap(SentencePlan::sets)
        .forEach(set -> used.addAll(set.phrases()));
  }

  AlignedCorpus corpus() {
    return corpus;
  }

  FactNeeds needs() {
    return needs;
  }

  HouseStyle style() {
    return style;
  }

  /** The attributes that texts say, in their order. */
  List<Column> order() {
    return order.columns().stream().filter(Column::isAttribute).toList();
  }

  /** The definitions, schemas, fragment sets and proposals, for the main text or a named part. */
  List<Commented<Statement>> write(Names names, @Nullable String part) {
    WordingWriter wordings = new WordingWriter(corpus, names);
    SchemaWriter schemas = new SchemaWriter(corpus, arranger, wordings, style, names);
    for (Section section : sections) {
      Asides asides = Asides.of(phrasebook, section);
      asides.all().forEach(used::add);
      schemas.add(
          section,
          part == null ? asides : new Asides(asides.opening(), asides.middle(), List.of()),
          order);
    }
    List<Commented<Statement>> rules = new ArrayList<>(schemas.write(part));
    List<Commented<Statement>> proposed =
        Proposals.of(phrasebook, sections, needs).stream()
            .map(p -> schemas.proposal(p, sections, part))
            .toList();
    rules.addAll(wordings.sets(order.columns()));
    if (!proposed.isEmpty()) {
      rules.add(Commented.bare(PROPOSALS));
      rules.addAll(proposed);
    }
    rules.addAll(0, DeclarationWriter.definitions(corpus.sheet(), wordings.aliases(), rules));
    return rules;
  }

  List<Learned.SetAside> setAside() {
    return Reasons.of(phrasebook, used);
  }
}
