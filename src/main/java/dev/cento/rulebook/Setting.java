package dev.cento.rulebook;

import java.util.List;

/** A statement about the whole rulebook. */
public sealed interface Setting extends Statement {
  /** {@code rulebook cafes}. */
  record Name(String name) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.name(this);
    }
  }

  /** {@code format 1}. */
  record Format(int version) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.format(this);
    }
  }

  /** {@code language en}. */
  record Language(String tag) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.language(this);
    }
  }

  /** {@code case sentence}. */
  record Case(Letters letters) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.letterCase(this);
    }
  }

  /** {@code join lists with ", " and " or "}. */
  record Lists(String between, String beforeLast) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.lists(this);
    }
  }

  /** {@code join sentences with " "}. */
  record Sentences(String between) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.sentences(this);
    }
  }

  /** {@code thousands "," decimals "."}. */
  record Numbers(String thousands, String decimals) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.numbers(this);
    }
  }

  /** {@code write "de " as "d'" before "a", "e" except "Eu"}. */
  record Elision(String words, String replacement, List<String> before, List<String> except)
      implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.elision(this);
    }
  }

  /** {@code maximum 160 characters}. */
  record Maximum(int characters) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.maximum(this);
    }
  }

  /** {@code markup html}, for the main text. */
  record MainMarkup(Markup markup) implements Setting {
    @Override
    public <R> R accept(Setting.Visitor<R> visitor) {
      return visitor.mainMarkup(this);
    }
  }

  /** How a finished text's letter case is set. */
  enum Letters {
    SENTENCE,
    KEPT,
    LOWER,
    UPPER
  }

  <R> R accept(Setting.Visitor<R> visitor);

  @Override
  default <R> R accept(Statement.Visitor<R> visitor) {
    return visitor.setting(this);
  }

  /** One method for each kind of setting, so that a missed kind does not compile. */
  interface Visitor<R> {
    R name(Name setting);

    R format(Format setting);

    R language(Language setting);

    R letterCase(Case setting);

    R lists(Lists setting);

    R sentences(Sentences setting);

    R numbers(Numbers setting);

    R elision(Elision setting);

    R maximum(Maximum setting);

    R mainMarkup(MainMarkup setting);
  }
}
