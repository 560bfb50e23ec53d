package dev.touchstone.platform.databricks;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.command.ColumnParser;
import dev.touchstone.parse.command.LayoutParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The datasets and flows of pipelines. Each dataset, a view too, is taken for a Delta table that a
 * run replaces.
 */
final class PipelineStatements extends Forms {
  private static final String PROVIDER = "delta";

  /** A column or a constraint, with the expressions in it. */
  private record Element(
      @Nullable ColumnDefinition column, ImmutableList<RowExpression> expressions) {}

  /** The clauses before the query, with the columns that they declare or name. */
  private record Layout(TableLayout clauses, ImmutableList<RowExpression> references) {}

  @Override
  protected void declare() {
    slot(
        "definition",
        in -> {
          ColumnParser parser = new ColumnParser(in);
          return new Element(parser.element(), parser.rowExpressions());
        });
    slot("label", PipelineStatements::label);
    slot(
        "layout",
        in -> {
          LayoutParser parser = new LayoutParser(in);
          return new Layout(parser.read(false, Lists.immutable.empty()), parser.references());
        });
    part(
        "dataset",
        "[STREAMING | INCREMENTAL] LIVE {TABLE | VIEW} | STREAMING {TABLE | VIEW} | MATERIALIZED VIEW");
    part(
        "expectation",
        "CONSTRAINT identifier EXPECT ( condition ) [ON VIOLATION {DROP ROW | FAIL UPDATE}]");
    part(
        "elements",
        "( {expectation | label [COMMENT string] [MASK mask:name [USING COLUMNS group]] | definition},... )");
    String create = "CREATE [OR {REFRESH | REPLACE}] [PRIVATE | TEMPORARY | TEMP] ";
    dataset(create + "distinctive:dataset [IF NOT EXISTS] name [elements] layout [[AS] query]");
    dataset(create + "VIEW name ( distinctive:expectation,... ) layout AS query");
    dataset("CREATE OR REFRESH [TEMPORARY] VIEW name layout AS query");
    dataset("CREATE [OR REPLACE] {TEMPORARY | TEMP} TABLE name {elements | AS query}");

    part("columns", "* [EXCEPT ( column,... )] | ( column,... ) | column,...");
    part(
        "changes",
"""
FROM [STREAM] {( query ) | ( source ) | name group | relation} [AS identifier] KEYS ( column,... )
[WHERE condition | IGNORE NULL UPDATES | APPLY AS {DELETE | TRUNCATE} WHEN condition | SEQUENCE BY value,... | COLUMNS columns
| STORED AS SCD TYPE {1 | 2} | TRACK HISTORY ON columns]...
""");
    part("flow", "CREATE FLOW flow:name [COMMENT string] AS");
    form("[flow] {APPLY CHANGES | AUTO CDC} [ONCE] INTO relation changes");
    form("flow INSERT [ONCE] INTO [ONCE] name BY NAME query").means(PipelineStatements::append);
    form("CREATE [OR REFRESH] [PRIVATE] STREAMING TABLE created:name [elements] layout FLOW AUTO CDC changes")
        .changes(Subject.Kind.NEW_TABLE, "created")
        .then(
            (match, context) -> {
              throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
            });
  }

  private void dataset(String pattern) {
    form(pattern).changes(Subject.Kind.NEW_TABLE, "name").means(PipelineStatements::table);
  }

  /** A column without a type, which names one of the query's. */
  private static @Nullable String label(Cursor in) {
    boolean isBare =
        in.peek(1) == Token.COMMA
            || in.peek(1) == Token.RIGHT_PAREN
            || in.at(1, "COMMENT")
            || in.at(1, "MASK");
    return isBare ? Names.identifier(in) : null;
  }

  private static Statement table(Match match) {
    ImmutableList<Element> elements = match.all("definition", Element.class);
    ImmutableList<ColumnDefinition> columns =
        elements.collect(Element::column).select(Objects::nonNull);
    ImmutableList<String> labels = match.all("label", String.class);
    Optional<Plan> query =
        match
            .first("query", Plan.class)
            .map(
                rows ->
                    labels.isEmpty() || columns.notEmpty()
                        ? rows
                        : UnresolvedSubqueryColumnAliases.of(labels, rows, rows.origin()));
    Layout layout =
        match
            .first("layout", Layout.class)
            .orElse(new Layout(TableLayout.of(PROVIDER), Lists.immutable.empty()));
    ImmutableList<RowExpression> expressions =
        match
            .all("condition", Expression.class)
            .collect(condition -> query.map(rows -> unqualified(condition, rows)).orElse(condition))
            .collect(condition -> new RowExpression(RowExpression.Role.CHECK, condition))
            .newWithAll(elements.flatCollect(Element::expressions))
            .newWithAll(layout.references());
    // Without columns or a query, it gets its columns from the flows into it.
    boolean isOpen = columns.isEmpty() && query.isEmpty();
    return new TableStatement.Create(
        match.name("name"),
        match.has("EXISTS") ? IfExists.IGNORE : IfExists.REPLACE,
        false,
        labels.isEmpty() || query.isEmpty() ? columns : Lists.immutable.empty(),
        isOpen ? Lists.immutable.empty() : expressions,
        isOpen ? TableLayout.of(PROVIDER) : layout.clauses().withProvider(PROVIDER),
        Optional.empty(),
        query);
  }

  /** An expectation may name a column as the query does, with the alias of its table. */
  private static Expression unqualified(Expression condition, Plan query) {
    Set<String> aliases = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    Plans.forEach(
        query,
        Trait.UNRESOLVED,
        operator -> {
          if (operator instanceof SubqueryAlias alias) {
            aliases.add(alias.name().getLast());
          } else if (operator instanceof UnresolvedRelation table) {
            aliases.add(table.nameParts().getLast());
          }
        });
    return condition.replace(
        Trait.UNRESOLVED,
        part ->
            part instanceof UnresolvedAttribute name
                    && name.nameParts().size() > 1
                    && aliases.contains(name.nameParts().getFirst())
                ? UnresolvedAttribute.of(name.nameParts().drop(1), name.origin())
                : part);
  }

  private static Statement append(Match match) {
    QualifiedName target = match.name("name");
    return new RowStatement.Write(
        Lists.immutable.of(
            InsertIntoStatement.of(
                UnresolvedRelation.of(target.parts(), target.origin()),
                match.get("query", Plan.class),
                new InsertIntoStatement.Clauses(
                    false,
                    Lists.immutable.empty(),
                    Lists.immutable.empty(),
                    true,
                    false,
                    false,
                    false),
                Optional.empty(),
                InsertIntoStatement.Phase.PARSED,
                match.origin("INSERT"))));
  }
}
