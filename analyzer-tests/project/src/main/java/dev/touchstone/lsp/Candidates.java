package dev.touchstone.lsp;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.Settings;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Input;
import dev.touchstone.scope.Scope;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.jspecify.annotations.Nullable;

/**
 * Watches an analysis for the place at which it looks one name up, and lists what that scope has.
 */
final class Candidates implements StepListener {
  private final String probe;
  private final Project project;
  private final ProjectStatement statement;

  /** Every name that the statement's operators give. The scope says which of them count. */
  private final Set<String> names = new LinkedHashSet<>();

  private final Map<String, CompletionItem> items = new LinkedHashMap<>();
  private @Nullable Runnable listing;

  Candidates(String probe, Project project, ProjectStatement statement) {
    this.probe = probe;
    this.project = project;
    this.statement = statement;
  }

  @Override
  public void onStep(String rule, Node before, Node after, Object given) {
    Scope scope = (Scope) given;
    Columns columns = scope.columns();
    if (after instanceof Plan plan && !plan.has(Trait.UNRESOLVED)) {
      plan.output().each(column -> names.add(column.name()));
    } else if (after instanceof Alias alias) {
      names.add(alias.name());
    }
    if (listing != null) {
      return;
    }
    if (before instanceof UnresolvedAttribute name
        && name.nameParts().getLast().equals(probe)
        && columns != null) {
      listing = () -> addValues(qualifierOf(name.nameParts()), columns, scope.settings());
    } else if (before instanceof UnresolvedRelation relation
        && relation.nameParts().getLast().equals(probe)) {
      listing = () -> addRelations(qualifierOf(relation.nameParts()), scope.ctes().names());
    }
  }

  /** Columns come first. */
  List<CompletionItem> items() {
    Subject subject =
        Subjects.of(new Cursor(statement.rendering().sql(), statement.session().settings()));
    if (listing != null) {
      listing.run();
    } else if (probe.equals(subject.name().getLast())
        && (subject.kind() == Subject.Kind.ROWS || subject.kind() == Subject.Kind.RELATION)) {
      addRelations(qualifierOf(subject.name()), List.of());
    }
    return List.copyOf(items.values());
  }

  private static ImmutableList<String> qualifierOf(ImmutableList<String> name) {
    return name.take(name.size() - 1);
  }

  private void addValues(ImmutableList<String> qualifier, Columns columns, Settings settings) {
    ImmutableList<Attribute> input =
        columns
            .input()
            .visible()
            .newWithAll(columns.outerInput().map(Input::visible).orElse(Lists.immutable.empty()));
    Set<String> pool = new LinkedHashSet<>(input.collect(Attribute::name).castToList());
    pool.addAll(names);
    for (Cursor in = new Cursor(statement.rendering().sql(), settings); !in.atEnd(); in.skip(1)) {
      pool.add(in.text());
    }
    for (String name : pool) {
      Attribute column =
          name.contains(probe)
              ? null
              : columns
                  .candidates(qualifier.newWith(name))
                  .detect(
                      each ->
                          each.name().equalsIgnoreCase(name)
                              && each.dataType() != UnknownType.COLUMNS);
      if (column == null
          && qualifier.isEmpty()
          && !name.equals(probe)
          && valueOf(qualifier.newWith(name), columns) instanceof LambdaVariable parameter) {
        column = Attribute.of(parameter.name(), parameter.dataType(), true, parameter.id());
      }
      if (column != null) {
        add(
            Identifiers.quoteIfNeeded(column.name()),
            CompletionItemKind.Field,
            column.dataType() instanceof UnknownType ? "" : column.dataType().sql());
      }
    }
    if (qualifier.notEmpty()) {
      addFields(qualifier, columns);
      return;
    }
    input
        .collect(Attribute::qualifier)
        .select(names -> names.notEmpty() && !names.getLast().equals(SubqueryAlias.GENERATED_NAME))
        .each(
            names -> add(Identifiers.quoteIfNeeded(names.getLast()), CompletionItemKind.Class, ""));
    statement
        .session()
        .catalog()
        .functionNames()
        .each(name -> add(name, CompletionItemKind.Function, "declared function"));
    FunctionTable.of(settings)
        .names()
        .select(name -> name.matches("\\w+"))
        .forEach(name -> add(name, CompletionItemKind.Function, "function"));
  }

  private void addFields(ImmutableList<String> name, Columns columns) {
    Expression value = valueOf(name, columns);
    DataType type = value != null && value.isResolved() ? value.dataType() : AtomicType.NULL;
    if ((type instanceof ArrayType array ? array.element() : type) instanceof StructType struct) {
      struct
          .fields()
          .each(
              field ->
                  add(
                      Identifiers.quoteIfNeeded(field.name()),
                      CompletionItemKind.Field,
                      field.type().sql()));
    }
  }

  private static @Nullable Expression valueOf(ImmutableList<String> name, Columns columns) {
    try {
      return columns.resolve(UnresolvedAttribute.of(name, Origin.NONE));
    } catch (FaultException noSuchName) {
      return null;
    }
  }

  private void addRelations(ImmutableList<String> qualifier, List<String> ctes) {
    Catalog catalog = statement.session().catalog();
    SearchPath path = SearchPath.of(catalog, statement.session().settings());
    if (qualifier.isEmpty()) {
      ctes.forEach(name -> add(Identifiers.quoteIfNeeded(name), CompletionItemKind.Class, "CTE"));
    }
    for (Location table :
        Stream.concat(project.tables().stream(), project.catalogTables().stream()).toList()) {
      ImmutableList<String> full = table.qualified();
      // The shortest name that means this table here.
      for (int length = 1; length <= (qualifier.isEmpty() ? full.size() : 1); length++) {
        ImmutableList<String> name = full.drop(full.size() - length);
        if (!table.name().equals(probe)
            && (path.persistent(qualifier.newWithAll(name)).equals(table)
                || (table.isTemporary()
                    && path.locate(qualifier.newWithAll(name)).equals(table)))) {
          add(
              Identifiers.dotted(name),
              CompletionItemKind.Class,
              table.isTemporary() ? "temporary view" : table.toString());
          break;
        }
      }
    }
  }

  private void add(String label, CompletionItemKind kind, String detail) {
    CompletionItem item = new CompletionItem(label);
    item.setKind(kind);
    item.setDetail(detail);
    item.setSortText(String.format(Locale.ROOT, "%05d", items.size()));
    items.putIfAbsent(kind + label, item);
  }
}
