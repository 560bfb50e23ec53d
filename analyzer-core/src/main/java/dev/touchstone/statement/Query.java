package dev.touchstone.statement;

import dev.touchstone.plan.Plan;

/** A statement that gives rows. */
public record Query(Plan plan) implements Statement {}
