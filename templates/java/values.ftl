<#-- Reading a record's values, and printing them. -->
  private enum Type {
    TEXT,
    NUMBER,
    LIST,
    LISTED
  }

  private static final class Fact {
    /** More listed values than this would spread the records over too many shapes. */
    static final int FEW_VALUES = 16;

    final String name;
    final Type type;
    final int salt;
    final List<String> listed = new ArrayList<>();

    /** The bit of the shape for each value that a rule asks about. */
    final Map<String, Integer> bits = new HashMap<>();

    boolean subject;
    int importance;

    // The checks under which leaving it unsaid counts against a text, is reported, and is an error.
    int required = Book.ALWAYS;
    int reported = Book.ALWAYS;
    int insisted = Book.NEVER;

    private final Map<String, String> spellings = new HashMap<>();
    private String from;

    Fact(String name, Type type, int salt) {
      this.name = name;
      this.type = type;
      this.salt = salt;
    }

    Fact values(String... values) {
      for (String value : values) {
        listed.add(value);
        spelling(value.toLowerCase(Locale.ROOT), value);
        spelling(value, spellings.get(value.toLowerCase(Locale.ROOT)));
      }
      return this;
    }

    Fact spelling(String spelling, String value) {
      spellings.putIfAbsent(spelling, value);
      return this;
    }

    Fact from(String key) {
      from = key;
      return this;
    }

    Fact subject() {
      subject = true;
      return this;
    }

    Fact importance(int rank) {
      importance = rank;
      return this;
    }

    Fact required(int check) {
      required = check;
      return this;
    }

    Fact reported(int check) {
      reported = check;
      return this;
    }

    Fact insisted(int check) {
      insisted = check;
      return this;
    }

    Object read(Map<String, ?> record) {
      Object value = parse(record.get(name));
      return value == null && from != null ? parse(record.get(from)) : value;
    }

    void mark(Object value, long[] shape) {
      if (bits.isEmpty()) {
        return;
      }
      if (value instanceof String) {
        Integer bit = bits.get(value);
        if (bit != null) {
          set(shape, bit);
        }
      } else {
        ((List<?>) value).forEach(item -> mark(item, shape));
      }
    }

    private Object parse(Object value) {
      if (value == null) {
        return null;
      } else if (value instanceof String && type != Type.LIST) {
        return checked(((String) value).trim());
      }
      List<String> items = items(name, value);
      if (items.isEmpty() || type == Type.LIST) {
        return items.isEmpty() ? null : items;
      } else if (items.size() > 1) {
        throw mustBe(name, "one value, but is a list");
      }
      return checked(items.get(0));
    }

    private String checked(String text) {
      if (text.isEmpty()) {
        return null;
      } else if (type == Type.NUMBER && !isNumber(text)) {
        throw mustBe(name, "a number, but is \"" + text + "\"");
      } else if (type != Type.LISTED) {
        return text;
      }
      String value = spellings.get(text);
      return value != null ? value : inOtherCase(text);
    }

    private String inOtherCase(String text) {
      String value = spellings.get(text.toLowerCase(Locale.ROOT));
      if (value == null) {
        throw mustBe(name, "one of " + String.join(" | ", listed) + ", but is \"" + text + "\"");
      }
      return value;
    }
  }

  private static List<String> items(String name, Object value) {
    Collection<?> given;
    if (value instanceof Collection) {
      given = (Collection<?>) value;
    } else {
      given = Arrays.asList(value instanceof Object[] ? (Object[]) value : new Object[] {value});
    }
    List<String> items = new ArrayList<>();
    for (Object item : given) {
      if (item instanceof Map || item instanceof Collection || item instanceof Object[]) {
        throw mustBe(name, "a text, a number or a list of these");
      } else if (item instanceof Number && Double.isFinite(((Number) item).doubleValue())) {
        items.add(plain(new BigDecimal(item.toString())));
      } else if (item != null && !item.toString().trim().isEmpty()) {
        items.add(item.toString().trim());
      }
    }
    return items;
  }

  private static IllegalArgumentException mustBe(String name, String what) {
    return new IllegalArgumentException("`" + name + "` must be " + what);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isNumber(String text) {
    int point = text.indexOf('.');
    int start = text.startsWith("-") || text.startsWith("+") ? 1 : 0;
    for (int i = start; i < text.length(); i++) {
      if (i != point && !isDigit(text.charAt(i))) {
        return false;
      }
    }
    return start < text.length() && point < text.length() - 1;
  }

  private static BigDecimal number(Object value) {
    return value instanceof String && isNumber((String) value)
        ? new BigDecimal((String) value)
        : null;
  }

  private static String plain(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  private static String capital(String text) {
    return text.isEmpty()
        ? text
        : text.substring(0, 1).toUpperCase(Locale.ROOT).concat(text.substring(1));
  }

  private enum Format {
    LOWER(false, text -> text.toLowerCase(Locale.ROOT)),
    UPPER(false, text -> text.toUpperCase(Locale.ROOT)),
    TITLE(false, Format::title),
    SPACED(false, text -> text.replace('_', ' ')),
    PLAIN(true, text -> plain(new BigDecimal(text))),
    CENTS(true, Format::cents),
    LOCAL(true, text -> text.replace(".", ${decimals})),
    GROUPED(true, Format::grouped);

    private final boolean numeric;
    private final UnaryOperator<String> change;

    Format(boolean numeric, UnaryOperator<String> change) {
      this.numeric = numeric;
      this.change = change;
    }

    String apply(String text) {
      return numeric && !isNumber(text) ? text : change.apply(text);
    }

    private static String title(String text) {
      String[] words = text.split(" ", -1);
      Arrays.setAll(words, i -> capital(words[i]));
      return String.join(" ", words);
    }

    private static String cents(String number) {
      int point = number.indexOf('.');
      return point < 0 ? number + ".00" : point == number.length() - 2 ? number + "0" : number;
    }

    private static String grouped(String number) {
      int point = number.indexOf('.');
      StringBuilder text = new StringBuilder(LOCAL.apply(number));
      for (int i = (point < 0 ? number.length() : point) - 3; i > 0; i -= 3) {
        text.insert(i, isDigit(number.charAt(i - 1)) ? ${thousands} : "");
      }
      return text.toString();
    }
  }

  private static final class Copy {
    final int slot;
    final boolean says;
    private final Format[] formats;

    Copy(int slot, boolean says, Format[] formats) {
      this.slot = slot;
      this.says = says;
      this.formats = formats;
    }

    String print(Object value) {
      if (value instanceof String) {
        String text = (String) value;
        for (Format format : formats) {
          text = format.apply(text);
        }
        return text;
      }
      List<?> items = (List<?>) value;
      StringBuilder text = new StringBuilder(print(items.get(0)));
      for (int i = 1; i < items.size(); i++) {
        text.append(i < items.size() - 1 ? ${listBetween} : ${listBeforeLast}).append(print(items.get(i)));
      }
      return text.toString();
    }
  }
