package dev.cento.rulebook;

import java.util.ArrayList;
import java.util.List;

/** The nodes and names in a piece of a rulebook, itself included, each node before its children. */
public final class Contents {
  private final List<Node> nodes = new ArrayList<>();
  private final List<NameUse> names = new ArrayList<>();
  private final Collector collector = new Collector();

  private Contents() {}

  public static Contents of(Rulebook book) {
    Contents contents = new Contents();
    contents.collector.book(book);
    return contents;
  }

  public static Contents of(Statement statement) {
    Contents contents = new Contents();
    contents.collector.statement(statement);
    return contents;
  }

  public static Contents of(FragmentSet.Fragment fragment) {
    Contents contents = new Contents();
    contents.collector.fragment(fragment);
    return contents;
  }

  public static Contents of(Wording wording) {
    Contents contents = new Contents();
    contents.collector.wording(wording);
    return contents;
  }

  public static Contents of(Condition condition) {
    Contents contents = new Contents();
    contents.collector.condition(condition);
    return contents;
  }

  public static Contents of(Operand operand) {
    Contents contents = new Contents();
    contents.collector.operand(operand);
    return contents;
  }

  /** The nodes of one kind, such as {@code Condition.Compare} or {@code Wording.Copy}. */
  public <T extends Node> List<T> all(Class<T> kind) {
    return nodes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Every name, declared or referred to. */
  public List<NameUse> names() {
    return List.copyOf(names);
  }

  /** The distinct names that are referred to in one role. */
  public List<String> used(NameUse.Role role) {
    return names.stream()
        .filter(use -> !use.declares() && use.role() == role)
        .map(NameUse::name)
        .distinct()
        .toList();
  }

  private final class Collector extends Rewriter {
    @Override
    public Statement statement(Statement statement) {
      nodes.add(statement);
      return super.statement(statement);
    }

    @Override
    public FragmentSet.Fragment fragment(FragmentSet.Fragment fragment) {
      nodes.add(fragment);
      return super.fragment(fragment);
    }

    @Override
    public Wording wording(Wording wording) {
      nodes.add(wording);
      return super.wording(wording);
    }

    @Override
    public Condition condition(Condition condition) {
      if (!condition.equals(Condition.ALWAYS)) {
        nodes.add(condition);
      }
      return super.condition(condition);
    }

    @Override
    public Operand operand(Operand operand) {
      nodes.add(operand);
      return super.operand(operand);
    }

    @Override
    public Wording.Part part(Wording.Part part) {
      nodes.add(part);
      return super.part(part);
    }

    @Override
    public Weight weight(Weight weight) {
      nodes.add(weight);
      return super.weight(weight);
    }

    @Override
    public ForEach each(ForEach each) {
      nodes.add(each);
      return super.each(each);
    }

    @Override
    public String name(NameUse use) {
      names.add(use);
      return use.name();
    }
  }
}
