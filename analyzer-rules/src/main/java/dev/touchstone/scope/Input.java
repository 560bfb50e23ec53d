package dev.touchstone.scope;

import dev.touchstone.catalog.FileMetadata;
import dev.touchstone.config.Settings;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/** The columns that flow into an operator, and those that its joins hide. */
public final class Input {
  private final ColumnList visible;
  private final ColumnList hidden;

  private final ImmutableList<Plan> sources;

  // Only a name that is not found needs these.
  private @Nullable ColumnList ofTables;
  private @Nullable ImmutableList<Attribute> unknown;

  Input(ImmutableList<Attribute> visible, ImmutableList<Attribute> hidden, Settings settings) {
    this(new ColumnList(visible, settings), hidden, Lists.immutable.empty(), settings);
  }

  private Input(
      ColumnList visible,
      ImmutableList<Attribute> hidden,
      ImmutableList<Plan> sources,
      Settings settings) {
    this.sources = sources;
    this.visible = visible;
    this.hidden = new ColumnList(hidden, settings);
  }

  static Input from(Plan child, Settings settings) {
    return new Input(
        new ColumnList(child.output(), settings),
        child.hiddenOutput(),
        Lists.immutable.of(child),
        settings);
  }

  /**
   * What flows into an operator, as a clause above it sees that.
   *
   * @param isWidened whether Spark has brought up the hidden keys by then, so that a plain name
   *     fits them too
   */
  static Input below(UnaryPlan operator, boolean isWidened, Settings settings) {
    return isWidened ? from(operator.child(), settings) : beforeWidening(operator, settings);
  }

  /** Whether Spark brings up the hidden keys that an operator uses before it looks above it. */
  static boolean isWidenedFirst(UnaryPlan operator) {
    return operator.child().has(Trait.HIDDEN_OUTPUT)
        && !operator.has(Trait.UNRESOLVED)
        && !Rounds.endsWithNames(operator);
  }

  /** What flowed into an operator before it brought up any hidden key. */
  private static Input beforeWidening(UnaryPlan operator, Settings settings) {
    ImmutableList<Attribute> output = operator.child().output();
    ImmutableList<Attribute> hidden = operator.child().hiddenOutput();
    if (hidden.isEmpty()) {
      return from(operator.child(), settings);
    }
    IntHashSet hiddenIds = Attribute.ids(hidden);
    return new Input(output.reject(column -> hiddenIds.contains(column.id())), hidden, settings);
  }

  static Input into(Plan operator, Settings settings) {
    ImmutableList<Attribute> hidden =
        operator.has(Trait.HIDDEN_OUTPUT)
            ? operator.children().flatCollect(Plan::hiddenOutput)
            : Lists.immutable.empty();
    ColumnList visible =
        operator instanceof Join join
            ? new ColumnList(
                join.left().joinedOutput().join(JoinType.INNER, join.right().output()), settings)
            : new ColumnList(Plans.input(operator), settings);
    return new Input(visible, hidden, operator.children(), settings);
  }

  public ImmutableList<Attribute> visible() {
    return visible.all();
  }

  public ImmutableList<Attribute> hidden() {
    return hidden.all();
  }

  /** A visible column, or else a hidden one, which only a qualified name reaches. */
  @Nullable Expression resolve(UnresolvedAttribute name) {
    Expression found = visible.resolve(name);
    return found != null ? found : hidden.resolve(name, 1, MissingColumn::hidden);
  }

  /** One of the {@link HiddenColumns} of the tables below. */
  @Nullable Expression resolveInTables(UnresolvedAttribute name, Settings settings) {
    return resolveInTables(
        name,
        settings,
        HiddenColumns.isPlanned(settings) ? MissingColumn::hidden : column -> column);
  }

  @Nullable Expression resolveInTables(
      UnresolvedAttribute name, Settings settings, Function<Attribute, Expression> wrap) {
    if (HiddenColumns.isPlanned(settings)
        && name.nameParts().noneSatisfy(FileMetadata.NAME::equalsIgnoreCase)) {
      return null;
    }
    if (ofTables == null) {
      ofTables = new ColumnList(HiddenColumns.inReach(sources, settings), settings);
    }
    return ofTables.resolve(name, 0, wrap);
  }

  /**
   * Whether the column is one that a plan must bring up before an operator over this input can use
   * it.
   */
  public boolean hides(Attribute column, Settings settings) {
    boolean isOfTable =
        column.name().equalsIgnoreCase(FileMetadata.NAME) && HiddenColumns.isPlanned(settings);
    return (isOfTable || column.isAmong(hidden())) && !column.isAmong(visible());
  }

  /** The visible columns that stand for others, for a mistake, or for a name with a hole in it. */
  ImmutableList<Attribute> unknown(Settings settings) {
    if (unknown == null) {
      unknown =
          visible()
              .select(
                  column ->
                      settings.seesHoleIn(column.name())
                          || column.dataType() == UnknownType.COLUMNS
                          || column.dataType() == UnknownType.MISTAKEN);
    }
    return unknown;
  }

  /** As {@link #resolve}, but a fault counts as not found. */
  @Nullable Expression resolveQuietly(UnresolvedAttribute name) {
    try {
      return resolve(name);
    } catch (FaultException e) {
      return null;
    }
  }

  /** As {@link #resolveQuietly}, with the column, visible or not, wrapped by the caller. */
  @Nullable Expression resolveQuietly(
      UnresolvedAttribute name, Function<Attribute, Expression> wrap) {
    Expression found = visible.resolveQuietly(name, 0, wrap);
    return found != null ? found : hidden.resolveQuietly(name, 1, wrap);
  }

  /**
   * Whether the name may be that of a column that is not known. A qualifier that only closed
   * relations have rules that out.
   *
   * @param isPastSelect whether a mistaken item counts, which it does not for its own query's
   *     clauses
   */
  boolean isOpenTo(UnresolvedAttribute name, boolean isPastSelect, Settings settings) {
    return openColumns(name, isPastSelect, settings).notEmpty();
  }

  /**
   * Each stands for columns that the name may be one of, and has the name that it would have there.
   */
  ImmutableList<Attribute> openColumns(
      UnresolvedAttribute name, boolean isPastSelect, Settings settings) {
    ImmutableList<Attribute> open =
        unknown(settings)
            .select(column -> isPastSelect || column.dataType() == UnknownType.COLUMNS);
    ImmutableList<String> parts = name.nameParts();
    for (int at = parts.size() - 1; at > 0 && open.notEmpty(); at--) {
      int length = at;
      Predicate<Attribute> fits =
          column -> ColumnList.isQualifiedBy(column, parts, length, settings);
      if (visible().anySatisfy(fits::test)) {
        return open.select(fits::test)
            .collect(column -> column.writtenAs(parts.get(length), name.origin()));
      }
    }
    return open.collect(column -> column.writtenAs(parts.getFirst(), name.origin()));
  }

  /** Every column that the name, or a prefix of it, fits. */
  public MutableList<Attribute> candidates(ImmutableList<String> nameParts) {
    return visible.candidates(nameParts).withAll(hidden.candidates(nameParts));
  }
}
