<#-- Selects a text, and drops facts one by one until it fits the maximum length. -->
<#function _write v seed>
  <#assign _holds = _checks(v) _mix = _mixed(v, seed)>
  <#local dropped = "" tried = "" result = _permitted(v, "")>
  <#if result.error??>
    <#stop result.error>
  </#if>
  <#list 0.._facts?size as round>
    <#local length = (_maximum == 0)?then(0, result.text?replace(r"(?s).", ".", "r")?length)>
    <#if length lte _maximum>
      <#return result.text>
    </#if>
    <#local fact = _firstToDrop(result.said, tried)>
    <#if !fact?has_content>
      <#stop "the shortest text has ${length?c} characters, and the maximum is ${_maximum?c}">
    </#if>
    <#local shorter = _permitted(v, dropped + fact) tried += fact>
    <#if !shorter.error??>
      <#local result = shorter dropped += fact>
    </#if>
  </#list>
</#function>
<#-- The seed mixed with the lengths of the values, so that records vary under one seed. -->
<#function _mixed v seed>
  <#if !seed?has_content>
    <#return -1>
  </#if>
  <#local mix = (seed?is_string?then(seed?number, seed) % _PRIME + _PRIME) % _PRIME>
  <#list _facts as fact>
    <#local value = v[fact.name]>
    <#local mix = (mix + value?is_sequence?then(value?join(""), value)?length * fact.salt) % _PRIME>
  </#list>
  <#return mix>
</#function>
<#-- Silent and optional facts first, then by importance, then the latest in the heaviest order. -->
<#function _firstToDrop said tried>
  <#local heaviest = "" first = "" lowest = 0>
  <#list _orders?filter(order -> _holds[order.when]) as order>
    <#local heaviest = (!heaviest?is_hash || _weigh(order) gt _weigh(heaviest))?then(order, heaviest)>
  </#list>
  <#local sequence = heaviest.facts?join("")>
  <#list _facts?filter(fact -> said?contains(fact.key) && !tried?contains(fact.key)) as fact>
    <#local rank = (_holds[fact.required]?then(_facts?size, 0) + fact.importance) * sequence?length
      - sequence?index_of(fact.key)>
    <#if !_repeatable?contains(fact.key) && !_holds[fact.insisted] && (!first?has_content || rank lt lowest)>
      <#local first = fact.key lowest = rank>
    </#if>
  </#list>
  <#return first>
</#function>
<#-- Selects again for as long as the finished text holds words that a `never say` forbids. -->
<#function _permitted v dropped>
  <#local banned = [] taboos = _taboos?filter(taboo -> _holds[taboo.when])>
  <#list 0.._UNWEIGHTED as round>
    <#local plan = _select(v, dropped, banned)>
    <#if plan.error??>
      <#return plan>
    </#if>
    <#local text = _finish(0..<plan.runs?size, plan.runs, v, taboos?has_content)>
    <#local culprit = _culprit(plan, text, taboos)>
    <#if !culprit?is_hash>
      <#return {"text": text, "said": plan.said}>
    </#if>
    <#local banned += [culprit.id]>
  </#list>
</#function>
<#-- The phrase that gives way for the first forbidden words that are not wholly the user's. -->
<#function _culprit plan text taboos>
  <#list taboos as taboo>
    <#list text?matches("(?=(" + taboo.pattern + ")((?s).*))") as match>
      <#local end = text?length - match?groups[2]?length>
      <#local start = end - match?groups[1]?length culprit = "">
      <#list _spans?filter(span -> span[0] lt end && start lt span[1]) as span>
        <#local owner = plan.owners[span[2]] part = plan.runs[span[2]][0]>
        <#if owner?is_hash && (part?is_string || part.listed??) && text[span[0]..<span[1]]?trim?has_content
          && (!culprit?is_hash || owner.kind gte culprit.kind)>
          <#local culprit = owner>
        </#if>
      </#list>
      <#if culprit?is_hash>
        <#return culprit>
      </#if>
    </#list>
  </#list>
  <#return "">
</#function>
