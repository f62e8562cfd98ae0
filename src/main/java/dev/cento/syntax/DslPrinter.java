package dev.cento.syntax;

import dev.cento.record.Value;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Control;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Setting;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a rulebook, or a piece of one, in the one layout of {@code .cento} files. */
public final class DslPrinter {
  private final Set<String> listed;
  private final ConditionPrinter conditions;
  private final List<String> out = new ArrayList<>();

  private DslPrinter(Set<String> listed) {
    this.listed = listed;
    this.conditions = new ConditionPrinter(listed);
  }

  /** The whole file, ending with a line break. */
  public static String print(Rulebook book) {
    DslPrinter printer = new DslPrinter(listed(book));
    Statement last = null;
    for (Commented<Statement> item : book.items()) {
      if (last != null && (!item.above().isEmpty() || !sameRun(last, item.value()))) {
        printer.out.add("");
      }
      printer.item(item);
      last = item.value();
    }
    return printer.out.isEmpty() ? "" : String.join("\n", printer.out) + "\n";
  }

  /** One statement, on several lines if it is long, with no line break at the end. */
  public static String print(Statement statement) {
    DslPrinter printer = new DslPrinter(Set.of());
    printer.item(Commented.bare(statement));
    return String.join("\n", printer.out);
  }

  /** One fragment, as {@link #print(Statement)}. */
  public static String print(FragmentSet.Fragment fragment) {
    return String.join("\n", new DslPrinter(Set.of()).fragment(fragment).lines("", null, false));
  }

  /** A wording in its quotes, on one line. */
  public static String print(Wording wording) {
    return Quoting.quoted(wording);
  }

  /** A condition on one line, without {@code when}. */
  public static String print(Condition condition) {
    return new ConditionPrinter(Set.of()).text(condition);
  }

  public static String print(Operand operand) {
    return ConditionPrinter.value(operand);
  }

  /** A base and its terms on one line, without {@code weight}. */
  public static String print(Weight weight) {
    return String.join(" ", new DslPrinter(Set.of()).amounts(weight));
  }

  /** One of the attribute's values, in quotes if it needs them. */
  public static String literal(String value, Attribute attribute) {
    return Quoting.literal(value, attribute.type() == Attribute.Type.LISTED);
  }

  static Set<String> listed(Rulebook book) {
    return book.all(Attribute.class).stream()
        .filter(attribute -> attribute.type() == Attribute.Type.LISTED)
        .map(Attribute::name)
        .collect(Collectors.toSet());
  }

  /** Whether no blank line goes between the two. */
  static boolean sameRun(Statement last, Statement next) {
    boolean standsAlone =
        next instanceof FragmentSet || next instanceof Test || next instanceof Statement.Note;
    return !standsAlone && kind(last).equals(kind(next));
  }

  private static Class<?> kind(Statement statement) {
    if (statement instanceof Setting) {
      return Setting.class;
    } else if (statement instanceof Control) {
      return Control.class;
    }
    return statement instanceof Statement.DefineCondition
        ? Statement.Define.class
        : statement.getClass();
  }

  private void item(Commented<Statement> item) {
    comments("", item.above());
    if (item.value() instanceof Statement.Note note) {
      comments("", note.lines());
      comments("", item.beside() == null ? List.of() : List.of(item.beside()));
    } else if (item.value() instanceof FragmentSet set) {
      set(set, item.beside());
    } else if (item.value() instanceof Test test) {
      test(test, item.beside());
    } else {
      out.addAll(statement(item.value()).lines("", item.beside(), true));
    }
  }

  private void comments(String indent, List<String> lines) {
    lines.forEach(line -> out.add(indent + Comments.line(line)));
  }

  private void openBlock(String head, @Nullable String beside) {
    out.add(head + " {" + (beside == null ? "" : Layout.STEP + Comments.line(beside)));
  }

  private void set(FragmentSet set, @Nullable String beside) {
    String says = set.says().isEmpty() ? "" : " says " + String.join(", ", set.says());
    openBlock("fragment " + set.name() + says, beside);
    for (Commented<FragmentSet.Fragment> fragment : set.fragments()) {
      comments(Layout.STEP, fragment.above());
      out.addAll(fragment(fragment.value()).lines(Layout.STEP, fragment.beside(), false));
    }
    comments(Layout.STEP, set.closing());
    out.add("}");
  }

  private Layout fragment(FragmentSet.Fragment fragment) {
    return new Layout()
        .text(Quoting.quoted(fragment.wording()))
        .add(list("says ", fragment.says()))
        .clause(when(fragment.when()))
        .clause(weight(fragment.weight()));
  }

  private void test(Test test, @Nullable String beside) {
    openBlock("test " + Quoting.quoted(test.name()), beside);
    if (!test.given().isEmpty()) {
      out.addAll(given(test.given()).lines(Layout.STEP, null, false));
    }
    for (Test.Expectation expectation : test.expectations()) {
      String kind =
          expectation.kind() == Test.Kind.EQUALS ? "" : " " + Spelling.word(expectation.kind());
      Layout layout = new Layout().add("expect" + kind).text(Quoting.quoted(expectation.text()));
      out.addAll(layout.lines(Layout.STEP, null, false));
    }
    out.add("}");
  }

  private Layout given(List<Test.Given> record) {
    return new Layout().add(list("given ", record.stream().map(this::given).toList()));
  }

  private String given(Test.Given given) {
    String value =
        given.value() instanceof Value.Text one
            ? Quoting.literal(one.text(), listed.contains(given.attribute()))
            : "[" + String.join(", ", quoted(given.value().items())) + "]";
    return given.attribute() + " = " + value;
  }

  private Layout statement(Statement statement) {
    Layout layout = new Layout();
    if (statement instanceof Rule rule) {
      return rule(rule);
    } else if (statement instanceof Attribute attribute) {
      return attribute(attribute);
    } else if (statement instanceof Control control) {
      return control(control).clause(when(control.when()));
    } else if (statement instanceof Statement.Order order) {
      return layout
          .add(
              Phrases.between(
                  "order " + order.name() + ": ", Phrases.commas(order.attributes()), ""))
          .clause(when(order.when()))
          .clause(weight(order.weight()));
    } else if (statement instanceof Statement.Include include) {
      return layout.add("include " + Quoting.quoted(include.path()));
    } else if (statement instanceof Statement.Group group) {
      return layout.add("group " + group.letter() + " up to " + group.size());
    } else if (statement instanceof Statement.Define define) {
      return layout.add("define " + define.name() + " = " + print(define.value()));
    } else if (statement instanceof Statement.DefineCondition define) {
      List<String> phrases = conditions.phrases(define.condition());
      return layout.add("define " + define.name()).clause(Phrases.between("when ", phrases, ""));
    } else if (statement instanceof Setting.Elision elision) {
      return layout
          .add("write " + Quoting.quoted(elision.words()))
          .add("as " + Quoting.quoted(elision.replacement()))
          .add(list("before ", quoted(elision.before())))
          .clause(list("except ", quoted(elision.except())));
    }
    return layout.add(setting((Setting) statement));
  }

  private static String setting(Setting setting) {
    if (setting instanceof Setting.Name name) {
      return "rulebook " + tag(name.name());
    } else if (setting instanceof Setting.Format format) {
      return "format " + format.version();
    } else if (setting instanceof Setting.Language language) {
      return "language " + tag(language.tag());
    } else if (setting instanceof Setting.Case letters) {
      return "case " + Spelling.word(letters.letters());
    } else if (setting instanceof Setting.Lists lists) {
      return "join lists with %s and %s"
          .formatted(Quoting.quoted(lists.between()), Quoting.quoted(lists.beforeLast()));
    } else if (setting instanceof Setting.Sentences sentences) {
      return "join sentences with " + Quoting.quoted(sentences.between());
    } else if (setting instanceof Setting.Numbers marks) {
      return "thousands %s decimals %s"
          .formatted(Quoting.quoted(marks.thousands()), Quoting.quoted(marks.decimals()));
    }
    return "maximum " + ((Setting.Maximum) setting).characters() + " characters";
  }

  private static String tag(String tag) {
    boolean bare = List.of(tag.split("-", -1)).stream().allMatch(Spelling::isName);
    return bare ? tag : Quoting.quoted(tag);
  }

  private Layout attribute(Attribute attribute) {
    List<String> type = new ArrayList<>();
    for (String value : attribute.values()) {
      // A lone bare word would read as a type.
      type.add(
          (type.isEmpty() ? "" : "| ") + Quoting.literal(value, attribute.values().size() > 1));
    }
    if (attribute.type() != Attribute.Type.LISTED) {
      type = List.of(Spelling.word(attribute.type()));
    }
    Layout layout =
        new Layout().add(Phrases.between("attribute " + attribute.name() + ": ", type, ""));
    if (attribute.from() != null) {
      layout.add("from " + Quoting.quoted(attribute.from()));
    }
    layout.add(mark("subject", attribute.subject()));
    if (attribute.importance() != null) {
      layout.add("importance " + attribute.importance().toPlainString());
    }
    if (attribute.need() != Attribute.Need.REQUIRED) {
      List<String> need = new ArrayList<>(List.of(Spelling.word(attribute.need())));
      need.addAll(when(attribute.needWhen()));
      layout.add(need);
    }
    return layout;
  }

  private Layout rule(Rule rule) {
    Layout layout =
        new Layout()
            .add((rule instanceof Rule.Link ? "link " : "schema ") + rule.name())
            .text(Quoting.quoted(rule.wording()))
            .add(mark("opens", rule.opens() && (rule.continues() || rule instanceof Rule.Link)))
            .add(mark("continues", rule.continues()));
    if (rule instanceof Rule.Link link) {
      layout
          .add(list("after ", link.after()))
          .add(mark("as " + link.label(), link.label() != null))
          .add(mark("ends", link.ends()));
    }
    return layout
        .add(list("says ", rule.says()))
        .clause(when(rule.when()))
        .closing(weight(rule.weight()));
  }

  private static Layout control(Control control) {
    if (control instanceof Control.AlwaysUse use) {
      return worded("always use " + use.name(), use.fragment());
    } else if (control instanceof Control.NeverUse use) {
      return worded("never use " + use.name(), use.fragment());
    } else if (control instanceof Control.AlwaysSay say) {
      return new Layout().add(list("always say ", say.attributes()));
    } else if (control instanceof Control.NeverSay say) {
      return new Layout().add(list("never say ", quoted(say.phrases())));
    }
    return worded("always add", ((Control.AlwaysAdd) control).wording());
  }

  private static Layout worded(String head, @Nullable Wording wording) {
    Layout layout = new Layout().add(head);
    return wording == null ? layout : layout.text(Quoting.quoted(wording));
  }

  private List<String> when(Condition condition) {
    return condition.equals(Condition.ALWAYS)
        ? List.of()
        : Phrases.between("when ", conditions.phrases(condition), "");
  }

  private List<String> weight(Weight weight) {
    return weight.equals(Weight.ONE) ? List.of() : Phrases.between("weight ", amounts(weight), "");
  }

  private List<String> amounts(Weight weight) {
    List<String> phrases = new ArrayList<>(List.of(Spelling.unscaled(weight.base())));
    for (Weight.Term term : weight.terms()) {
      phrases.set(phrases.size() - 1, phrases.get(phrases.size() - 1) + ",");
      String start = (term.amount() < 0 ? "" : "+") + Spelling.unscaled(term.amount()) + " if ";
      phrases.addAll(Phrases.between(start, conditions.phrases(term.condition()), ""));
    }
    return phrases;
  }

  private static List<String> mark(String word, boolean present) {
    return present ? List.of(word) : List.of();
  }

  private static List<String> list(String start, List<String> items) {
    return items.isEmpty() ? List.of() : Phrases.between(start, Phrases.commas(items), "");
  }

  private static List<String> quoted(List<String> texts) {
    return texts.stream().map(Quoting::quoted).toList();
  }
}
