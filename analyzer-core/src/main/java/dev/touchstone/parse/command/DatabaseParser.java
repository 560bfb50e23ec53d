package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_EMPTY_LOCATION;
import static dev.touchstone.error.Condition.INVALID_SET_SYNTAX;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__MULTI_PART_NAME;
import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_PROPERTIES_AND_DBPROPERTIES;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.IdentifierClause;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.IdentifierParser;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the commands about databases and catalogs. */
final class DatabaseParser {
  private DatabaseParser() {}

  static boolean acceptKeyword(Cursor in) {
    return Clauses.acceptAny(in, "DATABASE", "SCHEMA", "NAMESPACE");
  }

  /** After CREATE DATABASE. */
  static Statement create(Cursor in) {
    boolean ifNotExists = Clauses.acceptIfNotExists(in);
    QualifiedName name = Clauses.name(in);
    Map<String, Origin> seen = new HashMap<>();
    Optional<Collation> collation = Optional.empty();
    while (true) {
      if (Grammar.accept(Grammar.Place.DATABASE_CLAUSE, in)) {
        continue;
      }
      Origin clause = in.here();
      Optional<Collation> written = CollationNames.ofDatabase(in);
      if (written.isPresent()) {
        Clauses.once(in, seen, "DEFAULT COLLATION", clause);
        collation = written;
      } else if (in.at("COMMENT") || in.at("LOCATION")) {
        Clauses.once(in, seen, in.text().toUpperCase(Locale.ROOT), clause);
        if (in.accept("LOCATION")) {
          location(in);
        } else {
          in.skip(1);
          Strings.read(in);
        }
      } else if (in.accept("WITH")) {
        Clauses.once(
            in, seen, in.at("PROPERTIES") ? "WITH PROPERTIES" : "WITH DBPROPERTIES", clause);
        if (seen.containsKey("WITH PROPERTIES") && seen.containsKey("WITH DBPROPERTIES")) {
          in.report(UNSUPPORTED_FEATURE__SET_PROPERTIES_AND_DBPROPERTIES, Clauses.statement(in));
        }
        properties(in);
      } else {
        return new DatabaseStatement.Create(name, ifNotExists, collation);
      }
    }
  }

  /** After DROP DATABASE. */
  static Statement drop(Cursor in) {
    boolean ifExists = in.accept("IF", "EXISTS");
    QualifiedName name = Clauses.name(in);
    return new DatabaseStatement.Drop(
        name, ifExists, !in.accept("RESTRICT") && in.accept("CASCADE"));
  }

  /** After ALTER DATABASE. */
  static Statement alter(Cursor in) {
    QualifiedName name = Clauses.name(in);
    Optional<Collation> collation = CollationNames.ofDatabase(in);
    if (collation.isPresent()) {
      return new DatabaseStatement.SetDefaultCollation(name, collation.get());
    }
    if (Grammar.allows(Capability.UNSET_DATABASE_PROPERTIES, in) && in.accept("UNSET")) {
      expectProperties(in);
      PropertyParser.checkOfDatabase(in, PropertyParser.unset(in));
    } else if (in.accept("SET", "LOCATION")) {
      location(in);
    } else {
      in.expect("SET");
      properties(in);
    }
    return new DatabaseStatement.Inspect(name, false);
  }

  static Statement use(Cursor in) {
    in.expect("USE");
    if (in.peek(1).isName() && in.accept("CATALOG")) {
      throw Fault.parse(
              PARSE_SYNTAX_ERROR,
              in.here(),
              "'" + in.text() + "'",
              "Spark spells this SET CATALOG.")
          .raise();
    }
    if (in.peek(1).isName()) {
      acceptKeyword(in);
    }
    return new DatabaseStatement.Use(Clauses.name(in));
  }

  static Statement setCatalog(Cursor in) {
    in.expect("SET", "CATALOG");
    Origin origin = in.here();
    int mark = in.mark();
    boolean isName = !in.at(Token.STRING);
    ImmutableList<String> name = Lists.immutable.of(isName ? Names.declared(in) : Strings.read(in));
    boolean computes = in.settings().has(Capability.COMPUTED_CATALOGS);
    if (!in.atEnd() && !computes) {
      throw Fault.parse(INVALID_SET_SYNTAX, Clauses.statement(in)).raise();
    }
    if (computes && (isName || !in.atEnd())) {
      in.reset(mark);
      name = computedCatalog(in);
    }
    return new DatabaseStatement.UseCatalog(new QualifiedName(name, origin));
  }

  private static ImmutableList<String> computedCatalog(Cursor in) {
    Expression text = ExpressionParser.expression(in);
    ImmutableList<String> name;
    try {
      name =
          IdentifierParser.fold(
              in, text instanceof IdentifierClause clause ? clause.child() : text);
    } catch (FaultException e) {
      // A name that is no variable's is the catalog's own.
      if (!(text instanceof UnresolvedAttribute written)
          || !(in.folder() == null || e.fault().condition().isUnknownColumn())) {
        throw e;
      }
      name = written.nameParts();
    }
    if (name.size() > 1) {
      throw Fault.resolution(
              INVALID_SQL_SYNTAX__MULTI_PART_NAME, text.origin(), "SET CATALOG", Quote.id(name))
          .raise();
    }
    return name;
  }

  private static void properties(Cursor in) {
    expectProperties(in);
    PropertyParser.checkOfDatabase(in, PropertyParser.properties(in));
  }

  private static void expectProperties(Cursor in) {
    if (!Clauses.acceptAny(in, "DBPROPERTIES", "PROPERTIES")) {
      throw in.syntaxError("DBPROPERTIES");
    }
  }

  private static void location(Cursor in) {
    Origin origin = in.here();
    if (Strings.read(in).isEmpty()) {
      in.report(INVALID_EMPTY_LOCATION, origin, "");
    }
  }
}
