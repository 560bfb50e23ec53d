/** What plans and expressions share: immutable nodes, their traits, positions and text. */
@NullMarked
package dev.touchstone.tree;

import org.jspecify.annotations.NullMarked;
