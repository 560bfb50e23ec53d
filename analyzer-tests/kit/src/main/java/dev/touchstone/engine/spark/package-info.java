/** Finds Spark, its plug-ins and its Connect client, and builds the commands that run them. */
@NullMarked
package dev.touchstone.engine.spark;

import org.jspecify.annotations.NullMarked;
