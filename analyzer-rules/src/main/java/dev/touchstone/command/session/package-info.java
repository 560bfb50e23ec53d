/** The state that commands change, and the commands about settings. */
@NullMarked
package dev.touchstone.command.session;

import org.jspecify.annotations.NullMarked;
