/**
 * Random catalogs, data and queries, valid by construction, from a seed or as jqwik arbitraries.
 */
@NullMarked
package dev.touchstone.generate;

import org.jspecify.annotations.NullMarked;
