[#ftl]
<#-- A bean or a Java record as a hash. Under older settings, a record's components are methods. -->
<#function _properties bean>
  <#local hash = {} record = ((bean.class.superclass)!"")?ends_with(" java.lang.Record")>
  <#list _keys as key>
    <#local value = bean[key]!"" hash += {key: value?is_method?then(record?then(value()!"", ""), value)}>
  </#list>
  <#return hash>
</#function>
<#macro _checkGroups record>
  <#list record as key, _given>
    <#if key?is_string && key?matches(r"(?s).*\d")>
      <#local stem = key?replace(r"\d+\z", "", "r")>
      <#if _groups[stem]?? && key?remove_beginning(stem)?number gt _groups[stem] && _readList(_given!"", key)?has_content>
        <#stop "`${key}` is past its group, which goes up to ${_groups[stem]?c}">
      </#if>
    </#if>
  </#list>
</#macro>
<#-- The records in what a host gave for a list. -->
<#function _readRecords given name>
  <#local items = given?is_enumerable?then(given, [given])?map(_given -> _given!"")
    ?filter(item -> item?is_hash || !item?is_string || item?trim?has_content)?sequence>
  <#if items?filter(item -> !item?is_hash || item?is_enumerable)?first??>
    <#stop "`${name}` must be a list of records">
  <#elseif items?size gt [=longestList]>
    <#stop "`${name}` has more than [=longestList] records, which is the limit; split the record">
  </#if>
  <#return items?has_content?then(items?map(item -> item?is_string?then(_properties(item), item)), "")>
</#function>
<#-- Those of a list's records that hold a field, each with its list and its facts, such as "<size#2> ". -->
<#function _members records name>
  <#local list = _facts?filter(fact -> _sameText(fact.name, name))?first
    found = records?filter(own -> list.fields?filter(field -> own[field]?has_content)?first??)>
  <#return (0..<found?size)?map(i -> found[i] + {" list": list, " tag": "#${i?c}>",
    " facts": list.fields?filter(field -> found[i][field]?has_content)?map(field -> "<${field}#${i?c}> ")?join("")})>
</#function>
<#-- The members' facts that are not dropped and for which a condition of their field holds, if one is named. -->
<#function _memberFacts condition>
  <#local fields = _facts?filter(fact -> !_dropped?contains(fact.key))>
  <#return _v[" members"]?map(member -> fields?filter(fact -> member[" facts"]?contains("<${fact.name}#")
    && (!condition?has_content || member[" holds"][fact[condition]!"never"]))?map(fact -> "<${fact.name}${member[' tag']} ")?join(""))?join("")>
</#function>
<#-- Members that tie keep the record's order, and those without the value come last. -->
<#function _sorted members each>
  <#local sorted = members?sequence>
  <#if each.by??>
    <#local locale = .locale keyed = sorted?filter(member -> member[each.by]?has_content)
      ?map(member -> {"key": each.numeric???then(member[each.by]?number, member[each.by]), "member": member})>
    <#setting locale = "en_US">
    <#local sorted = each.descending???then(keyed?reverse?sort_by("key")?reverse, keyed?sort_by("key"))?map(it -> it.member)
      + sorted?filter(member -> !member[each.by]?has_content)>
    <#setting locale = locale>
  </#if>
  <#return sorted[0..*each.first]>
</#function>
<#-- The sum of some values, or else the first; absent if one of them is. -->
<#function _total values adds>
  <#local total = adds?then("0", "")>
  <#list values as value>
    <#if !value?has_content>
      <#return "">
    </#if>
    <#local total = adds?then(_plus(total, value), value?is_first?then(value, total))>
  </#list>
  <#return total>
</#function>
<#-- Gives each member, under a name, the value in the nearest one before or after it that has one. -->
<#function _neighbours members name source after>
  <#assign _neighbour = "">
  <#local run = after?then(members?reverse, members)?map(member -> member + {name: _passOn(member[source])})?sequence>
  <#return after?then(run?reverse, run)>
</#function>
<#function _passOn value>
  <#local nearest = _neighbour>
  <#assign _neighbour = value?has_content?then(value, nearest)>
  <#return nearest>
</#function>
<#-- The facts, with those of every member in place of a list of records. -->
<#function _withMembers facts>
  <#return facts + (_v[" members"]![])?filter(member -> facts?contains(member[" list"].key))?map(member -> member[" facts"])?join("")>
</#function>
<#function _fillRule rule barred said>
  <#return rule.each???then(_forEach(rule, rule, barred, said), _fill(rule, barred, said))>
</#function>
<#-- A set needs a fragment for each member. A schema says those that it can, and has their lowest weight. -->
<#function _forEach loop owner barred said>
  <#local v = _v holds = _holds chosen = _chosen lowest = [=unweighted] weight = [=unweighted] shortfall = 0
    run = _run(_sorted(v[" members"]?filter(member -> _sameText(member[" list"].name, loop.each.list) && member[" holds"][loop.each.where]), loop.each))>
  <#assign _shared = said?replace(r"<[^>]*#\d+> ", "", "r")>
  <#local common = barred?replace(r"<[^>]*#\d+> ", "", "r")
    members = run?map(member -> _forMember(loop, owner, member, _seenBy(common, barred, member), _seenBy(_shared, said, member)))?filter(filled -> filled?is_hash)?sequence>
  <#assign _v = v _holds = holds _chosen = chosen>
  <#if !members?has_content || loop.set?? && members?size lt run?size>
    <#return "">
  </#if>
  <#list members as filled>
    <#local lowest = [lowest, filled.lowest]?min weight = [weight, filled.weight]?min
      shortfall += filled.shortfall + loop.set???then([0, [=one] - filled.weight]?max, 0)>
  </#list>
  <#return {"phrase": owner, "members": members, "joiners": loop.joiners, "says": members?map(filled -> filled.says)?join(""),
    "weight": loop.set???then([=unweighted], weight), "lowest": loop.set???then([lowest, weight]?min, lowest), "shortfall": shortfall}>
</#function>
<#-- Inside a member, its facts go by the names of their fields. -->
<#function _forMember loop owner member barred said>
  <#assign _v = member _holds = _conditions(member) _chosen = _NO_MEMO>
  <#local tag = member[" tag"] list = member[" list"] own = "<(" + list.fields?join("|") + ")>"
    filled = loop.set???then(_choose(loop, owner, barred, said), _holds[loop.memberWhen]?then(_fill(loop, barred, said), ""))>
  <#if !filled?is_hash>
    <#return "">
  </#if>
  <#assign _shared += filled.says?replace(own, "", "r")?word_list?filter(fact -> !_shared?contains(fact))?join(" ", "", " ")>
  <#return filled + {"says": filled.says?replace(own, "<$1" + tag, "r") + filled.says?contains(list.key)?then(member[" facts"], "")}>
</#function>
<#function _seenBy facts all member>
  <#return facts + member[" facts"]?word_list?filter(fact -> all?contains(fact))?join(" ", "", " ")?replace(member[" tag"], ">")>
</#function>
