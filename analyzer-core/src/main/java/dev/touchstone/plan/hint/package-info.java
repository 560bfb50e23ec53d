/** The operators that hints become. */
@NullMarked
package dev.touchstone.plan.hint;

import org.jspecify.annotations.NullMarked;
