package dev.cento.inspect;

import dev.cento.program.Check;
import dev.cento.program.Program;
import java.util.BitSet;
import java.util.List;

/** Finds the facts that checks and slots look at. One instance gathers one answer. */
public final class FactsRead {
  private final Program program;
  private final BitSet checks = new BitSet();
  private final BitSet slots = new BitSet();

  public FactsRead(Program program) {
    this.program = program;
  }

  /** The facts gathered so far, with those behind these checks. */
  public BitSet inChecks(List<Integer> ids) {
    ids.forEach(this::check);
    return slots.get(0, program.facts().size());
  }

  /** The facts gathered so far, with those behind these slots. */
  public BitSet inSlots(List<Integer> ids) {
    ids.forEach(this::slot);
    return slots.get(0, program.facts().size());
  }

  private void check(int id) {
    if (checks.get(id)) {
      return;
    }
    checks.set(id);
    Check check = program.checks().get(id);
    if (check instanceof Check.Not not) {
      check(not.check());
    } else if (check instanceof Check.All all) {
      all.checks().forEach(this::check);
    } else if (check instanceof Check.Any any) {
      any.checks().forEach(this::check);
    } else if (check instanceof Check.Has has) {
      slot(has.slot());
    } else if (check instanceof Check.Is is) {
      slot(is.slot());
    } else if (check instanceof Check.Same same) {
      List.of(same.left(), same.right()).forEach(this::slot);
    } else if (check instanceof Check.Compare compare) {
      List.of(compare.left(), compare.right()).forEach(this::slot);
    }
  }

  private void slot(int id) {
    if (!slots.get(id)) {
      slots.set(id);
      program.slots().get(id).inputs().forEach(this::slot);
    }
  }
}
