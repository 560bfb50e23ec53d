package dev.touchstone.explain;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.script.SourceStatement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads from the steps of an analysis what each name bound to, and what else it would have fit. */
final class Bindings {
  private final Definitions definitions;
  private final Declarations declarations;

  private Bindings(Definitions definitions, Declarations declarations) {
    this.definitions = definitions;
    this.declarations = declarations;
  }

  /** The names that the statement's own text uses, in its order. */
  static List<Binding> of(SourceStatement statement, List<Trace.Run> runs, Declarations declared) {
    Map<Integer, Binding> byOffset = new TreeMap<>();
    for (Trace.Run run : runs) {
      Bindings bindings = new Bindings(new Definitions(statement, run.result()), declared);
      for (Step step : run.steps()) {
        Site use = Site.of(statement, step.before().origin());
        Binding binding = use == null ? null : bindings.madeBy(step, use);
        if (binding != null) {
          byOffset.put(binding.use().start(), binding);
        }
      }
    }
    return List.copyOf(byOffset.values());
  }

  private @Nullable Binding madeBy(Step step, Site use) {
    if (step.before() instanceof UnresolvedRelation relation) {
      return relation(relation.nameParts(), step, use);
    }
    Columns columns = step.scope().columns();
    if (step.before() instanceof UnresolvedAttribute name && columns != null) {
      return column(
          columns.candidates(name.nameParts()),
          settled((Expression) step.after(), name),
          use,
          columns);
    }
    return null;
  }

  /** The CTEs from the inside out, then a temporary view, then what the database has. */
  private @Nullable Binding relation(ImmutableList<String> name, Step step, Site use) {
    Scope scope = step.scope();
    List<Meaning> fits = new ArrayList<>();
    if (name.size() == 1) {
      scope
          .ctes()
          .allNamed(name.getOnly(), scope.settings())
          .forEach(cte -> fits.add(definitions.of(cte)));
    }
    Catalog catalog = scope.environment().catalog();
    SearchPath path = SearchPath.of(catalog, scope.settings());
    Stream.of(path.locate(name), path.persistent(name))
        .distinct()
        .flatMap(location -> Stream.ofNullable(declarations.meaningOf(catalog.entry(location))))
        .forEach(fits::add);
    if (step.after() instanceof InvalidPlan invalid) {
      return new Binding(use, null, invalid.fault(), fits);
    }
    return fits.isEmpty()
        ? null
        : new Binding(use, fits.get(0), null, fits.subList(1, fits.size()));
  }

  /** A name that is tried in an aggregate's input may not count there, and is looked up again. */
  private Expression settled(Expression value, UnresolvedAttribute name) {
    if (value instanceof MissingColumn tried) {
      return tried.source() == MissingColumn.Source.AGGREGATE_INPUT
          ? definitions.lateBinding(name.origin()).orElse(tried.child())
          : tried.child();
    }
    return value;
  }

  private Binding column(
      MutableList<Attribute> fitting, Expression value, Site use, Columns visible) {
    MutableList<Attribute> candidates = fitting.distinctBy(Attribute::id);
    if (value instanceof InvalidExpression invalid) {
      return new Binding(
          use, null, invalid.fault(), candidates.collect(each -> meaning(each, use, visible)));
    }
    Expression base = baseOf(value);
    Attribute chosen =
        candidates.anySatisfy(each -> isColumn(base, each))
            ? candidates.detect(each -> isColumn(base, each))
            : candidates.detect(each -> definitions.isAliasOf(each, value));
    Meaning whole = chosen == null ? meaning(base, use) : meaning(chosen, use, visible);
    boolean isField = base != value && (chosen == null || isColumn(base, chosen));
    return new Binding(
        use,
        isField ? new Meaning("a part of " + whole.description(), whole.definition()) : whole,
        null,
        candidates
            .drop(candidates.indexOf(chosen) + 1)
            .collect(each -> meaning(each, use, visible)));
  }

  private Meaning meaning(Attribute column, Site use, Columns visible) {
    Meaning meaning = definitions.of(column, use.origin());
    boolean isOuter =
        visible.outerInput().stream()
            .anyMatch(outer -> outer.visible().anySatisfy(each -> each.id() == column.id()));
    return isOuter
        ? new Meaning(meaning.description() + ", in the enclosing query", meaning.definition())
        : meaning;
  }

  private Meaning meaning(Expression value, Site use) {
    if (value instanceof LambdaVariable parameter) {
      return definitions.meaning("the lambda parameter " + parameter.name(), parameter.origin());
    }
    if (value instanceof NamedExpression named && value.isResolved()) {
      return definitions.of(named.toAttribute(), use.origin());
    }
    return new Meaning("a function that needs no parentheses", null);
  }

  private static boolean isColumn(Expression value, Attribute column) {
    return value instanceof NamedExpression named && named.id() == column.id();
  }

  /** The struct, array or map into which a dotted name reaches. */
  private static Expression baseOf(Expression value) {
    boolean isPart =
        value instanceof GetStructField
            || value instanceof UnresolvedExtractValue
            || (value instanceof UnresolvedOperator operator
                && operator.operator() == Operator.SUBSCRIPT);
    return isPart ? baseOf(value.children().getFirst()) : value;
  }
}
