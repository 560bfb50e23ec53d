package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0034;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.error.Feature;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads ALTER TABLE and ALTER VIEW. */
final class AlterParser {
  /** How the forms that we decline go on, after the table's name. */
  private static final List<String> DECLINED =
      List.of(
          "PARTITION",
          "CLUSTER",
          "REPLACE",
          "RECOVER",
          "CLUSTERED",
          "NOT",
          "SKEWED",
          "EXCHANGE",
          "ARCHIVE",
          "UNARCHIVE",
          "TOUCH",
          "COMPACT",
          "CONCATENATE",
          "SET",
          "ADD",
          "DROP");

  private AlterParser() {}

  /** After ALTER. */
  static Statement parse(Cursor in) {
    boolean isView = in.accept("VIEW");
    if (!isView && !in.accept("TABLE")) {
      throw in.syntaxError("TABLE, VIEW or DATABASE");
    }
    QualifiedName name = Clauses.name(in);
    if (in.accept("RENAME", "TO")) {
      return new TableStatement.Rename(name, isView, Clauses.name(in));
    }
    if (acceptProperties(in)) {
      return new Inspection.OfRelation(
          name,
          isView ? Needs.PERMANENT_VIEW : Needs.TABLE_NOT_ALTER_VIEW,
          Lists.immutable.empty());
    }
    return isView ? view(in, name) : table(in, name);
  }

  private static boolean acceptProperties(Cursor in) {
    if (in.accept("SET", "TBLPROPERTIES")) {
      PropertyParser.checkOfTable(in, PropertyParser.properties(in), Clauses.statement(in));
      return true;
    }
    if (!Clauses.acceptPhrase(in, "UNSET", "TBLPROPERTIES")) {
      return false;
    }
    in.accept("IF", "EXISTS");
    PropertyParser.checkOfTable(in, PropertyParser.unset(in), Clauses.statement(in));
    return true;
  }

  private static Statement view(Cursor in, QualifiedName name) {
    if (in.accept("WITH", "SCHEMA")) {
      return new ViewStatement.SetSchemaMode(name, ViewParser.schemaMode(in));
    }
    if (in.at("ADD") || in.at("DROP")) {
      throw in.unsupported(Feature.VIEW_PARTITIONS);
    }
    in.accept("AS");
    int start = in.start();
    Plan query = QueryParser.query(in);
    return new ViewStatement.Redefine(name, ViewParser.body(name, in, start), query);
  }

  private static Statement table(Cursor in, QualifiedName name) {
    Optional<Collation> collation = CollationNames.ofObject(in);
    if (collation.isPresent()) {
      return new ColumnStatement.SetDefaultCollation(name, collation.get());
    }
    if (in.accept("ADD", "COLUMN") || in.accept("ADD", "COLUMNS")) {
      return new ColumnStatement.Add(name, listOrBare(in, () -> newColumn(in)));
    }
    if (in.accept("DROP", "COLUMN") || in.accept("DROP", "COLUMNS")) {
      boolean ifExists = in.accept("IF", "EXISTS");
      return new ColumnStatement.Drop(
          name, listOrBare(in, () -> columnName(in)), ifExists, Clauses.statement(in));
    }
    if (Clauses.acceptPhrase(in, "RENAME", "COLUMN")) {
      String column = columnName(in);
      in.expect("TO");
      return new ColumnStatement.Rename(name, column, Names.declared(in), Clauses.statement(in));
    }
    if (in.at("ALTER") || in.at("CHANGE")) {
      return alterColumn(in, name);
    }
    if ((in.at("ADD") || in.at("DROP")) && (in.at(1, "IF") || in.at(1, "PARTITION"))) {
      return partitions(in, name);
    }
    if (DECLINED.stream().anyMatch(in::at)) {
      throw in.unsupported(Feature.STATEMENT, "ALTER TABLE " + in.text().toUpperCase(Locale.ROOT));
    }
    throw in.syntaxError("ADD, ALTER, DROP, RENAME, SET or UNSET");
  }

  private static <T> ImmutableList<T> listOrBare(Cursor in, Supplier<T> item) {
    return in.at(Token.LEFT_PAREN) ? in.parenthesizedList(item) : in.list(item);
  }

  private static String columnName(Cursor in) {
    refuseNestedField(in);
    return Names.declared(in);
  }

  private static void refuseNestedField(Cursor in) {
    if (in.peek(1) == Token.DOT) {
      throw in.unsupported(Feature.ALTER_NESTED_FIELD);
    }
  }

  private static ColumnStatement.NewColumn newColumn(Cursor in) {
    refuseNestedField(in);
    return ColumnParser.addedColumn(in);
  }

  private static Statement alterColumn(Cursor in, QualifiedName table) {
    boolean isChange = in.at("CHANGE");
    in.skip(1);
    in.accept("COLUMN");
    String column = columnName(in);
    Optional<DataType> type = Optional.empty();
    Optional<ColumnDefinition.DefaultValue> newDefault = Optional.empty();
    boolean dropsDefault = false;
    boolean changesNullability = false;
    Optional<ColumnPosition> position = Optional.empty();
    if (in.accept("DROP", "DEFAULT")) {
      dropsDefault = true;
    } else if (in.accept("SET", "NOT", "NULL") || Clauses.acceptPhrase(in, "DROP", "NOT", "NULL")) {
      changesNullability = true;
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
    } else if (isChange && in.peek(1).isName()) {
      type = Optional.of(hiveChange(in, column));
      position = ColumnParser.position(in);
    } else {
      Strings.acceptAfter(in, "COMMENT");
    }
    if (in.at(Token.COMMA)) {
      throw in.unsupported(Feature.ALTER_SEVERAL_COLUMNS);
    }
    return new ColumnStatement.Alter(
        table,
        column,
        type,
        newDefault,
        dropsDefault,
        changesNullability,
        position,
        Clauses.statement(in));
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

  private static Statement partitions(Cursor in, QualifiedName table) {
    boolean adds = in.at("ADD");
    in.skip(1);
    boolean guarded = adds ? in.accept("IF", "NOT", "EXISTS") : in.accept("IF", "EXISTS");
    MutableList<ImmutableList<PartitionValue>> partitions = Lists.mutable.empty();
    do {
      partitions.add(Clauses.staticPartition(in));
      if (partitions.getLast().isEmpty()) {
        throw in.syntaxError("PARTITION (column = value)");
      }
      if (adds) {
        Strings.acceptAfter(in, "LOCATION");
      }
    } while (adds ? in.at("PARTITION") : in.accept(Token.COMMA));
    if (!adds) {
      in.accept("PURGE");
    }
    return new RowStatement.AlterPartitions(table, adds, guarded, partitions.toImmutable());
  }
}
