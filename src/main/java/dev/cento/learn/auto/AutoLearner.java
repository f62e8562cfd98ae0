package dev.cento.learn.auto;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Position;
import dev.cento.learn.Learned;
import dev.cento.learn.Learner;
import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.chain.Chains;
import dev.cento.learn.auto.chain.Decoder;
import dev.cento.learn.auto.chain.Grammar;
import dev.cento.learn.auto.chain.Model;
import dev.cento.learn.auto.chain.Ordering;
import dev.cento.learn.auto.chain.Reordering;
import dev.cento.learn.auto.phrase.Passage;
import dev.cento.learn.auto.phrase.Phrased;
import dev.cento.learn.auto.schema.Asides;
import dev.cento.learn.auto.schema.Choice;
import dev.cento.learn.auto.schema.Cover;
import dev.cento.learn.auto.schema.Schemas;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Variable;
import dev.cento.learn.auto.write.BookWriter;
import dev.cento.learn.auto.write.Section;
import dev.cento.program.Language;
import dev.cento.record.Corpus;
import dev.cento.record.Example;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.DslPrinter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The default method: align, cut into phrases, then choose schemas and links. */
public final class AutoLearner implements Learner {
  /** What one person can read: at two or three lines each, some hundreds of lines of schemas. */
  private static final int MAX_SCHEMAS = 120;

  /** A mode gets this many links times the root of its records that no schema serves. */
  private static final double LINKS_PER_ROOT_ROW = 2;

  /** The modes share this many, beyond those without which facts would go unsaid. */
  private static final int MAX_LINKS = 250;

  /** A longer rulebook is written again with fewer links for rare records, by these factors. */
  private static final int MAX_LINES = 1950;

  private static final List<Double> LESS_EFFORT = List.of(0.5, 0.2);

  private static final int STAGES = 4;

  /** One mode's texts, and what is known of them before the budgets are shared out. */
  private record Draft(
      List<Passage> passages,
      Grammar grammar,
      Ordering order,
      List<Choice> texts,
      List<Choice> sentences) {}

  @Override
  public Learned learn(Corpus corpus, Options options) {
    options.progress().stage("aligning", 0, STAGES);
    String tag =
        Objects.requireNonNullElseGet(
            options.language(),
            () ->
                Language.detect(corpus.examples().stream().map(Example::text).sorted().toList())
                    .tag());
    Aligned aligned = Aligned.of(corpus, Language.of(tag));
    if (aligned.texts().stream().allMatch(text -> text.anchors().isEmpty())
        && aligned.modes().stem().isEmpty()) {
      throw new InputException(
          Position.of(corpus.file()),
          "no text holds any of its record's values, so there is nothing to learn; is the right column the text?");
    }

    options.progress().stage("cutting phrases", 1, STAGES);
    Phrased phrased = Phrased.of(aligned, Language.of(tag));
    options.progress().stage("choosing schemas", 2, STAGES);
    Phrased sample = phrased.sample();
    Model model = Model.of(sample);
    List<Draft> drafts = sample.byMode().stream().map(passages -> draft(model, passages)).toList();
    options.progress().stage("choosing links", 3, STAGES);
    DoubleFunction<Rulebook> written =
        effort ->
            new BookWriter(sample)
                .write(options.name(), tag, corpus.headers(), sections(sample, drafts, effort));
    Rulebook book = written.apply(1);
    for (int i = 0;
        i < LESS_EFFORT.size() && DslPrinter.print(book).lines().count() > MAX_LINES;
        i++) {
      book = written.apply(LESS_EFFORT.get(i));
    }
    return new Learned(book, Review.setAside(phrased), () -> Review.alignments(aligned));
  }

  private static Draft draft(Model model, List<Passage> passages) {
    Grammar grammar = new Grammar(model, passages);
    Ordering order = Reordering.of(grammar, Ordering.of(model.corpus(), passages), passages);
    Schemas schemas = new Schemas(model.corpus(), passages, new Decoder(grammar, order));
    List<Choice> sentences = schemas.sentences();
    return new Draft(
        passages,
        grammar,
        order,
        sentences.isEmpty() ? schemas.wholeTexts() : List.of(),
        sentences);
  }

  private static List<Section> sections(Phrased corpus, List<Draft> drafts, double effort) {
    Set<Choice> kept = Collections.newSetFromMap(new IdentityHashMap<>());
    drafts.stream()
        .flatMap(draft -> draft.texts.stream())
        .sorted(Comparator.comparingDouble(choice -> -choice.benefit()))
        .limit(MAX_SCHEMAS)
        .forEach(kept::add);
    Set<Row> served =
        kept.stream().flatMap(choice -> choice.rows().stream()).collect(Collectors.toSet());
    ToDoubleFunction<Draft> need =
        draft ->
            LINKS_PER_ROOT_ROW
                * Math.sqrt(
                    (double)
                        draft.passages.stream().filter(p -> !served.contains(p.row())).count());
    double scale = Math.min(1, MAX_LINKS / drafts.stream().mapToDouble(need).sum());
    List<Section> sections = new ArrayList<>();
    for (Draft draft : drafts) {
      int mode = corpus.mode(draft.passages.get(0).row());
      List<String> prefix =
          corpus
              .corpus()
              .modes()
              .stem()
              .map(stem -> List.of(mode == Variable.ABSENT ? "other" : stem.text(mode)))
              .orElse(List.of());
      List<Choice> schemas =
          Stream.concat(draft.texts.stream().filter(kept::contains), draft.sentences.stream())
              .toList();
      Chains chains =
          Chains.choose(
              draft.grammar,
              draft.order,
              draft.passages,
              new Cover(corpus, draft.order, schemas),
              (int) (effort * scale * need.applyAsDouble(draft)),
              effort);
      sections.add(
          new Section(
              mode,
              prefix,
              draft.passages.size(),
              schemas,
              Asides.of(corpus, draft.passages),
              chains));
    }
    return sections;
  }
}
