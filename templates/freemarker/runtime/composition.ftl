[#ftl]
<#-- The best text. Forbidden words and the maximum length can call for further selections. -->
<#function _composed text v seed>
  <#assign _v = v _holds = _conditions(v) _mix = seed?has_content?then(_mixed(seed), -1)>
  <#local best = _permitted(text, "")>
  <#if best.error??>
    <#stop best.error>
  </#if>
[#if uses.MAXIMUM]
  <#local dropped = "" tried = "">
  <#list text.maximum???then(0.._facts?size, []) as round>
    <#local length = best.text?replace(r"(?s).", ".", "r")?length>
    <#if length lte text.maximum>
      <#break>
    </#if>
    <#local fact = _firstToDrop(text, best.said, tried)>
    <#if !fact?has_content>
      <#stop "the shortest text ${text.name???then('for `' + text.name + '` ', '')}has ${length?c} characters, and the maximum is ${text.maximum?c}">
    </#if>
    <#local shorter = _permitted(text, dropped + fact) tried += fact>
    <#if shorter.rules?has_content>
      <#local best = shorter dropped += fact>
    </#if>
  </#list>
[/#if]
  <#return best.text>
</#function>
<#-- The seed mixed with the lengths of the values, so that records vary under one seed. -->
<#function _mixed seed>
  <#local mix = (seed?is_string?then(seed?number, seed) % [=prime] + [=prime]) % [=prime]>
  <#list _facts as fact>
    <#local value = _v[fact.name] mix = (mix + value?is_sequence?then(value?join(""), value)?length * fact.salt) % [=prime]>
  </#list>
  <#return mix>
</#function>
<#-- Silent and optional facts first, then by importance, then the latest in the heaviest order. -->
<#function _firstToDrop text said tried>
  <#local heaviest = "" first = "" lowest = 0 stems = said?replace(r"#\d+", "", "r")>
  <#list _orders?filter(order -> _holds[order.when]) as order>
    <#local heaviest = (!heaviest?is_hash || _weigh(order) gt _weigh(heaviest))?then(order, heaviest)>
  </#list>
  <#list _facts?filter(fact -> stems?contains(fact.key) && !tried?contains(fact.key) && !fact.subject??) as fact>
    <#local rank = (_holds[fact.required]?then(_facts?size, 0) + fact.importance) * heaviest.facts?length
      - heaviest.facts?index_of(fact.key)>
    <#if (text.name?? || !_holds[fact.insisted!"never"]) && (!first?has_content || rank lt lowest)>
      <#local first = fact.key lowest = rank>
    </#if>
  </#list>
  <#return first>
</#function>
<#-- Selects again for as long as the finished text holds words that a `never say` forbids. -->
<#function _permitted text dropped banned="">
  <#assign _dropped = dropped _banned = banned _chosen = _NO_MEMO>
  <#local plan = _select(text)>
  <#if plan.error??>
    <#return plan>
  </#if>
[#if uses.ROTATES]
  <#assign _used = "">
  <#local plan += {"rules": plan.rules?map(_rotated)?sequence}>
[/#if]
  <#local pieces = _laidOut(text, plan.rules, false) finished = _finish(pieces, text.style, false)>
[#if uses.NEVER_SAY]
  <#list _taboos?filter(taboo -> _holds[taboo.when]) as taboo>
    <#list finished?matches("(?=(" + taboo.pattern + ")((?s).*))") as match>
      <#local end = _finish(pieces, text.style, true)?length - match?groups[2]?length
        start = end - match?groups[1]?length culprit = "">
      <#-- Of the wordings that the words span, the one of the latest kind gives way. -->
      <#list _laidOut(text, plan.rules, true) as owner>
        <#local from = [start, owner?is_first?then(0, _ends[owner?index - 1])]?max to = [end, _ends[owner?index]]?min>
        <#if owner?is_hash && from lt to && finished[from..<to]?trim?has_content && (!culprit?is_hash || owner.kind gte culprit.kind)>
          <#local culprit = owner>
        </#if>
      </#list>
      <#if culprit?is_hash>
        <#return _permitted(text, dropped, banned + "<${culprit.id?c}>")>
      </#if>
    </#list>
  </#list>
[/#if]
  <#return plan + {"text": finished}>
</#function>
<#-- The rules' words and values, or else the wording that answers for each, with "" for none. -->
<#function _laidOut text rules owners>
  <#local pieces = [] ended = false>
  <#list rules as rule>
    <#local joiner = owners?then("", _words[rule.phrase.paragraph???then(text.paragraph, text.joiner)])
      pieces += ended?then([joiner], []) + _laid(rule, owners) ended = !rule.phrase.leaves??>
  </#list>
  <#return pieces>
</#function>
<#function _laid filled owners>
[#if uses.DROPS_REPEATS]
  <#if filled.members??>
    <#return _laidMembers(filled, 0, filled.members?size, owners)>
  </#if>
[/#if]
  <#if !filled.picks?has_content[#if uses.NEVER_SAY] && !owners[/#if]>
    <#return _pieces(filled.phrase.text, [#if uses.RECORDS]filled.v[#else]_v[/#if])>
  </#if>
  <#local phrase = filled.phrase v = [#if uses.RECORDS]filled.v[#else]_v[/#if] pieces = [] from = 0>
  <#list filled.picks + [""] as pick>
    <#local to = pick?is_last?then(phrase.text?size, phrase.slots[pick?index])
      parts = phrase.text[from..<to] from = to + 1
      pieces += [#if uses.NEVER_SAY]owners?then(parts?map(part -> (part?is_string || _isListed(part, v))?then(phrase, "")), _pieces(parts, v))[#else]_pieces(parts, v)[/#if]>
    <#if pick?is_hash>
      <#local pieces += _laid(pick, owners)>
    </#if>
  </#list>
  <#return pieces>
</#function>
<#function _isListed copy v>
  <#return copy.listed?? && copy.listed[v[copy.copy]]??>
</#function>
<#function _pieces parts v>
[#if formats]
  <#return parts?map(part -> part?is_string?then(_words[part], part.format???then(.vars[part.format](v), v[part.copy])))>
[#else]
  <#return parts?map(part -> part?is_string?then(_words[part], v[part.copy]))>
[/#if]
</#function>
<#-- Some members of a series or loop. They are halved, since a long sum of sequences reads slowly. -->
<#function _laidMembers whole from to owners>
  <#if to - from == 1>
    <#return _laid(whole.members[from], owners)>
  </#if>
  <#local half = ((from + to) / 2)?floor size = whole.members?size
    joiner = whole.joiners[(size == 2)?then(0, (half + 1 lt size)?then(1, 2))]>
  <#return (_laidMembers(whole, from, half, owners) + [owners?then(whole.phrase, _words[joiner])]
    + _laidMembers(whole, half, to, owners))?map(piece -> piece)>
</#function>
<#-- The same text, with the heaviest of the synonyms that it has used least in each place. -->
<#function _rotated filled>
  <#if !filled?is_hash>
    <#return filled>
  <#elseif filled.members??>
    <#return filled + {"members": filled.members?map(_rotated)?sequence}>
  </#if>
  <#local taken = filled>
  <#list filled.synonyms![] as synonym>
    <#local taken = (_uses(synonym) lt _uses(taken))?then(synonym, taken)>
  </#list>
  <#assign _used += filled.synonyms???then("<${taken.phrase.id?c}>", "")>
  <#return taken + {"picks": taken.picks?map(_rotated)?sequence}>
</#function>
<#function _uses filled>
  <#return _used?split("<${filled.phrase.id?c}>")?size>
</#function>
