package dev.cento.program;

import dev.cento.rulebook.Attribute;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One record's values by slot: a text, a list of texts, or null where absent. */
final class Values {
  /** FreeMarker rounds a product to this many decimals, so every engine does. */
  private static final int PRODUCT_DECIMALS = 12;

  private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d+(?:\\.\\d+)?|\\.\\d+)");
  private static final Pattern MEMBER = Pattern.compile("(?s)(.*?)(\\d+)");

  private final @Nullable Object[] slots;

  /** Reads a record, given {@link Program.Fact#spellings} for each fact. */
  Values(Program program, List<Map<String, String>> spellings, Map<String, ?> record) {
    slots = new Object[program.slots().size()];
    for (int i = 0; i < slots.length; i++) {
      slots[i] =
          i < program.facts().size()
              ? read(program.facts().get(i), spellings.get(i), record)
              : derive(program.slots().get(i));
    }
    if (!program.groups().isEmpty()) {
      record.forEach((key, value) -> checkMember(program, String.valueOf(key), value));
    }
  }

  static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }

  @Nullable Object get(int slot) {
    return slots[slot];
  }

  boolean holds(Check.Atom atom) {
    if (atom instanceof Check.Is is) {
      return slots[is.slot()] instanceof List<?> items
          ? items.contains(is.text())
          : is.text().equals(slots[is.slot()]);
    } else if (atom instanceof Check.Has has) {
      return slots[has.slot()] != null;
    } else if (atom instanceof Check.Same same) {
      return slots[same.left()] instanceof String left && left.equals(slots[same.right()]);
    }
    Check.Compare compare = (Check.Compare) atom;
    BigDecimal left = number(compare.left());
    BigDecimal right = number(compare.right());
    return left != null && right != null && compare.relation().holds(left.compareTo(right));
  }

  /** The number of characters in a slot, over all items of a list. */
  int length(int slot) {
    Object value = slots[slot];
    return value instanceof List<?> items
        ? items.stream().mapToInt(item -> item.toString().length()).sum()
        : Objects.toString(value, "").length();
  }

  private @Nullable BigDecimal number(int slot) {
    return slots[slot] instanceof String text && isNumber(text) ? new BigDecimal(text) : null;
  }

  private @Nullable Object derive(Slot slot) {
    if (slot instanceof Slot.Constant constant) {
      return constant.text();
    } else if (slot instanceof Slot.First first) {
      return first.slots().stream()
          .map(this::get)
          .filter(Objects::nonNull)
          .findFirst()
          .orElse(null);
    }
    Slot.Arithmetic sum = (Slot.Arithmetic) slot;
    BigDecimal left = number(sum.left());
    BigDecimal right = number(sum.right());
    if (left == null || right == null) {
      return null;
    }
    return Formats.plain(
        switch (sum.operator()) {
          case PLUS -> left.add(right);
          case MINUS -> left.subtract(right);
          default -> left.multiply(right).setScale(PRODUCT_DECIMALS, RoundingMode.HALF_UP);
        });
  }

  private static @Nullable Object read(
      Program.Fact fact, Map<String, String> spellings, Map<String, ?> record) {
    List<String> items = items(fact.name(), record.get(fact.name()));
    if (items.isEmpty() && fact.from() != null) {
      items = items(fact.name(), record.get(fact.from()));
    }
    if (items.isEmpty() || fact.type() == Attribute.Type.LIST) {
      return items.isEmpty() ? null : items;
    }
    if (items.size() > 1) {
      throw mustBe(fact.name(), "one value, but is a list");
    }
    String text = items.get(0);
    if (fact.type() == Attribute.Type.NUMBER && !isNumber(text)) {
      throw mustBe(fact.name(), "a number, but is \"" + text + "\"");
    }
    if (fact.type() != Attribute.Type.LISTED) {
      return text;
    }
    String listed = spellings.get(text.toLowerCase(Locale.ROOT));
    if (listed == null) {
      String values = String.join(" | ", fact.values());
      throw mustBe(fact.name(), "one of " + values + ", but is \"" + text + "\"");
    }
    return listed;
  }

  private static List<String> items(String name, @Nullable Object value) {
    Collection<?> items =
        value instanceof Object[] array
            ? Arrays.asList(array)
            : value instanceof Collection<?> many ? many : null;
    if (items != null) {
      return items.stream().map(item -> text(name, item)).filter(item -> !item.isEmpty()).toList();
    }
    String text = text(name, value);
    return text.isEmpty() ? List.of() : List.of(text);
  }

  private static String text(String name, @Nullable Object value) {
    if (value instanceof Map || value instanceof Collection || value instanceof Object[]) {
      throw mustBe(name, "a text, a number or a list of these");
    }
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
      return Formats.plain(new BigDecimal(number.toString()));
    }
    return value == null ? "" : value.toString().trim();
  }

  private static void checkMember(Program program, String key, @Nullable Object value) {
    Matcher member = MEMBER.matcher(key);
    Integer size = member.matches() ? program.groups().get(member.group(1)) : null;
    if (size != null
        && new BigDecimal(member.group(2)).compareTo(BigDecimal.valueOf(size)) > 0
        && !items(key, value).isEmpty()) {
      throw new IllegalArgumentException(
          "`" + key + "` is past its group, which goes up to " + size);
    }
  }

  private static IllegalArgumentException mustBe(String name, String what) {
    return new IllegalArgumentException("`" + name + "` must be " + what);
  }
}
