package dev.cento.check;

import static dev.cento.rulebook.Attribute.Type.DATE;
import static dev.cento.rulebook.Attribute.Type.LIST;
import static dev.cento.rulebook.Attribute.Type.NUMBER;
import static dev.cento.rulebook.Attribute.Type.TEXT;
import static dev.cento.rulebook.Attribute.Type.TIME;

import dev.cento.language.Conventions;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Rulebook;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Spelling;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Set;

/** Checks the slots of a wording. */
record WordingChecks(ConditionChecks values) implements Wording.Visitor<Void> {
  /**
   * What a format reads and what it leaves, and what may stand in its brackets.
   *
   * @param example an argument, or empty for a format that takes none
   */
  private record Signature(
      Attribute.Type takes, Attribute.Type gives, String example, int format) {}

  private static Signature signature(Wording.Format.Kind kind) {
    return switch (kind) {
      case LOWER, UPPER, TITLE, SPACED -> new Signature(TEXT, TEXT, "", 1);
      case PLAIN, CENTS, LOCAL, GROUPED -> new Signature(NUMBER, NUMBER, "", 1);
      case OR, NO_COMMAS -> new Signature(LIST, LIST, "", 2);
      case NEAREST -> new Signature(NUMBER, NUMBER, "0.1", 2);
      case ORDINAL, WORDS -> new Signature(NUMBER, TEXT, "feminine", 2);
      case MONEY -> new Signature(NUMBER, TEXT, "EUR", 2);
      case DATE -> new Signature(DATE, TEXT, "d MMMM", 2);
      case TIME -> new Signature(TIME, TEXT, "HH:mm", 2);
    };
  }

  void check(Wording wording) {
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
              !type.unrounded(),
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
    Attribute.Type held = type.family();
    Wording.Format.Kind last = null;
    Set<Wording.Format.Kind> seen = EnumSet.noneOf(Wording.Format.Kind.class);
    for (Wording.Format format : copy.formats()) {
      Signature signature = signature(format.kind());
      boolean ordinalInWords =
          last == Wording.Format.Kind.ORDINAL && format.kind() == Wording.Format.Kind.WORDS;
      boolean onItems = held == LIST && signature.takes() == TEXT;
      if (signature.takes() != held && !ordinalInWords && !onItems) {
        String found =
            last == null || held == type.family()
                ? "`%s` is %s".formatted(name, type.described())
                : "`%s` gives a text".formatted(Spelling.word(last));
        errors()
            .add(
                copy,
                "the format `%s` is for %s, and %s"
                    .formatted(
                        Spelling.word(format.kind()), ValueType.plural(signature.takes()), found));
        return;
      }
      held = onItems ? LIST : signature.gives();
      last = format.kind();
      seen.add(last);
    }
    conventions().fault(copy.formats()).ifPresent(fault -> errors().add(copy, fault));
    errors()
        .require(
            !(seen.contains(Wording.Format.Kind.OR)
                && seen.contains(Wording.Format.Kind.NO_COMMAS)),
            copy,
            "a list takes `or` or `no_commas`, not both");
    errors()
        .require(
            !type.unrounded()
                || seen.contains(Wording.Format.Kind.NEAREST)
                || seen.contains(Wording.Format.Kind.MONEY),
            copy,
            "`%s` comes of a division, so its digits may never end; round it, as in `{%1$s:nearest(0.1)}`"
                .formatted(name));
  }

  private void argument(Wording.Copy copy, Wording.Format format) {
    Signature signature = signature(format.kind());
    String word = Spelling.word(format.kind());
    String argument = format.argument();
    errors().newer(signature.format() > Rulebook.FIRST_FORMAT, copy, "the format `" + word + "`");
    if (signature.example().isEmpty()) {
      errors()
          .require(argument.isEmpty(), copy, "the format `" + word + "` takes nothing in brackets");
    } else if (format.kind() == Wording.Format.Kind.NEAREST) {
      errors()
          .require(
              Spelling.isNumber(argument) && new BigDecimal(argument).signum() > 0,
              copy,
              "`nearest` needs a step above zero, as in `nearest(%s)`"
                  .formatted(signature.example()));
    } else if (format.kind() == Wording.Format.Kind.MONEY && !Spelling.isName(argument)) {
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
