package dev.touchstone.cli.kit;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Effect;
import dev.touchstone.parse.Parser;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.StructField;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** Spells out what a lenient session takes a table for, so that an engine without plug-ins can. */
final class PlainTables {
  private PlainTables() {}

  /** The commands that make a plain table or database, if the statement's may not be one. */
  static Optional<List<String>> inPlaceOf(String sql, Session strict) {
    if (strict.analyze(sql) instanceof Outcome.Accepted) {
      return withoutLocation(Parser.parse(sql, strict.settings()));
    }
    if (strict.lenient().analyze(sql) instanceof Outcome.Accepted accepted
        && accepted.effect() instanceof Effect.CreateTable made
        && Parser.parse(sql, strict.settings()) instanceof TableStatement.Create create) {
      return definition(create, made.table()).map(text -> commands(create, text));
    }
    return Optional.empty();
  }

  /** A database's location and properties bear on no query, and would not be sent. */
  private static Optional<List<String>> withoutLocation(Statement statement) {
    if (statement instanceof DatabaseStatement.Create create) {
      String guard = create.ifNotExists() ? "IF NOT EXISTS " : "";
      return Optional.of(List.of("CREATE DATABASE " + guard + create.name()));
    }
    return statement instanceof DatabaseStatement.Inspect
        ? Optional.of(List.of())
        : Optional.empty();
  }

  private static List<String> commands(TableStatement.Create create, String definition) {
    List<String> commands = new ArrayList<>();
    ImmutableList<String> parts = create.name().parts();
    if (parts.size() > 1) {
      commands.add(
          "CREATE DATABASE IF NOT EXISTS " + Identifiers.dotted(parts.take(parts.size() - 1)));
    }
    if (create.ifExists() == IfExists.REPLACE) {
      commands.add("DROP TABLE IF EXISTS " + create.name());
    }
    commands.add("CREATE TABLE " + create.name() + definition);
    return commands;
  }

  /** What follows the table's name. */
  private static Optional<String> definition(TableStatement.Create create, Table table) {
    String partitions =
        table.partitionColumns().isEmpty() || !endsWithPartitionColumns(table)
            ? ""
            : table
                .partitionColumns()
                .collect(Identifiers::quoteIfNeeded)
                .makeString(" PARTITIONED BY (", ", ", ")");
    if (create.query().isPresent()) {
      return new QueryTree(create.query().get()).sql().map(query -> partitions + " AS " + query);
    }
    String columns =
        table.schema().fields().collect(field -> column(field, table)).makeString(" (", ", ", ")");
    return Optional.of(columns + partitions);
  }

  /** Otherwise a plain table would put the columns in another order. */
  private static boolean endsWithPartitionColumns(Table table) {
    ImmutableList<String> names = table.schema().fields().collect(StructField::name);
    return names
        .drop(names.size() - table.partitionColumns().size())
        .equals(table.partitionColumns());
  }

  private static String column(StructField field, Table table) {
    String value = table.defaults().get(field.name());
    return Identifiers.quoteIfNeeded(field.name())
        + " "
        + field.type().sql()
        + (value == null ? "" : " DEFAULT " + value);
  }
}
