package dev.cento.rulebook;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A named wording from which texts are built. */
public sealed interface Rule extends Statement {
  String name();

  Wording wording();

  /** Whether it may begin a text. */
  boolean opens();

  /** Whether it may begin a later sentence. */
  boolean continues();

  /** The attributes that its words say without copying them. */
  List<String> says();

  Condition when();

  Weight weight();

  /** The part that it belongs to, or null for the main text. */
  @Nullable String part();

  /** Whether a sentence that it begins starts a paragraph. */
  boolean startsParagraph();

  /** Whether it waits for a person's approval, and so is not used. */
  boolean proposed();

  Rule withWording(Wording changed);

  Rule withWhen(Condition changed);

  Rule withWeight(Weight changed);

  Rule withProposed(boolean changed);

  /**
   * Whole sentences. One that does not continue always opens.
   *
   * @param each the members for each of which it is said
   */
  record Schema(
      String name,
      Wording wording,
      boolean opens,
      boolean continues,
      List<String> says,
      Condition when,
      Weight weight,
      @Nullable String part,
      boolean startsParagraph,
      boolean proposed,
      @Nullable ForEach each)
      implements Rule {
    /** A schema of the main text, with no further marks. */
    public Schema(
        String name,
        Wording wording,
        boolean opens,
        boolean continues,
        List<String> says,
        Condition when,
        Weight weight) {
      this(name, wording, opens, continues, says, when, weight, null, false, false, null);
    }

    @Override
    public Schema withWording(Wording changed) {
      return new Schema(
          name,
          changed,
          opens,
          continues,
          says,
          when,
          weight,
          part,
          startsParagraph,
          proposed,
          each);
    }

    @Override
    public Schema withWhen(Condition changed) {
      return new Schema(
          name,
          wording,
          opens,
          continues,
          says,
          changed,
          weight,
          part,
          startsParagraph,
          proposed,
          each);
    }

    @Override
    public Schema withWeight(Weight changed) {
      return new Schema(
          name,
          wording,
          opens,
          continues,
          says,
          when,
          changed,
          part,
          startsParagraph,
          proposed,
          each);
    }

    @Override
    public Schema withProposed(boolean changed) {
      return new Schema(
          name,
          wording,
          opens,
          continues,
          says,
          when,
          weight,
          part,
          startsParagraph,
          changed,
          each);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.schema(this);
    }
  }

  /**
   * The words that bring in one more fact, or that open or end a sentence.
   *
   * @param after the links, labels or attributes that it may follow
   * @param label a name, given with {@code as}, that it shares with links that end alike
   */
  record Link(
      String name,
      Wording wording,
      boolean opens,
      boolean continues,
      List<String> after,
      @Nullable String label,
      boolean ends,
      List<String> says,
      Condition when,
      Weight weight,
      @Nullable String part,
      boolean startsParagraph,
      boolean proposed)
      implements Rule {
    /** A link of the main text, with no further marks. */
    public Link(
        String name,
        Wording wording,
        boolean opens,
        boolean continues,
        List<String> after,
        @Nullable String label,
        boolean ends,
        List<String> says,
        Condition when,
        Weight weight) {
      this(
          name, wording, opens, continues, after, label, ends, says, when, weight, null, false,
          false);
    }

    @Override
    public Link withWording(Wording changed) {
      return new Link(
          name,
          changed,
          opens,
          continues,
          after,
          label,
          ends,
          says,
          when,
          weight,
          part,
          startsParagraph,
          proposed);
    }

    @Override
    public Link withWhen(Condition changed) {
      return new Link(
          name,
          wording,
          opens,
          continues,
          after,
          label,
          ends,
          says,
          changed,
          weight,
          part,
          startsParagraph,
          proposed);
    }

    @Override
    public Link withWeight(Weight changed) {
      return new Link(
          name,
          wording,
          opens,
          continues,
          after,
          label,
          ends,
          says,
          when,
          changed,
          part,
          startsParagraph,
          proposed);
    }

    @Override
    public Link withProposed(boolean changed) {
      return new Link(
          name,
          wording,
          opens,
          continues,
          after,
          label,
          ends,
          says,
          when,
          weight,
          part,
          startsParagraph,
          changed);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.link(this);
    }
  }
}
