/** Turns an engine into JUnit 5 dynamic tests. */
@NullMarked
package dev.touchstone.junit;

import org.jspecify.annotations.NullMarked;
