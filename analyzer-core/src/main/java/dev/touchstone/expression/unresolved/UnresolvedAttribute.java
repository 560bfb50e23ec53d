package dev.touchstone.expression.unresolved;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.immutables.value.Value;

/** A name, such as {@code t.a} or {@code s.field}. */
@Value.Immutable
public abstract class UnresolvedAttribute extends LeafExpression {
  public abstract ImmutableList<String> nameParts();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static UnresolvedAttribute of(ImmutableList<String> nameParts, Origin origin) {
    return ImmutableUnresolvedAttribute.create(nameParts, origin);
  }

  /** Whether the expression is this one word, which may then be a keyword. */
  public static boolean is(Expression expression, String word) {
    return expression instanceof UnresolvedAttribute name
        && name.nameParts().size() == 1
        && name.nameParts().getOnly().equalsIgnoreCase(word);
  }

  /** Whether the word stands anywhere in the expression. */
  public static boolean occursIn(Expression expression, String word) {
    return expression
        .find(Trait.UNRESOLVED, UnresolvedAttribute.class)
        .anySatisfy(name -> is(name, word));
  }

  @Override
  protected int traitsOver(int below) {
    return below | Trait.TO_RESOLVE;
  }

  @Override
  public void describe(Text text) {
    text.add(text.isName() ? "" : "'").add(Identifiers.dotted(nameParts()));
  }
}
