package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0034;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the forms of ALTER TABLE that change columns. */
final class ColumnChangeParser {
  private ColumnChangeParser() {}

  /** After the table's name. */
  static Statement parse(Cursor in, QualifiedName table) {
    Origin origin = Clauses.statement(in);
    if (in.at("ALTER") || in.at("CHANGE")) {
      boolean isHives = in.at("CHANGE");
      in.skip(1);
      in.accept("COLUMN");
      return new ColumnStatement.Alter(table, in.list(() -> change(in, isHives)), origin);
    }
    if (in.accept("ADD")) {
      expectColumns(in);
      return new ColumnStatement.Add(table, listOrBare(in, () -> ColumnParser.addedColumn(in)));
    }
    if (in.accept("DROP")) {
      expectColumns(in);
      boolean ifExists = in.accept("IF", "EXISTS");
      return new ColumnStatement.Drop(
          table, listOrBare(in, () -> Names.multipart(in)), ifExists, origin);
    }
    if (Clauses.acceptPhrase(in, "REPLACE", "COLUMNS")) {
      return new ColumnStatement.Replace(
          table, in.parenthesizedList(() -> ColumnParser.addedColumn(in)));
    }
    if (!Clauses.acceptPhrase(in, "RENAME", "COLUMN")) {
      throw in.syntaxError("ADD, ALTER, DROP, RENAME, SET or UNSET");
    }
    ImmutableList<String> path = Names.multipart(in);
    in.expect("TO");
    return new ColumnStatement.Rename(table, path, Names.declared(in), origin);
  }

  private static void expectColumns(Cursor in) {
    if (!Clauses.acceptAny(in, "COLUMN", "COLUMNS")) {
      throw in.syntaxError("COLUMNS, PARTITION or CONSTRAINT");
    }
  }

  private static <T> ImmutableList<T> listOrBare(Cursor in, Supplier<T> item) {
    return in.at(Token.LEFT_PAREN) ? in.parenthesizedList(item) : in.list(item);
  }

  private static ColumnStatement.Change change(Cursor in, boolean isHives) {
    ImmutableList<String> path = Names.multipart(in);
    Optional<DataType> type = Optional.empty();
    Optional<ColumnDefinition.DefaultValue> newDefault = Optional.empty();
    boolean dropsDefault = false;
    Optional<Boolean> nullable = Optional.empty();
    Optional<ColumnPosition> position = Optional.empty();
    if (in.accept("DROP", "DEFAULT")) {
      dropsDefault = true;
    } else if (in.accept("SET", "NOT", "NULL")) {
      nullable = Optional.of(false);
    } else if (Clauses.acceptPhrase(in, "DROP", "NOT", "NULL")) {
      nullable = Optional.of(true);
    } else if (in.at("FIRST") || in.at("AFTER")) {
      position = ColumnParser.position(in);
    } else if (in.accept("TYPE")) {
      type = Optional.of(TypeParser.dataType(in));
    } else if (Clauses.acceptPhrase(in, "SET", "DEFAULT")) {
      newDefault = Optional.of(ColumnParser.defaultValue(in));
    } else if (in.atEnd()) {
      in.report(
          _LEGACY_ERROR_TEMP_0035,
          Clauses.statement(in),
          "ALTER COLUMN needs TYPE, SET, DROP, COMMENT, FIRST or AFTER.");
    } else if (isHives && in.peek(1).isName()) {
      type = Optional.of(hiveChange(in, path.getLast()));
      position = ColumnParser.position(in);
    } else {
      Strings.acceptAfter(in, "COMMENT");
    }
    return new ColumnStatement.Change(path, type, newDefault, dropsDefault, nullable, position);
  }

  /** {@code CHANGE a a INT}: Hive's way to write the column again. */
  private static DataType hiveChange(Cursor in, String column) {
    StructField field = TypeParser.field(in);
    if (!field.name().equals(column)) {
      in.report(
          _LEGACY_ERROR_TEMP_0034,
          Clauses.statement(in),
          "Renaming column",
          "ALTER COLUMN",
          ", please run RENAME COLUMN instead");
    }
    return field.type();
  }
}
