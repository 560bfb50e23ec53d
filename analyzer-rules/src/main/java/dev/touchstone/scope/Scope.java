package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.plan.Plan;
import org.jspecify.annotations.Nullable;

/** What is visible at one place in a plan. It is a value, derived again on each pass. */
public final class Scope {
  private final Environment environment;
  private final Ctes ctes;
  private final @Nullable Columns outer;
  private final @Nullable Plan parent;
  private final @Nullable Columns columns;

  private Scope(
      Environment environment,
      Ctes ctes,
      @Nullable Columns outer,
      @Nullable Plan parent,
      @Nullable Columns columns) {
    this.environment = environment;
    this.ctes = ctes;
    this.outer = outer;
    this.parent = parent;
    this.columns = columns;
  }

  /** The scope of a whole statement, or of a view's body. */
  public static Scope root(Environment environment) {
    return new Scope(environment, Ctes.NONE, null, null, null);
  }

  public Environment environment() {
    return environment;
  }

  public Settings settings() {
    return environment.settings();
  }

  public int newId() {
    return environment.ids().next();
  }

  public Ctes ctes() {
    return ctes;
  }

  /**
   * For a plan, the operator above it; for an expression, the operator that holds it. Look at its
   * kind only: its parts may have been rewritten since.
   */
  public @Nullable Plan parent() {
    return parent;
  }

  /** The columns that an expression here can name; null until the operator's input is resolved. */
  public @Nullable Columns columns() {
    return columns;
  }

  /** The columns of the enclosing query; null outside a subquery expression. */
  public @Nullable Columns outer() {
    return outer;
  }

  Scope under(Plan operator, @Nullable Columns visible) {
    return new Scope(environment, ctes, outer, operator, visible);
  }

  Scope with(Ctes visible) {
    return new Scope(environment, visible, outer, parent, columns);
  }

  Scope with(Columns visible) {
    return visible == columns ? this : new Scope(environment, ctes, outer, parent, visible);
  }

  Scope insideSubquery(Columns enclosing) {
    return new Scope(environment, ctes, enclosing, null, null);
  }
}
