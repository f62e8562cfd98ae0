package dev.cento.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Where words and values meet, in every engine. */
class FinishingTest {
  @Test
  void english() {
    Wordings.check(
        "en",
        "",
        """
        {x}[, a {y},][, from {z},] won. ~ x=Kim; y=baker; z=Ely ~ Kim, a baker, from Ely, won.
        {x}[, a {y},][, from {z},] won. ~ x=Kim; z=Ely ~ Kim, from Ely, won.
        We met {x}[, a {y},]. ~ x=Kim; y=baker ~ We met Kim, a baker.
        We met {x}[, of {y},]. ~ x=Kim; y=Acme Ltd. ~ We met Kim, of Acme Ltd.
        ({x}[, a {y},]) won ~ x=Kim; y=actor ~ (Kim, an actor) won
        Is it {x}[, a {y},] [{z}]? ~ x=Kim; y=baker ~ Is it Kim, a baker?
        {x}. ~ x=one, ~ One,.
        Try {x} [{y}]! ~ x=Fenwick ~ Try Fenwick!
        Try {x} [{y}]; go ~ x=Fenwick ~ Try Fenwick; go
        ({x} [{y}]) ~ x=Fenwick ~ (Fenwick)
        At ([{y}] {x}) ~ x=Fenwick ~ At (Fenwick)
        Say "{x} [{y}]" now ~ x=Fenwick ~ Say "Fenwick" now
        Kept {x} ! ~ x=so ~ Kept so !
        "{x}" is trending. ~ x=slow food ~ "Slow food" is trending.
        Look. ({x}) ~ x=slow food ~ Look. (Slow food)
        Say "{x}" ~ x=slow food ~ Say "slow food"
        {x} ~ x=“slow” food ~ “Slow” food
        {x} ~ x='s-hertogenbosch ~ 's-hertogenbosch
        a "{x}" room ~ x=airy ~ An "airy" room
        the "{x}" ~ x=The End ~ The "The End"
        "{x}". ~ x=Acme Ltd. ~ "Acme Ltd.".
        {x:title} ~ x=jean-luc street ~ Jean-Luc Street
        {x:title} ~ x=chest of drawers ~ Chest of Drawers
        {x:title} ~ x=stoke-on-trent (north) ~ Stoke-on-Trent (North)
        Buy {x:title} ~ x=the iPhone to hold on ~ Buy The iPhone to Hold On
        {l} ~ l=figs, oats, rye ~ Figs, oats and rye
        {l:or} ~ l=figs, oats, rye ~ Figs, oats or rye
        a {l:no_commas} café ~ l=airy, vegan ~ An airy vegan café
        {l:upper:or} ~ l=figs, oats ~ FIGS or OATS
        """);
  }

  @Test
  void lettersThatAreSaidOneByOneTakeTheArticleOfTheirName() {
    Wordings book = new Wordings("en", "case kept\n", List.of("a {x}"));
    for (String text :
        List.of(
            "an FAA",
            "an SEO",
            "an mRNA",
            "an sRGB",
            "an SLA",
            "an SME",
            "an ROI",
            "an NBA",
            "an unidentified",
            "a NATO",
            "a unidirectional",
            "a SIM",
            "a SPA",
            "a SEA",
            "a RAM")) {
      assertThat(book.say("a {x}", "x", text.split(" ", 2)[1])).isEqualTo(text);
    }
  }

  @Test
  void americanEnglishHasTheSerialComma() {
    String rows =
        """
        {l} ~ l=figs, oats ~ Figs and oats
        {l} ~ l=figs, oats, rye ~ Figs, oats, and rye
        """;
    Wordings.check("en-US", "", rows + "{l:or} ~ l=figs, oats, rye ~ Figs, oats, or rye");
    Wordings.check("en", "join lists with \", \" and \", and \"\n", rows);
  }

  @Test
  void french() {
    Wordings.check(
        "fr",
        "",
        """
        ma {x} ~ x=idée ~ Mon idée
        ma {x} ~ x=hache ~ Ma hache
        ce {x} ~ x=hôtel ~ Cet hôtel
        un beau {x} ~ x=arbre ~ Un bel arbre
        ce {x} ~ x=à quoi ~ Ce à quoi
        le {x} ~ x=hibou ~ Le hibou
        le {x} ~ x=hiver ~ L'hiver
        Il va à {x} ~ x=Le Havre ~ Il va au Havre
        Il va à {x} ~ x=Les Gets ~ Il va aux Gets
        Il va à {x} ~ x=Lens ~ Il va à Lens
        Il va à {x} ~ x=La Baule ~ Il va à La Baule
        À {x} ~ x=Le Mans ~ Au Mans
        de {x} ~ x=Les Andelys ~ Des Andelys
        de {x} ~ x=Le Corbusier ~ De Le Corbusier
        près de « {x} » ~ x=Le Monde ~ Près de « Le Monde »
        « {x} » ~ x=le monde ~ « Le monde »
        Essayez {x} [{y}]! ~ x=Fenwick ~ Essayez Fenwick !
        ({x} [{y}]) ~ x=Fenwick ~ (Fenwick)
        {x:title} ~ x=aix-en-provence ~ Aix-en-Provence
        """);
  }

  @Test
  void spanishAndItalian() {
    Wordings.check(
        "es",
        "",
        """
        {l} ~ l=peras, higos ~ Peras e higos
        {l} ~ l=cobre, hierro ~ Cobre y hierro
        {l} ~ l=pan, iglús, imanes ~ Pan, iglús e imanes
        {l:or} ~ l=siete, ocho ~ Siete u ocho
        ¿{x}? ~ x=qué ~ ¿Qué?
        Va a {x} ~ x=el parque ~ Va al parque
        Va a {x} ~ x=El Salvador ~ Va a El Salvador
        """);
    Wordings.check(
        "it",
        "",
        """
        Vive in {x} ~ x=la torre ~ Vive nella torre
        Viene da {x} ~ x=l'isola ~ Viene dall'isola
        Viene da {x} ~ x=La Spezia ~ Viene da La Spezia
        """);
  }

  @Test
  void aLanguageHasItsOwnLetterCase() {
    Wordings.check(
        "nl",
        "",
        """
        In {x:title} ~ x=ijmuiden ~ In IJmuiden
        {x} ~ x=ijs ~ IJs
        """);
    Wordings.check(
        "tr",
        "attribute durum: \"açık\" | \"iyi\" silent\n",
        """
        {x:upper} ~ x=izmir ~ İZMİR
        Bu {x:lower} ~ x=ILIK İZ ~ Bu ılık iz
        {x} ~ x=izmir ~ İzmir
        Bu {durum} ~ durum=AÇIK ~ Bu açık
        Bu {durum} ~ durum=İYİ ~ Bu iyi
        Bu {durum} ~ durum=İyi ~ Bu iyi
        """);
  }

  @Test
  void aKoreanParticleGoesByTheLastSoundWhicheverFormIsWritten() {
    Wordings.check(
        "ko",
        "",
        """
        {x}는 쌉니다. ~ x=호박 ~ 호박은 쌉니다.
        {x}는 쌉니다. ~ x=감자 ~ 감자는 쌉니다.
        {x}은 쌉니다. ~ x=감자 ~ 감자는 쌉니다.
        {x}은 쌉니다. ~ x=호박 ~ 호박은 쌉니다.
        {x}가 {y}를 ~ x=곰; y=꿀 ~ 곰이 꿀을
        {x}로 ~ x=부산 ~ 부산으로
        {x}으로 ~ x=서울 ~ 서울로
        {x}으로 ~ x=대구 ~ 대구로
        {n}를 ~ n=10 ~ 10을
        {n}을 ~ n=2 ~ 2를
        {x}와 ~ x=IBM ~ IBM과
        {x}은 ~ x=사과(국산) ~ 사과(국산)는
        "{x}"는 ~ x=호박 ~ "호박"은
        {n}가지 ~ n=3 ~ 3가지
        {x}이다 ~ x=감자 ~ 감자이다
        """);
  }
}
