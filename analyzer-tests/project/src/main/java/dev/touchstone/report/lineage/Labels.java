package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Role;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.tree.Identifiers;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.eclipse.collections.api.factory.Lists;

/** The names under which the formats show things. */
final class Labels {
  private Labels() {}

  static String table(List<String> name) {
    return Identifiers.dotted(Lists.immutable.ofAll(name));
  }

  static String role(Role role) {
    return role.name().toLowerCase(Locale.ROOT);
  }

  static String roles(SourceColumn source) {
    return source.roles().stream().map(Labels::role).collect(Collectors.joining(", "));
  }
}
