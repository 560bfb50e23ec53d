package dev.touchstone.explain;

import dev.touchstone.analyzer.Session;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One use of a name that has bound. Its places are in the statement as its file has it.
 *
 * @param description a noun phrase, such as "the CTE c"
 * @param type with its nullability, if it is a value
 * @param definition where the statement itself defines it; not known if it does not
 */
public record Name(
    Origin use,
    String description,
    @Nullable String type,
    @Nullable Symbol symbol,
    Origin definition) {
  /** Analyzes the statement in the session, and gives its names in the order of the text. */
  public static List<Name> in(SourceStatement statement, Rendering rendering, Session session) {
    Trace trace = new Trace();
    session.analyze(rendering.sql(), trace);
    List<Name> names = new ArrayList<>();
    for (Binding binding :
        Bindings.of(new Sites(statement, rendering), trace.runs(), new Declarations())) {
      Stream.concat(
              Stream.ofNullable(binding.meaning()),
              binding.others().stream()
                  .filter(other -> other.tie() == Binding.Tie.MATCHES)
                  .map(Binding.Other::meaning))
          .forEach(
              meaning ->
                  names.add(
                      new Name(
                          binding.use().origin(),
                          meaning.description(),
                          meaning.type(),
                          meaning.symbol(),
                          meaning.definition() == null
                              ? Origin.NONE
                              : meaning.definition().origin())));
    }
    return names;
  }
}
