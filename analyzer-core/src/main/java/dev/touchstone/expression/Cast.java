package dev.touchstone.expression;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.SpatialType;
import dev.touchstone.type.TimeType;
import java.util.Locale;
import org.immutables.value.Value;

/** Converts a value to a type, which has been checked to be allowed. */
@Value.Immutable
public abstract class Cast extends UnaryExpression {
  /** What becomes of a value that does not fit. */
  public enum Mode {
    LEGACY,
    ANSI,
    TRY;

    /** The mode of a plain cast, and of arithmetic, under the settings. */
    public static Mode of(Settings settings) {
      return settings.ansi() ? ANSI : LEGACY;
    }
  }

  /** Who put the cast there. */
  public enum Author {
    /** CAST, TRY_CAST or {@code ::}. A name shows no other cast, nor one to a nested type. */
    QUERY,
    /** A call that stands for a cast, as {@code int(x)}. */
    FUNCTION,
    /** The call just above it, to meet a parameter. */
    BINDING,
    /** Any other conversion that the analysis adds. */
    COERCION
  }

  @Override
  public abstract Expression child();

  @Override
  public abstract DataType dataType();

  public abstract Mode mode();

  @Value.Auxiliary
  public abstract Author author();

  @Value.Auxiliary
  public abstract Settings settings();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Cast of(
      Expression child,
      DataType dataType,
      Mode mode,
      Author author,
      Settings settings,
      Origin origin) {
    requireEnabled(dataType, settings);
    Cast cast = ImmutableCast.create(child, dataType, mode, author, settings, origin);
    // Coercion takes a spatial type for one that meets a string, though there is no such cast.
    if (child.isResolved()
        && (child.dataType() instanceof SpatialType
            ? dataType.isString()
            : dataType instanceof SpatialType && child.dataType().isString())) {
      throw Fault.check(
              DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION, origin, cast, child.dataType(), dataType)
          .raise();
    }
    return cast;
  }

  /** Rejects a type that no cast may give. */
  public static void requireEnabled(DataType target, Settings settings) {
    if (target.contains(TimeType.class::isInstance)) {
      TimeType.requireEnabled(settings);
    }
  }

  @Override
  public Cast withChild(Expression child) {
    return of(child, dataType(), mode(), author(), settings(), origin());
  }

  /** The cast that coercion adds; none if the value has the type already. */
  public static Expression implicit(Expression child, DataType dataType, Settings settings) {
    return child.dataType().is(dataType) ? child : forced(child, dataType, settings);
  }

  /** A cast that coercion adds even to a value of the type. */
  public static Cast forced(Expression child, DataType dataType, Settings settings) {
    return of(child, dataType, Mode.of(settings), Author.COERCION, settings, child.origin());
  }

  /** Whether the analysis added it. */
  public boolean isImplicit() {
    return author() == Author.BINDING || author() == Author.COERCION;
  }

  /** Whether it changes at most nullability and the names of fields. */
  public boolean keepsShape() {
    return Shapes.same(dataType(), child().dataType());
  }

  @Override
  protected boolean mayBeNull() {
    DataType from = child().dataType();
    if (from == AtomicType.TIMESTAMP
        && dataType().isIntegral()
        && mode() != Mode.TRY
        && !settings().has(Capability.CHECKED_TIMESTAMP_CASTS)) {
      return child().nullable();
    }
    boolean mayFail = mode() == Mode.TRY && !(from.isString() && dataType().isBinary());
    return child().nullable()
        || (mayFail
            ? !Castability.canUpCast(from, dataType())
            : Castability.forcesNullable(from, dataType()));
  }

  @Override
  public void describe(Text text) {
    String keyword = mode() == Mode.TRY ? "try_cast(" : "cast(";
    if (!text.isName()) {
      text.add(keyword).add(child()).add(" as ").add(dataType().catalogString()).add(")");
    } else if (author() == Author.QUERY && !dataType().isComplex()) {
      text.add(keyword.toUpperCase(Locale.ROOT))
          .add(child())
          .add(" AS ")
          .add(dataType().sql())
          .add(")");
    } else {
      text.add(child());
    }
  }
}
