package dev.cento.learn.auto.group;

import dev.cento.learn.Learned;
import dev.cento.learn.auto.align.Lexicon;
import dev.cento.learn.auto.table.Column;
import dev.cento.learn.text.Names;
import dev.cento.program.Renderer;
import dev.cento.record.Example;
import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.NameUse;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rewriter;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A corpus's groups and lists. Their members are taken out of each text and a single value is left
 * in their place, so that the rest can be learned as any other text is.
 */
public final class Families {
  private static final String SCATTERED = "does not say the members of its group or list in turn";
  private static final Pattern PLACEHOLDER = Pattern.compile("(?i)qx[a-j]+o");

  private final List<Family> families;
  private final List<Example> rows;
  private final Lexicon lexicon;
  private final Renderer renderer;
  private final Names names;
  private final Map<String, Totals.Total> totals = new LinkedHashMap<>();
  private final Map<Family, MemberRules> main = new LinkedHashMap<>();
  private final Map<String, MemberRules> placeholders = new LinkedHashMap<>();
  private final Map<Object, Example> originals = new HashMap<>();
  private final List<Learned.SetAside> setAside = new ArrayList<>();

  /** Finds them in these rows, whose order must depend only on their content. */
  public Families(List<Example> rows, Map<String, Column.Type> types, String tag) {
    this.rows = rows;
    rows.forEach(row -> originals.put(row.position(), row));
    families = new ArrayList<>(Family.of(rows, types));
    lexicon = new Lexicon(tag);
    renderer = Renderer.of(tag);
    Set<String> taken = new HashSet<>();
    rows.forEach(row -> taken.addAll(row.data().keySet()));
    for (Family family : families) {
      taken.addAll(family.fields().keySet());
      taken.addAll(family.fields().values());
    }
    names = new Names(taken);
    for (Family list : families.stream().filter(Family::isList).toList()) {
      Totals.of(list, rows, lexicon, renderer)
          .forEach(total -> totals.put(names.next(List.of(total.name()), "count"), total));
    }
  }

  /** The names that rules must avoid, which grow as rules are written. */
  public Names names() {
    return names;
  }

  /**
   * Learns the members' wordings from one column of texts, and returns what is left of its rows.
   * The main text comes first: a group that it does not take in turn stays as plain attributes.
   */
  public List<Example> reduce(List<Example> texts, boolean isMain) {
    List<Example> left = new ArrayList<>();
    for (Example row : texts) {
      Map<String, Value> data = new TreeMap<>(row.data());
      totals.forEach(
          (name, total) ->
              data.put(name, new Value.Text(total.value().apply(row).toPlainString())));
      left.add(totals.isEmpty() ? row : new Example(data, row.text(), row.position(), row.parts()));
    }
    for (Family family : List.copyOf(families)) {
      MemberRules rules =
          family.isList()
              ? new ListRules(family, left, lexicon, renderer)
              : new GroupRules(family, left, lexicon, renderer);
      Optional<String> set = rules.learn(names);
      if (isMain && set.isEmpty() && !family.isList()) {
        families.remove(family);
        continue;
      }
      main.putIfAbsent(family, rules);
      set.ifPresent(name -> placeholders.put(name, rules));
      left = remainder(rules, set.orElse(null));
    }
    return left;
  }

  private List<Example> remainder(MemberRules rules, @Nullable String set) {
    List<Example> left = new ArrayList<>();
    for (Passage text : rules.found.keySet()) {
      Example row = text.example();
      Map<String, Value> data = rules.family.others(row);
      List<String> around = rules.surroundings(text);
      if (set != null && !around.isEmpty()) {
        String members = row.text().substring(around.get(0).length());
        String word = placeholder(left.size(), members);
        // As a list of one it is neither a subject nor a closed value, so no wording depends on it.
        data.put(set, new Value.Items(List.of(word)));
        left.add(
            new Example(data, around.get(0) + word + around.get(1), row.position(), row.parts()));
      } else if (set == null
          || rules.family.members(row).isEmpty()
          || (rules.family.isList() && rules.found.getOrDefault(text, List.of()).isEmpty())) {
        left.add(new Example(data, row.text(), row.position(), row.parts()));
      } else {
        setAside.add(new Learned.SetAside(row, SCATTERED, ""));
      }
    }
    return left;
  }

  /** A word that no text holds, in the letter case of the words that it replaces. */
  private String placeholder(int row, String replaced) {
    StringBuilder word = new StringBuilder("qx");
    (placeholders.size() + "0" + row)
        .chars()
        .forEach(digit -> word.append((char) ('a' + digit - '0')));
    String lower = word.append('o').toString();
    if (replaced.equals(replaced.toLowerCase(Locale.ROOT))) {
      return lower;
    }
    return replaced.equals(replaced.toUpperCase(Locale.ROOT))
        ? lower.toUpperCase(Locale.ROOT)
        : "Q" + lower.substring(1);
  }

  /** Whether the column was made here, and so is no attribute of the records. */
  public boolean isMade(String column) {
    return totals.containsKey(column) || placeholders.containsKey(column);
  }

  /** The attributes for a column of the reduced rows, as an order names them. */
  public List<String> facts(String column) {
    MemberRules rules = placeholders.get(column);
    if (rules == null) {
      return totals.containsKey(column) ? List.of() : List.of(column);
    }
    return rules.family.isList()
        ? List.of(rules.family.name())
        : Stream.concat(rules.search.copied().stream(), rules.family.fields().keySet().stream())
            .distinct()
            .toList();
  }

  /** The rules for the reduced rows as rules for whole records, with the sets for the members. */
  public List<Commented<Statement>> restore(
      List<Commented<Statement>> rules, @Nullable Column subject) {
    Map<String, String> renamed = new HashMap<>();
    Rewriter renaming =
        Rewriter.ofNames(
            use ->
                use.role() == NameUse.Role.SET && isMade(use.name())
                    ? renamed.computeIfAbsent(
                        use.name(), old -> names.next(List.of(old, "words"), ""))
                    : use.name());
    Rewriter rewriter =
        new Rewriter() {
          @Override
          public Wording.Part part(Wording.Part part) {
            return part instanceof Wording.Copy copy && placeholders.containsKey(copy.name())
                ? new Wording.Pick(copy.name())
                : super.part(part);
          }

          @Override
          public Condition condition(Condition condition) {
            MemberRules own =
                condition instanceof Condition.Has has && has.value() instanceof Operand.Name name
                    ? placeholders.get(name.name())
                    : null;
            return own == null ? super.condition(condition) : own.hasMembers();
          }
        };
    List<Commented<Statement>> all = new ArrayList<>();
    rules.forEach(
        rule ->
            all.add(
                rule.map(renaming::statement)
                    .map(rewriter::statement)
                    .map(this::withoutMadeFacts)));
    List<String> picked =
        Contents.of(new Rulebook(all)).all(Wording.Pick.class).stream()
            .map(Wording.Pick::set)
            .toList();
    placeholders.forEach(
        (set, own) -> all.addAll(picked.contains(set) ? own.statements() : List.of()));
    List<Condition> any = main.values().stream().map(MemberRules::hasMembers).toList();
    TotalSentences.rewrite(
        all, totals.keySet(), subject == null ? null : subject.name(), Condition.any(any));
    List<String> used = Contents.of(new Rulebook(all)).used(NameUse.Role.VALUE);
    all.addAll(
        0,
        totals.entrySet().stream()
            .filter(total -> used.contains(total.getKey()))
            .map(
                total ->
                    Commented.<Statement>bare(
                        new Statement.Define(total.getKey(), total.getValue().operand())))
            .toList());
    return all;
  }

  private Statement withoutMadeFacts(Statement statement) {
    if (statement instanceof Rule.Schema s) {
      return new Rule.Schema(
          s.name(),
          s.wording(),
          s.opens(),
          s.continues(),
          real(s.says()),
          s.when(),
          s.weight(),
          s.part(),
          s.startsParagraph(),
          s.proposed(),
          s.each());
    }
    if (statement instanceof FragmentSet s) {
      List<Commented<FragmentSet.Fragment>> fragments =
          s.fragments().stream()
              .map(
                  one ->
                      one.map(
                          f ->
                              new FragmentSet.Fragment(
                                  f.wording(), real(f.says()), f.when(), f.weight(), f.proposed())))
              .toList();
      return new FragmentSet(
          s.name(), real(s.says()), fragments, s.closing(), s.each(), s.rotates(), s.proposed());
    }
    return statement;
  }

  private List<String> real(List<String> facts) {
    return facts.stream().filter(fact -> !isMade(fact)).toList();
  }

  /** The groups, lists and fields. {@code tested} are the names that conditions use. */
  public List<Commented<Statement>> declarations(Set<String> tested, Map<String, String> headers) {
    List<Statement> all = new ArrayList<>();
    for (Family family : families) {
      MemberRules rules = Objects.requireNonNull(main.get(family));
      List<Attribute> fields =
          family.sheet(rows).attributes().stream()
              .map(field -> rules.withNeed(field(field, rules, tested.contains(field.name()))))
              .toList();
      if (family.isList()) {
        String header = headers.get(family.name());
        all.add(
            new Attribute(
                family.name(),
                Attribute.Type.RECORDS,
                List.of(),
                family.name().equals(header) ? null : header,
                false,
                null,
                Attribute.Need.REQUIRED,
                Condition.ALWAYS,
                false,
                fields.stream().map(Commented::bare).toList()));
      } else {
        all.add(new Statement.Group(family.name(), family.size()));
        all.addAll(fields);
      }
    }
    return all.stream().map(Commented::bare).toList();
  }

  private static Attribute field(Column field, MemberRules rules, boolean tested) {
    String name = field.name();
    boolean listed =
        tested && field.isClosed() && !field.isNumber() && !rules.search.copied().contains(name);
    listed |= field.isClosed() && Column.isYesOrNo(field.text(0));
    String key = rules.family.isList() ? rules.family.fields().get(name) : name;
    return new Attribute(
        name,
        listed ? Attribute.Type.LISTED : Attribute.Type.valueOf(field.type().name()),
        listed ? IntStream.range(0, field.distinct()).mapToObj(field::text).toList() : List.of(),
        name.equals(key) ? null : key,
        false,
        null,
        Attribute.Need.REQUIRED,
        Condition.ALWAYS,
        listed,
        List.of());
  }

  private Example original(Example reduced) {
    return families.isEmpty() ? reduced : originals.getOrDefault(reduced.position(), reduced);
  }

  /** These reasons about reduced rows, and the rows whose members could not be told apart. */
  public List<Learned.SetAside> setAside(List<Learned.SetAside> reduced) {
    return Stream.concat(setAside.stream(), reduced.stream())
        .map(
            one ->
                new Learned.SetAside(
                    original(one.example()),
                    one.reason(),
                    PLACEHOLDER.matcher(one.detail()).replaceAll("…")))
        .toList();
  }

  /** The alignment of a reduced row, laid over the row as it was written. */
  public Learned.Alignment alignment(Learned.Alignment reduced) {
    Example row = original(reduced.example());
    String text = reduced.example().text();
    int shift = row.text().length() - text.length();
    List<Learned.Piece> pieces = new ArrayList<>();
    for (Learned.Piece piece : reduced.pieces()) {
      boolean start = row.text().startsWith(text.substring(0, piece.start()));
      boolean end = row.text().endsWith(text.substring(piece.end()));
      boolean members = piece.attributes().stream().anyMatch(placeholders::containsKey);
      if (members ? start && end : start || end) {
        pieces.add(
            new Learned.Piece(
                piece.start() + (start ? 0 : shift),
                piece.end() + (start && !members ? 0 : shift),
                piece.attributes().stream().flatMap(column -> facts(column).stream()).toList(),
                piece.express(),
                piece.core()));
      }
    }
    return new Learned.Alignment(row, pieces);
  }
}
