package dev.touchstone.generate.model;

import java.util.ArrayList;
import java.util.List;

/** A few small tables, and views over them, in the order in which they are made. */
public record GeneratedCatalog(List<GeneratedRelation> relations) {
  public GeneratedCatalog {
    relations = List.copyOf(relations);
  }

  /** The statements that make it in an empty database, without semicolons. */
  public List<String> setUp() {
    return relations.stream().flatMap(relation -> relation.setUp().stream()).toList();
  }

  /** The statements that leave the database empty again. */
  public List<String> tearDown() {
    List<String> statements = new ArrayList<>();
    for (GeneratedRelation relation : relations) {
      String kind = relation.kind() == GeneratedRelation.Kind.TABLE ? "TABLE" : "VIEW";
      statements.add(0, "DROP " + kind + " " + relation.name());
    }
    return statements;
  }
}
