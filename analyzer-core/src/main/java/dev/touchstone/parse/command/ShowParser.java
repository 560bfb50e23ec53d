package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.SHOW_COLUMNS_WITH_CONFLICT_NAMESPACE;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.KeyValues;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads SHOW. */
final class ShowParser {
  private ShowParser() {}

  /** After SHOW. */
  static Statement parse(Cursor in) {
    if (in.at("TABLES") || in.at("VIEWS")) {
      boolean listsTables = in.at("TABLES");
      in.skip(1);
      Optional<QualifiedName> database =
          Clauses.acceptAny(in, "FROM", "IN") ? Optional.of(Clauses.name(in)) : Optional.empty();
      pattern(in);
      if (listsTables) {
        acceptJson(in);
      }
      return database.isPresent()
          ? new DatabaseStatement.Inspect(database.get(), true)
          : new Inspection.Unconditional();
    }
    if (in.accept("COLUMNS")) {
      if (!Clauses.acceptAny(in, "FROM", "IN")) {
        throw in.syntaxError("FROM or IN");
      }
      return new Inspection.OfRelation(
          inDatabase(Clauses.name(in), in), Needs.ANYTHING, Lists.immutable.empty());
    }
    if (in.accept("CREATE", "TABLE")) {
      QualifiedName table = Clauses.name(in);
      return Clauses.acceptPhrase(in, "AS", "SERDE")
          ? PartitionStatement.of(
              PartitionStatement.Kind.SHOW_SERDE, table, Lists.immutable.empty())
          : new Inspection.OfRelation(table, Needs.PERMANENT, Lists.immutable.empty());
    }
    if (in.accept("PARTITIONS")) {
      QualifiedName table = Clauses.name(in);
      ImmutableList<PartitionValue> partition = Clauses.staticPartition(in);
      acceptJson(in);
      return partition.isEmpty()
          ? new Inspection.OfRelation(table, Needs.PARTITIONED_TABLE, Lists.immutable.empty())
          : PartitionStatement.of(PartitionStatement.Kind.SHOW, table, partition);
    }
    if (in.accept("TABLE", "EXTENDED")) {
      return extended(in);
    }
    if (in.accept("TBLPROPERTIES")) {
      Statement statement = Clauses.relation(in, Needs.ANYTHING);
      if (in.at(Token.LEFT_PAREN)) {
        in.open();
        KeyValues.key(in);
        in.close();
      }
      return statement;
    }
    return lists(in);
  }

  private static Statement extended(Cursor in) {
    Optional<QualifiedName> database =
        Clauses.acceptAny(in, "FROM", "IN") ? Optional.of(Clauses.name(in)) : Optional.empty();
    in.expect(Token.LIKE);
    Origin origin = in.here();
    String pattern = Strings.read(in);
    if (in.at("PARTITION")) {
      ImmutableList<String> name =
          database.map(QualifiedName::parts).orElse(Lists.immutable.empty()).newWith(pattern);
      return PartitionStatement.of(
          PartitionStatement.Kind.DESCRIBE,
          new QualifiedName(name, origin),
          Clauses.staticPartition(in));
    }
    acceptJson(in);
    return database.isPresent()
        ? new DatabaseStatement.Inspect(database.get(), true)
        : new Inspection.Unconditional();
  }

  private static Statement lists(Cursor in) {
    if (in.accept("CURRENT")) {
      if (!DatabaseParser.acceptKeyword(in)) {
        throw in.syntaxError("DATABASE, SCHEMA or NAMESPACE");
      }
      return new Inspection.Unconditional();
    }
    boolean listsDatabases = Clauses.acceptAny(in, "DATABASES", "SCHEMAS", "NAMESPACES");
    if (listsDatabases && Clauses.acceptAny(in, "FROM", "IN")) {
      QualifiedName parent = Clauses.name(in);
      pattern(in);
      return parent.toString().equalsIgnoreCase(Catalog.SESSION_CATALOG)
          ? new Inspection.Unconditional()
          : new DatabaseStatement.Inspect(parent, false);
    }
    if (!listsDatabases
        && !in.accept("CATALOGS")
        && !(in.settings().has(Capability.SHOW_COLLATIONS) && in.accept("COLLATIONS"))) {
      in.skip(in.peek().isName() ? 1 : 0);
      throw in.syntaxError("what to show, such as TABLES");
    }
    pattern(in);
    return new Inspection.Unconditional();
  }

  private static void acceptJson(Cursor in) {
    if (in.settings().has(Capability.SHOW_AS_JSON)) {
      Clauses.acceptPhrase(in, "AS", "JSON");
    }
  }

  private static void pattern(Cursor in) {
    if (in.peek(1) == Token.STRING) {
      in.accept(Token.LIKE);
    }
    if (in.at(Token.STRING)) {
      Strings.read(in);
    }
  }

  /** The table's name, with the database that may be named after it. */
  private static QualifiedName inDatabase(QualifiedName table, Cursor in) {
    if (!Clauses.acceptAny(in, "FROM", "IN")) {
      return table;
    }
    ImmutableList<String> database = Names.multipart(in);
    ImmutableList<String> parts = table.parts();
    if (parts.size() == 1) {
      return new QualifiedName(database.newWithAll(parts), table.origin());
    }
    String own = parts.get(parts.size() - 2);
    if (!in.settings().sameName(own, database.getFirst())) {
      in.report(
          SHOW_COLUMNS_WITH_CONFLICT_NAMESPACE, Origin.NONE, Quote.id(database), Quote.id(own));
    }
    return table;
  }
}
