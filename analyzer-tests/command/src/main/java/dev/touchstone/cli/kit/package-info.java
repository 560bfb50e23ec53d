/** The commands that test an engine. */
@NullMarked
package dev.touchstone.cli.kit;

import org.jspecify.annotations.NullMarked;
