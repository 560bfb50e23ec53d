/** The final checks of a rewritten plan, and the ranking of its faults. */
@NullMarked
package dev.touchstone.check;

import org.jspecify.annotations.NullMarked;
