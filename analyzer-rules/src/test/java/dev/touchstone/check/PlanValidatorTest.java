package dev.touchstone.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.collections.api.factory.Lists;
import org.junit.jupiter.api.Test;

class PlanValidatorTest {
  private static final Attribute A = Attribute.of("a", AtomicType.INT, true, 0);
  private static final Attribute B = Attribute.of("b", AtomicType.INT, true, 1);
  private static final Plan ROWS =
      LocalRelation.of(Lists.immutable.of(A), Lists.immutable.empty(), Origin.NONE);

  @Test
  void acceptsAColumnOfTheChild() {
    assertThat(violations(select(A))).isEmpty();
  }

  @Test
  void findsAColumnThatNothingProduces() {
    assertThat(violations(select(B))).containsExactly("column not produced below: b#1");
  }

  @Test
  void findsAnOuterColumnOutsideASubquery() {
    assertThat(violations(select(OuterReference.of(A, Origin.NONE))))
        .containsExactly("outer column not produced outside: outer(a#0)");
  }

  @Test
  void findsAnIdThatIsDefinedTwice() {
    assertThat(violations(select(Alias.of(A, "again", A.id()))))
        .containsExactly("id defined twice: a#0 AS again#0");
  }

  @Test
  void findsAReferenceOutsideItsDefinition() {
    Plan definition = CteRelationDef.of(7, "c", false, OptionalInt.empty(), ROWS, Origin.NONE);
    Plan with =
        WithCte.of(
            Lists.immutable.of(definition), OneRowRelation.of(Origin.NONE), true, Origin.NONE);
    Plan reference =
        CteRelationRef.of(7, Lists.immutable.of(B), Plan.UNBOUNDED, false, Origin.NONE);

    assertThat(violations(Join.of(with, reference, JoinType.CROSS, Optional.empty(), Origin.NONE)))
        .singleElement()
        .asString()
        .startsWith("reference outside its definition");
  }

  @Test
  void findsAnUnresolvedName() {
    assertThat(violations(select(UnresolvedAttribute.of(Lists.immutable.of("a"), Origin.NONE))))
        .contains("unresolved expression: 'a");
  }

  private static Plan select(Expression item) {
    return Project.of(Lists.immutable.of(item), ROWS, Origin.NONE);
  }

  private static List<String> violations(Plan plan) {
    return PlanValidator.violations(plan).castToList();
  }
}
