package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.choose.Arranger;
import dev.cento.learn.auto.choose.Asides;
import dev.cento.learn.auto.choose.FactOrder;
import dev.cento.learn.auto.choose.Form;
import dev.cento.learn.auto.choose.Narrowing;
import dev.cento.learn.auto.choose.PhraseSet;
import dev.cento.learn.auto.choose.Proposals;
import dev.cento.learn.auto.choose.Section;
import dev.cento.learn.auto.choose.SentencePlan;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Names;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the sections' plans as schemas, with the weights that make the engines choose alike. */
public final class SchemaWriter {
  /** Every opener is lighter than every later sentence, so the opener's weight decides first. */
  private static final int OPENER = 8 * Weight.SCALE / 10;

  private static final int OPENER_STEP = Weight.SCALE / 200;
  private static final int LATER = 9 * Weight.SCALE / 10;
  private static final int LATER_STEP = Weight.SCALE / 1000;

  private final AlignedCorpus corpus;
  private final Arranger arranger;
  private final WordingWriter wordings;
  private final HouseStyle style;
  private final Names names;
  private final Map<List<Object>, Entry> entries = new LinkedHashMap<>();
  private final List<Section> narrowed = new ArrayList<>();
  private final Map<Column, Set<String>> ranked = new LinkedHashMap<>();
  private final Set<String> narrowedBy = new LinkedHashSet<>();
  private final List<Commented<Statement>> added = new ArrayList<>();

  /** One schema, which several kinds of text may share. */
  private static final class Entry {
    private final SentencePlan plan;
    private final Form form;
    private final boolean opens;
    private final Asides asides;
    private final Map<Section, Integer> weights = new LinkedHashMap<>();

    Entry(SentencePlan plan, Form form, boolean opens, Asides asides) {
      this.plan = plan;
      this.form = form;
      this.opens = opens;
      this.asides = asides;
    }
  }

  public SchemaWriter(
      AlignedCorpus corpus,
      Arranger arranger,
      WordingWriter wordings,
      HouseStyle style,
      Names names) {
    this.corpus = corpus;
    this.arranger = arranger;
    this.wordings = wordings;
    this.style = style;
    this.names = names;
  }

  /** Takes in one kind of text. */
  public void add(Section section, Asides asides, FactOrder order) {
    Asides none = new Asides(List.of(), List.of(), List.of());
    for (int i = 0; i < section.openers().size(); i++) {
      entry(section.openers().get(i), true, asides)
          .weights
          .put(section, Math.max(OPENER_STEP, OPENER - i * OPENER_STEP));
    }
    List<SentencePlan> later = section.later();
    for (SentencePlan plan :
        later.stream().sorted(Comparator.comparingInt(p -> rank(p, order))).toList()) {
      // A weight is needed only to yield to an earlier sentence for the same fact.
      long rivals =
          later.subList(0, later.indexOf(plan)).stream()
              .filter(other -> !Collections.disjoint(facts(other), facts(plan)))
              .count();
      entry(plan, false, none)
          .weights
          .put(
              section,
              Math.max(
                  OPENER + LATER_STEP,
                  LATER - (rivals == 0 ? 0 : later.indexOf(plan)) * LATER_STEP));
    }
    narrow(section);
    for (CorpusPhrase phrase : asides.closing()) {
      WordingWriter.Written written = wordings.write(whole(phrase));
      written.add(style.stop(phrase.stop()));
      Condition when =
          Condition.all(
              List.of(kinds(List.of(section)), ConditionWriter.of(written.requirements())));
      added.add(
          Commented.beside(
              new Control.AlwaysAdd(style.capitalised(written.wording()), when),
              written.evidence()));
    }
  }

  /** Notes what must be said if this kind of text counts, denies or ranks things. */
  private void narrow(Section section) {
    if (corpus.mode() == null) {
      return;
    }
    Column subject = corpus.subject();
    List<Requirement> ranking = ranking(section);
    if (Narrowing.isNarrow(section.rows(), corpus)
        || (subject != null
            && subject.present().countBoth(section.rows()) == 0
            && section.openers().stream().anyMatch(this::countsOrDenies))) {
      narrowed.add(section);
      section
          .plans()
          .flatMap(plan -> facts(plan).stream())
          .filter(Column::isAttribute)
          .forEach(fact -> narrowedBy.add(fact.name()));
    } else if (ranking.isEmpty()) {
      return;
    } else {
      ranking.forEach(
          own -> ranked.computeIfAbsent(own.column(), key -> new TreeSet<>()).addAll(own.values()));
    }
    // A value that texts copy narrows things down even if no rule says it.
    corpus.sheet().attributes().stream()
        .filter(
            column ->
                !corpus.isRepeatable(column)
                    && column.present().countBoth(section.rows()) > 0
                    && corpus.copyRate(column) > Evidence.SIGMA)
        .forEach(column -> narrowedBy.add(column.name()));
  }

  /** The values that this kind of text says with a superlative. */
  private List<Requirement> ranking(Section section) {
    return section
        .plans()
        .flatMap(SentencePlan::sets)
        .flatMap(set -> set.phrases().stream())
        .flatMap(phrase -> Narrowing.ranking(phrase, corpus).stream())
        .toList();
  }

  private boolean countsOrDenies(SentencePlan plan) {
    return Narrowing.isNarrow(plan.cores().get(0).set().lead().symbols(), corpus.lexicon());
  }

  private List<Column> facts(SentencePlan plan) {
    return plan.sets()
        .flatMap(set -> set.facts().stream())
        .filter(fact -> !corpus.isRepeatable(fact))
        .toList();
  }

  private int rank(SentencePlan plan, FactOrder order) {
    return facts(plan).stream().mapToInt(order.columns()::indexOf).min().orElse(0);
  }

  private static Form whole(CorpusPhrase phrase) {
    return new Form.Pick(new PhraseSet(List.of(phrase)), Form.Cut.WHOLE);
  }

  private Entry entry(SentencePlan plan, boolean opens, Asides asides) {
    Form form = arranger.arrange(plan);
    return entries.computeIfAbsent(
        List.of(form, opens, asides.opening(), asides.middle()),
        key -> {
          wordings.expect(form);
          return new Entry(plan, form, opens, asides);
        });
  }

  /** The schemas of each kind of text, in the order of the text, and then the sentences to add. */
  public List<Commented<Statement>> write(@Nullable String part) {
    List<Commented<Statement>> written = new ArrayList<>();
    Section heading = null;
    for (Entry entry : entries.values()) {
      Section section = entry.weights.keySet().iterator().next();
      if (corpus.mode() != null && !section.equals(heading)) {
        written.add(
            Commented.bare(
                new Statement.Note(
                    List.of(
                        kind(section)
                            + ": "
                            + ConditionWriter.evidence(section.rows(), List.of())))));
      }
      heading = section;
      written.add(schema(entry, section, part));
    }
    written.addAll(added);
    if (!narrowedBy.isEmpty()) {
      List<Condition> when =
          new ArrayList<>(narrowed.isEmpty() ? List.of() : List.of(kinds(narrowed)));
      ranked.forEach(
          (column, values) ->
              when.add(
                  ConditionWriter.of(
                      Requirement.listed(column, Requirement.Kind.AMONG, List.copyOf(values)))));
      written.add(
          new Commented<>(
              List.of(
                  "A count, a denial or a superlative is false without all that narrows it down."),
              new Control.AlwaysSay(List.copyOf(narrowedBy), Condition.any(when)),
              null));
    }
    return written;
  }

  private Commented<Statement> schema(Entry entry, Section section, @Nullable String part) {
    WordingWriter.Written written = wordings.write(entry.form);
    List<Wording.Part> parts = new ArrayList<>();
    entry.asides.opening().forEach(aside -> parts.addAll(sentence(aside, "", aside.stop() + " ")));
    parts.addAll(style.capitalised(written.wording()).parts());
    String stop = entry.plan.stop();
    for (CorpusPhrase aside : entry.asides.middle()) {
      parts.addAll(sentence(aside, stop + " ", ""));
      stop = aside.stop();
    }
    parts.add(new Wording.Words(style.stop(stop)));
    List<String> says = new ArrayList<>(written.says());
    Column mode = corpus.mode();
    if (entry.opens
        && mode != null
        && entry.weights.keySet().stream().allMatch(own -> own.rows().isWithin(mode.present()))) {
      says.add(0, mode.name());
    }
    int base = Objects.requireNonNull(entry.weights.get(section));
    List<Weight.Term> terms = new ArrayList<>();
    entry.weights.forEach(
        (other, weight) -> {
          if (entry.opens && weight != base && other.openers().size() > 1) {
            terms.add(new Weight.Term(weight - base, kinds(List.of(other))));
          }
        });
    Condition when =
        Condition.all(
            List.of(kinds(entry.weights.keySet()), ConditionWriter.of(written.requirements())));
    boolean paragraph =
        !entry.opens
            && entry.plan.cores().stream().allMatch(core -> core.set().lead().startsParagraph());
    Rule.Schema schema =
        new Rule.Schema(
            name(entry.form, entry.opens, section, part),
            new Wording(parts),
            entry.opens,
            !entry.opens,
            says,
            when,
            new Weight(base, terms),
            part,
            paragraph,
            false,
            null);
    return written.evidence().isEmpty()
        ? Commented.bare(schema)
        : Commented.beside(schema, written.evidence());
  }

  private List<Wording.Part> sentence(CorpusPhrase aside, String before, String after) {
    List<Wording.Part> parts = new ArrayList<>(List.of(new Wording.Words(before)));
    parts.addAll(style.capitalised(wordings.write(whole(aside)).wording()).parts());
    parts.add(new Wording.Words(after));
    return parts;
  }

  /** A schema that is not used until someone approves it; it then outweighs the learned ones. */
  public Commented<Statement> proposal(
      Proposals.Proposal proposal, List<Section> sections, @Nullable String part) {
    Form form = arranger.arrange(proposal.plan());
    WordingWriter.Written written = wordings.write(form);
    written.add(style.stop(proposal.plan().stop()));
    List<String> says = new ArrayList<>(written.says());
    List<Requirement> requirements = new ArrayList<>(written.requirements());
    List<String> words = new ArrayList<>(RuleNames.ofSchema(form, false, corpus));
    Requirement seems = proposal.says();
    if (seems != null) {
      says.add(seems.column().name());
      requirements.add(seems);
      words = new ArrayList<>(List.of(seems.column().name()));
    }
    requirements.stream()
        .filter(r -> says.contains(r.column().name()) && r.kind() == Requirement.Kind.AMONG)
        .map(r -> r.values().get(0))
        .forEach(words::add);
    int row = proposal.source().row();
    List<Section> own = sections.stream().filter(section -> section.rows().has(row)).toList();
    Column mode = corpus.mode();
    if (proposal.opens() && mode != null && mode.present().has(row)) {
      says.add(mode.name());
    }
    Condition when = Condition.all(List.of(kinds(own), ConditionWriter.of(requirements)));
    Rule.Schema schema =
        new Rule.Schema(
            unique(words, form),
            style.capitalised(written.wording()),
            proposal.opens(),
            !proposal.opens(),
            says,
            when,
            Weight.ONE,
            part,
            false,
            true,
            null);
    return Commented.beside(
        schema, "row " + corpus.sheet().example(row).position().line() + "; " + proposal.doubt());
  }

  private String name(Form form, boolean opens, Section section, @Nullable String part) {
    List<String> words = new ArrayList<>(RuleNames.ofSchema(form, opens, corpus));
    if (corpus.mode() != null || part != null) {
      words.remove("intro");
      words.add(0, part == null ? kind(section) : part);
    }
    return unique(words, form);
  }

  private String unique(List<String> words, Form form) {
    List<String> longer = new ArrayList<>(words);
    for (String word : RuleNames.telling(form, corpus)) {
      if (names.isTaken(longer) && !words.contains(word)) {
        longer = Stream.concat(words.stream(), Stream.of(word)).toList();
      }
    }
    return names.next(longer, "sentence");
  }

  private String kind(Section section) {
    Column mode = Objects.requireNonNull(corpus.mode());
    int code = mode.code(section.rows().next(0));
    return code == Column.ABSENT ? "no " + mode : mode.text(code);
  }

  private Condition kinds(Collection<Section> sections) {
    Column mode = corpus.mode();
    if (mode == null) {
      return Condition.ALWAYS;
    }
    Set<Integer> codes =
        sections.stream()
            .map(section -> mode.code(section.rows().next(0)))
            .collect(Collectors.toSet());
    List<Condition> any = new ArrayList<>();
    if (codes.remove(Column.ABSENT)) {
      any.add(ConditionWriter.of(Requirement.absent(mode, corpus.sheet())));
    }
    if (!codes.isEmpty()) {
      any.add(ConditionWriter.of(Requirement.among(mode, codes::contains)));
    }
    return Condition.any(any);
  }
}
