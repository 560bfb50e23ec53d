/** Rewrites that Spark applies to a plan once it is resolved. */
@NullMarked
package dev.touchstone.rule.finish;

import org.jspecify.annotations.NullMarked;
