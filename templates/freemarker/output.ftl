[#ftl]
[#-- The end of the FreeMarker target: its public names, and what it prints as a whole. --]
<#macro _describe record seed=""[#if uses.PARTS] part=""[/#if]>
  <#local said = _part([#if uses.PARTS]part[#else]""[/#if], record, seed)>
  <#local own><#nested said></#local>
  <#if own?has_content>${own}<#else><@_print said, .caller_template_name/></#if><#t>
</#macro>
<#-- Escapes once: by this file's own output format, or else by the kind of file that asks. -->
<#macro _print text caller>
  <#if .auto_esc || text?is_markup_output || !caller?matches(r"(?is).*\.(ftlh|ftlx|x?html?|xml)(\.ftl)?")>
    ${text}<#t>
  <#else>
    <#outputformat "XHTML">${text?esc}</#outputformat><#t>
  </#if>
</#macro>
<#-- An import runs this too, in a namespace of its own. An include leaves the page's variables alone. -->
<#assign _namespace = .current_template_name _imported = !{_namespace: true}[.main._namespace!"?"]??>
[#list uses.PARTS?then(["text", "describe", "part"], ["text", "describe"]) as name]
<#if _imported || ([=name]!_text)?is_macro><#assign [=name] = _[=name]></#if><#t>
[/#list]
<#if !_imported>
  <@_print _part([#if uses.PARTS]textPart![/#if]"", record, seed!""), {_namespace: ""}[.main_template_name]!.main_template_name/>
</#if>
