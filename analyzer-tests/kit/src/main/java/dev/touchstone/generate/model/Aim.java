package dev.touchstone.generate.model;

import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.Forms;
import dev.touchstone.generate.value.TypeKind;
import dev.touchstone.type.DataType;
import dev.touchstone.version.SparkVersion;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The functions, types, features and modes that a campaign keeps to, or leaves out. Names of one
 * sort are alternatives; a call must suit every sort that is named.
 *
 * @param only names in lower case; none for everything
 */
public record Aim(Set<String> only, Set<String> without) {
  public static final Aim EVERYTHING = new Aim(Set.of(), Set.of());
  private static final Set<String> MODES =
      Stream.of(Mode.values()).map(Mode::toString).collect(Collectors.toSet());
  private static final Set<String> TYPES =
      Stream.concat(
              Stream.of(TypeKind.values()).map(TypeKind::toString),
              Stream.of(
                  "tinyint smallint int bigint float double timestamp_ntz time variant collation"
                      .split(" ")))
          .collect(Collectors.toSet());

  public Aim {
    only =
        only.stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());
    without =
        without.stream()
            .map(name -> name.toLowerCase(Locale.ROOT))
            .collect(Collectors.toUnmodifiableSet());
  }

  /** The names that mean nothing in a version of Spark. */
  public List<String> unknownNames(SparkVersion version) {
    Map<String, String> subjects = Forms.of(version).subjects();
    return Stream.concat(only.stream(), without.stream())
        .filter(name -> !MODES.contains(name) && !TYPES.contains(name))
        .filter(
            name ->
                Feature.named(name).isEmpty()
                    && !subjects.containsKey(name.replace("()", ""))
                    && !subjects.containsValue(name))
        .sorted()
        .toList();
  }

  public boolean admits(Mode mode) {
    return admits(Set.of(mode.toString()), MODES::contains);
  }

  /** Whether the type may be that of a column that nothing else asks for. */
  public boolean admits(DataType type) {
    return equals(EVERYTHING) || admits(TypeKind.wordsOf(type), TYPES::contains);
  }

  /**
   * Whether some form of the function or feature may be admitted, which is known without binding
   * any.
   */
  public boolean mayAdmit(String subject, String family) {
    Set<String> words = words(subject, family);
    return Collections.disjoint(words, without.stream().filter(Aim::isTopic).toList())
        && (only.stream().anyMatch(name -> Feature.named(name).isPresent())
            || admits(words, Aim::isTopic));
  }

  public boolean admits(Form form) {
    if (equals(EVERYTHING)) {
      return true;
    }
    Set<String> topics = words(form.subject(), form.family());
    if (form.kind() == Form.Kind.AGGREGATE || form.kind() == Form.Kind.WINDOW) {
      topics.add(form.kind() == Form.Kind.WINDOW ? "windows" : "aggregates");
    }
    Set<String> types =
        form.types().stream()
            .flatMap(type -> TypeKind.wordsOf(type).stream())
            .collect(Collectors.toSet());
    if (form.types().stream().anyMatch(DataType::isComplex) && without.contains("nested_types")) {
      return false;
    }
    return admits(topics, Aim::isTopic)
        && admits(types, TYPES::contains)
        && form.functions().stream().allMatch(this::allowsFunction);
  }

  /** Whether the function may stand in a query that is about something else. */
  public boolean allowsFunction(String name) {
    return !without.contains(name + "()") && !(isTopic(name) && without.contains(name));
  }

  /** Whether it keeps to some functions, families or types. */
  public boolean keepsToCalls() {
    return only.stream().anyMatch(name -> !MODES.contains(name) && Feature.named(name).isEmpty());
  }

  private static Set<String> words(String subject, String family) {
    return new HashSet<>(
        List.of(
            subject, subject + "()", family, family.equals("generator") ? "generators" : family));
  }

  /**
   * A function, a family or a feature. Where a type has the same name, brackets mark the function:
   * {@code date()}.
   */
  private static boolean isTopic(String name) {
    return !MODES.contains(name) && !TYPES.contains(name);
  }

  private boolean admits(Set<String> words, Predicate<String> isOfSort) {
    List<String> wanted = only.stream().filter(isOfSort).toList();
    return (wanted.isEmpty() || !Collections.disjoint(wanted, words))
        && without.stream().filter(isOfSort).noneMatch(words::contains);
  }
}
