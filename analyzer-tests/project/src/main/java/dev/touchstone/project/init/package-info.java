/** Writes a first project file from what a folder holds. */
@NullMarked
package dev.touchstone.project.init;

import org.jspecify.annotations.NullMarked;
