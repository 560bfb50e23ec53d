/** Decides which problems of a project are reported: severities, ignores and the baseline. */
@NullMarked
package dev.touchstone.project.check;

import org.jspecify.annotations.NullMarked;
