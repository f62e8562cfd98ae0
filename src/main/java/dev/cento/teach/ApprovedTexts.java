package dev.cento.teach;

import dev.cento.record.Value;
import dev.cento.revise.BookEdits;
import dev.cento.revise.BookRunner;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Test;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tests in which a book keeps the texts that people have approved. */
final class ApprovedTexts {
  /** Begins the comment that holds the text as it was before its correction. */
  private static final String WAS = "was: ";

  private ApprovedTexts() {}

  /** The test that gives the whole of this record's text, if there is one. */
  static Optional<Test> find(Rulebook book, Correction correction) {
    return book.all(Test.class).stream()
        .filter(
            test ->
                isAbout(test, correction)
                    && test.expectations().stream().anyMatch(e -> isWhole(e, correction)))
        .findFirst();
  }

  /** The test without what it expects of this correction's whole text, which is being replaced. */
  static Test without(Test test, Correction correction) {
    return isAbout(test, correction)
        ? new Test(
            test.name(),
            test.given(),
            test.expectations().stream().filter(e -> !isWhole(e, correction)).toList())
        : test;
  }

  /** The book with a test for the correction, or with its record's test changed. */
  static Rulebook add(Rulebook book, Rulebook whole, Correction correction, String was) {
    Test.Expectation expected =
        new Test.Expectation(Test.Kind.EQUALS, correction.text(), correction.part());
    Optional<Test> known =
        find(book, correction)
            .or(
                () ->
                    book.all(Test.class).stream()
                        .filter(test -> isAbout(test, correction) && correction.part() != null)
                        .findFirst());
    if (known.isPresent()) {
      Test test = known.get();
      List<Test.Expectation> expectations =
          test.expectations().contains(expected)
              ? test.expectations()
              : Stream.concat(
                      without(test, correction).expectations().stream(), Stream.of(expected))
                  .toList();
      return BookEdits.replace(book, test, new Test(test.name(), test.given(), expectations));
    }
    List<Test.Given> given = new ArrayList<>();
    correction.record().forEach((name, value) -> given.add(new Test.Given(name, value(value))));
    List<String> comment =
        was.isEmpty() || was.equals(correction.text()) || correction.part() != null
            ? List.of()
            : List.of(WAS + was.replaceAll("\\s+", " "));
    Commented<Statement> item =
        new Commented<>(comment, new Test(name(whole, correction), given, List.of(expected)), null);
    return new Rulebook(Stream.concat(book.items().stream(), Stream.of(item)).toList());
  }

  /** The correction that would undo this one, if the book has already been taught it. */
  static Optional<Correction> undoing(Rulebook book, Correction done) {
    return book.items().stream()
        .filter(
            item ->
                item.value() instanceof Test test
                    && isAbout(test, done)
                    && test.expectations()
                        .contains(new Test.Expectation(Test.Kind.EQUALS, done.text(), done.part())))
        .flatMap(item -> item.above().stream())
        .filter(line -> line.startsWith(WAS))
        .map(
            line ->
                new Correction(
                    done.record(),
                    Map.of(),
                    done.part(),
                    line.substring(WAS.length()),
                    done.position()))
        .findFirst();
  }

  private static boolean isAbout(Test test, Correction correction) {
    return BookRunner.record(test).equals(correction.record());
  }

  private static boolean isWhole(Test.Expectation expectation, Correction correction) {
    return expectation.kind() == Test.Kind.EQUALS
        && Objects.equals(expectation.part(), correction.part());
  }

  private static String name(Rulebook whole, Correction correction) {
    String stem =
        whole.all(Attribute.class).stream()
            .filter(
                attribute ->
                    attribute.subject()
                        && correction.record().get(attribute.name()) instanceof String)
            .map(attribute -> "approved: " + correction.record().get(attribute.name()))
            .findFirst()
            .orElse("approved");
    Set<String> taken = whole.all(Test.class).stream().map(Test::name).collect(Collectors.toSet());
    String name = stem;
    for (int number = 2; taken.contains(name); number++) {
      name = stem + " (" + number + ")";
    }
    return name;
  }

  private static Value value(@Nullable Object plain) {
    if (!(plain instanceof List<?> items)) {
      return new Value.Text(String.valueOf(plain));
    } else if (items.stream().noneMatch(Map.class::isInstance)) {
      return new Value.Items(items.stream().map(String::valueOf).toList());
    }
    List<Map<String, Value>> records = new ArrayList<>();
    for (Object item : items) {
      Map<String, Value> fields = new LinkedHashMap<>();
      ((Map<?, ?>) item).forEach((key, field) -> fields.put(key.toString(), value(field)));
      records.add(fields);
    }
    return new Value.RecordList(records);
  }
}
