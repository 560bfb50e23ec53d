/** Rules about types. */
@NullMarked
package dev.touchstone.rule.type;

import org.jspecify.annotations.NullMarked;
