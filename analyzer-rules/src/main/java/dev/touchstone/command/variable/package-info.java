/** The commands about variables, and EXECUTE IMMEDIATE. */
@NullMarked
package dev.touchstone.command.variable;

import org.jspecify.annotations.NullMarked;
