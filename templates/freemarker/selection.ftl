<#--
  Chooses the plan for a record, or gives {"error": …}. Of the texts that leave the fewest facts
  unsaid, the one whose lowest weight is highest wins; a tie goes to the least shortfall from 1, then
  to the names. A set of facts is a string such as "<name><size>", and a rule that must be used
  counts as one more fact.
-->
<#function _select v dropped banned>
  <#local sayable = "">
  <#list _facts as fact>
    <#if v[fact.name]?has_content && !dropped?contains(fact.key)>
      <#local sayable += fact.key>
    </#if>
  </#list>
  <#local alone = "" marks = "">
  <#list _duties as duty>
    <#local sayable += duty.key>
    <#if _holds[duty.when]>
      <#local marks += duty.key>
      <#if duty.alone && alone?is_hash>
        <#return {"error": "`always use ${alone.rule}` and `always use ${duty.rule}` both apply"}>
      </#if>
      <#local alone = duty.alone?then(duty, alone)>
    </#if>
  </#list>
  <#assign _sayable = sayable _banned = banned _chosen = _NO_MEMO>
  <#local added = [] said = "">
  <#list _additions?filter(addition -> _holds[addition.applies]) as addition>
    <#local filled = _fill(addition)>
    <#if !filled?is_hash>
      <#return {"error": addition.failure}>
    </#if>
    <#local added += [filled] said += filled.says?join("")>
  </#list>
  <#local chain = _bestChain(_usable(alone), _costs(said, marks), marks, alone?is_hash)>
  <#if !chain.step??>
    <#local names = _facts?filter(fact -> v[fact.name]?has_content)?map(fact -> fact.name)?join(", ", "no facts")>
    <#return {"error": alone?is_hash?then(alone.failure,
      "no schema or chain of links fits a record with ${names}")}>
  </#if>
  <#return _plan(chain, added, said, marks, v)>
</#function>
<#function _usable alone>
  <#local usable = []>
  <#list _byNeeds?filter(group -> _canSay(group.needs)) as group>
    <#local some = group.rules?map(rank -> _rules[rank])
      ?filter(rule -> _holds[rule.when!0] && (!alone?is_hash || _same(rule.name, alone.rule)))
      ?map(_fill)?filter(filled -> filled?is_hash)>
    <#if some?has_content>
      <#local usable += some>
    </#if>
  </#list>
  <#return usable>
</#function>
<#-- What leaving each fact unsaid costs, where that is above 0. -->
<#function _costs said marks>
  <#local costs = {}>
  <#list _facts?filter(fact -> _sayable?contains(fact.key) && !said?contains(fact.key)) as fact>
    <#if _holds[fact.insisted] || _holds[fact.required]>
      <#local costs += {fact.key: _holds[fact.insisted]?then(_HEAVY, 1)}>
    </#if>
  </#list>
  <#list _duties?filter(duty -> marks?contains(duty.key)) as duty>
    <#local costs += {duty.key: _HEAVY}>
  </#list>
  <#return costs>
</#function>
<#function _canSay facts>
  <#list facts as fact>
    <#if !_sayable?contains(fact)>
      <#return false>
    </#if>
  </#list>
  <#return true>
</#function>
<#function _weigh weighed>
  <#local weight = weighed.weight!_UNWEIGHTED>
  <#list weighed.terms![] as term>
    <#if _holds[term[1]]>
      <#local weight += term[0]>
    </#if>
  </#list>
  <#if _mix lt 0 || !weighed.salt??>
    <#return weight>
  </#if>
  <#local x = (_mix + weighed.salt) % _PRIME>
  <#local x = (x * x + weighed.salt) % _PRIME>
  <#return weight - x * x % _PRIME % (_JITTER + 1)>
</#function>
<#-- A phrase with its picks made, and the facts and scores that they bring; "" if it is not usable. -->
<#function _fill phrase>
  <#if !_holds[phrase.when!0] || !_canSay(phrase.says) || _banned?seq_contains(phrase.id)>
    <#return "">
  </#if>
  <#local says = phrase.says picks = [] lowest = _UNWEIGHTED shortfall = 0>
  <#list phrase.picks![] as place>
    <#local part = phrase.text[place]>
    <#local pick = part.optional???then(_fill(part.optional), _choose(part.pick))>
    <#local picks += [pick]>
    <#if pick?is_hash>
      <#local says += pick.says lowest = [lowest, pick.weight, pick.lowest]?min>
      <#local shortfall += [0, _ONE - pick.weight]?max + pick.shortfall>
    <#elseif part.pick??>
      <#return "">
    </#if>
  </#list>
  <#return {"phrase": phrase, "weight": _weigh(phrase), "picks": picks, "says": says,
    "lowest": lowest, "shortfall": shortfall}>
</#function>
<#-- The heaviest usable phrase of a set, the earliest on a tie. -->
<#function _choose set>
  <#local best = _chosen.recent[set]!_chosen.older[set]!false>
  <#if best?is_boolean>
    <#local best = "">
    <#list _sets[set] as phrase>
      <#if _holds[phrase.when!0]>
        <#local filled = _fill(phrase)>
        <#if filled?is_hash && (!best?is_hash || filled.weight gt best.weight)>
          <#local best = filled>
        </#if>
      </#if>
    </#list>
    <#assign _chosen = _remember(_chosen, set, best)>
  </#if>
  <#return best>
</#function>
<#-- A sum of hashes is searched by recursion, so a memo is summed in two levels to stay shallow. -->
<#assign _NO_MEMO = {"recent": {}, "older": {}, "size": 0}>
<#function _remember memo key value>
  <#local recent = memo.recent + {key: value} size = memo.size + 1>
  <#if size % 128 == 0>
    <#return {"recent": {}, "older": memo.older + recent, "size": size}>
  </#if>
  <#return {"recent": recent, "older": memo.older, "size": size}>
</#function>
<#-- Lays a chain out as runs of words and copies, each with the phrase that it stands in. -->
<#function _plan chain added addedFacts marks v>
  <#local rest = chain said = addedFacts>
  <#local laid = {"runs": [], "owners": []}>
  <#list 0..2 * (_facts?size + _duties?size + 1) as count>
    <#local laid = _lay(laid, rest.step) said += rest.step.says?join("")>
    <#if !rest.rest.step??>
      <#break>
    <#elseif !rest.step.phrase.leaves??>
      <#local laid = _append(laid, "", "")>
    </#if>
    <#local rest = rest.rest>
  </#list>
  <#list added as addition>
    <#local laid = _lay(_append(laid, "", ""), addition)>
  </#list>
  <#list _duties?filter(duty -> marks?contains(duty.key) && !said?contains(duty.key)) as duty>
    <#return {"error": duty.failure}>
  </#list>
  <#list _facts as fact>
    <#if _holds[fact.insisted] && v[fact.name]?has_content && !said?contains(fact.key)>
      <#return {"error": "`always say ${fact.name}` applies, but no text for this record says it"}>
    </#if>
  </#list>
  <#return laid + {"said": said}>
</#function>
<#function _lay before filled>
  <#local laid = before picked = 0>
  <#list filled.phrase.text as part>
    <#if part?is_string || part.copy??>
      <#local laid = _append(laid, part, filled.phrase)>
    <#else>
      <#local pick = filled.picks[picked] picked += 1>
      <#local laid = pick?is_hash?then(_lay(laid, pick), laid)>
    </#if>
  </#list>
  <#return laid>
</#function>
<#function _append laid part owner>
  <#return {"runs": laid.runs + [[part]], "owners": laid.owners + [owner]}>
</#function>
