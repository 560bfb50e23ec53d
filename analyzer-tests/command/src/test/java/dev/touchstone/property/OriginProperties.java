package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.print.PlanPrinter;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.statement.Query;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A position carries no meaning. */
class OriginProperties {
  /** Views are erased in place as they are inlined, so each side has a session of its own. */
  @ParameterizedTest(name = "{0}")
  @MethodSource("dev.touchstone.property.Script#recordedAndGenerated")
  void erasingEveryOriginChangesOnlyPositions(Script script) {
    Session usual = Session.empty();
    Session erased = Session.empty();
    for (String sql : script.statements()) {
      Outcome outcome = usual.analyze(sql);
      if (outcome instanceof Outcome.Accepted) {
        usual = outcome.next();
        erased = erased.apply(sql);
      } else if (!(outcome instanceof Outcome.Unsupported)) {
        assertThat(answer(sql, erased, true)).as(sql).isEqualTo(answer(sql, usual, false));
      }
    }
  }

  private static String answer(String sql, Session session, boolean erases) {
    try {
      return Parser.parse(sql, session.settings()) instanceof Query query
          ? LargeStack.call(() -> answer(query.plan(), session, erases))
          : "a command";
    } catch (FaultException e) {
      return e.getMessage();
    }
  }

  private static String answer(Plan parsed, Session session, boolean erases) {
    Set<Node> done = Collections.newSetFromMap(new IdentityHashMap<>());
    StepListener eraser = (rule, before, after, scope) -> erase(after, done);
    if (erases) {
      erase(parsed, done);
    }
    Analyzer.Result result =
        new Analyzer(SettlingExecutor::new, erases ? eraser : null)
            .analyze(parsed, Environment.of(session.catalog(), session.settings(), new Ids()));
    if (result.faults().isEmpty()) {
      assertThat(!erases || !result.plan().origin().isKnown()).as("origins are erased").isTrue();
      return PlanPrinter.print(result.plan()) + result.plan().schema();
    }
    Fault fault = result.faults().getFirst();
    return fault.condition() + " " + fault.parameters();
  }

  /** Nodes have no way to change their origin, and reflection also reaches kinds yet to come. */
  private static void erase(@Nullable Object part, Set<Node> done) {
    if (part instanceof Iterable<?> items) {
      items.forEach(item -> erase(item, done));
    } else if (part instanceof Optional<?> optional) {
      erase(optional.orElse(null), done);
    } else if (part instanceof Node node && done.add(node)) {
      for (Field field : node.getClass().getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          eraseField(node, field, done);
        }
      }
    }
  }

  private static void eraseField(Node node, Field field, Set<Node> done) {
    try {
      field.setAccessible(true);
      if (field.getType() == Origin.class) {
        field.set(node, Origin.NONE);
      } else {
        erase(field.get(node), done);
      }
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
