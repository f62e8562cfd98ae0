package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every phrase of a corpus, and the sentences that they came from. */
public final class Phrasebook {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final List<Sentence> sentences;
  private final Usage usage;
  private final WordCounts counts;
  private final Trimmer trimmer;
  private final PieceCutter cutter;
  private final Subjects subjects;
  private final Map<String, CorpusPhrase> phrases = new LinkedHashMap<>();
  private final List<CorpusPhrase> all = new ArrayList<>();
  private final List<Sighting> sightings = new ArrayList<>();
  private final List<Trim> trims = new ArrayList<>();
  private final Map<List<Object>, CorpusPhrase> shorter = new HashMap<>();
  private final Attachment attachment;
  private final Tally<String> repeatedHeads = new Tally<>();
  private final Map<String, Tally<Boolean>> lists = new HashMap<>();

  /** Words that were taken out of a sentence, and the phrase that would have held them. */
  public record Trim(Sentence sentence, CorpusPhrase loaded) {}

  /** Cuts the texts into phrases and vets them. */
  public Phrasebook(AlignedCorpus corpus) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    sentences = Sentence.split(corpus);
    usage = new Usage(corpus, sentences);
    counts = new WordCounts(corpus);
    trimmer = new Trimmer(corpus, usage, counts);
    cutter = new PieceCutter(corpus, usage);
    attachment = new Attachment(corpus, usage);
    ClauseParser parser = new ClauseParser(corpus, usage);
    List<List<Clause>> parsed = sentences.parallelStream().map(parser::parse).toList();
    subjects = new Subjects(corpus, usage, sentences, parsed);
    for (int i = 0; i < parsed.size(); i++) {
      count(sentences.get(i), parsed.get(i));
    }
    for (int i = 0; i < parsed.size(); i++) {
      collect(sentences.get(i), parsed.get(i));
    }
    phrases.values().forEach(CorpusPhrase::settle);
    all.addAll(phrases.values());
    new Vetting(corpus, usage, counts, sentences).vet(all);
    sightings.addAll(SecondSubject.sightings(corpus, sentences, all));
  }

  public AlignedCorpus corpus() {
    return corpus;
  }

  public List<Sentence> sentences() {
    return sentences;
  }

  public List<CorpusPhrase> phrases() {
    return Collections.unmodifiableList(all);
  }

  public List<Sighting> sightings() {
    return sightings;
  }

  public List<Trim> trims() {
    return trims;
  }

  /** The words that the phrase shares with others in texts' lists; empty if it is in none. */
  public String listHead(CorpusPhrase phrase) {
    String head = phrase.role() + Symbol.key(phrase.symbols().subList(0, phrase.head()));
    return phrase.head() > 0
            && lists.getOrDefault(head, new Tally<>()).total()
                >= Math.max(counts.needed(0), repeatedHeads.count(head))
        ? head
        : "";
  }

  /** Whether lists after these words end with "or". */
  public boolean listsWithOr(String head) {
    return lists.getOrDefault(head, new Tally<>()).top().orElse(false);
  }

  /** Whether there are texts enough to show where a wording does not belong. */
  public boolean isLarge() {
    return usage.isLarge();
  }

  /**
   * The subject without a value that stands beside its name, if texts have the joint that leaves.
   */
  public Optional<CorpusPhrase> without(CorpusPhrase subject, Column column) {
    return Optional.ofNullable(shorter.get(List.of(subject, column)))
        .filter(phrase -> phrase.fault() == null);
  }

  /** The rows whose texts say the column. */
  public Rows saying(Column column) {
    return counts.texts(column.name()).or(corpus.copied(column));
  }

  private void count(Sentence sentence, List<Clause> clauses) {
    int row = sentence.row();
    List<Symbol> front = clauses.get(0).before();
    if (!front.isEmpty()) {
      counts.add(
          row,
          clauses.get(0).lead() ? join(front, clauses.get(0).pieces().get(0).symbols()) : front);
    }
    for (Clause clause : clauses) {
      boolean own = subjects.site(sentence, clause) == null;
      if (!own) {
        counts.add(row, clause.subject());
      }
      attachment.count(clause);
      for (Clause.Piece piece : clause.pieces()) {
        counts.add(
            row,
            own && piece.kind() == Clause.Kind.CORE
                ? join(clause.subject(), piece.symbols())
                : piece.symbols());
      }
    }
  }

  private void collect(Sentence sentence, List<Clause> clauses) {
    boolean first = sentence.index() == 0;
    CorpusPhrase subject = null;
    List<Sighting.Core> verbs = new ArrayList<>();
    for (int i = 0; i < clauses.size(); i++) {
      Clause clause = clauses.get(i);
      String site = subjects.site(sentence, clause);
      boolean alone = !subjects.isAboutOther(clause) && standsAlone(sentence, clauses, i);
      if (subject != null && !(clause.elided() && site != null)) {
        sightings.add(
            new Sighting(
                sentence, subject, List.copyOf(verbs), first && subject.copies(corpus.subject())));
        subject = null;
        verbs.clear();
      }
      if (site != null && alone) {
        subject = subject == null ? subject(sentence, clause, site, first && i == 0) : subject;
        verbs.addAll(cores(sentence, clause, List.of(), site, false));
      } else if (alone) {
        List<Sighting.Core> cores =
            cores(sentence, clause, clause.subject(), null, first && i == 0);
        // Only a clause with a subject can share its first words with a further item.
        for (Sighting.Core core :
            clause.subject().isEmpty() || sentence.isQuestion() ? cores.subList(0, 1) : cores) {
          sightings.add(new Sighting(sentence, null, List.of(core), first && i == 0));
        }
      }
      if (!clause.before().isEmpty()
          && (site == null || i == 0 || subjects.site(sentence, clauses.get(0)) == null)) {
        List<Symbol> start =
            clause.elided() ? clause.before() : join(clause.before(), clause.subject());
        sightings.add(
            new Sighting(
                sentence, null, cores(sentence, clause, start, null, first).subList(0, 1), first));
      }
    }
    if (subject != null) {
      sightings.add(
          new Sighting(sentence, subject, verbs, first && subject.copies(corpus.subject())));
    }
    Clause last = clauses.get(clauses.size() - 1);
    if (subjects.site(sentence, last) == null
        && last.pieces().stream()
                .filter(piece -> piece.shared() > 0 && piece.kind() == Clause.Kind.CORE)
                .count()
            > 0) {
      CorpusPhrase whole =
          phrase(sentence, CorpusPhrase.Role.CLAUSE, sentence.symbols(), -1, "whole", first);
      sightings.add(
          new Sighting(sentence, null, List.of(new Sighting.Core(whole, List.of())), first));
    }
  }

  /** Whether the clause means the same without the rest of its sentence. */
  private boolean standsAlone(Sentence sentence, List<Clause> clauses, int index) {
    Clause clause = clauses.get(index);
    List<Symbol> front = clauses.get(0).before();
    if ((sentence.isQuestion() && index < clauses.size() - 1)
        || (clause.subject().isEmpty()
            && !clause.before().isEmpty()
            && !sentence.isQuestion()
            && !clause.lead())) {
      return false;
    }
    if (front.stream()
            .anyMatch(
                s ->
                    lexicon.is(
                        s.word(), Lexicon.WordClass.SUBORDINATOR, Lexicon.WordClass.NEGATION))
        && clauses.get(0).lead()) {
      return false;
    }
    List<Symbol> core = clause.pieces().get(0).symbols();
    return !clause.lead()
        || (trimmer.canDrop(front, core, counts.topics(sentence.row(), core))
            && (corpus.mode() == null
                || front.stream()
                    .noneMatch(
                        word ->
                            lexicon.isContent(word)
                                && 2 * usage.texts(word.word()).countBoth(kind(sentence))
                                    > kind(sentence).count())));
  }

  private Rows kind(Sentence sentence) {
    return corpus.modes().stream()
        .filter(rows -> rows.has(sentence.row()))
        .findFirst()
        .orElseThrow();
  }

  private CorpusPhrase subject(Sentence sentence, Clause clause, String site, boolean opens) {
    CorpusPhrase whole =
        trimmed(sentence, CorpusPhrase.Role.SUBJECT, clause.subject(), List.of(), site, opens);
    List<Symbol> words = whole.symbols();
    for (int at = 1;
        at < words.size();
        at++) { // A record may lack a value that stands beside the name.
      if (words.get(at).isSlot()
          && !words.get(at).copies(corpus.subject())
          && (at + 1 == words.size()
              ? at == 1 && words.get(0).copies(corpus.subject())
              : usage.everJoins(words.get(at - 1), words.get(at + 1).word()))) {
        shorter.put(
            List.of(whole, words.get(at).columns().get(0)),
            phrase(
                sentence,
                CorpusPhrase.Role.SUBJECT,
                join(words.subList(0, at), words.subList(at + 1, words.size())),
                -1,
                site,
                opens));
      }
    }
    return whole;
  }

  /**
   * The clause's cores, each with its parts.
   *
   * @param start the words that go before each core
   * @param site that of the subject, or null if the words before hold one of their own
   */
  private List<Sighting.Core> cores(
      Sentence sentence, Clause clause, List<Symbol> start, @Nullable String site, boolean opens) {
    List<Sighting.Core> cores = new ArrayList<>();
    String anchor = "";
    String previous = "";
    String verb = "";
    boolean inside = false;
    Clause.Piece core = clause.pieces().get(0);
    Set<String> heads = new HashSet<>();
    List<Clause.Piece> pieces = clause.pieces();
    for (int i = 0; i < pieces.size(); i++) {
      Clause.Piece piece = pieces.get(i);
      CorpusPhrase phrase;
      if (piece.kind() == Clause.Kind.CORE) {
        cores.add(core(sentence, piece, start, site, opens && i == 0));
        phrase = cores.get(cores.size() - 1).phrase();
        anchor = phrase.end();
        core = piece;
        if (attachment.leadsToParticiple(pieces.subList(i + 1, pieces.size()))) {
          phrase.noteParticiple();
        }
        inside = false;
        if (site == null && !hasRelative(phrase.symbols())) {
          phrase.noteRelative(
              pieces.subList(i, pieces.size()).stream()
                  .anyMatch(later -> hasRelative(later.symbols())));
        }
      } else {
        boolean attached =
            attachment.isAttached(piece, pieces.get(i - 1), core)
                || (inside
                    && piece.shared() == 0
                    && !lexicon.is(piece.symbols().get(0).word(), Lexicon.WordClass.SUBORDINATOR));
        phrase =
            trimmed(
                sentence,
                attached ? CorpusPhrase.Role.ATTACHED : CorpusPhrase.Role.AFTER,
                piece.symbols(),
                piece.tails(),
                attached ? previous : anchor,
                false);
        cores.get(cores.size() - 1).parts().add(phrase);
        phrase.noteGovernor(
            attached ? previous : anchor,
            attached ? verb : cores.get(cores.size() - 1).phrase().verb());

        inside |= hasVerb(piece.symbols());
        if (hasVerb(phrase.symbols())) {
          phrase.markSubordinate();
        }
        phrase.noteItemAfter(
            pieces.subList(i + 1, pieces.size()).stream()
                .anyMatch(later -> later.kind() == Clause.Kind.CORE));
        if (i + 1 < pieces.size()
            && piece.symbols().get(0).is(",")
            && pieces.get(i + 1).shared() == 0) {
          phrase.noteComma(pieces.get(i + 1).symbols().get(0).is(","));
        }
      }
      String own = phrase.role() + Symbol.key(phrase.symbols().subList(0, phrase.head()));
      if (piece.shared() == 0 && !heads.add(own)) {
        repeatedHeads.add(own);
      }
      if (piece.shared() > 0) {
        String head = phrase.role() + Symbol.key(piece.symbols().subList(0, piece.shared()));
        boolean last = i + 1 == pieces.size() || pieces.get(i + 1).shared() == 0;
        lists.computeIfAbsent(head, k -> new Tally<>()).add(piece.or(), last ? 1 : 0);
      }
      previous = phrase.end();
      verb = phrase.verb();
    }
    return cores;
  }

  private boolean hasRelative(List<Symbol> words) {
    return words.stream().anyMatch(word -> lexicon.is(word.word(), Lexicon.WordClass.RELATIVE));
  }

  private boolean hasVerb(List<Symbol> words) {
    return IntStream.range(1, words.size())
        .anyMatch(
            at ->
                usage.isVerb(words, at)
                    && (usage.isSeenAsVerb(words.get(at).word())
                        || lexicon.is(words.get(at - 1).word(), Lexicon.WordClass.RELATIVE)));
  }

  private Sighting.Core core(
      Sentence sentence,
      Clause.Piece piece,
      List<Symbol> start,
      @Nullable String site,
      boolean opens) {
    CorpusPhrase.Role role = site == null ? CorpusPhrase.Role.CLAUSE : CorpusPhrase.Role.VERB;
    String own = Objects.requireNonNullElse(site, "");
    List<Symbol> all = join(start, piece.symbols());
    List<Symbol> kept =
        trim(
            sentence,
            role,
            all,
            piece.tails().stream().map(at -> at + start.size()).toList(),
            own,
            opens);
    List<CorpusPhrase> parts = new ArrayList<>();
    Trimmer.Bare bare = trimmer.bare(sentence.row(), kept).orElse(null);
    if (bare == null || !bare.before().isEmpty()) {
      CorpusPhrase whole = verb(sentence, role, kept, -1, own, opens);
      if (bare == null) {
        return new Sighting.Core(whole, parts);
      }
    }
    String noun = bare.core().get(bare.noun()).word();
    bare.before()
        .forEach(
            words -> parts.add(phrase(sentence, CorpusPhrase.Role.BEFORE, words, -1, noun, false)));
    return new Sighting.Core(verb(sentence, role, bare.core(), bare.noun(), own, opens), parts);
  }

  /** Notes a core, and for a verb also the form in which it follows the subject's name. */
  private CorpusPhrase verb(
      Sentence sentence,
      CorpusPhrase.Role role,
      List<Symbol> symbols,
      int noun,
      String site,
      boolean opens) {
    if (role == CorpusPhrase.Role.VERB) {
      subjects
          .afterName(sentence.row(), symbols, site)
          .ifPresent(named -> phrase(sentence, role, named, noun, CorpusPhrase.NAME, opens));
    }
    return phrase(sentence, role, symbols, noun, site, opens);
  }

  private CorpusPhrase trimmed(
      Sentence sentence,
      CorpusPhrase.Role role,
      List<Symbol> symbols,
      List<Integer> tails,
      String site,
      boolean opens) {
    List<Symbol> kept = trim(sentence, role, symbols, tails, site, opens);
    CorpusPhrase phrase = phrase(sentence, role, kept, -1, site, opens);
    if (!kept.contains(symbols.get(symbols.size() - 1))) {
      phrase.noteShortened();
    }
    return phrase;
  }

  private List<Symbol> trim(
      Sentence sentence,
      CorpusPhrase.Role role,
      List<Symbol> symbols,
      List<Integer> tails,
      String site,
      boolean opens) {
    List<Symbol> kept = trimmer.trim(sentence.row(), symbols, tails);
    if (kept.size() < symbols.size()) {
      CorpusPhrase loaded = phrase(sentence, role, symbols, -1, site, opens);
      List<Symbol> dropped = symbols.stream().filter(symbol -> !kept.contains(symbol)).toList();
      loaded.reject(new CorpusPhrase.Fault(Vetting.LOADED, Vetting.quote(dropped), true));
      trims.add(new Trim(sentence, loaded));
    }
    return kept;
  }

  private CorpusPhrase phrase(
      Sentence sentence,
      CorpusPhrase.Role role,
      List<Symbol> symbols,
      int noun,
      String site,
      boolean opens) {
    List<Column> facts = facts(sentence.row(), role, symbols);
    CorpusPhrase phrase =
        phrases.computeIfAbsent(
            role + " " + noun + facts + Symbol.key(symbols),
            key ->
                new CorpusPhrase(
                    phrases.size(),
                    role,
                    symbols,
                    cutter.head(symbols),
                    noun,
                    facts,
                    corpus.sheet()));
    phrase.add(sentence, symbols, site, opens);
    phrase.noteVerb(lastVerb(symbols));
    phrase.noteNext(attachment.nounAfter(symbols.get(symbols.size() - 1), sentence.symbols()));
    if (isEquation(symbols)) {
      phrase.markEquation();
    }
    return phrase;
  }

  private String lastVerb(List<Symbol> symbols) {
    return IntStream.range(0, symbols.size())
        .filter(
            at ->
                usage.isVerb(symbols, at)
                    || ((usage.isParticiple(symbols.get(at))
                            || lexicon.is(symbols.get(at).word(), Lexicon.WordClass.LIGHT))
                        && usage.article(symbols, at) < 0))
        .mapToObj(at -> symbols.get(at).word())
        .reduce("", (first, second) -> second);
  }

  /** Whether it ends in a form of "be" and a bare value. */
  private boolean isEquation(List<Symbol> symbols) {
    int at = symbols.size() - 1;
    while (at > 1 && !symbols.get(at).spaced()) {
      at--;
    }
    return at > 0
        && !usage.isLarge()
        && symbols.subList(at, symbols.size()).stream().anyMatch(Symbol::isSlot)
        && lexicon.is(symbols.get(at - 1).word(), Lexicon.WordClass.COPULA);
  }

  /** A number that is worked out also says those of its sources that the text does not copy. */
  private List<Column> facts(int row, CorpusPhrase.Role role, List<Symbol> symbols) {
    Set<Column> facts = new TreeSet<>(Comparator.comparingInt(Column::index));
    for (Symbol symbol : symbols) {
      for (Column column : symbol.columns()) {
        facts.add(column);
        column.sources().stream()
            .filter(source -> !corpus.copied(source).has(row))
            .forEach(facts::add);
      }
    }
    if (symbols.stream().noneMatch(symbol -> symbol.copies(corpus.subject()))) {
      List.copyOf(facts).stream()
          .map(corpus::owner)
          .filter(Objects::nonNull)
          .filter(owner -> role == CorpusPhrase.Role.CLAUSE && !corpus.isRepeatable(owner))
          .forEach(facts::remove);
    }
    return List.copyOf(facts);
  }

  private static List<Symbol> join(List<Symbol> first, List<Symbol> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
