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

  private final List<Method> methods = new ArrayList<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private String section = "";
  private List<String> lines = new ArrayList<>();
  private int size = METHOD_CHARACTERS;

  /** A method and the lines of its body. */
  public record Method(String name, List<String> lines) {}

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

  List<List<Method>> classes() {
    return Chunks.of(methods, METHODS_IN_CLASS);
  }

  private void add(List<String> chain) {
    String whole = String.join("", chain) + ";";
    if (size + whole.length() > METHOD_CHARACTERS) {
      int count = counts.merge(section, 1, Integer::sum);
      lines = new ArrayList<>();
      methods.add(new Method(count == 1 ? section : section + count, lines));
      size = 0;
    }
    size += whole.length();
    StringBuilder line = new StringBuilder();
    for (String call : chain) {
      if (!line.isEmpty() && line.length() + call.length() >= WIDTH) {
        wrap(line.toString());
        line = new StringBuilder("    ");
      }
      line.append(call);
    }
    wrap(line + ";");
  }

  /** Breaks a long line after commas outside strings. */
  private void wrap(String line) {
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
