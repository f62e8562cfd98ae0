package dev.cento.language;

import org.junit.jupiter.api.Test;

/** A rule's words are markup and a record's values are text, in every engine. */
class MarkupTest {
  @Test
  void html() {
    Wordings.check(
        "en",
        "markup html\n",
        """
        a <b>{x}</b> room ~ x=airy ~ An <b>airy</b> room
        <b>a</b> <i>{x}</i> room ~ x=airy ~ <b>An</b> <i>airy</i> room
        <b>{x}</b> sells ~ x=tom & Jo <Mini> ~ <b>Tom &amp; Jo &lt;Mini&gt;</b> sells
        {x:upper} ~ x=a &amp b ~ A &amp;AMP B
        {l} ~ l=a&b, c ~ A&amp;b and c
        a <a href="{y}" title='{z}'>{x}</a> ~ x=inn; y=u?a&b; z=it's "it" ~ An <a href="u?a&amp;b" title='it&#39;s &quot;it&quot;'>inn</a>
        <a[ class="{y}"] id="i">{x}</a> ~ x=inn; y=big ~ <a class="big" id="i">Inn</a>
        <a[ class="{y}"] id="i">{x}</a> ~ x=inn ~ <a id="i">Inn</a>
        <ul><li>{x}</li> <li>{y} [{z}]</li></ul> ~ x=figs; y=oats ~ <ul><li>Figs</li> <li>Oats</li></ul>
        <td>a</td><td>{x}</td> ~ x=egg ~ <td>A</td><td>Egg</td>
        Go "[{y}] ! ~ x=Kim ~ Go" !
        <b>{x} [{y}]</b> won ~ x=Kim ~ <b>Kim</b> won
        Done. <em>{x}</em> too ~ x=this ~ Done. <em>This</em> too
        By <b>{x}</b>. ~ x=Acme Ltd. ~ By <b>Acme Ltd.</b>
        near the <b>{x}</b> ~ x=The Inn ~ Near <b>The Inn</b>
        {n} < {m} > a {x} ~ n=1; m=2; x=egg ~ 1 < 2 > an egg
        """);
    Wordings.check(
        "fr",
        "markup html\ncase upper\n",
        "de <b>{x}</b> ~ x=Arles & co ~ D'<b>ARLES &amp; CO</b>");
  }

  @Test
  void markdown() {
    Wordings.check(
        "en",
        "markup markdown\n",
        """
        a **{x}** room ~ x=airy ~ An **airy** room
        _{x}_ ~ x=2*3_[a] <b> ~ _2\\*3\\_\\[a\\] \\<b\\>_
        # {x}¶¶- {y}¶- {z} ~ x=inn; y=figs; z=oats ~ # Inn¶¶- Figs¶- Oats
        {x} ~ x=1. first¶- second ~ 1\\. first¶\\- second
        a \\[{x}\\]({y}) here ~ x=inn; y=a b(c) ~ An [inn](a%20b\\(c\\)) here
        <img alt="{x}"> ~ x=a*"b" ~ <img alt="a*&quot;b&quot;">
        """);
  }

  @Test
  void withoutMarkupNothingIsEscaped() {
    Wordings.check("en", "", "a <b>{x}</b> ~ x=egg & <i> ~ A <b>egg & <i></b>");
  }
}
