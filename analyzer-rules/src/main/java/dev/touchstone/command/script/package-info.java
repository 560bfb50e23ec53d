/** Runs a script, or checks each of its branches. */
@NullMarked
package dev.touchstone.command.script;

import org.jspecify.annotations.NullMarked;
