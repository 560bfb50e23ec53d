/** What depends on what across a project, and what a change breaks. */
@NullMarked
package dev.touchstone.impact;

import org.jspecify.annotations.NullMarked;
