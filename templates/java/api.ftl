<#-- The typed input and the result. -->
<#macro members typed>
    private final Map<String, Object> values;

    private ${typed.name()}(Map<String, Object> values) {
      this.values = new HashMap<>(values);
    }

    /**
     * Starts a record.
     *
     * @return a builder in which every attribute is absent
     */
    public static Builder builder() {
      return new Builder();
    }

    /** Builds a record. Null makes an attribute absent. */
    public static final class Builder {
      private final Map<String, Object> values = new HashMap<>();

      private Builder() {}
<#list typed.setters() as setter>

      /**
       * Sets {@code ${setter.attribute()}}.
       *
       * @param value ${setter.meaning()}
       * @return this builder
       */
      public Builder ${setter.method()}(${setter.type()} value) {
        values.put(${setter.key()}, ${setter.stored()});
        return this;
      }
</#list>

      /**
       * Ends the record.
       *
       * @return the record as it stands
       */
      public ${typed.name()} build() {
        return new ${typed.name()}(values);
      }
    }
</#macro>
  /** A record, with a method of its builder for each attribute. It is immutable. */
  public static final class Input {
<@members input.record()/>
<#list input.members() as member>
<#assign body><@members member/></#assign>

    /** One record of {@code ${member.attribute()}}. It is immutable. */
    public static final class ${member.name()} {
${body?replace("(?m)^(?=.)", "  ", "r")}    }
</#list>
<#list input.enums() as enum>

    /** The values of {@code ${enum.attribute()}}. */
    public enum ${enum.name()} {
<#list enum.constants() as constant, text>
      ${constant}(${text})${constant?is_last?then(";", ",")}
</#list>

      private final String text;

      ${enum.name()}(String text) {
        this.text = text;
      }
    }
</#list>
  }

  /** A text, with the rules behind it and the facts that it leaves out. It is immutable. */
  public static final class Result {
    private final String text;
    private final Blueprint blueprint;

    private Result(Composition written) {
      text = written.text;
      blueprint = written.blueprint;
    }

    /**
     * The text.
     *
     * @return what {@code apply} returns
     */
    public String text() {
      return text;
    }

    /**
     * The rules used.
     *
     * @return the names of the schemas and links, in reading order
     */
    public List<String> rules() {
      return blueprint.ruleNames();
    }

    /**
     * The facts left unsaid.
     *
     * @return the attributes that the record holds and the text does not say, silent ones aside
     */
    public List<String> unsaid() {
      return blueprint.unsaid;
    }

    @Override
    public String toString() {
      return text;
    }
  }
