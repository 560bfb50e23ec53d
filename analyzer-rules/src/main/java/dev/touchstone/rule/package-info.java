/** The rules, in a package for each subject. */
@NullMarked
package dev.touchstone.rule;

import org.jspecify.annotations.NullMarked;
