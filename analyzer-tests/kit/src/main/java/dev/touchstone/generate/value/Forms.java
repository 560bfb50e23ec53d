package dev.touchstone.generate.value;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * All that can be tested in one version of Spark: each function, cast, operator and relational
 * feature, by type. A subject is bound when it is first asked for.
 */
public final class Forms {
  private static final Map<SparkVersion, Forms> BY_VERSION = new ConcurrentHashMap<>();

  /** A synonym is the same code as its function, so a few calls show that it exists. */
  private static final int FORMS_OF_A_SYNONYM = 2;

  private final FunctionTable table;
  private final Domains domains;
  private final FormBinder binder;
  private final Map<String, List<FormLine>> lines = new HashMap<>();
  private final Map<String, String> families = new TreeMap<>();
  private final Map<String, List<Form>> bound = new ConcurrentHashMap<>();

  private Forms(SparkVersion version) {
    table = FunctionTable.of(Dialect.of(version));
    domains = Domains.of(version);
    binder = new FormBinder(version);
    table.names().forEach(name -> families.put(name, table.overloads(name).getFirst().family()));
    FunctionTable latest = FunctionTable.of(Dialect.LATEST);
    for (FormLine line : FormLine.read("calls.txt")) {
      if (families.containsKey(line.subject())
          || latest.overloads(line.subject()).allSatisfy(Signature::isInternal)) {
        add(line, "operator");
      }
    }
    FormLine.read("queries.txt").forEach(line -> add(line, line.heading()));
    Stream.of("cast", "try_cast").forEach(name -> families.put(name, "casts"));
  }

  private void add(FormLine line, String family) {
    lines.computeIfAbsent(line.subject(), unused -> new ArrayList<>()).add(line);
    families.putIfAbsent(line.subject(), family);
  }

  public static Forms of(SparkVersion version) {
    return BY_VERSION.computeIfAbsent(version, Forms::new);
  }

  /** Each function and feature, in the order of their names, with its family. */
  public Map<String, String> subjects() {
    return Collections.unmodifiableMap(families);
  }

  /** The names of the function table. */
  public List<String> functions() {
    return table.names().castToList();
  }

  public Domains domains() {
    return domains;
  }

  /** None for a function that Touchstone declines, or whose arguments no listed type can be. */
  public List<Form> of(String subject) {
    return bound.computeIfAbsent(subject, name -> LargeStack.call(() -> bind(name)));
  }

  private List<Form> bind(String subject) {
    List<FormLine> own = lines.getOrDefault(subject, List.of());
    Set<Form> forms = new LinkedHashSet<>();
    if (own.stream().noneMatch(line -> line.heading().equals("instead"))) {
      table
          .overloads(subject)
          .reject(Signature::isInternal)
          .reject(Signature::isDeclined)
          .forEach(signature -> forms.addAll(bind(signature)));
    }
    own.stream()
        .flatMap(line -> line.forms(Objects.requireNonNull(families.get(subject)), domains, binder))
        .forEach(forms::add);
    return List.copyOf(forms);
  }

  private List<Form> bind(Signature signature) {
    SignatureForms finder = new SignatureForms(domains, binder);
    List<Form> forms = finder.of(signature);
    if (!signature.name().equals(signature.mainName()) && !signature.is(Property.OUTER)) {
      return forms.stream().limit(FORMS_OF_A_SYNONYM).toList();
    }
    Stream<Form> sliding =
        forms.stream()
            .filter(
                form ->
                    form.kind() == Form.Kind.AGGREGATE
                        && form.arguments().size() == Math.max(1, signature.fewestArguments()))
            .filter(form -> forms.size() == 1 || form.arguments().get(0).domain().isTelling())
            .flatMap(form -> finder.sliding(form).stream());
    return Stream.concat(forms.stream(), sliding).toList();
  }
}
