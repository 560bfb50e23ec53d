package dev.touchstone.function.variant;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.type.value.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A path into a variant, such as {@code $.a[0]['b c']}.
 *
 * @param steps each is the name of a field, or the index of an element
 */
public record VariantPath(List<Object> steps) {
  private static final Pattern STEP =
      Pattern.compile("\\[(\\d{1,9})]|\\.([^.\\[]+)|\\['([^']*)']|\\[\"([^\"]*)\"]");

  /** The path, unless the text is none. */
  static Optional<VariantPath> parse(String text) {
    List<Object> steps = new ArrayList<>();
    Matcher step = STEP.matcher(text);
    if (!text.startsWith("$")) {
      return Optional.empty();
    }
    for (int done = 1; done < text.length(); done = step.end()) {
      if (!step.region(done, text.length()).lookingAt()) {
        return Optional.empty();
      }
      steps.add(
          step.group(1) != null
              ? (Object) Integer.valueOf(step.group(1))
              : Stream.of(step.group(2), step.group(3), step.group(4))
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElseThrow());
    }
    return Optional.of(new VariantPath(steps));
  }

  /** The name that {@code column:path} gives its value, which is that of its last field. */
  public static Optional<String> nameOf(Expression expression) {
    if (!(expression instanceof Call call
        && call.is(Operator.VARIANT_PATH)
        && call.arguments().get(1) instanceof Literal path)) {
      return Optional.empty();
    }
    return parse(String.valueOf(path.value())).stream()
        .flatMap(parsed -> parsed.steps.stream())
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .reduce((earlier, later) -> later);
  }

  /** What stands at the path, if anything does. */
  @Nullable Variant find(Variant root) {
    Variant found = root;
    for (int i = 0; i < steps.size() && found != null; i++) {
      found = child(found, steps.get(i));
    }
    return found;
  }

  static @Nullable Variant child(Variant parent, Object step) {
    List<Variant> elements = parent.elements();
    Map<String, Variant> fields = parent.fields();
    if (step instanceof Integer index) {
      return elements != null && index < elements.size() ? elements.get(index) : null;
    }
    return fields == null ? null : fields.get((String) step);
  }

  /** The first steps, as an error shows them. */
  String text(int count) {
    return steps.stream()
        .limit(count)
        .map(step -> step instanceof Integer ? "[" + step + "]" : "." + step)
        .collect(Collectors.joining("", "$", ""));
  }
}
