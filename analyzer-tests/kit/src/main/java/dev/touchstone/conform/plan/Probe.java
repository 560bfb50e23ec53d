package dev.touchstone.conform.plan;

import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.TypeKind;
import dev.touchstone.type.AtomicType;
import java.util.Comparator;
import java.util.List;

/**
 * A form with its arguments filled, over the columns of a sheet.
 *
 * @param text an expression, or a whole query
 * @param variant 0 for the one with the most columns, and then counting those with constants
 */
public record Probe(Form form, String text, int variant) {
  public boolean isQuery() {
    return form.kind() == Form.Kind.QUERY || form.kind() == Form.Kind.LARGE_QUERY;
  }

  /** Whether it only reads the column. */
  public boolean isScan() {
    return text.equals(Form.column(0));
  }

  /** Whether a time zone may bear on it. */
  public boolean isZoned() {
    return !isQuery()
        && (form.types().contains(AtomicType.TIMESTAMP)
            || form.arguments().stream()
                .anyMatch(argument -> argument.domain().name().matches("time_text|date_pattern")))
        && (form.family().matches("date|timestamp|casts|format|encoding")
            || form.subject().matches("[-+]|sequence"));
  }

  /** The kind of type that it is about: that of the most particular argument. */
  public TypeKind typeKind() {
    List<Domain> domains = form.arguments().stream().map(Form.Argument::domain).toList();
    return domains.stream()
        .filter(domain -> !domain.isForm())
        .map(domain -> TypeKind.of(domain.type()))
        .max(Comparator.naturalOrder())
        .orElse(TypeKind.of(domains.isEmpty() ? form.result() : domains.get(0).type()));
  }
}
