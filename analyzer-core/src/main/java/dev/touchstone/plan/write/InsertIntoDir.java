package dev.touchstone.plan.write;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import java.util.Optional;
import org.immutables.value.Value;

/** INSERT OVERWRITE DIRECTORY. */
@Value.Immutable
public abstract class InsertIntoDir extends UnaryPlan {
  public abstract String path();

  /** The name after USING. Without one, the files are Hive's. */
  public abstract Optional<String> provider();

  @Override
  public abstract Plan child();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static InsertIntoDir of(
      String path, Optional<String> provider, Plan child, Origin origin) {
    return ImmutableInsertIntoDir.create(path, provider, child, origin);
  }

  @Override
  public Plan withChild(Plan child) {
    return of(path(), provider(), child, origin());
  }

  @Override
  public void describe(Text text) {
    text.add("InsertIntoDir ").add(provider().orElse("hive"));
  }
}
