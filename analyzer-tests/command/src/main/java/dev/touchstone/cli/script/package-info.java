/** The commands that take a script, a statement at a time. */
@NullMarked
package dev.touchstone.cli.script;

import org.jspecify.annotations.NullMarked;
