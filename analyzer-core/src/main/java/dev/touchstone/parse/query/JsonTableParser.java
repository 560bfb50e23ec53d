package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__DUPLICATE_JSON_TABLE_COLUMN;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable.Column;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable.Kind;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads {@code JSON_TABLE(json, '$[*]' COLUMNS (…))}. */
final class JsonTableParser {
  private JsonTableParser() {}

  /** Without COLUMNS it is the call of an unknown function. */
  static boolean isHere(Cursor in) {
    if (!in.at("JSON_TABLE")
        || in.peek(1) != Token.LEFT_PAREN
        || !in.settings().has(Capability.UNNEST)) {
      return false;
    }
    for (int ahead = 2, end = in.afterGroup(1); ahead < end; ahead = in.afterGroup(ahead)) {
      if (in.peek(ahead) == Token.STRING && in.at(ahead + 1, "COLUMNS")) {
        return true;
      }
    }
    return false;
  }

  static Plan read(Cursor in) {
    int start = in.start();
    in.skip(1);
    in.open();
    Expression json = ExpressionParser.expression(in);
    in.expect(Token.COMMA);
    String path = Strings.read(in);
    in.expect("COLUMNS");
    ImmutableList<Column> columns = in.parenthesizedList(() -> column(in));
    boolean fails = in.accept("ERROR", "ON", "ERROR");
    if (!fails) {
      in.accept("NULL", "ON", "ERROR");
    }
    in.close();
    Set<String> names = new HashSet<>();
    for (Column column : columns) {
      if (!names.add(in.settings().nameKey(column.name()))) {
        in.report(
            INVALID_SQL_SYNTAX__DUPLICATE_JSON_TABLE_COLUMN,
            in.from(start),
            Quote.id(in.settings().nameKey(column.name())));
      }
    }
    return UnresolvedJsonTable.of(json, path, columns, fails, in.from(start));
  }

  private static Column column(Cursor in) {
    String name = Names.declared(in);
    if (in.accept("FOR", "ORDINALITY")) {
      return new Column(name, AtomicType.LONG, Kind.ORDINALITY, "");
    }
    DataType type = TypeParser.dataType(in).withoutCharTypes();
    Kind kind = in.accept("EXISTS") ? Kind.EXISTS : Kind.VALUE;
    return new Column(name, type, kind, in.accept("PATH") ? Strings.read(in) : "$['" + name + "']");
  }
}
