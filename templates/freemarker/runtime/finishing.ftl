<#assign _VALUE = {"value": true}>
<#assign _END = {"flush": true}>
<#--
  Joins words (hashes) and values (strings), and tidies where two meet. The latest piece is held back
  in `last`, since the next can still change its end; `held` describes it, and `gap` is whether a
  space follows it. To track is to leave each piece's end in _ends.
-->
<#function _finish pieces style track>
  <#local done = "" last = "" held = _VALUE gap = false capital = true glued = false stop = false marked = false>
[#if uses.NEVER_SAY]
  <#local ends = [] heldAt = 0>
[/#if]
[#if uses.TAGS]
  <#local tags = [] tagEnd = "" gapAt = -1 place = 0>
[/#if]
  <#list pieces + [_END] as piece>
[#if uses.NEVER_SAY]
    <#local at = piece?index>
[/#if]
[#if uses.TAGS]
   <#local outer = piece?index>
   <#list piece?is_string?then([piece], piece.pieces![piece]) as piece>
    <#local gapAt = gap?then((gapAt lt 0)?then(place, gapAt), -1) place = outer>
    <#if tagEnd?has_content && piece?is_string>
[#if uses.MARKUP]
      <#local tags += [[_escaped(piece, style.markup, tagEnd), place, gapAt]]>
[/#if]
      <#continue>
    <#elseif tagEnd?has_content && !piece.flush??>
      <#local text = piece.text!(piece.spaceBefore???then(" ", "") + (piece.core + piece.spaceAfter???then(" ", ""))!"")
        tags += [[text, place, gapAt]] tagEnd = text?ends_with(tagEnd)?then("", tagEnd)>
      <#continue>
    <#elseif !piece?is_string && piece.text??
      && !(piece.block?? && (!piece.visible?? || !last?has_content || last?ends_with("\n")))>
      <#local gap = gap && (!piece.closing?? || gapAt == place) tags += [[piece.text, place, gap?then(gapAt, -1)]]
        marked = marked || piece.visible?? tagEnd = piece.end!"">
      <#continue>
    </#if>
[/#if]
    <#if piece?is_string>
      <#local words = _VALUE core = piece>
      <#if held.lastWord?? && piece?c_lower_case?starts_with(held.lastWord) && gap && !marked && piece?length gt 1
        && piece?keep_before(" ")?length == held.lastWord?length && _isWhole(last, held.lastWord?length, glued)>
        <#local last = _withoutSpaces(last[0..<last?length - held.lastWord?length])
          stop = last?matches(style.sentenceEnd)?size gt 0 held = {"lastWord": held.lastWord}>
      </#if>
    <#elseif piece.core??>
      <#local words = piece core = piece.core gap = piece.spaceBefore?? || gap && !piece.closes??>
[#if uses.TAGS]
      <#local gapAt = piece.closes???then(-1, gapAt)>
[/#if]
      <#if held.value?? && piece.firstWord?? && last?c_lower_case?ends_with(piece.firstWord) && gap && !marked
        && (" " + last)?keep_after_last(" ")?length == piece.firstWord?length>
        <#local core = core[piece.firstWord?length..] gap = core?starts_with(" ") core = _withoutSpaces(core)>
      </#if>
      <#if !gap && !marked && last?matches(r"(?s)(.*[,，、.。!?])?")>
        <#if !held.value?? && last?matches(r"(?s).*[,，、]") && core?matches(r"(?s)([,;:!?)，、。]|\.(?![.\p{L}\p{N}])).*")>
          <#local last = last[0..<last?length - 1]>
        </#if>
        <#if core?matches(r"(?s)(\.(?!\.)|。).*") && last?has_content?then(last, done)?matches(r"(?s).*[.。!?]")>
          <#local gap = core[1..]?starts_with(" ") core = _withoutSpaces(core[1..]) stop = true>
        </#if>
      </#if>
      <#if !core?has_content>
        <#local stop = stop || piece.stop?? gap = gap || piece.spaceAfter??>
        <#continue>
      </#if>
[#if uses.PARTICLES]
      <#list piece.changes![] as change>
        <#if change.follows?? && !gap && core?starts_with(change.from) && last?matches(change.sound)?size gt 0>
          <#local core = change.to + core[change.from?length..]>
          <#break>
        </#if>
      </#list>
[/#if]
    <#elseif piece.flush?? || piece.text??>
      <#local words = _VALUE core = "" gap = gap && piece.text?? && !last?has_content>
    <#else>
      <#local stop = stop || piece.stop?? gap = gap || piece.spaceBefore??>
      <#continue>
    </#if>
[#if uses.SOUNDS]
    <#if held.changes?? && core?has_content>
      <#list held.changes as change>
        <#if !change.follows?? && change.from?ends_with(" ") == gap && core?matches(change.sound)?has_content
          && (change.fused == 0 || piece?is_string && !marked) && _isWhole(last, change.from?trim?length, glued)>
          <#local last = last[0..<last?length - change.from?trim?length] + (change.to!"")?remove_ending(" ")
            core = core[change.fused..] gap = (change.to!"")?ends_with(" ")>
          <#break>
        </#if>
      </#list>
    </#if>
[/#if]
    <#if last?has_content>
[#if uses.RECASING]
      <#local last = style.casing?starts_with("lower")?then(_lower(last, style.letters), _upper(last, style.letters))>
[/#if]
      <#if capital && !last?matches(r"(?s)\p{Lu}.*") && style.casing?starts_with("sentence")>
        <#local last = _withCapital(last, style.letters)>
      </#if>
[#if uses.MARKUP]
      <#local last = (held.value?? && style.markup??)?then(_escaped(last, style.markup, ""), last)>
[/#if]
[#if uses.NEVER_SAY]
      <#local ends += track?then([[heldAt, done?length + last?length]], [])>
[/#if]
      <#local done += last capital = stop && (gap || last?ends_with("\n"))
        glued = !gap && !marked && (held.value?? || held.lastWord??)>
    <#else>
      <#local gap = gap && !core?has_content>
    </#if>
[#if uses.TAGS]
    <#list tags as tag>
      <#if gap && gapAt gte 0 && tag[2] == gapAt>
        <#local done += done?has_content?then(" ", "") gap = false>
      </#if>
      <#local done += tag[0]>
[#if uses.NEVER_SAY]
      <#local ends += [[tag[1], done?length]]>
[/#if]
    </#list>
    <#local tags = [] marked = false gapAt = -1 gap = gap && done?has_content>
[/#if]
    <#local done += gap?then(" ", "") last = core held = words stop = words.stop?? gap = words.spaceAfter??>
[#if uses.NEVER_SAY]
    <#local heldAt = at>
[/#if]
[#if uses.TAGS]
    <#if !piece?is_string && piece.text??>
      <#local capital = true glued = false tags = [[piece.text, place, -1]] marked = piece.visible?? tagEnd = piece.end!"">
    </#if>
   </#list>
[/#if]
  </#list>
[#if uses.NEVER_SAY]
  <#if track>
    <#assign _ends = (0..<pieces?size)?map(place -> ([0] + ends?filter(end -> end[0] lte place)?map(end -> end[1]))?max)>
  </#if>
[/#if]
  <#return done>
</#function>
<#-- Whether this many characters at the end of a piece are words of their own. -->
<#function _isWhole piece length glued>
  <#return piece?length gt length || piece?length == length && !glued>
</#function>
<#function _withoutSpaces text>
  <#return text?replace(r"\A +| +\z", "", "r")>
</#function>
<#-- Makes a value plain text in a markup. The tag's end is empty for a value that is in no tag. -->
<#function _escaped value markup tagEnd>
  <#if tagEnd?starts_with(")")>
    <#return value?replace("[\\\\()<>&\"']", r"\\$0", "r")?replace(" ", "%20")?replace("\r", "%0D")?replace("\n", "%0A")>
  <#elseif markup?starts_with("markdown") && !tagEnd?has_content>
    <#return value?replace(r"(?m)[\\`*_\[\]<>&~|#]|(?<=^ {0,3})(?:[-+](?=[-\s]|$)|=)|(?<=^ {0,3}\d{1,9})[.)](?=\s)", r"\\$0", "r")>
  </#if>
  <#return value?replace("&", "&amp;")?replace("<", "&lt;")?replace(">", "&gt;")?replace("\"", "&quot;")?replace("'", "&#39;")>
</#function>
