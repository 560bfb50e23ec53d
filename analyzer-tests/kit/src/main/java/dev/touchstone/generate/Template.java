package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.resource.Resources;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A form of expression with typed holes, as {@code ({INT} + {INT})}. The forms are listed in
 * resource files beside this class, which say how they are read.
 */
record Template(Predicate<ValueType> results, List<Feature> needs, String text) {
  static final List<Template> SCALARS = load("scalars.txt");
  static final List<Template> AGGREGATES = load("aggregates.txt");

  static final List<Template> QUERIES = load("queries.txt");

  private static final Pattern HOLE = Pattern.compile("\\{([A-Z]+)}");

  /** One of the templates that give the type, if the profile allows any. */
  static Optional<Template> choose(List<Template> templates, Site site, ValueType type) {
    Draft draft = site.draft();
    boolean anyInput = site.operands().isEmpty() || draft.choices().chance(20);
    List<Template> fitting =
        templates.stream()
            .filter(template -> template.results.test(type))
            .filter(template -> template.needs.stream().allMatch(draft::allows))
            .filter(template -> anyInput || template.canRead(site))
            .toList();
    // Otherwise the many special forms would crowd out the few that every query has.
    List<Template> common = fitting.stream().filter(template -> template.needs.isEmpty()).toList();
    List<Template> options = common.isEmpty() || draft.choices().chance(55) ? fitting : common;
    return options.isEmpty() ? Optional.empty() : Optional.of(draft.choices().among(options));
  }

  /** Fills the holes: T with the result's type, and U with the other one. */
  String fill(ValueType type, ValueType other, Function<ValueType, String> argument) {
    return fill(text, type, other, argument);
  }

  static String fill(
      String form, ValueType type, ValueType other, Function<ValueType, String> argument) {
    return HOLE.matcher(form)
        .replaceAll(
            hole -> Matcher.quoteReplacement(argument.apply(typeOf(hole.group(1), type, other))));
  }

  private static ValueType typeOf(String hole, ValueType type, ValueType other) {
    return switch (hole) {
      case "T" -> type;
      case "U" -> other;
      default -> ValueType.valueOf(hole);
    };
  }

  boolean hasLambda() {
    return text.contains("->");
  }

  /** Whether the data has values for its holes, so that it is more than a constant. */
  private boolean canRead(Site site) {
    for (ValueType type : ValueType.values()) {
      if (type != ValueType.BOOLEAN && text.contains("{" + type + "}") && !site.has(type)) {
        return false;
      }
    }
    return true;
  }

  private static Predicate<ValueType> typesNamed(String name) {
    return switch (name) {
      case "ANY" -> type -> true;
      case "NUMBER" -> ValueType::isNumeric;
      case "ATOM" -> type -> !type.dataType().isComplex();
      default -> ValueType.valueOf(name)::equals;
    };
  }

  private static List<Template> load(String resource) {
    List<Template> templates = new ArrayList<>();
    List<Feature> needs = List.of();
    for (String line : Resources.text(Template.class, resource).lines().toList()) {
      if (line.startsWith("needs")) {
        needs = Arrays.stream(line.split(" ")).skip(1).map(Feature::valueOf).toList();
      } else if (!line.isEmpty() && !line.startsWith("#")) {
        String[] parts = line.split(" +", 2);
        templates.add(new Template(typesNamed(parts[0]), needs, parts[1]));
      }
    }
    return List.copyOf(templates);
  }
}
