/** Why a statement means what it does: each rewrite step, and what each name bound to. */
@NullMarked
package dev.touchstone.explain;

import org.jspecify.annotations.NullMarked;
