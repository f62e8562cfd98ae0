<#if record.count??>There are ${record.count} matches. </#if>The ${record.name!"product"} is a laptop<#t>
<#if record.isforbusinesscomputing??><#if record.isforbusinesscomputing == "no"> not</#if> for business</#if><#t>
<#assign lead = ". It has a ">
<#list {
  "family": "family", "price": "price", "pricerange": "price range", "battery": "battery",
  "batteryrating": "battery rating", "drive": "drive", "driverange": "drive range",
  "weight": "weight", "weightrange": "weight range", "dimension": "size", "memory": "memory",
  "processor": "processor", "platform": "platform", "warranty": "warranty", "design": "design",
  "utility": "use"
} as attribute, noun>
  <#if record[attribute]??>${lead}${record[attribute]} ${noun}<#assign lead = " and a "></#if><#t>
</#list>
.<#t>
