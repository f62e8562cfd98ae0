package dev.cento.runtime;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fills wordings from left to right, for a record or for one member of a list. Two sets of facts go
 * along: those that are already said, which no optional part may repeat, and those among them that
 * are barred, which nothing may.
 */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Filler {
  static final BitSet NOTHING = new BitSet();

  /** The subjects, and the facts that only stand for something. */
  final BitSet repeatable = new BitSet();

  /** The facts that are absent or dropped. */
  final BitSet unsayable = new BitSet();

  private final Scope scope;
  private final Restrictions restrictions;

  /** Each set's choice where nothing is said yet. It mostly stands wherever it repeats nothing. */
  private final @Nullable Filled[] plain;

  private final BitSet known = new BitSet();
  private final Map<List<Object>, @Nullable Filled> constrained = new HashMap<>();
  private final Map<Loop, List<Filler>> runs = new HashMap<>();

  public Filler(Scope scope, Restrictions restrictions) {
    this.scope = scope;
    this.restrictions = restrictions;
    List<Field> fields = scope.book.fields;
    plain = new Filled[scope.book.choices];
    repeatable.set(fields.size(), scope.book.stride());
    for (int id = 0; id < fields.size(); id++) {
      unsayable.set(id, !scope.has(id) || restrictions.dropped.get(id));
      repeatable.set(id, fields.get(id).subject || fields.get(id).records);
      if (Uses.RECORDS) {
        for (int i = 0; fields.get(id).subject && i < scope.members.size(); i++) {
          repeatable.set(scope.members.get(i).offset + id);
        }
      }
    }
  }

  /** Null if the wording cannot be used. */
  @Nullable Filled fill(Production wording, BitSet barred, BitSet said) {
    BitSet own = wording.says;
    if (own.intersects(unsayable)
        || !scope.holds(wording.when)
        || restrictions.banned.containsKey(wording)) {
      return null;
    }
    Filled filled = new Filled(wording, restrictions.weigh(wording, scope));
    if (Uses.RECORDS) {
      own = withMembers(own);
      filled.member = scope.list < 0 ? null : scope;
    }
    if (own.intersects(barred)) {
      return null;
    }
    for (Object part : wording.parts) {
      Object piece = part;
      if (part instanceof Alternatives) {
        Alternatives set = (Alternatives) part;
        BitSet before = plus(said, filled.says);
        piece = choose(set, wording, set.optional ? before : barred, before);
        if (piece == null && !set.optional) {
          return null;
        }
      }
      if (Uses.DROPS_REPEATS) {
        if (part instanceof Listing) {
          piece = series((Listing) part, wording, plus(said, filled.says));
          if (piece == null) {
            return null;
          }
        } else if (part instanceof Insert) {
          for (int fact : ((Insert) part).facts) {
            filled.says.set(fact);
          }
        }
      }
      if (piece instanceof Filled) {
        filled.include((Filled) piece);
      }
      filled.pieces.add(piece);
    }
    filled.says.or(own);
    if (Uses.QUESTIONS) {
      if (restrictions.wanted != null && restrictions.wanted.test(wording)) {
        filled.says.set(scope.book.stride() - 1);
      }
    }
    return filled;
  }

  /** What is said after some more facts, as far as filling cares. */
  BitSet plus(BitSet said, BitSet more) {
    if (Uses.DROPS_REPEATS) {
      if (scope.book.dropsRepeats && !more.isEmpty()) {
        BitSet both = (BitSet) more.clone();
        both.andNot(repeatable);
        both.or(said);
        return both;
      }
    }
    return said;
  }

  /** Whether a set offers a fragment, where nothing is said yet. */
  public boolean offers(Alternatives set, Production owner) {
    return choose(set, owner, NOTHING, NOTHING) != null;
  }

  private @Nullable Filled choose(Alternatives set, Production owner, BitSet barred, BitSet said) {
    if (Uses.RECORDS) {
      if (set.loop != null && scope.list < 0) {
        return setForEach(set, set.loop, owner, barred, said);
      }
    }
    if (!known.get(set.id)) {
      known.set(set.id);
      plain[set.id] = heaviest(set, NOTHING, NOTHING);
    }
    Filled filled = plain[set.id];
    if (Uses.DROPS_REPEATS) {
      if (scope.book.refills ? !said.isEmpty() : filled != null && filled.says.intersects(said)) {
        List<Object> key = List.of(set, barred, said);
        if (!constrained.containsKey(key)) {
          constrained.put(key, heaviest(set, barred, said));
        }
        return constrained.get(key);
      }
    }
    return filled;
  }

  private @Nullable Filled heaviest(Alternatives set, BitSet barred, BitSet said) {
    List<Filled> usable = new ArrayList<>();
    for (Production option : set.options) {
      Filled filled = fill(option, barred, said);
      if (filled != null) {
        usable.add(filled);
      }
    }
    usable.sort((a, b) -> Integer.compare(b.weight, a.weight));
    if (Uses.ROTATES) {
      if (set.rotates && !usable.isEmpty()) {
        BitSet facts = usable.get(0).says;
        usable.removeIf(other -> !other.says.equals(facts));
        usable.get(0).synonyms = usable;
      }
    }
    return usable.isEmpty() ? null : usable.get(0);
  }

  private @Nullable Filled series(Listing series, Production owner, BitSet said) {
    Filled whole = new Filled(owner, Production.UNWEIGHTED);
    List<Filled> members = new ArrayList<>();
    for (Alternatives set : series.sets) {
      BitSet before = plus(said, whole.says);
      Filled filled = choose(set, owner, before, before);
      if (filled != null) {
        whole.include(filled);
        members.add(filled);
      }
    }
    return members.isEmpty() ? null : whole.join(members, series.joiners);
  }

  /** A list that left a member out would mislead, so each member needs a fragment. */
  private @Nullable Filled setForEach(
      Alternatives set, Loop loop, Production owner, BitSet barred, BitSet said) {
    Filled whole = new Filled(owner, Production.UNWEIGHTED);
    List<Filled> members = new ArrayList<>();
    for (Filler each : fillers(loop)) {
      BitSet before = each.plus(Members.seenBy(each.scope, said), whole.says.get(0, stride()));
      Filled filled = each.choose(set, owner, Members.seenBy(each.scope, barred), before);
      if (filled == null) {
        return null;
      }
      each.addTo(whole, filled);
      whole.lowest = Math.min(whole.lowest, filled.weight);
      whole.shortfall += Math.max(0, Filled.ONE - filled.weight);
      members.add(filled);
    }
    return members.isEmpty() ? null : whole.join(members, set.joiners);
  }

  /** A schema or link. One for each member says those that it can, and has their lowest weight. */
  @Nullable Filled fillRule(Production rule, Words joiner, BitSet barred, BitSet said) {
    if (Uses.RECORDS) {
      if (rule.loop != null) {
        Filled whole = new Filled(rule, Production.UNWEIGHTED);
        List<Filled> members = new ArrayList<>();
        for (Filler each : fillers(rule.loop)) {
          BitSet before = each.plus(Members.seenBy(each.scope, said), whole.says.get(0, stride()));
          Filled filled = each.fill(rule, Members.seenBy(each.scope, barred), before);
          if (filled != null) {
            each.addTo(whole, filled);
            whole.weight = Math.min(whole.weight, filled.weight);
            members.add(filled);
          }
        }
        return members.isEmpty() ? null : whole.join(members, joiner, joiner, joiner);
      }
    }
    return fill(rule, barred, said);
  }

  private void addTo(Filled whole, Filled filled) {
    Members.addFacts(filled.says, scope, whole.says);
    whole.lowest = Math.min(whole.lowest, filled.lowest);
    whole.shortfall += filled.shortfall;
  }

  private List<Filler> fillers(Loop loop) {
    List<Filler> fillers = runs.computeIfAbsent(loop, unseen -> new ArrayList<>());
    if (fillers.isEmpty()) {
      Members.run(loop, scope).forEach(member -> fillers.add(new Filler(member, restrictions)));
    }
    return fillers;
  }

  /** The facts, with those of every member in place of a field or a list of records. */
  BitSet withMembers(BitSet facts) {
    if (scope.members.isEmpty()
        || facts.stream().noneMatch(id -> id < scope.book.fields.size() && isOfList(id))) {
      return facts;
    }
    BitSet all = new BitSet();
    scope.members.forEach(member -> Members.addFacts(facts, member, all));
    return all;
  }

  private boolean isOfList(int id) {
    return scope.book.fields.get(id).records || scope.book.fields.get(id).list >= 0;
  }

  private int stride() {
    return scope.book.stride();
  }
}
