<#-- The methods that write a named part. -->
<#macro part type name seeded>
  /**
   * Writes a named part<#if seeded>, as one of its near-best texts</#if>.
   *
   * @param name one of {@link #PARTS}
   * @param ${name} <#if name == "input">from {@link Input#builder}<#else>as for {@link #apply}</#if>
<#if seeded>
   * @param seed chooses among the texts
</#if>
   * @return its text, which is empty where it has nothing to say
   */
  public String part(String name, ${type} ${name}<#if seeded>, long seed</#if>) {
<#nested>
  }
</#macro>
<@part "Map<String, ?>" "record" false>
    return Composition.of(BOOK.part(name), BOOK.read(record), Restrictions.NONE).text;
</@part>

<@part "Map<String, ?>" "record" true>
    Scope read = BOOK.read(record);
    return Composition.of(BOOK.part(name), read, Restrictions.seeded(read, seed)).text;
</@part>

<@part "Input" "input" false>
    return part(name, input.values);
</@part>

<@part "Input" "input" true>
    return part(name, input.values, seed);
</@part>
