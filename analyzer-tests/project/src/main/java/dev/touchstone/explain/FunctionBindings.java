package dev.touchstone.explain;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Signature;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the name in a call bound to. */
record FunctionBindings(Declarations declarations) {
  /** The place of a lateral view's call is that of the whole clause. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?i:LATERAL\\s+VIEW\\s+(?:OUTER\\s+)?)?"
              + "(?<whole>(?:(?:\\w+|`[^`]+`)\\s*\\.\\s*){0,2}`?(?<last>\\w+)`?)\\s*\\(");

  /** A built-in function comes before a declared one. */
  @Nullable Binding of(UnresolvedFunction function, Step step, Site call) {
    String name = function.nameParts().getLast().toLowerCase(Locale.ROOT);
    FunctionTable table = FunctionTable.of(step.scope().settings());
    Site use = nameIn(call, name, table);
    if (use == null) {
      return null;
    }
    if (step.after() instanceof InvalidExpression invalid
        && invalid.fault().stage() == Fault.Stage.LOOKUP) {
      return Binding.failed(use, invalid.fault(), List.of());
    }
    Routine declared = step.scope().environment().catalog().function(name);
    List<Meaning> fits = new ArrayList<>();
    // A qualified name passes a built-in by.
    if (!(step.after() instanceof Call bound && bound.routine().equals(declared))) {
      table.overloads(name).take(1).forEach(builtIn -> fits.add(meaningOf(builtIn)));
    }
    if (declared != null) {
      fits.add(declarations.meaningOf(declared));
    }
    if (step.after() instanceof Expression result) {
      fits.replaceAll(meaning -> meaning.typedAs(result));
    }
    return Binding.toFirst(use, fits);
  }

  @Nullable Binding of(UnresolvedTableValuedFunction function, Step step, Site call) {
    String name = function.nameParts().getLast().toLowerCase(Locale.ROOT);
    FunctionTable table = FunctionTable.of(step.scope().settings());
    Site use = nameIn(call, name, table);
    if (use == null) {
      return null;
    }
    boolean givesRows =
        table.overloads(name).anySatisfy(each -> each.kind() == Routine.Kind.GENERATOR);
    return !givesRows && step.after() instanceof InvalidPlan invalid
        ? Binding.failed(use, invalid.fault(), List.of())
        : Binding.to(use, new Meaning("the built-in table function " + name, null), List.of());
  }

  /** Null for a call that the text does not spell, such as the {@code lower} of ILIKE. */
  private static @Nullable Site nameIn(Site call, String name, FunctionTable table) {
    Matcher written = NAME.matcher(call.statement().sql()).region(call.start(), call.end());
    return written.lookingAt()
            && spells(written.group("last").toLowerCase(Locale.ROOT), name, table)
        ? new Site(call.statement(), written.start("whole"), written.end("whole"))
        : null;
  }

  /** The parser turns {@code position(a IN b)} and its like into calls of other functions. */
  private static boolean spells(String written, String called, FunctionTable table) {
    return written.equals(called) || table.overloads(written).notEmpty();
  }

  private static Meaning meaningOf(Signature builtIn) {
    String kind = builtIn.kind().name().toLowerCase(Locale.ROOT);
    String synonym =
        builtIn.name().equals(builtIn.mainName()) ? "" : ", another name for " + builtIn.mainName();
    return new Meaning("the built-in " + kind + " function " + builtIn.name() + synonym, null);
  }
}
