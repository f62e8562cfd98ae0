package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.cento.check.Checker;
import dev.cento.program.Features;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Program;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Operand;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Weight;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Books;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JavaTargetTest {
  private static final String BOOK =
      """
      attribute name: text
      attribute class: "tea room" | "£20-25" | "*/ \\\\u000a" | "tea-room"
      attribute seat_count: number
      attribute sells: list
      attribute kids: yes | no
      attribute größe: text
      schema plain "{name}[, {class}][, {seat_count}][, {sells}][, {größe}]."
      """;

  private static final String LISTS =
      """
      attribute opened: date
      attribute stock: low | high or other
      attribute menus: list {
        dish: text
        meal: lunch | supper
      }
      part menu
      schema dishes "{dish} for {meal}." in menu for each menus
      schema since "Since {opened:date(y)}, {stock}." continues
      """;

  private static final String CALLER =
      """
      import com.acme.Cafes;
      public class Caller implements java.util.function.Supplier<String> {
        public String get() {
          Cafes.Input input = Cafes.Input.builder().name("Orla").classValue(Cafes.Input.Class.TEA_ROOM)
              .seatCount(4.50).sells(java.util.List.of("figs", "rye")).kids(true).gro\\u00dfe(null)
              .opened(java.time.LocalDate.of(1999, 3, 5)).stock("gone")
              .menus(java.util.List.of(Cafes.Input.Menus.builder().dish("soup").meal(Cafes.Input.Meal.LUNCH).build())).build();
          Cafes.Result result = new Cafes().generate(input, 7);
          return result.text() + result.rules() + result.unsaid() + Cafes.PARTS + new Cafes().part("menu", input);
        }
      }
      """;

  @Test
  void aCallerUsesTheTypedInputAndTheResult(@TempDir Path folder) throws Exception {
    JavaTarget target =
        JavaTarget.of(Lowering.lower(PagesTest.check(BOOK + LISTS)), "com.acme.Cafes", true);
    Path source =
        Files.writeString(folder.resolve("Cafes.java"), target.source(), StandardCharsets.US_ASCII);
    Path caller = Files.writeString(folder.resolve("Caller.java"), CALLER);
    String[] javac = {
      "--release",
      "11",
      "-Xlint:all",
      "-Werror",
      "-proc:none",
      "-cp",
      folder.toString(),
      "-d",
      folder.toString(),
      source.toString(),
      caller.toString()
    };
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, javac)).isZero();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
      Supplier<?> call = (Supplier<?>) loader.loadClass("Caller").getConstructor().newInstance();
      assertThat(call.get())
          .isEqualTo(
              "Orla, tea room, 4.5, figs and rye. Since 1999, gone.[plain, since][kids, dish, meal][menu]Soup for lunch.");
      Object copy =
          serializedCopy(loader.loadClass("com.acme.Cafes").getConstructor().newInstance());
      assertThat(copy.getClass().getMethod("apply", Map.class).invoke(copy, Map.of("name", "Orla")))
          .isEqualTo("Orla.");
    }
  }

  @Test
  void manyThreadsShareOneInstanceAndItsResultsMatchTheInterpreters() throws Exception {
    RandomBooks random = new RandomBooks(3);
    Program program = Lowering.lower(Checker.check(Books.parse("random.cento", random.book())));
    Object generated =
        new JavaClasses(JavaTarget.of(program, "Shared", false))
            .load()
            .getConstructor()
            .newInstance();
    Interpreter interpreter = new Interpreter(program);
    Generator expected = (part, record, seed) -> describe(interpreter.generate(record));
    Generator actual = (part, record, seed) -> describe(call(generated, "generate", record));
    Stream.generate(random::record).limit(3000).toList().parallelStream()
        .forEach(
            record ->
                assertThat(Engines.outcome(actual, record, OptionalLong.empty()))
                    .isEqualTo(Engines.outcome(expected, record, OptionalLong.empty())));
  }

  @ParameterizedTest
  @ValueSource(strings = {"TextRules", "Move", "BitSet", "Character"})
  void theClassCanHaveANameThatItsRuntimeUses(String name) {
    Program program =
        Lowering.lower(
            Engines.check(
                BOOK
                    + "schema more \"<TextRules> {kids}.\" continues\nfragment TextRules { \"TextRules\" }\n"));
    assertThat(
            new JavaGenerator(JavaTarget.of(program, name, true))
                .text(Map.of("name", "Orla", "kids", true), OptionalLong.empty()))
        .isEqualTo("Orla. TextRules yes.");
  }

  @Test
  void theNamesOfItsOwnApiAreRefused() {
    assertThat(List.of("Input", "a.Result", "Map", "com.acme.class.Cafes"))
        .allMatch(name -> JavaTarget.fault(name).isPresent());
  }

  @Test
  void aSmallBookGetsOnlyWhatItUses() {
    Program program = Lowering.lower(Engines.check(BOOK));
    assertThat(JavaTarget.of(program, "Cafes", false).source())
        .doesNotContain(
            "class Search",
            "class Members",
            "class Loop",
            "class Dates",
            "class JsonLine",
            "Uses.",
            "Nullable");
    assertThat(FreeMarkerTarget.source(program))
        .doesNotContain("_search", "_forEach", "_readDate", "_firstToDrop");
  }

  @Test
  void theRuntimeCompilesWithAnyFeatures() {
    Program program =
        Lowering.lower(Checker.check(Books.parse("random.cento", new RandomPages(1).book())));
    for (boolean on : List.of(true, false)) {
      Map<String, Boolean> uses = new HashMap<>(Features.of(program));
      uses.replaceAll((feature, used) -> on);
      assertThatNoException()
          .isThrownBy(() -> new JavaClasses(JavaTarget.of(program, "All", true, uses)));
    }
  }

  @Test
  void moreRulesThanOneClassHoldsCompileAndRun() {
    // Each takes a few of the 65,535 constants of a class.
    int count = 20_000;
    List<Commented<Statement>> items =
        new ArrayList<>(
            Engines.check(
                    "attribute name: text\nattribute code: text silent\nschema other \"{name}.\" weight 0.1\n")
                .book()
                .items());
    for (int i = 0; i < count; i++) {
      Wording wording =
          Wording.of(Wording.Copy.of("name"), new Wording.Words(" is item " + i + "."));
      Condition when =
          new Condition.Compare(
              new Operand.Name("code"), Condition.Relation.EQUAL, new Operand.Quoted("c" + i));
      items.add(
          Commented.bare(
              new Rule.Schema("s" + i, wording, true, false, List.of(), when, Weight.ONE)));
    }
    Generator java =
        Engine.JAVA.start(Lowering.lower(Checker.check("big.cento", new Rulebook(items))));
    assertThat(java.text(Map.of("name", "Orla", "code", "c19999"), OptionalLong.empty()))
        .isEqualTo("Orla is item 19999.");
    assertThat(java.text(Map.of("name", "Orla", "code", "new"), OptionalLong.empty()))
        .isEqualTo("Orla.");
  }

  @Test
  void oneHugeRuleFitsAClassFile() {
    String words = "é".repeat(70_000);
    String terms =
        IntStream.range(0, 3000)
            .mapToObj(i -> ", +0.0001 if name = \"n" + i + "\"")
            .collect(Collectors.joining());
    String among =
        IntStream.range(0, 9000).mapToObj(i -> "\"n" + i + "\"").collect(Collectors.joining(", "));
    Engines book =
        Engines.of(
            "attribute name: text\nschema a \"{name}\" weight 0.5\nschema huge \"{name} "
                + words
                + "\" when name in ("
                + among
                + ") weight 0.5"
                + terms
                + "\n");
    assertThat(book.text("name", "n2999")).isEqualTo("N2999 " + words);
    assertThat(book.text("name", "n3000")).isEqualTo("N3000");
  }

  private static String describe(Object result) {
    return Stream.of("text", "rules", "unsaid")
        .map(method -> call(result, method).toString())
        .collect(Collectors.joining(" "));
  }

  private static Object call(Object target, String method, Object... record) {
    try {
      Class<?>[] types = record.length == 0 ? new Class<?>[0] : new Class<?>[] {Map.class};
      return target.getClass().getMethod(method, types).invoke(target, record);
    } catch (ReflectiveOperationException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  private static Object serializedCopy(Object original) throws IOException, ClassNotFoundException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
      out.writeObject(original);
    }
    return new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())) {
      @Override
      protected Class<?> resolveClass(ObjectStreamClass description) {
        return original.getClass();
      }
    }.readObject();
  }
}
