package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.align.ValueSpelling;
import dev.cento.learn.auto.proof.Requirement;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Rows;
import dev.cento.learn.auto.table.Sheet;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A wording that texts use, with where they use it and, once vetted, when it is true. */
public final class CorpusPhrase {
  /** The site of verbs that can follow the subject's name. */
  public static final String NAME = "name";

  private static final double NEARLY_ALWAYS = 0.7;

  /** What a phrase does in a sentence. */
  public enum Role {
    /** The record's subject: its name, or a pronoun. */
    SUBJECT,
    /** What is said of the subject, from the verb on. */
    VERB,
    /** A clause with its own subject, or with none. */
    CLAUSE,
    /** Words before a noun. */
    BEFORE,
    /** Words after a verb phrase or a clause. */
    AFTER,
    /** Words that only make sense right after what they add to. */
    ATTACHED
  }

  /**
   * Why a phrase is not used.
   *
   * @param words the words at fault
   * @param proposable whether it lacks only evidence, so that a person could approve it
   */
  public record Fault(String reason, String words, boolean proposable) {}

  private final int id;
  private final Role role;
  private final int head;
  private final int noun;
  private List<Column> facts;
  private final Rows rows;
  private final Tally<String> sites = new Tally<>();
  private final Tally<String> stops = new Tally<>();
  private final Map<String, List<Symbol>> surfaces = new HashMap<>();
  private final Tally<String> surfaceUses = new Tally<>();
  private final Tally<Boolean> relatives = new Tally<>();
  private final Rows opening;
  private final Rows later;
  private List<Symbol> symbols;
  private List<Requirement> requirements = List.of();
  private Rows truth;
  private @Nullable Fault fault;
  private int closed;
  private int insideList;
  private int paragraphs;
  private boolean subordinate;
  private boolean equation;
  private int participles;
  private int shortened;

  private final Tally<String> next = new Tally<>();
  private final Tally<String> governors = new Tally<>();
  private final Set<List<String>> governed = new HashSet<>();
  private String verb = "";

  CorpusPhrase(
      int id,
      Role role,
      List<Symbol> symbols,
      int head,
      int noun,
      List<Column> facts,
      Sheet sheet) {
    this.id = id;
    this.role = role;
    this.symbols = List.copyOf(symbols);
    this.head = head;
    this.noun = noun;
    this.facts = facts;
    rows = sheet.none();
    opening = sheet.none();
    later = sheet.none();
    truth = sheet.none();
  }

  /**
   * Notes one use. A list shows its joiner only where it has several items, so those count more.
   */
  void add(Sentence sentence, List<Symbol> seen, String site, boolean opens) {
    rows.add(sentence.row());
    (opens ? opening : later).add(sentence.row());
    sites.add(site);
    stops.add(sentence.stop());
    paragraphs += sentence.startsParagraph() ? 1 : 0;
    StringBuilder surface = new StringBuilder();
    int weight = 1;
    for (Symbol symbol : seen) {
      ValueSpelling slot = symbol.spelling();
      surface.append(symbol.spaced() ? " " : "").append(slot == null ? symbol.text() : "");
      if (slot != null
          && slot.column().value(slot.column().code(sentence.row())).items().size() > 1) {
        surface.append(slot.variants());
        weight = 1000;
      }
    }
    String key = surface.toString();
    surfaces.computeIfAbsent(key, k -> List.copyOf(seen));
    surfaceUses.add(key, weight);
  }

  /** A phrase with this one's evidence, for another column at another site. */
  CorpusPhrase echo(int newId, List<Symbol> words, Column fact, String site, Sheet sheet) {
    CorpusPhrase echo = new CorpusPhrase(newId, role, words, head, noun, List.of(fact), sheet);
    rows.stream().forEach(echo.rows::add);
    echo.sites.add(site, sites.count(NAME));
    return echo;
  }

  /** Notes whether a comma closed it, in a use that more words followed. */
  void noteComma(boolean comma) {
    closed += comma ? 1 : -1;
  }

  /** Notes whether a further item of its clause's list came after it. */
  void noteItemAfter(boolean after) {
    insideList += after ? 1 : 0;
  }

  /**
   * Whether texts keep it for the end of a list, or put it after any item, so that it is about all
   * of the items.
   */
  public boolean endsList() {
    return role == Role.AFTER
        && (4 * insideList < sites.total()
            || sites.keys().stream()
                    .filter(site -> 20 * sites.count(site) > sites.total() && site.contains("{"))
                    .count()
                > 2);
  }

  void alsoSays(Column fact) {
    facts =
        Stream.concat(facts.stream(), Stream.of(fact))
            .distinct()
            .sorted(Comparator.comparingInt(Column::index))
            .toList();
  }

  /** Notes the noun that came after it in one use; an empty word stands for none. */
  void noteNext(String word) {
    next.add(word);
  }

  /** Whether it is a value tagged on after a comma, as listings have it: ", £340". */
  public boolean isTag() {
    return role == Role.ATTACHED
        && symbols.get(0).is(",")
        && symbols.stream()
            .skip(1)
            .allMatch(s -> s.isSlot() && !Character.isUpperCase(s.text().charAt(0)));
  }

  /** Notes a use that had more words at its end. */
  void noteShortened() {
    shortened++;
  }

  /** Whether several texts have it, and none stops where it does: "with 5 days" before "to go". */
  boolean isAlwaysShortened() {
    return (shortened > 2 && shortened == sites.total())
        || (role.compareTo(Role.VERB) >= 0
            && role != Role.BEFORE
            && next.total() > 2
            && next.keys().size() == 1
            && next.count("") == 0);
  }

  /** Notes a use in which a comma and a participle came after it. */
  void noteParticiple() {
    participles++;
  }

  /** Whether most of its sentences go on to a participle, which may be their verb: ", sold for". */
  boolean leadsToParticiple() {
    return 2 * participles > sites.total();
  }

  /** Notes whether a relative clause came after it. */
  void noteRelative(boolean follows) {
    relatives.add(follows);
  }

  /** Whether texts hardly ever have it without a relative clause: "What is it about tea that…". */
  public boolean needsRelative() {
    return Evidence.lowerBound(relatives.count(true), relatives.total()) > NEARLY_ALWAYS;
  }

  void noteVerb(String last) {
    verb = last;
  }

  /** Its last verb or participle; empty if it has none. */
  public String verb() {
    return verb;
  }

  /** For a part, the last verb before it in each of its clauses; an empty word stands for none. */
  public Tally<String> governors() {
    return governors;
  }

  /** Notes a use of a part at this site, after this verb. */
  void noteGovernor(String site, String governor) {
    governors.add(governor);
    governed.add(List.of(site, governor));
  }

  /** Whether one text has it both at this site and after this verb. */
  public boolean isSeenAfter(String site, String governor) {
    return governed.contains(List.of(site, governor));
  }

  /** Notes that it only names a value, so that what follows that value elsewhere does not fit. */
  void markEquation() {
    equation = true;
  }

  void markSubordinate() {
    subordinate = true;
  }

  /** Takes the spacing and letter case that most of its uses have. */
  void settle() {
    symbols = Objects.requireNonNull(surfaces.get(surfaceUses.top().orElseThrow()));
  }

  void prove(List<Requirement> conditions, Sheet sheet) {
    requirements = Requirement.combined(conditions);
    truth = sheet.all();
    Stream.concat(facts.stream(), mentions().stream())
        .forEach(fact -> truth = truth.and(fact.present()));
    requirements.forEach(requirement -> truth = truth.and(requirement.rows()));
    symbols.stream()
        .map(Symbol::forms)
        .filter(Objects::nonNull)
        .forEach(forms -> truth = truth.and(forms.column().present()));
  }

  void accept() {
    fault = null;
  }

  void reject(Fault found) {
    fault = fault == null || (fault.proposable && !found.proposable) ? found : fault;
  }

  /** Its place in the order of first use. */
  public int id() {
    return id;
  }

  public Role role() {
    return role;
  }

  /** Whether it adds to a core. */
  public boolean isPart() {
    return role.compareTo(Role.BEFORE) >= 0;
  }

  public List<Symbol> symbols() {
    return symbols;
  }

  /** Its first symbol's key, after any comma. */
  public String firstWord() {
    return symbols.stream()
        .filter(symbol -> !symbol.is(","))
        .findFirst()
        .map(Symbol::key)
        .orElse("");
  }

  /** How many of its first symbols the items of a list could share. */
  public int head() {
    return head;
  }

  /** The place of the noun before which other phrases can go, or -1. */
  public int noun() {
    return noun;
  }

  /** The columns that it says, in the order of the sheet. */
  public List<Column> facts() {
    return facts;
  }

  /** A row that uses it, with the value that it most often says in other words. */
  int usualRow() {
    Column cue =
        symbols.stream().flatMap(symbol -> symbol.cues().stream()).findFirst().orElse(null);
    int[] hits = cue == null ? new int[0] : cue.histogram(rows);
    return cue == null
        ? rows.next(0)
        : rows.stream()
            .boxed()
            .max(Comparator.comparingInt(row -> hits[cue.code(row)]))
            .orElseThrow();
  }

  /** The things that it names only to say something of them. */
  public List<Column> mentions() {
    return symbols.stream()
        .filter(Symbol::isSlot)
        .map(s -> s.columns().get(0))
        .filter(column -> !facts.contains(column))
        .toList();
  }

  /** Whether most of its sentences begin a paragraph. */
  public boolean startsParagraph() {
    return 2 * paragraphs > sites.total();
  }

  /** The rows whose texts use it. */
  public Rows rows() {
    return rows;
  }

  /** The rows whose texts begin with it. */
  public Rows opening() {
    return opening;
  }

  /** The rows whose texts use it later. */
  public Rows later() {
    return later;
  }

  /**
   * What it follows, or precedes if it goes before a noun; for a subject, what its verbs have here.
   */
  public Tally<String> sites() {
    return sites;
  }

  /** The site of phrases that follow it. */
  public String end() {
    return equation ? "= " + lastWords() : lastWords();
  }

  private String lastWords() {

    int last = symbols.size() - 1;
    // A unit or a label tells less than the value before it.
    for (int at = last; noun < 0 && at >= Math.max(0, last - 2); at--) {
      if (symbols.get(at).isSlot() && at < last) {
        return symbols.get(at).word() + " " + symbols.get(last).word();
      }
    }
    return symbols.get(last).word();
  }

  /** The mark that ends most of its sentences. */
  public String stop() {
    return stops.ranked().stream().filter(stop -> !stop.isEmpty()).findFirst().orElse("");
  }

  /** Whether it is an aside that texts close with a comma. */
  public boolean isClosedByComma() {
    return closed > 0;
  }

  /** Whether it has a verb of its own, though it only adds to another clause. */
  public boolean isSubordinate() {
    return subordinate;
  }

  public List<Requirement> requirements() {
    return requirements;
  }

  /** The rows that it is true of, and can be filled for. */
  public Rows truth() {
    return truth;
  }

  public @Nullable Fault fault() {
    return fault;
  }

  public boolean copies(@Nullable Column column) {
    return symbols.stream().anyMatch(symbol -> symbol.copies(column));
  }

  @Override
  public String toString() {
    return Symbol.key(symbols).strip();
  }

  @Override
  public int hashCode() {
    return id;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CorpusPhrase phrase && id == phrase.id && role == phrase.role;
  }
}
