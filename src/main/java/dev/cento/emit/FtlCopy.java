package dev.cento.emit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Cuts the FreeMarker runtime down to the definitions that a template names, or that those do. */
final class FtlCopy {
  /** A definition starts in the first column, with its comment. */
  private static final Pattern START =
      Pattern.compile("(?m)(?<!-->\\n)^<#(?=--|function|macro|assign)");

  private static final Pattern DEFINED =
      Pattern.compile("(?m)^<#(?:function|macro|assign) (_\\w+)");
  private static final Pattern NAME = Pattern.compile("\\b_\\w+");

  private FtlCopy() {}

  static String neededBy(String template, String runtime) {
    Map<String, String> definitions = new LinkedHashMap<>();
    List<Integer> starts = START.matcher(runtime).results().map(MatchResult::start).toList();
    for (int i = 0; i < starts.size(); i++) {
      String source =
          runtime.substring(
              starts.get(i), i + 1 < starts.size() ? starts.get(i + 1) : runtime.length());
      String name = DEFINED.matcher(source).results().findFirst().orElseThrow().group(1);
      if (definitions.put(name, source) != null) {
        throw new IllegalStateException(name + " is defined twice");
      }
    }
    Set<String> needed = new HashSet<>();
    Deque<String> unread = new ArrayDeque<>(List.of(template));
    while (!unread.isEmpty()) {
      NAME.matcher(unread.pop().replaceAll("(?s)(?m:^ *)<#--.*?-->", ""))
          .results()
          .map(MatchResult::group)
          .filter(needed::add)
          .forEach(name -> unread.push(definitions.getOrDefault(name, "")));
    }
    definitions.keySet().retainAll(needed);
    return String.join("", definitions.values());
  }
}
