package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
  @ParameterizedTest
  @CsvSource({
    "en, The lamp is made of oak and comes with a shade.",
    "fr, La lampe est en chêne et se vend avec un abat-jour.",
    "de, Die Lampe ist aus Eiche und hat einen Schirm.",
    "es, La lámpara es de roble y tiene una pantalla.",
    "it, La lampada è di quercia e ha un paralume.",
    "nl, De lamp is van eiken en heeft een kap.",
    "pt, O candeeiro é de carvalho e tem um quebra-luz.",
    "ja, 東京の気温は12度です。",
    "ko, 사과는 300원입니다.",
    "zh, 北京的气温是12度。",
    "ru, Лампа сделана из дуба.",
    "pl, Lampa została wykonana z dębu.",
    "en, The lamp is made in Łódź and comes with a shade.",
    "und, Lamppu tehtiin tammesta."
  })
  void detectsTheLanguage(String tag, String text) {
    assertThat(Language.detect(List.of(text)).tag()).isEqualTo(tag);
  }

  @Test
  void aRegionIsIgnoredAndAnUnknownTagIsNeutral() {
    assertThat(Language.of("pt-BR").minorWords()).contains("do");
    assertThat(Language.of("xx").soundRules()).isEmpty();
    assertThat(Conventions.of("xx").joiners(false)).containsOnly(", ");
    assertThat(Cldr.knows("xx")).isFalse();
    assertThat(Cldr.knows("yo-NG")).isTrue();
    assertThat(Language.detect(List.of()).tag()).isEqualTo(Language.UNDETERMINED);
  }
}
