package dev.touchstone.function;

import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.ImmutableList;

/** Words the error for a call with the wrong number of arguments. */
final class Counts {
  private Counts() {}

  static FaultException wrong(
      ImmutableList<Signature> overloads, int count, Settings settings, Origin origin) {
    FunctionTable table = FunctionTable.of(settings);
    String words =
        overloads
            .collect(
                signature -> inWords(signature.fewestArguments(), table.mostArguments(signature)))
            .distinct()
            .makeString(" or ");
    String problem =
        "takes %s argument%s, not %d".formatted(words, words.equals("1") ? "" : "s", count);
    return Fault.resolution(
            WRONG_NUM_ARGS__WITHOUT_SUGGESTION,
            origin,
            Quote.id(overloads.getFirst().name()),
            expected(overloads, table),
            count,
            problem)
        .raise();
  }

  /** As Spark lists them: {@code 2}, {@code [1, 2]} or {@code > 0}. */
  private static String expected(ImmutableList<Signature> overloads, FunctionTable table) {
    Set<Integer> counts = new TreeSet<>();
    for (Signature signature : overloads) {
      if (signature.declaration().statedCounts != null) {
        return signature.declaration().statedCounts;
      }
      int most = table.mostArguments(signature);
      if (most == Integer.MAX_VALUE) {
        return "> " + (overloads.collectInt(Signature::fewestArguments).min() - 1);
      }
      IntStream.rangeClosed(Math.min(signature.fewestArguments(), most), most).forEach(counts::add);
    }
    return counts.size() == 1 ? counts.iterator().next().toString() : counts.toString();
  }

  private static String inWords(int fewest, int most) {
    if (most == Integer.MAX_VALUE) {
      return fewest + " or more";
    }
    return fewest >= most ? String.valueOf(most) : fewest + " to " + most;
  }
}
