package dev.touchstone.platform.iceberg;

import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.platform.form.Form;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableLayout.Transform;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.StructField;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The forms of ALTER TABLE that Iceberg's extensions add, and CALL. */
final class IcebergStatements extends Forms {
  @Override
  protected void declare() {
    slot("transform", IcebergStatements::transform);
    part("order", "{transform [ASC | DESC] [NULLS {FIRST | LAST}]},...");
    part("age", "number {DAYS | HOURS | MINUTES}");
    part("making", "CREATE OR REPLACE | REPLACE | CREATE");
    alter("ADD PARTITION FIELD transform [AS identifier]", IcebergStatements::addField);
    alter("DROP PARTITION FIELD old:transform", IcebergStatements::dropField);
    alter(
        "REPLACE PARTITION FIELD old:transform WITH transform [AS identifier]",
        IcebergStatements::addField);
    alter(
        "WRITE {DISTRIBUTED BY PARTITION | UNORDERED | [LOCALLY] ORDERED BY {( order ) | order}}...",
        (table, match, context) -> {
          match
              .all("transform", Transform.class)
              .each(key -> new PartitionFields(context).result(table, key));
          return table;
        });
    alter("{SET | DROP} IDENTIFIER FIELDS column,...", IcebergStatements::identifierFields);
    alter(
        "making BRANCH [IF NOT EXISTS] identifier [AS OF VERSION number] [RETAIN age] [WITH SNAPSHOT RETENTION {number SNAPSHOTS [age] | age}]",
        (table, match, context) -> table);
    alter(
        "making TAG [IF NOT EXISTS] identifier [AS OF VERSION number] [RETAIN age]",
        (table, match, context) -> table);
    alter("DROP {BRANCH | TAG} [IF EXISTS] identifier", (table, match, context) -> table);
    form("CALL name ( [argument,...] )")
        .when(IcebergProcedures::isOne)
        .changes(IcebergProcedures::subject)
        .then(IcebergProcedures::call);
  }

  private void alter(String pattern, Form.TableAction action) {
    form("ALTER TABLE table " + pattern)
        .changes(
            match ->
                match.has("FIELD")
                    ? new Subject(Subject.Kind.RELATION, match.name("table").parts())
                    : Subject.NOTHING)
        .onTable(
            (table, match, context) -> {
              if (!context.format(table).mayBe(IcebergFormat.class)) {
                throw IcebergFormat.refusal(table, "Iceberg's forms of ALTER TABLE");
              }
              return action.apply(table, match, context);
            });
  }

  private static Transform transform(Cursor in) {
    int start = in.start();
    ImmutableList<String> name = Names.multipart(in);
    if (!in.at(Token.LEFT_PAREN)) {
      return new Transform(
          PartitionFields.IDENTITY,
          Lists.immutable.<ImmutableList<String>>of(name),
          in.from(start));
    }
    ImmutableList<ImmutableList<String>> arguments =
        in.parenthesizedList(
            () -> in.accept(Token.INTEGER) ? Lists.immutable.empty() : Names.multipart(in));
    return new Transform(name.getLast(), arguments.reject(ImmutableList::isEmpty), in.from(start));
  }

  private static Table addField(Table table, Match match, Context context) {
    Transform field = match.get("transform", Transform.class);
    Table changed =
        new PartitionFields(context)
            .add(dropField(table, match, context), field, match.first("identifier", String.class));
    return changed.withPartitionColumns(
        changed
            .partitionColumns()
            .newWithAll(Nodes.listOf(column(field, table, context)))
            .distinct());
  }

  private static Table dropField(Table table, Match match, Context context) {
    return match
        .first("old", Transform.class)
        .flatMap(field -> column(field, table, context))
        .map(name -> table.withPartitionColumns(table.partitionColumns().newWithout(name)))
        .orElse(table);
  }

  /** The column that a field partitions by, if it takes a whole one as it is. */
  private static Optional<String> column(Transform field, Table table, Context context) {
    boolean isPlain =
        field.name().equals(PartitionFields.IDENTITY)
            && field.columns().size() == 1
            && field.columns().getOnly().size() == 1;
    return Optional.ofNullable(
            isPlain
                ? context.field(table.schema().fields(), field.columns().getOnly().getOnly())
                : null)
        .map(StructField::name);
  }

  private static Table identifierFields(Table table, Match match, Context context) {
    for (UnresolvedAttribute column : match.all("column", UnresolvedAttribute.class)) {
      StructField field = new FieldPaths(context).find(table.schema().fields(), column.nameParts());
      if (match.has("SET")
          && field != null
          && field.nullable()
          && column.nameParts().size() == 1
          && context.format(table).can(KEEP_NOT_NULL)) {
        throw TableLayout.needsPlugIn(table.name(), "an identifier field that may be NULL")
            .at(column.origin())
            .raise();
      }
    }
    return table;
  }
}
