package dev.cento.learn.auto.write;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.ValueSpelling;
import dev.cento.learn.auto.choose.Form;
import dev.cento.learn.auto.phrase.CorpusPhrase;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Names;
import dev.cento.learn.text.Tally;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Writes symbols and forms as wordings, and gathers the fragment sets that they need. */
public final class WordingWriter {
  /** What each later phrase of a set loses, where an earlier one could be true as well. */
  private static final int STEP = Weight.SCALE / 100;

  private final AlignedCorpus corpus;
  private final Names names;
  private final Tally<Form> uses = new Tally<>();
  private final Tally<Column> setsFor = new Tally<>();
  private final Map<Object, String> named = new HashMap<>();
  private final Map<Commented<Statement>, List<Column>> sets = new LinkedHashMap<>();
  private final Map<String, Operand> defined = new LinkedHashMap<>();

  /** A wording, with what the rule that holds it must declare. */
  public static final class Written {
    private final List<Wording.Part> parts = new ArrayList<>();
    private final Set<String> says = new LinkedHashSet<>();
    private final List<Requirement> requirements = new ArrayList<>();
    private final List<CorpusPhrase> phrases = new ArrayList<>();
    private boolean started;
    private boolean member;

    public Wording wording() {
      return new Wording(parts);
    }

    public List<String> says() {
      return List.copyOf(says);
    }

    public List<Requirement> requirements() {
      return Requirement.combined(requirements);
    }

    /** The evidence of the phrase in it that most needs some. */
    public String evidence() {
      return phrases.stream()
          .min(
              Comparator.comparing(
                      (CorpusPhrase p) -> Collections.disjoint(p.requirements(), requirements))
                  .thenComparingInt(p -> p.rows().count()))
          .map(
              p ->
                  ConditionWriter.evidence(
                      p.rows(), p.requirements().stream().filter(requirements::contains).toList()))
          .orElse("");
    }

    public void add(String words) {
      parts.add(new Wording.Words(words));
    }

    private void space(boolean spaced) {
      add(started && spaced ? " " : "");
      started = true;
    }
  }

  public WordingWriter(AlignedCorpus corpus, Names names) {
    this.corpus = corpus;
    this.names = names;
  }

  /** Notes a form that will be written, so that a phrase used twice stands once, in a set. */
  public void expect(Form form) {
    form.match(
            shared -> List.<Form>of(),
            pick -> {
              if (uses.count(pick) == 0 && pick.set().facts().size() == 1) {
                setsFor.add(pick.set().facts().get(0));
              }
              uses.add(pick);
              return List.<Form>of();
            },
            Form.Run::forms,
            Form.Series::members)
        .forEach(this::expect);
  }

  public Written write(Form form) {
    Written written = new Written();
    write(form, written, false);
    return written;
  }

  /** The fragment sets, by the order of their facts. */
  public List<Commented<Statement>> sets(List<Column> order) {
    return sets.entrySet().stream()
        .sorted(
            Comparator.comparingInt(
                set ->
                    set.getValue().size() > 2
                        ? -1
                        : set.getValue().stream().mapToInt(order::indexOf).max().orElse(-1)))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The other names under which wordings copy a value without saying it. */
  public Map<String, Operand> aliases() {
    return defined;
  }

  private Written write(Form form, Written out, boolean optional) {
    return form.match(
        shared -> symbols(shared.symbols(), List.of(), out),
        pick -> pick(pick, out, optional),
        run -> run(run, out, optional),
        series -> series(series, out));
  }

  private Written run(Form.Run run, Written out, boolean optional) {
    Written inner = run.optional() ? new Written() : out;
    inner.started = out.started;
    inner.member = out.member;
    run.forms().forEach(form -> write(form, inner, optional || run.optional()));
    if (run.optional()) {
      inner.add(out.member && isAside(run.forms().get(0)) ? "," : "");
      out.parts.add(new Wording.Optional(inner.wording()));
    }
    return out;
  }

  /** Whether these shared words begin with a comma, as ", with" does before a series. */
  private static boolean isAside(Form first) {
    return first.match(
        shared -> shared.symbols().size() > 1 && shared.symbols().get(0).is(","),
        pick -> false,
        run -> !run.optional() && isAside(run.forms().get(0)),
        series -> false);
  }

  private Written series(Form.Series series, Written out) {
    List<String> members = series.members().stream().map(this::set).toList();
    out.space(true);
    out.parts.add(
        new Wording.Series(
            members, series.or() ? Wording.Conjunction.OR : Wording.Conjunction.AND));
    return out;
  }

  private Written pick(Form.Pick pick, Written out, boolean optional) {
    CorpusPhrase lead = pick.set().lead();
    List<Symbol> symbols = pick.symbols(lead);
    boolean declares = !requirements(lead).isEmpty() || !cues(lead).isEmpty();
    boolean brief =
        lead.role() == CorpusPhrase.Role.SUBJECT
            || (symbols.stream().filter(corpus.lexicon()::isContent).count() < 2
                && symbols.size() < 5);
    int head = lead.head();
    if (pick.cut() == Form.Cut.WHOLE
        && pick.set().phrases().size() > 1
        && head > 0
        && lead.role() != CorpusPhrase.Role.CLAUSE
        && pick.set().phrases().stream()
            .allMatch(
                p ->
                    p.head() == head
                        && Symbol.key(p.symbols().subList(0, head))
                            .equals(Symbol.key(symbols.subList(0, head))))) {
      // The words that all begin with stay in the schema, so that other schemas can share the rest.
      symbols(symbols.subList(0, head), List.of(), out);
      return pick(new Form.Pick(pick.set(), Form.Cut.ITEM), out, optional);
    }
    if (pick.set().phrases().size() == 1
        && !(optional && declares)
        && (uses.count(pick) < 2
            || (brief && !declares)
            || lead.role() == CorpusPhrase.Role.SUBJECT
            || pick.cut() == Form.Cut.NOUN)) {
      phrase(pick, lead, out);
    } else {
      boolean comma = symbols.get(0).is(",");
      out.add(comma ? "," : "");
      out.space(comma || symbols.get(0).spaced());
      out.parts.add(new Wording.Pick(set(pick)));
    }
    // An aside in a member of a series must be closed before the next member begins.
    boolean aside =
        out.member && symbols.get(0).is(",") && symbols.size() > 2 && !symbols.get(1).isSlot();
    out.add(lead.isClosedByComma() || aside ? "," : "");
    return out;
  }

  private void phrase(Form.Pick pick, CorpusPhrase phrase, Written out) {
    List<Symbol> symbols = pick.symbols(phrase);
    symbols(
        !out.started && symbols.get(0).is(",") ? symbols.subList(1, symbols.size()) : symbols,
        phrase.mentions(),
        out);
    out.says.addAll(cues(phrase));
    out.requirements.addAll(requirements(phrase));
    if (phrase.role() != CorpusPhrase.Role.SUBJECT || !requirements(phrase).isEmpty()) {
      out.phrases.add(phrase);
    }
  }

  /** A section's schemas are tied to their kind of text, and a spelling's set to its values. */
  private List<Requirement> requirements(CorpusPhrase phrase) {
    List<Requirement> own = new ArrayList<>(phrase.requirements());
    own.removeIf(requirement -> requirement.column().equals(corpus.mode()));
    phrase.symbols().stream()
        .map(Symbol::spelling)
        .filter(Objects::nonNull)
        .forEach(slot -> own.remove(slot.guard()));
    return own;
  }

  private static List<String> cues(CorpusPhrase phrase) {
    return phrase.facts().stream()
        .filter(fact -> fact.isAttribute() && !phrase.copies(fact))
        .map(Column::name)
        .toList();
  }

  private Written symbols(List<Symbol> symbols, List<Column> mentions, Written out) {
    for (Symbol symbol : symbols) {
      out.space(symbol.spaced());
      ValueSpelling slot = symbol.spelling();
      Symbol.Forms forms = symbol.forms();
      if (slot != null) {
        out.parts.addAll(slot(slot, mentions.contains(slot.column())));
      } else if (forms != null && !forms.texts().isEmpty()) {
        out.parts.add(new Wording.Choice(forms.column().name(), forms.texts()));
      } else {
        out.add(symbol.text());
      }
    }
    return out;
  }

  private List<Wording.Part> slot(ValueSpelling slot, boolean mention) {
    Column column = slot.column();
    if (mention) {
      // Naming a thing again is not saying how it bears on the subject, which a copy would claim.
      String alias =
          named.computeIfAbsent(column, c -> names.next(List.of("that", column.name()), "that"));
      defined.put(alias, column.operand());
      return List.of(Wording.Copy.of(alias));
    }
    String name = column.name();
    if (slot.variants().size() == 1 && slot.variants().get(0).when().equals(Condition.ALWAYS)) {
      return slot.variants().get(0).wording().parts();
    }
    if (!named.containsKey(slot)) {
      String own = names.next(List.of(name, "words"), "words");
      named.put(slot, own);
      List<Commented<FragmentSet.Fragment>> fragments =
          slot.variants().stream()
              .map(
                  v ->
                      Commented.bare(
                          new FragmentSet.Fragment(v.wording(), List.of(), v.when(), Weight.ONE)))
              .toList();
      sets.put(
          Commented.bare(
              new FragmentSet(
                  own,
                  column.isAttribute()
                          && slot.variants().stream()
                              .anyMatch(
                                  v -> Contents.of(v.wording()).all(Wording.Copy.class).isEmpty())
                      ? List.of(name)
                      : List.of(),
                  fragments,
                  List.of())),
          List.of(column));
    }
    return List.of(new Wording.Pick(Objects.requireNonNull(named.get(slot))));
  }

  /** The name of the fragment set for a form, which is written on first use. */
  private String set(Form form) {
    List<Written> wordings = new ArrayList<>();
    List<CorpusPhrase> phrases = form instanceof Form.Pick pick ? pick.set().phrases() : List.of();
    for (CorpusPhrase phrase : phrases) {
      wordings.add(new Written());
      phrase((Form.Pick) form, phrase, wordings.get(wordings.size() - 1));
    }
    if (phrases.isEmpty()) {
      Written member = new Written();
      member.member = true;
      wordings.add(write(form, member, false));
    }
    List<String> says = new ArrayList<>(wordings.get(0).says);
    wordings.forEach(written -> says.retainAll(written.says));
    List<Commented<FragmentSet.Fragment>> fragments = new ArrayList<>();
    int weight = Weight.SCALE;
    for (int i = 0; i < wordings.size(); i++) {
      Written written = wordings.get(i);
      weight -=
          wordings.subList(0, i).stream().allMatch(earlier -> excludes(earlier, written))
              ? 0
              : STEP;
      written.says.removeAll(says);
      var fragment =
          new FragmentSet.Fragment(
              written.wording(),
              written.says(),
              ConditionWriter.of(written.requirements),
              Weight.of(weight));
      fragments.add(
          written.evidence().isEmpty()
              ? Commented.bare(fragment)
              : Commented.beside(fragment, written.evidence()));
    }
    List<Object> key =
        List.of(List.copyOf(says), fragments.stream().map(Commented::value).toList());
    if (!named.containsKey(key)) {
      List<Column> facts = RuleNames.facts(form);
      boolean alone =
          facts.size() == 1
              && facts.get(0).isAttribute()
              && phrases.stream().allMatch(phrase -> phrase.facts().equals(facts))
              && !phrases.isEmpty()
              && !named.containsValue(facts.get(0).name())
              && (setsFor.count(facts.get(0)) == 1
                  || RuleNames.lead(form, corpus.lexicon()).isEmpty());
      String name =
          alone ? facts.get(0).name() : names.next(RuleNames.ofSet(form, corpus), "words");
      named.put(key, name);
      says.remove(name);
      fragments.replaceAll(
          f ->
              f.map(
                  own ->
                      new FragmentSet.Fragment(
                          own.wording(),
                          own.says().stream().filter(fact -> !fact.equals(name)).toList(),
                          own.when(),
                          own.weight())));
      sets.put(Commented.bare(new FragmentSet(name, says, fragments, List.of())), facts);
    }
    return Objects.requireNonNull(named.get(key));
  }

  /** Whether no record can meet the conditions of both. */
  private static boolean excludes(Written one, Written other) {
    return one.requirements.stream()
        .anyMatch(
            a ->
                other.requirements.stream()
                    .anyMatch(
                        b ->
                            a.column().equals(b.column())
                                && a.rows().countBoth(b.rows()) == 0
                                && !(a.kind() == Requirement.Kind.EXCEPT
                                    && b.kind() == Requirement.Kind.EXCEPT)));
  }
}
