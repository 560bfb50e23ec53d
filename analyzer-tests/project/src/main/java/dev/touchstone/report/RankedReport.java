package dev.touchstone.report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Holds the problems back, and passes them on in an order. Those that tie stay as they came. */
public final class RankedReport implements Report {
  private final Report next;
  private final Comparator<Problem> order;
  private final List<Problem> problems = new ArrayList<>();

  public RankedReport(Report next, Comparator<Problem> order) {
    this.next = next;
    this.order = order;
  }

  @Override
  public void add(Problem problem) {
    problems.add(problem);
  }

  @Override
  public void add(Unreadable file) throws IOException {
    next.add(file);
  }

  @Override
  public void finish(Summary summary) throws IOException {
    problems.sort(order);
    for (Problem problem : problems) {
      next.add(problem);
    }
    next.finish(summary);
  }
}
