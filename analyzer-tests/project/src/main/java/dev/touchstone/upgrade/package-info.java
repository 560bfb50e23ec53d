/**
 * What becomes of a statement under a later Spark. {@link dev.touchstone.upgrade.Upgrade} is the
 * entry point.
 */
@NullMarked
package dev.touchstone.upgrade;

import org.jspecify.annotations.NullMarked;
