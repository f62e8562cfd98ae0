[#ftl]
<#--
  Chooses the rules of a text, or gives {"error": …}. Of the texts that leave the fewest facts unsaid,
  the one whose lowest weight is highest wins; a tie goes to the least shortfall from 1, then to the
  names. A set of facts is a string such as "<name> <size> ", and a rule that must be used counts as
  one more fact.
-->
<#function _select text>
  <#local present = _facts?filter(fact -> _v[fact.name]?has_content)?sequence rules = text.rules added = [] said = ""
    held = present[#if uses.MAXIMUM]?filter(fact -> !_dropped?contains(fact.key))[/#if][#if uses.RECORDS]?filter(fact -> !fact.fields??)[/#if]
    required = held?filter(fact -> _holds[fact.required])?map(fact -> fact.key)?join("") insisted = "" marks = "">
[#if uses.ALWAYS_SAY]
  <#local insisted = held?filter(fact -> !text.name?? && _holds[fact.insisted!"never"])?map(fact -> fact.key)?join("")>
[/#if]
[#if uses.RECORDS]
  <#local required += _memberFacts("required") insisted += text.name???then("", _memberFacts("insisted"))>
[/#if]
[#if uses.ALWAYS_USE]
  <#local duties = text.duties?filter(duty -> _holds[duty.when]) alone = duties?filter(duty -> duty.alone??)
    marks = duties?map(duty -> duty.key)?join("")>
  <#if alone?size gt 1>
    <#return {"error": "`always use ${alone[0].rule}` and `always use ${alone[1].rule}` both apply"}>
  <#elseif alone?has_content>
    <#local rules = rules?filter(rule -> rule.says?contains(alone[0].key))>
  </#if>
[/#if]
[#if uses.ALWAYS_ADD]
  <#list _additions?filter(addition -> !text.name?? && _holds[addition.applies]) as addition>
    <#local filled = _holds[addition.when]?then(_fill(addition, "", ""), "")>
    <#if !filled?is_hash>
      <#return {"error": addition.failure}>
    </#if>
    <#local added += [filled] said += filled.says>
  </#list>
[/#if]
  <#assign _required = required _insisted = insisted + marks _appended = said>
  <#local usable = rules?filter(rule -> _holds[rule.when])?map(rule -> [=fillRule](rule, "", [#if uses.DROPS_REPEATS]said[#else]""[/#if]))?filter(rule -> rule?is_hash)
    facts = held?map(fact -> fact.key)?join("")[#if uses.RECORDS] + _memberFacts("")[/#if] + marks>
[#if uses.SEQUENCES]
  <#local best = _search([#if uses.REFILLS]rules, [/#if]usable, facts, [#if uses.ALWAYS_USE]!alone?has_content[#else]true[/#if])>
[#else]
  <#local best = _STUCK>
  <#assign _enough = [=unweighted] _disputed = 0>
  <#list usable as rule>
    <#local best = _better(best, rule, rule.weight, _cost(facts, rule.says), _DONE)>
  </#list>
  <#local best = {"rules": best.rule???then([best.rule], [])}>
[/#if]
[#if uses.ALWAYS_USE]
  <#if !best.rules?has_content && alone?has_content>
    <#return {"error": "`always use ${alone[0].rule}` applies, but the rule cannot be used for this record"}>
  </#if>
[/#if]
  <#if !best.rules?has_content && !text.name??>
    <#return {"error": "no schema or chain of links fits a record with " + present?map(fact -> fact.name)?join(", ", "no facts")}>
  </#if>
  <#local said += best.rules?map(rule -> rule.says)?join("")>
[#if uses.ALWAYS_USE]
  <#list duties?filter(duty -> !said?contains(duty.key)) as duty>
    <#return {"error": "`always use ${duty.rule}` applies, but the rule cannot be used for this record"}>
  </#list>
[/#if]
[#if uses.ALWAYS_SAY]
  <#list insisted?word_list?filter(fact -> !said?contains(fact)) as fact>
    <#return {"error": "`always say ${fact?replace(r'[<>]|#\\d+', '', 'r')}` applies, but no text for this record says it"}>
  </#list>
[/#if]
  <#return {"rules": best.rules + added, "said": said}>
</#function>
<#-- What it costs to leave unsaid those of some facts that are not among the said. -->
<#function _cost facts said>
  <#local cost = 0>
  <#list facts?word_list?filter(fact -> !said?contains(fact)[#if uses.ALWAYS_ADD] && !_appended?contains(fact)[/#if]) as fact>
    <#local cost += _insisted?contains(fact)?then([=heavy], _required?contains(fact)?then(1, 0))>
  </#list>
  <#return cost>
</#function>
<#assign _DONE = {"cost": 0, "lowest": [=unweighted], "shortfall": 0}>
<#assign _STUCK = {"cost": [=heavy * heavy], "stuck": true}>
<#-- The better of a text, and of a rule followed by the rest. Lowest weights above _enough are equal. -->
<#function _better best rule weight lost rest>
  <#if rest.stuck?? || lost + rest.cost gt best.cost>
    <#return best>
  </#if>
  <#return _winner(best, {"rule": rule, "rest": rest, "cost": lost + rest.cost,
    "lowest": [weight, rule.lowest, rest.lowest[#if uses.LINKS], rule.phrase.link???then(_orderWeight, weight)[/#if]]?min,
    "shortfall": [0, [=one] - weight]?max + rule.shortfall + rest.shortfall})>
</#function>
<#function _winner best rival>
  <#if rival.cost != best.cost>
    <#return (rival.cost lt best.cost)?then(rival, best)>
  <#elseif rival.lowest != best.lowest && (rival.lowest lt _enough || best.lowest lt _enough)>
    <#local wins = rival.lowest gt best.lowest winner = wins?then(rival, best) loser = wins?then(best, rival)>
[#if uses.SEQUENCES]
    <#if loser.shortfall lte winner.shortfall && loser.lowest gt _disputed>
      <#assign _disputed = loser.lowest>
    </#if>
[/#if]
    <#return winner>
  <#elseif rival.shortfall != best.shortfall>
    <#return (rival.shortfall lt best.shortfall)?then(rival, best)>
  </#if>
  <#return (!rival.rule?? || best.rule?? && rival.rule.phrase.id lt best.rule.phrase.id)?then(rival, best)>
</#function>
