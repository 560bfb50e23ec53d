/** Binds the names of columns, and names the items of select lists. */
@NullMarked
package dev.touchstone.rule.name;

import org.jspecify.annotations.NullMarked;
