<#-- The rules that need the finished text: never say, and the maximum length. -->
<#if taboos>
  /** One phrase of a `never say`. */
  private static final class Taboo {
    final Pattern pattern;
    final int when;

    Taboo(Pattern pattern, int when) {
      this.pattern = pattern;
      this.when = when;
    }
  }

</#if>
  /** Selects again for as long as the finished text breaks a house rule. */
  private static final class Revision {
<#if maximum gt 0>
    static final int MAXIMUM = ${maximum};

</#if>
    private final Object[] values;
    private final long[] shape;
    private final long mix;

    Revision(Object[] values, long[] shape, long mix) {
      this.values = values;
      this.shape = shape;
      this.mix = mix;
    }

    static boolean mayBeNeeded(Plan plan, String text) {
<#if taboos>
      for (Taboo taboo : BOOK.taboos) {
        if (plan.holds[taboo.when] && taboo.pattern.matcher(text).find()) {
          return true;
        }
      }
</#if>
      return <#if maximum gt 0>length(text) > MAXIMUM<#else>false</#if>;
    }

<#if maximum gt 0>
    /** Drops facts one by one until the text fits. */
    Result result() {
      ${Mask} dropped = NONE;
      Result result = permitted(dropped);
      List<Integer> droppable = droppable(result.plan.holds);
      while (length(result.text) > MAXIMUM) {
        ${Mask} said = result.plan.said;
        Integer fact = droppable.stream().filter(id -> holdsBit(said, id)).findFirst().orElse(null);
        if (fact == null) {
          throw new IllegalArgumentException(
              "the shortest text has "
                  + length(result.text)
                  + " characters, and the maximum is "
                  + MAXIMUM);
        }
        droppable.remove(fact);
        try {
          result = permitted(or(dropped, bit(fact)));
          dropped = or(dropped, bit(fact));
        } catch (IllegalArgumentException noText) {
          // There is no text without this fact, so it stays.
        }
      }
      return result;
    }

    /** Silent and optional facts first, then by importance, then the latest in the order. */
    private static List<Integer> droppable(boolean[] holds) {
      Order heaviest = null;
      for (Order order : BOOK.orders) {
        if (holds[order.when]
            && (heaviest == null || order.weight.given(holds) > heaviest.weight.given(holds))) {
          heaviest = order;
        }
      }
      List<Integer> facts = new ArrayList<>();
      for (int id : heaviest.facts) {
        if (!BOOK.facts[id].subject && !holds[BOOK.facts[id].insisted]) {
          facts.add(0, id);
        }
      }
      facts.sort(
          Comparator.comparing((Integer id) -> holds[BOOK.facts[id].required])
              .thenComparingInt(id -> BOOK.facts[id].importance));
      return facts;
    }

    private static int length(String text) {
      return text.codePointCount(0, text.length());
    }
<#else>
    Result result() {
      return permitted(NONE);
    }
</#if>

    private Result permitted(${Mask} dropped) {
<#if taboos>
      Set<Book.Phrase> banned = new HashSet<>();
      while (true) {
        Plan plan = new Selection(shape, mix, dropped, banned).plan();
        Finisher finished = new Finisher(plan.parts, values);
        Book.Phrase culprit = culprit(plan, finished);
        if (culprit == null) {
          return new Result(finished.text, plan);
        }
        banned.add(culprit);
      }
<#else>
      Plan plan = new Selection(shape, mix, dropped, Set.of()).plan();
      return new Result(plan.text(values), plan);
</#if>
    }
<#if taboos>

    /** The phrase that gives way for the first forbidden words that are not wholly the user's. */
    private static Book.Phrase culprit(Plan plan, Finisher finished) {
      for (Taboo taboo : BOOK.taboos) {
        Matcher match = taboo.pattern.matcher(finished.text);
        for (int from = 0; plan.holds[taboo.when] && match.find(from); from = match.start() + 1) {
          Book.Phrase culprit = null;
          for (int i = 0; i < finished.spans.length; i++) {
            Book.Phrase owner = plan.owners.get(i);
            if (owner != null
                && !isData(plan.parts.get(i))
                && overlaps(finished.text, finished.spans[i], match)
                && (culprit == null || owner.kind.compareTo(culprit.kind) >= 0)) {
              culprit = owner;
            }
          }
          if (culprit != null) {
            return culprit;
          }
        }
      }
      return null;
    }

    private static boolean overlaps(String text, Span span, Matcher match) {
      return span != null
          && span.start < match.end()
          && match.start() < span.end
          && !text.substring(span.start, span.end).trim().isEmpty();
    }

    private static boolean isData(Object part) {
      return part instanceof Copy
          && (((Copy) part).slot >= Book.FACTS || BOOK.facts[((Copy) part).slot].type != Type.LISTED);
    }
</#if>
  }
