package dev.cento.runtime;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The values of a record, or of a record together with one member of a list of records. */
public final class Scope {
  final Book book;

  /** By slot: a text, a list of texts, or null where absent. */
  public final @Nullable Object[] values;

  /** The members of all the record's lists. */
  public List<Scope> members = List.of();

  /** For a member, its list; for the record, -1. */
  int list = -1;

  /** What is added to a field's number to give this member's fact. */
  int offset;

  /** For a member, its place in its list, from 1. */
  public int number;

  private @Nullable Boolean @Nullable [] answers;

  Scope(Book book, @Nullable Object[] values) {
    this.book = book;
    this.values = values;
  }

  public boolean holds(int check) {
    if (answers == null) {
      answers = new Boolean[book.checks.size()];
    }
    Boolean answer = answers[check];
    if (answer == null) {
      answer = book.checks.get(check).test(this);
      answers[check] = answer;
    }
    return answer;
  }

  /** A scope without values, in which the checks that look at values have these answers. */
  public static Scope assuming(Book book, @Nullable Boolean[] given) {
    Scope scope = new Scope(book, new Object[book.slots]);
    scope.answers = given;
    return scope;
  }

  /** Whether it holds a fact. The checks for that come straight after the two constants. */
  boolean has(int fact) {
    return holds(Book.NEVER + 1 + fact);
  }

  static int[] withTerm(int[] weight, int amount, int check) {
    int[] longer = Arrays.copyOf(weight, weight.length + 2);
    longer[weight.length] = amount;
    longer[weight.length + 1] = check;
    return longer;
  }

  /** Adds up a weight, given as a base and then pairs of an amount and a check. */
  int weigh(int[] weight) {
    int sum = weight[0];
    for (int i = 1; i < weight.length; i += 2) {
      sum += holds(weight[i + 1]) ? weight[i] : 0;
    }
    return sum;
  }
}
