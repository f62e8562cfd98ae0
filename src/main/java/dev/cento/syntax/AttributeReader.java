package dev.cento.syntax;

import dev.cento.diagnostic.InputException;
import dev.cento.diagnostic.Suggestion;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.Commented;
import dev.cento.rulebook.Condition;
import dev.cento.rulebook.Table;
import dev.cento.syntax.grammar.CentoParser;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Builds attributes, their fields and their tables from parse trees. */
record AttributeReader(TokenReader tokens, ConditionReader conditions) {
  Attribute attribute(CentoParser.AttributeContext node, Comments comments) {
    Attribute head = field(node.field(0));
    if (node.OPEN_BRACE() == null) {
      return head;
    }
    if (head.type() != Attribute.Type.LIST) {
      throw new InputException(
          tokens.at(node.OPEN_BRACE().getSymbol()), "only a `list` can have fields");
    }
    List<CentoParser.FieldContext> inner = node.field().subList(1, node.field().size());
    comments.enterBlock(node.OPEN_BRACE().getSymbol(), inner);
    return head.withFields(
        inner.stream()
            .map(field -> comments.aroundEntry(tokens.put(field(field), field), field))
            .toList());
  }

  private Attribute field(CentoParser.FieldContext node) {
    String from = null;
    BigDecimal importance = null;
    Attribute.Need need = Attribute.Need.REQUIRED;
    Condition needWhen = Condition.ALWAYS;
    Set<String> marks = new HashSet<>();
    for (CentoParser.MarkContext mark : node.mark()) {
      if (!marks.add(mark.getStart().getText())) {
        throw tokens.twice(mark);
      } else if (mark.FROM() != null) {
        from = tokens.string(mark.STRING());
      } else if (mark.IMPORTANCE() != null) {
        importance = Spelling.decimal(mark.number().getText(), tokens.at(mark.number()));
      } else if (mark.SUBJECT() == null) {
        if (need != Attribute.Need.REQUIRED) {
          throw new InputException(
              tokens.at(mark), "an attribute is `optional` or `silent`, not both");
        }
        need = mark.SILENT() == null ? Attribute.Need.OPTIONAL : Attribute.Need.SILENT;
        needWhen = conditions.when(mark.when());
      }
    }
    Attribute.Type type = type(node.type());
    if (node.OTHER() != null && type != Attribute.Type.LISTED) {
      throw new InputException(
          tokens.at(node.OR().getSymbol()), "`or other` follows listed values");
    }
    return new Attribute(
        tokens.name(node.name()),
        type,
        values(node.type()),
        from,
        marks.contains("subject"),
        importance,
        need,
        needWhen,
        node.OTHER() != null,
        List.of());
  }

  Table table(CentoParser.TableContext node, Comments comments) {
    List<Table.Column> columns = node.column().stream().map(this::column).toList();
    String attribute = tokens.name(node.name());
    if (node.FROM() != null) {
      return new Table(attribute, columns, tokens.string(node.STRING()), List.of(), List.of());
    }
    comments.enterBlock(node.OPEN_BRACE().getSymbol(), node.row());
    List<Commented<Table.Row>> rows =
        node.row().stream().map(row -> comments.aroundEntry(row(row), row)).toList();
    return new Table(attribute, columns, null, rows, comments.closing(node.getStop()));
  }

  private Table.Column column(CentoParser.ColumnContext node) {
    String name = tokens.name(node.name());
    return tokens.put(
        node.type() == null
            ? new Table.Column(name, Attribute.Type.TEXT, List.of())
            : new Table.Column(name, type(node.type()), values(node.type())),
        node);
  }

  private Table.Row row(CentoParser.RowContext node) {
    return tokens.put(
        new Table.Row(tokens.literal(node.literal()), tokens.literals(node.literals().literal())),
        node);
  }

  private static boolean isListed(CentoParser.TypeContext node) {
    return node.literal().size() > 1 || node.literal(0).name() == null;
  }

  private List<String> values(CentoParser.TypeContext node) {
    return isListed(node) ? tokens.literals(node.literal()) : List.of();
  }

  private Attribute.Type type(CentoParser.TypeContext node) {
    if (isListed(node)) {
      return Attribute.Type.LISTED;
    }
    String typed = node.getText();
    if (!Spelling.TYPES.contains(typed)) {
      String near = Suggestion.didYouMean(typed, Spelling.TYPES);
      String all =
          "; use `text`, `number`, `list`, `date`, `time`, or values as in `yes | no` or `\"yes\"`";
      throw new InputException(
          tokens.at(node), "unknown type " + Spelling.cite(typed) + (near.isEmpty() ? all : near));
    }
    return Spelling.constant(Attribute.Type.values(), "type", typed, tokens.at(node));
  }
}
