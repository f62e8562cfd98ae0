package dev.cento.revise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.cento.check.Checker;
import dev.cento.rulebook.Rulebook;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
  private static final String BASE =
      """
      rulebook ships
      format 1
      language en

      attribute ship: text
      attribute berths: number
      attribute rig: sloop | ketch

      fragment rig {
        "one mast" when rig = sloop weight 0.8
        "two masts" when rig = ketch weight 0.8
      }

      schema plain "{ship} is a yacht." weight 0.5  # 9 texts
      schema masts "{ship} has <rig>." weight 0.6

      link first "{ship} is here" opens
      link with_berths " with {berths} berths" after first weight 0.7
      link stop "." ends
      """;

  /** The base, with each text replaced by the one after it. */
  private static String edit(String... pairs) {
    String text = BASE;
    for (int i = 0; i < pairs.length; i += 2) {
      assertThat(text).contains(pairs[i]);
      text = text.replace(pairs[i], pairs[i + 1]);
    }
    return text;
  }

  private static Rulebook book(String text) {
    return Books.parse("ships.cento", text).book();
  }

  /** Merges, and checks that the result is a valid book that reads as expected. */
  private static List<Conflict> merge(String ours, String theirs, String expected) {
    Merge merge = Merge.of(book(BASE), book(ours), book(theirs));
    Checker.check("ships.cento", merge.book());
    assertThat(DslPrinter.print(merge.book())).isEqualTo(DslPrinter.print(book(expected)));
    return merge.conflicts();
  }

  private static void mergesCleanly(String one, String other, String expected) {
    assertThat(merge(one, other, expected)).isEmpty();
    assertThat(merge(other, one, expected)).isEmpty();
  }

  @Test
  void differentFieldsOfOneRuleBothChange() {
    mergesCleanly(
        edit("a yacht", "a boat"),
        edit("weight 0.5  # 9", "when berths > 2 weight 0.4  # 12"),
        edit("a yacht", "a boat", "weight 0.5  # 9", "when berths > 2 weight 0.4  # 12"));
  }

  @Test
  void aRewordedFragmentTakesTheOtherSidesWeight() {
    mergesCleanly(
        edit("one mast", "a single mast"),
        edit("sloop weight 0.8", "sloop weight 0.9"),
        edit("one mast", "a single mast", "sloop weight 0.8", "sloop weight 0.9"));
  }

  @Test
  void listsTakeBothSidesAdditions() {
    assertThat(
            merge(
                edit("sloop | ketch", "sloop | yawl | ketch"),
                edit("sloop | ketch", "sloop | ketch | cutter"),
                edit("sloop | ketch", "sloop | yawl | ketch | cutter")))
        .isEmpty();
  }

  @Test
  void additionsStayBesideTheirNeighbours() {
    String bare = "schema bare \"{ship}.\"\nschema masts";
    String last = "link last \"!\" ends\nlink stop";
    mergesCleanly(
        edit("schema masts", bare),
        edit("link stop", last),
        edit("schema masts", bare, "link stop", last));
  }

  @Test
  void aRenameReachesTheOtherSidesNewReferences() {
    String added = "link rigged \" under <rig>\" after first\nlink stop";
    mergesCleanly(
        edit("first", "start"),
        edit("link stop", added),
        edit("link stop", added, "first", "start"));
  }

  @Test
  void aValueGainsQuotesWhenItsAttributeIsNoLongerListed() {
    String[] open = {"sloop | ketch", "text", "= sloop", "= \"sloop\"", "= ketch", "= \"ketch\""};
    mergesCleanly(
        edit(open),
        BASE + "never use plain when rig = ketch\n",
        edit(open) + "never use plain when rig = \"ketch\"\n");
  }

  @Test
  void bothSidesCommentsStay() {
    assertThat(
            merge(
                edit("9 texts", "house style"),
                edit("9 texts", "12 texts"),
                edit("9 texts", "house style", "schema plain", "# 12 texts\nschema plain")))
        .isEmpty();
  }

  @Test
  void oursStaysWhereBothChangeOneField() {
    assertThat(
            merge(
                edit("a yacht", "a boat"),
                edit("a yacht", "a vessel", "weight 0.5", "weight 0.4"),
                edit("a yacht", "a boat", "weight 0.5", "weight 0.4")))
        .extracting(Conflict::title, Conflict::kind, Conflict::subject)
        .containsExactly(tuple("schema plain", Conflict.Kind.BOTH_CHANGED, "wording"));
  }

  @Test
  void removingARuleThatTheOtherSideChangedIsAConflict() {
    String removed = edit("schema masts \"{ship} has <rig>.\" weight 0.6\n", "");
    String changed = edit("weight 0.6", "weight 0.9");

    assertThat(merge(removed, changed, removed))
        .extracting(Conflict::kind)
        .containsExactly(Conflict.Kind.WE_REMOVED);
    assertThat(merge(changed, removed, changed))
        .extracting(Conflict::kind)
        .containsExactly(Conflict.Kind.THEY_REMOVED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "schema masts \"{ship} has <rig>.\" weight 0.6 | always use masts when berths > 9",
        "\"two masts\" when rig = ketch weight 0.8 | never use rig \"two masts\"",
        "link with_berths \" with {berths} berths\" after first weight 0.7"
            + " | link rigged \" under <rig>\" after with_berths"
      })
  void removingWhatTheOtherSideRefersToIsAConflict(String target, String reference) {
    String removed = edit(target, "");
    String referring = BASE + reference + "\n";

    assertThat(merge(removed, referring, removed))
        .extracting(Conflict::kind)
        .containsExactly(Conflict.Kind.THEY_NEED);
    assertThat(merge(referring, removed, referring))
        .extracting(Conflict::kind)
        .containsExactly(Conflict.Kind.WE_NEED);
  }

  @Test
  void oneNameForTwoNewRulesIsAConflict() {
    String ours = BASE + "schema short \"{ship}.\"\n";

    assertThat(merge(ours, BASE + "link short \"!\" ends\n", ours)).hasSize(1);
  }

  @Test
  void aMergeWithAnUnchangedSideIsTheOtherSide() {
    String moved =
        edit(
            "link stop \".\" ends\n",
            "",
            "link first",
            "link stop \".\" ends\nlink first",
            "masts \"",
            "rigged \"");
    mergesCleanly(moved, BASE, moved);
    mergesCleanly(moved, moved, moved);
  }

  private static final String RACE =
      """
      rulebook race
      format 2
      language en

      attribute race: text subject
      attribute start: date
      attribute rig: sloop | ketch
      attribute boats: list {
        boat: text
        hours: number
      }

      table rig gives masts, plural {
        "sloop": "one mast", "sloops"
        "ketch": "two masts", "ketches"
      }

      part title maximum 40 characters

      order usual: race, start, rig, boats

      schema result "The {race} had <when and finisher>." weight 0.5
      schema head "{race}" in title
      schema boast "The {race} is famous." proposed

      fragment when { "a start on {start:date}" }
      fragment finisher for each boats { "{boat} in {hours} hours" }

      test "cup" {
        given race = "Cup"
        expect contains "Cup"
        expect in title "Cup"
      }
      """;

  @ParameterizedTest(name = "{1} beside {3}")
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          one mast; a mast; "sloops"; "cutters"
          one mast; a mast; two masts; twin masts
          boat: text; boat: text from "yacht"; hours: number; hours: number silent
          rig: sloop | ketch; rig: sloop | ketch or other; rig: sloop; rig: yawl | sloop
          maximum 40; maximum 60; characters; characters markup html
          famous." proposed; famous."; is famous; is well known
          "{race}" in title; "{race}" in title weight 0.7; head "{race}"; head "The {race}"
          for each boats; for each boats by hours; in {hours} hours; after {hours} hours
          fragment when {; fragment when rotates {; {start:date}; {start:date(EEEE)}
          weight 0.5; starts paragraph weight 0.5; had <when and; had <when or
          start, rig, boats; start, rig; race, start; start, race
          contains "Cup"; contains "The Cup"; in title "Cup"; in title "A Cup"
          """)
  void theFormsOfFormatTwoMergeFieldByField(String a, String newA, String b, String newB) {
    Rulebook both = book(RACE.replace(a, newA).replace(b, newB));
    Rulebook one = book(RACE.replace(a, newA));
    Rulebook other = book(RACE.replace(b, newB));

    assertThat(Merge.of(book(RACE), one, other)).isEqualTo(new Merge(both, List.of()));
    assertThat(Merge.of(book(RACE), other, one)).isEqualTo(new Merge(both, List.of()));
    assertThat(new Diff(book(RACE), one).changes()).hasSize(1);
    assertThat(new Diff(one, both).changes()).hasSize(1);
  }

  @Test
  void aRenamedSetIsFollowedIntoASeries() {
    String renamed = RACE.replace("fragment when", "fragment begun").replace("<when", "<begun");
    String added = "schema later \"It had <finisher and when>.\" continues\n";

    Merge merge = Merge.of(book(RACE), book(renamed), book(RACE + added));

    assertThat(merge.conflicts()).isEmpty();
    assertThat(DslPrinter.print(merge.book())).contains("<finisher and begun>");
  }

  @Test
  void aPartThatTheOtherSideFillsIsNotRemoved() {
    String removed = RACE.replaceAll(".* title .*\n|.* in title\n", "");

    Merge merge =
        Merge.of(book(RACE), book(RACE + "schema more \"{rig}\" in title\n"), book(removed));

    assertThat(merge.conflicts()).extracting(Conflict::title).containsExactly("part title");
    Checker.check("race.cento", merge.book());
  }
}
