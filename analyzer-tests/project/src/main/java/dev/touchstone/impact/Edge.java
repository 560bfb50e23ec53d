package dev.touchstone.impact;

import dev.touchstone.lineage.Role;
import java.util.List;

/**
 * One step of lineage, which one statement makes.
 *
 * @param roles none from a dataset's rows
 */
public record Edge(
    Column from, Column to, List<Role> roles, String file, int line, boolean isPartial) {
  public boolean isDirect() {
    return roles.stream().anyMatch(Role::isDirect);
  }

  Edge between(Column source, Column target) {
    return new Edge(source, target, roles, file, line, isPartial);
  }

  public String place() {
    return file + ":" + line;
  }
}
