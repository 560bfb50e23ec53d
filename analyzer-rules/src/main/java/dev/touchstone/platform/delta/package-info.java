/** Delta Lake, as version 4.0 answers. Databricks builds on it. */
@NullMarked
package dev.touchstone.platform.delta;

import org.jspecify.annotations.NullMarked;
