package dev.cento.learn.auto.phrase;

import dev.cento.learn.auto.align.Aligned;
import dev.cento.learn.auto.align.Anchor;
import dev.cento.learn.auto.align.Punctuation;
import dev.cento.learn.auto.align.Spellings;
import dev.cento.learn.auto.align.Text;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Test;
import dev.cento.learn.text.Tally;
import dev.cento.program.Language;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What fills each attribute's slot: a copy in some format, or other words for some values. */
public final class Slots {
  /** Enough copies to see how an attribute is written. */
  private static final int SAMPLE = 500;

  /** A value such as "over 30" is neither a code nor a remark, so it can always be copied. */
  private static final Pattern WORDS_WITH_FIGURE = Pattern.compile("\\p{L} .*\\d|\\d.* \\p{L}");

  private final Aligned corpus;
  private final Setting.Numbers marks;
  private final Map<Stem, List<Mention>> mentions = new HashMap<>();
  private final Map<Stem, BitSet> inWords = new HashMap<>();
  private final Map<Stem, Map<String, Integer>> formAfter = new HashMap<>();
  private final Map<Piece.Slot, Filling> fillings = new HashMap<>();
  private final Setting.Letters letters;

  /**
   * One slot's filling.
   *
   * @param words the values that are said in other words, by code
   * @param never the values that the slot cannot say
   */
  public record Filling(
      List<Wording.Format> formats, SortedMap<Integer, String> words, BitSet never) {
    public boolean isPlainCopy() {
      return words.isEmpty() && never.isEmpty();
    }
  }

  private record Mention(
      int code, String before, String surface, boolean copied, boolean startsSentence) {}

  Slots(Aligned corpus, Language language, Setting.Letters letters) {
    this.corpus = corpus;
    this.letters = letters;
    for (Text text : corpus.texts()) {
      for (Anchor anchor : text.anchors()) {
        Test cue = anchor.cue();
        if (anchor.kind() == Anchor.Kind.WORDS && cue != null && !cue.range()) {
          anchor
              .columns()
              .forEach(
                  column ->
                      inWords
                          .computeIfAbsent(column.stem(), k -> new BitSet())
                          .set(text.row().code(column)));
        }
        if (anchor.kind() == Anchor.Kind.SLOT) {
          int from = anchor.from();
          boolean starts = from == 0 || Punctuation.stops(text.tokens().get(from - 1));
          mentions
              .computeIfAbsent(anchor.column().stem(), k -> new ArrayList<>())
              .add(
                  new Mention(
                      text.row().code(anchor.column()),
                      text.word(from - 1),
                      text.source(from, anchor.to()),
                      anchor.cue() == null,
                      starts));
        }
      }
    }
    marks = chooseMarks(new Setting.Numbers(language.thousands(), language.decimals()));
    mentions.forEach(this::learn);
  }

  public Setting.Numbers marks() {
    return marks;
  }

  public Filling filling(Piece.Slot slot) {
    return Objects.requireNonNull(fillings.get(slot));
  }

  boolean fills(Stem stem, int code) {
    Filling filling = fillings.get(new Piece.Slot(stem, 0));
    return filling != null && !filling.never.get(code);
  }

  /** The slot for an attribute after a word, which can govern its form. */
  Piece.Slot slot(Stem stem, String before) {
    return new Piece.Slot(stem, formAfter.getOrDefault(stem, Map.of()).getOrDefault(before, 0));
  }

  private Setting.Numbers chooseMarks(Setting.Numbers usual) {
    return Stream.concat(Stream.of(usual), Spellings.MARKS.stream())
        .min(
            Comparator.comparingLong(
                candidate ->
                    -corpus.table().stems().stream()
                        .filter(Stem::isNumeric)
                        .mapToLong(stem -> matches(stem, formats(stem, candidate), candidate))
                        .sum()))
        .orElse(usual);
  }

  /** The simplest formats that give the most copies as they were written. */
  private List<Wording.Format> formats(Stem stem, Setting.Numbers with) {
    return (stem.isNumeric() ? Spellings.OF_NUMBERS : Spellings.OF_TEXTS)
        .stream()
            .min(Comparator.comparingLong(formats -> -matches(stem, formats, with)))
            .orElseThrow();
  }

  private long matches(Stem stem, List<Wording.Format> formats, Setting.Numbers with) {
    return mentions.getOrDefault(stem, List.of()).stream()
        .filter(Mention::copied)
        .limit(SAMPLE)
        .filter(mention -> isCopy(stem, mention, formats, with))
        .count();
  }

  private boolean isCopy(
      Stem stem, Mention mention, List<Wording.Format> formats, Setting.Numbers with) {
    String surface = mention.surface.replaceAll("\\h", " ");
    boolean anyCase =
        letters == Setting.Letters.UPPER
            || letters == Setting.Letters.LOWER
            || (mention.startsSentence && letters == Setting.Letters.SENTENCE);
    return stem.value(mention.code).items().stream()
        .map(item -> Spellings.print(item, formats, with).replaceAll("\\h", " "))
        .allMatch(
            printed ->
                stem.isList()
                    ? surface.contains(printed)
                    : anyCase ? surface.equalsIgnoreCase(printed) : surface.equals(printed));
  }

  private void learn(Stem stem, List<Mention> all) {
    List<Wording.Format> formats = formats(stem, marks);
    List<List<Mention>> forms = corpus.inflected().contains(stem) ? forms(stem, all) : List.of(all);
    BitSet never = neverFilled(stem, all);
    for (int form = 0; form < forms.size(); form++) {
      SortedMap<Integer, String> words = new TreeMap<>();
      surfaces(
              forms.get(form).stream()
                  .filter(m -> !m.copied || corpus.inflected().contains(stem))
                  .toList())
          .forEach(
              (code, surface) -> {
                if (!surface.equalsIgnoreCase(Spellings.print(stem.text(code), formats, marks))) {
                  words.put(code, surface);
                }
              });
      fillings.put(new Piece.Slot(stem, form), new Filling(formats, words, never));
    }
  }

  /** Values that texts never put in the slot, but say in words or leave out, such as "unknown". */
  private BitSet neverFilled(Stem stem, List<Mention> all) {
    BitSet never = (BitSet) corpus.need(stem).values().clone();
    never.or(inWords.getOrDefault(stem, new BitSet()));
    stem.codes().filter(stem::isYesOrNo).forEach(never::set);
    all.forEach(mention -> never.clear(mention.code));
    if (2 * all.stream().filter(Mention::copied).count() > all.size()) {
      stem.codes()
          .filter(code -> WORDS_WITH_FIGURE.matcher(stem.text(code)).find())
          .forEach(never::clear);
    }
    return never;
  }

  /** Sorts the words before a slot into those that take the same form of each value. */
  private List<List<Mention>> forms(Stem stem, List<Mention> all) {
    Tally<String> contexts = new Tally<>();
    all.forEach(mention -> contexts.add(mention.before));
    List<List<Mention>> forms = new ArrayList<>();
    Map<String, Integer> formOf = new HashMap<>();
    for (String before : contexts.ranked()) {
      List<Mention> here = all.stream().filter(mention -> mention.before.equals(before)).toList();
      int form =
          IntStream.range(0, forms.size())
              .filter(i -> agree(stem, forms.get(i), here))
              .findFirst()
              .orElse(forms.size());
      if (form == forms.size()) {
        forms.add(new ArrayList<>());
      }
      forms.get(form).addAll(here);
      formOf.put(before, form);
    }
    formAfter.put(stem, formOf);
    return forms;
  }

  private static boolean agree(Stem stem, List<Mention> a, List<Mention> b) {
    Map<Integer, String> first = surfaces(a);
    int same = 0;
    int different = 0;
    for (Map.Entry<Integer, String> entry : surfaces(b).entrySet()) {
      String other = first.get(entry.getKey());
      same += entry.getValue().equalsIgnoreCase(other) ? 1 : 0;
      different += other != null && !entry.getValue().equalsIgnoreCase(other) ? 1 : 0;
    }
    return same + different > 0
        ? same > different
        : isMostlyChanged(stem, a) == isMostlyChanged(stem, b);
  }

  private static boolean isMostlyChanged(Stem stem, List<Mention> mentions) {
    return 2 * mentions.stream().filter(m -> !m.surface.equalsIgnoreCase(stem.text(m.code))).count()
        > mentions.size();
  }

  /** Each value's usual words, as they are written inside a sentence where that is known. */
  private static Map<Integer, String> surfaces(List<Mention> mentions) {
    Map<Integer, Tally<String>> seen = new TreeMap<>();
    mentions.forEach(
        m ->
            seen.computeIfAbsent(m.code, k -> new Tally<>())
                .add(m.surface, m.startsSentence ? 1 : mentions.size()));
    Map<Integer, String> usual = new TreeMap<>();
    seen.forEach((code, tally) -> usual.put(code, tally.top().orElseThrow()));
    return usual;
  }
}
