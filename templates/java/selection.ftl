<#-- From a shape to its plan. -->
  /** A usable phrase, with the facts and the scores that its picks bring. */
  private static final class Filled {
    final Book.Phrase phrase;
    int weight;
    ${Mask} says;
    int lowest = UNWEIGHTED;
    long shortfall;

    Filled(Book.Phrase phrase) {
      this.phrase = phrase;
      this.says = phrase.says;
    }
  }

  /**
   * Chooses the plan for one shape. Of the texts that leave the fewest facts unsaid, the one whose
   * lowest weight is highest wins; a tie goes to the least shortfall from 1, then to the names.
   */
  private static final class Selection {
    static final long PRIME = ${prime}L;
    static final int ONE = ${one};

    /** The most that a seed lowers a weight by. */
    static final int JITTER = ${jitter};

    /** The cost of breaking an `always`: more than leaving every other fact unsaid. */
    static final long HEAVY = ${heavy};

    final boolean[] holds;
    final long[] costs = new long[Book.FACTS + BOOK.duties.size()];
    final List<Filled> openers = new ArrayList<>();
    final List<Filled> later = new ArrayList<>();

    /** The links that can end a sentence without a new fact. */
    final List<Filled> closers = new ArrayList<>();

    /** The facts and marks whose cost is above 0. */
    ${Mask} costly = NONE;

    /** What a later step can say. Any other fact is the opener's to say or lose. */
    ${Mask} todo = NONE;

    private final long[] shape;
    private final long mix;
    private final Set<Book.Phrase> banned;
    private final Filled[] chosen = new Filled[BOOK.sets.size()];
    private final boolean[] made = new boolean[chosen.length];
    private final List<Filled> additions = new ArrayList<>();
    private ${Mask} present = NONE;
    private ${Mask} unsayable;
    private ${Mask} said = NONE;

    Selection(long[] shape, long mix, ${Mask} dropped, Set<Book.Phrase> banned) {
      this.shape = shape;
      this.mix = mix;
      this.banned = banned;
      holds = BOOK.holds(shape);
      unsayable = dropped;
      for (int id = 0; id < Book.FACTS; id++) {
        if (isSet(shape, id)) {
          present = or(present, bit(id));
        } else {
          unsayable = or(unsayable, bit(id));
        }
      }
    }

    Plan plan() {
      Duty alone = alone();
      fillAdditions();
      price();
      gather(alone);
      Chain chain = new Search(this).best();
      if (chain == null) {
        throw alone != null ? alone.failure() : noText();
      }
      Plan.Draft draft = new Plan.Draft();
      for (Chain step = chain; step.first != null; step = step.rest) {
        said = or(said, step.first.says);
        lay(step.first.phrase, draft);
        if (step.first.phrase.context == null && step.rest.first != null) {
          draft.add(Words.JOINER, null);
        }
      }
      for (Filled addition : additions) {
        draft.add(Words.JOINER, null);
        lay(addition.phrase, draft);
      }
      return new Plan(shape, <#if taboos || maximum gt 0>holds, said, </#if>chain, unsaid(), draft);
    }

    /** The schema that must be the whole text, if there is one. */
    private Duty alone() {
      Duty alone = null;
      for (Duty duty : BOOK.duties) {
        if (duty.alone && holds[duty.when]) {
          if (alone != null) {
            throw new IllegalArgumentException(
                "`always use " + alone.rule + "` and `always use " + duty.rule + "` both apply");
          }
          alone = duty;
        }
      }
      return alone;
    }

    private void fillAdditions() {
      for (Book.Phrase addition : BOOK.additions) {
        if (holds[addition.applies]) {
          Filled filled = fill(addition);
          if (filled == null) {
            throw new IllegalArgumentException(addition.name);
          }
          additions.add(filled);
          said = or(said, filled.says);
        }
      }
    }

    /** Sets what leaving each fact unsaid costs. */
    private void price() {
      for (int id = 0; id < Book.FACTS; id++) {
        if (!holdsBit(unsayable, id) && !holdsBit(said, id)) {
          Fact fact = BOOK.facts[id];
          costs[id] = holds[fact.insisted] ? HEAVY : holds[fact.required] ? 1 : 0;
          costly = costs[id] > 0 ? or(costly, bit(id)) : costly;
        }
      }
      for (Duty duty : BOOK.duties) {
        if (holds[duty.when]) {
          costs[duty.mark] = HEAVY;
          costly = or(costly, bit(duty.mark));
        }
      }
    }

    private void gather(Duty alone) {
      ${Mask}[] needs = BOOK.needs;
      int[] whens = BOOK.whens;
      for (int rank = 0; rank < needs.length; rank++) {
        if (!meet(needs[rank], unsayable)
            && holds[whens[rank]]
            && (alone == null || holdsBit(needs[rank], alone.mark))) {
          Book.Phrase rule = BOOK.rules.get(rank);
          Filled filled = fill(rule);
          if (filled != null && rule.opens) {
            // A schema that says it all goes first, since it can save the search for chains.
            boolean whole = !rule.link && isEmpty(without(costly, filled.says));
            openers.add(whole ? 0 : openers.size(), filled);
          }
          if (filled != null && alone == null && (rule.continues || rule.follows)) {
            later.add(filled);
            todo = or(todo, filled.says);
            if (rule.follows
                && rule.context == null
                && isEmpty(without(filled.says, BOOK.repeatable))) {
              closers.add(filled);
            }
          }
        }
      }
      todo = without(todo, without(BOOK.marks, costly));
    }

    /** Null if the phrase is not usable. */
    private Filled fill(Book.Phrase phrase) {
      if (meet(phrase.says, unsayable) || !holds[phrase.when] || banned.contains(phrase)) {
        return null;
      }
      Filled filled = new Filled(phrase);
      for (int i = 0; i < phrase.picks.size(); i++) {
        Filled pick = pick(phrase.picks.get(i));
        if (pick != null) {
          filled.says = or(filled.says, pick.says);
          filled.lowest = Math.min(filled.lowest, Math.min(pick.weight, pick.lowest));
          filled.shortfall += Math.max(0, ONE - pick.weight) + pick.shortfall;
        } else if (phrase.picks.get(i) instanceof Choice) {
          return null;
        }
      }
      filled.weight = phrase.weight.given(holds) - jitter(phrase.salt);
      return filled;
    }

    /** Fills an optional phrase, or makes a choice. */
    private Filled pick(Object part) {
      if (part instanceof Book.Phrase) {
        return fill((Book.Phrase) part);
      }
      Choice choice = (Choice) part;
      if (!made[choice.id]) {
        made[choice.id] = true;
        for (Book.Phrase phrase : choice.phrases) {
          Filled filled = fill(phrase);
          Filled best = chosen[choice.id];
          if (filled != null && (best == null || filled.weight > best.weight)) {
            chosen[choice.id] = filled;
          }
        }
      }
      return chosen[choice.id];
    }

    private int jitter(int salt) {
      if (mix == NO_SEED) {
        return 0;
      }
      long x = (mix + salt) % PRIME;
      x = (x * x + salt) % PRIME;
      return (int) (x * x % PRIME % (JITTER + 1));
    }

    private void lay(Book.Phrase phrase, Plan.Draft draft) {
      for (Object part : phrase.parts) {
        if (part instanceof Words || part instanceof Copy) {
          draft.add(part, phrase);
        } else {
          Filled pick = pick(part);
          if (pick != null) {
            lay(pick.phrase, draft);
          }
        }
      }
    }

    /** The facts to report. Throws if the text breaks an `always`. */
    private ${Mask} unsaid() {
      for (Duty duty : BOOK.duties) {
        if (holds[duty.when] && !holdsBit(said, duty.mark)) {
          throw duty.failure();
        }
      }
      ${Mask} unsaid = NONE;
      for (${Mask} left = without(present, said); !isEmpty(left); left = withoutFirst(left)) {
        Fact fact = BOOK.facts[firstBit(left)];
        if (holds[fact.insisted]) {
          throw new IllegalArgumentException(
              "`always say " + fact.name + "` applies, but no text for this record says it");
        } else if (holds[fact.reported]) {
          unsaid = or(unsaid, bit(firstBit(left)));
        }
      }
      return unsaid;
    }

    private IllegalArgumentException noText() {
      return new IllegalArgumentException(
          "no schema or chain of links fits a record with "
              + (isEmpty(present) ? "no facts" : String.join(", ", BOOK.names(present))));
    }
  }
