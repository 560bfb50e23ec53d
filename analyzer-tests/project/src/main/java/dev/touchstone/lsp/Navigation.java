package dev.touchstone.lsp;

import dev.touchstone.impact.Dataset;
import dev.touchstone.impact.Occurrence;
import dev.touchstone.impact.Occurrences;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.jspecify.annotations.Nullable;

/** Hover, definitions and references, which all start from the name under the cursor. */
record Navigation(Workspace workspace, Path file, Function<Path, String> uris) {
  @Nullable Hover hover(Position cursor) throws IOException {
    Occurrence name = at(cursor);
    if (name == null) {
      return null;
    }
    String text =
        (name.type() == null
                ? ""
                : name.place().written()
                    + ": "
                    + name.type()
                    + (name.type().endsWith("NOT NULL") ? "" : ", nullable")
                    + "\n\n")
            + Character.toUpperCase(name.description().charAt(0))
            + name.description().substring(1);
    return new Hover(
        new MarkupContent(MarkupKind.PLAINTEXT, text),
        workspace.linesOf(file).range(name.start(), name.end()));
  }

  /** A column that a star brought into its table has no place of its own, so the table's serves. */
  List<Location> definitions(Position cursor) throws IOException {
    Occurrence name = at(cursor);
    Occurrence.Referent referent = name == null ? null : name.referent();
    List<Location> found = find(referent, Occurrence::declares);
    return found.isEmpty() && referent instanceof Occurrence.OfColumn of
        ? find(new Occurrence.OfRelation(of.column().dataset()), Occurrence::declares)
        : found;
  }

  List<Location> references(Position cursor, boolean withDeclarations) throws IOException {
    Occurrence name = at(cursor);
    return find(
        name == null ? null : name.referent(), other -> withDeclarations || !other.declares());
  }

  private @Nullable Occurrence at(Position cursor) throws IOException {
    SourceStatement.Position place = workspace.linesOf(file).fromEditor(cursor);
    List<Occurrence> found = new ArrayList<>();
    workspace
        .project()
        .forEach(
            file::equals,
            each -> {
              SourceStatement text = each.statement();
              return covers(text.positionOf(0), text.positionOf(text.sql().length()), place)
                  ? Occurrences.in(each)
                  : List.<Occurrence>of();
            },
            found::addAll);
    return found.stream()
        .filter(name -> covers(name.start(), name.end(), place))
        .findFirst()
        .orElse(null);
  }

  private static boolean covers(
      SourceStatement.Position start,
      SourceStatement.Position end,
      SourceStatement.Position place) {
    return start.compareTo(place) <= 0 && place.compareTo(end) <= 0;
  }

  private List<Location> find(Occurrence.@Nullable Referent referent, Predicate<Occurrence> wanted)
      throws IOException {
    List<Occurrence> found = new ArrayList<>();
    if (referent != null) {
      workspace
          .project()
          .forEach(
              filesOf(referent)::contains,
              each ->
                  Occurrences.in(each).stream()
                      .filter(name -> referent.equals(name.referent()) && wanted.test(name))
                      .toList(),
              found::addAll);
    }
    Map<Path, Lines> texts = new HashMap<>();
    Set<Location> places = new LinkedHashSet<>();
    for (Occurrence name : found) {
      Path source = Path.of(name.statement().source());
      Lines lines = texts.containsKey(source) ? texts.get(source) : workspace.linesOf(source);
      texts.put(source, lines);
      places.add(new Location(uris.apply(source), lines.range(name.start(), name.end())));
    }
    return List.copyOf(places);
  }

  private Set<Path> filesOf(Occurrence.Referent referent) {
    Dataset dataset =
        referent instanceof Occurrence.OfColumn of
            ? of.column().dataset()
            : referent instanceof Occurrence.OfRelation of ? of.dataset() : null;
    if (dataset != null) {
      return workspace.filesAbout(location -> location.toString().equalsIgnoreCase(dataset.name()));
    }
    return referent instanceof Occurrence.Local ? Set.of(file) : workspace.allFiles();
  }
}
