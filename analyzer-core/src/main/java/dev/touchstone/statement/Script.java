package dev.touchstone.statement;

import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * {@code BEGIN … END}. Its statements and conditions are stretches of its text, each read when its
 * turn comes, since the names in it may depend on those before.
 */
public record Script(Block body) implements Statement {
  /** By which rule of the grammar a part is read. */
  public enum Syntax {
    STATEMENT,
    /** It is read as a query of one value. */
    EXPRESSION,
    QUERY
  }

  /** One item of a block, a branch or a loop. */
  public sealed interface Step {
    /** The steps directly inside it, those of handlers included. */
    ImmutableList<Step> inside();

    /** The statements in it that are no control flow, at any depth. */
    default ImmutableList<Simple> statements() {
      return this instanceof Simple simple
          ? Lists.immutable.of(simple)
          : inside().flatCollect(Step::statements);
    }
  }

  /** A statement that is no control flow. */
  public record Simple(Origin text) implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return Lists.immutable.empty();
    }
  }

  /**
   * A scope of variables and handlers. Labels are in lower case, and one is made up where none is
   * written.
   */
  public record Block(String label, ImmutableList<Handler> handlers, ImmutableList<Step> steps)
      implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return steps.newWithAll(handlers.collect(Handler::action));
    }
  }

  /**
   * DECLARE HANDLER.
   *
   * @param conditions names in upper case, SQLEXCEPTION and NOT FOUND among them
   * @param exits whether the block ends after it
   */
  public record Handler(
      ImmutableList<String> conditions,
      ImmutableList<String> sqlStates,
      boolean exits,
      Step action,
      Origin origin) {
    public static final String ANY = "SQLEXCEPTION";
    public static final String NOT_FOUND = "NOT FOUND";
  }

  /**
   * IF or CASE.
   *
   * @param subject what each branch's value is compared with, if they are no conditions
   */
  public record Choice(
      Optional<Origin> subject, ImmutableList<Branch> branches, ImmutableList<Step> otherwise)
      implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return branches.flatCollect(Branch::steps).newWithAll(otherwise);
    }
  }

  /** What follows IF, ELSEIF or WHEN. */
  public record Branch(Origin test, ImmutableList<Step> steps) {}

  /** WHILE, REPEAT, or a LOOP that has neither condition. */
  public record Loop(
      String label, Optional<Origin> whilst, ImmutableList<Step> steps, Optional<Origin> until)
      implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return steps;
    }
  }

  /**
   * FOR, whose steps see each row as variables.
   *
   * @param row the label of those variables
   */
  public record For(String label, String row, Origin query, ImmutableList<Step> steps)
      implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return steps;
    }
  }

  /** LEAVE or ITERATE. */
  public record Jump(String label, boolean leaves) implements Step {
    @Override
    public ImmutableList<Step> inside() {
      return Lists.immutable.empty();
    }
  }
}
