package dev.touchstone.command.script;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.Parser;
import dev.touchstone.statement.Script;
import dev.touchstone.tree.Origin;
import java.util.Arrays;
import java.util.List;

/** Spark reads a whole script before it runs any of it. */
record ScriptSyntax(Settings settings) {
  void check(Script.Step step) {
    if (step instanceof Script.Simple simple) {
      read(simple.text(), Script.Syntax.STATEMENT);
    } else if (step instanceof Script.Block block) {
      block.steps().each(this::check);
      block.handlers().each(this::check);
    } else if (step instanceof Script.Choice choice) {
      choice.subject().ifPresent(this::readValue);
      choice
          .branches()
          .each(
              branch -> {
                readValue(branch.test());
                branch.steps().each(this::check);
              });
      choice.otherwise().each(this::check);
    } else if (step instanceof Script.Loop loop) {
      loop.whilst().ifPresent(this::readValue);
      loop.steps().each(this::check);
      loop.until().ifPresent(this::readValue);
    } else if (step instanceof Script.For loop) {
      read(loop.query(), Script.Syntax.QUERY);
      loop.steps().each(this::check);
    }
  }

  /** Spark refuses the name of a condition that it does not have, and we do not know them all. */
  private void check(Script.Handler handler) {
    for (String name :
        handler.conditions().newWithoutAll(List.of(Script.Handler.ANY, Script.Handler.NOT_FOUND))) {
      if (Arrays.stream(Condition.values())
          .map(Condition::sparkName)
          .noneMatch(known -> known.equals(name) || known.startsWith(name + "."))) {
        throw Fault.unsupported(Feature.HANDLER_CONDITION, handler.origin(), name).raise();
      }
    }
    check(handler.action());
  }

  private void readValue(Origin text) {
    read(text, Script.Syntax.EXPRESSION);
  }

  private void read(Origin text, Script.Syntax syntax) {
    try {
      Parser.part(text.written(), syntax, settings, null, unused -> "name");
    } catch (FaultException e) {
      throw Scripts.placed(e.fault(), text, false).raise();
    }
  }
}
