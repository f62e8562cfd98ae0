package dev.cento.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cento.diagnostic.Diagnostic;
import dev.cento.files.SafeWrite;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Table;
import dev.cento.syntax.Books;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatTwoTest {
  private static final String DECLARED =
      """
      format 2
      language en
      group n up to 3
      attribute boat: text
      attribute metres: number
      attribute flags: list
      attribute rig: sloop | ketch or other
      attribute start: date
      attribute gun: time
      attribute wind_n: number
      attribute legs: list { port: text  miles: number }
      attribute crew: list { age: number }
      table boat gives gender: m | f { "Tern": f }
      table port gives country { "Cork": "Ireland" }
      define feet = metres / 0.3048
      define far when miles > 9
      part log
      fragment hull { "{boat}" }
      fragment stop { "{port}" }
      fragment route for each legs { "<stop>" }
      schema idea "{boat}" proposed
      """;

  @TempDir Path folder;

  private static List<Diagnostic> errors(String text) {
    return Checker.examine(Path.of("b.cento"), file -> text).errors();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '~',
      textBlock =
          """
          schema a "{feet}" => round it, as in `{feet:nearest(0.1)}`
          schema a "{feet:grouped}" => comes of a division
          define b = abs(1 + (feet else 2))¶schema a "{b}" => comes of a division
          schema a "{feet|foot|feet}" => round it where it is defined
          schema a "{metres:nearest(0)}" => a step above zero
          schema a "{metres:money}" => needs a currency's code
          schema a "{metres:money(metres)}" => a currency's code is a text
          schema a "{metres:money(eur)}" => unknown attribute `eur`
          schema a "{metres:grouped(3)}" => takes nothing in brackets
          schema a "{metres:words:money(USD)}" => `money` cannot go with
          schema a "{gun:date}" => `date` is for dates, and `gun` is a time
          schema a "{gun:time(h:mm}" => this `(` has no `)`
          schema a "{start:date(jjj)}" => a date pattern has no `jjj`
          schema a "{metres|a|b|c}" => only these plural categories: one, other
          schema a "{boat:or}" => `or` is for lists
          schema a "{flags:or:no_commas}" => not both
          schema a "{metres|one}" => two or more forms
          schema a "{gender|a|b|c}" => one form for each value of `gender`, in this order: m, f
          schema a "{legs}" => pick from a fragment set that has `for each legs`
          schema a "<hull, hull>" => needs `and` or `or` before its last member
          schema a "<hull or hull>" => `hull` is in this series twice
          schema a "<hull and hul>" => did you mean `hull`?
          schema a "x" in lgo => unknown part `lgo`; did you mean `log`?
          schema a "x" when start > "5 March" => write it as in `"2027-03-05"`
          schema a "x" when start = "2027-02-30" => `start` is a date, and `2027-02-30` is not
          schema a "x" when start < gun => `start` is a date, but `gun` is a time
          schema a "x" when hour(start) > 1 => `hour` needs times
          schema a "x" when dayz(start, start) > 1 => unknown function `dayz`
          schema a "x" when days(start) > 1 => `days` takes two values
          schema a "x" when sum(legs) > 1 => write `sum(VALUE of LIST)`
          schema a "x" when count(boat) > 1 => `count` needs lists
          schema a "x" when count(flags where far) > 1 => `where` needs a list of records
          schema a "x" when max(port of legs) > 1 => `max` needs numbers
          schema a "x" when legs contains "a" => write `count(legs where …) > 0`
          schema a "x" when rig = yawl => `yawl` is not a value of `rig`
          schema a "{port}" => `port` is about one member of `legs`, so it needs `for each legs`
          schema a "{country}" => `country` is about one member of `legs`
          schema a "<stop>" => `stop` is about one member of `legs`
          schema a "x" when far for each crew => `far` is about one member of `legs`
          schema a "x" for each legs when count(crew where age > miles) > 0 => `miles` is about one member of `legs`
          schema a "<route>" for each legs => one `for each` cannot hold another
          schema a "{wind_n}" for each legs => belongs to a numbered group
          schema a "x" for each legs where miles > previous miles => cannot choose, sort or add up
          schema a "x" for each legs when has previous boat => `boat` is neither
          schema a "x" for each flags => `for each` needs a list of records
          schema a "x" for each legs by flags => cannot be sorted by `flags`
          schema a "x" for each legs first 0 => at least 1
          schema a "x" for each legs joined "" => `joined` is for a fragment set
          link a "x" for each legs => a link cannot have `for each`
          schema a "x" when start > 2027-03-05 => a date stands in quotes
          schema a "x" for each legs first 2 by miles => the order is `for each LIST where
          schema a "x" paragraph => write `starts paragraph`
          define a = sum(legs.miles) => as in `sum(price of items)`
          define a = sum(miles in legs) => as in `sum(price of items)`
          always use idea => `idea` is only proposed
          always say port => `port` is about one member
          order a: boat, port => only the whole list can stand here
          attribute a: list { boat: text } => give the field another name, with `from "boat"`
          attribute a: list { } => needs a field
          attribute a: text { b: text } => only a `list` can have fields
          attribute a: text or other => `or other` follows listed values
          attribute a: "x " | y => cannot begin or end with a space
          attribute gender: text => `gender` is already declared
          part log => `log` is already declared
          part a markup xml => unknown markup `xml`
          table start gives a { } => cannot look up `start`
          table metres gives a { 1: "x"  1.0: "y" } => `1.0` already has a row
          table boat gives a, b { "x": "y" } => one value for each column: a, b
          table boat gives a: m | f { "x": n } => `n` is not a value of `a`
          table wind_n gives a { } => ends in a group's letter
          table boat gives a from "gone.csv" => cannot use `gone.csv`
          test "t" { given legs = [{ prot = "a" }] expect "x" } => unknown field `prot`; did you mean `port`?
          test "t" { given legs = [{ miles = "a" }] expect "x" } => `miles` is a number
          test "t" { given boat = [{ port = "a" }] expect "x" } => not a list of records
          test "t" { given port = "a" expect "x" } => a field of `legs`
          test "t" { expect in title "x" } => declare it with `part title`
          """)
  void eachMistakeIsOneError(String statement, String message) {
    assertThat(errors(DECLARED + statement.replace('¶', '\n')))
        .singleElement()
        .asString()
        .contains(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "schema a \"{feet:nearest(1):grouped} {feet:money(USD)} {metres:title:words:ordinal} {feet|a|b}\"",
        "define b = nearest(feet, 1)\nschema a \"{b} {b|foot|feet} {legs|leg|legs} {rig|a|b}\"",
        "schema a \"<stop> {country} {wind_1}\" for each legs where far when miles > next miles",
        "schema a \"<route>\" when count(legs where far) > count(flags) and boat != rig",
        "fragment a for each crew { \"{age}\" when age > sum(miles of legs) }",
        "never use stop \"{port}\"\nnever use route when has boat",
        "attribute a: list {\n  boat_name: text from \"boat\"\n  order: number silent when order = 1\n}",
        "part a\n  maximum 9 characters\n  markup html\nmaximum 90 characters\n  markup html",
        "test \"t\" { given rig = yawl, legs = [] expect in log \"\" }"
      })
  void theseAreSound(String statements) {
    assertThat(errors(DECLARED + statements)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "attribute a: date",
        "attribute a: \"x\" or other",
        "attribute a: list { b: text }",
        "part a",
        "markup html",
        "table n gives a { }",
        "define a = n / 2",
        "define a = abs(n)",
        "define a = count(l)",
        "schema a \"<f and g>\"",
        "schema a \"{n|a|b|c}\"",
        "schema a \"{l|a|b}\"",
        "schema a \"{k|a|b}\"",
        "schema a \"{l:or}\"",
        "schema a \"x\" proposed",
        "link a \"x\" starts paragraph",
        "fragment a rotates { }",
        "fragment a { \"x\" proposed }"
      })
  void aNewFormNeedsTheNewFormat(String statement) {
    String rest =
        "\nlanguage pl\nattribute n: number\nattribute l: list\nattribute k: y | z\nfragment f { }\nfragment g { }\n"
            + statement;
    assertThat(errors("format 2" + rest)).isEmpty();
    assertThat(errors("format 1" + rest)).singleElement().asString().contains("needs format 2");
  }

  @Test
  void theNewKeywordsAreStillNamesInFormatOne() {
    assertThat(
            errors(
                """
        format 1
        attribute table: text
        attribute part: number
        attribute markup: date | time
        attribute next: other | first
        define proposed when next = first
        order for: markup,
        table, part
        always say
          part
        schema each "{table}" says part when proposed and next = other
        schema by "{part}" when markup = time or has next continues
        test "t" {
        given markup = date,
        table = "x"
        expect "X"
        }
        """))
        .isEmpty();
  }

  @Test
  void aTableReadsItsFileAsASpreadsheetSavesIt() {
    Path book = folder.resolve("b.cento");
    Path file = folder.resolve("nouns.csv");
    SafeWrite.write(
        book,
        "format 2\nattribute noun: text\ntable noun gives gender: m | f, plural from \"nouns.csv\"");
    SafeWrite.write(file, "\uFEFFPlural;Noun;Note;Gender\r\nTische;Tisch;x;m\r\n;Lampe;;f\r\n");
    assertThat(Checker.load(book).book().all(Table.class).get(0).rows())
        .map(Commented::value)
        .containsExactly(
            new Table.Row("Tisch", List.of("m", "Tische")),
            new Table.Row("Lampe", List.of("f", "")));
    assertThat(Checker.examine(book, Books::source).files()).containsExactly(book, file);

    SafeWrite.write(file, "noun,gender,plural\nTisch,m,Tische\nSofa,n,Sofas\n");
    assertThat(Checker.examine(book, Books::source).errors())
        .singleElement()
        .asString()
        .contains("nouns.csv:3", "`n` is not a value of `gender`");
    SafeWrite.write(file, "noun,sex,plural\nTisch,m,Tische\n");
    assertThat(Checker.examine(book, Books::source).errors())
        .singleElement()
        .asString()
        .contains("b.cento:3", "no values under the header `gender`");
  }
}
