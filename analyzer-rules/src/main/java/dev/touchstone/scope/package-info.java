/** What is visible where: scopes, derived from the tree on the way down. */
@NullMarked
package dev.touchstone.scope;

import org.jspecify.annotations.NullMarked;
