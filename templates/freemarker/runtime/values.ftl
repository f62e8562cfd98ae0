<#function _readText given name>
  <#if given?is_string && !given?is_enumerable>
    <#return given?trim>
  </#if>
  <#local items = _readList(given, name)>
  <#if items?is_sequence && items?size gt 1>
    <#stop "`${name}` must be one value, but is a list">
  </#if>
  <#return items?is_sequence?then(items[0], "")>
</#function>
<#function _readNumber given name>
  <#local text = _readText(given, name)>
  <#if !text?matches(r"([+-]?(\d+(\.\d+)?|\.\d+))?")>
    <#stop "`${name}` must be a number, but is \"${text}\"">
  </#if>
  <#return text>
</#function>
<#function _readListedOrOther given name spellings>
  <#local text = (given?is_string && !given?is_enumerable)?then(given?trim, _readText(given, name))>
  <#return spellings[text?c_lower_case]!text>
</#function>
<#function _readListed given name spellings shown>
  <#local text = _readText(given, name) listed = spellings[text?c_lower_case]!"">
  <#if text?has_content && !listed?has_content>
    <#stop "`${name}` must be one of ${shown}, but is \"${text}\"">
  </#if>
  <#return listed>
</#function>
<#function _readList given name>
  <#local items = []>
  <#list given?is_enumerable?then(given, [given]) as _given>
    <#local item = _given!"">
    <#if item?is_number>
      <#local item = item?is_nan?then("NaN", item?is_infinite?then(
        (item?c?starts_with("-"))?then("-Infinity", "Infinity"), _shortest(item + 0)))>
    <#elseif item?is_boolean>
      <#local item = item?c>
    <#elseif item?is_date_like>
      <#local item = item?datetime_if_unknown?string.iso_s_nz>
    <#elseif !item?is_string || item?is_enumerable>
      <#stop "`${name}` must be a text, a number or a list of these">
    </#if>
    <#local items += item?trim?has_content?then([item?trim], [])>
  </#list>
  <#return items?has_content?then(items, "")>
</#function>
<#-- A number's shortest plain form, in any locale. -->
<#function _shortest number>
  <#return (number == number?int)?then(number?int?c, number?string["0." + ""?right_pad(340, "#")
    + ";; decimalSeparator='.' minusSign='-' zeroDigit='0'"])>
</#function>
<#function _absent>
  <#return "">
</#function>
<#function _either first second>
  <#return first?has_content?then(first, second)>
</#function>
<#function _countOf list>
  <#return list?is_sequence?then(list?size?c, "0")>
</#function>
<#function _lookUp key cells>
  <#if key?is_string>
    <#return cells[key]!"">
  </#if>
  <#local found = key?map(item -> cells[item]!"")?filter(cell -> cell?has_content)>
  <#return (found?size == key?size)?then(found, "")>
</#function>
<#-- FreeMarker's == collates, so that different texts can be equal. -->
<#function _sameText a b>
  <#return a?is_string && b?is_string && a?has_content && a?length == b?length && a?starts_with(b)>
</#function>
<#function _less a b>
[#if uses.DIVISION]
  <#if (a + b)?contains("÷")>
    <#return _minus(a, b)?starts_with("-")>
  </#if>
[/#if]
  <#return a?has_content && b?has_content && a?number lt b?number>
</#function>
<#function _atMost a b>
[#if uses.DIVISION]
  <#if (a + b)?contains("÷")>
    <#return _minus(a, b)?matches("-.*|0( .*)?")>
  </#if>
[/#if]
  <#return a?has_content && b?has_content && a?number lte b?number>
</#function>
<#function _equal a b>
[#if uses.DIVISION]
  <#if (a + b)?contains("÷")>
    <#return _minus(a, b)?matches("0( .*)?")>
  </#if>
[/#if]
  <#return a?has_content && b?has_content && a?number == b?number>
</#function>
<#function _unequal a b>
  <#return a?has_content && b?has_content && !_equal(a, b)>
</#function>
<#function _plus a b>
[#if uses.DIVISION]
  <#if (a + b)?contains("÷")>
    <#return _added(a, b, 1)>
  </#if>
[/#if]
  <#return (a?has_content && b?has_content)?then(_shortest(a?number + b?number), "")>
</#function>
<#function _minus a b>
[#if uses.DIVISION]
  <#if (a + b)?contains("÷")>
    <#return _added(a, b, -1)>
  </#if>
[/#if]
  <#return (a?has_content && b?has_content)?then(_shortest(a?number - b?number), "")>
</#function>
<#function _abs a>
  <#return _less(a, "0")?then(_minus("0", a), _plus("0", a))>
</#function>
<#-- FreeMarker itself rounds a product to twelve decimals. -->
<#function _roundedTimes a b>
  <#return (a?has_content && b?has_content)?then(_shortest(a?number * b?number), "")>
</#function>
<#function _added a b sign>
  <#if !a?has_content || !b?has_content>
    <#return "">
  </#if>
  <#local x = _fraction(a) y = _fraction(b)>
  <#return (x[1] == y[1])?then(_ratio(x[0] + sign * y[0], x[1]),
    _ratio(x[0] * y[1] + sign * y[0] * x[1], x[1] * y[1]))>
</#function>
<#function _times a b>
  <#if !a?has_content || !b?has_content>
    <#return "">
  </#if>
  <#local x = _fraction(a) y = _fraction(b)>
  <#return _ratio(x[0] * y[0], x[1] * y[1])>
</#function>
<#function _divided a b>
  <#if !a?has_content || !_unequal(b, "0")>
    <#return "">
  </#if>
  <#local x = _fraction(a) y = _fraction(b)>
  <#return _ratio((y[0] lt 0)?then(-1, 1) * x[0] * y[1], x[1] * y[0]?abs)>
</#function>
<#function _remainder a b>
  <#if !a?has_content || !_unequal(b, "0")>
    <#return "">
  </#if>
  <#local x = _fraction(a) y = _fraction(b) top = x[0]?abs * y[1] size = y[0]?abs * x[1]>
  <#return _ratio((x[0] lt 0)?then(-1, 1) * (top - _wholeTimes(top, size) * size), x[1] * y[1])>
</#function>
<#-- A number as two whole ones, on which FreeMarker's arithmetic is exact. The second is above 0. -->
<#function _fraction number>
  <#return number?contains("÷")?then(number?split(" ÷ "),
    [number?replace(".", ""), "1"?right_pad(number?keep_after(".")?length + 1, "0")])?map(it -> it?number)>
</#function>
<#function _ratio top bottom>
  <#local below = _shortest(bottom)>
  <#return below?matches("10*")?then(_shortest(_shifted(top, below?length - 1)?number),
    _shortest(top) + " ÷ " + below)>
</#function>
<#-- A whole number, with its last digits for decimals. -->
<#function _shifted whole places>
  <#local digits = _shortest(whole?abs)?left_pad(places + 1, "0") point = digits?length - places>
  <#return (whole lt 0)?then("-", "") + digits[0..<point] + (places gt 0)?then("." + digits[point..], "")>
</#function>
<#-- How often one whole number fits in another. ?floor and % would lose digits. -->
<#function _wholeTimes top size>
  <#local near = _shortest(top / size)?keep_before(".")?number>
  <#return (near * size gt top)?then(near - 1, near)>
</#function>
<#assign _CLOCK = r"([01]?\d|2[0-3]):([0-5]\d)(?:(:[0-5]\d)(?:[.,]\d+)?)?(?:Z|[+-]\d\d(?::?\d\d)?)?(?:\[.+\])?">
<#function _readDate given name>
  <#local text = _readText(given, name)>
  <#if !text?has_content>
    <#return "">
  <#elseif text?matches(r"\d{4}-(?:0[1-9]|1[0-2])-(?!00)\d\d(?:[T ]" + _CLOCK + ")?")>
    <#local year = text[0..3]?number month = text[5..6]?number>
    <#if _dayNumber(year, month, text[8..9]?number) lt _dayNumber(year, month + 1, 1)>
      <#return text[0..9]>
    </#if>
  </#if>
  <#stop "`${name}` must be a date such as 2027-03-05, but is \"${text}\"">
</#function>
<#function _readTime given name>
  <#local text = _readText(given, name) time = text?matches(r"(?:\d{4}-\d\d-\d\d[T ])?" + _CLOCK)>
  <#if text?has_content && !time>
    <#stop "`${name}` must be a time such as 15:42, but is \"${text}\"">
  </#if>
  <#return time?then(time?groups[1]?left_pad(2, "0") + ":" + time?groups[2]
    + (time?groups[3]!"")?remove_ending(":00"), "")>
</#function>
<#-- Counts days, with each year from March, so that a leap day comes last. -->
<#function _dayNumber year month day>
  <#local years = year + (month gt 2)?then(400, 399) months = (month + 9) % 12>
  <#return years * 365 + (years / 4)?floor - (years / 100)?floor + (years / 400)?floor
    + ((153 * months + 2) / 5)?floor + day>
</#function>
<#function _dayOf date>
  <#return _dayNumber(date[0..3]?number, date[5..6]?number, date[8..9]?number)>
</#function>
<#function _daysBetween from to>
  <#return (from?has_content && to?has_content)?then((_dayOf(to) - _dayOf(from))?c, "")>
</#function>
<#assign _DIGITS_OF = {"year": 0..3, "shortYear": 2..3, "month": 5..6, "day": 8..9, "hour": 0..1, "minute": 3..4, "second": 6..7}>
<#function _partOf value unit>
  <#return value?has_content?then(unit?starts_with("weekday")?then((_dayOf(value) + 1) % 7 + 1,
    (value + ":00")[_DIGITS_OF[unit]]?number)?c, "")>
</#function>
<#function _sortable value>
  <#return value?has_content?then("1" + value?replace("[-:]", "", "r")?right_pad(6, "0"), "")>
</#function>
