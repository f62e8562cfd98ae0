[#ftl]
<#--
  A phrase whose "when" holds, with its slots filled from left to right, and the facts and scores that
  they bring; "" if it cannot be used. No optional part may repeat a said fact, and nothing a barred one.
-->
<#function _fill phrase barred said>
[#if uses.MAXIMUM]
  <#if _dropped?has_content && _meets(phrase.says, _dropped)>
    <#return "">
  </#if>
[/#if]
[#if uses.NEVER_SAY]
  <#if _banned?has_content && _banned?contains("<${phrase.id?c}>")>
    <#return "">
  </#if>
[/#if]
  <#local own = [#if uses.RECORDS]phrase.lists???then(_withMembers(phrase.says), phrase.says)[#else]phrase.says[/#if] says = "" picks = [] lowest = [=unweighted] shortfall = 0>
[#if uses.DROPS_REPEATS]
  <#if barred?has_content && own?word_list?filter(fact -> barred?contains(fact) && !_repeatable?contains(fact))?first??>
    <#return "">
  </#if>
[/#if]
  <#list phrase.slots![] as place>
    <#local slot = phrase.text[place] pick = "">
    <#if _holds[slot.when!slot.optional.when]>
[#if uses.DROPS_REPEATS]
      <#local before = said + says + (slot.after!"")
        pick = slot.optional???then(_fill(slot.optional, before, before),
          slot.series???then(_series(slot, phrase, before), _choose(slot, phrase, barred, before)))>
[#else]
      <#local pick = slot.optional???then(_fill(slot.optional, "", ""), _choose(slot, phrase, "", ""))>
[/#if]
    </#if>
    <#if pick?is_hash>
      <#local says += pick.says lowest = [lowest, pick.weight, pick.lowest]?min
        shortfall += [0, [=one] - pick.weight]?max + pick.shortfall>
    <#elseif !slot.optional??>
      <#return "">
    </#if>
    <#local picks += [pick]>
  </#list>
  <#return {"phrase": phrase, "picks": picks, "says": says + own, "lowest": lowest, "shortfall": shortfall,[#if uses.RECORDS] "v": _v,[/#if]
    "weight": (phrase.terms?? || _mix gte 0)?then(_weigh(phrase), phrase.weight![=unweighted])}>
</#function>
<#function _meets facts others>
  <#return others?has_content && facts?word_list?filter(fact -> others?contains(fact))?first??>
</#function>
<#function _weigh weighed>
  <#local weight = weighed.weight![=unweighted]>
  <#list weighed.terms![] as term>
    <#local weight += _holds[term[1]]?then(term[0], 0)>
  </#list>
  <#if _mix lt 0 || !weighed.salt??>
    <#return weight>
  </#if>
  <#local x = (_mix + weighed.salt) % [=prime] x = (x * x + weighed.salt) % [=prime]>
  <#return weight - x * x % [=prime] % [=jitter + 1]>
</#function>
<#-- The heaviest usable phrase of a set, the earliest on a tie. -->
<#function _choose slot owner barred said>
[#if uses.RECORDS]
  <#if slot.each?? && !_v[" list"]??>
    <#return _forEach(slot, owner, barred, said)>
  </#if>
[/#if]
  <#if !slot.small??>
    <#local key = slot.set[#if uses.DROPS_REPEATS] + said?has_content?then("/" + barred + "/" + said, "")[/#if] best = _chosen.recent[key]!_chosen.older[key]!false>
    <#if !best?is_boolean>
      <#return best>
[#if uses.DROPS_REPEATS && !uses.REFILLS]
    <#elseif said?has_content>
      <#-- The choice where nothing is said yet stands wherever it repeats nothing. -->
      <#local best = _choose(slot, owner, "", "")>
      <#if !best?is_hash || !_meets(best.says, said)>
        <#return best>
      </#if>
[/#if]
    </#if>
  </#if>
  <#local best = ""[#if uses.ROTATES] usable = [][/#if]>
  <#list [#if sets?has_content]_sets[slot.set][#else][][/#if] as phrase>
    <#local filled = _holds[phrase.when]?then(_fill(phrase, barred, said), "")>
    <#if filled?is_hash>
      <#local best = (!best?is_hash || filled.weight gt best.weight)?then(filled, best)[#if uses.ROTATES] usable += [filled][/#if]>
    </#if>
  </#list>
[#if uses.ROTATES]
  <#if slot.rotates?? && best?is_hash>
    <#local facts = best.says best += {"synonyms": usable?filter(it -> _covers(it.says, facts) && _covers(facts, it.says))
      ?reverse?sort_by("weight")?reverse}>
  </#if>
[/#if]
  <#if !slot.small??>
    <#assign _chosen = _remember(_chosen, key, best)>
  </#if>
  <#return best>
</#function>
<#function _covers facts others>
  <#return !others?word_list?filter(fact -> !facts?contains(fact))?first??>
</#function>
<#function _series slot owner said>
  <#local members = [] says = "" lowest = [=unweighted] shortfall = 0>
  <#list slot.series?filter(member -> _holds[member.when]) as member>
    <#local pick = _choose(member, owner, said + says, said + says)>
    <#if pick?is_hash>
      <#local members += [pick] says += pick.says lowest = [lowest, pick.weight, pick.lowest]?min
        shortfall += [0, [=one] - pick.weight]?max + pick.shortfall>
    </#if>
  </#list>
  <#return members?has_content?then({"phrase": owner, "members": members, "joiners": slot.joiners, "says": says,
    "weight": [=unweighted], "lowest": lowest, "shortfall": shortfall}, "")>
</#function>
<#-- A sum of hashes is searched by recursion, so a memo is summed in two levels to stay shallow. -->
<#assign _NO_MEMO = {"recent": {}, "older": {}, "size": 0}>
<#function _remember memo key value>
  <#local recent = memo.recent + {key: value} size = memo.size + 1>
  <#return (size % 128 == 0)?then({"recent": {}, "older": memo.older + recent, "size": size},
    {"recent": recent, "older": memo.older, "size": size})>
</#function>
