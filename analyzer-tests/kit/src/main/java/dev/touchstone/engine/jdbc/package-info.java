/** Reaches a database through JDBC, inside a schema of our own. */
@NullMarked
package dev.touchstone.engine.jdbc;

import org.jspecify.annotations.NullMarked;
