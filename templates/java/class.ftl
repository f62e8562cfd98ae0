<#-- The Java target, up to the copy of the runtime that ends the class. -->
/**
 * Writes the text for a record. It is immutable and thread-safe, and needs only the JDK.
 *
 * <p>For a bad value, or a record that no rule gives a text for, each method throws an {@link
 * IllegalArgumentException} that names the cause.
 */
public final class ${class} implements Function<Map<String, ?>, String>, Serializable {
  private static final long serialVersionUID = 1L;

  private static final Book BOOK = new Rules${ruleClasses?size}();
<#if parts?has_content>

  /** The names of the parts that {@link #part(String, Map)} writes. */
  public static final List<String> PARTS = List.of(${parts?join(", ")});
</#if>

  /** Makes a generator. One can serve a whole program. */
  public ${class}() {}

  /**
   * Writes a text.
   *
   * @param record texts, numbers, booleans, dates and lists by attribute; other keys are ignored
   * @return the text
   */
  @Override
  public String apply(Map<String, ?> record) {
    return generate(record).text();
  }

  /**
   * Writes a text, and tells how it came about.
   *
   * @param record as for {@link #apply}
   * @return the best text
   */
  public Result generate(Map<String, ?> record) {
    return new Result(Composition.of(BOOK.sections.get(0), BOOK.read(record), Restrictions.NONE));
  }

  /**
   * Writes one of the near-best texts.
   *
   * @param record as for {@link #apply}
   * @param seed chooses among the texts
   * @return always the same text for the same record and seed
   */
  public Result generate(Map<String, ?> record, long seed) {
    Scope read = BOOK.read(record);
    return new Result(Composition.of(BOOK.sections.get(0), read, Restrictions.seeded(read, seed)));
  }

  /**
   * Writes a text for a typed record.
   *
   * @param input from {@link Input#builder}
   * @return the best text
   */
  public Result generate(Input input) {
    return generate(input.values);
  }

  /**
   * Writes one of the near-best texts for a typed record.
   *
   * @param input from {@link Input#builder}
   * @param seed chooses among the texts
   * @return always the same text for the same record and seed
   */
  public Result generate(Input input, long seed) {
    return generate(input.values, seed);
  }

<#if parts?has_content>
<#include "parts.ftl">

</#if>
<#include "api.ftl">

<#if main>
<#include "main.ftl">

</#if>
  // The rulebook. Weights are in ten-thousandths.

  private static final class Facts {
<#list constants as constant>
    static final int ${constant} = ${constant?index};
</#list>
  }

<#list ruleClasses as holder>
<#assign number = holder?counter>
  private static class Rules${number} extends <#if number == 1>Book<#else>Rules${number - 1}</#if> {
<#list holder.fields()>
<#items as line>
    ${line}
</#items>

</#list>
    Rules${number}() {
<#list holder.methods() as method>
      ${method.name()}();
</#list>
    }
<#list holder.methods() as method>

    private void ${method.name()}() {
<#list method.lines() as line>
      ${line}
</#list>
    }
</#list>
  }

</#list>
  // What this rulebook needs of Cento's runtime.
