package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Gives the columns below a qualifier. */
@Value.Immutable
public abstract class SubqueryAlias extends UnaryPlan {
  /** The name of a subquery in FROM that has no alias. */
  public static final String GENERATED_NAME = "__auto_generated_subquery_name";

  public abstract ImmutableList<String> name();

  /** How many of the last parts of a table's name the query wrote. A hint sees no more. */
  @Value.Auxiliary
  public abstract int writtenParts();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static SubqueryAlias of(ImmutableList<String> name, Plan child, Origin origin) {
    return of(name, name.size(), child, origin);
  }

  public static SubqueryAlias of(
      ImmutableList<String> name, int writtenParts, Plan child, Origin origin) {
    return ImmutableSubqueryAlias.create(name, writtenParts, child, origin);
  }

  @Override
  public SubqueryAlias withChild(Plan child) {
    return of(name(), writtenParts(), child, origin());
  }

  public static SubqueryAlias of(String name, Plan child, Origin origin) {
    return of(Lists.immutable.of(name), child, origin);
  }

  @Override
  protected int traitsOver(int below) {
    return below & ~Trait.HIDDEN_OUTPUT;
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    ImmutableList<Attribute> columns = child().output();
    if (isQualified(columns)) {
      return columns;
    }
    Attribute[] qualified = new Attribute[columns.size()];
    for (int i = 0; i < qualified.length; i++) {
      qualified[i] = columns.get(i).withQualifier(name());
    }
    return Lists.immutable.of(qualified);
  }

  private boolean isQualified(ImmutableList<Attribute> columns) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).qualifier() != name()) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected boolean isOperation() {
    return false;
  }

  @Override
  public void describe(Text text) {
    text.add("SubqueryAlias ").add(Identifiers.dotted(name()));
  }
}
