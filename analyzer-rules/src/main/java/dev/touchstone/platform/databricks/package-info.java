/** Databricks, as its SQL reference describes it. */
@NullMarked
package dev.touchstone.platform.databricks;

import org.jspecify.annotations.NullMarked;
