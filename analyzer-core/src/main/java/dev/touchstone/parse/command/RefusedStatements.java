package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.MISSING_CATALOG_ABILITY__PROCEDURES;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__CREATE_PIPELINE_DATASET_QUERY_EXECUTION;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_PATH_WHEN_DISABLED;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1332;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.query.CallParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Reads the statements that need a plug-in, a pipeline or a setting, and that plain Spark therefore
 * rejects.
 */
final class RefusedStatements {
  private static final String PATHS = "spark.sql.path.enabled";

  private RefusedStatements() {}

  /** Null if none begins here. */
  static @Nullable Statement parse(Cursor in) {
    Settings spark = in.settings();
    Origin origin = in.here();
    if (spark.has(Capability.PROCEDURES) && in.accept("CALL")) {
      QualifiedName name = Clauses.name(in);
      in.arguments(() -> CallParser.argument(in));
      return procedure(name, origin, spark);
    }
    if (spark.has(Capability.PROCEDURE_INSPECTIONS)) {
      if (in.peek(2).isName()
          && (in.accept("DESCRIBE", "PROCEDURE") || in.accept("DESC", "PROCEDURE"))) {
        return procedure(Clauses.name(in), origin, spark);
      }
      if (in.accept("SHOW", "PROCEDURES")) {
        if (Clauses.acceptAny(in, "FROM", "IN")) {
          Clauses.name(in);
        }
        return refused(noProcedures());
      }
    }
    if (in.accept("CREATE", "INDEX")) {
      return index(in, true);
    }
    if (in.accept("DROP", "INDEX")) {
      return index(in, false);
    }
    if (spark.has(Capability.SQL_PATH) && in.accept("SET", "PATH", "=")) {
      if (spark.value(PATHS).filter("true"::equalsIgnoreCase).isPresent()) {
        throw Fault.unsupported(Feature.SETTING, origin, PATHS).raise();
      }
      Clauses.skipToEnd(in);
      return refused(
          Fault.resolution(UNSUPPORTED_FEATURE__SET_PATH_WHEN_DISABLED, Origin.NONE, PATHS));
    }
    return spark.has(Capability.PIPELINE_DATASETS) ? dataset(in) : null;
  }

  private static Statement procedure(QualifiedName name, Origin origin, Settings spark) {
    boolean namesCatalog =
        name.parts().size() > 1
            && name.parts().getFirst().equalsIgnoreCase(Catalog.SESSION_CATALOG);
    return refused(
        spark.has(Capability.PROCEDURE_SEARCH) && !namesCatalog
            ? Fault.resolution(UNRESOLVED_ROUTINE, origin, Quote.id(name.parts()), "")
            : noProcedures());
  }

  private static Fault noProcedures() {
    return Fault.resolution(
        MISSING_CATALOG_ABILITY__PROCEDURES, Origin.NONE, Catalog.SESSION_CATALOG);
  }

  private static Statement index(Cursor in, boolean creates) {
    if (!in.accept("IF", "EXISTS")) {
      Clauses.acceptIfNotExists(in);
    }
    Names.identifier(in);
    in.expect(Token.ON);
    in.accept(Token.TABLE);
    QualifiedName table = Clauses.name(in);
    Fault refusal = Fault.resolution(_LEGACY_ERROR_TEMP_1332, Origin.NONE, "");
    Inspection exists =
        new Inspection.OfRelation(table, Inspection.Needs.TABLE, Lists.immutable.empty());
    if (!creates) {
      return refused(refusal, exists);
    }
    if (in.accept(Token.USING)) {
      Names.identifier(in);
    }
    ImmutableList<ImmutableList<String>> columns =
        in.parenthesizedList(
            () -> {
              ImmutableList<String> column = Names.multipart(in);
              options(in);
              return column;
            });
    options(in);
    return refused(refusal, exists, columnsOf(table, columns, Clauses.statement(in)));
  }

  /** The check that these are columns of the table, or fields in them. */
  static Inspection columnsOf(
      QualifiedName table, ImmutableList<ImmutableList<String>> columns, Origin origin) {
    return new Inspection.OfQuery(
        Project.of(
            columns.collect(name -> UnresolvedAlias.unnamed(UnresolvedAttribute.of(name, origin))),
            UnresolvedRelation.of(table.parts(), table.origin()),
            origin));
  }

  private static void options(Cursor in) {
    if (in.accept("OPTIONS")) {
      PropertyParser.properties(in);
    }
  }

  /** The clauses before the query are passed over, since none can make the statement valid. */
  private static @Nullable Statement dataset(Cursor in) {
    boolean isView = in.accept("CREATE", "MATERIALIZED", "VIEW");
    if (!isView && !in.accept("CREATE", "STREAMING", "TABLE")) {
      return null;
    }
    Clauses.acceptIfNotExists(in);
    Clauses.name(in);
    while (!in.atEnd() && !(in.at(Token.AS) && !in.at(-1, "STORED"))) {
      in.skip(in.afterGroup(0));
    }
    Fault refusal =
        Fault.resolution(
            UNSUPPORTED_FEATURE__CREATE_PIPELINE_DATASET_QUERY_EXECUTION,
            Origin.NONE,
            isView ? "MATERIALIZED VIEW" : "STREAMING TABLE");
    return in.accept(Token.AS)
        ? refused(refusal, new Inspection.OfQuery(QueryParser.query(in)))
        : refused(refusal);
  }

  static Statement refused(Fault refusal, Inspection... checks) {
    return new Inspection.Refused(Lists.immutable.of(checks), refusal);
  }
}
