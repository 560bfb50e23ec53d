/** Binds the calls of SQL functions, and puts their bodies in place. */
@NullMarked
package dev.touchstone.rule.routine;

import org.jspecify.annotations.NullMarked;
