package dev.cento.program;

import dev.cento.rulebook.Attribute;
import dev.cento.runtime.Alternatives;
import dev.cento.runtime.Book;
import dev.cento.runtime.Field;
import dev.cento.runtime.Finishing;
import dev.cento.runtime.Formula;
import dev.cento.runtime.Insert;
import dev.cento.runtime.Joints;
import dev.cento.runtime.Listing;
import dev.cento.runtime.Loop;
import dev.cento.runtime.Production;
import dev.cento.runtime.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A program as the runtime's objects, and the way back from those to the program's. */
final class LoadedBook {
  final Program program;
  final Book book = new Book();

  /** The checks that test one slot for several texts at once. */
  final BitSet severalTexts = new BitSet();

  private final Evaluator evaluator = new Evaluator();
  private final List<Alternatives> choices = new ArrayList<>();
  private final Map<Integer, Production> productions = new HashMap<>();
  private final Map<Production, Phrase> phrases = new HashMap<>();
  private final Map<Production, Step> steps = new HashMap<>();
  private final IdentityHashMap<Part.Words, Words> words = new IdentityHashMap<>();
  private final Map<Words, Part.Words> sources = new HashMap<>();
  private final Map<Program.Each, Loop> loops = new HashMap<>();

  LoadedBook(Program program) {
    this.program = program;
    program.facts().forEach(this::declare);
    program.groups().forEach(book::group);
    if (program.dropsRepeats()) {
      book.dropRepeats(new FactUse(program).refills());
    }
    for (int slot = program.facts().size(); slot < program.slots().size(); slot++) {
      book.derive(formula(slot));
    }
    BitSet asked = program.asked();
    asked.or(
        program.withParts(
            program.facts().stream().flatMap(fact -> Stream.of(fact.reported(), fact.unlisted()))));
    for (int id = Program.presence(program.facts().size()); id < program.checks().size(); id++) {
      Check check = program.checks().get(id);
      severalTexts.set(id, check instanceof Check.Any && program.among(check).isPresent());
      declare(check, asked.get(id));
    }
    program.choices().forEach(choice -> choices.add(alternatives(choice)));
    program.texts().forEach(this::declare);
    for (Program.Order order : program.orders()) {
      book.order(order.when(), weight(order.weight(), order.terms())).then(ints(order.facts()));
    }
    HouseRules house = program.house();
    house.duties().forEach(duty -> book.alwaysUse(duty.rule(), duty.when(), duty.alone()));
    house.additions().forEach(a -> fill(book.alwaysAdd(a.when(), a.failure()), a.phrase()));
    house.taboos().forEach(taboo -> book.neverSay(taboo.when(), taboo.pattern().pattern()));
  }

  Phrase phrase(Production production) {
    return Objects.requireNonNull(phrases.get(production));
  }

  Step step(Production rule) {
    return Objects.requireNonNull(steps.get(rule));
  }

  Part.Words source(Words joiner) {
    return Objects.requireNonNull(sources.get(joiner));
  }

  Production production(Phrase phrase) {
    return Objects.requireNonNull(productions.get(phrase.id()));
  }

  Alternatives choice(int id) {
    return choices.get(id);
  }

  private void declare(Program.Fact fact) {
    Field field;
    if (fact.type() == Attribute.Type.RECORDS) {
      field = book.records(fact.name());
    } else {
      var reader = evaluator.compile(ValueExprs.read(program, fact));
      field = book.attribute(fact.name(), given -> reader.apply(new Object[] {given}));
    }
    field.from(fact.from()).importance(fact.importance()).fieldOf(fact.list());
    field.need(fact.required(), fact.reported(), fact.insisted()).unlistedWhen(fact.unlisted());
    if (fact.subject()) {
      field.subject();
    }
  }

  private Formula formula(int id) {
    Slot slot = program.slots().get(id);
    if (slot instanceof Slot.Total total) {
      return new Formula(id, v -> v[total.value()]).total(loop(total.over()), total.adds());
    } else if (slot instanceof Slot.Neighbour near) {
      return new Formula(id, v -> v[near.value()]).neighbour(near.direction());
    }
    return new Formula(id, evaluator.compile(ValueExprs.slot(program, slot)));
  }

  /** Each call adds one check, so the runtime numbers them as the program does. */
  private void declare(Check check, boolean asked) {
    var among = program.among(check).filter(tests -> asked);
    if (among.isPresent()) {
      book.is(among.get().getKey(), among.get().getValue().toArray(String[]::new));
    } else if (check instanceof Check.Not not) {
      book.not(not.check());
    } else if (check instanceof Check.All all) {
      book.all(ints(all.checks()));
    } else if (check instanceof Check.Any any) {
      book.any(ints(any.checks()));
    } else if (check instanceof Check.Is is) {
      book.isOnlyAsPart(is.slot(), is.text());
    } else if (check instanceof Check.Has has) {
      book.test(values -> values[has.slot()] != null);
    } else {
      var test = evaluator.compile(ValueExprs.test((Check.Atom) check));
      book.test(values -> Objects.equals(test.apply(values), true));
    }
  }

  private Alternatives alternatives(Program.Choice choice) {
    List<Phrase> options = program.options(choice);
    Production[] made =
        options.stream()
            .map(option -> fill(book.wording(option.kind().number()), option))
            .toArray(Production[]::new);
    if (made.length == 1 && options.get(0).kind() == Phrase.Kind.OPTIONAL) {
      return book.optional(made[0]);
    }
    Alternatives set = book.oneOf(made);
    if (choice.each() != null) {
      set.over(loop(choice.each()), joiners(choice.joiners()));
    }
    return choice.rotates() ? set.rotating() : set;
  }

  private void declare(Program.Text text) {
    Style style = text.style();
    Finishing finishing = (Finishing) constant(ValueExprs.style(style));
    book.section(text.name(), finishing, words(style.joiner()))
        .paragraphs(words(style.paragraph()))
        .limit(style.maximum());
    for (Step step : program.steps(text)) {
      Production rule = fill(book.rule(step.name()), step.phrase());
      steps.put(rule, step);
      if (step.opens()) {
        rule.opens();
      }
      if (step.continues()) {
        rule.continues();
      }
      if (step.paragraph()) {
        rule.startsParagraph();
      }
      if (step.each() != null) {
        rule.over(loop(step.each()));
      }
      if (step.link()) {
        rule.asLink(joints(step));
      }
    }
  }

  private Joints joints(Step link) {
    Joints joints = book.joints();
    if (link.follows()) {
      joints.follows(tags(link.after()));
    }
    link.bonuses().forEach(b -> joints.plusAfter(b.amount(), program.tags().get(b.tag())));
    return link.context() == Step.ENDED
        ? joints
        : joints.leaves(tags(program.contexts().get(link.context())));
  }

  private Production fill(Production production, Phrase phrase) {
    productions.put(phrase.id(), production);
    phrases.put(production, phrase);
    return production
        .text(phrase.parts().stream().map(this::part).toArray())
        .says(ints(phrase.says()))
        .when(phrase.when())
        .weight(weight(phrase.weight(), phrase.terms()))
        .salt(phrase.weighted() ? phrase.salt() : -1);
  }

  private Object part(Part part) {
    if (part instanceof Part.Words plain) {
      return words(plain);
    } else if (part instanceof Part.Pick pick) {
      return choices.get(pick.choice());
    } else if (part instanceof Part.Series series) {
      Words[] joiners = joiners(series.joiners());
      Alternatives[] sets =
          series.choices().stream().map(choices::get).toArray(Alternatives[]::new);
      return new Listing(joiners[0], joiners[1], joiners[2], sets);
    }
    Part.Copy copy = (Part.Copy) part;
    Insert insert = new Insert(evaluator.compile(copy.text()), ints(copy.says()));
    return program.isListed(copy.slot())
        ? insert.listedUnless(program.facts().get(copy.slot()).unlisted())
        : insert;
  }

  private Loop loop(Program.Each each) {
    return loops.computeIfAbsent(
        each, e -> new Loop(e.list(), e.where(), e.by(), e.numeric(), e.descending(), e.first()));
  }

  private Words[] joiners(List<Part.Words> joiners) {
    return joiners.stream().map(this::words).toArray(Words[]::new);
  }

  private Words words(Part.Words plain) {
    Words made = words.computeIfAbsent(plain, unseen -> (Words) constant(plain.made()));
    sources.put(made, plain);
    return made;
  }

  private Object constant(Expr expr) {
    return Objects.requireNonNull(evaluator.constant(expr));
  }

  private String[] tags(List<Integer> numbers) {
    return numbers.stream().map(program.tags()::get).toArray(String[]::new);
  }

  private static int[] weight(int base, List<Phrase.Term> terms) {
    return IntStream.concat(
            IntStream.of(base),
            terms.stream().flatMapToInt(t -> IntStream.of(t.amount(), t.check())))
        .toArray();
  }

  private static int[] ints(List<Integer> numbers) {
    return numbers.stream().mapToInt(number -> number).toArray();
  }
}
