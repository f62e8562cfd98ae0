<#-- The typed input and the result. -->
  /** A record, with a method of its builder for each attribute. It is immutable. */
  public static final class Input {
    private final Map<String, Object> values;

    private Input(Map<String, Object> values) {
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
<#list setters as setter>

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
      public Input build() {
        return new Input(values);
      }
    }
<#list enums as enum>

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
    private final Plan plan;

    private Result(String text, Plan plan) {
      this.text = text;
      this.plan = plan;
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
      List<String> names = new ArrayList<>();
      for (Chain chain = plan.chain; chain.first != null; chain = chain.rest) {
        names.add(chain.first.phrase.name);
      }
      return List.copyOf(names);
    }

    /**
     * The facts left unsaid.
     *
     * @return the attributes that the record holds and the text does not say, silent ones aside
     */
    public List<String> unsaid() {
      return List.copyOf(BOOK.names(plan.unsaid));
    }

    @Override
    public String toString() {
      return text;
    }
  }
