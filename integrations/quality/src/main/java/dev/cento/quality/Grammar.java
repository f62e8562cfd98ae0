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
import org.languagetool.rules.RuleMatch;

/** LanguageTool's grammar rules for English, without those on spelling, style and capitals. */
final class Grammar {
  /** Faults of grammar that LanguageTool files under other headings. */
  private static final Set<String> ALSO = Set.of("EN_A_VS_AN", "ENGLISH_WORD_REPEAT_RULE");

  private final JLanguageTool tool = new JLanguageTool(Languages.getLanguageForShortCode("en-US"));
  private final Map<String, List<Fault>> verdicts = new HashMap<>();

  /**
   * Percentages of texts that break no rule.
   *
   * @param figuresAside not counting faults on a figure, as in "a 4 hour wait", which values bring
   */
  record Passing(double all, double figuresAside) {}

  private record Fault(String rule, boolean onFigure) {
    static Fault of(RuleMatch match, String text) {
      String marked = text.substring(match.getFromPos(), match.getToPos());
      return new Fault(match.getRule().getId(), marked.chars().anyMatch(Character::isDigit));
    }
  }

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

  /** An empty text fails. The texts that break a rule go to the file. */
  Passing passing(List<String> texts, Path faults) throws IOException {
    List<String> failed = new ArrayList<>();
    int inWords = 0;
    for (String text : texts) {
      List<Fault> broken =
          text.isEmpty() ? List.of(new Fault("NO_TEXT", false)) : verdicts.get(text);
      if (broken == null) {
        broken = tool.check(text).stream().map(match -> Fault.of(match, text)).toList();
        verdicts.put(text, broken);
      }
      if (!broken.isEmpty()) {
        failed.add(String.join(",", broken.stream().map(Fault::rule).toList()) + "\t" + text);
      }
      inWords += broken.stream().allMatch(Fault::onFigure) ? 0 : 1;
    }
    Files.write(faults, failed.stream().sorted().toList());
    return new Passing(
        100 - 100.0 * failed.size() / texts.size(), 100 - 100.0 * inWords / texts.size());
  }
}
