/** What all commands share: the streams, the exit status, and the options of a session. */
@NullMarked
package dev.touchstone.cli.common;

import org.jspecify.annotations.NullMarked;
