package dev.cento.emit;

import dev.cento.runtime.Book;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The source of one runtime class, cut into its members, for a given set of features. */
final class RuntimeClass {
  private static final Pattern IMPORT = Pattern.compile("(?m)^import (java[\\w.]+);$");
  private static final Pattern FEATURE = Pattern.compile("( *)if \\(Uses\\.(\\w+)\\) \\{");
  private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface) (\\w+)");
  private static final Pattern NAME = Pattern.compile("(\\w+)\\s*([(=;])");

  /** What only Cento's own build reads. */
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?m)^ *@SuppressWarnings\\((?!\"unchecked).*\\n| @Nullable (?=\\[)|@Nullable\\s");

  final List<String> imports;
  final Declaration declaration;

  /**
   * A class, method or field.
   *
   * @param head a class's lines before its members, or all those of anything else
   * @param code the head without comments and the insides of literals
   * @param signature that code up to the name
   * @param name for a method or constructor, with its opening bracket
   * @param members null for anything but a class
   */
  record Declaration(
      String head,
      String code,
      String signature,
      String name,
      @Nullable List<Declaration> members) {}

  private RuntimeClass(String source, Map<String, Boolean> uses) {
    imports = IMPORT.matcher(source).results().map(found -> found.group(1)).toList();
    String body =
        ANNOTATION.matcher(source.replaceAll("(?m)^(package|import) .*\n", "")).replaceAll("");
    declaration = split(String.join("\n", chosen(body.lines().toList(), uses)) + "\n").get(0);
  }

  /** Empty if the runtime has no class of this name. */
  static Optional<RuntimeClass> read(String name, Map<String, Boolean> uses) {
    try (InputStream in = Book.class.getResourceAsStream(name + ".java")) {
      String source =
          in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
      // A file system may ignore letter case.
      return source.contains("class " + name + " ")
          ? Optional.of(new RuntimeClass(source, uses))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines with each {@code if (Uses.X)} replaced by the branch that it takes. */
  private static List<String> chosen(List<String> lines, Map<String, Boolean> uses) {
    List<String> kept = new ArrayList<>();
    int at = 0;
    while (at < lines.size()) {
      Matcher feature = FEATURE.matcher(lines.get(at++));
      if (!feature.matches()) {
        kept.add(lines.get(at - 1));
        continue;
      }
      String indent = feature.group(1);
      List<String> block =
          lines.subList(at, at + lines.subList(at, lines.size()).indexOf(indent + "}"));
      int otherwise = block.indexOf(indent + "} else {");
      boolean used = Objects.requireNonNull(uses.get(feature.group(2)), feature.group(2));
      int split = otherwise < 0 ? block.size() : otherwise;
      List<String> taken =
          chosen(
              used
                  ? block.subList(0, split)
                  : block.subList(Math.min(split + 1, block.size()), block.size()),
              uses);
      if (otherwise < 0
          && taken.stream().anyMatch(line -> line.matches(indent + "  (return|throw)\\b.*"))) {
        // Without the test, javac would find what follows unreachable.
        kept.add(indent + "if (true) {");
        kept.addAll(taken);
        kept.add(indent + "}");
      } else {
        taken.forEach(line -> kept.add(line.replaceFirst("^  ", "")));
      }
      at += block.size() + 1;
    }
    return kept;
  }

  /** The declarations in a file or in the body of a class, each of which ends a line. */
  private static List<Declaration> split(String source) {
    String code = JavaText.blanked(source);
    List<Declaration> found = new ArrayList<>();
    int start = 0;
    int depth = 0;
    for (int at = 0; at < code.length(); at++) {
      char c = code.charAt(at);
      depth += c == '{' || c == '(' ? 1 : c == '}' || c == ')' ? -1 : 0;
      int end = depth == 0 && (c == '}' || c == ';') ? code.indexOf('\n', at) + 1 : 0;
      if (end > 0 && code.substring(at + 1, end).isBlank()) {
        found.add(declaration(source.substring(start, end), code.substring(start, end)));
        start = end;
      }
    }
    return found;
  }

  private static Declaration declaration(String source, String code) {
    String bare = code.replaceAll("@SuppressWarnings.*", "");
    Matcher type = TYPE.matcher(bare);
    Matcher name = NAME.matcher(bare);
    boolean named = name.find();
    if (type.find() && (!named || type.start() < name.start())) {
      int body = code.indexOf('\n', code.indexOf('{')) + 1;
      return new Declaration(
          source.substring(0, body),
          code.substring(0, body),
          bare.substring(0, type.start()),
          type.group(1),
          split(source.substring(body, code.lastIndexOf('}'))));
    }
    String suffix = name.group(2).equals("(") ? "(" : "";
    return new Declaration(
        source, code, bare.substring(0, name.start()), name.group(1) + suffix, null);
  }
}
