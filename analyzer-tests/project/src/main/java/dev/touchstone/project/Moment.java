package dev.touchstone.project;

/**
 * When something happens as a file runs.
 *
 * @param piece the number of a piece of the file
 * @param borrowed from 1 for the pieces of the notebooks that a {@code %run} there takes in
 */
record Moment(int piece, int borrowed) implements Comparable<Moment> {
  static final Moment START = new Moment(-1, 0);

  boolean isOwn() {
    return borrowed == 0;
  }

  @Override
  public int compareTo(Moment other) {
    return piece == other.piece
        ? Integer.compare(borrowed, other.borrowed)
        : Integer.compare(piece, other.piece);
  }
}
