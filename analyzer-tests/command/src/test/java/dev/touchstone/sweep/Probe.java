package dev.touchstone.sweep;

/**
 * One statement of the sweep.
 *
 * @param subject the function or the operator that it is about
 * @param isRepeatable whether its plan and its rows are the same each time
 */
record Probe(String family, String subject, String sql, boolean isRepeatable) {}
