package dev.cento.lsp;

import dev.cento.check.Declarations;
import dev.cento.check.Declarations.Space;
import dev.cento.rulebook.Attribute;
import dev.cento.rulebook.FragmentSet;
import dev.cento.rulebook.Markup;
import dev.cento.rulebook.Rule;
import dev.cento.rulebook.Statement;
import dev.cento.rulebook.Table;
import dev.cento.rulebook.Wording;
import dev.cento.syntax.Books;
import dev.cento.syntax.DslPrinter;
import dev.cento.syntax.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Offers what can stand at the cursor. The editor narrows the list as the word is typed. */
final class Completions {
  private static final List<String> CLAUSE_WORDS =
      List.of(
          """
          when, weight, says, opens, continues, after, as, ends, proposed, starts paragraph, rotates, \
          for each, where, by, descending, first, joined, has, not, and, or, in, contains, of, \
          previous, next, if, given, expect, lacks, subject, optional, silent, importance, from, \
          or other, gives, maximum, characters, markup"""
              .split(", "));

  private final Cursor cursor;
  private final Declarations declarations;
  private final List<CompletionItem> items = new ArrayList<>();

  private Completions(Cursor cursor) {
    this.cursor = cursor;
    this.declarations = cursor.analysis().declarations();
  }

  static List<CompletionItem> at(Cursor cursor) {
    Completions completions = new Completions(cursor);
    completions.gather();
    return completions.items;
  }

  private void gather() {
    boolean yaml = Books.isYaml(cursor.document().path().toString());
    switch (cursor.place()) {
      case WORDS -> {}
      case STATEMENT -> words(yaml ? List.of() : Spelling.STATEMENT_WORDS);
      case TYPE -> words(Spelling.TYPES);
      case MARKUP -> words(Spelling.words(Markup.values()));
      case PART -> names(Space.PART, Statement.TextPart.class);
      case RECORDS ->
          cursor.analysis().book().all(Attribute.class).stream()
              .filter(attribute -> attribute.type() == Attribute.Type.RECORDS)
              .forEach(list -> add(list.name(), CompletionItemKind.Field, "list"));
      case FORMAT -> words(Spelling.words(Wording.Format.Kind.values()));
      case COPY -> names(Space.VALUE, Attribute.class, Table.class, Statement.Define.class);
      case SET -> names(Space.SET, FragmentSet.class);
      case VALUE -> values();
      case AFTER -> {
        names(Space.RULE, Rule.Link.class);
        declarations.labels().forEach(label -> add(label, CompletionItemKind.Reference, "label"));
        names(Space.VALUE, Attribute.class);
      }
      case USE -> {
        names(Space.RULE, Rule.Schema.class, Rule.Link.class);
        names(Space.ORDER, Statement.Order.class);
        names(Space.SET, FragmentSet.class);
      }
      case CLAUSE -> {
        names(
            Space.VALUE,
            Attribute.class,
            Table.class,
            Statement.Define.class,
            Statement.DefineCondition.class);
        words(CLAUSE_WORDS);
        words(Spelling.FUNCTIONS);
      }
    }
  }

  private void values() {
    Attribute attribute = SuggestedValues.attribute(cursor.owner(), declarations).orElseThrow();
    for (String value : SuggestedValues.of(attribute, cursor.analysis().book())) {
      String literal = DslPrinter.literal(value, attribute);
      boolean unwrap = cursor.quoted() && literal.startsWith("\"");
      String typed = unwrap ? literal.substring(1, literal.length() - 1) : literal;
      add(value, CompletionItemKind.EnumMember, attribute.name())
          .setTextEdit(Either.forLeft(new TextEdit(cursor.range(), typed)));
    }
    if (attribute.type() != Attribute.Type.LISTED
        && attribute.type() != Attribute.Type.LIST
        && !cursor.quoted()) {
      names(Space.VALUE, Attribute.class, Table.class, Statement.Define.class);
    }
  }

  private void names(Space space, Class<?>... kinds) {
    for (String name : declarations.names(kinds)) {
      Statement statement = declarations.find(space, name);
      if (statement != null) {
        add(
            name,
            space == Space.VALUE ? CompletionItemKind.Field : CompletionItemKind.Function,
            DslPrinter.print(statement).lines().findFirst().orElse(""));
      }
    }
  }

  private void words(List<String> words) {
    words.forEach(word -> add(word, CompletionItemKind.Keyword, ""));
  }

  private CompletionItem add(String label, CompletionItemKind kind, String detail) {
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    item.setDetail(detail);
    items.add(item);
    return item;
  }
}
