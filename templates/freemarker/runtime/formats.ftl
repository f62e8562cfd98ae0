<#function _lower value letters>
  <#return value?is_sequence?then(value?map(item -> _lower(item, letters)),
    _replaced(value, letters.lowers)?c_lower_case)>
</#function>
<#function _upper value letters>
  <#return value?is_sequence?then(value?map(item -> _upper(item, letters)),
    _replaced(value, letters.uppers)?c_upper_case)>
</#function>
<#function _replaced text letters>
  <#list letters as from, to>
    <#local text = text?replace(from, to)>
  </#list>
  <#return text>
</#function>
<#-- Gives the first word a capital, unless it has one anywhere, or is shortened as 's is. -->
<#function _withCapital text letters>
  <#local parts = text?matches("(?s)([\"'“‘«„‚‹¿¡(\\[ \x00A0\x202F]*+)(?!(?<=')[^ ](?:[ -]|\\z))([^ ]+)(.*)")>
  <#if !parts || !parts?groups[2]?c_lower_case?starts_with(parts?groups[2])>
    <#return text>
  </#if>
  <#local word = parts?groups[2] first = word[0] capital = first?c_upper_case>
[#if uses.OWN_LETTERS]
  <#list letters.initials as from, to>
    <#if word?starts_with(from)>
      <#local first = from capital = to>
    </#if>
  </#list>
[/#if]
  <#return parts?groups[1] + capital + word[first?length..] + parts?groups[3]>
</#function>
<#function _title value letters minor>
  <#if value?is_sequence>
    <#return value?map(item -> _title(item, letters, minor))>
  </#if>
  <#local text = "" minors = " " + minor?join(" ") + " ">
  <#list value?matches("[^ -]+|[ -]+") as word>
    <#local text += (!word?is_first && word?has_next && minors?contains(" " + word + " "))
      ?then(word, _withCapital(word, letters))>
  </#list>
  <#return text>
</#function>
<#function _spaced value>
  <#return value?is_sequence?then(value?map(_spaced), value?replace("_", " "))>
</#function>
<#function _plain number>
  <#return number?has_content?then(_shortest(number?number), "")>
</#function>
<#function _cents number>
  <#return number?has_content?then(number?keep_before(".") + "." + number?keep_after(".")?right_pad(2, "0"), "")>
</#function>
<#function _local number marks>
  <#local point = number?contains(".")?then(marks.decimals!"", "")>
  <#return number?keep_before(".")?replace("-", marks.negative) + point + number?keep_after(".")>
</#function>
<#function _grouped number marks>
  <#local whole = number?keep_before(".") sign = whole?replace(r"\d", "", "r") digits = whole[sign?length..]>
  <#if digits?length gte marks.least>
    <#local digits = digits?split(r"(?<=\d)(?=(\d{" + marks.group?c + r"})*\d{" + marks.lastGroup?c + "}$)", "r")
      ?join(marks.thousands!"")>
  </#if>
  <#return _local(sign, marks) + digits + _local(number[whole?length..], marks)>
</#function>
<#function _nearest number step>
  <#if !number?has_content || !_less("0", step)>
    <#return "">
  </#if>
[#if uses.DIVISION]
  <#if step?contains("÷")>
    <#return _times(_nearest(_divided(number, step), "1"), step)>
  </#if>
[/#if]
  <#local x = _fraction(number) y = _fraction(step) size = x[1] * y[0]
    steps = _wholeTimes(2 * x[0]?abs * y[1] + size, 2 * size)>
  <#return _shifted((x[0] lt 0)?then(-steps, steps) * y[0], step?keep_after(".")?length)>
</#function>
<#function _money number currency patterns zeros>
  <#local pattern = patterns[currency?c_upper_case]!patterns[currency?matches(r"(?s).*\p{L}.*")?then("code", "sign")]
    rounded = _nearest(number, pattern.unit) digits = rounded?remove_beginning("-")>
  <#return rounded?starts_with("-")?then(pattern.negative, pattern.positive)
    ?replace("#", _grouped(zeros?then(digits, digits?replace(r"\.0+$", "", "r")), pattern.marks))
    ?replace("¤", currency)>
</#function>
<#function _byPattern value fields>
  <#local text = "">
  <#list fields as field>
    <#if !field.unit??>
      <#local text += field.names[0]>
    <#elseif field.names??>
      <#local text += field.names[_partOf(value, field.unit)?number - field.unit?starts_with("hour")?then(0, 1)]>
    <#else>
      <#local text += _partOf(value, field.unit)?left_pad(field.width, "0")>
    </#if>
  </#list>
  <#return text>
</#function>
<#function _spelledOut number rules>
  <#local plain = _plain(number) digits = plain?remove_beginning("-")>
  <#if digits?contains(".") || digits?length gt rules.most>
    <#return _grouped(plain, rules.marks)>
  </#if>
  <#local text = _spelledBy(rules, rules.start, digits?number)>
  <#return plain?starts_with("-")?then(rules.negative?replace("#", text), text)>
</#function>
<#function _spelledBy rules name number>
  <#if !rules.sets[name]??>
    <#return name?starts_with("#")?then(_grouped(_shortest(number), rules.marks), _shortest(number))>
  </#if>
  <#local fitting = rules.sets[name]?take_while(it -> it.base lte number)
    rule = fitting?last!rules.sets[name][0] text = "">
  <#-- The rule for 21 and up says the remainder, so a round number goes back to that for 20. -->
  <#if (rule.text!"")?contains(">") && number % rule.divisor == 0 && rule.base % rule.divisor != 0>
    <#local rule = fitting[fitting?size - 2]>
  </#if>
  <#local rest = number % rule.divisor parts = {"<": (number - rest) / rule.divisor, ">": rest, "=": number}>
  <#list (rule.text!"")?matches(r"(?s)([<>=])([^<>=]*)\1|\{(\w+):([^}]*)\}|[^<>={]+|.") as piece>
    <#local found = piece?groups>
    <#if found[1]?has_content>
      <#local text += _spelledBy(rules, found[2], parts[found[1]])>
    <#elseif found[3]?has_content>
      <#local text += found[4]?split("|")[_category(_shortest(parts["<"]), rules.plurals[found[3]])?number]>
    <#else>
      <#local text += piece>
    </#if>
  </#list>
  <#return text>
</#function>
<#-- The place of a number's plural category, or that of a list's length. The operands are CLDR's. -->
<#function _category value rules>
  <#if !value?has_content>
    <#return "">
  </#if>
  <#local number = value?is_sequence?then(value?size?c, value?replace("[+-]", "", "r"))
    whole = _lastDigits(number?keep_before(".")) fraction = number?keep_after(".") f = _lastDigits(fraction)
    operands = {"n": (f gt 0)?then(-1, whole), "i": whole, "v": fraction?length, "f": f,
      "t": _lastDigits(fraction?replace("0+$", "", "r"))}>
  <#list rules as alternatives>
    <#list alternatives as tests>
      <#if !tests?filter(test -> !_passes(test, operands[test.operand]))?has_content>
        <#return alternatives?index?c>
      </#if>
    </#list>
  </#list>
  <#return rules?size?c>
</#function>
<#function _passes test operand>
  <#local tested = (test.modulus gt 0)?then(operand % test.modulus, operand)>
  <#return test.negated?? != test.ranges?filter(range -> tested gte range[0] && tested lte range[1])?has_content>
</#function>
<#-- The last digits as a number, with a 1 in front if any before them is above zero. -->
<#function _lastDigits digits>
  <#return ("0" + digits?replace(r"^\d*[1-9]\d*(?=\d{8}$)", "1", "r"))?number>
</#function>
<#-- The joiners are for between two items, between more, and before the last of more. -->
<#function _joined items joiners changes>
  <#if items?is_string>
    <#return items>
  </#if>
  <#local text = items[0]>
  <#list items[1..] as item>
    <#local joiner = joiners[(items?size == 2)?then(0, item?has_next?then(1, 2))]>
[#if uses.JOINER_SOUNDS]
    <#local joiner = (changes?filter(it -> _sameText(it.from, joiner) && item?matches(it.sound)?size gt 0)?first.to)!joiner>
[/#if]
    <#local text += joiner + item>
  </#list>
  <#return text>
</#function>
