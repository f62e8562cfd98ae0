package dev.cento.quality;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.languagetool.JLanguageTool;
import org.languagetool.Languages;
import org.languagetool.rules.Categories;
import org.languagetool.rules.ITSIssueType;
import org.languagetool.rules.Rule;

/** LanguageTool's grammar rules for English, without those on spelling, style and capitals. */
final class Grammar {
  /** Faults of grammar that LanguageTool files under other headings. */
  private static final Set<String> ALSO = Set.of("EN_A_VS_AN", "ENGLISH_WORD_REPEAT_RULE");

  private final JLanguageTool tool = new JLanguageTool(Languages.getLanguageForShortCode("en-US"));
  private final Map<String, List<String>> verdicts = new HashMap<>();

  Grammar() {
    List<Rule> rules = tool.getAllActiveRules();
    rules.stream().filter(rule -> !isGrammar(rule)).forEach(r -> tool.disableRule(r.getFullId()));
  }

  private static boolean isGrammar(Rule rule) {
    return Categories.GRAMMAR.getId().equals(rule.getCategory().getId())
        || rule.getLocQualityIssueType() == ITSIssueType.Grammar
        || ALSO.contains(rule.getId());
  }

  /** One reference for each record, taken in turn, so that records count as they do in outputs. */
  static List<String> references(Task task) throws IOException {
    List<String> references = new ArrayList<>();
    for (String line : Files.readAllLines(task.references())) {
      String[] texts = Row.JSON.readValue(line, String[].class);
      references.add(texts[references.size() % texts.length]);
    }
    return references;
  }

  /** The percentage of texts that break no rule. An empty text fails. The others go to the file. */
  double passing(List<String> texts, Path faults) throws IOException {
    List<String> failed = new ArrayList<>();
    for (String text : texts) {
      List<String> broken = text.isEmpty() ? List.of("NO_TEXT") : verdicts.get(text);
      if (broken == null) {
        broken = tool.check(text).stream().map(match -> match.getRule().getId()).toList();
        verdicts.put(text, broken);
      }
      if (!broken.isEmpty()) {
        failed.add(String.join(",", broken) + "\t" + text);
      }
    }
    Files.write(faults, failed.stream().sorted().toList());
    return 100.0 * (texts.size() - failed.size()) / texts.size();
  }
}
