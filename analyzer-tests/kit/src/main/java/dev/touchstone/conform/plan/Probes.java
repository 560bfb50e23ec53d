package dev.touchstone.conform.plan;

import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.Forms;
import dev.touchstone.generate.value.TypeKind;
import dev.touchstone.type.ArrayType;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Fills each form with columns and with constants, and sorts the probes by the sheet that they
 * read.
 */
public final class Probes {
  /** A function of more forms than this takes any type, and is mostly indifferent to the values. */
  private static final int FEW_FORMS = 24;

  /** Which values such a function gets as constants: an ordinary one, an edge, and NULL. */
  private static final List<Integer> FEW_CONSTANTS = List.of(0, 4, -1);

  private final Map<Sheet, List<Probe>> bySheet = new LinkedHashMap<>();

  private Probes() {}

  /** The sheets of fewer columns come first, since they cover the most for the least. */
  public static Map<Sheet, List<Probe>> of(SparkVersion version, Aim aim) {
    Probes probes = new Probes();
    Forms forms = Forms.of(version);
    forms
        .subjects()
        .forEach(
            (subject, family) -> {
              if (aim.mayAdmit(subject, family)) {
                List<Form> own = forms.of(subject);
                own.stream()
                    .filter(aim::admits)
                    .forEach(
                        form ->
                            probes.add(
                                form, own.size() <= FEW_FORMS && !repeatsAnother(form, own)));
              }
            });
    Map<Sheet, List<Probe>> sorted =
        new TreeMap<>(
            Comparator.comparing((Sheet sheet) -> sheet.columns().size() > 1)
                .thenComparing(Sheet::layout)
                .thenComparing(sheet -> sheet.columns().size())
                .thenComparing(Sheet::name));
    sorted.putAll(probes.bySheet);
    return sorted;
  }

  /**
   * Whether it differs from the first form only in an element or a collation that is not telling.
   */
  private static boolean repeatsAnother(Form form, List<Form> all) {
    return !form.equals(all.get(0))
        && form.arguments().stream()
            .map(Form.Argument::domain)
            .anyMatch(
                domain ->
                    domain.type() instanceof ArrayType array
                        ? all.size() > Domain.ORDINARY && !Domain.isTelling(array.element())
                        : TypeKind.wordsOf(domain.type()).contains("collation"));
  }

  /** Engines have other code for constants, and often know a function only with them. */
  private void add(Form form, boolean isThorough) {
    List<Integer> free =
        IntStream.range(0, form.arguments().size())
            .filter(i -> !form.arguments().get(i).mustBeConstant())
            .boxed()
            .toList();
    Set<String> seen = new HashSet<>();
    Map<Integer, String> computed =
        isThorough || form.namesColumns() ? Map.of() : computed(form, free);
    boolean isQuery = form.kind() == Form.Kind.QUERY || form.kind() == Form.Kind.LARGE_QUERY;
    add(
        form,
        free.stream().filter(i -> !computed.containsKey(i)).toList(),
        computed,
        constants(form, free, isThorough && !isQuery),
        seen);
    if (free.size() > 1 && !isQuery && !form.namesColumns()) {
      // The column is the value that is worked on, and not its pattern.
      int main =
          free.stream()
              .filter(i -> !form.arguments().get(i).domain().isForm())
              .findFirst()
              .filter(i -> form.types().get(i).isDateTime())
              .orElse(free.get(0));
      add(form, List.of(main), Map.of(), constants(form, List.of(main), isThorough), seen);
      if (form.kind() == Form.Kind.SCALAR) {
        add(
            form,
            List.of(free.get(main == free.get(0) ? free.size() - 1 : 0)),
            Map.of(),
            isThorough ? List.of(1, 3, 4, -1) : List.of(1),
            seen);
      }
    }
  }

  /**
   * The arguments that do without a column of their own, since a table costs an engine as much as a
   * hundred calls. On all but the telling types, a function of any type takes its conditions and
   * counts from the id, and its third value from its first.
   */
  private static Map<Integer, String> computed(Form form, List<Integer> free) {
    Map<Integer, String> computed = new HashMap<>();
    Domain lead =
        free.stream()
            .map(i -> form.arguments().get(i).domain())
            .filter(domain -> !domain.isForm() && !domain.isTelling() && !domain.type().isBoolean())
            .findFirst()
            .orElse(null);
    int leads = 0;
    for (int i : lead == null ? List.<Integer>of() : free) {
      Domain domain = form.arguments().get(i).domain();
      if (domain.equals(lead) && ++leads > 2) {
        computed.put(i, Form.column(0));
      } else if (domain.type().isBoolean()) {
        computed.put(i, "(id % 3 = 0)");
      } else if (domain.name().equals("small")) {
        computed.put(i, "(id % 7 - 2)");
      }
    }
    return computed;
  }

  /** The indexes of the values that the arguments which are no columns take. */
  private static List<Integer> constants(Form form, List<Integer> columns, boolean isThorough) {
    List<Domain> domains =
        IntStream.range(0, form.arguments().size())
            .filter(i -> !columns.contains(i))
            .mapToObj(i -> form.arguments().get(i).domain())
            .toList();
    int listed =
        domains.stream()
            .filter(Domain::isForm)
            .mapToInt(domain -> domain.size() - 1)
            .max()
            .orElse(0);
    if (listed == 0 && !isThorough) {
      return FEW_CONSTANTS;
    }
    return IntStream.concat(
            IntStream.range(0, listed == 0 ? Domain.TELLING : listed), IntStream.of(-1))
        .boxed()
        .toList();
  }

  /**
   * The index -1 stands for NULL. Later constants are shifted against the first, so that they
   * differ from it.
   */
  private void add(
      Form form,
      List<Integer> columns,
      Map<Integer, String> computed,
      List<Integer> constants,
      Set<String> seen) {
    Sheet.Layout layout =
        switch (form.kind()) {
          case SCALAR -> Sheet.Layout.ROWS;
          case LARGE_QUERY -> Sheet.Layout.LARGE;
          default -> Sheet.Layout.GROUPS;
        };
    Sheet sheet =
        new Sheet(layout, columns.stream().map(i -> form.arguments().get(i).domain()).toList());
    for (int constant : constants) {
      List<String> filling = new ArrayList<>();
      int shift = 0;
      for (int i = 0; i < form.arguments().size(); i++) {
        Domain domain = form.arguments().get(i).domain();
        if (columns.contains(i)) {
          filling.add(Form.column(columns.indexOf(i)));
        } else if (computed.containsKey(i)) {
          filling.add(computed.get(i));
        } else {
          filling.add(
              constant < 0 && shift == 0
                  ? domain.literal(domain.size() - 1)
                  : domain.value(Math.max(constant, 0) + shift));
          shift++;
        }
      }
      String text = form.text(filling);
      if (seen.add(text)) {
        bySheet
            .computeIfAbsent(sheet, unused -> new ArrayList<>())
            .add(new Probe(form, text, seen.size() - 1));
      }
    }
  }
}
