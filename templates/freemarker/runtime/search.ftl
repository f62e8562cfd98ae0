[#ftl]
[#assign stem = uses.RECORDS?then(r'fact?replace(r"#\d+", "", "r")', "fact")]
[#assign reach = uses.DROPS_REPEATS?then("phrase.reach", "says") reached = uses.DROPS_REPEATS?then(stem, "fact")]
[#macro refilled][#if uses.REFILLS][=fillRule](move.phrase, said, said + _appended)[#else]_meets(move.says, said)?then([=fillRule](move.phrase, said, said + _appended), move)[/#if][/#macro]
<#-- The best text under any order that applies, as its score and its rules. -->
<#function _search [#if uses.REFILLS]all [/#if]usable facts goesOn>
[#if uses.REFILLS]
  <#-- A rule that cannot be filled at the start of a text may be later. -->
  <#local ids = usable?map(rule -> rule.phrase.id)
    unfilled = all?filter(rule -> _holds[rule.when] && !ids?seq_contains(rule.id))?map(rule -> {"phrase": rule, "says": ""})>
[/#if]
  <#assign _moves = [=uses.REFILLS?then("(usable + unfilled)", "usable")]?filter(rule -> goesOn && (rule.phrase.continues??[#if uses.LINKS] || rule.phrase.after??[/#if]))>
[#if uses.LINKS]
  <#assign _starters = _moves?filter(rule -> rule.phrase.continues??)>
  <#assign _closers = _moves?filter(rule -> rule.phrase.after?? && !rule.phrase.leaves??
    && !rule[#if uses.DROPS_REPEATS].phrase[/#if].says?word_list?filter(fact -> !_repeatable?contains([=stem]))?first??)>
  <#-- Schemas go first, since one that says it all can save the search for chains. -->
  <#local openers = usable?filter(rule -> rule.phrase.opens?? && !rule.phrase.link??)
    + usable?filter(rule -> rule.phrase.opens?? && rule.phrase.link??)>
[#else]
  <#local openers = usable?filter(rule -> rule.phrase.opens??)>
[/#if]
  <#local later = _moves?map(rule -> rule.[=reach])?join("") best = {"rules": []}
    openersOnly = facts?word_list?filter(fact -> !later?contains([=reached]))?join(" ")>
  <#list _orders?filter(order -> _holds[order.when]) as order>
    <#assign _orderWeight = [#if uses.LINKS]_weigh(order)[#else]0[/#if][#if interleaved] _clustered = _sequence(order.grouped)[/#if] _disputed = -[=unweighted]>
    <#local todo = _sequence(order.facts)?filter(fact -> facts?contains(fact) && later?contains([=reached]))?join(" ", "", " ")
      chain = _opened(openers, todo, openersOnly, [=unweighted]) rules = []>
    <#-- A strong ending can be wasted after a weak start, where less shortfall would have done. -->
    <#if chain.rule??[#if !interleaved] && _disputed gte chain.lowest[/#if]>
      <#local chain = _opened(openers, todo, openersOnly, chain.lowest)>
    </#if>
    <#local whole = chain>
    <#list 0..2 * todo?length + 1 as count>
      <#if !chain.rule??>
        <#break>
      </#if>
[#if interleaved]
      <#local rules += [chain.rule] at = chain.rest.at chain = _step(at[0], at[1], at[2], chain.rule.phrase.leaves!"")>
[#else]
      <#local rules += [chain.rule] chain = chain.rest>
[/#if]
    </#list>
    <#if rules?has_content && (!best.cost?? || _precedes(whole, rules, best))>
      <#local best = whole + {"rules": rules}>
    </#if>
  </#list>
  <#return best>
</#function>
<#function _sequence facts>
[#if uses.RECORDS]
  <#return facts?word_list?map(fact -> fact + " " + _v[" members"]?filter(member -> _sameText(member[" list"].key, fact + " "))
    ?map(member -> member[" facts"])?join(""))?join("")?word_list>
[#else]
  <#return facts?word_list>
[/#if]
</#function>
<#-- Whether the best text under one order beats that under an earlier one. -->
<#function _precedes score rules best>
  <#local shared = [rules?size, best.rules?size]?min>
  <#list [score.cost - best.cost, best.lowest - score.lowest, score.shortfall - best.shortfall]
    + (0..<shared)?map(i -> rules[i].phrase.id - best.rules[i].phrase.id) + [rules?size - best.rules?size] as difference>
    <#if difference != 0>
      <#return difference lt 0>
    </#if>
  </#list>
  <#return false>
</#function>
<#function _opened openers todo openersOnly enough>
  <#assign _enough = enough _states = _NO_MEMO>
  <#local best = _STUCK>
  <#list openers as rule>
    <#-- The opener alone bounds the scores of every text that begins with it. -->
    <#local lost = openersOnly?has_content?then(_cost(openersOnly, rule.says), 0)>
    <#if lost lt best.cost || lost == best.cost && [rule.weight, rule.lowest, enough]?min gte [best.lowest, enough]?min>
      <#-- Between whole texts, the lowest weight is the true one. -->
      <#local rest = _after(rule, todo, "", "", true) disputed = _disputed best = _better(best, rule, rule.weight, lost, rest)>
      <#assign _disputed = disputed>
    </#if>
  </#list>
  <#return best>
</#function>
<#-- The best rest of a text after a rule, given the facts still to say, said and passed over. -->
<#function _after rule before said passed opens>
  <#local todo = before context = rule.phrase.leaves!"">
  <#list rule.says?word_list as fact>
    <#if !opens && !before?contains(fact) && !_repeatable?contains([=stem])>
      <#return _STUCK>
    </#if>
    <#local todo = todo?replace(fact + " ", "")[#if uses.DROPS_REPEATS] said += _repeatable?contains([=stem])?then("", fact + " ")[/#if]>
  </#list>
[#if interleaved]
  <#-- Facts that share no rule score the same in any order, and take fewest states apart. -->
  <#local at = [todo, said, passed]>
  <#if context?is_string && !_meets(_subjects, todo[#if uses.RECORDS]?replace(r"#\d+", "", "r")[/#if])>
    <#local todo = _clustered?filter(fact -> at[0]?contains(fact))?join(" ", "", " ")>
  </#if>
[#else]
  <#if !todo?has_content && context?is_string>
    <#return _DONE>
  </#if>
[/#if]
[#if manyFacts]
  <#-- Working out the ends of a long text first keeps the recursion shallow. -->
  <#list opens?then(todo?word_list?filter(fact -> !fact?contains("#"))?chunk(16), [])?reverse as some>
    <#local endings = _moves?filter(move -> move.says?contains(some[0]))
      ?map(move -> _after(move, some[0] + todo?keep_after(some[0]), said + todo?keep_before(some[0]), "", false))>
  </#list>
[/#if]
[#if uses.DROPS_REPEATS]
  <#-- A fact that was passed over matters while a rule that may yet be used could say it. -->
  <#if passed?has_content>
    <#local stems = todo[#if uses.RECORDS]?replace(r"#\d+", "", "r")[/#if]
      live = _moves?map(move -> move.phrase.reach)?filter(reach -> _meets(reach, stems))?join("")[#if uses.LINKS] + _closers?map(move -> move.phrase.reach)?join("")[/#if]
      passed = passed?word_list?filter(fact -> live?contains([=stem]))?join(" ", "", " ")>
  </#if>
[/#if]
  <#local key = todo + "/" + passed[#if uses.LINKS] + context?is_string?then(".", context?join(" "))[/#if] best = _states.recent[key]!_states.older[key]!"">
  <#if best?is_string>
    <#if _states.size gte [=mostStates]>
      <#stop [=tooManyWays]>
    </#if>
    <#local best = _step(todo, said, passed, context)>
    <#assign _states = _remember(_states, key, best)>
  </#if>
  <#return best[#if interleaved] + {"at": at}[/#if]>
</#function>
<#-- Tries the rules that say each fact in turn. `context` lists the last link's tags, or is "". -->
<#function _step todo said passed context>
  <#local best = _STUCK lost = 0 left = todo ended = context?is_string>
[#if uses.LINKS]
  <#list ended?then([], _closers)?filter(move -> _follows(move.phrase, context)) as move>
    <#local rule = [#if uses.DROPS_REPEATS][@refilled/][#else]move[/#if]>
    <#if rule?is_hash && !rule.says?word_list?filter(fact -> todo?contains(fact) && !fact?contains(":"))?first??>
      <#local best = _better(best, rule, rule.weight + _bonus(rule.phrase, context), 0, _after(rule, todo, said, passed, false))>
    </#if>
  </#list>
[/#if]
  <#list todo?word_list as fact>
    <#local sought = [=reached]>
    <#list [=uses.LINKS?then("ended?then(_starters, _moves)", "_moves")]?filter(move -> move.[=reach]?contains(sought)[#if uses.LINKS] && (ended || _follows(move.phrase, context))[/#if]) as move>
[#if uses.DROPS_REPEATS]
      <#local rule = [@refilled/]>
      <#if !rule?is_hash || !rule.says?contains(fact)>
        <#continue>
      </#if>
[#else]
      <#local rule = move>
[/#if]
      <#local best = _better(best, rule, rule.weight[#if uses.LINKS] + _bonus(rule.phrase, context)[/#if], lost, _after(rule, left, said, passed, false))>
    </#list>
    <#local lost += [#if uses.ALWAYS_ADD]_cost(fact, "")[#else]_insisted?contains(fact)?then([=heavy], _required?contains(fact)?then(1, 0))[/#if]>
    <#if lost gt best.cost>
      <#return best>
    </#if>
    <#local left = left?keep_after(" ")[#if uses.DROPS_REPEATS] passed += fact + " "[/#if]>
  </#list>
  <#return ended?then(_winner(best, {"cost": lost, "lowest": [=unweighted], "shortfall": 0}), best)>
</#function>
<#function _follows link context>
  <#return link.after?? && (!link.after?has_content || context?filter(tag -> link.after[tag]??)?first??)>
</#function>
<#function _bonus link context>
  <#local bonus = 0>
  <#list (link.bonuses?? && context?is_sequence)?then(context, []) as tag>
    <#local bonus += link.bonuses[tag]!0>
  </#list>
  <#return bonus>
</#function>
