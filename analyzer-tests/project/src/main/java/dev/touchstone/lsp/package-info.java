/** The language server. */
@NullMarked
package dev.touchstone.lsp;

import org.jspecify.annotations.NullMarked;
