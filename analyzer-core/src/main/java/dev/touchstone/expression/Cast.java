package dev.touchstone.expression;

import dev.touchstone.config.Settings;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.Types;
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

  @Override
  public abstract Expression child();

  @Override
  public abstract DataType dataType();

  public abstract Mode mode();

  /** Whether the query wrote it. A name shows no other cast, nor one to a nested type. */
  @Value.Auxiliary
  public abstract boolean isExplicit();

  @Value.Auxiliary
  public abstract Settings settings();

  @Override
  @Value.Auxiliary
  public abstract Origin origin();

  public static Cast of(
      Expression child,
      DataType dataType,
      Mode mode,
      boolean isExplicit,
      Settings settings,
      Origin origin) {
    requireEnabled(dataType);
    return ImmutableCast.create(child, dataType, mode, isExplicit, settings, origin);
  }

  /** Rejects a type that no cast may give. */
  public static void requireEnabled(DataType target) {
    if (Types.contains(target, TimeType.class::isInstance)) {
      throw TimeType.disabled().raise();
    }
  }

  @Override
  public Cast withChild(Expression child) {
    return of(child, dataType(), mode(), isExplicit(), settings(), origin());
  }

  /** The cast that coercion adds; none if the value has the type already. */
  public static Expression implicit(Expression child, DataType dataType, Settings settings) {
    return child.dataType().equals(dataType)
        ? child
        : of(child, dataType, Mode.of(settings), false, settings, child.origin());
  }

  @Override
  protected boolean mayBeNull() {
    DataType from = child().dataType();
    boolean mayFail =
        mode() == Mode.TRY && !(from == AtomicType.STRING && dataType() == AtomicType.BINARY);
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
    } else if (isExplicit() && !Types.isComplex(dataType())) {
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
