package dev.touchstone.parse.command;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.jspecify.annotations.Nullable;

/** Reads ALTER TABLE and ALTER VIEW. */
final class AlterParser {
  /**
   * How Hive's forms go on after the table's name and partition. Spark reads them only to refuse
   * them.
   */
  private static final List<String> REFUSED =
      List.of(
          "CLUSTERED BY",
          "NOT CLUSTERED",
          "NOT SORTED",
          "NOT SKEWED",
          "NOT STORED",
          "SKEWED BY",
          "SET SKEWED",
          "SET FILEFORMAT",
          "EXCHANGE PARTITION",
          "ARCHIVE PARTITION",
          "UNARCHIVE PARTITION",
          "TOUCH",
          "COMPACT",
          "CONCATENATE");

  private AlterParser() {}

  /** After ALTER. */
  static Statement parse(Cursor in) {
    boolean isView = in.accept("VIEW");
    if (!isView && !in.accept("TABLE")) {
      throw in.syntaxError("TABLE, VIEW or DATABASE");
    }
    QualifiedName name = Clauses.name(in);
    if (in.accept("RENAME", "TO")) {
      return new TableStatement.Rename(name, isView, Clauses.plainName(in));
    }
    ImmutableMap<String, String> properties = properties(in);
    if (properties != null) {
      return isView
          ? new Inspection.OfRelation(
              name, Inspection.Needs.PERMANENT_VIEW, Lists.immutable.empty())
          : new TableChange.SetProperties(name, properties);
    }
    return isView ? view(in, name) : table(in, name);
  }

  private static @Nullable ImmutableMap<String, String> properties(Cursor in) {
    if (in.accept("SET", "TBLPROPERTIES")) {
      return PropertyParser.ofTable(in, Clauses.statement(in));
    }
    if (!Clauses.acceptPhrase(in, "UNSET", "TBLPROPERTIES")) {
      return null;
    }
    in.accept("IF", "EXISTS");
    ImmutableList<String> keys = PropertyParser.unset(in);
    PropertyParser.checkOfTable(in, keys, Clauses.statement(in));
    return keys.toImmutableMap(key -> key, unused -> "");
  }

  private static Statement view(Cursor in, QualifiedName name) {
    if (in.accept("WITH", "SCHEMA")) {
      return new ViewStatement.SetSchemaMode(name, ViewParser.schemaMode(in));
    }
    if (in.at("ADD") || in.at("DROP")) {
      throw Clauses.invalidStatement(
          in,
          "ALTER VIEW ... " + in.text().toUpperCase(Locale.ROOT) + " PARTITION",
          Clauses.statement(in).start());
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
    ImmutableList<PartitionValue> partition = Clauses.staticPartition(in);
    for (String words : REFUSED) {
      if (in.accept(words.split(" ", -1))) {
        throw Clauses.invalidStatement(in, "ALTER TABLE " + words, Clauses.statement(in).start());
      }
    }
    Statement statement = PartitionParser.alter(in, name, partition);
    if (statement == null && partition.notEmpty()) {
      throw refuseForPartition(in, name);
    }
    if (statement == null) {
      statement = constraintOrClustering(in, name);
    }
    if (statement == null) {
      statement = ColumnChangeParser.parse(in, name);
    }
    return statement;
  }

  private static @Nullable Statement constraintOrClustering(Cursor in, QualifiedName table) {
    if (Grammar.allows(Capability.CLUSTERED_TABLES, in)
        && Clauses.acceptPhrase(in, "CLUSTER", "BY")) {
      return new TableChange.Cluster(
          table,
          in.accept("NONE")
              ? Lists.immutable.empty()
              : in.parenthesizedList(() -> Names.multipart(in)));
    }
    if (Grammar.allows(Capability.CONSTRAINTS, in) && in.accept("DROP", "CONSTRAINT")) {
      boolean ifExists = in.accept("IF", "EXISTS");
      String name = Names.declared(in);
      Clauses.acceptAny(in, "RESTRICT", "CASCADE");
      return new TableChange.DropConstraint(table, name, ifExists);
    }
    int start = in.mark();
    if (in.accept("ADD")) {
      String name = in.at("CONSTRAINT") ? nameAhead(in) : "";
      MutableList<RowExpression> expressions = Lists.mutable.empty();
      if (new ConstraintParser(in, expressions::add).acceptOfTable()) {
        return new TableChange.AddConstraint(table, name, expressions.toImmutable());
      }
    }
    in.reset(start);
    return null;
  }

  private static String nameAhead(Cursor in) {
    int start = in.mark();
    in.skip(1);
    String name = Names.declared(in);
    in.reset(start);
    return name;
  }

  /** Spark reads two of Hive's changes to the columns of a partition, only to refuse them. */
  private static FaultException refuseForPartition(Cursor in, QualifiedName table) {
    if (!in.at("CHANGE") && !in.at("REPLACE")) {
      return in.syntaxError("RENAME TO or SET");
    }
    String change = in.at("CHANGE") ? "CHANGE COLUMN" : "REPLACE COLUMNS";
    Origin statement = Clauses.statement(in);
    ColumnChangeParser.parse(in, table);
    return Clauses.invalidStatement(
        in, "ALTER TABLE ... PARTITION ... " + change, statement.start());
  }
}
