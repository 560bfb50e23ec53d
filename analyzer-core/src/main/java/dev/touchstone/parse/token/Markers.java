package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.INVALID_QUERY_MIXED_QUERY_PARAMETERS;
import static dev.touchstone.error.Condition.UNBOUND_SQL_PARAMETER;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.ParameterMarker;
import dev.touchstone.tree.Origin;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads the parameter markers {@code ?} and {@code :name}, which may stand for any literal. */
public final class Markers {
  private Markers() {}

  /** Reads the marker at the cursor, and the value that was given for it by the rule. */
  public static Expression term(Cursor in, Function<Cursor, Expression> rule) {
    int start = in.start();
    String value = valueAt(in, 0);
    if (in.markerValues() == null && in.at(Token.COLON) && in.hasQuestionMark()) {
      throw Fault.parse(INVALID_QUERY_MIXED_QUERY_PARAMETERS, Origin.NONE).raise();
    }
    String name = skip(in);
    Origin origin = in.from(start);
    if (in.markerValues() == null) {
      in.report(UNBOUND_SQL_PARAMETER, origin, name);
    }
    try {
      return ParameterMarker.of(
          name,
          Optional.ofNullable(value).map(sql -> Reading.of(sql, in.settings(), rule)),
          origin);
    } catch (FaultException e) {
      in.report(e.fault().at(origin));
      return ParameterMarker.of(name, Optional.empty(), origin);
    }
  }

  /** Whether a marker that could have been given a value, and was not, stands some tokens ahead. */
  static boolean lacksValue(Cursor in, int ahead) {
    return in.settings().dialect().keepsHoles()
        && in.markerValues() != null
        && in.atMarker(ahead)
        && valueAt(in, ahead) == null;
  }

  /** Whether a marker stands some tokens ahead, whose value is one token of the kind. */
  public static boolean standsFor(Cursor in, int ahead, Token kind) {
    String value = in.atMarker(ahead) ? valueAt(in, ahead) : null;
    if (value == null) {
      return false;
    }
    Cursor literal = new Cursor(value, in.settings());
    return literal.accept(kind) && literal.atEnd();
  }

  /**
   * Where the syntax takes a literal and no expression: the cursor from which to read it. That is
   * one over the value of a marker that stands here for such a literal, or else the given one.
   */
  public static Cursor literal(Cursor in, Token kind) {
    if (Gaps.isHole(in, 0) || lacksValue(in, 0)) {
      // Any literal of its kind will do for a value that is not known.
      in.skip(Gaps.literalLength(in, 0));
      return new Cursor(kind == Token.STRING ? "'${_}'" : "10", in.settings());
    }
    if (!standsFor(in, 0, kind)) {
      return in;
    }
    Cursor value = new Cursor(Objects.requireNonNull(valueAt(in, 0)), in.settings());
    skip(in);
    return value;
  }

  /** The fault of a marker whose value cannot be read where it stands. */
  static Fault misfit(Cursor in) {
    if (in.markerValues() == null || valueAt(in, 0) != null) {
      return Fault.unsupported(Feature.PARAMETER_MARKERS, in.here());
    }
    int start = in.start();
    String name = skip(in);
    return Fault.parse(UNBOUND_SQL_PARAMETER, in.from(start), name);
  }

  /** Moves past a marker, and returns its name. Spark calls a question mark after its offset. */
  private static String skip(Cursor in) {
    int start = in.start();
    return in.next() == Token.QUESTION_MARK ? "_" + start : Names.word(in);
  }

  private static @Nullable String valueAt(Cursor in, int ahead) {
    MarkerValues values = in.markerValues();
    if (values == null) {
      return null;
    }
    int mark = in.mark();
    in.skip(ahead);
    String value;
    if (in.at(Token.QUESTION_MARK)) {
      int position = in.questionMarksBefore();
      value = position < values.positional().size() ? values.positional().get(position) : null;
    } else {
      value = values.named().get(skip(in));
    }
    in.reset(mark);
    return value;
  }
}
