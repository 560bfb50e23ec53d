/** What a project file and the options say, and the sessions that follow from it. */
@NullMarked
package dev.touchstone.project.settings;

import org.jspecify.annotations.NullMarked;
