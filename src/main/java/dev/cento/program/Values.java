package dev.cento.program;

import dev.cento.runtime.Reading;
import dev.cento.runtime.Words;
import java.math.BigDecimal;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One record's values by slot: a text, a list of texts, or null where absent. */
final class Values {
  private static final Pattern MEMBER = Pattern.compile("(?s)(.*?)(\\d+)");

  private final @Nullable Object[] slots;

  private final Compiled compiled;

  /** A program's expressions, ready to run. */
  static final class Compiled {
    private final Program program;
    private final IdentityHashMap<Object, Function<@Nullable Object[], @Nullable Object>>
        functions = new IdentityHashMap<>();
    private final Evaluator evaluator = new Evaluator();
    private final Map<String, Words> words = new ConcurrentHashMap<>();

    Compiled(Program program) {
      this.program = program;
      program.facts().forEach(fact -> add(fact, ValueExprs.read(program, fact)));
      program.slots().stream()
          .skip(program.facts().size())
          .forEach(slot -> add(slot, ValueExprs.slot(program, slot)));
      for (Check check : program.checks()) {
        if (check instanceof Check.Same || check instanceof Check.Compare) {
          add(check, ValueExprs.test((Check.Atom) check));
        }
      }
      for (Phrase phrase : program.phrases()) {
        for (Part part : phrase.parts()) {
          if (part instanceof Part.Copy copy) {
            add(copy, copy.text());
          }
        }
      }
    }

    private void add(Object key, Expr expr) {
      functions.put(key, evaluator.compile(expr));
    }

    @Nullable Object run(Object key, @Nullable Object... slots) {
      return Objects.requireNonNull(functions.get(key)).apply(slots);
    }
  }

  Values(Compiled compiled, Map<String, ?> record) {
    this.compiled = compiled;
    Program program = compiled.program;
    slots = new Object[program.slots().size()];
    for (int i = 0; i < slots.length; i++) {
      if (i < program.facts().size()) {
        Program.Fact fact = program.facts().get(i);
        slots[i] = compiled.run(fact, new Object[] {record.get(fact.name())});
        if (slots[i] == null && fact.from() != null) {
          slots[i] = compiled.run(fact, new Object[] {record.get(fact.from())});
        }
      } else {
        slots[i] = compiled.run(program.slots().get(i), slots);
      }
    }
    if (!program.groups().isEmpty()) {
      record.forEach((key, value) -> checkMember(program, String.valueOf(key), value));
    }
  }

  /** The text that a copy gives. */
  String text(Part.Copy copy) {
    return (String) Objects.requireNonNull(compiled.run(copy, slots));
  }

  /** What finishing knows about some words. */
  Words words(String text) {
    return compiled.words.computeIfAbsent(text, compiled.program.style().analysis()::words);
  }

  @Nullable Object get(int slot) {
    return slots[slot];
  }

  boolean holds(Check.Atom atom) {
    if (atom instanceof Check.Is is) {
      return slots[is.slot()] instanceof List<?> items
          ? items.contains(is.text())
          : is.text().equals(slots[is.slot()]);
    } else if (atom instanceof Check.Has has) {
      return slots[has.slot()] != null;
    }
    return Boolean.TRUE.equals(compiled.run(atom, slots));
  }

  /** The number of characters in a slot, over all items of a list. */
  int length(int slot) {
    Object value = slots[slot];
    return value instanceof List<?> items
        ? items.stream().mapToInt(item -> item.toString().length()).sum()
        : Objects.toString(value, "").length();
  }

  private static void checkMember(Program program, String key, @Nullable Object value) {
    Matcher member = MEMBER.matcher(key);
    Integer size = member.matches() ? program.groups().get(member.group(1)) : null;
    if (size != null
        && new BigDecimal(member.group(2)).compareTo(BigDecimal.valueOf(size)) > 0
        && Reading.readList(value, key) != null) {
      throw new IllegalArgumentException(
          "`" + key + "` is past its group, which goes up to " + size);
    }
  }
}
