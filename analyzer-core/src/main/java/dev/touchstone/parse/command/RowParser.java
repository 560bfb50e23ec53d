package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0049;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.query.FromParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.query.RelationParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.write.InsertIntoDir;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads INSERT and TRUNCATE, and the WITH or FROM that may stand before a command that writes. */
final class RowParser {
  private RowParser() {}

  static Statement parse(Cursor in) {
    if (in.accept("TRUNCATE")) {
      in.expect("TABLE");
      return new RowStatement.Truncate(Clauses.name(in), Clauses.staticPartition(in));
    }
    UnaryOperator<Plan> withCtes =
        in.at(Token.WITH) ? QueryParser.ctes(in) : UnaryOperator.identity();
    OtherStatements.refuse(in);
    if (in.at("INSERT")) {
      return new RowStatement.Write(
          Lists.immutable.of(insert(in, () -> withCtes.apply(source(in)))));
    }
    if (!in.at(Token.FROM)) {
      return new RowStatement.Write(Lists.immutable.of(withCtes.apply(ModifyParser.parse(in))));
    }
    Plan from = FromParser.fromClause(in);
    MutableList<Plan> inserts = Lists.mutable.empty();
    do {
      inserts.add(insert(in, () -> withCtes.apply(QueryParser.selectFrom(in, from))));
    } while (in.at("INSERT"));
    return new RowStatement.Write(inserts.toImmutable());
  }

  private static Plan insert(Cursor in, Supplier<Plan> query) {
    Origin origin = in.here();
    in.expect("INSERT");
    boolean evolves =
        in.settings().has(Capability.INSERT_SCHEMA_EVOLUTION)
            && Clauses.acceptPhrase(in, "WITH", "SCHEMA", "EVOLUTION");
    boolean overwrite = in.accept("OVERWRITE");
    if (!overwrite) {
      in.expect("INTO");
    }
    if (overwrite && !evolves && (in.accept("LOCAL", "DIRECTORY") || in.accept("DIRECTORY"))) {
      return directory(in, query, origin);
    }
    in.accept(Token.TABLE);
    QualifiedName table = Clauses.name(in);
    RelationParser.options(in);
    ImmutableList<PartitionValue> partition = Clauses.partition(in);
    boolean ifNotExists = Clauses.acceptIfNotExists(in);
    if (ifNotExists) {
      checkIfNotExists(in, overwrite, partition, origin);
    }
    boolean mayReplace = !overwrite && partition.isEmpty();
    Origin alias = mayReplace ? ReplaceParser.alias(in) : null;
    boolean byName = Clauses.acceptPhrase(in, "BY", "NAME");
    Origin list = in.here();
    ImmutableList<String> columns =
        !byName && in.at(Token.LEFT_PAREN) && !QueryParser.opensQuery(in)
            ? Names.parenthesized(in)
            : Lists.immutable.empty();
    Optional<Expression> replaceWhere =
        mayReplace
                && ((!byName && columns.isEmpty())
                    || in.settings().has(Capability.INSERT_SCHEMA_EVOLUTION))
            ? ReplaceParser.where(in, alias)
            : Optional.empty();
    replaceWhere = replaceWhere.or(() -> ReplaceParser.ofPlatform(in));
    boolean matchesRows =
        mayReplace
            && replaceWhere.isEmpty()
            && ReplaceParser.acceptMatching(in, columns.isEmpty() ? null : list);
    return InsertIntoStatement.of(
        UnresolvedRelation.of(table.parts(), table.origin()),
        query.get(),
        new InsertIntoStatement.Clauses(
            overwrite, partition, columns, byName, evolves, ifNotExists, matchesRows),
        replaceWhere,
        InsertIntoStatement.Phase.PARSED,
        origin);
  }

  private static Plan directory(Cursor in, Supplier<Plan> query, Origin origin) {
    String path = in.at(Token.STRING) ? Strings.read(in) : null;
    Optional<String> provider = Optional.empty();
    if (in.accept(Token.USING)) {
      provider = Optional.of(Names.multipart(in).makeString("."));
      String option =
          in.accept("OPTIONS")
              ? PropertyParser.options(in)
                  .select((key, value) -> key.equalsIgnoreCase("path"))
                  .valuesView()
                  .getAny()
              : null;
      if ((option == null) == (path == null)) {
        throw Fault.parse(_LEGACY_ERROR_TEMP_0049, origin).raise();
      }
      path = path == null ? option : path;
    } else if (path != null) {
      HiveFormatParser format = new HiveFormatParser(in);
      if (in.at("ROW")) {
        format.clause();
      }
      if (in.at("STORED")) {
        format.clause();
      }
      format.requireFit();
    }
    if (path == null) {
      throw in.syntaxError("the directory");
    }
    return InsertIntoDir.of(path, provider, query.get(), origin);
  }

  private static void checkIfNotExists(
      Cursor in, boolean overwrite, ImmutableList<PartitionValue> partition, Origin origin) {
    if (!overwrite) {
      throw Clauses.invalidStatement(in, "INSERT INTO with IF NOT EXISTS", origin.start());
    }
    if (partition.isEmpty()) {
      throw in.syntaxError("a query");
    }
    if (partition.anySatisfy(column -> column.value().isEmpty())) {
      throw Fault.parse(
              _LEGACY_ERROR_TEMP_0035,
              origin,
              "IF NOT EXISTS needs a value for each partition column.")
          .raise();
    }
  }

  /** An alias of the query is for a REPLACE clause to use, and changes nothing here. */
  private static Plan source(Cursor in) {
    boolean mayHaveAlias =
        in.at(Token.LEFT_PAREN) && in.settings().has(Capability.ALIAS_OF_INSERTED_QUERY);
    int alias = mayHaveAlias ? in.mark() + in.afterGroup(0) : -1;
    Plan query = QueryParser.query(in);
    if (in.mark() == alias && (in.accept(Token.AS) || in.peek().isTableAlias())) {
      Names.identifier(in);
      if (in.at(Token.LEFT_PAREN)) {
        Names.parenthesized(in);
      }
    }
    return query;
  }
}
