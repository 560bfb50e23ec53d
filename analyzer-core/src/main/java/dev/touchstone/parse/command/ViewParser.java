package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.CREATE_VIEW_WITH_IF_NOT_EXISTS_AND_REPLACE;
import static dev.touchstone.error.Condition.FEATURE_NOT_ENABLED;
import static dev.touchstone.error.Condition.INVALID_TEMP_OBJ_QUALIFIER;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TEMPORARY_VIEW_WITH_SCHEMA_BINDING_MODE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0053;

import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.ViewDefinition.SchemaMode;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Reading;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.statement.ViewStatement.Lifetime;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads the commands that give a view its query. */
final class ViewParser {
  private record Options(Optional<SchemaMode> mode, Optional<Collation> collation) {}

  private ViewParser() {}

  static Statement create(Cursor in) {
    in.expect("CREATE");
    boolean replace = in.accept("OR", "REPLACE");
    Lifetime lifetime = in.accept("GLOBAL") ? Lifetime.GLOBAL_TEMPORARY : Lifetime.TEMPORARY;
    if (!Clauses.acceptTemporary(in)) {
      lifetime = Lifetime.PERMANENT;
    }
    in.expect("VIEW");
    boolean ifNotExists = Clauses.acceptIfNotExists(in);
    QualifiedName name = Clauses.name(in);
    if (lifetime != Lifetime.PERMANENT && !ifNotExists && readsFiles(in)) {
      return ofFiles(in, name, lifetime, replace ? IfExists.REPLACE : IfExists.FAIL);
    }
    ImmutableList<String> columns =
        in.at(Token.LEFT_PAREN) ? in.parenthesizedList(() -> column(in)) : Lists.immutable.empty();
    Map<String, Origin> clauses = new HashMap<>();
    Options options = clauses(in, clauses);
    in.expect("AS");
    int start = in.start();
    Plan query = QueryParser.query(in);
    if (replace && ifNotExists) {
      in.report(CREATE_VIEW_WITH_IF_NOT_EXISTS_AND_REPLACE, Clauses.statement(in), name.toString());
    }
    if (lifetime != Lifetime.PERMANENT) {
      checkTemporary(in, name, lifetime, ifNotExists, clauses.keySet());
    }
    IfExists ifExists = ifNotExists ? IfExists.IGNORE : IfExists.FAIL;
    return new ViewStatement.Create(
        name,
        lifetime,
        replace ? IfExists.REPLACE : ifExists,
        columns,
        options.mode(),
        options.collation(),
        body(name, in, start),
        query,
        false);
  }

  /**
   * The query that was just read, parsed again on its own: when a view is used, Spark counts lines
   * in its text.
   */
  static ParsedQuery body(QualifiedName view, Cursor in, int start) {
    String text = in.from(start).written();
    MutableList<Expression> computed = Lists.mutable.empty();
    Plan plan =
        Reading.apart(
            text, in, own -> QueryParser.query(noting(computed, own).inView(view.toString())));
    return new ParsedQuery(text, plan, computed.toImmutable());
  }

  private static Cursor noting(MutableList<Expression> computed, Cursor in) {
    NameFolder folder = in.folder();
    return folder == null
        ? in
        : in.folding(
            name -> {
              String value = folder.fold(name);
              computed.add(name);
              return value;
            });
  }

  /** After WITH SCHEMA. */
  static SchemaMode schemaMode(Cursor in) {
    if (!in.settings().get(SqlConf.VIEW_SCHEMA_MODES)) {
      int mode = in.mark();
      in.reset(mode - 2);
      in.report(
          FEATURE_NOT_ENABLED,
          in.here(),
          "VIEW ... WITH SCHEMA ...",
          SqlConf.VIEW_SCHEMA_MODES.key(),
          true);
      in.reset(mode);
    }
    if (in.accept("TYPE", "EVOLUTION")) {
      return SchemaMode.TYPE_EVOLUTION;
    }
    for (SchemaMode mode :
        List.of(SchemaMode.BINDING, SchemaMode.COMPENSATION, SchemaMode.EVOLUTION)) {
      if (in.accept(mode.name())) {
        return mode;
      }
    }
    throw in.syntaxError("BINDING, COMPENSATION, TYPE EVOLUTION or EVOLUTION");
  }

  static boolean readsFiles(Cursor in) {
    return in.peek(in.at(Token.LEFT_PAREN) ? in.afterGroup(0) : 0) == Token.USING;
  }

  /** With no options the view reads no files, and so has the columns that it declares. */
  static Statement ofFiles(Cursor in, QualifiedName name, Lifetime lifetime, IfExists ifExists) {
    ImmutableList<StructField> fields =
        in.at(Token.USING)
            ? Lists.immutable.empty()
            : in.parenthesizedList(() -> TypeParser.field(in));
    in.expect(Token.USING);
    TableLayout layout = TableLayout.of(Names.multipart(in).makeString("."));
    if (fields.isEmpty() || name.parts().size() > 1 || !in.atEnd()) {
      throw in.unsupported(Feature.VIEW_OF_FILES);
    }
    return new ViewStatement.CreateOfFiles(
        name, lifetime, ifExists, fields.collect(ColumnDefinition::of), layout);
  }

  private static String column(Cursor in) {
    String name = Names.declared(in);
    Strings.acceptAfter(in, "COMMENT");
    return name;
  }

  private static Options clauses(Cursor in, Map<String, Origin> seen) {
    Optional<Collation> collation = Optional.empty();
    Optional<SchemaMode> mode = Optional.empty();
    while (true) {
      Origin origin = in.here();
      Optional<Collation> written = CollationNames.ofObject(in);
      if (written.isPresent()) {
        Clauses.once(in, seen, "DEFAULT COLLATION", origin);
        collation = written;
      } else if (in.accept("COMMENT")) {
        Clauses.once(in, seen, "COMMENT", origin);
        Strings.read(in);
      } else if (in.accept("TBLPROPERTIES")) {
        Clauses.once(in, seen, "TBLPROPERTIES", origin);
        PropertyParser.properties(in);
      } else if (in.accept("WITH", "SCHEMA")) {
        Clauses.once(in, seen, "WITH SCHEMA", origin);
        mode = Optional.of(schemaMode(in));
      } else if (in.at("PARTITIONED") && in.at(1, "ON")) {
        throw Clauses.invalidStatement(in, "a partitioned view", Clauses.statement(in).start());
      } else if (in.at("LANGUAGE") || (in.at("WITH") && in.at(1, "METRICS"))) {
        throw in.unsupported(Feature.METRIC_VIEWS);
      } else {
        return new Options(mode, collation);
      }
    }
  }

  private static void checkTemporary(
      Cursor in, QualifiedName name, Lifetime lifetime, boolean ifNotExists, Set<String> clauses) {
    Origin origin = Clauses.statement(in);
    if (clauses.contains("TBLPROPERTIES")) {
      in.report(_LEGACY_ERROR_TEMP_0035, origin, "A temporary view has no TBLPROPERTIES.");
    }
    if (clauses.contains("WITH SCHEMA")) {
      in.report(UNSUPPORTED_FEATURE__TEMPORARY_VIEW_WITH_SCHEMA_BINDING_MODE, origin);
    }
    if (ifNotExists) {
      in.report(_LEGACY_ERROR_TEMP_0053, origin);
    }
    boolean allowed =
        lifetime == Lifetime.TEMPORARY
            ? SearchPath.mayBeTemporary(name.parts())
                && (name.parts().size() == 1 || in.settings().has(Capability.SESSION_NAMESPACE))
            : name.parts().size() == 1;
    if (!allowed) {
      in.report(
          INVALID_TEMP_OBJ_QUALIFIER,
          origin,
          "VIEW",
          Quote.id(name.parts().getLast()),
          Quote.id(name.parts().take(name.parts().size() - 1)));
    }
  }
}
