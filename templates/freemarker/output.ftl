<#-- Escapes once: by this file's own output format, or else by the kind of file that asks. -->
<#macro _print text caller>
  <#if .auto_esc || !caller?matches(r"(?is).*\.(ftlh|ftlx|x?html?|xml)(\.ftl)?")>
    ${text}<#t>
  <#else>
    <#outputformat "XHTML">${text?esc}</#outputformat><#t>
  </#if>
</#macro>
<#-- An import runs this too, but in a namespace other than the main one. -->
<#assign _namespace = .current_template_name>
<#if _same(.main._namespace!"?", _namespace)>
  <@_print text(record, seed!""), _same(.main_template_name, _namespace)?then("", .main_template_name)/>
</#if>
