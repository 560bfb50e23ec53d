package dev.touchstone.generate.value;

import dev.touchstone.resource.Resources;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One line of {@code calls.txt} or {@code queries.txt}, which say how they are read.
 *
 * @param heading the word in brackets that it stands below
 */
record FormLine(String heading, String label, String text) {
  private static final Pattern LINE =
      Pattern.compile("(?:((?:[^ (]+)(?: [^:]*?(?:\\{:\\w})?)?): )?(.*)");
  private static final Pattern HOLE = Pattern.compile("\\{([^{}!:]+(?::[^{}]*)?)(!?)}");
  private static final Pattern VARIABLE = Pattern.compile("\\{:?([A-Z])!?}");

  static List<FormLine> read(String resource) {
    List<FormLine> lines = new ArrayList<>();
    String heading = "";
    for (String line : Resources.text(FormLine.class, resource).lines().toList()) {
      Matcher parts = LINE.matcher(line);
      if (line.startsWith("[")) {
        heading = line.substring(1, line.length() - 1);
      } else if (!line.isEmpty() && !line.startsWith("#") && parts.matches()) {
        lines.add(
            new FormLine(
                heading,
                Objects.requireNonNullElse(parts.group(1), line.replaceFirst("\\(.*", "")),
                parts.group(2)));
      }
    }
    return lines;
  }

  String subject() {
    return label.replaceFirst(" .*", "");
  }

  /** Its forms, for each choice of the types that vary. */
  Stream<Form> forms(String family, Domains domains, FormBinder binder) {
    return choices(Map.of(), domains)
        .flatMap(chosen -> form(chosen, family, domains, binder).stream());
  }

  private Stream<Map<String, Domain>> choices(Map<String, Domain> chosen, Domains domains) {
    String open =
        VARIABLE
            .matcher(text)
            .results()
            .map(found -> found.group(1))
            .filter(name -> !chosen.containsKey(name))
            .findFirst()
            .orElse(null);
    if (open == null) {
      return Stream.of(chosen);
    }
    return domains.types().stream()
        .filter(domain -> ranges(open, domain))
        .flatMap(
            domain -> {
              Map<String, Domain> more = new HashMap<>(chosen);
              more.put(open, domain);
              return choices(more, domains);
            });
  }

  private static boolean ranges(String variable, Domain domain) {
    DataType type = domain.type();
    return switch (variable) {
      case "T" -> true;
      case "A", "U" -> !type.isComplex();
      case "N" -> type.isNumeric();
      case "I" -> type.isIntegral();
      case "D", "E" -> type instanceof DecimalType;
      case "W" -> type.isDateTime();
      case "L" -> type instanceof ArrayType;
      case "M" -> type instanceof MapType;
      case "K" -> domain.isTelling();
      default -> throw new IllegalStateException("No types are named " + variable);
    };
  }

  private Optional<Form> form(
      Map<String, Domain> chosen, String family, Domains domains, FormBinder binder) {
    String typed = withNames(text, chosen);
    List<Form.Argument> arguments = new ArrayList<>();
    for (Matcher hole = HOLE.matcher(typed); hole.find(); ) {
      Domain domain =
          chosen.containsKey(hole.group(1))
              ? chosen.get(hole.group(1))
              : domains.named(hole.group(1)).orElse(null);
      if (domain == null) {
        return Optional.empty();
      }
      arguments.add(new Form.Argument(domain, !hole.group(2).isEmpty()));
    }
    FormBinder.Topic topic =
        new FormBinder.Topic(subject(), withNames(label, chosen).toLowerCase(Locale.ROOT), family);
    return binder
        .bind(topic, List.of(HOLE.split(typed, -1)), arguments)
        .map(FormBinder.Bound::form);
  }

  private static String withNames(String text, Map<String, Domain> chosen) {
    String named = text;
    for (Map.Entry<String, Domain> variable : chosen.entrySet()) {
      named = named.replace("{:" + variable.getKey() + "}", variable.getValue().name());
    }
    return named;
  }
}
