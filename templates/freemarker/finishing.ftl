<#--
  Copies the values into the runs at these places, and tidies where two pieces meet. The latest piece
  is held back in `last`, since the next one can still change its end; `before` describes it if it is
  the rulebook's words. If asked to track, it leaves each piece's start, end and run in _spans.
-->
<#function _finish places runs v track>
  <#local done = "" last = "" before = _VALUE gap = false capital = true glued = false stop = false>
  <#local spans = [] held = 0>
  <#list places as place>
    <#list runs[place] as part>
      <#local elides = before.endings??>
      <#if part?is_string>
        <#local words = _words[part] core = words.core>
        <#local gap = words.spaceBefore?? || gap && !words.closes??>
        <#if gap && before.value?? && words.firstWord?? && (" " + last?c_lower_case)?ends_with(words.firstWord)>
          <#local core = core[words.firstWord?length - 1..]>
          <#local gap = core?starts_with(" ") core = _withoutSpaces(core) dot = _isFullStop(core)>
        <#else>
          <#local dot = words.dot??>
        </#if>
        <#if dot && !gap && last?has_content && ".。!?"?contains(last[last?length - 1])>
          <#local gap = core[1..]?starts_with(" ") core = _withoutSpaces(core[1..]) stop = true>
        </#if>
        <#if !core?has_content>
          <#local stop = stop || words.stop?? gap = gap || words.spaceAfter??>
          <#continue>
        </#if>
      <#else>
        <#local words = _VALUE core = v[part.copy]>
        <#if part.formats?? || core?is_sequence>
          <#local core = _copy(core, part.formats![])>
        </#if>
        <#if gap && before.lastWord?? && (core?c_lower_case + " ")?starts_with(before.lastWord)
          && core?length gt 1 && _isWhole(last, before.lastWord?length - 1, glued)>
          <#local last = _withoutSpaces(last[0..<last?length - before.lastWord?length + 1])>
          <#local stop = last?matches(_sentenceEnd) elides = false>
        </#if>
      </#if>
      <#if elides>
        <#list before.endings as ending>
          <#if ending.spaceBefore == gap && core?matches(_starts[ending.start]) && _isWhole(last, ending.length, glued)>
            <#local last = last[0..<last?length - ending.length] + ending.replacement gap = ending.spaceAfter>
            <#break>
          </#if>
        </#list>
      </#if>
      <#if last?has_content>
        <#local piece = (capital || _recased)?then(_cased(last, capital), last)>
        <#if track>
          <#local spans += [[done?length, done?length + piece?length, held]]>
        </#if>
        <#local done += gap?then(piece + " ", piece)
          capital = stop && (gap || last?ends_with("\n"))
          glued = !gap && (before.value?? || before.lastWord??)>
      </#if>
      <#local last = core before = words held = place stop = words.stop?? gap = words.spaceAfter??>
    </#list>
  </#list>
  <#local text = last?has_content?then(done + _cased(last, capital), done)>
  <#if track>
    <#assign _spans = spans + [[done?length, text?length, held]]>
  </#if>
  <#return text>
</#function>
<#assign _VALUE = {"value": true} _recased = _letters.lower?? || _letters.upper??>
<#function _cased piece beginsSentence>
  <#if _recased>
    <#return _letters.lower???then(piece?c_lower_case, piece?c_upper_case)>
  </#if>
  <#local word = piece?keep_before(" ")>
  <#if beginsSentence && _letters.sentence?? && word?c_lower_case?starts_with(word)>
    <#return piece[0]?c_upper_case + piece[1..]>
  </#if>
  <#return piece>
</#function>
<#-- Whether this many characters at the end of a piece are words of their own. -->
<#function _isWhole piece length glued>
  <#return piece?length gt length || piece?length == length && !glued>
</#function>
<#function _isFullStop core>
  <#return core?starts_with(".") && !core?starts_with("..") || core?starts_with("。")>
</#function>
<#function _withoutSpaces text>
  <#return text?replace(r"\A +| +\z", "", "r")>
</#function>
