package dev.cento.check;

import static dev.cento.rulebook.Attribute.Type.DATE;
import static dev.cento.rulebook.Attribute.Type.LIST;
import static dev.cento.rulebook.Attribute.Type.NUMBER;
import static dev.cento.rulebook.Attribute.Type.TEXT;
import static dev.cento.rulebook.Attribute.Type.TIME;

import dev.cento.language.Conventions;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Contents;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import dev.cento.rulebook.Wording.Format.Kind;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Checks the slots of a wording. */
record WordingChecks(ConditionChecks values, Wording whole) implements Wording.Visitor<Void> {
  /**
   * What a format is for, and what may stand in its brackets.
   *
   * @param writes whether it makes a text of a number, date or time
   * @param example an argument, or empty for a format that takes none
   */
  private record Signature(Attribute.Type takes, boolean writes, String example, int format) {}

  private static Signature signature(Kind kind) {
    return switch (kind) {
      case LOWER, UPPER, TITLE, SPACED -> new Signature(TEXT, false, "", 1);
      case PLAIN, CENTS, LOCAL, GROUPED -> new Signature(NUMBER, false, "", 1);
      case OR, NO_COMMAS -> new Signature(LIST, false, "", 2);
      case NEAREST -> new Signature(NUMBER, false, "0.1", 2);
      case ORDINAL, WORDS -> new Signature(NUMBER, true, "feminine", 2);
      case MONEY -> new Signature(NUMBER, true, "EUR", 2);
      case DATE -> new Signature(DATE, true, "d MMMM", 2);
      case TIME -> new Signature(TIME, true, "HH:mm", 2);
    };
  }

  void check() {
    check(whole);
  }

  private void check(Wording wording) {
    wording.parts().forEach(part -> part.accept(this));
  }

  private Conventions conventions() {
    return values.types().conventions();
  }

  private Errors errors() {
    return values.errors();
  }

  @Override
  public Void words(Wording.Words words) {

    return null;
  }

  @Override
  public Void optional(Wording.Optional optional) {
    check(optional.wording());
    return null;
  }

  @Override
  public Void pick(Wording.Pick pick) {
    values.lookup().set(pick, pick.set());
    return null;
  }

  @Override
  public Void series(Wording.Series series) {
    errors().newer(true, series, "a series");
    errors().require(series.sets().size() > 1, series, "a series needs two or more sets");
    Set<String> seen = new HashSet<>();
    for (String set : series.sets()) {
      values.lookup().set(series, set);
      errors().require(seen.add(set), series, Spelling.cite(set) + " is in this series twice");
    }
    return null;
  }

  @Override
  public Void copy(Wording.Copy copy) {
    copy.formats().forEach(format -> argument(copy, format));
    values.named(copy, copy.name(), "").ifPresent(type -> formats(copy, type));
    return null;
  }

  @Override
  public Void choice(Wording.Choice choice) {
    values.named(choice, choice.name(), "").ifPresent(type -> forms(choice, type));
    return null;
  }

  private void forms(Wording.Choice choice, ValueType type) {
    String name = choice.name();
    int forms = choice.forms().size();
    if (type.isListed()) {
      errors().newer(true, choice, "a choice by a listed value");
      errors()
          .require(
              forms == type.values().size(),
              choice,
              "this needs one form for each value of `%s`, in this order: %s"
                  .formatted(name, String.join(", ", type.values())));
    } else if (!type.isNumber() && !type.isList()) {
      errors()
          .add(
              choice,
              "a choice goes by a number, a list or listed values, and `%s` is %s"
                  .formatted(name, type.described()));
    } else {
      if (forms > 2
          && forms > conventions().pluralCategories().size()
          && !conventions().isFormatOne()) {
        errors()
            .add(
                choice,
                "this has %s forms, and the rulebook's language has only these plural categories: %s"
                    .formatted(forms, String.join(", ", conventions().pluralCategories())));
      }
      errors().newer(type.isList(), choice, "a choice by a list's length");
      errors().newer(forms > 2, choice, "a plural with more than two forms");
      errors()
          .require(
              forms > 1, choice, "a plural has two or more forms, as in `{count|loaf|loaves}`");
      errors()
          .require(
              !type.unrounded() || isRoundedHere(name),
              choice,
              "`%s` comes of a division; round it where it is defined, as in `nearest(a / b, 1)`"
                  .formatted(name));
    }
  }

  private void formats(Wording.Copy copy, ValueType type) {
    String name = copy.name();
    if (type.kind() == Attribute.Type.RECORDS) {
      errors()
          .add(
              copy,
              "`%s` is a list of records; pick from a fragment set that has `for each %1$s`"
                  .formatted(name));
      return;
    }
    Set<Kind> kinds = kinds(copy);
    // Formats apply in a fixed order, so one for texts can follow one that writes a number out.
    List<Kind> writers = kinds.stream().filter(kind -> signature(kind).writes()).toList();
    for (Kind kind : kinds) {
      Attribute.Type takes = signature(kind).takes();
      if (takes != type.family() && !(takes == TEXT && (type.isList() || !writers.isEmpty()))) {
        errors()
            .add(
                copy,
                "the format `%s` is for %s, and `%s` is %s"
                    .formatted(
                        Spelling.word(kind), ValueType.plural(takes), name, type.described()));
        return;
      }
    }
    conventions().fault(copy.formats()).ifPresent(fault -> errors().add(copy, fault));
    errors()
        .require(
            !kinds.contains(Kind.MONEY) || writers.size() == 1,
            copy,
            "`money` cannot go with `ordinal` or `words`");
    errors()
        .require(
            !(kinds.contains(Kind.OR) && kinds.contains(Kind.NO_COMMAS)),
            copy,
            "a list takes `or` or `no_commas`, not both");
    errors()
        .require(
            !type.unrounded() || kinds.contains(Kind.NEAREST) || kinds.contains(Kind.MONEY),
            copy,
            "`%s` comes of a division, so its digits may never end; round it, as in `{%1$s:nearest(0.1)}`"
                .formatted(name));
  }

  /** A choice goes by the wording's first copy of its number, if there is one. */
  private boolean isRoundedHere(String name) {
    return Contents.of(whole).all(Wording.Copy.class).stream()
        .filter(copy -> copy.name().equals(name))
        .limit(1)
        .anyMatch(copy -> kinds(copy).contains(Kind.NEAREST));
  }

  private static Set<Kind> kinds(Wording.Copy copy) {
    return copy.formats().stream()
        .map(Wording.Format::kind)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private void argument(Wording.Copy copy, Wording.Format format) {
    Signature signature = signature(format.kind());
    String word = Spelling.word(format.kind());
    String argument = format.argument();
    errors().newer(signature.format() > Rulebook.FIRST_FORMAT, copy, "the format `" + word + "`");
    if (signature.example().isEmpty()) {
      errors()
          .require(argument.isEmpty(), copy, "the format `" + word + "` takes nothing in brackets");
    } else if (format.kind() == Kind.NEAREST) {
      errors()
          .require(
              Spelling.isNumber(argument) && new BigDecimal(argument).signum() > 0,
              copy,
              "`nearest` needs a step above zero, as in `nearest(%s)`"
                  .formatted(signature.example()));
    } else if (format.kind() == Kind.MONEY && !Spelling.isName(argument)) {
      errors()
          .add(
              copy,
              "`money` needs a currency's code, as in `money(EUR)`, or an attribute that holds one");
    } else if (format.namesValue()) {
      values
          .named(copy, argument, "; a currency's own code is three capitals, as in `money(EUR)`")
          .filter(type -> type.family() != TEXT)
          .ifPresent(
              type ->
                  errors()
                      .add(
                          copy,
                          "a currency's code is a text, and `%s` is %s"
                              .formatted(argument, type.described())));
    }
  }
}
