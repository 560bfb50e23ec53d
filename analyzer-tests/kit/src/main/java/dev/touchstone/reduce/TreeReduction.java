package dev.touchstone.reduce;

import dev.touchstone.compare.Trial;
import dev.touchstone.syntax.EmbeddedQuery;
import dev.touchstone.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns an edit of single nodes into a reduction, by trying it at every node of a query. */
final class TreeReduction {
  /** The smaller things that could stand in a node's place; none if the edit does not apply. */
  @FunctionalInterface
  interface Edit {
    List<? extends Node> replacements(Node node);
  }

  private TreeReduction() {}

  /** Edits the statement under test. */
  static Reduction ofStatement(Edit edit) {
    return trial -> candidates(trial, trial.setUp().size(), edit).toList();
  }

  /** Edits the queries inside the set-up: the bodies of views and the rows of inserts. */
  static Reduction ofSetUp(Edit edit) {
    return ofCommands(edit, command -> true);
  }

  /** Edits the bodies of views only. Trying every cell of an insert would cost a set-up each. */
  static Reduction ofViews(Edit edit) {
    return ofCommands(
        edit, command -> !command.regionMatches(true, 0, "INSERT", 0, "INSERT".length()));
  }

  private static Reduction ofCommands(Edit edit, Predicate<String> isChosen) {
    return trial ->
        IntStream.range(0, trial.setUp().size())
            .filter(index -> isChosen.test(trial.setUp().get(index)))
            .boxed()
            .flatMap(index -> candidates(trial, index, edit))
            .toList();
  }

  /** The trial with its statement in the printer's spelling, against which edits are measured. */
  static Optional<Trial> reprinted(Trial trial) {
    return EmbeddedQuery.in(trial.statement())
        .flatMap(query -> query.with(query.tree()))
        .map(trial::withStatement);
  }

  private static Stream<Supplier<Optional<Trial>>> candidates(Trial trial, int index, Edit edit) {
    EmbeddedQuery query = EmbeddedQuery.in(trial.statements().get(index)).orElse(null);
    if (query == null) {
      return Stream.empty();
    }
    Stream.Builder<Supplier<Optional<Trial>>> candidates = Stream.builder();
    for (Node node : query.tree().nodes()) {
      for (Node replacement : edit.replacements(node)) {
        candidates.add(
            () ->
                query
                    .with(query.tree().replace(node, replacement))
                    .map(sql -> replaced(trial, index, sql)));
      }
    }
    return candidates.build();
  }

  private static Trial replaced(Trial trial, int index, String sql) {
    List<String> statements = new ArrayList<>(trial.statements());
    statements.set(index, sql);
    return Trial.of(statements);
  }
}
