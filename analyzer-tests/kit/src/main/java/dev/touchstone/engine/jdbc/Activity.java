package dev.touchstone.engine.jdbc;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The work in progress on a connection, which another thread may have to end. */
final class Activity {
  private static final int MOST_CANCELS = 20;

  /** Something done with the connection. */
  @FunctionalInterface
  interface Work<T> {
    T run() throws SQLException;
  }

  private final Lock busy = new ReentrantLock();
  private volatile boolean isEnding;
  private volatile @Nullable Statement latest;

  <T> T perform(Work<T> work) throws SQLException {
    busy.lock();
    try {
      return work.run();
    } finally {
      busy.unlock();
    }
  }

  /** Notes the statement that the work is about to execute. */
  <S extends Statement> S watch(S statement) {
    latest = statement;
    return statement;
  }

  /** Stops a loop of ours, which a driver's cancel does not reach. */
  void requireWanted() throws SQLException {
    if (isEnding) {
      throw new SQLException("cancelled");
    }
  }

  /**
   * Cancels the work, and waits until it has let go of the connection. A cancel that comes just
   * before a statement starts is lost, so it is repeated every second.
   */
  void end() throws SQLException {
    isEnding = true;
    try {
      for (int cancels = 0; !busy.tryLock(cancels == 0 ? 0 : 1, TimeUnit.SECONDS); cancels++) {
        if (cancels == MOST_CANCELS) {
          throw new SQLException("a statement cannot be cancelled");
        }
        cancel();
      }
      busy.unlock();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SQLException("interrupted while a statement was being cancelled", e);
    }
  }

  private void cancel() {
    Statement statement = latest;
    try {
      if (statement != null) {
        statement.cancel();
      }
    } catch (SQLException e) {
      // It has just ended, or the driver cannot cancel. Waiting tells which.
    }
  }
}
