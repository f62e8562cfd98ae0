package dev.cento.emit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.cento.check.Checker;
import dev.cento.program.Interpreter;
import dev.cento.program.Lowering;
import dev.cento.program.Result;
import dev.cento.rulebook.Checked;
import dev.cento.runtime.Members;
import dev.cento.syntax.Books;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the forms of format 2 mean to selection, in all engines. */
class PagesTest {
  private static final String CALLS =
      """
      attribute ship: text subject
      attribute calls: list {
        port: text
        day: date
        crates: number
        kind: load | unload silent
      }
      """;

  static Checked check(String statements) {
    return Checker.check(
        Books.parse("page.cento", "rulebook page\nformat 2\nlanguage en\n" + statements));
  }

  private static Map<String, Object> call(String port, int day, int crates, String kind) {
    return Map.of(
        "port", port, "day", "2027-03-%02d".formatted(day), "crates", crates, "kind", kind);
  }

  private static Result result(Engines book, Map<String, ?> record) {
    return new Interpreter(book.program()).generate(record);
  }

  @Test
  void aLinkCanEndASentenceOnceItsSaidFactsHaveDroppedOut() {
    Engines book =
        new Engines(
            check(
                """
                attribute name: text subject
                attribute town: text
                attribute beds: number
                order usual: name, town, beds
                link is_in "{name} is in {town}" opens
                link stop "." ends weight 0.5
                link today " today[, as all {town} knows]." ends when not has beds
                link still " <still>." ends weight 0.9
                schema sleeps "It sleeps {beds}." continues
                fragment still {
                  "like all of {town}"
                  "even now" weight 0.8
                }
                """));
    assertThat(book.text("name", "Orla", "town", "Ayr")).isEqualTo("Orla is in Ayr today.");
    assertThat(book.text("name", "Orla", "town", "Ayr", "beds", 4))
        .isEqualTo("Orla is in Ayr even now. It sleeps 4.");
  }

  @Test
  void aSlotThatDropsOutLeavesItsOtherFactsToASeries() {
    Engines book =
        new Engines(
            check(
                """
                attribute name: text subject
                attribute town: text
                attribute beds: number
                attribute baths: number
                order usual: name, town, beds, baths
                schema intro "{name} is in {town}."
                schema more "It has[ {beds} beds in {town} and] <beds and baths>." continues
                fragment beds { "{beds} beds" }
                fragment baths { "{baths} baths" }
                """));
    assertThat(book.text("name", "Orla", "town", "Ayr", "beds", 4))
        .isEqualTo("Orla is in Ayr. It has 4 beds.");
  }

  @Test
  void aFragmentWhoseOptionalPartDropsOutRotatesWithThoseThatSayAsLittle() {
    Engines book =
        new Engines(
            check(
                """
                attribute town: text
                attribute beds: number
                order usual: town, beds
                schema intro "A <fine> inn in {town}."
                schema more "It has {beds} <fine> beds." continues
                fragment fine rotates {
                  "fine"
                  "good[ {town}]" weight 0.9
                }
                """));
    assertThat(book.text("town", "Ayr", "beds", 4))
        .isEqualTo("A fine inn in Ayr. It has 4 good beds.");
  }

  @Test
  void aSaidFactDropsOutOfLaterPartsAndASetTakesItsNextFragment() {
    Engines book =
        new Engines(
            check(
                """
                attribute name: text subject
                attribute town: text
                attribute pool: yes | no optional
                attribute gym: yes | no
                attribute spa: yes | no
                order usual: name, town, pool, gym, spa
                schema intro "{name} is[ in {town}][, <local>] open[ in {town}]."
                schema has "{name} has <pool, gym and spa>[ in {town}]." continues
                schema never "{name} is best." proposed weight 2
                fragment local { "a {town} inn" }
                fragment pool { "a pool" when pool = yes weight 0.5 }
                fragment gym {
                  "the gym of {town}" when gym = yes
                  "a gym" when gym = yes weight 0.9
                  "a palace of sport" proposed weight 2
                }
                fragment spa { "a spa" when spa = yes }
                """));
    assertThat(book.text("name", "Orla", "town", "Ely", "pool", true, "gym", true, "spa", true))
        .isEqualTo("Orla is in Ely open. Orla has a pool, a gym and a spa.");
    assertThat(book.text("name", "Orla", "gym", false)).isEqualTo("Orla is open.");
  }

  @Test
  void anUnlistedValueGetsNoOldWordsAndIsReportedUnlessCopied() {
    Engines book =
        new Engines(
            check(
                """
                attribute name: text subject
                attribute stock: "in" | "out" or other silent
                attribute tone: red | tan or other
                schema intro "{name} comes[ in {tone}][, {stock|at once|later}]."
                """));
    Map<String, String> record = Map.of("name", "Orla", "stock", "Recalled", "tone", "Teal");
    assertThat(book.text(record, OptionalLong.empty())).isEqualTo("Orla comes in Teal.");
    assertThat(result(book, record).unsaid()).containsExactly("stock");
    assertThat(result(book, record).unlisted())
        .isEqualTo(Map.of("stock", "Recalled", "tone", "Teal"));
    assertThat(book.text("name", "Orla", "stock", "OUT", "tone", "RED"))
        .isEqualTo("Orla comes in red, later.");
    assertThat(result(book, Map.of("name", "Orla", "stock", "out")).unsaid()).isEmpty();
  }

  @Test
  void loopsFilterSortAndTotalTheirMembers() {
    Engines book =
        new Engines(
            check(
                CALLS
                    + """
                    define taken = sum(crates of calls where kind = load)
                    define most = max(crates of calls)
                    define stops = count(calls)
                    schema intro "{ship} makes {stops} {calls|call|calls} of up to {most}, and loads {taken}."
                    schema idle "{ship} stays, and loads {taken}." weight 0.5
                    schema loads "It <takes> {crates} in {port} on {day:date(d MMM)}." continues starts paragraph
                      for each calls where kind = load by day
                    schema drops "It unloads <drop>." continues
                    fragment takes rotates {
                      "takes" weight 0.9
                      "loads" weight 0.8
                    }
                    fragment drop for each calls where kind = unload by crates descending {
                      "{crates} in {port} on {day:date(d MMM)}" weight 0.9
                      "{crates} more there on {day:date(d MMM)}" says port when port = previous port
                    }
                    """));
    List<?> calls =
        List.of(
            call("Oban", 9, 2, "load"),
            call("Hull", 2, 9, "unload"),
            call("Ayr", 1, 3, "load"),
            call("Hull", 4, 10, "unload"),
            call("Rye", 12, 1, "load"));
    assertThat(book.text("ship", "Ada", "calls", calls))
        .isEqualTo(
            "Ada makes 5 calls of up to 10, and loads 6.\n\nIt takes 3 in Ayr on 1 Mar. It loads 2 in Oban on 9 Mar."
                + " It takes 1 in Rye on 12 Mar. It unloads 10 in Hull on 4 Mar and 9 more there on 2 Mar.");
    assertThat(book.text("ship", "Ada")).isEqualTo("Ada stays, and loads 0.");
    assertThat(book.text("ship", "Ada", "calls", List.of("Oban")))
        .isEqualTo("error: `calls` must be a list of records");
  }

  @Test
  void aListLeavesNoMemberOutButSentencesSkipAndReportOne() {
    Engines book =
        new Engines(
            check(
                CALLS
                    + """
                    schema intro "{ship} sails."
                    schema route "It calls at <stop>." continues
                    schema each "It calls at {port} with {crates}." continues for each calls weight 0.5
                    fragment stop for each calls { "{port} ({crates})" }
                    """));
    Map<String, Object> full = Map.of("port", "Oban", "crates", 2);
    assertThat(book.text("ship", "Ada", "calls", List.of(full, Map.of(), full)))
        .isEqualTo("Ada sails. It calls at Oban (2) and Oban (2).");
    Map<String, Object> record =
        Map.of("ship", "Ada", "calls", List.of(full, Map.of("port", "Ayr")));
    assertThat(book.text(record, OptionalLong.empty()))
        .isEqualTo("Ada sails. It calls at Oban with 2.");
    assertThat(result(book, record).unsaid()).containsExactly("port");

    assertThat(book.text("ship", "Ada", "calls", Collections.nCopies(Members.LONGEST, full)))
        .isEqualTo(
            "Ada sails. It calls at "
                + "Oban (2), ".repeat(Members.LONGEST - 2)
                + "Oban (2) and Oban (2).");
    assertThat(book.text("ship", "Ada", "calls", Collections.nCopies(Members.LONGEST + 1, full)))
        .isEqualTo(
            "error: `calls` has more than 1000 records, which is the limit; split the record");
  }

  @Test
  void eachPartHasItsOwnRulesLengthAndMarkup() {
    Engines book =
        new Engines(
            check(
                """
                attribute name: text subject
                attribute town: text
                attribute motto: text
                part title maximum 12 characters
                part card markup html
                always say town
                always add "Terms apply."
                schema intro "{name} is in {town}."
                schema head "{name}[, {town}]" in title
                schema quote "\\<q\\>{motto}\\</q\\>" in card
                """));
    Map<String, String> record = Map.of("name", "Orla", "town", "Aberdeen", "motto", "Tom & <Jo>");
    OptionalLong none = OptionalLong.empty();
    assertThat(book.text(record, none)).isEqualTo("Orla is in Aberdeen. Terms apply.");
    assertThat(book.part("title", record, none)).isEqualTo("Orla");
    assertThat(book.part("card", record, none)).isEqualTo("<q>Tom &amp; &lt;Jo&gt;</q>");
    assertThat(book.part("card", Map.of("name", "Orla"), none)).isEmpty();
    assertThat(book.part("title", Map.of("name", "Orla the Magnificent"), none))
        .isEqualTo("error: the shortest text for `title` has 20 characters, and the maximum is 12");
    assertThat(book.part("titel", record, none))
        .isEqualTo("error: the rulebook has no part `titel`; it has title, card");
  }

  /** Pairs of facts, which the order by name sets far apart. */
  private static String pairs(int count, Map<String, Object> record) {
    StringBuilder book =
        new StringBuilder("attribute name: text subject\nschema intro \"{name}.\"\n");
    record.put("name", "Pump");
    for (int i = 10; i < 10 + count; i++) {
      book.append(
          """
          attribute a#: number
          attribute b#: number
          schema both# "From {a#} to {b#}." continues
          schema low# "From {a#}." continues weight 0.9
          schema high# "To {b#}." continues weight 0.9
          """
              .replace("#", String.valueOf(i)));
      record.putAll(Map.of("a" + i, i, "b" + i, 99));
    }
    return book.toString();
  }

  @Test
  void factsThatShareNoRuleDoNotMultiplyTheSearch() {
    Map<String, Object> record = new HashMap<>();
    assertThat(new Engines(check(pairs(25, record))).text(record, OptionalLong.empty()))
        .isEqualTo(
            IntStream.range(10, 35)
                .mapToObj(i -> " From " + i + " to 99.")
                .collect(Collectors.joining("", "Pump.", "")));
  }

  @Test
  void aSearchThatIsReallyTooLargeNamesItsLimitAndTheMend() {
    Map<String, Object> record = new HashMap<>();
    String ties =
        IntStream.range(10, 29)
            .mapToObj(i -> "schema tie%d \"{b%1$d} {b29}.\" continues\n".formatted(i))
            .collect(Collectors.joining());
    String book = pairs(20, record) + ties;
    Interpreter apart = new Interpreter(Lowering.lower(check(book)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> apart.generate(record))
        .withMessageContainingAll("200,000", "`order`");
    String order =
        IntStream.range(10, 30)
            .mapToObj(i -> "a" + i + ", b" + i)
            .collect(Collectors.joining(", ", "order mended: ", "\n"));
    assertThat(new Interpreter(Lowering.lower(check(book + order))).generate(record).unsaid())
        .isEmpty();
  }
}
