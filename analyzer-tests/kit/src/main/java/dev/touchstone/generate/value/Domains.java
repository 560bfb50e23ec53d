package dev.touchstone.generate.value;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.resource.Resources;
import dev.touchstone.type.DataType;
import dev.touchstone.version.SparkVersion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The types and forms of {@code values.txt} that one version of Spark has. */
public final class Domains {
  private static final Map<SparkVersion, Domains> BY_VERSION = new ConcurrentHashMap<>();
  private final Session session;
  private final Map<String, Domain> listed = new LinkedHashMap<>();
  private final List<Domain> types;

  private Domains(SparkVersion version) {
    session = Session.empty(version);
    String text = Resources.text(Domains.class, "values.txt").replaceAll("(?m)^(#.*)?\n", "");
    Pattern.compile("(?m)^(?=type |form )").splitAsStream(text).forEach(this::read);
    types = listed.values().stream().filter(domain -> !domain.isForm()).toList();
  }

  public static Domains of(SparkVersion version) {
    return BY_VERSION.computeIfAbsent(version, Domains::new);
  }

  private void read(String section) {
    List<String> lines = section.lines().toList();
    boolean isForm = lines.get(0).startsWith("form");
    String[] heading = lines.get(0).split(" ", isForm ? 3 : 2);
    List<String> values =
        lines.stream().skip(1).flatMap(line -> Stream.of(line.split(" \\| "))).toList();
    typeOf("CAST(NULL AS " + heading[heading.length - 1] + ")")
        .filter(type -> values.isEmpty() || typeOf(values.get(0)).isPresent())
        .map(
            type ->
                values.isEmpty()
                    ? of(type)
                    : Domain.withNull(isForm ? heading[1] : type.sql(), type, values))
        .ifPresent(domain -> listed.put(heading[1], domain));
  }

  private Optional<DataType> typeOf(String expression) {
    return session.analyze("SELECT " + expression) instanceof Outcome.Resolved query
        ? Optional.of(query.schema().fields().getOnly().type())
        : Optional.empty();
  }

  /** The types that every function is tried with. */
  public List<Domain> types() {
    return types;
  }

  /** A type or a form, as {@code values.txt} spells it; empty if this version lacks it. */
  Optional<Domain> named(String name) {
    return Optional.ofNullable(listed.get(name));
  }

  /** The edge values of any type. One that Touchstone has no values for gets NULL alone. */
  public Domain of(DataType type) {
    for (Domain domain : listed.values()) {
      if (!domain.isForm() && domain.type().equals(type.asNullable())) {
        return domain;
      }
    }
    List<String> values = DerivedValues.of(type, this::of);
    return values.isEmpty()
        ? new Domain(type.sql(), type, List.of(Domain.nullOf(type), Domain.nullOf(type)))
        : Domain.withNull(type.sql(), type, values);
  }
}
