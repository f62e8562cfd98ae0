<#-- FreeMarker's == collates, so that different texts can be equal. -->
<#function _same a b>
  <#return a?is_string && b?is_string && a?length == b?length && a?starts_with(b)>
</#function>
<#function _is value text>
  <#if value?is_string>
    <#return value?length == text?length && value?starts_with(text)>
  </#if>
  <#list value as item>
    <#if _same(item, text)>
      <#return true>
    </#if>
  </#list>
  <#return false>
</#function>
<#function _isNumber value>
  <#return value?is_string && value?matches(r"[+-]?(\d+(\.\d+)?|\.\d+)")>
</#function>
<#function _compare a relation b>
  <#if !_isNumber(a) || !_isNumber(b)>
    <#return false>
  </#if>
  <#local difference = a?number - b?number>
  <#return relation?contains((difference lt 0)?then("<", (difference gt 0)?then(">", "=")))>
</#function>
<#function _compute a operator b>
  <#if !_isNumber(a) || !_isNumber(b)>
    <#return "">
  <#elseif operator?contains("*")>
    <#return _plain(a?number * b?number)>
  </#if>
  <#return _plain(operator?contains("+")?then(a?number + b?number, a?number - b?number))>
</#function>
<#function _first values>
  <#list values as value>
    <#if value?has_content>
      <#return value>
    </#if>
  </#list>
  <#return "">
</#function>
<#-- The shortest plain form, in any locale. Adding 0 turns a float into the decimal it shows. -->
<#function _plain number>
  <#return (number + 0)?string["0." + ""?right_pad(340, "#")
    + ";; decimalSeparator='.' minusSign='-' zeroDigit='0'"]>
</#function>
<#function _item value name>
  <#if value?is_number>
    <#return value?is_nan?then("NaN", _plain(value))>
  <#elseif value?is_boolean>
    <#return value?c>
  <#elseif value?is_string && !value?is_enumerable>
    <#return value?trim>
  </#if>
  <#stop "`${name}` must be a text, a number or a list of these">
</#function>
<#function _list value name>
  <#local items = []>
  <#list value?is_enumerable?then(value, [value]) as _given>
    <#local item = _item(_given!"", name)>
    <#if item?has_content>
      <#local items += [item]>
    </#if>
  </#list>
  <#return items?has_content?then(items, "")>
</#function>
<#function _text value name>
  <#if value?is_string && !value?is_enumerable>
    <#return value?trim>
  </#if>
  <#local items = _list(value, name)>
  <#if items?is_string>
    <#return "">
  <#elseif items?size gt 1>
    <#stop "`${name}` must be one value, but is a list">
  </#if>
  <#return items[0]>
</#function>
<#function _number value name>
  <#local text = _text(value, name)>
  <#if text?has_content && !_isNumber(text)>
    <#stop "`${name}` must be a number, but is \"${text}\"">
  </#if>
  <#return text>
</#function>
<#function _listed value name spellings listed>
  <#local text = _text(value, name)>
  <#if !text?has_content>
    <#return "">
  </#if>
  <#local known = spellings[text?c_lower_case]!"">
  <#if !known?has_content>
    <#stop "`${name}` must be one of ${listed}, but is \"${text}\"">
  </#if>
  <#return known>
</#function>
<#macro _checkMembers record>
  <#list record as key, _given>
    <#if key?is_string && key?matches(r"(?s).*\d")>
      <#local stem = key?replace(r"\d+\z", "", "r")>
      <#if _groups[stem]?? && key?remove_beginning(stem)?number gt _groups[stem]
        && _list(_given!"", key)?has_content>
        <#stop "`${key}` is past its group, which goes up to ${_groups[stem]?c}">
      </#if>
    </#if>
  </#list>
</#macro>
<#function _capital text>
  <#return text?has_content?then(text[0]?c_upper_case + text[1..], "")>
</#function>
<#-- Prints a list, or a value with formats. -->
<#function _copy value formats>
  <#local text = "">
  <#if value?is_sequence>
    <#list value as item>
      <#local text += item?is_first?then("", item?is_last?then(_listBeforeLast, _listBetween))
        + _copy(item, formats)>
    </#list>
    <#return text>
  </#if>
  <#local text = value>
  <#list formats as format>
    <#local text = _format(text, {format: true})>
  </#list>
  <#return text>
</#function>
<#function _format text format>
  <#if format.lower??>
    <#return text?c_lower_case>
  <#elseif format.upper??>
    <#return text?c_upper_case>
  <#elseif format.title??>
    <#return text?split(" ")?map(_capital)?join(" ")>
  <#elseif format.spaced??>
    <#return text?replace("_", " ")>
  <#elseif !_isNumber(text)>
    <#return text>
  <#elseif format.plain??>
    <#return _plain(text?number)>
  <#elseif format.local??>
    <#return text?replace(".", _decimals)>
  </#if>
  <#local fraction = text?keep_after(".")>
  <#if format.cents??>
    <#return text?keep_before(".") + "." + fraction?right_pad(2, "0")>
  </#if>
  <#return text?keep_before(".")?split(r"(?<=\d)(?=(\d{3})+$)", "r")?join(_thousands)
    + fraction?has_content?then(_decimals + fraction, "")>
</#function>
