/** What the pipe syntax adds to the rules of plain queries. */
@NullMarked
package dev.touchstone.rule.pipe;

import org.jspecify.annotations.NullMarked;
