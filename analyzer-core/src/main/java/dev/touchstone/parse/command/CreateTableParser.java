package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0046;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads CREATE TABLE and REPLACE TABLE. */
public final class CreateTableParser {
  private CreateTableParser() {}

  static Statement parse(Cursor in) {
    boolean mustExist = in.accept("REPLACE");
    boolean replace = mustExist || in.accept("CREATE", "OR", "REPLACE");
    boolean temporary = !replace && in.accept("CREATE") && Clauses.acceptTemporary(in);
    boolean external = !replace && in.accept("EXTERNAL");
    in.expect("TABLE");
    IfExists ifExists = replace ? IfExists.REPLACE : IfExists.FAIL;
    if (!replace && Clauses.acceptIfNotExists(in)) {
      ifExists = IfExists.IGNORE;
    }
    QualifiedName name = Clauses.name(in);
    if (!replace && !temporary && !external && in.accept("LIKE")) {
      QualifiedName source = Clauses.name(in);
      return new TableStatement.CreateLike(
          name, ifExists, source, new LayoutParser(in).readAfterLike());
    }
    if (temporary && (external || ifExists == IfExists.IGNORE)) {
      throw Clauses.invalidStatement(
          in, "TEMPORARY with EXTERNAL or IF NOT EXISTS", Clauses.statement(in).start());
    }
    if (temporary && ViewParser.readsFiles(in)) {
      return ViewParser.ofFiles(in, name, ViewStatement.Lifetime.TEMPORARY, IfExists.FAIL);
    }
    return definition(in, name, ifExists, mustExist, external, temporary);
  }

  /** After the name of a table that a platform makes anew in each session. */
  public static Statement ofSession(Cursor in, QualifiedName name) {
    return in.accept("LIKE")
        ? new TableStatement.CreateLike(
            name, IfExists.REPLACE, Clauses.name(in), new LayoutParser(in).readAfterLike())
        : definition(in, name, IfExists.REPLACE, false, false, false);
  }

  private static Statement definition(
      Cursor in,
      QualifiedName name,
      IfExists ifExists,
      boolean mustExist,
      boolean external,
      boolean temporary) {
    ColumnParser elements = new ColumnParser(in);
    ImmutableList<ColumnDefinition> columns = columns(in, elements);
    LayoutParser clauses = new LayoutParser(in);
    TableLayout layout = clauses.read(external, elements.demands());
    columns = columns.newWithAll(clauses.typedPartitionColumns());
    Optional<Plan> query =
        in.accept("AS") || QueryParser.startsQuery(in)
            ? Optional.of(QueryParser.query(in))
            : Optional.empty();
    if (temporary && in.atEnd()) {
      throw refuseTemporary(in, layout, query.isPresent());
    }
    if (query.isPresent() && (columns.notEmpty() || elements.demands().notEmpty())) {
      in.report(
          _LEGACY_ERROR_TEMP_0035,
          Clauses.statement(in),
          "A table made from a query takes its columns from the query.");
    }
    return new TableStatement.Create(
        name,
        ifExists,
        mustExist,
        columns,
        elements.rowExpressions().newWithAll(clauses.references()),
        layout,
        clauses.collation(),
        query);
  }

  /** What can be read as columns is, as in {@code (select INT, from DATE)}; the rest is a query. */
  private static ImmutableList<ColumnDefinition> columns(Cursor in, ColumnParser elements) {
    if (!QueryParser.opensQuery(in)) {
      return in.at(Token.LEFT_PAREN) ? elements.tableElements() : Lists.immutable.empty();
    }
    ImmutableList<ColumnDefinition> columns =
        hasFromClause(in) ? null : in.attempt(elements::tableElements);
    return columns == null ? Lists.immutable.empty() : columns;
  }

  /** A FROM that begins a column or a field is its name. */
  private static boolean hasFromClause(Cursor in) {
    for (int ahead = 2, end = in.afterGroup(0); ahead < end; ahead = in.afterGroup(ahead)) {
      if (in.peek(ahead) == Token.FROM
          && in.peek(ahead - 1) != Token.COMMA
          && in.peek(ahead - 1) != Token.LESS) {
        return true;
      }
    }
    return false;
  }

  private static FaultException refuseTemporary(Cursor in, TableLayout layout, boolean hasQuery) {
    if (hasQuery) {
      return Fault.parse(
              _LEGACY_ERROR_TEMP_0035,
              Clauses.statement(in),
              "Spark has no temporary tables. Use CREATE TEMPORARY VIEW.")
          .raise();
    }
    return layout.provider().filter(name -> !name.equals("hive")).isPresent()
        ? Fault.unsupported(Feature.VIEW_OF_FILES, Clauses.statement(in)).raise()
        : Fault.parse(_LEGACY_ERROR_TEMP_0046, Clauses.statement(in)).raise();
  }
}
