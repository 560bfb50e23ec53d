package dev.touchstone.generate.value;

import dev.touchstone.expression.Routine;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the calls that a function's signature allows: for each type that its first open parameter
 * takes, one that resolves.
 */
record SignatureForms(Domains domains, FormBinder binder) {
  private static final String OVER = " OVER (PARTITION BY g ORDER BY id";
  private static final int MOST_ARGUMENTS = 7;

  List<Form> of(Signature signature) {
    List<Form> forms = new ArrayList<>();
    int most =
        Math.min(
            MOST_ARGUMENTS,
            Math.min(signature.mostArguments(), Math.max(2, signature.parameters().size())));
    int fewest = Math.min(most, Math.max(1, signature.fewestArguments()));
    // A call of any number of arguments is tried with two, or else with one.
    for (int count :
        IntStream.of(most, fewest, fewest + 1).filter(each -> each <= most).distinct().toArray()) {
      if (forms.isEmpty() || signature.mostArguments() <= MOST_ARGUMENTS) {
        forms.addAll(of(signature, count));
      }
    }
    if (forms.isEmpty()) {
      forms.addAll(of(signature, 0));
    }
    return forms;
  }

  /**
   * Calls that need a conversion only repeat others after a cast, so they count only if there are
   * no others.
   */
  private List<Form> of(Signature signature, int count) {
    List<List<Domain>> options =
        IntStream.range(0, count).mapToObj(i -> options(signature.parameter(i))).toList();
    if (options.stream().anyMatch(List::isEmpty)) {
      return List.of();
    }
    int lead =
        IntStream.range(0, count).filter(i -> options.get(i).size() > 1).findFirst().orElse(0);
    List<FormBinder.Bound> found = new ArrayList<>();
    for (Domain type : count == 0 ? List.of(domains.of(AtomicType.INT)) : options.get(lead)) {
      companions(type)
          .map(other -> arguments(signature, options, lead, type, other))
          .distinct()
          .flatMap(arguments -> bind(signature, arguments).stream())
          .findFirst()
          .ifPresent(found::add);
    }
    boolean hasExact = found.stream().anyMatch(bound -> !bound.isConverted());
    return found.stream()
        .filter(bound -> !hasExact || !bound.isConverted())
        .map(FormBinder.Bound::form)
        .toList();
  }

  private List<Domain> options(Parameter parameter) {
    if (parameter.isLambda()) {
      return List.of();
    }
    List<Domain> listed =
        domains.types().stream().filter(domain -> parameter.type().accepts(domain.type())).toList();
    return listed.isEmpty() && parameter.type() instanceof DataType own
        ? List.of(domains.of(own))
        : listed;
  }

  /**
   * What the other open parameters may want beside the leading one: the same, a part of it, or a
   * plain type.
   */
  private Stream<Domain> companions(Domain lead) {
    Stream<DataType> parts =
        lead.type() instanceof ArrayType array
            ? Stream.of(array.element())
            : lead.type() instanceof MapType map ? Stream.of(map.key()) : Stream.empty();
    return Stream.concat(
        Stream.of(lead), Stream.concat(parts, Stream.of(AtomicType.INT)).map(domains::of));
  }

  private static List<Form.Argument> arguments(
      Signature signature, List<List<Domain>> options, int lead, Domain type, Domain other) {
    List<Form.Argument> arguments = new ArrayList<>();
    for (int i = 0; i < options.size(); i++) {
      Domain domain =
          i == lead ? type : options.get(i).contains(other) ? other : options.get(i).get(0);
      arguments.add(new Form.Argument(domain, signature.parameter(i).isConstant()));
    }
    return arguments;
  }

  /**
   * An entry may demand a constant in a check of its own, so the later arguments are also tried as
   * constants.
   */
  private Optional<FormBinder.Bound> bind(Signature signature, List<Form.Argument> arguments) {
    FormBinder.Topic topic =
        new FormBinder.Topic(signature.name(), signature.name(), signature.family());
    List<String> pieces = pieces(signature, arguments.size());
    Optional<FormBinder.Bound> bound = binder.bind(topic, pieces, arguments);
    if (bound.isPresent() || arguments.size() < 2 || signature.kind() == Routine.Kind.SCALAR) {
      return bound;
    }
    return binder.bind(
        topic,
        pieces,
        IntStream.range(0, arguments.size())
            .mapToObj(i -> new Form.Argument(arguments.get(i).domain(), i > 0))
            .toList());
  }

  private static List<String> pieces(Signature signature, int count) {
    String name = signature.name();
    if (!name.matches("\\w+")) {
      return count == 2 ? List.of("(", " " + name + " ", ")") : List.of("(" + name + " ", ")");
    }
    String call = name + "(" + String.join(", ", Collections.nCopies(count, "?")) + ")";
    String text =
        signature.kind() == Routine.Kind.GENERATOR
            ? "SELECT id, " + call + " FROM t"
            : signature.kind() == Routine.Kind.WINDOW ? call + OVER + ")" : call;
    return List.of(text.split("\\?", -1));
  }

  /** An aggregate over a frame that slides, which engines compute by taking values out again. */
  Optional<Form> sliding(Form aggregate) {
    List<String> pieces = new ArrayList<>(aggregate.pieces());
    pieces.add(
        pieces.remove(pieces.size() - 1) + OVER + " ROWS BETWEEN 1 PRECEDING AND CURRENT ROW)");
    return binder
        .bind(
            new FormBinder.Topic(aggregate.subject(), aggregate.label(), aggregate.family()),
            pieces,
            aggregate.arguments())
        .map(FormBinder.Bound::form);
  }
}
