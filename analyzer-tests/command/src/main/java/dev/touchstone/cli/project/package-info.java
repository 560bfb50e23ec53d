/** The commands that work on a folder of SQL. */
@NullMarked
package dev.touchstone.cli.project;

import org.jspecify.annotations.NullMarked;
