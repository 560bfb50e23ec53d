/** The functions that read and write XML, and XPath. */
@NullMarked
package dev.touchstone.function.xml;

import org.jspecify.annotations.NullMarked;
