/** The rules that bind calls of functions and operators. */
@NullMarked
package dev.touchstone.rule.call;

import org.jspecify.annotations.NullMarked;
