package dev.cento.emit;

import dev.cento.emit.RuntimeClass.Declaration;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The part of the runtime that some code needs, as nested classes. A declaration is kept if code
 * that is kept has its name, which errs only towards keeping too much.
 */
final class RuntimeCopy {
  private static final Pattern COMMENT = Pattern.compile("(?ms)^ *(//.*?|/\\*.*?\\*/)\\n");

  private final Map<String, Boolean> uses;
  private final Map<String, RuntimeClass> classes = new TreeMap<>();
  private final Set<String> sought = new HashSet<>();
  private final Set<Declaration> kept = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Each name as {@code .name}, {@code Owner.name} and {@code Class:name} for a use in a class. */
  private final Set<String> mentions = new HashSet<>();

  /** Takes code in which the runtime's {@link Book} is extended. */
  RuntimeCopy(String code, Map<String, Boolean> uses) {
    this.uses = uses;
    note(JavaText.blanked(code), "Book");
    int before;
    do {
      before = kept.size();
      for (RuntimeClass type : List.copyOf(classes.values())) {
        keep(type.declaration, type.declaration);
      }
    } while (kept.size() > before);
  }

  /** Whether a nested class has this name. */
  boolean declares(String name) {
    return classes.containsKey(name);
  }

  /** Whether the code or the runtime has this identifier. */
  boolean names(String identifier) {
    return sought.contains(identifier);
  }

  Stream<String> imports() {
    return classes.values().stream().flatMap(type -> type.imports.stream());
  }

  /** The classes, each with the comment at its head. The rest of the comments stay in Cento. */
  String source() {
    StringBuilder source = new StringBuilder();
    for (RuntimeClass type : classes.values()) {
      String own =
          print(type.declaration, true)
              .replaceFirst("(?m)^(public )?((final )?class )", "private static $2");
      source.append('\n').append(own.replaceAll("(?m)^(?=.)", "  "));
    }
    return JavaSyntax.ascii(source.toString());
  }

  private String print(Declaration declaration, boolean commented) {
    String head =
        commented ? declaration.head() : COMMENT.matcher(declaration.head()).replaceAll("");
    StringBuilder source = new StringBuilder(head.replaceFirst("^\\n+", ""));
    if (!declaration.signature().contains("@Override")) {
      source = new StringBuilder(source.toString().replaceFirst("(?m)^( *)public ", "$1"));
    }
    if (declaration.members() != null) {
      boolean gap = false;
      int count = 0;
      for (Declaration member : declaration.members()) {
        if (kept.contains(member)) {
          boolean block = member.members() != null || member.name().endsWith("(");
          source.append(count++ > 0 && (gap || block) ? "\n" : "").append(print(member, false));
          gap = block;
        }
      }
      source.append(source.toString().replaceFirst("(?s)^( *).*", "$1")).append("}\n");
    }
    return source.toString();
  }

  private void keep(Declaration declaration, Declaration top) {
    if (kept.add(declaration)) {
      note(declaration.code(), top.name());
    }
    for (Declaration member :
        Objects.requireNonNullElse(declaration.members(), List.<Declaration>of())) {
      if (isNeeded(member, declaration, top)) {
        keep(member, top);
      }
    }
  }

  private boolean isNeeded(Declaration member, Declaration owner, Declaration top) {
    String name = member.name();
    String signature = member.signature();
    if (name.equals(owner.name() + "(")) {
      return !member.code().strip().endsWith("() {}");
    } else if (signature.contains("@Override") || mentions.contains(top.name() + ":" + name)) {
      return true;
    }
    return !signature.contains("private")
        && mentions.contains((signature.contains("static") ? owner.name() : "") + "." + name);
  }

  private void note(String code, String owner) {
    Matcher word = JavaText.IDENTIFIER.matcher(code);
    String previous = "";
    int previousEnd = 0;
    while (word.find()) {
      String joint = code.substring(previousEnd, word.start()).strip();
      boolean reference = joint.endsWith("::");
      String name = word.group() + (reference || code.startsWith("(", word.end()) ? "(" : "");
      if (reference || joint.endsWith(".")) {
        mentions.add("." + name);
        mentions.add(previous + "." + name);
      }
      // After the name of another class, it is none of this class's members.
      if (!joint.equals(".")
          || previous.equals(owner)
          || !Character.isUpperCase(previous.charAt(0))) {
        mentions.add(owner + ":" + name);
        mentions.add(owner + ":" + (previous.equals("new") ? word.group() : name));
      }
      previous = word.group();
      previousEnd = word.end();
      if (Character.isUpperCase(previous.charAt(0)) && sought.add(previous)) {
        RuntimeClass.read(previous, uses).ifPresent(type -> classes.put(word.group(), type));
      }
    }
  }
}
