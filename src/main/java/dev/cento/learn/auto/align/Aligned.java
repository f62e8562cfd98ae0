package dev.cento.learn.auto.align;

import dev.cento.learn.auto.table.Column;
import dev.cento.learn.auto.table.Row;
import dev.cento.learn.auto.table.Stem;
import dev.cento.learn.auto.table.Table;
import dev.cento.learn.text.Evidence;
import dev.cento.learn.text.Tally;
import dev.cento.program.Language;
import dev.cento.record.Corpus;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A corpus with each text's facts anchored.
 *
 * @param hits for each text, its cues
 * @param inflected the attributes whose values change their form in texts
 */
public record Aligned(
    Table table,
    List<Text> texts,
    List<List<Cues.Hit>> hits,
    KnownValues known,
    Modes modes,
    Set<Stem> inflected,
    Map<Stem, Need> needs) {
  /** In a group, texts finish one member before they start the next, in this share of cases. */
  private static final double IN_TURN = 0.85;

  public static Aligned of(Corpus corpus, Language language) {
    return of(corpus, language, true);
  }

  private static Aligned of(Corpus corpus, Language language, boolean groups) {
    Table table = new Table(corpus, groups);
    List<Text> texts =
        IntStream.range(0, table.rows().size())
            .mapToObj(i -> new Text(table.examples().get(i), table.rows().get(i)))
            .toList();
    Matches matches = new Matches();
    KnownValues known = new KnownValues(table, texts, matches);
    Set<Stem> inflected = new Copies(table, texts, matches, known).anchor();
    if (table.members() > 0 && !isGroup(table, texts)) {
      return of(corpus, language, false);
    }
    Modes modes = new Modes(table, texts);
    modes
        .stem()
        .ifPresent(
            mode -> texts.forEach(text -> text.removeIf(a -> a.column().stem().equals(mode))));
    Cues cues = new Cues(table, texts, modes, copied(texts), language.smallWords());
    List<List<Cues.Hit>> hits = texts.stream().map(cues::in).toList();
    new Worded(table, texts, hits).anchor();
    Map<Stem, Need> needs = new HashMap<>();

    Set<Text> slips =
        texts.stream()
            .filter(text -> known.stray(text, 0, text.tokens().size()).isPresent())
            .collect(Collectors.toSet());
    table.stems().forEach(stem -> needs.put(stem, Need.of(stem, texts, slips::contains)));
    return new Aligned(table, texts, hits, known, modes, inflected, needs);
  }

  public Need need(Stem stem) {
    return Objects.requireNonNull(needs.get(stem));
  }

  /** Whether a text for this record should say the column. */
  public boolean requires(Row row, Column column) {
    return row.has(column) && !need(column.stem()).spares(row, column);
  }

  private static Set<Stem> copied(List<Text> texts) {
    Tally<Stem> copies = new Tally<>();
    texts.forEach(text -> text.anchors().forEach(anchor -> copies.add(anchor.column().stem())));
    return copies.keys().stream()
        .filter(stem -> copies.count(stem) >= Evidence.SIGMA * stem.total())
        .collect(Collectors.toSet());
  }

  /** Numbered attributes are a group if their number varies and texts take the members in turn. */
  private static boolean isGroup(Table table, List<Text> texts) {
    Set<Integer> sizes = new HashSet<>();
    int inTurn = 0;
    for (Text text : texts) {
      List<Integer> members =
          text.anchors().stream()
              .filter(
                  a -> a.kind() == Anchor.Kind.SLOT && a.column().stem().kind() == Stem.Kind.GROUP)
              .map(a -> a.column().member())
              .toList();
      inTurn += members.equals(members.stream().sorted().toList()) ? 1 : 0;
      members.stream().max(Comparator.naturalOrder()).ifPresent(sizes::add);
    }
    return inTurn >= IN_TURN * texts.size() && (sizes.size() > 1 || table.members() > 2);
  }
}
