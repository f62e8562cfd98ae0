<#assign _VALUE = {"value": true}>
<#assign _END = {"flush": true}>
<#--
  Joins words (hashes) and values (strings), and tidies where two meet. The latest piece is held back
  in `last`, since the next can still change its end, and `held` describes it. `gap` is the place of
  the words that give a space after it, or -1. To track is to leave each piece's end in _ends.
-->
<#function _finish pieces style track>
  <#local done = "" last = "" held = _VALUE heldAt = 0 gap = -1 capital = true glued = false stop = false
    marked = false ends = [] recased = style.casing?ends_with("er") bySentence = style.casing?starts_with("s")>
[#if uses.TAGS]
  <#local tags = [] tagEnd = "">
[/#if]
  <#list pieces + [_END] as piece>
    <#local place = piece?index>
[#if uses.TAGS]
   <#list piece?is_string?then([piece], piece.pieces![piece]) as piece>
    <#if tagEnd?has_content && piece?is_string>
[#if uses.MARKUP]
      <#local tags += [[_escaped(piece, style.markup, tagEnd), place, gap]]>
[/#if]
      <#continue>
    <#elseif tagEnd?has_content && !piece.flush??>
      <#local text = piece.text!(piece.spaceBefore???then(" ", "") + (piece.core + piece.spaceAfter???then(" ", ""))!"")
        tags += [[text, place, gap]] tagEnd = text?ends_with(tagEnd)?then("", tagEnd)>
      <#continue>
    <#elseif !piece?is_string && piece.text??
      && !(piece.block?? && (!piece.visible?? || !last?has_content || last?ends_with("\n")))>
      <#local gap = (piece.closing?? && gap != place)?then(-1, gap) tags += [[piece.text, place, gap]]
        marked = marked || piece.visible?? tagEnd = piece.end!"">
      <#continue>
    </#if>
[/#if]
    <#if piece?is_string>
      <#local words = _VALUE core = piece>
      <#if held.lastWord?? && (core?c_lower_case + " ")?starts_with(held.lastWord + " ") && gap gte 0 && !marked
        && core?length gt 1 && _isWhole(last, held.lastWord?length, glued)>
        <#local last = _withoutSpaces(last[0..<last?length - held.lastWord?length])
          stop = last?matches(style.sentenceEnd)?size gt 0 held = {"lastWord": held.lastWord}>
      </#if>
    <#elseif piece.core??>
      <#local words = piece core = piece.core
        gap = (gap lt 0 || piece.closes??)?then(piece.spaceBefore???then(place, -1), gap)>
      <#if piece.firstWord?? && held.value?? && gap gte 0 && (" " + last?c_lower_case)?ends_with(" " + piece.firstWord) && !marked>
        <#local core = core[piece.firstWord?length..] gap = core?starts_with(" ")?then(gap, -1) core = _withoutSpaces(core)>
      </#if>
      <#if gap lt 0 && !marked && last?matches(r"(?s)(.*[,，、.。!?])?")>
        <#if !held.value?? && last?matches(r"(?s).*[,，、]") && core?matches(r"(?s)([,;:!?)，、。]|\.(?![.\p{L}\p{N}])).*")>
          <#local last = last[0..<last?length - 1]>
        </#if>
        <#if core?matches(r"(?s)(\.(?!\.)|。).*") && last?has_content?then(last, done)?matches(r"(?s).*[.。!?]")>
          <#local gap = core[1..]?starts_with(" ")?then(place, -1) core = _withoutSpaces(core[1..]) stop = true>
        </#if>
      </#if>
      <#if !core?has_content>
        <#local stop = stop || piece.stop?? gap = (gap lt 0 && piece.spaceAfter??)?then(place, gap)>
        <#continue>
      </#if>
[#if uses.SOUNDS]
      <#if gap lt 0 && piece.changes??>
        <#list piece.changes as change>
          <#if change.follows?? && core?starts_with(change.from) && last?matches(change.sound)?size gt 0>
            <#local core = change.to + core[change.from?length..]>
            <#break>
          </#if>
        </#list>
      </#if>
[/#if]
    <#elseif piece.flush?? || piece.text??>
      <#local words = _VALUE core = "" gap = (piece.flush?? || last?has_content)?then(-1, gap)>
    <#else>
      <#local stop = stop || piece.stop?? gap = (gap lt 0 && piece.spaceBefore??)?then(place, gap)>
      <#continue>
    </#if>
[#if uses.SOUNDS]
    <#if held.changes?? && core?has_content>
      <#list held.changes as change>
        <#local length = change.from?length - (gap lt 0)?then(0, 1)>
        <#if !change.follows?? && change.from?ends_with(" ") == (gap gte 0) && (change.fused == 0 || piece?is_string && !marked)
          && core?matches(change.sound)?size gt 0 && _isWhole(last, length, glued)>
          <#local last = last[0..<last?length - length] + (change.to!"")?remove_ending(" ") core = core[change.fused..]
            gap = (change.to!"")?ends_with(" ")?then((gap lt 0)?then(heldAt, gap), -1)>
          <#break>
        </#if>
      </#list>
    </#if>
[/#if]
    <#if last?has_content>
      <#if capital && bySentence>
        <#local last = _withCapital(last, style.letters!{})>
      <#elseif recased>
        <#local last = style.casing?starts_with("l")?then(_lower(last, style.letters!{}), _upper(last, style.letters!{}))>
      </#if>
      <#local capital = stop && (gap gte 0 || last?ends_with("\n"))
        glued = gap lt 0 && !marked && (held.value?? || held.lastWord??)>
[#if uses.MARKUP]
      <#local last = (held.value?? && style.markup??)?then(_escaped(last, style.markup, ""), last)>
[/#if]
      <#local done += last>
      <#if track>
        <#local ends += [[heldAt, done?length]]>
      </#if>
    <#elseif core?has_content>
      <#local gap = -1>
    </#if>
[#if uses.TAGS]
    <#list tags as tag>
      <#if gap gte 0 && tag[2] == gap>
        <#local done += done?has_content?then(" ", "") ends += [[gap, done?length]] gap = -1>
      </#if>
      <#local done += tag[0] ends += [[tag[1], done?length]]>
    </#list>
    <#local tags = [] marked = false>
[/#if]
    <#if gap gte 0 && done?has_content>
      <#local done += " ">
      <#if track>
        <#local ends += [[gap, done?length]]>
      </#if>
    </#if>
    <#local last = core held = words heldAt = place stop = words.stop?? gap = words.spaceAfter???then(place, -1)>
[#if uses.TAGS]
    <#if !piece?is_string && piece.text??>
      <#local capital = true glued = false tags = [[piece.text, place, -1]] marked = piece.visible?? tagEnd = piece.end!"">
    </#if>
   </#list>
[/#if]
  </#list>
  <#if track>
    <#assign _ends = (0..<pieces?size)?map(place -> ([0] + ends?filter(end -> end[0] lte place)?map(end -> end[1]))?max)>
  </#if>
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
