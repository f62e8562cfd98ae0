<#--
  A memoised search over the facts still to say and the context that the last link left. A strong
  ending can be wasted after a weak start, where one with less shortfall would have done. If that may
  have happened, the search runs again with the lowest weights clamped.
-->
<#assign
  _END = {"cost": 0, "lowest": _UNWEIGHTED, "shortfall": 0}
  _STUCK = {"cost": _HEAVY * _HEAVY, "stuck": true}
>
<#function _bestChain usable costs marks alone>
  <#local opening = usable?filter(step -> step.phrase.opens??)>
  <#local schemas = opening?filter(step -> !step.phrase.link??) links = opening?filter(step -> step.phrase.link??)>
  <#-- Schemas go first, since one that says it all can save the search for chains. -->
  <#local openers = schemas + links>
  <#local later = usable?filter(step -> !alone && (step.phrase.continues?? || step.phrase.after??))>
  <#local keys = later?map(step -> step.says?join("")) saying = {} todo = "" lost = []>
  <#list _facts?filter(fact -> _sayable?contains(fact.key))?sequence
    + _duties?filter(duty -> marks?contains(duty.key))?sequence as fact>
    <#local steps = (0..<keys?size)?filter(i -> keys[i]?contains(fact.key))?map(i -> later[i])>
    <#if steps?has_content>
      <#local saying += {fact.key: steps} todo += fact.key>
    <#elseif costs[fact.key]??>
      <#local lost += [fact.key]>
    </#if>
  </#list>
  <#local closers = later?filter(step -> step.phrase.after?? && !step.phrase.leaves?? && _repeatsNothing(step, ""))>
  <#assign _saying = saying _closers = closers _cost = costs _disputed = -_UNWEIGHTED>
  <#-- Passing over a fact at a cost is tried only if no text does without it. -->
  <#assign _thorough = false _leastLost = _STUCK.cost>
  <#local best = _search(openers, todo, lost, _UNWEIGHTED)>
  <#if best.cost gt _leastLost>
    <#assign _thorough = true>
    <#local best = _search(openers, todo, lost, _UNWEIGHTED)>
  </#if>
  <#if best.step?? && _disputed gte best.lowest>
    <#return _search(openers, todo, lost, best.lowest)>
  </#if>
  <#return best>
</#function>
<#-- `lost` holds the facts that only an opener can say. -->
<#function _search openers facts lost clamp>
  <#local best = _STUCK>
  <#list _orders?filter(order -> _holds[order.when]) as order>
    <#assign _clamp = clamp _orderWeight = _weigh(order) _states = _NO_MEMO>
    <#local todo = (order.facts + _marks)?filter(fact -> facts?contains(fact))?join("")>
    <#list openers as opener>
      <#local said = opener.says?join("") cost = 0>
      <#list lost?filter(fact -> !said?contains(fact)) as fact>
        <#local cost += _cost[fact]>
      </#list>
      <#assign _leastLost = [_leastLost, cost]?min>
      <#local hope = _better(_STUCK, opener, opener.weight, cost, _END)>
      <#if cost lt best.cost || cost == best.cost && _mayMatch(hope, best)>
        <#local rest = _from(_without(todo, opener), opener.phrase.leaves!"")>
        <#-- Between whole texts, the lowest weight is the true one. -->
        <#local disputed = _disputed best = _better(best, opener, opener.weight, cost, rest)>
        <#assign _disputed = disputed>
      </#if>
    </#list>
  </#list>
  <#return best>
</#function>
<#-- The opener alone bounds the scores of every text that begins with it. -->
<#function _mayMatch hope best>
  <#local lowest = [hope.lowest, _clamp]?min needed = [best.lowest, _clamp]?min>
  <#return lowest gt needed || lowest == needed && hope.shortfall lte best.shortfall>
</#function>
<#-- `context` lists the names that the last link answers to; it is "" after a whole sentence. -->
<#function _from todo context>
  <#local ended = context?is_string>
  <#if ended && !todo?has_content>
    <#return _END>
  </#if>
  <#local key = todo + ended?then(".", context?join(" "))>
  <#local best = _states.recent[key]!_states.older[key]!"">
  <#if best?is_hash>
    <#return best>
  <#elseif _states.size gte _MOST_STATES>
    <#stop _TOO_MANY_WAYS>
  </#if>
  <#local next = todo?keep_before(">") + ">" best = _STUCK>
  <#list _steps(todo, next, context) as step>
    <#local rest = _from(_without(todo, step), step.phrase.leaves!"")>
    <#local best = _better(best, step, step.weight + _bonus(step.phrase, context), 0, rest)>
  </#list>
  <#local cost = _cost[next]!0>
  <#if todo?has_content && (cost == 0 || _thorough && cost lte best.cost)>
    <#local rest = _from(todo?keep_after(">"), context)>
    <#local best = rest.stuck???then(best, _winner(best, rest + {"cost": rest.cost + cost}))>
  </#if>
  <#assign _states = _remember(_states, key, best)>
  <#return best>
</#function>
<#-- The steps that say the next fact, and the links that only end the sentence. -->
<#function _steps todo next context>
  <#local steps = _saying[next]![]>
  <#if context?is_string>
    <#return steps?filter(step -> step.phrase.continues?? && _repeatsNothing(step, todo))?sequence>
  </#if>
  <#local found = []>
  <#list steps + _closers as step>
    <#local after = step.phrase.after!"">
    <#local follows = after?is_hash && !after?has_content>
    <#list after?is_hash?then(context, []) as name>
      <#local follows = follows || after[name]??>
    </#list>
    <#if follows && (step?index lt steps?size)?then(_repeatsNothing(step, todo), _saysNothingNew(step, todo))>
      <#local found += [step]>
    </#if>
  </#list>
  <#return found>
</#function>
<#function _repeatsNothing step todo>
  <#list step.says as fact>
    <#if !todo?contains(fact) && !_repeatable?contains(fact)>
      <#return false>
    </#if>
  </#list>
  <#return true>
</#function>
<#function _saysNothingNew step todo>
  <#return !step.says?filter(fact -> todo?contains(fact) && !fact?contains(" "))?sequence?has_content>
</#function>
<#function _without todo step>
  <#local left = todo>
  <#list step.says as fact>
    <#local left = left?replace(fact, "")>
  </#list>
  <#return left>
</#function>
<#function _bonus rule context>
  <#local bonus = 0>
  <#if rule.bonuses?? && context?is_sequence>
    <#list context as name>
      <#local bonus += rule.bonuses[name]!0>
    </#list>
  </#if>
  <#return bonus>
</#function>
<#function _better best step weight lost rest>
  <#if rest.stuck?? || lost + rest.cost gt best.cost>
    <#return best>
  </#if>
  <#return _winner(best, {"step": step, "rest": rest, "cost": lost + rest.cost,
    "lowest": [weight, step.lowest, rest.lowest, step.phrase.link???then(_orderWeight, weight)]?min,
    "shortfall": [0, _ONE - weight]?max + step.shortfall + rest.shortfall})>
</#function>
<#function _winner best rival>
  <#if rival.cost != best.cost>
    <#return (rival.cost lt best.cost)?then(rival, best)>
  <#elseif rival.lowest != best.lowest && (rival.lowest lt _clamp || best.lowest lt _clamp)>
    <#local wins = rival.lowest gt best.lowest>
    <#local winner = wins?then(rival, best) loser = wins?then(best, rival)>
    <#if loser.shortfall lte winner.shortfall && loser.lowest gt _disputed>
      <#assign _disputed = loser.lowest>
    </#if>
    <#return winner>
  <#elseif rival.shortfall != best.shortfall>
    <#return (rival.shortfall lt best.shortfall)?then(rival, best)>
  </#if>
  <#return _isFirst(rival, best)?then(rival, best)>
</#function>
<#-- Whether a chain comes before another by its rules' names, which the ids follow. -->
<#function _isFirst a b>
  <#if !a.step?? || !b.step??>
    <#return b.step??>
  <#elseif a.step.phrase.id == b.step.phrase.id>
    <#return _isFirst(a.rest, b.rest)>
  </#if>
  <#return a.step.phrase.id lt b.step.phrase.id>
</#function>
