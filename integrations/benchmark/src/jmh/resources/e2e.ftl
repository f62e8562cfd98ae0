${record.name} is a <#if (record.familyFriendly!"") == "yes">family-friendly </#if><#t>
${record.eatType!"place"}<#if record.food??> serving ${record.food} food</#if><#t>
<#if record.area??> in the ${record.area} area</#if><#if record.near??> near ${record.near}</#if>.<#t>
<#if record.priceRange??> Its prices are ${record.priceRange}.</#if><#t>
<#if record.customerRating??> Customers rate it ${record.customerRating}.</#if><#t>
<#if (record.familyFriendly!"") == "no"> It is not family-friendly.</#if><#t>
