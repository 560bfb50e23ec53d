package dev.touchstone.platform.iceberg;

import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.ColumnUses;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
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
import org.eclipse.collections.api.list.MutableList;

/** The forms of ALTER TABLE that Iceberg's extensions add, and CALL. */
final class IcebergStatements extends Forms {
  @Override
  protected void declare() {
    slot("transform", IcebergStatements::transform);
    part("order", "{transform [ASC | DESC] [NULLS {FIRST | LAST}]},...");
    part("age", "number {DAYS | HOURS | MINUTES}");

    alter("ADD PARTITION FIELD transform [AS identifier]", IcebergStatements::addField);
    alter("DROP PARTITION FIELD old:transform", IcebergStatements::dropField);
    alter(
        "REPLACE PARTITION FIELD old:transform WITH transform [AS identifier]",
        IcebergStatements::addField);
    alter(
        "WRITE {DISTRIBUTED BY PARTITION | UNORDERED | [LOCALLY] ORDERED BY {( order ) | order}}...",
        (table, match, context) -> {
          ImmutableList<Transform> keys = match.all("transform", Transform.class);
          keys.each(key -> new PartitionFields(context).result(table, key));
          if (keys.notEmpty() && match.has("UNORDERED")) {
            throw IcebergFormat.refusal(table, "an order together with UNORDERED");
          }
          return ColumnUses.with(table, "sort order", keys.flatCollect(Transform::columns));
        });
    alter("{SET | DROP} IDENTIFIER FIELDS column,...", IcebergStatements::identifierFields);
    alter(
        "{[CREATE OR] REPLACE BRANCH | CREATE BRANCH [IF NOT EXISTS]} identifier [AS OF VERSION number] [RETAIN age] [WITH SNAPSHOT RETENTION {number SNAPSHOTS [age] | age}]",
        (table, match, context) -> table);
    alter(
        "{[CREATE OR] REPLACE TAG | CREATE TAG [IF NOT EXISTS]} identifier [AS OF VERSION number] [RETAIN age]",
        (table, match, context) -> table);
    alter(
        "DROP {BRANCH | TAG} [IF EXISTS] identifier",
        (table, match, context) -> {
          if (match.text("identifier").equals("main")) {
            throw IcebergFormat.refusal(table, "dropping the branch main");
          }
          return table;
        });
    form("CALL name ( [argument,...] )")
        .when(IcebergProcedures::isOne)
        .changes(IcebergProcedures::subject)
        .then(IcebergProcedures::call);
  }

  private void alter(String pattern, Form.TableAction action) {
    form("ALTER TABLE table " + pattern)
        .changes(
            match ->
                match.has("FIELD") || match.has("FIELDS") || match.has("WRITE")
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
          Lists.immutable.empty(),
          in.from(start));
    }
    MutableList<ImmutableList<String>> columns = Lists.mutable.empty();
    MutableList<Integer> numbers = Lists.mutable.empty();
    in.parenthesizedList(
        () ->
            in.at(Token.INTEGER)
                ? numbers.add(TypeParser.integer(in))
                : columns.add(Names.multipart(in)));
    return new Transform(
        name.getLast(), columns.toImmutable(), numbers.toImmutable(), in.from(start));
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
    Transform field = match.first("old", Transform.class).orElse(null);
    return field == null
        ? table
        : PartitionFields.drop(table, field)
            .withPartitionColumns(
                table
                    .partitionColumns()
                    .newWithoutAll(Nodes.listOf(column(field, table, context))));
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
    ImmutableList<ImmutableList<String>> named =
        match.all("column", UnresolvedAttribute.class).collect(UnresolvedAttribute::nameParts);
    if (match.has("SET")) {
      return ColumnUses.with(table, IcebergFormat.IDENTIFIER, named);
    }
    if (!table.property(PartitionFields.ARE_NOTED).isEmpty()
        && !named.allSatisfy(path -> ColumnUses.has(table, IcebergFormat.IDENTIFIER, path))) {
      throw IcebergFormat.refusal(table, "dropping an identifier field that is none");
    }
    return ColumnUses.with(
        table,
        IcebergFormat.IDENTIFIER,
        table
            .schema()
            .fields()
            .collect(field -> Lists.immutable.of(field.name()))
            .select(
                path ->
                    ColumnUses.has(table, IcebergFormat.IDENTIFIER, path)
                        && named.noneSatisfy(
                            gone -> gone.getFirst().equalsIgnoreCase(path.getOnly()))));
  }
}
