package dev.touchstone.expression;

import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/** A constant. */
@Value.Immutable
public abstract class Literal extends LeafExpression {
  public abstract @Nullable Object value();

  @Override
  public abstract DataType dataType();

  /** The zone in which a TIMESTAMP is shown. */
  @Value.Auxiliary
  abstract ZoneId zone();

  /** Whether it names a field of a struct because the query says {@code AS name}. */
  @Value.Auxiliary
  public abstract boolean isAlias();

  /** The alias that Spark puts around a part of NULL. It stays in names, and in frozen text. */
  @Value.Auxiliary
  abstract @Nullable Alias label();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Literal of(@Nullable Object value, DataType dataType, Origin origin) {
    return ImmutableLiteral.create(value, dataType, ZoneOffset.UTC, false, null, origin);
  }

  public static Literal of(@Nullable Object value, DataType dataType) {
    return of(value, dataType, Origin.NONE);
  }

  /** A TIMESTAMP, to be shown in the session's zone. */
  public static Literal timestamp(long micros, ZoneId zone, Origin origin) {
    return ImmutableLiteral.create(micros, AtomicType.TIMESTAMP, zone, false, null, origin);
  }

  /** The name of a field, as the query gives it with AS. */
  public static Literal alias(String name, Origin origin) {
    return ImmutableLiteral.create(name, AtomicType.STRING, ZoneOffset.UTC, true, null, origin);
  }

  /** This value, under the name of what was written. */
  public Literal labelled(String name, int id) {
    return ImmutableLiteral.create(
        value(), dataType(), zone(), isAlias(), Alias.of(this, name, id), origin());
  }

  /** The expression inside its label, if it has one. */
  public static Expression withLabel(Expression expression) {
    Alias label = expression instanceof Literal literal ? literal.label() : null;
    return label == null ? expression : label;
  }

  /** This value, with its timestamps shown in a zone. */
  public Literal shownIn(ZoneId zone) {
    return ImmutableLiteral.create(value(), dataType(), zone, isAlias(), label(), origin());
  }

  /** An element or a field of this value. */
  Literal part(@Nullable Object value, DataType type) {
    return of(value, type).shownIn(zone());
  }

  @Override
  protected boolean mayBeNull() {
    return value() == null;
  }

  @Override
  public void describe(Text text) {
    LiteralText.describe(this, text);
    Alias label = label();
    if (label != null && text.isName()) {
      text.add(" AS ").add(Identifiers.quote(label.name()));
    }
  }
}
