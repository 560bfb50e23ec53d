/** The notation in which platforms declare their statements and functions. */
@NullMarked
package dev.touchstone.platform.form;

import org.jspecify.annotations.NullMarked;
