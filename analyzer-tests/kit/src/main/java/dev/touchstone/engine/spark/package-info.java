/** Finds Spark, and builds the command that runs it in a child process. */
@NullMarked
package dev.touchstone.engine.spark;

import org.jspecify.annotations.NullMarked;
