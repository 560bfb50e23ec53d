/** Checks commands as Spark does, and applies them to the catalog and the settings. */
@NullMarked
package dev.touchstone.command;

import org.jspecify.annotations.NullMarked;
