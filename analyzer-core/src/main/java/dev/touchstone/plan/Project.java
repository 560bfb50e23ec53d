package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** Computes a select list for each row. */
@Value.Immutable
public abstract class Project extends UnaryPlan {
  public abstract ImmutableList<Expression> projectList();

  /** Kept, so that a new child does not have the items read again. */
  @Override
  @Value.Auxiliary
  protected abstract int expressionTraits();

  /** What a USING or NATURAL join hides, on the projection that stands for it. */
  public abstract ImmutableList<Attribute> hidden();

  /** Whether it only hides the columns that a rewrite has added below. */
  @Value.Auxiliary
  public abstract boolean restoresOutput();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Project of(
      ImmutableList<Expression> projectList,
      ImmutableList<Attribute> hidden,
      Plan child,
      Origin origin) {
    return create(projectList, hidden, false, child, origin);
  }

  private static Project create(
      ImmutableList<Expression> projectList,
      ImmutableList<Attribute> hidden,
      boolean restoresOutput,
      Plan child,
      Origin origin) {
    return ImmutableProject.create(
        projectList, Trait.of(projectList), hidden, restoresOutput, child, origin);
  }

  /** Hides the columns that a rewrite has added to a plan, if it has added any. */
  public static Plan restoring(ImmutableList<Attribute> output, Plan widened) {
    return widened.output().size() == output.size()
        ? widened
        : create(Nodes.widen(output), Lists.immutable.empty(), true, widened, widened.origin());
  }

  @Override
  public Project withChild(Plan child) {
    return ImmutableProject.create(
        projectList(), expressionTraits(), hidden(), restoresOutput(), child, origin());
  }

  public Project withProjectList(ImmutableList<Expression> projectList) {
    return projectList == projectList()
        ? this
        : create(projectList, hidden(), restoresOutput(), child(), origin());
  }

  @Override
  public ImmutableList<Expression> expressions() {
    return projectList();
  }

  @Override
  public Project mapExpressions(UnaryOperator<Expression> change) {
    return withProjectList(Nodes.map(projectList(), change));
  }

  public static Project of(
      ImmutableList<? extends Expression> projectList, Plan child, Origin origin) {
    return of(Nodes.widen(projectList), Lists.immutable.empty(), child, origin);
  }

  @Override
  protected int traitsOver(int below) {
    int toExtract = Trait.AGGREGATE | Trait.WINDOW | Trait.GENERATOR;
    return below
        | Trait.when((below & toExtract) != 0, Trait.PENDING)
        | Trait.when(hidden().notEmpty(), Trait.HIDDEN_OUTPUT);
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return NamedExpression.toAttributes(projectList());
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return hidden().notEmpty() ? hidden() : child().hiddenOutput();
  }

  @Override
  public void describe(Text text) {
    text.add("Project");
    if (projectList().notEmpty()) {
      text.add(" ").list(projectList());
    }
  }
}
