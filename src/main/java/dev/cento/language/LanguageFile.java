package dev.cento.language;

import dev.cento.runtime.LetterCase;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a language's file among the resources. The file {@code und} explains the properties. */
final class LanguageFile {
  private static final Pattern REFERENCE = Pattern.compile("(?<!\\\\p)\\{([a-z]+)}");

  /** Hangul syllables come in runs of this many, one for each final sound, beginning with none. */
  private static final int FINALS = 28;

  private static final int RIEUL = 8;

  private final Properties data = new Properties();

  LanguageFile(String language) {
    load(Language.UNDETERMINED);
    load(language);
  }

  private void load(String language) {
    InputStream file = LanguageFile.class.getResourceAsStream(language + ".properties");
    if (file != null) {
      try (Reader reader = new InputStreamReader(file, StandardCharsets.UTF_8)) {
        data.load(reader);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** A property with each {@code {name}} in it replaced; empty if there is none. */
  String text(String key) {
    return switch (key) {
      case "open" -> syllables(0);
      case "rieul" -> syllables(RIEUL);
      default ->
          REFERENCE
              .matcher(data.getProperty(key, ""))
              .replaceAll(name -> Matcher.quoteReplacement(text(name.group(1))));
    };
  }

  List<String> words(String key) {
    return Arrays.stream(text(key).split(" ")).filter(word -> !word.isEmpty()).toList();
  }

  LetterCase letters() {
    return new LetterCase(changes("upper"), changes("lower"), changes("initial"));
  }

  List<SoundRule> soundRules() {
    List<SoundRule> rules = new ArrayList<>();
    changes("fusion").forEach((from, to) -> rules.add(fusion(from.split("\\+", -1), to)));
    for (int i = 1; data.containsKey("elision." + i); i++) {
      String start = text("elision." + i + ".before");
      changes("elision." + i).forEach((from, to) -> rules.add(SoundRule.before(from, to, start)));
    }
    for (int i = 1; data.containsKey("particle." + i); i++) {
      String first = text("particle." + i + ".first");
      String second = text("particle." + i + ".second");
      for (String pair : text("particle." + i).split(", ", -1)) {
        String[] forms = pair.split("/", -1);
        rules.add(new SoundRule(forms[1], forms[0], first, true, ""));
        rules.add(new SoundRule(forms[0], forms[1], second, true, ""));
      }
    }
    return List.copyOf(rules);
  }

  private SoundRule fusion(String[] sides, String replacement) {
    String start = text("fusion.capitals").isEmpty() ? sides[1] : "(?i:" + sides[1] + ")";
    String except = text("fusion.except").isEmpty() ? "" : "(?!" + text("fusion.except") + ")";
    return new SoundRule(sides[0], replacement, "^" + except + start + "(?=\\S)", false, sides[1]);
  }

  private Map<String, String> changes(String key) {
    Map<String, String> changes = new LinkedHashMap<>();
    for (String change : text(key).replace('_', ' ').split(", ", -1)) {
      int arrow = change.indexOf('>');
      if (arrow > 0) {
        changes.put(change.substring(0, arrow), change.substring(arrow + 1));
      }
    }
    return changes;
  }

  private static String syllables(int last) {
    StringBuilder syllables = new StringBuilder();
    for (int syllable = '가' + last; syllable <= '힣'; syllable += FINALS) {
      syllables.appendCodePoint(syllable);
    }
    return syllables.toString();
  }
}
