package dev.cento.emit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lays statements out in methods and classes that are small enough for the JVM. */
final class JavaMethods {
  /** What is left of a line of 100 characters inside a nested class's method. */
  private static final int WIDTH = 94;

  /** A character of these statements is at most two bytes of code, and a method holds 65,535. */
  private static final int METHOD_CHARACTERS = 20_000;

  /** Keeps a class well under its 65,535 constants. */
  private static final int METHODS_IN_CLASS = 10;

  /** javac recurses into a chain of calls. */
  private static final int LONGEST_CHAIN = 40;

  private final List<Holder> classes = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private String section = "";
  private List<String> lines = new ArrayList<>();
  private int size = METHOD_CHARACTERS;
  private int fieldsSize;

  /** A method and the lines of its body. */
  public record Method(String name, List<String> lines) {}

  /** A class, which extends the one before it: the lines of its constants, and its methods. */
  public record Holder(List<String> fields, List<Method> methods) {}

  JavaMethods() {
    nextClass();
  }

  /** Adds a constant, for the statements from here on. */
  void field(String declaration) {
    if (fieldsSize + declaration.length() > METHOD_CHARACTERS) {
      nextClass();
    }
    fieldsSize += declaration.length();
    wrap(declaration + ";", classes.get(classes.size() - 1).fields());
  }

  private void nextClass() {
    classes.add(new Holder(new ArrayList<>(), new ArrayList<>()));
    fieldsSize = 0;
    size = METHOD_CHARACTERS;
  }

  /** Puts the statements from here on into methods of this name. */
  void section(String name) {
    section = name;
    size = METHOD_CHARACTERS;
  }

  /**
   * Adds a chain of calls.
   *
   * @param again gives the object that {@code head} made, where the chain needs several statements
   */
  void statement(String head, List<String> calls, String again) {
    List<String> chain = new ArrayList<>(List.of(head));
    int length = head.length();
    for (String call : calls) {
      if (chain.size() >= LONGEST_CHAIN
          || (chain.size() > 1 && length + call.length() > METHOD_CHARACTERS)) {
        add(chain);
        chain = new ArrayList<>(List.of(again));
        length = 0;
      }
      chain.add("." + call);
      length += call.length();
    }
    add(chain);
  }

  void statement(String statement) {
    add(List.of(statement));
  }

  List<Holder> classes() {
    return classes;
  }

  private void add(List<String> chain) {
    String whole = String.join("", chain) + ";";
    if (size + whole.length() > METHOD_CHARACTERS) {
      int count = counts.merge(section, 1, Integer::sum);
      lines = new ArrayList<>();
      if (classes.get(classes.size() - 1).methods().size() == METHODS_IN_CLASS) {
        nextClass();
      }
      classes
          .get(classes.size() - 1)
          .methods()
          .add(new Method(count == 1 ? section : section + count, lines));
      size = 0;
    }
    size += whole.length();
    StringBuilder line = new StringBuilder();
    for (String call : chain) {
      if (!line.isEmpty() && line.length() + call.length() >= WIDTH) {
        wrap(line.toString(), lines);
        line = new StringBuilder("    ");
      }
      line.append(call);
    }
    wrap(line + ";", lines);
  }

  /** Breaks a long line after commas outside strings. */
  private static void wrap(String line, List<String> lines) {
    int start = 0;
    int comma = 0;
    String indent = "";
    boolean quoted = false;
    boolean escaped = false;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      quoted ^= c == '"' && !escaped;
      escaped = c == '\\' && !escaped;
      if (indent.length() + i - start >= WIDTH && comma > start) {
        lines.add(indent + line.substring(start, comma));
        start = comma + 1;
        indent = "        ";
      }
      comma = c == ',' && !quoted ? i + 1 : comma;
    }
    lines.add(indent + line.substring(start));
  }
}
