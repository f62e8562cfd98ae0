package dev.cento.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A text before its values are copied in. Without lists, it depends only on the record's shape. */
@SuppressWarnings("PatternMatchingInstanceof") // The runtime is Java 11.
public final class Blueprint {
  public final Candidate chosen;

  /** Its rules and then its added sentences, with the {@link Words} between two sentences. */
  public final List<Object> outline = new ArrayList<>();

  /** The facts that it says; a field is among them if it is said of any member. */
  public final BitSet said = new BitSet();

  /** The facts to report. */
  public final List<String> unsaid;

  /** How many unsaid facts count against it. */
  public final int missed;

  final long[] shape;

  /** Its words and inserts, in reading order, and the wording that each stands in. */
  final List<Object> pieces = new ArrayList<>();

  final List<@Nullable Filled> owners = new ArrayList<>();

  /** The places of the inserts among the pieces. */
  private final int[] holes;

  private final Insert[] inserts;
  private final TextLayout layout;

  Blueprint(Selection selection, Candidate chosen) {
    this.chosen = chosen;
    TextRules section = selection.section;
    Scope record = selection.record;
    shape = record.book.shape(record.values);
    List<Filled> sentences = new ArrayList<>(chosen.rules);
    sentences.addAll(selection.additions);
    Map<Production, Integer> uses = new HashMap<>();
    boolean ended = false;
    for (Filled rule : sentences) {
      if (ended) {
        outline.add(rule.wording.paragraph ? section.paragraphJoiner : section.joiner);
      }
      if (Uses.ROTATES) {
        outline.add(rule.rotated(uses));
      } else {
        outline.add(rule);
      }
      said.or(rule.says);
      ended = true;
      if (Uses.LINKS) {
        ended = rule.wording.link == null || rule.wording.link.context == null;
      }
    }
    outline.forEach(piece -> lay(piece, null));
    if (Uses.ALWAYS_USE) {
      for (Obligation obligation : section.obligations) {
        if (record.holds(obligation.when) && !said.get(obligation.mark)) {
          throw obligation.failure();
        }
      }
    }
    Set<String> names = new LinkedHashSet<>();
    int count = report(record, section, names);
    if (Uses.RECORDS) {
      for (Scope member : record.members) {
        count += report(member, section, names);
      }
      ((BitSet) said.clone()).stream().forEach(fact -> said.set(fact % record.book.stride()));
    }
    missed = count;
    unsaid = List.copyOf(names);
    @Nullable Words[] words = new Words[pieces.size()];
    Arrays.setAll(words, i -> pieces.get(i) instanceof Words ? (Words) pieces.get(i) : null);
    holes = IntStream.range(0, words.length).filter(i -> words[i] == null).toArray();
    inserts = Arrays.stream(holes).mapToObj(pieces::get).toArray(Insert[]::new);
    layout = new TextLayout(section.finishing, words);
  }

  private void lay(@Nullable Object piece, @Nullable Filled owner) {
    if (piece instanceof Filled) {
      ((Filled) piece).pieces.forEach(inner -> lay(inner, (Filled) piece));
    } else if (piece != null) {
      pieces.add(piece);
      owners.add(owner);
    }
  }

  /** Names a scope's unsaid facts, if this is the main text, and counts those that are required. */
  private int report(Scope scope, TextRules section, Set<String> names) {
    int count = 0;
    for (int id = 0; id < scope.book.fields.size(); id++) {
      Field field = scope.book.fields.get(id);
      if (field.list != scope.list || field.records || !scope.has(id)) {
        continue;
      }
      boolean left = !said.get(scope.offset + id);
      boolean main = section.name.isEmpty();
      if (Uses.ALWAYS_SAY) {
        if (left && main && scope.holds(field.insisted)) {
          throw new IllegalArgumentException(
              "`always say " + field.name + "` applies, but no text for this record says it");
        }
      }
      count += left && scope.holds(field.required) ? 1 : 0;
      boolean reported = left && scope.holds(field.reported);
      if (Uses.UNLISTED) {
        reported = scope.holds(field.unlisted) ? !copies(id, scope) : reported;
      }
      if (main && reported) {
        names.add(field.name);
      }
    }
    return count;
  }

  private boolean copies(int fact, Scope scope) {
    for (int i = 0; i < pieces.size(); i++) {
      Scope member = pieces.get(i) instanceof Insert ? memberAt(i) : null;
      if (pieces.get(i) instanceof Insert
          && (scope.list < 0 || (member != null && member.offset == scope.offset))
          && Arrays.stream(((Insert) pieces.get(i)).facts).anyMatch(other -> other == fact)) {
        return true;
      }
    }
    return false;
  }

  @Nullable Scope memberAt(int place) {
    return Objects.requireNonNull(owners.get(place)).member;
  }

  /** The finished text. Where asked, it also tells at which offset each piece ends. */
  public String text(Scope record, int @Nullable [] ends) {
    String[] values = new String[inserts.length];
    for (int i = 0; i < inserts.length; i++) {
      Scope scope = record;
      if (Uses.RECORDS) {
        scope = Objects.requireNonNullElse(memberAt(holes[i]), record);
      }
      Object value = inserts[i].printer.apply(scope.values);
      values[i] = (String) Objects.requireNonNull(value);
    }
    if (Uses.NEVER_SAY) {
      if (ends != null) {
        return layout.fill(values, ends);
      }
    }
    return layout.fill(values);
  }

  /** The names of its schemas and links, in reading order. */
  public List<String> ruleNames() {
    List<String> names = new ArrayList<>();
    chosen.rules.forEach(rule -> names.add(rule.wording.name));
    return List.copyOf(names);
  }
}
