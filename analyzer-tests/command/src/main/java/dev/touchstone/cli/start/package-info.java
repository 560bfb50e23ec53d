/** What the command does to start quickly and to run quickly. The library does none of it. */
@NullMarked
package dev.touchstone.cli.start;

import org.jspecify.annotations.NullMarked;
