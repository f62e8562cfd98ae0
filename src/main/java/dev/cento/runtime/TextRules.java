package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The main text or a named part, with its rules. */
public final class TextRules {
  /** How many places in the table a blueprint can stand in. */
  private static final int PLACES = 8;

  /** Empty for the main text. */
  final String name;

  final Finishing finishing;
  final Words joiner;
  final List<Production> rules = new ArrayList<>();
  final List<Obligation> obligations = new ArrayList<>();

  /** The added sentences, each with the check under which it is added. */
  final Map<Production, Integer> additions = new LinkedHashMap<>();

  Words paragraphJoiner;
  int maximum;

  /**
   * The blueprints for recent shapes, by hash. Threads race to fill it, which is harmless: equal
   * shapes have equal blueprints, and these have only final fields.
   */
  private final @Nullable Blueprint[] recent = new Blueprint[1 << 14];

  TextRules(String name, Finishing finishing, Words joiner) {
    this.name = name;
    this.finishing = finishing;
    this.joiner = joiner;
    paragraphJoiner = joiner;
  }

  public TextRules paragraphs(Words between) {
    paragraphJoiner = between;
    return this;
  }

  public TextRules limit(int characters) {
    maximum = characters;
    return this;
  }

  /** The best blueprint for a record without a seed, which depends only on its shape. */
  Blueprint remembered(Scope record) {
    long[] shape = record.book.shape(record.values);
    long hash = 0;
    for (long word : shape) {
      hash = (hash + word) * 0x9E3779B97F4A7C15L;
    }
    int place = 0;
    for (int i = 0; i <= PLACES; i++) {
      // Where all its places are taken, a blueprint replaces the one in its first.
      place = ((int) (hash >>> 48) + i % PLACES) & (recent.length - 1);
      Blueprint known = recent[place];
      if (known == null) {
        break;
      } else if (Arrays.equals(known.shape, shape)) {
        return known;
      }
    }
    Blueprint best = new Selection(this, record, Restrictions.NONE).best(1).get(0);
    recent[place] = best;
    return best;
  }
}
