/** Decides which statements may be sent to an engine: those that name no place outside it. */
@NullMarked
package dev.touchstone.engine.gate;

import org.jspecify.annotations.NullMarked;
