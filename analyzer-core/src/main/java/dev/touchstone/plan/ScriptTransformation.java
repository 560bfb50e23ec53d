package dev.touchstone.plan;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** TRANSFORM: an outside program reads the rows of the child, and writes rows of its own. */
@Value.Immutable
public abstract class ScriptTransformation extends UnaryPlan {
  public abstract String script();

  /** How rows are written and read, as Spark prints it. */
  public abstract String formats();

  public abstract StructType declared();

  /** Empty until the declared columns have their ids. */
  public abstract ImmutableList<Attribute> columns();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static ScriptTransformation of(
      String script,
      String formats,
      StructType declared,
      ImmutableList<Attribute> columns,
      Plan child,
      Origin origin) {
    return ImmutableScriptTransformation.create(script, formats, declared, columns, child, origin);
  }

  @Override
  public ScriptTransformation withChild(Plan child) {
    return of(script(), formats(), declared(), columns(), child, origin());
  }

  @Override
  protected ImmutableList<Attribute> deriveOutput() {
    return columns();
  }

  @Override
  protected long deriveMaxRows() {
    return UNBOUNDED;
  }

  @Override
  protected int traitsOver(int below) {
    return (below & ~Trait.HIDDEN_OUTPUT) | Trait.when(columns().isEmpty(), Trait.TO_RESOLVE);
  }

  @Override
  public ImmutableList<Attribute> hiddenOutput() {
    return Lists.immutable.empty();
  }

  @Override
  public void describe(Text text) {
    text.add("ScriptTransformation ")
        .add(script())
        .add(", ")
        .list(columns())
        .add(", ")
        .add(formats());
  }
}
