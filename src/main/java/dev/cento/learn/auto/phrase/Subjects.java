package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.AlignedCorpus;
import dev.cento.learn.auto.align.CountedNouns;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.align.Pointers;
import dev.cento.learn.auto.align.Symbol;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which clauses are about the record's subject, and which verbs suit its name and pronoun.
 */
final class Subjects {
  private final AlignedCorpus corpus;
  private final Lexicon lexicon;
  private final Usage usage;
  private final Set<Clause> aboutOthers = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Tally<String> pronouns = new Tally<>();
  private boolean verbsAgree;

  /** Whether texts seldom have "it", and never for what they say of the name: "It ended 2-1". */
  private final boolean mayBeEmpty;

  Subjects(AlignedCorpus corpus, Usage usage, List<Sentence> sentences, List<List<Clause>> parsed) {
    this.corpus = corpus;
    lexicon = corpus.lexicon();
    this.usage = usage;
    boolean moved = false;
    Set<String> plurals = pluralPronouns(parsed);
    Set<List<Object>> afterName = new HashSet<>();
    Set<List<Object>> afterPronoun = new HashSet<>();
    for (int i = 0; i < sentences.size(); i++) {
      moved &= sentences.get(i).index() > 0;
      for (Clause clause : parsed.get(i)) {
        List<Symbol> subject = clause.subject();
        List<Symbol> core = clause.pieces().get(0).symbols();
        if (isPronoun(subject)
            || (!subject.isEmpty() && subject.get(subject.size() - 1).copies(corpus.subject()))) {
          core.stream()
              .flatMap(s -> s.columns().stream())
              .forEach(
                  fact ->
                      (isPronoun(subject) ? afterPronoun : afterName)
                          .add(List.of(core.get(0).word(), fact)));
        }
        if (!isPronoun(subject)) { // A pronoun stands for the last thing that was a subject.
          boolean named = subject.stream().anyMatch(s -> s.copies(corpus.subject()));
          moved = named ? isPartOfSubject(subject) : subject.stream().anyMatch(this::namesOther);
        } else if (moved || plurals.contains(subject.get(0).word())) {
          aboutOthers.add(clause);
        } else {
          pronouns.add(subject.get(0).key());
          verbsAgree |=
              agrees(core.get(0)) || (agrees(subject.get(0)) && hasPluralForm(subject.get(0)));
        }
      }
    }
    mayBeEmpty =
        5 * pronouns.total() < corpus.sheet().size()
            && Collections.disjoint(afterName, afterPronoun);
  }

  /**
   * The pronouns that take a plural verb, if the name takes only singular ones or another pronoun
   * does.
   */
  private Set<String> pluralPronouns(List<List<Clause>> parsed) {
    Set<String> plural = new HashSet<>();
    Tally<Boolean> names = new Tally<>();
    int singular = 0;
    for (Clause clause : parsed.stream().flatMap(List::stream).toList()) {
      String verb = clause.pieces().get(0).symbols().get(0).word();
      Optional<Boolean> several =
          lexicon
              .agreeing(verb)
              .map(forms -> forms.get(1).equals(verb))
              .or(
                  () ->
                      Optional.of(!lexicon.looksPlural(verb))
                          .filter(
                              bare ->
                                  !lexicon.isFunctionWord(verb)
                                      && !lexicon.is(verb, Lexicon.WordClass.ADVERB)
                                      && !(bare && lexicon.looksFinite(verb))));
      if (clause.subject().size() == 1 && clause.subject().get(0).copies(corpus.subject())) {
        several.ifPresent(names::add);
      } else if (isPronoun(clause.subject())
          && several.orElse(false)
          && isSexless(clause.subject().get(0).word())) {
        plural.add(clause.subject().get(0).word());
      } else if (isPronoun(clause.subject()) && !several.orElse(true)) {
        singular++;
      }
    }
    return corpus.gender() == null
            && ((names.count(false) > 1 && names.count(true) == 0) || singular > 1)
        ? plural
        : Set.of();
  }

  /** Whether a pronoun's clause is about something other than the record's subject. */
  boolean isAboutOther(Clause clause) {
    return aboutOthers.contains(clause);
  }

  /** Whether the name comes after a preposition, as in "the mast of the Ada". */
  private boolean isPartOfSubject(List<Symbol> subject) {
    return subject.stream()
            .takeWhile(s -> !s.copies(corpus.subject()))
            .skip(1)
            .anyMatch(
                s -> lexicon.is(s.word(), Lexicon.WordClass.OF, Lexicon.WordClass.PREPOSITION))
        && lexicon.isArticle(subject.get(0).word());
  }

  private boolean namesOther(Symbol symbol) {
    return corpus.subject() != null
        && symbol.isSlot()
        && symbol.columns().get(0).type() == Column.Type.TEXT
        && !(corpus.isRepeatable(symbol.columns().get(0)) && symbol.columns().get(0).isConstant());
  }

  private boolean isPronoun(List<Symbol> subject) {
    return subject.size() == 1 && lexicon.is(subject.get(0).word(), Lexicon.WordClass.PRONOUN);
  }

  /** Whether a pronoun is "they" for some records, in a language where its verbs then differ. */
  private boolean hasPluralForm(Symbol pronoun) {
    return Objects.requireNonNull(pronoun.forms()).texts().stream()
        .map(form -> form.toLowerCase(Locale.ROOT))
        .anyMatch(this::isSexless);
  }

  private boolean isSexless(String pronoun) {
    return lexicon.is(pronoun, Lexicon.WordClass.PERSONAL)
        && !lexicon.sexes().isEmpty()
        && lexicon.sexes().stream().noneMatch(sex -> sex.contains(pronoun));
  }

  private boolean agrees(Symbol symbol) {
    Symbol.Forms forms = symbol.forms();
    return forms != null && forms.column().equals(corpus.gender());
  }

  /**
   * What the verbs after this clause's subject have in common, or null if it is not the record's
   * subject. The name shares its verbs with the usual pronoun, unless that is one for a person
   * whose gender no column holds, or verbs agree with it.
   */
  @Nullable String site(Sentence sentence, Clause clause) {
    List<Symbol> subject = clause.subject();
    if (subject.stream().anyMatch(CountedNouns::isPlural)
        || subject.isEmpty()
        || sentence.isQuestion()
        || aboutOthers.contains(clause)) {
      return null;
    }
    Symbol first = subject.get(0);
    if (isPronoun(subject)
        && corpus.gender() != null
        && !agrees(first)
        && pronouns.keys().stream().anyMatch(key -> key.contains("|"))) {
      return null;
    }
    if (isPronoun(subject)) {
      boolean neutral =
          agrees(first)
              || (corpus.gender() == null && !lexicon.is(first.word(), Lexicon.WordClass.PERSONAL));
      if (!lexicon.is(first.word(), Lexicon.WordClass.PERSONAL) && !agrees(first) && mayBeEmpty) {
        return null;
      }
      return neutral && !verbsAgree && isUsual(first.key()) ? CorpusPhrase.NAME : first.key();
    }
    List<Symbol> core = clause.pieces().get(0).symbols();
    boolean known =
        usage.isSeenAsVerb(core.get(0).word())
            || lexicon.is(core.get(0).word(), Lexicon.WordClass.ADVERB)
            || clause.elided()
            || subject.get(subject.size() - 1).isSlot();
    List<Symbol> nouns = subject.subList(lexicon.isArticle(first.word()) ? 1 : 0, subject.size());
    boolean plain = nouns.stream().allMatch(symbol -> symbol.isSlot() || lexicon.isContent(symbol));
    boolean named = nouns.stream().anyMatch(symbol -> symbol.copies(corpus.subject()));
    // The name may have a place after it: "Mill Lane in Ely", "Mill Lane, Ely,".
    boolean placed =
        !usage.isLarge()
            && nouns.size() > 2
            && nouns.get(0).copies(corpus.subject())
            && nouns.get(2).isSlot()
            && !nouns.get(2).isNumber()
            && (nouns.size() == 3
                ? lexicon.is(nouns.get(1).word(), Lexicon.WordClass.PREPOSITION)
                : nouns.size() == 4 && nouns.get(1).is(",") && nouns.get(3).is(","));
    // In "{name} price is", the verb is not about the name.
    boolean possessed =
        !nouns.isEmpty()
            && !nouns.get(nouns.size() - 1).isSlot()
            && core.stream()
                .flatMap(s -> s.columns().stream())
                .anyMatch(
                    c -> nouns.stream().anyMatch(n -> !n.isSlot() && Pointers.names(n.word(), c)));
    boolean kind =
        nouns.size() == 1
            && nouns.get(0).isSlot()
            && corpus.isRepeatable(nouns.get(0).columns().get(0))
            && nouns.get(0).columns().get(0).isConstant()
            && corpus.text(sentence.row()).stream()
                .anyMatch(symbol -> symbol.copies(corpus.subject()));
    return known && (plain || placed) && !possessed && (named || kind) ? CorpusPhrase.NAME : null;
  }

  private boolean isUsual(String pronoun) {
    return pronouns.share(pronoun) > Evidence.SIGMA;
  }

  /**
   * A pronoun's verb phrase as it would follow the name, if that is known and not noted already.
   */
  Optional<List<Symbol>> afterName(int row, List<Symbol> verb, String site) {
    Column gender = corpus.gender();
    if (site.equals(CorpusPhrase.NAME)
        || !isUsual(site)
        || verb.stream().anyMatch(s -> lexicon.is(s.word(), Lexicon.WordClass.PERSONAL))) {
      return Optional.empty();
    }
    if (gender == null) {
      return Optional.of(verb);
    }
    Symbol.Forms forms = verb.get(0).forms();
    if (gender.code(row) == Column.ABSENT || verb.stream().skip(1).anyMatch(this::agrees)) {
      return Optional.empty();
    }
    // A name takes the form that most genders have.
    String own = forms == null ? verb.get(0).word() : forms.texts().get(gender.code(row));
    boolean usual =
        forms == null
            ? IntStream.range(0, gender.distinct())
                .allMatch(code -> gender.count(code) <= gender.count(gender.code(row)))
            : 2 * Collections.frequency(forms.texts(), own) > forms.texts().size();
    List<Symbol> named = new ArrayList<>(verb);
    named.set(0, Symbol.added(own, true));
    return usual ? Optional.of(named) : Optional.empty();
  }
}
